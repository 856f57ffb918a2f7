//! The screen that hides the board while the seat changes hands.

use glam::Vec2;

use super::board_view::emblem;
use super::context::Context;
use crate::gfx::{Icon, Rect};
use crate::model::SideId;
use crate::ui::theme::*;
use crate::ui::{Button, Key};

#[derive(Clone, Copy, PartialEq)]
pub enum HandOver {
    Ready,
    Menu,
}

/// `heading` says who is to do what.
pub fn ask(cx: &mut Context, side: SideId, heading: &str) -> Option<HandOver> {
    let screen = cx.ui.screen();
    let centre = screen.centre();
    cx.ui.as_titled_menu(heading);
    let words = Vec2::new(screen.size.x.min(420.0), 170.0);
    cx.ui.obstacles.add_subject(Rect::around(centre - Vec2::Y * 68.0, words));
    emblem(&mut cx.ui.painter, centre - Vec2::Y * 110.0, 36.0, side, None, 1.0);
    let (heading, style) = cx.ui.painter.squeezed(heading, DISPLAY, screen.size.x);
    cx.ui.painter.text(&heading, centre - Vec2::Y * 36.0, 0.5, style, TEXT);
    cx.ui.painter.text("Everyone else, look away.", centre + Vec2::Y * 2.0, 0.5, BODY, QUIET);
    let ready = Button::new("Show my side").tip("Uncover the board, as your side sees it.");
    let place = Rect::around(centre + Vec2::Y * 64.0, Vec2::new(220.0, 46.0));
    let is_ready = cx.ui.button(place, ready.primary(true));
    let menu = Button::new("Menu").icon_only(Icon::MENU).hint("Escape");
    let corner = Rect::new(screen.size.x - MARGIN - CONTROL, MARGIN, CONTROL, CONTROL);
    if cx.ui.keyed_button(corner, Some(Key::Escape), menu.tip("The board stays hidden.")) {
        return Some(HandOver::Menu);
    }
    is_ready.then_some(HandOver::Ready)
}
