//! Changing the board, and changing it back when something fleeting goes.

use super::Battle;
use super::timers::Fleeting;
use crate::board::{EdgeKind, VertexKind};
use crate::grid::{Edge, Part, Vertex};
use crate::model::SideId;
use crate::rules::event::Event;

impl Battle {
    pub(super) fn set_edge(&mut self, maker: SideId, edge: Edge, kind: Option<EdgeKind>) {
        if kind.is_some_and(|kind| kind.spec().is_fleeting) {
            self.start_fleeting(
                maker,
                Fleeting { part: Part::Edge(edge), under: self.board.edge(edge) },
            );
        }
        let blocks_sight =
            [self.board.edge(edge), kind].into_iter().flatten().any(EdgeKind::blocks_sight);
        self.tell_near(Part::Edge(edge), Event::EdgeChanged(edge, kind));
        self.board.set_edge(edge, kind);
        self.altered_edges.insert(edge);
        if blocks_sight {
            self.vision.recast_near(&self.board, edge.face);
        }
    }

    pub(super) fn set_vertex(&mut self, maker: SideId, vertex: Vertex, kind: Option<VertexKind>) {
        if kind.is_some_and(|kind| kind.spec().is_fleeting) {
            self.start_fleeting(maker, Fleeting { part: Part::Vertex(vertex), under: None });
        }
        let blocks_sight =
            [self.board.vertex(vertex), kind].into_iter().flatten().any(VertexKind::blocks_sight);
        self.tell_near(Part::Vertex(vertex), Event::VertexChanged(vertex, kind));
        self.board.set_vertex(vertex, kind);
        self.altered_vertices.insert(vertex);
        if blocks_sight {
            self.vision.recast_near(&self.board, vertex.face);
        }
    }

    fn start_fleeting(&mut self, maker: SideId, thing: Fleeting) {
        self.timers.take(|_, earlier: &Fleeting| earlier.part == thing.part);
        self.timers.start(maker, thing);
    }

    /// Takes away what a side raised for one round. Whoever saw it raised knows that it has gone,
    /// even in the fog.
    pub(super) fn end_fleeting(&mut self, side: SideId) {
        for Fleeting { part, under } in self.timers.take(|due, _: &Fleeting| due == side) {
            match part {
                Part::Edge(edge) => {
                    let is_there =
                        |kind: Option<EdgeKind>| kind.is_some_and(|it| it.spec().is_fleeting);
                    if is_there(self.board.edge(edge)) {
                        self.set_edge(side, edge, under);
                    }
                    self.tell_each(|view| {
                        is_there(view.board.edge(edge)).then_some(Event::EdgeChanged(edge, under))
                    });
                }
                Part::Vertex(at) => {
                    let is_there =
                        |kind: Option<VertexKind>| kind.is_some_and(|it| it.spec().is_fleeting);
                    if is_there(self.board.vertex(at)) {
                        self.set_vertex(side, at, None);
                    }
                    self.tell_each(|view| {
                        is_there(view.board.vertex(at)).then_some(Event::VertexChanged(at, None))
                    });
                }
                Part::Face(_) => {}
            }
        }
    }
}
