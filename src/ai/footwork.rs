//! Where a unit can get to in one turn. Unlike a plain move, this goes through shut doors.

use super::flood::Flood;
use super::meter::{FACE, Meter};
use crate::board::{Board, EdgeKind, Walker};
use crate::grid::{Direction, Edge, Face};
use crate::rules::{Field, Order, Unit, is_held_at};

/// A faster unit plans this much of its movement at a time.
const LONGEST_STRIDE: u8 = 12;

pub struct Footwork {
    flood: Flood,
    /// Every face that it can stop on, cheapest first, with the movement that it takes.
    pub stands: Vec<(Face, u32)>,
}

/// The cost of a step, counting the move that opens a door in the way.
pub fn stride_cost(board: &Board, walker: &Walker, from: Face, way: Direction) -> Option<u32> {
    let edge = board.edge(from.border(way));
    if edge.is_some_and(|kind| opens_from(kind, from.border(way), from)) {
        Some(board.step_cost_across(walker, from, way, None)? + 1)
    } else {
        board.step_cost_across(walker, from, way, edge)
    }
}

/// Whether it is a shut door, or a shut gate that has `face` inside it.
fn opens_from(kind: EdgeKind, edge: Edge, face: Face) -> bool {
    kind.blocks_steps() && kind.swung_from(edge, face).is_some()
}

impl Footwork {
    /// Floods out with the unit's movement, stepping only on faces that `allows` allows.
    pub fn new(
        field: &dyn Field,
        unit: &Unit,
        meter: &Meter,
        allows: impl Fn(Face) -> bool,
    ) -> Self {
        let (moves, walker) = (unit.moves.min(LONGEST_STRIDE), field.class(unit).walker());
        let mut flood = Flood::around(unit.at, moves);
        let held = std::cell::Cell::new((unit.at, false));
        let is_held = |face: Face| {
            if held.get().0 != face {
                held.set((face, is_held_at(field, unit, face)));
            }
            held.get().1
        };
        let step = |from: Face, spent: u32, way: Direction| {
            let left = u32::from(moves).checked_sub(spent).filter(|&left| left > 0)?;
            let cost = stride_cost(field.board(), &walker, from, way).filter(|&it| it <= left)?;
            let to = from.neighbor(way);
            (field.unit_at(to).is_none() && !is_held(from) && allows(to)).then_some(cost)
        };
        let stands: Vec<(Face, u32)> = std::iter::from_fn(|| flood.settle(step, |_| 0)).collect();
        meter.charge(stands.len() * 2 * FACE);
        Self { flood, stands }
    }

    pub fn reaches(&self, face: Face) -> bool {
        self.flood.cost(face).is_some()
    }

    /// The faces to step through to get to `stand`, without the start.
    pub fn path(&self, stand: Face) -> Vec<Face> {
        let mut path: Vec<Face> = self.flood.trail(stand).collect();
        path.pop();
        path.reverse();
        path
    }
}

/// The first order on the way along a path: walk as far as a shut door, or open it.
pub fn set_out(board: &Board, start: Face, mut path: Vec<Face>) -> Order {
    let mut from = start;
    for (steps, &to) in path.iter().enumerate() {
        if let Some(edge) = from.direction_to(to).map(|way| from.border(way))
            && board.edge(edge).is_some_and(|kind| opens_from(kind, edge, from))
        {
            path.truncate(steps);
            return if steps == 0 { Order::Door(edge) } else { Order::Move(path) };
        }
        from = to;
    }
    Order::Move(path)
}
