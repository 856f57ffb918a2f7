//! The last battle: a stronghold, whose master waits on a throne and then turns the fight.

use super::fort::Fort;
use super::plans::Plan;
use super::recipe::Forces;
use super::script::{entered, narrate, say, set_edge, set_terrain, trigger};
use super::site::Site;
use super::stage::{ENEMY, SQUAD, Stage, Terms};
use super::voices::Voice;
use super::{Arena, siege};
use crate::board::{EdgeKind, Terrain, VertexKind};
use crate::formats::{DraftUnit, quoted_text};
use crate::grid::{Edge, Face, Part};
use crate::mapgen::pillars::has_room;
use crate::model::{Class, Objective, Prop};

/// The part of the garrison that is kept back for the turn of events, in percent.
const RESERVE: usize = 30;
/// The turn of events comes in this round, unless the boss is hurt first.
const PATIENCE: u16 = 6;

/// For a boss whose class is not one person's.
const NAMES: [&str; 5] =
    ["Old Gorm", "Mother Rook", "Hask the Cold", "Black Ysolde", "Earl Maugre"];

/// What the boss does when the fight turns.
#[derive(Clone, Copy)]
enum Twist {
    /// Throws open the gate, and leads everybody out.
    Sally,
    /// Lets water into the ward, where the squad is then an easy target.
    Flood,
    /// Brings down the keep's walls, so that there is nowhere to hide.
    Collapse,
}

pub fn stronghold(mut site: Site<'_>, plan: &Plan, forces: &Forces) -> Option<Arena> {
    let (fort, camp) = Fort::lay_out(&mut site, plan)?;
    let throne = *fort.heart.first()?;
    furnish_hall(&mut site, &fort, throne);
    let (present, reserve) = forces.split(RESERVE);
    let (boss, garrison) = present.split_first()?;
    let name = if boss.is_person { &boss.name } else { site.random.pick(&NAMES) };
    let briefing = &format!(
        "{name} waits in the keep, and the rest will not fight on alone. {}",
        siege::ways_in(&fort)
    );
    let objectives = [Objective::Defeat(name.to_owned()), Objective::Protect(name.to_owned())];
    let mut stage =
        Stage::new(site, Terms { enemy: "Household", objectives, rounds: 16, briefing });
    stage.deploy(SQUAD, &forces.squad, camp, fort.gate.0)?;
    stage.add(ENEMY, DraftUnit { name: Some(name.to_owned()), ..DraftUnit::new(&boss.id, throne) });
    stage.post_sentries(&present[..1]);
    fort.man(&mut stage, ENEMY, garrison)?;
    let reserve = stage.form_up(reserve, throne, fort.gate.0, &|_| Some(0))?;
    stage.arena.triggers = story(&mut stage, &fort, (name, boss), &reserve);
    Some(stage.arena)
}

/// Columns down the hall, to be toppled, and a fire by the throne.
fn furnish_hall(site: &mut Site<'_>, fort: &Fort, throne: Face) {
    for corner in throne.ring(1).flat_map(Face::corners) {
        let faces = corner.touches();
        let is_in_hall = faces.iter().all(|face| fort.keep.contains(face) && *face != throne);
        if is_in_hall && has_room(&site.canvas, corner) {
            site.canvas.set_vertex(corner, VertexKind::Pillar);
            site.dress(Part::Vertex(corner), Prop::Statue);
        }
    }
    for prop in [Prop::Banner, Prop::Campfire, Prop::Banner] {
        site.set_down_by(throne, prop);
    }
}

fn story(
    stage: &mut Stage<'_>,
    fort: &Fort,
    (name, boss): (&str, &Class),
    reserve: &[DraftUnit],
) -> Vec<String> {
    let (random, unit) = (&mut *stage.site.random, quoted_text(name));
    let twist = random.pick(&[Twist::Sally, Twist::Flood, Twist::Collapse]);
    let voice = Voice::of(boss);
    let [greeting, taunt, last_words] = [voice.greetings, voice.taunts, voice.last_words]
        .map(|lines| [say(name, random.pick(&lines))]);
    let mut turn = twist.actions(stage, fort, name);
    if !reserve.is_empty() {
        let units = Vec::from_iter(reserve.iter().map(DraftUnit::to_ron)).join(", ");
        turn.push(format!("Bring(side: {}, units: [{units}])", ENEMY + 1));
    }
    // From then on nobody waits behind a wall, so the battle is fought out.
    turn.push(format!("Orders(unit: {unit}, orders: Fight)"));
    turn.push(format!("Objective(side: {}, to: Rout)", ENEMY + 1));
    let hurt = format!("Hurt(unit: {unit}, down_to: {})", (boss.health - boss.health / 3).max(1));
    let is_due = format!("All([Any([{hurt}, Round({PATIENCE})]), Not(Fallen({unit}))])");
    vec![
        trigger("Round(1)", &greeting),
        trigger(&entered(&fort.floor), &taunt),
        trigger(&is_due, &turn),
        trigger(&format!("Fallen({unit})"), &last_words),
    ]
}

impl Twist {
    fn actions(self, stage: &Stage<'_>, fort: &Fort, name: &str) -> Vec<String> {
        let board = &stage.arena.draft.board;
        let (line, told, changes): (_, _, Vec<String>) = match self {
            Self::Sally => {
                let edge = fort.gate.0.border(fort.gate.1);
                (
                    "Enough of this. To me, all of you! I will see to them myself.",
                    "A horn sounds in the keep, and the gate is thrown off its hinges.",
                    vec![set_edge(edge, EdgeKind::Rubble)],
                )
            }
            Self::Flood => {
                let is_low = |face: &&Face| board.height(**face) == board.height(fort.gate.0);
                let ward = fort.floor.iter().filter(is_low);
                (
                    "Open the cisterns. Let them wade to me.",
                    "Water pours into the ward. Whoever stands in it is slow, and easy to hit.",
                    ward.map(|&face| set_terrain(face, Terrain::Shallows)).collect(),
                )
            }
            Self::Collapse => {
                let is_inner = |edge: &Edge| {
                    let [a, b] = edge.joins();
                    fort.keep.contains(&a) != fort.keep.contains(&b)
                        && fort.floor.contains(&a)
                        && fort.floor.contains(&b)
                };
                let walls =
                    board.edges().filter(|(edge, kind)| is_inner(edge) && kind.blocks_steps());
                (
                    "If I cannot keep this hall, nobody shall. Knock out the props!",
                    "The walls of the keep come down, and there is nothing between you.",
                    walls.map(|(edge, _)| set_edge(edge, EdgeKind::Rubble)).collect(),
                )
            }
        };
        [vec![say(name, line)], changes, vec![narrate(told)]].concat()
    }
}
