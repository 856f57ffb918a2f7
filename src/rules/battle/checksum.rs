//! The checksum that replays are verified by. What it is fed for a given position never changes,
//! so anything new adds to it only where it is present.

use std::hash::Hasher;

use super::{Battle, Truth};
use crate::grid::Part;
use crate::rules::status::Status;

impl Battle {
    /// A digest of the truth that is the same on every platform.
    pub fn checksum(&self) -> u64 {
        let mut hasher = fnv::FnvHasher::default();
        // `Hash` would feed it lengths and tags whose width depends on the platform.
        let mut feed =
            |numbers: &[i32]| numbers.iter().for_each(|it| hasher.write(&it.to_le_bytes()));
        let state = &self.state;
        let result = state.outcome.map_or(-2, |it| it.winner.map_or(-1, |side| side.0.into()));
        feed(&[state.round.into(), state.active.0.into(), self.dice.rolls as i32, result]);
        for (&points, &is_out) in state.points.iter().zip(&state.is_out) {
            feed(&[points.into(), is_out.into()]);
        }
        for unit in self.roster.all() {
            feed(&[unit.id.0.into(), unit.at.x, unit.at.y, unit.health.into(), unit.moves.into()]);
            feed(&[unit.can_act.into(), unit.has(Status::OnWatch).into()]);
            for (kind, rounds) in unit.cooldowns.into_iter().filter(|&(_, rounds)| rounds > 0) {
                feed(&[kind as i32, rounds.into()]);
            }
            for status in unit.active_statuses().filter(|&status| status != Status::OnWatch) {
                feed(&[-(status as i32), unit.statuses[status].into()]);
            }
        }
        for id in &self.waiting {
            feed(&[id.0.into()]);
        }
        for (id, orders) in &self.orders {
            feed(&[id.0.into()]);
            orders.id().bytes().for_each(|letter| feed(&[letter.into()]));
            orders.faces().iter().for_each(|face| feed(&[face.x, face.y]));
            let guarded = orders.guarded().and_then(|name| self.config.unit_named(name));
            feed(&[guarded.map_or(-1, i32::from)]);
        }
        for announcement in self.timers.announced() {
            feed(&[announcement.by.id.0.into(), announcement.ability as i32]);
            for face in announcement.target.part(&Truth(self)).into_iter().flat_map(Part::faces) {
                feed(&[face.x, face.y]);
            }
        }
        let changes = self.changes(&self.board, &self.owners);
        let (story, fallen) = (&self.story, self.story.fallen.iter().map(|id| id.0));
        story.fired.iter().for_each(|&trigger| feed(&[-1, trigger.into()]));
        story.met.iter().for_each(|&sign| feed(&[-2, sign.into()]));
        fallen.for_each(|unit| feed(&[-3, unit.into()]));
        for (face, (terrain, height)) in changes.faces {
            feed(&[face.x, face.y, terrain as i32, height.into()]);
        }
        for (edge, kind) in changes.edges {
            feed(&[
                edge.face.x,
                edge.face.y,
                edge.side as i32,
                kind.map_or(-1, |kind| kind as i32),
            ]);
        }
        let changed = changes
            .vertices
            .into_iter()
            .map(|(at, kind)| (at, kind.map_or(-1, |kind| -2 - kind as i32)));
        for (vertex, owner) in
            changed.chain(changes.owners.into_iter().map(|(at, side)| (at, side.0.into())))
        {
            feed(&[vertex.face.x, vertex.face.y, vertex.side as i32, owner]);
        }
        hasher.finish()
    }
}
