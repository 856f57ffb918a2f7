//! A map made over for one battle: other sides, another objective, and squads bought by the point.

mod lineup;

use std::collections::BTreeSet;
use std::mem::discriminant;

pub use self::lineup::Lineup;
use crate::board::{Board, VertexKind, Walker};
use crate::formats::{Draft, DraftUnit, Source, read_map};
use crate::grid::Face;
use crate::mapgen::Random;
use crate::model::{Class, ClassId, Figure, Objective, Placement, Scenario, SideId};
use crate::sorting::Sorting;

const LARGEST_SQUAD: usize = 10;
const MOST_OF_A_CLASS: usize = 3;
/// A side deploys within this walk of where the map puts its units.
const CAMP_WALK: u32 = 2;
const ROUNDS_TO_SURVIVE: u16 = 8;

/// What the sides fight for. In the last three, the first side's team has the task and the rest oppose it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Designed,
    Rout,
    Beacons,
    Enclose,
    Raid,
    Escort,
    LastStand,
}

impl Contest {
    pub const ALL: [Self; 7] = [
        Self::Designed,
        Self::Rout,
        Self::Beacons,
        Self::Enclose,
        Self::Raid,
        Self::Escort,
        Self::LastStand,
    ];

    pub const fn word(self) -> &'static str {
        match self {
            Self::Designed => "designed",
            Self::Rout => "rout",
            Self::Beacons => "beacons",
            Self::Enclose => "enclose",
            Self::Raid => "raid",
            Self::Escort => "escort",
            Self::LastStand => "last-stand",
        }
    }

    /// Refuses a board that lacks what the contest is fought over.
    pub fn check_ground(self, board: &Board) -> Result<(), SkirmishError> {
        match self {
            Self::Beacons if !board.vertices().any(|(_, kind)| kind.is_contested()) => {
                Err(SkirmishError::NoBeacons)
            }
            Self::Enclose if board.yard_sites().is_empty() => Err(SkirmishError::NoYards),
            _ => Ok(()),
        }
    }

    /// A side's budget in percent, which makes up for the harder task.
    const fn share(self, has_task: bool) -> u32 {
        match (self, has_task) {
            (Self::Raid, true) => 102,
            (Self::Escort, false) => 108,
            (Self::LastStand, false) => 118,
            _ => 100,
        }
    }
}

/// Why a contest cannot be had on a map, or a squad cannot be as asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum SkirmishError {
    #[strum(to_string = "This map has no beacons")]
    NoBeacons,
    #[strum(to_string = "This map has no yards: no ground is closed in, or nearly")]
    NoYards,
    #[strum(to_string = "There is no room for an envoy")]
    NoRoomForEnvoy,
    #[strum(to_string = "This map tells a story, so it is played as it was designed")]
    TellsAStory,
    #[strum(to_string = "This map has teams of its own")]
    HasTeams,
    #[strum(to_string = "A side of this map has too few units to share with an ally")]
    TooFewToShare,
    #[strum(to_string = "Three of a class are the most")]
    TooManyOfAClass,
    #[strum(to_string = "Not enough points are left")]
    OverBudget,
    #[strum(to_string = "The squad is full")]
    SquadFull,
    #[strum(to_string = "Choose a hex inside the outline")]
    OutsideCamp,
    #[strum(to_string = "Hire at least {least}")]
    TooFewUnits { least: usize },
}

impl From<SkirmishError> for String {
    fn from(error: SkirmishError) -> Self {
        error.to_string()
    }
}

#[derive(Clone)]
pub struct Skirmish {
    map: Source,
    classes: Vec<Class>,
    designed: Draft,
    /// The battle as it now stands.
    draft: Draft,
    contest: Contest,
    /// Where each side may deploy, starting with where the map puts its units.
    camps: Vec<Vec<Face>>,
    budgets: Vec<u32>,
}

fn camp(draft: &Draft, side: usize) -> Vec<Face> {
    let homes = |side: usize| draft.sides[side].units.iter().map(|unit| unit.at);
    let away = |side: usize, face: Face| homes(side).map(|home| home.distance(face)).min();
    let walks = homes(side).flat_map(|home| draft.board.reach(&Walker::PLAIN, home, CAMP_WALK));
    let mut near: Vec<(u32, Face)> = walks.map(|(face, cost)| (cost, face)).collect();
    near.order_by(Ord::cmp);
    let is_clear = |face: &Face| {
        let mut rivals = (0..draft.sides.len()).filter(|&other| other != side);
        let gap = |other: usize| if draft.are_allies(side, other) { 0 } else { 2 };
        rivals.all(|other| away(other, *face) > away(side, *face).map(|own| own + gap(other)))
            && !draft.sides[side].objective.goal().contains(face)
    };
    let mut seen = BTreeSet::new();
    let faces = homes(side).chain(near.into_iter().map(|(_, face)| face).filter(is_clear));
    faces.filter(|&face| seen.insert(face)).collect()
}

