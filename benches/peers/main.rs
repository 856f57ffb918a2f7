//! Sight, reach and routes beside hexx. It prints the table in `docs/performance.md`.
//!
//! ```sh
//! cargo bench --bench peers --no-default-features
//! cargo bench --bench peers --no-default-features -- --faster-hasher   # hexx as it is under Bevy
//! ```

#[cfg(all(feature = "hexx", feature = "map-files"))]
mod arrays;
#[cfg(all(feature = "hexx", feature = "map-files"))]
mod boards;
#[cfg(all(feature = "hexx", feature = "map-files"))]
mod contests;
#[cfg(all(feature = "hexx", feature = "map-files"))]
mod race;

#[cfg(all(feature = "hexx", feature = "map-files"))]
fn main() {
    contests::run();
}

/// Cargo has no dependencies for benchmarks alone, so this one asks for hexx when it is run.
#[cfg(not(all(feature = "hexx", feature = "map-files")))]
fn main() -> std::io::Result<std::process::ExitCode> {
    let is_faster = std::env::args().any(|argument| argument == "--faster-hasher");
    let status = std::process::Command::new(env!("CARGO"))
        .args([
            "bench",
            "--bench",
            "peers",
            "--no-default-features",
            "--features",
            "hexx,map-files",
        ])
        .args(is_faster.then_some("--features=hexx/bevy"))
        .status()?;
    Ok(u8::from(!status.success()).into())
}
