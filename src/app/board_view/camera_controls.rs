//! Steering the camera by mouse, fingers and keys.

use glam::{Vec2, Vec3};

use super::framing::{BACKING_OFF, Frame, Opening, Subject, open_middle, opening};
use crate::app::context::Context;
use crate::gfx::Rect;
use crate::rules::View;
use crate::scene::{Camera, Look, Viewpoint};
use crate::ui::{Action, Drag, DragKind};

/// For so many seconds after the player steers, the camera leaves the action alone.
const HANDS_OFF: f32 = 3.0;

/// The camera as it is, and where it is easing to.
#[derive(Clone, Copy)]
struct Cameras {
    now: Camera,
    goal: Camera,
    /// As far out as shows the whole board.
    farthest: f32,
    /// The distance that it opened at or the player chose, which it comes back to.
    liked: f32,
}

#[derive(Clone, Default)]
pub struct CameraControls {
    cameras: Option<Cameras>,
    /// The look and window that the camera was fitted to, until the player moves it.
    fitted_to: Option<(Look, Vec2)>,
    has_been_moved: bool,
    pub cover: Vec2,
    /// The seconds for which it will not follow the action.
    pub hands_off: f32,
    /// What is happening, and what the player has asked to see.
    pub action: Option<Subject>,
    pub asked_for: Option<Subject>,
}

fn fitted_cameras(cx: &Context, view: &View, cover: Vec2) -> Cameras {
    let Opening { camera, nearest, farthest } = opening(cx, view, cover);
    Cameras { now: camera, goal: camera, farthest, liked: nearest }
}

impl CameraControls {
    pub fn has_been_moved(&self) -> bool {
        self.has_been_moved
    }

    /// Backs away, about the middle of `points`, until they are all in the open.
    pub fn take_in(&mut self, viewpoint: &Viewpoint, view: &View, points: &[Vec3]) {
        let (Some(cameras), room) = (&mut self.cameras, open_middle(viewpoint.viewport)) else {
            return;
        };
        let Some((low, high)) =
            points.iter().copied().reduce(Vec3::min).zip(points.iter().copied().reduce(Vec3::max))
        else {
            return;
        };
        cameras.goal.focus = (low + high) / 2.0;
        while cameras.goal.distance < cameras.farthest {
            let seen = cameras.goal.viewpoint(viewpoint.look, &view.board, viewpoint.viewport);
            if points.iter().all(|&it| seen.project(it).is_some_and(|it| room.contains(it))) {
                break;
            }
            cameras.goal.distance *= 1.1;
        }
        self.fitted_to = None;
    }

    /// Brings a point to the middle of a part of the window, unless it is in that already.
    pub fn slide_into(&mut self, viewpoint: &Viewpoint, view: &View, point: Vec3, room: Rect) {
        let Some(Cameras { goal, .. }) = &mut self.cameras else { return };
        if !viewpoint.project(point).is_some_and(|it| room.contains(it)) {
            goal.focus = point;
            let centred = goal.viewpoint(viewpoint.look, &view.board, viewpoint.viewport);
            goal.slide(&centred, viewpoint.viewport / 2.0, room.centre());
            self.fitted_to = None;
        }
    }

    /// Where it is bound.
    pub fn goal(&self) -> Option<Camera> {
        self.cameras.map(|it| it.goal)
    }

    pub fn is_at_rest(&self) -> bool {
        self.cameras.is_some_and(|it| it.now == it.goal)
    }

    pub fn reset(&mut self, cx: &Context, view: &View) {
        let fresh = fitted_cameras(cx, view, self.cover);
        self.cameras =
            Some(Cameras { now: self.cameras.map_or(fresh.now, |old| old.now), ..fresh });
        self.fitted_to = Some((cx.settings.look(), cx.ui.screen().size));
    }

    /// Stays where it is, over a board that may have changed its size.
    pub fn fit_limits(&mut self, cx: &Context, view: &View) {
        if let Some(cameras) = &mut self.cameras {
            cameras.farthest =
                fitted_cameras(cx, view, self.cover).farthest.max(cameras.goal.distance);
            cameras.goal.keep_over(cx.settings.look(), &view.board);
        }
    }

