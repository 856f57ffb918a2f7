//! What the tools' buttons do.

use super::Editor;
use super::dialogs::Dialog;
use super::tools::Overlay;
use crate::app::context::Context;
use crate::edit::{Brush, Paint, Rim, Symmetry};
use crate::formats::Draft;
use crate::mapgen::{Recipe, Theme, generate};
use crate::model::Objective;
use crate::platform;
use crate::ui::Typing;

pub enum Edit {
    TakeUp(Paint),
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
    Type(Line),
}

/// Something about the map that is typed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    Name,
    Briefing,
    TurnLimit,
    SideName,
    /// The points to score, or the units that must arrive.
    Target,
}

enum Field<'a> {
    Text(&'a mut String),
    Number(&'a mut u16),
}

impl Line {
    pub fn title(self) -> &'static str {
        ["The map's name", "Briefing", "Rounds to play", "The side's name", "How many"]
            [self as usize]
    }

    fn field(self, draft: &mut Draft, side: usize) -> Option<Field<'_>> {
        Some(match self {
            Self::Name => Field::Text(&mut draft.name),
            Self::Briefing => Field::Text(&mut draft.briefing),
            Self::TurnLimit => Field::Number(&mut draft.turn_limit),
            Self::SideName => Field::Text(&mut draft.sides.get_mut(side)?.name),
            Self::Target => match &mut draft.sides.get_mut(side)?.objective {
                Objective::Hold { points: it } | Objective::Reach { units: it, .. } => {
                    Field::Number(it)
                }
                _ => return None,
            },
        })
    }
}

impl Editor {
    pub(super) fn edit(&mut self, cx: &mut Context, edit: Edit) {
        let (tools, mut draft) = (&mut self.tools, self.document.draft().clone());
        match edit {
            Edit::TakeUp(paint) => tools.take_up(paint),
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
            Edit::Type(line) => {
                let typing = line.field(&mut draft, tools.side).map(|field| match field {
                    Field::Text(text) => Typing::new(text.clone(), 400),
                    Field::Number(number) => Typing::new(number.to_string(), 4),
                });
                self.dialog = typing.map(|typing| Dialog::Type(line, typing));
            }
        }
    }

    pub(super) fn take_typed(&mut self, cx: &mut Context, line: Line, typed: &str) {
        let mut draft = self.document.draft().clone();
        match (line.field(&mut draft, self.tools.side), typed.parse()) {
            (Some(Field::Text(text)), _) => typed.clone_into(text),
            (Some(Field::Number(number)), Ok(parsed)) => *number = parsed,
            _ => return cx.refuse(format!("“{typed}” is not a whole number")),
        }
        self.change(cx, |document| document.change_to(&draft));
    }
}
