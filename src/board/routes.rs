//! Cheapest routes, reach within a budget, and connected areas.

use std::collections::BTreeMap;

use pathfinding::prelude::{astar, bfs_reach, dijkstra_reach};

use super::ground::Board;
use super::walking::Walker;
use crate::grid::{Dense, Face};

// A search cost holds the real cost in its high bits. The low bits only break ties: first by
// danger, then by how far the way strays from the straight line.
const COST_SHIFT: u32 = 40;
const DANGER_SHIFT: u32 = 32;

/// A way from one face to another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// The faces in order, both ends included.
    pub faces: Vec<Face>,
    /// The sum of its steps' costs.
    pub cost: u32,
}

/// Everywhere that a budget reaches, with the cheapest cost of each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reach(BTreeMap<Face, u32>);

impl Reach {
    /// Floods out from `from` by the given steps and their costs.
    pub fn flood<I>(from: Face, budget: u32, mut steps: impl FnMut(Face) -> I) -> Self
    where
        I: IntoIterator<Item = (Face, u32)>,
    {
        let found = dijkstra_reach(&from, |&face| steps(face));
        let affordable = found.take_while(|item| item.total_cost <= budget);
        Self(affordable.map(|item| (item.node, item.total_cost)).collect())
    }

    pub fn cost(&self, face: Face) -> Option<u32> {
        self.0.get(&face).copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Face, u32)> + '_ {
        self.0.iter().map(|(&face, &cost)| (face, cost))
    }
}

impl Route {
    /// The cheapest route by the given steps, none of which costs less than `cheapest_step`.
    /// Among equals it takes the one through the fewest dangerous faces, then the straightest.
    pub(crate) fn search<I>(
        (from, to): (Face, Face),
        cheapest_step: u32,
        mut steps: impl FnMut(Face) -> I,
        is_dangerous: impl Fn(Face) -> bool,
    ) -> Option<Self>
    where
        I: IntoIterator<Item = (Face, u32)>,
    {
        let line = to.centre() - from.centre();
        let length = u64::from(from.distance(to)).max(1);
        let price = |(face, cost): (Face, u32)| {
            let stray = line.cross(face.centre() - from.centre()).unsigned_abs() * 4 / length;
            let danger = u64::from(is_dangerous(face));
            (face, (u64::from(cost) << COST_SHIFT) + (danger << DANGER_SHIFT) + stray.min(1023))
        };
        let (faces, total) = astar(
            &from,
            |&face| steps(face).into_iter().map(&price),
            |face| u64::from(face.distance(to) * cheapest_step) << COST_SHIFT,
            |&face| face == to,
        )?;
        Some(Self { faces, cost: (total >> COST_SHIFT) as u32 })
    }
}

impl Board {
    /// The cheapest route, if there is one. Among equals it keeps nearest to the straight line.
    pub fn route(&self, walker: &Walker, from: Face, to: Face) -> Option<Route> {
        if !self.has(from) || !self.has(to) {
            return None;
        }
        Route::search(
            (from, to),
            walker.cheapest_step(),
            |face| self.steps(walker, face),
            |_| false,
        )
    }

    /// Every face that costs at most `budget` to reach, with its cost, in order of coordinates.
    pub fn reach(&self, walker: &Walker, from: Face, budget: u32) -> Vec<(Face, u32)> {
        if !self.has(from) {
            return Vec::new();
        }
        Reach::flood(from, budget, |face| self.steps(walker, face)).iter().collect()
    }

    /// Numbers, from 0, the regions that walls, cliffs and water cut the board into. A face that
    /// the walker cannot enter is in none.
    pub fn areas(&self, walker: &Walker) -> Dense<Face, Option<u32>> {
        let mut areas = Dense::new(self.extent(), None);
        let mut count = 0;
        for seed in self.extent().faces() {
            if areas.get(seed).is_none() && walker.cost(self.terrain(seed)).is_some() {
                for face in bfs_reach(seed, |&face| self.steps(walker, face).map(|(next, _)| next))
                {
                    areas.set(face, Some(count));
                }
                count += 1;
            }
        }
        areas
    }
}
