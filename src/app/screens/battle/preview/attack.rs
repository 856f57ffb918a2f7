//! The odds of an attack.

use super::Preview;
use crate::app::board_view::Stake;
use crate::app::screens::battle::intent::Verb;
use crate::app::screens::battle::marks::Mark;
use crate::app::words::unit_name;
use crate::grid::Part;
use crate::model::{AbilityKind, Trait};
use crate::rules::{Field, Forecast, Order, Unit, View};
use crate::ui::theme::*;

fn signed(number: i16) -> String {
    format!("{number:+}").replace('-', "−")
}

impl Preview {
    pub(super) fn show_forecast(
        &mut self,
        view: &View,
        unit: &Unit,
        target: &Unit,
        odds: &Forecast,
    ) {
        let class = view.class(unit);
        self.card.pair(
            format!("Attack {}", unit_name(view, target)),
            format!("{}%", odds.chance),
            STRONG,
            ACCENT,
        );
        self.card.pair(
            view.config.short_name(unit.id.0, unit.class),
            format!("{}% · {} damage", class.accuracy, class.damage),
            SMALL,
            TEXT,
        );
        for modifier in &odds.modifiers {
            let chance = (modifier.chance != 0).then(|| format!("{}%", signed(modifier.chance)));
            let damage =
                (modifier.damage != 0).then(|| format!("{} damage", signed(modifier.damage)));
            let color = if modifier.chance + modifier.damage > 0 { GOOD } else { BAD };
            self.card.pair(
                modifier.reason.label(),
                chance.into_iter().chain(damage).collect::<Vec<_>>().join(" · "),
                SMALL,
                color,
            );
        }
        let left = target.health.saturating_sub(odds.damage);
        let result = if left == 0 {
            "it falls".to_owned()
        } else {
            format!("{left} of {} left", target.health)
        };
        self.card.pair(
            format!("A hit does {}", odds.damage),
            result,
            STRONG,
            if left == 0 { GOOD } else { TEXT },
        );
        self.marks.push(Mark::Line(
            vec![Part::Face(unit.at), Part::Face(target.at)],
            1.4,
            ACCENT,
            false,
        ));
        self.marks.extend(
            view.board.edge(odds.entry).map(|_| Mark::Lit(Part::Edge(odds.entry), 1.0, SIGHT)),
        );
        self.marks.push(Mark::Stake(*target, Stake::loss(odds.damage), Some(odds.chance), ACCENT));
        if left == 0 && class.has(Trait::Relentless) {
            self.card.pair(Trait::Relentless.name(), "acts again", SMALL, GOOD);
        }
        let is_small_work = |&kind: &AbilityKind| Verb::Ability(kind).cost(class).is_some();
        let mut unused: Vec<AbilityKind> =
            self.orders.iter().filter_map(Order::ability).filter(is_small_work).collect();
        unused.dedup();
        for kind in unused {
            self.card.note(format!("To use {} this turn, do so before attacking.", kind.name()));
        }
    }
}
