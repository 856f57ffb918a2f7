//! What a stop looks like, before anyone goes there.

use super::run::Run;
use crate::formats::{Source, read_with_squad};
use crate::mapgen::{self, BattleRecipe};
use crate::model::{Scenario, Task};

impl Run {
    /// The board of a stop's battle as it would be for the company now, with nobody on it. A haven
    /// is a field in its landscape.
    pub fn land_at(&self, depth: usize, index: usize) -> Option<Scenario> {
        let stop = self.route.get(depth)?.get(index)?;
        let mut squad = Vec::from_iter(self.company.iter().map(|it| it.soldier.class.clone()));
        if squad.is_empty() {
            squad.clone_from(&self.content().companies.first()?.soldiers);
        }
        let (seed, task, enemies, boss) = match &stop.encounter {
            Some(it) => (it.seed, it.task, it.enemies.clone(), it.boss.clone()),
            None => {
                ((8 * depth + index) as u64 ^ self.code.seed(), Task::Field, squad.clone(), None)
            }
        };
        let recipe = BattleRecipe { seed, task, landscape: stop.landscape, squad, enemies, boss };
        let map = Source::new(&stop.name, &mapgen::battle(&recipe).ok()?.to_ron());
        Some(Scenario { placements: Vec::new(), ..read_with_squad(&map, &[]).ok()? })
    }
}

#[cfg(test)]
mod tests {
    use crate::expedition::{Choice, testing};

    #[test]
    fn the_picture_of_a_stop_is_the_board_that_is_fought_on_with_nobody_on_it() {
        let run = testing::run(3);
        let (land, battle) =
            (run.land_at(0, 1).unwrap(), run.after(Choice::Go(1)).unwrap().battle().unwrap());
        assert!(land.placements.is_empty() && land.board == battle.battle().scenario().board);
    }
}
