//! The campaign between its missions.

mod missions;
mod promotion;
mod squad;

use std::path::Path;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::app::context::Context;
use crate::app::library;
use crate::app::map_preview::MapPreview;
use crate::app::screen::{Screen, Transition};
use crate::campaign::{Progress, SquadSelection};
use crate::formats::stock;
use crate::model::Campaign;
use crate::platform;

pub struct CampaignScreen {
    campaign: Arc<Campaign>,
    /// `None` until it is read, and again whenever it has been written.
    progress: Option<Progress>,
    /// The mission on show, with its board. Past the last is the epilogue.
    shown: Option<(usize, MapPreview)>,
    selection: Option<SquadSelection>,
    page: usize,
    is_gentler: bool,
    is_asking_to_restart: bool,
}

impl CampaignScreen {
    pub fn open(path: Option<&str>) -> Result<Self, String> {
        let reading =
            path.map_or_else(stock::campaign, |it| platform::read_campaign_at(Path::new(it)));
        let first = |errors: String| errors.lines().next().unwrap_or_default().to_owned();
        Ok(Self {
            campaign: Arc::new(reading.into_campaign().map_err(first)?),
            progress: None,
            shown: None,
            selection: None,
            page: 0,
            is_gentler: false,
            is_asking_to_restart: false,
        })
    }

    fn progress_name(&self) -> String {
        Progress::name_for(&self.campaign.name, self.campaign.path.is_none())
    }

    /// Returns whether the change was stored.
    fn change_progress(&mut self, cx: &mut Context, change: impl FnOnce(&mut Progress)) -> bool {
        self.progress = None;
        let changed = library::change_progress(&*cx.store, &self.progress_name(), change);
        changed.map_err(|why| cx.warn(format!("The campaign cannot be saved: {why}"))).is_ok()
    }

    fn show_mission(&mut self, index: usize) {
        let missions = &self.campaign.missions;
        self.shown =
            Some((index, MapPreview::new(&missions[index.min(missions.len() - 1)].scenario)));
    }
}

impl Screen for CampaignScreen {
    fn frame(&mut self, cx: &mut Context) -> Transition {
        let progress = self.progress.clone().unwrap_or_else(|| {
            let stored = library::progress(&*cx.store, &self.progress_name());
            let unkept = "You can play the first mission, but progress cannot be kept.";
            stored.map_err(|why| cx.warn(format!("{why} {unkept}"))).unwrap_or_default()
        });
        self.progress = Some(progress.clone());
        if self.shown.is_none() {
            self.show_mission(
                progress.next_mission(&self.campaign).unwrap_or(self.campaign.missions.len()),
            );
        }
        let promoted = progress.company.iter().find(|it| !it.offers(&self.campaign).is_empty());
        let is_covered = cx.ui.is_inert;
        cx.ui.is_inert |= promoted.is_some() || self.is_asking_to_restart;
        let transition =
            if self.selection.is_some() { self.squad(cx) } else { self.missions(cx, &progress) };
        let is_asking = std::mem::replace(&mut cx.ui.is_inert, is_covered) && !is_covered;
        match promoted {
            Some(soldier) if is_asking => self.promote(cx, soldier),
            None if is_asking => self.confirm_restart(cx),
            _ => transition,
        }
    }

    fn describe(&self, _: &Context) -> Value {
        let company = self.progress.iter().flat_map(|it| &it.company);
        json!({
            "screen": "campaign",
            "mission": self.shown.as_ref().map(|shown| shown.0 + 1),
            "company": company.map(|it| json!([it.name, it.upgrades])).collect::<Vec<_>>(),
        })
    }
}
