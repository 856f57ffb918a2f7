//! Choosing who goes on the mission.

use glam::Vec2;

use super::{CampaignScreen, Page, deeds};
use crate::app::context::Context;
use crate::app::map_preview::foot;
use crate::app::screen::{Destination, Transition};
use crate::app::soldier_card::{SoldierCard, tile_places};
use crate::campaign::{Progress, SquadSelection};
use crate::gfx::{Icon, Rect};
use crate::platform;
use crate::session::Player;
use crate::storage::SquadChoice;
use crate::ui::materials::caption;
use crate::ui::theme::*;
use crate::ui::{Button, Card, Key, Ui};

pub(super) fn chosen_names(selection: &SquadSelection) -> Vec<String> {
    let chosen = selection.soldiers.iter().enumerate().filter(|it| selection.is_chosen(it.0));
    chosen.map(|(_, soldier)| soldier.name.clone()).collect()
}

/// Those who are going stand before the board.
fn parade(ui: &mut Ui, places: usize, cards: &[SoldierCard]) {
    let Some(foot) = foot(ui) else { return };
    let row = Rect::around(foot.centre(), foot.size.with_x(foot.size.x.min(130.0 * places as f32)));
    let mut going = cards.iter().filter(|card| !card.is_dim);
    for mut place in row.columns(places, 0.0) {
        let name = place.take_bottom(22.0, 0.0);
        match going.next() {
            Some(card) => {
                card.stand(
                    &mut ui.painter,
                    Rect::around(place.centre(), place.size + Vec2::X * 24.0),
                );
                caption(&mut ui.painter, name, &card.name, LABEL, TEXT);
            }
            None => caption(&mut ui.painter, place.take_bottom(70.0, 0.0), "?", DISPLAY, HAIRLINE),
        }
    }
}

impl CampaignScreen {
    /// Begins with the squad that was last chosen for the mission.
    pub(super) fn choose_squad(
        &mut self,
        cx: &mut Context,
        progress: &Progress,
        index: usize,
    ) -> Transition {
        let mut selection = SquadSelection::new(&self.campaign, progress, index);
        let last =
            cx.storage.squad_choice(&self.id()).filter(|it| it.mission == self.mission_id(index));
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
        self.page = Page::Squad { selection, page: 0 };
        cx.ui.end_screen();
        if progress.victories.is_empty() { self.set_out(cx, progress) } else { Transition::Stay }
    }

    pub(super) fn squad(&mut self, cx: &mut Context, progress: &Progress) -> Transition {
        let id = self.id();
        let (Page::Squad { selection, page }, Some((index, board))) = (&mut self.page, &self.shown)
        else {
            return Transition::Stay;
        };
        let mission = selection.mission().id.clone();
        let mut inside = board.show(cx, &selection.mission().scenario.config.name);
        let ((chosen, places), mut card) = (selection.strength(), Card::default());
        card.pair("Choose your squad", format!("{chosen} of {places}"), STRONG, ACCENT);
        card.note(if progress.victory(&mission).is_some() {
            "This mission is already won, so nobody earns a mark in it, and nobody is lost."
        } else {
            "Survivors of a victory earn upgrades. Whoever falls in one is gone, and a recruit takes their place."
        });
        card.draw(&mut cx.ui.painter, inside.take_top(56.0, GAP));
        let mut row = inside.take_bottom(CONTROL, GAP);
        let mut options = inside.take_bottom(31.0, GAP);

        let carded = |(number, soldier)| {
            let card = deeds::card(&self.campaign, *index, soldier)?;
            Some(SoldierCard { is_dim: !selection.is_chosen(number), ..card })
        };
        // Every soldier of a selection has a class on its map.
        let cards = Vec::from_iter(selection.soldiers.iter().enumerate().filter_map(carded));
        let tiles = tile_places(inside, cards.len());
        let pages = cards.len().div_ceil(tiles.len().max(1)).max(1);
        for ((number, card), tile) in
            cards.iter().enumerate().skip(*page % pages * tiles.len()).zip(tiles)
        {
            let soldier = &selection.soldiers[number];
            let learned =
                soldier.upgrades.iter().map(|it| format!(" {}.", self.campaign.upgrade_name(it)));
            let tip = deeds::marks(&self.campaign, soldier) + &String::from_iter(learned);
            if card.tile(&mut cx.ui, tile, !card.is_dim, &tip) {
                selection.toggle(number).unwrap_or_else(|why| cx.refuse(why));
                let choice = SquadChoice::new(mission.clone(), chosen_names(selection));
                cx.storage.keep_squad_choice(&id, &choice);
            }
            if !card.is_dim {
                SoldierCard::seal(&mut cx.ui.painter, tile, Icon::TICK);
            }
        }
        parade(&mut cx.ui, places.max(1), &cards);
        if pages > 1
            && cx.ui.button(options.take_right(options.size.x * 0.4, GAP), Button::next_page())
        {
            *page += 1;
        }
        let objection = selection.objection();
        if cx.ui.button(options, Self::difficulty_button(progress)) {
            self.ask_difficulty(progress, false);
        }
        let go = Button::new("Set out").primary(true).tip("Begin the mission.").refused(objection);
        if cx.ui.button(row.take_right(row.size.x * 0.6, GAP), go) {
            return self.set_out(cx, progress);
        }
        if cx.ui.keyed_button(row, Some(Key::Escape), Button::back()) {
            self.page = Page::Chart;
        }
        Transition::Stay
    }

    fn set_out(&self, cx: &mut Context, progress: &Progress) -> Transition {
        let Page::Squad { selection, .. } = &self.page else { return Transition::Stay };
        let difficulty = progress.difficulty.unwrap_or_default();
        match selection.set_out(Player::Human, difficulty, platform::entropy()) {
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
