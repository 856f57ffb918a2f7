//! Battles between the classes of the cast: staged ones, and random ones on cluttered boards.

use rand::RngExt;
use strum::VariantArray;

use super::*;
use crate::board::EdgeKind;
use crate::grid::{Edge, Extent, Vertex};

/// A battle on open ground, between classes of the cast.
pub fn staged(more: &str, sides: &[&str]) -> Battle {
    battle(&FIELD, &format!("{} {more}", cast()), sides)
}

/// The `edges` field of a map, from such as `"3,3,N Wall; 3,3,S Door"`.
pub fn edges(list: &str) -> String {
    let entries = list.split(';').filter_map(|entry| entry.trim().split_once(' '));
    let entries: String =
        entries.map(|(at, kind)| format!("(at: ({at}), kind: {kind}),")).collect();
    format!("edges: [{entries}],")
}

pub fn edge(name: &str) -> Edge {
    name.parse().unwrap()
}

pub fn corner(name: &str) -> Vertex {
    name.parse().unwrap()
}

pub fn on_edge(kind: AbilityKind, name: &str) -> Order {
    Order::Use(kind, Target::Edge(edge(name)))
}

pub fn on_corner(kind: AbilityKind, name: &str) -> Order {
    Order::Use(kind, Target::Vertex(corner(name)))
}

pub fn on_unit(kind: AbilityKind, id: u16) -> Order {
    Order::Use(kind, Target::Unit(UnitId(id)))
}

pub fn truth(battle: &Battle) -> &View {
    battle.view_for(None).unwrap()
}

pub fn kind_on(battle: &Battle, name: &str) -> Option<EdgeKind> {
    truth(battle).board.edge(edge(name))
}

pub fn wounds(battle: &Battle, id: u16) -> u8 {
    HEALTH - unit(battle, id).health
}

/// A short battle of the whole cast, shared between two sides, on a cluttered board.
pub fn arena(seed: u64) -> Battle {
    arena_of(seed, &cast())
}

/// The same, with traits by lot.
pub fn bent_arena(seed: u64) -> Battle {
    arena_of(seed, &bent_cast(seed))
}

fn arena_of(seed: u64, classes: &str) -> Battle {
    arena_between(seed, classes, &[], |halves| halves.map(|units| units.join(";")).to_vec())
}

/// The same, with each side dealt out between two allies, and with orders. Teams take turns, or have two running.
pub fn team_arena(seed: u64) -> Battle {
    arena_between(seed, &cast(), &[at(5, 3), at(2, 2)], |halves| {
        let order = [[(0, 0), (1, 0), (0, 1), (1, 1)], [(0, 0), (1, 0), (1, 1), (0, 1)]];
        let side = |(team, first): (usize, usize)| {
            let units = Vec::from_iter(halves[team].iter().skip(first).step_by(2).cloned());
            let orders = ["Post", "Patrol([(5, 3), (2, 2)])", "Flee([(5, 3)])"].into_iter().cycle();
            let units = units.iter().zip(orders).map(|(unit, it)| format!("{unit} + orders: {it}"));
            format!("{}: {}", team + 1, Vec::from_iter(units).join(";"))
        };
        order[seed as usize % 2].map(side).to_vec()
    })
}

/// The faces that are `named` are left open.
fn arena_between(
    seed: u64,
    classes: &str,
    named: &[Face],
    deal: impl Fn([Vec<String>; 2]) -> Vec<String>,
) -> Battle {
    let (mut monkey, extent) = (Monkey::new(seed), Extent::new(11, 7));
    let mut free: Vec<Face> = extent.faces().collect();
    let (mut sides, mut taken) = ([Vec::new(), Vec::new()], Vec::new());
    for (index, (name, ..)) in (seed as usize..).zip(&CAST[1..]) {
        let side = (index + index / 4) % 2;
        let half: Vec<Face> = free.iter().copied().filter(|it| (it.x < 5) == (side == 0)).collect();
        let face = monkey.pick(&half).unwrap();
        free.retain(|&other| other != face);
        taken.push(face);
        sides[side].push(format!("{name} {face}"));
    }
    taken.extend(named);
    let mut rows = |symbols: &str, taken_symbol: char| -> Vec<String> {
        let symbols: Vec<char> = symbols.chars().collect();
        let mut symbol = |face: Face| match taken.contains(&face) {
            true => taken_symbol,
            false => monkey.pick(&symbols).unwrap(),
        };
        (0..7).rev().map(|y| (0..11).map(|x| symbol(at(x, y))).collect()).collect()
    };
    let (terrain, heights) = (rows("....................ff#~", '.'), rows("0111111111112", '1'));
    let mut kinds: Vec<EdgeKind> =
        EdgeKind::VARIANTS.iter().copied().filter(|kind| !kind.spec().is_fleeting).collect();
    kinds.extend([EdgeKind::Door, EdgeKind::Wall].repeat(4));
    let (mut built, mut pillars) = (String::new(), String::new());
    for face in extent.faces() {
        for side in ["N", "E", "W"] {
            if monkey.0.random_ratio(3, 10) {
                built += &format!("{face},{side} {};", monkey.pick(&kinds).unwrap().spec().id);
            }
        }
        if monkey.0.random_ratio(1, 10) {
            pillars += &format!("(at: ({face}, L), kind: Pillar),");
        }
    }
    let more = format!(
        "{classes} {} heights: {heights:?}, vertices: [{pillars}], turn_limit: 6",
        edges(&built)
    );
    let terrain: Vec<&str> = terrain.iter().map(String::as_str).collect();
    let sides = deal(sides);
    let sides: Vec<&str> = sides.iter().map(String::as_str).collect();
    Battle::new(scenario(&terrain, &more, &sides), seed).with_spectator()
}

#[test]
fn the_cast_has_every_ability() {
    let battle = arena(0);
    let view = truth(&battle);
    for &kind in AbilityKind::VARIANTS {
        assert!(view.units().any(|unit| view.class(&unit).ability(kind).is_some()), "{kind:?}");
    }
}
