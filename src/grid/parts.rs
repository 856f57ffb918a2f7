//! The three kinds of part and their relations. Column parity is known only here.

use std::ops::{Add, Sub};

/// A hex.
///
/// ```
/// # use ninefold::grid::*;
/// assert_eq!("4,3".parse(), Ok(Face { x: 4, y: 3 }));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Face {
    /// The column, growing east.
    pub x: i32,
    /// The row, growing north.
    pub y: i32,
}

/// The side shared by two hexes, named after the face that owns it.
///
/// ```
/// # use ninefold::grid::*;
/// assert_eq!("4,4,S".parse(), Ok(Edge { face: Face::new(4, 3), side: EdgeSide::N }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Edge {
    /// The owner.
    pub face: Face,
    /// Which of the owner's three edges this is.
    pub side: EdgeSide,
}

/// The edges that a face owns.
///
/// ```
/// # use ninefold::grid::*;
/// assert_eq!(Face::new(4, 3).border(Direction::SW).side, EdgeSide::E);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum EdgeSide {
    /// The top.
    N,
    /// The upper right.
    E,
    /// The upper left.
    W,
}

/// The corner shared by three hexes, named after the face that owns it.
///
/// ```
/// # use ninefold::grid::*;
/// assert_eq!("4,3,NE".parse(), Ok(Vertex { face: Face::new(5, 3), side: VertexSide::L }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Vertex {
    /// The owner.
    pub face: Face,
    /// Which of the owner's two vertices this is.
    pub side: VertexSide,
}

/// The vertices that a face owns.
///
/// ```
/// # use ninefold::grid::*;
/// assert_eq!(Face::new(4, 3).corners()[1].side, VertexSide::R);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum VertexSide {
    /// The leftmost corner.
    L,
    /// The rightmost corner.
    R,
}

/// The six ways out of a face, clockwise from north: the order of [`Face::neighbors`] and
/// [`Face::borders`].
///
/// ```
/// # use ninefold::grid::*;
/// let face = Face::new(4, 3);
/// assert_eq!(face.neighbor(Direction::S), face.neighbors()[Direction::S as usize]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Direction {
    N,
    NE,
    SE,
    S,
    SW,
    NW,
}

/// A point of the exact integer picture of the grid, in which a hex is 4 wide and 2 high.
///
/// The picture is a stretched copy of the real board, so lines and ratios hold in it.
///
/// ```
/// # use ninefold::grid::*;
/// assert_eq!(Face::new(1, 0).centre() - Face::new(0, 0).centre(), Point { x: 3, y: 1 });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    /// Grows east.
    pub x: i32,
    /// Grows north.
    pub y: i32,
}

impl Direction {
    /// All six, clockwise from north.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let face = Face::new(4, 3);
    /// assert_eq!(Direction::ALL.map(|way| face.neighbor(way)), face.neighbors());
    /// ```
    pub const ALL: [Self; 6] = [Self::N, Self::NE, Self::SE, Self::S, Self::SW, Self::NW];

    /// This direction turned clockwise by `sixths` of a full turn.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// assert_eq!([3, -1].map(|sixths| Direction::N.turned(sixths)), [Direction::S, Direction::NW]);
    /// ```
    #[inline]
    pub const fn turned(self, sixths: i32) -> Self {
        Self::ALL[(self as usize + sixths.rem_euclid(6) as usize) % 6]
    }

    /// From one centre to the next, in the integer picture.
    pub(crate) const fn step(self) -> Point {
        const STEPS: [Point; 6] = {
            let [a, b, c, d, e, f] = Face::new(0, 0).neighbors();
            [a.centre(), b.centre(), c.centre(), d.centre(), e.centre(), f.centre()]
        };
        STEPS[self as usize]
    }
}

impl Face {
    /// The face in column `x` and row `y`.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// assert_eq!(Face::new(-1, 3).to_string(), "-1,3");
    /// ```
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The upper and lower rows that this face meets in the columns beside it.
    const fn rows_beside(self) -> (i32, i32) {
        let upper = self.y + (self.x & 1);
        (upper, upper - 1)
    }

    /// The centre, in the integer picture.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// assert_eq!(Face::new(1, 2).centre(), Point { x: 3, y: 5 });
    /// ```
    pub const fn centre(self) -> Point {
        Point { x: 3 * self.x, y: self.half_rows() }
    }

    /// The height of its centre, in half hexes.
    pub(super) const fn half_rows(self) -> i32 {
        2 * self.y + (self.x & 1)
    }

