//! An order that rolls no dice: exactly what it would do.

use super::Preview;
use crate::app::board_view::Stake;
use crate::app::screens::battle::intent::Verb;
use crate::app::screens::battle::marks::Mark;
use crate::app::words::{self, capitalised, unit_name};
use crate::grid::Part;
use crate::rules::{
    Announcement, Effect, Field, Order, Target, Timing, Unit, View, effects, forecast, hit_effects,
};
use crate::scene::{Color, palette};
use crate::ui::theme::*;

impl Preview {
    /// Returns the view as it would be afterwards, if the order changes the board at once.
    pub(super) fn show_order(&mut self, view: &View, unit: &Unit, order: &Order) -> Option<View> {
        let field = view.supposing(*unit);
        if let Some(part) = order.aim(view) {
            self.marks.push(Mark::Lit(part, 1.2, Color::WHITE));
        }
        if let Order::Attack(id) = *order
            && let Some(target) = view.unit(id)
            && let Ok(odds) = forecast(&field, unit, &target, false)
        {
            self.show_forecast(view, unit, &target, &odds);
            let further = hit_effects(&field, unit, &target, odds.damage);
            if !further.is_empty() {
                self.card.note("And, if it hits:");
                further.iter().for_each(|&effect| self.show_effect(view, unit, effect));
                self.show_work(view, unit, &further);
            }
            return None;
        }
        self.card.title(Verb::of(order).name());
        let effects = effects(&field, unit, order);
        self.show_area(view, unit, order, &effects);
        if effects.is_empty() {
            self.card.note("It strikes nothing that you can see.");
        }
        for &effect in &effects {
            self.show_effect(view, unit, effect);
        }
        let after = self.show_work(view, unit, &effects)?;
        let is_later = order.ability().is_some_and(|it| it.spec().timing == Timing::Announced);
        // A fallen or pushed unit would make the threats wrong.
        let is_board_only = !effects.iter().any(|it| matches!(it, Effect::Hurt(..)));
        (is_board_only && !is_later).then_some(after)
    }

    /// The ground that an ability covers, whether or not anybody is there.
    fn show_area(&mut self, view: &View, unit: &Unit, order: &Order, effects: &[Effect]) {
        let &Order::Use(kind, ref target) = order else { return };
        if kind.spec().timing == Timing::Announced {
            let blow = Announcement { by: *unit, ability: kind, target: target.clone() };
            for (face, _) in view.struck_by(&blow) {
                self.marks.push(Mark::Lit(Part::Face(face), 0.9, palette::FIRE));
            }
        } else if let Target::Path(path) = target {
            let corners = path.iter().copied().map(Part::Vertex).collect();
            self.marks.push(Mark::Line(corners, 0.0, palette::SPARK, false));
        } else if let Target::Vertex(vertex) = *target {
            let color = if view.class(unit).ability(kind).is_some_and(|it| it.span() > 0) {
                palette::FIRE
            } else if effects.iter().any(|it| matches!(it, Effect::SetVertex(_, Some(_)))) {
                SIGHT
            } else {
                return;
            };
            for face in vertex.touches().into_iter().filter(|&face| view.board.has(face)) {
                self.marks.push(Mark::Lit(Part::Face(face), 0.9, color));
            }
        }
    }

    fn show_effect(&mut self, view: &View, actor: &Unit, effect: Effect) {
        match effect {
            Effect::Hurt(unit, amount, harm) => {
                let color = if view.is_friend(unit.side) { BAD } else { ACCENT };
                self.marks.push(Mark::Stake(unit, Stake::loss(amount), None, color));
                let amount =
                    format!("−{amount}{}", if amount == unit.health { ", falls" } else { "" });
                let label = format!("{} ({})", unit_name(view, &unit), harm.name());
                self.card.pair(label, &amount, SMALL, color);
            }
            Effect::Heal(unit, amount) => {
                self.card.pair(unit_name(view, &unit), format!("+{amount}"), SMALL, GOOD);
                self.marks.push(Mark::Stake(unit, Stake::gain(amount), None, GOOD));
            }
            Effect::Push(unit, to) => {
                let words = if unit.id == actor.id { "rushes on" } else { "pushed back" };
                self.card.pair(unit_name(view, &unit), words, SMALL, TEXT);
                self.marks.push(Mark::Path(unit.at.line_to(to).collect()));
                if view.announced.iter().any(|it| it.by.id == unit.id) {
                    self.card.pair("Its announced blow", "is called off", SMALL, GOOD);
                }
            }
            // Edges are told together, as a work.
            Effect::SetEdge(..) => {}
            Effect::SetVertex(_, Some(kind)) => {
                self.card.pair(capitalised(kind.name()), "is raised", SMALL, TEXT);
            }
            Effect::SetVertex(vertex, None) => {
                let name = capitalised(view.board.name_at(Part::Vertex(vertex)));
                self.card.pair(name, "comes down", SMALL, TEXT);
            }
            Effect::Claim(vertex) => {
                words::explain_part(&mut self.card, view, Part::Vertex(vertex))
            }
            Effect::Give(unit, status, _) => {
                self.card.pair(unit_name(view, &unit), status.spec().name, SMALL, SIGHT);
            }
        }
    }
}
