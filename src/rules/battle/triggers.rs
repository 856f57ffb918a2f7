//! Firing a map's triggers. Each fires once, so there is an end to them.

use std::sync::Arc;

use super::{Battle, systems};
use crate::model::{COMPANY, SideId, Sign, Trigger, TriggerAction, is_same_name};
use crate::rules::event::{Event, Speech};
use crate::rules::field::Field;
use crate::rules::state::{Ending, Outcome};
use crate::rules::unit::{Unit, UnitId};

impl Battle {
    /// Remembers the signs that are brought about by an event, just before an observer is told it.
    pub(super) fn notice(&mut self, observer: usize, event: &Event) {
        let view = &self.views[observer];
        for (number, sign) in (0..).zip(self.signs.iter().filter(|_| view.side.is_some())) {
            if view.is_brought_about(sign, event) {
                self.story.met.insert(number);
            }
        }
    }

    /// Remembers a sign, whether or not anybody saw it come about.
    pub(super) fn meet(&mut self, met: &Sign) {
        let numbered = (0..).zip(self.signs.iter());
        self.story.met.extend(numbered.filter(|(_, sign)| *sign == met).map(|it| it.0));
    }

    /// The triggers that are yet to fire, each with its number and that of its first plain sign.
    fn unfired(&self) -> impl Iterator<Item = (u16, u16, &Trigger)> {
        let mut signs = 0;
        let numbered = (0..).zip(&self.scenario.triggers).map(move |(number, trigger)| {
            let count = trigger.when.plain_signs().len() as u16;
            signs += count;
            (number, signs - count, trigger)
        });
        numbered.filter(|(number, ..)| !self.story.fired.contains(number))
    }

    /// Whether a trigger's sign would hold in a round, if nothing else happened first.
    fn holds_in(&self, round: u16, trigger: &Trigger, first_sign: u16) -> bool {
        let mut numbers = first_sign..;
        trigger.when.holds(&mut |sign| {
            let is_met = numbers.next().is_some_and(|it| self.story.met.contains(&it));
            match *sign {
                Sign::Round(due) => round >= due,
                _ => self.view(COMPANY).shows_now(sign).unwrap_or(is_met),
            }
        })
    }

    /// Fires what is due, always the first in the file. Returns whether the side to move was told
    /// of anything: only then may a trigger stop a walk or forbid an undo, or those would betray it.
    pub(super) fn fire_triggers(&mut self) -> bool {
        let (scenario, mover) = (self.scenario.clone(), Some(self.state.active));
        let (told, mut winner) = (self.report.events(mover).len(), None);
        while let Some(number) = self.first_due() {
            self.story.fired.push(number);
            for action in &scenario.triggers[usize::from(number)].then {
                winner = winner.or(self.act(action));
                self.inform_all();
            }
        }
        if winner.is_some() {
            self.finish(Outcome { winner, ending: Ending::Story });
        }
        let has_news = self.report.events(mover).len() > told;
        self.report.has_news |= has_news;
        has_news
    }

    fn first_due(&self) -> Option<u16> {
        let is_due = |&(_, first_sign, trigger): &(u16, u16, &Trigger)| {
            self.holds_in(self.state.round, trigger, first_sign)
        };
        self.unfired().find(is_due).map(|(number, ..)| number)
    }

    /// Gives the winner, if it names one. The battle ends only when all that is due has been done.
    fn act(&mut self, action: &TriggerAction) -> Option<SideId> {
        match *action {
            TriggerAction::Say { ref by, to, ref text } => self.say(by.as_deref(), to, text),
            TriggerAction::Bring { side, ref units } if !self.state.is_out[side.index()] => {
                for id in units.clone().map(UnitId) {
                    self.call_up(id);
                    self.ready_newcomer(id);
                }
            }
            TriggerAction::Bring { .. } => {}
            TriggerAction::Edge(edge, kind) => self.set_edge(self.state.active, edge, kind),
            TriggerAction::Corner(vertex, kind) => self.replace_vertex(vertex, kind),
            TriggerAction::Face { at, terrain, height } => self.set_face(at, terrain, height),
            TriggerAction::Objective { side, ref to } => {
                Arc::make_mut(&mut self.config).sides[side.index()].objective = to.clone();
                self.announce(Event::Tasked(side, to.clone()));
            }
            TriggerAction::Orders { ref unit, ref orders } => {
                if let Some(id) = self.config.unit_named(unit) {
                    self.give_orders(UnitId(id), orders.clone());
                }
            }
            TriggerAction::Join { ref unit, side } => self.join(unit, side),
            TriggerAction::Flag(ref name) => self.set_flag(name),
            TriggerAction::Win(side) => {
                return Some(side).filter(|&side| !self.state.is_team_out(&self.config, side));
            }
            TriggerAction::Lose(side) => self.retire_team(side),
        }
        None
    }

