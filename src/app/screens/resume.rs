//! The question that an address asks when its battle is already under way.

use serde_json::{Value, json};

use crate::app::context::Context;
use crate::app::screen::{Destination, Screen, Transition};
use crate::session::Session;
use crate::storage::Entry;
use crate::ui::{Button, Card};

pub struct Resume {
    pub fresh: Session,
    pub stored: Session,
    pub autosave: Entry,
}

impl Screen for Resume {
    fn frame(&mut self, cx: &mut Context) -> Transition {
        let battle = self.stored.battle();
        let (map, round) = (&battle.scenario().config.name, battle.state().round);
        let card = Card::saying(format!("You have a battle on “{map}”, in round {round}."));
        let buttons = vec![
            Button::new("Start again").tip("The other battle stays under Load."),
            Button::new("Resume").primary(true).tip("Play on from where you were."),
        ];
        let (session, autosave) = match cx.ui.ask("Play on?", &card, buttons) {
            None => return Transition::Stay,
            Some(0) => (&self.fresh, None),
            Some(_) => (&self.stored, Some(self.autosave.clone())),
        };
        Transition::Replace(Destination::Battle { session: Box::new(session.clone()), autosave })
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn describe(&self, _: &Context) -> Value {
        json!({ "screen": "resume" })
    }
}
