//! What can stand between the player and the board.

use super::BattleScreen;
use crate::app::context::Context;
use crate::app::hand_over::{self, HandOver};
use crate::app::relics::{self, RelicList};
use crate::app::screen::{Destination, Transition};
use crate::app::shared_buttons;
use crate::app::words::plural;
use crate::model::SideId;
use crate::rules::Command;
use crate::ui::theme::*;
use crate::ui::{Action, Button, Card, Key, Typing};

const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    /// Hides the board while the seat changes hands.
    HandOver(SideId),
    Pause,
    EndTurn,
    Concede,
    SaveAs(Typing),
    Overwrite(String),
    Relics(RelicList),
    Result,
}

impl BattleScreen {
    pub(super) fn run_dialog(&mut self, cx: &mut Context, dialog: Dialog) -> Transition {
        let confirm = |cx: &mut Context, title: &str, card: &Card, yes: Button| {
            cx.ui
                .ask(title, card, vec![yes.primary(true), Button::cancel()])
                .map(|pressed| pressed == 0)
        };
        let mut next = Some(dialog.clone());
        match dialog {
            Dialog::Pause => return self.pause(cx),
            Dialog::Result => return self.result(cx),
            Dialog::HandOver(side) => next = self.hand_over(cx, side),
            Dialog::SaveAs(name) => next = self.save_as(cx, name),
            Dialog::Relics(mut list) => {
                let is_closed = self.run.as_ref().is_none_or(|run| list.show(&mut cx.ui, run));
                next = (!is_closed).then_some(Dialog::Relics(list));
            }
            Dialog::Concede if self.session.expedition.is_some() => {
                let card = Card::saying(
                    "A defeat ends the whole expedition, for good. To stop for now, choose Main menu: the battle is kept.",
                );
                let buttons = vec![
                    Button::new("End the run").tip("Lose the battle, and the expedition with it."),
                    Button::cancel().primary(true),
                ];
                let answer = cx.ui.ask("Concede?", &card, buttons);
                next = next.filter(|_| answer.is_none());
                if answer == Some(0) {
                    self.give(cx, vec![Command::Concede]);
                }
            }
            Dialog::EndTurn => {
                let idle = self.board_view().view().own_units().filter(|unit| unit.can_act).count();
                let card = Card::saying(format!("{} can still act.", plural(idle, "unit")));
                let is_repeated = cx.take_action(Action::EndTurn).then_some(true);
                if let Some(is_sure) = confirm(
                    cx,
                    "End the turn?",
                    &card,
                    Button::new("End turn anyway").tip("Unused moves and actions are lost."),
                )
                .or(is_repeated)
                {
                    next = None;
                    if is_sure {
                        self.give(cx, vec![Command::EndTurn]);
                    }
                }
            }
            Dialog::Concede => {
                let view = self.board_view().view();
                let has_allies = view.config.has_allies(view.state.active);
                let who = if has_allies { "whole team" } else { "side" };
                if let Some(is_sure) = confirm(
                    cx,
                    "Concede?",
                    &Card::saying(format!("Your {who} leaves the battle, beaten.")),
                    Button::new("Give up").tip("Leave the battle as a defeat."),
                ) {
                    next = None;
                    if is_sure {
                        self.give(cx, vec![Command::Concede]);
                    }
                }
            }
            Dialog::Overwrite(name) => match confirm(
                cx,
                "Replace this save?",
                &Card::saying(format!("There is already one named “{name}”.")),
                Button::new("Replace").tip("The old save of this name is lost."),
            ) {
                Some(true) => next = self.save(cx, &name),
                Some(false) => next = Some(Dialog::SaveAs(Typing::new(name, LONGEST_NAME))),
                None => {}
            },
        }
        self.dialog = next;
        Transition::Stay
    }

    /// Returns the dialog to show next.
    fn hand_over(&mut self, cx: &mut Context, side: SideId) -> Option<Dialog> {
        let name = &self.session.battle().scenario().config.side(side).name;
        match hand_over::ask(cx, side, &format!("{name} to move")) {
            None => Some(Dialog::HandOver(side)),
            Some(HandOver::Menu) => Some(Dialog::Pause),
            Some(HandOver::Ready) => {
                self.take_seat(side);
                None
            }
        }
    }

