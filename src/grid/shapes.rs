//! Distance, rings and lines.

use super::parts::{Direction, Face, Point};

/// A straight line between two centres passing from one face into the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Crossing {
    /// The border that it leaves by.
    pub way: Direction,
    /// The centre of the face that it leaves, and the line's end, both from the line's start.
    centre: Point,
    line: Point,
}

impl Crossing {
    /// The face that it leaves, for a line that starts on `start`.
    pub fn leaving(self, start: Face) -> Face {
        Face::at(start.centre() + self.centre)
    }

    /// The numbers of the corners at the border's two ends.
    fn corners(self) -> [usize; 2] {
        [self.way.turned(-1) as usize, self.way as usize]
    }

    /// How far along the line this is, as a fraction with a positive denominator.
    pub fn along(self) -> (i64, i64) {
        let [start, end] = self.corners().map(|corner| Point::CORNERS[corner]);
        ((self.centre + end).cross(start - end), self.line.cross(start - end))
    }

    /// The number of the corner that the true line passes exactly through here.
    pub fn grazes(self) -> Option<usize> {
        self.corners()
            .into_iter()
            .find(|&it| self.line.cross(self.centre + Point::CORNERS[it]) == 0)
    }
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
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// assert_eq!(Face::new(4, 3).within(2).count(), 1 + 6 + 12);
    /// ```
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
        let entered = move |it: Crossing| it.leaving(self).neighbor(it.way);
        std::iter::once(self).chain(self.crossings(other, true).map(entered))
    }

    /// The borders crossed on the way to `target`, with the line moved a hair to one side.
    #[inline]
    pub(crate) fn crossings(self, target: Face, to_left: bool) -> impl Iterator<Item = Crossing> {
        let (line, mut centre) = (target.centre() - self.centre(), Point { x: 0, y: 0 });
        let lefts = Point::CORNERS.map(|corner| line.cross(corner) + i64::from(!to_left));
        std::iter::from_fn(move || {
            if centre == line {
                return None;
            }
            let left = line.cross(centre);
            let on_left = (0..6).fold(0, |bits, i| bits | u32::from(left + lefts[i] > 0) << i);
            // Corners run clockwise, so the way out starts on the left and ends on the right.
            let way = *Direction::ALL
                .get(((on_left << 1 | on_left >> 5) & !on_left).trailing_zeros() as usize)?;
            let crossing = Crossing { way, centre, line };
            centre = centre + way.step();
            Some(crossing)
        })
    }
}
