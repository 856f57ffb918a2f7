//! Opening and saving, following the file on disk, and putting unsaved work by.

use std::path::Path;

use super::dialogs::Dialog;
use super::save_location::SaveLocation;
use super::{Editor, Survey, Toolbox};
use crate::app::board_view::BoardView;
use crate::app::context::{Context, now};
use crate::app::library;
use crate::app::screen::Opening;
use crate::edit::Document;
use crate::formats::{Diagnostic, Encoding, Source};
use crate::platform::{self, Shelf};
use crate::rules::View;
use crate::storage::{Unsaved, Whereabouts};

fn read(location: &SaveLocation) -> Result<Document, Box<Diagnostic>> {
    let name = location.short_name();
    match location.known().map(|bytes| Source::decode(&name, bytes)).transpose()? {
        Some(source) if !source.text.trim().is_empty() => Document::open(source),
        _ => Ok(Document::blank(&name)),
    }
}

fn unsaved(cx: &Context, name: &str) -> Result<Box<Unsaved>, String> {
    library::open(&*cx.store, Shelf::Drafts, name, Unsaved::from_text)
}

impl Editor {
    pub fn open(opening: Opening, cx: &mut Context) -> Result<Self, String> {
        let (location, copy) = match opening {
            Opening::Blank => (SaveLocation::Nowhere, None),
            Opening::File(path) => (SaveLocation::at(&path)?, None),
            Opening::Kept(name) => (SaveLocation::kept(&*cx.store, &name)?, None),
            Opening::Copy(source) => (SaveLocation::Nowhere, Some(source)),
            Opening::Unsaved(name) => {
                // Whatever has become of its file, the work itself must open.
                let location = SaveLocation::find(&*cx.store, &unsaved(cx, &name)?.place);
                let location = location.unwrap_or(SaveLocation::Nowhere);
                let document =
                    read(&location).unwrap_or_else(|_| Document::blank(&location.short_name()));
                let mut editor = Self::new(document, location, cx);
                return editor.recover(cx, &name).map(|()| editor);
            }
        };
        let document = copy.map_or_else(|| read(&location), Document::open);
        let mut editor = Self::new(document.map_err(|fault| fault.headline())?, location, cx);
        let (place, names) =
            (editor.location.whereabouts(), library::names(&*cx.store, Shelf::Drafts));
        let is_for_this = |name: &String| {
            place != Whereabouts::Nowhere && unsaved(cx, name).is_ok_and(|it| it.place == place)
        };
        editor.dialog =
            names.unwrap_or_default().into_iter().find(is_for_this).map(Dialog::Recover);
        Ok(editor)
    }

    fn new(document: Document, location: SaveLocation, cx: &Context) -> Self {
        // Another tab or window may be naming its own in the same second.
        let name = library::fresh_name(&*cx.store, &document.draft().name, now());
        Self {
            encoding: Encoding::of(location.known().unwrap_or_default()),
            saved: document.source().text.clone(),
            has_conflict: false,
            backup: (format!("{name} #{:04x}", platform::entropy() as u16), None),
            fault: None,
            board_view: BoardView::new(View::of_map(document.scenario())),
            tools: Toolbox::default(),
            stroke: None,
            survey: Survey::default(),
            dialog: None,
            document,
            location,
        }
    }

    pub(super) fn recover(&mut self, cx: &mut Context, name: &str) -> Result<(), String> {
        let work = unsaved(cx, name)?;
        self.document.replace(&work.text).map_err(|fault| fault.headline())?;
        self.has_conflict = self.location.known().is_some() && !work.began_with(&self.saved);
        self.show_document(cx);
        if self.is_saved() || self.backup.1.is_some() {
            cx.store.remove(Shelf::Drafts, name).ok();
        }
        Ok(())
    }

    pub(super) fn is_saved(&self) -> bool {
        self.document.source().text == self.saved
    }

    pub(super) fn back_up(&mut self, cx: &mut Context) {
        let text = &self.document.source().text;
        if self.is_saved() {
            self.drop_backup(cx);
        } else if self.backup.1.as_ref() != Some(text) {
            let work = Unsaved::new(self.location.whereabouts(), &self.saved, text);
            match cx.store.write(Shelf::Drafts, &self.backup.0, &work.to_text()) {
                Ok(()) => self.backup.1 = Some(text.clone()),
                Err(why) => cx.warn(format!("Unsaved work would not survive a crash: {why}.")),
            }
        }
    }

    pub(super) fn drop_backup(&mut self, cx: &Context) {
        if self.backup.1.take().is_some() {
            cx.store.remove(Shelf::Drafts, &self.backup.0).ok();
        }
    }

    pub(super) fn follow_file(&mut self, cx: &mut Context) {
        let name = self.location.short_name();
        let Some(bytes) = self.location.file().and_then(|file| file.take_news()) else { return };
        let read = Source::decode(&name, bytes).map_err(Box::new).and_then(Document::open);
        (self.has_conflict, self.fault, cx.is_busy) = (true, None, true);
        match read {
            Err(fault) => self.fault = Some(fault),
            Ok(theirs) if theirs.source().text == self.saved => self.has_conflict = false,
            Ok(_) if self.is_saved() => self.reload(cx),
            Ok(_) => self.dialog = Some(Dialog::Reload),
        }
    }

    /// Takes what the file holds, as a step that can be undone.
    pub(super) fn reload(&mut self, cx: &mut Context) {
        let Ok(theirs) = read(&self.location) else { return };
        self.saved.clone_from(&theirs.source().text);
        self.encoding = Encoding::of(self.location.known().unwrap_or_default());
        (self.has_conflict, self.stroke) = (false, None);
        self.change(cx, |document| document.replace(&theirs.source().text).map_err(|it| it.cause));
        cx.tell("The map has been reloaded");
    }

    /// Saves, or opens the dialog that must come first.
    pub(super) fn save(&mut self, cx: &mut Context) {
        if matches!(self.location, SaveLocation::Nowhere) {
            self.dialog = Some(self.save_as_dialog());
        } else if self.has_conflict || self.location.has_unseen_changes(&*cx.store) {
            self.dialog = Some(Dialog::Overwrite(None));
        } else {
            self.write(cx, None);
        }
    }

    /// A name is one among the player's maps; on the desktop, what ends in `.ron` is a path.
    pub(super) fn home_named(cx: &Context, name: &str) -> Result<SaveLocation, String> {
        if !platform::IS_WEB && name.to_lowercase().ends_with(".ron") {
            SaveLocation::at(Path::new(name))
        } else {
            SaveLocation::kept(&*cx.store, name)
        }
    }

    /// Writes to its home, or to another that then becomes its home.
    pub(super) fn write(&mut self, cx: &mut Context, mut other: Option<SaveLocation>) {
        let (text, location) =
            (&self.document.source().text, other.as_mut().unwrap_or(&mut self.location));
        if let Err(why) = location.save(&*cx.store, text, self.encoding.encode(text)) {
            return cx.warn(format!("Cannot save: {why}."));
        }
        cx.tell(match location.whereabouts() {
            Whereabouts::File(path) => format!("Saved as {path}"),
            _ => format!("Saved in this browser as “{}”", location.short_name()),
        });
        other.into_iter().for_each(|other| self.location = other);
        (self.saved, self.has_conflict, self.fault) = (text.clone(), false, None);
        self.drop_backup(cx);
    }
}
