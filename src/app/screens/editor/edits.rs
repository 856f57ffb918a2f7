//! What the tools' buttons do.

use super::dialogs::Dialog;
use super::inspector::{Inspector, Page, Question};
use super::notices::UNDO;
use super::tools::{Overlay, Tool};
use super::{Editor, notices};
use crate::app::context::Context;
use crate::edit::{Brush, EditError, Loss, Paint, Rim, Symmetry};
use crate::formats::form::Path;
use crate::mapgen::{Recipe, Theme, generate};
use crate::platform;
use crate::ui::Button;

pub enum Edit {
    Paint(Paint),
    Brush(Brush),
    Side(usize),
    Symmetry(Symmetry),
    Overlay(Overlay),
    Theme(Theme),
    MoreClasses,
    Resize(Rim, bool),
    Generate,
    Open(Page),
    /// Opens a thing afresh, from wherever it is.
    Show(Path),
    Back,
    /// Asks for a field's value, or for a new item of a list.
    Ask(Path),
    Type(Question),
    Answer(Question, Option<String>),
    /// To some RON, or to nothing.
    Set(Path, Option<String>),
    Remove(Path),
    /// Toward the top of its list, or toward the bottom.
    Reorder(Path, bool),
    /// A unit, to a side, from a round.
    Relist(Path, usize, u16),
    ByHex(bool),
    Grab(Grab),
    PutDown,
    StartTrial,
    StopTrial,
    DropTrial,
    /// For a button that is refused.
    Nothing,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Grab {
    Move,
    Copy,
    Cut,
    Delete,
    Paste,
}

impl Grab {
    /// What can be done with a selection, unless there is a reason why not.
    pub fn buttons(why: Option<String>) -> Vec<(Button, Edit)> {
        let all = [
            (Button::new("Move").tip("Choose a new place for it."), Self::Move),
            (Button::new("Copy").hint("Ctrl-C").tip("Keep a copy, to paste."), Self::Copy),
            (Button::new("Cut").hint("Ctrl-X").tip("Take it off the map, to paste."), Self::Cut),
            (Button::new("Delete").hint("Delete").tip("Take it off the map."), Self::Delete),
        ];
        all.into_iter()
            .map(|(button, grab)| (button.refused(why.clone()), Edit::Grab(grab)))
            .collect()
    }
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
            Edit::Resize(rim, grows) => self.resize(cx, rim, grows, &[]),
            Edit::Generate => self.generate(cx),
            Edit::Open(page) => {
                self.inspector.open(page);
                self.seek_subject();
            }
            Edit::Show(path) => self.show(&path),
            Edit::Back => _ = self.go_back(cx),
            Edit::Ask(path) => self.ask(cx, path),
            Edit::Type(question) => self.ask_to_type(question, None),
            Edit::Answer(question, ron) => _ = self.answer(cx, &question, ron.as_deref(), None),
            Edit::Set(path, ron) => _ = self.set(cx, &path, ron.as_deref()),
            Edit::Remove(path) => self.remove(cx, &path),
            Edit::Reorder(path, is_up) => self.reorder(cx, &path, is_up),
            Edit::Relist(unit, side, round) => {
                if let Some(path) = self.change(cx, |it| it.relist(&unit, side, round)) {
                    self.inspector.follow(path);
                }
            }
            Edit::ByHex(is_by_hex) => self.selecting.is_by_hex = is_by_hex,
            Edit::Grab(grab) => self.grab(cx, grab),
            Edit::PutDown => self.put_down(cx),
            Edit::StartTrial => self.start_trial(cx),
            Edit::StopTrial => self.trial.iter_mut().for_each(|trial| trial.stop()),
            Edit::DropTrial => self.trial = None,
            Edit::Nothing => {}
        }
        cx.is_busy = true;
    }

    /// Puts down whatever was in hand or open, and takes a tool.
    pub(super) fn take_up(&mut self, cx: &mut Context, tool: Tool) {
        (self.tools.tool, self.board_view.tool, self.inspector) =
            (tool, None, Inspector::default());
        self.selecting.clear();
        if self.carry.is_some() {
            self.show_document(cx);
        }
    }

    /// Lets go of one thing: what is carried, the open page or the selection. Says whether there was any.
    pub(super) fn go_back(&mut self, cx: &mut Context) -> bool {
        if self.carry.is_some() {
            self.show_document(cx);
        } else if self.inspector.page().is_some() {
            self.inspector.back();
        } else if self.selecting.region.is_empty() {
            return false;
        } else {
            self.selecting.clear();
        }
        true
    }

    /// Asks first, unless just what would be lost has been `agreed` to.
    pub(super) fn resize(&mut self, cx: &mut Context, rim: Rim, grows: bool, agreed: &[Loss]) {
        match self.document.lost_by_resizing(rim, grows) {
            Ok(losses) if !losses.is_empty() && losses != agreed => {
                let list = notices::list_losses(self.document.draft(), &losses);
                self.dialog = Some(Dialog::Resize { rim, grows, losses, list });
            }
            _ => _ = self.change(cx, |document| document.resize(rim, grows)),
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
