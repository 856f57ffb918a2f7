//! Choosing who goes on a mission.

use std::sync::Arc;

use super::difficulty::{CampaignDifficulty, Opposition};
use super::progress::{Progress, Soldier};
use crate::ai::Difficulty;
use crate::formats::Fighter;
use crate::model::{COMPANY, Campaign, Class, Mission};
use crate::session::{MissionContext, Player, Session};
use crate::sorting::Sorting;

pub struct SquadSelection {
    campaign: Arc<Campaign>,
    mission: usize,
    victories: usize,
    /// The company, and as many recruits as it takes to field the map's own squad.
    pub soldiers: Vec<Soldier>,
    /// Which of them are going, in the order that they were chosen.
    chosen: Vec<usize>,
}

impl SquadSelection {
    /// It starts with the classes that the map has, and the most seasoned of each.
    pub fn new(campaign: &Arc<Campaign>, progress: &Progress, index: usize) -> Self {
        let mission = &campaign.missions[index];
        let mut soldiers = progress.company.clone();
        soldiers.retain(|soldier| mission.class(&soldier.class).is_some());
        soldiers.order_by_key(|soldier| u16::MAX - soldier.marks);
        let spares = (1..).map(|number| format!("Recruit {number}"));
        let known = || progress.company.iter().chain(&progress.fallen);
        let mut names = (campaign.names.iter().cloned().chain(spares))
            .filter(|name| known().all(|soldier| soldier.name != *name));
        let mut find = |class: &Class, taken: &[usize]| {
            let is_free = |index: &usize| !taken.contains(index);
            let mut free = (0..soldiers.len()).filter(is_free);
            free.find(|&index| soldiers[index].class == class.id).unwrap_or_else(|| {
                // A class that is one person keeps that person's name.
                let is_taken =
                    soldiers.iter().chain(&progress.company).any(|it| it.name == class.name);
                let name = if class.is_person && !is_taken {
                    Some(class.name.clone())
                } else {
                    names.next()
                };
                soldiers.push(Soldier::recruit(&name.unwrap_or_default(), &class.id));
                soldiers.len() - 1
            })
        };
        let mut chosen = Vec::new();
        for (_, class) in mission.places() {
            chosen.push(find(class, &chosen));
        }
        // A class that has once joined stays on offer, even if all of it have fallen.
        for (_, class) in campaign.missions[..index].iter().flat_map(Mission::places) {
            mission.class(&class.id).map(|class| find(class, &[]));
        }
        let (campaign, victories) = (campaign.clone(), progress.victories.len());
        Self { campaign, mission: index, victories, soldiers, chosen }
    }

    pub fn mission(&self) -> &Mission {
        &self.campaign.missions[self.mission]
    }

    /// How many are chosen, and how many must be.
    pub fn strength(&self) -> (usize, usize) {
        (self.chosen.len(), self.mission().places().count())
    }

    pub fn is_chosen(&self, soldier: usize) -> bool {
        self.chosen.contains(&soldier)
    }

    /// Adds a soldier to the squad, or takes one out.
    pub fn toggle(&mut self, soldier: usize) -> Result<(), &'static str> {
        let (count, places) = self.strength();
        if self.is_chosen(soldier) {
            self.chosen.retain(|&other| other != soldier);
        } else if count < places {
            self.chosen.push(soldier);
        } else {
            return Err("The squad is full: leave somebody behind first");
        }
        Ok(())
    }

    /// Why the squad cannot set out, if it cannot.
    pub fn objection(&self) -> Option<String> {
        let (count, places) = self.strength();
        let is_missing =
            |class: &&String| self.chosen.iter().all(|&it| self.soldiers[it].class != **class);
        match self.mission().needs.iter().find(is_missing) {
            Some(class) => {
                Some(format!("This mission needs its {}", self.campaign.class_name(class)))
            }
            None => (count < places).then(|| format!("Choose {} more", places - count)),
        }
    }

    /// A soldier's class on this map, with every upgrade.
    pub fn class(&self, soldier: &Soldier) -> Option<Class> {
        Some(soldier.trained(self.mission().class(&soldier.class)?, &self.campaign))
    }

    /// Each place's unit number and soldier: one of the map's own class for it, where there is one.
    fn placed(&self) -> Vec<(u16, &Soldier)> {
        let mut waiting: Vec<&Soldier> = self.chosen.iter().map(|&it| &self.soldiers[it]).collect();
        let mut take = |class: &Class| {
            let index = waiting.iter().position(|soldier| soldier.class == class.id)?;
            Some(waiting.remove(index))
        };
        let matched: Vec<_> = self.mission().places().map(|(id, it)| (id, take(it))).collect();
        let filled = matched.into_iter().map(|(id, it)| Some((id, it.or_else(|| waiting.pop())?)));
        filled.flatten().collect()
    }

    /// The battle, with `company` playing the first side.
    pub fn set_out(
        &self,
        company: Player,
        difficulty: CampaignDifficulty,
        seed: u64,
    ) -> Result<Session, String> {
        self.objection().map_or(Ok(()), Err)?;
        let placed = self.placed();
        let fighter = |&(_, it): &(u16, &Soldier)| {
            self.class(it).map(|class| Fighter { name: it.title(&class), class })
        };
        let squad: Vec<Fighter> = placed.iter().filter_map(fighter).collect();
        let Opposition { opponent, health } = difficulty.opposition(self.mission());
        let manned = self.mission().manned(&squad)?;
        let scenario =
            Arc::new(if health == 100 { manned } else { manned.with_enemy_health(health)? });
        // An easier opponent must not mean a worse ally.
        let is_ally = |side| scenario.config.are_allies(COMPANY, side);
        let level = |side| if is_ally(side) { Difficulty::Normal } else { opponent };
        let mut players =
            Vec::from_iter(scenario.config.side_ids().map(level).map(Player::Computer));
        players[0] = company;
        let mut session = Session::new(scenario, players, seed);
        session.mission = Some(MissionContext {
            campaign: self.campaign.name.clone(),
            path: self.campaign.path.clone(),
            mission: self.mission().id.clone(),
            after: self.victories,
            squad: placed.iter().map(|(id, it)| (*id, it.name.clone(), it.class.clone())).collect(),
        });
        Ok(session)
    }

    /// The progress of a player who has won every mission before `mission` with the map's own
    /// squad, no loss and no challenge, and has always taken the first upgrade offered.
    pub fn par(campaign: &Arc<Campaign>, mission: usize) -> Progress {
        let mut progress = Progress::default();
        for earlier in 0..mission {
            let Self { mut soldiers, chosen, .. } = Self::new(campaign, &progress, earlier);
            for index in chosen {
                let soldier = &mut soldiers[index];
                soldier.marks += 1;
                soldier.upgrades.extend(soldier.offers(campaign).first().map(|it| it.id.clone()));
                progress.company.retain(|other| other.name != soldier.name);
                progress.company.push(soldier.clone());
            }
        }
        progress
    }
}
