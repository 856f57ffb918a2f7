//! A map made over for teams.

use super::{Contest, Skirmish, SkirmishError};
use crate::formats::{Draft, DraftUnit, Source, read_map};
use crate::grid::Face;
use crate::model::Scenario;
use crate::sorting::Sorting;

/// Who fights beside whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lineup {
    /// As the map has it.
    Designed,
    TwoAgainstTwo,
    TwoAgainstOne,
}

impl Lineup {
    pub const ALL: [Self; 3] = [Self::Designed, Self::TwoAgainstTwo, Self::TwoAgainstOne];

    pub const fn word(self) -> &'static str {
        match self {
            Self::Designed => "designed",
            Self::TwoAgainstTwo => "2v2",
            Self::TwoAgainstOne => "2v1",
        }
    }

    /// The team of each side. The second team has two turns running, for not having the first.
    pub const fn teams(self) -> &'static [u8] {
        match self {
            Self::Designed => &[],
            Self::TwoAgainstTwo => &[1, 2, 2, 1],
            Self::TwoAgainstOne => &[1, 2, 1],
        }
    }

    /// Four sides pair off. Of any other map two sides stay, and share their squads and camps with
    /// new allies, so that the battle is as even as it was.
    pub fn applied_to(self, map: &Scenario) -> Result<Scenario, String> {
        let (teams, sides) = (self.teams(), map.config.sides.len());
        if self == Self::Designed {
            return Ok(map.clone());
        } else if map.tells_a_story() {
            return Err(SkirmishError::TellsAStory.into());
        } else if map.config.teams_in_words().is_some() {
            return Err(SkirmishError::HasTeams.into());
        } else if sides > 2 && (sides, teams.len()) != (4, 4) {
            return self.applied_to(&Skirmish::new(map, 2, Contest::Designed, None)?.scenario()?);
        }
        let was = Draft::of(map);
        let mut draft = was.clone();
        for &team in &teams[sides..] {
            split(&mut draft, usize::from(team - 1))?;
        }
        for (side, &team) in draft.sides.iter_mut().zip(teams) {
            side.team = Some(team);
        }
        let name = &map.config.name;
        let text = draft.written_over(&Source::new(name, &map.map_text), &was).unwrap_or_default();
        read_map(&Source::new(name, &text)).into_playable().map_err(|fault| fault.cause)
    }
}

/// Gives one wing of the first or the second side to a new side with the same task.
fn split(draft: &mut Draft, side: usize) -> Result<(), SkirmishError> {
    let picture = |face: Face| (3 * face.x, 2 * face.y + (face.x & 1));
    let [(x, y), (far_x, far_y)] = [side, 1 - side].map(|it| picture(draft.sides[it].units[0].at));
    let leftward = |unit: &DraftUnit| {
        let (unit_x, unit_y) = picture(unit.at);
        (far_x - x) * unit_y - (far_y - y) * unit_x
    };
    let units = &mut draft.sides[side].units;
    let mut wing = Vec::from_iter(units.iter().filter(|unit| !unit.is_vip).cloned());
    wing.order_by_key(leftward);
    wing.truncate(wing.len() / 2);
    if wing.is_empty() {
        return Err(SkirmishError::TooFewToShare);
    }
    units.retain(|unit| !wing.contains(unit));
    let task = draft.sides[side].objective.clone();
    let ally = draft.add_side().ok_or(SkirmishError::TooFewToShare)?;
    ally.objective = task.for_an_ally();
    ally.units = wing;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::stock;
    use crate::model::SideId;
    use crate::rules::testing::{scenario, stock_scenario};

    #[test]
    fn every_map_takes_teams_and_keeps_its_units_where_they_were() {
        for map in stock::map_names().map(stock_scenario) {
            for lineup in [Lineup::TwoAgainstTwo, Lineup::TwoAgainstOne] {
                let teamed = lineup.applied_to(&map).unwrap();
                let teams = Vec::from_iter(teamed.config.sides.iter().filter_map(|it| it.team));
                assert_eq!(teams, lineup.teams());
                if map.config.sides.len() == 2 {
                    let posts = |map: &Scenario| {
                        let is_first = |side| map.config.are_allies(SideId(0), side);
                        let posts = map.placements.iter().map(|it| (it.at, is_first(it.side)));
                        std::collections::BTreeSet::from_iter(posts)
                    };
                    assert_eq!(posts(&teamed), posts(&map));
                }
            }
        }
    }

    #[test]
    fn a_team_shares_its_task_and_the_points_of_a_lone_enemy() {
        let map = Lineup::TwoAgainstOne.applied_to(&stock_scenario("ford")).unwrap();
        for contest in [Contest::Raid, Contest::Escort, Contest::LastStand] {
            let mut skirmish = Skirmish::new(&map, 3, contest, Some(80)).unwrap();
            (0..3).for_each(|side| skirmish.hire_by_lot(side, 1));
            let sides = &skirmish.scenario().unwrap().config.sides.clone();
            assert_eq!(sides[2].objective, sides[0].objective.for_an_ally());
            assert!(skirmish.budget(1) >= 80 && skirmish.budget(0) / 10 == 4);
            assert!(skirmish.camp(0).iter().all(|face| !skirmish.camp(2).contains(face)));
            assert!(sides[0].objective.goal().iter().all(|it| skirmish.camp(1).contains(it)));
        }
    }

    #[test]
    fn a_lone_unit_is_not_shared_and_a_maps_own_teams_are_not_redrawn() {
        let duel = scenario(&["."; 4], "", &["Guard 0,0", "Guard 0,3"]);
        let refusal = |map| Lineup::TwoAgainstTwo.applied_to(map).unwrap_err();
        assert_eq!(refusal(&duel), SkirmishError::TooFewToShare.to_string());
        let allied = scenario(&["."; 4], "", &["1: Guard 0,0", "1: Guard 0,1", "Guard 0,3"]);
        assert_eq!(refusal(&allied), SkirmishError::HasTeams.to_string());
        let band = "Guard 0,0 + name: Wren; Guard 0,1 + orders: Guard(Wren)";
        let guarded = scenario(&["."; 4], "", &[band, "Guard 0,2; Guard 0,3"]);
        assert_eq!(refusal(&guarded), SkirmishError::TellsAStory.to_string());
        let pair = Skirmish::new(&allied, 2, Contest::Designed, None).unwrap();
        assert!(pair.scenario().unwrap().is_playable());
    }
}
