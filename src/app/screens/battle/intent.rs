//! What pressing on the board would mean, given what is selected and aimed.

use std::cmp::Reverse;

use crate::board::{EdgeKind, Route};
use crate::gfx::Icon;
use crate::grid::{Face, Part};
use crate::model::AbilityKind;
use crate::rules::{
    Aim, Effect, Field, Order, Refusal, Target, Unit, UnitId, View, check_order, effects, forecast,
    legal_uses,
};
use crate::scene::Pick;

/// How far past its movement a unit's route is still worked out, to say what it would cost.
const DETOUR: u8 = 12;

/// A kind of order, before it has a target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verb {
    Attack,
    Ability(AbilityKind),
    Door,
    Claim,
}

/// What the player has chosen so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choice {
    pub unit: Option<UnitId>,
    pub verb: Option<Verb>,
    pub waypoints: Vec<Face>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Nothing,
    Select(UnitId),
    /// Pins an enemy's threat range, perhaps for want of a way to attack it.
    Inspect(UnitId, Option<Refusal>),
    Plan {
        walk: Option<Route>,
        order: Option<Order>,
    },
    Refused(Refusal),
}

impl Verb {
    pub fn of(order: &Order) -> Self {
        match order {
            Order::Door(_) => Self::Door,
            Order::Claim(_) => Self::Claim,
            _ => order.ability().map_or(Self::Attack, Self::Ability),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Attack => "Attack",
            Self::Ability(kind) => kind.name(),
            Self::Door => "Door",
            Self::Claim => "Claim",
        }
    }

    pub fn icon(self) -> Icon {
        match self {
            Self::Attack => Icon::SWORD,
            Self::Ability(kind) => Icon::of_ability(kind),
            Self::Door => Icon::DOOR,
            Self::Claim => Icon::TOWER,
        }
    }

    /// This verb aimed at what is pointed at, whether or not that is allowed.
    fn aimed(self, view: &View, unit: &Unit, pick: &Pick) -> Result<Order, Refusal> {
        let (edge, vertex) = (pick.nearest_edge, pick.nearest_vertex);
        let target = |missing: Refusal| view.unit_at(pick.face).map(|it| it.id).ok_or(missing);
        Ok(match self {
            Self::Attack => Order::Attack(target(Refusal::NotAnEnemy)?),
            Self::Door => Order::Door(edge),
            Self::Claim => Order::Claim(vertex),
            Self::Ability(kind) => Order::Use(
                kind,
                match kind.spec().aim {
                    Aim::Nothing(_) => Target::Nothing,
                    Aim::Enemy(_) => Target::Unit(target(Refusal::NotAnEnemy)?),
                    Aim::Friend(_) => Target::Unit(target(Refusal::NotAFriend)?),
                    Aim::Edge(_) => Target::Edge(edge),
                    Aim::Vertex(_) => Target::Vertex(vertex),
                    // The ability says which way a path takes to the corner that is pointed at.
                    Aim::Path(_) => {
                        let ends_there =
                            |order: &Order| order.aim(view) == Some(Part::Vertex(vertex));
                        return legal_uses(view, unit, kind)
                            .into_iter()
                            .find(ends_there)
                            .ok_or(Refusal::NoPathThere);
                    }
                },
            ),
        })
    }
}

impl Choice {
    pub fn of(unit: UnitId) -> Self {
        Self { unit: Some(unit), ..Self::default() }
    }

    /// The way through the waypoints to `goal`, if the unit can walk it now.
    pub fn walk(&self, view: &View, unit: &Unit, goal: Option<Face>) -> Result<Route, Refusal> {
        let mut walk = view.route(unit, unit.at).ok_or(Refusal::NoWayThere)?;
        for stop in self.waypoints.iter().copied().chain(goal) {
            let from = unit.moved_to(walk.faces[walk.faces.len() - 1]);
            // A search for a way that does not exist would cover the whole of a big board.
            let near = view.reach(&Unit { moves: unit.moves.saturating_add(DETOUR), ..from });
            near.cost(stop).ok_or(Refusal::NoWayThere)?;
            let leg = view.route(&from, stop).ok_or(Refusal::NoWayThere)?;
            walk.faces.extend(&leg.faces[1..]);
            walk.cost += leg.cost;
        }
        if walk.faces.len() > 1 {
            check_order(view, unit, &Order::Move(walk.faces[1..].to_vec()))?;
        }
        Ok(walk)
    }

