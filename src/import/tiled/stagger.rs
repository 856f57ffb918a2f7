//! Where a Tiled map's columns and rows lie: on our grid, and in Tiled's pixels.

use super::element::Element;
use crate::grid::{Face, Point};

/// No coordinate or size may be larger.
pub const FARTHEST: i64 = 1_000_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub row: i32,
    pub column: i32,
}

pub struct Stagger {
    is_flat_topped: bool,
    shifts_even: bool,
    tile_width: f32,
    pub tile_height: f32,
    side_length: f32,
}

impl Stagger {
    pub fn read(map: &Element) -> Result<Self, String> {
        match map.get("orientation") {
            Some("hexagonal") => {}
            None => return Err("this is not a Tiled map: it has no `orientation`".to_owned()),
            Some(_) => {
                let found = map.shown("orientation");
                return Err(format!(
                    "its orientation is {found}; only hexagonal maps can be imported"
                ));
            }
        }
        let is_other = |name: &str, usual: &str, other: &str| match map.get(name).unwrap_or(usual) {
            word if word == usual || word == other => Ok(word == other),
            _ => Err(format!("`{name}` must be {usual} or {other}")),
        };
        let pixels = |name: &str| map.number(name, 0..=FARTHEST).unwrap_or(0) as f32;
        Ok(Self {
            is_flat_topped: is_other("staggeraxis", "y", "x")?,
            shifts_even: is_other("staggerindex", "odd", "even")?,
            tile_width: pixels("tilewidth").max(1.0),
            tile_height: pixels("tileheight").max(1.0),
            side_length: pixels("hexsidelength"),
        })
    }

    /// 1 if a column, or on a pointy-topped map a row, is the kind that is pushed half a hex on.
    fn shift(&self, line: i32) -> i32 {
        (line + i32::from(self.shifts_even)).rem_euclid(2)
    }

    /// A pointy-topped map is given a quarter turn to the left.
    pub fn face(&self, Place { row, column }: Place) -> Face {
        let (x, half_rows) = if self.is_flat_topped {
            (column, -2 * row - self.shift(column))
        } else {
            (row, 2 * column + self.shift(row))
        };
        Face::in_column(x, half_rows + self.shift(0))
    }

    /// How far apart the middles of two columns are, and of two rows.
    fn spacing(&self) -> [f32; 2] {
        if self.is_flat_topped {
            [(self.tile_width + self.side_length) / 2.0, self.tile_height]
        } else {
            [self.tile_width, (self.tile_height + self.side_length) / 2.0]
        }
    }

    /// The place whose middle is nearest to a point.
    fn place_at(&self, point: [f32; 2]) -> Place {
        let [column, row] = [0, 1].map(|axis| {
            ((point[axis] / self.spacing()[axis]).floor() as i64).clamp(-FARTHEST, FARTHEST) as i32
        });
        let near = (-1..=1)
            .flat_map(|x| (-1..=1).map(move |y| Place { column: column + x, row: row + y }));
        let nearest = near.min_by(|&a, &b| self.gap(a, point).total_cmp(&self.gap(b, point)));
        nearest.unwrap_or(Place { row, column })
    }

    fn gap(&self, place: Place, [x, y]: [f32; 2]) -> f32 {
        let middle = self.middle(place);
        (middle[0] - x).hypot(middle[1] - y)
    }

    pub fn face_at(&self, point: [f32; 2]) -> Face {
        self.face(self.place_at(point))
    }

    /// An offset as a step on our grid, if it takes each hex to within a pixel of another.
    pub fn in_whole_hexes(&self, offset: [f32; 2]) -> Option<Point> {
        let origin = Place { row: 0, column: 0 };
        let point = [0, 1].map(|axis| self.middle(origin)[axis] + offset[axis]);
        let place = self.place_at(point);
        (self.gap(place, point) <= 1.0)
            .then(|| self.face(place).centre() - self.face(origin).centre())
    }

    /// In Tiled's pixels.
    fn middle(&self, Place { row, column }: Place) -> [f32; 2] {
        let staggered =
            |line: i32, size: f32| line as f32 * (size + self.side_length) / 2.0 + size / 2.0;
        let straight = |line: i32, other: i32, size: f32| {
            (line as f32 + 0.5 + self.shift(other) as f32 / 2.0) * size
        };
        if self.is_flat_topped {
            [staggered(column, self.tile_width), straight(row, column, self.tile_height)]
        } else {
            [straight(column, row, self.tile_width), staggered(row, self.tile_height)]
        }
    }
}
