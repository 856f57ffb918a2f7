//! The systems: each changes a few components in place.

use super::components::{Cooldowns, Health, Identity, Position, Readiness};
use super::roster::Roster;
use crate::board::Board;
use crate::model::{AbilityKind, BattleConfig, SideId};
use crate::rules::movement::moves_from;
use crate::rules::status::{Status, Statuses};
use crate::rules::unit::UnitId;

pub fn tick_cooldowns(roster: &mut Roster, side: SideId) {
    roster.run_on_side::<&mut Cooldowns>(side, |Cooldowns(cooldowns)| {
        for rounds in cooldowns.values_mut() {
            *rounds = rounds.saturating_sub(1);
        }
    });
}

pub fn tick_statuses(roster: &mut Roster, side: SideId) {
    roster.run_on_side::<&mut Statuses>(side, |statuses| {
        for turns in statuses.values_mut() {
            *turns = turns.saturating_sub(1);
        }
    });
}

/// Gives each unit of a side its movement and its action.
pub fn refresh(roster: &mut Roster, side: SideId, config: &BattleConfig, board: &Board) {
    roster.run_on_side::<Refreshing<'_>>(side, |unit| give_turn(unit, config, board));
}

pub fn refresh_one(roster: &mut Roster, id: UnitId, config: &BattleConfig, board: &Board) {
    roster.run_on::<Refreshing<'_>>(id, |unit| give_turn(unit, config, board));
}

type Refreshing<'a> = (&'a Identity, &'a Position, &'a mut Readiness);

fn give_turn((identity, at, readiness): Refreshing<'_>, config: &BattleConfig, board: &Board) {
    let moves = moves_from(config.class(identity.class), board.terrain(at.0));
    *readiness = Readiness { moves, can_act: true };
}

/// What was left of its turn stays with its old side.
pub fn change_side(roster: &mut Roster, id: UnitId, side: SideId) {
    roster.run_on::<(&mut Identity, &mut Readiness)>(id, |(identity, readiness)| {
        (identity.side, *readiness) = (side, Readiness { moves: 0, can_act: false });
    });
}

/// Takes away what a side has left unused.
pub fn exhaust(roster: &mut Roster, side: SideId) {
    roster.run_on_side::<&mut Readiness>(side, |readiness| {
        *readiness = Readiness { moves: 0, can_act: false };
    });
}

pub fn spend_moves(roster: &mut Roster, id: UnitId, moves: u8) {
    roster.run_on::<&mut Readiness>(id, |readiness| {
        readiness.moves = readiness.moves.saturating_sub(moves);
    });
}

pub fn stop(roster: &mut Roster, id: UnitId) {
    spend_moves(roster, id, u8::MAX);
}

pub fn spend_action(roster: &mut Roster, id: UnitId) {
    roster.run_on::<&mut Readiness>(id, |readiness| readiness.can_act = false);
}

pub fn restore_action(roster: &mut Roster, id: UnitId) {
    roster.run_on::<&mut Readiness>(id, |readiness| readiness.can_act = true);
}

pub fn start_cooldown(roster: &mut Roster, id: UnitId, kind: AbilityKind, rounds: u8) {
    roster.run_on::<&mut Cooldowns>(id, |cooldowns| cooldowns.0[kind] = rounds);
}

pub fn wound(roster: &mut Roster, id: UnitId, amount: u8) {
    roster.run_on::<&mut Health>(id, |health| health.0 -= amount);
}

pub fn heal(roster: &mut Roster, id: UnitId, amount: u8) {
    roster.run_on::<&mut Health>(id, |health| health.0 += amount);
}

/// With 0 turns, it ends the status.
pub fn set_status(roster: &mut Roster, id: UnitId, status: Status, turns: u8) {
    roster.run_on::<&mut Statuses>(id, |statuses| statuses[status] = turns);
}

/// Ends the statuses that do not outlast a hurt or a push.
pub fn disturb(roster: &mut Roster, id: UnitId) {
    roster.run_on::<&mut Statuses>(id, |statuses| {
        for (status, turns) in statuses.iter_mut() {
            if status.spec().is_fragile {
                *turns = 0;
            }
        }
    });
}
