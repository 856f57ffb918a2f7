//! Distance, rings and lines.

use super::parts::{Direction, Edge, Face, Point, Vertex};

/// A straight line between two centres passing from one face into the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Crossing {
    pub edge: Edge,
    pub into: Face,
    /// How far along the line this is, as a fraction with a positive denominator.
    pub along: (i64, i64),
    /// The vertex that the true line passes exactly through here.
    pub grazes: Option<Vertex>,
}

impl Face {
    /// The least number of steps to `other`.
    ///
    /// ```
    /// # use ninefold::grid::Face;
    /// assert_eq!(Face::new(0, 0).distance(Face::new(12, 3)), 12);
    /// ```
    pub const fn distance(self, other: Face) -> u32 {
        let columns = self.x.abs_diff(other.x);
        let half_rows = self.centre().y.abs_diff(other.centre().y);
        columns + half_rows.saturating_sub(columns) / 2
    }

    /// The face `steps` away in a straight line.
    pub(crate) fn stride(self, direction: Direction, steps: i32) -> Face {
        let next = self.neighbor(direction);
        let rise = next.centre().y - self.centre().y;
        Face::in_column(self.x + (next.x - self.x) * steps, self.centre().y + rise * steps)
    }

    /// The faces exactly `radius` steps away, clockwise from north.
    ///
    /// ```
    /// # use ninefold::grid::Face;
    /// assert_eq!(Face::new(4, 3).ring(2).count(), 12);
    /// ```
    pub fn ring(self, radius: u16) -> impl Iterator<Item = Face> {
        let radius = i32::from(radius);
        let sides = Direction::ALL.into_iter().flat_map(move |direction| {
            let corner = self.stride(direction, radius);
            (0..radius).map(move |steps| corner.stride(direction.turned(2), steps))
        });
        (radius == 0).then_some(self).into_iter().chain(sides)
    }

    /// The faces at most `radius` steps away, nearest first.
    pub fn within(self, radius: u16) -> impl Iterator<Item = Face> {
        (0..=radius).flat_map(move |ring| self.ring(ring))
    }

    /// Every face that the straight line to `other` passes through, both ends included.
    ///
    /// Where the line touches a corner or runs along an edge, it is taken a hair to the left.
    ///
    /// ```
    /// # use ninefold::grid::Face;
    /// let line: Vec<Face> = Face::new(0, 1).line_to(Face::new(2, 1)).collect();
    /// assert_eq!(line, [Face::new(0, 1), Face::new(1, 1), Face::new(2, 1)]);
    /// ```
    pub fn line_to(self, other: Face) -> impl Iterator<Item = Face> {
        std::iter::once(self).chain(self.crossings(other, true).map(|crossing| crossing.into))
    }

    /// The edges crossed on the way to `target`, with the line moved a hair to one side.
    pub(crate) fn crossings(self, target: Face, to_left: bool) -> impl Iterator<Item = Crossing> {
        let origin = self.centre();
        let line = target.centre() - origin;
        let mut face = self;
        std::iter::from_fn(move || {
            if face == target {
                return None;
            }
            let corners = face.corners();
            let points: [Point; 6] = corners.map(|corner| corner.point() - origin);
            let sides: [i64; 6] = points.map(|point| line.cross(point));
            let is_left = |i: usize| sides[i] > 0 || (sides[i] == 0 && !to_left);
            // Corners run clockwise, so the way out starts on the left and ends on the right.
            let exit = (0..6).find(|&i| is_left((i + 5) % 6) && !is_left(i))?;
            let start = (exit + 5) % 6;
            let side = points[start] - points[exit];
            let crossing = Crossing {
                edge: face.borders()[exit],
                into: face.neighbors()[exit],
                along: (points[exit].cross(side), line.cross(side)),
                grazes: [start, exit].into_iter().find(|&i| sides[i] == 0).map(|i| corners[i]),
            };
            face = crossing.into;
            Some(crossing)
        })
    }
}
