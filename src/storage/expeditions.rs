//! The journal of expeditions. It is one file, with the battle under way in it.
//!
//! `keep_battle` and `finish_battle` put a session whose `expedition` is set here, and never in an
//! autosave. A named save of it, or a rematch, is a plain battle that counts for nothing.

use super::documents::{Document, changing};
use super::entry::{Entry, FileKind};
use super::error::Error;
use super::pending::{Action, Storage};
use crate::expedition::{Choice, ChoiceError, Code, Journal, Run};
use crate::formats::{RecordError, stock};
use crate::platform;
use crate::session::Session;

impl Document for Journal {
    fn from_text(text: &str) -> Result<Self, RecordError> {
        Self::from_text(text)
    }

    fn to_text(&self) -> String {
        self.to_text()
    }
}

fn entry() -> Entry {
    Entry::new(FileKind::Expeditions, "journal")
}

/// What tells one moment of one run from every other.
fn moment(run: Option<&Run>) -> Option<(Code, u32, u32)> {
    run.map(|run| (run.code, run.number, run.steps))
}

impl Storage {
    /// An empty one, if none is stored. It is read afresh, so keep it until something changes.
    pub fn journal(&self) -> Result<Journal, Error> {
        Ok(self.document(&entry())?.unwrap_or_default())
    }

    pub fn journal_place(&self) -> String {
        self.place(&entry())
    }

    /// Moves a journal that cannot be read out of the way. Returns where it now is.
    pub fn set_journal_aside(&mut self) -> Result<String, Error> {
        self.set_aside(&entry())
    }

    /// Whether all that the journal was given has been written.
    pub fn is_journal_written(&self) -> bool {
        self.trouble().is_none_or(|trouble| !trouble.unwritten.contains(&entry()))
    }

    /// As `Journal::begin`, with the built-in content: ask about `Journal::at_stake` first.
    /// Returns the journal as it then is.
    pub fn begin_expedition(&mut self, code: Code) -> Result<Journal, Error> {
        self.change_journal(&|journal| Ok(journal.begin(&stock::expedition(), code)?))
    }

    /// Makes a choice in the run as it was `shown`, unless another copy has played on since: then
    /// read `journal` again. Returns the journal as it then is.
    pub fn choose_on_expedition(&mut self, shown: &Run, choice: Choice) -> Result<Journal, Error> {
        self.change_journal(&|journal| {
            if moment(journal.run.as_ref()) != moment(Some(shown)) {
                return Err(ChoiceError::Overtaken.into());
            }
            Ok(journal.choose(choice)?)
        })
    }

    fn change_journal(
        &mut self,
        change: &dyn Fn(&mut Journal) -> Result<(), Error>,
    ) -> Result<Journal, Error> {
        let before = self.journal()?;
        let mut journal = before.clone();
        change(&mut journal)?;
        if journal != before {
            journal.played_at = platform::clock();
            // It holds all that was waiting, so an hour on a full disk leaves one step to retry.
            self.withdraw(&entry());
            let (base, text) = (self.contents(&entry()).unwrap_or_default(), journal.to_text());
            // If it has to wait, another copy may have played on by then, and that stands.
            let write =
                move |stored| Ok(if stored == base { Some(text.clone().into()) } else { stored });
            self.submit([(entry(), Action::Change(Box::new(write)))]);
        }
        Ok(journal)
    }

    /// Whether an expedition's battle can no longer count, because another copy has played on or
    /// begun another run. Ask before keeping it; if so, go back to the expedition's screen.
    pub fn is_overtaken(&self, session: &Session) -> bool {
        let is_left_behind = |it: Journal| !it.run.is_some_and(|run| run.is_fighting(session));
        session.expedition.is_some() && self.journal().is_ok_and(is_left_behind)
    }

    /// Keeps an expedition's battle, or takes in its end.
    pub(super) fn keep_leg(&mut self, session: &Session) {
        let record = |journal: &mut Journal| {
            journal.record(session);
            Ok(())
        };
        if self.change_journal(&record).is_err() {
            // The battle waits, as trouble, for the journal to be readable again.
            let session = session.clone();
            self.withdraw(&entry());
            self.submit([(
                entry(),
                changing(Journal::default(), move |it| _ = it.record(&session)),
            )]);
        }
    }

