//! A fort to be stormed, or held.

use super::Arena;
use super::fort::Fort;
use super::plans::Plan;
use super::recipe::Forces;
use super::site::Site;
use super::stage::{ENEMY, SQUAD, Stage, Terms, flank_name};
use crate::model::Objective;

/// The part of a garrison that is away, in percent, and the round in which it comes back.
const RELIEF: (usize, u16) = (35, 5);
/// The same for the besiegers' second wave.
const SECOND_WAVE: (usize, u16) = (25, 2);

/// One fast unit must not be enough, unless one is all that there is.
fn take(fort: &Fort, attackers: usize) -> Objective {
    Objective::Reach { faces: fort.heart.clone(), units: attackers.min(2) as u16 }
}

pub fn ways_in(fort: &Fort) -> String {
    let [breach, postern] = [fort.flank, -fort.flank].map(flank_name);
    format!(
        "The gate is barred, but the wall is down on the {breach} side, and there is a postern on the {postern}."
    )
}

pub fn storm(mut site: Site<'_>, plan: &Plan, forces: &Forces) -> Option<Arena> {
    let (fort, camp) = Fort::lay_out(&mut site, plan)?;
    let (garrison, relief) = forces.split(RELIEF.0);
    let spur = match relief {
        [] => "Take it before nightfall.".to_owned(),
        _ => {
            let away = site.random.pick(&["out foraging", "on patrol", "off gathering tolls"]);
            format!("Part of the garrison is {away} until round {}.", RELIEF.1)
        }
    };
    let briefing = &format!("{} {spur}", ways_in(&fort));
    let objectives = [take(&fort, forces.squad.len()), Objective::Survive];
    let mut stage = Stage::new(site, Terms { enemy: "Garrison", objectives, rounds: 12, briefing });
    stage.deploy(SQUAD, &forces.squad, camp, fort.gate.0)?;
    fort.man(&mut stage, ENEMY, garrison)?;
    stage.send(relief, RELIEF.1, 10, -100 * fort.flank)?;
    Some(stage.arena)
}

pub fn hold(mut site: Site<'_>, plan: &Plan, forces: &Forces) -> Option<Arena> {
    let (fort, camp) = Fort::lay_out(&mut site, plan)?;
    let (van, rest) = forces.split(SECOND_WAVE.0);
    let plea = site.random.pick(&[
        "Keep them from the flags until help comes.",
        "They want the flags by nightfall. Disappoint them.",
        "There was no time to mend it. Keep them from the flags.",
    ]);
    let briefing = &format!("{} {plea}", ways_in(&fort));
    let objectives = [Objective::Survive, take(&fort, forces.enemies.len())];
    let mut stage = Stage::new(site, Terms { enemy: "Host", objectives, rounds: 8, briefing });
    fort.man(&mut stage, SQUAD, &forces.squad)?;
    stage.deploy(ENEMY, van, camp, fort.gate.0)?;
    stage.send(rest, SECOND_WAVE.1, -25, -100 * fort.flank)?;
    Some(stage.arena)
}
