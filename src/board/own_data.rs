//! Sight, reach, routes and areas over the caller's own data, by the code that serves a board.

use super::areas::number_areas;
use super::cells::{Cell, Cells, ENDLESS};
use super::ray::{Ray, either_side, eye_above};
use super::reach::flood;
use super::routes::{Route, search};
use super::shadowcast::shadowcast;
use super::walker::BARRED;
use super::walking::Ways;
use crate::grid::{Dense, Direction, Edge, Extent, Face, FaceIndex, Part};

/// One step, for a closure to price. Both of its faces are in the extent.
///
/// The closure gives `None` to forbid it. A step costs at least 1, so 0 counts as 1; and nothing
/// is reached at a total of `i32::MAX` or more.
///
/// ```
/// # use ninefold::{board::*, grid::*};
/// let (start, goal) = (Face::new(0, 0), Face::new(0, 1));
/// let (ogre, ford) = (Face::new(1, 1), start.border(Direction::N));
/// let brazier = goal.corners()[2];
/// let cost = |step: Step| {
///     let wading = if step.edge == ford { 9 } else { 0 };
///     let heat = if step.edge.endpoints().contains(&brazier) { 1 } else { 0 };
///     (step.to != ogre).then_some(1 + wading + heat)
/// };
/// let way = route(Extent::new(2, 2), start, goal, cost).unwrap();
/// assert_eq!((way.faces, way.cost), (vec![start, Face::new(1, 0), goal], 4));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// The face that it leaves.
    pub from: Face,
    /// The face that it enters.
    pub to: Face,
    /// The way that it goes.
    pub direction: Direction,
    /// The edge that it crosses. It passes between that edge's [endpoints](Edge::endpoints).
    pub edge: Edge,
}

/// [`Board::line_of_sight`](super::Board::line_of_sight), over your own data.
///
/// `ground` gives the level that one stands on. `top` gives the level below which sight is blocked
/// at a face, an edge or a vertex: the ground's own for a bare face, and 0 for a bare edge or
/// vertex. Eyes are 1.5 levels up, so on level ground 2 hides all. Neither closure is asked about
/// anything outside the extent, which is never seen and blocks every line.
///
/// ```
/// # use ninefold::{board::*, grid::*};
/// // A board, and a giant who is in the way.
/// let (board, giant) = (Board::new(Extent::new(1, 3)), Part::Face(Face::new(0, 1)));
/// let top = |part| board.top(part) + if part == giant { 2 } else { 0 };
/// let (from, to) = (Face::new(0, 0), Face::new(0, 2));
/// assert_eq!(line_of_sight(board.extent(), from, to, |it| board.height(it), top), Err(giant));
/// ```
pub fn line_of_sight(
    extent: Extent,
    from: Face,
    to: Face,
    ground: impl Fn(Face) -> u8,
    top: impl Fn(Part) -> u16,
) -> Result<(), Part> {
    if let Some(outside) = [from, to].into_iter().find(|&face| !extent.contains(face)) {
        return Err(Part::Face(outside));
    }
    let ray = Ray { from, eye: eye_above(ground(from)), to, far_eye: eye_above(ground(to)) };
    either_side(|to_left| {
        let mut here = from;
        ray.cast(&top, to_left, |way| {
            here = here.neighbor(way);
            (true, if extent.contains(here) { top(Part::Face(here)) } else { ENDLESS })
        })
    })
}

/// The faces within `radius` steps that have [`line_of_sight`] to `viewer`, including the viewer's own.
///
/// ```
/// # use ninefold::{board::*, grid::*};
/// let (viewer, beyond) = (Face::new(0, 0), Face::new(0, 1));
/// let curtain = Part::Edge(viewer.border(Direction::N));
/// let top = |part| if part == curtain { 2 } else { 0 };
/// let seen = field_of_view(Extent::new(2, 2), viewer, 1, |_| 0, top);
/// assert_eq!(seen, [viewer, Face::new(1, 0)]);
/// assert!(!seen.contains(&beyond));
/// ```
pub fn field_of_view(
    extent: Extent,
    viewer: Face,
    radius: u32,
    ground: impl Fn(Face) -> u8,
    top: impl Fn(Part) -> u16,
) -> Vec<Face> {
    if !extent.contains(viewer) {
        return Vec::new();
    }
    let mut cells = Cells::new(FaceIndex::around(viewer, radius, extent), None);
    let (window, is_near) = (cells.face_index, |face: &Face| viewer.distance(*face) <= radius);
    window.faces().filter(is_near).for_each(|face| {
        cells.set(face, Cell { height: ground(face), top: top(Part::Face(face)), ..Cell::OPEN });
    });
    // A line crosses only the edges and vertices of faces that are nearer than its end.
    window.faces().filter(|&face| viewer.distance(face) < radius).for_each(|face| {
        for (way, corner) in Direction::ALL.into_iter().zip(face.corners()) {
            if top(Part::Edge(face.border(way))) > 0 {
                cells.add_blocker(face, Cell::border_mark(way));
                cells.add_blocker(face.neighbor(way), Cell::border_mark(way.turned(3)));
            }
            if top(Part::Vertex(corner)) > 0 {
                cells.add_blocker(face, Cell::corner_mark(way));
                cells.add_blocker(face.neighbor(way), Cell::corner_mark(way.turned(2)));
                cells.add_blocker(face.neighbor(way.turned(1)), Cell::corner_mark(way.turned(4)));
            }
        }
    });
    // The scan runs on past the rim, where nothing matters.
    let tops = |part| match part {
        Part::Edge(edge) if extent.contains(edge) => top(part),
        Part::Vertex(vertex) if extent.contains(vertex) => top(part),
        Part::Face(_) | Part::Edge(_) | Part::Vertex(_) => 0,
    };
    shadowcast(&cells, &tops, viewer, ground(viewer).into(), radius)
}

