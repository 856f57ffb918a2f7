//! Carrying out an order that has passed its check.

use super::vision::ViewerId;
use super::{Battle, Blow, Truth, systems};
use crate::grid::{Edge, Face, Part};
use crate::model::{AbilityKind, SideId, Trait};
use crate::rules::abilities::Timing;
use crate::rules::aftermath::{hit_effects, rest};
use crate::rules::announcement::Announcement;
use crate::rules::attack::{Forecast, aim_at_corner, can_strike, forecast};
use crate::rules::command::Order;
use crate::rules::effect::{Effect, Harm, hurt};
use crate::rules::event::{Event, Halt};
use crate::rules::field::Field;
use crate::rules::movement::{is_held_at, step_cost};
use crate::rules::orders::{check_order, effects};
use crate::rules::status::Status;
use crate::rules::target::Target;
use crate::rules::unit::{Unit, UnitId};

impl Battle {
    pub(super) fn execute(&mut self, id: UnitId, order: &Order) {
        let Some(unit) = self.roster.get(id) else { return };
        if let Order::Move(path) = order {
            return self.walk(id, path);
        }
        if let Some(blocker) = self.unknown_blocker(&unit, order) {
            self.tell_team(unit.side, Event::EdgeChanged(blocker, self.board.edge(blocker)));
            return self.halt(unit, Halt::Obstacle);
        }
        self.pay_for(unit, order);
        if let Order::Attack(target) = *order {
            let view = self.view(unit.side);
            // The odds that the player was shown are the odds that are rolled.
            let odds =
                view.unit(target).and_then(|target| forecast(view, &unit, &target, false).ok());
            if let Some(odds) = odds {
                self.strike(unit, target, &odds, false);
                self.follow_through(unit, target);
            }
        } else if let Order::Use(ability, ref target) = *order
            && ability.spec().timing == Timing::Announced
        {
            let by = unit.outward();
            self.timers.start(unit.side, Announcement { by, ability, target: target.clone() });
        } else {
            self.carry_out(unit, order);
        }
        self.inform_all();
    }

    /// What an attack on its own turn leaves the attacker.
    fn follow_through(&mut self, unit: Unit, target: UnitId) {
        let class = self.config.class(unit.class);
        if class.has(Trait::Relentless) && self.roster.get(target).is_none() {
            systems::restore_action(&mut self.roster, unit.id);
        }
        if class.has(Trait::Vigilant) {
            systems::set_status(&mut self.roster, unit.id, Status::OnWatch, 1);
        }
    }

    /// Heals those of a side who begin their turn at rest.
    pub(super) fn give_rest(&mut self, side: SideId) {
        for unit in self.roster.of_side(side) {
            let amount = rest(&Truth(self), &unit);
            if amount > 0 {
                self.take_effect(unit, None, Effect::Heal(unit, amount));
            }
        }
    }

    fn carry_out(&mut self, unit: Unit, order: &Order) {
        self.tell_of_order(unit, order);
        let effects = effects(&Truth(self), &unit, order);
        self.report.works += u32::from(effects.iter().any(|effect| effect.is_work(&self.board)));
        for effect in effects {
            self.take_effect(unit, order.ability(), effect);
        }
    }

    /// Lands the blows that a side announced on its last turn.
    pub(super) fn land_announced(&mut self, side: SideId) {
        for announcement in self.timers.take(|due, _: &Announcement| due == side) {
            if let Some(unit) = self.roster.get(announcement.by.id) {
                self.carry_out(unit, &announcement.order());
                self.inform_all();
            }
        }
    }

    pub(super) fn call_off(&mut self, id: UnitId) {
        self.timers.take(|_, announcement: &Announcement| announcement.by.id == id);
    }

