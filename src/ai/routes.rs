//! The squad's routes. Its best breaker chooses one breach, and the rest plan to follow through it.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::aims::Aim;
use super::breaking::{Breaker, artillery_range};
use super::lure::lures;
use super::meter::FACE;
use super::route::Route;
use super::survey::Survey;
use crate::grid::{Edge, Face};
use crate::rules::{Field, Unit, UnitId};

/// Units this near to a breaker, or able to throw this near to it, follow its lead.
const PARTY: u32 = 7;
/// Artillery keeps this far from known enemies.
const ARTILLERY_GAP: u32 = 5;

/// The barriers that a party means to break, in order.
#[derive(Clone, Default)]
pub struct Breach {
    pub edges: Vec<Edge>,
    /// Whether that is to be done by throwing things at them.
    pub is_from_afar: bool,
}

/// Each route is found when it is first asked for, and holds for one command.
pub struct Routes<'a> {
    pub survey: &'a Survey<'a>,
    routes: BTreeMap<UnitId, Rc<Route>>,
    /// By the unit that leads.
    breaches: BTreeMap<UnitId, Breach>,
}

impl<'a> Routes<'a> {
    pub fn new(survey: &'a Survey<'a>) -> Self {
        Self { survey, routes: BTreeMap::new(), breaches: BTreeMap::new() }
    }

    pub async fn of(&mut self, unit: &Unit) -> Rc<Route> {
        if let Some(route) = self.routes.get(&unit.id) {
            return route.clone();
        }
        let (survey, breach) = (self.survey, self.breach(unit).await.edges);
        let aim = survey.ordered_aim(unit).or_else(|| survey.artillery_aim(unit, &breach));
        let aim = aim.unwrap_or_else(|| survey.aim(unit));
        let route = Rc::new(Route::new(survey, unit, aim, &breach).await);
        self.routes.insert(unit.id, route.clone());
        route
    }

    pub async fn breach(&mut self, unit: &Unit) -> Breach {
        let survey = self.survey;
        if survey.has_orders(unit) {
            return Breach::default();
        }
        let span = PARTY + artillery_range(survey.view.class(unit)).map_or(0, u32::from);
        let party = survey.comrades_of(unit).into_iter().chain([*unit]);
        let can_lead =
            |it: &Unit| it.at.distance(unit.at) <= span && survey.view.class(it).moves > 0;
        let breakers = party.filter(can_lead).filter_map(|it| Some((survey.breaker(&it)?, it)));
        let Some((breaker, leader)) = breakers.min_by_key(|&(breaker, it)| (breaker, it.id)) else {
            return Breach::default();
        };
        if let Some(breach) = self.breaches.get(&leader.id) {
            return breach.clone();
        }
        let route = Route::new(survey, &leader, survey.party_aim(&leader), &[]).await;
        let edges = route.barriers.iter().map(|&(_, edge)| edge).collect();
        let breach = Breach { edges, is_from_afar: breaker == Breaker::Thrower };
        self.breaches.insert(leader.id, breach.clone());
        breach
    }
}

impl Survey<'_> {
    /// A breach leads to the beacons to be taken, however the enemies there move about.
    fn party_aim(&self, leader: &Unit) -> Aim {
        let untaken = self.beacons.iter().filter(|&&it| !self.view.is_held_for(it, self.side));
        let beacons = self.nearest(untaken, |beacon| beacon.face.distance(leader.at));
        let aim = self.aim(leader);
        if beacons.is_empty() || aim.has_deadline {
            return aim;
        }
        let faces = beacons.into_iter().flat_map(|beacon| beacon.touches());
        Aim { lures: lures(faces, 0).collect(), ..Aim::default() }
    }

    /// Artillery gets the breach, or else the nearest enemy, in range, and comes no nearer.
    fn artillery_aim(&self, unit: &Unit, breach: &[Edge]) -> Option<Aim> {
        let range = artillery_range(self.view.class(unit))?;
        let arrivals = self.objective(self.side).spec().arrivals;
        let is_needed = arrivals > 0 && self.friends.len() <= arrivals.into();
        if is_needed || unit.is_vip || self.garrison.is_some() {
            return None;
        }
        let foes = self.foes_near(unit.at);
        let wall = breach.first().map(|edge| edge.face);
        let Some(target) = wall.or(foes.first().map(|foe| foe.unit.at)) else {
            return Some(Aim { near_enough: range.into(), has_deadline: false, ..self.aim(unit) });
        };
        let gap = ARTILLERY_GAP.min(range.into());
        let is_clear = |face: &Face| {
            self.view.board.has(*face)
                && face.distance(target) >= gap
                && foes.iter().all(|foe| foe.unit.at.distance(*face) >= gap)
        };
        self.meter.charge(usize::from(range).pow(2) * FACE);
        let faces = target.within(range.into()).filter(is_clear);
        Some(Aim { lures: lures(faces, 0).collect(), ..Aim::default() })
    }
}
