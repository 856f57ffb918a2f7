use super::{Slot, Storage, Unsaved, Whereabouts};
use crate::formats::{Encoding, Splices};
use crate::platform::memory::MemoryStore;
use crate::platform::{FileKind, Store};
use crate::rules::Command;
use crate::rules::testing::scenario;
use crate::session::{Player, Session};

#[test]
fn a_long_autosave_is_added_to_and_is_written_whole_after_a_failure() {
    let padding = format!("turn_limit: 99, /* {} */", "x".repeat(70_000));
    let corridor = scenario(&["."; 9], &padding, &["Scout 0,0", "Guard 0,8"]);
    let mut session = Session::new(corridor, vec![Player::Human; 2], 1);
    let store = MemoryStore::default();
    let (mut storage, mut slot) = (Storage::new(Box::new(store.clone())), Slot::default());
    storage.keep_battle(&mut slot, &session);
    let first = session.to_text();
    for (is_full, wanted) in [(false, 1), (false, 2), (true, 2), (false, 0), (false, 1)] {
        store.is_full.set(is_full);
        let bookmark = session.bookmark();
        session.apply(Command::EndTurn).unwrap();
        storage.keep_battle_since(&mut slot, &session, &bookmark);
        let entry = slot.entry().unwrap();
        let stored = store.read(FileKind::Autosaves, entry.name()).unwrap().unwrap();
        assert_eq!(stored.matches("//+ EndTurn;").count(), wanted);
        assert!(wanted < 2 || stored.starts_with(&first));
        assert_eq!(storage.open_battle(entry).unwrap().to_text(), session.to_text());
    }
}

#[test]
fn changes_are_added_to_a_long_draft() {
    let text = format!("é{}\n", "x".repeat(70_000));
    let store = MemoryStore::default();
    let (mut storage, mut slot) = (Storage::new(Box::new(store.clone())), Slot::default());
    let work = Unsaved::new(Whereabouts::Nowhere, "", &text, Encoding::default());
    storage.keep_draft(&mut slot, "Map", &work);
    let texts = [text.clone(), text.replace('é', "\";\n//+ ü"), text.replace('é', "")];
    for pair in texts.windows(2) {
        assert!(storage.add_to_draft(&mut slot, &[Splices::between(&pair[0], &pair[1])]));
        assert_eq!(storage.open_draft(slot.entry().unwrap()).unwrap().text, pair[1]);
    }
    let rewritten = Splices::between(&texts[2], &text.replace('x', "y"));
    assert!(!storage.add_to_draft(&mut slot, &[rewritten]), "a long change is no saving");
}
