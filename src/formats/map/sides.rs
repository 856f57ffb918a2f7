//! The sides of a map file, with their objectives and units.

use std::collections::BTreeSet;

use super::board::read_footing;
use super::classes::read_name;
use super::units::{ListedUnit, MOST_UNITS, REINFORCEMENT_FIELDS, UNIT_FIELDS, UnitReader};
use crate::board::Board;
use crate::formats::diagnostics::quoted;
use crate::formats::ron::reader::{Node, Reader};
use crate::grid::{Face, Part};
use crate::model::{MOST_TEAMS, Objective, Placement, Side, SideId};

pub const USUAL_NAMES: [&str; 4] = ["Blue", "Red", "Gold", "Violet"];
pub const SIDE_FIELDS: &[&str] = &["name", "team", "objective", "units", "reinforcements"];

/// Sides and units, each with where it was written.
#[derive(Default)]
pub struct Forces<'a> {
    pub sides: Vec<(Side, Node<'a>)>,
    pub units: Vec<ListedUnit<'a>>,
    pub reinforcements: Vec<(u16, ListedUnit<'a>)>,
    /// Where the last side that has a team names it.
    last_team: Option<Node<'a>>,
    taken: BTreeSet<Face>,
    turn_limit: u16,
}

pub fn read_sides<'a>(
    reader: &mut Reader<'a>,
    list: Option<Node<'a>>,
    units: &mut UnitReader<'_>,
    turn_limit: u16,
) -> Forces<'a> {
    let mut forces = Forces { turn_limit, ..Forces::default() };
    let items = reader.items(list);
    if let Some(&extra) = items.get(USUAL_NAMES.len()) {
        reader.error(extra, "a battle has at most four sides");
    }
    for (index, item) in items.into_iter().take(USUAL_NAMES.len()).enumerate() {
        forces.read_side(reader, item, SideId(index as u8), units);
    }
    forces.check_teams(reader);
    forces
}

impl<'a> Forces<'a> {
    /// As `BattleConfig::are_allies`.
    pub fn are_allies(&self, a: SideId, b: SideId) -> bool {
        let sides = self.sides.get(a.index()).zip(self.sides.get(b.index()));
        a == b || sides.is_some_and(|(a, b)| a.0.shares_team_with(&b.0))
    }

    /// Every unit, in the order of their numbers.
    pub fn all_units(&self) -> impl Iterator<Item = &ListedUnit<'a>> {
        self.units.iter().chain(self.reinforcements.iter().map(|(_, unit)| unit))
    }

    fn read_side(
        &mut self,
        reader: &mut Reader<'a>,
        item: Node<'a>,
        id: SideId,
        units: &mut UnitReader<'_>,
    ) -> Option<()> {
        let fields = reader.named_fields(item, "Side", SIDE_FIELDS)?;
        let name = fields.get("name").and_then(|node| read_name(reader, node));
        let name = name.unwrap_or_else(|| USUAL_NAMES[id.index()].to_owned());
        if self.sides.iter().any(|(side, _)| side.name.to_lowercase() == name.to_lowercase()) {
            reader.error(
                fields.get("name").unwrap_or(item),
                format!("two sides are named {}", quoted(&name)),
            );
        }
        let team = fields.get("team").and_then(|node| reader.number(node, "team", 1..=MOST_TEAMS));
        if let Some(node) = fields.get("team").filter(|_| team.is_some()) {
            self.last_team = Some(node);
        }
        let objective_node = fields.get("objective").unwrap_or(item);
        let objective = fields
            .get("objective")
            .map_or(Some(Objective::Rout), |node| read_objective(reader, node, units.board));

        let is_escort = objective.as_ref().is_none_or(|it| it.spec().is_escort);
        let list = reader.require(&fields, "units")?;
        let (errors, first) = (reader.errors(), self.units.len());
        for node in reader.items(Some(list)) {
            units.count(reader, node)?;
            self.read_unit(reader, node, id, is_escort, units);
        }
        for node in reader.items(fields.get("reinforcements")) {
            units.count(reader, node)?;
            let Some((round, unit)) = read_reinforcement(reader, node, id, units) else {
                continue;
            };
            if round > self.turn_limit {
                let limit = self.turn_limit;
                reader.warn(
                    node,
                    Some(Part::Face(unit.placement.at)),
                    format!(
                        "this unit never comes: it is due in round {round}, and the last is {limit}"
                    ),
                );
            }
            self.reinforcements.push((round, unit));
        }
        let objective = objective?;
        let units = &self.units[first..];
        let vips = units.iter().filter(|unit| unit.placement.is_vip).count();
        let spec = objective.spec();
        let (wanted, faces) = (usize::from(spec.arrivals), spec.goal.len());
        let in_time = self
            .reinforcements
            .iter()
            .filter(|(round, it)| it.placement.side == id && *round <= self.turn_limit);
        let force = units.len() + in_time.count();
        if reader.errors() > errors {
            // A unit that could not be read would make each of these a false alarm.
        } else if units.is_empty() {
            reader.flaw(list, None, format!("{name} needs at least one unit"));
        } else if spec.is_escort && vips != 1 {
            reader.flaw(
                objective_node,
                None,
                format!("{name} needs one unit marked as the VIP to escort, not {vips}"),
            );
        } else if faces > 0 && (wanted > faces || (wanted > force && team.is_none())) {
            reader.flaw(
                objective_node,
                None,
                format!("{wanted} units cannot arrive: there are {force}, and {faces} hexes"),
            );
        }
        self.sides.push((Side { name, objective, team }, objective_node));
        Some(())
    }

    fn check_teams(&self, reader: &mut Reader<'a>) {
        if let ([(first, _), rest @ ..], Some(node)) = (&self.sides[..], self.last_team)
            && !rest.is_empty()
            && rest.iter().all(|(side, _)| side.shares_team_with(first))
        {
            reader.flaw(node, None, "every side is in one team, so there is nobody to fight");
        }
        for (side, node) in self.sides.iter().filter(|(side, _)| side.team.is_some()) {
            let shares_task = |unit: &&Placement| {
                let other = self.sides.get(unit.side.index());
                other.is_some_and(|(it, _)| it.team == side.team && it.objective == side.objective)
            };
            let in_time = self.reinforcements.iter().filter(|(round, _)| *round <= self.turn_limit);
            let units = self.units.iter().chain(in_time.map(|it| &it.1)).map(|it| &it.placement);
            let (force, wanted) =
                (units.filter(shares_task).count(), side.objective.spec().arrivals);
            if force < wanted.into() && reader.errors() == 0 {
                reader.flaw(
                    *node,
                    None,
                    format!("{wanted} units cannot arrive: there are {force}"),
                );
            }
        }
    }

    fn read_unit(
        &mut self,
        reader: &mut Reader<'a>,
        node: Node<'a>,
        side: SideId,
        is_escort: bool,
        units: &mut UnitReader<'_>,
    ) -> Option<()> {
        let fields = reader.named_fields(node, "Unit", UNIT_FIELDS)?;
        let unit = units.read(reader, &fields, side)?;
        let at = unit.placement.at;
        if unit.placement.is_vip
            && !is_escort
            && let Some(node) = fields.get("vip")
        {
            reader.warn(
                node,
                Some(Part::Face(at)),
                "a VIP means nothing unless its side's objective is Escort",
            );
        }
        if !self.taken.insert(at) {
            return reader.fail(unit.node, format!("two units stand on ({at})"));
        }
        self.units.push(unit);
        Some(())
    }
}

