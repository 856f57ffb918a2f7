//! The card about what is pointed at, and keeping cards off the parts of the board that matter.

use glam::{Vec2, Vec3};

use super::BoardView;
use super::framing::open_middle;
use crate::app::context::Context;
use crate::gfx::Rect;
use crate::grid::Part;
use crate::scene::Viewpoint;
use crate::ui::theme::MARGIN;
use crate::ui::{Card, Ui};

const WIDTH: f32 = 264.0;
/// How many units a card takes the trouble to avoid.
const MOST_AVOIDED: usize = 24;

impl BoardView {
    /// The room on the screen that a part takes, with whatever stands on it or points at it.
    pub fn extent_of(&self, viewpoint: &Viewpoint, part: Part) -> Option<Rect> {
        let point = viewpoint.look.point(&self.view().board, part);
        let radius = viewpoint.pixels_per_unit(point).clamp(12.0, 60.0);
        let min = viewpoint.project(point)? - radius * Vec2::new(1.0, 1.9);
        let rect = Rect { min, size: radius * Vec2::new(2.0, 2.7) };
        (rect.overlap(Rect { min: Vec2::ZERO, size: viewpoint.viewport }) > 0.0).then_some(rect)
    }

    /// Where the units are on the screen.
    pub fn unit_extents(&self, viewpoint: &Viewpoint) -> Vec<Rect> {
        let parts = self.view().units().map(|unit| Part::Face(unit.at));
        parts.filter_map(|part| self.extent_of(viewpoint, part)).take(MOST_AVOIDED).collect()
    }

    /// If any of `parts` is off the screen or under a panel, moves the camera to show them with
    /// the player's units. Returns whether it did.
    pub fn show_parts(&mut self, ui: &Ui, viewpoint: &Viewpoint, parts: &[Part]) -> bool {
        let view = &self.timeline.view;
        let goal = self.camera_controls.goal().unwrap_or(viewpoint.camera);
        let viewpoint = &goal.viewpoint(viewpoint.look, &view.board, viewpoint.viewport);
        let point = |part: Part| viewpoint.look.point(&view.board, part);
        let is_in_sight = |&part: &Part| {
            viewpoint.project(point(part)).is_some_and(|pixel| {
                let is_covered = ui.obstacles.panels.iter().any(|it| it.contains(pixel));
                open_middle(viewpoint.viewport).contains(pixel) && !is_covered
            })
        };
        if parts.iter().all(is_in_sight) {
            return false;
        }
        let units = view.own_units().map(|unit| Part::Face(unit.at));
        let points: Vec<Vec3> = parts.iter().copied().chain(units).map(point).collect();
        self.camera_controls.take_in(viewpoint, view, &points);
        true
    }

    /// Shows a card about what is pointed at, in or near the bottom right corner. Call it after the
    /// screen's controls. The menu of tools shows in its place.
    pub fn show_card(&mut self, cx: &mut Context, viewpoint: &Viewpoint, card: Card) {
        self.card = card;
        if cx.ui.is_inert {
            return self.show_tool_menu(cx);
        }
        let ui = &mut cx.ui;
        for rect in self.unit_extents(viewpoint) {
            ui.obstacles.add_scenery(rect);
        }
        if self.card.is_empty() {
            return;
        }
        if let Some(rect) =
            self.pointed.and_then(|it| self.extent_of(viewpoint, Part::Face(it.face)))
        {
            ui.obstacles.add_subject(rect);
        }
        if let Some(pointer) = ui.input.pointer.filter(|_| !self.is_keyed && !ui.input.is_touch) {
            ui.obstacles.add_subject(Rect::around(pointer, Vec2::splat(24.0)));
        }
        let corner = ui.screen().size - MARGIN;
        let widest = if ui.is_narrow() { 300.0 } else { WIDTH };
        let rect = ui.place_card(&self.card, widest, |size| corner - size);
        ui.floating_card(&self.card, rect);
        if ui.take_click(rect).is_some() {
            self.pointed = None;
        }
    }
}
