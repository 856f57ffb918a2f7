//! A board on which every stroke is repeated half a turn away, unless it is lopsided.

use super::random::Random;
use super::spot::Spot;
use crate::board::{Board, EdgeKind, Terrain, VertexKind};
use crate::grid::{Dense, Edge, Extent, Face, Point, Vertex, VertexSide};

/// What half a unit of the grid's integer picture measures, east and north.
const STRETCH: Point = Point { x: 29, y: 50 };
/// The number of faces that a theme's counts are meant for.
const USUAL_AREA: i32 = 200;

/// What earlier stages have made of a face, and so what later ones must leave alone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    Free,
    /// Beside a river: its height is settled.
    Bank,
    /// A camp or a doorstep: nothing may grow or be built on it.
    Clearing,
    /// The inside of a building.
    Floor,
}

pub struct Canvas {
    pub board: Board,
    /// From the middle to the outermost centres.
    pub half: Spot,
    claims: Dense<Face, Claim>,
    /// The sum of any point and its twin.
    pivot: Point,
    is_tall: bool,
    is_mirrored: bool,
}

impl Canvas {
    pub fn new(extent: Extent) -> Self {
        let (width, height) = (i32::from(extent.width), i32::from(extent.height));
        let pivot = Point { x: 3 * (width - 1), y: 2 * height - 1 - width % 2 };
        let (east, north) = (pivot.x * STRETCH.x, pivot.y * STRETCH.y);
        let is_tall = north > east * 5 / 4;
        let half = if is_tall { Spot::new(north, east) } else { Spot::new(east, north) };
        let (board, claims) = (Board::new(extent), Dense::new(extent, Claim::Free));
        let mut canvas = Self { board, half, claims, pivot, is_tall, is_mirrored: true };
        // With an odd width, the top of each odd column has no twin.
        for face in extent.faces() {
            if !extent.contains(canvas.twin(face)) {
                canvas.set_terrain(face, Terrain::Gap);
            }
        }
        canvas
    }

    /// For sides with different tasks: no stroke is repeated.
    pub fn lopsided(extent: Extent) -> Self {
        Self { board: Board::new(extent), is_mirrored: false, ..Self::new(extent) }
    }

    pub fn twin(&self, face: Face) -> Face {
        Face::at(self.pivot - face.centre())
    }

    pub fn twin_edge(&self, edge: Edge) -> Edge {
        let [a, b] = edge.joins();
        border_between(self.twin(a), self.twin(b))
    }

    pub fn twin_vertex(&self, Vertex { face, side }: Vertex) -> Vertex {
        let side = if side == VertexSide::L { VertexSide::R } else { VertexSide::L };
        Vertex { face: self.twin(face), side }
    }

    pub fn spot_of(&self, point: Point) -> Spot {
        let Point { x, y } = point + point - self.pivot;
        let (east, north) = (x * STRETCH.x, y * STRETCH.y);
        if self.is_tall { Spot::new(north, east) } else { Spot::new(east, north) }
    }

    pub fn spot(&self, face: Face) -> Spot {
        self.spot_of(face.centre())
    }

    /// The spot that lies these percentages of the way from the middle to the rim.
    pub fn spot_at(&self, along: i32, across: i32) -> Spot {
        Spot::new(self.half.along * along / 100, self.half.across * across / 100)
    }

    /// How far out a face lies in each direction, from 0 in the middle to 1000 at the rim.
    pub fn outwardness(&self, face: Face) -> Spot {
        let Spot { along, across } = self.spot(face);
        Spot::new(along.abs() * 1000 / self.half.along, across.abs() * 1000 / self.half.across)
    }

    pub fn face_at(&self, Spot { along, across }: Spot) -> Face {
        let (east, north) = if self.is_tall { (across, along) } else { (along, across) };
        let column = (east / STRETCH.x + self.pivot.x + 3).div_euclid(6);
        Face::in_column(column, (north / STRETCH.y + self.pivot.y + 2).div_euclid(2))
    }

    /// Every face that is not a gap.
    pub fn faces(&self) -> Vec<Face> {
        self.board.extent().faces().filter(|&face| self.board.has(face)).collect()
    }

    pub fn any_face(&self, random: &mut Random) -> Face {
        let Extent { width, height } = self.board.extent();
        Face::new(random.index(width.into()) as i32, random.index(height.into()) as i32)
    }

    pub fn area(&self) -> i32 {
        i32::from(self.board.extent().width) * i32::from(self.board.extent().height)
    }

