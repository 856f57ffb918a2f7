//! The column of tool buttons, and the menu that holds the rest of the tools.

use super::{BoardView, Tool};
use crate::app::context::Context;
use crate::app::words;
use crate::gfx::{Icon, Rect, first_letters};
use crate::model::PromptButton;
use crate::ui::theme::*;
use crate::ui::{Action, Button, Card, Flow, Key};

const BUTTON_HEIGHT: f32 = 44.0;

struct Entry {
    action: Action,
    icon: Icon,
    /// A word that fits under the icon.
    caption: &'static str,
    is_on: bool,
    /// Whether it is in the column even if no prompt points at it.
    is_out: bool,
    id: Option<PromptButton>,
    tip: &'static str,
}

/// The menu of tools, while it is open.
#[derive(Clone, Copy)]
pub struct ToolMenu {
    is_battle: bool,
    /// Whether something else lies over the whole screen, once that is known for this frame.
    is_covered: Option<bool>,
}

impl Entry {
    fn button(&self) -> Button {
        let button = Button::new(self.action.name()).on(self.is_on).tip(self.tip);
        self.id.into_iter().fold(button, Button::id)
    }
}

impl BoardView {
    fn tools(&self, cx: &Context, is_battle: bool) -> Vec<Entry> {
        let (is_3d, is_wide) = (cx.settings.view_3d, !cx.ui.is_narrow());
        let entry = |action, icon, caption, is_on, tip| Entry {
            action,
            icon,
            caption,
            is_on,
            is_out: is_on,
            id: None,
            tip,
        };
        let view = if is_3d {
            entry(Action::SwitchView, Icon::HEXAGON, "2D", false, "Show the flat map.")
        } else {
            entry(Action::SwitchView, Icon::CUBE, "3D", false, "Show the 3D board.")
        };
        let threats = "Mark the most that enemies in sight could do next turn: to your units, and \
            wherever the selected one could go. A skull is enough to fell it.";
        let threats = entry(Action::Threats, Icon::WARNING, "Threats", self.shows_threats, threats);
        let has_ruler = matches!(self.tool, Some(Tool::Ruler(_)));
        let ruler = "Draw a line of sight, and see what blocks it.";
        let ruler = entry(Action::Ruler, Icon::RULER, "Ruler", has_ruler, ruler);
        let lens = "The relations of any face, edge or vertex.";
        let log = "Everything that you have seen happen.";
        let bricks = "The same grid, as staggered rectangles.";
        let has_bricks = !is_3d && cx.settings.bricks;
        let bricks = entry(Action::Bricks, Icon::BRICKS, "Bricks", has_bricks, bricks);
        let reset = "Put the camera back as it began.";
        let mut tools = vec![
            Entry { is_out: is_wide, id: Some(PromptButton::View), ..view },
            // Marks that are switched off must not be taken for safety.
            Entry { is_out: !self.shows_threats, id: Some(PromptButton::Threats), ..threats },
            Entry { id: Some(PromptButton::Ruler), ..ruler },
            entry(Action::Lens, Icon::LENS, "Lens", self.tool == Some(Tool::Lens), lens),
            entry(Action::Log, Icon::LOG, "Log", self.shows_log, log),
            Entry { is_out: false, ..bricks },
            entry(Action::ResetCamera, Icon::TARGET, "Reset", false, reset),
        ];
        tools.retain(|it| is_battle || !matches!(it.action, Action::Threats | Action::Log));
        tools
    }

    /// Returns whether the screen's own menu was asked for.
    pub fn tool_buttons(&mut self, cx: &mut Context, is_battle: bool) -> bool {
        let mut column = Rect::new(cx.ui.screen().size.x - MARGIN - CONTROL, MARGIN, CONTROL, 0.0);
        let mut place = || column.take_top(BUTTON_HEIGHT, 4.0);
        let menu = Button::new("Menu").hint("Escape").tip("Save, settings and help.");
        let wants_menu = cx.ui.button(place(), menu.captioned(Icon::MENU, "Menu"));
        let more = Button::new("Tools").tip("The views, the ruler, the lens and the rest.");
        if cx.ui.button(place(), more.captioned(Icon::DOTS, "Tools")) {
            self.tool_menu = Some(ToolMenu { is_battle, is_covered: None });
        }
        let prompted = self.prompted.take();
        for tool in self.tools(cx, is_battle) {
            let is_pressed = if tool.is_out || (prompted.is_some() && prompted == tool.id) {
                let button = tool.button().captioned(tool.icon, tool.caption);
                cx.action_button(place(), tool.action, button)
            } else {
                cx.take_action(tool.action)
            };
            if is_pressed {
                self.switch(cx, &tool);
            }
        }
        self.spare_button = place();
        if self.tool.is_some() && cx.ui.take_key(&[Key::Escape]) {
            self.tool = None;
        }
        wants_menu
    }

    /// While the menu is open, all that is laid out until `show_tool_menu` lies under it.
    pub(super) fn lie_under_tool_menu(&mut self, cx: &mut Context) {
        if let Some(menu) = &mut self.tool_menu {
            menu.is_covered = Some(std::mem::replace(&mut cx.ui.is_inert, true));
        }
    }

    pub(super) fn show_tool_menu(&mut self, cx: &mut Context) {
        let Some(ToolMenu { is_battle, is_covered: Some(false) }) = self.tool_menu else { return };
        cx.ui.is_inert = false;
        let (tools, mut flow) = (self.tools(cx, is_battle), Flow::new(CONTROL));
        let (share, width) =
            if cx.ui.screen().size.y < 560.0 { (0.5, 520.0) } else { (1.0, 320.0) };
        let mut chosen = None;
        for (index, tool) in tools.iter().enumerate() {
            let value =
                format!("{}{}", if tool.is_on { "On · " } else { "" }, cx.key_name(tool.action));
            flow.add(share, tool.button().value(value), Some(index));
            if cx.take_action(tool.action) {
                chosen = Some(Some(index));
            }
        }
        flow.add(share, Button::done(), None);
        let (view, mut counts) = (self.view(), Card::default());
        for side in view.config.side_ids().filter(|_| is_battle) {
            let name = first_letters(&view.config.side(side).name, 20);
            counts.pair(name, words::progress(view, side, false), SMALL, TEXT);
        }
        let height = counts.size(&cx.ui.painter, cx.ui.dialog_width(width)).y;
        let mut inside = cx.ui.dialog("Tools", width, height + GAP + flow.height());
        counts.draw(&mut cx.ui.painter, inside.take_top(height, GAP));
        let chosen = flow.show(&mut cx.ui, inside).or(chosen);
        if let Some(Some(index)) = chosen {
            self.switch(cx, &tools[index]);
        }
        if chosen.is_some() || cx.ui.take_key(&[Key::Escape]) {
            self.tool_menu = None;
        }
    }

    fn switch(&mut self, cx: &mut Context, tool: &Entry) {
        let is_on = !tool.is_on;
        match tool.action {
            Action::SwitchView => cx.settings.view_3d ^= true,
            Action::Bricks => (cx.settings.bricks, cx.settings.view_3d) = (is_on, false),
            Action::Lens => self.tool = is_on.then_some(Tool::Lens),
            Action::Ruler => self.tool = is_on.then_some(Tool::Ruler(None)),
            Action::Log => self.shows_log = is_on,
            Action::Threats => {
                self.shows_threats = is_on;
                cx.tell(if is_on { "Threats are shown" } else { "Threats are hidden" });
            }
            _ => self.camera_controls.reset(cx, &self.timeline.view),
        }
    }
}
