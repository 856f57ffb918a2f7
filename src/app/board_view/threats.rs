//! Shading what enemies could attack on their next turn.

use std::collections::BTreeSet;

use super::{BoardView, Canvas};
use crate::grid::Face;
use crate::rules::{Unit, UnitId, View, can_strike};
use crate::ui::theme::{STRIPES, THREAT};

pub struct Threats {
    /// One unit's, or else everyone's.
    whose: Option<UnitId>,
    faces: BTreeSet<Face>,
    /// Those of them that an enemy need not move to attack.
    at_once: BTreeSet<Face>,
}

impl Threats {
    fn new(view: &View, whose: Option<UnitId>) -> Self {
        let (mut faces, mut at_once) = (BTreeSet::new(), BTreeSet::new());
        for enemy in view.enemies().filter(|enemy: &Unit| whose.is_none_or(|id| id == enemy.id)) {
            let threat = view.threat(&enemy);
            at_once.extend(threat.iter().filter(|&&face| can_strike(view, &enemy, face).is_ok()));
            faces.extend(threat);
        }
        Self { whose, faces, at_once }
    }
}

impl BoardView {
    /// Those of all enemies, or of the one that is pinned or `also`.
    pub fn draw_threats(&mut self, canvas: &mut Canvas<'_>, also: Option<UnitId>) {
        let whose = also.or(self.inspected).filter(|_| !self.shows_threats);
        if (!self.shows_threats && whose.is_none()) || !self.timeline.is_caught_up() {
            return;
        }
        let cached = self.threats.take().filter(|threats| threats.whose == whose);
        let Threats { faces, at_once, .. } =
            self.threats.insert(cached.unwrap_or_else(|| Threats::new(&self.timeline.view, whose)));
        at_once.iter().for_each(|&face| canvas.decals.fill(face, STRIPES.faded(0.3)));
        faces.iter().for_each(|&face| canvas.decals.hatch(face, STRIPES));
        canvas.decals.border(faces, THREAT.faded(0.85));
    }
}
