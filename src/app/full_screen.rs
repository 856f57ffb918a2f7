//! Keeps the Full screen setting true to the window, whoever changes either.

use crate::platform::FullScreen;

#[derive(Default)]
pub struct FullScreenSwitch {
    /// What the window last said.
    pub state: FullScreen,
    wish: Option<bool>,
    /// The setting as it last was. A window opens without full screen.
    known_setting: bool,
}

impl FullScreenSwitch {
    pub fn flip(&mut self) {
        self.wish = Some(self.state != FullScreen::On);
    }

    /// A change in the window changes the setting. A setting that was stored or imported is a wish.
    pub fn follow(&mut self, state: FullScreen, setting: &mut bool) {
        let was_on = std::mem::replace(&mut self.state, state) == FullScreen::On;
        if was_on != (state == FullScreen::On) {
            *setting = !was_on;
        } else if *setting != self.known_setting {
            self.wish = Some(*setting);
        }
        self.known_setting = *setting;
    }

    /// What to ask of the window, once.
    pub fn take_wish(&mut self) -> Option<bool> {
        self.wish.take().filter(|_| self.refusal().is_none())
    }

    pub fn refusal(&self) -> Option<String> {
        match self.state {
            FullScreen::Unavailable(why) => Some(why.to_owned()),
            FullScreen::Off | FullScreen::On => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use FullScreen::*;

    /// The wish and the setting after each state of the window.
    fn follow(mut setting: bool, states: &[FullScreen]) -> Vec<(Option<bool>, bool)> {
        let mut switch = FullScreenSwitch::default();
        let step = |&state| {
            switch.follow(state, &mut setting);
            (switch.take_wish(), setting)
        };
        states.iter().map(step).collect()
    }

    #[test]
    fn a_stored_setting_is_asked_for_once_and_survives_the_wait() {
        assert_eq!(follow(true, &[Off, Off, On]), [(Some(true), true), (None, true), (None, true)]);
    }

    #[test]
    fn what_the_window_manager_does_becomes_the_setting() {
        assert_eq!(follow(false, &[Off, On, Off]), [(None, false), (None, true), (None, false)]);
    }

    #[test]
    fn nothing_is_asked_of_a_window_that_cannot_fill_the_screen() {
        assert_eq!(follow(true, &[Unavailable("No.")]), [(None, true)]);
    }

    #[test]
    fn a_wish_that_was_ignored_can_be_made_again() {
        let (mut switch, mut setting) = (FullScreenSwitch::default(), false);
        for _ in 0..2 {
            switch.flip();
            assert_eq!(switch.take_wish(), Some(true));
            switch.follow(Off, &mut setting);
            assert!(!setting);
        }
    }
}
