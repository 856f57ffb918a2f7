//! Finished ground, and the placing of both forces on it.

use super::Arena;
use super::site::Site;
use crate::board::Walker;
use crate::formats::{Draft, DraftSide, DraftUnit};
use crate::grid::Face;
use crate::mapgen::canvas::best;
use crate::model::{Class, Objective, Orders};
use crate::sorting::Sorting;

pub const SQUAD: usize = 0;
pub const ENEMY: usize = 1;
/// How far from the middle of its camp a unit may be put, in moves.
const SPREAD: u32 = 7;

pub struct Stage<'r> {
    pub site: Site<'r>,
    pub arena: Arena,
}

/// What the battle is about.
pub struct Terms<'a> {
    /// The name of the enemy's side.
    pub enemy: &'static str,
    pub objectives: [Objective; 2],
    pub rounds: u16,
    /// The briefing, after a line about the country.
    pub briefing: &'a str,
}

impl<'r> Stage<'r> {
    pub fn new(site: Site<'r>, Terms { enemy, objectives, rounds, briefing }: Terms<'_>) -> Self {
        let mut draft = Draft::new("", site.canvas.board.clone());
        draft.briefing = format!("{} {briefing}", site.random.pick(&site.country.scenes));
        (draft.landscape, draft.props) = (site.country.style.landscape, site.props.clone());
        draft.turn_limit = rounds;
        for (name, objective) in ["Company", enemy].into_iter().zip(objectives) {
            let name = name.to_owned();
            draft.sides.push(DraftSide { name, team: None, objective, units: Vec::new() });
        }
        Self { site, arena: Arena { draft, reinforcements: Vec::new(), triggers: Vec::new() } }
    }

    pub fn units(&mut self, side: usize) -> &mut [DraftUnit] {
        &mut self.arena.draft.sides[side].units
    }

    pub fn add(&mut self, side: usize, unit: DraftUnit) {
        self.arena.draft.sides[side].units.push(unit);
    }

    pub fn is_vacant(&self, face: Face) -> bool {
        !self.arena.draft.has_unit_at(face)
            && self.arena.reinforcements.iter().all(|(_, unit)| unit.at != face)
    }

    /// A unit of each class, on the vacant faces nearest to `camp`, with blades nearest to `foe`.
    /// A face is passed over if it has no `detour`, and counts as that much farther off if it has.
    pub fn form_up(
        &self,
        classes: &[Class],
        camp: Face,
        foe: Face,
        detour: &dyn Fn(Face) -> Option<u32>,
    ) -> Option<Vec<DraftUnit>> {
        let near = self.arena.draft.board.reach(&Walker::PLAIN, camp, SPREAD).into_iter();
        let priced =
            |(face, cost): (Face, u32)| Some((cost + face.distance(camp) + detour(face)?, face));
        let mut near = Vec::from_iter(near.filter(|it| self.is_vacant(it.0)).filter_map(priced));
        near.order_by_key(|&(cost, face)| (cost, face.distance(foe), face));
        let mut places = Vec::from_iter(near.get(..classes.len())?.iter().map(|it| it.1));
        places.order_by_key(|face| face.distance(foe));
        let mut ranks = Vec::from_iter(0..classes.len());
        ranks.order_by_key(|&index| (classes[index].shoots(), u8::MAX - classes[index].health));
        let unit = |(index, class): (usize, &Class)| {
            Some(DraftUnit::new(&class.id, places[ranks.iter().position(|&it| it == index)?]))
        };
        classes.iter().enumerate().map(unit).collect()
    }

    /// Puts a force on the board, round its camp.
    pub fn deploy(&mut self, side: usize, classes: &[Class], camp: Face, foe: Face) -> Option<()> {
        for unit in self.form_up(classes, camp, foe, &|_| Some(0))? {
            self.add(side, unit);
        }
        Some(())
    }

    /// Has enemies come on in a round, at the rim by the place that `Site::face_near` gives.
    pub fn send(&mut self, classes: &[Class], round: u16, east: i32, north: i32) -> Option<()> {
        let (board, ideal) = (&self.arena.draft.board, self.site.face_near(east, north)?);
        let is_rim = |face: Face| face.neighbors().into_iter().any(|next| !board.has(next));
        let entry = best(ideal.within(3), |face| {
            let cost = Walker::PLAIN.cost(board.terrain(face))?;
            is_rim(face).then(|| -((face.distance(ideal) + u32::from(cost)) as i32))
        })?;
        let units =
            self.form_up(classes, entry, entry, &|face| Some(2 * u32::from(!is_rim(face))))?;
        self.arena.reinforcements.extend(units.into_iter().map(|unit| (round, unit)));
        Some(())
    }

    /// Whether no line of sight joins a face to any of the squad.
    pub fn is_hidden(&self, face: Face) -> bool {
        let Draft { board, sides, .. } = &self.arena.draft;
        let sees = |from, to| board.line_of_sight(from, to).is_ok();
        sides[SQUAD].units.iter().all(|unit| !sees(unit.at, face) && !sees(face, unit.at))
    }

    /// Has the enemies, who are of these classes, wait where they are unless they see the squad.
    pub fn post_sentries(&mut self, classes: &[Class]) {
        for (index, class) in classes.iter().enumerate() {
            let at = self.units(ENEMY)[index].at;
            let is_far = |unit: &DraftUnit| unit.at.distance(at) > class.sight.into();
            if self.units(SQUAD).iter().all(is_far) || self.is_hidden(at) {
                self.units(ENEMY)[index].orders = Orders::Post;
            }
        }
    }
}

/// A flank by the sign of its distance north.
pub fn flank_name(north: i32) -> &'static str {
    if north > 0 { "north" } else { "south" }
}
