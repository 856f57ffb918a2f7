//! Moving, copying and clearing a part of the map: some hexes with all that is on them, or a unit.

use std::collections::BTreeSet;

use super::clip::{Clip, Shift, touches};
use super::document::Document;
use super::error::EditError;
use super::loss::{Loss, lost_with};
use super::paint::{check_footing, is_on};
use crate::board::Board;
use crate::formats::form::{Item, Outline, Path, Role, Subject, Value};
use crate::formats::{Draft, Source, place_text};
use crate::grid::Face;
use crate::model::is_same_name;
use crate::sorting::Sorting;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Selection {
    /// With every edge and corner of these faces, so that a yard takes its walls along.
    Region(BTreeSet<Face>),
    Unit(Path),
}

/// What a move, a paste or a clearing would come to.
pub struct Landing {
    pub text: String,
    /// With like things together.
    pub losses: Vec<Loss>,
    /// The same things where they would be.
    pub selection: Option<Selection>,
}

/// The faces of a board in the upright box that has two faces at its corners.
pub fn box_between(board: &Board, a: Face, b: Face) -> BTreeSet<Face> {
    let (columns, rows) = (a.x.min(b.x)..=a.x.max(b.x), a.y.min(b.y)..=a.y.max(b.y));
    let faces = columns.flat_map(|x| rows.clone().map(move |y| Face::new(x, y)));
    faces.filter(|&face| board.has(face)).collect()
}

fn hex_of(unit: &Item) -> Option<Face> {
    Some(unit.child("at")?.place()?.faces()[0])
}

/// Whether a unit is on the board from the start.
fn is_opening(outline: &Outline, unit: &Item) -> bool {
    let list = outline.parent(unit).filter(|list| list.field.key == "units");
    list.and_then(|list| outline.parent(list)).is_some_and(|it| it.role() == Role::Side)
}

/// What a copy cannot share with a unit that is there already: its name, and being the VIP.
fn clashes(old: &Outline, copy: &Item, side: usize) -> Vec<Path> {
    let is_vip = |unit: &Item| unit.child("vip").is_some_and(|it| it.value == Value::Switch(true));
    let is_taken = |name: &str| old.names(Subject::Unit).iter().any(|it| is_same_name(it, name));
    let keys = [
        ("name", copy.text_of("name").is_some_and(is_taken)),
        (
            "vip",
            is_vip(copy)
                && old.units().into_iter().any(|it| is_vip(it) && old.side_of(it) == Some(side)),
        ),
    ];
    let clashing = keys.into_iter().filter(|it| it.1).filter_map(|it| copy.child(it.0));
    clashing.map(|it| it.path.clone()).collect()
}

impl Document {
    /// The sides' units that are selected. A trigger's are its own, unless selected singly.
    fn units_in(&self, selection: &Selection) -> Vec<&Item> {
        let outline = self.outline();
        match selection {
            Selection::Unit(path) => outline.get(path).into_iter().collect(),
            Selection::Region(faces) => {
                let all = outline.sides().iter().flat_map(Item::all);
                let units = all.filter(|it| it.role() == Role::Unit);
                units.filter(|it| hex_of(it).is_some_and(|at| faces.contains(&at))).collect()
            }
        }
    }

    pub fn copy(&self, selection: &Selection) -> Clip {
        let (outline, mut clip) = (self.outline(), Clip::default());
        for unit in self.units_in(selection) {
            let key = if unit.child("round").is_some() { "reinforcements" } else { "units" };
            clip.units.extend(outline.side_of(unit).map(|it| (it, key, outline.copy_of(unit))));
            clip.faces.extend(hex_of(unit));
        }
        match selection {
            Selection::Region(faces) => clip.take_ground(self.draft(), faces),
            Selection::Unit(path) => clip.home = path.split_last().map(|it| it.1.to_vec()),
        }
        clip
    }

    /// The map without the selection. Flags and the places of triggers and prompts stay.
    pub fn cleared(&self, selection: &Selection) -> Result<Landing, EditError> {
        let (clip, mut draft) = (self.copy(selection), self.draft().clone());
        clip.lift_from(&mut draft);
        let places =
            Vec::from_iter(self.units_in(selection).iter().filter_map(|it| it.child("at")));
        let (paths, mut losses): (Vec<Path>, Vec<Loss>) =
            lost_with(self.outline(), &places)?.into_iter().unzip();
        losses.extend(clip.things());
        let outline = match selection {
            Selection::Unit(path) => self.outline().without_item(path),
            Selection::Region(_) => self.outline().without(&paths),
        };
        self.landing(outline, &draft, losses, None)
    }

