//! What a button says, and how it looks.

use glam::Vec2;

use super::card::Card;
use super::key_layout::KeyLayout;
use super::materials::{chamfered, plaque};
use super::theme::*;
use crate::gfx::{Icon, Painter, Rect, Type};
use crate::model::PromptButton;
use crate::scene::Color;

#[derive(Clone, Default)]
pub struct Button {
    /// Shown on it, unless it is `icon_only`; it also heads its tooltip.
    pub(super) label: String,
    icon: Option<Icon>,
    is_icon_only: bool,
    is_bare: bool,
    is_over_token: bool,
    swatch: Option<Color>,
    short_label: Option<String>,
    heading: Option<String>,
    value: Option<String>,
    hint: Option<String>,
    pub(super) tip: Option<String>,
    pub(super) refusal: Option<String>,
    is_on: bool,
    pub(super) is_primary: bool,
    pub(super) is_read_first: bool,
    pub(super) ids: Vec<PromptButton>,
}

impl Button {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    pub fn back() -> Self {
        Self::new("Back").hint("Escape").tip("Return to the screen before.")
    }

    pub fn done() -> Self {
        Self::new("Done").hint("Escape").tip("Return to the screen before.")
    }

    pub fn cancel() -> Self {
        Self::new("Cancel").hint("Escape").tip("Change nothing.")
    }

    pub fn next_page() -> Self {
        Self::new("Next page").tip("Show more of the list.")
    }

