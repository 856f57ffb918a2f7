use std::collections::BTreeSet;

use pathfinding::prelude::{astar, dijkstra};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use strum::VariantArray;

use super::*;
use crate::grid::{Direction, Extent, Face, Part, Vertex};

const fn at(x: i32, y: i32) -> Face {
    Face::new(x, y)
}

/// A board with everything on it; the seed also chooses how hilly and how cluttered it is.
pub(super) fn random_board(seed: u64, extent: Extent) -> Board {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (relief, clutter) = ([0, 1, 2, 4, 9][seed as usize % 5], [3, 8, 20][seed as usize % 3]);
    let mut board = Board::new(extent);
    for face in extent.faces() {
        board.set_height(face, dice.random_range(0..=relief));
        if dice.random_ratio(clutter * 2, 100) {
            board.set_terrain(face, Terrain::ALL[dice.random_range(0..8u8) as usize]);
        }
        for (edge, corner) in face.borders().into_iter().zip(face.corners()) {
            if dice.random_ratio(clutter, 100) {
                board.set_edge(
                    edge,
                    Some(
                        EdgeKind::VARIANTS
                            [dice.random_range(0..EdgeKind::VARIANTS.len() as u8) as usize],
                    ),
                );
            }
            if dice.random_ratio(clutter, 300) {
                board.set_vertex(corner, Some(VertexKind::Pillar));
            }
        }
    }
    board
}

fn sees(board: &Board, from: Face, to: Face) -> bool {
    board.line_of_sight(from, to).is_ok()
}

fn assert_sight_is_mutual_and_agrees(board: &Board, radius: u32) {
    for from in board.extent().faces() {
        let by_ray: BTreeSet<Face> = (board.extent().faces())
            .filter(|&to| from.distance(to) <= radius && sees(board, from, to))
            .collect();
        let by_shadow = board.field_of_view(from, radius);
        assert_eq!(by_shadow.len(), by_ray.len(), "from {from}");
        assert_eq!(BTreeSet::from_iter(by_shadow), by_ray, "from {from}");
        for to in by_ray {
            assert!(sees(board, to, from), "{from} sees {to}, but not the reverse");
        }
    }
}

#[test]
fn sight_is_mutual_for_every_layout_of_rocks_on_three_by_three() {
    for rocks in 0..512 {
        let mut board = Board::new(Extent::new(3, 3));
        for (bit, face) in board.extent().faces().enumerate() {
            if rocks >> bit & 1 == 1 {
                board.set_terrain(face, Terrain::Rock);
            }
        }
        assert_sight_is_mutual_and_agrees(&board, 4);
    }
}

#[test]
fn sight_is_mutual_and_shadowcasting_equals_ray_casting_on_random_boards() {
    for seed in 0..150 {
        let extent = Extent::new(1 + seed as u16 % 14, 1 + seed as u16 % 11);
        assert_sight_is_mutual_and_agrees(
            &random_board(seed, extent),
            [0, 3, 7, u32::MAX][seed as usize % 4],
        );
    }
    assert_sight_is_mutual_and_agrees(&random_board(6, Extent::new(26, 22)), 40);
}

#[test]
fn a_raised_eye_sees_what_its_rays_see() {
    for seed in 0..60 {
        let (board, from) = (random_board(seed, Extent::new(13, 11)), at(6, 5));
        let (lift, radius) = ([3, 6, 7, 200][seed as usize % 4], 4 + seed as u32 % 7);
        let ground = |face| board.height(face) + if face == from { lift } else { 0 };
        let is_clear = |to| line_of_sight(board.extent(), from, to, ground, |it| board.top(it));
        let by_ray: BTreeSet<Face> = (from.within(radius as u16))
            .filter(|&to| board.has(from) && board.has(to) && is_clear(to).is_ok())
            .collect();
        assert_eq!(BTreeSet::from_iter(board.raised_field_of_view(from, lift, radius)), by_ray);
    }
}

#[test]
fn both_scans_equal_the_rays_on_either_side_of_where_one_takes_over() {
    for seed in 0..20 {
        let mut board = random_board(3 * seed, Extent::new(13, 12));
        board.set_height(at(seed as i32 % 13, 4), 14 + seed as u8 % 3);
        assert_sight_is_mutual_and_agrees(&board, 8 + seed as u32 % 4);
    }
}

