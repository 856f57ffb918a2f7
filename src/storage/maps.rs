//! The player's own maps, and the editor's unsaved work.

use super::entry::{Entry, FileKind};
use super::error::Error;
use super::pending::Storage;
use super::slot::Slot;
use super::unsaved_map::{Unsaved, Whereabouts};
use crate::formats::{Source, Splices};

impl Storage {
    pub fn map(&self, name: &str) -> Result<Source, Error> {
        Ok(Source::decode(name, &self.bytes(&Entry::new(FileKind::Maps, name))?)?)
    }

    pub fn open_draft(&self, entry: &Entry) -> Result<Unsaved, Error> {
        Ok(Unsaved::from_text(&self.text(entry)?)?)
    }

    /// The newest unsaved work on the map that is saved in a place.
    pub fn draft_of(&self, place: &Whereabouts) -> Option<Entry> {
        if *place == Whereabouts::Nowhere {
            return None;
        }
        let is_of_place = |it: &Entry| self.open_draft(it).is_ok_and(|work| work.place == *place);
        self.list(FileKind::Drafts).0.into_iter().find(is_of_place)
    }

    /// Adds changes to the long text that a slot holds. If it returns `false`, keep the whole instead.
    pub fn add_to_draft(&mut self, slot: &mut Slot, changes: &[Splices]) -> bool {
        self.add(slot, FileKind::Drafts, &String::from_iter(changes.iter().map(Unsaved::addition)))
    }

    pub fn keep_draft(&mut self, slot: &mut Slot, map: &str, work: &Unsaved) {
        self.keep(slot, FileKind::Drafts, map, work.to_text());
    }
}
