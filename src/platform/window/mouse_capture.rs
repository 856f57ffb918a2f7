//! When a window on Windows must capture the mouse. Without that, it hears nothing of a drag that
//! has left it, not even the release, and miniquad never captures.

const BUTTON_DOWN: [u32; 3] = [0x201, 0x204, 0x207]; // WM_LBUTTONDOWN, WM_R… and WM_M…
const BUTTON_UP: [u32; 3] = [0x202, 0x205, 0x208];
const ANY_BUTTON_HELD: usize = 0x01 | 0x02 | 0x10; // MK_LBUTTON, MK_R… and MK_M…

#[derive(Debug, PartialEq)]
pub enum Capture {
    Take,
    LetGo,
}

/// `held` is the message's `wParam`, which has the buttons and keys that are down after it.
pub fn capture_for(message: u32, held: usize) -> Option<Capture> {
    if BUTTON_DOWN.contains(&message) {
        Some(Capture::Take)
    } else {
        (BUTTON_UP.contains(&message) && held & ANY_BUTTON_HELD == 0).then_some(Capture::LetGo)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mouse_is_captured_from_the_first_press_to_the_last_release() {
        let (left, right, shift) = (0x01, 0x02, 0x04);
        let (left_down, left_up, right_down, right_up, moved) = (0x201, 0x202, 0x204, 0x205, 0x200);
        for (message, held, expected) in [
            (moved, 0, None),
            (left_down, left | shift, Some(Capture::Take)),
            (moved, left | shift, None),
            (right_down, left | right | shift, Some(Capture::Take)),
            (left_up, right | shift, None),
            (right_up, shift, Some(Capture::LetGo)),
        ] {
            assert_eq!(capture_for(message, held), expected, "{message:#x}");
        }
    }
}
