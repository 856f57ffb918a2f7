//! Opening and saving, following the file on disk, and keeping unsaved work.

use std::path::Path;

use super::dialogs::Dialog;
use super::{Editor, Survey, Toolbox};
use crate::app::board_view::BoardView;
use crate::app::context::Context;
use crate::app::screen::Opening;
use crate::edit::Document;
use crate::formats::{Diagnostic, Encoding, Source};
use crate::platform::Browser;
use crate::rules::View;
use crate::storage::{Entry, Error, SaveLocation, Slot, Unsaved, Whereabouts};

const LONGEST_MAP_NAME: usize = 40;

/// The unsaved work, as storage has it.
#[derive(Default)]
pub struct Backup {
    slot: Slot,
    /// Whether it has had the text, but for the changes that the document has yet to give.
    is_kept: bool,
    /// The name of the file that a browser was given, which a download gets again.
    upload: Option<String>,
}

fn read(location: &SaveLocation) -> Result<Document, Box<Diagnostic>> {
    let name = location.short_name();
    match location.known().map(|bytes| Source::decode(&name, bytes)).transpose()? {
        Some(source) if !source.text.trim().is_empty() => Document::open(source),
        _ => Ok(Document::blank(&name)),
    }
}

impl Editor {
    pub fn open(opening: Opening, cx: &mut Context) -> Result<Self, Error> {
        let location = match opening {
            Opening::Blank => SaveLocation::Nowhere,
            Opening::File(path) => SaveLocation::at(&path)?,
            Opening::Kept(name) => SaveLocation::kept(&cx.storage, &name)?,
            Opening::Copy(source) => {
                return Ok(Self::new(Document::open(source)?, SaveLocation::Nowhere));
            }
            Opening::Upload { name, bytes } => {
                let document = Document::open(Source::decode(&name, &bytes)?)?;
                let mut editor = Self::new(document, SaveLocation::Nowhere);
                (editor.encoding, editor.backup.upload) = (Encoding::of(&bytes), Some(name));
                return Ok(editor);
            }
            Opening::Unsaved(entry) => {
                // Whatever has become of its file, the work itself must open.
                let place = cx.storage.open_draft(&entry)?.place;
                let location = SaveLocation::find(&cx.storage, &place);
                let location = location.unwrap_or(SaveLocation::Nowhere);
                let mut editor = Self::new(Document::blank(&location.short_name()), location);
                // With nothing saved to come back to, no text counts as saved.
                let saved =
                    read(&editor.location).ok().filter(|_| editor.location.known().is_some());
                editor.saved = saved.map(|it| it.source().text.clone()).unwrap_or_default();
                editor.recover(cx, &entry)?;
                return Ok(editor);
            }
        };
        let mut editor = Self::new(read(&location)?, location);
        editor.dialog = cx.storage.draft_of(&editor.location.whereabouts()).map(Dialog::Recover);
        Ok(editor)
    }

    fn new(document: Document, location: SaveLocation) -> Self {
        Self {
            encoding: Encoding::of(location.known().unwrap_or_default()),
            saved: document.source().text.clone(),
            has_conflict: false,
            backup: Backup::default(),
            fault: None,
            board_view: BoardView::new(View::of_map(document.scenario())),
            tools: Toolbox::default(),
            stroke: None,
            survey: Survey::of(&document),
            dialog: None,
            inspector: Default::default(),
            sought: None,
            selecting: Default::default(),
            carry: None,
            trial: None,
            document,
            location,
        }
    }

    /// Recovered work is where the history begins, so that no undo can take it away. If another
    /// window is still working on it, this takes a copy.
    pub(super) fn recover(&mut self, cx: &mut Context, entry: &Entry) -> Result<(), Error> {
        let work = cx.storage.open_draft(entry)?;
        self.document = Document::open(Source::new(&self.location.short_name(), &work.text))?;
        self.has_conflict = self.location.known().is_some() && !work.began_with(&self.saved);
        if self.location.known().is_none() {
            self.encoding = work.encoding();
        }
        let slot = Slot::continuing(Some(entry.clone()));
        self.backup = Backup { slot, is_kept: false, upload: work.upload };
        self.show_document(cx);
        Ok(())
    }

    pub(super) fn is_saved(&self) -> bool {
        self.document.source().text == self.saved
    }

    pub(super) fn back_up(&mut self, cx: &mut Context) {
        let changes = self.document.take_changes();
        if self.is_saved() {
            return self.drop_backup(cx);
        }
        let (backup, text) = (&mut self.backup, &self.document.source().text);
        let was_kept = std::mem::replace(&mut backup.is_kept, true);
        if !(was_kept
            && (changes.is_empty() || cx.storage.add_to_draft(&mut backup.slot, &changes)))
        {
            let mut work =
                Unsaved::new(self.location.whereabouts(), &self.saved, text, self.encoding);
            work.upload.clone_from(&backup.upload);
            cx.storage.keep_draft(&mut backup.slot, &self.document.draft().name, &work);
        }
    }

    pub(super) fn drop_backup(&mut self, cx: &mut Context) {
        self.backup.is_kept = false;
        cx.storage.clear(&mut self.backup.slot);
    }

    /// Under the name and in the encoding that it came in.
    pub fn download(&self, browser: &dyn Browser) {
        let name =
            self.backup.upload.clone().unwrap_or_else(|| format!("{}.ron", self.plain_name()));
        browser.download(&name, &self.encoding.encode(&self.document.source().text));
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
        self.travel(cx, &|document| {
            if document.replace(&theirs.source().text).is_ok() {
                document.learn_habits();
            }
        });
        cx.tell("The map has been reloaded");
    }

    /// Saves, or opens the dialog that must come first.
    pub(super) fn save(&mut self, cx: &mut Context) {
        if matches!(self.location, SaveLocation::Nowhere) {
            self.dialog = Some(self.save_as_dialog());
        } else if self.has_conflict || self.location.has_unseen_changes(&cx.storage) {
            self.dialog = Some(Dialog::Overwrite(None));
        } else {
            self.write(cx, None);
        }
    }

    /// Saves under a typed name, which the map takes too. A path names only a map that has no name yet.
    pub(super) fn write_as(&mut self, cx: &mut Context, typed: &str, location: SaveLocation) {
        let mut draft = self.document.draft().clone();
        let name = if !SaveLocation::is_path(typed) {
            (typed != self.plain_name()).then(|| typed.to_owned())
        } else if draft.name == Document::blank("").draft().name {
            Path::new(typed).file_stem().map(|stem| stem.display().to_string())
        } else {
            None
        };
        if let Some(name) = name {
            draft.name = name.chars().take(LONGEST_MAP_NAME).collect();
            self.change(cx, |document| document.change_to(&draft));
        }
        self.write(cx, Some(location));
    }

    /// Writes to its home, or to another that then becomes its home.
    pub(super) fn write(&mut self, cx: &mut Context, mut other: Option<SaveLocation>) {
        let (text, location) =
            (&self.document.source().text, other.as_mut().unwrap_or(&mut self.location));
        if let Err(why) = location.save(&cx.storage, self.encoding.encode(text)) {
            return cx.warn(format!("Cannot save: {why}."));
        }
        cx.tell(match location.whereabouts() {
            Whereabouts::File(path) => format!("Saved as {path}"),
            _ => format!("Saved in this browser as “{}”", location.short_name()),
        });
        if let Some(other) = other {
            self.location = other;
        }
        (self.saved, self.has_conflict, self.fault) = (text.clone(), false, None);
        self.drop_backup(cx);
    }
}
