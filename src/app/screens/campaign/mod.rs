//! The campaign between its missions.

mod list;
mod missions;
mod promotion;
mod questions;
mod squad;

use std::sync::Arc;

use serde_json::{Value, json};

use self::questions::Question;
use crate::app::context::Context;
use crate::app::map_preview::MapPreview;
use crate::app::screen::{Screen, Transition};
use crate::campaign::{Progress, SquadSelection};
use crate::formats::stock;
use crate::model::Campaign;
use crate::session::Session;
use crate::storage::{CampaignId, Entry, Error};

pub struct CampaignScreen {
    campaign: Arc<Campaign>,
    /// `None` until it is read, and again whenever it has been written.
    progress: Option<Progress>,
    /// The mission on show, with its board. Past the last is the epilogue.
    shown: Option<(usize, MapPreview)>,
    selection: Option<SquadSelection>,
    page: usize,
    is_gentler: bool,
    /// Its battles in progress, newest first.
    unfinished: Vec<(Entry, Session)>,
    question: Option<Question>,
}

impl CampaignScreen {
    pub fn open(cx: &Context, path: Option<&str>) -> Result<Self, String> {
        let campaign = match path.map(|path| cx.storage.campaign(path)) {
            None => stock::campaign().into_campaign().map_err(|it| it.headlines())?,
            Some(read) => read.map_err(|why| format!("The campaign cannot be opened: {why}."))?,
        };
        Ok(Self {
            campaign: Arc::new(campaign),
            progress: None,
            shown: None,
            selection: None,
            page: 0,
            is_gentler: false,
            unfinished: Vec::new(),
            question: None,
        })
    }

    fn id(&self) -> CampaignId {
        CampaignId::of(&self.campaign)
    }

    fn change_progress(&mut self, cx: &mut Context, change: impl Fn(&mut Progress) + 'static) {
        cx.storage.change_progress(&self.id(), change);
        self.progress = None;
    }

    fn read_progress(&mut self, cx: &mut Context) -> Progress {
        self.unfinished = cx.storage.unfinished_missions(&self.id());
        match cx.storage.progress(&self.id()) {
            Ok(progress) => return progress,
            Err(Error::Record(why)) => self.question = Some(Question::Unreadable(why)),
            Err(why) => cx.warn(format!("The campaign's progress cannot be read: {why}.")),
        }
        Progress::default()
    }

    /// What progress and saves call a mission.
    fn mission_id(&self, index: usize) -> &str {
        &self.campaign.missions[index].id
    }

    fn show_mission(&mut self, index: usize) {
        let missions = &self.campaign.missions;
        self.shown =
            Some((index, MapPreview::new(&missions[index.min(missions.len() - 1)].scenario)));
    }
}

impl Screen for CampaignScreen {
    fn frame(&mut self, cx: &mut Context) -> Transition {
        let progress = self.progress.clone().unwrap_or_else(|| self.read_progress(cx));
        self.progress = Some(progress.clone());
        if self.shown.is_none() {
            self.show_mission(
                progress.next_mission(&self.campaign).unwrap_or(self.campaign.missions.len()),
            );
        }
        let promoted = progress.company.iter().find(|it| !it.offers(&self.campaign).is_empty());
        let is_covered = cx.ui.is_inert;
        cx.ui.is_inert |= promoted.is_some() || self.question.is_some();
        let transition =
            if self.selection.is_some() { self.squad(cx) } else { self.missions(cx, &progress) };
        let is_asking = std::mem::replace(&mut cx.ui.is_inert, is_covered) && !is_covered;
        match promoted {
            Some(soldier) if is_asking => self.promote(cx, soldier),
            None if is_asking => self.ask(cx),
            _ => transition,
        }
    }

    fn describe(&self, _: &Context) -> Value {
        let company = self.progress.iter().flat_map(|it| &it.company);
        let squad = self.selection.as_ref().map(|selection| {
            json!({ "soldiers": squad::chosen_names(selection), "is_gentler": self.is_gentler })
        });
        json!({
            "screen": "campaign",
            "campaign": self.campaign.name,
            "list": self.question.as_ref().and_then(Question::list).map(|list| list.describe()),
            "mission": self.shown.as_ref().map(|shown| shown.0 + 1),
            "squad": squad,
            "question": self.question.as_ref().map(<&str>::from),
            "story": self.shown.as_ref().zip(self.progress.as_ref()).map(|(it, progress)| self.story(it.0, progress).text()),
            "company": company.map(|it| json!([it.name, it.upgrades])).collect::<Vec<_>>(),
        })
    }
}
