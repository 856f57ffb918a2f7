//! Map and class files.

pub mod board;
mod challenge;
pub mod classes;
pub mod draft;
mod lint;
mod lint_orders;
mod orders;
mod prompts;
pub mod read;
pub mod resize;
mod rewrite;
pub mod sides;
mod units;
