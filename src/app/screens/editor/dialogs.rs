//! The editor's menu and questions.

use super::inspector::Question;
use super::{Editor, findings};
use crate::app::context::Context;
use crate::app::screen::{Destination, Transition};
use crate::app::shared_buttons;
use crate::edit::{Loss, Rim};
use crate::formats::{map_to_link, read_map};
use crate::platform;
use crate::storage::{Entry, SaveLocation};
use crate::ui::theme::*;
use crate::ui::{Button, Card, Flow, Typing};

#[derive(Clone, Debug, strum::IntoStaticStr)]
pub enum Dialog {
    Menu,
    Leave,
    SaveAs(Typing),
    /// With the name that was typed, if it is not the map's own home that is in the way.
    Overwrite(Option<String>),
    Reload,
    Recover(Entry),
    /// From this one on.
    Findings(usize),
    /// With what would be lost, and that in words.
    Resize {
        rim: Rim,
        grows: bool,
        losses: Vec<Loss>,
        list: String,
    },
    Type(Question, Typing),
}

#[derive(Clone, Copy)]
enum Item {
    Resume,
    SaveAs,
    Download,
    Share,
    Settings,
    Leave,
}

fn ask(cx: &mut Context, title: &str, text: &str, answers: &[(&str, &str)]) -> Option<usize> {
    let buttons = answers.iter().map(|&(label, tip)| Button::new(label).tip(tip));
    cx.ui.ask(title, &Card::saying(text), buttons.collect())
}

impl Editor {
    pub(super) fn save_as_dialog(&self) -> Dialog {
        Dialog::SaveAs(Typing::new(self.plain_name(), 200))
    }

    pub(super) fn plain_name(&self) -> String {
        self.document.draft().name.chars().filter(|it| !it.is_control()).take(40).collect()
    }

    pub(super) fn run_dialog(&mut self, cx: &mut Context, dialog: Dialog) -> Transition {
        match dialog {
            Dialog::Menu => return self.menu(cx),
            Dialog::Leave => return self.confirm_leaving(cx),
            Dialog::SaveAs(typing) => self.save_as(cx, typing),
            Dialog::Overwrite(name) => self.confirm_overwriting(cx, name),
            Dialog::Resize { rim, grows, losses, list } => {
                let verb = if grows { "Add" } else { "Take away" };
                let answers = [(verb, "Undo brings it all back."), ("Cancel", "Change nothing.")];
                let (title, text) =
                    (format!("{verb} a {}?", rim.noun()), format!("These would go: {list}."));
                if let Some(pressed) = ask(cx, &title, &text, &answers) {
                    self.dialog = None;
                    if pressed == 0 {
                        self.resize(cx, rim, grows, &losses);
                    }
                }
            }
            Dialog::Findings(first) => self.list_findings(cx, first),
            Dialog::Recover(entry) => self.offer_recovery(cx, &entry),
            Dialog::Reload => {
                let answers = [
                    ("Load it", "Undo brings your own changes back."),
                    ("Keep mine", "Saving will ask before it writes over the file."),
                ];
                let text = "Another program has saved this map, and you have unsaved changes.";
                if let Some(pressed) = ask(cx, "The file has changed", text, &answers) {
                    self.dialog = None;
                    if pressed == 0 {
                        self.reload(cx);
                    }
                }
            }
            Dialog::Type(question, typing) => self.run_typing(cx, question, typing),
        }
        Transition::Stay
    }

    fn menu(&mut self, cx: &mut Context) -> Transition {
        let (mut flow, browser) = (Flow::new(CONTROL), platform::browser());
        flow.add(1.0, Button::new("Resume").primary(true).tip("Go back to the map."), Item::Resume);
        flow.add(1.0, Button::new("Save as…").tip("Save under another name."), Item::SaveAs);
        if browser.is_some() {
            flow.add(1.0, Button::new("Download").tip("Take the map as a file."), Item::Download);
            let tip = "A link that holds the whole map, and opens straight into play.";
            flow.add(1.0, Button::new("Copy a link").tip(tip), Item::Share);
        }
        flow.add(1.0, shared_buttons::settings(), Item::Settings);
        flow.add(1.0, Button::new("Main menu").tip("Leave the editor."), Item::Leave);
        let Some(item) = flow.ask(&mut cx.ui, "Map editor", 320.0, Item::Resume) else {
            return Transition::Stay;
        };
        self.dialog = None;
        let source = self.document.source();
        match (item, browser) {
            (Item::SaveAs, _) => self.dialog = Some(self.save_as_dialog()),
            (Item::Download, Some(browser)) => self.download(browser),
            (Item::Share, Some(browser)) => {
                match (read_map(source).into_playable(), map_to_link(&source.text)) {
                    (Err(fault), _) => cx.refuse(format!("Not yet: {}", fault.cause)),
                    (_, Err(why)) => cx.refuse(why),
                    (_, Ok(link)) => {
                        browser.share(&format!("play={link}"));
                    }
                }
            }
            (Item::Settings, _) => return Transition::Open(Destination::Settings),
            (Item::Leave, _) if self.is_saved() => return Transition::Replace(Destination::Title),
            (Item::Leave, _) => self.dialog = Some(Dialog::Leave),
            _ => {}
        }
        Transition::Stay
    }

