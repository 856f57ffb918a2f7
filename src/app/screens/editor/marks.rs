//! What the editor draws over the board: the brush, the overlays and `check`'s findings.

use std::collections::{BTreeMap, BTreeSet};

use glam::{Vec2, Vec3Swizzles};

use super::Editor;
use super::inspecting::part_of;
use super::inspector::Page;
use super::pins::{Pin, Shown, pins};
use super::tools::{Overlay, Tool};
use crate::app::board_view::Canvas;
use crate::app::context::Context;
use crate::app::words::capitalised;
use crate::board::Walker;
use crate::edit::{Brush, Document};
use crate::formats::Severity;
use crate::formats::form::Wanted;
use crate::gfx::Icon;
use crate::grid::{Dense, Face, Part};
use crate::rules::Field;
use crate::scene::{Color, Pick, palette};
use crate::ui::Card;
use crate::ui::theme::*;

/// Areas and gaps are marked this far round the middle of the view.
const MARKED_RADIUS: u16 = 26;
const AREA_COLORS: [u32; 6] = [0x3f8cf0, 0xf2c230, 0xd23f35, 0x8a4fc4, 0x2fd0b0, 0xff8ad0];

/// What is worked out once for each state of the map.
pub struct Survey {
    pins: Vec<Pin>,
    areas: Option<Dense<Face, Option<u32>>>,
}

pub fn mark_region(canvas: &mut Canvas<'_>, region: &BTreeSet<Face>, color: Color) {
    region.iter().for_each(|&face| canvas.decals.fill(face, color.faded(0.4)));
    let rim = if canvas.viewpoint.look.is_flat() { color.mixed(PANEL, 0.7) } else { Color::WHITE };
    canvas.decals.border(region, rim);
}

impl Survey {
    pub fn of(document: &Document) -> Self {
        Self { pins: pins(document.outline()), areas: None }
    }
}