#[test]
fn a_line_along_an_edge_needs_one_clear_side() {
    for (rocks, visible) in [(&[0][..], true), (&[1], true), (&[0, 1], false)] {
        let mut board = Board::new(Extent::new(3, 2));
        for &y in rocks {
            board.set_terrain(at(1, y), Terrain::Rock);
        }
        assert_eq!(sees(&board, at(0, 1), at(2, 1)), visible, "rocks in rows {rocks:?}");
    }
}

#[test]
fn the_ray_names_what_blocks_it() {
    let mut board = Board::new(Extent::new(5, 5));
    let pillar: Vertex = "0,1,R".parse().unwrap();
    board.set_vertex(pillar, Some(VertexKind::Pillar));
    board.set_terrain(at(4, 1), Terrain::Forest);
    assert_eq!(board.line_of_sight(at(0, 1), at(2, 1)), Err(Part::Vertex(pillar)));
    assert_eq!(board.line_of_sight(at(4, 0), at(4, 3)), Err(Part::Face(at(4, 1))));
    assert!(sees(&board, at(4, 0), at(4, 1)), "an end face does not block");
}

#[test]
fn a_line_level_with_a_top_clears_it() {
    // Eyes at 1.5 and 2.5 put the line at exactly 2 over the wall in the middle.
    let mut board = Board::new(Extent::new(1, 4));
    board.set_edge(at(0, 1).border(Direction::N), Some(EdgeKind::Wall));
    assert!(!sees(&board, at(0, 0), at(0, 3)));
    board.set_height(at(0, 3), 1);
    assert!(sees(&board, at(0, 0), at(0, 3)));
}

#[test]
fn a_gap_never_blocks_and_is_never_seen() {
    let mut board = Board::new(Extent::new(1, 3));
    board.set_terrain(at(0, 1), Terrain::Gap);
    board.set_height(at(0, 1), 9);
    assert_eq!(board.field_of_view(at(0, 0), 5), [at(0, 0), at(0, 2)]);
}

#[test]
fn a_wall_works_from_both_sides() {
    let mut board = Board::new(Extent::new(1, 2));
    board.set_edge("0,1,S".parse().unwrap(), Some(EdgeKind::Wall));
    assert_eq!(board.edge("0,0,N".parse().unwrap()), Some(EdgeKind::Wall));
    for (from, to) in [(at(0, 0), at(0, 1)), (at(0, 1), at(0, 0))] {
        assert!(!sees(&board, from, to));
        assert_eq!(board.route(&Walker::PLAIN, from, to), None);
    }
}

/// Copies the hexagon of radius 5 round (6,6) to another centre, with its directions remapped.
/// Everything else is gap, so that the rim plays no part.
fn copied(
    source: &Board,
    centre: Face,
    turn: impl Fn(Direction) -> Direction,
) -> (Board, Vec<Face>) {
    let mut board = Board::new(Extent::new(15, 15));
    for face in board.extent().faces() {
        board.set_terrain(face, Terrain::Gap);
    }
    let image = |face: Face| {
        let line: Vec<Face> = at(6, 6).line_to(face).collect();
        let steps = line.windows(2).map(|pair| pair[0].direction_to(pair[1]).unwrap());
        steps.fold(centre, |face, step| face.neighbor(turn(step)))
    };
    for face in at(6, 6).within(5) {
        board.set_terrain(image(face), source.terrain(face));
        board.set_height(image(face), source.height(face));
        for way in Direction::ALL {
            board.set_edge(image(face).border(turn(way)), source.edge(face.border(way)));
            let corner = face.corners()[way as usize];
            let touched = BTreeSet::from(corner.touches().map(image));
            let mut corners = image(face).corners().into_iter();
            let same = corners.find(|vertex| BTreeSet::from(vertex.touches()) == touched);
            board.set_vertex(same.unwrap(), source.vertex(corner));
        }
    }
    (board, at(6, 6).within(5).map(image).collect())
}

#[test]
fn turning_mirroring_or_moving_the_board_changes_no_answer() {
    let answers = |(board, faces): (Board, Vec<Face>)| -> Vec<(bool, bool, Option<u32>)> {
        let mut answers = Vec::new();
        for &from in faces.iter().step_by(4) {
            let view = board.field_of_view(from, 10);
            let reach = board.reach(&Walker::PLAIN, from, 99);
            for &to in &faces {
                let cost = reach.iter().find(|&&(face, _)| face == to).map(|&(_, cost)| cost);
                answers.push((sees(&board, from, to), view.contains(&to), cost));
            }
        }
        answers
    };
    for seed in 0..30 {
        let source = random_board(seed, Extent::new(13, 13));
        let original = answers(copied(&source, at(6, 6), |way| way));
        let turned = answers(copied(&source, at(6, 6), |way| way.turned(1 + seed as i32 % 5)));
        let mirrored = answers(copied(&source, at(6, 6), |way| Direction::N.turned(-(way as i32))));
        let moved = answers(copied(&source, at(7, 6), |way| way));
        assert!(original == turned && original == mirrored && original == moved, "seed {seed}");
    }
}

