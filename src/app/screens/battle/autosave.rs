//! Keeps a battle safe: an autosave while it lasts, and a replay when it ends.

use crate::app::context::{Context, now};
use crate::app::library::{change_progress, fresh_name};
use crate::campaign::Progress;
use crate::platform::Shelf;
use crate::session::Session;

pub struct Autosave {
    /// Each sitting writes under a new name, so it can never overwrite another's file. It is chosen
    /// at the first write, when any other window's is there to be seen.
    name: Option<String>,
    /// The autosave that this sitting carries on from, until a newer one is safely written.
    superseded: Option<String>,
    pub has_unsaved: bool,
    pub is_off: bool,
    has_failed: bool,
}

impl Autosave {
    pub fn new(session: &Session, superseded: Option<String>) -> Self {
        // A finished battle is an autosave only if its victory has yet to be recorded.
        let has_unsaved = superseded.is_some() && session.battle().state().outcome.is_some();
        Self { name: None, superseded, has_unsaved, is_off: false, has_failed: false }
    }

    /// Whether the last attempt to keep the battle worked.
    pub fn is_safe(&self) -> bool {
        !self.has_failed
    }

    pub fn keep(&mut self, cx: &mut Context, session: &Session, is_over: bool) {
        if !std::mem::take(&mut self.has_unsaved) || self.is_off {
            return;
        }
        let is_over = is_over && report_to_campaign(cx, session);
        let (shelf, text) = if is_over {
            (Shelf::Replays, session.replay().to_text())
        } else {
            (Shelf::Autosaves, session.to_text())
        };
        let map = &session.battle().scenario().config.name;
        let name = &*self.name.get_or_insert_with(|| fresh_name(&*cx.store, map, now()));
        let written = cx.store.write(shelf, name, &text);
        if written.is_ok() {
            for name in self.superseded.take().iter().chain(is_over.then_some(name)) {
                // If this fails, there is only one old autosave too many.
                cx.store.remove(Shelf::Autosaves, name).ok();
            }
        }
        if let (Err(why), false) = (&written, self.has_failed) {
            cx.warn(format!(
                "Cannot save: {why}. You can play on, but the battle will not be kept."
            ));
        }
        self.has_failed = written.is_err();
    }
}

/// Returns whether nothing more is owed to a campaign.
fn report_to_campaign(cx: &mut Context, session: &Session) -> bool {
    let Some(mission) = &session.mission else { return true };
    let name = Progress::name_for(&mission.campaign, mission.path.is_none());
    let recorded = change_progress(&*cx.store, &name, |progress| _ = progress.record(session));
    let keeping = "The battle is kept instead: continue it to try again.";
    recorded
        .map_err(|why| cx.warn(format!("The campaign cannot be saved: {why} {keeping}")))
        .is_ok()
}
