//! The three kinds of part and their relations. Column parity is known only here.

use std::ops::{Add, Sub};

/// A hex.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face {
    /// The column, growing east.
    pub x: i32,
    /// The row, growing north.
    pub y: i32,
}

/// The side shared by two hexes, named after the face that owns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edge {
    /// The owner.
    pub face: Face,
    /// Which of the owner's three edges this is.
    pub side: EdgeSide,
}

/// The edges that a face owns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum EdgeSide {
    /// The top.
    N,
    /// The upper right.
    E,
    /// The upper left.
    W,
}

/// The corner shared by three hexes, named after the face that owns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Vertex {
    /// The owner.
    pub face: Face,
    /// Which of the owner's two vertices this is.
    pub side: VertexSide,
}

/// The vertices that a face owns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum VertexSide {
    /// The leftmost corner.
    L,
    /// The rightmost corner.
    R,
}

/// The six ways out of a face, clockwise from north: the order of [`Face::neighbors`] and
/// [`Face::borders`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    /// Grows east.
    pub x: i32,
    /// Grows north.
    pub y: i32,
}

impl Direction {
    /// All six, clockwise from north.
    pub const ALL: [Self; 6] = [Self::N, Self::NE, Self::SE, Self::S, Self::SW, Self::NW];

    /// This direction turned clockwise by `sixths` of a full turn.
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
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The upper and lower rows that this face meets in the columns beside it.
    const fn rows_beside(self) -> (i32, i32) {
        let upper = self.y + (self.x & 1);
        (upper, upper - 1)
    }

    /// The centre, in the integer picture.
    pub const fn centre(self) -> Point {
        Point { x: 3 * self.x, y: 2 * self.y + (self.x & 1) }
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
    #[inline]
    pub const fn neighbor(self, direction: Direction) -> Face {
        self.neighbors()[direction as usize]
    }

    /// The edge on one side.
    #[inline]
    pub const fn border(self, direction: Direction) -> Edge {
        self.borders()[direction as usize]
    }

    /// The direction of `other`, if it is a neighbor.
    pub fn direction_to(self, other: Face) -> Option<Direction> {
        self.neighbors().iter().position(|&face| face == other).map(|i| Direction::ALL[i])
    }
}

impl Edge {
    /// One of the three edges that face `(x, y)` owns. [`Face::border`] names all six.
    pub const fn new(x: i32, y: i32, side: EdgeSide) -> Self {
        Self { face: Face::new(x, y), side }
    }

    /// The two faces on either side.
    pub const fn joins(self) -> [Face; 2] {
        let (Face { x, y }, (u, _)) = (self.face, self.face.rows_beside());
        match self.side {
            EdgeSide::N => [Face::new(x, y + 1), self.face],
            EdgeSide::E => [Face::new(x + 1, u), self.face],
            EdgeSide::W => [self.face, Face::new(x - 1, u)],
        }
    }

    /// The edges that carry on in a straight line: on a hex grid, none.
    pub const fn continues(self) -> [Edge; 0] {
        []
    }

    /// The two vertices at its ends.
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
    pub const fn new(x: i32, y: i32, side: VertexSide) -> Self {
        Self { face: Face::new(x, y), side }
    }

    /// Its place in the integer picture.
    pub const fn point(self) -> Point {
        let Point { x, y } = self.face.centre();
        match self.side {
            VertexSide::L => Point { x: x - 2, y },
            VertexSide::R => Point { x: x + 2, y },
        }
    }

    /// The three faces that meet here.
    pub const fn touches(self) -> [Face; 3] {
        let (x, (u, d)) = (self.face.x, self.face.rows_beside());
        match self.side {
            VertexSide::L => [self.face, Face::new(x - 1, u), Face::new(x - 1, d)],
            VertexSide::R => [Face::new(x + 1, u), Face::new(x + 1, d), self.face],
        }
    }

    /// The three edges that meet here. Edge `i` leads to adjacent vertex `i`.
    pub const fn protrudes(self) -> [Edge; 3] {
        use EdgeSide::{E, N, W};
        let (Face { x, y }, (_, d)) = (self.face, self.face.rows_beside());
        match self.side {
            VertexSide::L => [Edge::new(x, y, W), Edge::new(x - 1, d, E), Edge::new(x - 1, d, N)],
            VertexSide::R => [Edge::new(x + 1, d, N), Edge::new(x + 1, d, W), Edge::new(x, y, E)],
        }
    }

    /// The three vertices one edge away.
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
