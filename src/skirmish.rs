//! A map made over for one battle: other sides, another objective, and squads bought by the point.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::board::{VertexKind, Walker};
use crate::formats::{Draft, DraftUnit, Source, read_map};
use crate::grid::Face;
use crate::model::{Class, ClassId, Figure, Objective, Placement, Scenario, SideId};

const LARGEST_SQUAD: usize = 10;
const MOST_OF_A_CLASS: usize = 3;
/// A side deploys within this walk of where the map puts its units.
const CAMP_WALK: u32 = 2;
const ROUNDS_TO_SURVIVE: u16 = 8;

/// What the sides fight for. In the last three, the first side has the task and the rest oppose it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Designed,
    Rout,
    Beacons,
    Raid,
    Escort,
    LastStand,
}

impl Contest {
    pub const ALL: [Self; 6] =
        [Self::Designed, Self::Rout, Self::Beacons, Self::Raid, Self::Escort, Self::LastStand];

    pub const fn word(self) -> &'static str {
        ["designed", "rout", "beacons", "raid", "escort", "last-stand"][self as usize]
    }

    /// A side's budget in percent, which makes up for the harder task.
    const fn share(self, side: usize) -> u32 {
        match (self, side) {
            (Self::Raid, 0) => 102,
            (Self::Escort, 1..) => 108,
            (Self::LastStand, 1..) => 112,
            _ => 100,
        }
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
    near.sort();
    let is_clear = |face: &Face| {
        let mut rivals = (0..draft.sides.len()).filter(|&other| other != side);
        rivals.all(|other| away(other, *face) > away(side, *face).map(|own| own + 2))
            && !draft.sides[side].objective.goal().contains(face)
    };
    let mut seen = BTreeSet::new();
    let faces = homes(side).chain(near.into_iter().map(|(_, face)| face).filter(is_clear));
    faces.filter(|&face| seen.insert(face)).collect()
}

