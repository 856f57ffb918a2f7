//! The grid lens and the sight ruler.

use glam::Vec2;

use super::canvas::Canvas;
use super::{BoardView, Tool};
use crate::app::context::Context;
use crate::app::words::{capitalised, plural};
use crate::gfx::Icon;
use crate::grid::{Face, Part};
use crate::scene::Color;
use crate::ui::Card;
use crate::ui::theme::*;

/// Each relation gives one kind of part, so the kinds' shapes tell them apart as well.
fn color_of(relation: &str) -> Color {
    match relation {
        "neighbors" | "joins" | "touches" => SIGHT,
        "borders" | "continues" | "protrudes" => Color::hex(0xff9f5a),
        _ => Color::hex(0xf59bf0),
    }
}

impl BoardView {
    /// Works the tool in hand, and returns what it has to say.
    pub fn use_tool(&mut self, cx: &mut Context, canvas: &mut Canvas<'_>) -> Card {
        let (mut card, is_pressed) = (Card::default(), self.take_press(cx));
        match (self.tool, self.pointed) {
            (Some(Tool::Lens), Some(pointed)) => {
                if is_pressed && self.is_keyed {
                    // Enter walks round the face's borders and corners.
                    let face = pointed.face;
                    let rim = face
                        .borders()
                        .into_iter()
                        .zip(face.corners())
                        .flat_map(|(edge, corner)| [Part::Edge(edge), Part::Vertex(corner)]);
                    let mut parts = [Part::Face(face)]
                        .into_iter()
                        .chain(rim)
                        .skip_while(|&part| part != pointed.part);
                    self.pointed
                        .iter_mut()
                        .for_each(|it| it.part = parts.nth(1).unwrap_or(Part::Face(face)));
                }
                lens(canvas, &mut card, pointed.part);
            }
            (Some(Tool::Ruler(from)), Some(pointed)) => {
                // A finger cannot hover, so its second tap is the far end, not a new start.
                if is_pressed && (from.is_none() || !cx.ui.input.is_touch) {
                    self.tool = Some(Tool::Ruler(Some(pointed.face)));
                }
                ruler(canvas, &mut card, from.unwrap_or(pointed.face), pointed.face);
            }
            (Some(Tool::Lens), None) => {
                _ = card.title("Grid lens").note("Point at any face, edge or vertex.")
            }
            _ => {
                _ = card
                    .title("Sight ruler")
                    .note("Choose a hex to look from, then point at another.")
            }
        }
        card
    }
}

fn lens(canvas: &mut Canvas<'_>, card: &mut Card, part: Part) {
    card.pair(capitalised(part.noun()), part.to_string(), HEADING, ACCENT)
        .note(capitalised(canvas.board.name_at(part)));
    for (relation, members) in part.relations() {
        let (color, names) =
            (color_of(relation), members.iter().map(|it| format!("({it})")).collect::<Vec<_>>());
        card.rule().styled(relation, STRONG, color);
        card.note(if names.is_empty() {
            "None: no two hex edges that meet are in line.".to_owned()
        } else {
            names.join(" ")
        });
        for member in members {
            canvas.mark(member, 0.85, color);
            if let Part::Face(_) = member {
                canvas.tag(member, Vec2::ZERO, None, member.to_string(), color);
            }
        }
    }
    canvas.mark(part, 1.3, Color::WHITE);
}

fn ruler(canvas: &mut Canvas<'_>, card: &mut Card, from: Face, to: Face) {
    let (start, end) = (Part::Face(from), Part::Face(to));
    canvas.mark(start, 1.0, SIGHT);
    if from == to {
        card.title("Sight ruler").note("Press to look from here, then point at another hex.");
        return;
    }
    canvas.mark(end, 0.6, Color::WHITE);
    let distance = plural(from.distance(to) as usize, "step");
    match canvas.board.line_of_sight(from, to) {
        Ok(()) => {
            canvas.line(&[start, end], 1.5, GOOD, false);
            card.pair("In sight", distance, STRONG, GOOD);
        }
        Err(blocker) => {
            let name = canvas.board.name_at(blocker);
            canvas.line(&[start, end], 1.5, BAD, true);
            canvas.mark(blocker, 1.2, THREAT);
            canvas.tag(blocker, Vec2::Y * 0.5, Some(Icon::CROSS), name, BAD);
            card.pair("Blocked", distance, STRONG, BAD).note(format!("By {name}, at ({blocker})."));
        }
    }
    card.note("Eyes are 1.5 levels above the ground. Sight is always mutual.");
}
