//! The branching map of a run. All of it is drawn at the start, and stored.

use serde::{Deserialize, Serialize};

use super::lots::{Lots, seed_for};
use crate::mapgen;
use crate::model::{Band, Boss, Depth, Expedition, Landscape, Reward, Task, Term};

/// The most enemies in one battle, besides a boss.
const LARGEST_BAND: usize = 10;

/// All that is shown of a place before it is chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stop {
    pub name: String,
    pub landscape: Landscape,
    /// A haven has none.
    pub encounter: Option<Encounter>,
    /// Chosen one after another, once any battle is won. A hard stop has two, and the last none.
    pub rewards: Vec<Reward>,
    /// The stops of the next depth that it leads to, in order.
    pub roads: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Encounter {
    pub task: Task,
    /// What the enemy is called, such as "Toll gang".
    pub band: String,
    /// The ids of their classes, with those of one class together.
    pub enemies: Vec<String>,
    pub boss: Option<String>,
    /// Whether it has more enemies than its neighbours, and gives more.
    pub is_hard: bool,
    /// Of its map.
    pub(super) seed: u64,
}

pub(super) fn draw(content: &Expedition, seed: u64, tier: u8) -> Vec<Vec<Stop>> {
    let mut planner =
        Planner { content, seed, tier, lots: Lots::new(seed, "route", &[]), names: Vec::new() };
    let mut route = Vec::from_iter((0..content.depths.len()).map(|depth| planner.stops(depth)));
    for depth in 1..route.len() {
        let (from, to) = (route[depth - 1].len(), route[depth].len());
        for (from, to) in roads(from, to, &mut planner.lots) {
            route[depth - 1][from].roads.push(to);
        }
    }
    route
}

/// As many roads between two rows of stops as can be laid with none crossing, evenly shared.
fn roads(from: usize, to: usize, lots: &mut Lots) -> Vec<(usize, usize)> {
    let (mut here, mut there, leaning) = (1, 1, lots.index(2));
    let mut roads = vec![(0, 0)];
    while (here, there) != (from, to) {
        if there == to || (here < from && here * to < there * from + leaning) {
            here += 1;
        } else {
            there += 1;
        }
        roads.push((here - 1, there - 1));
    }
    roads
}

struct Planner<'a> {
    content: &'a Expedition,
    seed: u64,
    tier: u8,
    lots: Lots,
    /// Those given so far.
    names: Vec<String>,
}

impl Planner<'_> {
    fn stops(&mut self, depth: usize) -> Vec<Stop> {
        let content = self.content;
        let Depth { stops, havens, hard, tasks, landscapes, rewards, .. } = &content.depths[depth];
        if depth + 1 == content.depths.len() {
            let bosses = self.lots.deal(&content.bosses, *stops).enumerate();
            let stronghold = |(index, boss): (usize, &Boss)| {
                let strength = self.strength(depth, boss.share.into());
                let mut encounter =
                    self.encounter([depth, index], Task::Boss, &boss.band, strength);
                encounter.boss = Some(boss.class.clone());
                self.battlefield(encounter, boss.landscape, Vec::new())
            };
            return bosses.map(stronghold).collect();
        }
        let is_met = |band: &&Band| (band.depths.0..=band.depths.1).contains(&(depth + 1));
        let bands = Vec::from_iter(content.bands.iter().filter(is_met));
        let mut battles = self.lots.deal(tasks, *stops).zip(self.lots.deal(&bands, *stops));
        let looks = self.lots.deal(landscapes, *stops).zip(self.lots.deal(rewards, *stops));
        let mut row = Vec::new();
        for (rank, (&landscape, &reward)) in self.lots.order(*stops).into_iter().zip(looks) {
            let Some((&task, band)) = battles.next().filter(|_| rank >= *havens) else {
                row.push(self.haven(landscape, reward));
                continue;
            };
            let is_hard = rank < havens + hard;
            let share = content
                .shares
                .iter()
                .find(|it| it.0 == task)
                .map_or(task.enemy_share(), |it| it.1.into());
            let more = if is_hard { content.term(self.tier, Term::Danger) } else { 0 };
            let strength = self.strength(depth, i64::from(share) * i64::from(100 + more) / 100);
            let encounter = self.encounter([depth, row.len()], task, band, strength);
            // What the danger buys is a relic, or training where a relic comes anyway.
            let prize = if reward == Reward::Relic { Reward::Training } else { Reward::Relic };
            let rewards = is_hard.then_some(prize).into_iter().chain([reward]).collect();
            row.push(self.battlefield(Encounter { is_hard, ..encounter }, landscape, rewards));
        }
        row
    }

    fn strength(&self, depth: usize, percent: i64) -> i64 {
        let tier = i64::from(self.content.term(self.tier, Term::Enemies));
        i64::from(self.content.depths[depth].strength) * percent * tier / 10_000
    }

    fn encounter(&self, place: [usize; 2], task: Task, band: &Band, strength: i64) -> Encounter {
        let enemies =
            muster(self.content, band, strength, &mut Lots::new(self.seed, "band", &place));
        let seed = seed_for(self.seed, "map", &place);
        Encounter { task, band: band.name.clone(), enemies, boss: None, is_hard: false, seed }
    }

    fn battlefield(
        &mut self,
        mut encounter: Encounter,
        landscape: Landscape,
        rewards: Vec<Reward>,
    ) -> Stop {
        let first = encounter.seed;
        let named = |seed| (seed, mapgen::place_name(seed, encounter.task, landscape));
        let mut tries = (0..20).map(|more| named(first.wrapping_add(more)));
        let (seed, name) =
            tries.find(|it| !self.names.contains(&it.1)).unwrap_or_else(|| named(first));
        encounter.seed = seed;
        self.names.push(name.clone());
        Stop { name, landscape, encounter: Some(encounter), rewards, roads: Vec::new() }
    }

    fn haven(&mut self, landscape: Landscape, reward: Reward) -> Stop {
        let names = &self.content.havens[reward];
        let name = self.lots.shuffled(names).find(|it| !self.names.contains(it)).or(names.first());
        let name = name.cloned().unwrap_or_default();
        self.names.push(name.clone());
        Stop { name, landscape, encounter: None, rewards: vec![reward], roads: Vec::new() }
    }
}

/// The band's first class, and others by lot: of several draws, the one whose cost is nearest.
fn muster(content: &Expedition, band: &Band, strength: i64, lots: &mut Lots) -> Vec<String> {
    let cost = |index: usize| i64::from(content.cost(&band.classes[index]).unwrap_or(1));
    let draw = |_| {
        let (mut drawn, mut left) = (vec![0], strength - cost(0));
        for index in lots.order(band.classes.len()).into_iter().cycle().take(4 * LARGEST_BAND) {
            if cost(index) <= 2 * left && drawn.len() < LARGEST_BAND {
                drawn.push(index);
                left -= cost(index);
            }
        }
        (left.abs(), drawn)
    };
    let drawn = (0..4).map(draw).min_by_key(|it| it.0).unwrap_or_default().1;
    let mut enemies: Vec<String> = Vec::new();
    for class in drawn.into_iter().map(|index| &band.classes[index]) {
        let place = enemies.iter().position(|it| it == class).unwrap_or(enemies.len());
        enemies.insert(place, class.clone());
    }
    enemies
}
