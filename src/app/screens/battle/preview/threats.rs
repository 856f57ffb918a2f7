//! Who could harm a unit where a plan leaves it.

use super::Preview;
use crate::app::board_view::{Danger, are_rivals};
use crate::app::screens::battle::marks::Mark;
use crate::app::words::unit_name;
use crate::gfx::Icon;
use crate::grid::Part;
use crate::rules::{Approach, Threat, Unit, View};
use crate::ui::theme::*;

/// The card names this many threats, and counts the rest.
const MOST_NAMED: usize = 4;

impl Preview {
    /// Each announced blow, and the worst that each enemy in sight could do.
    pub(super) fn show_threats(&mut self, view: &View, unit: &Unit) {
        let threats = view.threats_to(unit);
        let (announced, mut possible): (Vec<Threat>, Vec<Threat>) =
            threats.iter().partition(|it| it.approach == Approach::Announced);
        for threat in &announced {
            self.card.pair(deed(view, threat), toll(threat, unit), TAG, BAD);
            let words = format!("−{}", threat.damage);
            self.marks.push(Mark::UnitTag(unit.at, Some(Icon::WARNING), words, BAD));
        }
        let mut named: Vec<Threat> = Vec::new();
        possible.retain(|threat| {
            named.push(*threat);
            named.iter().filter(|it| are_rivals(it, threat)).count() == 1
        });
        for threat in &possible {
            let ends = vec![Part::Face(threat.by.at), Part::Face(unit.at)];
            self.marks.push(Mark::Line(ends, 1.0, BAD, true));
        }
        for threat in possible.iter().take(MOST_NAMED) {
            self.card.pair(deed(view, threat), toll(threat, unit), SMALL, BAD);
        }
        if possible.len() > MOST_NAMED {
            self.card.pair("Lesser threats", (possible.len() - MOST_NAMED).to_string(), SMALL, BAD);
        } else if announced.is_empty() && possible.is_empty() {
            self.card.pair("Known threats", "none", SMALL, GOOD);
        }
        if let Some(danger) = Danger::of(&threats, unit).filter(|_| threats.len() > 1) {
            let fall = if danger.is_lethal { ", falls" } else { "" };
            self.card.pair("At the very worst", format!("{}{fall}", danger.damage), TAG, BAD);
        }
    }
}

fn deed(view: &View, threat: &Threat) -> String {
    let who = unit_name(view, &threat.by);
    let means = threat.ability.map(|kind| kind.name());
    match (threat.approach, means) {
        (Approach::Announced, _) => format!("{who} will strike here"),
        (Approach::AtOnce, None) => format!("{who} could hit"),
        (Approach::AfterMoving, None) => format!("{who} could close in"),
        (Approach::AtOnce | Approach::AfterMoving, Some(name)) => format!("{who}'s {name}"),
        (Approach::Through(kind), None) => format!("{who}, through the {}", kind.name()),
        (Approach::Through(kind), Some(name)) => {
            format!("{who}'s {name}, through the {}", kind.name())
        }
    }
}

fn toll(threat: &Threat, unit: &Unit) -> String {
    let fall = if threat.damage >= unit.health { ", falls" } else { "" };
    format!("{}% · {}{fall}", threat.chance, threat.damage)
}
