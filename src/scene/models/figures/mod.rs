//! Figurines, put together from parts. They face `z`, and stand on a base at the origin.

mod shapes;
#[cfg(test)]
mod tests;

use glam::{Affine3A, Mat4, Vec3};

use self::shapes::{Pen, numbers};
use crate::model::{FigurePart, Outfit, Slot};
use crate::scene::color::Color;
use crate::scene::mesh::{Finish, Mesh};

const BASE_TOP: f32 = 0.1;
/// One unit of `parts.txt`. Figures are larger than life, so that they can be told across the table.
const UNIT: f32 = 0.0142;
/// Lines that say something of a part, and draw nothing.
const NOTES: [&str; 8] =
    ["joints", "portrait", "pivot", "swing", "shoots", "icon", "rgb", "percent"];

/// A figure at rest is one mesh. One that strikes is three, so that its arms can move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Limb {
    Trunk,
    Right,
    Left,
}

/// Where the parts of a figure go, in the units of `parts.txt`. The arm is its left one.
pub struct Skeleton {
    outfit: Outfit,
    /// Engines and beasts have no joints, and wear nothing.
    is_person: bool,
    shoulder: Vec3,
    hand: Vec3,
    head: Vec3,
    /// What fits a part that was made for a body of the usual build to this one.
    build: Vec3,
    /// From those units to the board's.
    stand: Affine3A,
}

pub fn base(mesh: &mut Mesh, corners: usize) {
    let radius = 0.52 / (std::f32::consts::PI / corners as f32).cos().sqrt();
    let (rim, inner) = ((radius, BASE_TOP), (radius - 0.11, BASE_TOP));
    mesh.finished(Finish::Livery, |mesh| {
        mesh.lathe(Vec3::ZERO, corners, &[(radius + 0.04, 0.0), rim, inner], Color::WHITE);
        mesh.lathe(Vec3::ZERO, corners, &[inner, (0.0, BASE_TOP)], Color::WHITE.shaded(0.42));
    });
}

impl Skeleton {
    pub fn of(outfit: Outfit) -> Self {
        let note = |slot, key| outfit.note(slot, key);
        let joints = note(Slot::Body, "joints");
        let [across, up, x, y, z, head_y, head_z, girth] = numbers(joints.unwrap_or_default());
        let [percent] = numbers(note(Slot::Size, "percent").unwrap_or("100"));
        let pivot = note(Slot::Body, "pivot").map(|it| Vec3::from(numbers(it)));
        Self {
            outfit,
            is_person: joints.is_some(),
            shoulder: pivot.unwrap_or(Vec3::new(across, up, 0.0)),
            hand: Vec3::new(x, y, z),
            head: Vec3::new(0.0, head_y, head_z),
            build: Vec3::new(girth / 100.0, up / 60.0, girth / 100.0),
            stand: Affine3A::from_translation(Vec3::Y * BASE_TOP)
                * Affine3A::from_scale(Vec3::splat(UNIT * percent / 100.0)),
        }
    }

    /// The middle of a picture of its head and shoulders, and how much that picture spans.
    pub fn bust(&self) -> (Vec3, f32) {
        let [y, z, span] = self
            .outfit
            .note(Slot::Body, "portrait")
            .map_or([self.head.y + 1.0, self.head.z, 66.0], numbers);
        (self.stand.transform_point3(Vec3::new(0.0, y, z)), span * self.stand.x_axis.x)
    }

    /// How a limb is turned when `swing` of the way into a blow: -1 is wound up, and 1 is struck.
    pub fn swung(&self, limb: Limb, swing: f32) -> Mat4 {
        let slot = match limb {
            Limb::Trunk => return Mat4::IDENTITY,
            Limb::Right | Limb::Left if !self.is_person => Slot::Body,
            Limb::Right => Slot::Right,
            Limb::Left => Slot::Left,
        };
        let is_idle = self.outfit.parts(slot).next().is_none();
        let usual = if is_idle { "-45 -20" } else { "-100 50" };
        let [wound, struck] = numbers(self.outfit.note(slot, "swing").unwrap_or(usual));
        let angle = if swing < 0.0 { -swing * wound } else { swing * struck };
        let pivot = self.stand.transform_point3(self.shoulder);
        Mat4::from_translation(pivot)
            * Mat4::from_rotation_x(angle.to_radians())
            * Mat4::from_translation(-pivot)
    }

    /// One limb, or the whole. Gives back any word of `parts.txt` that could not be followed.
    pub fn build(&self, mesh: &mut Mesh, only: Option<Limb>) -> Result<(), &'static str> {
        let [feet, head, hand] = [Vec3::ZERO, self.head, self.hand].map(Affine3A::from_translation);
        let (torso, mirror) =
            (Affine3A::from_scale(self.build), Affine3A::from_scale(Vec3::new(-1.0, 1.0, 1.0)));
        let places = [
            (Slot::Body, Limb::Trunk, feet),
            (Slot::Head, Limb::Trunk, head),
            (Slot::Face, Limb::Trunk, head),
            (Slot::Right, Limb::Right, mirror * hand),
            (Slot::Left, Limb::Left, hand),
            (Slot::Back, Limb::Trunk, torso),
            (Slot::Badges, Limb::Trunk, torso),
        ];
        let mut parts =
            Vec::from_iter(FigurePart::listed("skull").map(|it| (it, Limb::Trunk, head)));
        parts.retain(|_| self.is_person);
        for &(slot, limb, frame) in &places[..if self.is_person { places.len() } else { 1 }] {
            parts.extend(self.outfit.parts(slot).map(|part| (part, limb, frame)));
        }
        for (part, limb, frame) in parts {
            for &line in &part.lines {
                let (first, rest) = line.split_once(' ').unwrap_or_default();
                let (line, copies) = match first {
                    "both" => (rest, vec![(limb, frame), (limb, frame * mirror)]),
                    "arm" => (rest, vec![(Limb::Left, frame), (Limb::Right, mirror * frame)]),
                    "hand" => (rest, vec![(Limb::Left, hand), (Limb::Right, mirror * hand)]),
                    "lever" => (rest, vec![(Limb::Right, frame)]),
                    "head" => (rest, vec![(limb, head)]),
                    _ if NOTES.contains(&first) => continue,
                    _ => (line, vec![(limb, frame)]),
                };
                for (_, frame) in
                    copies.into_iter().filter(|it| only.is_none_or(|only| only == it.0))
                {
                    Pen::new(mesh, self.outfit, self.stand * frame).draw(line)?;
                }
            }
        }
        Ok(())
    }
}
