//! How finely the board is modelled.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Near,
    /// The same outlines from a quarter of the triangles, for a moving camera with no GPU.
    Middle,
    /// Plain prisms, for hexes only a few pixels wide.
    Far,
}
