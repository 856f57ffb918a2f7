//! Hexes at any coordinates, on their way to being a map.

use std::collections::BTreeMap;

use super::building_kind::Building;
use super::landscapes::Votes;
use super::sides::Start;
use crate::board::{Board, Terrain};
use crate::formats::WIDEST;
use crate::grid::{Extent, Face};

#[derive(Clone, Copy)]
pub struct Cell {
    pub terrain: Terrain,
    pub height: u8,
    pub building: Option<Building>,
    /// Whether a gate stands here, and whether it is open.
    pub gate: Option<bool>,
}

#[derive(Default)]
pub struct Plot {
    /// What the file calls the map, if it says.
    pub name: Option<String>,
    pub cells: BTreeMap<Face, Cell>,
    /// In order of play.
    pub starts: Vec<Start>,
    pub votes: Votes,
}

impl Cell {
    pub const OPEN: Self = Self { terrain: Terrain::Open, height: 0, building: None, gate: None };
}

pub fn too_large() -> String {
    format!("the map is larger than the limit of {WIDEST}×{WIDEST} faces")
}

impl Plot {
    /// Slides the plot onto a board, and gives that board with its ground and nothing else.
    pub fn lay_out(&mut self) -> Result<Board, String> {
        let frame = self.frame()?;
        self.cells = self.cells.iter().map(|(&face, &cell)| (frame.place(face), cell)).collect();
        self.starts.iter_mut().for_each(|start| start.at = frame.place(start.at));
        let mut board = Board::new(Extent::new(frame.width as u16, frame.height as u16));
        for face in board.extent().faces() {
            board.set_terrain(face, Terrain::Gap);
        }
        for (&face, cell) in &self.cells {
            board.set_terrain(face, cell.terrain);
            board.set_height(face, cell.height);
        }
        Ok(board)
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