    /// The map with the selection elsewhere. Every place in a region goes with it, whoever names it.
    pub fn moved(&self, selection: &Selection, shift: Shift) -> Result<Landing, EditError> {
        let (clip, mut draft) = (self.copy(selection), self.draft().clone());
        clip.lift_from(&mut draft);
        let places = match selection {
            Selection::Unit(_) => {
                self.units_in(selection).iter().filter_map(|it| it.child("at")).collect()
            }
            Selection::Region(faces) => {
                let mut all = self.outline().root.all();
                all.retain(|it| it.place().is_some_and(|part| touches(faces, part)));
                all
            }
        };
        self.laid(self.outline(), &clip, draft, &places, shift)
    }

    pub fn pasted(&self, clip: &Clip, shift: Shift) -> Result<Landing, EditError> {
        let old = self.outline();
        let (mut outline, mut copies) = (Outline::of(old.text.clone()), Vec::new());
        for like in clip.units.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
            let (side, key, _) = like[0];
            // A trigger's unit goes back to it, if it still brings units for that side.
            let home = clip.home.as_ref().and_then(|path| old.get(path)).filter(|list| {
                let named = old.parent(list).and_then(|action| action.child("side"));
                list.field.key == key && named.and_then(|it| old.side_of(it)) == Some(side)
            });
            let list = home.or(old.sides().get(side).and_then(|it| it.child(key)));
            let list = list.ok_or(EditError::NoSuchSide(side))?;
            let units = Vec::from_iter(like.iter().map(|it| it.2.clone()));
            outline = outline.with_added(&list.path, &units).ok_or(EditError::Unwritable)?;
            let added = list.children.len()..list.children.len() + units.len();
            copies.extend(added.map(|index| (side, [&list.path[..], &[index]].concat())));
        }
        let clashing =
            copies.iter().filter_map(|(side, it)| Some(clashes(old, outline.get(it)?, *side)));
        let outline =
            outline.without(&Vec::from_iter(clashing.flatten())).ok_or(EditError::Unwritable)?;
        let mut places =
            Vec::from_iter(copies.iter().filter_map(|it| outline.get(&it.1)).flat_map(Item::all));
        places.retain(|it| it.place().is_some_and(|part| touches(&clip.faces, part)));
        self.laid(&outline, clip, self.draft().clone(), &places, shift)
    }

    /// Lays a clip's ground on a draft, and shifts some of an outline's places with it.
    fn laid(
        &self,
        outline: &Outline,
        clip: &Clip,
        mut draft: Draft,
        places: &[&Item],
        shift: Shift,
    ) -> Result<Landing, EditError> {
        let mut losses = clip.lay_on(&mut draft, shift);
        let board = &draft.board;
        let (mut values, mut doomed, mut taken, mut unit) =
            (Vec::new(), Vec::new(), Vec::new(), None);
        for &place in places {
            let Some(to) = place.place().map(|from| shift.part(from)) else { continue };
            let owner = outline.parent(place).filter(|it| it.role() == Role::Unit);
            if clip.is_one_unit() && check_footing(board, to.faces()[0]).is_err() {
                return Err(EditError::NoFooting(to));
            }
            if !is_on(board.extent(), to) {
                doomed.push(place);
                continue;
            }
            taken.extend(owner.filter(|it| is_opening(outline, it)).map(|_| to));
            unit = owner.map(|it| it.path.clone()).or(unit);
            if Some(to) != place.place() {
                values.push((place.path.clone(), place_text(to)));
            }
        }
        for at in
            outline.sides().iter().flat_map(|it| it.list("units")).filter_map(|it| it.child("at"))
        {
            let Some(part) = at.place().filter(|it| taken.contains(it)) else { continue };
            if places.iter().all(|it| it.path != at.path) {
                // A unit that is moved by itself is never meant to do away with another.
                if clip.is_one_unit() {
                    return Err(EditError::Occupied(part));
                }
                doomed.push(at);
            }
        }
        let (paths, lost): (Vec<Path>, Vec<Loss>) =
            lost_with(outline, &doomed)?.into_iter().unzip();
        losses.extend(lost);
        let faces = clip.faces.iter().map(|&it| shift.face(it)).filter(|&it| board.has(it));
        let selection = match clip.is_one_unit() {
            true => unit.map(Selection::Unit),
            false => Some(Selection::Region(faces.collect())),
        };
        let outline = outline.with_all(&values).and_then(|it| it.without(&paths));
        self.landing(outline, &draft, losses, selection)
    }

    fn landing(
        &self,
        outline: Option<Outline>,
        draft: &Draft,
        mut losses: Vec<Loss>,
        selection: Option<Selection>,
    ) -> Result<Landing, EditError> {
        let source = Source::new("", &outline.ok_or(EditError::Unwritable)?.text);
        let text = draft.written_with(self.habits(), &source, self.draft());
        losses.order_by(Ord::cmp);
        Ok(Landing { text: text.ok_or(EditError::Unwritable)?, losses, selection })
    }
}
