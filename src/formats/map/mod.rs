//! Map and class files.

pub mod board;
mod challenge;
pub mod classes;
mod connections;
pub mod draft;
pub mod ground;
pub mod habits;
mod lint;
mod lint_orders;
mod objective;
mod orders;
pub mod parts;
pub mod plain;
pub mod prompts;
mod props;
mod prospects;
pub mod read;
mod readiness;
pub mod resize;
mod rewrite;
pub mod sides;
mod signs;
mod trigger_lint;
pub mod triggers;
mod units;
