//! The company: each soldier's deeds and upgrades, and a memorial to the fallen.

use glam::Vec2;
use serde_json::{Value, json};

use super::deeds;
use crate::app::board_view::Portrait;
use crate::app::soldier_card::{SoldierCard, tile_places};
use crate::campaign::{Progress, Soldier};
use crate::gfx::{Icon, Painter, Rect};
use crate::model::{COMPANY, Campaign};
use crate::scene::Color;
use crate::ui::materials::{caption, plaque};
use crate::ui::theme::*;
use crate::ui::{Button, Card, Key, Ui};

const LARGEST: Vec2 = Vec2::new(1040.0, 620.0);
/// The least that one of the fallen needs.
const STONE: Vec2 = Vec2::new(300.0, 104.0);

#[derive(Default)]
pub struct CompanyView {
    is_memorial: bool,
    /// Whose sheet is open. A window with room for it beside the others always has one open.
    soldier: Option<usize>,
    page: usize,
    sheet_page: usize,
    /// The words of the sheet or of the memorial, as last shown.
    words: String,
}

pub enum Answer {
    Close,
    /// The soldier of this name.
    Promote(String),
}

/// Those who have an upgrade to choose.
pub fn due<'p>(
    campaign: &'p Campaign,
    progress: &'p Progress,
) -> impl Iterator<Item = &'p Soldier> {
    let is_due = |it: &&Soldier| !it.offers(campaign).is_empty();
    progress.company.iter().filter(is_due).filter(|it| deeds::class_of(campaign, 0, it).is_some())
}

