//! The marks that a battle leaves on the board. A view gathers them from the events that it is told,
//! so they show nothing that its side did not see. No rule reads them.

use super::command::Order;
use super::event::Event;
use super::field::Field;
use super::target::Target;
use super::unit::UnitId;
use crate::board::{EdgeKind, Terrain, VertexKind, Wreck};
use crate::grid::{Face, Part};
use crate::model::{AbilityKind, ClassId, SideId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trace {
    /// Where something was broken, or a stone came down.
    Cracks(Part),
    Scorch(Part),
    Fallen {
        at: Face,
        unit: UnitId,
        side: SideId,
        class: ClassId,
    },
}

impl Trace {
    pub fn part(self) -> Part {
        match self {
            Self::Cracks(part) | Self::Scorch(part) => part,
            Self::Fallen { at, .. } => Part::Face(at),
        }
    }

    /// What an event leaves, by what was known just before it.
    pub(super) fn left_by(event: &Event, field: &dyn Field) -> Option<Self> {
        let board = field.board();
        match *event {
            Event::Died(id) => {
                let unit =
                    field.unit(id).filter(|it| board.terrain(it.at) != Terrain::DeepWater)?;
                Some(Self::Fallen { at: unit.at, unit: id, side: unit.side, class: unit.class })
            }
            Event::EdgeChanged(edge, Some(EdgeKind::Fire)) => Some(Self::Scorch(Part::Edge(edge))),
            Event::EdgeChanged(edge, Some(new)) => {
                let old = board.edge(edge).filter(|old| !old.spec().is_fleeting)?;
                let is_broken = new == EdgeKind::Rubble || old.spec().wreck == Wreck::Leaves(new);
                is_broken.then_some(Self::Cracks(Part::Edge(edge)))
            }
            Event::VertexChanged(at, None)
                if board.vertex(at).is_some_and(VertexKind::can_fall) =>
            {
                Some(Self::Cracks(Part::Vertex(at)))
            }
            Event::Performed { order: Order::Use(kind, ref target), .. } => {
                let burns = matches!(kind, AbilityKind::Blast | AbilityKind::Lightning);
                let (Target::Vertex(_) | Target::Path(_)) = target else { return None };
                let part = target.part(field)?;
                let cracks = (kind == AbilityKind::Bombard).then_some(Self::Cracks(part));
                burns.then_some(Self::Scorch(part)).or(cracks)
            }
            _ => None,
        }
    }

    /// Keeps a list in order, with nothing in it twice.
    pub fn add_to(self, traces: &mut Vec<Self>) {
        if let Err(index) = traces.binary_search(&self) {
            traces.insert(index, self);
        }
    }
}
