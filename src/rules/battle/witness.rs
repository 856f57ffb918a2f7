//! Who is told what. Every event that reaches a view passes through here.

use super::changes::ground;
use super::{Battle, Fleeting};
use crate::grid::{Face, Part, Vertex};
use crate::model::SideId;
use crate::rules::command::Order;
use crate::rules::event::Event;
use crate::rules::field::Field;
use crate::rules::target::Target;
use crate::rules::unit::{Unit, UnitId};
use crate::rules::view::View;
use crate::sorting::Sorting;

/// A unit as an observer may know it.
fn shown_to(view: &View, unit: Unit) -> Unit {
    if view.knows_all_of(unit.side) { unit } else { unit.outward() }
}

fn sees_any(view: &View, faces: &[Face]) -> bool {
    faces.iter().any(|&face| view.sees(face))
}

/// Whether what `maker` raises for a round stands through every enemy turn before the view's next:
/// it does if no enemy plays between the two.
fn outlasts_enemies(view: &View, maker: SideId) -> bool {
    let (Some(own), sides) = (view.side, view.config.sides.len() as u8) else { return false };
    let from_maker = (0..sides).map(|turns| SideId((maker.0 + turns) % sides));
    from_maker.take_while(|&side| side != own).all(|side| view.is_friend(side))
}

impl Battle {
    fn tell(&mut self, observer: usize, event: Event) {
        self.notice(observer, &event);
        self.views[observer].apply(&event);
        self.report.streams[observer].1.push(event);
    }

    /// Asks what each observer would notice, and tells it that.
    pub(super) fn tell_each(&mut self, noticed: impl Fn(&View) -> Option<Event>) {
        for observer in 0..self.views.len() {
            if let Some(event) = noticed(&self.views[observer]) {
                self.tell(observer, event);
            }
        }
    }

    pub(super) fn announce(&mut self, event: Event) {
        self.tell_each(|_| Some(event.clone()));
    }

    pub(super) fn tell_side(&mut self, side: SideId, event: Event) {
        self.tell(side.index(), event);
    }

    pub(super) fn tell_team(&mut self, side: SideId, event: Event) {
        self.tell_each(|view| view.is_friend(side).then(|| event.clone()));
    }

    /// Tells those who have the unit in sight.
    pub(super) fn tell_about(&mut self, id: UnitId, event: Event) {
        self.tell_each(|view| view.unit(id).map(|_| event.clone()));
    }

    /// Tells those who see any face of the part.
    pub(super) fn tell_near(&mut self, part: Part, event: Event) {
        self.tell_each(|view| sees_any(view, &part.faces()).then(|| event.clone()));
    }

    /// Tells those who see both ends of a step or push. The rest find it gone, or find it there.
    pub(super) fn tell_of_move(&mut self, unit: Unit, to: Face, event: Event) {
        self.tell_each(|view| {
            let is_followed = view.is_friend(unit.side) || view.sees(to);
            (view.unit(unit.id).is_some() && is_followed).then(|| event.clone())
        });
    }

    /// Those who see the target learn where the attack came from.
    pub(super) fn tell_of_attack(
        &mut self,
        attacker: Unit,
        target: UnitId,
        chance: u8,
        is_hit: bool,
        is_reaction: bool,
    ) {
        self.tell_each(|view| {
            let is_hidden = view.unit(target).is_some() && view.unit(attacker.id).is_none();
            is_hidden.then(|| Event::Glimpsed(attacker.outward()))
        });
        self.tell_each(|view| {
            let attacker = shown_to(view, attacker);
            view.unit(target).map(|_| Event::Attacked {
                attacker,
                target,
                chance,
                is_hit,
                is_reaction,
            })
        });
    }

    /// Tells each observer as much of an order as happened in its sight.
    pub(super) fn tell_of_order(&mut self, unit: Unit, order: &Order) {
        self.tell_each(|view| {
            let by = view.unit(unit.id).map(|it| it.id);
            let is_told_all = view.knows_all_of(unit.side);
            let sees_corner = |vertex: &Vertex| is_told_all || sees_any(view, &vertex.touches());
            let seen = match *order {
                Order::Use(_, Target::Vertex(vertex)) => {
                    sees_corner(&vertex).then(|| order.clone())
                }
                Order::Use(_, Target::Unit(target)) => view.unit(target).map(|_| order.clone()),
                Order::Use(kind, Target::Path(ref path)) => {
                    let path: Vec<Vertex> = path.iter().copied().filter(sees_corner).collect();
                    (!path.is_empty()).then_some(Order::Use(kind, Target::Path(path)))
                }
                Order::Use(_, Target::Nothing | Target::Edge(_))
                | Order::Move(_)
                | Order::Door(_)
                | Order::Claim(_)
                | Order::Attack(_) => by.map(|_| order.clone()),
            };
            Some(Event::Performed { by, order: seen? })
        });
    }

