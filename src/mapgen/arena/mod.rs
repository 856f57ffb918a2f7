//! Makes a small battle for a given squad, with a task to do.
//!
//! Each task lays out its ground on a `Site`, and then fills a `Stage` with both forces and what
//! they are told. The squad comes from the west, unless it has a fort to hold.

mod boss;
mod country;
mod finishing;
mod fort;
mod highway;
mod landmarks;
mod open_ground;
mod plans;
mod recipe;
mod script;
mod siege;
mod site;
mod stage;
#[cfg(test)]
mod tests;
mod voices;

use self::country::Country;
use self::plans::Plan;
pub use self::recipe::BattleRecipe;
use self::recipe::Forces;
use self::site::Site;
use super::ATTEMPTS;
use super::random::Random;
use crate::formats::{Draft, DraftUnit, Source, read_map};
use crate::model::Landscape;
pub use crate::model::Task;

/// With fewer, a board looks bare, and is begun again.
const FEWEST_PROPS: usize = 6;

/// A generated battle: a draft, and what a draft cannot hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arena {
    pub draft: Draft,
    /// The enemies who come later, each with its round.
    reinforcements: Vec<(u16, DraftUnit)>,
    triggers: Vec<String>,
}

impl Arena {
    /// The text of its map file.
    pub fn to_ron(&self) -> String {
        self.draft.to_ron_with(&self.reinforcements, &self.triggers)
    }
}

/// What is settled before any ground is made, so that a name is cheap and fits its place.
struct Setting {
    name: String,
    /// The fort, for the tasks that have one.
    plan: &'static Plan,
    random: Random,
}

impl Setting {
    fn new(seed: u64, task: Task, landscape: Landscape) -> Self {
        let kind = 16 * task as u64 + landscape as u64 + 1;
        let mut random = Random::new(seed ^ kind.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let plans: &[Plan] = if task == Task::Boss { &plans::STRONGHOLDS } else { &plans::FORTS };
        let (plan, country) = (&plans[random.index(plans.len())], Country::of(landscape));
        let nouns = match task {
            Task::Field => country.style.nouns,
            Task::Beacons => "Beacons Lights Fires Watch",
            Task::Ambush => country.tracks,
            Task::Escort => "Crossing Toll Passage Way",
            Task::StormFort | Task::HoldFort | Task::Boss => plan.nouns,
        };
        let name = format!("{} {}", random.word(country.epithets), random.word(nouns));
        Self { name, plan, random }
    }
}

/// What `battle` calls the place.
pub fn place_name(seed: u64, task: Task, landscape: Landscape) -> String {
    Setting::new(seed, task, landscape).name
}

/// Fails if the recipe names a class that is not a stock one, or has too few units or too many.
pub fn battle(recipe: &BattleRecipe) -> Result<Arena, String> {
    let is_clean =
        |arena: &Arena| read_map(&Source::new("generated", &arena.to_ron())).findings.is_empty();
    let found = attempts(recipe, &Forces::of(recipe)?).take(ATTEMPTS).flatten().find(is_clean);
    found.ok_or_else(|| format!("seed {} gives no such battle", recipe.seed))
}

/// One try after another. A try fails if the land leaves no room for something that the task needs.
fn attempts(recipe: &BattleRecipe, forces: &Forces) -> impl Iterator<Item = Option<Arena>> {
    let &BattleRecipe { seed, task, landscape, .. } = recipe;
    let Setting { name, plan, mut random } = Setting::new(seed, task, landscape);
    std::iter::repeat_with(move || {
        let site = Site::new(forces.extent(task), Country::of(landscape), &mut random);
        let mut arena = match task {
            Task::Field => open_ground::field(site, forces),
            Task::Beacons => open_ground::beacons(site, forces),
            Task::StormFort => siege::storm(site, plan, forces),
            Task::HoldFort => siege::hold(site, plan, forces),
            Task::Ambush => highway::ambush(site, forces),
            Task::Escort => highway::escort(site, forces),
            Task::Boss => boss::stronghold(site, plan, forces),
        }?;
        arena.draft.name.clone_from(&name);
        (arena.draft.props.iter().count() >= FEWEST_PROPS).then_some(arena)
    })
}
