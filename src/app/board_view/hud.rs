//! The objective panel and the combat log.

use glam::Vec2;

use super::BoardView;
use super::emblem::emblem;
use crate::app::context::Context;
use crate::app::words;
use crate::gfx::{Icon, Rect};
use crate::model::{SideId, YARD_RULE};
use crate::rules::ObjectiveProgress;
use crate::ui::theme::*;
use crate::ui::{Card, Ui};

const WIDTH: f32 = 288.0;
const LINE: f32 = 19.0;

impl BoardView {
    /// Draws the objective, the log and the tools. Returns whether the menu was asked for.
    pub fn hud(&mut self, cx: &mut Context) -> bool {
        self.hud_with_strip(cx, 0.0).0
    }

    /// The same, leaving room for a strip so high, which is returned too.
    pub fn hud_with_strip(&mut self, cx: &mut Context, height: f32) -> (bool, Rect) {
        let width = if cx.ui.is_narrow() {
            cx.ui.screen().size.x - 2.0 * MARGIN - CONTROL - GAP
        } else {
            WIDTH
        };
        let mut bottom = self.objective_panel(&mut cx.ui, width);
        let strip = if cx.ui.is_narrow() {
            let top = bottom + GAP + 2.0;
            bottom = if height > 0.0 { top + height } else { bottom };
            Rect::new(MARGIN, top, width, height)
        } else {
            let left = 2.0 * MARGIN + WIDTH;
            Rect::new(left, MARGIN, cx.ui.screen().size.x - left - CONTROL - 2.0 * MARGIN, height)
        };
        let log_width = if cx.ui.is_narrow() { width } else { WIDTH + 40.0 };
        self.log_panel(&mut cx.ui, bottom + GAP, log_width);
        (self.tool_buttons(cx, true), strip)
    }

    /// Returns where it ends.
    fn objective_panel(&self, ui: &mut Ui, width: f32) -> f32 {
        let (view, config) = (self.view(), &self.view().config);
        let own = view.side.unwrap_or(view.state.active);
        let across = if ui.is_narrow() || config.sides.len() > 2 { 2 } else { 1 };
        let (mut heading, round) =
            (Card::default(), format!("Round {} of {}", view.state.round, config.turn_limit));
        let is_late = view.state.round + 2 > config.turn_limit;
        let name: String = config.name.chars().take(60).collect();
        heading.pair(name, round, SMALL, if is_late { BAD } else { QUIET });
        heading.styled(config.order_for(own), STRONG, ACCENT);
        let room = width - 2.0 * PADDING;
        let heading_height = heading.size(&ui.painter, room).y + 3.0;
        let challenge = self.challenge.as_ref();
        let challenge_lines =
            challenge.map_or(Vec::new(), |(text, _)| ui.painter.wrapped(text, SMALL, room - 18.0));
        // Who is left is plain from the board, and is counted in the menu of tools.
        let is_scored = |side: SideId| {
            let progress = ObjectiveProgress::of(config, &view.state, side, view.units());
            let is_counted =
                view.knows_all_of(side) && !matches!(progress, ObjectiveProgress::Standing { .. });
            is_counted
                || matches!(progress, ObjectiveProgress::Points { .. })
                || view.state.points[side.index()] > 0
        };
        let mut sides = config.sides_by_team();
        if view.side.is_some() && sides.len() <= 2 && !config.side_ids().any(is_scored) {
            sides.clear();
        }
        let rows = sides.len().div_ceil(across) + challenge_lines.len();
        let rect = Rect::new(MARGIN, MARGIN, width, 18.0 + heading_height + LINE * rows as f32);
        ui.panel(rect);
        let mut inside = Rect::new(rect.min.x + PADDING, rect.min.y + 8.0, room, 0.0);
        let place = inside.take_top(heading_height, 2.0);
        heading.draw(&mut ui.painter, place);
        let judging = "At the turn limit a side that must survive wins; otherwise most points, then most health.";
        let yards = if config.has_yards() { format!("{YARD_RULE} ") } else { String::new() };
        let middle_rule = if view.state.judges_waiting(config) { words::MIDDLE_RULE } else { "" };
        let rules = format!("{} {yards}{judging} {middle_rule}", config.briefing);
        ui.explain(place, &config.name, rules.trim());
        for sides in sides.chunks(across) {
            for (&side, row) in
                sides.iter().zip(inside.take_top(LINE, 0.0).columns(across, PADDING))
            {
                let (is_active, middle, name) = (
                    side == view.state.active && view.state.outcome.is_none(),
                    row.centre().y,
                    &config.side(side).name,
                );
                emblem(&mut ui.painter, Vec2::new(row.min.x + 6.0, middle), 5.0, side, None, 1.0);
                let progress = words::progress(view, side, across > 1);
                let is_ally = side != own && config.are_allies(side, own);
                let indent = if is_ally { 34.0 } else { 18.0 };
                if is_ally {
                    ui.painter.icon(Icon::ALLY, Vec2::new(row.min.x + 23.0, middle), 14.0, GOOD);
                }
                let room = row.size.x - indent - 4.0 - ui.painter.width_of(&progress, SMALL);
                let label =
                    if is_active && across == 1 { format!("{name} to move") } else { name.clone() };
                let (style, color) = if is_active { (TAG, TEXT) } else { (SMALL, QUIET) };
                let (label, style) = ui.painter.squeezed(&label, style, room);
                ui.painter.text(&label, Vec2::new(row.min.x + indent, middle), 0.0, style, color);
                ui.painter.text(&progress, Vec2::new(row.max().x, middle), 1.0, SMALL, color);
                let (order, team) = (config.order_for(side), words::team_rule(config, side));
                ui.explain(row, name, format!("{order}. {team}{middle_rule}").trim());
            }
        }
        if let Some((_, is_met)) = challenge {
            let row = inside.take_top(LINE * challenge_lines.len() as f32, 0.0);
            let color = if *is_met { ACCENT } else { QUIET };
            let left = row.min + Vec2::new(6.0, LINE / 2.0);
            ui.painter.icon(Icon::STAR, left, 13.0, color);
            for (index, line) in challenge_lines.iter().enumerate() {
                ui.painter.text(
                    line,
                    left + Vec2::new(12.0, LINE * index as f32),
                    0.0,
                    SMALL,
                    color,
                );
            }
            ui.explain(
                row,
                "Challenge",
                "Optional. The first time a mission is won, it earns each survivor a second mark.",
            );
        }
        rect.max().y
    }

