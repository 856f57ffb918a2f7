//! What people have left on the land. Each is also something to fight round or behind.

use super::country::Landmark;
use super::site::Site;
use crate::board::{EdgeKind, Terrain, VertexKind};
use crate::grid::{Direction, Face, Part};
use crate::mapgen::canvas::{Claim, best};
use crate::mapgen::ruins::{Bay, corner_after, floor_plan, perimeter, set_bay};
use crate::mapgen::spot::Spot;
use crate::model::Prop;

/// How many are tried on one board.
const LANDMARKS: usize = 4;
/// How many sites are weighed for each.
const SITES: usize = 60;

impl Site<'_> {
    pub fn add_landmarks(&mut self) {
        let (first, rest) = (self.country.landmarks[0], &self.country.landmarks[1..]);
        let start = self.random.index(rest.len());
        let rest = rest.iter().copied().cycle().skip(start).take(rest.len());
        for landmark in [first].into_iter().chain(rest).take(LANDMARKS) {
            self.add_landmark(landmark);
        }
    }

    fn add_landmark(&mut self, landmark: Landmark) -> Option<()> {
        // What blocks the way stands back; what only gives cover is where it will be used.
        let (size, outwardness) = match landmark {
            Landmark::Hamlet => (5, 750),
            Landmark::Camp => (4, 750),
            Landmark::Plot(_) => (self.random.between(4, 6), 550),
            Landmark::Graveyard => (4, 550),
            Landmark::Stones | Landmark::Windmill => (3, 450),
        };
        let lot = self.find_lot(size, outwardness).or_else(|| self.find_lot(3, outwardness))?;
        for &face in &lot {
            self.canvas.set_claim(face, Claim::Clearing);
        }
        match landmark {
            Landmark::Hamlet => self.build_hamlet(&lot),
            Landmark::Camp => self.pitch_camp(&lot),
            Landmark::Plot(crop) => self.fence_in(&lot, crop),
            Landmark::Graveyard => {
                self.fence_in(&lot, Prop::Graves);
                self.raise_within(&lot, VertexKind::Pillar, Prop::Statue);
            }
            Landmark::Stones => self.raise_stones(lot[0]),
            Landmark::Windmill => self.raise_within(&lot, VertexKind::Watchtower, Prop::Windmill),
        }
        Some(())
    }

    /// Bare and level ground. The first face is beside all the others.
    fn find_lot(&mut self, size: i32, outwardness: i32) -> Option<Vec<Face>> {
        let Self { canvas, random, .. } = self;
        let lots = [(); SITES].map(|()| floor_plan(canvas.any_face(random), size, random));
        let is_bare = |&face: &Face| {
            canvas.is_free(face)
                && face.neighbors().into_iter().all(|next| canvas.claim(next) != Claim::Floor)
                && face.borders().into_iter().all(|edge| canvas.board.edge(edge).is_none())
                && face.corners().into_iter().all(|at| canvas.board.vertex(at).is_none())
        };
        let score = |lot: &Vec<Face>| {
            let rise = |&face: &Face| (canvas.height(face) - canvas.height(lot[0])).abs();
            let off = (canvas.outwardness(lot[0]).across - outwardness).abs();
            lot.iter().all(is_bare).then(|| -200 * lot.iter().map(rise).sum::<i32>() - off)
        };
        best(&lots, score).cloned()
    }

    fn build_hamlet(&mut self, lot: &[Face]) {
        self.canvas.set_terrain(lot[0], Terrain::Road);
        for (index, &face) in lot[1..].iter().enumerate() {
            if index == 2 {
                self.dress(Part::Face(face), Prop::Stores);
                continue;
            }
            let is_by_water = face.within(1).any(|near| self.canvas.claim(near) == Claim::Bank);
            self.canvas.set_terrain(face, Terrain::Rock);
            self.canvas.set_height(face, self.canvas.height(lot[0]));
            self.dress(
                Part::Face(face),
                if is_by_water && index == 0 { Prop::Mill } else { Prop::House },
            );
        }
        self.set_down_by(lot[0], Prop::Well);
        self.leave(lot[0], Prop::Cart);
    }

    fn pitch_camp(&mut self, lot: &[Face]) {
        for (&face, prop) in lot[1..].iter().zip([Prop::Tents, Prop::Tents, Prop::Stores]) {
            if prop == Prop::Tents {
                self.canvas.set_terrain(face, Terrain::Forest);
            }
            self.dress(Part::Face(face), prop);
        }
        self.set_down_by(lot[0], Prop::Campfire);
        self.leave(lot[0], Prop::Bivouac);
    }

    /// Leaves something that serves as a fence on a border of the face, clear of other things.
    pub fn leave(&mut self, face: Face, prop: Prop) {
        let edge = best(Direction::ALL, |way| {
            let (edge, next, board) = (face.border(way), face.neighbor(way), &self.canvas.board);
            let is_clear = board.terrain(next) == Terrain::Open
                && board.height(next) == board.height(face)
                && board.edge(edge).is_none()
                && edge.endpoints().iter().all(|&end| self.props.get(Part::Vertex(end)).is_none());
            is_clear.then(|| self.random.between(0, 9))
        });
        if let Some(edge) = edge.map(|way| face.border(way)) {
            self.canvas.set_edge(edge, Some(EdgeKind::Fence));
            self.dress(Part::Edge(edge), prop);
        }
    }

    /// A short parapet that faces the middle from this far east, with a pillar at its end. It
    /// stands by the straight way to `camp`, where it will be wanted.
    pub fn raise_cover(&mut self, east: i32, camp: Face) -> Option<()> {
        let canvas = &mut self.canvas;
        let ideal = Spot::new(canvas.spot_at(east, 0).along, canvas.spot(camp).across / 2);
        let ways =
            if east < 0 { [Direction::SE, Direction::NE] } else { [Direction::NW, Direction::SW] };
        let bays =
            |face: Face| [face, face.neighbor(Direction::N)].map(|it| ways.map(|way| (it, way)));
        let face = best(canvas.face_at(ideal).within(2), |face| {
            let is_clear = |&(face, way): &Bay| {
                let mut touching =
                    face.border(way).endpoints().into_iter().flat_map(|it| it.protrudes());
                canvas.is_free(face)
                    && canvas.board.terrain(face.neighbor(way)) == Terrain::Open
                    && canvas.height(face) >= canvas.height(face.neighbor(way))
                    && touching.all(|edge| canvas.board.edge(edge).is_none())
            };
            let fits = bays(face).as_flattened().iter().all(is_clear);
            fits.then(|| -canvas.spot(face).distance(ideal))
        })?;
        for &bay in bays(face).as_flattened() {
            set_bay(canvas, bay, EdgeKind::ParapetNorth);
            canvas.set_claim(bay.0, Claim::Clearing);
        }
        let end = if east < 0 { Direction::SE } else { Direction::S };
        canvas.set_vertex(corner_after(face, end), VertexKind::Pillar);
        Some(())
    }

    /// The fence has two gaps, and none of it faces off the board.
    fn fence_in(&mut self, lot: &[Face], crop: Prop) {
        for &face in lot {
            self.dress(Part::Face(face), crop);
        }
        let bays = perimeter(lot);
        let (half, first) = (bays.len() / 2, self.random.index(bays.len()));
        for (index, (face, way)) in (first..).zip(bays) {
            let next = face.neighbor(way);
            let is_level = self.canvas.height(next).abs_diff(self.canvas.height(face)) < 2;
            if index % half > 1 && is_level && self.canvas.is_land(next) {
                self.canvas.set_edge(face.border(way), Some(EdgeKind::Fence));
            }
        }
    }

    /// On the corner where the lot's first three faces meet.
    fn raise_within(&mut self, lot: &[Face], kind: VertexKind, prop: Prop) {
        let is_within = |corner: &_| lot[1..3].iter().all(|face| face.corners().contains(corner));
        if let Some(corner) = lot[0].corners().into_iter().find(is_within) {
            self.canvas.set_vertex(corner, kind);
            self.dress(Part::Vertex(corner), prop);
        }
    }

    fn raise_stones(&mut self, mound: Face) {
        let lowest = mound.within(1).filter(|&it| self.canvas.board.has(it));
        let lowest = lowest.map(|face| self.canvas.height(face)).min().unwrap_or(0);
        self.canvas.set_height(mound, self.canvas.height(mound).max(lowest + 1));
        self.canvas.set_terrain(mound, Terrain::Road);
        for way in [Direction::N, Direction::SE, Direction::SW] {
            self.canvas.set_vertex(corner_after(mound, way), VertexKind::Pillar);
            self.dress(Part::Vertex(corner_after(mound, way)), Prop::Menhir);
        }
        if self.country.is_dark {
            self.set_down_by(mound, Prop::Campfire);
        }
    }
}
