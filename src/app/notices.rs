//! Sentences that show for a few seconds, wherever they hide nothing.

use glam::Vec2;

use crate::ui::theme::*;
use crate::ui::{Card, Ui};

const LONGEST: usize = 500;
const WIDEST: f32 = 440.0;

struct Notice {
    text: String,
    is_problem: bool,
    seconds_left: f32,
}

#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    /// It replaces any that is not a problem.
    pub fn add(&mut self, text: &str, is_problem: bool) {
        let text: String = text.chars().take(LONGEST).collect();
        self.0.retain(|notice| notice.text != text && notice.is_problem);
        let seconds_left = 1.8 + text.len() as f32 * if is_problem { 0.08 } else { 0.03 };
        self.0.push(Notice { text, is_problem, seconds_left });
    }

    pub fn withdraw(&mut self, text: &str) {
        self.0.retain(|notice| notice.text != text);
    }

    pub fn texts(&self) -> Vec<&str> {
        self.0.iter().map(|notice| notice.text.as_str()).collect()
    }

    /// Call it after the screens. Returns whether any is on show. A press on one puts it away.
    pub fn draw(&mut self, ui: &mut Ui, seconds: f32) -> bool {
        self.0.retain(|notice| notice.seconds_left > 0.0);
        let screen = ui.screen();
        for (index, notice) in self.0.iter_mut().enumerate() {
            let mut card = Card::default();
            card.styled(&notice.text, BODY, if notice.is_problem { BAD } else { TEXT });
            let top = |size: Vec2| Vec2::new((screen.size.x - size.x) / 2.0, MARGIN + 2.0);
            let rect = ui.place_card(&card, WIDEST, top);
            // With no room for it, it waits for those before it to go.
            if index > 0 && !ui.obstacles.is_clear(screen, rect) {
                break;
            }
            ui.floating_card(&card, rect);
            notice.seconds_left -= seconds;
            if ui.take_click(rect).is_some() {
                notice.seconds_left = 0.0;
            }
        }
        !self.0.is_empty()
    }
}