    /// The last few lines; or, opened, as many as fit, with the wheel to go back.
    fn log_panel(&mut self, ui: &mut Ui, top: f32, width: f32) {
        let room = ((ui.screen().size.y - top - 220.0) / LINE).max(3.0) as usize;
        let entries = match (self.shows_log, ui.is_narrow()) {
            (true, _) => self.log.len(),
            (false, true) => 1,
            (false, false) => 2,
        };
        // Each line, with the side that it is about, and whether it is the first of its entry.
        let mut lines = Vec::new();
        for (text, side) in &self.log[self.log.len().saturating_sub(entries)..] {
            let wrapped = ui.painter.wrapped(text, SMALL, width - 36.0).into_iter().enumerate();
            lines.extend(wrapped.map(|(index, line)| (line, *side, index == 0)));
        }
        let count = room.min(lines.len());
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
                if ui.input.pointer.is_some_and(is_on_log) { ui.input.scrolled_lines } else { 0.0 };
            self.log_scroll =
                (self.log_scroll + dragged + wheeled).clamp(0.0, (lines.len() - count) as f32);
            if count == 0 {
                ui.painter.text("Nothing has happened yet.", rect.centre(), 0.5, SMALL, QUIET);
            }
        } else {
            self.log_scroll = 0.0;
        }
        let end = lines.len() - self.log_scroll as usize;
        for (index, (line, side, is_first)) in lines[end - count..end].iter().enumerate() {
            let left = Vec2::new(
                rect.min.x + PADDING,
                top + LINE * (index as f32 + 0.5) + if self.shows_log { GAP } else { 0.0 },
            );
            if !self.shows_log {
                let backing = Rect::new(
                    rect.min.x,
                    left.y - 9.0,
                    ui.painter.width_of(line, SMALL) + 34.0,
                    18.0,
                );
                ui.painter.rect(backing, 5.0, PANEL.faded(0.72));
                ui.cover(backing);
                ui.obstacles.add_panel(backing);
            }
            if let Some(side) = side.filter(|_| *is_first) {
                emblem(&mut ui.painter, left + Vec2::X, 3.2, side, None, 1.0);
            }
            ui.painter.text(
                line,
                left + Vec2::X * 12.0,
                0.0,
                SMALL,
                if side.is_some() { TEXT } else { QUIET },
            );
        }
    }
}
