//! What a screen is, and how one leads to another.

use std::path::PathBuf;

use serde_json::Value;

use super::context::Context;
use crate::expedition::Code;
use crate::formats::Source;
use crate::platform::DiskFile;
use crate::session::{Replay, Session};
use crate::storage::{Entry, Purchase};

/// Screens name each other only through this, so none imports another.
pub enum Destination {
    Title,
    Setup,
    /// Buying and deploying, before a skirmish; with what it carries on from.
    BuySquad(Box<Purchase>, Option<Entry>),
    /// The campaign in this file, or else the built-in one.
    Campaign(Option<String>),
    /// The run of this code, or else the latest, between its battles.
    Expedition(Option<Code>),
    /// The same; but if that run is in a battle, the battle.
    ExpeditionAsLeft(Option<Code>),
    Saves,
    Replays,
    Settings,
    /// Export and Import.
    Transfer,
    Help,
    /// Help, open at its page on expeditions.
    ExpeditionHelp,
    /// `autosave` names the autosave that it was opened from, which its next one replaces.
    Battle {
        session: Box<Session>,
        autosave: Option<Entry>,
    },
    /// A battle from the page's address. If one like it is under way, the player chooses.
    Address(Box<Session>),
    /// A battle that follows its map's file. A trial is not kept, and leads back to the editor.
    LiveReload {
        session: Box<Session>,
        file: Option<PathBuf>,
        is_trial: bool,
    },
    ReplayViewer(Box<Replay>),
    MapList,
    Editor(Opening),
}

/// What the editor is to open.
#[derive(Clone)]
pub enum Opening {
    Blank,
    File(PathBuf),
    /// One of the player's own maps, by name.
    Kept(String),
    Copy(Source),
    /// A file that a browser was given.
    Upload {
        name: String,
        bytes: Vec<u8>,
    },
    Unsaved(Entry),
}

pub enum Transition {
    Stay,
    Open(Destination),
    Back,
    /// Leaves only the title screen underneath.
    Replace(Destination),
    /// Asks first, if something is not yet written.
    Quit,
    QuitAnyway,
}

pub trait Screen {
    /// Handles this frame's input and draws.
    fn frame(&mut self, cx: &mut Context) -> Transition;

    /// Whether the screen below shows through.
    fn is_overlay(&self) -> bool {
        false
    }

    fn is_about_quitting(&self) -> bool {
        false
    }

    /// A file whose change should wake the game.
    fn watched_file(&mut self) -> Option<&mut DiskFile> {
        None
    }

    /// What it shows, for the end-to-end tests. It holds nothing that the player may not see.
    fn describe(&self, cx: &Context) -> Value;
}
