//! The objective panel and the combat log.

use glam::Vec2;

use super::BoardView;
use super::emblem::emblem;
use crate::app::context::Context;
use crate::app::words;
use crate::gfx::{Icon, Rect};
use crate::ui::theme::*;
use crate::ui::{Card, Ui};

const WIDTH: f32 = 288.0;
const LINE: f32 = 19.0;

impl BoardView {
    /// Draws the objective, the log and the tools. Returns whether the menu was asked for.
    pub fn hud(&mut self, cx: &mut Context) -> bool {
        let width = if cx.ui.is_narrow() {
            cx.ui.screen().size.x - 2.0 * MARGIN - CONTROL - GAP
        } else {
            WIDTH
        };
        let bottom = self.objective_panel(&mut cx.ui, width);
        let log_width = if cx.ui.is_narrow() { width } else { WIDTH + 40.0 };
        self.log_panel(&mut cx.ui, bottom + GAP, log_width);
        self.tool_buttons(cx, true)
    }

    /// Returns where it ends.
    fn objective_panel(&self, ui: &mut Ui, width: f32) -> f32 {
        let (view, config) = (self.view(), &self.view().config);
        let own = view.side.unwrap_or(view.state.active);
        let across = if ui.is_narrow() || config.sides.len() > 2 { 2 } else { 1 };
        let rect = Rect::new(
            MARGIN,
            MARGIN,
            width,
            58.0 + LINE
                * (config.sides.len().div_ceil(across) + self.challenge.iter().len()) as f32,
        );
        ui.panel(rect);
        let mut inside =
            Rect::new(rect.min.x + PADDING, rect.min.y + 8.0, width - 2.0 * PADDING, 0.0);
        let (mut heading, round) =
            (Card::default(), format!("Round {} of {}", view.state.round, config.turn_limit));
        heading.pair(
            &config.name,
            round,
            SMALL,
            if view.state.round + 2 > config.turn_limit { BAD } else { QUIET },
        );
        heading.styled(
            ui.painter.fitted(&config.side(own).objective.order(), STRONG, inside.size.x),
            STRONG,
            ACCENT,
        );
        let place = inside.take_top(40.0, 2.0);
        heading.draw(&mut ui.painter, place);
        let judging = "At the turn limit a side that must survive wins; otherwise most points, then most health.";
        ui.explain(place, &config.name, &format!("{} {judging}", config.briefing));
        for sides in config.side_ids().collect::<Vec<_>>().chunks(across) {
            for (&side, row) in
                sides.iter().zip(inside.take_top(LINE, 0.0).columns(across, PADDING))
            {
                let (is_active, middle, name) = (
                    side == view.state.active && view.state.outcome.is_none(),
                    row.centre().y,
                    &config.side(side).name,
                );
                emblem(&mut ui.painter, Vec2::new(row.min.x + 6.0, middle), 5.0, side, None, 1.0);
                let progress = words::progress(view, side);
                let progress = if across > 1 { progress.replace(" points", "") } else { progress };
                let room = row.size.x - 22.0 - ui.painter.width_of(&progress, SMALL);
                let label =
                    if is_active && across == 1 { format!("{name} to move") } else { name.clone() };
                let (style, color) = if is_active { (TAG, TEXT) } else { (SMALL, QUIET) };
                ui.painter.text(
                    &ui.painter.fitted(&label, style, room),
                    Vec2::new(row.min.x + 18.0, middle),
                    0.0,
                    style,
                    color,
                );
                ui.painter.text(&progress, Vec2::new(row.max().x, middle), 1.0, SMALL, color);
                ui.explain(row, name, &config.side(side).objective.order());
            }
        }
        if let Some((text, is_met)) = &self.challenge {
            let (row, color) = (inside.take_top(LINE, 0.0), if *is_met { ACCENT } else { QUIET });
            let left = Vec2::new(row.min.x + 6.0, row.centre().y);
            ui.painter.icon(Icon::STAR, left, 13.0, color);
            let text = ui.painter.fitted(text, SMALL, row.size.x - 18.0);
            ui.painter.text(&text, left + Vec2::X * 12.0, 0.0, SMALL, color);
            ui.explain(
                row,
                "Challenge",
                "Optional. In a campaign it earns each survivor a second mark.",
            );
        }
        rect.max().y
    }

    /// The last few lines; or, opened, as many as fit, with the wheel to go back.
    fn log_panel(&mut self, ui: &mut Ui, top: f32, width: f32) {
        let room = ((ui.screen().size.y - top - 220.0) / LINE).max(3.0) as usize;
        let count = if self.shows_log {
            room
        } else if ui.is_narrow() {
            1
        } else {
            3
        }
        .min(self.log.len());
        let rect = Rect::new(MARGIN, top, width, count.max(1) as f32 * LINE + PADDING);
        if self.shows_log {
            ui.panel(rect);
            let is_on_log = |point: Vec2| rect.contains(point);
            let dragged: f32 = ui
                .input
                .drags
                .iter()
                .filter(|it| is_on_log(it.origin))
                .map(|it| (it.to.y - it.from.y) / LINE)
                .sum();
            let wheeled =
                if ui.input.pointer.is_some_and(is_on_log) { ui.input.zoom * 3.0 } else { 0.0 };
            self.log_scroll =
                (self.log_scroll + dragged + wheeled).clamp(0.0, (self.log.len() - count) as f32);
            if count == 0 {
                ui.painter.text("Nothing has happened yet.", rect.centre(), 0.5, SMALL, QUIET);
            }
        } else {
            self.log_scroll = 0.0;
        }
        let end = self.log.len() - self.log_scroll as usize;
        for (index, (line, side)) in self.log[end - count..end].iter().enumerate() {
            let left = Vec2::new(
                rect.min.x + PADDING,
                top + LINE * (index as f32 + 0.5) + if self.shows_log { GAP } else { 0.0 },
            );
            let line = ui.painter.fitted(line, SMALL, width - 36.0);
            if !self.shows_log {
                let backing = Rect::new(
                    rect.min.x,
                    left.y - 9.0,
                    ui.painter.width_of(&line, SMALL) + 34.0,
                    18.0,
                );
                ui.painter.rect(backing, 5.0, PANEL.faded(0.72));
            }
            side.iter()
                .for_each(|&side| emblem(&mut ui.painter, left + Vec2::X, 3.2, side, None, 1.0));
            ui.painter.text(
                &line,
                left + Vec2::X * 12.0,
                0.0,
                SMALL,
                if side.is_some() { TEXT } else { QUIET },
            );
        }
    }
}
