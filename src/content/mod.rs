//! Map and class files: what they describe, how they are read, and what is said when they are wrong.

mod class;
mod diagnostics;
mod lint;
mod read_board;
mod read_classes;
mod read_map;
mod read_sides;
mod scenario;
mod source;
pub mod stock;
#[cfg(test)]
mod tests;
mod tree;

pub use class::{Ability, AbilityKind, Class, ClassId, Figure, Trait};
pub use diagnostics::{Diagnostic, Severity};
pub use read_map::{Reading, read_map, read_map_with};
pub use scenario::{Objective, Scenario, SideId, Terms};
pub use source::{LARGEST_FILE, Source};