    /// A wall or shut door that the side does not know of, and that spoils the order's aim.
    fn unknown_blocker(&self, unit: &Unit, order: &Order) -> Option<Edge> {
        let view = self.view(unit.side);
        let aim = match *order {
            Order::Attack(id) | Order::Use(_, Target::Unit(id)) => view.unit(id)?.at,
            Order::Use(_, Target::Vertex(vertex)) => {
                aim_at_corner(view, unit.at, vertex, u8::MAX).ok()?
            }
            _ => return None,
        };
        check_order(&Truth(self), unit, order).err()?;
        let crossed = [true, false].into_iter().flat_map(|left| unit.at.crossings(aim, left));
        let mut edges = crossed.map(|it| it.leaving(unit.at).border(it.way));
        edges.find(|&edge| self.board.edge(edge) != view.board.edge(edge))
    }

    fn pay_for(&mut self, unit: Unit, order: &Order) {
        let class = self.config.class(unit.class);
        let ability = order.ability().and_then(|kind| class.ability(kind));
        if let Some(ability) = ability {
            systems::start_cooldown(
                &mut self.roster,
                unit.id,
                ability.kind,
                class.cooldown(ability),
            );
        }
        if !order.is_action() {
            let cost = match ability.map(|it| class.timing(it.kind)) {
                Some(Timing::Moves(cost)) => cost,
                _ => 1,
            };
            systems::spend_moves(&mut self.roster, unit.id, cost);
            return;
        }
        systems::spend_action(&mut self.roster, unit.id);
        let is_lenient = self.config.edition.skirmishers_move_after_abilities();
        let can_slip_away =
            ability.is_none_or(|it| is_lenient && it.kind != AbilityKind::Overwatch);
        if !class.has(Trait::Skirmisher) || !can_slip_away {
            systems::stop(&mut self.roster, unit.id);
        }
    }

    fn halt(&mut self, unit: Unit, why: Halt) {
        self.report.has_revealed = true;
        self.tell_side(unit.side, Event::Halted { unit: unit.id, why });
    }

    fn walk(&mut self, id: UnitId, path: &[Face]) {
        for (index, &to) in path.iter().enumerate() {
            let Some(unit) = self.roster.get(id) else { return };
            // A unit sees its own borders and neighbors, so any surprise here is already known.
            let cost = step_cost(&Truth(self), &unit, unit.at, to).ok();
            let Some(cost) = cost.filter(|&cost| cost <= u32::from(unit.moves)) else {
                return self.halt(unit, Halt::Obstacle);
            };
            let spent = if is_held_at(&Truth(self), &unit, to) { unit.moves } else { cost as u8 };
            let told_so_far = self.report.events(Some(unit.side)).len();
            self.tell_of_move(unit, to, Event::Stepped { unit: id, to });
            systems::spend_moves(&mut self.roster, id, spent);
            self.relocate(unit, to);
            self.inform_all();
            let news = &self.report.events(Some(unit.side))[told_so_far..];
            let has_sighted = news.iter().any(|event| matches!(event, Event::Appeared(_)));
            let has_drawn_fire = self.draw_fire(id);
            let has_news = self.fire_triggers();
            if has_drawn_fire || has_sighted || has_news {
                let goes_on = self.roster.get(id).is_some() && self.state.outcome.is_none();
                if index + 1 < path.len() && goes_on {
                    let why = match (has_drawn_fire, has_sighted) {
                        (true, _) => Halt::UnderFire,
                        (false, true) => Halt::SightedEnemy,
                        (false, false) => Halt::Trigger,
                    };
                    self.halt(unit, why);
                }
                return;
            }
        }
    }

    /// Puts a unit on the board, and looks round from there.
    pub(super) fn bring_on(&mut self, unit: Unit) {
        self.roster.spawn(unit);
        self.look_round(unit);
    }

    pub(super) fn relocate(&mut self, unit: Unit, to: Face) {
        self.roster.relocate(unit.id, to);
        self.look_round(unit.moved_to(to));
    }

    pub(super) fn look_round(&mut self, unit: Unit) {
        let sight = self.config.class(unit.class).sight;
        self.vision.watch_from_unit(&self.board, unit.id, unit.side, unit.at, sight);
    }

