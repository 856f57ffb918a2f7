//! The game's explanations of its own rules, and its account of what happens.

use std::cmp::Ordering;

use crate::board::{Board, EdgeKind, Terrain};
use crate::grid::{Direction, Face, Part};
use crate::model::{
    Ability, BattleConfig, Challenge, Class, DISTURBED_RULE, Kind, Orders, SideId, Upgrade,
};
use crate::rules::{
    Ending, Event, Field, Halt, Harm, ObjectiveProgress, Order, Outcome, Target, Timing, Unit,
    UnitId, View,
};
use crate::scene::Setting;
use crate::ui::Card;
use crate::ui::theme::{GOOD, SMALL};

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn hexes(count: usize) -> String {
    format!("{count} {}", if count == 1 { "hex" } else { "hexes" })
}

/// Such as "Wall" or "Wall ×3".
pub fn counted(name: &str, count: usize) -> String {
    if count == 1 { capitalised(name) } else { format!("{} ×{count}", capitalised(name)) }
}

/// Such as "a wall" or "stakes".
pub fn one_of(kind: EdgeKind) -> String {
    let name = kind.name();
    if matches!(kind, EdgeKind::Stakes | EdgeKind::Stairs | EdgeKind::Fire | EdgeKind::Rubble) {
        name.to_owned()
    } else {
        format!("{} {name}", if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
    }
}

pub const MIDDLE_RULE: &str = "From round 3, a round in which no side harms another scores 1 for the side nearest to the marked middle, and shows it where its enemies are. Points decide a battle that runs out of time.";

/// Such as "Red Archer", or a name of its own.
pub fn unit_name(view: &View, unit: &Unit) -> String {
    if let Some(name) = view.config.name_of(unit.id.0) {
        return name.to_owned();
    }
    match view.class(unit) {
        class if class.is_person => class.name.clone(),
        class => format!("{} {}", view.config.side(unit.side).name, class.name),
    }
}

pub fn terrain_rule(terrain: Terrain) -> &'static str {
    match terrain {
        Terrain::Road => {
            "Costs 1, with no cost for climbing along it. A unit that starts its turn here has 1 more move."
        }
        Terrain::Forest => "Costs 2. Blocks sight, 3 levels tall. Shots at a unit here: −20%.",
        Terrain::Marsh => "Costs 3. Attacks on a unit here: +15%. Lightning: +2.",
        Terrain::Shallows => "Costs 2. Attacks on a unit here: +15%. Lightning: +2.",
        Terrain::DeepWater => "Cannot be entered. A unit shoved in drowns.",
        Terrain::Gap => "No hex at all.",
        Terrain::Rock => "Cannot be entered. Blocks sight, 4 levels tall.",
        Terrain::Open => "Costs 1, and 1 more to climb a level. Two levels are a cliff.",
    }
}

/// Adds what is on a part and what that means. A bare edge or corner adds nothing.
pub fn explain_part(card: &mut Card, view: &View, part: Part) {
    let board = &view.board;
    let prop = Setting::of(view).prop(board, part);
    let (title, rule) = match part {
        Part::Face(face) => {
            let fog = if view.sees(face) { "" } else { " · in fog" };
            let title =
                format!("{} · level {}{fog}", board.terrain(face).name(), board.height(face));
            (title, terrain_rule(board.terrain(face)))
        }
        Part::Edge(edge) => {
            let Some(kind) = board.edge(edge) else { return };
            (kind.name().to_owned(), kind.spec().rule)
        }
        Part::Vertex(vertex) => {
            let Some(kind) = board.vertex(vertex) else {
                if let Some(prop) = prop {
                    card.rule().title(prop.id()).note("Only for show: it blocks nothing.");
                }
                return;
            };
            let holder = view
                .owner(vertex)
                .map(|side| format!(" · held by {}", view.config.side(side).name));
            (format!("{}{}", kind.name(), holder.unwrap_or_default()), kind.spec().rule)
        }
    };
    let title = prop.map_or(capitalised(&title), |prop| format!("{} · {title}", prop.id()));
    card.rule().title(title).note(rule);
    match part {
        Part::Face(face) => explain_insides(card, &view.board, face),
        Part::Edge(edge) => {
            if let Some(inside) = board.edge(edge).and_then(|kind| kind.inside_of(edge)) {
                let way = if inside == edge.face { "south" } else { "north" };
                card.pair("Inside", format!("to its {way}, on {inside}"), SMALL, GOOD);
            }
        }
        Part::Vertex(_) => {}
    }
}

