//! From the grid to the screen, and back.

use super::names::Part;
use super::parts::{Edge, Face, Point, Vertex, VertexSide};

const HALF_ROOT_3: f32 = 0.866_025_4;

/// How a face is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// Regular, flat-topped hexagons.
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
pub struct Layout {
    shape: Shape,
    /// The screen size of one unit of the integer picture.
    scale: [f32; 2],
    origin: [f32; 2],
}

impl Layout {
    /// `radius` runs from a hexagon's centre to its corners; `origin` is the centre of `(0,0)`.
    pub const fn new(shape: Shape, radius: f32, origin: [f32; 2]) -> Self {
        Self { shape, scale: [radius / 2.0, -radius * HALF_ROOT_3], origin }
    }

    fn place(&self, point: Point, nudge: f32) -> [f32; 2] {
        [
            self.origin[0] + (point.x as f32 + nudge) * self.scale[0],
            self.origin[1] + point.y as f32 * self.scale[1],
        ]
    }

    /// The middle of a face.
    pub fn centre(&self, face: Face) -> [f32; 2] {
        self.place(face.centre(), 0.0)
    }

    /// Where a vertex is.
    pub fn vertex(&self, vertex: Vertex) -> [f32; 2] {
        let nudge = match (self.shape, vertex.side) {
            (Shape::Hexagons, _) => 0.0,
            (Shape::Bricks, VertexSide::L) => 0.5,
            (Shape::Bricks, VertexSide::R) => -0.5,
        };
        self.place(vertex.point(), nudge)
    }

    /// The face that covers a point of the screen.
    pub fn face_at(&self, point: [f32; 2]) -> Face {
        const FARTHEST: f32 = 1e8;
        let [x, y] = [0, 1]
            .map(|i| ((point[i] - self.origin[i]) / self.scale[i]).clamp(-FARTHEST, FARTHEST));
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
