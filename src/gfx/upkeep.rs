//! Decides how much of the board a frame must draw, and how well. Nothing here needs a GPU.

use glam::{IVec2, Vec2, Vec3, Vec4Swizzles};

use super::damage::{Outlines, damage, have_same_ground};
use super::tiles::{Area, TILE, Tiles};
use super::world::World;
use crate::scene::Viewpoint;

/// After so many seconds a camera is at rest, and a picture is worth smoothing. A drag has gaps.
const REST: f64 = 0.12;
/// In points a second. A slower camera looks smooth at any frame rate.
const BRISK: f32 = 120.0;
/// The seconds between the steps of a fading fog, where frames are dear.
const FOG_STEP: f64 = 0.04;
/// A picture is smoothed over so many frames, so that input never waits long.
const BANDS: i32 = 4;

/// How much work to spend on a frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effort {
    /// No shadows and no smoothing.
    Least,
    /// Rougher where something moves, and as good as `Always` once it is still.
    WhenStill,
    Always,
}

/// How well a part of the board is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    /// Shadows are looked up only at the corners of triangles.
    Hasty,
    /// Hard shadows.
    Plain,
    /// Soft shadows and smooth edges.
    Smooth,
}

#[derive(Debug, PartialEq)]
pub enum Job {
    /// The camera is moving, so the picture is not worth keeping. It may be the last one again.
    Passing { grade: Grade, is_new: bool },
    /// Slide the kept picture by so many pixels, and then draw these areas of it.
    Mend { slide: IVec2, areas: Vec<Area>, grade: Grade },
}

/// What a frame is drawn for.
#[derive(Clone, Copy, PartialEq)]
pub struct Conditions {
    pub size: IVec2,
    pub effort: Effort,
    /// Whether sliding a picture is cheaper than drawing it.
    pub can_slide: bool,
}

#[derive(Default)]
pub struct Upkeep {
    last: Option<(World, Conditions)>,
    /// Whether the kept picture is of `last`.
    is_kept: bool,
    /// The parts of it that are yet to be smoothed.
    rough: Tiles,
    is_hasty: bool,
    /// When the last frame was, and when the camera, the fog and anything at all last changed.
    drawn_at: f64,
    moved_at: f64,
    lit_at: f64,
    changed_at: f64,
}

impl Upkeep {
    pub fn is_camera_moving(&self, viewpoint: &Viewpoint, now: f64) -> bool {
        let has_moved =
            self.last.as_ref().is_some_and(|it| it.0.viewpoint.camera != viewpoint.camera);
        has_moved || now - self.moved_at < REST
    }

    /// Whether a later frame of the same world would look better.
    pub fn can_improve(&self) -> bool {
        self.last.is_some() && !(self.is_kept && self.rough.is_blank())
    }

    /// Has the next frame draw everything, for a reason that no world shows.
    pub fn forget_picture(&mut self) {
        self.is_kept = false;
    }

    /// Gives the job, and the world to do it with. `now` is in seconds.
    pub fn plan(
        &mut self,
        mut world: World,
        conditions: Conditions,
        outlines: &dyn Outlines,
        now: f64,
    ) -> (Job, &World) {
        let Conditions { size, effort, can_slide } = conditions;
        let can_slide = can_slide && world.viewpoint.look.is_flat();
        if can_slide {
            put_on_whole_pixels(&mut world.viewpoint, size);
        }
        let last = self.last.take().filter(|last| last.1 == conditions).map(|last| last.0);
        let slide = last.as_ref().and_then(|last| match can_slide {
            true => slide_between(&last.viewpoint, &world.viewpoint, size),
            false => (last.viewpoint.matrix == world.viewpoint.matrix).then_some(IVec2::ZERO),
        });
        let was_moving = now - self.moved_at < REST || self.moved_at == self.drawn_at;
        if let Some(last) = last.as_ref().filter(|_| slide.is_none()) {
            let speed = travel(&last.viewpoint, &world.viewpoint) / (now - self.drawn_at) as f32;
            self.is_hasty = was_moving && (self.is_hasty || speed > BRISK);
            self.moved_at = now;
        }
        self.drawn_at = now;

        let last = last.filter(|last| have_same_ground(last, &world));
        let mut changes = Tiles::blank(size);
        match last.zip(slide) {
            Some((last, slide)) => {
                self.pace_fog(&last, &mut world, effort, now);
                changes = damage(&last, &world, size, outlines);
                bared_by(slide, size).into_iter().for_each(|area| changes.mark(area));
            }
            None => {
                self.is_kept = false;
                changes.mark(Area::whole(size));
            }
        }
        let job = self.choose(changes, slide.unwrap_or_default(), effort, now);
        (job, &self.last.insert((world, conditions)).0)
    }

