//! Turning and mirroring. A mirror and then a turn gives each of the other five mirrors.

use super::names::Part;
use super::parts::{Direction, Edge, EdgeSide, Face, Vertex, VertexSide};

impl Direction {
    /// This direction with east and west swapped.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// assert_eq!(Direction::NE.mirrored(), Direction::NW);
    /// ```
    pub const fn mirrored(self) -> Self {
        Self::N.turned(-(self as i32))
    }
}

impl Face {
    /// This face turned clockwise round the centre of `pivot`, by `sixths` of a full turn.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let pivot = Face::new(2, 2);
    /// assert_eq!(pivot.neighbor(Direction::N).turned(pivot, 2), pivot.neighbor(Direction::SE));
    /// ```
    pub fn turned(self, pivot: Face, sixths: i32) -> Self {
        let ([q, r], [pivot_q, pivot_r]) = (self.to_axial(), pivot.to_axial());
        let [north_east, north] = [Direction::NE, Direction::N].map(|way| way.turned(sixths));
        pivot.stride(north_east, q - pivot_q).stride(north, r - pivot_r)
    }

    /// This face with east and west swapped, in the column of `pivot`.
    /// For a mirror in another line, [turn](Face::turned) the result: each sixth turns the line by 30°.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// assert_eq!(Face::new(5, 1).mirrored(Face::new(3, 0)), Face::new(1, 1));
    /// ```
    pub const fn mirrored(self, pivot: Face) -> Self {
        Self::new(2 * pivot.x - self.x, self.y)
    }
}

impl Edge {
    /// This edge turned clockwise round the centre of `pivot`, by `sixths` of a full turn.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let pivot = Face::new(2, 2);
    /// assert_eq!(pivot.border(Direction::N).turned(pivot, -1), pivot.border(Direction::NW));
    /// ```
    pub fn turned(self, pivot: Face, sixths: i32) -> Self {
        self.face.turned(pivot, sixths).border(self.way().turned(sixths))
    }

    /// This edge with east and west swapped, in the column of `pivot`.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let wall = Edge::new(5, 1, EdgeSide::E);
    /// assert_eq!(wall.mirrored(Face::new(3, 0)), Edge::new(1, 1, EdgeSide::W));
    /// ```
    pub const fn mirrored(self, pivot: Face) -> Self {
        self.face.mirrored(pivot).border(self.way().mirrored())
    }

    /// The way out of its owner.
    const fn way(self) -> Direction {
        match self.side {
            EdgeSide::N => Direction::N,
            EdgeSide::E => Direction::NE,
            EdgeSide::W => Direction::NW,
        }
    }
}

impl Vertex {
    /// This vertex turned clockwise round the centre of `pivot`, by `sixths` of a full turn.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let pivot = Face::new(2, 2);
    /// assert_eq!(pivot.corners()[0].turned(pivot, 4), pivot.corners()[4]);
    /// ```
    pub fn turned(self, pivot: Face, sixths: i32) -> Self {
        let ended_border = match self.side {
            VertexSide::L => Direction::SW,
            VertexSide::R => Direction::NE,
        };
        self.face.turned(pivot, sixths).corners()[ended_border.turned(sixths) as usize]
    }

    /// This vertex with east and west swapped, in the column of `pivot`.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let post = Vertex::new(5, 1, VertexSide::R);
    /// assert_eq!(post.mirrored(Face::new(3, 0)), Vertex::new(1, 1, VertexSide::L));
    /// ```
    pub const fn mirrored(self, pivot: Face) -> Self {
        let side = match self.side {
            VertexSide::L => VertexSide::R,
            VertexSide::R => VertexSide::L,
        };
        Self { face: self.face.mirrored(pivot), side }
    }
}

impl Part {
    /// This part turned clockwise round the centre of `pivot`, by `sixths` of a full turn.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let part: Part = "0,0,N".parse().unwrap();
    /// assert_eq!(part.turned(Face::new(0, 0), 1).to_string(), "0,0,E");
    /// ```
    pub fn turned(self, pivot: Face, sixths: i32) -> Self {
        match self {
            Self::Face(face) => Self::Face(face.turned(pivot, sixths)),
            Self::Edge(edge) => Self::Edge(edge.turned(pivot, sixths)),
            Self::Vertex(vertex) => Self::Vertex(vertex.turned(pivot, sixths)),
        }
    }

    /// This part with east and west swapped, in the column of `pivot`.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let part: Part = "2,0,L".parse().unwrap();
    /// assert_eq!(part.mirrored(Face::new(0, 0)).to_string(), "-2,0,R");
    /// ```
    pub const fn mirrored(self, pivot: Face) -> Self {
        match self {
            Self::Face(face) => Self::Face(face.mirrored(pivot)),
            Self::Edge(edge) => Self::Edge(edge.mirrored(pivot)),
            Self::Vertex(vertex) => Self::Vertex(vertex.mirrored(pivot)),
        }
    }
}
