//! The error in a watched file, shown over its last good map.

use glam::Vec2;

use super::context::Context;
use crate::formats::Diagnostic;
use crate::gfx::Rect;
use crate::ui::Card;
use crate::ui::theme::*;

pub fn show(cx: &mut Context, fault: &Diagnostic) {
    let mut card = Card::default();
    card.styled(fault.headline(), STRONG, BAD).styled(fault.shown_line(), BODY, TEXT);
    card.rule().note("This is the last good map. Mend the file and save it again.");
    let (size, screen) = (cx.ui.card_size(&card, 560.0), cx.ui.screen());
    let centre = Vec2::new(screen.centre().x, screen.size.y * 0.2 + size.y / 2.0);
    cx.ui.floating_card(&card, Rect::around(centre, size));
}
