//! The question before closing the game with something not yet written.

use serde_json::{Value, json};

use crate::app::context::{Context, unwritten_in_words};
use crate::app::screen::{Destination, Screen, Transition};
use crate::ui::{Button, Card};

pub struct ConfirmQuit;

impl Screen for ConfirmQuit {
    fn frame(&mut self, cx: &mut Context) -> Transition {
        let Some(trouble) = cx.storage.trouble() else { return Transition::Back };
        let (what, why) = (unwritten_in_words(trouble), &trouble.cause);
        let card = Card::saying(format!("{what} cannot be saved, and would be lost: {why}."));
        let buttons = vec![
            Button::new("Quit anyway").tip("What is not saved is lost."),
            Button::new("Export…").tip("Write everything to a file somewhere else."),
            Button::cancel().primary(true).tip("Stay, while Ninefold keeps trying."),
        ];
        match cx.ui.ask("Not everything is saved", &card, buttons) {
            None => Transition::Stay,
            Some(0) => Transition::QuitAnyway,
            Some(1) => Transition::Open(Destination::Transfer),
            Some(_) => Transition::Back,
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn is_about_quitting(&self) -> bool {
        true
    }

    fn describe(&self, _: &Context) -> Value {
        json!({ "screen": "quit" })
    }
}
