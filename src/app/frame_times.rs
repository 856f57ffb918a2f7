//! How long frames take, for the overlay that F3 shows.

use std::collections::VecDeque;

use glam::Vec2;

use crate::gfx::Rect;
use crate::ui::theme::*;
use crate::ui::{Card, Ui};

const KEPT: usize = 90;
/// The graph's full height, in seconds.
const SLOWEST: f32 = 0.05;

/// In seconds.
#[derive(Clone, Copy)]
pub struct FrameTime {
    pub whole: f32,
    /// All but the drawing.
    pub own: f32,
}

#[derive(Default)]
pub struct FrameTimes {
    frames: VecDeque<FrameTime>,
    pub is_shown: bool,
}

impl FrameTimes {
    pub fn note(&mut self, frame: FrameTime) {
        self.frames.drain(..(self.frames.len() + 1).saturating_sub(KEPT));
        self.frames.push_back(frame);
    }

    pub fn draw(&self, ui: &mut Ui) {
        let count = self.frames.len().max(1) as f32;
        let mean =
            |of: fn(&FrameTime) -> f32| 1000.0 * self.frames.iter().map(of).sum::<f32>() / count;
        let longest = self.frames.iter().fold(0.0, |most, frame| frame.whole.max(most));
        let mut card = Card::default();
        card.pair(
            "Frames a second",
            format!("{:.0}", 1000.0 / mean(|it| it.whole).max(1.0)),
            STRONG,
            ACCENT,
        );
        card.pair(
            "Mean, longest",
            format!("{:.1}, {:.0} ms", mean(|it| it.whole), 1000.0 * longest),
            SMALL,
            TEXT,
        );
        card.pair("Before drawing", format!("{:.2} ms", mean(|it| it.own)), SMALL, TEXT);
        let rect =
            Rect::new(MARGIN, ui.screen().size.y - 200.0, 2.0 * (KEPT as f32 + PADDING), 116.0);
        let rect = ui.obstacles.place(ui.screen(), [rect]);
        ui.floating_card(&card, rect);
        for (index, frame) in self.frames.iter().enumerate() {
            let size = Vec2::new(2.0, 36.0 * (frame.whole / SLOWEST).min(1.0));
            let min = Vec2::new(
                rect.min.x + PADDING + 2.0 * index as f32,
                rect.max().y - PADDING - size.y,
            );
            ui.painter
                .pixel_rect(Rect { min, size }, if frame.whole > 1.0 / 30.0 { BAD } else { GOOD });
        }
    }
}
