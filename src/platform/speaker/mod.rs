//! Sound on the desktop.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
mod mixer;
#[cfg(not(target_os = "linux"))]
mod quad;

#[cfg(target_os = "linux")]
pub use linux::Speaker;
#[cfg(not(target_os = "linux"))]
pub use quad::Speaker;
