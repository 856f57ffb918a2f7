//! Small labels over the board, each put where it hides no head, no plate and no other label.

use glam::Vec2;

use super::crowd::Crowd;
use super::plates::Plate;
use crate::gfx::{Icon, Painter, Rect};
use crate::grid::Face;
use crate::scene::{Color, palette};
use crate::ui::theme::*;

const HEIGHT: f32 = 17.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    /// Filled with its colour: a blow that is aimed.
    Loud,
    Plain,
    /// Left out if there is no room for it. Pale, or dark if it has an icon, so that it is never
    /// taken for a plate.
    Quiet,
}

pub struct Tag {
    pub face: Face,
    /// Where it would go on an empty board.
    pub centre: Vec2,
    /// The radius of its hex.
    pub radius: f32,
    /// Whether it is about whoever stands on the face.
    pub is_on_unit: bool,
    pub weight: Weight,
    pub text: String,
    pub icon: Option<Icon>,
    pub color: Color,
}

impl Tag {
    fn places(&self, size: Vec2, plates: &[Plate]) -> Vec<Vec2> {
        let down = Vec2::Y * (HEIGHT + 1.0);
        let Some(plate) = plates.iter().find(|it| self.is_on_unit && it.unit.at == self.face)
        else {
            let aside = Vec2::X * self.radius * 0.5;
            let steps = match self.weight {
                Weight::Quiet => [Vec2::ZERO, -down * 0.4, aside, -aside, down * 0.4],
                Weight::Loud | Weight::Plain => [Vec2::ZERO, down, -down, down * 2.0, -down * 2.0],
            };
            return steps.map(|step| self.centre + step).to_vec();
        };
        let (middle, gap) = (plate.rect.centre(), (plate.rect.size + size) / 2.0);
        let (above, below) = (middle - Vec2::Y * gap.y, middle + Vec2::Y * gap.y);
        let head = plate.figure.head;
        let over = Vec2::new(head.centre().x, head.min.y - size.y / 2.0);
        let beside = Vec2::X * (head.size.x + size.x) / 2.0;
        vec![
            below,
            middle + Vec2::X * gap.x,
            middle - Vec2::X * gap.x,
            head.centre() + beside,
            head.centre() - beside,
            over,
            above,
            below + down,
            over - down,
        ]
    }

    pub fn draw(&self, painter: &mut Painter, plates: &[Plate], crowd: &mut Crowd) {
        let Self { text, color, .. } = self;
        // On a small board, the sword beside each chance would crowd out the figures.
        let is_cramped = self.is_on_unit && self.radius < 44.0 && self.icon == Some(Icon::SWORD);
        let icon = self.icon.filter(|_| !is_cramped);
        let icon_width = match icon {
            None => 0.0,
            Some(_) if text.is_empty() => 12.0,
            Some(_) => 14.0,
        };
        let padding = if self.weight == Weight::Quiet { 3.0 } else { 4.0 };
        let height = if self.weight == Weight::Quiet { HEIGHT - 3.0 } else { HEIGHT };
        let size = Vec2::new(painter.width_of(text, TAG) + icon_width + 2.0 * padding, height);
        let (rect, is_clear) = crowd.find_room(self.face, size, &self.places(size, plates));
        let (rim, fill, ink) = match self.weight {
            Weight::Quiet if !is_clear => return,
            Weight::Quiet if icon.is_some() => (None, PANEL.faded(0.85), BAD),
            Weight::Quiet => (None, palette::LINEN.faded(0.8), *color),
            Weight::Plain => (Some(color.mixed(PANEL, 0.35)), PANEL, *color),
            Weight::Loud => (Some(PANEL), *color, PANEL),
        };
        crowd.add_label(rect);
        if let Some(rim) = rim {
            painter.rect(rect, 6.0, rim);
        }
        painter.rect(rect.inset(if rim.is_some() { 1.0 } else { 0.0 }), 5.0, fill);
        draw_words(painter, rect, icon, text, ink);
    }
}

/// An icon and a few letters, in the middle of `rect`.
pub fn draw_words(painter: &mut Painter, rect: Rect, icon: Option<Icon>, text: &str, ink: Color) {
    let icon_width = if icon.is_some() { 14.0 } else { 0.0 };
    let left = rect.centre() - Vec2::X * (painter.width_of(text, TAG) + icon_width) / 2.0;
    if let Some(icon) = icon {
        painter.icon(icon, left + Vec2::X * if text.is_empty() { 7.0 } else { 6.0 }, 12.5, ink);
    }
    painter.text(text, left + Vec2::X * icon_width, 0.0, TAG, ink);
}
