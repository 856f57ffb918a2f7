//! Small battles and random play, for the tests of every module.

use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::formats::{Source, read_map, stock};
use crate::grid::Face;
use crate::model::{Kind, Orders, Scenario, SideId, Trait, TriggerAction};

pub const BLUE: SideId = SideId(0);
pub const RED: SideId = SideId(1);

pub fn stock_scenario(name: &str) -> Arc<Scenario> {
    Arc::new(read_map(&stock::map(name).unwrap()).into_scenario().unwrap())
}

/// A map that has every sign and every action.
pub fn story_scenario() -> Arc<Scenario> {
    let reading = read_map(&Source::new("story", include_str!("../../tests/formats/story-1.ron")));
    assert_eq!(reading.findings, []);
    Arc::new(reading.into_scenario().unwrap())
}

/// A map's text from its rows, any further fields, and its sides written like
/// `"Guard 0,0; Archer 1,0 vip | Survive"`. One of team 2 begins `"2: "`, and a unit's further
/// fields follow a `+`.
pub fn map_text(rows: &[&str], more: &str, sides: &[&str]) -> String {
    let side = |side: &&str| {
        let (units, objective) = side.split_once('|').unwrap_or((side, "Rout"));
        let (team, units) =
            units.split_once(": ").filter(|it| it.0.len() == 1).unwrap_or(("None", units));
        let unit = |unit: &str| {
            let (unit, more) = unit.split_once('+').unwrap_or((unit, ""));
            let words: Vec<&str> = unit.split_whitespace().collect();
            format!("(class: {}, at: ({}), vip: {}, {more}),", words[0], words[1], words.len() > 2)
        };
        format!(
            "(team: {team}, objective: {objective}, units: [{}]),",
            units.split_terminator(';').map(unit).collect::<String>()
        )
    };
    let sides: String = sides.iter().map(side).collect();
    format!("(version: 1, name: \"test\", terrain: {rows:?}, sides: [{sides}], {more})")
}

pub fn scenario(rows: &[&str], more: &str, sides: &[&str]) -> Arc<Scenario> {
    let source = Source::new("test.ron", &map_text(rows, more, sides));
    Arc::new(read_map(&source).into_scenario().unwrap_or_else(|errors| panic!("{errors}")))
}

/// Its first roll is 82, then 75, 11, 75, 19, 60.
pub fn battle(rows: &[&str], more: &str, sides: &[&str]) -> Battle {
    Battle::new(scenario(rows, more, sides), 1).with_spectator()
}

/// Each class with its traits and abilities, and the numbers in which it differs from the rest.
pub const CAST: [(&str, &str, &str, &str); 11] = [
    ("Dummy", "", "", "moves: 6, damage: 0, range: 1"),
    ("Fighter", "", "Shove(power: 2), Shield(cooldown: 2)", "moves: 4, damage: 4, range: 1"),
    ("Bowman", "", "Overwatch, Stakes(cooldown: 3)", "moves: 3, damage: 4, range: 4"),
    ("Leaper", "Vaulter, Skirmisher, Climber", "", "moves: 4, damage: 3, range: 1"),
    (
        "Bomber",
        "",
        "Blast(range: 2, power: 3, cooldown: 2), Build, Breach(power: 4), Barricade(cooldown: 4)",
        "moves: 3, damage: 3, range: 1",
    ),
    (
        "Wizard",
        "",
        "Lightning(range: 4, power: 3, cooldown: 2), FireRing(range: 4, cooldown: 3)",
        "moves: 3, damage: 0, range: 1",
    ),
    (
        "Smasher",
        "Heavy",
        "Shove(power: 4), Topple(power: 6), Smash(power: 2)",
        "moves: 3, damage: 6, range: 1",
    ),
    (
        "Warder",
        "",
        "Heal(range: 3, power: 4), Ward(range: 3, cooldown: 1)",
        "moves: 3, damage: 2, range: 3",
    ),
    ("Pusher", "", "Shove(power: 4)", "moves: 2, damage: 0, range: 1"),
    ("Rammer", "", "Charge(range: 3, power: 7)", "moves: 3, damage: 0, range: 1"),
    ("Lobber", "", "Bombard(range: 6, power: 4)", "moves: 2, damage: 0, range: 1"),
];

pub const HEALTH: u8 = 20;

/// The `classes` field of a map, with fixed numbers and every ability. Their attacks never miss.
pub fn cast() -> String {
    cast_taught(&|_| String::new())
}

/// The same, with further traits for the class at each place of `CAST`, each followed by a comma.
pub fn cast_taught(more: &dyn Fn(usize) -> String) -> String {
    let classes: [String; CAST.len()] = std::array::from_fn(|index| {
        let (name, traits, abilities, numbers) = CAST[index];
        let traits = more(index) + traits;
        format!(
            "(name: {name}, like: Guard, health: {HEALTH}, armor: 0, sight: 7, accuracy: 200, {numbers}, traits: [{traits}], abilities: [{abilities}]),"
        )
    });
    format!("classes: [{}],", classes.concat())
}

