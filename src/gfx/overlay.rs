//! Puts a painter's triangles on the screen, and tells where they differ from the last frame's.

use glam::{IVec2, UVec2, Vec2};
use macroquad::miniquad::*;

use super::glyphs::ATLAS;
use super::gpu::{Gpu, Program, Stream, blended, unfiltered};
use super::painter::{PaintVertex, Painter};
use super::pictures::clip_to;
use super::tiles::{Area, Tiles, fold, fold_floats};

fn area_of(vertices: &[PaintVertex], triangle: &[u16; 3]) -> Area {
    let [a, b, c] = triangle.map(|index| Vec2::from(vertices[usize::from(index)].position));
    Area::spanning(a.min(b).min(c), a.max(b).max(c))
}

/// A digest of what was last painted on each tile.
#[derive(Default)]
pub struct PaintedTiles(Tiles);

impl PaintedTiles {
    /// The tiles on which this frame's painting differs from the last.
    pub fn changes(&mut self, painter: &Painter, size: IVec2) -> Tiles {
        let (mut painted, mut changes) = (Tiles::blank(size), Tiles::blank(size));
        for (vertices, indices) in &painter.batches {
            // A polygon is a fan, so its triangles begin alike, and its corners lie together.
            for fan in indices.as_chunks::<3>().0.chunk_by(|a, b| a[0] == b[0]) {
                let corners = &vertices[fan[0][0].into()..=fan[fan.len() - 1][2].into()];
                let (mut low, mut high, mut digest) = (Vec2::MAX, Vec2::MIN, 0);
                for PaintVertex { position, texel, color } in corners {
                    (low, high) = (low.min((*position).into()), high.max((*position).into()));
                    digest = fold_floats(fold_floats(digest, position), texel);
                    digest = fold(digest, u32::from_le_bytes(*color).into());
                }
                painted.stamp(Area::spanning(low, high), digest);
            }
        }
        changes.mark_differences(&self.0, &painted);
        // An atlas that is begun again has other letters in the same places.
        if painter.glyphs.has_patches() {
            changes.mark(Area::whole(size));
        }
        self.0 = painted;
        changes
    }
}

pub struct Overlay {
    pipeline: Pipeline,
    atlas: TextureId,
    stream: Stream,
}

impl Overlay {
    pub fn new(gpu: Gpu<'_>) -> Result<Self, ShaderError> {
        let program = Program {
            vertex: include_str!("shaders/painter.vert"),
            fragment: include_str!("shaders/painter.frag"),
            attributes: &[
                ("position", VertexFormat::Float2),
                ("texel", VertexFormat::Float2),
                ("color", VertexFormat::Byte4),
            ],
            uniforms: &[("scale", UniformType::Float4)],
            images: &["atlas"],
        };
        // Glyphs are drawn texel for pixel, so they need no filtering.
        let params = unfiltered(UVec2::splat(ATLAS as u32));
        let atlas = gpu.new_texture(TextureAccess::Static, TextureSource::Empty, params);
        Ok(Self { pipeline: program.pipeline(gpu, blended())?, atlas, stream: Stream::default() })
    }

    /// Paints within `areas`, which must not overlap.
    pub fn draw(&mut self, gpu: Gpu<'_>, painter: &mut Painter, areas: &[Area]) {
        self.draw_facing(gpu, painter, areas, 1.0);
    }

    /// Paints all of it straight onto the window.
    pub fn show(&mut self, gpu: Gpu<'_>, painter: &mut Painter, whole: Area) {
        gpu.begin_default_pass(PassAction::Nothing);
        self.draw_facing(gpu, painter, &[whole], -1.0);
        gpu.end_render_pass();
    }

    fn draw_facing(&mut self, gpu: Gpu<'_>, painter: &mut Painter, areas: &[Area], up: f32) {
        for patch in painter.glyphs.take_patches() {
            let [x, y, width, height] = patch.place.map(|it| it as i32);
            gpu.texture_update_part(self.atlas, x, y, width, height, &(patch.texels)());
        }
        let Some(all) = areas.iter().copied().reduce(Area::joined) else { return };
        let (pixels, texel) = (painter.size() * painter.scale(), 1.0 / ATLAS as f32);
        gpu.apply_pipeline(&self.pipeline);
        gpu.apply_uniforms(UniformsSource::table(&[
            2.0 / pixels.x,
            2.0 * up / pixels.y,
            texel,
            texel,
        ]));
        for (slot, (vertices, indices)) in painter.batches.iter().enumerate() {
            let triangles = indices.as_chunks::<3>().0.iter().map(|it| (it, area_of(vertices, it)));
            let near: Vec<_> = triangles.filter(|it| it.1.meets(all)).collect();
            let (mut chosen, mut parts) = (Vec::<u16>::new(), Vec::new());
            for &area in areas {
                let start = chosen.len();
                chosen.extend(near.iter().filter(|it| it.1.meets(area)).flat_map(|it| it.0));
                parts.push((area, start..chosen.len()));
            }
            self.stream.fill(gpu, slot, vertices, &chosen);
            for (area, indices) in parts.into_iter().filter(|it| !it.1.is_empty()) {
                clip_to(area);
                self.stream.slot(slot).draw_part(gpu, indices, &[self.atlas]);
            }
        }
    }
}
