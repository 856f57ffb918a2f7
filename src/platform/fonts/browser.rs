//! The browser's fonts. The other half is `web/letters.js`.

use glam::{UVec2, Vec2};

use super::run::Run;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn ninefold_choose_font(pixels: u32, is_bold: u32, is_right_to_left: u32, language: u32);
    fn ninefold_measure_letters(text: *const u8, length: usize) -> f32;
    fn ninefold_draw_letters(
        text: *const u8,
        length: usize,
        x: f32,
        y: f32,
        width: u32,
        height: u32,
        into: *mut [u8; 4],
    );
    fn ninefold_compose(text: *const u8, length: usize) -> u32;
}

pub struct Fonts;

fn choose_font(run: Run<'_>) {
    let Run { pixels, is_bold, is_right_to_left, language, .. } = run;
    ninefold_choose_font(pixels.into(), is_bold.into(), is_right_to_left.into(), language as u32);
}

impl Fonts {
    pub fn of_system() -> Self {
        Self
    }

    /// How far a run moves the pen, in pixels.
    pub fn width(&mut self, run: Run<'_>) -> f32 {
        choose_font(run);
        // SAFETY: the page reads the text only during the call.
        unsafe { ninefold_measure_letters(run.text.as_ptr(), run.text.len()) }
    }

    /// A picture of a run, in white unless it has colours. `pen` is the left end of its baseline.
    pub fn draw(&mut self, run: Run<'_>, size: UVec2, pen: Vec2) -> Vec<[u8; 4]> {
        choose_font(run);
        let mut texels = vec![[0; 4]; (size.x * size.y) as usize];
        let (text, into) = (run.text.as_ptr(), texels.as_mut_ptr());
        // SAFETY: as above, and it writes as many texels as `size` has.
        unsafe { ninefold_draw_letters(text, run.text.len(), pen.x, pen.y, size.x, size.y, into) };
        texels
    }
}

/// The one character that stands for a letter and its marks, if there is one.
pub fn composed(grapheme: &str) -> Option<char> {
    // SAFETY: the page reads the text only during the call.
    let code = unsafe { ninefold_compose(grapheme.as_ptr(), grapheme.len()) };
    char::from_u32(code).filter(|_| code != 0)
}
