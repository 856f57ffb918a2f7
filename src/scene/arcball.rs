//! Turning the board by dragging a ball that fills the window.

use std::ops::RangeInclusive;

use glam::{Quat, Vec2, Vec3};

/// How steeply a level camera may look down: above the table, and short of vertical.
const PITCHES: RangeInclusive<f32> = 0.2..=1.48;

/// Lifts a scaled pointer onto the unit sphere, or onto its rim if it lies outside.
pub fn lift(point: Vec2) -> Vec3 {
    let squared = point.length_squared();
    if squared <= 1.0 {
        point.extend((1.0 - squared).sqrt())
    } else {
        point.normalize().extend(0.0)
    }
}

/// The turn that carries what was under `from` to `to`: by the arc itself, not twice it.
pub fn turn(from: Vec2, to: Vec2) -> Quat {
    let (from, to) = (lift(from), lift(to));
    // (from·to, from×to) is the doubled turn; adding no turn to it and normalising halves it.
    let halfway = from.cross(to).extend(1.0 + from.dot(to));
    halfway.try_normalize().map_or(Quat::IDENTITY, Quat::from_vec4)
}

/// Adds a drag to an orientation, which takes the world's axes to the eye's.
pub fn drag_freely(orientation: Quat, from: Vec2, to: Vec2) -> Quat {
    (turn(from, to) * orientation).normalize()
}

/// Adds a drag, held level. Its arc along the ball's equator turns the table and its arc along the
/// meridian tilts it, so that no amount of tilting changes the heading.
pub fn drag_level(orientation: Quat, from: Vec2, to: Vec2) -> Quat {
    let arc = |axis: Vec2| turn(from * axis, to * axis).to_scaled_axis();
    let (heading, pitch) = angles(orientation);
    level(heading + arc(Vec2::X).y, pitch + arc(Vec2::Y).x)
}

pub fn level(heading: f32, pitch: f32) -> Quat {
    Quat::from_rotation_x(pitch.clamp(*PITCHES.start(), *PITCHES.end()))
        * Quat::from_rotation_y(heading)
}

/// The heading and pitch of the nearest level orientation.
pub fn angles(orientation: Quat) -> (f32, f32) {
    let (right, back) = (orientation.inverse() * Vec3::X, orientation.inverse() * Vec3::Z);
    (right.z.atan2(right.x), back.y.clamp(-1.0, 1.0).asin())
}