/// Every face that costs at most `budget` to reach, with its cost, in order of coordinates.
/// `cost` prices each [`Step`].
///
/// ```
/// # use ninefold::{board::*, grid::*};
/// // A board, and another unit that is in the way.
/// let (board, sentry) = (Board::new(Extent::new(1, 5)), Face::new(0, 2));
/// let cost = |step: Step| {
///     board.step_cost(&Walker::PLAIN, step.from, step.direction).filter(|_| step.to != sentry)
/// };
/// let found = reach(board.extent(), Face::new(0, 0), 4, cost);
/// assert_eq!(found, [(Face::new(0, 0), 0), (Face::new(0, 1), 1)]);
/// ```
pub fn reach(
    extent: Extent,
    from: Face,
    budget: u32,
    cost: impl FnMut(Step) -> Option<u32>,
) -> Vec<(Face, u32)> {
    if extent.contains(from) { flood(ways(extent, cost), from, budget, |_| true) } else { vec![] }
}

/// The cheapest route, if there is one. Among equals it keeps nearest to the straight line.
/// `cost` prices each [`Step`]. It reserves some ten bytes for each face of the extent.
///
/// ```
/// # use ninefold::{board::*, grid::*};
/// let mut mud: Dense<Face, u32> = Dense::new(Extent::new(2, 3), 1);
/// mud[Face::new(0, 1)] = 5;
/// let (from, to) = (Face::new(0, 0), Face::new(0, 2));
/// let way = route(Extent::new(2, 3), from, to, |step| Some(mud[step.to])).unwrap();
/// assert_eq!(way.faces, [from, Face::new(1, 0), Face::new(1, 1), to]);
/// ```
pub fn route(
    extent: Extent,
    from: Face,
    to: Face,
    cost: impl FnMut(Step) -> Option<u32>,
) -> Option<Route> {
    let is_inside = extent.contains(from) && extent.contains(to);
    is_inside.then(|| search(ways(extent, cost), (from, to), |_| true, |_| false))?
}

/// Numbers, from 0, the regions that `is_open` cuts the extent into. A face that one cannot stand
/// on is in none. Two neighbors are joined only if the step is open both ways.
///
/// ```
/// # use ninefold::{board::*, grid::*};
/// let (lake, hedge) = (Face::new(0, 3), Face::new(0, 1).border(Direction::N));
/// let fields = areas(Extent::new(1, 4), |face| face != lake, |step| step.edge != hedge);
/// assert_eq!([0, 1, 2, 3].map(|y| fields[Face::new(0, y)]), [Some(0), Some(0), Some(1), None]);
/// ```
pub fn areas(
    extent: Extent,
    can_stand: impl Fn(Face) -> bool,
    is_open: impl Fn(Step) -> bool,
) -> Dense<Face, Option<u32>> {
    let cost = |step: Step| {
        let back =
            Step { from: step.to, to: step.from, direction: step.direction.turned(3), ..step };
        (can_stand(step.to) && is_open(step) && is_open(back)).then_some(1)
    };
    number_areas(ways(extent, cost), &can_stand)
}

fn ways(
    extent: Extent,
    mut cost: impl FnMut(Step) -> Option<u32>,
) -> Ways<impl FnMut(Face) -> [u32; 6]> {
    let step_costs = move |from: Face| {
        let (neighbors, borders) = (from.neighbors(), from.borders());
        std::array::from_fn(|way| {
            let (to, direction, edge) = (neighbors[way], Direction::ALL[way], borders[way]);
            let price = extent.contains(to).then(|| cost(Step { from, to, direction, edge }));
            price.flatten().map_or(BARRED, |price| price.clamp(1, BARRED))
        })
    };
    Ways { extent, cheapest_step: 1, step_costs }
}
