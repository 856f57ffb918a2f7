//! Two starts for a map that has none: well apart, and with as little between them as can be found.

use std::collections::BTreeMap;

use crate::board::{Board, Terrain, Walker};
use crate::grid::Face;

/// On a large map they stay within this walk of its middle, so that the battle is not all marching.
const FARTHEST: u32 = 16;
/// Each costs a search, and each pair a comparison of the whole field.
const MOST_CANDIDATES: usize = 64;
/// A start has room if it has this many hexes to step to.
const ROOM: usize = 3;

struct Candidate {
    at: Face,
    /// The walk from it to each face of the field.
    walks: Vec<u32>,
    /// Its own place in the field.
    index: usize,
    /// What a squad there would be glad of: levels, woods and walls.
    comfort: u32,
}

/// The face of the largest area that is nearest to the middle of the board.
fn hub(board: &Board) -> Option<Face> {
    let (areas, mut sizes) = (board.areas(&Walker::PLAIN), BTreeMap::<u32, usize>::new());
    for area in areas.iter().filter_map(|(_, area)| area) {
        *sizes.entry(area).or_default() += 1;
    }
    let largest = sizes.into_iter().max_by_key(|&(_, size)| size)?.0;
    let middle = board.extent().middle_faces()[0];
    let faces = board.extent().faces().filter(|&face| areas.get(face) == Some(largest));
    faces.min_by_key(|face| face.distance(middle))
}

impl Candidate {
    fn new(board: &Board, field: &[Face], index: usize) -> Self {
        let (at, limit) = (field[index], 4 * FARTHEST);
        let reach = BTreeMap::from_iter(board.reach(&Walker::PLAIN, at, limit));
        let comfort = |face: Face| {
            let walls = face.borders().into_iter().filter(|&it| board.edge(it).is_some()).count();
            let is_wooded = board.terrain(face) == Terrain::Forest;
            u32::from(board.height(face)) + u32::from(is_wooded) + walls as u32
        };
        let walks = field.iter().map(|face| reach.get(face).copied().unwrap_or(limit)).collect();
        Self { at, walks, index, comfort: at.within(1).map(comfort).sum() }
    }

    fn walk_to(&self, other: &Self) -> u32 {
        self.walks[other.index].min(other.walks[self.index])
    }

    /// How much better one is placed: in ground that it gets to first, in the walk to the middle,
    /// which scores when nobody fights, and in comfort.
    fn unfairness(&self, other: &Self, hub: usize) -> u32 {
        let lead: i32 = self.walks.iter().zip(&other.walks).map(|(a, b)| a.cmp(b) as i32).sum();
        let percent = 100 * lead.unsigned_abs() / self.walks.len() as u32;
        let walk = self.walks[hub].abs_diff(other.walks[hub]);
        percent + 4 * walk + 2 * self.comfort.abs_diff(other.comfort)
    }
}

pub fn choose(board: &Board) -> Option<[Face; 2]> {
    let hub = hub(board)?;
    let field: Vec<Face> =
        board.reach(&Walker::PLAIN, hub, FARTHEST).into_iter().map(|(face, _)| face).collect();
    let hub = field.iter().position(|&face| face == hub)?;
    let with_room = |room: usize| -> Vec<usize> {
        let has_room = |&it: &usize| board.steps(&Walker::PLAIN, field[it]).count() >= room;
        (0..field.len()).filter(has_room).collect()
    };
    let places = (0..=ROOM).rev().map(with_room).find(|it| 2 * it.len() > field.len())?;
    let spread = places.iter().step_by(places.len().div_ceil(MOST_CANDIDATES));
    let candidates: Vec<Candidate> = spread.map(|&it| Candidate::new(board, &field, it)).collect();
    let pairs = || {
        let all = candidates.iter().enumerate();
        all.flat_map(|(index, a)| candidates[index + 1..].iter().map(move |b| (a, b)))
    };
    let longest = pairs().map(|(a, b)| a.walk_to(b)).max()?;
    let apart = pairs().filter(|(a, b)| 4 * a.walk_to(b) >= 3 * longest);
    let (a, b) = apart.min_by_key(|(a, b)| (a.unfairness(b, hub), longest - a.walk_to(b)))?;
    Some([a.at, b.at])
}
