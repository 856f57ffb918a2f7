//! Ninefold: a hex tactics game, and the grid and board that it stands on.
//!
//! Its goals, in order: exact rules, a board worth looking at, an honest opponent, and code to
//! learn from.
//!
//! [`grid`] and [`board`] are the public library, and need no window. Everything else is the game.

#![warn(missing_docs)]
// The web build leaves out the command line, and so the only callers of a few things.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

// A module imports only those above it. `tests/layers.rs` holds that true.
pub mod grid;

pub mod board;

mod content;

mod rules;

mod ai;

mod record;

mod scene;

mod sound;

mod platform;

#[cfg(not(target_arch = "wasm32"))]
mod cli;

#[cfg(target_arch = "wasm32")]
mod page;

mod gfx;

mod ui;

mod app;

/// Runs the game or a command, as the `ninefold` binary does.
#[doc(hidden)]
pub fn run() -> std::process::ExitCode {
    #[cfg(target_arch = "wasm32")]
    return app::open(page::launch());
    #[cfg(not(target_arch = "wasm32"))]
    match cli::run() {
        cli::Request::Finished(status) => status,
        cli::Request::Window(launch) => app::open(*launch),
    }
}

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use cli::time_hard_turns;
