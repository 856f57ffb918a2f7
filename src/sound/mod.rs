//! Effects, musical phrases and ambience, all synthesised.

mod ambience;
mod cue;
mod phrases;
mod synth;

pub use ambience::Ambience;
pub use cue::Cue;
#[cfg(not(any(windows, target_os = "macos")))]
pub use synth::RATE;
#[cfg(any(windows, target_os = "macos"))]
pub use synth::wav;
