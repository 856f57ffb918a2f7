//! The words for what an edit takes away, or leaves undone.

use super::wording;
use crate::app::words::plural;
use crate::edit::{LeftOut, Loss, Symmetry};
use crate::formats::form::{Item, Outline, Role};
use crate::formats::{Draft, USUAL_NAMES};
use crate::grid::Extent;

pub const UNDO: &str = "Undo takes that back.";

/// More kinds of thing than this would not fit a dialog.
const MOST_LISTED: usize = 10;

/// Such as "Blue's Guard, wall ×3". Like things must be together.
pub fn list_losses(draft: &Draft, losses: &[Loss]) -> String {
    let owner = |side: usize| draft.sides.get(side).map_or("Nobody", |it| &it.name);
    let (mut listed, mut unlisted) = (Vec::new(), 0);
    for like in losses.chunk_by(Loss::eq) {
        let name = match &like[0] {
            Loss::Unit { side, class } => format!("{}'s {class}", owner(*side)),
            Loss::Reinforcement { side, class } => {
                format!("{}'s {class} reinforcement", owner(*side))
            }
            Loss::Goal { side } => format!("{}'s goal hex", owner(*side)),
            Loss::PromptMark => "prompt mark".to_owned(),
            Loss::Prop(name) => name.clone(),
            Loss::Hex => "hex".to_owned(),
            Loss::Feature(name) => (*name).to_owned(),
        };
        match like.len() {
            count if listed.len() == MOST_LISTED => unlisted += count,
            1 => listed.push(name),
            count => listed.push(format!("{name} ×{count}")),
        }
    }
    if unlisted > 0 {
        listed.push(format!("and {}", plural(unlisted, "other thing")));
    }
    listed.join(", ")
}

pub fn removed(outline: &Outline, item: &Item) -> String {
    let counts = ["units", "reinforcements"].into_iter().filter_map(|key| item.child(key));
    let counts = counts.filter(|it| item.role() == Role::Side && !it.children.is_empty());
    let with = Vec::from_iter(counts.map(|it| plural(it.children.len(), it.field.single().label)));
    let with =
        if with.is_empty() { String::new() } else { format!(", with {}", with.join(" and ")) };
    format!("{} is gone{with}. {UNDO}", wording::title(outline, item))
}

/// Why some hexes of a board have no image.
pub fn unmatched(symmetry: Symmetry, extent: Extent) -> &'static str {
    if symmetry.leaves_a_column(extent) {
        "The east column has no mirror image. A mirror needs an odd number of columns."
    } else {
        "The hatched hexes have no image on the board."
    }
}

pub fn left_out(draft: &Draft, symmetry: Symmetry, why: LeftOut) -> String {
    match why {
        LeftOut::ImageOffBoard => unmatched(symmetry, draft.board.extent()).to_owned(),
        LeftOut::NoFooting(face, terrain) => {
            format!("Nobody can stand on {}, at ({face})", terrain.name())
        }
        LeftOut::NoRoom => "There is no room here for a whole squad".to_owned(),
        LeftOut::TakesNoGoal { side } => match draft.sides.get(side) {
            Some(side) => {
                format!("Choose Reach or Escort for {} first: only those have flags", side.name)
            }
            None => format!("Give {} units first", USUAL_NAMES[side]),
        },
    }
}
