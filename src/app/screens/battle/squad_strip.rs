//! A portrait for each of the player's units: who can still act, how they fare, and a way to pick one.

use glam::Vec2;

use super::order_input::OrderInput;
use crate::app::board_view::{
    BoardView, Portrait, awaits_orders, draw_words, health_bar, is_spent, ready_mark,
};
use crate::app::context::Context;
use crate::gfx::{Icon, Rect};
use crate::rules::{Field, Unit, UnitId};
use crate::ui::theme::*;
use crate::ui::{Button, Ui};

const WIDEST: f32 = 50.0;
const NARROWEST: f32 = 35.0;
const SPACE: f32 = 3.0;

#[derive(Default)]
pub struct SquadStrip {
    page: usize,
    /// The selection that the page was last turned to.
    turned_to: Option<UnitId>,
}

/// What a unit's portrait is called. Two units may have one name, but not one place in the strip.
fn label(place: usize) -> String {
    format!("Unit {}", place + 1)
}

impl SquadStrip {
    /// Draws it among the board's own panels. Returns whether the menu was asked for.
    pub fn draw_with_hud(
        &mut self,
        cx: &mut Context,
        board_view: &mut BoardView,
        order_input: &mut OrderInput,
    ) -> bool {
        // A tool takes no orders, and on a phone its card needs the room.
        let is_crowded_out = cx.ui.is_narrow() && board_view.tool.is_some();
        if is_crowded_out || board_view.view().own_units().next().is_none() {
            return board_view.hud(cx);
        }
        let height = if cx.ui.is_narrow() { 52.0 } else { 62.0 };
        let (wants_menu, room) = board_view.hud_with_strip(cx, height);
        if let Some(unit) = self.draw(&mut cx.ui, room, board_view, order_input.selected()) {
            board_view.look_at(unit.at);
            if board_view.view().is_own_turn() {
                order_input.select(board_view, &unit);
            }
        }
        wants_menu
    }

    /// Returns the unit that was pressed.
    fn draw(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        board_view: &BoardView,
        selected: Option<UnitId>,
    ) -> Option<Unit> {
        let squad: Vec<Unit> = board_view.view().own_units().collect();
        let slots = (((room.size.x + SPACE) / (NARROWEST + SPACE)) as usize).max(2);
        let is_paged = squad.len() > slots;
        let each_page = slots - usize::from(is_paged);
        if std::mem::replace(&mut self.turned_to, selected) != selected
            && let Some(place) = squad.iter().position(|unit| Some(unit.id) == selected)
        {
            self.page = place / each_page;
        }
        let pages = squad.len().div_ceil(each_page).max(1);
        self.page %= pages;
        let count = squad.len().min(slots);
        let width = room.size.x.min(count as f32 * (WIDEST + SPACE) - SPACE);
        let left = if ui.is_narrow() { 0.0 } else { (ui.screen().size.x - width) / 2.0 };
        let row = Rect::new(left, room.min.y, width, room.size.y).kept_in(room);
        let places: Vec<Rect> = row.columns(count, SPACE).collect();

        let (first, mut pressed) = (self.page * each_page, None);
        for (index, &rect) in (first..squad.len().min(first + each_page)).zip(&places) {
            let unit = &squad[index];
            if portrait(ui, rect, board_view, unit, label(index), Some(unit.id) == selected) {
                pressed = Some(*unit);
            }
        }
        if let Some(&rect) = places.last().filter(|_| is_paged) {
            let elsewhere = squad.iter().enumerate().filter(|it| it.0 / each_page != self.page);
            let ready = elsewhere.filter(|(_, unit)| unit.can_act).count();
            let more = Button::new("More units")
                .captioned(Icon::DOTS, format!("{}/{pages}", self.page + 1))
                .tip(format!("Show the next page. On the others, {ready} can still act."));
            self.page += usize::from(ui.button(rect, more));
            if ready > 0 {
                mark_as_ready(ui, rect);
            }
        }
        pressed
    }
}

fn mark_as_ready(ui: &mut Ui, rect: Rect) {
    ready_mark(&mut ui.painter, Vec2::new(rect.centre().x, rect.min.y), 5.5);
}

/// Returns whether it was pressed.
fn portrait(
    ui: &mut Ui,
    rect: Rect,
    board_view: &BoardView,
    unit: &Unit,
    label: String,
    is_selected: bool,
) -> bool {
    let view = board_view.view();
    let (is_spent, danger) = (is_spent(view, unit), board_view.danger_to(unit));
    let mut tip = format!("Health {} of {}.", unit.health, view.class(unit).health);
    if view.is_own_turn() {
        tip += if unit.can_act { " It can still act." } else { " It has acted." };
    }
    if let Some(danger) = danger {
        let end = if danger.is_lethal { ", and fall" } else { "" };
        tip += &format!(" Where it stands, it could take {} damage{end}.", danger.damage);
    }
    let name = view.config.short_name(unit.id.0, unit.class);
    let button = Button::new(label).showing("").heading(name).tip(tip).on(is_selected);
    let is_pressed = ui.button(rect, button);

    let (mut inside, painter) = (rect.inset(2.5), &mut ui.painter);
    let mut foot = inside.take_bottom(12.0, 0.0);
    Portrait::of_unit(&view.config, unit).dimmed(is_spent).paint(painter, inside);
    let (health, ink) = (unit.health.to_string(), if is_spent { QUIET } else { TEXT });
    let bar = foot.take_right((foot.size.x - painter.width_of(&health, TAG) - 4.0).max(0.0), 2.0);
    painter.text(&health, foot.centre() + Vec2::Y * 0.5, 0.5, TAG, ink);
    let bar = Rect::around(bar.centre(), Vec2::new(bar.size.x - 2.0, 5.0));
    health_bar(painter, bar, view, unit, board_view.stake_of(unit));
    if is_spent {
        painter.icon(Icon::TICK, inside.centre(), 20.0, TEXT);
    }
    if let Some(danger) = danger {
        let corner = Rect::around(inside.max() - 6.0, Vec2::splat(15.0));
        painter.rect(corner, 5.0, if danger.is_lethal { STRIPES.opaque() } else { PANEL });
        let ink = if danger.is_lethal { TEXT } else { BAD };
        draw_words(painter, corner, Some(danger.icon()), "", ink);
    }
    if awaits_orders(view, unit) {
        mark_as_ready(ui, rect);
    }
    is_pressed
}
