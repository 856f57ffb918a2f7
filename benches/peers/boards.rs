//! The first release's maps, big seeded boards, and the questions that are asked on them.

use ninefold::board::{Board, EdgeKind, Terrain, Walker};
use ninefold::grid::{Direction, Extent, Face};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

fn dice(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// The six skirmish maps of release 0.1.0. They are kept here so that figures stay comparable.
pub fn skirmish_maps() -> Vec<Board> {
    let read = |name: &str| {
        let path = format!("{}/benches/peers/maps/{name}.ron", env!("CARGO_MANIFEST_DIR"));
        ninefold::read_board(name, std::fs::read(path).unwrap()).unwrap()
    };
    ["causeway", "cloister", "crossroads", "ford", "gatehouse", "terraces"].map(read).into()
}

/// Every face that one can stand on, with the number of its board.
pub fn standing_places(boards: &[Board]) -> Vec<(usize, Face)> {
    let on = |(number, board): (usize, &Board)| {
        let areas = board.areas(&Walker::PLAIN);
        Vec::from_iter(areas.iter().filter_map(|(face, area)| area.and(Some((number, face)))))
    };
    boards.iter().enumerate().flat_map(on).collect()
}

/// From every standing place that has one, to a seeded goal half the map's width away.
pub fn half_map_trips(boards: &[Board]) -> Vec<(usize, [Face; 2])> {
    let mut dice = dice(6);
    let trip = |(number, from): (usize, Face)| {
        let board = &boards[number];
        let mut goals = Vec::from_iter(from.ring(board.extent().width / 2));
        goals.retain(|&to| board.route(&Walker::PLAIN, from, to).is_some());
        let choice = dice.random_range(0..goals.len().max(1));
        Some((number, [from, *goals.get(choice)?]))
    };
    standing_places(boards).into_iter().filter_map(trip).collect()
}

/// Level ground that is 10% rock, 20% forest and 10% marsh, or open where it is not `mixed`.
pub fn level(seed: u64, side: u16, mixed: bool) -> Board {
    let (mut board, mut dice) = (Board::new(Extent::new(side, side)), dice(seed));
    for face in board.extent().faces() {
        let terrain = match dice.random_range(0..10u8) {
            0 => Terrain::Rock,
            1 | 2 if mixed => Terrain::Forest,
            3 if mixed => Terrain::Marsh,
            _ => Terrain::Open,
        };
        board.set_terrain(face, terrain);
    }
    board
}

/// The same board with a hill 1 to 5 levels high for each 100 faces, and walls on 5% of edges.
pub fn with_relief(seed: u64, mut board: Board) -> Board {
    let mut dice = dice(seed);
    for face in board.extent().faces() {
        if dice.random_ratio(1, 100) {
            let summit = dice.random_range(1..=5u8);
            for slope in face.within(2 * u16::from(summit) - 1) {
                let height = summit - (face.distance(slope) / 2) as u8;
                board.set_height(slope, height.max(board.height(slope)));
            }
        }
        for way in [Direction::NW, Direction::N, Direction::NE] {
            if dice.random_ratio(5, 100) {
                board.set_edge(face.border(way), Some(EdgeKind::Wall));
            }
        }
    }
    board
}

/// Faces of board 0 that are not rock, and at least `margin` from the rim.
pub fn stands(seed: u64, board: &Board, margin: i32, count: usize) -> Vec<(usize, Face)> {
    let (mut dice, inner) = (dice(seed), margin..i32::from(board.extent().width) - margin);
    let mut roll = || dice.random_range(inner.clone());
    let faces = std::iter::repeat_with(|| Face::new(roll(), roll()));
    let open = faces.filter(|&face| board.terrain(face) != Terrain::Rock);
    open.take(count).map(|face| (0, face)).collect()
}

pub const FAR_CORNERS: [Face; 2] = [Face::new(0, 0), Face::new(63, 63)];

/// Level boards of 64×64 on which the two far corners are joined.
pub fn crossable(mixed: bool) -> Vec<Board> {
    let is_joined = |board: &Board| {
        let [from, to] = FAR_CORNERS.map(|corner| board.areas(&Walker::PLAIN).get(corner));
        from.is_some() && from == to
    };
    (100..).map(|seed| level(seed, 64, mixed)).filter(is_joined).take(32).collect()
}
