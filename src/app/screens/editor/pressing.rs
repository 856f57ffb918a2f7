//! Decides what presses and drags on the board are for.

use super::Editor;
use super::inspector::{Inspector, Page};
use super::tools::Tool;
use crate::app::context::Context;
use crate::scene::Viewpoint;
use crate::ui::{Drag, DragKind, Key};

impl Editor {
    /// Whether a press opens what it is on.
    pub(super) fn is_inspecting(&self) -> bool {
        match self.inspector.page() {
            _ if self.carry.is_some() => false,
            Some(page) => !matches!(page, Page::Pick(..)),
            None => self.tools.paint().is_none() && self.tools.tool != Tool::Select,
        }
    }

    /// Whether the arrow keys go from row to row of the panel, and not over the board.
    fn is_in_a_form(&self) -> bool {
        self.is_inspecting() && (self.inspector.page().is_some() || self.tools.tool == Tool::Story)
    }

    /// Keeps from the camera the drags that paint, select or carry.
    pub(super) fn take_drags(&self, cx: &mut Context) -> Vec<Drag> {
        let is_drawing = match self.inspector.page() {
            Some(Page::Pick(..)) => false,
            page => self.tools.tool == Tool::Select || (self.tools.draws() && page.is_none()),
        };
        // On a phone, the panel may have grown over where the drag began.
        let has_begun =
            self.selecting.is_dragging || self.carry.as_ref().is_some_and(|it| it.is_dragged);
        let drags = std::mem::take(&mut cx.ui.input.drags);
        let (taken, rest) = drags.into_iter().partition(|drag: &Drag| {
            let is_main = matches!(drag.kind, DragKind::Main | DragKind::Finger);
            let is_on_board = has_begun || cx.ui.is_open(drag.origin);
            is_drawing && is_main && is_on_board && self.board_view.tool.is_none()
        });
        cx.ui.input.drags = rest;
        taken
    }

    pub(super) fn work_board(&mut self, cx: &mut Context, viewpoint: &Viewpoint, drags: &[Drag]) {
        self.take_selection_keys(cx);
        if self.is_in_a_form() {
            cx.ui.as_menu();
            // With no row in focus it would start a play-test.
            cx.ui.take_key(&[Key::Enter, Key::KpEnter]);
        } else {
            self.aim(cx, viewpoint);
        }
        let page = self.inspector.page().cloned();
        if self.carry.is_some() {
            return self.carry_over_board(cx, viewpoint, drags);
        }
        if self.tools.tool == Tool::Select && (self.selecting.is_dragging || !drags.is_empty()) {
            return self.drag_to_select(cx, viewpoint, drags);
        }
        if page.is_none() && self.tools.paint().is_some() {
            return self.paint_board(cx, viewpoint, drags);
        }
        self.stroke = None;
        let is_pressed = self.board_view.take_press(cx);
        let Some(pick) = self.board_view.pointed.filter(|_| is_pressed) else { return };
        if let Some(Page::Pick(question, wanted)) = page {
            return self.take_pick(cx, &question, wanted, &pick);
        }
        if self.tools.tool == Tool::Select {
            return self.press_to_select(pick.face);
        }
        match self.shown_pins().at(&pick) {
            owners if owners.len() > 1 => {
                self.inspector = Inspector::default();
                self.inspector.open(Page::Here(owners));
            }
            owners => match owners.first() {
                Some(only) => self.show(only),
                None => self.inspector = Inspector::default(),
            },
        }
        // What was pressed is what must stay in sight, not the first of its owner's places.
        self.sought = self.sought.map(|_| pick.face);
    }
}
