//! What must hold after every frame, whatever the monkey does: no stored work vanishes without a
//! confirmed question, and nothing hidden is on the screen.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::expedition::{Ending, Journal};
use crate::model::SideId;
use crate::platform::FileKind;
use crate::platform::memory::Files;
use crate::session::Replay;
use crate::sound::Cue;
use crate::storage::Unsaved;

/// The answer that gives something up, the other button that shows it to be a question, and what goes.
const CONSENTS: [(&str, &str, &[FileKind]); 8] = [
    (
        "Delete",
        "Keep it",
        &[
            FileKind::Saves,
            FileKind::Autosaves,
            FileKind::Squads,
            FileKind::Replays,
            FileKind::Maps,
            FileKind::Drafts,
        ],
    ),
    ("Discard", "Cancel", &[FileKind::Drafts]),
    ("Discard", "Not now", &[FileKind::Drafts]),
    ("End the run", "Cancel", &[FileKind::Expeditions]),
    ("End the run", "Keep it", &[FileKind::Expeditions]),
    ("Remove", "Keep it", &[FileKind::CampaignFiles]),
    ("Replace", "Cancel", &[FileKind::Saves]),
    ("Start over", "Keep it", &[FileKind::Campaigns, FileKind::Autosaves, FileKind::Choices]),
];

#[derive(Default)]
pub struct Watchdog {
    files: Files,
    /// Each stored battle, by its text. Parsing them for every frame would be slow.
    battles: BTreeMap<Vec<u8>, Replay>,
    /// Where the player has agreed to a loss that may have yet to be written.
    consented: BTreeSet<FileKind>,
    /// Drafts that carry on from an earlier one, and so cannot be undone away.
    recovered: BTreeSet<String>,
    /// How often each check has had something to judge.
    pub judged: BTreeMap<&'static str, usize>,
}

/// What one copy of the game showed in its last frame.
#[derive(Default)]
pub struct Shown {
    state: Value,
    is_play_test: bool,
}

impl Shown {
    pub fn screen(&self) -> &str {
        self.state["screen"].as_str().unwrap_or_default()
    }
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

impl Watchdog {
    /// Runs a frame, and checks it.
    pub fn frame(&mut self, game: &mut Harness, shown: &mut Shown, is_keyed: bool) {
        let buttons = game.app.cx.ui.buttons.clone();
        game.frame();
        let (cx, state) = (&game.app.cx, game.state());
        let place = |label: &str| buttons.iter().find(|it| it.0 == label).map(|it| it.1);
        for (yes, other, kinds) in CONSENTS {
            let Some((yes, _)) = place(yes).zip(place(other)) else { continue };
            let is_aimed = is_keyed || cx.ui.input.pointer.is_some_and(|it| yes.contains(it));
            if is_aimed && cx.cues.contains(&Cue::Press) {
                self.consented.extend(kinds);
                self.note("consent");
            }
        }
        // Saving a map, or undoing all that this sitting did to it, leaves no work to back up.
        let was_editing = shown.state["screen"] == "editor" && shown.state["is_saved"] == false;
        let is_undone = was_editing && state["is_saved"] == true;
        if is_undone && game.store.is_blocked.get() {
            self.consented.insert(FileKind::Drafts);
        }
        self.check_files(&game.store, is_undone);
        if state["screen"] == "editor" || state["screen"] == "title" {
            shown.is_play_test = state["screen"] == "editor";
        }
        self.check_fog(game, shown, &state);
        shown.state = state;
    }

    /// Call it once every copy has written all that it had to.
    pub fn all_is_written(&mut self, store: &MemoryStore) {
        self.check_files(store, false);
        self.consented.clear();
    }

    pub fn forget_files(&mut self) {
        self.files.clear();
        self.battles.clear();
    }

    fn note(&mut self, what: &'static str) {
        *self.judged.entry(what).or_default() += 1;
    }

