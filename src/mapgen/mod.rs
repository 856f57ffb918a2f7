//! Makes a two-sided map from a seed: an even one here, and one with a task in `arena`.
//!
//! For an even map, every stage draws on a canvas that repeats each stroke half a turn away, so both
//! sides get the same ground. Only integers are used, so a recipe gives the same map on every platform.

mod access;
mod arena;
mod beacons;
mod canvas;
mod cover;
mod pillars;
mod random;
mod relief;
mod roads;
mod ruins;
mod spot;
mod squads;
#[cfg(test)]
mod tests;
mod theme;
mod water;

pub use self::arena::{BattleRecipe, Task, battle, place_name};
use self::canvas::Canvas;
pub use self::random::Random;
pub use self::theme::Theme;
use crate::formats::{Draft, WIDEST};
use crate::grid::Extent;

/// A small board may have no room left for a ruin or a beacon, and is then begun again.
const ATTEMPTS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub seed: u64,
    pub width: u16,
    pub height: u16,
    pub theme: Theme,
}

impl Recipe {
    pub const SMALLEST: Extent = Extent::new(12, 9);

    pub fn check_size(size: Extent) -> Result<Extent, String> {
        let Extent { width, height } = Self::SMALLEST;
        let fits = size.width >= width
            && size.height >= height
            && usize::from(size.width.max(size.height)) <= WIDEST;
        fits.then_some(size).ok_or(format!("sizes run from {width}×{height} to {WIDEST}×{WIDEST}"))
    }
}

pub fn generate(&Recipe { seed, width, height, theme }: &Recipe) -> Result<Draft, String> {
    Recipe::check_size(Extent::new(width, height))?;
    let random = &mut Random::new(seed.wrapping_mul(8).wrapping_add(theme as u64) ^ (seed >> 61));
    let name = theme.place_name(random);
    (0..ATTEMPTS)
        .find_map(|_| attempt(&name, Extent::new(width, height), theme, random))
        .ok_or_else(|| format!("seed {seed} gives no {width}×{height} map; try another"))
}

fn attempt(name: &str, extent: Extent, theme: Theme, random: &mut Random) -> Option<Draft> {
    let (canvas, style) = (&mut Canvas::new(extent), theme.style());
    relief::trim_outline(canvas, random);
    let camp = squads::choose_camp(canvas, random)?;
    let hall = ruins::reserve_hall(canvas, style);
    relief::raise(canvas, style, random);
    let rivers = water::pour(canvas, style, random)?;
    ruins::build(canvas, style, &hall, random)?;
    roads::lay(canvas, camp, random)?;
    water::widen_into_fords(canvas, &rivers, random);
    cover::scatter(canvas, style, random);
    access::open_up(canvas, camp)?;
    let beacons = beacons::light(canvas, camp, random)?;
    pillars::raise(canvas, &beacons, random);
    let mut draft = Draft::new(name, canvas.board.clone());
    draft.landscape = style.landscape;
    squads::add_squads(&mut draft, canvas, camp, 2 * beacons.len(), random)?;
    draft.briefing = format!("{} Hold the beacons, or drive the enemy off.", style.briefing);
    Some(draft)
}
