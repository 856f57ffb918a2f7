//! The list of missions, and the story of the one on show.

use super::CampaignScreen;
use crate::app::context::Context;
use crate::app::screen::Transition;
use crate::app::words;
use crate::campaign::{Progress, SquadSelection};
use crate::gfx::{Icon, Rect};
use crate::ui::theme::*;
use crate::ui::{Button, Card, Flow, Key};

const LISTED: usize = 10;

impl CampaignScreen {
    fn story(&self, index: usize, progress: &Progress) -> Card {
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
        card.styled(&mission.story, BODY, TEXT).rule();
        card.styled(config.sides[0].objective.order(), STRONG, ACCENT).note(&config.briefing);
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
    fn numbers(
        &self,
        cx: &mut Context,
        place: Rect,
        shown: usize,
        progress: &Progress,
    ) -> Option<usize> {
        let (missions, mut flow) = (&self.campaign.missions, Flow::new(32.0));
        let first = shown.saturating_sub(LISTED / 2).min(missions.len().saturating_sub(LISTED));
        let (next, mut starred) = (progress.next_mission(&self.campaign), Vec::new());
        for (index, mission) in missions.iter().enumerate().skip(first).take(LISTED) {
            let victory = progress.victory(&mission.id);
            let locked = (victory.is_none() && next != Some(index))
                .then(|| "Win the missions before it".to_owned());
            let button =
                Button::new(&mission.scenario.config.name).showing(format!("{}", index + 1));
            let tip = if victory.is_some() {
                "Won. It can be played again for its challenge."
            } else {
                "Not yet won."
            };
            flow.add(0.2, button.on(index == shown).tip(tip).refused(locked), index);
            starred.push(victory.is_some_and(|victory| victory.challenge));
        }
        let first_button = cx.ui.buttons.len();
        let pressed = flow.show(&mut cx.ui, place);
        let rects = cx.ui.buttons.iter().skip(first_button).zip(starred).filter(|it| it.1);
        for ((_, rect), _) in rects {
            cx.ui.painter.icon(Icon::STAR, rect.centre().with_x(rect.max().x - 13.0), 13.0, ACCENT);
        }
        pressed
    }

    pub(super) fn missions(&mut self, cx: &mut Context, progress: &Progress) -> Transition {
        let Some((index, map_preview)) = &self.shown else { return Transition::Stay };
        let (index, mut inside) = (*index, map_preview.show(cx, &self.campaign.name));
        let pressed = self.numbers(cx, inside.take_top(68.0, PADDING), index, progress);
        let places: Vec<Rect> = inside.take_bottom(CONTROL, GAP).columns(3, GAP).collect();
        self.story(index, progress).draw(&mut cx.ui.painter, inside);
        pressed.into_iter().for_each(|index| self.show_mission(index));
        if cx.ui.keyed_button(places[0], Some(Key::Escape), Button::new("Back")) {
            return Transition::Back;
        }
        let unbegun = progress.victories.is_empty().then(|| "Nothing has been won yet".to_owned());
        let restart =
            Button::new("Start over").tip("Begin the campaign again, with a new company.");
        self.is_asking_to_restart |= cx.ui.button(places[1], restart.refused(unbegun));
        let ended = (index == self.campaign.missions.len())
            .then(|| "Choose a mission to play again".to_owned());
        if cx.ui.button(
            places[2],
            Button::new("Begin").primary(true).tip("Choose the squad.").refused(ended),
        ) {
            self.selection = Some(SquadSelection::new(&self.campaign, progress, index));
            cx.ui.drop_focus();
            if progress.victories.is_empty() {
                return self.set_out(cx);
            }
        }
        Transition::Stay
    }

    pub(super) fn confirm_restart(&mut self, cx: &mut Context) -> Transition {
        let card = Card::saying("Your victories and your company will be gone for good.");
        let erase = Button::new("Start over").tip("Forget all progress.");
        let pressed =
            cx.ui.ask("Begin again?", &card, vec![erase, Button::new("Keep it").primary(true)]);
        self.is_asking_to_restart = pressed.is_none();
        if pressed == Some(0)
            && self.change_progress(cx, |progress| *progress = Progress::default())
        {
            self.shown = None;
        }
        Transition::Stay
    }
}
