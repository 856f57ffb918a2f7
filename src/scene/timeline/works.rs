//! How things rise, crack, fall and fade on edges and vertices.

use super::Timeline;
use crate::board::{Board, EdgeKind, VertexKind, Wreck};
use crate::grid::{Direction, Edge, Face, Part, Vertex};
use crate::rules::{Event, Field, Order, Target, UnitId};
use crate::scene::ability_looks::Animation;
use crate::scene::change::Change;
use crate::scene::models::Model;
use crate::scene::visual_effect::VisualEffectKind;

const RISE_SECONDS: f32 = 0.14;
const FALL_SECONDS: f32 = 0.9;
const FADE_SECONDS: f32 = 0.6;

/// The model on a part, if it gives light.
pub fn glowing_on(board: &Board, part: Part) -> Option<Model> {
    let model = match part {
        Part::Edge(edge) => Model::Edge(board.edge(edge)?),
        Part::Vertex(vertex) => vertex_model(board.vertex(vertex)?)?,
        Part::Face(_) => return None,
    };
    model.glow().map(|_| model)
}

fn vertex_model(kind: VertexKind) -> Option<Model> {
    match kind {
        VertexKind::Pillar => Some(Model::Pillar),
        VertexKind::Ward => Some(Model::Ward),
        VertexKind::Beacon | VertexKind::Watchtower => None,
    }
}

impl Timeline {
    /// The edges that an order may break. A shield on one of them is smashed, and does not fade.
    pub(super) fn edges_struck(&self, by: Option<UnitId>, order: &Order) -> Vec<Edge> {
        match *order {
            Order::Use(kind, Target::Edge(border)) if kind.look().animation == Animation::Rush => {
                let Some(unit) = by.and_then(|id| self.view.unit(id)) else { return Vec::new() };
                let range = self.view.class(&unit).ability(kind).map_or(0, |it| it.range);
                let way = Direction::ALL.into_iter().find(|&way| unit.at.border(way) == border);
                let Some(way) = way else { return Vec::new() };
                let line =
                    std::iter::successors(Some(unit.at), |face: &Face| Some(face.neighbor(way)));
                line.take(range.into()).map(|face| face.border(way)).collect()
            }
            Order::Use(_, Target::Edge(edge)) => vec![edge],
            Order::Use(_, Target::Vertex(vertex)) => vertex.protrudes().to_vec(),
            _ => Vec::new(),
        }
    }

    /// Gives how long the board keeps its old look.
    pub(super) fn start_edge_change(&mut self, edge: Edge, new: Option<EdgeKind>) -> f32 {
        let (at, old) = (Part::Edge(edge), self.view.board.edge(edge));
        let mut change = Change::of_edge(old, new);
        let is_solid = old.is_some_and(|kind| kind.spec().wreck != Wreck::Indestructible);
        if change == Change::Faded && is_solid && new.is_none() && self.struck.contains(&edge) {
            change = Change::Felled;
        }
        let toward = Part::Face(edge.joins()[0]);
        let seconds =
            self.start_change(change, at, [old, new].map(|it| it.map(Model::Edge)), toward);
        // It lies there once the pillar has come down.
        if change == Change::Felled && new == Some(EdgeKind::FallenPillar) {
            FALL_SECONDS * 0.55
        } else {
            seconds
        }
    }

    pub(super) fn start_vertex_change(&mut self, vertex: Vertex, new: Option<VertexKind>) -> f32 {
        let old = self.view.board.vertex(vertex);
        let lies_on = |edge: &Edge| {
            let fallen = Event::EdgeChanged(*edge, Some(EdgeKind::FallenPillar));
            self.queue.iter().take(3).any(|event| *event == fallen)
        };
        let toward = vertex.protrudes().into_iter().find(lies_on);
        let toward = toward.map_or(Part::Face(vertex.touches()[0]), Part::Edge);
        let models = [old, new].map(|it| it.and_then(vertex_model));
        self.start_change(Change::of_vertex(old, new), Part::Vertex(vertex), models, toward)
    }

    fn start_change(
        &mut self,
        change: Change,
        at: Part,
        models: [Option<Model>; 2],
        toward: Part,
    ) -> f32 {
        match (change, models) {
            (Change::Raised, [_, Some(new)]) => {
                self.visual_effect(VisualEffectKind::Rising(new), at, RISE_SECONDS);
                if new.glow().is_none() {
                    self.visual_effect(VisualEffectKind::Dust, at, 0.5);
                }
                return RISE_SECONDS;
            }
            (Change::Cracked, [Some(old), _]) => {
                self.visual_effect(VisualEffectKind::Chips(old), at, FALL_SECONDS);
            }
            (Change::Felled, [Some(old), _]) => {
                self.visual_effect(VisualEffectKind::Falling(old, toward), at, FALL_SECONDS);
                self.visual_effect(VisualEffectKind::Chips(old), at, FALL_SECONDS);
            }
            (Change::Faded, [Some(old), _]) => {
                self.visual_effect(VisualEffectKind::Fading(old), at, FADE_SECONDS);
            }
            _ => {}
        }
        0.0
    }

    /// Keeps `glowing` true to the board, once a part of it has changed.
    pub(super) fn note_glow(&mut self, part: Part) {
        match glowing_on(&self.view.board, part) {
            Some(model) => self.glowing.insert(part, model),
            None => self.glowing.remove(&part),
        };
    }
}
