//! A store for tests, which can be told to fail.

use std::cell::{Cell, RefCell, RefMut};
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};

use super::{Claim, FileKind, Store, StoreError};

type Key = (FileKind, String);
pub type Files = BTreeMap<Key, Vec<u8>>;

#[derive(Clone, Default)]
pub struct MemoryStore {
    pub files: Rc<RefCell<Files>>,
    claims: Rc<RefCell<BTreeMap<Key, Weak<()>>>>,
    /// Nothing works.
    pub is_blocked: Rc<Cell<bool>>,
    /// Everything works but writing.
    pub is_full: Rc<Cell<bool>>,
}

impl MemoryStore {
    fn open(&self) -> Result<RefMut<'_, Files>, StoreError> {
        if self.is_blocked.get() {
            return Err(StoreError("storage is blocked".to_owned()));
        }
        Ok(self.files.borrow_mut())
    }
}

impl Store for MemoryStore {
    fn read_bytes(&self, kind: FileKind, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(self.open()?.get(&(kind, name.to_owned())).cloned())
    }

    fn write_bytes(&self, kind: FileKind, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        if self.is_full.get() {
            return Err(StoreError("storage is full".to_owned()));
        }
        self.open()?.insert((kind, name.to_owned()), bytes.to_owned());
        Ok(())
    }

    fn remove(&self, kind: FileKind, name: &str) -> Result<(), StoreError> {
        self.open()?.remove(&(kind, name.to_owned()));
        Ok(())
    }

    fn list(&self, kind: FileKind) -> Result<Vec<String>, StoreError> {
        Ok(self.open()?.keys().filter(|key| key.0 == kind).map(|key| key.1.clone()).collect())
    }

    fn claim(&self, kind: FileKind, name: &str) -> Option<Claim> {
        let claim = Rc::new(());
        self.claims.borrow_mut().insert((kind, name.to_owned()), Rc::downgrade(&claim));
        Some(Box::new(claim))
    }

    fn is_claimed(&self, kind: FileKind, name: &str) -> bool {
        self.claims.borrow().get(&(kind, name.to_owned())).is_some_and(|it| it.strong_count() > 0)
    }
}
