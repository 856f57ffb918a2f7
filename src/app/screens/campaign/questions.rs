//! The campaign's dialogs, and what it asks before it drops or passes over anything.

use super::CampaignScreen;
use super::company::{Answer, CompanyView};
use super::list::CampaignList;
use crate::app::context::Context;
use crate::app::screen::Transition;
use crate::app::stored_list;
use crate::campaign::{CampaignDifficulty, Progress};
use crate::formats::RecordError;
use crate::ui::{Button, Card};

#[derive(strum::IntoStaticStr)]
pub(super) enum Question {
    /// Which one to play.
    Campaigns(Box<CampaignList>),
    Company(CompanyView),
    Difficulty {
        picked: CampaignDifficulty,
        then_begins: bool,
    },
    StartOver,
    /// About this one of the unfinished battles.
    Resume(usize),
    Unreadable(RecordError),
}

impl Question {
    pub fn company(&self) -> Option<&CompanyView> {
        if let Self::Company(view) = self { Some(view) } else { None }
    }

    pub fn list(&self) -> Option<&CampaignList> {
        if let Self::Campaigns(list) = self { Some(list) } else { None }
    }
}

impl CampaignScreen {
    pub(super) fn ask(&mut self, cx: &mut Context, progress: &Progress) -> Transition {
        let answer = match &mut self.question {
            None => None,
            Some(Question::Campaigns(list)) => list.frame(cx),
            Some(Question::Company(view)) => {
                let mission = self.shown.as_ref().map_or(0, |shown| shown.0);
                match view.frame(&mut cx.ui, &self.campaign, progress, mission) {
                    Some(Answer::Promote(name)) => {
                        self.put_off.retain(|other| *other != name);
                        None
                    }
                    Some(Answer::Close) => Some(Transition::Stay),
                    None => None,
                }
            }
            &mut Some(Question::Difficulty { picked, then_begins }) => {
                self.choose_difficulty(cx, picked, then_begins)
            }
            Some(Question::StartOver) => self.confirm_starting_over(cx),
            &mut Some(Question::Resume(position)) => self.offer_to_resume(cx, position),
            Some(Question::Unreadable(why)) => {
                let why = why.to_string();
                self.offer_to_set_aside(cx, &why)
            }
        };
        if answer.is_some() {
            self.question = None;
        }
        answer.unwrap_or(Transition::Stay)
    }

    fn confirm_starting_over(&mut self, cx: &mut Context) -> Option<Transition> {
        let mut card = Card::saying("Your victories and your company will be gone for good.");
        let mut battles: Vec<&str> = self.unfinished.iter().map(|it| it.0.title()).collect();
        battles.dedup();
        if !battles.is_empty() {
            card.note(format!("So will what you have played of “{}”.", battles.join("” and “")));
        }
        let buttons = vec![
            Button::new("Start over").tip("Forget all progress."),
            Button::new("Keep it").primary(true).tip("Change nothing."),
        ];
        if cx.ui.ask("Begin again?", &card, buttons)? == 0 {
            let named = self.unfinished.drain(..).map(|(entry, _)| entry).collect();
            cx.storage.start_over(&self.id(), named);
            (self.progress, self.shown) = (None, None);
        }
        Some(Transition::Stay)
    }

    fn offer_to_resume(&mut self, cx: &mut Context, position: usize) -> Option<Transition> {
        let (entry, session) = self.unfinished.get(position)?;
        let round = session.battle().state().round;
        let card = Card::saying(format!("You left this mission in round {round}."));
        let buttons = vec![
            Button::new("Resume").primary(true).tip("Play on from where you were."),
            Button::new("Begin anew").tip("The other battle stays under Load."),
            Button::new("Cancel").tip("Change nothing."),
        ];
        Some(match cx.ui.ask("Play on?", &card, buttons)? {
            0 => stored_list::resume(cx, entry).map_or(Transition::Stay, Transition::Replace),
            1 => self.choose_squad(cx, &self.progress.clone()?, self.shown.as_ref()?.0),
            _ => Transition::Stay,
        })
    }

    fn offer_to_set_aside(&mut self, cx: &mut Context, why: &str) -> Option<Transition> {
        let mut card = Card::saying(format!("{}: {why}.", cx.storage.progress_place(&self.id())));
        card.note("Starting over sets that file aside, under another name. Nothing is deleted.");
        let buttons = vec![
            Button::new("Start over").tip("Set the file aside, and begin the campaign again."),
            Button::back().primary(true).tip("Leave the file as it is."),
        ];
        if cx.ui.ask("Your progress cannot be read", &card, buttons)? != 0 {
            return Some(Transition::Back);
        }
        match cx.storage.set_progress_aside(&self.id()) {
            Ok(place) => cx.warn(format!("The old file is now {place}.")),
            Err(why) => cx.warn(format!("It cannot be set aside: {why}.")),
        }
        (self.progress, self.shown) = (None, None);
        Some(Transition::Stay)
    }
}