    fn check_files(&mut self, store: &MemoryStore, is_undone: bool) {
        if *store.files.borrow() == self.files {
            return;
        }
        let before = std::mem::replace(&mut self.files, store.files.borrow().clone());
        for ((kind, _), bytes) in &self.files {
            if matches!(kind, FileKind::Autosaves | FileKind::Replays)
                && !self.battles.contains_key(bytes)
            {
                self.battles.insert(bytes.clone(), Replay::from_text(text(bytes)).unwrap());
            }
        }
        let files = self.files.clone();
        let written = |kind: FileKind| {
            let is_written = |it: &(&(FileKind, String), &Vec<u8>)| before.get(it.0) != Some(it.1);
            files.iter().filter(is_written).filter(|it| it.0.0 == kind).collect::<Vec<_>>()
        };
        for (key @ (kind, name), old) in &before {
            let now = files.get(key);
            if now == Some(old) || self.consented.contains(kind) {
                continue;
            }
            let lives_on = match (kind, now) {
                (FileKind::Saves | FileKind::Replays, _) => false,
                (FileKind::Campaigns, Some(new)) => {
                    let victories = |bytes| text(bytes).matches("mission:").count();
                    victories(new) >= victories(old)
                }
                (FileKind::Expeditions, Some(new)) => {
                    let [old, new] = [old, new].map(|it| Journal::from_text(text(it)).unwrap());
                    let now = new.run.unwrap();
                    old.under_way().filter(|run| run.company_id.is_some()).is_none_or(|run| {
                        now.number == run.number
                            && now.steps >= run.steps
                            && now.ending() != Some(Ending::GivenUp)
                    })
                }
                (_, Some(_)) => true,
                (FileKind::Autosaves, None) => self.has_successor(&self.battles[old]),
                (FileKind::Squads, None) => {
                    !written(FileKind::Squads).is_empty()
                        || !written(FileKind::Autosaves).is_empty()
                }
                (FileKind::Drafts, None) => {
                    let heirs = written(FileKind::Drafts);
                    self.recovered.extend(heirs.iter().map(|it| it.0.1.clone()));
                    let work = Unsaved::from_text(text(old)).unwrap().text;
                    let is_saved = !written(FileKind::Maps).is_empty()
                        || files.values().any(|bytes| bytes == work.as_bytes());
                    !heirs.is_empty() || is_saved || (is_undone && !self.recovered.contains(name))
                }
                (
                    FileKind::Settings
                    | FileKind::Maps
                    | FileKind::Campaigns
                    | FileKind::Choices
                    | FileKind::Expeditions
                    | FileKind::CampaignFiles,
                    None,
                ) => false,
            };
            assert!(lives_on, "{kind:?} “{name}” went without a question");
            if now.is_none() {
                self.note("succession");
            }
        }
    }

    fn stored_battles(&self, kind: FileKind) -> impl Iterator<Item = &Replay> {
        self.files.iter().filter(move |it| it.0.0 == kind).map(|it| &self.battles[it.1])
    }

    /// Whether the same battle is stored, no further back than an undo could take it.
    fn has_successor(&self, old: &Replay) -> bool {
        let mut stored =
            self.stored_battles(FileKind::Autosaves).chain(self.stored_battles(FileKind::Replays));
        stored.any(|new| {
            (new.seed, &new.scenario.map_text) == (old.seed, &old.scenario.map_text)
                && new.turns.len() + 1 >= old.turns.len()
        })
    }

    fn check_fog(&mut self, game: &Harness, shown: &Shown, state: &Value) {
        let (Some(units), Some(screen)) = (state["units"].as_array(), state["screen"].as_str())
        else {
            return;
        };
        // While a write is waiting, the store is no witness of the truth.
        if shown.is_play_test
            || shown.state["screen"] != screen
            || game.app.cx.storage.trouble().is_some()
        {
            return;
        }
        let side = state["side"].as_u64().map(|side| SideId(side as u8));
        let was_seated = shown.state["units"].is_array();
        let has_changed_seat = was_seated && shown.state["side"] != state["side"];
        let is_secret = |battle: &&Replay| battle.players.contains(&Player::Human);
        if screen == "replay" {
            let is_watched = |battle: &&Replay| {
                let sums: Value =
                    battle.turns.iter().map(|it| format!("{:016x}", it.checksum)).collect();
                sums == state["checksums"]
                    && state["position"][1] == battle.stops(side, battle.turns.len()).len() - 1
            };
            let watched =
                self.stored_battles(FileKind::Autosaves).filter(is_secret).find(is_watched);
            if let Some(battle) = watched
                .filter(|_| !self.stored_battles(FileKind::Replays).any(|it| is_watched(&it)))
            {
                assert!(side.is_some() && !has_changed_seat, "the viewer lifts the fog");
                let is_alike = |it: &&Replay| it.turns == battle.turns;
                let alike: Vec<_> =
                    self.stored_battles(FileKind::Autosaves).filter(is_alike).collect();
                assert!(
                    alike.iter().any(
                        |it| side.is_some_and(|side| it.players[side.index()] == Player::Human)
                    )
                );
                self.note("viewer");
            }
        } else if screen == "battle"
            && let Some(side) = side
            && state["is_settled"] == true
            && state["active"] == side.0
            && state["dialog"].is_null()
            && !state["buttons"]["End turn"].is_null()
        {
            assert!(!has_changed_seat, "the seat changed hands in the open");
            let has_ended = self.stored_battles(FileKind::Replays).next().is_some();
            let is_all_known = |battle: &Replay| {
                let battle = battle.battle_at(battle.end());
                let known: BTreeSet<_> =
                    battle.view(side).units().map(|it| u64::from(it.id.0)).collect();
                units.iter().all(|unit| known.contains(&unit["id"].as_u64().unwrap()))
            };
            let has_side =
                |battle: &&Replay| battle.players.get(side.index()) == Some(&Player::Human);
            if !has_ended && shown.state["units"] != state["units"] {
                let run = game.app.cx.storage.journal().ok().and_then(|it| it.run);
                let leg = run.and_then(|run| run.battle().ok()).map(|it| it.replay());
                let kept = self.stored_battles(FileKind::Autosaves).chain(&leg);
                let is_known = kept.filter(has_side).any(is_all_known);
                assert!(is_known, "a hidden unit is shown, or the battle is not kept");
                self.note("battle");
            }
        }
    }
}
