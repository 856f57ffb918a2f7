//! Reading and writing, through the queue of what has not been written yet.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::entry::{Entry, FileKind};
use super::error::Error;
use crate::formats::{RecordError, Source};
use crate::platform::{LARGEST_RECORD, Store};
use crate::sorting::{Gathering, Sorting};

pub(super) type Contents = Option<Vec<u8>>;

/// Gives a file's new contents from its present ones.
pub(super) type Change = Box<dyn Fn(Contents) -> Result<Contents, Error>>;

pub(super) enum Action {
    Write(Vec<u8>),
    /// It is applied to what is stored when its turn comes, so another copy's changes hold too.
    Change(Change),
    /// Removes it, unless a running copy is working on it.
    Remove,
}

/// Steps of which each waits for the one before, so that nothing goes until its successor is safe.
type Job = VecDeque<(Entry, Action)>;

pub struct Storage {
    pub(super) store: Box<dyn Store>,
    jobs: Vec<Job>,
    trouble: Option<Trouble>,
    /// What was last read of the files that are changed in place, for when the store stops answering.
    last_read: RefCell<BTreeMap<Entry, Contents>>,
}

/// What is waiting to be written, and the first reason why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trouble {
    pub unwritten: BTreeSet<Entry>,
    pub cause: String,
}

/// The game's own files come in by the same road as typed ones, since people do edit them.
pub(super) fn record_text(bytes: &[u8]) -> Result<String, RecordError> {
    let source = Source::decode_up_to("", bytes, LARGEST_RECORD);
    source.map(|source| source.text).map_err(|fault| RecordError::Damaged(fault.cause))
}

