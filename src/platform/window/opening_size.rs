//! How large the window opens, where miniquad counts its size in pixels.

use glam::Vec2;

use super::native::USUAL_WINDOW;

/// The share of a desktop that leaves room for a title bar, and for panels that are not reported.
const FRAMED_SHARE: f32 = 0.9;

/// `room` is in pixels. Without a window manager, a window has no frame.
pub fn opening_size(density: f32, room: Vec2, has_frame: bool) -> Vec2 {
    let room = if has_frame { room * FRAMED_SHARE } else { room };
    (USUAL_WINDOW * density.max(1.0)).min(room).round().max(Vec2::ONE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_grows_with_the_density_but_never_outgrows_the_screen() {
        for (density, room, has_frame, expected) in [
            (1.0, [1920.0, 1040.0], true, [1280.0, 800.0]),
            (2.0, [3840.0, 2160.0], true, [2560.0, 1600.0]),
            (1.5, [1920.0, 1020.0], true, [1728.0, 918.0]),
            (1.0, [1366.0, 728.0], true, [1229.0, 655.0]),
            (1.0, [1280.0, 800.0], false, [1280.0, 800.0]),
            (0.0, [1920.0, 1040.0], true, [1280.0, 800.0]),
        ] {
            assert_eq!(opening_size(density, room.into(), has_frame), Vec2::from(expected));
        }
    }
}