    /// A theme's count, scaled to this board. What is asked for at all comes at least once.
    pub fn scaled(&self, count: i32) -> i32 {
        ((count * self.area() + USUAL_AREA / 2) / USUAL_AREA).max(count.min(1))
    }

    /// Of the faces that have a score, the best: at most `share` percent of the board.
    pub fn best_share(&self, share: i32, score: &dyn Fn(Face) -> Option<i32>) -> Vec<Face> {
        let faces = self.faces();
        let wanted = faces.len() * share as usize / 100;
        let scored: Vec<_> = faces.into_iter().filter_map(|it| Some((it, score(it)?))).collect();
        let above = |bar: i32| scored.iter().filter(move |&&(_, score)| score > bar);
        // Cutting at a score, not at a count, never parts a face from its twin.
        let (mut low, mut high) = (-1 << 20, 1 << 20);
        while low < high {
            let bar = (low + high) >> 1;
            (low, high) = if above(bar).count() > wanted { (bar + 1, high) } else { (low, bar) };
        }
        above(low).map(|&(face, _)| face).collect()
    }

    pub fn claim(&self, face: Face) -> Claim {
        self.claims.get(face)
    }

    /// Bare ground that no stage has a use for yet.
    pub fn is_free(&self, face: Face) -> bool {
        self.board.terrain(face) == Terrain::Open && self.claim(face) == Claim::Free
    }

    pub fn is_water(&self, face: Face) -> bool {
        matches!(self.board.terrain(face), Terrain::Shallows | Terrain::DeepWater)
    }

    pub fn is_land(&self, face: Face) -> bool {
        self.board.has(face) && !self.is_water(face)
    }

    pub fn height(&self, face: Face) -> i32 {
        self.board.height(face).into()
    }

    pub fn set_claim(&mut self, face: Face, claim: Claim) {
        self.claims.set(face, claim);
        if self.is_mirrored {
            self.claims.set(self.twin(face), claim);
        }
    }

    pub fn set_terrain(&mut self, face: Face, terrain: Terrain) {
        self.board.set_terrain(face, terrain);
        if self.is_mirrored {
            self.board.set_terrain(self.twin(face), terrain);
        }
    }

    pub fn set_height(&mut self, face: Face, height: i32) {
        self.board.set_height(face, height as u8);
        if self.is_mirrored {
            self.board.set_height(self.twin(face), height as u8);
        }
    }

    /// Brings a face down to `height` if it is higher, and says whether it was.
    pub fn lower(&mut self, face: Face, height: i32) -> bool {
        let is_higher = self.height(face) > height;
        if is_higher {
            self.set_height(face, height);
        }
        is_higher
    }

    /// What stands on an edge's twin: the same, with its inside turned too.
    pub fn twin_kind(&self, edge: Edge, kind: EdgeKind) -> EdgeKind {
        let inside = kind.inside_of(edge);
        inside.map_or(kind, |face| kind.with_inside(self.twin_edge(edge), self.twin(face)))
    }

    /// The board for a walker from outside, who opens doors but no barred gate.
    pub fn with_doors_open(&self) -> Board {
        let mut board = self.board.clone();
        for (edge, _) in self.board.edges().filter(|&(_, kind)| kind == EdgeKind::Door) {
            board.set_edge(edge, Some(EdgeKind::OpenDoor));
        }
        board
    }

    pub fn set_edge(&mut self, edge: Edge, kind: Option<EdgeKind>) {
        self.board.set_edge(edge, kind);
        if self.is_mirrored {
            self.board.set_edge(self.twin_edge(edge), kind.map(|kind| self.twin_kind(edge, kind)));
        }
    }

    pub fn set_vertex(&mut self, vertex: Vertex, kind: VertexKind) {
        self.board.set_vertex(vertex, Some(kind));
        if self.is_mirrored {
            self.board.set_vertex(self.twin_vertex(vertex), Some(kind));
        }
    }
}

pub fn border_between(face: Face, neighbor: Face) -> Edge {
    face.border(face.direction_to(neighbor).expect("the faces are neighbors"))
}

/// The candidate with the highest score; of equals, the first.
pub fn best<T: Copy>(
    candidates: impl IntoIterator<Item = T>,
    mut score: impl FnMut(T) -> Option<i32>,
) -> Option<T> {
    let scored = candidates.into_iter().filter_map(|it| Some((it, score(it)?)));
    scored.min_by_key(|&(_, score)| -score).map(|(it, _)| it)
}