    pub fn steer(&mut self, cx: &mut Context, view: &View) -> Viewpoint {
        let (look, viewport, board) = (cx.settings.look(), cx.ui.screen().size, &*view.board);
        if self.cameras.is_none() || self.fitted_to.is_some_and(|fitted| fitted != (look, viewport))
        {
            self.cameras = None;
            self.reset(cx, view);
        }
        let cameras = self.cameras.get_or_insert_with(|| fitted_cameras(cx, view, self.cover));
        let before = cameras.goal;
        for drag in cx.ui.input.drags.iter().filter(|drag| cx.ui.is_open(drag.origin)) {
            cameras.drag(
                drag,
                cameras.now.viewpoint(look, board, viewport),
                cx.settings.free_camera,
            );
        }
        let viewpoint = cameras.goal.viewpoint(look, board, viewport);
        let pointer = cx.ui.input.pointer.unwrap_or(viewport / 2.0);
        if cx.ui.input.zoom != 0.0 && cx.ui.is_open(pointer) {
            cameras.goal.zoom(cx.ui.input.zoom, viewpoint.on_table(pointer), cameras.farthest);
        }
        cameras.follow_keys(cx, &viewpoint);
        self.hands_off -= cx.seconds;
        if cameras.goal.distance != before.distance {
            cameras.liked = cameras.goal.distance;
        }
        if cameras.goal != before {
            (self.fitted_to, self.has_been_moved, self.hands_off) = (None, true, HANDS_OFF);
            cameras.goal.keep_over(look, board);
        }
        if !cx.settings.free_camera && !cameras.goal.is_level() {
            cameras.goal.turn(0.0, 0.0);
        }
        let is_steering = self.hands_off > 0.0 || cx.ui.input.is_dragging;
        let action = self.action.take().filter(|_| !is_steering);
        if let Some(subject) = self.asked_for.take().or(action)
            && cameras.bring_into_view(cx, &Frame { look, view, viewport }, &subject)
        {
            self.fitted_to = None;
        }
        // A glide that the player did not ask for is gentler.
        let pace = if self.hands_off > 0.0 { 11.0 } else { 7.0 };
        cameras.now.approach(&cameras.goal, 1.0 - (-cx.seconds * pace).exp());
        if cx.settings.reduced_motion || cameras.now.is_near(&cameras.goal) {
            cameras.now = cameras.goal;
        }
        cx.is_busy |= cameras.now != cameras.goal;
        cameras.now.viewpoint(look, board, viewport)
    }
}

impl Cameras {
    /// Returns whether the goal had to move.
    fn bring_into_view(&mut self, cx: &Context, frame: &Frame<'_>, subject: &Subject) -> bool {
        let viewpoint = self.goal.viewpoint(frame.look, &frame.view.board, frame.viewport);
        let room = open_middle(frame.viewport);
        let is_shown = |point: Vec3| {
            let is_covered = |pixel: Vec2| !cx.ui.is_inert && !cx.ui.is_open(pixel);
            viewpoint.project(point).is_some_and(|it| room.contains(it) && !is_covered(it))
        };
        let mut feet = subject
            .faces
            .iter()
            .chain(&subject.extras)
            .map(|&it| frame.look.ground(&frame.view.board, it));
        let is_all_shown =
            feet.all(|feet| is_shown(feet) && is_shown(feet + Vec3::Y * frame.look.rise(2.0)));
        let comes_in = subject.is_fresh && self.goal.distance > self.liked * 1.05;
        if subject.faces.is_empty() || (is_all_shown && !comes_in) {
            return false;
        }
        let distance = if subject.is_fresh { self.liked } else { self.goal.distance };
        let most = self.liked * if subject.is_fresh { 1.65 } else { 2.3 };
        let zooms = BACKING_OFF.iter().filter(|&zoom| distance * zoom <= most.min(self.farthest));
        let (from, zooms) =
            (Camera { distance, ..self.goal }, &BACKING_OFF[..zooms.count().max(1)]);
        self.goal = frame.showing(from, subject, zooms, 2.0);
        true
    }

    /// What is dragged follows the pointer at once, with no easing.
    fn drag(&mut self, &Drag { kind, from, to, .. }: &Drag, viewpoint: Viewpoint, is_free: bool) {
        let (camera, is_solid) = (&mut self.now, !viewpoint.look.is_flat());
        match kind {
            DragKind::Main if is_solid => camera.orbit(from, to, viewpoint.viewport, is_free),
            DragKind::TwoFingers { zoom, twist } => {
                camera.zoom(zoom, viewpoint.on_table(to), self.farthest);
                if is_solid {
                    camera.turn(-twist, (to.y - from.y) * 0.006);
                } else {
                    camera.slide(&viewpoint, from, to);
                }
            }
            _ => camera.slide(&viewpoint, from, to),
        }
        self.goal = self.now;
    }

    fn follow_keys(&mut self, cx: &mut Context, viewpoint: &Viewpoint) {
        // A tap that is over within one frame still counts for a little.
        let mut axis = |less: Action, more: Action| {
            let mut push = |action: Action| {
                if cx.take_action(action) {
                    0.1
                } else {
                    f32::from(cx.is_held(action)) * cx.seconds
                }
            };
            push(more) - push(less)
        };
        let pan = Vec2::new(
            axis(Action::PanLeft, Action::PanRight),
            axis(Action::PanUp, Action::PanDown),
        );
        let (turn, zoom) =
            (axis(Action::TurnLeft, Action::TurnRight), axis(Action::ZoomOut, Action::ZoomIn));
        let middle = viewpoint.viewport / 2.0;
        if pan != Vec2::ZERO {
            self.goal.slide(viewpoint, middle + pan * 550.0, middle);
        }
        if turn != 0.0 && !viewpoint.look.is_flat() {
            self.goal.turn(turn * 1.8, 0.0);
        }
        if zoom != 0.0 {
            self.goal.zoom(zoom * 8.0, None, self.farthest);
        }
        cx.is_busy |= (pan, turn, zoom) != (Vec2::ZERO, 0.0, 0.0);
    }
}
