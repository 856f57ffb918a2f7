//! What is under the pointer. It knows no kinds: each thing is picked by the mesh that draws it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::camera::Viewpoint;
use super::hit_shape::HitShape;
use super::look::{BOTTOM, Look, raised};
use super::models::{Model, TALLEST, WIDEST, column, standing_on};
use super::pieces::Piece;
use super::ray::{Ray, Sphere};
use super::setting::Setting;
use super::timeline::Pose;
use crate::board::Board;
use crate::grid::{Edge, Face, Part, Vertex};
use crate::rules::{Field, Unit, UnitId, View};
use crate::sorting::Gathering;

/// How near a corner counts as pointing at it; an edge gets half of this.
const PART_MARGIN: f32 = 0.3;
/// A finger this near the middle of a hex means that hex, whoever stands close by.
const MIDDLE: f32 = 0.45;
/// Ground that is glimpsed this near the axis of what stands on a vertex, as between a tower's
/// struts, is not what was aimed at.
const CORE: f32 = 0.17;
/// Nor is ground that is glimpsed through a crack, up to twice this wide, between planks or stones.
const CRACK: f32 = 0.008;
const MOST_SHAPES_KEPT: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pick {
    /// The unit that is drawn there: itself, or its outline through a tree or a structure.
    pub unit: Option<UnitId>,
    /// The unit's face, or else the face that is pointed at or over.
    pub face: Face,
    /// The face, edge or vertex pointed at, taking no notice of units.
    pub part: Part,
    /// Whether what stands on `part`, an edge or a vertex, is in front of all else there.
    pub is_on_structure: bool,
    pub nearest_edge: Edge,
    pub nearest_vertex: Vertex,
}

/// All that decides what a frame shows.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub viewpoint: &'a Viewpoint,
    pub view: &'a View,
    pub poses: &'a [Pose],
}

/// Picks, and keeps the shapes that it has had to build.
#[derive(Default)]
pub struct Picker {
    models: BTreeMap<Model, HitShape>,
    parts: BTreeMap<Part, HitShape>,
    columns: BTreeMap<Face, HitShape>,
    /// What `parts` and `columns` were built for.
    built_for: Option<(Look, Arc<Board>)>,
    setting: Setting,
}

impl Pick {
    /// A part that was named, not pointed at. There is none off the board.
    pub fn of_part(view: &View, part: Part) -> Option<Self> {
        let face = part.faces().into_iter().find(|&face| view.board.has(face))?;
        let whole = Self {
            unit: view.unit_at(face).map(|unit| unit.id),
            face,
            part: Part::Face(face),
            is_on_structure: false,
            nearest_edge: face.borders()[0],
            nearest_vertex: face.corners()[0],
        };
        Some(whole.narrowed_to(part))
    }

    fn narrowed_to(self, part: Part) -> Self {
        match part {
            Part::Face(_) => Self { part, ..self },
            Part::Edge(nearest_edge) => Self { part, nearest_edge, ..self },
            Part::Vertex(nearest_vertex) => Self { part, nearest_vertex, ..self },
        }
    }
}

