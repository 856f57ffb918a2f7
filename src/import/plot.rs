//! Hexes at any coordinates, on their way to being a map.

use std::collections::BTreeMap;

use crate::board::{Board, EdgeKind, Terrain, Walker};
use crate::formats::{Draft, WIDEST};
use crate::grid::{Direction, Extent, Face};

#[derive(Clone, Copy)]
pub struct Cell {
    pub terrain: Terrain,
    pub height: u8,
    /// Whether a gate stands here, and whether it is open.
    pub gate: Option<bool>,
}

#[derive(Default)]
pub struct Plot {
    pub cells: BTreeMap<Face, Cell>,
    /// In order of play.
    pub starts: Vec<Face>,
    /// Whether slopes were only guessed, so that a cliff must not cut the map in two.
    pub needs_stairs: bool,
}

impl Cell {
    pub const OPEN: Self = Self { terrain: Terrain::Open, height: 0, gate: None };
}

pub fn too_large() -> String {
    format!("the map is larger than the limit of {WIDEST}×{WIDEST} faces")
}

fn can_stand(board: &Board, face: Face) -> bool {
    Walker::PLAIN.cost(board.terrain(face)).is_some()
}

impl Plot {
    pub fn into_draft(self, name: &str, guesses: &mut Vec<String>) -> Result<Draft, String> {
        let frame = self.frame()?;
        let moved = |face: Face| frame.place(face);
        let mut board = Board::new(Extent::new(frame.width as u16, frame.height as u16));
        for face in board.extent().faces() {
            board.set_terrain(face, Terrain::Gap);
        }
        for (&face, cell) in &self.cells {
            board.set_terrain(moved(face), cell.terrain);
            board.set_height(moved(face), cell.height);
        }
        if self.needs_stairs {
            cut_stairs(&mut board);
        }
        for (face, is_open) in self.cells.iter().filter_map(|(&at, cell)| Some((at, cell.gate?))) {
            hang_doors(&mut board, moved(face), is_open);
        }
        let mut draft = Draft::new(name, board);
        add_sides(&mut draft, self.starts.iter().map(|&face| moved(face)).collect(), guesses);
        Ok(draft)
    }

    /// Hexes staggered the other way from ours need a row of half gaps, or else a column of gaps.
    fn frame(&self) -> Result<Frame, String> {
        let west = self.cells.keys().map(|face| face.x).min().ok_or("the map has no hexes")?;
        let [tight, padded] = [west, west - 1].map(|column| Frame::around(self, column));
        if tight.fits() {
            Ok(tight)
        } else if padded.fits() {
            Ok(padded)
        } else if tight.width <= WIDEST && padded.height <= WIDEST {
            Err(format!(
                "its columns are staggered the other way from Ninefold's, which takes one more \
                 row or column, and the limit is {WIDEST}×{WIDEST} faces; take one of either off"
            ))
        } else {
            Err(too_large())
        }
    }
}

/// The board that a plot is laid on.
struct Frame {
    /// The face of the plot that becomes (0,0).
    origin: Face,
    width: usize,
    height: usize,
}

impl Frame {
    fn around(plot: &Plot, west: i32) -> Self {
        let mut frame = Self { origin: Face::new(west, 0), width: 0, height: 0 };
        frame.origin.y = plot.cells.keys().map(|&face| frame.place(face).y).min().unwrap_or(0);
        for &face in plot.cells.keys() {
            let Face { x, y } = frame.place(face);
            frame.width = frame.width.max(x as usize + 1);
            frame.height = frame.height.max(y as usize + 1);
        }
        frame
    }

    fn fits(&self) -> bool {
        self.width.max(self.height) <= WIDEST
    }

    /// Sliding the whole picture keeps its shape, whichever columns end up odd.
    fn place(&self, face: Face) -> Face {
        Face::at(face.centre() - self.origin.centre())
    }
}

/// One flight joins each two areas that only a cliff parts.
fn cut_stairs(board: &mut Board) {
    let areas = board.areas(&Walker::PLAIN);
    let mut merged_into: BTreeMap<u32, u32> = BTreeMap::new();
    for face in board.extent().faces() {
        for way in [Direction::N, Direction::NE, Direction::NW] {
            let root = |face: Face| {
                std::iter::successors(areas.get(face), |area| merged_into.get(area).copied()).last()
            };
            if let Some((a, b)) = root(face).zip(root(face.neighbor(way))).filter(|(a, b)| a != b) {
                merged_into.insert(a.max(b), a.min(b));
                board.set_edge(face.border(way), Some(EdgeKind::Stairs));
            }
        }
    }
}

/// A gate fills a hex, and a door an edge: so the narrower way through the hex gets the doors.
fn hang_doors(board: &mut Board, face: Face, is_open: bool) {
    let ways = |first: Direction| -> Vec<Direction> {
        let half = (0..3).map(|turn| first.turned(turn));
        half.filter(|&way| board.step_cost(&Walker::PLAIN, face, way).is_some()).collect()
    };
    let halves = Direction::ALL.into_iter().filter(|first| !ways(first.turned(3)).is_empty());
    let narrowest = halves.map(ways).filter(|ways| !ways.is_empty()).min_by_key(Vec::len);
    for way in narrowest.filter(|_| can_stand(board, face)).unwrap_or_default() {
        board.set_edge(
            face.border(way),
            Some(if is_open { EdgeKind::OpenDoor } else { EdgeKind::Door }),
        );
    }
}

fn add_sides(draft: &mut Draft, mut starts: Vec<Face>, guesses: &mut Vec<String>) {
    let board = draft.board.with_doors_open();
    if starts.len() > 4 {
        guesses.push(format!("It has {} starts; the first four became sides.", starts.len()));
    }
    if let [only] = starts[..] {
        let reach = board.reach(&Walker::PLAIN, only, u32::MAX).into_iter();
        if let Some((farthest, _)) = reach.max_by_key(|&(_, cost)| cost) {
            starts.push(farthest);
        }
        guesses
            .push("It has one start; a second side was put as far from it as one can walk.".into());
    }
    for start in starts.into_iter().take(4) {
        let taken: Vec<Face> =
            draft.sides.iter().flat_map(|it| &it.units).map(|it| it.at).collect();
        match start.within(8).find(|&face| can_stand(&board, face) && !taken.contains(&face)) {
            Some(camp) => {
                draft.add_side();
                draft.add_usual_squad(draft.sides.len() - 1, camp);
            }
            None => guesses.push(format!("There is no room for a squad near ({start}).")),
        }
    }
    if draft.sides.len() < 2 {
        guesses.push(
            "It has no starts. Give it sides with `ninefold edit`: Units, then Squad.".into(),
        );
    }
}