impl Skirmish {
    /// The first `sides` sides of a playable map, with their own squads. With no `budget`, each
    /// may spend what its own squad is worth. The error says why the map does not suit the contest.
    pub fn new(
        map: &Scenario,
        sides: usize,
        contest: Contest,
        budget: Option<u32>,
    ) -> Result<Self, &'static str> {
        let designed = Draft::of(map);
        let mut draft = designed.clone();
        // Of four sides, two that face each other make the fairest pair.
        if (sides, draft.sides.len()) == (2, 4) {
            draft.sides.remove(1);
        }
        draft.sides.truncate(sides.max(2));
        let mut skirmish = Self {
            map: Source::new(&map.config.name, &map.map_text),
            classes: map.config.classes.clone(),
            camps: (0..draft.sides.len()).map(|side| camp(&draft, side)).collect(),
            budgets: Vec::new(),
            designed,
            draft,
            contest,
        };
        skirmish.set_objectives()?;
        let budget =
            |side| budget.map_or(skirmish.spent(side), |it| it * contest.share(side) / 100);
        skirmish.budgets = (0..skirmish.camps.len()).map(budget).collect();
        Ok(skirmish)
    }

    fn set_objectives(&mut self) -> Result<(), &'static str> {
        let Self { draft, camps, classes, .. } = self;
        let beacons =
            draft.board.vertices().filter(|&(_, kind)| kind == VertexKind::Beacon).count();
        let mut goal = camps[camps.len() / 2].clone();
        goal.sort_by_key(|face| std::cmp::Reverse(face.distance(camps[0][0])));
        goal.truncate(4);
        goal.sort();
        let hold = Objective::hold(beacons);
        let (first, rest, briefing) = match self.contest {
            Contest::Designed => return Ok(()),
            Contest::Beacons if beacons == 0 => return Err("This map has no beacons"),
            Contest::Rout => (Objective::Rout, Objective::Rout, "The last side standing wins."),
            Contest::Beacons => (hold.clone(), hold, "Each beacon that you own scores every turn."),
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
        for side in &mut draft.sides {
            side.objective = rest.clone();
            side.units.retain(|unit| !unit.is_vip);
        }
        let leader = &mut draft.sides[0];
        leader.objective = first;
        if self.contest == Contest::Escort {
            let envoy = classes.iter().find(|class| class.figure == Figure::Envoy);
            let is_free = |face: &&Face| leader.units.iter().all(|unit| unit.at != **face);
            let (envoy, &at) =
                envoy.zip(camps[0].iter().find(is_free)).ok_or("There is no room for an envoy")?;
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
        self.draft.sides[side].units.iter().filter(|unit| !unit.is_vip)
    }

    pub fn count(&self, side: usize, class: &str) -> usize {
        self.hired(side).filter(|unit| unit.class == class).count()
    }

    pub fn spent(&self, side: usize) -> u32 {
        self.market().map(|it| u32::from(it.price) * self.count(side, &it.id) as u32).sum()
    }

    /// Where one more of a class would stand, or why the side cannot have it.
    pub fn room_for(&self, side: usize, class: &Class) -> Result<Face, &'static str> {
        let units = &self.draft.sides[side].units;
        if self.count(side, &class.id) >= MOST_OF_A_CLASS {
            Err("Three of a class are the most")
        } else if self.spent(side) + u32::from(class.price) > self.budgets[side] {
            Err("Not enough points are left")
        } else {
            let mut free =
                self.camps[side].iter().filter(|&&at| units.iter().all(|it| it.at != at));
            free.next().copied().filter(|_| units.len() < LARGEST_SQUAD).ok_or("The squad is full")
        }
    }

    pub fn hire(&mut self, side: usize, class: &Class) -> Result<(), &'static str> {
        let unit = DraftUnit::new(&class.id, self.room_for(side, class)?);
        self.draft.sides[side].units.push(unit);
        Ok(())
    }

    /// Sends away the last of a class to have joined.
    pub fn dismiss(&mut self, side: usize, class: &str) {
        let units = &mut self.draft.sides[side].units;
        if let Some(index) = units.iter().rposition(|unit| unit.class == class && !unit.is_vip) {
            units.remove(index);
        }
    }

    /// Moves a unit within its camp. Whoever stood there takes its old place.
    pub fn deploy(&mut self, side: usize, from: Face, to: Face) -> Result<(), &'static str> {
        if !self.camps[side].contains(&to) {
            return Err("Choose a hex inside the outline");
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
        let mut lots = Xoshiro256PlusPlus::seed_from_u64(seed ^ ((side as u64 + 1) << 56));
        let market: Vec<Class> = self.market().cloned().collect();
        let mut best: Option<(u32, Vec<&Class>)> = None;
        for _ in 0..6 {
            self.draft.sides[side].units.retain(|unit| unit.is_vip);
            let mut squad = Vec::new();
            loop {
                let open: Vec<&Class> =
                    market.iter().filter(|class| self.room_for(side, class).is_ok()).collect();
                let Some(&class) =
                    open.get(lots.random_range(0..open.len().max(1) as u32) as usize)
                else {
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
        squad.sort_by_key(|class| (class.shoots(), u8::MAX - class.health));
        self.draft.sides[side].units.retain(|unit| unit.is_vip);
        squad.into_iter().for_each(|class| _ = self.hire(side, class));
    }

    /// Why a side's squad cannot take the field, if it cannot.
    pub fn objection(&self, side: usize) -> Option<String> {
        let least = match self.draft.sides[side].objective {
            Objective::Reach { units, .. } => usize::from(units),
            _ => 1,
        };
        (self.hired(side).count() < least).then(|| format!("Hire at least {least}"))
    }

    /// Where a side's units stand.
    pub fn placements(&self, side: usize) -> Vec<Placement> {
        let placement = |&DraftUnit { ref class, at, is_vip }: &DraftUnit| {
            let class = ClassId(self.classes.iter().position(|it| it.id == *class)? as u16);
            Some(Placement { side: SideId(side as u8), class, at, is_vip })
        };
        self.draft.sides[side].units.iter().filter_map(placement).collect()
    }

    /// The map with all of this written into its text, so that a save needs nothing more.
    pub fn scenario(&self) -> Result<Scenario, String> {
        let text = self.draft.written_over(&self.map, &self.designed).unwrap_or_default();
        read_map(&Source::new(&self.map.name, &text)).into_playable().map_err(|fault| fault.cause)
    }
}
