//! Choosing who goes on the mission.

use super::CampaignScreen;
use crate::ai::Difficulty;
use crate::app::context::Context;
use crate::app::screen::{Destination, Transition};
use crate::app::words::{self, capitalised, plural};
use crate::campaign::{Progress, Soldier, SquadSelection};
use crate::model::Campaign;
use crate::platform;
use crate::session::Player;
use crate::storage::SquadChoice;
use crate::ui::theme::*;
use crate::ui::{Button, Card, Flow, Key};

const PER_PAGE: usize = 16;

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

    fn roll(&self, selection: &SquadSelection) -> Flow<Press> {
        let (mut flow, pages) =
            (Flow::new(31.0), selection.soldiers.len().div_ceil(PER_PAGE).max(1));
        for (index, soldier) in
            selection.soldiers.iter().enumerate().skip(self.page % pages * PER_PAGE).take(PER_PAGE)
        {
            let rank = format!(
                "{} {}",
                self.campaign.class_name(&soldier.class),
                "+".repeat(soldier.upgrades.len().min(4))
            );
            let button = Button::new(&soldier.name).value(rank.trim());
            flow.add(
                0.5,
                button.on(selection.is_chosen(index)).tip(about(
                    &self.campaign,
                    selection,
                    soldier,
                )),
                Press::Soldier(index),
            );
        }
        flow.end_group();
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
        let pressed = self.roll(selection).show(&mut cx.ui, inside);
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
