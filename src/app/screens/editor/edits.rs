//! What the tools' buttons do.

use super::Editor;
use super::dialogs::Dialog;
use super::fields::Field;
use super::tools::Overlay;
use crate::app::context::Context;
use crate::edit::{Brush, Paint, Rim, Symmetry};
use crate::mapgen::{Recipe, Theme, generate};
use crate::model::Objective;
use crate::platform;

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
        let (tools, mut draft) = (&mut self.tools, self.document.draft().clone());
        match edit {
            Edit::Paint(paint) => tools.choose(paint),
            Edit::Brush(brush) => tools.brush = brush,
            Edit::Side(side) => tools.side = side,
            Edit::Symmetry(symmetry) => tools.symmetry = symmetry,
            Edit::Overlay(overlay) => tools.overlay = overlay,
            Edit::Theme(theme) => tools.theme = theme,
            Edit::MoreClasses => tools.class_page += 1,
            Edit::Objective(objective) => {
                let old = &mut draft.sides[tools.side].objective;
                if std::mem::discriminant(old) != std::mem::discriminant(&objective) {
                    *old = objective;
                }
                self.change(cx, |document| document.change_to(&draft));
            }
            Edit::RemoveSide => {
                draft.sides.remove(tools.side);
                self.change(cx, |document| document.change_to(&draft));
            }
            Edit::Resize(rim, grows) => self.change(cx, |document| document.resize(rim, grows)),
            Edit::Generate => {
                let (size, least) = (draft.board.extent(), Recipe::SMALLEST);
                let (width, height) = (size.width.max(least.width), size.height.max(least.height));
                let recipe =
                    Recipe { seed: platform::entropy(), width, height, theme: tools.theme };
                self.change(cx, |document| {
                    document.replace(&generate(&recipe)?.to_ron()).map_err(|fault| fault.cause)
                });
            }
            Edit::Type(field) => {
                let typing = field.typing(&mut draft, tools.side);
                self.dialog = typing.map(|typing| Dialog::Type(field, typing));
            }
        }
    }
}
