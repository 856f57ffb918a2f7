//! Consequences before commitment: works out what an intent would lead to, from the view alone.

mod attack;
mod effects;
mod threats;
mod walk;
mod works;
mod yards;

use std::collections::BTreeSet;

use self::yards::show_yards;
use super::intent::{Choice, Intent, Verb};
use super::marks::Mark;
use crate::app::words;
use crate::gfx::Icon;
use crate::grid::{Face, Part};
use crate::rules::{Field, Order, Unit, View, forecast, legal_orders};
use crate::scene::Pick;
use crate::ui::Card;
use crate::ui::theme::*;

pub struct Preview {
    pub intent: Intent,
    /// All that the selected unit could do where it stands.
    pub orders: Vec<Order>,
    pub card: Card,
    pub marks: Vec<Mark>,
}

impl Preview {
    pub fn new(view: &View, choice: &Choice, pointed: Option<Pick>) -> Self {
        let intent = choice.intent(view, pointed);
        let mut preview = Self {
            intent: intent.clone(),
            orders: Vec::new(),
            card: Card::default(),
            marks: Vec::new(),
        };
        let Some(unit) = choice.unit.and_then(|id| view.unit(id)) else { return preview };
        preview.orders = legal_orders(view, &unit);
        match choice.verb {
            Some(verb) => preview.show_targets(view, verb),
            None => preview.show_reach(view, choice, &unit),
        }
        match intent {
            Intent::Plan { walk, order } => {
                let there = unit.moved_to(
                    walk.as_ref().and_then(|it| it.faces.last().copied()).unwrap_or(unit.at),
                );
                let mut after_work = None;
                if let Some(order) = &order {
                    after_work = preview.show_order(view, &there, order);
                }
                if let Some(walk) = &walk {
                    preview.show_walk(view, &unit, walk);
                }
                show_yards(&mut preview.card, &mut preview.marks, view, &there, order.as_ref());
                if order.is_none() {
                    preview.show_outlook(view, &there);
                }
                if walk.is_some() || after_work.is_some() {
                    preview.show_threats(after_work.as_ref().unwrap_or(view), &there);
                }
            }
            Intent::Refused(why) | Intent::Inspect(_, Some(why)) => {
                preview.card.styled(why.to_string(), BODY, BAD);
            }
            Intent::Nothing if choice.verb.is_some() => {
                preview.card.title("Choose one of the lit targets");
            }
            _ => {}
        }
        if !matches!(preview.intent, Intent::Plan { .. })
            && matches!(choice.verb, None | Some(Verb::Attack))
        {
            preview.show_odds(view, &unit);
        }
        // A finger or a key has no tooltip to learn an ability from.
        if let Some(Verb::Ability(kind)) = choice.verb
            && let Some(ability) = view.class(&unit).ability(kind)
        {
            preview.card.rule().note(words::ability_rule_for(view.class(&unit), ability));
        }
        preview
    }

    fn show_reach(&mut self, view: &View, choice: &Choice, unit: &Unit) {
        let Ok(walk) = choice.walk(view, unit, None) else { return };
        let from = Unit {
            at: walk.faces[walk.faces.len() - 1],
            moves: unit.moves - walk.cost as u8,
            ..*unit
        };
        let reach: BTreeSet<Face> = view.reach(&from).iter().map(|(face, _)| face).collect();
        let watched =
            reach.iter().copied().filter(|&face| face != from.at && view.is_watched(unit, face));
        self.marks.extend(watched.map(Mark::Watched));
        if reach.len() > 1 {
            self.marks.push(Mark::Reach(reach));
        }
        self.marks.push(Mark::Path(walk.faces));
        self.marks
            .extend(choice.waypoints.iter().map(|&face| Mark::Lit(Part::Face(face), 0.7, ACCENT)));
    }

    fn show_targets(&mut self, view: &View, verb: Verb) {
        let aims = self
            .orders
            .iter()
            .filter(|order| Verb::of(order) == verb)
            .filter_map(|order| order.aim(view));
        self.marks.extend(aims.map(|part| Mark::Lit(part, 0.6, ACCENT)));
    }

    /// Tags each enemy that the unit could attack.
    fn show_odds(&mut self, view: &View, unit: &Unit) {
        let field = view.supposing(*unit);
        for enemy in view.enemies().filter(|_| unit.can_act) {
            if let Ok(odds) = forecast(&field, unit, &enemy, false) {
                self.marks.push(Mark::UnitTag(
                    enemy.at,
                    Some(Icon::SWORD),
                    format!("{}%", odds.chance),
                    ACCENT,
                ));
            }
        }
    }
}
