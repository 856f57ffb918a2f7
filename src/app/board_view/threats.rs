//! Shading where enemies could do harm on their next turn.

use std::collections::{BTreeMap, BTreeSet};

use super::{BoardView, Canvas};
use crate::grid::Face;
use crate::rules::{Field, UnitId, View};
use crate::ui::theme::{STRIPES, THREAT};

pub struct Threats {
    /// One unit's, or else everyone's.
    whose: Option<UnitId>,
    /// To one unit, or else to anybody.
    to: Option<UnitId>,
    /// With whether an enemy need not move first.
    faces: BTreeMap<Face, bool>,
    /// Those and the enemies' own faces, so that the outline has no holes.
    region: BTreeSet<Face>,
}

impl Threats {
    fn new(view: &View, whose: Option<UnitId>, to: Option<UnitId>) -> Self {
        let faces = view.threatened(to.and_then(|id| view.unit(id)).as_ref(), whose);
        let is_among = |face: &Face| face.neighbors().iter().any(|next| faces.contains_key(next));
        let enemies = view.enemies().map(|enemy| enemy.at).filter(is_among);
        let region = faces.keys().copied().chain(enemies).collect();
        Self { whose, to, faces, region }
    }
}

impl BoardView {
    /// Those of all enemies, or of the one that is pinned or `also`, to the selected unit.
    pub fn draw_threats(
        &mut self,
        canvas: &mut Canvas<'_>,
        also: Option<UnitId>,
        selected: Option<UnitId>,
    ) {
        let whose = also.or(self.inspected).filter(|_| !self.shows_threats);
        if (!self.shows_threats && whose.is_none()) || !self.timeline.is_caught_up() {
            return;
        }
        let cached = self.threats.take().filter(|it| (it.whose, it.to) == (whose, selected));
        let threats = cached.unwrap_or_else(|| Threats::new(&self.timeline.view, whose, selected));
        for (&face, &is_immediate) in &threats.faces {
            if is_immediate {
                canvas.decals.fill(face, STRIPES.faded(0.3));
            }
            canvas.decals.hatch(face, STRIPES);
        }
        canvas.decals.border(&threats.region, THREAT.faded(0.85));
        self.threats = Some(threats);
    }
}