    /// Brings every view up to date with what its side can now see. It looks only at what has
    /// changed, and at what has come into sight or left it, so a step costs no more in a great army.
    pub(super) fn inform_all(&mut self) {
        let has_timers_changed = std::mem::take(&mut self.timers.has_changed);
        if has_timers_changed {
            let announced = self.timers.announced();
            self.tell_each(|view| {
                (view.announced != announced).then(|| Event::Announced(announced.clone()))
            });
        }
        let arrivals = self.next_arrivals();
        self.tell_each(|view| {
            (view.arrivals != arrivals).then(|| Event::Heralded(arrivals.clone()))
        });
        if has_timers_changed {
            let fleeting = self.timers.all::<Fleeting>();
            self.tell_each(|view| {
                let own = fleeting.iter().filter(|(maker, _)| outlasts_enemies(view, *maker));
                let parts: Vec<Part> = own.map(|(_, thing)| thing.part).collect();
                (view.own_fleeting != parts).then_some(Event::OwnFleeting(parts))
            });
        }
        self.inform_of_orders();
        let (changed, untold) = (self.roster.take_changed(), std::mem::take(&mut self.untold));
        for observer in 0..self.views.len() {
            let faces = self.inform_of_fog(observer);
            let standing = faces.iter().filter_map(|&face| Some(self.roster.at(face)?.id));
            let units = self.roster.each(changed.iter().copied().chain(standing).collect());
            let parts = faces.iter().flat_map(|&face| {
                let (edges, corners) =
                    (face.borders().map(Part::Edge), face.corners().map(Part::Vertex));
                [Part::Face(face)].into_iter().chain(edges).chain(corners)
            });
            let view = &self.views[observer];
            let changes = self.changes_in_sight(view, &mut parts.chain(untold.iter().copied()));
            let sightings = sightings(view, &units);
            let has_found_enemy = sightings.iter().any(|event| matches!(event, Event::Appeared(_)));
            if view.side == Some(self.state.active) && (has_found_enemy || !changes.is_empty()) {
                self.report.has_revealed = true;
            }
            for event in changes.into_iter().chain(sightings) {
                self.tell(observer, event);
            }
        }
    }

    /// Returns the faces that have come into sight or left it.
    fn inform_of_fog(&mut self, observer: usize) -> Vec<Face> {
        let view = &self.views[observer];
        let Some(side) = view.side else { return Vec::new() };
        let mut changed = self.vision.take_flickered(side);
        changed.retain(|&face| self.vision.sees(side, face) != view.sees(face));
        if !changed.is_empty() {
            let (dark, lit) = changed.iter().partition(|&&face| view.sees(face));
            self.tell(observer, Event::Sight { lit, dark });
        }
        changed
    }

    /// What a view has wrong about some parts that it can see, and about who holds what.
    fn changes_in_sight(&self, view: &View, parts: &mut dyn Iterator<Item = Part>) -> Vec<Event> {
        let (known, board) = (&*view.board, &self.board);
        let is_wrong = |part: &Part| match *part {
            Part::Face(at) => ground(known, at) != ground(board, at),
            Part::Edge(edge) => known.edge(edge) != board.edge(edge),
            Part::Vertex(at) => known.vertex(at) != board.vertex(at),
        };
        let is_seen = |part: &Part| part.touches_any(|face| view.sees(face));
        let mut wrong = Vec::from_iter(parts.filter(is_wrong).filter(is_seen));
        wrong.order_by(Ord::cmp);
        wrong.dedup();
        let changes = wrong.into_iter().map(|part| match part {
            Part::Face(at) => Event::FaceChanged(at, board.terrain(at), board.height(at)),
            Part::Edge(edge) => Event::EdgeChanged(edge, board.edge(edge)),
            Part::Vertex(at) => Event::VertexChanged(at, board.vertex(at)),
        });
        let claims = (self.owners.iter())
            .filter(|&(&at, &side)| view.owner(at) != Some(side) && sees_any(view, &at.touches()))
            .map(|(&at, &side)| Event::Claimed(at, side));
        let lapsed = (view.owners.keys())
            .filter(|&at| !self.owners.contains_key(at) && sees_any(view, &at.touches()))
            .map(|&at| Event::Abandoned(at));
        changes.chain(claims).chain(lapsed).collect()
    }
}

/// What brings a view's units up to date. Those that vanish go first, to free their faces.
fn sightings(view: &View, units: &[Unit]) -> Vec<Event> {
    let (mut gone, mut present) = (Vec::new(), Vec::new());
    for unit in units.iter().map(|&unit| shown_to(view, unit)) {
        match (view.unit(unit.id), view.is_friend(unit.side) || view.sees(unit.at)) {
            (Some(_), false) => gone.push(Event::Vanished(unit.id)),
            (Some(known), true) if known != unit => present.push(Event::Updated(unit)),
            (None, true) => present.push(Event::Appeared(unit)),
            _ => {}
        }
    }
    gone.append(&mut present);
    gone
}
