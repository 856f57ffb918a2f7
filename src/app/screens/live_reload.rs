//! A battle that starts again when its map's file is saved, and the editor's play-test.

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Value, json};

use super::battle::BattleScreen;
use crate::app::broken_file;
use crate::app::context::Context;
use crate::app::screen::{Destination, Screen, Transition};
use crate::formats::{Diagnostic, Source, read_map};
use crate::model::Scenario;
use crate::platform::DiskFile;
use crate::session::{Player, Session};
use crate::ui::{Button, Card, Key};

pub struct LiveReload {
    battle: BattleScreen,
    file: Option<DiskFile>,
    is_trial: bool,
    fault: Option<Box<Diagnostic>>,
    /// The changed map, until a battle is started on it.
    newer: Option<Arc<Scenario>>,
    is_asking: bool,
}

impl LiveReload {
    pub fn new(session: Session, file: Option<PathBuf>, is_trial: bool, cx: &mut Context) -> Self {
        let mut battle = BattleScreen::new(session, None, cx);
        if is_trial {
            battle = battle.unkept();
            cx.tell("Play-test. F5, or the menu, goes back to the editor.");
        }
        let file = file.and_then(|path| DiskFile::open(&path).ok());
        Self { battle, file, is_trial, fault: None, newer: None, is_asking: false }
    }

    fn follow_file(&mut self, cx: &mut Context) {
        let Some(file) = &mut self.file else { return };
        let name = file.path().file_name().unwrap_or_default().display().to_string();
        let Some(bytes) = file.take_news() else { return };
        let source = Source::decode(&name, bytes).map_err(Box::new);
        cx.is_busy = true;
        match source.and_then(|source| read_map(&source).into_playable()) {
            Err(fault) => self.fault = Some(fault),
            Ok(scenario) => {
                let session = self.battle.session();
                let is_new = scenario.map_text != session.battle().scenario().map_text;
                (self.fault, self.newer) = (None, is_new.then(|| Arc::new(scenario)));
                self.is_asking = is_new && self.battle.is_in_progress();
                if is_new && !self.is_asking {
                    self.restart(cx, session.battle().seed());
                }
            }
        }
    }

    fn restart(&mut self, cx: &mut Context, seed: u64) {
        let (old, is_changed) = (self.battle.session(), self.newer.is_some());
        let scenario = self.newer.take().unwrap_or_else(|| old.battle().scenario().clone());
        let mut players = Player::usual(scenario.config.sides.len());
        players.iter_mut().zip(old.players()).for_each(|(new, &old)| *new = old);
        self.battle.restart(Session::new(scenario, players, seed), cx);
        if is_changed {
            cx.tell("The map has been reloaded");
        }
    }

    fn ask(&mut self, cx: &mut Context) {
        let card =
            Card::saying("Start again on the new map, or finish this battle on the old one?");
        let tip = if self.is_trial {
            "Begin on the new map."
        } else {
            "Begin on the new map. This battle stays under Load."
        };
        let buttons = vec![
            Button::new("Start again").tip(tip),
            Button::new("Play on").primary(true).tip("A rematch will use the new map."),
        ];
        let Some(pressed) = cx.ui.ask("The map has changed", &card, buttons) else { return };
        self.is_asking = false;
        if pressed == 0 {
            self.restart(cx, self.battle.session().battle().seed());
        }
    }
}

impl Screen for LiveReload {
    fn frame(&mut self, cx: &mut Context) -> Transition {
        let is_covered = cx.ui.is_inert;
        if !is_covered {
            self.follow_file(cx);
        }
        if self.is_trial && cx.ui.take_key(&[Key::F5]) {
            return Transition::Back;
        }
        cx.ui.is_inert |= self.is_asking;
        let transition = self.battle.frame(cx);
        cx.ui.is_inert = is_covered;
        if let Some(fault) = &self.fault {
            broken_file::show(cx, fault);
        }
        if self.is_asking && !is_covered {
            self.ask(cx);
        }
        match transition {
            Transition::Replace(Destination::Title) if self.is_trial => Transition::Back,
            Transition::Replace(Destination::Battle { session, .. }) => {
                self.restart(cx, session.battle().seed());
                Transition::Stay
            }
            other => other,
        }
    }

    fn watched_file(&mut self) -> Option<&mut DiskFile> {
        self.file.as_mut()
    }

    fn describe(&self, cx: &Context) -> Value {
        let mut description = self.battle.describe(cx);
        description["fault"] = json!(self.fault.as_ref().map(|fault| fault.headline()));
        if self.is_asking {
            description["dialog"] = json!("Reload");
        }
        description
    }
}
