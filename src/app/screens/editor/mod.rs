//! The map editor.

mod carrying;
mod choices;
mod dialogs;
mod edits;
mod findings;
mod inspecting;
mod inspector;
mod marks;
mod notices;
mod pages;
mod palette;
mod panels;
mod pins;
mod pressing;
mod saving;
mod selecting;
mod sheet;
mod stroke;
mod tools;
mod trial;
mod wording;

use std::sync::Arc;

use serde_json::{Value, json};

use self::carrying::Carry;
use self::dialogs::Dialog;
use self::inspector::Inspector;
use self::marks::Survey;
use self::saving::Backup;
use self::selecting::Selecting;
use self::stroke::Stroke;
use self::tools::Toolbox;
use crate::app::board_view::{BoardView, Canvas};
use crate::app::broken_file;
use crate::app::context::Context;
use crate::app::screen::{Destination, Screen, Transition};
use crate::edit::{Document, EditError, Trial};
use crate::formats::{Diagnostic, Encoding, read_map};
use crate::grid::Face;
use crate::model::Scenario;
use crate::platform::{self, DiskFile};
use crate::rules::View;
use crate::session::{Player, Session};
use crate::storage::SaveLocation;
use crate::ui::Key;

pub struct Editor {
    document: Document,
    location: SaveLocation,
    encoding: Encoding,
    /// The text as it was opened or last saved.
    saved: String,
    /// Whether the home holds something that this text did not start from.
    has_conflict: bool,
    backup: Backup,
    /// What is wrong with the file as it now is on disk.
    fault: Option<Box<Diagnostic>>,
    board_view: BoardView,
    tools: Toolbox,
    stroke: Option<Stroke>,
    survey: Survey,
    dialog: Option<Dialog>,
    inspector: Inspector,
    /// Where the camera is to look, once the panel has made room for what has been opened.
    sought: Option<Face>,
    selecting: Selecting,
    carry: Option<Carry>,
    trial: Option<Trial>,
}

impl Editor {
    /// Brings the board and the backup up to date with the document.
    fn show_document(&mut self, cx: &mut Context) {
        let old_size = self.board_view.view().board.extent();
        self.board_view.cut_to(View::of_map(self.document.scenario()));
        if old_size != self.board_view.view().board.extent() {
            self.board_view.refit(cx);
        }
        self.tools.fit(&self.document);
        (self.survey, self.carry) = (Survey::of(&self.document), None);
        self.selecting.region.retain(|&face| self.document.draft().board.has(face));
        self.back_up(cx);
        cx.is_busy = true;
    }

    /// Tries something on the document, and says why if it is refused.
    fn change<T>(
        &mut self,
        cx: &mut Context,
        edit: impl FnOnce(&mut Document) -> Result<T, EditError>,
    ) -> Option<T> {
        let result = edit(&mut self.document);
        self.conclude(cx, result.as_ref().err());
        result.ok()
    }

    fn conclude(&mut self, cx: &mut Context, refusal: Option<&EditError>) {
        if let Some(why) = refusal {
            cx.refuse(format!("That cannot be done: {why}"));
        }
        self.show_document(cx);
    }

    /// Goes to another text, in which any of the things that are open may be gone.
    fn travel(&mut self, cx: &mut Context, step: &dyn Fn(&mut Document)) {
        let before = self.inspector.bearings(self.document.outline());
        step(&mut self.document);
        self.inspector.check_bearings(self.document.outline(), &before);
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::Type(..)));
        self.show_document(cx);
    }

    /// Says why not, if it is not.
    fn playable(&self, cx: &mut Context) -> Option<Scenario> {
        let read = read_map(self.document.source()).into_playable();
        match &read {
            Err(_) if self.document.draft().sides.len() < 2 => {
                cx.refuse("A battle needs two sides. Give each some units with the Units tool.");
            }
            Err(fault) => cx.refuse(format!("Not yet: {}", fault.cause)),
            Ok(_) => {}
        }
        read.ok()
    }

    fn play_test(&mut self, cx: &mut Context) -> Transition {
        let Some(scenario) = self.playable(cx) else { return Transition::Stay };
        let players = Player::usual(scenario.config.sides.len());
        let session = Box::new(Session::new(Arc::new(scenario), players, platform::entropy()));
        let file = self.location.file().map(|file| file.path().to_owned());
        Transition::Open(Destination::LiveReload { session, file, is_trial: true })
    }

    fn board_and_panels(&mut self, cx: &mut Context) -> Transition {
        self.board_view.keep_clear_of(panels::cover(cx));
        let drags = self.take_drags(cx);
        let viewpoint = self.board_view.look_around(cx);
        if self.board_view.tool.is_none() {
            self.work_board(cx, &viewpoint, &drags);
        }
        let board = self.board_view.view().board.clone();
        let mut canvas = Canvas::new(viewpoint, &board);
        let card = match self.board_view.tool {
            Some(_) => self.board_view.study(cx, &mut canvas),
            None => self.draw_marks(cx, &mut canvas),
        };
        self.board_view.present(cx, canvas, None, true);
        let (sought, open) = (self.sought.take(), self.side_panel(cx));
        if let Some(face) = sought {
            self.board_view.show_within(&viewpoint, face, open.inset(24.0));
            cx.is_busy = true;
        }
        if self.board_view.tool_buttons(cx, false)
            || (cx.ui.take_key(&[Key::Escape]) && !self.go_back(cx))
        {
            self.dialog = Some(Dialog::Menu);
        }
        let transition = self.top_bar(cx);
        self.board_view.show_card(cx, &viewpoint, card);
        if let Some(fault) = &self.fault {
            broken_file::show(cx, fault);
        }
        transition
    }
}

impl Screen for Editor {
    fn frame(&mut self, cx: &mut Context) -> Transition {
        let is_covered = cx.ui.is_inert;
        if !is_covered {
            self.follow_file(cx);
            self.run_trial(cx);
        }
        let dialog = self.dialog.clone().filter(|_| !is_covered);
        cx.ui.is_inert |= dialog.is_some();
        let transition = self.board_and_panels(cx);
        cx.ui.is_inert = is_covered;
        dialog.map_or(transition, |dialog| self.run_dialog(cx, dialog))
    }

    fn watched_file(&mut self) -> Option<&mut DiskFile> {
        self.location.file()
    }

    fn describe(&self, cx: &Context) -> Value {
        let (mut description, findings) = (self.board_view.describe(cx), self.document.findings());
        description["screen"] = json!("editor");
        description["text"] = json!(self.document.source().text);
        description["is_saved"] = json!(self.is_saved());
        description["findings"] = findings.iter().map(|found| found.cause.as_str()).collect();
        description["fault"] = json!(self.fault.as_ref().map(|fault| fault.headline()));
        description["dialog"] = json!(self.dialog.as_ref().map(<&str>::from));
        description["page"] = json!(self.inspector.page().map(|page| format!("{page:?}")));
        description["selected"] = self.selecting.region.iter().map(Face::to_string).collect();
        description["trial"] = self.describe_trial();
        description
    }
}
