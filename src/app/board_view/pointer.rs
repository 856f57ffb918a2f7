//! Pointing at the board, by mouse, by finger or with the keyboard's cursor.

use glam::Vec2;

use super::BoardView;
use crate::app::context::Context;
use crate::grid::{Face, Part};
use crate::rules::Field;
use crate::scene::{Pick, Viewpoint, pick};
use crate::ui::{Gesture, Key};

/// How many points a finger may miss a unit by.
const FINGER_SLACK: f32 = 10.0;

impl BoardView {
    /// Moves the camera and the pointer, and returns the viewpoint for this frame.
    pub fn look_around(&mut self, cx: &mut Context) -> Viewpoint {
        let view = &self.timeline.view;
        let viewpoint = self.camera_controls.steer(cx, view);
        if let Some(face) = self.timeline.interest.take().filter(|_| !cx.ui.input.is_dragging) {
            self.camera_controls.bring_into_view(&viewpoint, view, face);
        }
        let input = &cx.ui.input;
        let is_click = matches!(input.gesture, Some(Gesture::Click(_) | Gesture::OtherClick(_)));
        self.is_keyed &= !input.has_pointer_moved && !is_click;
        let on_board = input.pointer.filter(|&point| cx.ui.is_open(point) && !input.is_dragging);
        if let Some(point) = on_board.filter(|_| input.is_touch && is_click) {
            self.pointed = pick(&viewpoint, view, point, FINGER_SLACK);
        } else if !input.is_touch && !self.is_keyed {
            self.pointed = on_board.and_then(|point| pick(&viewpoint, view, point, 0.0));
        } else if let Some(pointed) = &mut self.pointed {
            pointed.unit = view.unit_at(pointed.face).map(|unit| unit.id);
        }
        viewpoint
    }

    /// Puts the keyboard's cursor on a part.
    pub fn point_at(&mut self, part: Part) {
        let view = &self.timeline.view;
        let Some(face) = part.faces().into_iter().find(|&face| view.board.has(face)) else {
            return;
        };
        let nearest_edge = if let Part::Edge(edge) = part { edge } else { face.borders()[0] };
        let nearest_vertex =
            if let Part::Vertex(vertex) = part { vertex } else { face.corners()[0] };
        self.pointed = Some(Pick {
            unit: view.unit_at(face).map(|unit| unit.id),
            face,
            part,
            nearest_edge,
            nearest_vertex,
        });
        (self.is_keyed, self.timeline.interest) = (true, Some(face));
    }

    /// Moves the keyboard's cursor to the neighbor that lies the way of an arrow key, on the screen.
    pub fn take_arrow(&mut self, cx: &mut Context, viewpoint: &Viewpoint) {
        let Some(way) = cx.ui.take(arrow) else { return };
        let (view, look) = (&self.timeline.view, viewpoint.look);
        let middle = look.layout().face_at([viewpoint.camera.focus.x, viewpoint.camera.focus.z]);
        let Some(from) = self.pointed.map(|it| it.face) else {
            let start = view
                .own_units()
                .map(|unit| unit.at)
                .chain(middle.within(8))
                .find(|&face| view.board.has(face));
            return start.into_iter().for_each(|face| self.point_at(Part::Face(face)));
        };
        let pixel = |face: Face| {
            viewpoint.project(
                look.ground(&view.board, from)
                    .with_x(look.centre(face).x)
                    .with_z(look.centre(face).y),
            )
        };
        // Of two neighbors that lie equally that way, the one in the same row keeps the cursor straight.
        let fit = |next: Face| {
            let heading = pixel(next)
                .zip(pixel(from))
                .map_or(0.0, |(to, from)| (to - from).normalize_or_zero().dot(way));
            heading + if next.y == from.y { 0.2 } else { 0.0 }
        };
        let best = from.neighbors().into_iter().max_by(|&a, &b| fit(a).total_cmp(&fit(b)));
        let onward = best
            .and_then(|next| from.direction_to(next))
            .map(|way| (1..8).map(move |steps| from.stride(way, steps)));
        let next = onward.into_iter().flatten().find(|&face| view.board.has(face));
        self.point_at(Part::Face(next.unwrap_or(from)));
    }

    /// Uses up a click on the board, or Enter on the keyboard's cursor.
    pub fn take_press(&self, cx: &mut Context) -> bool {
        let is_on_board =
            matches!(cx.ui.input.gesture, Some(Gesture::Click(point)) if cx.ui.is_open(point));
        cx.ui.take(|_| is_on_board.then_some(())).is_some()
            || (self.pointed.is_some() && cx.ui.take_key(&[Key::Enter, Key::KpEnter]))
    }
}

/// The way on the screen that an arrow key points.
pub fn arrow(gesture: Gesture) -> Option<Vec2> {
    match gesture {
        Gesture::Key(Key::Up) => Some(Vec2::NEG_Y),
        Gesture::Key(Key::Down) => Some(Vec2::Y),
        Gesture::Key(Key::Left) => Some(Vec2::NEG_X),
        Gesture::Key(Key::Right) => Some(Vec2::X),
        _ => None,
    }
}