#[test]
fn steps_cost_what_the_rules_say() {
    let cost = |terrain: [Terrain; 2], heights: [u8; 2], edge: Option<EdgeKind>| {
        let mut board = Board::new(Extent::new(1, 2));
        for y in 0..2 {
            board.set_terrain(at(0, y as i32), terrain[y]);
            board.set_height(at(0, y as i32), heights[y]);
        }
        board.set_edge(at(0, 0).border(Direction::N), edge);
        board.step_cost(&Walker::PLAIN, at(0, 0), Direction::N)
    };
    let entering = Terrain::ALL.map(|terrain| cost([Terrain::Open, terrain], [0, 0], None));
    assert_eq!(entering, [Some(1), Some(1), Some(2), Some(3), Some(2), None, None, None]);
    let open = [Terrain::Open; 2];
    let crossing =
        EdgeKind::VARIANTS.iter().map(|&kind| cost(open, [0, 0], Some(kind))).collect::<Vec<_>>();
    let first_release = [None, None, Some(1), None, Some(2), Some(3), Some(1), Some(1)];
    // Gates, open gates, parapets, barricades and shields, each facing both ways.
    let sided = [None, Some(1), None, Some(4), None].map(|cost| [cost; 2]).concat();
    let others = [None, None, Some(1), Some(4), Some(4), None];
    assert_eq!(crossing, [&first_release[..], &sided, &others].concat());
    let slopes = [[0, 1], [1, 0], [0, 2], [2, 0]].map(|heights| cost(open, heights, None));
    assert_eq!(slopes, [Some(2), Some(1), None, None]);
    assert_eq!(cost(open, [0, 3], Some(EdgeKind::Stairs)), Some(4));
    assert_eq!(cost([Terrain::Road; 2], [0, 1], None), Some(1));
}

#[test]
fn routes_reach_and_areas_agree_with_dijkstra_even_on_fast_roads() {
    let carter = Walker::PLAIN.with_cost(Terrain::Open, Some(5)).with_climb(2);
    let skater = Walker::PLAIN.with_cost(Terrain::Road, Some(0));
    for seed in 0..45 {
        let walker = [Walker::PLAIN, carter, skater][seed as usize / 15];
        let (mut board, from) = (random_board(seed, Extent::new(12, 10)), at(5, 4));
        board.set_terrain(from, Terrain::Open);
        let (reach, areas) = (board.reach(&walker, from, 9), board.areas(&walker));
        for to in board.extent().faces() {
            let best = dijkstra(&from, |&face| board.steps(&walker, face), |&face| face == to);
            let best = best.map(|(_, cost)| cost);
            let route = board.route(&walker, from, to);
            assert_eq!(route.as_ref().map(|route| route.cost), best);
            let walked = route.map(|route| {
                let step = |p: &[Face]| board.step_cost(&walker, p[0], p[0].direction_to(p[1])?);
                route.faces.windows(2).map(|pair| step(pair).unwrap()).sum::<u32>()
            });
            assert_eq!(walked, best);
            let reached = reach.iter().find(|&&(face, _)| face == to).map(|&(_, cost)| cost);
            assert_eq!(reached, best.filter(|&cost| cost <= 9));
            assert_eq!(areas.get(to) == areas.get(from), best.is_some());
        }
    }
}

#[test]
fn an_equal_route_stays_near_the_straight_line() {
    let (from, to) = (at(0, 0), at(12, 3));
    let route = Board::new(Extent::new(13, 8)).route(&Walker::PLAIN, from, to).unwrap();
    let line: Vec<Face> = from.line_to(to).chain(to.line_to(from)).collect();
    assert_eq!(route.cost, 12);
    assert!(route.faces.iter().all(|face| line.contains(face)), "{:?}", route.faces);
}

