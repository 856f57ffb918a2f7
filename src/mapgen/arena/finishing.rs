//! The last work on any site: landmarks, woods and rocks, and props for what has none.

use super::site::Site;
use crate::board::{EdgeKind, Terrain, VertexKind};
use crate::grid::{Face, Part};
use crate::mapgen::canvas::best;
use crate::mapgen::spot::Spot;
use crate::mapgen::{access, cover, water};
use crate::model::Prop;

/// Along a dark road there is a lantern at every so many hexes.
const LANTERN_SPACING: usize = 4;

impl Site<'_> {
    /// Fills what the task has left bare, and makes sure that all of it can be walked to.
    pub fn finish(&mut self, home: Face) -> Option<()> {
        self.add_landmarks();
        water::widen_into_fords(&mut self.canvas, &self.rivers, self.random);
        cover::scatter(&mut self.canvas, &self.country.style, self.random);
        access::open_up(&mut self.canvas, home)?;
        self.dress_the_rest();
        Some(())
    }

    fn dress_the_rest(&mut self) {
        let (board, country) = (self.canvas.board.clone(), self.country);
        let mut looks = Vec::new();
        for (edge, kind) in board.edges() {
            let is_ruin = kind == EdgeKind::Wall && self.random.percent(45);
            let look = country.fence.filter(|_| kind == EdgeKind::Fence);
            looks.push((Part::Edge(edge), look.or(country.wall.filter(|_| is_ruin))));
        }
        for (corner, _) in board.vertices().filter(|&(_, kind)| kind == VertexKind::Pillar) {
            let is_alone = corner.protrudes().into_iter().all(|edge| board.edge(edge).is_none());
            looks.push((Part::Vertex(corner), is_alone.then_some(country.pillar)));
        }
        for (terrain, prop) in [(Terrain::DeepWater, Prop::Boat), (Terrain::Shallows, Prop::Herons)]
        {
            let face = best(self.canvas.faces(), |face| {
                let remoteness = self.canvas.spot(face).distance(Spot::MIDDLE);
                (board.terrain(face) == terrain).then_some(remoteness)
            });
            looks.extend(
                face.filter(|_| country.has_wildlife).map(|it| (Part::Face(it), Some(prop))),
            );
        }
        for (part, look) in looks {
            self.props.set(part, self.props.get(part).or(look));
        }
        for face in self.road.clone().into_iter().skip(1).step_by(LANTERN_SPACING) {
            if country.is_dark {
                self.set_down_by(face, Prop::Lantern);
            }
        }
        for (part, _) in self.props.clone().iter().filter(|&(at, prop)| !prop.fits(&board, at)) {
            self.props.set(part, None);
        }
    }
}
