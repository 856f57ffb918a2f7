//! Choosing who goes on the mission.

use glam::Vec2;

use super::CampaignScreen;
use crate::ai::Difficulty;
use crate::app::board_view::Portrait;
use crate::app::context::Context;
use crate::app::map_preview::foot;
use crate::app::screen::{Destination, Transition};
use crate::app::words::{self, capitalised, plural};
use crate::campaign::{Progress, Soldier, SquadSelection};
use crate::gfx::{Icon, Rect};
use crate::model::{COMPANY, Campaign};
use crate::platform;
use crate::session::Player;
use crate::storage::SquadChoice;
use crate::ui::materials::caption;
use crate::ui::theme::*;
use crate::ui::{Button, Card, Flow, Key, Ui};

const PER_PAGE: usize = 12;

enum Press {
    Soldier(usize),
    NextPage,
    Opponent,
}

fn about(campaign: &Campaign, selection: &SquadSelection, soldier: &Soldier) -> String {
    let numbers = selection.class(soldier).map(|class| words::class_numbers(&class));
    let learned: String =
        soldier.upgrades.iter().map(|id| format!(" {}.", campaign.upgrade_name(id))).collect();
    let next = soldier.next_promotion().map(|marks| format!("; the next upgrade comes at {marks}"));
    let marks = plural(soldier.marks.into(), "mark");
    format!(
        "{}{learned} {}{}.",
        numbers.unwrap_or_default(),
        capitalised(&marks),
        next.unwrap_or_default()
    )
}

pub(super) fn chosen_names(selection: &SquadSelection) -> Vec<String> {
    let chosen = selection.soldiers.iter().enumerate().filter(|it| selection.is_chosen(it.0));
    chosen.map(|(_, soldier)| soldier.name.clone()).collect()
}

impl CampaignScreen {
    fn opponent(&self, selection: &SquadSelection) -> Difficulty {
        Difficulty::ALL[if self.is_gentler { 0 } else { selection.mission().opponent }]
    }

    /// A portrait for each soldier on this page.
    fn roll(&self, ui: &mut Ui, area: Rect, selection: &SquadSelection) -> Option<Press> {
        let (count, mut pressed) = (selection.soldiers.len(), None);
        let first = self.page % count.div_ceil(PER_PAGE).max(1) * PER_PAGE;
        let columns = if count <= 9 { 3 } else { 4 };
        let height = ((area.size.y + 4.0) / count.clamp(1, PER_PAGE).div_ceil(columns) as f32
            - 4.0)
            .min(area.size.x / columns as f32 + 30.0);
        let soldiers = selection.soldiers.iter().enumerate().skip(first).take(PER_PAGE);
        for ((index, soldier), rect) in soldiers.zip(area.grid(columns, height, 4.0)) {
            let (is_chosen, tip) =
                (selection.is_chosen(index), about(&self.campaign, selection, soldier));
            if ui.button(rect, Button::new(&soldier.name).bare().on(is_chosen).tip(tip)) {
                pressed = Some(Press::Soldier(index));
            }
            let (painter, mut face) = (&mut ui.painter, rect.inset(4.0));
            caption(
                painter,
                face.take_bottom(15.0, 0.0),
                self.campaign.class_name(&soldier.class),
                TINY,
                QUIET,
            );
            caption(
                painter,
                face.take_bottom(18.0, 1.0),
                &soldier.name,
                LABEL,
                if is_chosen { ACCENT } else { TEXT },
            );
            Portrait::new(soldier.outfit(&self.campaign), COMPANY)
                .dimmed(!is_chosen)
                .paint(painter, face);
            for star in 0..soldier.upgrades.len().min(4) {
                let place = face.min + Vec2::new(9.0, 9.0 + 12.0 * star as f32);
                painter.icon(Icon::STAR, place, 12.0, ACCENT);
            }
            if is_chosen {
                let seal = Vec2::new(face.max().x - 9.0, face.min.y + 9.0);
                painter.disc(seal, 9.0, ACCENT);
                painter.icon(Icon::TICK, seal, 14.0, PANEL);
            }
        }
        pressed
    }

    /// Those who are going stand before the board.
    fn parade(&self, ui: &mut Ui, selection: &SquadSelection) {
        let Some(foot) = foot(ui) else { return };
        let places = selection.strength().1.max(1);
        let row =
            Rect::around(foot.centre(), foot.size.with_x(foot.size.x.min(130.0 * places as f32)));
        let mut going =
            selection.soldiers.iter().enumerate().filter(|it| selection.is_chosen(it.0));
        for mut place in row.columns(places, 0.0) {
            let name = place.take_bottom(22.0, 0.0);
            match going.next() {
                Some((_, soldier)) => {
                    let figure = Rect::around(place.centre(), place.size + Vec2::X * 24.0);
                    Portrait::new(soldier.outfit(&self.campaign), COMPANY)
                        .stand(&mut ui.painter, figure);
                    caption(&mut ui.painter, name, &soldier.name, LABEL, TEXT);
                }
                None => {
                    caption(&mut ui.painter, place.take_bottom(70.0, 0.0), "?", DISPLAY, HAIRLINE)
                }
            }
        }
    }