impl Skirmish {
    /// The first `sides` sides of a playable map, with their own squads. With no `budget`, each
    /// may spend what its own squad is worth.
    pub fn new(
        map: &Scenario,
        sides: usize,
        contest: Contest,
        budget: Option<u32>,
    ) -> Result<Self, SkirmishError> {
        let is_as_designed =
            sides >= map.config.sides.len() && contest == Contest::Designed && budget.is_none();
        if map.tells_a_story() && !is_as_designed {
            return Err(SkirmishError::TellsAStory);
        }
        let whole = Draft::of(map);
        let mut designed = whole.clone();
        // Of four sides, two that face each other make the fairest pair.
        if (sides, designed.sides.len()) == (2, 4) {
            designed.sides.remove(1);
        }
        designed.sides.truncate(sides.max(2));
        if (0..designed.sides.len()).all(|side| designed.are_allies(0, side)) {
            designed.sides.iter_mut().for_each(|side| side.team = None);
        }
        // The others go first, because it is by their names that the sides which stay are known.
        let source = Source::new(&map.config.name, &map.map_text);
        let text = designed.written_over(&source, &whole).unwrap_or_default();
        let mut draft = designed.clone();
        draft.rename_after_colors(&whole.sides);
        let mut skirmish = Self {
            map: Source::new(&source.name, &text),
            classes: map.config.classes.clone(),
            camps: (0..draft.sides.len()).map(|side| camp(&draft, side)).collect(),
            budgets: Vec::new(),
            designed,
            draft,
            contest,
        };
        if contest != Contest::Designed {
            skirmish.set_objectives()?;
        }
        let (draft, count) = (&skirmish.draft, skirmish.camps.len());
        let team_size = |side| (0..count).filter(|&it| draft.are_allies(side, it)).count() as u32;
        let smallest = (0..count).map(team_size).min().unwrap_or(1);
        // Every team has as many points as the smallest.
        let part_of = |points: u32, side| {
            points * contest.share(draft.are_allies(0, side)) / 100 * smallest / team_size(side)
        };
        let budget_of = |side| budget.map_or(skirmish.spent(side), |it| part_of(it, side));
        skirmish.budgets = (0..count).map(budget_of).collect();
        if budget.is_none() && count < whole.sides.len() {
            skirmish.level_squads();
        }
        Ok(skirmish)
    }

    /// A map's squads are weighed for all of its sides together. With fewer, sides that were given
    /// one task get one budget, and the poorer hire what the richest has and they lack.
    fn level_squads(&mut self) {
        let sides = &self.designed.sides;
        let task = discriminant(&sides[0].objective);
        if sides.iter().any(|side| discriminant(&side.objective) != task) {
            return;
        }
        let count = sides.len();
        let Some(richest) = (0..count).max_by_key(|&side| self.budgets[side]) else { return };
        self.budgets = vec![self.budgets[richest]; count];
        let market: Vec<Class> = self.market().cloned().collect();
        for side in 0..count {
            for class in &market {
                for _ in self.count(side, &class.id)..self.count(richest, &class.id) {
                    self.hire(side, class).ok();
                }
            }
        }
    }

