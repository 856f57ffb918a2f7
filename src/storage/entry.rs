//! One stored thing, and how it is named.

use std::time::{Duration, UNIX_EPOCH};

pub use crate::platform::FileKind;

const STAMP: &str = "2026-03-01 18.30.05";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub(super) kind: FileKind,
    pub(super) name: String,
}

impl Entry {
    pub(super) fn new(kind: FileKind, name: &str) -> Self {
        Self { kind, name: name.to_owned() }
    }

    /// One that sorts by time, such as `2026-03-01 18.30.05 The Ford`. The time is UTC.
    pub(super) fn stamped(kind: FileKind, time: u64, title: &str) -> Self {
        let stamp = humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_secs(time));
        let stamp = stamp.to_string().replace('T', " ").replace(':', ".").replace('Z', "");
        Self::new(kind, format!("{stamp} {}", Self::short_title(title)).trim_end())
    }

    pub(super) fn short_title(title: &str) -> String {
        let plain = title.chars().filter(|&c| c.is_alphanumeric() || c == ' ');
        plain.take(30).collect::<String>().trim().to_owned()
    }

    pub fn kind(&self) -> FileKind {
        self.kind
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The time in its name, unless the player chose the name.
    pub(super) fn stamp(&self) -> Option<u64> {
        let stamp = self.name.get(..STAMP.len()).filter(|_| !self.is_named_by_player())?;
        let time = humantime::parse_rfc3339_weak(&stamp.replace('.', ":")).ok()?;
        Some(time.duration_since(UNIX_EPOCH).ok()?.as_secs())
    }

    /// Whether the game has a use for only one of it, which every running copy changes.
    pub(super) fn is_changed_in_place(&self) -> bool {
        use FileKind::{Campaigns, Choices, Expeditions, Settings};
        matches!(self.kind, Settings | Campaigns | Choices | Expeditions)
    }

    pub fn is_named_by_player(&self) -> bool {
        matches!(self.kind, FileKind::Saves | FileKind::Maps | FileKind::CampaignFiles)
    }

    /// Its name, less what is there only to tell it from others.
    pub fn title(&self) -> &str {
        if self.stamp().is_none() {
            return &self.name;
        }
        let title = &self.name[STAMP.len()..];
        let title = title.split_once(" #").map_or(title, |(title, _)| title).trim();
        if title.is_empty() { &self.name } else { title }
    }

    /// What a sentence calls it.
    pub fn in_words(&self) -> String {
        let title = self.title();
        match self.kind {
            FileKind::Settings => "the settings".to_owned(),
            FileKind::Autosaves => format!("the battle in progress on “{title}”"),
            FileKind::Saves => format!("the save “{title}”"),
            FileKind::Replays => format!("the replay of “{title}”"),
            FileKind::Maps => format!("the map “{title}”"),
            FileKind::Drafts => format!("the unsaved work on “{title}”"),
            FileKind::Campaigns if title == "campaign" => "the campaign's progress".to_owned(),
            FileKind::Campaigns => format!("the progress of the campaign “{title}”"),
            FileKind::CampaignFiles => format!("the campaign “{title}”"),
            FileKind::Expeditions => "the journal of expeditions".to_owned(),
            FileKind::Squads => format!("the squad bought for “{title}”"),
            FileKind::Choices => "the choices made before a battle".to_owned(),
        }
    }
}