impl Picker {
    /// `slack` is how many pixels a pointer may miss a unit by: none for a mouse, some for a finger.
    pub fn pick(&mut self, shown: Shown<'_>, pointer: Vec2, slack: f32) -> Option<Pick> {
        let Shown { viewpoint, view, .. } = shown;
        let (mut ray, look, board) = (viewpoint.ray(pointer)?, viewpoint.look, &view.board);
        self.forget_other_boards(look, board, Setting::of(view));
        if look.is_flat() {
            return self.pick_on_map(look, view, &ray);
        }
        let passed = faces_passed(&ray, board);
        let ground = self.hit_bevelled_ground(&ray, board, &passed);
        // The ground alone hides a unit. Through all else its outline shows.
        if let Some((along, _)) = ground {
            ray.length = along;
        }
        let parts = parts_passed(&ray, board, &self.setting, &passed);
        let mut standing = self.hit_standing(shown, &ray, &parts);
        let mut unit = self.hit_unit(shown, &ray);
        if unit.is_none() && standing.is_none() {
            standing = self.hit_gap(&ray, board, &parts);
        }
        let is_in_middle = ground
            .is_some_and(|(along, face)| ray.at(along).xz().distance(look.centre(face)) < MIDDLE);
        let is_structure = |part: Part| !matches!(part, Part::Face(_));
        let is_meant = standing.map_or(is_in_middle, |(_, part)| is_structure(part));
        if unit.is_none() && slack > 0.0 && !is_meant {
            unit = self.nearly_hit_unit(shown, &ray, slack);
        }

        let mut pick = match (standing, ground, unit) {
            (Some((along, part)), ..) => on_standing(look, board, part, ray.at(along).xz())?,
            (None, Some((along, face)), _) => on_face(look, face, ray.at(along).xz()),
            (None, None, Some((_, unit))) => on_face(look, unit.at, look.centre(unit.at)),
            (None, None, None) => return None,
        };
        if let Some((along, unit)) = unit {
            (pick.unit, pick.face) = (Some(unit.id), unit.at);
            pick.is_on_structure &= standing.is_some_and(|(nearer, _)| nearer < along);
        }
        Some(pick)
    }

    fn pick_on_map(&mut self, look: Look, view: &View, ray: &Ray) -> Option<Pick> {
        let (board, point) = (&view.board, ray.origin.xz());
        let face = look.layout().face_at(point.into());
        // A symbol's round end reaches into the face that its edge points at.
        let edges = face.corners().into_iter().flat_map(Vertex::protrudes).map(Part::Edge);
        let hits = edges
            .chain(face.corners().map(Part::Vertex))
            .filter_map(|part| Some((self.part(look, board, part).hit_triangles(ray)?, part)));
        if let Some((_, part)) = nearest(hits) {
            return on_standing(look, board, part, point);
        }
        let unit = view.unit_at(face).map(|unit| unit.id);
        board.has(face).then(|| Pick { unit, ..on_face(look, face, point) })
    }

    fn forget_other_boards(&mut self, look: Look, board: &Arc<Board>, setting: Setting) {
        let is_same =
            self.built_for.as_ref().is_some_and(|it| it.0 == look && Arc::ptr_eq(&it.1, board));
        if !is_same || setting != self.setting || self.parts.len() > MOST_SHAPES_KEPT {
            self.parts.clear();
            self.columns.clear();
            self.setting = setting;
            self.built_for = Some((look, board.clone()));
        }
    }

    fn part(&mut self, look: Look, board: &Board, part: Part) -> &HitShape {
        self.parts
            .entry(part)
            .or_insert_with(|| HitShape::new(&standing_on(look, board, &self.setting, part)))
    }

    /// The prisms as they are drawn: the foot of a wall shows in their bevels, and a bridge's in a river.
    fn hit_bevelled_ground(
        &mut self,
        ray: &Ray,
        board: &Board,
        faces: &BTreeSet<Face>,
    ) -> Option<(f32, Face)> {
        nearest(hit_prisms(ray, board, faces).filter_map(|(_, face)| {
            let shape =
                self.columns.entry(face).or_insert_with(|| HitShape::new(&column(board, face)));
            Some((shape.hit_triangles(ray)?, face))
        }))
    }

    /// A piece's shape, and the ray in that shape's own frame.
    fn piece(&mut self, piece: Piece, ray: &Ray) -> (&HitShape, Ray) {
        let shape =
            self.models.entry(piece.model).or_insert_with(|| HitShape::new(&piece.model.mesh()));
        (shape, ray.moved(piece.transform.inverse()))
    }

