//! A soldier between battles, from a class and plain words.

mod card;
mod promotion;

pub use card::{SoldierCard, paged, tile_places};
pub use promotion::Promotion;
