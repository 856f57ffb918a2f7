//! What pressing on the board would mean, given what is selected and aimed.

use std::cmp::Reverse;

use crate::board::{Board, EdgeKind, Route};
use crate::gfx::Icon;
use crate::grid::{Edge, Face, Part};
use crate::model::{AbilityKind, Class};
use crate::rules::{
    Aim, Effect, Field, Order, Refusal, Target, Timing, Unit, UnitId, View, check_order, effects,
    forecast, is_held_at, legal_uses,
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
    /// On a structure that takes no order and cannot be walked on. A press changes nothing.
    Explain,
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

    /// What it costs in movement, if it leaves the unit its action.
    pub fn cost(self, class: &Class) -> Option<u8> {
        match self {
            Self::Attack => None,
            Self::Door | Self::Claim => Some(1),
            Self::Ability(kind) => match class.timing(kind) {
                Timing::Moves(cost) => Some(cost),
                Timing::Action | Timing::Announced => None,
            },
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
        let is_on_obstacle = pick.is_on_structure && !is_walkway(&view.board, pick.part);
        let on_face = || view.unit_at(pick.face).filter(|_| !is_on_obstacle);
        let other = pick.unit.and_then(|id| view.unit(id)).or_else(on_face);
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
        if let Some(order) = order_for(&view.board, pick.part) {
            if pick.is_on_structure {
                // An outline that shows through it may be selected, but is never attacked by mistake.
                return match (self.work(view, &unit, order), other) {
                    (Ok(plan), _) => plan,
                    (Err(_), Some(friend)) if friend.side == unit.side => Intent::Select(friend.id),
                    (Err(refusal), _) => Intent::Refused(refusal),
                };
            }
            if let (None, Ok(plan)) = (pick.unit, checked(order)) {
                return plan;
            }
        }
        match other {
            Some(other) if other.side == unit.side => Intent::Select(other.id),
            Some(ally) if view.are_allies(&ally, &unit) => Intent::Inspect(ally.id, None),
            Some(enemy) => self.attack(view, &unit, &enemy),
            None if is_on_obstacle => Intent::Explain,
            None if unit.moves == 0 => Intent::Refused(Refusal::NoMovesLeft),
            None => self.walk(view, &unit, Some(pick.face)).map_or_else(Intent::Refused, |walk| {
                Intent::Plan { walk: Some(walk), order: None }
            }),
        }
    }

    /// Opens a door or claims a tower: from the last waypoint, or else from the nearest place that
    /// leaves movement enough to do it.
    fn work(&self, view: &View, unit: &Unit, order: Order) -> Result<Intent, Refusal> {
        let from = |place: Option<Face>| {
            let walk = self.walk(view, unit, place)?;
            let (at, is_walk) = (walk.faces[walk.faces.len() - 1], walk.faces.len() > 1);
            let is_held = is_walk && is_held_at(view, unit, at);
            let moves = if is_held { 0 } else { unit.moves.saturating_sub(walk.cost as u8) };
            let there = Unit { at, moves, ..*unit };
            check_order(&view.supposing(there), &there, &order)?;
            let is_watched = walk.faces[1..].iter().any(|&step| view.is_watched(unit, step));
            Ok(((is_watched, walk.cost), is_walk.then_some(walk)))
        };
        let (_, walk) = from(None).or_else(|refusal: Refusal| {
            let beside = order.aim(view).map(Part::faces).unwrap_or_default().into_iter();
            let ways = beside.filter(|_| self.waypoints.is_empty()).flat_map(|it| from(Some(it)));
            let is_far = matches!(refusal, Refusal::NotOwnBorder | Refusal::NotOwnCorner);
            let refusal = match order {
                Order::Door(edge) if is_outside(&view.board, edge, unit.at) => {
                    Refusal::BarredFromInside
                }
                _ if is_far => Refusal::OutOfReach,
                _ => refusal,
            };
            ways.min_by_key(|&(price, _)| price).ok_or(refusal)
        })?;
        Ok(Intent::Plan { walk, order: Some(order) })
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

/// The order that a plain press gives to what stands on a part, if it takes one.
fn order_for(board: &Board, part: Part) -> Option<Order> {
    match part {
        Part::Face(_) => None,
        Part::Edge(edge) => {
            let kind = board.edge(edge)?;
            (kind.blocks_steps() && kind.spec().swings_to.is_some()).then_some(Order::Door(edge))
        }
        Part::Vertex(vertex) => board.vertex(vertex)?.is_claimed().then_some(Order::Claim(vertex)),
    }
}

/// Whether a face lies on the outer side of a gate.
fn is_outside(board: &Board, gate: Edge, face: Face) -> bool {
    let inside = board.edge(gate).and_then(|kind| kind.inside_of(gate));
    inside.is_some_and(|it| gate.joins().iter().any(|end| end.distance(face) < it.distance(face)))
}

/// Whether what stands on a part is walked over, as a bridge is, so that a press on it means the hex.
fn is_walkway(board: &Board, part: Part) -> bool {
    let is_low = |kind: EdgeKind| !kind.is_masonry() && !kind.blocks_steps();
    matches!(part, Part::Edge(edge) if board.edge(edge).is_some_and(is_low))
}

/// Roughly the health that an order would cost the enemy, less what it would cost its own team.
pub fn promise(view: &View, unit: &Unit, order: &Order) -> i32 {
    if let Order::Attack(id) = *order {
        let odds = view.unit(id).and_then(|target| forecast(view, unit, &target, false).ok());
        return odds.map_or(0, |odds| i32::from(odds.chance) * i32::from(odds.damage));
    }
    let worth = |effect: Effect| match effect {
        Effect::Hurt(hurt, amount, _) if view.are_allies(&hurt, unit) => -i32::from(amount),
        Effect::Hurt(_, amount, _) | Effect::Heal(_, amount) => i32::from(amount),
        _ => 0,
    };
    effects(view, unit, order).into_iter().map(worth).sum()
}
