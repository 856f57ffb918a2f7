//! The questions that both sides are timed on, and the table of results.

use std::cell::RefCell;
use std::hint::black_box;

use hexx::Hex;
use hexx::algorithms::{a_star, field_of_movement, range_fov};
use ninefold::board::{self, Board, Step, Terrain, Walker};
use ninefold::grid::{Face, Part};

use crate::arrays::{Arrays, hex};
use crate::boards::{self, FAR_CORNERS};
use crate::race::{race, runner};

/// Each with the number of its board.
type Places = [(usize, Face)];
type Trips = [(usize, [Face; 2])];

pub fn run() {
    let is_std = std::any::type_name_of_val(&range_fov(Hex::ZERO, 0, |_| false)).starts_with("std");
    println!("hexx has its {} hasher.\n", if is_std { "default" } else { "faster" });
    println!("| Where | Work | Ours | hexx | Ratio | Faces found, ours and hexx's |");
    println!("|---|---|---|---|---|---|");

    let maps = boards::skirmish_maps();
    let (places, trips) = (boards::standing_places(&maps), boards::half_map_trips(&maps));
    field_of_view("The six maps", &maps, &places, 7);
    reach("", &maps, &places, 5);
    route("", "A route across half the map", &maps, &trips);
    own_data(&maps, &places, &trips);

    let flat = [boards::level(1, 256, false)];
    let viewers = boards::stands(3, &flat[0], 33, 512);
    for (board, radius) in [("256×256, level, 10% rock", 8), ("", 16), ("", 32)] {
        field_of_view(board, &flat, &viewers, radius);
    }
    let hilly = [boards::with_relief(2, flat[0].clone())];
    field_of_view("The same with hills and walls", &hilly, &viewers, 16);
    let mixed = [boards::level(4, 256, true)];
    reach("256×256, mixed costs", &mixed, &boards::stands(5, &mixed[0], 13, 256), 12);

    let mut small = boards::crossable(false);
    let across = Vec::from_iter((0..small.len()).map(|number| (number, FAR_CORNERS)));
    route("64×64, mixed costs", "A route between far corners", &boards::crossable(true), &across);
    route("64×64, 10% rock", "A route between far corners", &small, &across);
    for board in &mut small {
        FAR_CORNERS[1].ring(2).for_each(|moat| _ = board.set_terrain(moat, Terrain::Rock));
    }
    no_route_after_an_edit(&small);
    route("", "The same again, until the board changes", &small, &across);
    println!("\nThe six maps have {} standing places and {} routes.", places.len(), trips.len());
}

/// Times both sides, and prints a row. Each gives the number of faces in its whole answer.
fn contest(
    [board, work]: [&str; 2],
    questions: usize,
    ours: impl Fn(usize) -> usize,
    theirs: impl Fn(usize) -> usize,
) {
    let mean =
        |count: &dyn Fn(usize) -> usize| (0..questions).map(count).sum::<usize>() / questions;
    let faces = format!("{}, {}", mean(&ours), mean(&theirs));
    let times = race(questions, questions.div_ceil(64), &[runner(ours), runner(theirs)]);
    let rounded = |number: f64| format!("{number:.*}", usize::from(number < 20.0));
    let [ours, theirs, ratio] = [times[0], times[1], times[1] / times[0]].map(rounded);
    println!("| {board} | {work} | {ours} µs | {theirs} µs | {ratio}x | {faces} |");
}

fn arrays(boards: &[Board]) -> Vec<Arrays> {
    boards.iter().map(Arrays::of).collect()
}

// hexx's sets are of a type that depends on its features.
fn their_view(arrays: &Arrays, viewer: Face, radius: u32) -> impl ExactSizeIterator<Item = Hex> {
    // One who stands in a forest must still see out of it.
    let viewer = hex(viewer);
    range_fov(viewer, radius, |hex| arrays.is_opaque(hex) && hex != viewer).into_iter()
}

fn their_reach(arrays: &Arrays, from: Face, budget: u32) -> impl ExactSizeIterator<Item = Hex> {
    // hexx adds 1 to every cost.
    field_of_movement(hex(from), budget, |to| Some(arrays.entry(to)? - 1)).into_iter()
}

fn their_route(arrays: &Arrays, [from, to]: [Face; 2]) -> Option<Vec<Hex>> {
    a_star(hex(from), hex(to), |from, to| arrays.step(from, to))
}

