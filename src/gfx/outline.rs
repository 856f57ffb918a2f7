//! Where a mesh's triangles lie, so that only those in a part of the screen need be drawn.

use std::ops::Range;

use glam::{IVec2, Mat4, Vec2, Vec3, Vec4, Vec4Swizzles};

use super::tiles::Area;
use crate::scene::Mesh;

#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub low: Vec3,
    pub high: Vec3,
}

impl Bounds {
    const EMPTY: Self = Self { low: Vec3::splat(1e9), high: Vec3::splat(-1e9) };

    fn take_in(&mut self, point: Vec3) {
        (self.low, self.high) = (self.low.min(point), self.high.max(point));
    }

    /// The pixels that it may cover on a screen of `size`.
    pub fn area(self, matrix: Mat4, size: IVec2) -> Area {
        let ends = [self.low, self.high];
        let corner = |i: usize| Vec3::new(ends[i & 1].x, ends[i >> 1 & 1].y, ends[i >> 2].z);
        area_of(&std::array::from_fn::<_, 8, _>(corner), matrix, size)
    }

    /// Whether the line between two points passes within `slack` of it.
    pub fn is_crossed(self, [from, to]: [Vec3; 2], slack: Vec3) -> bool {
        let [a, b] = [self.low - slack, self.high + slack].map(|it| (it - from) / (to - from));
        a.min(b).max_element().max(0.0) <= a.max(b).min_element().min(1.0)
    }
}

/// The pixels that a solid with these corners may cover.
pub fn area_of(corners: &[Vec3], matrix: Mat4, size: IVec2) -> Area {
    let (mut low, mut high, mut behind) = (Vec2::MAX, Vec2::MIN, 0);
    for corner in corners {
        let clip = matrix * corner.extend(1.0);
        let pixel = Vec2::new(clip.x / clip.w + 1.0, 1.0 - clip.y / clip.w) * size.as_vec2() / 2.0;
        (low, high, behind) =
            (low.min(pixel), high.max(pixel), behind + usize::from(clip.w <= 0.0));
    }
    match behind {
        0 => Area::spanning(low, high),
        _ if behind == corners.len() => Area::whole(IVec2::ZERO),
        _ => Area::whole(size),
    }
}

/// The part of the world that an area of the screen shows, as four planes that face inward.
pub struct Frustum([Vec4; 4]);

impl Frustum {
    pub fn new(matrix: Mat4, area: Area, size: IVec2) -> Self {
        let [low, high] =
            [area.min - 1, area.max + 1].map(|it| it.as_vec2() * 2.0 / size.as_vec2() - 1.0);
        let (x, y, w) = (matrix.row(0), -matrix.row(1), matrix.row(3));
        Self([x - w * low.x, w * high.x - x, y - w * low.y, w * high.y - y])
    }

    pub fn meets(&self, Bounds { low, high }: Bounds) -> bool {
        let farthest_in = |plane: &Vec4| (plane.xyz() * low).max(plane.xyz() * high);
        self.0.iter().all(|plane| farthest_in(plane).element_sum() + plane.w >= 0.0)
    }
}

/// Triangles that follow one another in a batch and share a fog: a face, say, or a wall.
pub struct Run {
    pub batch: usize,
    pub indices: Range<usize>,
    pub bounds: Bounds,
    /// The texel of the light map, and its channel.
    pub light: [u16; 3],
}

pub struct Outline {
    pub bounds: Bounds,
    pub runs: Vec<Run>,
}

impl Outline {
    pub fn of(mesh: &Mesh) -> Self {
        let mut outline = Self { bounds: Bounds::EMPTY, runs: Vec::new() };
        for (number, batch) in mesh.batches.iter().enumerate() {
            let vertex = |index: &u16| &batch.vertices[usize::from(*index)];
            let light = |index: &u16| [0, 1, 2].map(|i| vertex(index).light[i]);
            let mut start = 0;
            for run in
                batch.indices.as_chunks::<3>().0.chunk_by(|a, b| light(&a[0]) == light(&b[0]))
            {
                let (run, mut bounds) = (run.as_flattened(), Bounds::EMPTY);
                run.iter().for_each(|index| bounds.take_in(vertex(index).position.into()));
                [bounds.low, bounds.high].into_iter().for_each(|it| outline.bounds.take_in(it));
                let indices = start..start + run.len();
                start = indices.end;
                outline.runs.push(Run { batch: number, indices, bounds, light: light(&run[0]) });
            }
        }
        outline
    }

    /// The stretches of each batch that hold all that may be in a frustum.
    pub fn within(&self, frustum: &Frustum) -> Vec<(usize, Range<usize>)> {
        // Drawing a few triangles that are out of sight is cheaper than starting afresh after them.
        const BRIDGED: usize = 3 * 24;
        let mut stretches: Vec<(usize, Range<usize>)> = Vec::new();
        let runs = if frustum.meets(self.bounds) { &self.runs[..] } else { &[] };
        for run in runs.iter().filter(|run| frustum.meets(run.bounds)) {
            match stretches.last_mut() {
                Some((batch, last))
                    if *batch == run.batch && run.indices.start <= last.end + BRIDGED =>
                {
                    last.end = run.indices.end
                }
                _ => stretches.push((run.batch, run.indices.clone())),
            }
        }
        stretches
    }
}