    /// The nearest structure, tree, crag, fire or banner, by the part that it stands on.
    fn hit_standing(
        &mut self,
        Shown { viewpoint, view, .. }: Shown<'_>,
        ray: &Ray,
        parts: &[Part],
    ) -> Option<(f32, Part)> {
        let heading = viewpoint.camera.angles().0;
        let (mut hits, mut pieces) = (Vec::new(), Vec::new());
        for &part in parts {
            if let Some(along) = self.part(Look::Diorama, &view.board, part).hit_triangles(ray) {
                hits.push((along, part));
            }
            if let Part::Vertex(vertex) = part {
                let on_top = Piece::on_vertex(view, vertex, heading);
                pieces.extend(on_top.into_iter().map(|piece| (part, piece)));
            }
        }
        let banners = Piece::on_goals(view, heading).map(|(face, piece)| (Part::Face(face), piece));
        pieces.extend(banners.filter(|(part, _)| parts.contains(part)));
        for (part, piece) in pieces {
            let (shape, ray) = self.piece(piece, ray);
            if let Some(along) = shape.hit_triangles(&ray) {
                hits.push((along, part));
            }
        }
        nearest(hits)
    }

    /// The nearest structure that the ray slips through.
    fn hit_gap(&mut self, ray: &Ray, board: &Board, parts: &[Part]) -> Option<(f32, Part)> {
        nearest(parts.iter().filter_map(|&part| {
            let shape = self.part(Look::Diorama, board, part);
            let along = match part {
                Part::Face(_) => None,
                Part::Edge(_) => shape.near_miss(ray, CRACK).map(|approach| approach.along),
                Part::Vertex(vertex) => board.vertex(vertex).and_then(|_| {
                    hit_column(ray, Look::Diorama.corner(vertex), CORE, shape.top - CORE)
                }),
            };
            Some((along?, part))
        }))
    }

    fn hit_unit(&mut self, shown: Shown<'_>, ray: &Ray) -> Option<(f32, Unit)> {
        nearest(pieces_near(shown, ray).filter_map(|(pose, piece)| {
            let (shape, ray) = self.piece(piece, ray);
            Some((shape.hit_spheres(&ray)?, pose.unit))
        }))
    }

    /// The unit that is missed by the fewest pixels, if that is within the slack.
    fn nearly_hit_unit(&mut self, shown: Shown<'_>, ray: &Ray, slack: f32) -> Option<(f32, Unit)> {
        let misses = pieces_near(shown, ray).filter_map(|(pose, piece)| {
            let scale = shown.viewpoint.pixels_per_unit(pose.position);
            let (shape, ray) = self.piece(piece, ray);
            let approach = shape.near_miss(&ray, slack / scale)?;
            Some((approach.miss * scale, (approach.along, pose.unit)))
        });
        nearest(misses).map(|(_, hit)| hit)
    }
}

/// Like `Picker::pick` for someone who paints the ground: what stands on it is passed through, and
/// a gap inside the board's rectangle counts.
pub fn pick_ground(viewpoint: &Viewpoint, board: &Board, pointer: Vec2) -> Option<(Pick, Vec2)> {
    let (ray, look) = (viewpoint.ray(pointer)?, viewpoint.look);
    let passed = if look.is_flat() { BTreeSet::new() } else { faces_passed(&ray, board) };
    let (face, plan) = match nearest(hit_prisms(&ray, board, &passed)) {
        Some((along, face)) => (face, ray.at(along).xz()),
        None => viewpoint
            .on_table(pointer)
            .map(|it| (look.layout().face_at(it.xz().into()), it.xz()))?,
    };
    let pick = on_face(look, face, plan);
    board.extent().contains(pick.nearest_vertex).then_some((pick, plan))
}

fn on_face(look: Look, face: Face, point: Vec2) -> Pick {
    // A hit on a prism's side lies on the very boundary; this keeps it on the prism that was hit.
    let (layout, point) = (look.layout(), point.lerp(look.centre(face), 0.002).into());
    Pick {
        unit: None,
        face,
        part: layout.part_at(point, PART_MARGIN),
        is_on_structure: false,
        nearest_edge: layout.nearest_border(face, point),
        nearest_vertex: layout.nearest_corner(face, point),
    }
}

/// A hit, over a point of the plan, on what stands on a part.
fn on_standing(look: Look, board: &Board, part: Part, point: Vec2) -> Option<Pick> {
    let faces = part.faces().into_iter().filter(|&face| board.has(face));
    let (_, face) = nearest(faces.map(|face| (look.centre(face).distance(point), face)))?;
    let is_on_structure = part != Part::Face(face);
    Some(Pick { is_on_structure, ..on_face(look, face, point).narrowed_to(part) })
}

