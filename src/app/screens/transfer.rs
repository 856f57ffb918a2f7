//! Export and Import of everything that is stored.

use std::path::Path;

use serde_json::{Value, json};

use crate::app::context::Context;
use crate::app::screen::{Screen, Transition};
use crate::app::stored_list::local_time;
use crate::app::words::{capitalised, plural};
use crate::platform;
use crate::storage::{Clash, Error, Export, Import, LARGEST_ARCHIVE, Resolution};
use crate::ui::theme::*;
use crate::ui::{Button, Card, Typing};

const LONGEST_PATH: usize = 400;

#[derive(Default)]
pub struct Transfer {
    question: Option<Question>,
    /// Those that an import has yet to ask about.
    clashes: Vec<Clash>,
    /// What came of the last export or import, and whether that was a failure.
    report: Option<(String, bool)>,
}

enum Question {
    ExportPath(Typing),
    Overwrite(String),
    ImportPath(Typing),
}

fn file_name() -> String {
    format!("ninefold-{}.ron", &local_time(platform::clock())[..10])
}

impl Transfer {
    fn offer(&mut self, cx: &mut Context) -> Transition {
        let mut card = Card::saying(
            "Export puts your battles, replays, maps, progress and settings into one file. \
             Import adds what such a file holds, and asks before it replaces anything.",
        );
        if platform::IS_WEB {
            card.note("A browser may clear what a page has stored, so export now and then.");
        }
        if let Some((report, has_failed)) = &self.report {
            card.rule().styled(report, BODY, if *has_failed { BAD } else { GOOD });
        }
        let buttons = vec![
            Button::new("Export").tip("Write everything to one file."),
            Button::new("Import").tip("Read a file that Export wrote."),
            Button::back().primary(true).tip("Return to the screen before."),
        ];
        match (cx.ui.ask("Export and import", &card, buttons), platform::browser()) {
            (None, _) => {}
            (Some(0), Some(browser)) => {
                let export = cx.storage.export();
                browser.download(&file_name(), export.text.as_bytes());
                self.report_export(&export, &file_name());
            }
            (Some(0), None) => {
                let path = cx.storage.export_path(&file_name()).unwrap_or_default();
                self.question = Some(Question::ExportPath(Typing::new(path, LONGEST_PATH)));
            }
            (Some(1), Some(browser)) => browser.ask_for_file(LARGEST_ARCHIVE),
            (Some(1), None) => {
                self.question = Some(Question::ImportPath(Typing::new("", LONGEST_PATH)));
            }
            (Some(_), _) => return Transition::Back,
        }
        Transition::Stay
    }

    fn report_export(&mut self, export: &Export, place: &str) {
        let mut report = format!("Exported {} as {place}.", plural(export.count, "file"));
        if let Some(why) = &export.omission {
            report += &format!(" That is not everything: {why}.");
        }
        self.report = Some((report, export.omission.is_some()));
    }

    fn export_to(&mut self, cx: &Context, path: &str, may_replace: bool) {
        let export = cx.storage.export();
        match export.write_to(Path::new(path), may_replace) {
            Ok(true) => self.report_export(&export, path),
            Ok(false) => self.question = Some(Question::Overwrite(path.to_owned())),
            Err(why) => self.report = Some((format!("Cannot export: {why}."), true)),
        }
    }

    fn report_import(&mut self, cx: &mut Context, file: &str, import: Result<Import, Error>) {
        self.report = Some(match import {
            Ok(Import { added, same, clashes }) => {
                let (added, differing) = (plural(added, "new file"), clashes.len());
                self.clashes = clashes;
                (format!("Imported {added}; {same} already here; {differing} differed."), false)
            }
            Err(Error::Missing) => (format!("There is no file at {file}."), true),
            Err(why) => (format!("{file} cannot be imported: {why}. Nothing has changed."), true),
        });
        cx.reload_settings();
    }

    fn ask(&mut self, cx: &mut Context, question: Question) {
        let with_path = |label: &str, tip: &str, typing: &Typing| {
            Button::new(label).tip(tip).refused(typing.if_blank("Type a path"))
        };
        match question {
            Question::ExportPath(mut typing) => {
                let confirm = with_path("Export", "Write the file.", &typing);
                match typing.ask(&mut cx.ui, "The file to write", confirm) {
                    None => self.question = Some(Question::ExportPath(typing)),
                    Some(true) => self.export_to(cx, typing.text.trim(), false),
                    Some(false) => {}
                }
            }
            Question::ImportPath(mut typing) => {
                let confirm = with_path("Import", "Read the file.", &typing);
                match typing.ask(&mut cx.ui, "The exported file's path", confirm) {
                    None => self.question = Some(Question::ImportPath(typing)),
                    Some(true) => {
                        let import = cx.storage.import_file(Path::new(typing.text.trim()));
                        self.report_import(cx, typing.text.trim(), import);
                    }
                    Some(false) => {}
                }
            }
            Question::Overwrite(path) => {
                let card = Card::saying(format!("There is already a file at {path}."));
                let buttons = vec![
                    Button::new("Replace").tip("What is there now is lost."),
                    Button::cancel().primary(true).tip("Change nothing."),
                ];
                match cx.ui.ask("Write over it?", &card, buttons) {
                    None => self.question = Some(Question::Overwrite(path)),
                    Some(0) => self.export_to(cx, &path, true),
                    Some(_) => {}
                }
            }
        }
    }

    fn ask_about(&mut self, cx: &mut Context, clash: Clash) {
        let what = capitalised(&clash.entry.in_words());
        let card = Card::saying(format!("{what}: what is here differs from what is imported."));
        let mut answers =
            vec![(Resolution::Replace, Button::new("Replace").tip("What is here is lost."))];
        if clash.can_keep_both() {
            let both = Button::new("Keep both").tip("The imported one gets another name.");
            answers.push((Resolution::KeepBoth, both));
        }
        let mine = Button::new("Keep mine").primary(true).tip("Leave the imported one out.");
        answers.push((Resolution::KeepMine, mine));
        let (resolutions, buttons): (Vec<_>, Vec<_>) = answers.into_iter().unzip();
        let title = format!("Which to keep? ({} left)", self.clashes.len() + 1);
        match cx.ui.ask(&title, &card, buttons) {
            Some(pressed) => {
                cx.storage.resolve(clash, resolutions[pressed]);
                cx.reload_settings();
            }
            None => self.clashes.push(clash),
        }
    }
}

impl Screen for Transfer {
    fn frame(&mut self, cx: &mut Context) -> Transition {
        if let Some((name, bytes)) = platform::browser().and_then(|browser| browser.take_file()) {
            let import = cx.storage.import(&bytes);
            self.report_import(cx, &name, import);
        }
        if let Some(clash) = self.clashes.pop() {
            self.ask_about(cx, clash);
        } else if let Some(question) = self.question.take() {
            self.ask(cx, question);
        } else {
            return self.offer(cx);
        }
        Transition::Stay
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn describe(&self, _: &Context) -> Value {
        let clash = self.clashes.last().map(|clash| clash.entry.in_words());
        let report = self.report.as_ref().map(|(report, _)| report);
        json!({ "screen": "transfer", "clash": clash, "report": report })
    }
}
