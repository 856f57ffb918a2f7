//! Yards on the board and in the hover card, as one side knows them.

use std::cell::RefCell;
use std::sync::Arc;

use super::canvas::Canvas;
use crate::app::words::{hexes, plural};
use crate::board::{Board, Yard};
use crate::grid::Face;
use crate::model::YARD_RULE;
use crate::rules::View;
use crate::scene::palette;
use crate::ui::Card;

/// The yards of the board that was last drawn.
#[derive(Default)]
pub struct YardMarks(RefCell<Option<(Arc<Board>, Vec<Yard>)>>);

impl YardMarks {
    /// A closed yard is filled and outlined, in its holder's color. An open one has a ring on each
    /// hex, and its gaps are lit.
    pub fn draw(&self, canvas: &mut Canvas<'_>, view: &View) {
        if !view.config.has_yards() {
            return;
        }
        let mut known = self.0.borrow_mut();
        known.take_if(|(board, _)| !Arc::ptr_eq(board, &view.board));
        let (_, yards) = known.get_or_insert_with(|| (view.board.clone(), view.board.yard_sites()));
        for yard in yards.iter() {
            let sides = view.teams_in(yard);
            let color = if let [side] = sides[..] { palette::side(side) } else { palette::INK };
            if yard.gaps.is_empty() {
                canvas.decals.border(&yard.faces, color.faded(0.9));
            }
            for &gap in &yard.gaps {
                canvas.edge(gap, 2.5, palette::FIRE);
            }
            for &face in &yard.faces {
                if !yard.gaps.is_empty() {
                    canvas.decals.ring(face, 0.05, color.faded(0.55));
                } else if sides.len() > 1 {
                    canvas.decals.hatch(face, color.faded(0.4));
                } else {
                    canvas.decals.fill(face, color.faded(0.28));
                }
            }
        }
    }
}

/// Adds the yard that a face is in, if anyone scores by yards.
pub fn explain_yard(card: &mut Card, view: &View, face: Face) {
    if !view.config.has_yards() {
        return;
    }
    let Some(yard) = view.board.yard_site_at(face) else { return };
    let state = match (yard.gaps.len(), &view.teams_in(&yard)[..]) {
        (0, []) => "nobody seen in it".to_owned(),
        (0, &[side]) => format!("held by {}", view.config.team_name(side)),
        (0, _) => "contested".to_owned(),
        (gaps, _) => format!("{} to close", plural(gaps, "gap")),
    };
    card.rule().title(format!("Yard of {} · {state}", hexes(yard.faces.len()))).note(YARD_RULE);
}
