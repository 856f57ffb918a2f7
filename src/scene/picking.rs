//! What is under the pointer.

use std::collections::BTreeSet;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::camera::Viewpoint;
use super::look::{BOTTOM, LEVEL, Look, raised};
use super::ray::{Ray, Sphere};
use crate::board::{Board, EdgeKind, Terrain};
use crate::grid::{Edge, Face, Part, Vertex};
use crate::rules::{Field, UnitId, View};

const UNIT_RADIUS: f32 = 0.6;
/// How near a corner counts as pointing at it; an edge gets half of this.
const PART_MARGIN: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pick {
    /// The unit, if one is nearer than the ground.
    pub unit: Option<UnitId>,
    /// The unit's face, or else the face whose prism was hit.
    pub face: Face,
    /// The face, edge or vertex pointed at, taking no notice of units.
    pub part: Part,
    pub nearest_edge: Edge,
    pub nearest_vertex: Vertex,
}

/// `slack` is how many pixels a pointer may miss a unit by: none for a mouse, some for a finger.
pub fn pick(viewpoint: &Viewpoint, view: &View, pointer: Vec2, slack: f32) -> Option<Pick> {
    let (ray, look, board) = (viewpoint.ray(pointer)?, viewpoint.look, &*view.board);
    if look.is_flat() {
        let face = look.layout().face_at(ray.origin.xz().into());
        return board
            .has(face)
            .then(|| on_face(look, face, ray.origin.xz(), view.unit_at(face).map(|it| it.id)));
    }
    let passed = faces_passed(&ray, board);
    let ground =
        nearest(passed.iter().filter_map(|&face| Some((hit_prism(&ray, board, face)?, face))));
    let depth = ground.map_or(f32::INFINITY, |(along, _)| along);
    let unit = pick_unit(&ray, viewpoint, view, depth, slack).and_then(|id| view.unit(id));
    let mut pick = match ground {
        Some((along, face)) => on_face(look, face, ray.at(along).xz(), None),
        None => on_face(look, unit?.at, look.centre(unit?.at), None),
    };
    if let Some(unit) = unit {
        (pick.unit, pick.face) = (Some(unit.id), unit.at);
    }
    let standing = nearest(passed.iter().flat_map(|&face| hit_features(&ray, board, face)));
    match standing.filter(|&(along, _)| along < depth) {
        Some((_, part @ Part::Edge(edge))) => (pick.part, pick.nearest_edge) = (part, edge),
        Some((_, part @ Part::Vertex(vertex))) => (pick.part, pick.nearest_vertex) = (part, vertex),
        _ => {}
    }
    Some(pick)
}

/// Like `pick` for someone who paints the ground: what stands on it is passed through, and a gap
/// inside the board's rectangle counts.
pub fn pick_ground(viewpoint: &Viewpoint, board: &Board, pointer: Vec2) -> Option<(Pick, Vec2)> {
    let (ray, look) = (viewpoint.ray(pointer)?, viewpoint.look);
    let passed = if look.is_flat() { BTreeSet::new() } else { faces_passed(&ray, board) };
    let top = |face: Face| hit_column(&ray, look.centre(face), 1.0, look.ground(board, face).y);
    let (face, plan) = match nearest(passed.into_iter().filter_map(|it| Some((top(it)?, it)))) {
        Some((along, face)) => (face, ray.at(along).xz()),
        None => viewpoint
            .on_table(pointer)
            .map(|it| (look.layout().face_at(it.xz().into()), it.xz()))?,
    };
    let pick = on_face(look, face, plan, None);
    board.extent().contains(pick.nearest_vertex).then_some((pick, plan))
}

fn on_face(look: Look, face: Face, point: Vec2, unit: Option<UnitId>) -> Pick {
    // A hit on a prism's side lies on the very boundary; this keeps it on the prism that was hit.
    let (layout, point) = (look.layout(), point.lerp(look.centre(face), 0.002).into());
    let (nearest_edge, nearest_vertex) =
        (layout.nearest_border(face, point), layout.nearest_corner(face, point));
    Pick { unit, face, part: layout.part_at(point, PART_MARGIN), nearest_edge, nearest_vertex }
}

fn nearest<T>(hits: impl Iterator<Item = (f32, T)>) -> Option<(f32, T)> {
    hits.min_by(|a, b| a.0.total_cmp(&b.0))
}

