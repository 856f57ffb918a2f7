//! What enemies could do on their next turn, shown where it matters: under the player's own units,
//! and wherever the selected one could go.

use std::collections::BTreeSet;

use super::plates::Stake;
use super::{BoardView, Canvas};
use crate::app::context::Context;
use crate::board::Terrain;
use crate::gfx::Icon;
use crate::grid::{Face, Part};
use crate::rules::{Approach, Field, Threat, Timing, Unit, UnitId, View};
use crate::ui::theme::*;

/// Each place takes a search of every enemy's moves, so only this many are asked about in a frame.
const PLACES_PER_FRAME: usize = 6;
/// Hexes smaller than this many points have no room for a number.
const SMALLEST_NUMBERED: f32 = 24.0;

/// The most that could be done to a unit, if every enemy went for it and none missed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Danger {
    pub damage: u16,
    pub is_lethal: bool,
}

impl Danger {
    /// There is none if nothing could hurt it.
    pub fn of(threats: &[Threat], unit: &Unit) -> Option<Self> {
        let is_outdone = |index: usize, threat: &Threat| {
            let mut others = threats.iter().enumerate();
            others
                .any(|(at, it)| are_rivals(it, threat) && (it.damage, at) > (threat.damage, index))
        };
        let worst = threats.iter().enumerate().filter(|&(index, it)| !is_outdone(index, it));
        let damage: u16 = worst.map(|(_, it)| u16::from(it.damage)).sum();
        (damage > 0).then_some(Self { damage, is_lethal: damage >= unit.health.into() })
    }

    pub fn icon(self) -> Icon {
        if self.is_lethal { Icon::SKULL } else { Icon::WARNING }
    }
}

/// Whether an enemy must choose between two threats. It has one action, but a small work or a blow
/// that is already on its way comes on top of that.
pub fn are_rivals(a: &Threat, b: &Threat) -> bool {
    let extra = |threat: &Threat| {
        let is_announced = threat.approach == Approach::Announced;
        threat.ability.filter(|it| is_announced || matches!(it.spec().timing, Timing::Moves(_)))
    };
    a.by.id == b.by.id && extra(a) == extra(b)
}

/// The threats to each of some units, found a few at a time.
#[derive(Default)]
struct Survey {
    waiting: Vec<Unit>,
    found: Vec<(Unit, Vec<Threat>)>,
}

impl Survey {
    fn of(view: &View, mut waiting: Vec<Unit>) -> Self {
        if view.enemies().next().is_none() && view.announced.is_empty() {
            waiting.clear();
        }
        Self { waiting, found: Vec::new() }
    }

    fn advance(&mut self, view: &View, places: &mut usize) {
        while *places > 0
            && let Some(unit) = self.waiting.pop()
        {
            self.found.push((unit, view.threats_to(&unit)));
            *places -= 1;
        }
    }

    /// From one enemy, or from all. None are given until all are known, since a hex with no mark
    /// looks safe.
    fn dangers(&self, whose: Option<UnitId>) -> Vec<(Unit, Danger)> {
        let known = self.found.iter().filter(|_| self.waiting.is_empty());
        let danger = |(unit, threats): &(Unit, Vec<Threat>)| {
            let mut threats = threats.clone();
            threats.retain(|it| whose.is_none_or(|id| it.by.id == id));
            Some((*unit, Danger::of(&threats, unit)?))
        };
        known.filter_map(danger).collect()
    }
}

/// Good for one revision of the view.
pub struct Threats {
    squad: Survey,
    reach: Option<(UnitId, Survey)>,
    /// All the land that one enemy could strike.
    range: Option<(UnitId, BTreeSet<Face>)>,
}

fn reach_of(view: &View, unit: &Unit) -> Survey {
    let reach = view.reach(unit);
    let faces = reach.iter().map(|(face, _)| face).filter(|&face| view.unit_at(face).is_none());
    Survey::of(view, faces.map(|face| unit.moved_to(face)).collect())
}

