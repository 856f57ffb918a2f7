//! Pointing at the board, by mouse, by finger or with the keyboard's cursor.

use std::collections::BTreeSet;

use glam::Vec2;

use super::framing::Subject;
use super::hidden_hexes::{ring_place, ring_radius};
use super::plates::{self, Plate};
use super::{BoardView, Canvas};
use crate::app::context::Context;
use crate::grid::{Face, Part};
use crate::rules::Field;
use crate::scene::{Color, Pick, Picker, Shown, Viewpoint};
use crate::ui::theme::{GOOD, REACH};
use crate::ui::{Gesture, Key};

/// How many points a finger may miss a unit by.
const FINGER_SLACK: f32 = 10.0;

/// What the ray meets. A plate stands for its unit. On a map, where it lies across its hex's border,
/// it gives way to whatever stands there.
fn pick(
    picker: &mut Picker,
    (shown, plates): (Shown<'_>, &[Plate]),
    point: Vec2,
    is_touch: bool,
) -> Option<Pick> {
    let Some(unit) = plates.iter().rfind(|it| it.rect.contains(point)).map(|it| it.unit) else {
        return picker.pick(shown, point, if is_touch { FINGER_SLACK } else { 0.0 });
    };
    let under = picker.pick(shown, point, 0.0);
    if shown.viewpoint.look.is_flat() && under.is_some_and(|it| it.is_on_structure) {
        return under;
    }
    let under = under.or_else(|| Pick::of_part(shown.view, Part::Face(unit.at)))?;
    Some(Pick { unit: Some(unit.id), face: unit.at, is_on_structure: false, ..under })
}

impl BoardView {
    /// Moves the camera and the pointer, and returns the viewpoint for this frame.
    pub fn look_around(&mut self, cx: &mut Context) -> Viewpoint {
        self.lie_under_tool_menu(cx);
        (self.dangers, self.is_surveying) = (Vec::new(), false);
        let controls = &mut self.camera_controls;
        let interest = self.timeline.interest.take().map(|face| Subject::of(vec![face]));
        controls.action = controls.action.take().or(interest);
        let viewpoint = controls.steer(cx, &self.timeline.view);
        // Looking round while nothing happens is no wish to miss what happens next.
        if self.timeline.is_caught_up() && self.timeline.view.is_own_turn() {
            controls.hands_off = controls.hands_off.min(0.3);
        }
        let input = &cx.ui.input;
        let is_click = matches!(input.gesture, Some(Gesture::Click(_) | Gesture::OtherClick(_)));
        self.is_keyed &= !input.has_pointer_moved && !is_click;
        let on_board = input.pointer.filter(|&point| cx.ui.is_open(point) && !input.is_dragging);
        if let Some(point) = on_board.filter(|_| input.is_touch && is_click) {
            self.pointed = self.pick_at(cx, &viewpoint, point);
        } else if !input.is_touch && !self.is_keyed {
            self.pointed = on_board.and_then(|point| self.pick_at(cx, &viewpoint, point));
        } else if let Some(pointed) = &mut self.pointed {
            // Units come and go under a pointer that stays where it was put.
            let is_on_face = !pointed.is_on_structure || pointed.unit.is_some();
            pointed.unit =
                self.timeline.view.unit_at(pointed.face).filter(|_| is_on_face).map(|unit| unit.id);
        }
        self.hidden_hexes.were_drawn = false;
        viewpoint
    }

    pub fn pick_at(&mut self, cx: &Context, viewpoint: &Viewpoint, point: Vec2) -> Option<Pick> {
        let (view, is_touch) = (&self.timeline.view, cx.ui.input.is_touch);
        if self.hidden_hexes.were_drawn
            && let Some(face) = self.hidden_hexes.at(viewpoint, point, is_touch)
        {
            return Pick::of_part(view, Part::Face(face));
        }
        let poses = self.timeline.poses(viewpoint.look, !cx.settings.reduced_motion);
        let (plates, _) = plates::lay_out(viewpoint, view, &poses);
        pick(&mut self.picker, (Shown { viewpoint, view, poses: &poses }, &plates), point, is_touch)
    }

    /// Makes sure that each of these hexes can be pressed, by a ring if its middle is hidden.
    pub fn offer_hexes(&mut self, cx: &Context, canvas: &mut Canvas<'_>, faces: &BTreeSet<Face>) {
        let (viewpoint, view, is_touch) =
            (canvas.viewpoint, &self.timeline.view, cx.ui.input.is_touch);
        // Finding the rings takes many rays, so it waits for the camera.
        let is_moving = cx.ui.input.is_dragging || !self.camera_controls.is_at_rest();
        if is_moving || viewpoint.look.is_flat() {
            return;
        }
        let grounds = Some((viewpoint, self.revision, is_touch, faces.clone()));
        if self.hidden_hexes.grounds != grounds {
            let poses = self.timeline.poses(viewpoint.look, false);
            let shown = Shown { viewpoint: &viewpoint, view, poses: &poses };
            let (plates, _) = plates::lay_out(&viewpoint, view, &poses);
            let rings = faces.iter().filter_map(|&face| {
                let pick = |point: Vec2| pick(&mut self.picker, (shown, &plates), point, is_touch);
                Some((face, ring_place(&viewpoint, view, face, pick)?))
            });
            (self.hidden_hexes.rings, self.hidden_hexes.grounds) = (rings.collect(), grounds);
            self.hidden_hexes.ring_the_covered(&viewpoint, view, faces, is_touch);
        }
        self.hidden_hexes.were_drawn = true;
        for &(face, place) in &self.hidden_hexes.rings {
            let is_pointed = self.pointed.is_some_and(|it| it.face == face && !it.is_on_structure);
            if is_pointed {
                canvas.outline(face, Color::WHITE);
            }
            let color = if is_pointed { Color::WHITE } else { REACH };
            canvas.ring(place, ring_radius(&viewpoint, place, is_touch), color);
        }
    }

    /// Shows what a press would be on.
    pub fn mark_pointed(&self, canvas: &mut Canvas<'_>) {
        let Some(pointed) = self.pointed else { return };
        canvas.lit_unit = pointed.unit;
        if pointed.is_on_structure && pointed.unit.is_none() {
            canvas.mark(pointed.part, 0.6, Color::WHITE.faded(0.9));
            if let Part::Edge(edge) = pointed.part
                && let Some(inside) = canvas.board.edge(edge).and_then(|kind| kind.inside_of(edge))
            {
                canvas.tag(Part::Face(inside), Vec2::ZERO, None, "Inside", GOOD);
            }
        } else {
            canvas.decals.ring(pointed.face, 0.07, Color::WHITE.faded(0.9));
        }
    }

    /// Puts the keyboard's cursor on a part.
    pub fn point_at(&mut self, part: Part) {
        if let Some(pick) = Pick::of_part(&self.timeline.view, part) {
            (self.pointed, self.is_keyed) = (Some(pick), true);
            self.look_at(pick.face);
        }
    }

    /// Moves the camera to a face, unless that is already in the open.
    pub fn look_at(&mut self, face: Face) {
        self.camera_controls.asked_for = Some(Subject::of(vec![face]));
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
            if let Some(face) = start {
                self.point_at(Part::Face(face));
            }
            return;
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
