//! Somewhere to keep bytes between runs. Only `storage` uses it.

use std::any::Any;
use std::fmt;
use std::path::PathBuf;

/// Each kind of the user's files has a folder, which holds them by name.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::VariantArray,
    strum::IntoStaticStr,
    strum::EnumString,
)]
#[strum(serialize_all = "lowercase")]
pub enum FileKind {
    Settings,
    Autosaves,
    Saves,
    Replays,
    Maps,
    /// The editor's unsaved work.
    Drafts,
    Campaigns,
    /// Squads that are being bought for a skirmish.
    Squads,
    /// What was last chosen before a battle.
    Choices,
    /// Campaigns that the player has opened. `Campaigns` has their progress.
    #[strum(serialize = "campaign-files")]
    CampaignFiles,
    Expeditions,
}

impl FileKind {
    pub fn folder(self) -> &'static str {
        self.into()
    }
}

/// What the file system or the browser gave as its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoreError(pub String);

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Tells every running copy that a file is in use, until it is dropped or its own copy is killed.
pub type Claim = Box<dyn Any>;

pub trait Store {
    fn read_bytes(&self, kind: FileKind, name: &str) -> Result<Option<Vec<u8>>, StoreError>;
    /// All or nothing: if it fails or is cut short, what was there before is still there.
    fn write_bytes(&self, kind: FileKind, name: &str, bytes: &[u8]) -> Result<(), StoreError>;
    /// Adds to the end of a file that is there. If it fails, a part may have been added.
    fn append(&self, kind: FileKind, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        let stored = self.read_bytes(kind, name)?.ok_or(StoreError("it is gone".to_owned()))?;
        self.write_bytes(kind, name, &[&stored, bytes].concat())
    }
    fn remove(&self, kind: FileKind, name: &str) -> Result<(), StoreError>;
    /// In no particular order.
    fn list(&self, kind: FileKind) -> Result<Vec<String>, StoreError>;
    fn claim(&self, kind: FileKind, name: &str) -> Option<Claim>;
    fn is_claimed(&self, kind: FileKind, name: &str) -> bool;

    /// When it was last written, in seconds since 1970.
    fn written_at(&self, _kind: FileKind, _name: &str) -> Option<u64> {
        None
    }

    /// Its path, if it is kept in a file system.
    fn file(&self, _kind: FileKind, _name: &str) -> Option<PathBuf> {
        None
    }

    /// Where a file that is made for the player is offered to go, if there is such a place.
    fn download_folder(&self) -> Option<PathBuf> {
        None
    }

    #[cfg(test)]
    fn read(&self, kind: FileKind, name: &str) -> Result<Option<String>, StoreError> {
        Ok(self.read_bytes(kind, name)?.map(|bytes| String::from_utf8(bytes).unwrap()))
    }

    #[cfg(test)]
    fn write(&self, kind: FileKind, name: &str, text: &str) -> Result<(), StoreError> {
        self.write_bytes(kind, name, text.as_bytes())
    }
}