#[test]
fn sight_is_exact_at_any_height_and_past_the_radii_that_are_kept() {
    for seed in 0..10 {
        let mut board = random_board(seed, Extent::new(9, 8));
        for face in board.extent().faces() {
            board.set_height(face, board.height(face).saturating_add(247 + seed as u8 % 8));
        }
        assert_sight_is_mutual_and_agrees(&board, 20);
    }
    assert_sight_is_mutual_and_agrees(&random_board(0, Extent::new(80, 3)), 100);
    assert_eq!(Board::new(Extent::new(1, 2000)).field_of_view(at(0, 0), 1500).len(), 1501);
}

#[test]
fn the_flood_equals_the_crates_dijkstra_for_any_budget() {
    let mountaineer = Walker::PLAIN.with_climb(9).with_cost(Terrain::Rock, Some(255));
    let walkers = [Walker::PLAIN, mountaineer, Walker::PLAIN.with_cost(Terrain::Road, Some(0))];
    for seed in 0..60 {
        let (board, walker) =
            (random_board(seed, Extent::new(15, 12)), walkers[seed as usize / 20]);
        let from = at(seed as i32 % 15, seed as i32 % 12);
        for budget in [0, 1, 2, 5, 8, 300, u32::MAX].into_iter().filter(|_| board.has(from)) {
            let found =
                pathfinding::prelude::dijkstra_reach(&from, |&face| board.steps(&walker, face));
            let costs = found.map(|it| (it.node, it.total_cost)).filter(|it| it.1 <= budget);
            assert_eq!(
                board.reach(&walker, from, budget),
                Vec::from_iter(BTreeSet::from_iter(costs))
            );
        }
    }
}

#[test]
fn a_route_follows_a_change_to_the_board_at_once() {
    let (mut board, wall) = (Board::new(Extent::new(1, 2)), at(0, 0).border(Direction::N));
    for kind in [None, Some(EdgeKind::Wall), Some(EdgeKind::OpenDoor)] {
        board.set_edge(wall, kind);
        let route = board.route(&Walker::PLAIN, at(0, 0), at(0, 1));
        assert_eq!(route.is_none(), kind == Some(EdgeKind::Wall));
    }
}

/// The search that stored battles were played with.
fn route_by_the_crate(
    board: &Board,
    walker: &Walker,
    (from, to): (Face, Face),
    [is_held, is_taken, is_dangerous]: [&dyn Fn(Face) -> bool; 3],
) -> Option<Route> {
    let (line, length) = (to.centre() - from.centre(), u64::from(from.distance(to).max(1)));
    let price = |(next, cost): (Face, u32)| {
        let stray = line.cross(next.centre() - from.centre()).unsigned_abs() * 4 / length;
        (next, (u64::from(cost) << 40) + (u64::from(is_dangerous(next)) << 32) + stray.min(1023))
    };
    let onward = |&face: &Face| {
        board.steps(walker, face).filter(move |it| !is_held(face) && !is_taken(it.0)).map(price)
    };
    let estimate = |face: &Face| u64::from(face.distance(to) * walker.cheapest_step()) << 40;
    let (faces, total) = astar(&from, onward, estimate, |&face| face == to)?;
    (board.has(from) && board.has(to)).then_some(Route { faces, cost: (total >> 40) as u32 })
}

#[test]
fn of_equal_routes_it_takes_the_one_that_the_crates_search_does() {
    let skater = Walker::PLAIN.with_cost(Terrain::Open, Some(0));
    let walkers = [Walker::PLAIN, Walker::PLAIN.with_climb(9).vaulting(), skater];
    for seed in 0..72 {
        let extent = Extent::new(14, 12);
        let board = if seed % 4 == 3 { Board::new(extent) } else { random_board(seed / 3, extent) };
        let (walker, from) = (walkers[seed as usize % 3], at(seed as i32 % 14, seed as i32 % 11));
        let one_in =
            |n| move |face: Face| seed >= 24 && (face.x * face.y + 3 * face.x + 1) % n == 0;
        let [is_held, is_taken, is_dangerous] = [17, 13, 3].map(one_in);
        for to in extent.faces() {
            let (can_leave, can_enter) = (|it| !is_held(it), |it| !is_taken(it));
            assert_eq!(
                board.route_among(&walker, (from, to), can_leave, can_enter, is_dangerous),
                route_by_the_crate(
                    &board,
                    &walker,
                    (from, to),
                    [&is_held, &is_taken, &is_dangerous]
                ),
            );
        }
    }
}
