//! Carries a drag on outside the window, where the window itself hears nothing of it.

use glam::Vec2;
use macroquad::miniquad::{EventHandler, MouseButton};

use crate::platform::{Mouse, NativeWindow};

const BUTTONS: [MouseButton; 3] = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];

/// The mouse as the window's events have told of it.
#[derive(Default)]
pub struct HeldButtons {
    heard: Mouse,
}

impl HeldButtons {
    /// The real mouse, if a button is held and something has happened unheard.
    pub fn news(&self, window: &dyn NativeWindow) -> Option<Mouse> {
        if !self.heard.is_down.contains(&true) {
            return None;
        }
        let real = window.mouse()?;
        // A press that began elsewhere is not for the game.
        let is_down = std::array::from_fn(|it| real.is_down[it] && self.heard.is_down[it]);
        Some(Mouse { is_down, ..real }).filter(|&news| news != self.heard)
    }

    /// Gives `reader` the events that the window missed.
    pub fn catch_up(&mut self, window: &dyn NativeWindow, reader: &mut impl EventHandler) {
        let Some(news) = self.news(window) else { return };
        let Vec2 { x, y } = news.pixel;
        reader.mouse_motion_event(x, y);
        for (index, button) in BUTTONS.into_iter().enumerate() {
            if self.heard.is_down[index] && !news.is_down[index] {
                reader.mouse_button_up_event(button, x, y);
            }
        }
        self.heard = news;
    }

    fn hear(&mut self, button: MouseButton, is_down: bool, x: f32, y: f32) {
        self.heard.pixel = Vec2::new(x, y);
        match BUTTONS.iter().position(|&it| it == button) {
            Some(index) => self.heard.is_down[index] = is_down,
            // This is how macroquad says that the pointer came in with nothing held.
            None => self.heard.is_down = [false; 3],
        }
    }
}

impl EventHandler for HeldButtons {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.heard.pixel = Vec2::new(x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.hear(button, true, x, y);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.hear(button, false, x, y);
    }

    fn window_minimized_event(&mut self) {
        self.heard.is_down = [false; 3];
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::FullScreen;
    use crate::ui::{Input, InputReader};

    /// A window whose mouse is at this `x`, with the left button down or not.
    struct MouseAt(f32, bool);

    impl NativeWindow for MouseAt {
        fn full_screen(&self) -> FullScreen {
            FullScreen::Off
        }

        fn set_full_screen(&self, _: bool) -> bool {
            false
        }

        fn mouse(&self) -> Option<Mouse> {
            Some(Mouse { pixel: Vec2::new(self.0, 50.0), is_down: [self.1, false, false] })
        }
    }

    /// The frames that follow a press at 50, 50.
    fn after_a_press<const N: usize>(mice: [MouseAt; N]) -> [Input; N] {
        let (mut held, mut reader) = (HeldButtons::default(), InputReader::default());
        held.mouse_button_down_event(MouseButton::Left, 50.0, 50.0);
        reader.mouse_button_down_event(MouseButton::Left, 50.0, 50.0);
        mice.map(|mouse| {
            held.catch_up(&mouse, &mut reader);
            reader.next_frame(1.0, 0.1)
        })
    }

    #[test]
    fn a_drag_goes_on_outside_the_window_and_ends_there() {
        let [outside, released, later] =
            after_a_press([MouseAt(-80.0, true), MouseAt(-80.0, false), MouseAt(-200.0, true)]);
        assert_eq!((outside.is_dragging, outside.drags[0].to.x), (true, -80.0));
        assert_eq!((released.is_dragging, released.gesture), (false, None));
        assert!(!later.has_pointer_moved, "a press in another window is not followed");
    }

    #[test]
    fn a_resting_press_is_no_news_and_nor_is_one_that_has_ended() {
        let mut held = HeldButtons::default();
        held.mouse_button_down_event(MouseButton::Left, 50.0, 50.0);
        assert_eq!(held.news(&MouseAt(50.0, true)), None);
        held.mouse_button_up_event(MouseButton::Unknown, 0.0, 50.0);
        assert_eq!(held.news(&MouseAt(90.0, false)), None);
    }
}