    fn options(&self, selection: &SquadSelection) -> Flow<Press> {
        let (mut flow, pages) = (Flow::new(31.0), selection.soldiers.len().div_ceil(PER_PAGE));
        if pages > 1 {
            flow.add(0.4, Button::next_page(), Press::NextPage);
        }
        let opponent = Button::new("Opponent").value(capitalised(self.opponent(selection).word()));
        let opponent = opponent.tip("If a mission is too hard, the enemy can play at easy.");
        flow.add(if pages > 1 { 0.6 } else { 1.0 }, opponent, Press::Opponent);
        flow
    }

    /// Begins with the squad and the opponent that were last chosen for the mission.
    pub(super) fn choose_squad(
        &mut self,
        cx: &mut Context,
        progress: &Progress,
        index: usize,
    ) -> Transition {
        let mut selection = SquadSelection::new(&self.campaign, progress, index);
        let last =
            cx.storage.squad_choice(&self.id()).filter(|it| it.mission == self.mission_id(index));
        self.is_gentler = last.as_ref().is_some_and(|last| last.is_gentler);
        if let Some(last) = last {
            let find = |name| selection.soldiers.iter().position(|soldier| soldier.name == name);
            // If one of them has fallen since, the usual squad stands.
            if let Some(wanted) = last.soldiers.into_iter().map(find).collect::<Option<Vec<_>>>() {
                for soldier in 0..selection.soldiers.len() {
                    if selection.is_chosen(soldier) && !wanted.contains(&soldier) {
                        selection.toggle(soldier).ok();
                    }
                }
                for soldier in wanted {
                    if !selection.is_chosen(soldier) {
                        selection.toggle(soldier).ok();
                    }
                }
            }
        }
        self.selection = Some(selection);
        cx.ui.end_screen();
        if progress.victories.is_empty() { self.set_out(cx) } else { Transition::Stay }
    }

    fn remember_squad(&self, cx: &mut Context) {
        let (Some(selection), Some((index, _))) = (&self.selection, &self.shown) else { return };
        let names = chosen_names(selection);
        let choice = SquadChoice::new(self.mission_id(*index).to_owned(), names, self.is_gentler);
        cx.storage.keep_squad_choice(&self.id(), &choice);
    }

    pub(super) fn squad(&mut self, cx: &mut Context) -> Transition {
        let (Some(selection), Some((index, map_preview))) = (&self.selection, &self.shown) else {
            return Transition::Stay;
        };
        let mut inside = map_preview.show(cx, &selection.mission().scenario.config.name);
        let ((chosen, places), mut card) = (selection.strength(), Card::default());
        card.pair("Choose your squad", format!("{chosen} of {places}"), STRONG, ACCENT);
        let is_won =
            self.progress.as_ref().is_some_and(|it| it.victory(self.mission_id(*index)).is_some());
        card.note(if is_won {
            "This mission is already won, so nobody earns a mark in it, and nobody is lost."
        } else {
            "Survivors of a victory earn upgrades. Whoever falls in one is gone, and a recruit takes their place."
        });
        card.draw(&mut cx.ui.painter, inside.take_top(56.0, GAP));
        let (mut row, objection) = (inside.take_bottom(CONTROL, GAP), selection.objection());
        let options = self.options(selection);
        let options_place = inside.take_bottom(options.height(), GAP);
        let pressed = self.roll(&mut cx.ui, inside, selection);
        let pressed = options.show(&mut cx.ui, options_place).or(pressed);
        self.parade(&mut cx.ui, selection);
        let is_changed = matches!(pressed, Some(Press::Soldier(_) | Press::Opponent));
        match (pressed, &mut self.selection) {
            (Some(Press::Soldier(index)), Some(selection)) => {
                selection.toggle(index).unwrap_or_else(|why| cx.refuse(why))
            }
            (Some(Press::NextPage), _) => self.page += 1,
            (Some(Press::Opponent), _) => self.is_gentler ^= true,
            _ => {}
        }
        if is_changed {
            self.remember_squad(cx);
        }
        let go = Button::new("Set out").primary(true).tip("Begin the mission.").refused(objection);
        if cx.ui.button(row.take_right(row.size.x * 0.6, GAP), go) {
            return self.set_out(cx);
        }
        if cx.ui.keyed_button(row, Some(Key::Escape), Button::back()) {
            self.selection = None;
        }
        Transition::Stay
    }

    pub(super) fn set_out(&mut self, cx: &mut Context) -> Transition {
        let Some(selection) = &self.selection else { return Transition::Stay };
        match selection.set_out(Player::Human, self.opponent(selection), platform::entropy()) {
            Ok(session) => Transition::Replace(Destination::Battle {
                session: Box::new(session),
                autosave: None,
            }),
            Err(why) => {
                cx.refuse(why);
                Transition::Stay
            }
        }
    }
}
