//! A soldier as a small tile, and as a whole sheet.

use glam::Vec2;

use crate::app::board_view::Portrait;
use crate::app::words;
use crate::gfx::{Icon, Painter, Rect};
use crate::model::{COMPANY, Class, Outfit};
use crate::ui::materials::caption;
use crate::ui::theme::*;
use crate::ui::{Button, Card, Ui};

/// The least that a tile needs, and the most that it can use.
const SMALLEST_TILE: Vec2 = Vec2::new(76.0, 88.0);
const LARGEST_TILE: Vec2 = Vec2::new(150.0, 176.0);
/// The least that the figure and numbers of a sheet need.
const HEAD: Vec2 = Vec2::new(290.0, 116.0);

#[derive(Clone)]
pub struct SoldierCard {
    /// Such as "Bram".
    pub name: String,
    /// With every upgrade taught.
    pub class: Class,
    pub outfit: Outfit,
    /// What is left of it, where wounds last. With `None`, no bar is drawn.
    pub health: Option<u8>,
    /// A star is drawn for each.
    pub upgrades: usize,
    /// In shadow, as one who stays behind or has fallen.
    pub is_dim: bool,
}

/// Places for `count` tiles in `area`, as large as will fit. There are fewer if they cannot all.
pub fn tile_places(area: Rect, count: usize) -> Vec<Rect> {
    let most = ((area.size + GAP) / (SMALLEST_TILE + GAP)).floor().max(Vec2::ONE);
    let count = count.min((most.x * most.y) as usize);
    let size = |columns: usize| {
        let cells = Vec2::new(columns as f32, count.div_ceil(columns) as f32);
        let room = ((area.size + GAP) / cells - GAP).min(LARGEST_TILE);
        room.min(Vec2::new(room.y, room.x + 40.0))
    };
    let fitting = (1..=most.x as usize).filter(|&it| count.div_ceil(it) <= most.y as usize);
    let columns = fitting.max_by_key(|&it| size(it).element_product() as u32).unwrap_or(1);
    let width = (size(columns).x + GAP) * columns.min(count) as f32 - GAP;
    let block = Rect::around(area.centre(), area.size.with_x(width));
    block.grid(columns.min(count), size(columns).y, GAP).take(count).collect()
}

/// The sections of a sheet, on as few pages of this size as they fit.
pub fn paged(painter: &Painter, sections: Vec<Card>, room: Vec2) -> Vec<Card> {
    let mut pages: Vec<Card> = Vec::new();
    for section in sections {
        let height = |card: &Card| card.size(painter, room.x).y;
        match pages.last_mut() {
            Some(page) if height(page) + height(&section) + 11.0 <= room.y => {
                page.rule().append(section)
            }
            _ => pages.push(section),
        }
    }
    pages
}

impl SoldierCard {
    fn portrait(&self) -> Portrait {
        Portrait::new(self.outfit, COMPANY).dimmed(self.is_dim)
    }

    /// A button with the portrait, name and class. Its tip, the numbers, follows `tip`.
    pub fn tile(&self, ui: &mut Ui, rect: Rect, is_on: bool, tip: &str) -> bool {
        let tip = format!("{tip} {}", words::class_numbers(&self.class));
        let is_pressed = ui.button(rect, Button::new(&self.name).bare().on(is_on).tip(tip.trim()));
        let (painter, mut face) = (&mut ui.painter, rect.inset(4.0));
        caption(painter, face.take_bottom(15.0, 0.0), &self.class.name, TINY, QUIET);
        let color = if is_on { ACCENT } else { TEXT };
        caption(painter, face.take_bottom(18.0, 1.0), &self.name, LABEL, color);
        self.portrait().paint(painter, face);
        for star in 0..self.upgrades.min((face.size.y / 13.0) as usize) {
            let place = face.min + Vec2::new(9.0, 9.0 + 12.0 * star as f32);
            painter.icon(Icon::STAR, place, 12.0, ACCENT);
        }
        if let Some(health) = self.health {
            let bar = face.inset(2.0).take_bottom(14.0, 0.0);
            let share = f32::from(health) / f32::from(self.class.health.max(1));
            let color = if share > 0.5 { GOOD } else { BAD }.shaded(0.55);
            painter.pixel_rect(bar, PANEL.faded(0.9));
            let left = bar.size * Vec2::new(share.min(1.0), 1.0);
            painter.pixel_rect(Rect { size: left, ..bar }, color);
            caption(painter, bar, &format!("{health} of {}", self.class.health), TINY, TEXT);
        }
        is_pressed
    }