/// Adds the shelters and gates that a face is the inside of.
fn explain_insides(card: &mut Card, board: &Board, face: Face) {
    let mut lines: Vec<(String, Vec<String>)> = Vec::new();
    for way in Direction::ALL {
        let edge = face.border(way);
        let Some(kind) = board.edge(edge).filter(|it| it.inside_of(edge) == Some(face)) else {
            continue;
        };
        let state = if kind.spec().shelters { "Sheltered by" } else { "Inside" };
        let (label, way) = (format!("{state} {}", one_of(kind)), format!("{way:?}"));
        match lines.iter_mut().find(|line| line.0 == label) {
            Some((_, ways)) => ways.push(way),
            None => lines.push((label, vec![way])),
        }
    }
    for (label, ways) in lines {
        card.pair(label, ways.join(" "), SMALL, GOOD);
    }
}

pub fn ability_rule(ability: Ability) -> String {
    timed_rule(ability, ability.kind.spec().timing)
}

/// The same, at the cost that a class's traits give it.
pub fn ability_rule_for(class: &Class, ability: Ability) -> String {
    timed_rule(Ability { cooldown: class.cooldown(ability), ..ability }, class.timing(ability.kind))
}

fn timed_rule(ability: Ability, timing: Timing) -> String {
    let (rule, cooldown) = ((ability.kind.spec().rule)(ability), ability.cooldown);
    let rule = match timing {
        Timing::Action => rule,
        Timing::Moves(0) => {
            format!("{rule} It is free: it leaves the action, but must come before it.")
        }
        Timing::Moves(cost) => {
            format!(
                "{rule} Costs {}: it leaves the action, but must come before it.",
                plural(cost.into(), "move")
            )
        }
        Timing::Announced => {
            format!("{rule} It is shown to all, and lands next turn unless this unit is pushed.")
        }
    };
    if cooldown > 1 { format!("{rule} Once every {cooldown} rounds.") } else { rule }
}

pub fn challenge(challenge: Challenge) -> String {
    let some = |count: u16, one: &str, many: &str| {
        format!("{count} {}", if count == 1 { one } else { many })
    };
    match challenge {
        Challenge::Swift(rounds) => format!("Win by round {rounds}"),
        Challenge::Losses(0) => "Lose nobody".to_owned(),
        Challenge::Losses(most) => format!("Lose at most {}", some(most, "unit", "units")),
        Challenge::Fell(count, by) => {
            let by = by.map(|kind| format!(" by {}", kind.name().to_lowercase()));
            format!("Fell {}{}", some(count, "enemy", "enemies"), by.unwrap_or_default())
        }
        Challenge::Own(count) => {
            format!("End with {}", some(count, "beacon or tower", "beacons and towers"))
        }
    }
}

pub fn upgrade(upgrade: &Upgrade) -> String {
    if !upgrade.about.is_empty() {
        return upgrade.about.clone();
    }
    let gains = upgrade.gains().map(|(what, gain)| match what {
        "accuracy" => format!("+{gain}% to hit."),
        "moves" if gain == 1 => "+1 move.".to_owned(),
        "power" => format!("+{gain} to the power of abilities."),
        _ => format!("+{gain} {what}."),
    });
    let traits = upgrade.traits.iter().map(|&it| it.about().to_owned());
    let abilities =
        upgrade.abilities.iter().map(|&it| format!("{}: {}", it.kind.name(), ability_rule(it)));
    gains.chain(traits).chain(abilities).collect::<Vec<_>>().join(" ")
}

/// A class's numbers, on one line.
pub fn class_numbers(class: &Class) -> String {
    let Class { health, armor, moves, damage, accuracy, range, .. } = *class;
    let abilities: String =
        class.abilities.iter().map(|it| format!(" {}.", it.kind.name())).collect();
    format!(
        "Health {health}, armor {armor}, move {moves}. Damage {damage} at {accuracy}%, range {range}.{abilities}"
    )
}

/// How far a side has got, as far as the view can tell.
pub fn progress(view: &View, side: SideId, is_brief: bool) -> String {
    let (standing, points) = (standing(view, side, is_brief), view.state.points[side.index()]);
    let shows_points = view.state.judges_waiting(&view.config)
        && view.state.points.iter().any(|&points| points > 0)
        && !view.state.is_out[side.index()];
    match (shows_points, is_brief) {
        (false, _) => standing,
        (true, true) => plural(points.into(), "point"),
        (true, false) => format!("{standing} · {}", plural(points.into(), "point")),
    }
}

