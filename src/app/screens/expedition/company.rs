//! The company and its relics: a strip that is always at hand, and each soldier's sheet.

use glam::Vec2;

use super::ExpeditionScreen;
use super::dialogs::Dialog;
use crate::app::board_view::Portrait;
use crate::app::context::Context;
use crate::app::relics::{self, RelicList};
use crate::app::soldier_card::SoldierCard;
use crate::app::words::{self, plural};
use crate::expedition::{Member, Run};
use crate::gfx::{Icon, Rect};
use crate::model::COMPANY;
use crate::ui::materials::caption;
use crate::ui::theme::*;
use crate::ui::{Button, Card, Key, Ui};

const SPACE: f32 = 4.0;

pub fn portrait(run: &Run, member: &Member) -> Portrait {
    Portrait::new(run.outfit(member), COMPANY).dimmed(member.fell_at.is_some())
}

/// The living, and then the fallen.
pub fn roll(run: &Run) -> impl Iterator<Item = &Member> {
    run.company.iter().chain(&run.fallen)
}

pub fn strip_height(ui: &Ui) -> f32 {
    if ui.is_narrow() || ui.screen().size.y < 700.0 { 72.0 } else { 100.0 }
}

/// A button with a soldier's face, health and name, and `deeds` under them.
pub fn face(ui: &mut Ui, rect: Rect, run: &Run, member: &Member, deeds: &[String]) -> bool {
    let (class, soldier) = (run.class(member), &member.soldier);
    let health = class.health.saturating_sub(member.wounds);
    let state = match member.fell_at {
        Some(_) => "Fell.".to_owned(),
        None => format!("Health {health} of {}.", class.health),
    };
    let button = Button::new(&soldier.name).bare().heading(soldier.title(&class));
    let is_pressed = ui.button(rect, button.tip(format!("{state} Press for the rest.")));
    let (painter, mut inside) = (&mut ui.painter, rect.inset(3.0));
    for line in deeds.iter().rev() {
        caption(painter, inside.take_bottom(13.0, 0.0), line, TINY, QUIET);
    }
    let name = inside.take_bottom(15.0, 1.0);
    if painter.width_of(&soldier.name, TAG) * 0.92 <= name.size.x {
        caption(painter, name, &soldier.name, TAG, if member.fell_at.is_some() { BAD } else { TEXT });
    } else {
        inside.size.y += 16.0;
    }
    portrait(run, member).paint(painter, inside);
    for star in 0..soldier.upgrades.len().min(((inside.size.y - 14.0) / 11.0) as usize) {
        painter.icon(Icon::STAR, inside.min + Vec2::new(8.0, 8.0 + 11.0 * star as f32), 11.0, ACCENT);
    }
    let bar = inside.inset(1.5).take_bottom(13.0, 0.0);
    if member.fell_at.is_some() {
        painter.pixel_rect(bar, THREAT.shaded(0.45));
        caption(painter, bar, "Fell", TINY, TEXT);
    } else if run.ending().is_none() {
        let share = f32::from(health) / f32::from(class.health.max(1));
        let color = if member.wounds == 0 { GOOD } else if share > 0.5 { ACCENT } else { BAD };
        painter.pixel_rect(bar, PANEL);
        painter.pixel_rect(Rect { size: bar.size * Vec2::new(share, 1.0), ..bar }, color.shaded(0.52));
        caption(painter, bar, &format!("{health}/{}", class.health), TINY, TEXT);
    }
    is_pressed
}

/// Once it is closed, returns true.
pub fn sheet(ui: &mut Ui, run: &Run, member: &Member) -> bool {
    let (class, soldier, content) = (run.class(member), &member.soldier, run.content());
    let card = SoldierCard {
        name: soldier.name.clone(),
        health: Some(class.health.saturating_sub(member.wounds)),
        class,
        outfit: run.outfit(member),
        upgrades: soldier.upgrades.len(),
        is_dim: member.fell_at.is_some(),
    };
    let place = member.fell_at.and_then(|depth| run.stops_taken().nth(depth));
    let end = place.map_or(String::new(), |stop| format!(" Fell at {}.", stop.name));
    let mut brief = Card::default();
    brief.styled(format!("{} and {} damage.{end}", plural(member.kills.into(), "kill"), member.damage), TAG, TEXT);
    let lessons = Vec::from_iter(soldier.upgrades.iter().filter_map(|id| content.lesson(id)));
    let mut whole = brief.clone();
    for lesson in &lessons {
        brief.styled(format!("{}: {}", lesson.name, words::upgrade(lesson)), SMALL, TEXT);
    }
    brief.note(words::class_numbers(&card.class));
    if !lessons.is_empty() {
        let names = Vec::from_iter(lessons.iter().map(|it| it.name.as_str()));
        whole.styled(format!("Has learned: {}.", names.join(", ")), TAG, ACCENT);
    }
    card.add_rules(&mut whole);
    // The rules of a veteran with many relics can outgrow a small window; the relics have a list.
    let (width, room) = (ui.dialog_width(560.0) - 27.0, ui.screen().size.y - 90.0);
    let height = |words: &Card| words.size(&ui.painter, width).y + 26.0 + CONTROL + GAP;
    let words = if height(&whole) + 112.0 <= room { whole } else { brief };
    let mut inside = ui.dialog("The company", 560.0, (height(&words) + 190.0).min(room));
    let done = inside.take_bottom(CONTROL, GAP);
    card.sheet(&mut ui.painter, inside, &words);
    ui.keyed_button(done, Some(Key::Escape), Button::done().primary(true))
}

impl ExpeditionScreen {
    pub(super) fn company_strip(&mut self, cx: &mut Context, run: &Run, strip: Rect) {
        let (count, height) = (run.company.len() as f32, strip.size.y);
        let face_width = ((strip.size.x - 56.0) / count.max(1.0) - SPACE).min(height * 0.84);
        let faces = (face_width + SPACE) * count;
        let wanted = (24.0 + height * 0.5 * run.relics.len() as f32).max(height);
        let shelf = wanted.min(strip.size.x - faces);
        let mut row = Rect::around(strip.centre(), Vec2::new(faces + shelf, height));
        let shelf = row.take_right(shelf, SPACE);
        for ((index, member), rect) in run.company.iter().enumerate().zip(row.columns(run.company.len(), SPACE)) {
            if face(&mut cx.ui, rect, run, member, &[]) {
                self.dialog = Some(Dialog::Soldier(index));
            }
        }
        if relics::shelf(&mut cx.ui, shelf, run) {
            self.dialog = Some(Dialog::Relics(RelicList::default()));
        }
    }
}
