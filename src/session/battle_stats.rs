//! Who did what to whom, as far as one observer saw.

use std::collections::BTreeMap;

use super::history::Session;
use crate::model::{AbilityKind, COMPANY, Challenge, Scenario, SideId};
use crate::rules::{Battle, Event, UnitId, View};

/// What one unit did to its enemies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deeds {
    pub damage: u32,
    pub kills: u16,
    pub has_fallen: bool,
}

#[derive(Default)]
pub struct BattleStats {
    deeds: BTreeMap<UnitId, Deeds>,
    /// For each enemy that the first side has felled, the ability that did it.
    felled: Vec<Option<AbilityKind>>,
    losses: u16,
    /// Whose blow is landing, and by what ability.
    blow: Option<(UnitId, Option<AbilityKind>)>,
}

impl Session {
    /// Plays the battle so far again, and hands over what one observer was told of each command.
    /// If the rules have changed since it was saved, this stops where they first refuse one.
    pub fn retell(&self, observer: Option<SideId>, mut hear: impl FnMut(&[Event])) {
        let mut battle = Battle::new(self.battle.scenario().clone(), self.battle.seed());
        if observer.is_none() {
            battle = battle.with_spectator();
        }
        let commands = self.turns.iter().flat_map(|turn| &turn.commands).chain(&self.pending);
        for report in commands.map_while(|command| battle.apply(command).ok()) {
            hear(report.events(observer));
        }
    }

    /// Whether the first side has won, and met the map's challenge in doing so.
    pub fn has_met_challenge(&self) -> bool {
        let (scenario, state) = (self.battle.scenario(), self.battle.state());
        let has_won = state.outcome.is_some_and(|outcome| outcome.winner == Some(COMPANY));
        scenario.config.challenge.filter(|_| has_won).is_some_and(|challenge| {
            BattleStats::of(self, Some(COMPANY)).standing(challenge, self.battle.view(COMPANY)).1
        })
    }
}

impl BattleStats {
    pub fn of(session: &Session, observer: Option<SideId>) -> Self {
        let mut stats = Self::default();
        session.retell(observer, |events| stats.hear(session.battle.scenario(), events));
        stats
    }

    pub fn hear(&mut self, scenario: &Scenario, events: &[Event]) {
        let side = |id: UnitId| scenario.unit(id.0).map(|unit| unit.side);
        for event in events {
            let blow_on = |victim: UnitId| self.blow.filter(|&(by, _)| side(by) != side(victim));
            match *event {
                Event::Attacked { attacker, is_reaction, .. } => {
                    self.blow = Some((attacker.id, is_reaction.then_some(AbilityKind::Overwatch)));
                }
                Event::Performed { by, ref order } => {
                    self.blow = by.map(|by| (by, order.ability()))
                }
                Event::TurnBegan { .. } => self.blow = None,
                Event::Hurt { unit, amount, .. } => {
                    if let Some((by, _)) = blow_on(unit) {
                        self.deeds.entry(by).or_default().damage += u32::from(amount);
                    }
                }
                Event::Died(unit) => {
                    if let Some((by, ability)) = blow_on(unit) {
                        self.deeds.entry(by).or_default().kills += 1;
                        self.felled.extend((side(by) == Some(COMPANY)).then_some(ability));
                    }
                    self.deeds.entry(unit).or_default().has_fallen = true;
                    self.losses += u16::from(side(unit) == Some(COMPANY));
                }
                _ => {}
            }
        }
    }

    pub fn deeds(&self, unit: UnitId) -> Deeds {
        self.deeds.get(&unit).copied().unwrap_or_default()
    }

    /// The number that a challenge counts, and whether a victory now would meet it. The chronicle
    /// and the view are the first side's.
    pub fn standing(&self, challenge: Challenge, view: &View) -> (u16, bool) {
        let at_least = |count: usize, wanted: u16| (count as u16, count >= usize::from(wanted));
        match challenge {
            Challenge::Swift(rounds) => (view.state.round, view.state.round <= rounds),
            Challenge::Losses(most) => (self.losses, self.losses <= most),
            Challenge::Fell(enemies, by) => at_least(
                self.felled.iter().filter(|&&it| by.is_none() || it == by).count(),
                enemies,
            ),
            Challenge::Own(landmarks) => {
                let owned = view.owners.values().filter(|&&side| side == COMPANY);
                at_least(owned.count(), landmarks)
            }
        }
    }
}
