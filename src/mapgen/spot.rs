//! Places on the board in true proportion, measured from its middle.

/// From one face's centre to the next, in the units of a [`Spot`].
pub const HEX: i32 = 200;

/// A place measured from the board's middle, in true proportion. The camps face each other
/// `along` the board, and its flanks lie `across`.
#[derive(Clone, Copy)]
pub struct Spot {
    pub along: i32,
    pub across: i32,
}

impl Spot {
    pub const MIDDLE: Self = Self::new(0, 0);

    pub const fn new(along: i32, across: i32) -> Self {
        Self { along, across }
    }

    pub fn distance(self, other: Self) -> i32 {
        let [a, b] = [self.along - other.along, self.across - other.across].map(i64::from);
        (a * a + b * b).isqrt() as i32
    }
}
