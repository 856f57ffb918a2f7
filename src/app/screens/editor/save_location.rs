//! Where a map is saved.

use std::path::Path;

use crate::platform::{DiskFile, Shelf, Store};
use crate::storage::Whereabouts;

pub enum SaveLocation {
    Nowhere,
    Disk(DiskFile),
    /// In a browser's storage, with the text that was last found or put there.
    Shelf {
        name: String,
        known: Option<String>,
    },
}

impl SaveLocation {
    pub fn at(path: &Path) -> Result<Self, String> {
        DiskFile::open(path).map(Self::Disk)
    }

    /// Among the player's own maps.
    pub fn kept(store: &dyn Store, name: &str) -> Result<Self, String> {
        match store.file(Shelf::Maps, name) {
            Some(path) => Self::at(&path),
            None => {
                Ok(Self::Shelf { name: name.to_owned(), known: store.read(Shelf::Maps, name)? })
            }
        }
    }

    pub fn find(store: &dyn Store, place: &Whereabouts) -> Result<Self, String> {
        match place {
            Whereabouts::Nowhere => Ok(Self::Nowhere),
            Whereabouts::File(path) => Self::at(Path::new(path)),
            Whereabouts::Kept(name) => Self::kept(store, name),
        }
    }

    pub fn whereabouts(&self) -> Whereabouts {
        match self {
            Self::Nowhere => Whereabouts::Nowhere,
            Self::Disk(file) => Whereabouts::File(file.path().display().to_string()),
            Self::Shelf { name, .. } => Whereabouts::Kept(name.clone()),
        }
    }

    pub fn short_name(&self) -> String {
        match self {
            Self::Nowhere => "map".to_owned(),
            Self::Disk(file) => file.path().file_name().unwrap_or_default().display().to_string(),
            Self::Shelf { name, .. } => name.clone(),
        }
    }

    pub fn file(&mut self) -> Option<&mut DiskFile> {
        if let Self::Disk(file) = self { Some(file) } else { None }
    }

    pub fn known(&self) -> Option<&[u8]> {
        match self {
            Self::Nowhere => None,
            Self::Disk(file) => file.known(),
            Self::Shelf { known, .. } => known.as_deref().map(str::as_bytes),
        }
    }

    pub fn has_unseen_changes(&self, store: &dyn Store) -> bool {
        match self {
            Self::Nowhere => false,
            Self::Disk(file) => file.has_unseen_changes(),
            Self::Shelf { name, known } => {
                store.read(Shelf::Maps, name).is_ok_and(|found| found.is_some() && found != *known)
            }
        }
    }

    /// A file gets `bytes`, which are `text` in the encoding that it came in.
    pub fn save(&mut self, store: &dyn Store, text: &str, bytes: Vec<u8>) -> Result<(), String> {
        match self {
            Self::Nowhere => Err("it has no name yet".to_owned()),
            Self::Disk(file) => file.save(bytes),
            Self::Shelf { name, known } => {
                store.write(Shelf::Maps, name, text).map(|()| *known = Some(text.to_owned()))
            }
        }
    }
}