fn standing(view: &View, side: SideId, is_brief: bool) -> String {
    let is_known = view.knows_all_of(side);
    let in_sight = view.units().filter(|unit| unit.side == side).count();
    let counts_yards =
        view.config.side(side).objective.spec().scores_yards && view.state.outcome.is_none();
    let due = if is_known && counts_yards { view.yard_points(side, None, &[]) } else { 0 };
    match ObjectiveProgress::of(&view.config, &view.state, side, view.units()) {
        _ if view.state.is_out[side.index()] => "out".to_owned(),
        ObjectiveProgress::Points { scored, needed } if due > 0 => {
            format!("{scored} (+{due}) of {needed} points")
        }
        ObjectiveProgress::Points { scored, needed } if is_brief => format!("{scored} of {needed}"),
        ObjectiveProgress::Points { scored, needed } => format!("{scored} of {needed} points"),
        _ if !is_known => format!("{in_sight} in sight"),
        ObjectiveProgress::Arrivals { arrived, needed } => format!("{arrived} of {needed} arrived"),
        ObjectiveProgress::Escort { steps_left } => format!("{} to go", steps_left.unwrap_or(0)),
        ObjectiveProgress::Standing { units } => plural(units, "unit"),
    }
}

pub fn orders(orders: &Orders) -> String {
    match orders {
        Orders::Fight => "Fighting.".to_owned(),
        Orders::Post => format!("Keeping a post. {DISTURBED_RULE}"),
        Orders::Patrol(_) => format!("On patrol. {DISTURBED_RULE}"),
        Orders::Guard(name) => format!("Guarding {name}."),
        Orders::Flee(_) => "Fleeing.".to_owned(),
    }
}

/// A sentence about a side's team, and a space; or nothing, if it stands alone.
pub fn team_rule(config: &BattleConfig, side: SideId) -> String {
    if config.has_allies(side) {
        format!("{} are allies: they share sight, points and victory. ", config.team_name(side))
    } else {
        String::new()
    }
}

pub fn outcome(view: &View, Outcome { winner, ending }: Outcome) -> String {
    let Some(name) = winner.map(|side| view.config.team_name(side)) else {
        return if ending == Ending::LastStanding {
            "Nobody is left standing."
        } else {
            "Time ran out with the sides level."
        }
        .to_owned();
    };
    match ending {
        Ending::LastStanding if winner.is_some_and(|side| view.config.has_allies(side)) => {
            format!("{name} are the last team standing.")
        }
        Ending::LastStanding => format!("{name} is the last side standing."),
        Ending::Beacons => format!("{name} held the beacons."),
        Ending::Yards => format!("{name} closed in the most ground."),
        Ending::Arrived => format!("{name} got through."),
        Ending::Defeated => {
            let quarry = winner.and_then(|side| view.config.side(side).objective.spec().quarry);
            format!("{name} defeated {}.", quarry.unwrap_or_default())
        }
        Ending::Story => format!("{name} carried the day."),
        Ending::Survived => format!("{name} held out to the end."),
        Ending::TurnLimit => format!("Time ran out with {name} ahead."),
    }
}

