//! A map as a program makes or changes it, and its tidy text.

use super::read::USUAL_TURN_LIMIT;
use super::sides::USUAL_NAMES;
use crate::board::{Board, Walker};
use crate::formats::ron::write::{INDENT, block, text, word};
use crate::grid::Face;
use crate::model::{Kind, Landscape, Objective, Orders, Placement, Props, Scenario};
use crate::sorting::Sorting;

pub const USUAL_SQUAD: [&str; 4] = ["Archer", "Guard", "Scout", "Sapper"];

/// Nothing is checked here: write it out and read it back to learn whether it can be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub name: String,
    pub briefing: String,
    pub turn_limit: u16,
    pub landscape: Landscape,
    pub board: Board,
    pub props: Props,
    pub sides: Vec<DraftSide>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DraftSide {
    pub name: String,
    pub team: Option<u8>,
    pub objective: Objective,
    pub units: Vec<DraftUnit>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DraftUnit {
    /// The class's id.
    pub class: String,
    pub at: Face,
    pub is_vip: bool,
    pub name: Option<String>,
    pub wounds: u8,
    pub orders: Orders,
}

impl Draft {
    pub fn new(name: &str, board: Board) -> Self {
        let (name, briefing) = (name.to_owned(), String::new());
        Self {
            name,
            briefing,
            turn_limit: USUAL_TURN_LIMIT,
            landscape: Landscape::default(),
            props: Props::default(),
            board,
            sides: Vec::new(),
        }
    }

    /// A map's own classes are not part of a draft; `written_over` leaves them in its text.
    pub fn of(scenario: &Scenario) -> Self {
        let Scenario { config, board, placements, .. } = scenario;
        let side = |id| DraftSide {
            name: config.side(id).name.clone(),
            team: config.side(id).team,
            objective: config.side(id).objective.clone(),
            units: ((0..).zip(placements).filter(|(_, unit)| unit.side == id))
                .map(|(number, unit)| DraftUnit::of(scenario, number, unit))
                .collect(),
        };
        Self {
            briefing: config.briefing.clone(),
            turn_limit: config.turn_limit,
            landscape: config.landscape,
            props: Props::clone(&config.props),
            sides: config.side_ids().map(side).collect(),
            ..Self::new(&config.name, Board::clone(board))
        }
    }

    /// Adds a side with no units and the first usual name that is free. There are at most four.
    pub fn add_side(&mut self) -> Option<&mut DraftSide> {
        let is_free =
            |name: &&str| self.sides.iter().all(|side| !side.name.eq_ignore_ascii_case(name));
        let name = USUAL_NAMES.get(self.sides.len()).copied()?;
        let name = [name].into_iter().chain(USUAL_NAMES).find(is_free)?.to_owned();
        self.sides.push(DraftSide {
            name,
            team: None,
            objective: Objective::Rout,
            units: Vec::new(),
        });
        self.sides.last_mut()
    }

    /// A side's color goes by its place in the order. So when sides before it have gone, one that
    /// was named after its color takes the name of its new one. `before` is the sides as they were.
    pub fn rename_after_colors(&mut self, before: &[DraftSide]) {
        for (index, color) in USUAL_NAMES.into_iter().enumerate().take(self.sides.len()) {
            let name = &self.sides[index].name;
            let was_its_color = (before.iter().zip(USUAL_NAMES))
                .any(|(old, old_color)| old.name == *name && name.eq_ignore_ascii_case(old_color));
            if was_its_color && self.sides.iter().all(|it| !it.name.eq_ignore_ascii_case(color)) {
                color.clone_into(&mut self.sides[index].name);
            }
        }
    }

    /// As `BattleConfig::are_allies`, by the sides' places in the list.
    pub fn are_allies(&self, a: usize, b: usize) -> bool {
        a == b || (self.sides[a].team.is_some() && self.sides[a].team == self.sides[b].team)
    }

    pub fn has_unit_at(&self, face: Face) -> bool {
        self.sides.iter().flat_map(|side| &side.units).any(|unit| unit.at == face)
    }

    /// The faces that a squad may form up on, from the shortest walk from `camp` to the longest.
    pub fn faces_round(&self, camp: Face) -> Vec<Face> {
        let mut near = self.board.reach(&Walker::PLAIN, camp, 8);
        near.order_by_key(|&(face, cost)| (cost, face));
        near.into_iter().map(|(face, _)| face).collect()
    }

    /// The text of a new map file.
    pub fn to_ron(&self) -> String {
        self.to_ron_with(&[], &[])
    }

    /// The same, with what a draft does not hold: the last side's reinforcements, each with its
    /// round, and the text of each trigger.
    pub fn to_ron_with(&self, reinforcements: &[(u16, DraftUnit)], triggers: &[String]) -> String {
        let side = |(index, side): (usize, &DraftSide)| {
            side.to_ron_with(if index + 1 == self.sides.len() { reinforcements } else { &[] })
        };
        let board = &self.board;
        let mut fields = vec!["version: 1".to_owned(), format!("name: {}", text(&self.name))];
        if !self.briefing.is_empty() {
            fields.push(format!("briefing: {}", text(&self.briefing)));
        }
        if self.turn_limit != USUAL_TURN_LIMIT {
            fields.push(format!("turn_limit: {}", self.turn_limit));
        }
        if self.landscape != Landscape::default() {
            fields.push(format!("landscape: {}", self.landscape.id()));
        }
        for layer in Layer::ALL.into_iter().filter(|layer| layer.is_needed(board)) {
            fields.push(format!("{}: {}", layer.field(), layer.rows(board)));
        }
        let lists: [(&str, Vec<String>); 5] = [
            ("edges", board.edges().map(|(at, kind)| feature(at, kind.id())).collect()),
            ("vertices", board.vertices().map(|(at, kind)| feature(at, kind.id())).collect()),
            ("props", self.props.iter().map(|(at, prop)| feature(at, prop.id())).collect()),
            ("sides", self.sides.iter().enumerate().map(side).collect()),
            ("triggers", triggers.to_vec()),
        ];
        for (name, items) in lists.iter().filter(|(_, items)| !items.is_empty()) {
            fields.push(format!("{name}: {}", block('[', items, ']')));
        }
        format!("Map{}\n", block('(', &fields, ')'))
    }
}

impl DraftSide {
    /// Whether its objective is of a kind that has hexes to get to, even if it has none yet.
    pub fn takes_goal(&self) -> bool {
        self.objective.spec().arrivals > 0
    }

    pub fn goal_mut(&mut self) -> Option<&mut Vec<Face>> {
        match &mut self.objective {
            Objective::Reach { faces, .. } | Objective::Escort { faces } => Some(faces),
            Objective::Rout
            | Objective::Hold { .. }
            | Objective::Survive
            | Objective::Defeat(_)
            | Objective::Protect(_)
            | Objective::Enclose { .. } => None,
        }
    }

    pub fn to_ron(&self) -> String {
        self.to_ron_with(&[])
    }

    fn to_ron_with(&self, reinforcements: &[(u16, DraftUnit)]) -> String {
        let units: Vec<String> = self.units.iter().map(DraftUnit::to_ron).collect();
        let mut fields = vec![format!("name: {}", text(&self.name))];
        fields.extend(self.team.map(|team| format!("team: {team}")));
        fields.push(format!("objective: {}", objective(&self.objective)));
        fields.push(format!("units: {}", block('[', &units, ']')));
        if !reinforcements.is_empty() {
            let late = |(round, unit): &(u16, DraftUnit)| {
                unit.to_ron().replacen('(', &format!("(round: {round}, "), 1)
            };
            let units = Vec::from_iter(reinforcements.iter().map(late));
            fields.push(format!("reinforcements: {}", block('[', &units, ']')));
        }
        block('(', &fields, ')')
    }
}

impl DraftUnit {
    pub fn new(class: &str, at: Face) -> Self {
        Self {
            class: class.to_owned(),
            at,
            is_vip: false,
            name: None,
            wounds: 0,
            orders: Orders::Fight,
        }
    }

    /// Whether it is the map's own, and no part of a squad that is bought or brought from a campaign.
    pub fn is_fixed(&self) -> bool {
        self.is_vip || self.name.is_some()
    }

    /// The unit with this number in its map.
    pub fn of(scenario: &Scenario, number: u16, unit: &Placement) -> Self {
        let config = &scenario.config;
        Self {
            class: config.class(unit.class).id.clone(),
            at: unit.at,
            is_vip: unit.is_vip,
            name: config.name_of(number).map(str::to_owned),
            wounds: unit.wounds,
            orders: scenario.orders_of(number),
        }
    }

    /// Each of its fields as it is written, or `None` where it can be left out.
    pub fn fields(&self) -> Vec<(&'static str, Option<String>)> {
        vec![
            ("class", Some(word(&self.class))),
            ("at", Some(place(self.at))),
            ("vip", self.is_vip.then(|| "true".to_owned())),
            ("name", self.name.as_deref().map(text)),
            ("wounds", (self.wounds > 0).then(|| self.wounds.to_string())),
            ("orders", (self.orders != Orders::Fight).then(|| orders(&self.orders))),
        ]
    }

    pub fn to_ron(&self) -> String {
        let written = |(name, value): (&str, Option<String>)| Some(format!("{name}: {}", value?));
        format!("({})", Vec::from_iter(self.fields().into_iter().filter_map(written)).join(", "))
    }
}

/// One of the two grids of symbols in a map file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Terrain,
    Heights,
}

