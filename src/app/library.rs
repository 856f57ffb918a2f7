//! Saves and replays on their shelves.

use std::time::{Duration, UNIX_EPOCH};

use super::context::Context;
use super::screen::Destination;
use crate::campaign::Progress;
use crate::formats::RecordError;
use crate::platform::{Shelf, Store};
use crate::session::{Replay, Session};
use crate::ui::{Button, Card};

/// A name that sorts by time and is not yet taken, such as `2026-03-01 18.30.05 The Ford`.
pub fn fresh_name(store: &dyn Store, map: &str, seconds_since_1970: f64) -> String {
    let map: String = map.chars().filter(|c| c.is_alphanumeric() || *c == ' ').take(30).collect();
    let name_at = |seconds: u64| {
        let stamp = humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_secs(seconds))
            .to_string();
        format!("{} {}", stamp.replace('T', " ").replace(':', ".").replace('Z', ""), map.trim())
            .trim_end()
            .to_owned()
    };
    let taken = [Shelf::Autosaves, Shelf::Replays, Shelf::Drafts]
        .map(|shelf| store.list(shelf).unwrap_or_default())
        .concat();
    (seconds_since_1970 as u64..)
        .map(name_at)
        .find(|name| !taken.contains(name))
        .unwrap_or_default()
}

/// The names on a shelf: those that the player chose from A to Z, and the rest newest first.
pub fn names(store: &dyn Store, shelf: Shelf) -> Result<Vec<String>, String> {
    let mut names = store.list(shelf)?;
    names.sort_by_key(|name| name.to_lowercase());
    if !matches!(shelf, Shelf::Saves | Shelf::Maps) {
        names.reverse();
    }
    Ok(names)
}

pub fn open<T>(
    store: &dyn Store,
    shelf: Shelf,
    name: &str,
    parse: fn(&str) -> Result<T, RecordError>,
) -> Result<Box<T>, String> {
    let text = store
        .read(shelf, name)
        .and_then(|text| text.ok_or_else(|| "it is no longer there".to_owned()));
    let opened = text.and_then(|text| parse(&text).map_err(|error| error.to_string()));
    opened
        .map(Box::new)
        .map_err(|why| format!("“{name}” cannot be opened: {why}. It has been left untouched."))
}

pub fn open_save(store: &dyn Store, shelf: Shelf, name: &str) -> Result<Destination, String> {
    let session = open(store, shelf, name, Session::from_text)?;
    Ok(Destination::Battle {
        session,
        autosave: (shelf == Shelf::Autosaves).then(|| name.to_owned()),
    })
}

pub fn open_replay(store: &dyn Store, shelf: Shelf, name: &str) -> Result<Destination, String> {
    open(store, shelf, name, Replay::from_text).map(Destination::ReplayViewer)
}

/// Asks, and deletes if told to. Returns whether it has been answered.
pub fn confirm_deletion(cx: &mut Context, shelf: Shelf, name: &str) -> bool {
    let card = Card::saying(format!("“{name}” will be gone for good."));
    let buttons = vec![Button::new("Delete"), Button::new("Keep it").primary(true)];
    let pressed = cx.ui.ask("Delete?", &card, buttons);
    if let Some(Err(why)) = (pressed == Some(0)).then(|| cx.store.remove(shelf, name)) {
        cx.warn(format!("Cannot delete: {why}."));
    }
    pressed.is_some()
}

pub fn progress(store: &dyn Store, name: &str) -> Result<Progress, String> {
    match store.read(Shelf::Campaigns, name) {
        Ok(None) => Ok(Progress::default()),
        _ => open(store, Shelf::Campaigns, name, Progress::from_text).map(|progress| *progress),
    }
}

/// Reads the progress afresh, because another window may have moved it on, and writes it if it changes.
pub fn change_progress(
    store: &dyn Store,
    name: &str,
    change: impl FnOnce(&mut Progress),
) -> Result<(), String> {
    let before = progress(store, name)?;
    let mut after = before.clone();
    change(&mut after);
    if after == before { Ok(()) } else { store.write(Shelf::Campaigns, name, &after.to_text()) }
}
