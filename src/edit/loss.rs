//! What goes when the place that it stands on does.

use super::error::EditError;
use crate::formats::form::{Item, Outline, Path, Role};

/// Sides are given by their place in the order, and a unit by its own name or its class's.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    Unit {
        side: usize,
        class: String,
    },
    Reinforcement {
        side: usize,
        class: String,
    },
    Goal {
        side: usize,
    },
    PromptMark,
    /// What stands on an edge or a vertex, by name.
    Feature(&'static str),
    Prop(String),
    /// Ground that would land off the board.
    Hex,
}

/// What must go with some places: a unit, a flag or a prompt's mark. The places that a story hangs
/// on cannot be spared.
pub fn lost_with(outline: &Outline, places: &[&Item]) -> Result<Vec<(Path, Loss)>, EditError> {
    let mut lost: Vec<(Path, Loss)> = Vec::new();
    for place in places {
        let owners = outline.owners(place);
        let (Some(top), Some(owner), Some(part)) = (owners.first(), owners.last(), place.place())
        else {
            continue;
        };
        let list = outline.parent(owner).map_or("", |list| list.field.key);
        let loss = match top.role() {
            _ if owner.role() == Role::Unit => {
                let class = owner.text_of("class").and_then(|id| outline.class(id));
                let name = owner.text_of("name").or(class.map(|it| it.name.as_str()));
                let class = name.unwrap_or_default().to_owned();
                let side = outline.side_of(owner).unwrap_or(0);
                match (top.role(), list) {
                    (Role::Side, "units") => Loss::Unit { side, class },
                    _ => Loss::Reinforcement { side, class },
                }
            }
            _ if lost.iter().any(|(path, _)| place.path.starts_with(path)) => continue,
            Role::Side if owners.len() == 2 => Loss::Goal { side: top.index() },
            Role::Side => return Err(EditError::OrdersLeadTo(part.faces()[0])),
            Role::Prompt if place.path.len() == top.path.len() + 2 && place.is_listed() => {
                Loss::PromptMark
            }
            Role::Prompt => return Err(EditError::PromptWaitsAt(part.faces()[0])),
            _ => return Err(EditError::TriggerNames { trigger: top.index(), at: part }),
        };
        lost.push((owner.path.clone(), loss));
    }
    Ok(lost)
}