    fn confirm_leaving(&mut self, cx: &mut Context) -> Transition {
        let answers = [
            ("Save", "Save the map first."),
            ("Discard", "The changes are lost."),
            ("Cancel", "Go back to the map."),
        ];
        let text = format!("“{}” has unsaved changes.", self.plain_name());
        let pressed = ask(cx, "Leave the editor?", &text, &answers);
        self.dialog.take_if(|_| pressed.is_some());
        match pressed {
            Some(0) => self.save(cx),
            Some(1) => self.drop_backup(cx),
            _ => return Transition::Stay,
        }
        if pressed == Some(1) || self.is_saved() {
            Transition::Replace(Destination::Title)
        } else {
            Transition::Stay
        }
    }

    fn save_as(&mut self, cx: &mut Context, mut typing: Typing) {
        let title =
            if platform::IS_WEB { "Name this map" } else { "A name, or a path ending in .ron" };
        let save = Button::new("Save")
            .tip("Keep it under this name.")
            .refused(typing.if_blank("Type a name"));
        let (answer, name) = (typing.ask(&mut cx.ui, title, save), typing.text.trim().to_owned());
        self.dialog = answer.is_none().then_some(Dialog::SaveAs(typing));
        match (answer == Some(true)).then(|| SaveLocation::typed(&cx.storage, &name)) {
            Some(Ok(location)) if location.known().is_some() => {
                self.dialog = Some(Dialog::Overwrite(Some(name)))
            }
            Some(Ok(location)) => self.write_as(cx, &name, location),
            Some(Err(why)) => cx.warn(format!("Cannot save: {why}.")),
            None => {}
        }
    }

    fn confirm_overwriting(&mut self, cx: &mut Context, name: Option<String>) {
        let text = match &name {
            Some(name) => format!("There is already a map named “{name}”."),
            None => format!(
                "“{}” has been changed elsewhere since you opened it.",
                self.location.short_name()
            ),
        };
        let answers = [
            ("Replace", "What is there now is lost."),
            ("Save as…", "Keep both."),
            ("Cancel", "Change nothing."),
        ];
        let Some(pressed) = ask(cx, "Write over it?", &text, &answers) else { return };
        self.dialog = (pressed == 1).then(|| self.save_as_dialog());
        match name {
            _ if pressed != 0 => {}
            None => self.write(cx, None),
            Some(name) => match SaveLocation::typed(&cx.storage, &name) {
                Ok(location) => self.write_as(cx, &name, location),
                Err(why) => cx.warn(format!("Cannot save: {why}.")),
            },
        }
    }

    fn offer_recovery(&mut self, cx: &mut Context, entry: &Entry) {
        let answers = [
            ("Recover", "Carry on from there."),
            ("Discard", "The changes are lost."),
            ("Not now", "They stay in the editor's list."),
        ];
        let text = if cx.storage.is_in_use(entry) {
            "This map has unsaved changes in another window. Recover takes a copy of them."
        } else {
            "This map has changes from an earlier sitting that were never saved."
        };
        let Some(pressed) = ask(cx, "Recover unsaved work?", text, &answers) else { return };
        self.dialog = None;
        let done = match pressed {
            0 => self.recover(cx, entry),
            1 => cx.storage.delete(entry),
            _ => Ok(()),
        };
        if let Err(why) = done {
            cx.warn(format!("The unsaved work stays as it is: {why}."));
        }
    }

    fn list_findings(&mut self, cx: &mut Context, first: usize) {
        let has_file = self.location.file().is_some();
        let Some(answer) = findings::ask(cx, self.document.findings(), first, has_file) else {
            return;
        };
        self.dialog = None;
        match answer {
            findings::Answer::Show(index) => {
                let found = &self.document.findings()[index];
                let (part, blamed) = (found.part, self.document.outline().blamed_by(found));
                if let Some(path) = blamed.map(|it| it.path.clone()) {
                    self.show(&path);
                }
                part.into_iter().for_each(|part| self.board_view.point_at(part));
            }
            findings::Answer::Page(first) => self.dialog = Some(Dialog::Findings(first)),
            findings::Answer::Done => {}
        }
    }
}
