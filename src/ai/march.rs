//! What going to a face does for a unit's march, and for its comrades'.

use std::rc::Rc;

use super::aims::is_harmless;
use super::breaking::artillery_range;
use super::route::Route;
use super::routes::Routes;
use super::survey::Survey;
use super::traffic::{lane_tolls, line_of_fire_tolls};
use crate::grid::{Edge, Face};
use crate::rules::{Field, Unit};

/// A barrier on a unit's own way is worth breaking from this many steps off.
const BARRIER_STEPS: u32 = 3;
/// An assault's way is kept clear for this many of the nearest comrades, this many steps ahead.
const STORMERS: usize = 3;
const ASSAULT_STEPS: usize = 6;

pub struct March {
    route: Rc<Route>,
    start: Face,
    /// The barriers that its party means to break.
    breach: Vec<Edge>,
    /// Where it would be in a comrade's way, and the steps that that costs.
    tolls: Vec<(Face, u32)>,
    /// Where the comrades stand that it should keep near to.
    pub company: Vec<Face>,
    /// The borders that it and its comrades will soon cross, if they are storming something.
    pub assault: Vec<Edge>,
}

impl March {
    pub async fn new(routes: &mut Routes<'_>, unit: &Unit) -> Self {
        let (survey, breach) = (routes.survey, routes.breach(unit).await);
        let mut tolls = Vec::new();
        if unit.moves > 0 {
            tolls = lane_tolls(routes, unit).await;
            tolls.extend(line_of_fire_tolls(&breach));
        }
        let (route, company) = (routes.of(unit).await, survey.company(unit));
        let mut assault = Vec::new();
        if route.aim.has_deadline || !breach.edges.is_empty() {
            for stormer in survey.comrades_of(unit).iter().take(STORMERS).chain([unit]) {
                let route = routes.of(stormer).await;
                let steps = route.steps(stormer.at).take(ASSAULT_STEPS);
                assault.extend(steps.map(|(from, way)| from.border(way)));
            }
        }
        Self { route, start: unit.at, breach: breach.edges, tolls, company, assault }
    }

    /// The steps left to go from a face.
    pub fn steps_from(&self, face: Face) -> u32 {
        self.route.steps_from(face)
    }

    /// The steps that going to a face saves; negative if it leads away.
    pub fn progress(&self, face: Face) -> i32 {
        self.steps_from(self.start) as i32 - self.steps_from(face) as i32
    }

    /// The steps that comrades lose by its stopping on a face.
    pub fn toll(&self, face: Face) -> i32 {
        let tolls = self.tolls.iter().filter(|&&(at, _)| at == face);
        tolls.map(|&(_, toll)| toll as i32).max().unwrap_or(0)
    }

    pub fn has_deadline(&self) -> bool {
        self.route.aim.has_deadline
    }

    /// The borders that the way on from a face crosses, in order.
    pub fn way_from(&self, face: Face) -> impl Iterator<Item = Edge> {
        self.route.steps(face).map(|(from, way)| from.border(way))
    }

    /// The barriers that are worth breaking from a face: the party's next, and its own if near.
    pub fn barriers_from(&self, face: Face) -> impl Iterator<Item = Edge> {
        let near = self.route.barriers.iter().filter(move |it| it.0.distance(face) < BARRIER_STEPS);
        self.breach.first().copied().into_iter().chain(near.map(|&(_, edge)| edge))
    }
}

impl Survey<'_> {
    /// Nobody hangs back for those who will not come along, and a post or a catapult stands alone.
    fn company(&self, unit: &Unit) -> Vec<Face> {
        let has_post = self.garrison.as_ref().is_some_and(|it| it.post(unit.id).is_some());
        if has_post || self.has_orders(unit) || artillery_range(self.view.class(unit)).is_some() {
            return Vec::new();
        }
        let comes_along = |comrade: &Unit| {
            let class = self.view.class(comrade);
            let hangs_back =
                is_harmless(class) || self.is_prize(comrade) || artillery_range(class).is_some();
            class.moves > 0 && !self.has_orders(comrade) && (comrade.is_vip || !hangs_back)
        };
        self.comrades_of(unit).into_iter().filter(comes_along).map(|it| it.at).collect()
    }
}
