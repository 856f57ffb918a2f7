//! A campaign: missions in order, and what the company that fights them can become.

use std::sync::Arc;

use super::chart::{CampaignChart, Site, Spot};
use super::class::Class;
use super::scenario::Scenario;
use super::side_id::COMPANY;
use super::upgrade::Upgrade;

#[derive(Debug)]
pub struct Campaign {
    pub name: String,
    /// Where its file is: on a disk, or in the game's own storage. The one built into the game has none.
    pub path: Option<String>,
    /// Told when every mission is won.
    pub epilogue: String,
    /// What recruits are called, in the order that they join.
    pub names: Vec<String>,
    pub upgrades: Vec<Upgrade>,
    pub missions: Vec<Mission>,
    pub chart: CampaignChart,
}

#[derive(Debug)]
pub struct Mission {
    /// What progress files call it. Unless the file gives one, it is the same as `file`.
    pub id: String,
    /// Its map's path in the campaign file, or the name of a map that the file holds.
    pub file: String,
    pub scenario: Arc<Scenario>,
    pub story: String,
    /// The computer's level, from 0 for easy.
    pub opponent: usize,
    /// The ids of the classes that the squad must include.
    pub needs: Vec<String>,
    /// Its place on the chart. Either every mission has one, or none has.
    pub at: Option<Spot>,
    pub site: Option<Site>,
}

impl Campaign {
    /// What the screen calls the class with this id.
    pub fn class_name<'a>(&'a self, id: &'a str) -> &'a str {
        self.missions.iter().find_map(|mission| mission.class(id)).map_or(id, |class| &class.name)
    }

    /// What the screen calls the upgrade with this id.
    pub fn upgrade_name<'a>(&'a self, id: &'a str) -> &'a str {
        self.upgrades.iter().find(|upgrade| upgrade.id == id).map_or(id, |upgrade| &upgrade.name)
    }
}

impl Mission {
    /// The places that the company fills: each one's unit number, and the class that the map
    /// puts there. A unit that must be escorted, or has a name, is not one of the company.
    pub fn places(&self) -> impl Iterator<Item = (u16, &Class)> {
        let units = (0..).zip(&self.scenario.placements);
        units
            .filter(|(_, unit)| unit.side == COMPANY && !unit.is_vip)
            .filter(|&(id, _)| self.scenario.config.name_of(id).is_none())
            .map(|(id, unit)| (id, self.scenario.config.class(unit.class)))
    }

    pub fn class(&self, id: &str) -> Option<&Class> {
        self.scenario.config.classes.iter().find(|class| class.id == id)
    }
}