fn read_reinforcement<'a>(
    reader: &mut Reader<'a>,
    node: Node<'a>,
    side: SideId,
    units: &mut UnitReader<'_>,
) -> Option<(u16, ListedUnit<'a>)> {
    let fields = reader.named_fields(node, "Reinforcement", REINFORCEMENT_FIELDS)?;
    let round = reader.require(&fields, "round").and_then(|it| reader.number(it, "round", 2..=999));
    round.zip(units.read(reader, &fields, side))
}

fn read_objective<'a>(reader: &mut Reader<'a>, node: Node<'a>, board: &Board) -> Option<Objective> {
    #[derive(Clone, Copy)]
    enum Kind {
        Rout,
        Hold,
        Reach,
        Escort,
        Survive,
        Enclose,
    }
    const KINDS: [(&str, (Kind, &[&str])); 6] = [
        ("Rout", (Kind::Rout, &[])),
        ("Hold", (Kind::Hold, &["points"])),
        ("Reach", (Kind::Reach, &["faces", "units"])),
        ("Escort", (Kind::Escort, &["faces"])),
        ("Survive", (Kind::Survive, &[])),
        ("Enclose", (Kind::Enclose, &["points"])),
    ];
    let (kind, valid) = reader.leading_choice(node, "objective", &KINDS)?;
    let fields = reader.fields_after_word(node, valid)?;
    let read_goal = |reader: &mut Reader<'a>| {
        let list = reader.require(&fields, "faces")?;
        let items = reader.items(Some(list));
        let faces: Vec<Option<Face>> =
            items.iter().map(|&item| read_footing(reader, item, board, "goal")).collect();
        let faces: BTreeSet<Face> = faces.into_iter().collect::<Option<_>>()?;
        if faces.is_empty() {
            reader.flaw(list, None, "the goal needs at least one hex");
        }
        Some(Vec::from_iter(faces))
    };
    match kind {
        Kind::Rout => Some(Objective::Rout),
        Kind::Survive => Some(Objective::Survive),
        Kind::Escort => Some(Objective::Escort { faces: read_goal(reader)? }),
        Kind::Reach => {
            let units = reader.number_or(&fields, "units", 1..=MOST_UNITS as u16, 1);
            Some(Objective::Reach { faces: read_goal(reader)?, units })
        }
        Kind::Enclose => {
            let points = reader.require(&fields, "points")?;
            Some(Objective::Enclose { points: reader.number(points, "points", 1..=9999)? })
        }
        Kind::Hold => {
            if !board.vertices().any(|(_, kind)| kind.is_contested()) {
                reader.flaw(node, None, "there is no beacon to hold; put one on a corner");
            }
            let points = reader.require(&fields, "points")?;
            Some(Objective::Hold { points: reader.number(points, "points", 1..=9999)? })
        }
    }
}
