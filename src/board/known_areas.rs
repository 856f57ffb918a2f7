//! A board's memory of its areas, which spares a search for a route that cannot exist.

use std::sync::{Mutex, PoisonError};

use super::walker::Walker;
use crate::grid::{Dense, Face};

type Areas = Dense<Face, Option<u32>>;

/// The areas found for the last few walkers, until the board changes.
#[derive(Debug, Default)]
pub(super) struct KnownAreas(pub Mutex<Vec<(Walker, Areas)>>);

impl KnownAreas {
    pub fn forget(&mut self) {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner).clear();
    }
}

impl Clone for KnownAreas {
    fn clone(&self) -> Self {
        Self::default()
    }
}