    /// Takes in the end of an expedition's battle, and keeps its replay.
    pub(super) fn finish_leg(&mut self, session: &Session) {
        self.keep_leg(session);
        let name = &session.battle().scenario().config.name;
        let stamped = Entry::stamped(FileKind::Replays, platform::clock(), name);
        let entry = self.free_entry(stamped.kind, &stamped.name);
        self.submit([(entry, Action::Write(session.replay().to_text().into_bytes()))]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::expedition::testing::{lost, won};
    use crate::expedition::{Ending, Stage};
    use crate::platform::memory::MemoryStore;
    use crate::rules::{Command, Order, UnitId};
    use crate::storage::{Resolution, Slot};

    fn open(store: &MemoryStore) -> Storage {
        Storage::new(Box::new(store.clone()))
    }

    fn run(storage: &Storage) -> Run {
        storage.journal().unwrap().run.unwrap()
    }

    fn in_battle(store: &MemoryStore) -> (Storage, Session) {
        let mut storage = open(store);
        storage.begin_expedition(Code::fresh(1, 1)).unwrap();
        for choice in [Choice::Company(0), Choice::Go(0)] {
            storage.choose_on_expedition(&run(&storage), choice).unwrap();
        }
        let session = run(&storage).battle().unwrap();
        (storage, session)
    }

    #[test]
    fn a_battle_is_kept_in_the_journal_through_an_undo_and_ends_as_a_replay() {
        let (store, slot) = (MemoryStore::default(), &mut Slot::default());
        let (mut storage, mut session) = in_battle(&store);
        let view = session.battle().view(crate::model::COMPANY);
        let steps = view.own_units().flat_map(|it| it.at.neighbors().map(|to| (it.id, to)));
        let steps: Vec<(UnitId, _)> = steps.collect();
        let moved = steps.into_iter().find_map(|(unit, to)| {
            let mut moved = session.clone();
            moved.apply(Command::Order(unit, Order::Move(vec![to]))).ok()?;
            moved.can_undo().then_some(moved)
        });
        let mut moved = moved.unwrap();
        storage.keep_battle(slot, &moved);
        assert!(run(&open(&store)).battle().unwrap().can_undo());
        assert!(moved.undo() && !storage.is_overtaken(&moved));
        storage.keep_battle(slot, &moved);
        assert!(!run(&open(&store)).battle().unwrap().has_begun());

        session = won(session);
        storage.finish_battle(slot, &session);
        assert!(matches!(run(&open(&store)).stage(), Stage::Reward { .. }));
        let counts = [FileKind::Autosaves, FileKind::Replays].map(|it| storage.list(it).0.len());
        assert!(counts == [0, 1] && storage.journal().unwrap().played_at > 0);
    }

    #[test]
    fn a_second_copy_can_undo_nothing_that_the_first_has_done() {
        let (store, slot) = (MemoryStore::default(), &mut Slot::default());
        let ((mut first, session), mut second) = (in_battle(&store), open(&store));
        let shown = run(&second);
        first.save_as("before", &session);
        first.finish_battle(slot, &lost(session.clone()));
        let ended = first.journal().unwrap();
        assert!(second.is_overtaken(&session));
        second.keep_battle(slot, &session);
        second.finish_battle(slot, &won(session));
        let saved = second.open_battle(&Entry::new(FileKind::Saves, "before")).unwrap();
        second.finish_battle(slot, &won(saved));
        let refusal = second.choose_on_expedition(&shown, Choice::GiveUp);
        assert!(matches!(refusal, Err(Error::Choice(ChoiceError::Overtaken))));
        assert!(second.journal().unwrap() == ended && ended.past[0].ending == Ending::Lost);
    }

    #[test]
    fn a_run_goes_on_while_the_disk_is_full_and_is_written_afterwards() {
        let store = MemoryStore::default();
        store.is_full.set(true);
        let (mut storage, session) = in_battle(&store);
        storage.finish_battle(&mut Slot::default(), &won(session));
        let waiting = storage.journal().unwrap();
        assert!(!storage.is_journal_written() && open(&store).journal().unwrap().run.is_none());
        store.is_full.set(false);
        storage.retry();
        assert!(storage.is_journal_written() && open(&store).journal().unwrap() == waiting);
        assert_eq!(run(&storage).battles.len(), 1);
    }

    #[test]
    fn what_waited_on_a_full_disk_never_replaces_what_another_copy_has_played() {
        let store = MemoryStore::default();
        let ((mut first, session), mut second) = (in_battle(&store), open(&store));
        store.is_full.set(true);
        first.finish_battle(&mut Slot::default(), &won(session.clone()));
        store.is_full.set(false);
        second.finish_battle(&mut Slot::default(), &lost(session));
        first.retry();
        assert_eq!(run(&first).ending(), Some(Ending::Lost));
    }

    #[test]
    fn a_run_is_exported_with_its_battle_and_an_import_asks_before_replacing_one() {
        let (storage, _) = in_battle(&MemoryStore::default());
        let mut other = open(&MemoryStore::default());
        other.begin_expedition(Code::daily(0)).unwrap();
        let clash = other.import(storage.export().text.as_bytes()).unwrap().clashes.remove(0);
        assert!(!clash.can_keep_both() && run(&other).code.is_daily());
        other.resolve(clash, Resolution::Replace);
        assert!(run(&other) == run(&storage) && run(&other).battle().is_ok());
    }

    #[test]
    fn a_damaged_or_newer_journal_is_never_written_over() {
        for (text, cause) in [("(version: 1, wins", "damaged"), ("(version: 9)", "newer")] {
            let store = MemoryStore::default();
            store
                .files
                .borrow_mut()
                .insert((FileKind::Expeditions, "journal".to_owned()), text.into());
            let mut storage = open(&store);
            let error = storage.begin_expedition(Code::daily(0)).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
            assert_ne!(storage.set_journal_aside().unwrap(), storage.journal_place());
            storage.begin_expedition(Code::daily(0)).unwrap();
            assert!(store.files.borrow().values().any(|it| it == text.as_bytes()));
        }
    }
}