impl Layer {
    pub const ALL: [Self; 2] = [Self::Terrain, Self::Heights];

    pub const fn field(self) -> &'static str {
        match self {
            Self::Terrain => "terrain",
            Self::Heights => "heights",
        }
    }

    pub fn is_needed(self, board: &Board) -> bool {
        self == Self::Terrain || board.extent().faces().any(|face| board.height(face) > 0)
    }

    pub fn symbol(self, board: &Board, face: Face) -> char {
        match self {
            Self::Terrain => board.terrain(face).symbol(),
            Self::Heights => char::from(b'0' + board.height(face).min(9)),
        }
    }

    /// One row, in its quotes.
    pub fn row(self, board: &Board, y: i32) -> String {
        let columns = 0..i32::from(board.extent().width);
        let spaced: String =
            columns.flat_map(|x| [self.symbol(board, Face::new(x, y)), ' ']).collect();
        format!("\"{}\"", spaced.trim_end())
    }

    pub fn rows(self, board: &Board) -> String {
        let north_first = (0..i32::from(board.extent().height)).rev();
        let lines: String =
            north_first.map(|y| format!("{INDENT}{}, // y={y}\n", self.row(board, y))).collect();
        format!("[\n{lines}]")
    }
}

pub fn place(at: impl ToString) -> String {
    format!("({})", at.to_string().replace(',', ", "))
}

fn orders(orders: &Orders) -> String {
    let (id, faces) = (orders.id(), Vec::from_iter(orders.faces().iter().map(place)).join(", "));
    match orders {
        Orders::Fight | Orders::Post => id.to_owned(),
        Orders::Patrol(_) | Orders::Flee(_) => format!("{id}([{faces}])"),
        Orders::Guard(name) => format!("{id}({})", text(name)),
    }
}

pub fn feature(at: impl ToString, kind: &str) -> String {
    format!("(at: {}, kind: {kind})", place(at))
}

pub fn objective(objective: &Objective) -> String {
    let faces = objective.goal().iter().map(place).collect::<Vec<_>>().join(", ");
    match objective {
        Objective::Rout => "Rout".to_owned(),
        Objective::Survive => "Survive".to_owned(),
        Objective::Defeat(name) => format!("Defeat({})", text(name)),
        Objective::Protect(name) => format!("Protect({})", text(name)),
        Objective::Hold { points } => format!("Hold(points: {points})"),
        Objective::Enclose { points } => format!("Enclose(points: {points})"),
        Objective::Reach { units, .. } => format!("Reach(faces: [{faces}], units: {units})"),
        Objective::Escort { .. } => format!("Escort(faces: [{faces}])"),
    }
}