fn nearest<T>(hits: impl IntoIterator<Item = (f32, T)>) -> Option<(f32, T)> {
    hits.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))
}

fn rim(face: Face) -> impl Iterator<Item = Part> {
    face.borders().map(Part::Edge).into_iter().chain(face.corners().map(Part::Vertex))
}

/// The bases and figurines of the units that stand near the ray.
fn pieces_near<'a>(shown: Shown<'a>, ray: &Ray) -> impl Iterator<Item = (&'a Pose, Piece)> {
    let is_near = |pose: &&Pose| {
        let sphere = Sphere { centre: pose.position, radius: TALLEST };
        pose.fall == 0.0 && ray.approach(sphere).miss < 0.0
    };
    let pieces = move |pose: &'a Pose| {
        Piece::of_unit(shown.view, pose).into_iter().map(move |piece| (pose, piece))
    };
    shown.poses.iter().filter(is_near).flat_map(pieces)
}

/// Every face that the ray passes over, with a margin.
fn faces_passed(ray: &Ray, board: &Board) -> BTreeSet<Face> {
    let [low, high] = Look::Diorama.bounds(board);
    let top = Look::Diorama.rise(board.height_bound().into()) + TALLEST;
    let (low, high) = (low - raised(Vec2::ONE, 0.0), raised(high.xz() + 1.0, top));
    let Some((enter, leave)) =
        ray.clip(Vec3::AXES.map(|axis| (axis, axis.dot(low), axis.dot(high))))
    else {
        return BTreeSet::new();
    };
    let samples = (0..=(leave - enter).ceil() as u32).map(|step| ray.at(enter + step as f32));
    let mut faces: Vec<Face> =
        samples.map(|point| Look::Diorama.layout().face_at(point.xz().into())).collect();
    faces.dedup();
    faces.into_iter().flat_map(|face| face.within(1)).filter(|&face| board.has(face)).collect()
}

/// The parts of those faces on which something could stand in the ray's way.
fn parts_passed(ray: &Ray, board: &Board, setting: &Setting, faces: &BTreeSet<Face>) -> Vec<Part> {
    let is_bare = |part: Part| match part {
        Part::Face(_) => false,
        Part::Edge(edge) => board.edge(edge).is_none(),
        Part::Vertex(vertex) => {
            board.vertex(vertex).is_none()
                && setting.prop(board, part).is_none()
                && vertex.protrudes().into_iter().all(|edge| board.edge(edge).is_none())
        }
    };
    let is_passed = |part: Part| {
        let foot = Look::Diorama.point(board, part);
        hit_column(ray, foot.xz(), WIDEST, foot.y + TALLEST).is_some()
    };
    let parts = faces.iter().flat_map(|&face| rim(face).chain([Part::Face(face)]));
    let parts: BTreeSet<Part> = parts.filter(|&part| !is_bare(part)).gather();
    parts.into_iter().filter(|&part| is_passed(part)).collect()
}

/// Where the ray enters an upright hexagonal prism.
fn hit_column(ray: &Ray, centre: Vec2, radius: f32, top: f32) -> Option<f32> {
    let half_width = radius * 0.866_03;
    let sides = [Vec2::Y, Vec2::new(0.866_03, 0.5), Vec2::new(0.866_03, -0.5)].map(|normal| {
        (raised(normal, 0.0), normal.dot(centre) - half_width, normal.dot(centre) + half_width)
    });
    ray.clip(sides.into_iter().chain([(Vec3::Y, BOTTOM, top)])).map(|(enter, _)| enter)
}

fn hit_prisms(
    ray: &Ray,
    board: &Board,
    faces: &BTreeSet<Face>,
) -> impl Iterator<Item = (f32, Face)> {
    faces.iter().filter_map(|&face| {
        let ground = Look::Diorama.ground(board, face);
        Some((hit_column(ray, ground.xz(), 1.0, ground.y)?, face))
    })
}
