//! The lists of saves and of replays.

use serde_json::{Value, json};

use crate::app::context::Context;
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::stored_list::{self, Row};
use crate::app::words::capitalised;
use crate::rules::BattleState;
use crate::session::{Player, Replay};
use crate::storage::{Entry, Error, FileKind, Storage};
use crate::ui::theme::*;
use crate::ui::{Button, Key};

const PER_PAGE: usize = 6;

pub struct LoadScreen {
    is_for_replays: bool,
    entries: Vec<Entry>,
    page: usize,
    /// Those of the page on show, each with whether it is in use. Only they are read.
    rows: Vec<(Entry, Row, bool)>,
    /// The entry whose deletion is being confirmed.
    doomed: Option<Entry>,
}

fn players_in_words(players: &[Player]) -> String {
    players.iter().map(|player| capitalised(player.word())).collect::<Vec<_>>().join(" v ")
}

/// How it ended, if it has.
fn result_in_words(replay: &Replay, end: &BattleState) -> Option<String> {
    let config = &replay.scenario.config;
    let humans = Player::human_teams(&replay.players, config);
    let are_all_out =
        !humans.is_empty() && humans.iter().all(|&side| end.is_team_out(config, side));
    Some(match end.outcome.map(|outcome| outcome.winner) {
        None if !are_all_out => return None,
        Some(None) => "Draw".to_owned(),
        Some(Some(side)) if humans.len() != 1 => format!("{} won", config.team_name(side)),
        Some(Some(side)) if config.are_allies(humans[0], side) => "Victory".to_owned(),
        None | Some(Some(_)) => "Defeat".to_owned(),
    })
}

impl LoadScreen {
    pub fn of_saves(cx: &mut Context) -> Self {
        Self::new(cx, false, 0)
    }

    /// An unfinished battle can be watched as far as it has got.
    pub fn of_replays(cx: &mut Context) -> Self {
        Self::new(cx, true, 0)
    }

    fn new(cx: &mut Context, is_for_replays: bool, page: usize) -> Self {
        let kinds: &[FileKind] = if is_for_replays {
            &[FileKind::Replays, FileKind::Autosaves]
        } else {
            &[FileKind::Saves, FileKind::Squads, FileKind::Autosaves]
        };
        let entries = kinds.iter().flat_map(|&kind| stored_list::entries(cx, kind)).collect();
        let mut screen = Self { is_for_replays, entries, page, rows: Vec::new(), doomed: None };
        screen.page %= screen.pages();
        for entry in screen.entries.iter().skip(screen.page * PER_PAGE).take(PER_PAGE) {
            let row = screen.row(&cx.storage, entry);
            screen.rows.push((entry.clone(), row, cx.storage.is_in_use(entry)));
        }
        screen
    }

    fn pages(&self) -> usize {
        self.entries.len().div_ceil(PER_PAGE).max(1)
    }

    fn row(&self, storage: &Storage, entry: &Entry) -> Row {
        let time = storage.time_of(entry).map(stored_list::local_time).unwrap_or_default();
        let mut row = Row { title: entry.title().to_owned(), ..Row::default() };
        if let Err(why) = self.fill(&mut row, storage, entry) {
            (row.tag, row.details) = ("unreadable".to_owned(), vec![capitalised(&why.to_string())]);
        }
        row.details.push(time);
        row
    }

    fn fill(&self, row: &mut Row, storage: &Storage, entry: &Entry) -> Result<(), Error> {
        if entry.kind() == FileKind::Squads {
            row.details = vec![players_in_words(&storage.open_purchase(entry)?.players)];
            row.tag = "buying a squad".to_owned();
            return Ok(());
        }
        let replay = storage.open_replay(entry)?;
        let (battle, map) = (replay.battle_at(replay.end()), &replay.scenario.config.name);
        let mut standing =
            format!("Round {} · {}", battle.state().round, players_in_words(&replay.players));
        if entry.is_named_by_player() {
            standing += &format!(" · {map}");
        } else {
            row.title.clone_from(map);
        }
        let otherwise = match entry.kind() {
            _ if self.is_for_replays => "unfinished",
            FileKind::Autosaves => "autosave",
            _ => "",
        };
        row.tag = result_in_words(&replay, battle.state()).unwrap_or_else(|| otherwise.to_owned());
        row.details = vec![standing];
        Ok(())
    }

    fn open(&self, cx: &mut Context, entry: &Entry) -> Transition {
        if !self.is_for_replays {
            return stored_list::resume(cx, entry).map_or(Transition::Stay, Transition::Replace);
        }
        match cx.storage.open_replay(entry) {
            Ok(replay) => Transition::Open(Destination::ReplayViewer(Box::new(replay))),
            Err(why) => {
                stored_list::cannot_open(cx, entry, &why);
                Transition::Stay
            }
        }
    }
}

impl Screen for LoadScreen {
    fn frame(&mut self, cx: &mut Context) -> Transition {
        if let Some(entry) = &self.doomed {
            if stored_list::confirm_deletion(cx, entry) {
                *self = Self::new(cx, self.is_for_replays, self.page);
            }
            return Transition::Stay;
        }
        let (pages, row_height) = (self.pages(), Row::height(2));
        let height = self.entries.len().clamp(2, PER_PAGE) as f32 * (row_height + GAP);
        let title = if self.is_for_replays { "Replays" } else { "Load a battle" };
        let mut inside = cx.ui.dialog(title, 520.0, height + GAP + CONTROL);
        let (mut list, mut transition) = (inside.take_top(height, GAP), Transition::Stay);
        if self.entries.is_empty() {
            let nothing = "Nothing here yet. Every battle is kept as you play.";
            cx.ui.painter.text(nothing, list.centre(), 0.5, SMALL, QUIET);
        }
        for (entry, row, is_in_use) in &self.rows {
            let mut place = list.take_top(row_height, GAP);
            // Among replays, an unfinished battle is the saved game itself.
            let is_deletable = !self.is_for_replays || entry.kind() == FileKind::Replays;
            let cross = is_deletable.then(|| place.take_right(CONTROL, GAP));
            let tip = if self.is_for_replays { "Watch it." } else { "Play on from there." };
            if row.show(cx, place, Button::new(entry.name()).tip(tip)) {
                transition = self.open(cx, entry);
            }
            if cross.is_some_and(|it| cx.ui.button(it, stored_list::delete_button(*is_in_use))) {
                self.doomed = Some(entry.clone());
            }
        }
        if pages > 1 {
            let next = Button::next_page().value(format!("{} of {pages}", self.page + 1));
            let place = inside.take_right(inside.size.x / 2.0, GAP);
            if cx.ui.button(place, next.tip("Show more of the list.")) {
                *self = Self::new(cx, self.is_for_replays, self.page + 1);
            }
        }
        let back = Button::new("Back").tip("Return to the screen before.");
        if cx.ui.keyed_button(inside, Some(Key::Escape), back) {
            return Transition::Back;
        }
        transition
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn describe(&self, _: &Context) -> Value {
        let rows = self.rows.iter().map(|(_, row, _)| json!([row.title, row.tag, row.details]));
        let screen = if self.is_for_replays { "replays" } else { "saves" };
        json!({ "screen": screen, "rows": rows.collect::<Vec<_>>() })
    }
}
