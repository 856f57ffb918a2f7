//! What a press puts on the board.

use std::collections::BTreeSet;

use super::symmetry::Symmetry;
use crate::board::{Board, EdgeKind, Terrain, VertexKind, Walker};
use crate::formats::{Draft, DraftSide, DraftUnit, USUAL_SQUAD};
use crate::grid::{Extent, Face, Part};
use crate::model::{Dresses, Prop};
use crate::sorting::{Gathering, Sorting};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Paint {
    Terrain(Terrain),
    Level(u8),
    /// By so many levels, once for each face however often a stroke passes over it.
    Raise(i8),
    Edge(Option<EdgeKind>),
    Vertex(Option<VertexKind>),
    /// It brings what it dresses with it: a house, the rock that it stands for.
    Prop(Option<Prop>),
    Unit(String),
    /// The usual squad, round the face pressed.
    Squad,
    /// Makes a unit the one to be escorted, or an ordinary one again.
    Star,
    NoUnit,
    Goal(bool),
}

/// A part to be painted.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub part: Part,
    /// For an edge, which of its faces is to be the inside. If none is given, the kind says.
    pub inside: Option<Face>,
}

impl From<Part> for Spot {
    fn from(part: Part) -> Self {
        Self { part, inside: None }
    }
}

pub struct Painted {
    pub draft: Draft,
    /// Why some of it was not done, if any was not.
    pub left_out: Option<LeftOut>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeftOut {
    ImageOffBoard,
    NoFooting(Face, Terrain),
    /// There are too few free faces for a whole squad.
    NoRoom,
    /// The side is not there, or its objective has no faces to get to.
    TakesNoGoal {
        side: usize,
    },
}

impl Paint {
    /// What takes away this kind of thing.
    pub fn eraser(&self) -> Self {
        match *self {
            Self::Terrain(_) => Self::Terrain(Terrain::Open),
            Self::Level(_) => Self::Level(0),
            Self::Raise(levels) => Self::Raise(-levels),
            Self::Edge(_) => Self::Edge(None),
            Self::Vertex(_) => Self::Vertex(None),
            Self::Prop(_) => Self::Prop(None),
            Self::Unit(_) | Self::Squad | Self::Star | Self::NoUnit => Self::NoUnit,
            Self::Goal(_) => Self::Goal(false),
        }
    }

    /// A copy of `draft` with this on some parts and their images. Units and goals are `side`'s.
    pub fn applied(
        &self,
        draft: &Draft,
        spots: impl IntoIterator<Item = impl Into<Spot>>,
        side: usize,
        symmetry: Symmetry,
    ) -> Painted {
        let (extent, mut done) = (draft.board.extent(), BTreeSet::new());
        let mut painted = Painted { draft: draft.clone(), left_out: None };
        for spot in spots.into_iter().map(Into::into).filter(|spot| is_on(extent, spot.part)) {
            let part = spot.part;
            if let (Self::Squad, Part::Face(camp)) = (self, part) {
                painted.left_out = add_squads(&mut painted.draft, camp, side, symmetry).err();
                continue;
            }
            let insides = self.inside_at(spot).map_or(Vec::new(), |it| symmetry.faces(extent, it));
            for (index, image) in symmetry.images(extent, part).into_iter().enumerate() {
                let spot = Spot { part: image, inside: insides.get(index).copied() };
                if done.insert(image)
                    && let Err(why) =
                        self.put(&mut painted.draft, spot, symmetry.side_of_image(side, index))
                {
                    painted.left_out.get_or_insert(why);
                }
            }
        }
        painted.draft.props = painted.draft.props.surviving(&draft.board, &painted.draft.board);
        painted
    }

    /// The face that would be the inside of what this puts on a spot, if that has one.
    pub fn inside_at(&self, spot: Spot) -> Option<Face> {
        let (&Self::Edge(Some(kind)), Part::Edge(edge)) = (self, spot.part) else { return None };
        kind.inside_of(edge).map(|own| spot.inside.unwrap_or(own))
    }

