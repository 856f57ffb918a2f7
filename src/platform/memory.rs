//! A store for tests, which can be told to fail.

use std::cell::{Cell, RefCell, RefMut};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Shelf, Store};

type Texts = BTreeMap<(Shelf, String), String>;

#[derive(Clone, Default)]
pub struct MemoryStore {
    texts: Rc<RefCell<Texts>>,
    pub is_blocked: Rc<Cell<bool>>,
}

impl MemoryStore {
    fn open(&self) -> Result<RefMut<'_, Texts>, String> {
        if self.is_blocked.get() {
            Err("storage is blocked".to_owned())
        } else {
            Ok(self.texts.borrow_mut())
        }
    }
}

impl Store for MemoryStore {
    fn read(&self, shelf: Shelf, name: &str) -> Result<Option<String>, String> {
        Ok(self.open()?.get(&(shelf, name.to_owned())).cloned())
    }

    fn write(&self, shelf: Shelf, name: &str, text: &str) -> Result<(), String> {
        self.open().map(|mut texts| drop(texts.insert((shelf, name.to_owned()), text.to_owned())))
    }

    fn remove(&self, shelf: Shelf, name: &str) -> Result<(), String> {
        self.open().map(|mut texts| drop(texts.remove(&(shelf, name.to_owned()))))
    }

    fn list(&self, shelf: Shelf) -> Result<Vec<String>, String> {
        Ok(self.open()?.keys().filter(|key| key.0 == shelf).map(|key| key.1.clone()).collect())
    }
}
