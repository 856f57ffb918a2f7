//! Ninefold: a hex tactics game, and the grid and board that it stands on.
//!
//! Its goals, in order: exact rules, a board worth looking at, an honest opponent, and code to
//! learn from.
//!
//! [`grid`] and [`board`] are the public library, and need no window. Everything else is the game.

#![warn(missing_docs)]

// A module imports only those above it. `tests/layers.rs` holds that true.
pub mod grid;

pub mod board;

mod content;

mod rules;

mod ai;

mod record;

mod platform;

#[cfg(not(target_arch = "wasm32"))]
mod cli;

/// Runs the game or a command, as the `ninefold` binary does.
#[doc(hidden)]
pub fn run() -> std::process::ExitCode {
    match cli::run() {
        cli::Request::Finished(status) => status,
        cli::Request::Window(_) => std::process::ExitCode::FAILURE,
    }
}

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use cli::time_hard_turns;
