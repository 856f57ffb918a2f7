//! One camera for both views, so that switching keeps the place and the zoom.

use glam::{Mat4, Quat, Vec2, Vec3, Vec3Swizzles};

use super::arcball;
use super::look::{Look, raised};
use super::ray::{Ray, scaled_pointer};
use crate::board::Board;
use crate::grid::Face;

const HALF_VIEW_TANGENT: f32 = 0.27;
const USUAL_PITCH: f32 = 0.86;
const ZOOM_PER_STEP: f32 = 0.87;
const NEAREST: f32 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub focus: Vec3,
    pub distance: f32,
    /// Takes the world's axes to the eye's. A map ignores it.
    pub orientation: Quat,
}

/// A camera fixed for one frame. The same matrix draws, places labels and casts picking rays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    pub look: Look,
    pub camera: Camera,
    pub viewport: Vec2,
    pub matrix: Mat4,
}

impl Camera {
    /// Looks at a whole board from the south, with `margin` pixels free on each side.
    pub fn fitted(look: Look, board: &Board, viewport: Vec2, margin: Vec2) -> Self {
        let [low, high] = look.bounds(board);
        // A wide board lies lengthwise in a tall window.
        let is_turned = viewport.y > viewport.x * 1.3 && high.x - low.x > high.z - low.z;
        let heading = if is_turned { std::f32::consts::FRAC_PI_2 } else { 0.0 };
        let (focus, orientation) =
            (raised((low + high).xz() / 2.0, 0.0), arcball::level(heading, USUAL_PITCH));
        let mut camera = Self { focus, distance: (high - low).length() * 2.0, orientation };
        let extent = board.extent();
        let is_outermost = |face: &Face| {
            let (x, y) = (face.x, face.y);
            x == 0
                || y == 0
                || x + 1 == i32::from(extent.width)
                || y + 1 == i32::from(extent.height)
        };
        let is_small = extent.width.max(extent.height) <= 40;
        let faces = extent
            .faces()
            .filter(|face| if is_small { board.has(*face) } else { is_outermost(face) });
        let rim =
            |face| look.outline(face, 1.0).map(|corner| raised(corner, look.ground(board, face).y));
        let points: Vec<Vec3> = faces.flat_map(rim).collect();
        let room = (viewport - 2.0 * margin).max(viewport * 0.5);
        for _ in 0..6 {
            let viewpoint = camera.viewpoint(look, board, viewport);
            let pixels = || points.iter().filter_map(|&point| viewpoint.project(point));
            let (Some(min), Some(max)) = (pixels().reduce(Vec2::min), pixels().reduce(Vec2::max))
            else {
                break;
            };
            camera.slide(&viewpoint, (min + max) / 2.0, viewport / 2.0);
            camera.distance =
                (camera.distance * ((max - min) / room).max_element()).max(NEAREST * 2.0);
        }
        camera
    }

    /// The distance from which a hex has a radius of so many pixels.
    pub fn distance_for(radius: f32, viewport: Vec2) -> f32 {
        viewport.y / (2.0 * HALF_VIEW_TANGENT * radius)
    }

    pub fn viewpoint(self, look: Look, board: &Board, viewport: Vec2) -> Viewpoint {
        let viewport = viewport.max(Vec2::ONE);
        let aspect = viewport.x / viewport.y;
        let matrix = if look.is_flat() {
            let half = self.distance * HALF_VIEW_TANGENT;
            let eye = Mat4::look_to_rh(raised(self.focus.xz(), 1.0), Vec3::NEG_Y, Vec3::NEG_Z);
            Mat4::orthographic_rh_gl(-half * aspect, half * aspect, -half, half, 0.0, 2.0) * eye
        } else {
            // Near and far hug the board, because a browser may give only 16 bits of depth.
            let [low, high] = look.bounds(board);
            let far = self.distance * 3.0 + (high - low).length();
            let eye =
                Mat4::from_rotation_translation(self.orientation, Vec3::NEG_Z * self.distance);
            let lens = Mat4::perspective_rh_gl(
                2.0 * HALF_VIEW_TANGENT.atan(),
                aspect,
                self.distance * 0.25,
                far,
            );
            lens * eye * Mat4::from_translation(-self.focus)
        };
        Viewpoint { look, camera: self, viewport, matrix }
    }

    /// Turns the arcball by a drag between two pointer positions.
    pub fn orbit(&mut self, from: Vec2, to: Vec2, viewport: Vec2, is_free: bool) {
        let drag = if is_free { arcball::drag_freely } else { arcball::drag_level };
        self.orientation =
            drag(self.orientation, scaled_pointer(from, viewport), scaled_pointer(to, viewport));
    }

