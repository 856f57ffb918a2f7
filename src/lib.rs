//! Ninefold: a hex tactics game, and the grid and board that it stands on.
//!
//! Its goals, in order: exact rules, a board worth looking at, an honest opponent, and code to
//! learn from.
//!
//! The public library is two modules, which need no window. Each begins with an example.
//!
//! - [`grid`] names every hex (a *face*), edge and corner (a *vertex*), and relates them.
//! - [`board`] finds lines of sight, fields of view, reach, routes and connected areas, over this
//!   game's terrain or your own data.
//!
//! `default-features = false` leaves out the game, and every dependency but `pathfinding`.
//!
//! | Feature | Adds |
//! |---|---|
//! | `serde` | `Serialize` and `Deserialize` for places, layouts, stores, boards and routes |
//! | `map-files` | `read_board`, which reads a map file with no window |
//! | `game` (default) | The game, and both of the above |

#![warn(missing_docs)]
// Leaving out the command line, as the web does, or the game leaves out some things' only callers.
#![cfg_attr(
    any(target_arch = "wasm32", fuzzing, not(feature = "game")),
    allow(dead_code, unused_imports)
)]

// A module imports only those above it. `tests/layers.rs` holds that true.
pub mod grid;

pub mod board;

#[cfg(feature = "map-files")]
mod sorting;

#[cfg(feature = "map-files")]
mod model;

#[cfg(feature = "map-files")]
mod formats;

#[cfg(feature = "game")]
mod mapgen;

#[cfg(feature = "game")]
mod rules;

#[cfg(feature = "game")]
mod skirmish;

#[cfg(feature = "game")]
mod ai;

#[cfg(feature = "game")]
mod session;

#[cfg(feature = "game")]
mod campaign;

#[cfg(feature = "game")]
mod expedition;

#[cfg(feature = "game")]
mod launch;

#[cfg(feature = "game")]
mod edit;

#[cfg(feature = "game")]
mod scene;

#[cfg(feature = "game")]
mod sound;

#[cfg(feature = "game")]
mod platform;

#[cfg(feature = "game")]
mod storage;

#[cfg(all(feature = "game", not(target_arch = "wasm32")))]
mod import;

#[cfg(all(feature = "game", not(target_arch = "wasm32")))]
mod svg;

#[cfg(all(feature = "game", not(target_arch = "wasm32")))]
mod cli;

#[cfg(all(feature = "game", target_arch = "wasm32"))]
mod page;

#[cfg(feature = "game")]
mod gfx;

#[cfg(feature = "game")]
mod ui;

#[cfg(feature = "game")]
mod app;

#[cfg(all(feature = "game", any(fuzzing, test)))]
#[doc(hidden)]
pub mod fuzzing;

#[cfg(feature = "map-files")]
pub use formats::board_file::{MapError, read_board};

/// Runs the game or a command, as the `ninefold` binary does.
// The fuzzer's build leaves it out, and with it the window's code, which is most of what there is.
#[cfg(all(feature = "game", not(fuzzing)))]
#[doc(hidden)]
pub fn run() -> std::process::ExitCode {
    #[cfg(target_arch = "wasm32")]
    return app::open(page::launch());
    #[cfg(not(target_arch = "wasm32"))]
    match cli::run() {
        cli::Request::Finished(status) => status,
        cli::Request::Window(launch) => app::open(Ok(*launch)),
    }
}

#[cfg(all(feature = "game", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub use cli::time_hard_turns;
