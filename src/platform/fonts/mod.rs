//! Letters that the built-in typeface lacks. The desktop finds them in the system's fonts, and a
//! browser draws them itself. Both give the same `Fonts` and `composed`.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod face;
#[cfg(not(target_arch = "wasm32"))]
mod families;
mod run;
#[cfg(not(target_arch = "wasm32"))]
mod system;
#[cfg(test)]
pub mod test_fonts;
#[cfg(test)]
mod tests;

#[cfg(target_arch = "wasm32")]
pub use browser::{Fonts, composed};
pub use run::{JAPANESE_MARK, Language, Run};
#[cfg(not(target_arch = "wasm32"))]
pub use system::{Fonts, composed};

/// The built-in typeface: regular, and bold.
pub static TYPEFACE: [&[u8]; 2] = [
    include_bytes!(concat!(env!("OUT_DIR"), "/regular.ttf")),
    include_bytes!(concat!(env!("OUT_DIR"), "/bold.ttf")),
];
