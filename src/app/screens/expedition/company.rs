//! The company and its relics: a strip that is always at hand, and each soldier's sheet.

use glam::Vec2;

use super::ExpeditionScreen;
use super::dialogs::Dialog;
use crate::app::board_view::Portrait;
use crate::app::context::Context;
use crate::app::relics::{self, RelicList};
use crate::app::run_words::{helps, listed};
use crate::app::soldier_card::{SoldierCard, paged};
use crate::app::words::{self, plural};
use crate::expedition::{Member, Run, Stage};
use crate::gfx::{Icon, Rect};
use crate::model::COMPANY;
use crate::ui::materials::caption;
use crate::ui::theme::*;
use crate::ui::{Button, Card, Key, Ui};

const SPACE: f32 = 4.0;
const SHEET: f32 = 560.0;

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
    // Wounds are counted only once a battle is over.
    let is_fighting = matches!(run.stage(), Stage::Battle);
    let state = match member.fell_at {
        Some(_) => "Fell.".to_owned(),
        None if is_fighting => "In the battle.".to_owned(),
        None => format!("Health {health} of {}.", class.health),
    };
    let button = Button::new(&soldier.name).bare().heading(soldier.title(&class));
    let is_pressed = ui.button(rect, button.tip(state));
    let (painter, mut inside) = (&mut ui.painter, rect.inset(3.0));
    for line in deeds.iter().rev() {
        caption(painter, inside.take_bottom(13.0, 0.0), line, TINY, QUIET);
    }
    let name = inside.take_bottom(15.0, 1.0);
    if painter.width_of(&soldier.name, TAG) * 0.92 <= name.size.x {
        caption(
            painter,
            name,
            &soldier.name,
            TAG,
            if member.fell_at.is_some() { BAD } else { TEXT },
        );
    } else {
        inside.size.y += 16.0;
    }
    portrait(run, member).paint(painter, inside);
    for star in 0..soldier.upgrades.len().min(((inside.size.y - 14.0) / 11.0) as usize) {
        painter.icon(
            Icon::STAR,
            inside.min + Vec2::new(8.0, 8.0 + 11.0 * star as f32),
            11.0,
            ACCENT,
        );
    }
    let bar = inside.inset(1.5).take_bottom(13.0, 0.0);
    if member.fell_at.is_some() {
        painter.pixel_rect(bar, THREAT.shaded(0.45));
        caption(painter, bar, "Fell", TINY, TEXT);
    } else if run.ending().is_none() && !is_fighting {
        let share = f32::from(health) / f32::from(class.health.max(1));
        let color = if member.wounds == 0 {
            GOOD
        } else if share > 0.5 {
            ACCENT
        } else {
            BAD
        };
        painter.pixel_rect(bar, PANEL);
        painter
            .pixel_rect(Rect { size: bar.size * Vec2::new(share, 1.0), ..bar }, color.shaded(0.52));
        let most = if bar.size.x >= 32.0 { format!("/{}", class.health) } else { String::new() };
        caption(painter, bar, &format!("{health}{most}"), TINY, TEXT);
    }
    is_pressed
}

/// Once it is closed, returns true.
pub fn sheet(ui: &mut Ui, run: &Run, member: &Member, page: &mut usize) -> bool {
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
    let mut deeds = Card::default();
    deeds.styled(
        format!("{} and {} damage.{end}", plural(member.kills.into(), "kill"), member.damage),
        TAG,
        TEXT,
    );
    let lessons = soldier.upgrades.iter().filter_map(|id| Some(&content.lesson(id)?.name[..]));
    let relics = run.relics_held().filter(|it| helps(it, &card.class)).map(|it| &it.name[..]);
    for (what, names) in
        [("Has learned", Vec::from_iter(lessons)), ("Gains from", relics.collect())]
    {
        if !names.is_empty() {
            deeds.styled(format!("{what} {}.", listed(&names)), TAG, ACCENT);
        }
    }
    let traits = card.class.traits.iter().map(|it| (it.name(), it.about().to_owned()));
    let abilities =
        card.class.abilities.iter().map(|&it| (it.kind.name(), words::ability_rule(it)));
    let mut sections = vec![deeds];
    for (name, rule) in abilities.chain(traits) {
        let mut section = Card::default();
        section.styled(format!("{name}: {rule}"), SMALL, TEXT);
        sections.push(section);
    }
    let width = ui.dialog_width(SHEET) - 27.0;
    let whole: f32 = sections.iter().map(|it| it.size(&ui.painter, width).y + 11.0).sum();
    let height = (whole + 250.0).max(380.0).min(ui.screen().size.y - 90.0);
    let mut inside = ui.dialog("The company", SHEET, height);
    let mut foot = inside.take_bottom(CONTROL, GAP);
    let pages = paged(&ui.painter, sections, SoldierCard::room_for_words(inside.size));
    card.sheet(&mut ui.painter, inside, &pages[*page % pages.len()]);
    let more = Button::new("Read on").tip("The rest of what they can do.");
    *page +=
        usize::from(pages.len() > 1 && ui.button(foot.take_right(foot.size.x / 2.0, GAP), more));
    ui.keyed_button(foot, Some(Key::Escape), Button::done().primary(true))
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
        for ((index, member), rect) in
            run.company.iter().enumerate().zip(row.columns(run.company.len(), SPACE))
        {
            if face(&mut cx.ui, rect, run, member, &[]) {
                self.dialog = Some(Dialog::Soldier(index, 0));
            }
        }
        if relics::shelf(&mut cx.ui, shelf, run) {
            self.dialog = Some(Dialog::Relics(RelicList::default()));
        }
    }
}
