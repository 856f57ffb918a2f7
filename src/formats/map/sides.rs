//! The sides of a map file, with their objectives and units.

use std::collections::BTreeSet;

use super::board::check_footing;
use super::classes::read_name;
use super::objective::read_objective;
use super::units::{ListedUnit, REINFORCEMENT_FIELDS, UNIT_FIELDS, UnitReader};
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
    /// The units that triggers bring on.
    pub brought: Vec<ListedUnit<'a>>,
    /// Where each side's `units` are written.
    pub unit_lists: Vec<Node<'a>>,
    taken: BTreeSet<Face>,
    pub turn_limit: u16,
}

pub fn read_sides<'a>(
    reader: &mut Reader<'a>,
    list: Option<Node<'a>>,
    units: &mut UnitReader<'a, '_>,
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
        self.units
            .iter()
            .chain(self.reinforcements.iter().map(|(_, unit)| unit))
            .chain(&self.brought)
    }

    fn read_side(
        &mut self,
        reader: &mut Reader<'a>,
        item: Node<'a>,
        id: SideId,
        units: &mut UnitReader<'a, '_>,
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
        units.side_names.push(name.clone());
        let objective_node = fields.get("objective").unwrap_or(item);
        let objective = fields
            .get("objective")
            .map_or(Some(Objective::Rout), |node| read_objective(reader, node, units));

        let list = reader.require(&fields, "units")?;
        for node in reader.items(Some(list)) {
            units.count(reader, node)?;
            self.read_unit(reader, node, id, units);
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
        self.sides.push((Side { name, objective: objective?, team }, objective_node));
        self.unit_lists.push(list);
        Some(())
    }

    pub fn check_teams(&self, reader: &mut Reader<'a>) {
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
            let units = self
                .units
                .iter()
                .chain(in_time.map(|it| &it.1))
                .chain(&self.brought)
                .map(|it| &it.placement);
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
        units: &mut UnitReader<'a, '_>,
    ) -> Option<()> {
        let fields = reader.named_fields(node, "Unit", UNIT_FIELDS)?;
        // It stands there before any trigger can change the ground.
        let others = std::mem::take(&mut reader.without_footing);
        let unit = units.read(reader, &fields, side);
        check_footing(reader, &[]);
        reader.without_footing = others;
        let unit = unit?;
        let at = unit.placement.at;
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
    units: &mut UnitReader<'a, '_>,
) -> Option<(u16, ListedUnit<'a>)> {
    let fields = reader.named_fields(node, "Reinforcement", REINFORCEMENT_FIELDS)?;
    let round = reader.require(&fields, "round").and_then(|it| reader.number(it, "round", 2..=999));
    round.zip(units.read(reader, &fields, side))
}
