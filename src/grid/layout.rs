//! From the grid to the screen, and back.

use super::names::Part;
use super::parts::{Edge, Face, Point, Vertex, VertexSide};

const HALF_ROOT_3: f32 = 0.866_025_4;

/// How a face is drawn.
///
/// ```
/// # use ninefold::grid::*;
/// let right = |shape| Layout::new(shape, 8.0, [0.0, 0.0]).vertex(Vertex::new(0, 0, VertexSide::R));
/// assert_eq!([right(Shape::Hexagons), right(Shape::Bricks)], [[8.0, 0.0], [6.0, 0.0]]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Shape {
    /// Regular hexagons.
    Hexagons,
    /// Staggered rectangles with the same centres and the same neighbors.
    Bricks,
}

/// Where the grid lies on a screen whose `y` grows downward.
///
/// ```
/// use ninefold::grid::{Face, Layout, Shape};
///
/// let layout = Layout::new(Shape::Hexagons, 32.0, [100.0, 500.0]);
/// let face = Face::new(-3, 7);
/// assert_eq!(layout.face_at(layout.centre(face)), face);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Layout {
    shape: Shape,
    /// The screen size of one unit of the integer picture.
    scale: [f32; 2],
    origin: [f32; 2],
    is_pointy: bool,
}

impl Layout {
    /// `radius` runs from a hexagon's centre to its corners; `origin` is the centre of `(0,0)`.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let layout = Layout::new(Shape::Hexagons, 10.0, [50.0, 400.0]);
    /// assert_eq!(layout.centre(Face::new(0, 0)), [50.0, 400.0]);
    /// ```
    pub const fn new(shape: Shape, radius: f32, origin: [f32; 2]) -> Self {
        Self { shape, scale: [radius / 2.0, -radius * HALF_ROOT_3], origin, is_pointy: false }
    }

    /// The same layout with pointy-topped hexes in rows: a quarter turn clockwise round `(0,0)`.
    ///
    /// So `x` counts rows down the screen, `y` runs to the right, where [`N`](super::Direction::N)
    /// now points, and odd rows stand half a hex to the right.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let layout = Layout::new(Shape::Hexagons, 10.0, [0.0, 0.0]).pointy();
    /// assert_eq!(layout.vertex(Vertex::new(0, 0, VertexSide::L)), [0.0, -10.0]);
    /// assert_eq!(layout.face_at([35.0, 30.0]), Face::new(2, 2));
    /// ```
    pub const fn pointy(self) -> Self {
        Self { is_pointy: true, ..self }
    }

    fn place(&self, point: Point, nudge: f32) -> [f32; 2] {
        let [x, y] = [(point.x as f32 + nudge) * self.scale[0], point.y as f32 * self.scale[1]];
        let [right, down] = if self.is_pointy { [-y, x] } else { [x, y] };
        [self.origin[0] + right, self.origin[1] + down]
    }

    /// The middle of a face.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let layout = Layout::new(Shape::Hexagons, 10.0, [0.0, 0.0]);
    /// assert_eq!(layout.centre(Face::new(2, 0)), [30.0, 0.0]);
    /// ```
    pub fn centre(&self, face: Face) -> [f32; 2] {
        self.place(face.centre(), 0.0)
    }

    /// Where a vertex is.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let layout = Layout::new(Shape::Hexagons, 10.0, [0.0, 0.0]);
    /// let outline = Face::new(0, 0).corners().map(|corner| layout.vertex(corner));
    /// assert_eq!(outline[1], [10.0, 0.0]);
    /// ```
    pub fn vertex(&self, vertex: Vertex) -> [f32; 2] {
        let nudge = match (self.shape, vertex.side) {
            (Shape::Hexagons, _) => 0.0,
            (Shape::Bricks, VertexSide::L) => 0.5,
            (Shape::Bricks, VertexSide::R) => -0.5,
        };
        self.place(vertex.point(), nudge)
    }

    /// The face that covers a point of the screen.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let layout = Layout::new(Shape::Hexagons, 10.0, [0.0, 0.0]);
    /// assert_eq!(layout.face_at([2.0, -15.0]), Face::new(0, 1));
    /// ```
    pub fn face_at(&self, point: [f32; 2]) -> Face {
        const FARTHEST: f32 = 1e8;
        let [right, down] = [0, 1].map(|i| point[i] - self.origin[i]);
        let upright = if self.is_pointy { [down, -right] } else { [right, down] };
        let [x, y] = [0, 1].map(|i| (upright[i] / self.scale[i]).clamp(-FARTHEST, FARTHEST));
        let in_column = |column: f32| Face::in_column(column as i32, y.floor() as i32 + 1);
        match self.shape {
            Shape::Bricks => in_column((x / 3.0).round()),
            Shape::Hexagons => {
                let (west, east) = (in_column((x / 3.0).floor()), in_column((x / 3.0).ceil()));
                let gap = |face: Face| distance(self.centre(face), point);
                if gap(west) <= gap(east) { west } else { east }
            }
        }
    }

    /// The vertex within `margin` of a point; or else the edge within half of that; or else the face.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let layout = Layout::new(Shape::Hexagons, 10.0, [0.0, 0.0]);
    /// let picked = [[0.0, 0.0], [0.0, -8.5], [9.5, 0.0]].map(|it| layout.part_at(it, 2.0).to_string());
    /// assert_eq!(picked, ["0,0", "0,0,N", "0,0,R"]);
    /// ```
    pub fn part_at(&self, point: [f32; 2], margin: f32) -> Part {
        let face = self.face_at(point);
        let (vertex, edge) = (self.nearest_corner(face, point), self.nearest_border(face, point));
        if distance(self.vertex(vertex), point) <= margin {
            Part::Vertex(vertex)
        } else if self.signed_distance(edge, point).abs() <= margin / 2.0 {
            Part::Edge(edge)
        } else {
            Part::Face(face)
        }
    }

    pub(crate) fn nearest_corner(&self, face: Face, point: [f32; 2]) -> Vertex {
        least(face.corners(), |vertex| distance(self.vertex(vertex), point))
    }

    pub(crate) fn nearest_border(&self, face: Face, point: [f32; 2]) -> Edge {
        least(face.borders(), |edge| {
            // A brick has two borders on one line, so the nearer middle breaks that tie.
            let [a, b] = edge.endpoints().map(|vertex| self.vertex(vertex));
            let middle = [(a[0] + b[0]) / 2.0, (a[1] + b[1]) / 2.0];
            self.signed_distance(edge, point).abs() + 0.01 * distance(middle, point)
        })
    }

    /// `n·p - dist` for the line that an edge lies on.
    fn signed_distance(&self, edge: Edge, point: [f32; 2]) -> f32 {
        let [a, b] = edge.endpoints().map(|vertex| self.vertex(vertex));
        let length = distance(a, b);
        let normal = [(a[1] - b[1]) / length, (b[0] - a[0]) / length];
        let dist = normal[0] * a[0] + normal[1] * a[1];
        normal[0] * point[0] + normal[1] * point[1] - dist
    }
}

fn distance(a: [f32; 2], b: [f32; 2]) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

fn least<T: Copy>(items: [T; 6], measure: impl Fn(T) -> f32) -> T {
    items
        .into_iter()
        .fold(items[0], |best, item| if measure(item) < measure(best) { item } else { best })
}
