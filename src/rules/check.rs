//! Whether a command is allowed. Checking changes nothing.

use super::attack::{can_aim, can_strike};
use super::command::{Command, Order, Refusal};
use super::effects::wrecked;
use super::field::Field;
use super::movement::step_cost;
use super::unit::{Unit, UnitId};
use super::view::View;
use crate::board::{Board, EdgeKind, Terrain, VertexKind};
use crate::grid::{Edge, Face, Vertex};
use crate::model::{Ability, AbilityKind, Trait};

impl View {
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        require(self.state.outcome.is_none(), Refusal::BattleOver)?;
        require(self.is_own_turn(), Refusal::NotYourTurn)?;
        let Command::Order(id, order) = command else { return Ok(()) };
        let unit = self.unit(*id).ok_or(Refusal::NoSuchUnit)?;
        require(Some(unit.side) == self.side, Refusal::NotYourUnit)?;
        check_order(self, &unit, order)
    }
}

fn require(condition: bool, refusal: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(refusal) }
}

/// Whether the unit could use an ability now, given something to use it on.
pub fn check_ready(field: &impl Field, unit: &Unit, kind: AbilityKind) -> Result<Ability, Refusal> {
    let ability = field.class(unit).ability(kind).ok_or(Refusal::LacksAbility(kind))?;
    require(unit.can_act, Refusal::AlreadyActed)?;
    require(unit.cooldown(kind) == 0, Refusal::CoolingDown(unit.cooldown(kind)))?;
    Ok(ability)
}

pub fn check_order(field: &impl Field, unit: &Unit, order: &Order) -> Result<(), Refusal> {
    let range = match order.ability() {
        Some(kind) => check_ready(field, unit, kind)?.range,
        None if order.is_action() => require(unit.can_act, Refusal::AlreadyActed).map(|()| 0)?,
        None => require(unit.moves > 0, Refusal::NoMovesLeft).map(|()| 0)?,
    };
    let board = field.board();
    let own_border = |edge: &Edge| require(unit.at.borders().contains(edge), Refusal::NotOwnBorder);
    let own_corner = |at: &Vertex| require(unit.at.corners().contains(at), Refusal::NotOwnCorner);
    match order {
        Order::Move(path) => check_path(field, unit, path),
        Order::Door(edge) => {
            require(
                matches!(board.edge(*edge), Some(EdgeKind::Door | EdgeKind::OpenDoor)),
                Refusal::NoDoor,
            )?;
            own_border(edge)
        }
        Order::Claim(vertex) => {
            require(board.vertex(*vertex) == Some(VertexKind::Watchtower), Refusal::NoTower)?;
            require(field.owner(*vertex) != Some(unit.side), Refusal::AlreadyYours)?;
            own_corner(vertex)
        }
        Order::Attack(target) => can_strike(field, unit, enemy(field, unit, *target)?.at),
        Order::Overwatch => require(field.class(unit).is_armed(), Refusal::Unarmed),
        Order::Shove(target) => {
            let target = enemy(field, unit, *target)?;
            require(!field.class(&target).has(Trait::Heavy), Refusal::TooHeavy)?;
            require(field.in_reach(unit.at, target.at), Refusal::OutOfReach)
        }
        Order::Build(edge) => {
            own_border(edge)?;
            let is_bare =
                board.edge(*edge).is_none() && edge.joins().into_iter().all(|face| board.has(face));
            require(is_bare, Refusal::NoRoomToBuild)?;
            require(
                edge.endpoints().into_iter().any(|end| is_anchor(board, end)),
                Refusal::NoAnchor,
            )
        }
        Order::Breach(edge) => {
            own_border(edge)?;
            require(wrecked(board, *edge).is_some(), Refusal::NothingToBreach)
        }
        Order::Blast(vertex) => blast_aim(field, unit, *vertex, range).map(drop),
        Order::Topple(vertex) => {
            own_corner(vertex)?;
            require(board.vertex(*vertex) == Some(VertexKind::Pillar), Refusal::NoPillar)
        }
        Order::Lightning(path) => {
            require((1..=usize::from(range)).contains(&path.len()), Refusal::BrokenBolt)?;
            own_corner(&path[0])?;
            require(
                (1..path.len()).all(|i| bolt_runs_on(board, &path[..i], path[i])),
                Refusal::BrokenBolt,
            )
        }
        Order::Heal(target) => {
            let target = field.unit(*target).ok_or(Refusal::NoSuchUnit)?;
            require(target.side == unit.side, Refusal::NotAFriend)?;
            require(target.health < field.class(&target).health, Refusal::Unhurt)?;
            can_aim(field, unit.at, target.at, range)
        }
    }
}

fn enemy(field: &impl Field, unit: &Unit, id: UnitId) -> Result<Unit, Refusal> {
    let target = field.unit(id).ok_or(Refusal::NoSuchUnit)?;
    require(target.side != unit.side, Refusal::NotAnEnemy).map(|()| target)
}

fn check_path(field: &impl Field, unit: &Unit, path: &[Face]) -> Result<(), Refusal> {
    require(!path.is_empty(), Refusal::NoWayThere)?;
    let (mut from, mut cost) = (unit.at, 0u32);
    for (index, &to) in path.iter().enumerate() {
        // A path that comes back to its start is held there like anywhere else.
        let mover = if index == 0 { *unit } else { unit.moved_to(to) };
        cost = cost.saturating_add(step_cost(field, &mover, from, to)?);
        from = to;
    }
    require(cost <= u32::from(unit.moves), Refusal::TooFar { cost, moves: unit.moves })
}

/// Whether a wall can be built out from this vertex.
fn is_anchor(board: &Board, vertex: Vertex) -> bool {
    is_tall(board, vertex)
        || vertex
            .protrudes()
            .into_iter()
            .any(|edge| board.edge(edge).is_some_and(EdgeKind::is_masonry))
        || vertex.touches().into_iter().any(|face| board.terrain(face) == Terrain::Rock)
}

fn is_tall(board: &Board, vertex: Vertex) -> bool {
    matches!(board.vertex(vertex), Some(VertexKind::Pillar | VertexKind::Watchtower))
}

/// Whether a bolt that has come along `path` can go on to `next`. Pillars and towers earth it.
pub(super) fn bolt_runs_on(board: &Board, path: &[Vertex], next: Vertex) -> bool {
    path.last().is_some_and(|&last| !is_tall(board, last) && last.adjacent().contains(&next))
        && !path.contains(&next)
        && next.touches().into_iter().any(|face| board.has(face))
}

/// The face of `vertex` that a bomb is thrown at: the nearest that is in range and in sight.
pub(super) fn blast_aim(
    field: &impl Field,
    unit: &Unit,
    vertex: Vertex,
    range: u8,
) -> Result<Face, Refusal> {
    let mut faces = vertex.touches();
    faces.sort_by_key(|&face| (!field.board().has(face), unit.at.distance(face)));
    let aims = faces.map(|face| {
        can_aim(field, unit.at, face, range)?;
        require(field.sees(face), Refusal::Unseen).map(|()| face)
    });
    aims.into_iter().find(Result::is_ok).unwrap_or(aims[0])
}
