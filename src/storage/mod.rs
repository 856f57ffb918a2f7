//! The one owner of the user's files: it names, lists, reads, writes and retries them.
//!
//! Screens say what to keep, and never see a write fail. One that fails waits in `pending`, is read
//! back as if it had worked, and is tried again; `Storage::trouble` says what is waiting, and why.

#[cfg(test)]
mod addition_tests;
mod archive;
mod battles;
mod campaign_files;
mod campaigns;
mod documents;
mod entry;
mod error;
mod expeditions;
#[cfg(test)]
mod limit_tests;
mod maps;
mod pending;
#[cfg(test)]
mod sample_tests;
mod save_location;
mod slot;
mod squads;
mod unsaved_map;

pub use archive::{Clash, Export, Import, LARGEST_ARCHIVE, Resolution};
pub use campaign_files::{CampaignFile, Standing};
pub use campaigns::{CampaignId, SquadChoice};
pub use documents::Document;
pub use entry::{Entry, FileKind};
pub use error::Error;
pub use pending::{Storage, Trouble};
pub use save_location::SaveLocation;
pub use slot::Slot;
pub use squads::{Purchase, SkirmishChoice};
pub use unsaved_map::{Unsaved, Whereabouts};
