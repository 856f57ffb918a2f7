//! The menu of a screen that has nothing of its own to offer in it.

use super::context::Context;
use super::screen::{Destination, Transition};
use super::shared_buttons;
use crate::ui::theme::CONTROL;
use crate::ui::{Button, Flow};

/// Once something is chosen, gives where that leads. `way_out` leads back from the screen.
pub fn ask(cx: &mut Context, title: &str, way_out: Button) -> Option<Transition> {
    let mut flow = Flow::new(CONTROL);
    flow.add(1.0, Button::new("Resume").primary(true).tip("Close this menu."), Transition::Stay);
    let settings = shared_buttons::settings();
    flow.add(1.0, settings, Transition::Open(Destination::Settings));
    let help = shared_buttons::help();
    flow.add(1.0, help, Transition::Open(Destination::Help));
    flow.add(1.0, way_out, Transition::Back);
    flow.ask(&mut cx.ui, title, 320.0, Transition::Stay)
}
