//! Which orders a unit may give, and what they would do. Nothing here changes anything.

use super::abilities::{Timing, User};
use super::attack::can_strike;
use super::command::{Command, Order};
use super::effect::Effect;
use super::field::Field;
use super::movement::step_cost;
use super::refusal::{Refusal, require};
use super::unit::Unit;
use super::view::View;
use crate::board::{EdgeKind, VertexKind};
use crate::grid::{Edge, Face};
use crate::model::{Ability, AbilityKind};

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

/// Whether the unit could use an ability now, given something to use it on.
pub fn check_ready(field: &dyn Field, unit: &Unit, kind: AbilityKind) -> Result<Ability, Refusal> {
    let ability = field.class(unit).ability(kind).ok_or(Refusal::LacksAbility)?;
    require(unit.can_act, Refusal::AlreadyActed)?;
    require(unit.cooldowns[kind] == 0, Refusal::CoolingDown(unit.cooldowns[kind]))?;
    if let Timing::Moves(cost) = field.class(unit).timing(kind) {
        require(unit.moves >= cost, Refusal::TooFewMoves(cost))?;
    }
    Ok(ability)
}

pub fn check_order(field: &dyn Field, unit: &Unit, order: &Order) -> Result<(), Refusal> {
    require(
        order.is_action() || order.ability().is_some() || unit.moves > 0,
        Refusal::NoMovesLeft,
    )?;
    match *order {
        Order::Move(ref path) => check_path(field, unit, path),
        Order::Door(edge) => {
            field
                .board()
                .edge(edge)
                .and_then(|kind| kind.spec().swings_to)
                .ok_or(Refusal::NoDoor)?;
            unit.check_own_border(edge)?;
            require(swung(field, unit, edge).is_some(), Refusal::BarredFromInside)
        }
        Order::Claim(vertex) => {
            require(
                field.board().vertex(vertex).is_some_and(VertexKind::is_claimed),
                Refusal::NoTower,
            )?;
            require(!field.is_held_for(vertex, unit.side), Refusal::AlreadyYours)?;
            unit.check_own_corner(vertex)
        }
        Order::Attack(id) => {
            require(unit.can_act, Refusal::AlreadyActed)?;
            let target = field.unit(id).ok_or(Refusal::NoSuchUnit)?;
            require(!field.are_allies(&target, unit), Refusal::NotAnEnemy)?;
            can_strike(field, unit, target.at)
        }
        Order::Use(kind, ref target) => {
            User { field, unit, ability: check_ready(field, unit, kind)? }.check(target)
        }
    }
}

fn check_path(field: &dyn Field, unit: &Unit, path: &[Face]) -> Result<(), Refusal> {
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

/// What a door becomes when it is opened or shut.
fn swung(field: &dyn Field, unit: &Unit, edge: Edge) -> Option<EdgeKind> {
    field.board().edge(edge)?.swung_from(edge, unit.at)
}

/// What a checked order would do, or an announced one if it landed now. Moves and attacks have no
/// fixed outcome, so they give nothing.
pub fn effects(field: &dyn Field, unit: &Unit, order: &Order) -> Vec<Effect> {
    match *order {
        Order::Move(_) | Order::Attack(_) => Vec::new(),
        Order::Door(edge) => vec![Effect::SetEdge(edge, swung(field, unit, edge))],
        Order::Claim(vertex) => vec![Effect::Claim(vertex)],
        Order::Use(kind, ref target) => match field.class(unit).ability(kind) {
            Some(ability) => User { field, unit, ability }.effects(target),
            None => Vec::new(),
        },
    }
}

/// Every legal use of one ability, from where the unit stands.
pub fn legal_uses(field: &dyn Field, unit: &Unit, kind: AbilityKind) -> Vec<Order> {
    let Ok(ability) = check_ready(field, unit, kind) else { return Vec::new() };
    let user = User { field, unit, ability };
    let legal = user.targets().into_iter().filter(|target| user.check(target).is_ok());
    legal.map(|target| Order::Use(kind, target)).collect()
}

/// Every legal order but moves, for the interface and the computer to choose from.
pub fn legal_orders(field: &dyn Field, unit: &Unit) -> Vec<Order> {
    let class = field.class(unit);
    let in_range = unit.at.within(class.range.into()).filter_map(|face| field.unit_at(face));
    let mut orders: Vec<Order> = in_range.map(|target| Order::Attack(target.id)).collect();
    orders.extend(unit.at.borders().map(Order::Door));
    orders.extend(unit.at.corners().map(Order::Claim));
    orders.retain(|order| check_order(field, unit, order).is_ok());
    for ability in &class.abilities {
        orders.extend(legal_uses(field, unit, ability.kind));
    }
    orders
}