    pub(super) fn way_out(&self) -> Button {
        if self.autosave.is_off {
            Button::new("Back to the editor").hint("F5").tip("End the play-test.")
        } else {
            Button::new("Main menu")
                .tip("Leave this screen. An unfinished battle can be continued.")
        }
    }

    fn pause(&mut self, cx: &mut Context) -> Transition {
        let mut inside = cx.ui.dialog("Paused", 320.0, 7.0 * (CONTROL + GAP) + 18.0);
        let can_concede = self.awaited.is_none()
            && self.board_view().view().is_own_turn()
            && self.board_view().timeline.is_caught_up();
        let mut row =
            |cx: &mut Context, button: Button| cx.ui.button(inside.take_top(CONTROL, GAP), button);
        if row(cx, Button::new("Resume").tip("Go back to the battle.").primary(true))
            || cx.ui.take_key(&[Key::Escape])
        {
            self.dialog = None;
        }
        // A run has one battle, and no copy of it to go back to.
        if self.session.expedition.is_some() {
            if row(cx, relics::button()) {
                self.dialog = Some(Dialog::Relics(RelicList::default()));
            }
        } else if row(cx, Button::new("Save as…").tip("Keep a named copy of this moment.")) {
            let view = self.board_view().view();
            let map: String = view
                .config
                .name
                .chars()
                .filter(|c| !c.is_control())
                .take(LONGEST_NAME - 11)
                .collect();
            let name = format!("{map}, round {}", view.state.round);
            self.dialog = Some(Dialog::SaveAs(Typing::new(name, LONGEST_NAME)));
        }
        if row(
            cx,
            Button::new("Concede")
                .tip("Leave the battle as a defeat.")
                .refused((!can_concede).then(|| "Only on your own turn".to_owned())),
        ) {
            self.dialog = Some(Dialog::Concede);
        }
        let trial =
            self.autosave.is_off.then(|| "Go back to the editor, and leave that first".to_owned());
        let places = [
            (shared_buttons::load().refused(trial), Transition::Open(Destination::Saves)),
            (shared_buttons::settings(), Transition::Open(Destination::Settings)),
            (shared_buttons::help(), Transition::Open(Destination::Help)),
            (self.way_out(), Transition::Replace(Destination::Title)),
        ];
        let mut chosen = Transition::Stay;
        for (button, place) in places {
            if row(cx, button) {
                chosen = place;
            }
        }
        let (note, color) = if self.autosave.is_off {
            ("A play-test is not saved.", QUIET)
        } else if self.autosave.is_safe(cx, &self.session) {
            ("The battle is saved after every action.", QUIET)
        } else {
            ("Saving has failed. Ninefold keeps trying.", BAD)
        };
        cx.ui.painter.text(note, inside.take_top(18.0, 0.0).centre(), 0.5, SMALL, color);
        chosen
    }

    /// Returns the dialog to show next.
    fn save_as(&mut self, cx: &mut Context, mut typing: Typing) -> Option<Dialog> {
        let save = Button::new("Save")
            .tip("Keep it under this name.")
            .refused(typing.if_blank("Type a name"));
        let (answer, name) = (typing.ask(&mut cx.ui, "Name this save", save), typing.text.trim());
        match answer {
            None => Some(Dialog::SaveAs(typing)),
            Some(false) => Some(Dialog::Pause),
            Some(true) => match cx.storage.has_save(name) {
                Ok(true) => Some(Dialog::Overwrite(name.to_owned())),
                Ok(false) => self.save(cx, name),
                Err(why) => {
                    cx.warn(format!("Cannot save: {why}."));
                    Some(Dialog::SaveAs(typing))
                }
            },
        }
    }

    fn save(&self, cx: &mut Context, name: &str) -> Option<Dialog> {
        if cx.storage.save_as(name, &self.session) {
            cx.tell(format!("Saved as “{name}”"));
        }
        None
    }
}