    /// The face of `column` whose centre is at height `y` of the integer picture, or just below.
    pub(crate) const fn in_column(column: i32, y: i32) -> Self {
        Self::new(column, (y - (column & 1)).div_euclid(2))
    }

    /// The face that has this centre.
    pub(crate) const fn at(centre: Point) -> Self {
        Self::new(centre.x / 3, centre.y >> 1)
    }

    /// The six faces around this one, clockwise from north.
    ///
    /// ```
    /// # use ninefold::grid::Face;
    /// assert_eq!(Face::new(-1, 0).neighbors()[1], Face::new(0, 1));
    /// ```
    #[inline]
    pub const fn neighbors(self) -> [Face; 6] {
        let (Self { x, y }, (u, d)) = (self, self.rows_beside());
        [
            Face::new(x, y + 1),
            Face::new(x + 1, u),
            Face::new(x + 1, d),
            Face::new(x, y - 1),
            Face::new(x - 1, d),
            Face::new(x - 1, u),
        ]
    }

    /// The six edges of this face. Border `i` leads to neighbor `i`.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let face = Face::new(4, 3);
    /// assert!(face.borders()[2].joins().contains(&face.neighbors()[2]));
    /// ```
    #[inline]
    pub const fn borders(self) -> [Edge; 6] {
        use EdgeSide::{E, N, W};
        let (Self { x, y }, (_, d)) = (self, self.rows_beside());
        [
            Edge::new(x, y, N),
            Edge::new(x, y, E),
            Edge::new(x + 1, d, W),
            Edge::new(x, y - 1, N),
            Edge::new(x - 1, d, E),
            Edge::new(x, y, W),
        ]
    }

    /// The six vertices of this face, clockwise from north-east. Corner `i` ends border `i`.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let face = Face::new(4, 3);
    /// assert!(face.borders()[2].endpoints().contains(&face.corners()[2]));
    /// ```
    pub const fn corners(self) -> [Vertex; 6] {
        use VertexSide::{L, R};
        let (Self { x, y }, (u, d)) = (self, self.rows_beside());
        [
            Vertex::new(x + 1, u, L),
            Vertex::new(x, y, R),
            Vertex::new(x + 1, d, L),
            Vertex::new(x - 1, d, R),
            Vertex::new(x, y, L),
            Vertex::new(x - 1, u, R),
        ]
    }

    /// The next face in one direction.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// assert_eq!(Face::new(1, 0).neighbor(Direction::NE), Face::new(2, 1));
    /// ```
    #[inline]
    pub const fn neighbor(self, direction: Direction) -> Face {
        self.neighbors()[direction as usize]
    }

    /// The edge on one side.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// assert_eq!(Face::new(0, 1).border(Direction::S), Face::new(0, 0).border(Direction::N));
    /// ```
    #[inline]
    pub const fn border(self, direction: Direction) -> Edge {
        self.borders()[direction as usize]
    }

    /// The direction of `other`, if it is a neighbor.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// assert_eq!(Face::new(0, 0).direction_to(Face::new(1, 0)), Some(Direction::NE));
    /// assert_eq!(Face::new(0, 0).direction_to(Face::new(2, 0)), None);
    /// ```
    pub fn direction_to(self, other: Face) -> Option<Direction> {
        self.neighbors().iter().position(|&face| face == other).map(|i| Direction::ALL[i])
    }
}

impl Edge {
    /// One of the three edges that face `(x, y)` owns. [`Face::border`] names all six.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// assert_eq!(Edge::new(4, 3, EdgeSide::E), Face::new(4, 3).border(Direction::NE));
    /// ```
    pub const fn new(x: i32, y: i32, side: EdgeSide) -> Self {
        Self { face: Face::new(x, y), side }
    }

    /// The two faces on either side.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// assert_eq!(Edge::new(4, 3, EdgeSide::N).joins(), [Face::new(4, 4), Face::new(4, 3)]);
    /// ```
    pub const fn joins(self) -> [Face; 2] {
        let (Face { x, y }, (u, _)) = (self.face, self.face.rows_beside());
        match self.side {
            EdgeSide::N => [Face::new(x, y + 1), self.face],
            EdgeSide::E => [Face::new(x + 1, u), self.face],
            EdgeSide::W => [self.face, Face::new(x - 1, u)],
        }
    }

    /// The edges that carry on in a straight line: on a hex grid, none.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// assert!(Edge::new(4, 3, EdgeSide::N).continues().is_empty());
    /// ```
    pub const fn continues(self) -> [Edge; 0] {
        []
    }