    /// Marks a tile with a seal: a tick for one who is chosen, say.
    pub fn seal(painter: &mut Painter, tile: Rect, icon: Icon) {
        let seal = Vec2::new(tile.max().x - 14.0, tile.min.y + 14.0);
        painter.disc(seal, 9.0, ACCENT);
        painter.icon(icon, seal, 13.0, PANEL);
    }

    /// The whole figure, standing at the foot of `rect`.
    pub fn stand(&self, painter: &mut Painter, rect: Rect) {
        self.portrait().stand(painter, rect);
    }

    /// Adds each trait and ability, with its rule.
    pub fn add_rules(&self, card: &mut Card) {
        for &which in &self.class.traits {
            card.styled(which.name(), TAG, TEXT).note(which.about());
        }
        for &ability in &self.class.abilities {
            card.styled(ability.kind.name(), TAG, TEXT)
                .note(words::ability_rule_for(&self.class, ability));
        }
    }

    /// The most room that a sheet of this size has for its words.
    pub fn room_for_words(sheet: Vec2) -> Vec2 {
        let head = if sheet.x > 2.2 * sheet.y { Vec2::X * HEAD.x } else { Vec2::Y * HEAD.y };
        sheet - head - Vec2::new(27.0, 20.0) - GAP
    }

    /// The figure, name and numbers; and `words` on parchment, below or else beside them.
    pub fn sheet(&self, painter: &mut Painter, mut rect: Rect, words: &Card) {
        let wanted = words.size(painter, rect.size.x - 27.0).y + 20.0;
        let mut head = if rect.size.x > 2.2 * rect.size.y {
            let right = rect.take_right(rect.size.x - HEAD.x - GAP, GAP);
            std::mem::replace(&mut rect, right)
        } else {
            rect.take_top((rect.size.y - wanted - GAP).clamp(HEAD.y, 200.0), GAP)
        };
        let figure = (head.size.y * 1.1).min(head.size.x * 0.4);
        let mut beside = head.take_right(head.size.x - figure, 0.0);
        self.stand(painter, head);
        beside.take_top((beside.size.y - HEAD.y) / 2.0, 0.0);
        caption(painter, beside.take_top(28.0, 0.0), &self.name, BANNER, ACCENT);
        caption(painter, beside.take_top(18.0, 4.0), &self.class.name, BODY, QUIET);
        self.numbers(painter, beside.take_top(64.0, 0.0), &self.class);
        words.draw_on_parchment(painter, rect, 10.0);
    }

    /// Six numbers in two rows, each over its word. One that differs from `before` says by how much.
    pub(super) fn numbers(&self, painter: &mut Painter, rect: Rect, before: &Class) {
        let of = |it: &Class| [it.health, it.armor, it.moves, it.damage, it.accuracy, it.range];
        let names = ["health", "armor", "move", "damage", "aim %", "range"];
        let cells = rect.grid(3, rect.size.y / 2.0, 0.0).zip(names).enumerate();
        for ((index, (mut cell, name)), (now, old)) in
            cells.zip(of(&self.class).into_iter().zip(of(before)))
        {
            let (text, color) = match self.health.filter(|&left| index == 0 && left < now) {
                _ if now != old => (format!("{old} › {now}"), GOOD),
                Some(left) => (format!("{left}/{now}"), BAD),
                None => (now.to_string(), TEXT),
            };
            caption(painter, cell.take_top(17.0, 0.0), &text, STRONG, color);
            caption(painter, cell.take_top(11.0, 0.0), name, TINY, QUIET);
        }
    }
}
