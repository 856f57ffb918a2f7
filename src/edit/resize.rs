//! One row or column more or less, on any side.

use super::document::Document;
use crate::board::{Board, Terrain};
use crate::formats::{Draft, Source, WIDEST, reframed};
use crate::grid::{Direction, Edge, Extent, Face, Vertex};
use crate::model::Objective;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rim {
    North,
    South,
    West,
    East,
}

/// The new size, and how everything moves: perhaps one step aslant, and then so many rows north.
#[derive(Clone, Copy)]
struct Shift {
    width: i32,
    height: i32,
    step: Option<Direction>,
    rows: i32,
}

impl Shift {
    fn new(board: &Board, rim: Rim, change: i32) -> Self {
        let (width, height) = (board.extent().width.into(), board.extent().height.into());
        let same = Self { width, height, step: None, rows: 0 };
        let wider = Self { width: width + change, ..same };
        // Odd columns become even ones, so the whole board must also move half a row up or down.
        let aslant = |step: Direction| {
            let faces = board.extent().faces().filter(|&face| board.has(face));
            let moved: Vec<Face> =
                faces.map(|it| it.neighbor(step)).filter(|it| it.x >= 0).collect();
            let rows = || moved.iter().map(|face| face.y);
            let (low, high) = (rows().min().unwrap_or(0), rows().max().unwrap_or(height - 1));
            Self { height: high - low + 1, step: Some(step), rows: -low, ..wider }
        };
        match rim {
            Rim::East => wider,
            Rim::North => Self { height: height + change, ..same },
            Rim::South => Self { height: height + change, rows: change, ..same },
            Rim::West => {
                let [up, down] = if change > 0 {
                    [Direction::NE, Direction::SE].map(aslant)
                } else {
                    [Direction::NW, Direction::SW].map(aslant)
                };
                if down.height < up.height { down } else { up }
            }
        }
    }

    fn moved(self, face: Face) -> Face {
        let Face { x, y } = self.step.map_or(face, |step| face.neighbor(step));
        Face::new(x, y + self.rows)
    }

    fn origin(self, Face { x, y }: Face) -> Face {
        let face = Face::new(x, y - self.rows);
        self.step.map_or(face, |step| face.neighbor(step.turned(3)))
    }

    /// New ground carries on the outline and the heights of the old.
    fn ground(self, old: &Board, extent: Extent) -> Board {
        let (mut board, Extent { width, height }) = (Board::new(extent), old.extent());
        for face in extent.faces() {
            let from = self.origin(face);
            let model = match self.step {
                None => Face::new(
                    from.x.min(i32::from(width) - 1),
                    from.y.clamp(0, i32::from(height) - 1),
                ),
                Some(_) if from.x < 0 && width > 1 => self.origin(Face::new(2, face.y)),
                Some(_) => from,
            };
            let is_new = model != from && old.has(model);
            board.set_terrain(face, if is_new { Terrain::Open } else { old.terrain(model) });
            board.set_height(face, old.height(model));
        }
        board
    }

    /// The draft without whatever would fall off.
    fn pruned(self, draft: &Draft, extent: Extent) -> Draft {
        let (mut kept, stays) = (draft.clone(), |face: Face| extent.contains(self.moved(face)));
        let is_lost = |faces: &[Face]| !faces.iter().any(|&face| stays(face));
        let edges = draft.board.edges().map(|(edge, _)| edge);
        for edge in edges.filter(|edge: &Edge| is_lost(&edge.joins())) {
            kept.board.set_edge(edge, None);
        }
        let vertices = draft.board.vertices().map(|(vertex, _)| vertex);
        for vertex in vertices.filter(|vertex: &Vertex| is_lost(&vertex.touches())) {
            kept.board.set_vertex(vertex, None);
        }
        for side in &mut kept.sides {
            side.units.retain(|unit| stays(unit.at));
            if let Objective::Reach { faces, .. } | Objective::Escort { faces } =
                &mut side.objective
            {
                faces.retain(|&face| stays(face));
            }
        }
        kept
    }
}

impl Document {
    /// Adds or takes away a row or a column. Neighbors stay neighbors.
    pub fn resize(&mut self, rim: Rim, grows: bool) -> Result<(), String> {
        let (draft, source) = (self.draft(), self.source());
        let shift = Shift::new(&draft.board, rim, if grows { 1 } else { -1 });
        if [shift.width, shift.height].iter().any(|size| !(1..=WIDEST as i32).contains(size)) {
            return Err(format!("a map has from 1 to {WIDEST} rows and columns"));
        }
        let extent = Extent::new(shift.width as u16, shift.height as u16);
        let text = shift.pruned(draft, extent).written_over(source, draft).and_then(|text| {
            let (pruned, board) =
                (Source::new(&source.name, &text), shift.ground(&draft.board, extent));
            reframed(&pruned, &board, |face| shift.moved(face), shift.rows)
        });
        self.replace(&text.ok_or("the map cannot be rewritten")?).map_err(|fault| fault.cause)
    }
}
