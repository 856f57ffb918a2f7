//! How far a player has come in a campaign: the missions won, and the company.

use serde::{Deserialize, Serialize};

use super::difficulty::CampaignDifficulty;
use super::service::Service;
use crate::formats::versioned::{self, RecordError, digest};
use crate::model::{COMPANY, Campaign, Class, Outfit, Upgrade};
use crate::rules::{Field, UnitId};
use crate::session::{Session, Tale};
use crate::sorting::Sorting;

/// Version 2 added the difficulty, and each soldier's service.
const VERSION: u32 = 2;
/// The marks at which a soldier earns each upgrade.
const PROMOTIONS: [u16; 4] = [1, 4, 8, 13];
/// Of victories and soldiers together. The longest campaign, with no survivors, has 1,300.
const MOST_ENTRIES: usize = 5000;
const UPGRADES_OFFERED: usize = 3;
/// The most letters in a name that a map can hold.
const LONGEST_TITLE: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    version: u32,
    /// `None` until it is chosen. Missions are then as written.
    #[serde(default)]
    pub difficulty: Option<CampaignDifficulty>,
    pub victories: Vec<Victory>,
    pub company: Vec<Soldier>,
    pub fallen: Vec<Soldier>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Victory {
    /// The mission's id.
    pub mission: String,
    pub challenge: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Soldier {
    pub name: String,
    /// The class and the upgrades are ids, so their names may change.
    pub class: String,
    /// One for each victory lived through, and one more if its challenge was met.
    pub marks: u16,
    pub upgrades: Vec<String>,
    #[serde(default, skip_serializing_if = "Service::is_blank")]
    pub service: Service,
}

impl Default for Progress {
    fn default() -> Self {
        let (difficulty, victories, company, fallen) = Default::default();
        Self { version: VERSION, difficulty, victories, company, fallen }
    }
}

impl Soldier {
    pub fn recruit(name: &str, class: &str) -> Self {
        let (marks, upgrades, service) = Default::default();
        Self { name: name.to_owned(), class: class.to_owned(), marks, upgrades, service }
    }

    /// Such as "Bram the Guard"; or one name, if that is too long or the class is a person.
    pub fn title(&self, class: &Class) -> String {
        let title = format!("{} the {}", self.name, class.name);
        if class.is_person {
            class.name.clone()
        } else if title.chars().count() > LONGEST_TITLE {
            self.name.clone()
        } else {
            title
        }
    }

    /// A class as the soldier has it, with every upgrade.
    pub fn trained(&self, class: &Class, campaign: &Campaign) -> Class {
        let mut class = class.clone();
        let learned = campaign.upgrades.iter().filter(|it| self.upgrades.contains(&it.id));
        learned.for_each(|upgrade| upgrade.teach(&mut class));
        class
    }

    /// How the soldier looks in a battle, with every upgrade.
    pub fn outfit(&self, campaign: &Campaign) -> Outfit {
        let class = campaign.missions.iter().find_map(|mission| mission.class(&self.class));
        let plain = class.map(|it| it.outfit().of_person(&self.title(it))).unwrap_or_default();
        let learned = campaign.upgrades.iter().filter(|it| self.upgrades.contains(&it.id));
        learned.fold(plain, |outfit, upgrade| outfit.under(upgrade.parts))
    }

    /// The marks at which the next upgrade comes, if one does.
    pub fn next_promotion(&self) -> Option<u16> {
        PROMOTIONS.get(self.upgrades.len()).copied()
    }

    /// The upgrades to choose from, if one has been earned. They differ from soldier to soldier,
    /// but asking again never changes them.
    pub fn offers<'c>(&self, campaign: &'c Campaign) -> Vec<&'c Upgrade> {
        let is_due = self.next_promotion().is_some_and(|marks| self.marks >= marks);
        let is_open = |it: &&Upgrade| it.suits(&self.class) && !self.upgrades.contains(&it.id);
        let mut open: Vec<&Upgrade> =
            campaign.upgrades.iter().filter(|_| is_due).filter(is_open).collect();
        open.order_by_key(|it| digest(&[&it.id, &self.name, &self.upgrades.concat()]));
        open.truncate(UPGRADES_OFFERED);
        open
    }
}

impl Progress {
    /// The name to keep a campaign's progress under. Whatever the campaign is called, it is
    /// short and holds only letters, digits and spaces.
    pub fn name_for(campaign: &str, is_built_in: bool) -> String {
        if is_built_in {
            return "campaign".to_owned();
        }
        let plain = campaign.chars().filter(|c| c.is_ascii_alphanumeric() || *c == ' ').take(40);
        format!("{} {:08x}", plain.collect::<String>(), digest(&[campaign]) >> 32).trim().to_owned()
    }

    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        let mut progress: Self = versioned::read(text, VERSION)?;
        if progress.victories.len() + progress.company.len() + progress.fallen.len() > MOST_ENTRIES
        {
            let cause =
                format!("it has more than the limit of {MOST_ENTRIES} victories and soldiers");
            return Err(RecordError::Damaged(cause));
        }
        if std::mem::replace(&mut progress.version, VERSION) == 1 {
            for soldier in progress.company.iter_mut().chain(&mut progress.fallen) {
                soldier.service.is_partial = true;
            }
        }
        Ok(progress)
    }

    pub fn to_text(&self) -> String {
        versioned::write(self)
    }

    pub fn victory(&self, mission: &str) -> Option<&Victory> {
        self.victories.iter().find(|victory| victory.mission == mission)
    }

    /// The first mission that is not yet won.
    pub fn next_mission(&self, campaign: &Campaign) -> Option<usize> {
        campaign.missions.iter().position(|mission| self.victory(&mission.id).is_none())
    }

    /// Takes in a finished mission, and returns whether that moved the campaign on. A defeat
    /// changes nothing, and a mission that is won again can only gain its challenge.
    pub fn record(&mut self, session: &Session) -> bool {
        let battle = session.battle();
        let has_won = battle.is_won_by(COMPANY);
        let Some(mission) = session.mission.as_ref().filter(|_| has_won) else { return false };
        let challenge = session.has_met_challenge();
        if let Some(old) = self.victories.iter_mut().find(|it| it.mission == mission.mission) {
            old.challenge |= challenge;
            return false;
        }
        // Such a save is from before the campaign was begun again.
        if mission.after != self.victories.len() {
            return false;
        }
        self.victories.push(Victory { mission: mission.mission.clone(), challenge });
        let tale = Tale::of(session, COMPANY);
        for (unit, name, class) in &mission.squad {
            let known = self.company.iter().position(|soldier| soldier.name == *name);
            let index = known.unwrap_or_else(|| {
                self.company.push(Soldier::recruit(name, class));
                self.company.len() - 1
            });
            self.company[index].service.add(session, &tale, UnitId(*unit));
            if battle.view(COMPANY).unit(UnitId(*unit)).is_some() {
                let marks = &mut self.company[index].marks;
                *marks = marks.saturating_add(1 + u16::from(challenge));
            } else {
                self.fallen.push(self.company.remove(index));
            }
        }
        true
    }

    /// Gives a soldier an upgrade, if it is one of those on offer.
    pub fn promote(&mut self, campaign: &Campaign, soldier: &str, upgrade: &str) {
        for soldier in self.company.iter_mut().filter(|it| it.name == soldier) {
            if soldier.offers(campaign).iter().any(|offer| offer.id == upgrade) {
                soldier.upgrades.push(upgrade.to_owned());
            }
        }
    }
}
