//! A piece of a map that has been picked up, and laying it down elsewhere.

use std::collections::BTreeSet;

use super::loss::Loss;
use super::paint::is_on;
use crate::board::{EdgeKind, Terrain, VertexKind};
use crate::formats::Draft;
use crate::formats::form::Path;
use crate::grid::{Edge, Face, Part, Point, Vertex};
use crate::model::Prop;
use crate::sorting::Sorting;

/// A copy of a selection, at the place that it was taken from.
#[derive(Clone, Default)]
pub struct Clip {
    pub faces: BTreeSet<Face>,
    ground: Vec<(Face, Terrain, u8)>,
    edges: Vec<(Edge, Option<EdgeKind>)>,
    vertices: Vec<(Vertex, Option<VertexKind>)>,
    props: Vec<(Part, Prop)>,
    /// Each unit's RON, after its side and the key of its list.
    pub(super) units: Vec<(usize, &'static str, String)>,
    /// The list that a single unit was in, which may be a trigger's.
    pub(super) home: Option<Path>,
}

/// A move across the board. It is measured between centres, not in rows and columns, so that
/// shapes hold when odd columns become even ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift(Point);

impl Shift {
    pub fn between(from: Face, to: Face) -> Self {
        Self(to.centre() - from.centre())
    }

    pub fn face(self, face: Face) -> Face {
        Face::at(face.centre() + self.0)
    }

    pub(super) fn part(self, part: Part) -> Part {
        match part {
            Part::Face(face) => Part::Face(self.face(face)),
            Part::Edge(it) => Part::Edge(Edge { face: self.face(it.face), ..it }),
            Part::Vertex(it) => Part::Vertex(Vertex { face: self.face(it.face), ..it }),
        }
    }
}

pub(super) fn touches(faces: &BTreeSet<Face>, part: Part) -> bool {
    part.faces().iter().any(|face| faces.contains(face))
}

impl Clip {
    pub(super) fn take_ground(&mut self, draft: &Draft, faces: &BTreeSet<Face>) {
        let board = &draft.board;
        self.faces.clone_from(faces);
        for &face in faces {
            self.ground.push((face, board.terrain(face), board.height(face)));
            self.edges.extend(face.borders().map(|it| (it, board.edge(it))));
            self.vertices.extend(face.corners().map(|it| (it, board.vertex(it))));
        }
        self.edges.order_by_key(|it| it.0);
        self.edges.dedup();
        self.vertices.order_by_key(|it| it.0);
        self.vertices.dedup();
        self.props.extend(draft.props.iter().filter(|it| touches(faces, it.0)));
    }

    pub(super) fn is_one_unit(&self) -> bool {
        self.ground.is_empty()
    }

    /// All that stands on its ground, but for units.
    pub(super) fn things(&self) -> Vec<Loss> {
        let edges = self.edges.iter().filter_map(|it| it.1.map(EdgeKind::name));
        let vertices = self.vertices.iter().filter_map(|it| it.1.map(VertexKind::name));
        let props = self.props.iter().map(|it| Loss::Prop(it.1.name()));
        edges.chain(vertices).map(Loss::Feature).chain(props).collect()
    }

    /// The face that it is held by.
    pub fn middle(&self) -> Face {
        let count = self.faces.len().max(1) as i32;
        let mean = |axis: fn(&Face) -> i32| self.faces.iter().map(axis).sum::<i32>() / count;
        let mean = Face::new(mean(|it| it.x), mean(|it| it.y));
        self.faces.iter().copied().min_by_key(|it| it.distance(mean)).unwrap_or(mean)
    }

    /// Leaves open ground where it was, level with most of what lies round it.
    pub(super) fn lift_from(&self, Draft { board, props, .. }: &mut Draft) {
        let mut levels = [0; 10];
        let around = self.faces.iter().flat_map(|face| face.neighbors());
        for face in around.filter(|it| board.has(*it) && !self.faces.contains(it)) {
            levels[usize::from(board.height(face).min(9))] += 1;
        }
        let level = (0..10).rev().max_by_key(|&it| levels[usize::from(it)]).unwrap_or(0);
        for &(face, ..) in &self.ground {
            board.set_terrain(face, Terrain::Open);
            board.set_height(face, level);
        }
        self.edges.iter().for_each(|it| _ = board.set_edge(it.0, None));
        self.vertices.iter().for_each(|it| _ = board.set_vertex(it.0, None));
        self.props.iter().for_each(|it| props.set(it.0, None));
    }

    /// What is bare on its rim leaves what is there; all else replaces it.
    pub(super) fn lay_on(&self, Draft { board, props, .. }: &mut Draft, shift: Shift) -> Vec<Loss> {
        let (mut losses, was, old_props) = (Vec::new(), board.clone(), props.clone());
        for &(face, terrain, height) in &self.ground {
            if !board.set_terrain(shift.face(face), terrain) {
                losses.push(Loss::Hex);
            }
            board.set_height(shift.face(face), height);
            props.set(Part::Face(shift.face(face)), None);
        }
        let mut goes_down =
            |from: Part, new: Option<&'static str>, old: Option<&'static str>, is_on: bool| {
                let is_inside = from.faces().iter().all(|face| self.faces.contains(face));
                let replaces = is_on && (new.is_some() || is_inside);
                let lost = if is_on { old.filter(|_| replaces && old != new) } else { new };
                losses.extend(lost.map(Loss::Feature));
                replaces
            };
        for &(from, kind) in &self.edges {
            let to = Edge { face: shift.face(from.face), ..from };
            let [new, old] = [kind, board.edge(to)].map(|it| it.map(EdgeKind::name));
            if goes_down(Part::Edge(from), new, old, is_on(board.extent(), Part::Edge(to))) {
                board.set_edge(to, kind);
            }
        }
        for &(from, kind) in &self.vertices {
            let to = Vertex { face: shift.face(from.face), ..from };
            let [new, old] = [kind, board.vertex(to)].map(|it| it.map(VertexKind::name));
            if goes_down(Part::Vertex(from), new, old, is_on(board.extent(), Part::Vertex(to))) {
                board.set_vertex(to, kind);
            }
        }
        *props = props.surviving(&was, board);
        for &(from, prop) in &self.props {
            if is_on(board.extent(), shift.part(from)) && prop.fits(board, shift.part(from)) {
                props.set(shift.part(from), Some(prop));
            } else {
                losses.push(Loss::Prop(prop.name()));
            }
        }
        let covered = old_props.iter().filter(|&(at, prop)| props.get(at) != Some(prop));
        losses.extend(covered.map(|it| Loss::Prop(it.1.name())));
        losses
    }
}
