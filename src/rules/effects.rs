//! The exact outcome of every order that rolls no dice. Previews and the battle share it.

use super::command::Order;
use super::event::Harm;
use super::field::Field;
use super::unit::Unit;
use crate::board::{Board, EdgeKind, Terrain, VertexKind};
use crate::grid::{Edge, Face, Vertex};

const FALL_PER_LEVEL: u8 = 2;
const RIVER_DAMAGE: u8 = 3;
const BREACHER_DAMAGE: u8 = 1;
const WET_LIGHTNING_BONUS: u8 = 2;

/// Units appear here as they were before the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Never more than the unit's health.
    Hurt(Unit, u8, Harm),
    Heal(Unit, u8),
    Push(Unit, Face),
    SetEdge(Edge, Option<EdgeKind>),
    FellPillar(Vertex),
    Claim(Vertex),
    Watch,
}

/// What a checked order would do. Moves and attacks have no fixed outcome, so they give nothing.
pub fn effects(field: &impl Field, unit: &Unit, order: &Order) -> Vec<Effect> {
    let board = field.board();
    let ability = order.ability().and_then(|kind| field.class(unit).ability(kind));
    let power = ability.map_or(0, |ability| ability.power);
    let on = |faces: &[Face]| -> Vec<Unit> {
        faces.iter().filter_map(|&face| field.unit_at(face)).collect()
    };
    match *order {
        Order::Move(_) | Order::Attack(_) => Vec::new(),
        Order::Overwatch => vec![Effect::Watch],
        Order::Claim(vertex) => vec![Effect::Claim(vertex)],
        Order::Door(edge) => {
            let is_shut = board.edge(edge) == Some(EdgeKind::Door);
            vec![Effect::SetEdge(
                edge,
                Some(if is_shut { EdgeKind::OpenDoor } else { EdgeKind::Door }),
            )]
        }
        Order::Build(edge) => vec![Effect::SetEdge(edge, Some(EdgeKind::Wall))],
        Order::Shove(target) => {
            field.unit(target).map_or_else(Vec::new, |it| shove(field, unit.at, it, power))
        }
        Order::Heal(target) => {
            let heal = |it: Unit| Effect::Heal(it, power.min(field.class(&it).health - it.health));
            field.unit(target).map(heal).into_iter().collect()
        }
        Order::Breach(edge) => {
            let shower = |it: Unit| {
                hurt(it, if it.id == unit.id { BREACHER_DAMAGE } else { power }, Harm::Debris)
            };
            wrecked(board, edge)
                .into_iter()
                .chain(on(&edge.joins()).into_iter().map(shower))
                .collect()
        }
        Order::Blast(vertex) => {
            let victims = on(&vertex.touches()).into_iter();
            level(board, vertex).chain(victims.map(|it| hurt(it, power, Harm::Blast))).collect()
        }
        Order::Topple(vertex) => {
            let victims = on(&vertex.touches()).into_iter().filter(|it| it.id != unit.id);
            level(board, vertex).chain(victims.map(|it| hurt(it, power, Harm::Debris))).collect()
        }
        Order::Lightning(ref path) => {
            let mut victims: Vec<Unit> =
                path.iter().flat_map(|vertex| on(&vertex.touches())).collect();
            victims.sort_by_key(|it| it.id);
            victims.dedup();
            let strike = |it: Unit| {
                let bonus = if board.terrain(it.at).is_wet() { WET_LIGHTNING_BONUS } else { 0 };
                hurt(it, power + bonus, Harm::Lightning)
            };
            victims.into_iter().filter(|it| it.id != unit.id).map(strike).collect()
        }
    }
}

pub(super) fn hurt(unit: Unit, amount: u8, harm: Harm) -> Effect {
    Effect::Hurt(unit, amount.min(unit.health), harm)
}

/// The change to an edge that is brought down, if anything on it can be.
pub(super) fn wrecked(board: &Board, edge: Edge) -> Option<Effect> {
    match board.edge(edge)? {
        EdgeKind::River | EdgeKind::Stairs => None,
        EdgeKind::Bridge => Some(Effect::SetEdge(edge, Some(EdgeKind::River))),
        _ => Some(Effect::SetEdge(edge, None)),
    }
}

/// Brings down a pillar on the vertex, and what stands on its three edges.
fn level(board: &Board, vertex: Vertex) -> impl Iterator<Item = Effect> {
    let pillar =
        (board.vertex(vertex) == Some(VertexKind::Pillar)).then_some(Effect::FellPillar(vertex));
    pillar
        .into_iter()
        .chain(vertex.protrudes().into_iter().filter_map(move |edge| wrecked(board, edge)))
}

fn shove(field: &impl Field, from: Face, target: Unit, power: u8) -> Vec<Effect> {
    let Some(way) = from.direction_to(target.at) else { return Vec::new() };
    let (board, to) = (field.board(), target.at.neighbor(way));
    let (edge, terrain) = (board.edge(target.at.border(way)), board.terrain(to));
    let (start, end) = (board.height(target.at), board.height(to));
    let is_cliff = start.abs_diff(end) > 1 && edge != Some(EdgeKind::Stairs);
    let is_solid = edge.is_some_and(EdgeKind::blocks_steps)
        || !board.extent().contains(to)
        || terrain == Terrain::Rock
        || (is_cliff && end > start);
    if is_solid {
        return vec![hurt(target, power, Harm::Slam)];
    }
    if let Some(other) = field.unit_at(to) {
        return [target, other].map(|it| hurt(it, power.div_ceil(2), Harm::Collision)).to_vec();
    }
    let landing = match terrain {
        Terrain::DeepWater => Some(hurt(target, u8::MAX, Harm::Drowning)),
        Terrain::Gap => Some(hurt(target, u8::MAX, Harm::Fall)),
        _ if is_cliff => Some(hurt(target, FALL_PER_LEVEL * (start - end), Harm::Fall)),
        _ => (edge == Some(EdgeKind::River)).then(|| hurt(target, RIVER_DAMAGE, Harm::River)),
    };
    [Effect::Push(target, to)].into_iter().chain(landing).collect()
}
