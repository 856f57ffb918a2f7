//! Which starts become sides, and the equal squads that stand on them.

use super::fair_starts;
use crate::board::{Board, Walker};
use crate::formats::{Draft, DraftUnit, USUAL_NAMES, USUAL_SQUAD};
use crate::grid::Face;

/// How far a start that is in water or rock may be moved.
const FARTHEST_MOVE: u16 = 8;
/// A battle gets this many rounds for fighting, on top of those that the march to it takes.
const ROUNDS_OF_FIGHTING: u32 = 20;
const MOVES_IN_A_ROUND: u32 = 4;
/// Starts that are no farther apart are under fire from the first turn.
const BOWSHOT: u32 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub at: Face,
    /// Sides that have the same one are allies.
    pub team: Option<String>,
}

impl Start {
    pub fn alone(at: Face) -> Self {
        Self { at, team: None }
    }

    fn is_allied_with(&self, other: &Self) -> bool {
        self.team.is_some() && self.team == other.team
    }
}

/// As many starts as there can be sides, each on ground of its own that can be stood on.
pub fn camps(board: &Board, mut starts: Vec<Start>, guesses: &mut Vec<String>) -> Vec<Start> {
    if starts.len() > USUAL_NAMES.len() {
        let has_teams = starts.iter().any(|start| start.team.is_some());
        let which = if has_teams { "four, from each team in turn," } else { "the first four" };
        guesses.push(format!("It has {} starts; {which} became sides.", starts.len()));
        starts = from_each_team(starts);
    }
    let mut camps: Vec<Start> = Vec::new();
    for start in starts {
        let is_free = |&face: &Face| {
            Walker::PLAIN.cost(board.terrain(face)).is_some()
                && camps.iter().all(|camp| camp.at != face)
        };
        match start.at.within(FARTHEST_MOVE).find(is_free) {
            Some(at) => camps.push(Start { at, ..start }),
            None => guesses.push(format!("There is no room for a squad near ({}).", start.at)),
        }
    }
    if camps.len() > 1 && camps.iter().all(|camp| camp.is_allied_with(&camps[0])) {
        guesses.push("All its sides were on one team, so each now fights for itself.".into());
        camps.iter_mut().for_each(|camp| camp.team = None);
    }
    camps
}

/// So that three against three become two against two.
fn from_each_team(starts: Vec<Start>) -> Vec<Start> {
    let mut chosen: Vec<usize> = Vec::new();
    while chosen.len() < USUAL_NAMES.len() {
        let allies = |&it: &usize| {
            chosen.iter().filter(|&&ally| starts[ally].is_allied_with(&starts[it])).count()
        };
        let next = (0..starts.len()).filter(|it| !chosen.contains(it)).min_by_key(allies);
        chosen.extend(next);
    }
    chosen.sort();
    chosen.into_iter().map(|index| starts[index].clone()).collect()
}

/// Gives a lone start an opponent, and a map with none two fair ones if they are wanted.
pub fn complete(
    board: &Board,
    camps: &mut Vec<Start>,
    adds_starts: bool,
    guesses: &mut Vec<String>,
) {
    if let [only] = &camps[..] {
        let reach = board.reach(&Walker::PLAIN, only.at, u32::MAX).into_iter();
        if let Some((farthest, 1..)) = reach.max_by_key(|&(_, cost)| cost) {
            camps.push(Start::alone(farthest));
            guesses.push(
                "It has one start; a second side was put as far from it as one can walk.".into(),
            );
        }
    }
    if camps.len() >= 2 {
        return;
    }
    guesses.push(match adds_starts.then(|| fair_starts::choose(board)) {
        Some(Some([a, b])) => {
            *camps = vec![Start::alone(a), Start::alone(b)];
            if a.distance(b) > BOWSHOT {
                format!("It has no starts, so two fair ones were chosen: ({a}) and ({b}).")
            } else {
                format!(
                    "It has no starts, so ({a}) and ({b}) were chosen. There is little room, so \
                     the side that moves first has the advantage."
                )
            }
        }
        Some(None) => "It has no starts, and no ground on which two sides could meet.".into(),
        None => {
            "It has no starts. Import it again with --add-starts --force for two fair ones, or \
                 give it sides with `ninefold edit`."
                .into()
        }
    });
}

/// The squads take places by turns, so that on a cramped map they are still equal.
pub fn add_squads(draft: &mut Draft, camps: &[Start]) {
    let places: Vec<Vec<Face>> = camps.iter().map(|camp| draft.faces_round(camp.at)).collect();
    for camp in camps {
        // A team has the number of its first side. One side alone needs none.
        let mut allies = (1..).zip(camps).filter(|(_, other)| other.is_allied_with(camp));
        let team = allies.next().zip(allies.next()).map(|((number, _), _)| number);
        if let Some(side) = draft.add_side() {
            side.team = team;
        }
    }
    for class in USUAL_SQUAD {
        let mut rank: Vec<Face> = Vec::new();
        for near in &places {
            let free = near.iter().find(|&&face| !draft.has_unit_at(face) && !rank.contains(&face));
            rank.extend(free);
        }
        if rank.len() == camps.len() {
            for (side, at) in draft.sides.iter_mut().zip(rank) {
                side.units.push(DraftUnit::new(class, at));
            }
        }
    }
    let walk = |camp: &Start| Some(draft.board.route(&Walker::PLAIN, camps[0].at, camp.at)?.cost);
    let march = camps.iter().filter_map(walk).max().unwrap_or(0) / MOVES_IN_A_ROUND;
    draft.turn_limit = draft.turn_limit.max((ROUNDS_OF_FIGHTING + march).min(999) as u16);
}
