//! The questions that each rival is timed on, and the table of results.

use hexx::Hex;
use hexx::algorithms::{a_star, field_of_movement, range_fov};
use ninefold::board::{Board, Terrain, Walker};
use ninefold::grid::Face;
use pathfinding::prelude::{astar, dijkstra_reach};

use crate::boards::{self, Costs, hex};
use crate::race::{race, runner};

struct Row {
    name: &'static str,
    target: u32,
    /// Ours, hexx's, and the bare crate's if it does this work.
    times: Vec<f64>,
    /// The mean number of faces in our answer and in hexx's.
    faces: [usize; 2],
}

pub fn run() {
    let flat = boards::level(1, 256, false);
    let hilly = boards::with_relief(2, flat.clone());
    let rows = [
        field_of_view("fov-8", 10, 8, &flat, &flat),
        field_of_view("fov-16", 10, 16, &flat, &flat),
        field_of_view("fov-32", 10, 32, &flat, &flat),
        field_of_view("fov-16-relief", 4, 16, &hilly, &flat),
        reach(),
        route(),
    ];
    if std::any::type_name_of_val(&range_fov(Hex::ZERO, 0, |_| false)).starts_with("std::") {
        println!("hexx has its default hasher. For its faster one: --features hexx/bevy");
    } else {
        println!("hexx has its faster hasher. The targets are set against its default one.");
    }
    println!("\n{:14}   ours µs   hexx µs  pathfinding µs  our faces  hexx's  target", "");
    for Row { name, target, times, faces: [ours, theirs] } in &rows {
        let bare = times.get(2).map_or("-".to_owned(), |time| format!("{time:.2}"));
        println!(
            "{name:14}{:10.2}{:10.2}{bare:>16}{ours:11}{theirs:8}{target:7}x",
            times[0], times[1]
        );
    }
    route_extras();
    println!();
    for Row { name, times, .. } in &rows {
        println!("{name}: {:.1}x", times[1] / times[0]);
    }
}

fn mean_sizes(questions: usize, sizes: impl Fn(usize) -> [usize; 2]) -> [usize; 2] {
    let sum = (0..questions).map(sizes).fold([0, 0], |sum, it| [sum[0] + it[0], sum[1] + it[1]]);
    sum.map(|sum| sum / questions)
}

/// The two sight rules differ, so the answers cannot be held equal.
fn field_of_view(name: &'static str, target: u32, radius: u32, board: &Board, flat: &Board) -> Row {
    let (viewers, costs) = (boards::stands(3, flat, 33, 1024), Costs::of(flat));
    let ours = |n: usize| board.field_of_view(viewers[n], radius);
    let theirs = |n: usize| range_fov(hex(viewers[n]), radius, |hex| costs.get(hex).is_none());
    let faces = mean_sizes(viewers.len(), |n| [ours(n).len(), theirs(n).len()]);
    Row { name, target, faces, times: race(viewers.len(), 16, &[runner(ours), runner(theirs)]) }
}

fn steps(costs: &Costs, from: Hex) -> impl Iterator<Item = (Hex, u32)> + use<'_> {
    from.all_neighbors().into_iter().filter_map(|next| Some((next, costs.get(next)?)))
}

fn reach() -> Row {
    const BUDGET: u32 = 12;
    let board = boards::level(4, 256, true);
    let (starts, costs) = (boards::stands(5, &board, 13, 256), Costs::of(&board));
    let ours = |n: usize| board.reach(&Walker::PLAIN, starts[n], BUDGET);
    // hexx adds 1 to every cost.
    let theirs =
        |n: usize| field_of_movement(hex(starts[n]), BUDGET, |to| Some(costs.get(to)? - 1));
    let bare = |n: usize| -> Vec<(Hex, u32)> {
        let found = dijkstra_reach(&hex(starts[n]), |&from| steps(&costs, from));
        found.map(|it| (it.node, it.total_cost)).take_while(|it| it.1 <= BUDGET).collect()
    };
    let faces = mean_sizes(starts.len(), |n| {
        let (ours, theirs, bare) = (ours(n), theirs(n), bare(n));
        assert_eq!([ours.len(); 2], [theirs.len(), bare.len()]);
        for &(face, cost) in &ours {
            assert!(theirs.contains(&hex(face)) && bare.contains(&(hex(face), cost)));
        }
        [ours.len(), theirs.len()]
    });
    let times = race(starts.len(), 4, &[runner(ours), runner(theirs), runner(bare)]);
    Row { name: "reach-12", target: 25, times, faces }
}

