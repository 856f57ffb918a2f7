//! One row or column more or less, on any side.
//!
//! Odd columns stand half a hex higher, so a column more or less on the west makes the whole board
//! half a row higher or lower. It then has a *half row* at its north and south: one in which every
//! other place is a gap. Each change here is taken back exactly by its opposite.

use super::document::Document;
use super::error::EditError;
use super::loss::Loss;
use crate::board::{Board, Terrain};
use crate::formats::{Draft, Source, WIDEST, resized, without_lost_places};
use crate::grid::{Extent, Face, Part};
use crate::model::{Scenario, Sign};
use crate::sorting::Sorting;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Rim {
    North,
    South,
    West,
    East,
}

impl Rim {
    /// What lies along it.
    pub fn noun(self) -> &'static str {
        match self {
            Self::North | Self::South => "row",
            Self::West | Self::East => "column",
        }
    }
}

struct Resize<'a> {
    old: &'a Board,
    rim: Rim,
    /// 1 or -1.
    change: i32,
    extent: Extent,
    /// How many half rows hold nothing but gaps, at the south and at the north.
    empty_south: i32,
    empty_north: i32,
}

impl<'a> Resize<'a> {
    fn new(old: &'a Board, rim: Rim, grows: bool) -> Result<Self, EditError> {
        let (width, height) = (i32::from(old.extent().width), i32::from(old.extent().height));
        let change = if grows { 1 } else { -1 };
        let first_column = i32::from(rim == Rim::West && !grows);
        let faces = old.extent().faces().filter(|&face| old.has(face) && face.x >= first_column);
        let levels: Vec<i32> = faces.map(|face| face.centre().y).collect();
        let empty_south = levels.iter().min().copied().unwrap_or(0);
        let empty_north = levels.iter().max().map_or(0, |top| 2 * height - 1 - top);
        let size = match rim {
            Rim::North | Rim::South => [width, height + change],
            Rim::East => [width + change, height],
            // A half row that is there closes up, and one that is not there opens.
            Rim::West => [width + change, height + 1 - empty_south % 2 - empty_north % 2],
        };
        if size.iter().any(|length| !(1..=WIDEST as i32).contains(length)) {
            return Err(EditError::Size);
        }
        let extent = Extent::new(size[0] as u16, size[1] as u16);
        Ok(Self { old, rim, change, extent, empty_south, empty_north })
    }

    fn moved(&self, Face { x, y }: Face) -> Face {
        match self.rim {
            Rim::North | Rim::East => Face::new(x, y),
            Rim::South => Face::new(x, y + self.change),
            Rim::West => Face::new(x + self.change, y + (x & 1) - self.empty_south % 2),
        }
    }

    /// How many places at the north of a column are only the gaps of a half row.
    fn inset_north(&self, x: i32) -> i32 {
        i32::from(self.empty_north == 1 && x & 1 == 1)
    }

    fn inset_south(&self, x: i32) -> i32 {
        i32::from(self.empty_south == 1 && x & 1 == 0)
    }

    fn keeps_face(&self, face: Face) -> bool {
        let (to, height) = (self.moved(face), i32::from(self.extent.height));
        let is_cut = match self.rim {
            Rim::North => self.change < 0 && to.y >= height - self.inset_north(to.x),
            Rim::South => self.change < 0 && to.y < self.inset_south(to.x),
            Rim::West | Rim::East => false,
        };
        self.old.extent().contains(face) && self.extent.contains(to) && !is_cut
    }

    fn loses(&self, part: Part) -> bool {
        !part.faces().into_iter().any(|face| self.keeps_face(face))
    }

    /// Each new face, with the one whose outline and height it carries on.
    fn new_faces(&self) -> Vec<[Face; 2]> {
        let (width, height) = (i32::from(self.extent.width), i32::from(self.extent.height));
        let row = |y: &dyn Fn(i32) -> i32, inward: i32| {
            (0..width).map(|x| [Face::new(x, y(x)), Face::new(x, y(x) + inward)]).collect()
        };
        let column = |x: i32, model: i32| {
            (0..height).map(|y| [Face::new(x, y), Face::new(model, y)]).collect()
        };
        // The gaps of a half row are in every other column.
        let has_half_row = self.empty_south == 1 || self.empty_north == 1;
        match self.rim {
            _ if self.change < 0 => Vec::new(),
            Rim::North => row(&|x| height - 1 - self.inset_north(x), -1),
            Rim::South => row(&|x| self.inset_south(x), 1),
            Rim::West => column(0, (width - 1).min(2)),
            Rim::East => column(width - 1, (width - 2 - i32::from(has_half_row)).max(0)),
        }
    }

