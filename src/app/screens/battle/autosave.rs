//! Keeps a battle safe: an autosave from its first moment, and a replay when it ends.

use crate::app::context::Context;
use crate::session::{Bookmark, Session};
use crate::storage::{CampaignId, Entry, Slot};

pub struct Autosave {
    slot: Slot,
    /// How far the battle had come when it was last kept.
    kept: Option<Bookmark>,
    pub has_unsaved: bool,
    pub is_off: bool,
    has_checked_mission: bool,
}

impl Autosave {
    /// `continued` is the autosave that the battle was opened from.
    pub fn new(continued: Option<Entry>) -> Self {
        let slot = Slot::continuing(continued);
        Self { slot, kept: None, has_unsaved: true, is_off: false, has_checked_mission: false }
    }

    /// Whether the battle as it stands has been written.
    pub fn is_safe(&self, cx: &Context, session: &Session) -> bool {
        cx.storage.is_written(&self.slot)
            && (session.expedition.is_none() || cx.storage.is_journal_written())
    }

    /// Hands its autosave on, to be replaced by another battle's.
    pub fn give_up(&mut self) -> Option<Entry> {
        std::mem::take(&mut self.slot).into_entry()
    }

    pub fn keep(&mut self, cx: &mut Context, session: &Session, is_over: bool) {
        if !std::mem::take(&mut self.has_unsaved) || self.is_off {
            return;
        }
        // Another window may start the campaign over in the meantime, so it is asked again at the end.
        if !std::mem::replace(&mut self.has_checked_mission, true) || is_over {
            warn_if_it_cannot_count(cx, session);
        }
        match self.kept.replace(session.bookmark()) {
            _ if is_over => cx.storage.finish_battle(&mut self.slot, session),
            Some(kept) => cx.storage.keep_battle_since(&mut self.slot, session, &kept),
            None => cx.storage.keep_battle(&mut self.slot, session),
        }
    }
}

fn warn_if_it_cannot_count(cx: &mut Context, session: &Session) {
    let Some(mission) = &session.mission else { return };
    let Ok(progress) = cx.storage.progress(&CampaignId::of_mission(mission)) else { return };
    if progress.victory(&mission.mission).is_none() && mission.after != progress.victories.len() {
        cx.warn(
            "The campaign has been started over since this battle began, so it will not count.",
        );
    }
}
