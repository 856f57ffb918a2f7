//! A face in the other usual systems of coordinates.

use super::parts::Face;

impl Face {
    /// Its axial coordinates `[q, r]`. A step north-east adds 1 to `q`, and a step north 1 to `r`.
    /// They can be added and subtracted like vectors, and they are those of hexx's `Hex`.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let [q, r] = Face::new(4, 3).to_axial();
    /// assert_eq!([q, r], [4, 1]);
    /// assert_eq!(Face::new(4, 3).neighbor(Direction::NE).to_axial(), [q + 1, r]);
    /// ```
    #[inline]
    pub const fn to_axial(self) -> [i32; 2] {
        let [column, half_rows] = self.to_doubled();
        [column, (half_rows - column) >> 1]
    }

    /// The face with these [axial](Face::to_axial) coordinates.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// assert_eq!(Face::from_axial([4, 1]), Face::new(4, 3));
    /// ```
    pub const fn from_axial([q, r]: [i32; 2]) -> Self {
        Self::in_column(q, 2 * r + q)
    }

    /// Its cube coordinates `[q, r, s]`: the [axial](Face::to_axial) two, and what makes their sum 0.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// assert_eq!(Face::new(4, 3).to_cube(), [4, 1, -5]);
    /// ```
    pub const fn to_cube(self) -> [i32; 3] {
        let [q, r] = self.to_axial();
        [q, r, -q - r]
    }

    /// The face with these [cube](Face::to_cube) coordinates, if their sum is 0.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// assert_eq!(Face::from_cube([4, 1, -5]), Some(Face::new(4, 3)));
    /// assert_eq!(Face::from_cube([4, 1, 0]), None);
    /// ```
    pub const fn from_cube([q, r, s]: [i32; 3]) -> Option<Self> {
        if q as i64 + r as i64 + s as i64 == 0 { Some(Self::from_axial([q, r])) } else { None }
    }

    /// Its doubled coordinates: the column, and the height of its centre in half hexes.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// assert_eq!(Face::new(5, 3).to_doubled(), [5, 7]);
    /// ```
    #[inline]
    pub const fn to_doubled(self) -> [i32; 2] {
        [self.x, self.half_rows()]
    }

    /// The face with these [doubled](Face::to_doubled) coordinates, if both are even or both odd.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// assert_eq!(Face::from_doubled([5, 7]), Some(Face::new(5, 3)));
    /// assert_eq!(Face::from_doubled([5, 6]), None);
    /// ```
    pub const fn from_doubled([column, half_rows]: [i32; 2]) -> Option<Self> {
        if (column ^ half_rows) & 1 == 0 { Some(Self::in_column(column, half_rows)) } else { None }
    }
}
