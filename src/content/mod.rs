//! Map and class files: what they describe, how they are read, and what is said when they are wrong.

mod class;
mod diagnostics;
mod draft;
mod lint;
mod patch;
mod read_board;
mod read_classes;
mod read_map;
mod read_sides;
mod rewrite;
mod scenario;
mod source;
pub mod stock;
#[cfg(test)]
mod tests;
mod tree;

pub use class::{Ability, AbilityKind, Class, ClassId, Figure, Trait};
pub use diagnostics::{Diagnostic, Severity};
pub use draft::{Draft, DraftSide, DraftUnit};
pub use read_board::WIDEST;
pub use read_map::{Reading, read_map, read_map_with, read_unfinished};
pub use rewrite::reframed;
pub use scenario::{Objective, Scenario, SideId, Terms};
pub use source::{LARGEST_FILE, Source};
