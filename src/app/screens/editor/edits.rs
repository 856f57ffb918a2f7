//! What the tools' buttons do.

use std::mem::discriminant;

use super::dialogs::Dialog;
use super::fields::Field;
use super::tools::Overlay;
use super::{Editor, notices};
use crate::app::context::Context;
use crate::app::words::plural;
use crate::edit::{Brush, EditError, Loss, Paint, Rim, Symmetry};
use crate::mapgen::{Recipe, Theme, generate};
use crate::model::Objective;
use crate::platform;

const UNDO: &str = "Undo takes that back.";

pub enum Edit {
    Paint(Paint),
    Brush(Brush),
    Side(usize),
    Symmetry(Symmetry),
    Overlay(Overlay),
    Theme(Theme),
    MoreClasses,
    Objective(Objective),
    RemoveSide,
    Resize(Rim, bool),
    Generate,
    Type(Field),
}

impl Editor {
    pub(super) fn edit(&mut self, cx: &mut Context, edit: Edit) {
        let tools = &mut self.tools;
        match edit {
            Edit::Paint(paint) => tools.choose(paint),
            Edit::Brush(brush) => tools.brush = brush,
            Edit::Side(side) => tools.side = side,
            Edit::Symmetry(symmetry) => tools.symmetry = symmetry,
            Edit::Overlay(overlay) => tools.overlay = overlay,
            Edit::Theme(theme) => tools.theme = theme,
            Edit::MoreClasses => tools.class_page += 1,
            Edit::Objective(objective) => self.set_objective(cx, objective),
            Edit::RemoveSide => self.remove_side(cx),
            Edit::Resize(rim, grows) => self.resize(cx, rim, grows, &[]),
            Edit::Generate => self.generate(cx),
            Edit::Type(field) => {
                let typing = field.typing(&mut self.document.draft().clone(), tools.side);
                self.dialog = typing.map(|typing| Dialog::Type(field, typing));
            }
        }
    }

    fn set_objective(&mut self, cx: &mut Context, objective: Objective) {
        let mut draft = self.document.draft().clone();
        let side = &mut draft.sides[self.tools.side];
        if discriminant(&side.objective) == discriminant(&objective) {
            return;
        }
        let lost = side.objective.goal().len() - objective.goal().len();
        if lost > 0 {
            cx.tell(format!("{} has lost {}. {UNDO}", side.name, plural(lost, "flag")));
        }
        side.objective = objective;
        self.change(cx, |document| document.change_to(&draft));
    }

    fn remove_side(&mut self, cx: &mut Context) {
        let index = self.tools.side;
        let side = &self.document.draft().sides[index];
        let mut gone = plural(side.units.len(), "unit");
        let later = self.document.scenario().reinforcements.iter();
        let later = later.filter(|(_, unit)| unit.side.index() == index).count();
        if later > 0 {
            gone += &format!(" and {}", plural(later, "reinforcement"));
        }
        cx.tell(format!("{} is gone, with {gone}. {UNDO}", side.name));
        self.change(cx, |document| document.remove_side(index));
    }

    /// Asks first, unless just what would be lost has been `agreed` to.
    pub(super) fn resize(&mut self, cx: &mut Context, rim: Rim, grows: bool, agreed: &[Loss]) {
        match self.document.lost_by_resizing(rim, grows) {
            Ok(losses) if !losses.is_empty() && losses != agreed => {
                let list = notices::list_losses(self.document.draft(), &losses);
                self.dialog = Some(Dialog::Resize { rim, grows, losses, list });
            }
            _ => self.change(cx, |document| document.resize(rim, grows)),
        }
    }

    fn generate(&mut self, cx: &mut Context) {
        let (size, least) = (self.document.draft().board.extent(), Recipe::SMALLEST);
        let (width, height) = (size.width.max(least.width), size.height.max(least.height));
        let recipe = Recipe { seed: platform::entropy(), width, height, theme: self.tools.theme };
        match generate(&recipe) {
            Ok(draft) => {
                cx.tell(format!("“{}” has been replaced. {UNDO}", self.document.draft().name));
                self.change(cx, |document| {
                    document.replace(&draft.to_ron()).map_err(EditError::from)
                });
                self.board_view.refit(cx);
            }
            Err(why) => cx.refuse(format!("That cannot be done: {why}")),
        }
    }
}
