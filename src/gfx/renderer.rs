//! One frame. Two pictures are kept, of the board and of the whole screen, and only what has
//! changed in each is drawn again.

use std::ffi::CStr;

use glam::IVec2;
use macroquad::miniquad::*;

use super::gpu::Gpu;
use super::overlay::{Overlay, PaintedTiles};
use super::painter::Painter;
use super::pictures::{Copier, Picture, clip_to};
use super::smoothing::Smoothing;
use super::stage::Stage;
use super::tiles::{Area, Tiles};
use super::upkeep::{Conditions, Effort, Grade, Job, Upkeep};
use super::world::World;
use crate::platform::{self, IS_WEB};
use crate::scene::palette;

/// What came of a frame.
pub struct Drawn {
    /// Whether it showed anything that the last did not, smoothing aside.
    pub is_new: bool,
    /// Whether another frame would look better.
    pub can_improve: bool,
}

struct Kept {
    board: Picture,
    /// The board with the interface over it.
    screen: Picture,
    /// While the map slides, no part of `screen` could be used again, so it is passed by.
    is_sliding: bool,
}

pub struct Renderer {
    /// Whether the processor is standing in for a GPU, as far as the driver tells.
    pub is_software: bool,
    /// Whether that is Mesa or its like, reached without a browser between.
    is_native: bool,
    /// Stands in for the window's own once the graphics have been lost, since that one remembers
    /// bindings that are gone.
    replacement: Option<Box<dyn RenderingBackend>>,
    stage: Stage,
    overlay: Overlay,
    copier: Copier,
    smoothing: Smoothing,
    kept: Option<Kept>,
    upkeep: Option<Upkeep>,
    painted: PaintedTiles,
}

fn driver_name() -> String {
    const RENDERER: u32 = 0x1f01;
    // SAFETY: the context is current on this thread, and gives a string or nothing.
    let name = unsafe {
        let name = gl::glGetString(RENDERER);
        (!name.is_null()).then(|| CStr::from_ptr(name.cast()))
    };
    name.map(CStr::to_string_lossy).unwrap_or_default().into_owned()
}

fn is_mesa_or_like(driver: &str) -> bool {
    ["llvmpipe", "softpipe", "SwiftShader"].iter().any(|it| driver.contains(it))
}

fn is_software(driver: &str) -> bool {
    // What Windows and macOS fall back on.
    is_mesa_or_like(driver) || ["Basic Render", "Software"].iter().any(|it| driver.contains(it))
}

impl Renderer {
    pub fn new(gpu: Gpu<'_>) -> Result<Self, ShaderError> {
        let name = driver_name();
        let is_native = is_mesa_or_like(&name) && !IS_WEB;
        Ok(Self {
            is_software: is_software(&name),
            is_native,
            replacement: None,
            stage: Stage::new(gpu, is_native)?,
            overlay: Overlay::new(gpu)?,
            copier: Copier::new(gpu)?,
            smoothing: Smoothing::default(),
            kept: None,
            upkeep: None,
            painted: PaintedTiles::default(),
        })
    }

    pub fn chunks_built(&self) -> u64 {
        self.stage.retained.built
    }

    /// `now` is in seconds.
    pub fn draw(
        &mut self,
        gpu: Gpu<'_>,
        world: Option<World>,
        painter: &mut Painter,
        effort: Effort,
        now: f64,
    ) -> Drawn {
        if platform::take_graphics_restored() {
            self.start_afresh(painter);
            return Drawn { is_new: false, can_improve: true };
        }
        let Some(mut gpu) = self.replacement.take() else {
            return self.draw_on(gpu, world, painter, effort, now);
        };
        if self.kept.is_none() {
            platform::announce_first_frame();
        }
        let drawn = self.draw_on(&mut *gpu, world, painter, effort, now);
        gpu.commit_frame();
        self.replacement = Some(gpu);
        drawn
    }

    /// Forgets all that was on the GPU. That includes the letters which this frame was painted
    /// with, so only the next can be drawn.
    fn start_afresh(&mut self, painter: &mut Painter) {
        let mut gpu = window::new_rendering_backend();
        let fresh = Self::new(&mut *gpu).expect("the driver has taken these shaders before");
        *self = Self { replacement: Some(gpu), ..fresh };
        painter.glyphs.is_full = true;
    }

