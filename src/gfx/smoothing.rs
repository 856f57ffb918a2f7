//! Smooth edges, by drawing the board at twice the size and scaling it down.
//!
//! Multisampling would have to be chosen before the window opens, and without a GPU it more than
//! triples the cost of every frame. This can be chosen frame by frame, and for a part of the screen.

use glam::IVec2;
use macroquad::miniquad::*;

use super::gpu::Gpu;
use super::pictures::{Copier, Picture, clip_to};
use super::tiles::Area;

/// The largest texture that every device allows.
const LARGEST: i32 = 4096;

/// The large picture. It is only as tall as has been needed.
#[derive(Default)]
pub struct Smoothing(Option<Picture>);

impl Smoothing {
    /// A very large screen's pixels are fine enough already.
    pub fn suits(size: IVec2) -> bool {
        size.max_element() * 2 <= LARGEST
    }

    /// Has `draw` fill each of `areas`, and puts the results into a picture.
    pub fn draw(
        &mut self,
        gpu: Gpu<'_>,
        copier: &Copier,
        into: &Picture,
        areas: &[Area],
        draw: &mut dyn FnMut(Gpu<'_>, Area),
    ) {
        let Some(all) = areas.iter().copied().reduce(Area::joined) else { return };
        let (corner, needed) = (all.min.with_x(0), all.size().with_x(into.size.x) * 2);
        if let Some(old) = self.0.take_if(|it| it.size.x != needed.x || it.size.y < needed.y) {
            old.delete(gpu);
        }
        let large = self.0.get_or_insert_with(|| {
            let large = Picture::new(gpu, needed, false);
            gpu.texture_set_filter(large.texture, FilterMode::Linear, MipmapFilterMode::None);
            large
        });
        gpu.begin_pass(Some(large.pass), PassAction::Nothing);
        gpu.apply_viewport(0, -2 * corner.y, 2 * into.size.x, 2 * into.size.y);
        for &area in areas {
            clip_to(Area { min: (area.min - corner) * 2, max: (area.max - corner) * 2 });
            draw(gpu, area);
        }
        gpu.end_render_pass();
        gpu.begin_pass(Some(into.pass), PassAction::Nothing);
        copier.copy(gpu, large, Area { min: corner, max: corner + large.size / 2 }, areas);
        gpu.end_render_pass();
    }
}
