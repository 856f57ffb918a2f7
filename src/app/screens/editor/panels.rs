//! The tool panel, and the bar along the top.

use glam::Vec2;
use strum::VariantArray;

use super::dialogs::Dialog;
use super::edits::Edit;
use super::inspector::Page;
use super::palette::{Palette, overlay_button};
use super::sheet::Sheet;
use super::tools::Tool;
use super::{Editor, notices};
use crate::app::context::Context;
use crate::app::screen::Transition;
use crate::app::words::plural;
use crate::edit::{Document, Paint};
use crate::formats::Severity;
use crate::gfx::{Icon, Rect};
use crate::ui::theme::*;
use crate::ui::{Action, Button, Card, DIGITS, Key};

const PAINT_KEYS: [Key; 2] = [Key::LeftBracket, Key::RightBracket];
const WIDTH: f32 = 268.0;
const INSET: f32 = 8.0;
const TOOL_HEIGHT: f32 = 52.0;
/// On a phone, the share of the screen that a sheet may take.
const SHEET_SHARE: f32 = 0.39;

/// How far the panel reaches in from the left or, on a phone, from the bottom.
pub fn cover(cx: &Context) -> Vec2 {
    if cx.ui.is_narrow() { Vec2::new(0.0, 210.0) } else { Vec2::new(WIDTH + MARGIN, 0.0) }
}

impl Editor {
    /// What the panel shows, unless that is a tool's palette.
    fn sheet(&self, cx: &Context) -> Option<Sheet> {
        let is_narrow = cx.ui.is_narrow();
        match (&self.carry, self.inspector.page(), self.tools.tool) {
            (Some(carry), ..) => Some(carry.sheet(cx.ui.input.is_touch)),
            (_, Some(page), _) => {
                Some(Sheet { can_go_back: true, ..self.page_sheet(page, is_narrow)? })
            }
            (_, _, Tool::Story) => self.page_sheet(&Page::Story, is_narrow),
            (_, _, Tool::Select) => Some(self.selecting.sheet()),
            (_, _, Tool::Look) => Some(Sheet {
                footer: vec![overlay_button(self.tools.overlay)],
                ..self.trial_sheet()
            }),
            _ => None,
        }
    }

    fn step_paints(&mut self, cx: &mut Context, paints: &[Paint]) {
        let step = [(PAINT_KEYS[0], paints.len().saturating_sub(1)), (PAINT_KEYS[1], 1)];
        for (_, step) in step.into_iter().filter(|&(key, _)| cx.ui.take_key(&[key])) {
            let now = paints.iter().position(|paint| Some(paint) == self.tools.paint());
            let next = now.map_or(0, |now| (now + step) % paints.len());
            if let Some(paint) = paints.get(next) {
                self.tools.choose(paint.clone());
            }
        }
    }

    fn tool_row(&mut self, cx: &mut Context, places: Vec<Rect>) {
        for (index, (rect, &tool)) in places.into_iter().zip(Tool::VARIANTS).enumerate() {
            let (key, digit) = (DIGITS.get(index).copied().unwrap_or(Key::Key0), (index + 1) % 10);
            let button = Button::new(tool.to_string()).tip(tool.tip()).hint(digit.to_string());
            let button = if cx.ui.is_narrow() {
                button.icon_only(tool.icon())
            } else {
                button.icon(tool.icon())
            };
            if cx.ui.keyed_button(rect, Some(key), button.on(self.tools.tool == tool)) {
                self.take_up(cx, tool);
            }
        }
    }

    /// Returns the part of the window that it and the top bar leave open.
    pub(super) fn side_panel(&mut self, cx: &mut Context) -> Rect {
        let (screen, is_narrow) = (cx.ui.screen().size, cx.ui.is_narrow());
        let (rows, row_height) = if is_narrow { (1, CONTROL) } else { (2, TOOL_HEIGHT) };
        let above = rows as f32 * (row_height + 4.0) + GAP + 2.0 * INSET;
        let width = if is_narrow { screen.x - 8.0 } else { WIDTH };
        let room = screen.y - 2.0 * MARGIN - above;
        let (sheet, mut palette) =
            (self.sheet(cx), Palette::new(&self.tools, &self.document, is_narrow));
        // In a low window, a long palette is packed as it is on a phone.
        if palette.flow.height() > room {
            palette = Palette::new(&self.tools, &self.document, true);
        }
        let Palette { flow, paints, .. } = palette;
        let most = if is_narrow { (screen.y * SHEET_SHARE).max(190.0).min(room) } else { room };
        let needed = sheet.as_ref().map(|it| it.height(&cx.ui.painter, width - 2.0 * INSET, most));
        let height = above + needed.unwrap_or(flow.height());
        let corner =
            if is_narrow { Vec2::new(4.0, screen.y - height - 4.0) } else { Vec2::splat(MARGIN) };
        let panel = Rect { min: corner, size: Vec2::new(width, height) };
        cx.ui.panel(panel);
        let mut inside = panel.inset(INSET);
        // The tools keep their place, whatever the height of the rest.
        let mut tools = if is_narrow {
            inside.take_bottom(row_height, 4.0 + GAP)
        } else {
            inside.take_top(2.0 * (row_height + 4.0), GAP)
        };
        let (count, space) = (Tool::VARIANTS.len() / rows, if is_narrow { 2.0 } else { 4.0 });
        let places = Vec::from_iter(
            (0..rows).flat_map(|_| tools.take_top(row_height, 4.0).columns(count, space)),
        );
        // These come before the tools, so that the keyboard's focus does.
        let edit: Option<Edit> = match sheet {
            Some(sheet) => sheet.show(&mut cx.ui, inside, self.inspector.leaf()),
            None => {
                self.step_paints(cx, &paints);
                flow.show(&mut cx.ui, inside)
            }
        };
        self.tool_row(cx, places);
        if let Some(edit) = edit {
            self.edit(cx, edit);
        }
        let is_busy = self.carry.is_some() || self.inspector.page().is_some();
        if !is_narrow && !is_busy && panel.max().y + 80.0 < screen.y {
            let mut hint = Card::default();
            if self.tools.tool != Tool::Select {
                hint.note(self.tools.tool.tip());
            }
            let (symmetry, extent) = (self.tools.symmetry, self.document.draft().board.extent());
            if self.tools.paint().is_some() && symmetry.leaves_a_column(extent) {
                hint.note(notices::unmatched(symmetry, extent));
            }
            if paints.len() > 1 {
                let [back, on] = PAINT_KEYS.map(|key| cx.ui.input.layout.name(key));
                hint.note(format!("{back} and {on} step through the choices."));
            }
            if self.tools.draws() || self.tools.tool == Tool::Select {
                let [left, right] = [Action::TurnLeft, Action::TurnRight].map(|it| cx.key_name(it));
                hint.note(format!("Right-drag pans; {left} and {right} turn."));
            }
            let size = cx.ui.card_size(&hint, WIDTH).with_x(WIDTH);
            cx.ui.floating_card(&hint, Rect { min: Vec2::new(MARGIN, panel.max().y + GAP), size });
        }
        let top = MARGIN + CONTROL;
        match is_narrow {
            true => Rect::spanning(Vec2::Y * top, screen.with_y(panel.min.y)),
            false => Rect::spanning(panel.max().with_y(top), screen),
        }
    }

