//! How much effort a frame is given, and how long it must last.

use super::settings::Quality;
use crate::gfx::Effort;

/// The seconds that a frame lasts at least, if it shows nothing new.
const SHORTEST_IDLE_FRAME: f64 = 0.006;

pub struct Pace {
    is_software: bool,
    /// In seconds, on a platform whose frames never wait for the display.
    shortest_frame: Option<f64>,
    /// Frames that were too slow to look smooth. A few fast ones in between excuse one.
    slow_frames: f32,
}

impl Pace {
    pub fn new(is_software: bool, shortest_frame: Option<f64>) -> Self {
        Self { is_software, shortest_frame, slow_frames: 0.0 }
    }

    pub fn note(&mut self, seconds: f32) {
        if !self.is_slow() {
            self.slow_frames =
                (self.slow_frames + if seconds > 0.036 { 1.0 } else { -0.3 }).max(0.0);
        }
    }

    fn is_slow(&self) -> bool {
        self.slow_frames >= 4.0
    }

    pub fn effort(&self, quality: Quality, is_first_frame: bool) -> Effort {
        match quality {
            // Without a GPU, the window would stand empty while the shadows were worked out.
            Quality::Automatic if self.is_software && is_first_frame => Effort::Least,
            Quality::Low => Effort::Least,
            Quality::Medium => Effort::WhenStill,
            Quality::Automatic if self.is_software || self.is_slow() => Effort::WhenStill,
            Quality::Automatic | Quality::High => Effort::Always,
        }
    }

    /// The seconds to sleep after a frame that has taken `spent`, before one that follows at once.
    pub fn rest(&self, spent: f64, showed_news: bool) -> f64 {
        // Without a GPU no display sets the pace, and empty frames would come by the hundred.
        let idle = (self.is_software && !showed_news).then_some(SHORTEST_IDLE_FRAME);
        let shortest = self.shortest_frame.or(idle).unwrap_or(0.0);
        (shortest - spent).clamp(0.0, shortest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_are_capped_only_where_no_display_paces_them() {
        let capped = Pace::new(false, Some(0.5));
        // The last is after the clock was set back.
        assert_eq!([0.125, 0.75, -3600.0].map(|it| capped.rest(it, true)), [0.375, 0.0, 0.5]);
        assert_eq!(Pace::new(false, None).rest(0.0, false), 0.0);
        let software = Pace::new(true, None);
        assert_eq!([true, false].map(|it| software.rest(0.0, it)), [0.0, SHORTEST_IDLE_FRAME]);
    }
}
