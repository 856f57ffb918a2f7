//! Colours, as sRGB with straight alpha.

use glam::Vec4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color(pub Vec4);

impl Color {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const BLACK: Self = Self::hex(0x000000);

    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self(Vec4::new(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0, 1.0))
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self(self.0 * Vec4::new(1.0, 1.0, 1.0, opacity))
    }

    pub fn opaque(self) -> Self {
        Self(self.0.with_w(1.0))
    }

    /// Darker below 1, lighter above.
    pub fn shaded(self, factor: f32) -> Self {
        Self(self.0 * Vec4::new(factor, factor, factor, 1.0))
    }

    pub fn mixed(self, other: Self, share: f32) -> Self {
        Self(self.0.lerp(other.0, share.clamp(0.0, 1.0)))
    }

    pub fn bytes(self) -> [u8; 4] {
        self.0.to_array().map(|channel| (channel * 255.0 + 0.5) as u8)
    }
}
