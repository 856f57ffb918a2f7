//! The company: each soldier's deeds and upgrades, and a memorial to the fallen.

use glam::Vec2;
use serde_json::{Value, json};

use super::deeds;
use super::memorial::Memorial;
use crate::app::soldier_card::{SoldierCard, paged, tile_places};
use crate::campaign::{Progress, Soldier};
use crate::gfx::{Icon, Rect};
use crate::model::Campaign;
use crate::ui::theme::*;
use crate::ui::{Button, Key, Ui};

const LARGEST: Vec2 = Vec2::new(1040.0, 680.0);
/// The row of buttons, and the gap over it.
const FOOT: f32 = CONTROL + GAP + 2.0;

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
        let largest = Vec2::new(ui.dialog_width(LARGEST.x), height - FOOT);
        let memorial = Memorial::new(largest, progress.fallen.len());
        let mut inside = if self.is_memorial {
            ui.dialog("The fallen", memorial.size.x.max(384.0) + 36.0, memorial.size.y + FOOT)
        } else {
            ui.dialog("The company", LARGEST.x, height)
        };
        let row = inside.take_bottom(CONTROL, FOOT - CONTROL);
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
            (true, _) => {
                self.words =
                    memorial.draw(&mut ui.painter, inside, campaign, &progress.fallen, self.page);
                memorial.pages
            }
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
        let shown = Vec::from_iter(
            buttons
                .into_iter()
                .enumerate()
                .filter(|it| (is_split && !self.is_memorial) || it.1.is_some()),
        );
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
}