/// The nearest sphere that is hit before `depth`; failing that, the narrowest miss within the slack.
fn pick_unit(
    ray: &Ray,
    viewpoint: &Viewpoint,
    view: &View,
    depth: f32,
    slack: f32,
) -> Option<UnitId> {
    let spheres = || {
        view.units().map(|unit| {
            let centre = Look::Diorama.ground(&view.board, unit.at) + Vec3::Y * UNIT_RADIUS;
            (Sphere { centre, radius: UNIT_RADIUS }, unit.id)
        })
    };
    let hits = spheres().filter_map(|(sphere, id)| {
        Some((ray.hit_sphere(sphere).filter(|&along| along < depth)?, id))
    });
    let near_misses = spheres().filter_map(|(sphere, id)| {
        let approach = ray.approach(sphere);
        let pixels = approach.miss * viewpoint.pixels_per_unit(sphere.centre);
        (approach.along < depth && pixels < slack).then_some((pixels, id))
    });
    nearest(hits).or_else(|| nearest(near_misses)).map(|(_, id)| id)
}

/// Every face that the ray passes over, with a margin.
fn faces_passed(ray: &Ray, board: &Board) -> BTreeSet<Face> {
    let [low, high] = Look::Diorama.bounds(board);
    let Some((enter, leave)) =
        ray.clip(Vec3::AXES.map(|axis| (axis, axis.dot(low), axis.dot(high))))
    else {
        return BTreeSet::new();
    };
    let samples = (0..=(leave - enter).ceil() as u32).map(|step| ray.at(enter + step as f32));
    let faces = samples.map(|point| Look::Diorama.layout().face_at(point.xz().into()));
    faces.flat_map(|face| face.within(1)).filter(|&face| board.has(face)).collect()
}

/// Where the ray enters an upright hexagonal prism.
fn hit_column(ray: &Ray, centre: Vec2, radius: f32, top: f32) -> Option<f32> {
    let half_width = radius * 0.866_03;
    let sides = [Vec2::Y, Vec2::new(0.866_03, 0.5), Vec2::new(0.866_03, -0.5)].map(|normal| {
        (raised(normal, 0.0), normal.dot(centre) - half_width, normal.dot(centre) + half_width)
    });
    ray.clip(sides.into_iter().chain([(Vec3::Y, BOTTOM, top)])).map(|(enter, _)| enter)
}

fn hit_prism(ray: &Ray, board: &Board, face: Face) -> Option<f32> {
    let ground = Look::Diorama.ground(board, face);
    // Crags taper, so a slimmer prism stands for them. One can point between trees.
    let crag = (board.terrain(face) == Terrain::Rock)
        .then(|| hit_column(ray, ground.xz(), 0.6, ground.y + 3.3 * LEVEL));
    hit_column(ray, ground.xz(), 1.0, ground.y).into_iter().chain(crag.flatten()).reduce(f32::min)
}

/// Where the ray meets the things that stand on a face's borders and corners.
fn hit_features<'a>(
    ray: &'a Ray,
    board: &'a Board,
    face: Face,
) -> impl Iterator<Item = (f32, Part)> + 'a {
    let walls = face.borders().into_iter().filter_map(|edge| {
        let levels = board
            .edge(edge)
            .map(|kind| if kind.is_masonry() { 2.0 } else { f32::from(kind == EdgeKind::Fence) });
        let [a, b] = Look::Diorama.edge_points(board, edge);
        let (along, across) = (b - a, (b - a).cross(Vec3::Y));
        let top = a.y + levels.filter(|&levels| levels > 0.0)? * LEVEL;
        let slabs = [
            (along, along.dot(a), along.dot(b)),
            (across, across.dot(a) - 0.1, across.dot(a) + 0.1),
            (Vec3::Y, a.y, top),
        ];
        Some((ray.clip(slabs)?.0, Part::Edge(edge)))
    });
    let posts = face
        .corners()
        .into_iter()
        .filter(|&corner| board.vertex(corner).is_some())
        .filter_map(|corner| {
            let foot = Look::Diorama.vertex_point(board, corner);
            Some((hit_column(ray, foot.xz(), 0.28, foot.y + 3.0 * LEVEL)?, Part::Vertex(corner)))
        });
    walls.chain(posts)
}
