//! Choosing a map to edit.

use serde_json::{Value, json};

use crate::app::context::Context;
use crate::app::library;
use crate::app::screen::{Destination, Opening, Screen, Transition};
use crate::app::words::capitalised;
use crate::formats::{Source, stock};
use crate::gfx::Icon;
use crate::platform::{self, Shelf};
use crate::ui::{Button, Flow, Typing};

const PER_PAGE: usize = 7;

pub struct MapList {
    /// Each with its name and a word for where it is from.
    entries: Vec<(String, &'static str, Opening)>,
    page: usize,
    path: Option<Typing>,
    doomed: Option<(Shelf, String)>,
}

enum Press {
    Open(Opening),
    Delete(Shelf, String),
    File,
    NextPage,
    Back,
}

impl MapList {
    pub fn new(cx: &mut Context) -> Self {
        let mut names = |shelf: Shelf| {
            let names = library::names(&*cx.store, shelf);
            names
                .map_err(|why| cx.warn(format!("Cannot look for maps: {why}.")))
                .unwrap_or_default()
        };
        let unsaved = names(Shelf::Drafts)
            .into_iter()
            .map(|it| (it.clone(), "unsaved", Opening::Unsaved(it)));
        let kept =
            names(Shelf::Maps).into_iter().map(|it| (it.clone(), "yours", Opening::Kept(it)));
        let copies = stock::map_names()
            .filter_map(|it| Some((capitalised(it), "a copy", Opening::Copy(stock::map(it)?))));
        Self {
            entries: unsaved.chain(kept).chain(copies).collect(),
            page: 0,
            path: None,
            doomed: None,
        }
    }

    fn list(&self) -> Flow<Press> {
        let mut flow = Flow::new(38.0);
        let blank = Button::new("New map").primary(true).tip("Start from open ground.");
        flow.add(0.5, blank, Press::Open(Opening::Blank));
        flow.add(0.5, Button::new("Open a file…").tip("A map's RON file."), Press::File);
        flow.end_group();
        let pages: Vec<_> = self.entries.chunks(PER_PAGE).collect();
        let page = self.page % pages.len();
        for (name, kind, opening) in pages[page] {
            let shelf = match opening {
                Opening::Unsaved(_) => Some(Shelf::Drafts),
                Opening::Kept(_) => Some(Shelf::Maps),
                _ => None,
            };
            let button = Button::new(name).value(*kind).tip("Open it in the editor.");
            flow.add(
                if shelf.is_some() { 0.88 } else { 1.0 },
                button,
                Press::Open(opening.clone()),
            );
            if let Some(shelf) = shelf {
                let cross = Button::new("Delete").icon_only(Icon::CROSS);
                flow.add(0.12, cross, Press::Delete(shelf, name.clone()));
            }
        }
        flow.end_group();
        flow.add(if pages.len() > 1 { 0.5 } else { 1.0 }, Button::new("Back"), Press::Back);
        if pages.len() > 1 {
            let next = Button::new("Next page").value(format!("{} of {}", page + 1, pages.len()));
            flow.add(0.5, next, Press::NextPage);
        }
        flow
    }
}

fn edit(opening: Opening) -> Transition {
    Transition::Replace(Destination::Editor(opening))
}

impl Screen for MapList {
    fn frame(&mut self, cx: &mut Context) -> Transition {
        if let Some((name, bytes)) = platform::browser().and_then(|browser| browser.take_file()) {
            match Source::decode(&name, &bytes) {
                Ok(source) => return edit(Opening::Copy(source)),
                Err(fault) => cx.warn(fault.headline()),
            }
        }
        if let Some((shelf, name)) = &self.doomed {
            if library::confirm_deletion(cx, *shelf, name) {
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
            match (
                self.list().ask(&mut cx.ui, "Map editor", 480.0, Press::Back),
                platform::browser(),
            ) {
                (Some(Press::Open(opening)), _) => return edit(opening),
                (Some(Press::Back), _) => return Transition::Back,
                (Some(Press::Delete(shelf, name)), _) => self.doomed = Some((shelf, name)),
                (Some(Press::File), Some(browser)) => browser.ask_for_file(),
                (Some(Press::File), None) => self.path = Some(Typing::new("", 400)),
                (Some(Press::NextPage), _) => self.page += 1,
                (None, _) => {}
            }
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