impl Storage {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, jobs: Vec::new(), trouble: None, last_read: RefCell::default() }
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    pub(super) fn submit(&mut self, steps: impl IntoIterator<Item = (Entry, Action)>) {
        let mut job: Job = steps.into_iter().collect();
        // A newer text makes an older one that is still waiting pointless, and takes over its duties.
        if let Some((entry, Action::Write(_) | Action::Remove)) = job.front() {
            let entry = entry.clone();
            let is_outdated =
                |old: &mut Job| matches!(old.front(), Some((it, Action::Write(_))) if *it == entry);
            for old in self.jobs.extract_if(.., is_outdated) {
                job.extend(old.into_iter().skip(1));
            }
        }
        self.jobs.push(job);
        self.retry();
    }

    /// Drops the steps that are waiting to change a file, for one that does the work of them all.
    pub(super) fn withdraw(&mut self, entry: &Entry) {
        self.jobs.iter_mut().for_each(|job| job.retain(|step| step.0 != *entry));
    }

    /// Tries everything that is waiting. One file that cannot be written holds up no other.
    pub fn retry(&mut self) {
        let (mut waiting, mut unwritten, mut cause) = (BTreeSet::new(), BTreeSet::new(), None);
        for mut job in std::mem::take(&mut self.jobs) {
            while let Some((entry, action)) = job.front().filter(|it| !waiting.contains(&it.0)) {
                match self.carry_out(entry, action) {
                    Ok(()) => drop(job.pop_front()),
                    Err(error @ Error::Store(_)) => {
                        cause.get_or_insert(error.to_string());
                        break;
                    }
                    Err(error) => {
                        cause.get_or_insert(format!("{}: {error}", self.place(entry)));
                        break;
                    }
                }
            }
            for (entry, action) in &job {
                waiting.insert(entry.clone());
                if !matches!(action, Action::Remove) {
                    unwritten.insert(entry.clone());
                }
            }
            if !job.is_empty() {
                self.jobs.push(job);
            }
        }
        // A file too many loses nobody anything.
        self.trouble =
            cause.filter(|_| !unwritten.is_empty()).map(|cause| Trouble { unwritten, cause });
    }

    fn carry_out(&self, entry: &Entry, action: &Action) -> Result<(), Error> {
        let Entry { kind, name } = entry;
        match action {
            Action::Write(bytes) => self.store.write_bytes(*kind, name, bytes)?,
            Action::Change(change) => {
                let before = self.store.read_bytes(*kind, name)?;
                let after = change(before.clone())?;
                if let Some(bytes) = after.as_ref().filter(|_| after != before) {
                    self.store.write_bytes(*kind, name, bytes)?;
                }
                self.last_read.borrow_mut().insert(entry.clone(), after);
            }
            Action::Remove if self.is_in_use(entry) => {}
            Action::Remove => self.store.remove(*kind, name)?,
        }
        Ok(())
    }

    /// What it will hold once everything has been written.
    pub(super) fn contents(&self, entry: &Entry) -> Result<Contents, Error> {
        let mut contents = self.store.read_bytes(entry.kind, &entry.name).map_err(Error::from);
        if entry.is_changed_in_place() {
            let mut last_read = self.last_read.borrow_mut();
            match (&contents, last_read.get(entry)) {
                (Ok(read), _) => drop(last_read.insert(entry.clone(), read.clone())),
                (Err(_), Some(known)) => contents = Ok(known.clone()),
                (Err(_), None) => {}
            }
        }
        for (_, action) in self.jobs.iter().flatten().filter(|step| step.0 == *entry) {
            contents = match action {
                Action::Write(bytes) => Ok(Some(bytes.clone())),
                Action::Change(change) => change(contents.unwrap_or_default()),
                Action::Remove => Ok(None),
            };
        }
        contents
    }

    pub(super) fn bytes(&self, entry: &Entry) -> Result<Vec<u8>, Error> {
        self.contents(entry)?.ok_or(Error::Missing)
    }

    /// One of the game's own files.
    pub(super) fn text(&self, entry: &Entry) -> Result<String, Error> {
        Ok(record_text(&self.bytes(entry)?)?)
    }

    /// What the player named, from A to Z; the rest, newest first. If the store cannot be read, it
    /// gives what is waiting to be written, with the error.
    pub fn list(&self, kind: FileKind) -> (Vec<Entry>, Option<Error>) {
        let (names, error) = match self.store.list(kind) {
            Ok(names) => (names, None),
            Err(error) => (Vec::new(), Some(error.into())),
        };
        let mut entries: BTreeSet<Entry> = names.iter().map(|it| Entry::new(kind, it)).gather();
        for (entry, action) in self.jobs.iter().flatten().filter(|step| step.0.kind == kind) {
            match action {
                Action::Write(_) | Action::Change(_) => entries.insert(entry.clone()),
                Action::Remove => entries.remove(entry),
            };
        }
        let mut entries = Vec::from_iter(entries);
        entries.order_by_key(|it| (std::cmp::Reverse(it.stamp()), it.name.to_lowercase()));
        (entries, error)
    }

    /// Whether this copy of the game, or another that is running, is working on it.
    pub fn is_in_use(&self, entry: &Entry) -> bool {
        self.store.is_claimed(entry.kind, &entry.name)
    }

    /// When it was made, in seconds since 1970.
    pub fn time_of(&self, entry: &Entry) -> Option<u64> {
        entry.stamp().or_else(|| self.store.written_at(entry.kind, &entry.name))
    }

    /// Its path, or else its name in the browser's storage.
    pub fn place(&self, entry: &Entry) -> String {
        match self.store.file(entry.kind, &entry.name) {
            Some(path) => path.display().to_string(),
            None => format!("{}/{}", entry.kind.folder(), entry.name),
        }
    }

    /// Only for what the player has agreed to lose.
    pub fn delete(&mut self, entry: &Entry) -> Result<(), Error> {
        if self.is_in_use(entry) {
            return Err(Error::InUse);
        }
        self.store.remove(entry.kind, &entry.name)?;
        self.submit([(entry.clone(), Action::Remove)]);
        Ok(())
    }

    /// `name`, or else `name 2`, `name 3` and so on: the first that is free.
    pub(super) fn free_entry(&self, kind: FileKind, name: &str) -> Entry {
        let (taken, _) = self.list(kind);
        let (mut entry, mut number) = (Entry::new(kind, name), 1);
        while taken.contains(&entry) {
            number += 1;
            entry = Entry::new(kind, &format!("{name} {number}"));
        }
        entry
    }
}
