//! A change to the board: what it raises or brings down, and the routes and sight lines that it
//! would close or open.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::Preview;
use crate::app::board_view::Cover;
use crate::app::screens::battle::marks::Mark;
use crate::app::words::{capitalised, counted, hexes, one_of, plural};
use crate::board::{Board, EdgeKind, Walker};
use crate::gfx::Icon;
use crate::grid::{Edge, Face, Part};
use crate::rules::{Effect, Field, Unit, View};
use crate::scene::palette;
use crate::ui::theme::*;

/// A way round that costs more than this is not looked for.
const LONGEST_DETOUR: u32 = 16;

impl Preview {
    /// Returns the view as it would be afterwards, if the effects change the board.
    pub(super) fn show_work(
        &mut self,
        view: &View,
        unit: &Unit,
        effects: &[Effect],
    ) -> Option<View> {
        effects.iter().find(|it| matches!(it, Effect::SetEdge(..) | Effect::SetVertex(..)))?;
        let mut after = view.with_board_after(effects);
        let raised = view.board.differences(&after.board);
        after.own_fleeting.extend(raised);
        let edges: Vec<Edge> =
            effects.iter().filter_map(Effect::edge_change).map(|it| it.0).collect();
        self.show_edges(&view.board, &after.board, &edges);
        let mut phrases = self.show_routes(&view.board, &after.board, &edges);
        phrases.extend(self.show_sight(view, &after.board, unit));
        if !phrases.is_empty() {
            self.card.styled(capitalised(&phrases.join(", ")) + ".", SMALL, SIGHT);
        }
        Some(after)
    }

    /// Edges that change in the same way share a line.
    fn show_edges(&mut self, before: &Board, after: &Board, edges: &[Edge]) {
        let mut lines: Vec<(&str, String, usize)> = Vec::new();
        for &edge in edges {
            let name = before.name_at(Part::Edge(edge));
            let change = change(before.edge(edge), after.edge(edge));
            match lines.iter_mut().find(|line| line.0 == name && line.1 == change) {
                Some((.., count)) => *count += 1,
                None => lines.push((name, change, 1)),
            }
            let shelter = after.edge(edge).filter(|kind| kind.spec().shelters);
            self.marks.push(match shelter.and_then(|kind| Some((kind, kind.inside_of(edge)?))) {
                Some((kind, inside)) => {
                    Mark::Cover(inside, edge, Cover::Shelter(kind.spec().cover.shots))
                }
                None => Mark::Lit(Part::Edge(edge), 1.1, palette::FIRE),
            });
        }
        for (name, change, count) in lines {
            self.card.pair(counted(name, count), change, SMALL, TEXT);
        }
    }

    /// Marks each crossing that changes for a plain walker, and the way round that is forced or
    /// spared. Returns what there is to say of them.
    fn show_routes(&mut self, before: &Board, after: &Board, edges: &[Edge]) -> Vec<String> {
        let (mut closed, mut slowed, mut opened, mut eased) = (vec![], vec![], vec![], vec![]);
        for &edge in edges {
            let (old, new) = (crossing(before, edge), crossing(after, edge));
            let (list, color) = match (old, new, old.cmp(&new)) {
                (_, _, Ordering::Equal) => continue,
                (_, None, _) => (&mut closed, BAD),
                (None, _, _) => (&mut opened, GOOD),
                (_, _, Ordering::Less) => (&mut slowed, ACCENT),
                (_, _, Ordering::Greater) => (&mut eased, GOOD),
            };
            list.push(edge);
            self.marks.push(Mark::Crossing(edge, color, new.is_none()));
        }
        let mut phrases = Vec::new();
        for (verb, list) in
            [("closes", &closed), ("slows", &slowed), ("opens", &opened), ("eases", &eased)]
        {
            if !list.is_empty() {
                phrases.push(format!("{verb} {}", plural(list.len(), "route")));
            }
        }
        for (list, board, color, words) in [
            (&closed, after, ACCENT, "the way round costs"),
            (&opened, before, QUIET, "spares a walk of"),
        ] {
            let detours = list.iter().map(|&edge| way_round(board, edge));
            let longest = detours.max_by_key(|way| way.as_ref().map_or(u32::MAX, |it| it.1));
            match longest {
                Some(Some((faces, cost))) => {
                    let middle = Part::Face(faces[faces.len() / 2]);
                    self.marks.push(Mark::Detour(faces, color));
                    self.marks.push(Mark::Tag(middle, Some(Icon::BOOT), cost.to_string(), color));
                    phrases.push(format!("{words} {cost}"));
                }
                Some(None) if !closed.is_empty() => {
                    phrases.push("with no near way round".to_owned())
                }
                Some(None) | None => {}
            }
        }
        phrases
    }

