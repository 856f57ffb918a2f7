//! The panels round a table: the objective, the log, the tools and a unit's numbers.

use glam::Vec2;

use super::{Table, Tool};
use crate::app::context::Context;
use crate::app::words;
use crate::content::SideId;
use crate::gfx::{Icon, Painter, Rect};
use crate::rules::{Field, Unit, View};
use crate::scene::{Color, palette};
use crate::ui::theme::*;
use crate::ui::{Action, Button, Card, Key, Ui};

const WIDTH: f32 = 288.0;
const LINE: f32 = 19.0;

/// A side's own shape, with about the area of a disc of that radius.
pub fn shape(centre: Vec2, radius: f32, side: SideId) -> Vec<Vec2> {
    let corners = palette::side_corners(side);
    Painter::regular(
        centre,
        radius / (std::f32::consts::PI / corners as f32).cos().powf(0.7),
        corners,
    )
}

/// A side's shape in its colour, perhaps bearing an icon.
pub fn emblem(
    painter: &mut Painter,
    centre: Vec2,
    radius: f32,
    side: SideId,
    icon: Option<Icon>,
    opacity: f32,
) {
    let (color, rim) = (palette::side(side), (radius * 0.1).max(1.0));
    painter.fill(&shape(centre, radius + rim, side), palette::LINEN.faded(opacity * opacity));
    painter.fill(&shape(centre, radius, side), color.shaded(0.88).faded(opacity));
    let ink = if color.0.x + color.0.y > 1.5 { PANEL } else { Color::WHITE };
    icon.into_iter()
        .for_each(|icon| painter.icon(icon, centre, radius * 1.35, ink.faded(opacity.sqrt())));
}

fn weapon(view: &View, unit: &Unit) -> String {
    let class = view.class(unit);
    let reach = if class.shoots() { format!("range {}", class.range) } else { "melee".to_owned() };
    if class.is_armed() {
        format!("{} damage · {}% · {reach}", class.damage, class.accuracy)
    } else {
        "Unarmed".to_owned()
    }
}

pub fn describe_unit(card: &mut Card, view: &View, unit: &Unit) {
    let class = view.class(unit);
    card.rule().pair(
        words::unit_name(view, unit),
        format!("{} of {}", unit.health, class.health),
        STRONG,
        GOOD,
    );
    card.note(weapon(view, unit))
        .note(format!("Move {} · sight {} · armor {}", class.moves, class.sight, class.armor));
    let abilities: Vec<&str> = class.abilities.iter().map(|it| it.kind.name()).collect();
    if !abilities.is_empty() {
        card.note(abilities.join(", "));
    }
    for &which in &class.traits {
        card.note(format!("{}: {}", which.name(), words::trait_rule(which)));
    }
    if unit.on_watch {
        card.styled("On watch: attacks the first enemy to step into range.", SMALL, SIGHT);
    }
    if unit.is_vip {
        card.styled("Must be escorted: its side is out if it falls.", SMALL, ACCENT);
    }
}

/// The selected unit's name and numbers.
pub fn unit_panel(ui: &mut Ui, rect: Rect, view: &View, unit: &Unit) {
    let class = view.class(unit);
    ui.panel(rect);
    let portrait = Vec2::new(rect.min.x + 31.0, rect.centre().y);
    emblem(&mut ui.painter, portrait, 18.0, unit.side, Some(Icon::of_figure(class.figure)), 1.0);
    let traits = class
        .traits
        .iter()
        .map(|&which| format!(" {}: {}", which.name(), words::trait_rule(which)));
    ui.explain(
        Rect::around(portrait, Vec2::splat(50.0)),
        &class.name,
        &(class.about.clone() + &traits.collect::<String>()),
    );

    let mut inside = Rect::new(rect.min.x + 60.0, rect.centre().y - 22.0, rect.size.x - 70.0, 44.0);
    let heading = inside.take_top(22.0, 0.0);
    let name = ui.painter.fitted(&class.name, HEADING, heading.size.x - 70.0);
    ui.painter.text(&name, Vec2::new(heading.min.x, heading.centre().y), 0.0, HEADING, TEXT);
    let (state, color) = if unit.can_act {
        ("Can act", GOOD)
    } else if unit.on_watch {
        ("On watch", SIGHT)
    } else {
        ("Has acted", QUIET)
    };
    ui.painter.text(state, Vec2::new(heading.max().x, heading.centre().y), 1.0, TAG, color);
    let numbers = [
        (
            Icon::HEART,
            format!("{}/{}", unit.health, class.health),
            "Health",
            "It falls at 0.".to_owned(),
            62.0,
        ),
        (
            Icon::BOOT,
            format!("{}/{}", unit.moves, class.moves),
            "Movement",
            "Left this turn. Acting ends a unit's movement.".to_owned(),
            50.0,
        ),
        (Icon::SWORD, class.damage.to_string(), "Attack", weapon(view, unit), 36.0),
        (
            Icon::SHIELD,
            class.armor.to_string(),
            "Armor",
            "Taken off the damage of attacks, but not of abilities.".to_owned(),
            36.0,
        ),
        (
            Icon::EYE,
            class.sight.to_string(),
            "Sight",
            "How many hexes it can see.".to_owned(),
            36.0,
        ),
    ];
    let (mut left, middle) = (inside.min.x, inside.centre().y + 1.0);
    for (icon, value, name, rule, width) in numbers {
        ui.painter.icon(icon, Vec2::new(left + 7.0, middle), 14.0, QUIET);
        ui.painter.text(&value, Vec2::new(left + 17.0, middle), 0.0, BODY, TEXT);
        ui.explain(Rect::new(left, inside.min.y, width, inside.size.y), name, &rule);
        left += width;
    }
}