    fn set_objectives(&mut self) -> Result<(), SkirmishError> {
        self.contest.check_ground(&self.draft.board)?;
        let Self { draft, camps, classes, .. } = self;
        let beacons =
            draft.board.vertices().filter(|&(_, kind)| kind == VertexKind::Beacon).count();
        let across = (camps.len() / 2..camps.len()).chain(0..camps.len() / 2);
        let defender = across.into_iter().find(|&side| !draft.are_allies(0, side)).unwrap_or(1);
        let mut goal = camps[defender].clone();
        goal.order_by_key(|face| std::cmp::Reverse(face.distance(camps[0][0])));
        goal.truncate(4);
        goal.order_by(Ord::cmp);
        let hold = Objective::hold(beacons);
        let (first, rest, briefing) = match self.contest {
            Contest::Designed => return Ok(()),
            Contest::Rout => (Objective::Rout, Objective::Rout, "The last side standing wins."),
            Contest::Beacons => (hold.clone(), hold, "Each beacon that you own scores every turn."),
            Contest::Enclose => {
                let hexes = draft.board.yard_sites().iter().map(|yard| yard.faces.len()).sum();
                let enclose = Objective::enclose(hexes);
                (enclose.clone(), enclose, "Close in ground, and keep the enemy out of it.")
            }
            Contest::Raid => (
                Objective::Reach { units: goal.len().min(2) as u16, faces: goal },
                Objective::Survive,
                "The first side must break through to the back of the enemy's camp.",
            ),
            Contest::Escort => (
                Objective::Escort { faces: goal },
                Objective::Rout,
                "The first side must bring an envoy to the back of the enemy's camp.",
            ),
            Contest::LastStand => {
                draft.turn_limit = ROUNDS_TO_SURVIVE;
                (Objective::Survive, Objective::Rout, "The first side has only to stay alive.")
            }
        };
        draft.briefing = briefing.to_owned();
        for index in 0..draft.sides.len() {
            let task = if draft.are_allies(0, index) { first.for_an_ally() } else { rest.clone() };
            let side = &mut draft.sides[index];
            side.objective = task;
            side.units.retain(|unit| !unit.is_vip);
        }
        let leader = &mut draft.sides[0];
        leader.objective = first;
        if self.contest == Contest::Escort {
            let envoy = classes.iter().find(|class| class.figure == Figure::Envoy);
            let is_free = |face: &&Face| leader.units.iter().all(|unit| unit.at != **face);
            let (envoy, &at) =
                envoy.zip(camps[0].iter().find(is_free)).ok_or(SkirmishError::NoRoomForEnvoy)?;
            leader.units.push(DraftUnit { is_vip: true, ..DraftUnit::new(&envoy.id, at) });
        }
        Ok(())
    }

    /// The classes that have a price.
    pub fn market(&self) -> impl Iterator<Item = &Class> {
        self.classes.iter().filter(|class| class.price > 0)
    }

    pub fn camp(&self, side: usize) -> &[Face] {
        &self.camps[side]
    }

    pub fn budget(&self, side: usize) -> u32 {
        self.budgets[side]
    }

    fn hired(&self, side: usize) -> impl Iterator<Item = &DraftUnit> {
        self.draft.sides[side].units.iter().filter(|unit| !unit.is_fixed())
    }

    pub fn count(&self, side: usize, class: &str) -> usize {
        self.hired(side).filter(|unit| unit.class == class).count()
    }

    pub fn spent(&self, side: usize) -> u32 {
        self.market().map(|it| u32::from(it.price) * self.count(side, &it.id) as u32).sum()
    }

    /// Where one more of a class would stand, or why the side cannot have it.
    pub fn room_for(&self, side: usize, class: &Class) -> Result<Face, SkirmishError> {
        let units = &self.draft.sides[side].units;
        if self.count(side, &class.id) >= MOST_OF_A_CLASS {
            Err(SkirmishError::TooManyOfAClass)
        } else if self.spent(side) + u32::from(class.price) > self.budgets[side] {
            Err(SkirmishError::OverBudget)
        } else {
            let mut free =
                self.camps[side].iter().filter(|&&at| units.iter().all(|it| it.at != at));
            free.next()
                .copied()
                .filter(|_| units.len() < LARGEST_SQUAD)
                .ok_or(SkirmishError::SquadFull)
        }
    }

    pub fn hire(&mut self, side: usize, class: &Class) -> Result<(), SkirmishError> {
        let unit = DraftUnit::new(&class.id, self.room_for(side, class)?);
        self.draft.sides[side].units.push(unit);
        Ok(())
    }

    /// Sends away the last of a class to have joined.
    pub fn dismiss(&mut self, side: usize, class: &str) {
        let units = &mut self.draft.sides[side].units;
        if let Some(index) = units.iter().rposition(|unit| unit.class == class && !unit.is_fixed())
        {
            units.remove(index);
        }
    }

    /// Moves a unit within its camp. Whoever stood there takes its old place.
    pub fn deploy(&mut self, side: usize, from: Face, to: Face) -> Result<(), SkirmishError> {
        if !self.camps[side].contains(&to) {
            return Err(SkirmishError::OutsideCamp);
        }
        for unit in self.draft.sides[side].units.iter_mut().filter(|it| [from, to].contains(&it.at))
        {
            unit.at = if unit.at == from { to } else { from };
        }
        Ok(())
    }

