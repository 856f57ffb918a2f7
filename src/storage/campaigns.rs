//! Each campaign's progress, its unfinished missions, and the squad that was last chosen.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::campaign_files::kept_name;
use super::documents::{Document, changing, unless_newer};
use super::entry::{Entry, FileKind};
use super::error::Error;
use super::pending::{Action, Storage};
use crate::campaign::Progress;
use crate::formats::versioned::{self, RecordError, digest};
use crate::model::{COMPANY, Campaign};
use crate::session::{MissionContext, Session};

const VERSION: u32 = 1;
const HOME: &str = " home";

/// What tells one campaign from another: its name, and its file unless it is built in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CampaignId {
    name: String,
    path: Option<String>,
}

/// Who was last chosen to go on a mission.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SquadChoice {
    version: u32,
    pub mission: String,
    pub soldiers: Vec<String>,
}

/// Where a campaign's file was when its progress was written.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Home {
    version: u32,
    path: String,
}

impl SquadChoice {
    pub fn new(mission: String, soldiers: Vec<String>) -> Self {
        Self { version: VERSION, mission, soldiers }
    }
}

impl Document for Progress {
    fn from_text(text: &str) -> Result<Self, RecordError> {
        Self::from_text(text)
    }

    fn to_text(&self) -> String {
        self.to_text()
    }
}

impl CampaignId {
    pub fn of(campaign: &Campaign) -> Self {
        Self { name: campaign.name.clone(), path: campaign.path.clone() }
    }

    pub fn of_mission(mission: &MissionContext) -> Self {
        Self { name: mission.campaign.clone(), path: mission.path.clone() }
    }

    /// What the first release kept it under, wherever its file was.
    fn shared_name(&self) -> String {
        Progress::name_for(&self.name, self.path.is_none())
    }

    /// Its file, if that lies in a folder of the player's own.
    fn file_on_disk(&self) -> Option<&str> {
        self.path.as_deref().filter(|path| kept_name(path).is_none())
    }

    fn entry(&self, kind: FileKind) -> Entry {
        let Some(path) = &self.path else { return Entry::new(kind, &self.shared_name()) };
        if let Some(name) = kept_name(path) {
            return Entry::new(kind, &format!("{} kept", Progress::name_for(name, false)));
        }
        let path = std::fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let folder = digest(&[&path.to_string_lossy()]) >> 32;
        Entry::new(kind, &format!("{} {folder:08x}", self.shared_name()))
    }
}

impl Storage {
    /// Where a campaign with no progress of its own begins: as it stood before its folder was
    /// moved, or else as the first release left it.
    fn inherited_progress(&self, id: &CampaignId) -> Progress {
        let shared = id.shared_name();
        let moved = self.list(FileKind::Campaigns).0.into_iter().find_map(|entry| {
            let name = entry.name.strip_suffix(HOME).filter(|it| it.starts_with(&shared))?;
            let home: Home = versioned::read(&self.text(&entry).ok()?, VERSION).ok()?;
            let progress = self.document(&Entry::new(FileKind::Campaigns, name)).ok()?;
            progress.filter(|_| !Path::new(&home.path).exists())
        });
        let first_release = || self.document(&Entry::new(FileKind::Campaigns, &shared)).ok()?;
        moved.or_else(first_release).filter(|_| id.file_on_disk().is_some()).unwrap_or_default()
    }

    pub fn progress(&self, id: &CampaignId) -> Result<Progress, Error> {
        let own = self.document(&id.entry(FileKind::Campaigns))?;
        Ok(own.unwrap_or_else(|| self.inherited_progress(id)))
    }

    pub fn progress_place(&self, id: &CampaignId) -> String {
        self.place(&id.entry(FileKind::Campaigns))
    }

    fn progress_steps(
        &self,
        id: &CampaignId,
        change: impl Fn(&mut Progress) + 'static,
    ) -> Vec<(Entry, Action)> {
        let entry = id.entry(FileKind::Campaigns);
        let home = Entry::new(FileKind::Campaigns, &format!("{}{HOME}", entry.name));
        let mut steps = vec![(entry, changing(self.inherited_progress(id), change))];
        if let Some(path) = id.file_on_disk().map(str::to_owned) {
            let text = versioned::write(&Home { version: VERSION, path });
            steps.push((home, unless_newer(text, VERSION)));
        }
        steps
    }

    pub fn change_progress(&mut self, id: &CampaignId, change: impl Fn(&mut Progress) + 'static) {
        self.submit(self.progress_steps(id, change));
    }

    /// The steps that take a finished battle into its campaign, if it is a victory in one.
    pub(super) fn recording_of(&self, session: &Session) -> Vec<(Entry, Action)> {
        let has_won = session.battle().is_won_by(COMPANY);
        let Some(mission) = session.mission.as_ref().filter(|_| has_won) else {
            return Vec::new();
        };
        let session = session.clone();
        self.progress_steps(&CampaignId::of_mission(mission), move |it| _ = it.record(&session))
    }

    /// Newest first.
    pub fn unfinished_missions(&self, id: &CampaignId) -> Vec<(Entry, Session)> {
        let open = |entry: Entry| {
            let session = self.open_battle(&entry).ok()?;
            (CampaignId::of_mission(session.mission.as_ref()?) == *id).then_some((entry, session))
        };
        self.list(FileKind::Autosaves).0.into_iter().filter_map(open).collect()
    }

    /// Moves progress that cannot be read out of the way. Returns where it now is.
    pub fn set_progress_aside(&mut self, id: &CampaignId) -> Result<String, Error> {
        self.set_aside(&id.entry(FileKind::Campaigns))
    }

    /// Forgets a campaign's progress and the unfinished missions that the player has agreed to lose.
    pub fn start_over(&mut self, id: &CampaignId, missions: Vec<Entry>) {
        let mut steps = self.progress_steps(id, |progress| *progress = Progress::default());
        steps.extend(missions.into_iter().map(|entry| (entry, Action::Remove)));
        self.withdraw(&id.entry(FileKind::Choices));
        steps.push((id.entry(FileKind::Choices), Action::Remove));
        self.submit(steps);
    }

    pub fn squad_choice(&self, id: &CampaignId) -> Option<SquadChoice> {
        versioned::read(&self.text(&id.entry(FileKind::Choices)).ok()?, VERSION).ok()
    }

    pub fn keep_squad_choice(&mut self, id: &CampaignId, choice: &SquadChoice) {
        self.replace_unless_newer(id.entry(FileKind::Choices), versioned::write(choice), VERSION);
    }
}