    /// Words carry through the fog, but do not say where their speaker is. The fallen speak only
    /// as they fall.
    fn say(&mut self, name: Option<&str>, to: Option<SideId>, text: &str) {
        let by = name.and_then(|name| self.config.unit_named(name)).map(UnitId);
        let falling = self.report.fallen.iter().copied().find(|unit| Some(unit.id) == by);
        if falling.is_none() && by.is_some_and(|id| self.story.fallen.contains(&id)) {
            return;
        }
        let saw_fall =
            |side| by.is_some_and(|id| self.report.events(side).contains(&Event::Died(id)));
        let witnesses =
            Vec::from_iter(self.views.iter().map(|it| it.side).filter(|&it| saw_fall(it)));
        self.tell_each(|view| {
            let seen = by.and_then(|id| view.unit(id));
            let seen =
                seen.or(falling.filter(|_| witnesses.contains(&view.side))).map(Unit::outward);
            let hears = to.is_none_or(|side| view.knows_all_of(side));
            hears.then(|| Event::Said(Speech { by, seen, text: text.to_owned() }))
        });
    }

    fn join(&mut self, name: &str, side: SideId) {
        let unit = self.config.unit_named(name).and_then(|id| self.roster.get(UnitId(id)));
        let Some(unit) = unit.filter(|it| it.side != side && !self.state.is_out[side.index()])
        else {
            return;
        };
        self.tell_about(unit.id, Event::Joined { unit: unit.id, side });
        self.call_off(unit.id);
        systems::change_side(&mut self.roster, unit.id, side);
        systems::disturb(&mut self.roster, unit.id);
        self.look_round(Unit { side, ..unit });
        self.ready_newcomer(unit.id);
    }

    /// A unit that comes to a side during that side's turn has a turn at once.
    fn ready_newcomer(&mut self, id: UnitId) {
        if self.roster.get(id).is_some_and(|unit| unit.side == self.state.active) {
            systems::refresh_one(&mut self.roster, id, &self.config, &self.board);
        }
    }

    /// A flag is a secret, unless a prompt waits for it.
    fn set_flag(&mut self, name: &str) {
        let event = Event::Flagged(name.to_owned());
        let signs = self.config.prompts.iter().flat_map(|it| [&it.when, &it.until]).flatten();
        let is_it = |sign: &Sign| matches!(sign, Sign::Flag(flag) if is_same_name(flag, name));
        if signs.flat_map(Sign::plain_signs).any(is_it) {
            self.tell_side(COMPANY, event);
        } else {
            self.notice(COMPANY.index(), &event);
        }
    }

    /// The triggers that are yet to give a side units.
    fn yet_to_reinforce(&self, side: SideId) -> impl Iterator<Item = (u16, u16, &Trigger)> {
        self.unfired().filter(move |it| it.2.then.iter().any(|it| it.reinforces() == Some(side)))
    }

    /// Whether a trigger will give a side units, and waits only for its round.
    pub(super) fn awaits_trigger(&self, side: SideId) -> bool {
        self.yet_to_reinforce(side).any(|(_, first_sign, trigger)| {
            let to_come = self.state.round + 1..=self.config.turn_limit;
            trigger.when.plain_signs().into_iter().any(|sign| {
                matches!(*sign, Sign::Round(round)
                    if to_come.contains(&round) && self.holds_in(round, trigger, first_sign))
            })
        })
    }

    /// Whether a side has had no unit yet, and a trigger may still give it one.
    pub(super) fn lies_in_wait(&self, side: SideId) -> bool {
        let (scenario, now) = (&self.scenario, (self.state.round, self.state.active));
        self.yet_to_reinforce(side).next().is_some()
            && scenario.placements.iter().all(|unit| unit.side != side)
            && scenario.reinforcements.iter().all(|it| it.1.side != side || (it.0, side) > now)
            && self.story.actions(scenario).all(|action| action.reinforces() != Some(side))
    }

    /// Keeps what the story needs to know of a unit that is leaving the battle.
    pub(super) fn note_fall(&mut self, unit: Unit) {
        if self.config.name_of(unit.id.0).is_some() {
            self.story.fallen.insert(unit.id);
            self.report.fallen.push(unit);
        }
    }
}
