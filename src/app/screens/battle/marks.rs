//! What a preview draws on the board.

use std::collections::BTreeSet;

use glam::Vec2;

use crate::app::board_view::{Canvas, Cover, Stake};
use crate::gfx::Icon;
use crate::grid::{Edge, Face, Part};
use crate::rules::Unit;
use crate::scene::Color;
use crate::ui::theme::*;

pub enum Mark {
    Reach(BTreeSet<Face>),
    Path(Vec<Face>),
    /// It would come out of the fog.
    Seen(Face),
    /// It would be seen no more.
    Hidden(Face),
    Watched(Face),
    /// What a border does for whoever stands on the face.
    Cover(Face, Edge, Cover),
    /// A step across an edge that changes, with whether it is barred.
    Crossing(Edge, Color, bool),
    Detour(Vec<Face>, Color),
    Lit(Part, f32, Color),
    Line(Vec<Part>, f32, Color, bool),
    Tag(Part, Option<Icon>, String, Color),
    UnitTag(Face, Option<Icon>, String, Color),
    /// What would happen to a unit's health, and the chance of it unless it is certain.
    Stake(Unit, Stake, Option<u8>, Color),
}

impl Mark {
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        // White does not show on the map's paper.
        let is_flat = canvas.viewpoint.look.is_flat();
        let (reach, path) = if is_flat {
            (Color::hex(0x1f6fe0), Color::hex(0x14325c))
        } else {
            (REACH, Color::WHITE)
        };
        match *self {
            Mark::Reach(ref faces) => {
                for &face in faces {
                    canvas.decals.fill(face, reach.faded(0.13));
                }
                canvas.decals.border(faces, reach.faded(0.95));
            }
            Mark::Path(ref faces) => canvas.decals.path(faces, path),
            Mark::Seen(face) => {
                canvas.decals.dot(face, 0.11, if is_flat { reach } else { SIGHT }.faded(0.95));
            }
            Mark::Hidden(face) => canvas.decals.fill(face, PANEL.faded(0.5)),
            Mark::Cover(face, edge, cover) => cover.draw(canvas, face, edge),
            Mark::Crossing(edge, color, is_barred) => {
                let icon = if is_barred { Icon::CROSS } else { Icon::BOOT };
                canvas.pip(Part::Edge(edge), Part::Edge(edge), icon, 0.8, color);
            }
            Mark::Detour(ref faces, color) => canvas.decals.path(faces, color.faded(0.9)),
            Mark::Watched(face) => {
                let top = Part::Edge(face.borders()[0]);
                canvas.pip(top, Part::Face(face), Icon::EYE, 0.9, BAD);
            }
            Mark::Lit(part, strength, color) => canvas.mark(part, strength, color),
            Mark::Line(ref parts, levels, color, is_dashed) => {
                canvas.line(parts, levels, color, is_dashed)
            }
            Mark::Tag(part, icon, ref text, color) => {
                canvas.tag(part, Vec2::Y * 0.55, icon, text, color)
            }
            Mark::UnitTag(face, icon, ref text, color) => {
                _ = canvas.tag_unit(face, icon, text, color)
            }
            Mark::Stake(ref unit, stake, chance, color) => canvas.stake(unit, stake, chance, color),
        }
    }
}
