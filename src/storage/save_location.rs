//! Where the editor saves a map.

use std::path::Path;

use super::entry::FileKind;
use super::error::Error;
use super::pending::Storage;
use super::unsaved_map::Whereabouts;
use crate::platform::{self, DiskFile};

pub enum SaveLocation {
    Nowhere,
    Disk(DiskFile),
    /// In a browser's storage, with what was last found or put there.
    Browser {
        name: String,
        known: Option<Vec<u8>>,
    },
}

impl SaveLocation {
    pub fn at(path: &Path) -> Result<Self, Error> {
        Ok(Self::Disk(DiskFile::open(path)?))
    }

    /// Among the player's own maps.
    pub fn kept(storage: &Storage, name: &str) -> Result<Self, Error> {
        if let Some(path) = storage.store.file(FileKind::Maps, name) {
            return Self::at(&path);
        }
        let known = storage.store.read_bytes(FileKind::Maps, name)?;
        Ok(Self::Browser { name: name.to_owned(), known })
    }

    /// On the desktop, what ends in `.ron` is a path.
    pub fn is_path(typed: &str) -> bool {
        !platform::IS_WEB && typed.to_lowercase().ends_with(".ron")
    }

    /// A path, or a name among the player's own maps.
    pub fn typed(storage: &Storage, typed: &str) -> Result<Self, Error> {
        if Self::is_path(typed) { Self::at(Path::new(typed)) } else { Self::kept(storage, typed) }
    }

    pub fn find(storage: &Storage, place: &Whereabouts) -> Result<Self, Error> {
        match place {
            Whereabouts::Nowhere => Ok(Self::Nowhere),
            Whereabouts::File(path) => Self::at(Path::new(path)),
            Whereabouts::Kept(name) => Self::kept(storage, name),
        }
    }

    pub fn whereabouts(&self) -> Whereabouts {
        match self {
            Self::Nowhere => Whereabouts::Nowhere,
            Self::Disk(file) => Whereabouts::File(file.path().display().to_string()),
            Self::Browser { name, .. } => Whereabouts::Kept(name.clone()),
        }
    }

    pub fn short_name(&self) -> String {
        match self {
            Self::Nowhere => "map".to_owned(),
            Self::Disk(file) => file.path().file_name().unwrap_or_default().display().to_string(),
            Self::Browser { name, .. } => name.clone(),
        }
    }

    pub fn file(&mut self) -> Option<&mut DiskFile> {
        if let Self::Disk(file) = self { Some(file) } else { None }
    }

    pub fn known(&self) -> Option<&[u8]> {
        match self {
            Self::Nowhere => None,
            Self::Disk(file) => file.known(),
            Self::Browser { known, .. } => known.as_deref(),
        }
    }

    pub fn has_unseen_changes(&self, storage: &Storage) -> bool {
        match self {
            Self::Nowhere => false,
            Self::Disk(file) => file.has_unseen_changes(),
            Self::Browser { name, known } => (storage.store.read_bytes(FileKind::Maps, name))
                .is_ok_and(|found| found.is_some() && found != *known),
        }
    }

    /// This is never left waiting: later, it might write over what someone else has saved. If it
    /// fails, the work stays a draft.
    pub fn save(&mut self, storage: &Storage, bytes: Vec<u8>) -> Result<(), Error> {
        match self {
            Self::Nowhere => return Err(Error::Missing),
            Self::Disk(file) => file.save(bytes)?,
            Self::Browser { name, known } => {
                storage.store.write_bytes(FileKind::Maps, name, &bytes)?;
                *known = Some(bytes);
            }
        }
        Ok(())
    }
}
