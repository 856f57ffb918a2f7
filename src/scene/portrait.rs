//! Where the eye stands to take a figure's picture.

use glam::{Mat4, UVec2, Vec3};

use super::mesh::Mesh;
use super::models::{Model, Skeleton};
use super::palette;
use super::picture::Picture;
use crate::model::{Outfit, SideId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Framing {
    /// Head and shoulders.
    Bust,
    /// All of it, on its base.
    Whole,
}

/// The pixels of a figure in a side's colours, on a clear ground.
pub fn portrait(outfit: Outfit, side: SideId, framing: Framing, size: UVec2) -> Vec<u8> {
    let meshes = [Model::Figurine(outfit, None), Model::Base(side)].map(Model::mesh);
    let turn = |pitch| Mat4::from_rotation_x(pitch) * Mat4::from_rotation_y(0.36);
    let (eye, zoom) = match framing {
        Framing::Bust => {
            let (middle, span) = Skeleton::of(outfit).bust();
            (turn(0.03) * Mat4::from_translation(-middle), size.min_element() as f32 / span)
        }
        Framing::Whole => {
            // All stand on one line and at one scale, unless they would not fit.
            let corners = meshes.iter().flat_map(Mesh::triangles).flatten();
            let reach = corners.fold(Vec3::new(0.6, 1.85, 0.0), |reach, corner| {
                reach.max(turn(0.22).transform_point3(corner).abs())
            });
            let room = size.as_vec2() * 0.96;
            let zoom = (room.x / 2.0 / reach.x).min(room.y / (reach.y + 0.18));
            (Mat4::from_translation(Vec3::Y * (0.18 - room.y / 2.0 / zoom)) * turn(0.22), zoom)
        }
    };
    let mut picture = Picture::new(size, eye, zoom);
    meshes.iter().for_each(|mesh| picture.add(mesh, palette::side(side)));
    picture.ink((zoom / 90.0).max(0.6), 0.17);
    picture.pixels()
}
