//! A run's relics: on a shelf, and in a list that says what each does.

use glam::Vec2;

use super::relic_emblems::Emblem;
use super::run_words;
use crate::expedition::Run;
use crate::gfx::{Icon, Rect};
use crate::ui::materials::caption;
use crate::ui::theme::*;
use crate::ui::{Button, Card, Key, Ui};

const WIDTH: f32 = 520.0;
const EMBLEM: f32 = 52.0;

pub fn button() -> Button {
    Button::new("Relics").tip("What each relic does, and whom it helps.")
}

/// A button that shows them all, overlapping if they must.
pub fn shelf(ui: &mut Ui, rect: Rect, run: &Run) -> bool {
    let is_pressed = ui.button(rect, button().bare());
    let (painter, mut inside, count) = (&mut ui.painter, rect.inset(4.0), run.relics.len());
    let words = if count == 0 { "Relics".to_owned() } else { super::words::plural(count, "relic") };
    caption(
        painter,
        inside.take_bottom(14.0, 0.0),
        &words,
        TAG,
        if count == 0 { QUIET } else { TEXT },
    );
    let radius = (inside.size.min_element() * 0.5).min(26.0);
    let step = ((inside.size.x - 2.0 * radius) / (count.max(2) - 1) as f32).min(2.0 * radius + 2.0);
    for (index, id) in run.relics.iter().enumerate() {
        let shift = (index as f32 - (count - 1) as f32 / 2.0) * step;
        Emblem::of(id).paint(painter, inside.centre() + Vec2::X * shift, radius);
    }
    if count == 0 {
        painter.icon(Icon::GEM, inside.centre(), radius * 1.3, HAIRLINE);
    }
    is_pressed
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RelicList {
    /// The one that heads the page.
    first: usize,
}

impl RelicList {
    /// As a dialog. Returns whether it is closed.
    pub fn show(&mut self, ui: &mut Ui, run: &Run) -> bool {
        let width = ui.dialog_width(WIDTH) - EMBLEM - PADDING;
        let rows = Vec::from_iter(run.relics_held().map(|relic| {
            let mut card = Card::default();
            card.styled(&relic.name, LABEL, ACCENT).styled(&relic.about, NOTE, TEXT);
            card.note(run_words::whom(run, relic));
            (Emblem::of(&relic.id), card.size(&ui.painter, width).y + PADDING, card)
        }));
        let all = rows.iter().map(|it| it.1).sum::<f32>().max(44.0);
        let mut inside = ui.dialog("Relics", WIDTH, (all + CONTROL).min(ui.screen().size.y - 96.0));
        let (mut foot, mut next) = (inside.take_bottom(CONTROL, 0.0), self.first);
        if rows.is_empty() {
            Card::saying("None yet. Stops that are marked with a gem give one.")
                .draw(&mut ui.painter, inside);
        }
        for (emblem, height, card) in rows.iter().skip(self.first) {
            if *height > inside.size.y + 0.5 && next > self.first {
                break;
            }
            let mut row = inside.take_top(height - PADDING, PADDING);
            card.draw(&mut ui.painter, row.take_right(width, PADDING));
            emblem.paint(&mut ui.painter, row.centre(), EMBLEM / 2.0);
            next += 1;
        }
        let is_paged = self.first > 0 || next < rows.len();
        if is_paged && ui.button(foot.take_right(foot.size.x / 2.0, GAP), Button::next_page()) {
            self.first = next % rows.len().max(1);
        }
        ui.keyed_button(foot, Some(Key::Escape), Button::done().primary(true))
    }
}