    pub(super) fn top_bar(&mut self, cx: &mut Context) -> Transition {
        let (left, has_control) = (cover(cx).x + MARGIN, cx.ui.input.has_control);
        let room = cx.ui.screen().size.x - left - MARGIN - CONTROL - GAP;
        let width = room.min(380.0);
        let mut bar = Rect::new(left + room - width, MARGIN, width, CONTROL);
        self.caption(cx, Rect::new(left, MARGIN, room - width - GAP, CONTROL));
        let with_control = |key: Key| has_control.then_some(key);

        let test =
            Button::new("Play-test").primary(true).hint("F5").tip("Try the map as it is now.");
        let is_tested = cx.ui.keyed_button(bar.take_right(width * 0.24, GAP), Some(Key::F5), test);
        let save = Button::new("Save").on(!self.is_saved()).hint("Ctrl-S");
        let save = save.tip("Comments, and whatever you did not change, stay as they were.");
        if cx.ui.keyed_button(bar.take_right(width * 0.15, GAP), with_control(Key::S), save) {
            self.save(cx);
        }
        let nothing = |can: bool, what: &str| (!can).then(|| format!("There is nothing to {what}"));
        let redo = Button::new("Redo")
            .icon_only(Icon::REDO)
            .hint("Ctrl-Y")
            .tip("Make the undone change again.");
        let redo = redo.refused(nothing(self.document.can_redo(), "redo"));
        let redo_key = with_control(if cx.ui.input.has_shift() { Key::Z } else { Key::Y });
        if cx.ui.keyed_button(bar.take_right(CONTROL, GAP), redo_key, redo) {
            self.travel(cx, &Document::redo);
        }
        let undo = Button::new("Undo").icon_only(Icon::UNDO).tip("Take the last change back.");
        let undo = undo.refused(nothing(self.document.can_undo(), "undo"));
        if cx.action_button(bar.take_right(CONTROL, GAP), Action::Undo, undo) {
            self.travel(cx, &Document::undo);
        }
        let findings = self.document.findings();
        let errors = findings.iter().filter(|it| it.severity == Severity::Error).count();
        let (label, color) = match (errors, findings.len()) {
            (_, 0) => ("No faults".to_owned(), GOOD),
            (0, warnings) => (plural(warnings, "warning"), ACCENT),
            _ => (plural(errors, "error"), BAD),
        };
        let button =
            Button::new(label).swatch(color).hint("F").tip("List what is wrong with the map.");
        let button =
            if bar.size.x < 64.0 { button.showing(findings.len().to_string()) } else { button };
        let button = button.refused(findings.is_empty().then(|| "All is well".to_owned()));
        if cx.ui.keyed_button(bar, Some(Key::F), button) {
            self.dialog = Some(Dialog::Findings(0));
        }
        if is_tested { self.play_test(cx) } else { Transition::Stay }
    }

    fn caption(&self, cx: &mut Context, place: Rect) {
        if place.size.x < 120.0 {
            return;
        }
        let (draft, painter) = (self.document.draft(), &mut cx.ui.painter);
        let (size, state) = (draft.board.extent(), if self.is_saved() { "" } else { " · unsaved" });
        let lines = [
            (painter.fitted(&draft.name, STRONG, place.size.x - 24.0), STRONG, TEXT),
            (format!("{}×{}{state}", size.width, size.height), SMALL, QUIET),
        ];
        let widths = lines.iter().map(|(text, style, _)| painter.width_of(text, *style));
        let size = place.size.with_x(widths.fold(0.0, f32::max) + 2.0 * PADDING);
        painter.rect(Rect { size, ..place }, CORNER, PANEL.faded(0.85));
        for ((text, style, color), down) in lines.into_iter().zip([12.0, 29.0]) {
            painter.text(&text, place.min + Vec2::new(PADDING, down), 0.0, style, color);
        }
        cx.ui.cover(Rect { size, ..place });
        cx.ui.obstacles.add_panel(Rect { size, ..place });
    }
}
