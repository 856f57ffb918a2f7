//! The lists of saves and of replays.

use serde_json::{Value, json};

use crate::app::context::Context;
use crate::app::library;
use crate::app::screen::{Screen, Transition};
use crate::gfx::Icon;
use crate::platform::Shelf;
use crate::ui::theme::*;
use crate::ui::{Button, Key};

const PER_PAGE: usize = 7;

pub struct LoadScreen {
    is_for_replays: bool,
    entries: Vec<(Shelf, String)>,
    page: usize,
    /// The entry whose deletion is being confirmed.
    doomed: Option<usize>,
}

impl LoadScreen {
    pub fn of_saves(cx: &mut Context) -> Self {
        Self::new(cx, false, [Shelf::Saves, Shelf::Autosaves])
    }

    /// An unfinished battle can be watched as far as it has got.
    pub fn of_replays(cx: &mut Context) -> Self {
        Self::new(cx, true, [Shelf::Replays, Shelf::Autosaves])
    }

    fn new(cx: &mut Context, is_for_replays: bool, shelves: [Shelf; 2]) -> Self {
        let mut entries = Vec::new();
        for shelf in shelves {
            match library::names(&*cx.store, shelf) {
                Ok(names) => entries.extend(names.into_iter().map(|name| (shelf, name))),
                Err(why) => cx.warn(format!("Cannot look for saves: {why}.")),
            }
        }
        Self { is_for_replays, entries, page: 0, doomed: None }
    }
}

impl Screen for LoadScreen {
    fn frame(&mut self, cx: &mut Context) -> Transition {
        if let Some((shelf, name)) = self.doomed.map(|index| &self.entries[index]) {
            if library::confirm_deletion(cx, *shelf, name) {
                let fresh = if self.is_for_replays { Self::of_replays } else { Self::of_saves };
                *self = Self { page: self.page, ..fresh(cx) };
            }
            return Transition::Stay;
        }
        let (pages, rows) =
            (self.entries.len().div_ceil(PER_PAGE).max(1), self.entries.len().clamp(2, PER_PAGE));
        self.page %= pages;
        let title = if self.is_for_replays { "Replays" } else { "Load a battle" };
        let mut inside = cx.ui.dialog(title, 520.0, rows as f32 * (CONTROL + GAP) + GAP + CONTROL);
        let (mut list, mut transition) =
            (inside.take_top(rows as f32 * (CONTROL + GAP), GAP), Transition::Stay);
        if self.entries.is_empty() {
            cx.ui.painter.text(
                "Nothing here yet. Every battle is kept as you play.",
                list.centre(),
                0.5,
                SMALL,
                QUIET,
            );
        }
        for (index, (shelf, name)) in
            self.entries.iter().enumerate().skip(self.page * PER_PAGE).take(PER_PAGE)
        {
            let mut row = list.take_top(CONTROL, GAP);
            let cross = row.take_right(CONTROL, GAP);
            let kind = match (shelf, self.is_for_replays) {
                (Shelf::Autosaves, true) => "unfinished",
                (Shelf::Autosaves, false) => "autosave",
                _ => "",
            };
            if cx.ui.button(row, Button::new(name).value(kind).tip("Open it.")) {
                let opened = if self.is_for_replays {
                    library::open_replay(&*cx.store, *shelf, name).map(Transition::Open)
                } else {
                    library::open_save(&*cx.store, *shelf, name).map(Transition::Replace)
                };
                match opened {
                    Ok(opened) => transition = opened,
                    Err(why) => cx.warn(why),
                }
            }
            if cx.ui.button(cross, Button::new("Delete").icon_only(Icon::CROSS)) {
                self.doomed = Some(index);
            }
        }
        if pages > 1
            && cx.ui.button(
                inside.take_right(inside.size.x / 2.0, GAP),
                Button::new("Next page").value(format!("{} of {pages}", self.page + 1)),
            )
        {
            self.page += 1;
        }
        if cx.ui.keyed_button(inside, Some(Key::Escape), Button::new("Back")) {
            Transition::Back
        } else {
            transition
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn describe(&self, _: &Context) -> Value {
        json!({ "screen": if self.is_for_replays { "replays" } else { "saves" } })
    }
}