    /// Marks what the unit would see no more or see anew, and each line between a friend and an
    /// enemy that would be cut or cleared. Returns what there is to say of them.
    fn show_sight(&mut self, view: &View, after: &Board, unit: &Unit) -> Vec<String> {
        let sight = view.class(unit).sight.into();
        let [old, new] = [&*view.board, after]
            .map(|board| BTreeSet::from_iter(board.field_of_view(unit.at, sight)));
        self.marks.extend(old.difference(&new).map(|&face| Mark::Hidden(face)));
        self.marks.extend(new.difference(&old).map(|&face| Mark::Seen(face)));
        let (mut cut, mut cleared) = (0, 0);
        let friends = view.friends().map(|it| if it.id == unit.id { *unit } else { it });
        for friend in friends {
            for enemy in view.enemies() {
                let sight = view.class(&friend).sight.max(view.class(&enemy).sight);
                let is_clear = |board: &Board| board.line_of_sight(friend.at, enemy.at).is_ok();
                if friend.at.distance(enemy.at) > sight.into()
                    || is_clear(&view.board) == is_clear(after)
                {
                    continue;
                }
                let ends = vec![Part::Face(friend.at), Part::Face(enemy.at)];
                let is_cut = !is_clear(after);
                self.marks.push(Mark::Line(ends, 1.5, if is_cut { QUIET } else { SIGHT }, is_cut));
                *(if is_cut { &mut cut } else { &mut cleared }) += 1;
            }
        }
        let (hidden, shown) = (old.difference(&new).count(), new.difference(&old).count());
        let phrases = [
            (hidden, format!("hides {}", hexes(hidden))),
            (shown, format!("shows {}", hexes(shown))),
            (cut, format!("cuts {} to the enemy", plural(cut, "sight line"))),
            (cleared, format!("clears {} to the enemy", plural(cleared, "sight line"))),
        ];
        phrases.into_iter().filter(|&(count, _)| count > 0).map(|(_, words)| words).collect()
    }
}

fn change(old: Option<EdgeKind>, new: Option<EdgeKind>) -> String {
    let Some(new) = new else { return "comes down".to_owned() };
    if old.and_then(|old| old.spec().swings_to) == Some(new) {
        format!("{}, for 1 move", if new.blocks_steps() { "shuts" } else { "opens" })
    } else if new.spec().can_be_built_over {
        "comes down".to_owned()
    } else {
        format!("becomes {}", one_of(new))
    }
}

/// What it costs to cross an edge, the cheaper way.
fn crossing(board: &Board, edge: Edge) -> Option<u32> {
    let [first, second] = edge.joins();
    let step = |from: Face, to: Face| board.step_cost(&Walker::PLAIN, from, from.direction_to(to)?);
    Some(step(first, second)?.min(step(second, first)?))
}

/// The walk from one side of an edge to the other, with its cost.
fn way_round(board: &Board, edge: Edge) -> Option<(Vec<Face>, u32)> {
    let [from, to] = edge.joins();
    board.reach(&Walker::PLAIN, from, LONGEST_DETOUR).iter().find(|(face, _)| *face == to)?;
    board.route(&Walker::PLAIN, from, to).map(|route| (route.faces, route.cost))
}
