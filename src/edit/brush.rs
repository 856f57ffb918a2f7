//! Which faces a press covers, and which edges a drag runs along.

use pathfinding::prelude::bfs_reach;

use super::paint::Spot;
use crate::board::{Board, EdgeKind};
use crate::grid::{Direction, Edge, Face, Part, Vertex};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// Everything within so many steps.
    Round(u16),
    /// Every face of the same terrain and height that can be got to without crossing a line.
    Fill,
}

impl Brush {
    pub fn faces(self, board: &Board, at: Face) -> Vec<Face> {
        let is_inside = |face: &Face| board.extent().contains(*face);
        let ground = |face: Face| (board.terrain(face), board.height(face));
        let onward = |&face: &Face| {
            let is_open = move |&way: &Direction| {
                board.edge(face.border(way)).is_none_or(|kind| kind == EdgeKind::Stairs)
            };
            let around =
                Direction::ALL.into_iter().filter(is_open).map(move |it| face.neighbor(it));
            around.filter(|next| is_inside(next) && ground(*next) == ground(at))
        };
        match self {
            Self::Round(radius) => at.within(radius).filter(is_inside).collect(),
            Self::Fill => bfs_reach(at, onward).filter(is_inside).collect(),
        }
    }
}

/// The corners that a drag has passed.
pub struct Trail(Vec<Vertex>);

impl Trail {
    pub fn from(start: Vertex) -> Self {
        Self(vec![start])
    }

    /// Goes on by the straightest way. Going back the way it came rubs the trail out.
    pub fn lead_to(&mut self, goal: Vertex) {
        let gap = |corner: &Vertex| {
            let way = corner.point() - goal.point();
            i64::from(way.x).pow(2) + 3 * i64::from(way.y).pow(2)
        };
        while let Some(end) = self.0.last().filter(|&&end| end != goal)
            && let Some(next) = end.adjacent().into_iter().min_by_key(gap)
        {
            if self.0.iter().nth_back(1) == Some(&next) {
                self.0.pop();
            } else {
                self.0.push(next);
            }
        }
    }

    pub fn edges(&self) -> impl Iterator<Item = Edge> + '_ {
        self.0.windows(2).filter_map(|pair| pair[0].edge_to(pair[1]))
    }

    /// Its edges, with the inside on one hand all the way. `choose` says which, at the first edge.
    pub fn spots(&self, choose: impl FnOnce([Face; 2]) -> Face) -> Vec<Spot> {
        let (mut spots, mut edges) = (Vec::new(), self.edges());
        let Some(first) = edges.next() else { return spots };
        let (mut inside, mut last) = (choose(first.joins()), first);
        for edge in [first].into_iter().chain(edges) {
            // Two edges in a row share one face. The trail bends round it, so it stays on its side.
            if !edge.joins().contains(&inside) {
                let [a, b] = edge.joins();
                inside = if last.joins().contains(&a) { b } else { a };
            }
            spots.push(Spot { part: Part::Edge(edge), inside: Some(inside) });
            last = edge;
        }
        spots
    }
}
