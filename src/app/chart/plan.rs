//! What a chart shows, as plain data. Every position runs from (0, 0), at the top left of the
//! sheet, to (1, 1), and is stretched to whatever room there is.

use glam::Vec2;

use crate::gfx::Icon;
use crate::model::{Landscape, Site};

/// It may be made afresh every frame.
#[derive(Clone, Default)]
pub struct Chart {
    pub land: Land,
    /// One for each of the land's places, in the same order, which the keyboard follows too.
    pub stops: Vec<Stop>,
    /// The stop that is ringed, and is always named.
    pub selected: Option<usize>,
}

/// All that never changes as a journey goes on. It is drawn again only if it differs.
#[derive(Clone, Default, PartialEq)]
pub struct Land {
    /// Varies the woods, the hills and the bends of the roads.
    pub seed: u32,
    /// Those that would crowd each other are moved apart.
    pub places: Vec<Place>,
    /// From one place to another, in the way of travel.
    pub roads: Vec<(usize, usize)>,
    /// Each from its source to its mouth.
    pub rivers: Vec<Vec<Vec2>>,
    pub regions: Vec<Region>,
    pub beacons: Vec<Vec2>,
    /// The places that are named only while they are selected, so that the roads can be seen.
    pub unlabelled: Vec<usize>,
}

#[derive(Clone, PartialEq)]
pub struct Place {
    pub at: Vec2,
    /// Dresses the land round it.
    pub landscape: Landscape,
    /// What is drawn standing over it.
    pub site: Option<Site>,
    /// Written beside it, where there is room. It is also its button's label.
    pub name: String,
}

/// A stretch of country with no stop in it. Its name may be empty.
#[derive(Clone, PartialEq)]
pub struct Region {
    pub at: Vec2,
    pub landscape: Option<Landscape>,
    pub name: String,
}

#[derive(Clone)]
pub struct Stop {
    pub state: StopState,
    pub token: Token,
    /// A small mark on its shoulder, such as a star.
    pub badge: Option<Icon>,
    pub tip: String,
    /// Why it cannot be pressed, if it cannot.
    pub refusal: Option<String>,
    /// The land's beacons that burn once it is done.
    pub lights: Vec<usize>,
    /// Whether it has only just been done, so that its light is seen to spread.
    pub is_fresh: bool,
}

/// Each has a shape of its own, as well as a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopState {
    /// Lit, with the dusk driven back round it.
    Done,
    /// It can be gone to now.
    Open,
    Ahead,
    /// On a way that was not taken.
    PassedBy,
}

/// What a stop's counter shows.
#[derive(Clone, Copy)]
pub enum Token {
    Number(usize),
    Icon(Icon),
}

impl Stop {
    pub fn new(state: StopState, token: Token, tip: impl Into<String>) -> Self {
        let (tip, lights) = (tip.into(), Vec::new());
        Self { state, token, badge: None, tip, refusal: None, lights, is_fresh: false }
    }
}
