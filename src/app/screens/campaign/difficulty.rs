//! Choosing how hard the campaign is.

use glam::Vec2;

use super::story::opposition_in_words;
use super::{CampaignScreen, Question};
use crate::app::context::Context;
use crate::app::screen::Transition;
use crate::app::soldier_card::SoldierCard;
use crate::campaign::{CampaignDifficulty, Progress};
use crate::gfx::Icon;
use crate::ui::theme::*;
use crate::ui::{Button, Card, Key};

impl CampaignScreen {
    pub(super) fn difficulty_button(progress: &Progress) -> Button {
        let name = progress.difficulty.unwrap_or_default().name();
        let button = Button::new("Difficulty").showing(format!("Difficulty: {name}"));
        button.tip("Make the campaign gentler or harder, from the next battle on.")
    }

    /// If `then_begins`, the mission on show follows the answer.
    pub(super) fn ask_difficulty(&mut self, progress: &Progress, then_begins: bool) {
        let picked = progress.difficulty.unwrap_or_default();
        self.question = Some(Question::Difficulty { picked, then_begins });
    }

    pub(super) fn choose_difficulty(
        &mut self,
        cx: &mut Context,
        mut picked: CampaignDifficulty,
        then_begins: bool,
    ) -> Option<Transition> {
        let index = self.shown.as_ref()?.0;
        let mut note = Card::default();
        if let Some(mission) = self.campaign.missions.get(index) {
            let enemy = opposition_in_words(picked.opposition(mission));
            note.styled(
                format!("In mission {} the enemy will be {enemy}.", index + 1),
                SMALL,
                TEXT,
            );
        }
        note.note("It can be changed between missions. The dice are always fair.");
        let (columns, width) = if cx.ui.is_narrow() { (1, 420.0) } else { (2, 680.0) };
        let (row, rows) = (84.0, (CampaignDifficulty::ALL.len() / columns) as f32);
        let (choices, words) = ((row + GAP) * rows, if columns == 1 { 72.0 } else { 40.0 });
        let mut inside = cx.ui.dialog("How hard a march?", width, choices + words + CONTROL);
        let places = inside.take_top(choices, 0.0).grid(columns, row, GAP);
        for (difficulty, place) in CampaignDifficulty::ALL.into_iter().zip(places) {
            let is_on = difficulty == picked;
            let button = Button::new(difficulty.name()).bare().on(is_on).tip("Choose this one.");
            if cx.ui.button(place, button) {
                picked = difficulty;
                self.question = Some(Question::Difficulty { picked, then_begins });
            }
            let mut card = Card::default();
            card.styled(difficulty.name(), HEADING, if is_on { ACCENT } else { TEXT });
            card.styled(difficulty.about(), NOTE, QUIET);
            let mut text = place.inset(GAP);
            (text.min, text.size) = (text.min + Vec2::X * GAP, text.size - Vec2::X * 2.0 * GAP);
            card.draw(&mut cx.ui.painter, text);
            if is_on {
                SoldierCard::seal(&mut cx.ui.painter, place, Icon::TICK);
            }
        }
        note.draw(&mut cx.ui.painter, inside.take_top(words, 0.0));
        let done = if then_begins { Button::new("March") } else { Button::new("Keep this") };
        let done = done.primary(true).tip("Play the campaign at the difficulty that is ticked.");
        if cx.ui.button(inside.take_right(inside.size.x * 0.6, GAP), done) {
            self.change_progress(cx, move |progress| progress.difficulty = Some(picked));
            // If it could not be stored, it holds for this battle all the same.
            let mut progress = self.read_progress(cx);
            progress.difficulty = Some(picked);
            return Some(if then_begins {
                self.choose_squad(cx, &progress, index)
            } else {
                Transition::Stay
            });
        }
        cx.ui.keyed_button(inside, Some(Key::Escape), Button::cancel()).then_some(Transition::Stay)
    }
}
