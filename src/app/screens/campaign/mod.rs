//! The campaign between its missions.

mod company;
mod country;
mod deeds;
mod difficulty;
mod list;
mod memorial;
mod missions;
mod promotion;
mod questions;
mod squad;
mod story;

use std::sync::Arc;

use serde_json::{Value, json};

use self::questions::Question;
use crate::app::chart::ChartView;
use crate::app::context::Context;
use crate::app::map_preview::MapPreview;
use crate::app::screen::{Screen, Transition};
use crate::campaign::{Progress, SquadSelection};
use crate::formats::stock;
use crate::model::Campaign;
use crate::session::Session;
use crate::storage::{CampaignId, Entry, Error};

enum Page {
    Chart,
    Briefing,
    Squad { selection: SquadSelection, page: usize },
}

pub struct CampaignScreen {
    campaign: Arc<Campaign>,
    /// `None` until it is read, and again whenever it has been written.
    progress: Option<Progress>,
    /// The mission on show, with its board. Past the last is the epilogue.
    shown: Option<(usize, MapPreview)>,
    page: Page,
    chart: ChartView,
    /// A mission of the sheet that the chart has been turned to, if it has been.
    turned_to: Option<usize>,
    /// The soldiers whose upgrades are to be chosen later.
    put_off: Vec<String>,
    /// The offer that is picked, but not yet taken.
    picked: Option<usize>,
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
            page: Page::Chart,
            chart: ChartView::default(),
            turned_to: None,
            put_off: Vec::new(),
            picked: None,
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

    /// Which of the unfinished battles is this mission's newest.
    fn unfinished_of(&self, index: usize) -> Option<usize> {
        let id = &self.campaign.missions.get(index)?.id;
        let is_of_it =
            |session: &Session| session.mission.as_ref().is_some_and(|it| it.mission == *id);
        self.unfinished.iter().position(|(_, session)| is_of_it(session))
    }

    fn show_mission(&mut self, index: usize) {
        self.turned_to = None;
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
        let campaign = self.campaign.clone();
        let promoted =
            company::due(&campaign, &progress).find(|it| !self.put_off.contains(&it.name));
        let is_covered = cx.ui.is_inert;
        cx.ui.is_inert |= promoted.is_some() || self.question.is_some();
        let transition = match self.page {
            Page::Chart => self.missions(cx, &progress),
            Page::Briefing => self.briefing(cx, &progress),
            Page::Squad { .. } => self.squad(cx, &progress),
        };
        let is_asking = std::mem::replace(&mut cx.ui.is_inert, is_covered) && !is_covered;
        match promoted {
            Some(soldier) if is_asking => {
                self.promote(cx, soldier);
                Transition::Stay
            }
            None if is_asking => self.ask(cx, &progress),
            _ => transition,
        }
    }

    fn describe(&self, _: &Context) -> Value {
        let company = self.progress.iter().flat_map(|it| &it.company);
        let squad = match &self.page {
            Page::Squad { selection, .. } => {
                Some(json!({ "soldiers": squad::chosen_names(selection) }))
            }
            Page::Chart | Page::Briefing => None,
        };
        let progress = self.progress.as_ref();
        json!({
            "screen": "campaign",
            "campaign": self.campaign.name,
            "list": self.question.as_ref().and_then(Question::list).map(|list| list.describe()),
            "mission": self.shown.as_ref().map(|shown| shown.0 + 1),
            "squad": squad,
            "difficulty": progress.map(|it| it.difficulty.unwrap_or_default().word()),
            "beacons": progress.map(|it| country::beacons_lit(&self.campaign, it)),
            "roll": self.question.as_ref().and_then(Question::company).map(|it| it.describe()),
            "question": self.question.as_ref().map(<&str>::from),
            "story": self.shown.as_ref().zip(progress).map(|(it, progress)| self.story(it.0, progress).text()),
            "company": company.map(|it| json!([it.name, it.upgrades])).collect::<Vec<_>>(),
        })
    }
}