    fn pace_fog(&mut self, last: &World, world: &mut World, effort: Effort, now: f64) {
        if effort != Effort::Always && world.light.is_fading() && now - self.lit_at < FOG_STEP {
            world.light.texels.clone_from(&last.light.texels);
        } else if world.light.texels != last.light.texels {
            self.lit_at = now;
        }
    }

    fn choose(&mut self, mut changes: Tiles, mut slide: IVec2, effort: Effort, now: f64) -> Job {
        let (whole, is_new) = (Area::whole(changes.size()), !changes.is_blank());
        let grade = if effort == Effort::Always { Grade::Smooth } else { Grade::Plain };
        if is_new {
            self.changed_at = now;
        }
        if !self.is_kept && now - self.moved_at < REST {
            let is_hasty = self.is_hasty && effort != Effort::Always;
            return Job::Passing { grade: if is_hasty { Grade::Hasty } else { grade }, is_new };
        }
        if !std::mem::replace(&mut self.is_kept, true) {
            (self.rough, self.is_hasty, slide) = (Tiles::blank(whole.max), false, IVec2::ZERO);
            changes.mark(whole);
        } else if !is_new && now - self.changed_at >= REST {
            let rows = whole.max.y / (BANDS * TILE) + 1;
            let areas = self.rough.take_band(rows as usize).areas();
            return Job::Mend { slide, areas, grade: Grade::Smooth };
        }
        let areas = changes.areas();
        if effort == Effort::WhenStill {
            let roughened = if slide == IVec2::ZERO { &areas[..] } else { &[whole] };
            roughened.iter().for_each(|&area| self.rough.mark(area));
        }
        Job::Mend { slide, areas, grade }
    }
}

/// Moves a flat map by less than a pixel, so that every pan is by whole pixels.
fn put_on_whole_pixels(viewpoint: &mut Viewpoint, size: IVec2) {
    let (origin, half) = (&mut viewpoint.matrix.w_axis, size.as_vec2() / 2.0);
    [origin.x, origin.y] = ((origin.xy() * half).round() / half).to_array();
}

/// How far a flat map has moved on the screen, if that is all that it has done.
fn slide_between(old: &Viewpoint, new: &Viewpoint, size: IVec2) -> Option<IVec2> {
    let shift = (new.matrix.w_axis - old.matrix.w_axis).xy() * Vec2::new(0.5, -0.5);
    let is_alike = (old.matrix.x_axis, old.matrix.z_axis) == (new.matrix.x_axis, new.matrix.z_axis);
    (is_alike && shift.abs().max_element() < 0.5)
        .then(|| (shift * size.as_vec2()).round().as_ivec2())
}

/// The strips that a picture leaves empty as it slides. Those it does not are off the screen.
fn bared_by(slide: IVec2, size: IVec2) -> [Area; 4] {
    let (whole, end) = (Area::whole(size), size + slide);
    [
        Area { max: size.with_x(slide.x), ..whole },
        Area { max: size.with_y(slide.y), ..whole },
        Area { min: IVec2::X * end.x, ..whole },
        Area { min: IVec2::Y * end.y, ..whole },
    ]
}

/// How many points the ground near the focus has moved by on the screen.
fn travel(old: &Viewpoint, new: &Viewpoint) -> f32 {
    let moved = |way: Vec3| {
        let point = new.camera.focus + way * new.camera.distance * 0.25;
        old.project(point).zip(new.project(point)).map_or(f32::MAX, |(a, b)| a.distance(b))
    };
    moved(Vec3::X).max(moved(Vec3::Z))
}