impl Table {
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
        self.tool_buttons(cx)
    }

    /// Returns where it ends.
    fn objective_panel(&self, ui: &mut Ui, width: f32) -> f32 {
        let (view, terms) = (self.view(), &self.view().terms);
        let own = view.side.unwrap_or(view.status.active);
        let across = if ui.is_narrow() || terms.sides.len() > 2 { 2 } else { 1 };
        let rect = Rect::new(
            MARGIN,
            MARGIN,
            width,
            58.0 + LINE * terms.sides.len().div_ceil(across) as f32,
        );
        ui.panel(rect);
        let mut inside =
            Rect::new(rect.min.x + PADDING, rect.min.y + 8.0, width - 2.0 * PADDING, 0.0);
        let (mut heading, round) =
            (Card::default(), format!("Round {} of {}", view.status.round, terms.turn_limit));
        heading.pair(
            &terms.name,
            round,
            SMALL,
            if view.status.round + 2 > terms.turn_limit { BAD } else { QUIET },
        );
        heading.styled(
            ui.painter.fitted(&words::objective(&terms.side(own).objective), STRONG, inside.size.x),
            STRONG,
            ACCENT,
        );
        let place = inside.take_top(40.0, 2.0);
        heading.draw(&mut ui.painter, place);
        let judging = "At the turn limit a side that must survive wins; otherwise most points, then most health.";
        ui.explain(place, &terms.name, &format!("{} {judging}", terms.briefing));
        for sides in terms.side_ids().collect::<Vec<_>>().chunks(across) {
            for (&side, row) in
                sides.iter().zip(inside.take_top(LINE, 0.0).columns(across, PADDING))
            {
                let (is_active, middle, name) =
                    (side == view.status.active, row.centre().y, &terms.side(side).name);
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
                ui.explain(row, name, &words::objective(&terms.side(side).objective));
            }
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

    fn tool_buttons(&mut self, cx: &mut Context) -> bool {
        let mut column = Rect::new(cx.ui.screen().size.x - MARGIN - CONTROL, MARGIN, CONTROL, 0.0);
        let wants_menu = cx.ui.button(
            column.take_top(CONTROL, 10.0),
            Button::new("Menu").icon_only(Icon::MENU).hint("Escape"),
        );
        let mut tool = |cx: &mut Context, action: Action, icon: Icon, is_on: bool, tip: &str| {
            let button = Button::new(action.name()).icon_only(icon).on(is_on).tip(tip);
            cx.action_button(column.take_top(CONTROL - 2.0, 3.0), action, button)
        };
        let is_3d = cx.settings.view_3d;
        let (icon, tip) = if is_3d {
            (Icon::HEXAGON, "Show the flat map.")
        } else {
            (Icon::CUBE, "Show the 3D board.")
        };
        cx.settings.view_3d ^= tool(cx, Action::SwitchView, icon, false, tip);
        if tool(
            cx,
            Action::Bricks,
            Icon::BRICKS,
            !is_3d && cx.settings.bricks,
            "Draw the flat map as staggered rectangles. It is the same grid.",
        ) {
            (cx.settings.bricks, cx.settings.view_3d) = (is_3d || !cx.settings.bricks, false);
        }
        let (has_lens, has_ruler) =
            (self.tool == Some(Tool::Lens), matches!(self.tool, Some(Tool::Ruler(_))));
        if tool(
            cx,
            Action::Lens,
            Icon::LENS,
            has_lens,
            "See the coordinates and relations of any face, edge or vertex.",
        ) {
            self.tool = (!has_lens).then_some(Tool::Lens);
        }
        if tool(
            cx,
            Action::Ruler,
            Icon::RULER,
            has_ruler,
            "Draw a line of sight, and see what blocks it.",
        ) {
            self.tool = (!has_ruler).then_some(Tool::Ruler(None));
        }
        if tool(
            cx,
            Action::Threats,
            Icon::WARNING,
            self.shows_threats,
            "Stripe every hex that an enemy in sight could attack next turn.",
        ) {
            self.shows_threats ^= true;
            if self.shows_threats && self.view().enemies().next().is_none() {
                cx.tell("No enemy is in sight");
            }
        }
        self.shows_log ^= tool(
            cx,
            Action::Log,
            Icon::LOG,
            self.shows_log,
            "Everything that you have seen happen.",
        );
        if tool(cx, Action::ResetCamera, Icon::TARGET, false, "Bring the board back into view.") {
            self.rig.reset(cx, &self.stage.view);
        }
        if self.tool.is_some() && cx.ui.take_key(&[Key::Escape]) {
            self.tool = None;
        }
        wants_menu
    }
}
