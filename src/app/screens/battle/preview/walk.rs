//! A move: its cost, the cover at its end, and what would be seen from there.

use super::Preview;
use crate::app::board_view::{Cover, Stake};
use crate::app::screens::battle::marks::Mark;
use crate::app::words::{counted, unit_name};
use crate::board::Route;
use crate::gfx::Icon;
use crate::grid::{Face, Part};
use crate::model::Trait;
use crate::rules::{Field, Status, Unit, View, forecast};
use crate::ui::theme::*;

impl Preview {
    pub(super) fn show_walk(&mut self, view: &View, unit: &Unit, walk: &Route) {
        let (steps, end) = (&walk.faces[1..], walk.faces[walk.faces.len() - 1]);
        self.marks.push(Mark::Path(walk.faces.clone()));
        self.marks.push(Mark::Tag(Part::Face(end), Some(Icon::BOOT), walk.cost.to_string(), TEXT));
        let label = if self.card.is_empty() { "Move here" } else { "Moves first" };
        self.card.rule().pair(label, format!("{} of {}", walk.cost, unit.moves), STRONG, TEXT);
        if let Some(&step) = steps.iter().find(|&&step| view.is_watched(unit, step)) {
            self.marks.push(Mark::Tag(
                Part::Face(step),
                Some(Icon::EYE),
                "Overwatch".to_owned(),
                BAD,
            ));
            self.card.styled("This way draws overwatch, which stops the move.", SMALL, BAD);
            let there = unit.moved_to(step);
            for watcher in view.enemies().filter(|enemy| enemy.has(Status::OnWatch)) {
                if let Ok(odds) = forecast(&view.supposing(there), &watcher, &there, true) {
                    let stake = Stake::loss(odds.damage);
                    self.marks.push(Mark::Stake(*unit, stake, Some(odds.chance), BAD));
                    let shot = format!("{}% · {}", odds.chance, odds.damage);
                    self.card.pair(
                        format!("{} fires", unit_name(view, &watcher)),
                        shot,
                        SMALL,
                        BAD,
                    );
                }
            }
        }
        if view.is_engaged(unit.side, end) && !view.class(unit).has(Trait::Skirmisher) {
            self.card.note("Ends its movement: this is in an enemy's zone of control.");
        }
        self.show_cover(view, end);
    }

    /// Marks each border of a face that gives cover, or would if it faced this way.
    fn show_cover(&mut self, view: &View, face: Face) {
        let mut lines: Vec<(String, Cover, usize)> = Vec::new();
        for edge in face.borders() {
            let Some(kind) = view.board.edge(edge) else { continue };
            let Some(cover) = Cover::of(kind, edge, face) else { continue };
            self.marks.push(Mark::Cover(face, edge, cover));
            match lines.iter_mut().find(|(name, it, _)| name == kind.name() && *it == cover) {
                Some((.., count)) => *count += 1,
                None => lines.push((kind.name().to_owned(), cover, 1)),
            }
        }
        for (name, cover, count) in lines {
            self.card.pair(counted(&name, count), cover.words(), SMALL, cover.color());
        }
    }

    /// From a place: what the unit would newly see, and whom it could hit.
    pub(super) fn show_outlook(&mut self, view: &View, unit: &Unit) {
        let seen = view.board.field_of_view(unit.at, view.class(unit).sight.into());
        let fresh = seen.iter().copied().filter(|&face| face != unit.at && !view.sees(face));
        self.marks.extend(fresh.map(Mark::Seen));
        self.show_odds(view, unit);
    }
}
