//! The camps, the two equal squads in them, and the terms of their battle.

use super::canvas::{Canvas, Claim, best};
use super::random::Random;
use super::spot::{HEX, Spot};
use crate::board::Walker;
use crate::formats::{Draft, DraftUnit};
use crate::grid::Face;
use crate::model::Objective;

/// On a large board the camps stay this near the middle, so that the battle is not all marching.
const FARTHEST: i32 = 14 * HEX;
/// The stock classes, in the order in which they stand from front to back.
pub const RANKS: [&str; 7] = ["Guard", "Brute", "Scout", "Sapper", "Mage", "Archer", "Healer"];
/// Every squad has a guard and an archer.
const CORE: [usize; 2] = [0, 5];

/// Keeps a camp clear for each side, and gives the middle of the first side's.
pub fn choose_camp(canvas: &mut Canvas, random: &mut Random) -> Option<Face> {
    let back = (canvas.half.along - HEX * random.between(8, 16) / 10).min(FARTHEST);
    let aside = canvas.half.across.min(FARTHEST) * random.between(-45, 45) / 100;
    let ideal = Spot::new(-back, aside);
    let camp = best(canvas.face_at(ideal).within(1), |face| {
        let has_room = face.within(1).all(|near| canvas.is_free(near));
        has_room.then(|| -canvas.spot(face).distance(ideal))
    })?;
    for face in camp.within(1) {
        canvas.set_claim(face, Claim::Clearing);
    }
    Some(camp)
}

pub fn add_squads(
    draft: &mut Draft,
    canvas: &Canvas,
    camp: Face,
    beacons: usize,
    random: &mut Random,
) -> Option<()> {
    let size = 4 + [150, 260, 500, 900].into_iter().filter(|&area| canvas.area() >= area).count();
    let mut counts = [0; RANKS.len()];
    for rank in CORE {
        counts[rank] = 1;
    }
    while counts.iter().sum::<usize>() < size {
        let rank = random.index(RANKS.len());
        if counts[rank] == 0 || (size > 6 && counts[rank] == 1 && CORE.contains(&rank)) {
            counts[rank] += 1;
        }
    }
    let places = places(canvas, camp, size)?;
    for is_twin in [false, true] {
        let side = draft.add_side()?;
        side.objective = Objective::hold(beacons);
        let classes = RANKS.into_iter().zip(counts).flat_map(|(it, count)| vec![it; count]);
        for (class, &at) in classes.zip(&places) {
            side.units.push(DraftUnit::new(class, if is_twin { canvas.twin(at) } else { at }));
        }
    }
    draft.turn_limit = 20 + camp.distance(canvas.twin(camp)) as u16 / 2;
    Some(())
}

/// The faces that are the shortest walk from the camp's middle, foremost first.
fn places(canvas: &Canvas, camp: Face, count: usize) -> Option<Vec<Face>> {
    let (mut near, mut places) = (canvas.board.reach(&Walker::PLAIN, camp, 4), Vec::new());
    let depth = |face: Face| canvas.spot(face).distance(Spot::MIDDLE);
    while places.len() < count {
        let nearest = best(0..near.len(), |index| {
            let (face, cost) = near[index];
            Some(-8 * HEX * (cost + face.distance(camp)) as i32 - depth(face))
        })?;
        let (face, _) = near.swap_remove(nearest);
        places.insert(places.partition_point(|&other| depth(other) <= depth(face)), face);
    }
    Some(places)
}
