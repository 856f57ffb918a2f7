//! The column of tool buttons.

use super::{BoardView, Tool};
use crate::app::context::Context;
use crate::gfx::{Icon, Rect};
use crate::model::PromptButton;
use crate::ui::theme::*;
use crate::ui::{Action, Button, Key};

impl BoardView {
    /// Each tool with its icon, whether it is on, and what it is for.
    fn tools(&self, cx: &Context) -> [(Action, Icon, bool, &'static str); 7] {
        let (is_3d, has_ruler) = (cx.settings.view_3d, matches!(self.tool, Some(Tool::Ruler(_))));
        let (view_icon, view_tip) = if is_3d {
            (Icon::HEXAGON, "Show the flat map.")
        } else {
            (Icon::CUBE, "Show the 3D board.")
        };
        [
            (Action::SwitchView, view_icon, false, view_tip),
            (
                Action::Bricks,
                Icon::BRICKS,
                !is_3d && cx.settings.bricks,
                "The same grid, as staggered rectangles.",
            ),
            (
                Action::Lens,
                Icon::LENS,
                self.tool == Some(Tool::Lens),
                "The relations of any face, edge or vertex.",
            ),
            (
                Action::Ruler,
                Icon::RULER,
                has_ruler,
                "Draw a line of sight, and see what blocks it.",
            ),
            (
                Action::Threats,
                Icon::WARNING,
                self.shows_threats,
                "Stripe all that enemies in sight could harm next turn; darker where they need not move first.",
            ),
            (Action::Log, Icon::LOG, self.shows_log, "Everything that you have seen happen."),
            (Action::ResetCamera, Icon::TARGET, false, "Bring the board back into view."),
        ]
    }

    /// Returns whether the menu was asked for.
    pub fn tool_buttons(&mut self, cx: &mut Context, is_battle: bool) -> bool {
        let mut column = Rect::new(cx.ui.screen().size.x - MARGIN - CONTROL, MARGIN, CONTROL, 0.0);
        let menu = Button::new("Menu")
            .icon_only(Icon::MENU)
            .hint("Escape")
            .tip("Save, settings and help.");
        let wants_menu = cx.ui.button(column.take_top(CONTROL, 10.0), menu);
        let mut place = || column.take_top(CONTROL - 2.0, 3.0);
        // On a phone the column would hide too much of the board, so it folds away.
        let is_folded = cx.ui.is_narrow() && !self.has_tools_out;
        if cx.ui.is_narrow() {
            let mut more = Button::new("Tools")
                .icon_only(Icon::DOTS)
                .on(!is_folded)
                .tip("Show or hide the tools.");
            for id in [PromptButton::View, PromptButton::Ruler, PromptButton::Threats] {
                more = more.id(id);
            }
            self.has_tools_out ^= cx.ui.button(place(), more);
        }
        let is_offered = |action| is_battle || !matches!(action, Action::Threats | Action::Log);
        for (action, icon, is_on, tip) in self.tools(cx).into_iter().filter(|it| is_offered(it.0)) {
            let button = Button::new(action.name()).icon_only(icon).on(is_on).tip(tip);
            let button = match action {
                Action::SwitchView => button.id(PromptButton::View),
                Action::Ruler => button.id(PromptButton::Ruler),
                Action::Threats => button.id(PromptButton::Threats),
                _ => button,
            };
            let is_pressed = if is_folded && !is_on {
                cx.take_action(action)
            } else {
                cx.action_button(place(), action, button)
            };
            if is_pressed {
                self.switch(cx, action, !is_on);
                self.has_tools_out = false;
            }
        }
        if self.tool.is_some() && cx.ui.take_key(&[Key::Escape]) {
            self.tool = None;
        }
        wants_menu
    }

    fn switch(&mut self, cx: &mut Context, action: Action, is_on: bool) {
        match action {
            Action::SwitchView => cx.settings.view_3d ^= true,
            Action::Bricks => (cx.settings.bricks, cx.settings.view_3d) = (is_on, false),
            Action::Lens => self.tool = is_on.then_some(Tool::Lens),
            Action::Ruler => self.tool = is_on.then_some(Tool::Ruler(None)),
            Action::Log => self.shows_log = is_on,
            Action::Threats => {
                self.shows_threats = is_on;
                if is_on && self.view().enemies().next().is_none() {
                    cx.tell("No enemy is in sight");
                }
            }
            _ => self.camera_controls.reset(cx, &self.timeline.view),
        }
    }
}