    /// Replaces a side's squad with one drawn by lot: of several draws, the first that leaves
    /// least unspent. The sturdiest go in front.
    pub fn hire_by_lot(&mut self, side: usize, seed: u64) {
        let mut lots = Random::new(seed ^ ((side as u64 + 1) << 56));
        let market: Vec<Class> = self.market().cloned().collect();
        let mut best: Option<(u32, Vec<&Class>)> = None;
        for _ in 0..6 {
            self.draft.sides[side].units.retain(DraftUnit::is_fixed);
            let mut squad = Vec::new();
            loop {
                let open: Vec<&Class> =
                    market.iter().filter(|class| self.room_for(side, class).is_ok()).collect();
                let Some(&class) = open.get(lots.index(open.len().max(1))) else {
                    break;
                };
                self.hire(side, class).ok();
                squad.push(class);
            }
            if best.as_ref().is_none_or(|(most, _)| self.spent(side) > *most) {
                best = Some((self.spent(side), squad));
            }
        }
        let mut squad = best.map_or_else(Vec::new, |(_, squad)| squad);
        squad.order_by_key(|class| (class.shoots(), u8::MAX - class.health));
        self.draft.sides[side].units.retain(DraftUnit::is_fixed);
        for class in squad {
            self.hire(side, class).ok();
        }
    }

    /// Why a side's squad cannot take the field, if it cannot.
    pub fn objection(&self, side: usize) -> Option<SkirmishError> {
        let (sides, task) = (&self.draft.sides, &self.draft.sides[side].objective);
        let shares_task =
            |&it: &usize| self.draft.are_allies(side, it) && sides[it].objective == *task;
        let sharers = (0..sides.len()).filter(shares_task).count();
        let least = usize::from(task.spec().arrivals.max(1)).div_ceil(sharers);
        let fighters = self.draft.sides[side].units.iter().filter(|unit| !unit.is_vip).count();
        // A side that begins with no camp is waiting for a trigger.
        (fighters < least && !self.camps[side].is_empty())
            .then_some(SkirmishError::TooFewUnits { least })
    }

    /// Where a side's units stand.
    pub fn placements(&self, side: usize) -> Vec<Placement> {
        let placement = |&DraftUnit { ref class, at, is_vip, wounds, .. }: &DraftUnit| {
            let class = ClassId(self.classes.iter().position(|it| it.id == *class)? as u16);
            Some(Placement { side: SideId(side as u8), class, at, is_vip, wounds })
        };
        self.draft.sides[side].units.iter().filter_map(placement).collect()
    }

    /// The map with all of this written into its text, so that a save needs nothing more.
    pub fn scenario(&self) -> Result<Scenario, String> {
        let text = self.draft.written_over(&self.map, &self.designed).unwrap_or_default();
        read_map(&Source::new(&self.map.name, &text)).into_playable().map_err(|fault| fault.cause)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::versioned::digest;
    use crate::rules::testing::stock_scenario;

    #[test]
    fn fewer_sides_are_named_after_their_colors_and_have_one_budget() {
        let map = stock_scenario("crossroads");
        for (sides, names) in [(2, &["Blue", "Red"][..]), (3, &["Blue", "Red", "Gold"])] {
            let skirmish = Skirmish::new(&map, sides, Contest::Designed, None).unwrap();
            let played = Draft::of(&skirmish.scenario().unwrap());
            assert_eq!(Vec::from_iter(played.sides.iter().map(|side| &side.name)), names);
            assert_eq!(played, skirmish.draft);
            assert_eq!(skirmish.budgets, vec![skirmish.spent(0); sides]);
            assert_eq!(skirmish.spent(sides - 1), skirmish.spent(0));
        }
    }

    #[test]
    fn the_squads_that_a_seed_draws_never_change() {
        let mut skirmish =
            Skirmish::new(&stock_scenario("ford"), 2, Contest::Rout, Some(60)).unwrap();
        let mut drawn = |side, seed| {
            skirmish.hire_by_lot(side, seed);
            Vec::from_iter(skirmish.hired(side).map(|unit| unit.class.as_str())).join(" ")
        };
        assert_eq!(drawn(0, 1), "Guard Sapper Sapper Scout Scout Scout");
        assert_eq!(drawn(1, 1), "Guard Scout Scout Healer Healer Mage");
        let many = String::from_iter((2..200).map(|seed| drawn(0, seed)));
        assert_eq!(digest(&[&many]), 17_381_551_621_981_904_989);
    }

    #[test]
    fn with_all_its_sides_a_map_is_played_as_it_is_written() {
        let map = stock_scenario("crossroads");
        let skirmish = Skirmish::new(&map, 4, Contest::Designed, None).unwrap();
        assert_eq!(skirmish.scenario().unwrap().map_text, map.map_text);
    }
}
