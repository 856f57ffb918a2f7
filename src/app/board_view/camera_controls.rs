//! Steering the camera by mouse, fingers and keys.

use glam::{Vec2, Vec3};

use crate::app::context::Context;
use crate::gfx::Rect;
use crate::grid::Face;
use crate::rules::View;
use crate::scene::{Camera, Look, Viewpoint};
use crate::ui::{Action, Drag, DragKind};

/// The camera as it is, and where it is easing to.
#[derive(Clone, Copy)]
struct Cameras {
    now: Camera,
    goal: Camera,
    /// As far out as shows the whole board.
    farthest: f32,
}

#[derive(Clone, Default)]
pub struct CameraControls {
    cameras: Option<Cameras>,
    /// The look and window that the camera was fitted to, until the player moves it.
    fitted_to: Option<(Look, Vec2)>,
    has_been_moved: bool,
    pub cover: Vec2,
}

/// The part of the window that a battle's panels leave free.
pub fn open_middle(viewport: Vec2) -> Rect {
    let margin =
        if viewport.y > viewport.x { Vec2::new(28.0, 190.0) } else { Vec2::new(45.0, 85.0) };
    Rect::around(viewport / 2.0, (viewport - 2.0 * margin).max(viewport * 0.3))
}

/// The whole board if its hexes would be big enough to point at, and else the player's own units.
fn fitted_cameras(cx: &Context, view: &View, cover: Vec2) -> Cameras {
    let (look, viewport) = (cx.settings.look(), cx.ui.screen().size);
    let margin = if cx.ui.is_narrow() {
        Vec2::new(6.0, 130.0)
    } else {
        Vec2::new(56.0, if look.is_flat() { 84.0 } else { 70.0 })
    };
    let margin = (margin * Vec2::new(1.0, f32::from(cover.y == 0.0))).max(Vec2::Y * 36.0);
    let mut camera = Camera::fitted(look, &view.board, viewport, margin + cover / 2.0);
    let (farthest, comfortable) = (
        camera.distance * 1.3,
        Camera::distance_for(if cx.ui.is_narrow() { 21.0 } else { 17.0 }, viewport),
    );
    if camera.distance > comfortable {
        // While a squad is being bought, the view is nobody's and has that squad alone.
        let first_side = view.units().next().map(|unit| unit.side);
        let only_side = first_side.filter(|&side| view.units().all(|unit| unit.side == side));
        let own = || view.units().filter(|unit| Some(unit.side) == view.side.or(only_side));
        let first = own().next();
        let near = own().filter(|unit| first.is_some_and(|it| it.at.distance(unit.at) < 10));
        let squad: Vec<Vec3> = near.map(|unit| look.ground(&view.board, unit.at)).collect();
        camera.distance = comfortable * 0.8;
        if !squad.is_empty() {
            let middle = squad.iter().sum::<Vec3>() / squad.len() as f32;
            // It leans toward the middle of the board, as far as leaves the whole squad in sight.
            let lean = (camera.focus - middle).clamp_length_max(3.0);
            let tries = [1.0, 0.66, 0.33].map(|share| (share, 1.0));
            let wider = [1.0, 1.15, 1.3, 1.5, 1.75].map(|zoom| (0.0, zoom));
            let (near, room) = (camera.distance, open_middle(viewport));
            for (share, zoom) in tries.into_iter().chain(wider) {
                (camera.focus, camera.distance) = (middle + lean * share, near * zoom);
                let viewpoint = camera.viewpoint(look, &view.board, viewport);
                if squad.iter().all(|&it| viewpoint.project(it).is_some_and(|it| room.contains(it)))
                {
                    break;
                }
            }
        }
    }
    let free_middle = (viewport + cover * Vec2::new(1.0, -1.0)) / 2.0;
    camera.slide(&camera.viewpoint(look, &view.board, viewport), viewport / 2.0, free_middle);
    Cameras { now: camera, goal: camera, farthest }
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

    pub fn is_at_rest(&self) -> bool {
        self.cameras.is_some_and(|it| it.now == it.goal)
    }

    pub fn reset(&mut self, cx: &Context, view: &View) {
        let fresh = fitted_cameras(cx, view, self.cover);
        self.cameras =
            Some(Cameras { now: self.cameras.map_or(fresh.now, |old| old.now), ..fresh });
        self.fitted_to = Some((cx.settings.look(), cx.ui.screen().size));
    }

    /// Also pans to `interest`, unless it is already well inside the window and clear of panels.
    /// Stays where it is, over a board that may have changed its size.
    pub fn fit_limits(&mut self, cx: &Context, view: &View) {
        if let Some(cameras) = &mut self.cameras {
            cameras.farthest =
                fitted_cameras(cx, view, self.cover).farthest.max(cameras.goal.distance);
            cameras.goal.keep_over(cx.settings.look(), &view.board);
        }
    }

    pub fn steer(&mut self, cx: &mut Context, view: &View, interest: Option<Face>) -> Viewpoint {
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
        if cameras.goal != before {
            (self.fitted_to, self.has_been_moved) = (None, true);
            cameras.goal.keep_over(look, board);
        }
        if !cx.settings.free_camera && !cameras.goal.is_level() {
            cameras.goal.turn(0.0, 0.0);
        }
        if let Some(face) = interest {
            let viewpoint = cameras.goal.viewpoint(look, board, viewport);
            if cameras.bring_into_view(cx, &viewpoint, look.ground(board, face)) {
                self.fitted_to = None;
            }
        }
        cameras.now.approach(&cameras.goal, 1.0 - (-cx.seconds * 11.0).exp());
        if cx.settings.reduced_motion || cameras.now.is_near(&cameras.goal) {
            cameras.now = cameras.goal;
        }
        cx.is_busy |= cameras.now != cameras.goal;
        cameras.now.viewpoint(look, board, viewport)
    }
}

impl Cameras {
    /// Returns whether the goal had to move.
    fn bring_into_view(&mut self, cx: &Context, viewpoint: &Viewpoint, point: Vec3) -> bool {
        let margin = if viewpoint.viewport.y > viewpoint.viewport.x {
            Vec2::new(24.0, 190.0)
        } else {
            Vec2::new(45.0, 85.0)
        };
        let is_outside = |pixel: Vec2| pixel.max(margin).min(viewpoint.viewport - margin) != pixel;
        let is_covered = |pixel: Vec2| !cx.ui.is_inert && !cx.ui.is_open(pixel);
        if viewpoint.project(point).is_some_and(|it| !is_outside(it) && !is_covered(it)) {
            return false;
        }
        // It stops a little short, though never so far that a close camera would miss the point.
        let room = (viewpoint.viewport / 2.0 - margin).min_element().max(0.0);
        let short = (0.7 * room / viewpoint.pixels_per_unit(self.goal.focus)).min(2.0);
        self.goal.focus = point + (self.goal.focus - point).clamp_length_max(short);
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