    /// Turns and tilts by angles, ending level.
    pub fn turn(&mut self, heading: f32, pitch: f32) {
        let (old_heading, old_pitch) = self.angles();
        self.orientation = arcball::level(old_heading + heading, old_pitch + pitch);
    }

    /// Where it looks from, in 3D.
    pub fn eye(&self) -> Vec3 {
        self.focus + self.orientation.inverse() * Vec3::Z * self.distance
    }

    /// Heading and pitch, in radians.
    pub fn angles(&self) -> (f32, f32) {
        arcball::angles(self.orientation)
    }

    /// Moves over the board so that what was under `from` comes under `to`.
    pub fn slide(&mut self, viewpoint: &Viewpoint, from: Vec2, to: Vec2) {
        let shift = match (viewpoint.on_table(from), viewpoint.on_table(to)) {
            (Some(from), Some(to)) => from - to,
            // Toward the sky there is nothing to grab, so the screen's own axes serve.
            _ => {
                let pixels = (from - to) / viewpoint.pixels_per_unit(self.focus);
                self.orientation.inverse() * Vec3::new(pixels.x, -pixels.y, pixels.y)
            }
        };
        self.focus += raised(shift.xz(), 0.0);
    }

    /// Zooms in by wheel steps, keeping `toward` where it is on the screen.
    pub fn zoom(&mut self, steps: f32, toward: Option<Vec3>, farthest: f32) {
        let distance =
            (self.distance * ZOOM_PER_STEP.powf(steps)).clamp(NEAREST, farthest.max(NEAREST));
        self.focus =
            toward.map_or(self.focus, |point| point.lerp(self.focus, distance / self.distance));
        self.distance = distance;
    }

    pub fn keep_over(&mut self, look: Look, board: &Board) {
        let [low, high] = look.bounds(board);
        self.focus = self.focus.clamp(low - 2.0, high + 2.0);
    }

    /// Goes a share of the way to another camera.
    pub fn approach(&mut self, goal: &Camera, share: f32) {
        self.focus = self.focus.lerp(goal.focus, share);
        self.distance += (goal.distance - self.distance) * share;
        self.orientation = self.orientation.slerp(goal.orientation, share).normalize();
    }

    pub fn is_level(&self) -> bool {
        let (heading, pitch) = self.angles();
        self.orientation.dot(arcball::level(heading, pitch)).abs() > 0.9999
    }

    pub fn is_near(&self, other: &Camera) -> bool {
        self.focus.distance(other.focus) + (self.distance - other.distance).abs()
            < self.distance * 0.001
            && self.orientation.dot(other.orientation).abs() > 0.999_999
    }
}

impl Viewpoint {
    /// The same picture, moved so that its middle falls on a pixel.
    pub fn centred_on(self, pixel: Vec2) -> Self {
        let shift = Mat4::from_translation(scaled_pointer(pixel, self.viewport).extend(0.0));
        Self { matrix: shift * self.matrix, ..self }
    }

    /// The pixel that a point is drawn at, unless it is behind the eye.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let clip = self.matrix * point.extend(1.0);
        (clip.w > 0.0 && clip.z > -clip.w)
            .then(|| Vec2::new(clip.x / clip.w + 1.0, 1.0 - clip.y / clip.w) * self.viewport / 2.0)
    }

    pub fn ray(&self, pointer: Vec2) -> Option<Ray> {
        Ray::from_pointer(pointer, self.viewport, self.matrix)
    }

    /// How many pixels one world unit covers, at a point.
    pub fn pixels_per_unit(&self, point: Vec3) -> f32 {
        let depth = if self.look.is_flat() {
            self.camera.distance
        } else {
            (self.matrix * point.extend(1.0)).w
        };
        self.viewport.y / (2.0 * HALF_VIEW_TANGENT * depth.max(0.1))
    }

    /// Whether the ground itself hides the chest of somebody who stands at `feet`.
    pub fn is_behind_hill(&self, board: &Board, feet: Vec3) -> bool {
        let (chest, top) = (feet + Vec3::Y * 0.6, self.look.rise(board.height_bound().into()));
        let way = (self.camera.eye() - chest).normalize_or_zero();
        let points = (1..60).map(|step| chest + way * 0.4 * step as f32);
        points.take_while(|point| point.y < top).any(|point| {
            let face = self.look.layout().face_at(point.xz().into());
            board.has(face) && self.look.ground(board, face).y > point.y
        })
    }

    /// Where a pointer meets the level plane of the focus.
    pub fn on_table(&self, pointer: Vec2) -> Option<Vec3> {
        let ray = self.ray(pointer)?;
        let level = if self.look.is_flat() { 0.0 } else { self.camera.focus.y };
        let along = (level - ray.origin.y) / ray.direction.y;
        (0.0..=self.camera.distance * 3.0).contains(&along).then(|| ray.at(along))
    }
}