    /// The two vertices at its ends.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let ends = Edge::new(4, 3, EdgeSide::N).endpoints();
    /// assert_eq!(ends.map(|end| end.to_string()), ["5,3,L", "3,3,R"]);
    /// ```
    pub const fn endpoints(self) -> [Vertex; 2] {
        use VertexSide::{L, R};
        let (Face { x, y }, (u, _)) = (self.face, self.face.rows_beside());
        match self.side {
            EdgeSide::N => [Vertex::new(x + 1, u, L), Vertex::new(x - 1, u, R)],
            EdgeSide::E => [Vertex::new(x, y, R), Vertex::new(x + 1, u, L)],
            EdgeSide::W => [Vertex::new(x - 1, u, R), Vertex::new(x, y, L)],
        }
    }
}

impl Vertex {
    /// One of the two vertices that face `(x, y)` owns. [`Face::corners`] names all six.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// assert_eq!(Vertex::new(4, 3, VertexSide::R), Face::new(4, 3).corners()[1]);
    /// ```
    pub const fn new(x: i32, y: i32, side: VertexSide) -> Self {
        Self { face: Face::new(x, y), side }
    }

    /// Its place in the integer picture.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// assert_eq!(Vertex::new(0, 0, VertexSide::L).point(), Point { x: -2, y: 0 });
    /// ```
    pub const fn point(self) -> Point {
        let Point { x, y } = self.face.centre();
        match self.side {
            VertexSide::L => Point { x: x - 2, y },
            VertexSide::R => Point { x: x + 2, y },
        }
    }

    /// The three faces that meet here.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let faces = Vertex::new(4, 3, VertexSide::R).touches();
    /// assert_eq!(faces, [Face::new(5, 3), Face::new(5, 2), Face::new(4, 3)]);
    /// ```
    pub const fn touches(self) -> [Face; 3] {
        let (x, (u, d)) = (self.face.x, self.face.rows_beside());
        match self.side {
            VertexSide::L => [self.face, Face::new(x - 1, u), Face::new(x - 1, d)],
            VertexSide::R => [Face::new(x + 1, u), Face::new(x + 1, d), self.face],
        }
    }

    /// The three edges that meet here. Edge `i` leads to adjacent vertex `i`.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let edges = Vertex::new(4, 3, VertexSide::R).protrudes();
    /// assert_eq!(edges.map(|edge| edge.to_string()), ["5,2,N", "5,2,W", "4,3,E"]);
    /// ```
    pub const fn protrudes(self) -> [Edge; 3] {
        use EdgeSide::{E, N, W};
        let (Face { x, y }, (_, d)) = (self.face, self.face.rows_beside());
        match self.side {
            VertexSide::L => [Edge::new(x, y, W), Edge::new(x - 1, d, E), Edge::new(x - 1, d, N)],
            VertexSide::R => [Edge::new(x + 1, d, N), Edge::new(x + 1, d, W), Edge::new(x, y, E)],
        }
    }

    /// The three vertices one edge away.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let corners = Vertex::new(4, 3, VertexSide::R).adjacent();
    /// assert_eq!(corners.map(|corner| corner.to_string()), ["6,3,L", "5,2,L", "5,3,L"]);
    /// ```
    pub const fn adjacent(self) -> [Vertex; 3] {
        use VertexSide::{L, R};
        let (Face { x, y }, (u, d)) = (self.face, self.face.rows_beside());
        match self.side {
            L => [Vertex::new(x - 1, u, R), Vertex::new(x - 1, d, R), Vertex::new(x - 2, y, R)],
            R => [Vertex::new(x + 2, y, L), Vertex::new(x + 1, d, L), Vertex::new(x + 1, u, L)],
        }
    }

    /// The edge that leads to `other`, if it is adjacent.
    pub(crate) fn edge_to(self, other: Vertex) -> Option<Edge> {
        self.adjacent().iter().position(|&next| next == other).map(|i| self.protrudes()[i])
    }
}

impl Point {
    /// From a face's centre to each of its corners.
    pub(crate) const CORNERS: [Self; 6] = {
        let [a, b, c, d, e, f] = Face::new(0, 0).corners();
        [a.point(), b.point(), c.point(), d.point(), e.point(), f.point()]
    };

    /// Positive when `other` points to the left of `self`, zero when they are in line.
    pub(crate) const fn cross(self, other: Point) -> i64 {
        self.x as i64 * other.y as i64 - self.y as i64 * other.x as i64
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point { x: self.x - other.x, y: self.y - other.y }
    }
}
