//! The list of missions, and the story of the one on show.

use super::list::CampaignList;
use glam::Vec2;

use super::{CampaignScreen, Question};
use crate::app::context::Context;
use crate::app::map_preview::{map_tile, tell};
use crate::app::screen::Transition;
use crate::app::words;
use crate::campaign::Progress;
use crate::gfx::{Icon, Rect};
use crate::model::COMPANY;
use crate::session::Session;
use crate::ui::theme::*;
use crate::ui::{Button, Card, Key};

const LISTED: usize = 10;
/// What the longest story needs of a narrow panel, in square points.
const STORY_AREA: f32 = 118_000.0;

impl CampaignScreen {
    pub(super) fn story(&self, index: usize, progress: &Progress) -> Card {
        let mut card = Card::default();
        let Some(mission) = self.campaign.missions.get(index) else {
            card.styled("The end", HEADING, ACCENT)
                .styled(&self.campaign.epilogue, BODY, TEXT)
                .rule();
            let stars = progress.victories.iter().filter(|victory| victory.challenge).count();
            card.pair(
                "Challenges met",
                format!("{stars} of {}", progress.victories.len()),
                BODY,
                ACCENT,
            );
            let fallen: Vec<&str> = progress.fallen.iter().map(|soldier| &*soldier.name).collect();
            card.note(if fallen.is_empty() {
                "Nobody fell.".to_owned()
            } else {
                format!("The fallen: {}.", fallen.join(", "))
            });
            return card;
        };
        let config = &mission.scenario.config;
        card.pair(&config.name, format!("{} rounds", config.turn_limit), HEADING, QUIET);
        if progress.victory(self.mission_id(index)).is_some() {
            card.styled("Won. Playing it again earns no marks or upgrades.", SMALL, GOOD);
        }
        card.styled(&mission.story, BODY, TEXT).rule();
        card.styled(config.order_for(COMPANY), STRONG, ACCENT).note(&config.briefing);
        if let Some(challenge) = config.challenge {
            let is_met = progress.victory(&mission.id).is_some_and(|victory| victory.challenge);
            let (word, color) = if is_met { ("met", ACCENT) } else { ("optional", QUIET) };
            card.rule().pair(
                format!("Challenge: {}", words::challenge(challenge)),
                word,
                SMALL,
                color,
            );
        }
        card
    }

    /// Those round the one on show. Returns the one pressed.
    fn pictures(
        &self,
        cx: &mut Context,
        room: &mut Rect,
        shown: usize,
        progress: &Progress,
    ) -> Option<usize> {
        let (missions, is_narrow) = (&self.campaign.missions, cx.ui.is_narrow());
        // In a narrow window they share the panel with the story.
        let (columns, height) = if is_narrow {
            (5, ((room.size.y - STORY_AREA / room.size.x) / 2.0).clamp(32.0, 84.0))
        } else {
            (2, (room.size.y - 16.0) / 5.0)
        };
        let rows = missions.len().min(LISTED).div_ceil(columns) as f32;
        let places = room.take_top(rows * (height + 4.0) - 4.0, GAP).grid(columns, height, 4.0);
        let first = shown.saturating_sub(LISTED / 2).min(missions.len().saturating_sub(LISTED));
        let (next, mut pressed) = (progress.next_mission(&self.campaign), None);
        for ((index, mission), rect) in
            missions.iter().enumerate().skip(first).take(LISTED).zip(places)
        {
            let victory = progress.victory(&mission.id);
            let locked = (victory.is_none() && next != Some(index))
                .then(|| "Win the missions before it".to_owned());
            let name = &mission.scenario.config.name;
            let words =
                if is_narrow { format!("{}", index + 1) } else { format!("{}. {name}", index + 1) };
            let tip = if victory.is_some() {
                "Won. It can be played again for its challenge."
            } else {
                "Not yet won."
            };
            let button = Button::new(name).on(index == shown).tip(tip).refused(locked);
            if map_tile(&mut cx.ui, rect, button, &mission.scenario, &words) {
                pressed = Some(index);
            }
            if let Some(victory) = victory {
                let (icon, color) =
                    if victory.challenge { (Icon::STAR, ACCENT) } else { (Icon::FLAG, GOOD) };
                let seal = Vec2::new(rect.max().x - 12.0, rect.min.y + 12.0);
                cx.ui.painter.disc(seal, 9.0, PANEL);
                cx.ui.painter.icon(icon, seal, 12.0, color);
            }
        }
        pressed
    }

    pub(super) fn missions(&mut self, cx: &mut Context, progress: &Progress) -> Transition {
        let Some((index, map_preview)) = &self.shown else { return Transition::Stay };
        let (index, (mut inside, corner)) =
            (*index, map_preview.show_with_corner(cx, &self.campaign.name, 100.0));
        let places: Vec<Rect> = inside.take_bottom(CONTROL, GAP + 2.0).columns(3, GAP).collect();
        let pressed = self.pictures(cx, &mut inside, index, progress);
        tell(&mut cx.ui, &self.story(index, progress), inside);
        if let Some(index) = pressed {
            self.show_mission(index);
        }
        if cx.ui.keyed_button(places[0], Some(Key::Escape), Button::back()) {
            return Transition::Back;
        }
        let is_unbegun = progress.victories.is_empty() && self.unfinished.is_empty();
        let unbegun = is_unbegun.then(|| "Nothing has been won yet".to_owned());
        let restart =
            Button::new("Start over").tip("Begin the campaign again, with a new company.");
        if cx.ui.button(places[1], restart.refused(unbegun)) {
            self.question = Some(Question::StartOver);
        }
        let ended = (index == self.campaign.missions.len())
            .then(|| "Choose a mission to play again".to_owned());
        if cx.ui.button(
            places[2],
            Button::new("Begin").primary(true).tip("Choose the squad.").refused(ended),
        ) {
            let is_this = |session: &Session| {
                session.mission.as_ref().is_some_and(|it| it.mission == self.mission_id(index))
            };
            match self.unfinished.iter().position(|(_, session)| is_this(session)) {
                Some(position) => self.question = Some(Question::Resume(position)),
                None => return self.choose_squad(cx, progress, index),
            }
        }
        let others = Button::new("Campaigns").tip("Choose another campaign, or open one's file.");
        if cx.ui.button(corner, others) {
            let list = CampaignList::new(cx, self.campaign.path.clone());
            self.question = Some(Question::Campaigns(Box::new(list)));
        }
        Transition::Stay
    }
}