    fn ground(&self) -> Board {
        let mut board = Board::new(self.extent);
        for face in self.extent.faces() {
            board.set_terrain(face, Terrain::Gap);
        }
        for face in self.old.extent().faces().filter(|&face| self.keeps_face(face)) {
            board.set_terrain(self.moved(face), self.old.terrain(face));
            board.set_height(self.moved(face), self.old.height(face));
        }
        for [face, model] in self.new_faces() {
            let is_joined = face.neighbors().iter().any(|&it| it.x != face.x && board.has(it));
            if board.has(model) && (is_joined || face.x == model.x) {
                board.set_terrain(face, Terrain::Open);
                board.set_height(face, board.height(model));
            }
        }
        board
    }

    /// The draft without whatever would fall off.
    fn pruned(&self, draft: &Draft) -> Draft {
        let mut kept = draft.clone();
        for (edge, _) in self.old.edges().filter(|&(at, _)| self.loses(Part::Edge(at))) {
            kept.board.set_edge(edge, None);
        }
        for (vertex, _) in self.old.vertices().filter(|&(at, _)| self.loses(Part::Vertex(at))) {
            kept.board.set_vertex(vertex, None);
        }
        for (part, _) in draft.props.iter().filter(|&(at, _)| self.loses(at)) {
            kept.props.set(part, None);
        }
        for side in &mut kept.sides {
            side.units.retain(|unit| self.keeps_face(unit.at));
            if let Some(goal) = side.goal_mut() {
                goal.retain(|&face| self.keeps_face(face));
            }
        }
        kept
    }

    fn losses(&self, scenario: &Scenario) -> Result<Vec<Loss>, EditError> {
        let (config, mut things) = (&scenario.config, Vec::new());
        for prompt in &config.prompts {
            let mut waits_at =
                [&prompt.when, &prompt.until].into_iter().flatten().flat_map(Sign::places);
            if let Some(part) = waits_at.find(|&part| self.loses(part)) {
                return Err(EditError::PromptWaitsAt(part.faces()[0]));
            }
            things.extend(prompt.marks.iter().map(|&mark| (mark, Loss::PromptMark)));
        }
        for (number, orders) in &scenario.orders {
            let stays = scenario.unit(*number).is_some_and(|unit| self.keeps_face(unit.at));
            if let Some(&face) = orders.faces().iter().find(|&&it| stays && !self.keeps_face(it)) {
                return Err(EditError::OrdersLeadTo(face));
            }
        }
        for (index, trigger) in scenario.triggers.iter().enumerate() {
            let changed = trigger.then.iter().flat_map(|action| scenario.places_of(action));
            let mut places = trigger.when.places().into_iter().chain(changed);
            if let Some(at) = places.find(|&part| self.loses(part)) {
                return Err(EditError::TriggerNames { trigger: index, at });
            }
        }
        for unit in &scenario.placements {
            let (side, class) = (unit.side.index(), config.class(unit.class).name.clone());
            things.push((Part::Face(unit.at), Loss::Unit { side, class }));
        }
        for (_, unit) in &scenario.reinforcements {
            let (side, class) = (unit.side.index(), config.class(unit.class).name.clone());
            things.push((Part::Face(unit.at), Loss::Reinforcement { side, class }));
        }
        for (side, it) in config.sides.iter().enumerate() {
            things.extend(
                it.objective.goal().iter().map(|&at| (Part::Face(at), Loss::Goal { side })),
            );
        }
        let edges = self.old.edges().map(|(at, _)| Part::Edge(at));
        for part in edges.chain(self.old.vertices().map(|(at, _)| Part::Vertex(at))) {
            things.push((part, Loss::Feature(self.old.name_at(part))));
        }
        things.extend(config.props.iter().map(|(at, prop)| (at, Loss::Prop(prop.name()))));
        let lost = things.into_iter().filter(|&(at, _)| self.loses(at));
        let mut losses: Vec<Loss> = lost.map(|(_, loss)| loss).collect();
        losses.order_by(Ord::cmp);
        Ok(losses)
    }

    fn text(&self, source: &Source, draft: &Draft) -> Option<String> {
        let named = |text: String| Source::new(&source.name, &text);
        let pruned = named(self.pruned(draft).written_over(source, draft)?);
        let pruned = named(without_lost_places(&pruned, self.old, |part| self.loses(part))?);
        let rows_gained_south = if self.rim == Rim::South { self.change } else { 0 };
        resized(&pruned, self.old, &self.ground(), |face| self.moved(face), rows_gained_south)
    }
}

impl Document {
    /// Everything but ground that `resize` would take away, with like things together.
    pub fn lost_by_resizing(&self, rim: Rim, grows: bool) -> Result<Vec<Loss>, EditError> {
        Resize::new(&self.draft().board, rim, grows)?.losses(self.scenario())
    }

    /// Adds or takes away a row or a column. Neighbors stay neighbors.
    pub fn resize(&mut self, rim: Rim, grows: bool) -> Result<(), EditError> {
        let resize = Resize::new(&self.draft().board, rim, grows)?;
        resize.losses(self.scenario())?;
        let text = resize.text(self.source(), self.draft()).ok_or(EditError::Unwritable)?;
        Ok(self.replace(&text)?)
    }
}
