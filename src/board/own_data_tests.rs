use std::collections::BTreeSet;

use pathfinding::prelude::dijkstra_reach;

use super::tests::random_board;
use super::*;
use crate::grid::{Extent, Face, Part};

const EXTENT: Extent = Extent::new(13, 12);

/// The same scattered number, below `limit`, for the same part.
fn scatter(part: Part, seed: u64, limit: u64) -> u64 {
    let (Face { x, y }, slot) = match part {
        Part::Face(face) => (face, 0),
        Part::Edge(edge) => (edge.face, 1 + edge.side as i32),
        Part::Vertex(vertex) => (vertex.face, 4 + vertex.side as i32),
    };
    let mix = |number: u64| number.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
    mix(mix(mix(seed) ^ (1000 * x + 8 * y + slot) as u64)) % limit
}

#[test]
fn closures_over_a_board_get_the_boards_own_answers() {
    for seed in 0..60 {
        let (board, from) =
            (random_board(seed, EXTENT), Face::new(seed as i32 % 13, seed as i32 % 12));
        let (ground, top) = (|face| board.height(face), |part| board.top(part));
        let cost = |step: Step| board.step_cost(&Walker::PLAIN, step.from, step.direction);
        let can_stand = |face| Walker::PLAIN.cost(board.terrain(face)).is_some();
        assert_eq!(areas(EXTENT, can_stand, |it| cost(it).is_some()), board.areas(&Walker::PLAIN));
        if !board.has(from) {
            continue;
        }
        for radius in [0, 1, 4, 10, 11, u32::MAX] {
            let mut seen = field_of_view(EXTENT, from, radius, ground, top);
            seen.retain(|&face| board.has(face));
            assert_eq!(seen, board.field_of_view(from, radius));
            assert_eq!(
                reach(EXTENT, from, radius, cost),
                board.reach(&Walker::PLAIN, from, radius)
            );
        }
        for to in EXTENT.faces().filter(|&to| board.has(to)) {
            assert_eq!(line_of_sight(EXTENT, from, to, ground, top), board.line_of_sight(from, to));
            assert_eq!(route(EXTENT, from, to, cost), board.route(&Walker::PLAIN, from, to));
        }
    }
}

#[test]
fn the_field_of_view_equals_the_rays_for_any_tops_and_asks_only_about_the_extent() {
    for seed in 0..240 {
        let (relief, tallest) =
            [(1, 4), (4, 9), (16, 20), (256, 300), (3, 65536)][seed as usize % 5];
        let ground = |face| {
            assert!(EXTENT.contains(face));
            scatter(Part::Face(face), seed, relief) as u8
        };
        let top = |part: Part| {
            assert!(part.faces().into_iter().any(|face| EXTENT.contains(face)));
            if scatter(part, !seed, 9) == 0 { scatter(part, seed + 1, tallest) as u16 } else { 0 }
        };
        let (from, radius) = (Face::new(seed as i32 % 13, seed as i32 % 11), seed as u16 % 17);
        let sees = |from, to| line_of_sight(EXTENT, from, to, ground, top).is_ok();
        let by_ray: BTreeSet<Face> = from.within(radius).filter(|&to| sees(from, to)).collect();
        assert!(by_ray.iter().all(|&to| sees(to, from)));
        let seen = field_of_view(EXTENT, from, radius.into(), ground, top);
        assert_eq!((seen.len(), BTreeSet::from_iter(seen)), (by_ray.len(), by_ray), "seed {seed}");
    }
}

#[test]
fn reach_and_routes_equal_dijkstras_for_any_costs() {
    for seed in 0..12 {
        let (from, dearest) =
            (Face::new(seed as i32, 5), [3, 1000, 1 << 29, 1 << 32][seed as usize % 4]);
        let price =
            |to, edge| scatter(Part::Edge(edge), scatter(Part::Face(to), seed, 99), dearest);
        let cost = |step: Step| Some(price(step.to, step.edge) as u32);
        let onward = |&face: &Face| {
            let steps = face.neighbors().into_iter().zip(face.borders());
            steps.filter(|it| EXTENT.contains(it.0)).map(|(to, edge)| (to, price(to, edge).max(1)))
        };
        let found = dijkstra_reach(&from, onward).filter(|it| it.total_cost < i32::MAX as u64);
        let best =
            Vec::from_iter(BTreeSet::from_iter(found.map(|it| (it.node, it.total_cost as u32))));
        assert_eq!(reach(EXTENT, from, u32::MAX, cost), best);
        let routes =
            EXTENT.faces().filter_map(|to| Some((to, route(EXTENT, from, to, cost)?.cost)));
        assert_eq!(Vec::from_iter(BTreeSet::from_iter(routes)), best);
    }
}

#[test]
fn a_step_that_is_open_one_way_joins_no_areas() {
    for closed in [0, 1] {
        let found = areas(Extent::new(1, 2), |_| true, |step| step.from.y != closed);
        assert_eq!([0, 1].map(|y| found[Face::new(0, y)]), [Some(0), Some(1)]);
    }
}

#[test]
fn nothing_is_found_from_outside_the_extent() {
    let (inside, outside) = (Face::new(0, 0), Face::new(i32::MIN, i32::MAX));
    assert_eq!(line_of_sight(EXTENT, inside, outside, |_| 0, |_| 0), Err(Part::Face(outside)));
    assert_eq!(field_of_view(EXTENT, outside, 5, |_| 0, |_| 0), []);
    assert_eq!(reach(Extent::new(0, 0), inside, 5, |_| Some(1)), []);
    assert_eq!(route(EXTENT, outside, inside, |_| Some(1)), None);
}