const CORNERS: [Face; 2] = [Face::new(0, 0), Face::new(63, 63)];

/// Boards on which the two far corners are joined.
fn route_boards(mixed: bool) -> Vec<Board> {
    let boards = (100..).map(|seed| boards::level(seed, 64, mixed));
    let is_joined = |board: &Board| {
        let [from, to] = CORNERS.map(|corner| board.areas(&Walker::PLAIN).get(corner));
        from.is_some() && from == to
    };
    boards.filter(is_joined).take(32).collect()
}

fn route() -> Row {
    let (times, faces) = race_routes(&route_boards(false));
    Row { name: "route-64", target: 2, times, faces }
}

fn race_routes(boards: &[Board]) -> (Vec<f64>, [usize; 2]) {
    let costs: Vec<Costs> = boards.iter().map(Costs::of).collect();
    let ([from, to], [start, end]) = (CORNERS, CORNERS.map(hex));
    let ours = |n: usize| boards[n].route(&Walker::PLAIN, from, to).unwrap();
    let theirs = |n: usize| a_star(start, end, |_, to| costs[n].get(to)).unwrap();
    let bare = |n: usize| {
        let estimate = |hex: &Hex| hex.unsigned_distance_to(end);
        astar(&start, |&from| steps(&costs[n], from), estimate, |&hex| hex == end).unwrap()
    };
    let faces = mean_sizes(boards.len(), |n| {
        let (ours, theirs) = (ours(n), theirs(n));
        let walked: u32 = theirs[1..].iter().filter_map(|&hex| costs[n].get(hex)).sum();
        assert_eq!([ours.cost; 2], [walked, bare(n).1]);
        [ours.faces.len(), theirs.len()]
    });
    (race(boards.len(), 1, &[runner(ours), runner(theirs), runner(bare)]), faces)
}

/// The cases that `route-64` leaves out, for better and for worse.
fn route_extras() {
    let (times, _) = race_routes(&route_boards(true));
    println!("\nOther routes, with no target:");
    println!("{:14}{:10.2}{:10.2}{:16.2}", "mixed costs", times[0], times[1], times[2]);

    let ([from, to], mut boards) = (CORNERS, route_boards(false));
    let costs: Vec<Costs> = boards.iter().map(Costs::of).collect();
    // A board forgets its areas when it changes, so the first route after that finds them again.
    let changing = std::cell::RefCell::new(boards.clone());
    let ours = |n: usize| {
        let board = &mut changing.borrow_mut()[n];
        let terrain = board.terrain(from);
        board.set_terrain(from, Terrain::Rock);
        board.set_terrain(from, terrain);
        board.route(&Walker::PLAIN, from, to).unwrap()
    };
    let theirs = |n: usize| a_star(hex(from), hex(to), |_, to| costs[n].get(to)).unwrap();
    let times = race(boards.len(), 1, &[runner(ours), runner(theirs)]);
    println!("{:14}{:10.2}{:10.2}", "after an edit", times[0], times[1]);

    for board in &mut boards {
        for moat in to.ring(2) {
            board.set_terrain(moat, Terrain::Rock);
        }
    }
    let costs: Vec<Costs> = boards.iter().map(Costs::of).collect();
    let ours = |n: usize| assert!(boards[n].route(&Walker::PLAIN, from, to).is_none());
    let theirs = |n: usize| assert!(a_star(hex(from), hex(to), |_, to| costs[n].get(to)).is_none());
    let times = race(boards.len(), 1, &[runner(ours), runner(theirs)]);
    println!("{:14}{:10.2}{:10.2}", "goal cut off", times[0], times[1]);
}
