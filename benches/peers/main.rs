//! Sight, reach and routes beside hexx and the bare `pathfinding` crate.
//!
//! ```sh
//! cargo bench --bench peers
//! cargo bench --bench peers --features hexx/bevy   # hexx with its faster hasher
//! ```

#[cfg(feature = "hexx")]
mod boards;
#[cfg(feature = "hexx")]
mod contests;
#[cfg(feature = "hexx")]
mod race;

#[cfg(feature = "hexx")]
fn main() {
    contests::run();
}

/// Cargo has no dependencies for benchmarks alone, so this one asks for hexx when it is run.
#[cfg(not(feature = "hexx"))]
fn main() -> std::io::Result<std::process::ExitCode> {
    let status = std::process::Command::new(env!("CARGO"))
        .args(["bench", "--bench", "peers", "--no-default-features", "--features", "hexx"])
        .status()?;
    Ok(u8::from(!status.success()).into())
}
