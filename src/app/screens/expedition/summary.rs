//! The end of a run: the way that it took, what its company did, and what it opened.

use glam::Vec2;

use super::ExpeditionScreen;
use super::company::{face, roll};
use super::dialogs::Dialog;
use super::scenery;
use crate::app::context::Context;
use crate::app::relics::{self, RelicList};
use crate::app::words::plural;
use crate::expedition::{Ending, Run, Summary};
use crate::gfx::{Rect, Type};
use crate::platform;
use crate::ui::materials::{caption, heading};
use crate::ui::theme::*;
use crate::ui::{Button, Card};

pub fn copy_button() -> Button {
    if platform::IS_WEB {
        Button::new("Copy link").tip("Whoever opens it has this same run.")
    } else {
        Button::new("Copy command").tip("Whoever runs it has this same run.")
    }
}

pub fn copy(cx: &mut Context, run: &Run) {
    if let Some(browser) = platform::browser() {
        return browser.share(&format!("expedition={}", run.code));
    }
    let command = format!("ninefold expedition {}", run.code);
    cx.tell(format!("Ready to paste: {command}"));
    cx.copied = Some(command);
}

fn tale(run: &Run, ending: Ending) -> String {
    let content = run.content();
    let company = run.company_id.as_ref().and_then(|id| content.company(id));
    let company = company.map_or("The company", |it| &it.name);
    let Some(stop) = run.stop() else { return format!("{company} never left the start.") };
    let boss = stop.encounter.as_ref().and_then(|it| content.class(it.boss.as_ref()?));
    let (place, far) = (&stop.name, format!("stop {} of {}", run.way.len(), run.route.len()));
    match (ending, boss) {
        (Ending::Won, Some(boss)) => format!("{company} took {place}. {} has fallen.", boss.name),
        (Ending::Won, None) => format!("{company} reached {place}."),
        (Ending::Lost, _) => format!("{company} lost at {place}, {far}."),
        (Ending::GivenUp, _) => format!("{company} gave up at {place}, {far}."),
    }
}

/// What it opened; and, if there is room for them, the parts of its score.
fn account(run: &Run, summary: &Summary, has_parts: bool) -> Card {
    let mut card = Card::default();
    for &(words, count, points) in summary.parts.iter().filter(|_| has_parts) {
        card.pair(format!("{words}: {count}"), points.to_string(), NOTE, TEXT);
    }
    let tier = summary
        .opened_tier
        .and_then(|it| Some((it, run.content().tiers.get(usize::from(it) - 1)?)));
    let tier = tier.map(|(number, tier)| format!("Tier {number} is open: {}.", tier.name));
    let company = summary.opened_company.as_ref().map(|name| format!("A new company: {name}."));
    if tier.is_some() || company.is_some() {
        card.rule();
    }
    for opened in tier.into_iter().chain(company) {
        card.styled(opened, STRONG, ACCENT);
    }
    card
}

impl ExpeditionScreen {
    pub(super) fn summary(&mut self, cx: &mut Context, run: &Run, ending: Ending) {
        scenery::table(cx, run);
        let title = match ending {
            Ending::Won => "The stronghold is taken",
            Ending::Lost => "The road ends here",
            Ending::GivenUp => "The company turns back",
        };
        let mut room = self.header(cx, run, title);
        self.say(cx, &mut room, &tale(run, ending), TEXT);
        room.take_top(GAP, 0.0);
        let summary = self.journal.summary().unwrap_or_default();
        let is_narrow = cx.ui.is_narrow();
        let card = account(run, &summary, !is_narrow);
        self.said += &format!("Score: {}\n{}", summary.score, card.text());
        let width = if is_narrow { room.size.x } else { (room.size.x * 0.28).clamp(310.0, 380.0) };
        let sheet = if card.is_empty() {
            0.0
        } else {
            card.size(&cx.ui.painter, width - 48.0).y + 18.0 + GAP
        };
        let panel = if is_narrow {
            room.take_bottom(24.0 + 52.0 + GAP + sheet + CONTROL, GAP)
        } else {
            room.take_right(width, MARGIN)
        };
        let roll_place = room.take_bottom(roll_height(run, room), GAP);
        if let Some(spot) = self.show_chart(cx, run, room) {
            self.dialog = Some(Dialog::Stop(spot));
        }
        self.show_roll(cx, run, roll_place);

        cx.ui.panel(panel);
        let mut inside = panel.inset(12.0);
        let mut foot = inside.take_bottom(CONTROL, GAP);
        let next = if is_narrow {
            foot.take_right(foot.size.x * 0.55, GAP)
        } else {
            std::mem::replace(&mut foot, inside.take_bottom(CONTROL, GAP))
        };
        let shelf = if is_narrow { None } else { Some(inside.take_bottom(62.0, GAP)) };
        if sheet > 0.0 {
            card.draw_on_parchment(&mut cx.ui.painter, inside.take_bottom(sheet - GAP, GAP), 9.0);
        }
        let shelf = shelf.unwrap_or_else(|| inside.take_right(inside.size.x * 0.55, GAP));
        let mut score = inside.take_bottom(inside.size.y.min(72.0), GAP);
        let words = if summary.is_best { "Your best score" } else { "Score" };
        caption(&mut cx.ui.painter, score.take_bottom(16.0, 0.0), words, TAG, QUIET);
        let style = Type { size: (score.size.y * 0.9).round(), ..TITLE };
        heading(&mut cx.ui.painter, score, &summary.score.to_string(), style, ACCENT);
        if inside.size.y >= 60.0 {
            self.portray(cx, run, inside, scenery::here(run), true);
        }
        if relics::shelf(&mut cx.ui, shelf, run) {
            self.dialog = Some(Dialog::Relics(RelicList::default()));
        }
        if cx.ui.button(foot, copy_button()) {
            copy(cx, run);
        }
        let again =
            Button::new("New expedition").primary(true).tip("Another way, and a fresh company.");
        if cx.ui.button(next, again) {
            self.propose(cx, self.next_code(run));
        }
    }

    fn show_roll(&mut self, cx: &mut Context, run: &Run, area: Rect) {
        let (columns, rows) = roll_shape(run, area);
        let height = (area.size.y + 4.0) / rows as f32 - 4.0;
        let width = area.size.x.min(columns as f32 * height * 0.76);
        let cells =
            Rect::around(area.centre(), Vec2::new(width, area.size.y)).grid(columns, height, 4.0);
        for ((index, member), cell) in roll(run).enumerate().zip(cells) {
            let (kills, damage) =
                (plural(member.kills.into(), "kill"), format!("{} damage", member.damage));
            let deeds = if cell.size.x >= 72.0 { vec![kills, damage] } else { vec![kills] };
            if face(&mut cx.ui, cell, run, member, &deeds) {
                self.dialog = Some(Dialog::Soldier(index, 0));
            }
        }
    }
}

/// Its columns and rows.
fn roll_shape(run: &Run, area: Rect) -> (usize, usize) {
    let count = roll(run).count().max(1);
    let rows = count.div_ceil(((area.size.x / 50.0) as usize).max(1));
    (count.div_ceil(rows), rows)
}

fn roll_height(run: &Run, room: Rect) -> f32 {
    let rows = roll_shape(run, room).1 as f32;
    (room.size.y * 0.2 / rows).clamp(if rows > 1.0 { 70.0 } else { 100.0 }, 136.0) * rows
}
