//! The ground of a battle, while it is being made.

use super::country::Country;
use crate::board::Terrain;
use crate::grid::{Extent, Face, Part, Vertex};
use crate::mapgen::canvas::{Canvas, Claim, best};
use crate::mapgen::random::Random;
use crate::mapgen::water::Course;
use crate::mapgen::{relief, roads, water};
use crate::model::{Prop, Props};

pub struct Site<'r> {
    pub canvas: Canvas,
    pub props: Props,
    pub country: &'static Country,
    pub random: &'r mut Random,
    /// The highway, from west to east.
    pub road: Vec<Face>,
    pub rivers: Vec<Course>,
}

impl<'r> Site<'r> {
    pub fn new(extent: Extent, country: &'static Country, random: &'r mut Random) -> Self {
        let mut canvas = Canvas::lopsided(extent);
        relief::trim_outline(&mut canvas, random);
        let (props, road, rivers) = Default::default();
        Self { canvas, props, country, random, road, rivers }
    }

    /// The face nearest to these percentages of the way from the middle to the rim, east and north.
    pub fn face_near(&self, east: i32, north: i32) -> Option<Face> {
        let ideal = self.canvas.spot_at(east, north);
        best(self.canvas.faces(), |face| Some(-self.canvas.spot(face).distance(ideal)))
    }

    /// Keeps a face and those round it bare, for a force to form up on.
    pub fn clearing(&mut self, east: i32, north: i32) -> Option<Face> {
        let middle = self.face_near(east, north)?;
        for face in middle.within(1) {
            if self.canvas.is_free(face) {
                self.canvas.set_claim(face, Claim::Clearing);
            }
        }
        Some(middle)
    }

    /// The same, up to `stray` percent north or south of the middle.
    pub fn camp(&mut self, east: i32, stray: i32) -> Option<Face> {
        let north = self.random.between(-stray, stray);
        self.clearing(east, north)
    }

    /// Where a stream crosses the board, if the country has one this time.
    pub fn maybe_stream(&mut self, east: i32) -> Option<i32> {
        self.random.percent(self.country.streams).then_some(east)
    }

    /// Raises the hills and digs the ponds. A `stream` runs from flank to flank, that far east.
    pub fn shape_land(&mut self, stream: Option<i32>) -> Option<()> {
        let Self { canvas, random, country, rivers, .. } = self;
        relief::raise(canvas, &country.style, random);
        if let Some(east) = stream {
            let flank = 100 * random.sign();
            let [spring, mouth] =
                [flank, -flank].map(|north| canvas.spot_at(east + random.between(-12, 12), north));
            rivers.push(water::run_river(canvas, spring, mouth, random)?);
        }
        water::settle(canvas, &country.style, rivers, random);
        Some(())
    }

    /// Carries the highway from the western rim through each stop.
    pub fn lay_road(&mut self, stops: &[Face]) -> Option<()> {
        let (bends, first) = (self.random.noise(3), self.canvas.spot(*stops.first()?));
        let rim = self.face_near(-110, 100 * first.across / self.canvas.half.across)?;
        let mut road = vec![rim];
        for &stop in stops {
            let from = road.pop()?;
            road.extend(roads::survey(&self.canvas, from, u32::MAX, &bends, &|it| it == stop)?);
        }
        roads::pave(&mut self.canvas, &road);
        self.road = road;
        Some(())
    }

    pub fn dress(&mut self, part: Part, prop: Prop) {
        self.props.set(part, Some(prop));
    }

    /// Puts a slight prop on a corner, if nothing is on it or runs into it.
    pub fn set_down(&mut self, corner: Vertex, prop: Prop) -> bool {
        let board = &self.canvas.board;
        let is_ground = |face| matches!(board.terrain(face), Terrain::Open | Terrain::Road);
        let has_room = board.vertex(corner).is_none()
            && self.props.get(Part::Vertex(corner)).is_none()
            && corner.touches().into_iter().all(is_ground)
            && corner.protrudes().into_iter().all(|edge| board.edge(edge).is_none());
        if has_room {
            self.dress(Part::Vertex(corner), prop);
        }
        has_room
    }

    /// The same, on some corner of a face.
    pub fn set_down_by(&mut self, face: Face, prop: Prop) {
        let (corners, first) = (face.corners(), self.random.index(6));
        _ = (first..first + 6).any(|index| self.set_down(corners[index % 6], prop));
    }
}