    pub fn intent(&self, view: &View, pointed: Option<Pick>) -> Intent {
        let Some(pick) = pointed else { return Intent::Nothing };
        let other = pick.unit.and_then(|id| view.unit(id)).or_else(|| view.unit_at(pick.face));
        let Some(unit) = self.unit.and_then(|id| view.unit(id)) else {
            return other.map_or(Intent::Nothing, |it| {
                if Some(it.side) == view.side {
                    Intent::Select(it.id)
                } else {
                    Intent::Inspect(it.id, None)
                }
            });
        };
        let checked = |order: Order| {
            check_order(view, &unit, &order)
                .map(|()| Intent::Plan { walk: None, order: Some(order) })
        };
        if let Some(verb) = self.verb {
            return verb
                .aimed(view, &unit, &pick)
                .and_then(checked)
                .unwrap_or_else(Intent::Refused);
        }
        let handled = match pick.part {
            Part::Edge(edge) if view.board.edge(edge).is_some_and(EdgeKind::blocks_steps) => {
                checked(Order::Door(edge)).ok()
            }
            Part::Vertex(vertex) => checked(Order::Claim(vertex)).ok(),
            _ => None,
        };
        match (other, handled.filter(|_| pick.unit.is_none())) {
            (_, Some(intent)) => intent,
            (Some(other), _) if other.side == unit.side => Intent::Select(other.id),
            (Some(enemy), _) => self.attack(view, &unit, &enemy),
            (None, _) if unit.moves == 0 => Intent::Refused(Refusal::NoMovesLeft),
            (None, _) => {
                self.walk(view, &unit, Some(pick.face)).map_or_else(Intent::Refused, |walk| {
                    Intent::Plan { walk: Some(walk), order: None }
                })
            }
        }
    }

    /// From the last waypoint; or from here; or else from the best place within reach.
    fn attack(&self, view: &View, unit: &Unit, enemy: &Unit) -> Intent {
        let order = Order::Attack(enemy.id);
        let stand = unit.moved_to(self.waypoints.last().copied().unwrap_or(unit.at));
        let refusal = match check_order(&view.supposing(stand), &stand, &order) {
            Ok(()) => {
                return Intent::Plan {
                    walk: self.walk(view, unit, None).ok().filter(|it| it.faces.len() > 1),
                    order: Some(order),
                };
            }
            Err(refusal) => refusal,
        };
        let worth = |(face, cost): (Face, u32)| {
            let there = unit.moved_to(face);
            let odds = forecast(&view.supposing(there), &there, enemy, false).ok()?;
            let is_safe = !view.is_watched(unit, face);
            Some((
                is_safe,
                u32::from(odds.chance) * u32::from(odds.damage.min(enemy.health)),
                Reverse(cost),
                face,
            ))
        };
        let best = view
            .reach(unit)
            .iter()
            .filter_map(worth)
            .max()
            .filter(|_| unit.can_act && self.waypoints.is_empty());
        match best.and_then(|(.., face)| view.route(unit, face)) {
            Some(walk) => Intent::Plan { walk: Some(walk), order: Some(order) },
            None => Intent::Inspect(enemy.id, Some(refusal)),
        }
    }
}

/// Roughly the health that an order would cost the enemy, less what it would cost its own side.
pub fn promise(view: &View, unit: &Unit, order: &Order) -> i32 {
    if let Order::Attack(id) = *order {
        let odds = view.unit(id).and_then(|target| forecast(view, unit, &target, false).ok());
        return odds.map_or(0, |odds| i32::from(odds.chance) * i32::from(odds.damage));
    }
    let worth = |effect: Effect| match effect {
        Effect::Hurt(hurt, amount, _) if hurt.side == unit.side => -i32::from(amount),
        Effect::Hurt(_, amount, _) | Effect::Heal(_, amount) => i32::from(amount),
        _ => 0,
    };
    effects(view, unit, order).into_iter().map(worth).sum()
}