impl Editor {
    pub(super) fn shown_pins(&self) -> Shown<'_> {
        let open = self.inspector.subject(self.document.outline());
        Shown { pins: &self.survey.pins, open, has_prompts: self.tools.tool == Tool::Story }
    }

    /// Returns what there is to say about the thing pointed at.
    pub(super) fn draw_marks(&mut self, cx: &Context, canvas: &mut Canvas<'_>) -> Card {
        let (mut card, board, viewpoint) = (Card::default(), canvas.board, canvas.viewpoint);
        let middle = viewpoint.look.layout().face_at(viewpoint.camera.focus.xz().into());
        let near = || middle.within(MARKED_RADIUS).filter(|&face| board.extent().contains(face));
        if self.tools.tool == Tool::Terrain {
            let gaps = near().filter(|&face| !board.has(face));
            for gap in gaps {
                canvas.decals.ring(gap, 0.04, Color::WHITE.faded(0.25));
            }
        }
        if self.tools.paint().is_some() {
            let is_matched = |face: Face| self.tools.symmetry.is_matched(board.extent(), face);
            for face in near().filter(|&face| board.has(face) && !is_matched(face)) {
                canvas.decals.hatch(face, PANEL.faded(0.6));
            }
        }
        if self.tools.overlay == Overlay::Areas {
            self.mark_areas(canvas, near());
        }
        if self.tools.tool == Tool::Look {
            self.draw_heat(canvas, &mut near());
        }
        self.shown_pins().draw(canvas, &|face| face.distance(middle) <= MARKED_RADIUS.into());
        if let Some(carry) = &self.carry {
            carry.draw(canvas);
            return card;
        }
        mark_region(canvas, &self.selecting.region, ACCENT);
        if let Some(pick) =
            self.board_view.pointed.filter(|it| board.extent().contains(it.nearest_vertex))
        {
            self.mark_brush(canvas, &pick);
            self.mark_sight_or_reach(canvas, &mut card, &pick);
            self.explain(cx, &mut card, &pick);
        }
        for found in self.document.findings() {
            let Some(part) = found.part else { continue };
            let color = if found.severity == Severity::Error { BAD } else { ACCENT };
            canvas.mark(part, 1.2, THREAT);
            canvas.tag(part, Vec2::Y * 0.5, Some(Icon::WARNING), "", color);
            if self.board_view.pointed.is_some_and(|it| part.faces().contains(&it.face)) {
                card.rule().styled(capitalised(&found.cause), BODY, color);
            }
        }
        card
    }

    fn mark_brush(&self, canvas: &mut Canvas<'_>, pick: &Pick) {
        match self.inspector.page() {
            Some(&Page::Pick(_, Wanted::Place(kind))) => {
                return canvas.mark(part_of(pick, kind), 1.0, Color::WHITE);
            }
            None if self.tools.paint().is_some() => {}
            _ => return self.board_view.mark_pointed(canvas),
        }
        let is_plain = self.tools.brush() == Brush::Fill;
        let parts = if is_plain { vec![Part::Face(pick.face)] } else { self.covered(pick) };
        let images =
            parts.iter().flat_map(|&it| self.tools.symmetry.images(canvas.board.extent(), it));
        let mut faces = BTreeSet::new();
        for part in images.collect::<Vec<_>>() {
            match part {
                Part::Face(face) => {
                    if canvas.board.extent().contains(face) {
                        faces.insert(face);
                    }
                }
                Part::Edge(_) | Part::Vertex(_) => canvas.mark(part, 1.0, Color::WHITE),
            }
        }
        canvas
            .decals
            .border(&faces, if canvas.viewpoint.look.is_flat() { PANEL } else { Color::WHITE });
        if self.tools.tool == Tool::Edges {
            canvas.mark(Part::Vertex(pick.nearest_vertex), 0.7, ACCENT);
            self.mark_inside(canvas, pick);
        }
    }

    /// Shows which hex a press would shelter, and its images. A drag shows the work itself.
    fn mark_inside(&self, canvas: &mut Canvas<'_>, pick: &Pick) {
        let Some(paint) = self.tools.paint().filter(|_| self.stroke.is_none()) else { return };
        for inside in self.spots(pick).into_iter().filter_map(|spot| paint.inside_at(spot)) {
            for face in self.tools.symmetry.faces(canvas.board.extent(), inside) {
                if canvas.board.has(face) {
                    canvas.decals.fill(face, palette::INSIDE.faded(0.45));
                }
            }
            canvas.tag(Part::Face(inside), Vec2::ZERO, None, "Inside", palette::INSIDE);
        }
    }

    /// For the unit that stands there, or else for the first class.
    fn mark_sight_or_reach(
        &self,
        canvas: &mut Canvas<'_>,
        card: &mut Card,
        &Pick { face, .. }: &Pick,
    ) {
        let (view, board) = (self.board_view.view(), canvas.board);
        let class = view.unit_at(face).map_or(&view.config.classes[0], |unit| view.class(&unit));
        let (faces, verb): (BTreeSet<Face>, _) = match self.tools.overlay {
            Overlay::Sight => {
                (board.field_of_view(face, class.sight.into()).into_iter().collect(), "sees")
            }
            Overlay::Reach => {
                let reach = board.reach(&class.walker(), face, class.moves.into());
                (reach.into_iter().map(|(face, _)| face).collect(), "reaches")
            }
            Overlay::None | Overlay::Areas => return,
        };
        // A tint of blue would pass for water.
        let color = if canvas.viewpoint.look.is_flat() { Color::hex(0x1f6fe0) } else { REACH };
        faces.iter().for_each(|&face| canvas.decals.dot(face, 0.12, color));
        canvas.decals.border(&faces, color);
        card.pair(format!("{} {verb}", class.name), format!("{} hexes", faces.len()), SMALL, SIGHT);
    }

    fn mark_areas(&mut self, canvas: &mut Canvas<'_>, near: impl Iterator<Item = Face>) {
        let board = &self.document.draft().board;
        let areas = (self.survey.areas)
            .get_or_insert_with(|| board.with_doors_open().areas(&Walker::PLAIN));
        let mut regions: BTreeMap<u32, BTreeSet<Face>> = BTreeMap::new();
        for (area, face) in near.filter_map(|face| Some((areas.get(face)?, face))) {
            regions.entry(area).or_default().insert(face);
        }
        for (area, faces) in regions {
            let color = Color::hex(AREA_COLORS[area as usize % AREA_COLORS.len()]);
            faces.iter().for_each(|&face| canvas.decals.fill(face, color.faded(0.25)));
            canvas.decals.border(&faces, color);
            if let Some(&middle) = faces.iter().nth(faces.len() / 2) {
                canvas.tag(Part::Face(middle), Vec2::ZERO, None, format!("{}", area + 1), color);
            }
        }
    }

    fn explain(&self, cx: &Context, card: &mut Card, pick: &Pick) {
        let part = match (self.inspector.page(), self.tools.tool) {
            (Some(&Page::Pick(_, Wanted::Place(kind))), _) => part_of(pick, kind),
            _ if self.is_inspecting() => pick.part,
            (_, Tool::Edges) => Part::Edge(pick.nearest_edge),
            (_, Tool::Corners) => Part::Vertex(pick.nearest_vertex),
            _ => Part::Face(pick.face),
        };
        let is_looking = self.tools.tool == Tool::Look && self.inspector.page().is_none();
        // On a phone it would hide what is being worked on.
        if !is_looking && cx.ui.is_narrow() {
            return;
        }
        let name = capitalised(self.board_view.view().board.name_at(part));
        card.rule().pair(name, part.to_string(), STRONG, ACCENT);
        if is_looking {
            self.explain_heat(card, pick.face);
        }
        if self.is_inspecting() {
            self.shown_pins().explain(card, self.document.outline(), pick);
        }
        if is_looking {
            self.board_view.explain_pointed(card);
        }
    }
}
