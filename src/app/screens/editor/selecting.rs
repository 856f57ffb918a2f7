//! Selecting hexes, and what the selection's buttons do.

use std::collections::BTreeSet;

use super::carrying::Carry;
use super::edits::{Edit, Grab};
use super::inspector::{Inspector, Page};
use super::sheet::Sheet;
use super::tools::Tool;
use super::{Editor, notices};
use crate::app::context::Context;
use crate::app::words::hexes;
use crate::edit::{Clip, Selection, box_between};
use crate::formats::form::Role;
use crate::grid::Face;
use crate::scene::{Viewpoint, pick_ground};
use crate::ui::{Button, Drag, Key};

#[derive(Default)]
pub struct Selecting {
    pub region: BTreeSet<Face>,
    /// The first corner of a box, until the second is given.
    corner: Option<Face>,
    /// Whether presses add and drop single hexes, instead of drawing a box.
    pub is_by_hex: bool,
    pub is_dragging: bool,
    clip: Option<Clip>,
}

impl Selecting {
    pub fn clear(&mut self) {
        (self.region, self.corner, self.is_dragging) = Default::default();
    }

    pub fn select(&mut self, region: BTreeSet<Face>) {
        (self.region, self.corner) = (region, None);
    }

    pub fn sheet(&self) -> Sheet {
        let count = self.region.len();
        let mut sheet = Sheet::titled(if count == 0 {
            "Select".to_owned()
        } else {
            format!("{} selected", hexes(count))
        });
        let mode = |label: &str, is_by_hex: bool, tip: &str| {
            (Button::new(label).on(self.is_by_hex == is_by_hex).tip(tip), Edit::ByHex(is_by_hex))
        };
        let paste = Button::new("Paste").hint("Ctrl-V").tip("Put down what was copied or cut.");
        let paste = paste.refused(self.clip.is_none().then(|| "Copy something first".to_owned()));
        let modes = vec![
            mode("Box", false, "Select all that lies between two corners."),
            mode("By hex", true, "Add and drop hexes one at a time."),
            (paste, Edit::Grab(Grab::Paste)),
        ];
        sheet.grid(modes, 3);
        sheet.grid(Grab::buttons((count == 0).then(|| "Select something first".to_owned())), 4);
        sheet.note(match (self.is_by_hex, self.corner, count) {
            (true, ..) => "Press a hex to add or drop it, or drag to add many.",
            (_, Some(_), _) => "Press the opposite corner, or keep this one hex.",
            (_, _, 0) => "Drag a box, or press two corners. Press or drag a unit by itself.",
            _ => "Drag it to move it, with its walls, units and triggers.",
        });
        sheet
    }
}

impl Editor {
    /// The unit whose page is open, or else the selected hexes.
    fn selection(&self) -> Option<Selection> {
        let region = &self.selecting.region;
        match self.inspector.page() {
            Some(Page::Item(path)) => {
                let unit = self.document.outline().get(path).filter(|it| it.role() == Role::Unit);
                unit.map(|_| Selection::Unit(path.clone()))
            }
            Some(_) => None,
            None => (!region.is_empty()).then(|| Selection::Region(region.clone())),
        }
    }

    pub(super) fn take_selection_keys(&mut self, cx: &mut Context) {
        let keys = if cx.ui.input.has_control {
            [(Key::C, Grab::Copy), (Key::X, Grab::Cut), (Key::V, Grab::Paste)].to_vec()
        } else {
            [(Key::Delete, Grab::Delete), (Key::Backspace, Grab::Delete)].to_vec()
        };
        for (key, grab) in keys {
            let is_meant =
                self.carry.is_none() && (grab == Grab::Paste || self.selection().is_some());
            if is_meant && cx.ui.take_key(&[key]) {
                self.grab(cx, grab);
            }
        }
    }

