//! What a screen is, and how one leads to another.

use serde_json::Value;

use super::context::Context;
use crate::record::{Replay, Session};

/// Screens name each other only through this, so none imports another.
pub enum Destination {
    Title,
    Setup,
    Saves,
    Replays,
    Settings,
    Help,
    /// `autosave` names the autosave that it was opened from, which its next one replaces.
    Battle {
        session: Box<Session>,
        autosave: Option<String>,
    },
    Viewer(Box<Replay>),
}

pub enum Transition {
    Stay,
    Open(Destination),
    Back,
    /// Leaves only the title screen underneath.
    Replace(Destination),
    Quit,
}

pub trait Screen {
    /// Handles this frame's input and draws.
    fn frame(&mut self, cx: &mut Context) -> Transition;

    /// Whether the screen below shows through.
    fn is_overlay(&self) -> bool {
        false
    }

    /// What it shows, for the end-to-end tests. It holds nothing that the player may not see.
    fn describe(&self, cx: &Context) -> Value;
}