    fn put(
        &self,
        draft: &mut Draft,
        Spot { part, inside }: Spot,
        side: usize,
    ) -> Result<(), LeftOut> {
        let board = &mut draft.board;
        if !is_on(board.extent(), part) {
            return Err(LeftOut::ImageOffBoard);
        }
        match (self, part) {
            (&Self::Terrain(terrain), Part::Face(face)) => _ = board.set_terrain(face, terrain),
            (&Self::Level(level), Part::Face(face)) if board.has(face) => {
                board.set_height(face, level);
            }
            (&Self::Raise(levels), Part::Face(face)) if board.has(face) => {
                board.set_height(face, board.height(face).saturating_add_signed(levels).min(9));
            }
            (&Self::Edge(kind), Part::Edge(edge)) => {
                let turned = kind.zip(inside).map(|(kind, face)| kind.with_inside(edge, face));
                board.set_edge(edge, turned.or(kind));
            }
            (&Self::Vertex(kind), Part::Vertex(vertex)) => _ = board.set_vertex(vertex, kind),
            (&Self::Prop(prop), part) => dress(draft, part, prop),
            (Self::NoUnit, Part::Face(face)) => clear(draft, face, None),
            (Self::Star, Part::Face(face)) => star(draft, face),
            (Self::Unit(class), Part::Face(face)) => {
                check_footing(board, face)?;
                place(draft, side, class, face);
            }
            (&Self::Goal(is_goal), Part::Face(face)) => set_goal(draft, side, face, is_goal)?,
            _ => {}
        }
        Ok(())
    }
}

pub(super) fn is_on(extent: Extent, part: Part) -> bool {
    part.faces().into_iter().any(|face| extent.contains(face))
}

pub fn check_footing(board: &Board, face: Face) -> Result<(), LeftOut> {
    let terrain = board.terrain(face);
    match Walker::PLAIN.cost(terrain) {
        Some(_) => Ok(()),
        None if board.extent().contains(face) => Err(LeftOut::NoFooting(face, terrain)),
        None => Err(LeftOut::ImageOffBoard),
    }
}

fn dress(Draft { board, props, .. }: &mut Draft, part: Part, prop: Option<Prop>) {
    match (prop.filter(|it| !it.fits(board, part)).map(Prop::dresses), part) {
        (Some(Dresses::Terrain(terrain)), Part::Face(face)) => _ = board.set_terrain(face, terrain),
        (Some(Dresses::Land), Part::Face(face)) => _ = board.set_terrain(face, Terrain::Open),
        (Some(Dresses::Edge(kind)), Part::Edge(edge)) => _ = board.set_edge(edge, Some(kind)),
        (Some(Dresses::Vertex(kind)), Part::Vertex(at)) => _ = board.set_vertex(at, Some(kind)),
        (Some(Dresses::BareCorner), Part::Vertex(at)) => _ = board.set_vertex(at, None),
        _ => {}
    }
    props.set(part, prop.filter(|it| it.fits(board, part)));
}

/// Forms a squad up round `camp`, only where each unit's images can stand too, so that every side
/// gets the same one.
fn add_squads(
    draft: &mut Draft,
    camp: Face,
    side: usize,
    symmetry: Symmetry,
) -> Result<(), LeftOut> {
    let extent = draft.board.extent();
    for image in symmetry.faces(extent, camp) {
        check_footing(&draft.board, image)?;
    }
    let mut near = draft.faces_round(camp).into_iter().map(|face| symmetry.faces(extent, face));
    for class in USUAL_SQUAD {
        let is_free =
            |face: Face| check_footing(&draft.board, face).is_ok() && !draft.has_unit_at(face);
        let has_room = |images: &Vec<Face>| {
            images.iter().all(|&face| is_free(face))
                && images.iter().gather::<BTreeSet<_>>().len() == images.len()
        };
        for (index, face) in near.find(has_room).ok_or(LeftOut::NoRoom)?.into_iter().enumerate() {
            place(draft, symmetry.side_of_image(side, index), class, face);
        }
    }
    Ok(())
}

/// Takes away whoever stands on a face, unless they are of the `spared` side.
fn clear(draft: &mut Draft, face: Face, spared: Option<usize>) {
    for (_, side) in draft.sides.iter_mut().enumerate().filter(|&(it, _)| Some(it) != spared) {
        side.units.retain(|unit| unit.at != face);
    }
}

fn place(draft: &mut Draft, side: usize, class: &str, face: Face) {
    while draft.sides.len() <= side && draft.add_side().is_some() {}
    clear(draft, face, Some(side));
    let units = &mut draft.sides[side].units;
    match units.iter_mut().find(|unit| unit.at == face) {
        Some(unit) => class.clone_into(&mut unit.class),
        None => units.push(DraftUnit::new(class, face)),
    }
}

fn star(draft: &mut Draft, face: Face) {
    for side in draft.sides.iter_mut().filter(|side| side.units.iter().any(|it| it.at == face)) {
        for unit in &mut side.units {
            unit.is_vip = unit.at == face && !unit.is_vip;
        }
    }
}

fn set_goal(draft: &mut Draft, side: usize, face: Face, is_goal: bool) -> Result<(), LeftOut> {
    let goal = draft.sides.get_mut(side).and_then(DraftSide::goal_mut);
    let goal = goal.ok_or(LeftOut::TakesNoGoal { side })?;
    if !is_goal {
        goal.retain(|&other| other != face);
    } else if !goal.contains(&face) {
        check_footing(&draft.board, face)?;
        goal.push(face);
        goal.order_by(Ord::cmp);
    }
    Ok(())
}