/// The line that an event adds to the log, and whose colour it wears. `view` is from just before it.
pub fn log_line(view: &View, event: &Event) -> Option<(String, Option<SideId>)> {
    let about = |id: UnitId, deed: String| {
        view.unit(id).map(|it| (format!("{} {deed}", unit_name(view, &it)), Some(it.side)))
    };
    let by_side = |side: SideId, deed: String| {
        Some((format!("{} {deed}", view.config.side(side).name), Some(side)))
    };
    match *event {
        Event::Attacked { attacker, target, chance, is_hit, is_reaction } => {
            let (verb, watch) = (
                if is_hit { "hits" } else { "misses" },
                if is_reaction { ", overwatch" } else { "" },
            );
            let (who, whom) = (unit_name(view, &attacker), unit_name(view, &view.unit(target)?));
            Some((format!("{who} {verb} {whom} ({chance}%{watch})"), Some(attacker.side)))
        }
        Event::Performed { by: Some(unit), ref order } => about(unit, deed(view, order)?),
        Event::Performed { by: None, ref order } => {
            Some((format!("Someone unseen {}", deed(view, order)?), None))
        }
        Event::Hurt { unit, amount, harm: Harm::Weapon } => about(unit, format!("takes {amount}")),
        Event::Hurt { unit, amount, harm } => {
            about(unit, format!("takes {amount} ({})", harm.name()))
        }
        Event::Healed { unit, amount } => about(unit, format!("regains {amount}")),
        Event::Appeared(unit) if view.is_friend(unit.side) => {
            Some((format!("{} arrives", unit_name(view, &unit)), Some(unit.side)))
        }
        Event::Died(unit) => about(unit, "falls".to_owned()),
        Event::Joined { unit, side } => {
            Some((about(unit, format!("joins {}", view.config.side(side).name))?.0, Some(side)))
        }
        Event::Said(ref speech) => {
            let speaker = speech.by.and_then(|id| view.config.name_of(id.0));
            let line = speaker.map_or(speech.text.clone(), |it| format!("{it}: “{}”", speech.text));
            Some((line, speech.seen.map(|unit| unit.side)))
        }
        Event::Tasked(side, ref objective) => {
            by_side(side, format!("has a new objective: {}", objective.order()))
        }
        Event::FaceChanged(face, terrain, height) => {
            let old = view.board.terrain(face);
            let change = match height.cmp(&view.board.height(face)) {
                _ if terrain != old => format!("turns from {} to {}", old.name(), terrain.name()),
                Ordering::Greater => "rises".to_owned(),
                Ordering::Less => "sinks".to_owned(),
                Ordering::Equal => return None,
            };
            Some((format!("The ground at ({face}) {change}"), None))
        }
        Event::Halted { unit, why } => about(unit, format!("stops: {}", halt_reason(why))),
        Event::Claimed(vertex, side) => {
            by_side(side, format!("holds a {}", view.board.name_at(Part::Vertex(vertex))))
        }
        Event::EdgeChanged(edge, kind)
            if view.board.edge(edge).is_some_and(|old| is_wrecked(old, kind)) =>
        {
            let fate =
                if kind.is_some_and(EdgeKind::blocks_steps) { "damaged" } else { "destroyed" };
            Some((format!("{} {fate}", capitalised(view.board.edge(edge)?.name())), None))
        }
        Event::VertexChanged(vertex, None) if view.board.vertex(vertex)?.can_fall() => {
            Some((format!("{} destroyed", capitalised(view.board.vertex(vertex)?.name())), None))
        }
        Event::HeldTheMiddle(side) => {
            by_side(side, "holds the middle in a bloodless round".to_owned())
        }
        Event::Announced(ref announced) => {
            let new = announced.iter().find(|it| !view.announced.contains(it))?;
            Some((
                format!("{} takes aim: {}", unit_name(view, &new.by), new.ability.name()),
                Some(new.by.side),
            ))
        }
        Event::Scored(side, points) => by_side(side, format!("scores {points}")),
        Event::SideOut(side) => by_side(side, "is out of the battle".to_owned()),
        Event::TurnBegan { round, .. } if round > view.state.round => {
            Some((format!("Round {round}"), None))
        }
        Event::Ended(ended) => Some((outcome(view, ended), ended.winner)),
        _ => None,
    }
}

/// Whether a change to an edge is its ruin, rather than its swinging, fading or being built over.
fn is_wrecked(old: EdgeKind, new: Option<EdgeKind>) -> bool {
    let spec = old.spec();
    !spec.is_fleeting && !spec.can_be_built_over && (new.is_none() || new != spec.swings_to)
}

pub fn halt_reason(why: Halt) -> &'static str {
    match why {
        Halt::SightedEnemy => "an enemy is in sight",
        Halt::UnderFire => "it came under overwatch",
        Halt::Trigger => "something has happened",
        Halt::Obstacle => "something new is in the way",
    }
}

fn deed(view: &View, order: &Order) -> Option<String> {
    Some(match *order {
        Order::Door(edge) => {
            let kind = view.board.edge(edge)?;
            match (kind.blocks_steps(), kind.inside_of(edge)) {
                (true, None) => "opens a door",
                (false, None) => "shuts a door",
                (true, Some(_)) => "opens a gate",
                (false, Some(_)) => "bars a gate",
            }
            .to_owned()
        }
        Order::Use(kind, Target::Unit(id)) => (kind.spec().deed)(&unit_name(view, &view.unit(id)?)),
        Order::Use(kind, ref target) => {
            (kind.spec().deed)(target.part(view).map_or("", |part| view.board.name_at(part)))
        }
        Order::Move(_) | Order::Claim(_) | Order::Attack(_) => return None,
    })
}
