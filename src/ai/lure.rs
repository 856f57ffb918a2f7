//! Places that draw a unit.

use crate::grid::Face;

/// Defenders wait within this many steps of what they guard, and go for enemies that come as near.
pub const PERIMETER: u32 = 6;

/// A face to head for. A handicap makes it seem that many steps farther away.
#[derive(Clone, Copy)]
pub struct Lure {
    pub face: Face,
    pub handicap: u32,
}

pub fn lures(faces: impl IntoIterator<Item = Face>, handicap: u32) -> impl Iterator<Item = Lure> {
    faces.into_iter().map(move |face| Lure { face, handicap })
}

pub fn distance_to(faces: &[Face], from: Face) -> u32 {
    faces.iter().map(|face| face.distance(from)).min().unwrap_or(0)
}
