//! Who is to fight, and for what.

use super::voices::BOSSES;
use crate::formats::stock;
use crate::grid::Extent;
use crate::mapgen::random::Random;
use crate::mapgen::squads::RANKS;
use crate::model::Task;
use crate::model::{Class, Landscape};

const LARGEST_SQUAD: usize = 8;
const MOST_ENEMIES: usize = 12;

/// How many bands of enemies are drawn, in looking for one of the right price.
const DRAWS: usize = 12;

/// What to make a battle of. Units are given by the ids of stock classes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BattleRecipe {
    pub seed: u64,
    pub task: Task,
    pub landscape: Landscape,
    /// They become the first side's units, in this order. Whoever is escorted follows them.
    pub squad: Vec<String>,
    /// Those at the end of the list may come later.
    pub enemies: Vec<String>,
    /// Who must be felled in `Task::Boss`. In any other task, it is one more enemy.
    pub boss: Option<String>,
}

impl BattleRecipe {
    /// With a squad of four to six, and enemies who cost the task's share of it.
    pub fn by_lot(seed: u64, task: Task, landscape: Landscape) -> Self {
        let (classes, random) = (stock::classes(), &mut Random::new(!seed));
        let price = |band: &[&str]| -> u32 {
            let priced = |id: &&str| classes.iter().find(|class| class.id == *id);
            band.iter().filter_map(priced).map(|class| u32::from(class.price)).sum()
        };
        let mut draw = |is_enough: &dyn Fn(&[&str]) -> bool| {
            let mut band = vec!["Guard", "Archer"];
            while !is_enough(&band) {
                let id = random.pick(&RANKS);
                if band.iter().filter(|&&it| it == id).count() < 2 {
                    band.push(id);
                }
            }
            band
        };
        let squad = draw(&|band| band.len() == 4 + (seed / 9 % 3) as usize);
        let budget = price(&squad) * task.enemy_share() / 100;
        let bands = [(); DRAWS].map(|()| draw(&|band| price(band) + 5 >= budget));
        let enemies = bands.iter().min_by_key(|band| price(band).abs_diff(budget));
        let ids = |band: &[&str]| Vec::from_iter(band.iter().map(|&id| id.to_owned()));
        let boss = (task == Task::Boss).then(|| BOSSES[random.index(BOSSES.len())].0.to_owned());
        let enemies = ids(enemies.unwrap_or(&squad));
        Self { seed, task, landscape, squad: ids(&squad), enemies, boss }
    }
}

/// A recipe's units, as classes.
pub struct Forces {
    pub squad: Vec<Class>,
    /// A boss is the first.
    pub enemies: Vec<Class>,
}

impl Forces {
    pub fn of(recipe: &BattleRecipe) -> Result<Self, String> {
        let classes = stock::classes();
        let find = |id: &String| {
            let class = classes.iter().find(|class| class.id.eq_ignore_ascii_case(id));
            class.cloned().ok_or_else(|| format!("`{id}` is not a stock class"))
        };
        let squad: Vec<_> = recipe.squad.iter().map(find).collect::<Result<_, _>>()?;
        let enemies = recipe.boss.iter().chain(&recipe.enemies);
        let enemies: Vec<_> = enemies.map(find).collect::<Result<_, _>>()?;
        if recipe.task == Task::Boss && recipe.boss.is_none() {
            Err("a stronghold needs a boss".to_owned())
        } else if !(1..=LARGEST_SQUAD).contains(&squad.len()) {
            Err(format!("a squad has 1 to {LARGEST_SQUAD} units"))
        } else if enemies.is_empty() || recipe.enemies.len() > MOST_ENEMIES {
            Err(format!("a battle has 1 to {MOST_ENEMIES} enemies"))
        } else {
            Ok(Self { squad, enemies })
        }
    }

    /// Small enough for a first blow in round 2.
    pub fn extent(&self, task: Task) -> Extent {
        let more = u16::from(self.squad.len() + self.enemies.len() > 10);
        match task {
            Task::Field => Extent::new(14, 10 + more),
            Task::Beacons => Extent::new(14, 11 + more),
            Task::StormFort | Task::HoldFort => Extent::new(15, 11),
            Task::Ambush => Extent::new(14, 13),
            Task::Escort => Extent::new(18, 10 + more),
            Task::Boss => Extent::new(16, 12),
        }
    }

    /// The enemies who are there at first, and the `percent` of them who come later.
    pub fn split(&self, percent: usize) -> (&[Class], &[Class]) {
        let count = self.enemies.len();
        self.enemies.split_at((count - (count * percent + 50) / 100).max(count.min(2)))
    }
}
