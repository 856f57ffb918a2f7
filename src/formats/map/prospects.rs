//! What may come about on a map at best: which triggers can fire, and where each side can walk.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::connections::Connections;
use super::sides::Forces;
use super::triggers::ListedTrigger;
use super::units::ListedUnit;
use crate::board::{Board, EdgeKind, Walker, Wreck};
use crate::formats::diagnostics::{near_word, quoted};
use crate::grid::{Edge, Face, Vertex};
use crate::model::{COMPANY, Class, SideId, Sign, TriggerAction, Who, is_same_name};
use crate::sorting::Gathering;

pub struct Prospects<'a, 'm> {
    pub forces: &'m Forces<'a>,
    pub triggers: &'m [ListedTrigger<'a>],
    pub can_fire: Vec<bool>,
    classes: &'m [Class],
    mapped: &'m Board,
    /// The board as the battle opens and then, if triggers change it, at its most open. Doors are open.
    pub boards: Vec<Rc<Board>>,
    /// For each of those, where a plain walker can go.
    areas: Vec<Connections>,
    /// The same for the best that any class can do by climbing, vaulting and breaking things.
    widest_areas: Vec<Connections>,
}

impl<'a, 'm> Prospects<'a, 'm> {
    pub fn new(
        mapped: &'m Board,
        forces: &'m Forces<'a>,
        triggers: &'m [ListedTrigger<'a>],
        classes: &'m [Class],
    ) -> Self {
        let mut opening = mapped.clone();
        for listed in triggers.iter().filter(|listed| holds_at_opening(&listed.trigger.when)) {
            listed.trigger.then.iter().for_each(|action| action.change(&mut opening));
        }
        let (boards, can_fire) =
            (vec![Rc::new(opening.into_doors_open())], vec![false; triggers.len()]);
        let (areas, widest_areas) = Default::default();
        let mut it =
            Self { forces, triggers, can_fire, classes, mapped, boards, areas, widest_areas };
        it.survey();
        // Each trigger that can fire may let others.
        while let found @ [_, ..] = &it.newly_able()[..] {
            let mut board = Board::clone(&it.boards[it.boards.len() - 1]);
            for &index in found {
                it.can_fire[index] = true;
                let actions = triggers[index].trigger.then.iter();
                actions.filter(|action| opens(action)).for_each(|it| it.change(&mut board));
            }
            if board != *it.boards[it.boards.len() - 1] {
                it.boards.truncate(1);
                it.boards.push(Rc::new(board.into_doors_open()));
                it.survey();
            }
        }
        it
    }

    fn newly_able(&self) -> Vec<usize> {
        let is_able = |&index: &usize| {
            !self.can_fire[index]
                && self.triggers[index].trigger.when.can_hold(&|it| self.obstacle(it).is_none())
        };
        (0..self.triggers.len()).filter(is_able).collect()
    }

    fn survey(&mut self) {
        self.areas = self
            .boards
            .iter()
            .map(|board| Connections::new(board.clone(), Walker::PLAIN))
            .collect();
        if self.triggers.is_empty() {
            return;
        }
        let walkers = Vec::from_iter(self.fielded().map(Class::walker));
        let (plain, climber) = (Walker::PLAIN, Walker::PLAIN.with_climb(2));
        let is_plain = walkers.iter().all(|walker| *walker == plain);
        let walker = if is_plain { plain } else { climber.vaulting() };
        let has_wrecker = self.has_wrecker();
        let widest = |board: &Rc<Board>| {
            let mut razed = Board::clone(board);
            for (edge, kind) in board.edges().filter(|_| has_wrecker) {
                if kind.blocks_steps() && kind.spec().wreck != Wreck::Indestructible {
                    razed.set_edge(edge, None);
                }
            }
            Connections::new(Rc::new(razed), walker)
        };
        self.widest_areas = self.boards.iter().map(widest).collect();
    }

    /// The classes that any unit has.
    fn fielded(&self) -> impl Iterator<Item = &'m Class> {
        let ids: BTreeSet<_> = self.forces.all_units().map(|unit| unit.placement.class).gather();
        ids.into_iter().map(|id| &self.classes[usize::from(id.0)])
    }

    fn has_wrecker(&self) -> bool {
        self.fielded().flat_map(|class| &class.abilities).any(|it| it.kind.can_wreck())
    }

    /// What the triggers that can fire do.
    pub fn actions(&self) -> impl Iterator<Item = &'m TriggerAction> {
        let able = self.triggers.iter().zip(&self.can_fire).filter(|(_, can_fire)| **can_fire);
        able.flat_map(|(listed, _)| &listed.trigger.then)
    }

    /// The units that can come to be on the board.
    pub fn units(&self) -> Vec<&'m ListedUnit<'a>> {
        let Forces { units, reinforcements, brought, turn_limit, .. } = self.forces;
        let in_time = reinforcements.iter().filter(|it| it.0 <= *turn_limit).map(|it| &it.1);
        let mut all = Vec::from_iter(units.iter().chain(in_time));
        let first = units.len() + reinforcements.len();
        for action in self.actions() {
            if let TriggerAction::Bring { units, .. } = action {
                all.extend(units.clone().map(|id| &brought[usize::from(id) - first]));
            }
        }
        all
    }

    pub fn unit_named(&self, name: &str) -> Option<&'m ListedUnit<'a>> {
        self.units().into_iter().find(|unit| unit.is_named(name))
    }

    /// The sides that a unit may be on, its own first.
    pub fn sides_of(&self, unit: &ListedUnit<'_>) -> Vec<SideId> {
        let joined = unit.name.iter().flat_map(|_| self.actions()).filter_map(|action| {
            let TriggerAction::Join { unit: name, side } = action else { return None };
            unit.is_named(name).then_some(*side)
        });
        [unit.placement.side].into_iter().chain(joined).collect()
    }

    /// Where the units that a side may have start from.
    pub fn homes(&self, side: SideId) -> Vec<Face> {
        let own = self.units().into_iter().filter(|unit| self.sides_of(unit).contains(&side));
        own.map(|unit| unit.placement.at).collect()
    }

    /// Says of a face whether a plain walker could get there from any of `homes`.
    pub fn walks_from(&self, homes: &[Face]) -> impl Fn(Face) -> bool {
        reaches(&self.areas, homes)
    }

    /// Why a plain sign can never hold, if that is known.
    pub fn obstacle(&self, sign: &Sign) -> Option<String> {
        let never_comes = |name: &String| {
            let is_listed = self.forces.all_units().any(|unit| unit.is_named(name));
            (is_listed && self.unit_named(name).is_none()).then(|| format!("{name} never comes"))
        };
        match sign {
            &Sign::Round(round) => {
                let limit = self.forces.turn_limit;
                (round > limit).then(|| format!("round {round} never comes: the last is {limit}"))
            }
            Sign::Flag(name) => self.flag_obstacle(name),
            Sign::Sighted(Some(name))
            | Sign::Hurt { unit: Some(name), .. }
            | Sign::Fallen(name) => never_comes(name),
            Sign::Entered { faces, by: Who::Unit(name) } => never_comes(name).or_else(|| {
                let home = self.unit_named(name)?.placement.at;
                let can_reach = reaches(&self.widest_areas, &[home]);
                let first = faces.first().filter(|_| !faces.iter().any(|&face| can_reach(face)))?;
                Some(format!("{name} cannot get to ({first})"))
            }),
            &Sign::Entered { ref faces, by: Who::Side(side) } => self.way_obstacle(side, faces),
            &Sign::Near(at, steps) => {
                let near = at.within(steps.into());
                self.way_obstacle(COMPANY, &Vec::from_iter([at].into_iter().chain(near)))
            }
            &Sign::Claimed { at, side } => self.claim_obstacle(at, side),
            &Sign::Broken(edge) => self.breaking_obstacle(edge),
            _ => None,
        }
    }

    fn flag_obstacle(&self, name: &str) -> Option<String> {
        if self.actions().filter_map(TriggerAction::flag).any(|flag| is_same_name(flag, name)) {
            return None;
        }
        let all = self.triggers.iter().flat_map(|listed| &listed.trigger.then);
        let (flags, flag) = (Vec::from_iter(all.filter_map(TriggerAction::flag)), quoted(name));
        Some(if !flags.iter().any(|flag| is_same_name(flag, name)) {
            let hint = near_word(name, &flags).map(|near| format!("; did you mean `{near}`?"));
            format!("no trigger sets the flag {flag}{}", hint.unwrap_or_default())
        } else if self.waits_for_itself(name) {
            format!("the flag {flag} is in a circle: it must be set before it can be set")
        } else {
            format!("the flag {flag} is set only by a trigger that never fires")
        })
    }

    /// Whether the triggers that set a flag wait, through any number of others, for that same flag.
    fn waits_for_itself(&self, name: &str) -> bool {
        let (mut awaited, mut is_visited) = (vec![name], self.can_fire.clone());
        while let Some(flag) = awaited.pop() {
            for (listed, is_visited) in self.triggers.iter().zip(&mut is_visited) {
                let mut flags = listed.trigger.then.iter().filter_map(TriggerAction::flag);
                if !flags.any(|it| is_same_name(it, flag)) || std::mem::replace(is_visited, true) {
                    continue;
                }
                for sign in listed.trigger.when.plain_signs() {
                    match sign {
                        Sign::Flag(other) if is_same_name(other, name) => return true,
                        Sign::Flag(other) => awaited.push(other),
                        _ => {}
                    }
                }
            }
        }
        false
    }

    fn way_obstacle(&self, side: SideId, faces: &[Face]) -> Option<String> {
        let can_reach = reaches(&self.widest_areas, &self.homes(side));
        let first = faces.first().filter(|_| !faces.iter().any(|&face| can_reach(face)))?;
        let name = &self.forces.sides.get(side.index())?.0.name;
        Some(format!("no unit of {name} can get to ({first})"))
    }

    fn claim_obstacle(&self, at: Option<Vertex>, side: SideId) -> Option<String> {
        let raised = self.actions().filter_map(|action| {
            let TriggerAction::Corner(vertex, kind) = *action else { return None };
            Some((vertex, kind?))
        });
        let holdable = self.mapped.vertices().chain(raised).filter(|&(vertex, kind)| {
            kind.spec().holding.is_some() && at.is_none_or(|at| at == vertex)
        });
        let faces = Vec::from_iter(holdable.flat_map(|(vertex, _)| vertex.touches()));
        if faces.is_empty() {
            let place = at.map_or(String::new(), |at| format!(" at ({at})"));
            return Some(format!("there is no beacon or watchtower{place}"));
        }
        self.way_obstacle(side, &faces)
    }

    fn breaking_obstacle(&self, edge: Edge) -> Option<String> {
        let given = self.actions().filter_map(|action| {
            let TriggerAction::Edge(at, kind) = *action else { return None };
            (at == edge).then_some(kind)
        });
        let kinds = Vec::from_iter([self.mapped.edge(edge)].into_iter().chain(given));
        let can_break = |kind: &EdgeKind| kind.spec().wreck != Wreck::Indestructible;
        let Some(first) = kinds.iter().flatten().next() else {
            return Some(format!("there is nothing to break at ({edge})"));
        };
        let is_taken_away = |&new: &Option<EdgeKind>| {
            kinds.iter().any(|&old| EdgeKind::is_broken_by_change(old, new))
        };
        if kinds[1..].iter().any(is_taken_away) {
            None
        } else if !kinds.iter().flatten().any(can_break) {
            Some(format!("the {} at ({edge}) cannot be broken", first.name()))
        } else {
            (!self.has_wrecker())
                .then(|| format!("no unit can break the {} at ({edge})", first.name()))
        }
    }
}

/// Whether a sign holds before anybody has moved, on any map.
pub fn holds_at_opening(sign: &Sign) -> bool {
    let depends_on_units = |it: &&Sign| {
        matches!(it, Sign::Entered { .. } | Sign::Near(..) | Sign::Sighted(_) | Sign::Flag(_))
    };
    !sign.plain_signs().iter().any(depends_on_units) && sign.holds(&mut |it| *it == Sign::Round(1))
}

/// Whether a change to the board may let somebody through.
fn opens(action: &TriggerAction) -> bool {
    match *action {
        TriggerAction::Edge(_, kind) => {
            kind.is_none_or(|it| !it.blocks_steps() || it.spec().swings_to.is_some())
        }
        TriggerAction::Face { terrain, .. } => {
            terrain.is_none() || action.gives_footing().is_some()
        }
        _ => matches!(action, TriggerAction::Corner(_, Some(_))),
    }
}

fn reaches<'s>(states: &'s [Connections], homes: &[Face]) -> impl Fn(Face) -> bool + use<'s> {
    let tests = Vec::from_iter(states.iter().map(|state| state.from(homes)));
    move |face| tests.iter().any(|can_reach| can_reach(face))
}