    pub fn delete() -> Self {
        Self::new("Delete").tip("Remove it for good.")
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn icon_only(self, icon: Icon) -> Self {
        Self { is_icon_only: true, ..self.icon(icon) }
    }

    /// An icon with a word under it, in less room than the label would take.
    pub fn captioned(self, icon: Icon, word: impl Into<String>) -> Self {
        self.icon_only(icon).showing(word)
    }

    /// Shows this in place of the label, which still heads its tooltip.
    pub fn showing(self, text: impl Into<String>) -> Self {
        Self { short_label: Some(text.into()), ..self }
    }

    /// Shows nothing on it, for the screen to paint a picture there.
    pub fn bare(self) -> Self {
        Self { is_bare: true, ..self }
    }

    /// Shows only the pointer and the focus, round a hex that the screen has painted.
    pub fn over_token(self) -> Self {
        Self { is_over_token: true, ..self }
    }

    pub fn is_refused(&self) -> bool {
        self.refusal.is_some()
    }

    /// A patch of colour down its left side.
    pub fn swatch(self, color: Color) -> Self {
        Self { swatch: Some(color), ..self }
    }

    /// A setting's present value, shown on the right.
    pub fn value(self, value: impl Into<String>) -> Self {
        Self { value: Some(value.into()), ..self }
    }

    /// The name of the key that does the same.
    pub fn hint(self, key: impl Into<String>) -> Self {
        Self { hint: Some(key.into()), ..self }
    }

    pub fn tip(self, tip: impl Into<String>) -> Self {
        Self { tip: Some(tip.into()), ..self }
    }

    /// Greys it out, if there is a reason; pressing it then says the reason.
    pub fn refused(self, why: Option<String>) -> Self {
        Self { refusal: why, ..self }
    }

    pub fn on(self, is_on: bool) -> Self {
        Self { is_on, ..self }
    }

    pub fn primary(self, is_primary: bool) -> Self {
        Self { is_primary, ..self }
    }

    /// Lets a prompt point at it. A button that unfolds others answers to all of their ids.
    pub fn id(mut self, id: PromptButton) -> Self {
        self.ids.push(id);
        self
    }

    /// A finger's first tap only shows its tip, as hovering would; the next presses it.
    pub fn read_first(self) -> Self {
        Self { is_read_first: true, ..self }
    }

    /// Heads its tooltip with this in place of the label.
    pub fn heading(self, text: impl Into<String>) -> Self {
        Self { heading: Some(text.into()), ..self }
    }

    pub(super) fn tooltip(&self, layout: &KeyLayout) -> Option<Card> {
        let mut card = Card::default();
        let heading = self.heading.as_ref().unwrap_or(&self.label);
        match &self.hint {
            Some(key) => card.pair(heading, layout.reword(key), STRONG, ACCENT),
            None => card.title(heading),
        };
        if let Some(tip) = &self.tip {
            card.note(tip);
        }
        if let Some(why) = &self.refusal {
            card.styled(why, SMALL, BAD);
        }
        (self.tip.is_some() || self.refusal.is_some() || self.is_icon_only).then_some(card)
    }

    pub(super) fn draw(&self, painter: &mut Painter, rect: Rect, is_hot: bool, is_focused: bool) {
        if self.is_over_token {
            let ring = Painter::regular(rect.centre(), rect.size.x / 2.0 + 5.0, 6);
            for (width, color) in [(5.0, PANEL), (2.5, Color::WHITE)].into_iter().filter(|_| is_hot)
            {
                painter.outline(&ring, width, color);
            }
            return;
        }
        let is_refused = self.is_refused();
        let (fill, ink) = match (is_refused, self.is_primary, self.is_on) {
            (true, ..) => (PANEL.mixed(RAISED, 0.4), QUIET.mixed(PANEL, 0.4)),
            (_, true, _) if !self.is_bare => (ACCENT.mixed(BRASS, 0.35), PANEL),
            (_, _, true) => (RAISED.mixed(ACCENT, 0.12), ACCENT),
            _ => (RAISED, TEXT),
        };
        let is_lit = is_hot && !is_refused;
        plaque(painter, rect, fill.mixed(TEXT, if is_lit { 0.14 } else { 0.0 }));
        let is_marked = self.is_on || (self.is_bare && self.is_primary);
        if is_focused || is_marked || (self.is_bare && is_lit) {
            let color = if is_focused {
                Color::WHITE
            } else if is_marked {
                ACCENT
            } else {
                QUIET
            };
            painter.outline(&chamfered(painter, rect.inset(1.0), CUT), 2.5, color);
        }
        if self.is_bare {
            return;
        }
        if let Some(color) = self.swatch {
            let inside = rect.inset(4.0);
            painter.rect(Rect { size: inside.size.with_x(8.0), ..inside }, 3.0, color);
        }
        let indent = if self.swatch.is_some() { 5.0 } else { 0.0 };
        let (centre, room) =
            (rect.centre() + Vec2::X * indent, rect.size.x - 2.0 * (PADDING + indent));
        match (self.icon, &self.value) {
            (Some(icon), _) if self.is_icon_only => match &self.short_label {
                Some(word) => {
                    painter.icon(icon, centre - Vec2::Y * 6.0, 18.0, ink);
                    let style = Type { size: 10.0, ..SMALL };
                    painter.text(word, centre + Vec2::Y * 12.0, 0.5, style, ink);
                }
                None => painter.icon(icon, centre, 20.0, ink),
            },
            (Some(icon), _) => {
                painter.icon(icon, centre - Vec2::Y * 9.0, 22.0, ink);
                let (label, style) = painter.squeezed(&self.label, SMALL, rect.size.x - 2.0);
                painter.text(&label, centre + Vec2::Y * 15.0, 0.5, style, ink);
                if let Some(hint) = self.hint.as_ref().filter(|hint| hint.chars().count() == 1) {
                    painter.text(
                        hint,
                        rect.min + Vec2::new(9.0, 11.0),
                        0.5,
                        SMALL,
                        ink.faded(0.55),
                    );
                }
            }
            (None, Some(value)) => {
                // Where the two do not fit, the padding gives way first, and then the type.
                let needed = |size: f32| {
                    painter.width_of(&self.label, Type { size, ..BODY })
                        + painter.width_of(value, Type { size, ..STRONG })
                        + GAP
                };
                let room = if needed(BODY.size) > room { room + PADDING } else { room };
                let size = BODY.smaller_sizes().find(|&size| needed(size) <= room);
                let size = size.unwrap_or(SMALL.size);
                let (plain, strong) = (Type { size, ..BODY }, Type { size, ..STRONG });
                let label_width = painter.width_of(&self.label, plain).min(room * 0.4);
                let value = painter.fitted(value, strong, room - label_width - GAP);
                let left = room - painter.width_of(&value, strong) - GAP;
                let area = Rect::new(centre.x - room / 2.0, rect.min.y, left, rect.size.y);
                draw_label(painter, &self.label, area, 0.0, plain, ink);
                let color = if is_refused { ink } else { ACCENT };
                painter.text(&value, centre + Vec2::X * room / 2.0, 1.0, strong, color);
            }
            (None, None) => {
                let label = self.short_label.as_ref().unwrap_or(&self.label);
                let area = Rect::around(centre, rect.size.with_x(room + PADDING + 4.0 + indent));
                draw_label(painter, label, area, 0.5, STRONG, ink);
            }
        }
    }
}

/// On one line if it can be, in smaller type if need be; else on as many lines as `area` holds.
fn draw_label(painter: &mut Painter, label: &str, area: Rect, align: f32, style: Type, ink: Color) {
    const LINE: f32 = 13.0;
    let anchor = Vec2::new(area.min.x + align * area.size.x, area.centre().y);
    let small = Type { size: 11.0, ..style };
    let is_long = label.contains(' ') && painter.width_of(label, small) > area.size.x + 0.01;
    let lines = if is_long { painter.wrapped(label, small, area.size.x) } else { Vec::new() };
    if is_long && lines.len() as f32 * LINE <= area.size.y - 4.0 {
        let top = anchor - Vec2::Y * LINE * (lines.len() as f32 - 1.0) / 2.0;
        for (index, line) in lines.iter().enumerate() {
            painter.text(line, top + Vec2::Y * LINE * index as f32, align, small, ink);
        }
    } else {
        let (label, style) = painter.squeezed(label, style, area.size.x + 0.01);
        painter.text(&label, anchor, align, style, ink);
    }
}
