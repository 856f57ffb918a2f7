//! What stands in for the editor while the map that it was asked for cannot be opened.

use serde_json::{Value, json};

use crate::app::context::Context;
use crate::app::screen::{Destination, Opening, Screen, Transition};
use crate::app::words::capitalised;
use crate::platform::DiskFile;
use crate::storage::{Error, SaveLocation};
use crate::ui::theme::*;
use crate::ui::{Button, Card};

pub struct BrokenMap {
    opening: Opening,
    error: Error,
    location: SaveLocation,
}

impl BrokenMap {
    pub fn new(opening: Opening, error: Error, cx: &Context) -> Self {
        let location = match &opening {
            Opening::File(path) => SaveLocation::at(path).ok(),
            Opening::Kept(name) => SaveLocation::kept(&cx.storage, name).ok(),
            _ => None,
        };
        Self { opening, error, location: location.unwrap_or(SaveLocation::Nowhere) }
    }
}

impl Screen for BrokenMap {
    fn frame(&mut self, cx: &mut Context) -> Transition {
        let again = Transition::Replace(Destination::Editor(self.opening.clone()));
        if self.location.file().is_some_and(|file| file.take_news().is_some()) {
            return again;
        }
        let mut card = Card::default();
        match &self.error {
            Error::Text(fault) => {
                card.styled(fault.headline(), STRONG, BAD).styled(fault.shown_line(), BODY, TEXT)
            }
            other => card.styled(capitalised(&other.to_string()), STRONG, BAD),
        };
        card.rule().note(if self.location.file().is_some() {
            "The file has been left untouched. Mend it and save it, and it opens here."
        } else {
            "It has been left untouched."
        });
        let back = Button::back().primary(true).tip("Choose another map.");
        match cx.ui.ask("This map cannot be opened", &card, vec![back]) {
            Some(_) => Transition::Replace(Destination::MapList),
            None => Transition::Stay,
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn watched_file(&mut self) -> Option<&mut DiskFile> {
        self.location.file()
    }

    fn describe(&self, _: &Context) -> Value {
        json!({ "screen": "broken map", "fault": self.error.to_string() })
    }
}
