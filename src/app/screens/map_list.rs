//! Choosing a map to edit.

use serde_json::{Value, json};

use crate::app::context::Context;
use crate::app::screen::{Destination, Opening, Screen, Transition};
use crate::app::stored_list::{self, Row};
use crate::app::words::capitalised;
use crate::formats::{LARGEST_FILE, stock};
use crate::platform;
use crate::storage::{Entry, FileKind};
use crate::ui::theme::*;
use crate::ui::{Button, Key, Typing};

const PER_PAGE: usize = 7;

pub struct MapList {
    items: Vec<Item>,
    page: usize,
    path: Option<Typing>,
    doomed: Option<Entry>,
}

struct Item {
    row: Row,
    opening: Opening,
    /// What is stored of it, and whether that is in use. A built-in map has nothing.
    stored: Option<(Entry, bool)>,
}

fn edit(opening: Opening) -> Transition {
    Transition::Replace(Destination::Editor(opening))
}

impl Item {
    fn stored(cx: &Context, entry: Entry) -> Self {
        let is_in_use = cx.storage.is_in_use(&entry);
        let (tag, opening) = match entry.kind() {
            FileKind::Drafts if is_in_use => ("open elsewhere", Opening::Unsaved(entry.clone())),
            FileKind::Drafts => ("unsaved", Opening::Unsaved(entry.clone())),
            _ => ("yours", Opening::Kept(entry.name().to_owned())),
        };
        let details = Vec::from_iter(cx.storage.time_of(&entry).map(stored_list::local_time));
        let row = Row { title: entry.title().to_owned(), tag: tag.to_owned(), details };
        Self { row, opening, stored: Some((entry, is_in_use)) }
    }

    fn built_in(name: &str) -> Option<Self> {
        let row = Row { title: capitalised(name), tag: "a copy".to_owned(), details: Vec::new() };
        Some(Self { row, opening: Opening::Copy(stock::map(name)?), stored: None })
    }
}

impl MapList {
    pub fn new(cx: &mut Context) -> Self {
        let entries = [FileKind::Drafts, FileKind::Maps].map(|kind| stored_list::entries(cx, kind));
        let stored = entries.into_iter().flatten().map(|entry| Item::stored(cx, entry));
        let items = stored.chain(stock::map_names().filter_map(Item::built_in)).collect();
        Self { items, page: 0, path: None, doomed: None }
    }

    fn list(&mut self, cx: &mut Context) -> Transition {
        let (pages, row_height) = (self.items.len().div_ceil(PER_PAGE), Row::height(1));
        let height = self.items.len().min(PER_PAGE) as f32 * (row_height + 4.0);
        let mut inside = cx.ui.dialog("Map editor", 480.0, height + 2.0 * (CONTROL + GAP));
        let (mut top, mut transition) = (inside.take_top(CONTROL, GAP + 2.0), Transition::Stay);
        let right = top.take_right((top.size.x - GAP) / 2.0, GAP);
        if cx.ui.button(top, Button::new("New map").primary(true).tip("Start from open ground.")) {
            transition = edit(Opening::Blank);
        }
        if cx.ui.button(right, Button::new("Open a file…").tip("A map's RON file.")) {
            match platform::browser() {
                Some(browser) => browser.ask_for_file(LARGEST_FILE),
                None => self.path = Some(Typing::new("", 400)),
            }
        }
        let mut list = inside.take_top(height, 4.0);
        for item in self.items.iter().skip(self.page * PER_PAGE).take(PER_PAGE) {
            let mut place = list.take_top(row_height, 4.0);
            let cross = item.stored.as_ref().map(|stored| (place.take_right(CONTROL, 4.0), stored));
            let label = item.stored.as_ref().map_or(&*item.row.title, |(entry, _)| entry.name());
            if item.row.show(cx, place, Button::new(label).tip("Open it in the editor.")) {
                transition = edit(item.opening.clone());
            }
            if let Some((cross, (entry, is_in_use))) = cross
                && cx.ui.button(cross, stored_list::delete_button(*is_in_use))
            {
                self.doomed = Some(entry.clone());
            }
        }
        let next_place = (pages > 1).then(|| inside.take_right(inside.size.x / 2.0, GAP));
        let back = Button::new("Back").tip("Return to the screen before.");
        if cx.ui.keyed_button(inside, Some(Key::Escape), back) {
            transition = Transition::Back;
        }
        let next = Button::next_page().value(format!("{} of {pages}", self.page + 1));
        if next_place.is_some_and(|it| cx.ui.button(it, next.tip("Show more of the list."))) {
            self.page = (self.page + 1) % pages;
        }
        transition
    }
}

impl Screen for MapList {
    fn frame(&mut self, cx: &mut Context) -> Transition {
        if let Some((name, bytes)) = platform::browser().and_then(|browser| browser.take_file()) {
            return edit(Opening::Upload { name, bytes });
        }
        if let Some(entry) = &self.doomed {
            if stored_list::confirm_deletion(cx, entry) {
                *self = Self::new(cx);
            }
        } else if let Some(mut path) = self.path.take() {
            let open = Button::new("Open").tip("A file that is not there yet is a new map.");
            let open = open.refused(path.if_blank("Type a path"));
            match path.ask(&mut cx.ui, "The file's path", open) {
                Some(true) => return edit(Opening::File(path.text.trim().into())),
                Some(false) => {}
                None => self.path = Some(path),
            }
        } else {
            return self.list(cx);
        }
        Transition::Stay
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn describe(&self, _: &Context) -> Value {
        json!({ "screen": "workshop" })
    }
}