/// The sections of a sheet, on as few pages of this size as they fit.
fn paged(painter: &Painter, sections: Vec<Card>, room: Vec2) -> Vec<Card> {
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

impl CompanyView {
    pub fn describe(&self) -> Value {
        json!({ "is_memorial": self.is_memorial, "words": self.words })
    }

    /// `mission` is the one whose classes the soldiers are shown as.
    pub fn frame(
        &mut self,
        ui: &mut Ui,
        campaign: &Campaign,
        progress: &Progress,
        mission: usize,
    ) -> Option<Answer> {
        let height =
            (ui.screen().size.y - 96.0).min(if ui.is_narrow() { 760.0 } else { LARGEST.y });
        self.is_memorial |= progress.company.is_empty();
        let title = if self.is_memorial { "The fallen" } else { "The company" };
        let mut inside = ui.dialog(title, LARGEST.x, height);
        let row = inside.take_bottom(CONTROL, GAP + 2.0);
        let is_split = !ui.is_narrow() && height >= 480.0;
        let carded = |it| Some((it, deeds::card(campaign, mission, it)?));
        let soldiers = Vec::from_iter(progress.company.iter().filter_map(carded));
        let open = self.soldier.or(is_split.then_some(0)).and_then(|it| soldiers.get(it));
        let open = open.filter(|_| !self.is_memorial);
        let sheet = if is_split && open.is_some() {
            inside.take_right(inside.size.x * 0.52, PADDING)
        } else {
            inside
        };
        self.words.clear();
        let is_roll_shown = is_split || open.is_none();
        let pages = match (self.is_memorial, is_roll_shown) {
            (true, _) => self.memorial(&mut ui.painter, inside, campaign, &progress.fallen),
            (false, true) => self.roll(ui, inside, campaign, &soldiers, is_split),
            (false, false) => 1,
        };
        let sheet_pages = open.map_or(1, |(soldier, card)| {
            let sections = deeds::sections(campaign, soldier, card);
            let pages = paged(&ui.painter, sections, SoldierCard::room_for_words(sheet.size));
            let page = &pages[self.sheet_page % pages.len()];
            card.sheet(&mut ui.painter, sheet, page);
            self.words = page.text();
            pages.len()
        });

        let promoted = open.map(|it| it.0).filter(|it| !it.offers(campaign).is_empty());
        let (label, others, tip) = if self.is_memorial {
            ("The living", &progress.company, "See the company.")
        } else {
            ("The fallen", &progress.fallen, "See the memorial.")
        };
        let nobody = others.is_empty().then(|| "There are none".to_owned());
        let other = Button::new(label).showing(format!("{label} ({})", others.len())).tip(tip);
        let buttons = [
            Some(if is_roll_shown { Button::done() } else { Button::back() }),
            is_roll_shown.then(|| other.refused(nobody)),
            (pages > 1).then(Button::next_page),
            (sheet_pages > 1)
                .then(|| Button::new("Read on").tip("Their deeds, upgrades and skills, in turn.")),
            promoted.map(|_| Button::new("Promote").primary(true).tip("Choose their upgrade.")),
        ];
        // In a wide window each has its own place, so that none moves as soldiers are chosen.
        let shown =
            Vec::from_iter(buttons.into_iter().enumerate().filter(|it| is_split || it.1.is_some()));
        let mut pressed = None;
        for (place, (index, button)) in row.columns(shown.len(), GAP).zip(shown) {
            let key = (index == 0).then_some(Key::Escape);
            pressed = button
                .filter(|it| ui.keyed_button(place, key, it.clone()))
                .map(|_| index)
                .or(pressed);
        }
        match pressed? {
            0 if is_roll_shown => return Some(Answer::Close),
            0 => self.soldier = None,
            1 => *self = Self { is_memorial: !self.is_memorial, ..Self::default() },
            2 => self.page += 1,
            3 => self.sheet_page += 1,
            _ => return promoted.map(|it| Answer::Promote(it.name.clone())),
        }
        None
    }

    /// Returns how many pages it takes.
    fn roll(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        campaign: &Campaign,
        soldiers: &[(&Soldier, SoldierCard)],
        is_split: bool,
    ) -> usize {
        let (places, open) = (tile_places(room, soldiers.len()), self.soldier.unwrap_or(0));
        let pages = soldiers.len().div_ceil(places.len().max(1)).max(1);
        let shown = soldiers.iter().enumerate().skip(self.page % pages * places.len());
        for ((index, (soldier, card)), place) in shown.zip(places) {
            if card.tile(ui, place, is_split && index == open, &deeds::marks(campaign, soldier)) {
                (self.soldier, self.sheet_page) = (Some(index), 0);
            }
            if !soldier.offers(campaign).is_empty() {
                SoldierCard::seal(&mut ui.painter, place, Icon::STAR);
            }
        }
        pages
    }

    /// A stone and a candle for each. Returns how many pages they take.
    fn memorial(
        &mut self,
        painter: &mut Painter,
        room: Rect,
        campaign: &Campaign,
        fallen: &[Soldier],
    ) -> usize {
        let cells = ((room.size + GAP) / (STONE + GAP)).floor().max(Vec2::ONE);
        let per_page = cells.element_product() as usize;
        let pages = fallen.len().div_ceil(per_page).max(1);
        let columns = cells.x.min(fallen.len().div_ceil(cells.y as usize).max(1) as f32);
        let room = Rect::around(room.centre(), room.size.with_x(room.size.x.min(420.0 * columns)));
        let places = room.grid(columns as usize, (room.size.y + GAP) / cells.y - GAP, GAP);
        for (soldier, place) in
            fallen.iter().skip(self.page % pages * per_page).take(per_page).zip(places)
        {
            plaque(painter, place, Color::hex(0x3b3a3d));
            let mut face = place.inset(GAP + 2.0);
            let text = face.take_right(face.size.x - 66.0, GAP + 2.0);
            let class = face.take_bottom(14.0, 2.0);
            caption(painter, class, campaign.class_name(&soldier.class), TINY, QUIET);
            Portrait::new(soldier.outfit(campaign), COMPANY).dimmed(true).paint(painter, face);
            let wick = face.max() - Vec2::new(4.0, 19.0);
            painter.glow(wick, 24.0, ACCENT.faded(0.35));
            painter.rect(Rect::new(wick.x - 3.0, wick.y + 5.0, 6.0, 14.0), 1.0, PARCHMENT);
            painter.icon(Icon::FLAME, wick, 11.0, ACCENT);
            let mut card = Card::default();
            card.styled(&soldier.name, LABEL, TEXT).styled(
                deeds::epitaph(&soldier.service),
                SMALL,
                TEXT,
            );
            deeds::tally(&soldier.service).map(|tally| card.note(tally));
            card.draw(painter, text);
            self.words += &card.text();
        }
        pages
    }
}
