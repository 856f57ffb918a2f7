//! Where one screen keeps the work that it has open.

use super::entry::{Entry, FileKind};
use super::pending::{Action, Storage};
use crate::platform::{self, Claim};

/// A text longer than this is not written again for each change: the change is added to its end.
const LONGEST_REWRITTEN: usize = 64 << 10;

/// Each sitting writes under a name of its own, and holds a claim on it, so that no other copy of
/// the game overwrites or removes it.
#[derive(Default)]
pub struct Slot {
    entry: Option<Entry>,
    claim: Option<Claim>,
    /// What it carries on from, which goes once its own first text is safely written.
    outdated: Vec<Entry>,
    /// Whether the last text that it was given whole is long enough to be added to.
    is_long: bool,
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

    /// Continue goes by the names' times, so a battle that another has overtaken takes a new one.
    /// Gives the time of the latest.
    fn catch_up(&self, slot: &mut Slot, kind: FileKind) -> Option<u64> {
        let latest = if kind == FileKind::Drafts { None } else { self.latest() };
        let latest_time = latest.as_ref().and_then(Entry::stamp);
        if latest != slot.entry && latest_time.is_some_and(|time| time < platform::clock()) {
            slot.move_on();
        }
        latest_time
    }

    /// Adds to the long text that a slot holds. If it returns `false`, `keep` the whole instead.
    pub(super) fn add(&mut self, slot: &mut Slot, kind: FileKind, addition: &str) -> bool {
        if !slot.is_long || addition.len() > LONGEST_REWRITTEN || !self.is_written(slot) {
            return false;
        }
        self.catch_up(slot, kind);
        let append = |entry: &Entry| self.store.append(kind, &entry.name, addition.as_bytes());
        slot.entry().is_some_and(|entry| append(entry).is_ok())
    }

    /// Keeps a text in a slot, in place of what it held.
    pub(super) fn keep(&mut self, slot: &mut Slot, kind: FileKind, title: &str, text: String) {
        let (now, latest_time) = (platform::clock(), self.catch_up(slot, kind));
        slot.is_long = text.len() > LONGEST_REWRITTEN;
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