/// The cast, each with two in five of all traits, by lot.
pub fn bent_cast(seed: u64) -> String {
    cast_taught(&|index| {
        let mut monkey = Monkey::new(seed * 100 + index as u64);
        let drawn = Trait::ids().into_iter().filter(|_| monkey.0.random_ratio(2, 5));
        drawn.map(|(id, _)| format!("{id},")).collect()
    })
}

/// Plays legal commands at random, favouring the rarer kinds.
pub struct Monkey(pub Xoshiro256PlusPlus);

impl Monkey {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty())
            .then(|| items[self.0.random_range(0..items.len() as u32) as usize].clone())
    }

    pub fn command(&mut self, view: &View) -> Command {
        let ready: Vec<Unit> = view.own_units().filter(|unit| unit.can_act).collect();
        let Some(unit) = self.pick(&ready).filter(|_| self.0.random_ratio(19, 20)) else {
            return Command::EndTurn;
        };
        let mut orders = legal_orders(view, &unit);
        if let Some(kind) = self.pick(
            &orders
                .iter()
                .map(Order::id)
                .collect::<std::collections::BTreeSet<_>>()
                .into_iter()
                .collect::<Vec<_>>(),
        ) {
            orders.retain(|order| order.id() == kind);
        }
        // Drifting toward the middle makes the sides meet.
        let extent = view.board.extent();
        let middle = Face::new(i32::from(extent.width) / 2, i32::from(extent.height) / 2);
        let faces: Vec<Face> = view
            .reach(&unit)
            .iter()
            .map(|(face, _)| face)
            .filter(|&face| face != unit.at)
            .collect();
        let goal = [self.pick(&faces), self.pick(&faces)]
            .into_iter()
            .flatten()
            .min_by_key(|face| face.distance(middle));
        let walk =
            goal.map(|goal| Order::Move(view.route(&unit, goal).unwrap().faces[1..].to_vec()));
        let order = if self.0.random_ratio(2, 3) {
            walk.or(self.pick(&orders))
        } else {
            self.pick(&orders).or(walk)
        };
        order.map_or(Command::EndTurn, |order| Command::Order(unit.id, order))
    }
}

/// The same battle with everything that `side` cannot see made different: where hidden enemies
/// stand, their health and watch, walls deep in the fog, enemies' cooldowns and orders, and the dice.
pub fn with_secrets_changed(battle: &Battle, side: SideId, monkey: &mut Monkey) -> Battle {
    let (view, mut snapshot) = (battle.view(side), battle.snapshot());
    let is_footing =
        |face: Face| crate::board::Walker::PLAIN.cost(view.board.terrain(face)).is_some();
    let mut hidden: Vec<Face> =
        view.board.extent().faces().filter(|&face| !view.sees(face) && is_footing(face)).collect();
    // No line from the team's units or towers passes this far out, so a wall here casts no fog.
    let is_remote = |face: &Face| {
        view.friends().all(|unit| unit.at.distance(*face) > u32::from(view.class(&unit).sight) + 1)
            && view
                .owners
                .iter()
                .all(|(at, &owner)| !view.is_friend(owner) || at.face.distance(*face) > 10)
    };
    if let Some(face) = monkey.pick(&hidden).filter(is_remote) {
        snapshot.changes.edges.insert(face.borders()[0], Some(crate::board::EdgeKind::Wall));
    }
    let scenario = battle.scenario();
    for action in scenario.trigger_actions() {
        let is_empty = |at| snapshot.units.iter().all(|unit| unit.at != at);
        if let TriggerAction::Face { at, .. } = *action
            && hidden.contains(&at)
            && is_remote(&at)
            && is_empty(at)
        {
            snapshot.changes.faces.insert(at, (crate::board::Terrain::Forest, 3));
        }
    }
    let signs = scenario.triggers.iter().flat_map(|it| it.when.plain_signs());
    snapshot.story.met =
        (0..signs.count() as u16).filter(|it| !snapshot.story.met.contains(it)).collect();
    // A trigger may have made ground impassable behind the side's back.
    hidden.retain(|face| {
        snapshot
            .changes
            .faces
            .get(face)
            .is_none_or(|it| crate::board::Walker::PLAIN.cost(it.0).is_some())
    });
    snapshot.seed ^= 0x5eed;
    for (_, orders) in
        snapshot.orders.iter_mut().filter(|it| view.orders.iter().all(|own| own.0 != it.0))
    {
        *orders = Orders::Flee(vec![Face::default()]);
    }
    for unit in snapshot.units.iter_mut().filter(|unit| !view.is_friend(unit.side)) {
        unit.cooldowns = unit.cooldowns.map(|_, rounds| 2 - rounds.min(2));
        if !view.sees(unit.at) {
            unit.at = monkey.pick(&hidden).unwrap();
            unit.health = unit.health.div_ceil(2);
            unit.statuses = unit.statuses.map(|_, turns| u8::from(turns == 0));
            hidden.retain(|&face| face != unit.at);
        }
    }
    Battle::restore(battle.scenario().clone(), &snapshot).unwrap()
}
