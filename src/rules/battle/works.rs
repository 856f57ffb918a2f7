//! Changing the board, and changing it back when something fleeting goes.

use super::timers::Fleeting;
use super::vision::ViewerId;
use super::{Battle, systems};
use crate::board::{EdgeKind, Terrain, VertexKind, Walker};
use crate::grid::{Edge, Face, Part, Vertex};
use crate::model::{SideId, Sign};
use crate::rules::event::Event;
use crate::rules::field::Field;
use crate::rules::view::View;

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
        if EdgeKind::is_broken_by_change(self.board.edge(edge), kind) {
            self.meet(&Sign::Broken(edge));
        }
        self.tell_near(Part::Edge(edge), Event::EdgeChanged(edge, kind));
        self.board.set_edge(edge, kind);
        self.altered_edges.insert(edge);
        self.untold.push(Part::Edge(edge));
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
        self.untold.push(Part::Vertex(vertex));
        if blocks_sight {
            self.vision.recast_near(&self.board, vertex.face);
        }
    }

    /// As `set_vertex`, where a beacon or a watchtower may come or go. Everyone sees a beacon's fire.
    pub(super) fn replace_vertex(&mut self, vertex: Vertex, kind: Option<VertexKind>) {
        let old = self.board.vertex(vertex);
        if old == kind {
            return;
        }
        let is_public = [old, kind].into_iter().flatten().any(VertexKind::is_contested);
        let sees = |view: &View| vertex.touches().into_iter().any(|face| view.sees(face));
        self.tell_each(|view| {
            view.owner(vertex).filter(|_| is_public || sees(view)).map(|_| Event::Abandoned(vertex))
        });
        self.tell_each(|view| {
            (is_public && !sees(view)).then_some(Event::VertexChanged(vertex, kind))
        });
        self.owners.remove(&vertex);
        self.vision.remove(ViewerId::Tower(vertex));
        self.set_vertex(self.state.active, vertex, kind);
    }

    /// Whoever could not stand there any more is moved aside first. If the whole board has no room
    /// for that, the terrain stays.
    pub(super) fn set_face(&mut self, face: Face, terrain: Option<Terrain>, height: Option<u8>) {
        let (old, height) = (self.board.terrain(face), height.unwrap_or(self.board.height(face)));
        let mut terrain = terrain.unwrap_or(old);
        if let Some(unit) = self.roster.at(face).filter(|_| Walker::PLAIN.cost(terrain).is_none()) {
            let free = || self.board.extent().faces().filter(|&it| self.has_room_on(it));
            match self.room_near(face).or_else(|| free().min_by_key(|it| it.distance(face))) {
                Some(to) => {
                    self.tell_of_move(unit, to, Event::Pushed { unit: unit.id, to });
                    systems::disturb(&mut self.roster, unit.id);
                    self.call_off(unit.id);
                    self.relocate(unit, to);
                }
                None => terrain = old,
            }
        }
        self.tell_near(Part::Face(face), Event::FaceChanged(face, terrain, height));
        self.board.set_terrain(face, terrain);
        self.board.set_height(face, height);
        self.altered_faces.insert(face);
        self.untold.push(Part::Face(face));
        self.vision.recast_near(&self.board, face);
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