/// hexx knows no heights, walls or pillars, so the answers cannot be held equal.
fn field_of_view(name: &str, boards: &[Board], places: &Places, radius: u32) {
    let arrays = arrays(boards);
    let ours = |n: usize| black_box(boards[places[n].0].field_of_view(places[n].1, radius)).len();
    let theirs = |n: usize| black_box(their_view(&arrays[places[n].0], places[n].1, radius)).len();
    contest([name, &format!("Field of view, radius {radius}")], places.len(), ours, theirs);
}

/// hexx's reach knows no edges or slopes, so it finds all that ours does, and perhaps more.
fn reach(name: &str, boards: &[Board], places: &Places, budget: u32) {
    let arrays = arrays(boards);
    let ours = |n: usize| boards[places[n].0].reach(&Walker::PLAIN, places[n].1, budget);
    let theirs = |n: usize| their_reach(&arrays[places[n].0], places[n].1, budget);
    for n in 0..places.len() {
        let theirs = Vec::from_iter(theirs(n));
        assert!(ours(n).iter().all(|&(face, _)| theirs.contains(&hex(face))));
    }
    let (ours, theirs) = (|n| black_box(ours(n)).len(), |n| black_box(theirs(n)).len());
    contest([name, &format!("Reach, budget {budget}")], places.len(), ours, theirs);
}

/// Both sides pay the same for every step, and must find the same cost.
fn route(name: &str, work: &str, boards: &[Board], trips: &Trips) {
    let arrays = arrays(boards);
    let ours = |n: usize| {
        let (number, [from, to]) = trips[n];
        boards[number].route(&Walker::PLAIN, from, to)
    };
    let theirs = |n: usize| their_route(&arrays[trips[n].0], trips[n].1);
    for (n, &(number, _)) in trips.iter().enumerate() {
        let cost = |way: Vec<Hex>| way.windows(2).map(|it| arrays[number].step(it[0], it[1])).sum();
        assert_eq!(ours(n).map(|route| route.cost), theirs(n).and_then(cost));
    }
    let ours = |n| black_box(ours(n)).map_or(0, |route| route.faces.len());
    let theirs = |n| black_box(theirs(n)).map_or(0, |way| way.len());
    contest([name, work], trips.len(), ours, theirs);
}

/// A board forgets its areas when it changes. It then searches in vain, and finds them again.
fn no_route_after_an_edit(boards: &[Board]) {
    let [from, to] = FAR_CORNERS;
    let (arrays, changing) = (arrays(boards), RefCell::new(boards.to_vec()));
    let ours = |n: usize| {
        let board = &mut changing.borrow_mut()[n];
        board.set_terrain(from, Terrain::Rock);
        board.set_terrain(from, boards[n].terrain(from));
        board.route(&Walker::PLAIN, from, to).map_or(0, |route| route.faces.len())
    };
    let theirs = |n: usize| their_route(&arrays[n], FAR_CORNERS).map_or(0, |way| way.len());
    contest(["", "A goal that is cut off, the first time"], boards.len(), ours, theirs);
}

/// The functions that take closures, looking up in the very arrays that hexx does.
fn own_data(boards: &[Board], places: &Places, trips: &Trips) {
    let arrays = arrays(boards);
    let on = |number: usize| (boards[number].extent(), &arrays[number]);
    let axial = |face: Face| Hex::from_array(face.to_axial());

    let ours = |n: usize| {
        let ((extent, arrays), viewer) = (on(places[n].0), places[n].1);
        let top = |part| matches!(part, Part::Face(it) if arrays.is_opaque(axial(it)));
        black_box(board::field_of_view(extent, viewer, 7, |_| 0, |it| 2 * u16::from(top(it)))).len()
    };
    let theirs = |n: usize| black_box(their_view(&arrays[places[n].0], places[n].1, 7)).len();
    contest(["Those, through closures", "Field of view, radius 7"], places.len(), ours, theirs);

    let ours = |n: usize| {
        let ((extent, arrays), from) = (on(places[n].0), places[n].1);
        black_box(board::reach(extent, from, 5, |step: Step| arrays.entry(axial(step.to)))).len()
    };
    let theirs = |n: usize| black_box(their_reach(&arrays[places[n].0], places[n].1, 5)).len();
    assert!((0..places.len()).all(|n| ours(n) == theirs(n)));
    contest(["", "Reach, budget 5"], places.len(), ours, theirs);

    let ours = |n: usize| {
        let ((extent, arrays), [from, to]) = (on(trips[n].0), trips[n].1);
        let cost = |step: Step| arrays.step(axial(step.from), axial(step.to));
        black_box(board::route(extent, from, to, cost).unwrap()).faces.len()
    };
    let theirs = |n: usize| black_box(their_route(&arrays[trips[n].0], trips[n].1).unwrap()).len();
    contest(["", "A route across half the map"], trips.len(), ours, theirs);
}
