//! What a stored run must be like for the rest to count on it.

use super::member::Member;
use super::offers::Offer;
use super::route::Stop;
use super::run::{Phase, Run};
use crate::model::Term;

/// No run has this many battles, relics, fallen or lessons.
const MOST_OF_ANYTHING: usize = 200;

impl Run {
    /// A later release may give a class less health than one of its soldiers has wounds.
    pub(super) fn fit_wounds(&mut self) {
        let content = self.content().clone();
        for member in self.company.iter_mut().chain(&mut self.fallen) {
            member.wounds = member.wounds.min(member.class(&content, &self.relics).health - 1);
        }
    }

    /// What is wrong with it, if it was changed by hand.
    pub(super) fn fault(&self) -> Option<&'static str> {
        let content = self.content();
        let places = Term::Places.most() as usize;
        let is_class = |id: &String| content.class(id).is_some();
        let is_member = |it: &Member| {
            is_class(&it.soldier.class)
                && it.soldier.upgrades.iter().all(|id| content.lesson(id).is_some())
        };
        let is_stop = |depth: usize, stop: &Stop| {
            let onward = self.route.get(depth + 1).map_or(0, Vec::len);
            stop.roads.is_empty() == (onward == 0)
                && stop.roads.len() <= onward
                && stop.roads.iter().all(|&road| road < onward)
                && stop
                    .encounter
                    .iter()
                    .flat_map(|it| it.enemies.iter().chain(&it.boss))
                    .all(is_class)
        };
        let is_row = |(depth, row): (usize, &Vec<Stop>)| {
            row.len() == content.depths[depth].stops && row.iter().all(|it| is_stop(depth, it))
        };
        let is_offer = |offer: &Offer| match offer {
            Offer::Rest(_) => true,
            Offer::Recruit(member) => {
                is_member(member) && member.wounds == 0 && self.company.len() < places
            }
            Offer::Train { soldier, lesson } => {
                *soldier < self.company.len() && content.lesson(lesson).is_some()
            }
            Offer::Relic(id) => content.relic(id).is_some(),
        };
        let is_phase = match &self.phase {
            Phase::Company(ids) => {
                self.way.is_empty()
                    && (1..=content.companies.len()).contains(&ids.len())
                    && ids.iter().all(|id| content.company(id).is_some())
            }
            Phase::Road => self.way.len() < self.route.len() && !self.company.is_empty(),
            Phase::Battle(_) => self.stop().is_some_and(|it| it.encounter.is_some()),
            Phase::Reward { index, offers } => {
                // A rest may be offered besides.
                let most_offers = Term::Offers.most() as usize + 1;
                self.stop().is_some_and(|it| *index < it.rewards.len())
                    && (1..=most_offers).contains(&offers.len())
                    && offers.iter().all(is_offer)
            }
            Phase::Over(_) => true,
        };
        let depths = self
            .battles
            .iter()
            .map(|it| it.depth)
            .chain(self.fallen.iter().filter_map(|it| it.fell_at));
        let lessons = self.company.iter().chain(&self.fallen).map(|it| it.soldier.upgrades.len());
        let rewards = self.route.iter().flatten().map(|stop| stop.rewards.len());
        let counts = lessons.chain(rewards).chain([
            self.battles.len(),
            self.fallen.len(),
            self.relics.len(),
        ]);
        let checks = [
            (usize::from(self.code.tier()) <= content.tiers.len(), "there is no such tier"),
            (
                self.route.len() == content.depths.len()
                    && self.route.iter().enumerate().all(is_row),
                "its stops do not join up",
            ),
            (
                self.stops_taken().count() == self.way.len()
                    && depths.max().is_none_or(|it| it < self.way.len()),
                "its way leaves the map",
            ),
            (
                self.company.len() <= places && counts.max() <= Some(MOST_OF_ANYTHING),
                "it has more than a run can hold",
            ),
            (
                self.company.iter().chain(&self.fallen).all(is_member),
                "it names a class or a lesson that there is not",
            ),
            (
                self.relics_held().count() == self.relics.len()
                    && self.company_id.iter().all(|id| content.company(id).is_some()),
                "it names a relic or a company that there is not",
            ),
            (is_phase, "what it is waiting for cannot be chosen"),
        ];
        checks.into_iter().find(|it| !it.0).map(|it| it.1)
    }
}
