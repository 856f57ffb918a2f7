//! What a press puts on the board.

use std::collections::BTreeSet;

use super::symmetry::Symmetry;
use crate::board::{EdgeKind, Terrain, VertexKind, Walker};
use crate::formats::{Draft, DraftSide, DraftUnit};
use crate::grid::{Face, Part};
use crate::model::Objective;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Paint {
    Terrain(Terrain),
    Level(u8),
    /// By so many levels, once for each face however often a stroke passes over it.
    Raise(i8),
    Edge(Option<EdgeKind>),
    Vertex(Option<VertexKind>),
    Unit(String),
    /// The usual squad, round the face pressed.
    Squad,
    /// Makes a unit the one to be escorted, or an ordinary one again.
    Star,
    NoUnit,
    Goal(bool),
}

impl Paint {
    /// What takes away this kind of thing.
    pub fn eraser(&self) -> Self {
        match *self {
            Self::Terrain(_) => Self::Terrain(Terrain::Open),
            Self::Level(_) => Self::Level(0),
            Self::Raise(levels) => Self::Raise(-levels),
            Self::Edge(_) => Self::Edge(None),
            Self::Vertex(_) => Self::Vertex(None),
            Self::Unit(_) | Self::Squad | Self::Star | Self::NoUnit => Self::NoUnit,
            Self::Goal(_) => Self::Goal(false),
        }
    }

    /// A copy of `draft` with this on some parts and their images. Units and goals are `side`'s.
    pub fn applied(
        &self,
        draft: &Draft,
        parts: impl IntoIterator<Item = Part>,
        side: usize,
        symmetry: Symmetry,
    ) -> Draft {
        let (mut painted, extent, mut done) =
            (draft.clone(), draft.board.extent(), BTreeSet::new());
        for part in parts {
            for (index, image) in symmetry.images(extent, part).into_iter().enumerate() {
                if done.insert(image) {
                    self.put(&mut painted, image, symmetry.side_of_image(side, index));
                }
            }
        }
        if *self == Self::NoUnit {
            while painted.sides.pop_if(|side| side.units.is_empty()).is_some() {}
        }
        painted
    }

    fn put(&self, draft: &mut Draft, part: Part, side: usize) {
        let board = &mut draft.board;
        match (self, part) {
            (&Self::Terrain(terrain), Part::Face(face)) => _ = board.set_terrain(face, terrain),
            (&Self::Level(level), Part::Face(face)) if board.has(face) => {
                board.set_height(face, level);
            }
            (&Self::Raise(levels), Part::Face(face)) if board.has(face) => {
                board.set_height(face, board.height(face).saturating_add_signed(levels).min(9));
            }
            (&Self::Edge(kind), Part::Edge(edge)) => _ = board.set_edge(edge, kind),
            (&Self::Vertex(kind), Part::Vertex(vertex)) => _ = board.set_vertex(vertex, kind),
            (Self::NoUnit, Part::Face(face)) => clear(draft, face, None),
            (Self::Star, Part::Face(face)) => star(draft, face),
            (Self::Goal(false), Part::Face(face)) => {
                draft.sides.iter_mut().skip(side).take(1).for_each(|it| set_goal(it, face, false));
            }
            (_, Part::Face(face)) if Walker::PLAIN.cost(board.terrain(face)).is_some() => {
                while draft.sides.len() <= side && draft.add_side().is_some() {}
                match self {
                    Self::Unit(class) => place(draft, side, class, face),
                    Self::Squad => draft.add_usual_squad(side, face),
                    _ => set_goal(&mut draft.sides[side], face, true),
                }
            }
            _ => {}
        }
    }

    /// Whether it goes only where somebody can stand.
    pub fn needs_footing(&self) -> bool {
        matches!(self, Self::Unit(_) | Self::Squad | Self::Goal(true))
    }
}

/// Takes away whoever stands on a face, unless they are of the `spared` side.
fn clear(draft: &mut Draft, face: Face, spared: Option<usize>) {
    for (_, side) in draft.sides.iter_mut().enumerate().filter(|&(it, _)| Some(it) != spared) {
        side.units.retain(|unit| unit.at != face);
    }
}

fn place(draft: &mut Draft, side: usize, class: &str, face: Face) {
    clear(draft, face, Some(side));
    let units = &mut draft.sides[side].units;
    match units.iter_mut().find(|unit| unit.at == face) {
        Some(unit) => class.clone_into(&mut unit.class),
        None => units.push(DraftUnit::new(class, face)),
    }
}

fn star(draft: &mut Draft, face: Face) {
    for side in draft.sides.iter_mut().filter(|side| side.units.iter().any(|it| it.at == face)) {
        side.units.iter_mut().for_each(|unit| unit.is_vip = unit.at == face && !unit.is_vip);
    }
}

fn set_goal(side: &mut DraftSide, face: Face, is_goal: bool) {
    match &mut side.objective {
        Objective::Reach { faces, .. } | Objective::Escort { faces } => {
            faces.retain(|&other| other != face);
            faces.extend(is_goal.then_some(face));
            faces.sort();
        }
        other if is_goal => *other = Objective::Reach { faces: vec![face], units: 1 },
        _ => {}
    }
}
