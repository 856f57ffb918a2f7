//! Files that are changed in place, perhaps by several copies of the game: settings, progress and
//! choices.

use super::entry::{Entry, FileKind};
use super::error::Error;
use super::pending::{Action, Storage, record_text};
use crate::formats::versioned::{self, RecordError};

pub trait Document: Clone + Default + PartialEq + 'static {
    fn from_text(text: &str) -> Result<Self, RecordError>;
    fn to_text(&self) -> String;
}

fn parse<T: Document>(bytes: &[u8]) -> Result<T, RecordError> {
    T::from_text(&record_text(bytes)?)
}

/// Changes what is stored, or else `first`. What does not change is not written.
pub(super) fn changing<T: Document>(first: T, change: impl Fn(&mut T) + 'static) -> Action {
    Action::Change(Box::new(move |stored| {
        let before = match &stored {
            Some(bytes) => parse(bytes)?,
            None => first.clone(),
        };
        let mut after = before.clone();
        change(&mut after);
        Ok(if after == before { stored } else { Some(after.to_text().into_bytes()) })
    }))
}

/// Writes a text of version `known`, unless the file is from a newer release. It is for what is only
/// a convenience, and so not worth an alarm.
pub(super) fn unless_newer(text: String, known: u32) -> Action {
    Action::Change(Box::new(move |stored| {
        let check = |bytes: &[u8]| versioned::check_version(&record_text(bytes)?, known);
        let is_newer = matches!(stored.as_deref().map(check), Some(Err(RecordError::Newer { .. })));
        Ok(if is_newer { stored } else { Some(text.clone().into_bytes()) })
    }))
}

fn settings_entry() -> Entry {
    Entry::new(FileKind::Settings, "settings")
}

impl Storage {
    pub(super) fn document<T: Document>(&self, entry: &Entry) -> Result<Option<T>, Error> {
        Ok(self.contents(entry)?.map(|bytes| parse(&bytes)).transpose()?)
    }

    pub(super) fn replace_unless_newer(&mut self, entry: Entry, text: String, known: u32) {
        self.withdraw(&entry);
        self.submit([(entry, unless_newer(text, known))]);
    }

    /// Moves a file that cannot be read out of the way, at once. Returns where it now is.
    pub(super) fn set_aside(&mut self, entry: &Entry) -> Result<String, Error> {
        let bytes = self.store.read_bytes(entry.kind, &entry.name)?.ok_or(Error::Missing)?;
        let aside = self.free_entry(entry.kind, &format!("{} set aside", entry.name));
        self.store.write_bytes(aside.kind, &aside.name, &bytes)?;
        self.store.remove(entry.kind, &entry.name)?;
        self.retry();
        Ok(self.place(&aside))
    }

    /// The stored settings, or the usual ones if there are none.
    pub fn settings<T: Document>(&self) -> Result<T, Error> {
        Ok(self.document(&settings_entry())?.unwrap_or_default())
    }

    pub fn settings_place(&self) -> String {
        self.place(&settings_entry())
    }

    /// If damaged settings had to be set aside first, returns where they now are.
    pub fn change_settings<T: Document>(
        &mut self,
        change: impl Fn(&mut T) + 'static,
    ) -> Option<String> {
        let aside = match self.settings::<T>() {
            Err(Error::Record(RecordError::Damaged(_))) => self.set_aside(&settings_entry()).ok(),
            _ => None,
        };
        self.submit([(settings_entry(), changing(T::default(), change))]);
        aside
    }
}