    /// Lets every enemy on watch attack a unit that has just stepped. Returns whether any did.
    fn draw_fire(&mut self, id: UnitId) -> bool {
        let mut has_fired = false;
        let longest = self.config.classes.iter().map(|class| class.range).max().unwrap_or(0);
        let near = self.roster.get(id).map(|mover| self.roster.around(mover.at, longest));
        for watcher in near.into_iter().flatten().filter(|unit| unit.has(Status::OnWatch)) {
            let view = self.view(watcher.side);
            let Some(mover) = view.unit(id).filter(|mover| !view.is_friend(mover.side)) else {
                continue;
            };
            let Ok(odds) = forecast(view, &watcher, &mover, true) else { continue };
            if can_strike(&Truth(self), &watcher, mover.at).is_ok() {
                has_fired = true;
                systems::set_status(&mut self.roster, watcher.id, Status::OnWatch, 0);
                let watcher = self.roster.get(watcher.id).unwrap_or(watcher);
                if self.strike(watcher, id, &odds, true) {
                    systems::stop(&mut self.roster, id);
                }
                self.inform_all();
            }
        }
        has_fired
    }

    /// Rolls for an attack, and returns whether it hit.
    fn strike(
        &mut self,
        attacker: Unit,
        target: UnitId,
        odds: &Forecast,
        is_reaction: bool,
    ) -> bool {
        let is_hit = self.dice.roll() <= odds.chance;
        self.tell_of_attack(attacker, target, odds.chance, is_hit, is_reaction);
        let target = self.roster.get(target).inspect(|it| self.raise_alarm(it.side, it.at));
        if let Some(target) = target.filter(|_| is_hit) {
            let ability = is_reaction.then_some(AbilityKind::Overwatch);
            let further = hit_effects(&Truth(self), &attacker, &target, odds.damage);
            for effect in [hurt(target, odds.damage, Harm::Weapon)].into_iter().chain(further) {
                self.take_effect(attacker, ability, effect);
            }
        }
        is_hit
    }

    fn take_effect(&mut self, actor: Unit, ability: Option<AbilityKind>, effect: Effect) {
        match effect {
            Effect::Give(unit, status, turns) => {
                systems::set_status(&mut self.roster, unit.id, status, turns)
            }
            Effect::Hurt(victim @ Unit { id, side, at, health, .. }, amount, harm) => {
                self.raise_alarm(side, at);
                self.tell_about(id, Event::Hurt { unit: id, amount, harm });
                systems::wound(&mut self.roster, id, amount);
                systems::disturb(&mut self.roster, id);
                let (is_fatal, is_seen) =
                    (amount == health, self.view(actor.side).unit(id).is_some());
                let is_friendly = self.config.are_allies(side, actor.side);
                self.report.blows.push(Blow {
                    by: actor.id,
                    on: id,
                    side: actor.side,
                    ability,
                    amount,
                    is_fatal,
                    is_friendly,
                    is_seen,
                });
                self.has_bled |= self.config.edition.punishes_waiting() && !is_friendly;
                if is_fatal {
                    self.tell_about(id, Event::Died(id));
                    self.note_fall(victim);
                    self.roster.despawn(id);
                    self.call_off(id);
                    self.vision.remove(ViewerId::Unit(id));
                }
            }
            Effect::Heal(Unit { id, .. }, amount) => {
                self.tell_about(id, Event::Healed { unit: id, amount });
                systems::heal(&mut self.roster, id, amount);
            }
            Effect::Push(unit, to) => {
                if !self.config.are_allies(unit.side, actor.side) {
                    self.raise_alarm(unit.side, unit.at);
                }
                // Whoever saw it shoved sees where it lands, even if that is into a gap.
                self.tell_about(unit.id, Event::Pushed { unit: unit.id, to });
                systems::disturb(&mut self.roster, unit.id);
                self.call_off(unit.id);
                self.relocate(unit, to);
            }
            Effect::SetEdge(edge, kind) => self.set_edge(actor.side, edge, kind),
            Effect::SetVertex(vertex, kind) => self.set_vertex(actor.side, vertex, kind),
            Effect::Claim(tower) => {
                self.tell_near(Part::Vertex(tower), Event::Claimed(tower, actor.side));
                self.owners.insert(tower, actor.side);
                self.vision.watch_from_tower(&self.board, tower, actor.side);
            }
        }
    }
}
