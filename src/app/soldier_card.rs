//! A soldier between battles: as a small card, as a whole sheet, and before and after an upgrade.

use glam::Vec2;

use super::board_view::Portrait;
use super::words;
use crate::gfx::{Icon, Painter, Rect};
use crate::model::{COMPANY, Class, Outfit, Upgrade};
use crate::ui::materials::{caption, plaque};
use crate::ui::theme::*;
use crate::ui::{Button, Card, Key, Ui};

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

/// How a promotion ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promotion {
    /// This one of the offers.
    Take(usize),
    Later,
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
            card.styled(format!("{}: {}", which.name(), words::trait_rule(which)), SMALL, TEXT);
        }
        for &ability in &self.class.abilities {
            let rule = words::ability_rule(ability);
            card.styled(format!("{}: {rule}", ability.kind.name()), SMALL, TEXT);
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
    fn numbers(&self, painter: &mut Painter, rect: Rect, before: &Class) {
        let of = |it: &Class| [it.health, it.armor, it.moves, it.damage, it.accuracy, it.range];
        let names = ["health", "armor", "move", "damage", "% to hit", "range"];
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

    /// As they would be with an upgrade.
    pub fn with(&self, upgrade: &Upgrade) -> Self {
        let mut after = self.clone();
        upgrade.teach(&mut after.class);
        (after.outfit, after.upgrades) = (self.outfit.under(upgrade.parts), self.upgrades + 1);
        after
    }

    /// A dialog that shows them as they are and with each offer. One press picks an offer, into
    /// `picked`, and another, elsewhere, takes it.
    pub fn promotion(
        &self,
        ui: &mut Ui,
        title: &str,
        offers: &[&Upgrade],
        picked: &mut Option<usize>,
    ) -> Option<Promotion> {
        let (count, is_narrow) = (offers.len() + 1, ui.is_narrow());
        let (width, tallest) = if is_narrow {
            (460.0, 172.0 * count as f32)
        } else {
            (60.0 + 230.0 * count as f32, 470.0)
        };
        let height = (tallest + 70.0).min(ui.screen().size.y - 96.0);
        let mut inside = ui.dialog(title, width, height);
        let line = Rect { min: inside.min - Vec2::Y * 10.0, ..inside.take_top(16.0, 0.0) };
        caption(&mut ui.painter, line, "has earned an upgrade. Choose one.", BODY, QUIET);
        let mut row = inside.take_bottom(CONTROL, GAP + 2.0);
        let (columns, rows) = if is_narrow { (1, count) } else { (count, 1) };
        let mut places = inside.grid(columns, (inside.size.y + GAP) / rows as f32 - GAP, GAP);
        let place = places.next()?;
        plaque(&mut ui.painter, place, PANEL);
        self.likeness(&mut ui.painter, place, "Now", &self.class, &self.skills());
        for ((index, upgrade), place) in offers.iter().enumerate().zip(places) {
            let button = Button::new(&upgrade.name).bare().on(*picked == Some(index));
            if ui.button(place, button.tip("Pick it. Nothing is settled until it is taken.")) {
                *picked = Some(index);
            }
            let mut words = Card::default();
            words.styled(words::upgrade(upgrade), NOTE, TEXT);
            self.with(upgrade).likeness(&mut ui.painter, place, &upgrade.name, &self.class, &words);
            if *picked == Some(index) {
                Self::seal(&mut ui.painter, place, Icon::TICK);
            }
        }
        let offer = picked.and_then(|index| offers.get(index));
        let take = Button::new("Take it").primary(true).tip("It lasts for good.");
        let take = match offer {
            Some(upgrade) => take.showing(format!("Take {}", upgrade.name)),
            None => take.refused(Some("Pick one of the upgrades first".to_owned())),
        };
        row = Rect::around(row.centre(), row.size.with_x(row.size.x.min(420.0)));
        if ui.button(row.take_right(row.size.x * 0.62, GAP), take) {
            return picked.take().map(Promotion::Take);
        }
        let later = Button::new("Later").hint("Escape").tip("Choose another time.");
        ui.keyed_button(row, Some(Key::Escape), later).then(|| {
            *picked = None;
            Promotion::Later
        })
    }

    /// The names of their traits and abilities.
    fn skills(&self) -> Card {
        let traits = self.class.traits.iter().map(|it| it.name());
        let names =
            Vec::from_iter(traits.chain(self.class.abilities.iter().map(|it| it.kind.name())));
        let mut card = Card::default();
        card.styled(
            if names.is_empty() { "No skills yet.".to_owned() } else { names.join(", ") + "." },
            NOTE,
            TEXT,
        );
        card
    }

    /// A figure, heading, numbers and words: in a column, or else with the figure to one side.
    fn likeness(
        &self,
        painter: &mut Painter,
        rect: Rect,
        heading: &str,
        before: &Class,
        words: &Card,
    ) {
        let mut rect = rect.inset(GAP);
        let (figure, title, numbers) = if rect.size.y > rect.size.x {
            let figure = rect.take_top(rect.size.y - 250.0, 0.0);
            (figure, rect.take_top(28.0, 0.0), rect.take_top(62.0, 4.0))
        } else {
            let right = rect.take_right(rect.size.x - 140.0, GAP);
            let (numbers, figure) =
                (rect.take_bottom(60.0, 0.0), std::mem::replace(&mut rect, right));
            (figure, rect.take_top(24.0, 2.0), numbers)
        };
        self.stand(painter, figure);
        caption(painter, title, heading, HEADING, ACCENT);
        self.numbers(painter, numbers, before);
        words.draw_on_parchment(painter, rect, 6.0);
    }
}
