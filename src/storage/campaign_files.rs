//! Campaigns that the player has opened, each kept as the one file that it came in.

use std::path::Path;

use super::entry::{Entry, FileKind};
use super::error::Error;
use super::pending::{Action, Storage};
use crate::formats::{CampaignReading, LARGEST_FILE, Source, read_packed};
use crate::model::Campaign;
use crate::platform;
use crate::sorting::Sorting;

/// Begins the `path` of a campaign that is kept here. The path of a file on a disk is absolute.
const KEPT: &str = "kept:";

/// A file that has been read and found sound, but is not yet kept.
pub struct CampaignFile {
    /// As it will be once it is kept.
    pub campaign: Campaign,
    entry: Entry,
    bytes: Vec<u8>,
}

/// How a file compares with what is kept under its campaign's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    New,
    Same,
    Different,
}

/// What a campaign with this `path` is kept under, if it is one of those that are kept.
pub(super) fn kept_name(path: &str) -> Option<&str> {
    path.strip_prefix(KEPT)
}

fn campaign_of(mut reading: CampaignReading) -> Result<Campaign, Error> {
    reading.campaign.ok_or_else(|| {
        reading.findings.order_by_key(|found| found.severity);
        reading.findings.remove(0).into()
    })
}

impl Entry {
    /// The `path` of the campaign that this file holds.
    pub fn campaign_path(&self) -> String {
        format!("{KEPT}{}", self.name)
    }
}

impl CampaignFile {
    pub fn read(name: &str, bytes: Vec<u8>) -> Result<Self, Error> {
        let mut campaign = campaign_of(read_packed(&Source::decode(name, &bytes)?))?;
        let title = if campaign.name.is_empty() { "Campaign" } else { &campaign.name };
        let entry = Entry::new(FileKind::CampaignFiles, title);
        campaign.path = Some(entry.campaign_path());
        Ok(Self { campaign, entry, bytes })
    }

    pub fn read_at(path: &Path) -> Result<Self, Error> {
        let bytes = platform::read_named(path, LARGEST_FILE)?.ok_or(Error::Missing)?;
        Self::read(&path.file_name().unwrap_or_default().to_string_lossy(), bytes)
    }
}

impl Storage {
    /// The campaign with this `path`, whether it is kept here or lies in a folder.
    pub fn campaign(&self, path: &str) -> Result<Campaign, Error> {
        let Some(name) = kept_name(path) else {
            return campaign_of(platform::read_campaign_at(Path::new(path)));
        };
        let bytes = self.bytes(&Entry::new(FileKind::CampaignFiles, name))?;
        let campaign = CampaignFile::read(name, bytes)?.campaign;
        Ok(Campaign { path: Some(path.to_owned()), ..campaign })
    }

    pub fn standing_of(&self, file: &CampaignFile) -> Standing {
        match self.contents(&file.entry) {
            Ok(Some(kept)) if kept == file.bytes => Standing::Same,
            Ok(Some(_)) => Standing::Different,
            // A store that cannot be read must not keep anybody from playing.
            Ok(None) | Err(_) => Standing::New,
        }
    }

    /// It takes the place of any campaign of its name, and carries on with that one's progress.
    pub fn keep_campaign(&mut self, file: &CampaignFile) {
        self.submit([(file.entry.clone(), Action::Write(file.bytes.clone()))]);
    }
}
