//! Turns presses and drags on the board into paint.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::Vec2;

use super::tools::Tool;
use super::{Editor, notices};
use crate::app::context::Context;
use crate::edit::{Paint, Painted, Spot, Trail};
use crate::grid::{Face, Part};
use crate::scene::{Pick, Viewpoint, pick_ground};
use crate::ui::{Drag, Gesture, Key};

/// A trail goes on to a corner when the pointer is this near it; a hex's side is 1.
const CORNER_PULL: f32 = 0.5;
/// A fast drag is looked at every so many points.
const SAMPLE: f32 = 6.0;

/// A drag that is still going on. It is shown as it grows, and becomes one step when it ends.
#[derive(Default)]
pub struct Stroke {
    faces: BTreeSet<Part>,
    trail: Option<Trail>,
    /// Where on the plan it began, which is the side that a trail's inside is on.
    origin: Option<Vec2>,
    last: Option<Pick>,
}

impl Editor {
    /// The parts that a press on what is pointed at would paint.
    pub(super) fn covered(&self, pick: &Pick) -> Vec<Part> {
        match self.tools.tool {
            Tool::Edges => vec![Part::Edge(pick.nearest_edge)],
            Tool::Corners => vec![Part::Vertex(pick.nearest_vertex)],
            _ => {
                let faces = self.tools.brush().faces(&self.document.draft().board, pick.face);
                faces.into_iter().map(Part::Face).collect()
            }
        }
    }

    /// The same, with an edge's inside on the side that is pointed at.
    pub(super) fn spots(&self, pick: &Pick) -> Vec<Spot> {
        let inside = pick.nearest_edge.joins().into_iter().min_by_key(|it| it.distance(pick.face));
        self.covered(pick).into_iter().map(|part| Spot { part, inside }).collect()
    }

    fn painted(&self, paint: &Paint, spots: impl IntoIterator<Item = Spot>) -> Painted {
        paint.applied(self.document.draft(), spots, self.tools.side, self.tools.symmetry)
    }

    pub(super) fn paint_board(&mut self, cx: &mut Context, viewpoint: &Viewpoint, drags: &[Drag]) {
        let Some(paint) = self.tools.paint().cloned() else {
            self.stroke = None;
            return;
        };
        if !drags.is_empty() || self.stroke.is_some() {
            return self.drag(cx, viewpoint, &paint, drags);
        }
        let is_other =
            matches!(cx.ui.input.gesture, Some(Gesture::OtherClick(it)) if cx.ui.is_open(it));
        let erases = is_other || cx.ui.take_key(&[Key::Delete, Key::Backspace]);
        let is_pressed = erases || self.board_view.take_press(cx);
        let Some(pick) = self.board_view.pointed.filter(|_| is_pressed) else { return };
        let paint = if erases { paint.eraser() } else { paint };
        self.commit(cx, self.painted(&paint, self.spots(&pick)));
    }

    fn commit(&mut self, cx: &mut Context, Painted { draft, left_out }: Painted) {
        if let Some(why) = left_out {
            cx.refuse(notices::left_out(&draft, self.tools.symmetry, why));
        }
        self.change(cx, |document| document.change_to(&draft));
    }

    pub(super) fn aim(&mut self, cx: &mut Context, viewpoint: &Viewpoint) {
        self.board_view.take_arrow(cx, viewpoint);
        let (input, board_view) = (&cx.ui.input, &mut self.board_view);
        let is_ground_work = matches!(self.tools.tool, Tool::Terrain | Tool::Height)
            && self.inspector.page().is_none();
        let pointer = input.pointer.filter(|&it| cx.ui.is_open(it) && !input.is_dragging);
        if let Some(pointer) = pointer.filter(|_| !board_view.is_keyed)
            && (is_ground_work || board_view.pointed.is_none())
        {
            let pick = pick_ground(viewpoint, &board_view.view().board, pointer);
            board_view.pointed = pick.map(|(pick, _)| pick);
        }
        if let Some(pick) = board_view.pointed.as_mut().filter(|_| cx.ui.take_key(&[Key::Tab])) {
            let (edges, corners) = (pick.face.borders(), pick.face.corners());
            let next = edges.iter().position(|&it| it == pick.nearest_edge).map_or(0, |it| it + 1);
            (pick.nearest_edge, pick.nearest_vertex) = (edges[next % 6], corners[next % 6]);
            board_view.is_keyed = true;
        }
    }

    fn drag(&mut self, cx: &mut Context, viewpoint: &Viewpoint, paint: &Paint, drags: &[Drag]) {
        let mut stroke = self.stroke.take().unwrap_or_default();
        let samples = drags.iter().flat_map(|&Drag { from, to, .. }| {
            let steps = (from.distance(to) / SAMPLE).ceil().clamp(1.0, 1000.0);
            (0..=steps as u32).map(move |step| from.lerp(to, step as f32 / steps))
        });
        // The ground as it was before the stroke is what the pointer keeps to.
        let board = &self.document.draft().board;
        if let Some(drag) = drags.first().filter(|_| stroke.origin.is_none()) {
            stroke.origin = pick_ground(viewpoint, board, drag.origin).map(|(_, plan)| plan);
        }
        for (pick, plan) in samples.filter_map(|it: Vec2| pick_ground(viewpoint, board, it)) {
            if self.tools.tool != Tool::Edges {
                stroke.faces.extend(self.covered(&pick));
            } else if let Some(trail) = &mut stroke.trail {
                if viewpoint.look.corner(pick.nearest_vertex).distance(plan) < CORNER_PULL {
                    trail.lead_to(pick.nearest_vertex);
                }
            } else {
                stroke.trail = Some(Trail::from(pick.nearest_vertex));
            }
            stroke.origin.get_or_insert(plan);
            stroke.last = Some(pick);
        }
        let has_ended = !cx.ui.input.is_dragging;
        if let Some((trail, last)) = stroke.trail.as_mut().zip(stroke.last).filter(|_| has_ended) {
            trail.lead_to(last.nearest_vertex);
        }
        if has_ended || !drags.is_empty() {
            let gap = |face: Face| {
                viewpoint.look.centre(face).distance(stroke.origin.unwrap_or_default())
            };
            let nearer = |[a, b]: [Face; 2]| if gap(a) <= gap(b) { a } else { b };
            let edges = stroke.trail.iter().flat_map(|trail| trail.spots(nearer));
            let painted =
                self.painted(paint, edges.chain(stroke.faces.iter().map(|&it| it.into())));
            if has_ended {
                return self.commit(cx, painted);
            }
            self.board_view.timeline.view.board = Arc::new(painted.draft.board);
        }
        // Letting go of a drag is no gesture, so nothing else would bring the frame that ends it.
        (self.stroke, cx.is_busy) = (Some(stroke), true);
    }
}
