//! Where one screen keeps the work that it has open.

use super::entry::{Entry, FileKind};
use super::pending::{Action, Storage};
use crate::platform::{self, Claim};

/// Each sitting writes under a name of its own, and holds a claim on it, so that no other copy of
/// the game overwrites or removes it.
#[derive(Default)]
pub struct Slot {
    entry: Option<Entry>,
    claim: Option<Claim>,
    /// What it carries on from, which goes once its own first text is safely written.
    outdated: Vec<Entry>,
}

impl Slot {
    pub fn continuing(entry: Option<Entry>) -> Self {
        Self { outdated: Vec::from_iter(entry), ..Self::default() }
    }

    pub fn entry(&self) -> Option<&Entry> {
        self.entry.as_ref()
    }

    /// Lets go of its name. The next text will be kept under a new one, in place of the last.
    fn move_on(&mut self) {
        self.claim = None;
        self.outdated.extend(self.entry.take());
    }

    pub(super) fn take_over(&mut self, entry: Entry) {
        self.outdated.push(entry);
    }

    /// Leaves it empty, and gives the steps that remove what it held.
    pub(super) fn removal(&mut self) -> Vec<(Entry, Action)> {
        self.move_on();
        self.outdated.drain(..).rev().map(|entry| (entry, Action::Remove)).collect()
    }

    /// Gives up what it holds, for another slot to continue.
    pub fn into_entry(mut self) -> Option<Entry> {
        self.entry.take()
    }
}

impl Storage {
    /// The battle, or the buying of a squad for one, that was last seen.
    pub fn latest(&self) -> Option<Entry> {
        let newest =
            [FileKind::Squads, FileKind::Autosaves].map(|it| self.list(it).0.into_iter().next());
        newest.into_iter().flatten().max_by_key(Entry::stamp)
    }

    /// Keeps a text in a slot, in place of what it held.
    pub(super) fn keep(&mut self, slot: &mut Slot, kind: FileKind, title: &str, text: String) {
        let (now, is_draft) = (platform::clock(), kind == FileKind::Drafts);
        let latest = if is_draft { None } else { self.latest() };
        let latest_time = latest.as_ref().and_then(Entry::stamp);
        // Continue goes by the names' times, so a battle that another has overtaken takes a new one.
        if latest != slot.entry && latest_time.is_some_and(|time| time < now) {
            slot.move_on();
        }
        let entry = slot.entry.get_or_insert_with(|| {
            let time = latest_time.map_or(now, |time| now.max(time + 1));
            let stamped = Entry::stamped(kind, time, title);
            // Another copy may be naming its own in the same second.
            Entry::new(kind, &format!("{} #{:06x}", stamped.name, platform::entropy() >> 40))
        });
        if slot.claim.is_none() {
            slot.claim = self.store.claim(kind, &entry.name);
        }
        let write = (entry.clone(), Action::Write(text.into_bytes()));
        let removals = slot.outdated.drain(..).map(|entry| (entry, Action::Remove));
        self.submit([write].into_iter().chain(removals));
    }

    /// Removes what a slot holds: it is saved elsewhere, or the player has agreed to lose it.
    pub fn clear(&mut self, slot: &mut Slot) {
        let steps = slot.removal();
        if !steps.is_empty() {
            self.submit(steps);
        }
    }

    /// Whether all that a slot was given has been written.
    pub fn is_written(&self, slot: &Slot) -> bool {
        let waiting = self.trouble().zip(slot.entry());
        !waiting.is_some_and(|(trouble, entry)| trouble.unwritten.contains(entry))
    }
}
