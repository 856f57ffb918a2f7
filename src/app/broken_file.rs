//! The error in a watched file, shown over its last good map.

use glam::Vec2;

use super::context::Context;
use crate::formats::Diagnostic;
use crate::ui::Card;
use crate::ui::theme::*;

pub fn show(cx: &mut Context, fault: &Diagnostic) {
    let mut card = Card::default();
    card.styled(fault.headline(), STRONG, BAD).styled(fault.shown_line(), BODY, TEXT);
    card.rule().note("This is the last good map. Mend the file and save it again.");
    let screen = cx.ui.screen().size;
    let rect =
        cx.ui.place_card(&card, 560.0, |size| Vec2::new((screen.x - size.x) / 2.0, screen.y * 0.2));
    cx.ui.floating_card(&card, rect);
}
