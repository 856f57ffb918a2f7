//! Autosaves, named saves and replays.

use super::entry::{Entry, FileKind};
use super::error::Error;
use super::pending::{Action, Storage};
use super::slot::Slot;
use crate::session::{Bookmark, Replay, Session};

impl Storage {
    pub fn open_battle(&self, entry: &Entry) -> Result<Session, Error> {
        Ok(Session::from_text(&self.text(entry)?)?)
    }

    /// A replay, or the battle so far from a save.
    pub fn open_replay(&self, entry: &Entry) -> Result<Replay, Error> {
        Ok(Replay::from_text(&self.text(entry)?)?)
    }

    /// The autosaves that may be of a map, newest first.
    fn autosaves_of(&self, map: &str) -> Vec<Entry> {
        let (mut entries, title) = (self.list(FileKind::Autosaves).0, Entry::short_title(map));
        entries.retain(|entry| title.is_empty() || entry.title() == title);
        entries
    }

    pub fn keep_battle(&mut self, slot: &mut Slot, session: &Session) {
        if session.expedition.is_some() {
            return self.keep_leg(session);
        }
        let (map, text) = (&session.battle().scenario().config.name, session.to_text());
        // Opening one save again and again leaves one autosave.
        if slot.entry().is_none() {
            for entry in self.autosaves_of(map) {
                if self.text(&entry).is_ok_and(|stored| stored == text) {
                    slot.take_over(entry);
                }
            }
        }
        self.keep(slot, FileKind::Autosaves, map, text);
    }

    /// The same, for a battle that the slot holds as it was at `since`.
    pub fn keep_battle_since(&mut self, slot: &mut Slot, session: &Session, since: &Bookmark) {
        let steps = session.steps_since(since);
        if !steps.is_some_and(|steps| self.add(slot, FileKind::Autosaves, &steps)) {
            self.keep_battle(slot, session);
        }
    }

    /// Turns the autosave into a replay. Until its campaign has taken it in, it stays an autosave.
    pub fn finish_battle(&mut self, slot: &mut Slot, session: &Session) {
        if session.expedition.is_some() {
            return self.finish_leg(session);
        }
        self.keep_battle(slot, session);
        let name = slot.entry().map_or("", Entry::name);
        let replay = session.replay().to_text().into_bytes();
        let mut steps = self.recording_of(session);
        steps.push((Entry::new(FileKind::Replays, name), Action::Write(replay)));
        steps.extend(slot.removal());
        self.submit(steps);
    }

    /// The newest unfinished battle on the same map, between the same players.
    pub fn battle_like(&self, fresh: &Session) -> Option<(Entry, Session)> {
        let scenario = fresh.battle().scenario();
        self.autosaves_of(&scenario.config.name).into_iter().find_map(|entry| {
            let stored = self.open_battle(&entry).ok()?;
            let is_alike = stored.battle().scenario().map_text == scenario.map_text
                && stored.players() == fresh.players();
            is_alike.then_some((entry, stored))
        })
    }

    pub fn has_save(&self, name: &str) -> Result<bool, Error> {
        Ok(self.contents(&Entry::new(FileKind::Saves, name))?.is_some())
    }

    /// Replaces any save of that name. Returns whether it has been written, and is not waiting.
    pub fn save_as(&mut self, name: &str, session: &Session) -> bool {
        let entry = Entry::new(FileKind::Saves, name);
        self.submit([(entry.clone(), Action::Write(session.to_text().into_bytes()))]);
        self.trouble().is_none_or(|trouble| !trouble.unwritten.contains(&entry))
    }
}