    pub(super) fn grab(&mut self, cx: &mut Context, grab: Grab) {
        if grab == Grab::Paste {
            let Some(clip) = self.selecting.clip.clone() else {
                return cx.refuse("Copy something first");
            };
            self.take_up(cx, Tool::Select);
            self.carry = Some(Carry::pasting(clip));
            return;
        }
        let Some(selection) = self.selection() else { return };
        let clip = self.document.copy(&selection);
        if grab == Grab::Move {
            self.carry = Some(Carry::moving(selection, clip, None));
            return;
        }
        if grab == Grab::Copy {
            cx.tell("Copied. Paste puts it down.");
        } else {
            let cleared = self.change(cx, |document| {
                let landing = document.cleared(&selection)?;
                document.replace(&landing.text)?;
                Ok(landing.losses)
            });
            let Some(losses) = cleared else { return };
            if let Selection::Unit(path) = &selection {
                self.inspector.close(path);
            }
            let verb = if grab == Grab::Cut { "Cut" } else { "Deleted" };
            let ground = matches!(selection, Selection::Region(_)).then(|| hexes(clip.faces.len()));
            let things =
                (!losses.is_empty()).then(|| notices::list_losses(self.document.draft(), &losses));
            let all = Vec::from_iter(ground.into_iter().chain(things)).join(", ");
            cx.tell(format!("{verb}: {all}. {}", notices::UNDO));
        }
        if grab != Grab::Delete {
            (self.selecting.clip, self.tools.tool) = (Some(clip), Tool::Select);
            self.inspector = Inspector::default();
        }
    }

    pub(super) fn press_to_select(&mut self, face: Face) {
        let (selecting, board) = (&mut self.selecting, &self.document.draft().board);
        let unit = self.document.outline().unit_at(face).map(|it| it.path.clone());
        self.inspector = Inspector::default();
        match (selecting.corner.take(), unit) {
            _ if selecting.is_by_hex => {
                if !selecting.region.remove(&face) && board.has(face) {
                    selecting.region.insert(face);
                }
            }
            (Some(corner), _) => selecting.region = box_between(board, corner, face),
            (None, Some(unit)) => {
                selecting.clear();
                self.show(&unit);
            }
            (None, None) => {
                (selecting.region, selecting.corner) = (box_between(board, face, face), Some(face))
            }
        }
    }

    /// A drag carries the selection or the unit that it begins on, and from elsewhere selects.
    pub(super) fn drag_to_select(
        &mut self,
        cx: &mut Context,
        viewpoint: &Viewpoint,
        drags: &[Drag],
    ) {
        let board = &self.document.draft().board;
        let face_at = |point| pick_ground(viewpoint, board, point).map(|(pick, _)| pick.face);
        let selecting = &mut self.selecting;
        if let Some(drag) = drags.first().filter(|_| !selecting.is_dragging) {
            let pressed = self.board_view.pick_at(cx, viewpoint, drag.origin);
            let from =
                pressed.filter(|it| it.unit.is_some()).map(|it| it.face).or(face_at(drag.origin));
            let unit = from.and_then(|it| self.document.outline().unit_at(it));
            let held = match unit.filter(|_| !selecting.is_by_hex) {
                _ if from.is_some_and(|it| selecting.region.contains(&it)) => {
                    Some(Selection::Region(selecting.region.clone()))
                }
                unit => unit.map(|it| Selection::Unit(it.path.clone())),
            };
            if let Some(held) = held {
                let clip = self.document.copy(&held);
                self.carry = Some(Carry::moving(held, clip, from));
                return self.carry_over_board(cx, viewpoint, drags);
            }
            (selecting.corner, selecting.is_dragging) = (from, true);
            self.inspector = Inspector::default();
        }
        for drag in drags {
            let (from, to) = (face_at(drag.from), face_at(drag.to));
            if let Some((from, to)) = from.or(to).zip(to).filter(|_| selecting.is_by_hex) {
                selecting.region.extend(from.line_to(to).filter(|&it| board.has(it)));
            } else if let Some(to) = to {
                selecting.region = box_between(board, *selecting.corner.get_or_insert(to), to);
            }
        }
        if !cx.ui.input.is_dragging {
            (selecting.corner, selecting.is_dragging) = (None, false);
        }
        cx.is_busy = true;
    }
}