fn range_of(view: &View, enemy: UnitId) -> BTreeSet<Face> {
    let is_land =
        |&face: &Face| !matches!(view.board.terrain(face), Terrain::Shallows | Terrain::DeepWater);
    let mut faces: BTreeSet<Face> =
        view.threatened(None, Some(enemy)).into_keys().filter(is_land).collect();
    // With the enemies' own faces, the outline has no holes.
    let is_among = |face: &Face| face.neighbors().iter().any(|next| faces.contains(next));
    let holes: Vec<Face> = view.enemies().map(|it| it.at).filter(is_among).collect();
    faces.extend(holes);
    faces
}

impl BoardView {
    /// Those of all enemies, or of the one that is pinned or `also`. They are marked wherever
    /// `selected` could go, unless it `is_aiming` from where it is.
    pub fn draw_threats(
        &mut self,
        cx: &mut Context,
        canvas: &mut Canvas<'_>,
        also: Option<UnitId>,
        selected: Option<UnitId>,
        is_aiming: bool,
    ) {
        let view = &self.timeline.view;
        let whose = also.or(self.inspected).filter(|&id| view.unit(id).is_some());
        let is_wanted = whose.is_some() || (self.shows_threats && view.is_own_turn());
        if !is_wanted || !self.timeline.is_caught_up() || view.state.outcome.is_some() {
            return;
        }
        let Threats { squad, reach, range } = self.threats.get_or_insert_with(|| Threats {
            squad: Survey::of(view, view.own_units().collect()),
            reach: None,
            range: None,
        });
        if range.as_ref().map(|it| it.0) != whose {
            *range = whose.map(|id| (id, range_of(view, id)));
        }
        if let Some((_, faces)) = range {
            faces.iter().for_each(|&face| canvas.decals.fill(face, STRIPES.faded(0.22)));
            canvas.decals.border(faces, THREAT.faded(0.85));
        }
        let mover = selected.and_then(|id| view.unit(id)).filter(|_| !is_aiming);
        if let Some(unit) = mover.filter(|unit| reach.as_ref().is_none_or(|it| it.0 != unit.id)) {
            *reach = Some((unit.id, reach_of(view, &unit)));
        }
        let mut places = PLACES_PER_FRAME;
        let reach = reach.as_mut().filter(|_| mover.is_some()).map(|it| &mut it.1);
        for survey in [Some(squad), reach].into_iter().flatten() {
            survey.advance(view, &mut places);
            self.is_surveying |= !survey.waiting.is_empty();
            self.dangers.extend(survey.dangers(whose));
        }
        cx.is_busy |= self.is_surveying;
        let is_calm = canvas.stakes.is_empty();
        for &(unit, danger) in &self.dangers {
            let is_there = view.unit_at(unit.at).is_some();
            let is_legible = canvas.hex_radius(Part::Face(unit.at)) >= SMALLEST_NUMBERED;
            if danger.is_lethal {
                canvas.decals.hatch(unit.at, STRIPES.faded(0.7));
            }
            if is_there || !is_legible {
                canvas.decals.inner_ring(unit.at, STRIPES.mixed(THREAT, 0.35));
            } else {
                canvas.decals.fill(unit.at, THREAT.faded(0.12));
            }
            if is_there {
                canvas.stakes.push((unit.id, Stake { risk: danger.damage, ..Stake::default() }));
            }
            // While a blow is aimed, its numbers are the only ones.
            if !is_calm || !is_legible {
                continue;
            }
            let (text, skull) =
                (format!("−{}", danger.damage), danger.is_lethal.then_some(Icon::SKULL));
            if !is_there {
                canvas.note_on_ground(unit.at, skull, text, STRIPES.opaque());
            } else if [selected, canvas.lit_unit].contains(&Some(unit.id)) {
                canvas.tag_unit(unit.at, Some(danger.icon()), text, BAD);
            }
        }
    }

    /// What this frame shows of the danger to a unit where it stands.
    pub fn danger_to(&self, unit: &Unit) -> Option<Danger> {
        self.dangers.iter().find(|(it, _)| (it.id, it.at) == (unit.id, unit.at)).map(|it| it.1)
    }
}