    fn draw_on(
        &mut self,
        gpu: Gpu<'_>,
        world: Option<World>,
        painter: &mut Painter,
        effort: Effort,
        now: f64,
    ) -> Drawn {
        let size = (painter.size() * painter.scale()).round().as_ivec2().max(IVec2::ONE);
        let (whole, is_native) = (Area::whole(size), self.is_native);
        let mut kept = self.take_pictures(gpu, size, is_native);
        let mut changes = self.painted.changes(painter, size);
        let mut is_new = !changes.is_blank();
        if std::mem::take(&mut kept.is_sliding) {
            changes.mark(whole);
        }
        let areas = if let Some(world) = world {
            let conditions = Conditions { size, effort, can_slide: is_native };
            is_new |= self.draw_world(gpu, world, conditions, &mut kept, &mut changes, now);
            changes.areas()
        } else {
            let areas = if self.upkeep.take().is_some() { vec![whole] } else { changes.areas() };
            let [r, g, b, _] = palette::ROOM.0.to_array();
            gpu.begin_pass(Some(kept.screen.pass), PassAction::Nothing);
            for &area in &areas {
                clip_to(area);
                gpu.clear(Some((r, g, b, 1.0)), None, None);
            }
            gpu.end_render_pass();
            areas
        };
        if kept.is_sliding {
            self.copier.show(gpu, &kept.board);
            self.overlay.show(gpu, painter, whole);
        } else {
            gpu.begin_pass(Some(kept.screen.pass), PassAction::Nothing);
            self.overlay.draw(gpu, painter, &areas);
            gpu.end_render_pass();
            self.copier.show(gpu, &kept.screen);
        }
        self.kept = Some(kept);
        // macroquad clears the window before each frame, which would all be covered again.
        clip_to(Area::whole(IVec2::ZERO));
        let is_behind = self.stage.retained.is_behind;
        Drawn {
            is_new,
            can_improve: self.upkeep.as_ref().is_some_and(|it| is_behind || it.can_improve()),
        }
    }

    fn take_pictures(&mut self, gpu: Gpu<'_>, size: IVec2, is_native: bool) -> Kept {
        if let Some(old) = self.kept.take_if(|it| it.screen.size != size) {
            [old.board, old.screen].into_iter().for_each(|it| it.delete(gpu));
            self.upkeep = None;
        }
        self.kept.take().unwrap_or_else(|| {
            let [board, screen] = [(); 2].map(|()| Picture::new(gpu, size, is_native));
            Kept { board, screen, is_sliding: false }
        })
    }

    /// Leaves the bare board on the screen's picture wherever `changes` has a mark, and marks what
    /// has changed in the board. Returns whether any of that is new.
    fn draw_world(
        &mut self,
        gpu: Gpu<'_>,
        world: World,
        conditions: Conditions,
        kept: &mut Kept,
        changes: &mut Tiles,
        now: f64,
    ) -> bool {
        let Self { stage, copier, smoothing, .. } = self;
        let Conditions { size, effort, .. } = conditions;
        let (upkeep, whole) = (self.upkeep.get_or_insert_default(), Area::whole(size));
        if stage.retained.is_behind {
            upkeep.forget_picture();
        }
        let is_hurried = effort != Effort::Always && upkeep.is_camera_moving(&world.viewpoint, now);
        stage.retained.prepare(gpu, &world, is_hurried);
        let (job, world) = upkeep.plan(world, conditions, &stage.retained, now);
        let mut draw = |gpu: Gpu<'_>, into: &Picture, areas: &[Area], grade: Grade| {
            let shot = stage.set(gpu, world, size, (effort, grade));
            if grade == Grade::Smooth && Smoothing::suits(size) {
                return smoothing.draw(gpu, copier, into, areas, &mut |gpu, it| shot.draw(gpu, it));
            }
            gpu.begin_pass(Some(into.pass), PassAction::Nothing);
            for &area in areas {
                clip_to(area);
                shot.draw(gpu, area);
            }
            gpu.end_render_pass();
        };
        let copy = |gpu: Gpu<'_>, [from, into]: [&Picture; 2], corner: IVec2, areas: &[Area]| {
            gpu.begin_pass(Some(into.pass), PassAction::Nothing);
            copier.copy(gpu, from, Area { min: corner, max: corner + size }, areas);
            gpu.end_render_pass();
        };
        match job {
            Job::Passing { grade, is_new } => {
                if is_new || !changes.is_blank() {
                    draw(gpu, &kept.screen, &[whole], grade);
                    changes.mark(whole);
                }
                is_new
            }
            Job::Mend { slide, areas, grade } => {
                if slide != IVec2::ZERO {
                    copy(gpu, [&kept.board, &kept.screen], slide, &[whole]);
                    std::mem::swap(&mut kept.board, &mut kept.screen);
                    kept.is_sliding = true;
                }
                if !areas.is_empty() {
                    draw(gpu, &kept.board, &areas, grade);
                }
                areas.iter().for_each(|&area| changes.mark(area));
                if !kept.is_sliding {
                    copy(gpu, [&kept.board, &kept.screen], IVec2::ZERO, &changes.areas());
                }
                !areas.is_empty() && (grade != Grade::Smooth || effort == Effort::Always)
            }
        }
    }
}

#[test]
fn software_drawing_is_told_by_the_name_of_its_driver() {
    let software = [
        "llvmpipe (LLVM 15.0.6, 256 bits)",
        "ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero) (0x0000C0DE)), SwiftShader driver)",
        "ANGLE (Microsoft, Microsoft Basic Render Driver Direct3D11 vs_5_0 ps_5_0, D3D11)",
        "Apple Software Renderer",
    ];
    assert_eq!(software.map(is_software), [true; 4]);
    assert_eq!(software.map(is_mesa_or_like), [true, true, false, false]);
    assert_eq!(["Apple GPU", "Mesa Intel(R) UHD Graphics 620", ""].map(is_software), [false; 3]);
}
