//! The screen on which a battle is played.
//!
//! This file alone holds the session, and so the truth. The tables, the commander and the previews
//! are given one side's events and view.

mod action_bar;
mod coach;
mod commander;
mod dialogs;
mod intent;
mod keeper;
mod marks;
mod preview;
mod result;

use serde_json::{Value, json};

use self::action_bar::Request;
use self::coach::Coach;
use self::commander::Commander;
use self::dialogs::Dialog;
use self::keeper::Keeper;
use super::computer::Computer;
use super::context::Context;
use super::screen::{Destination, Screen, Transition};
use super::table::{Canvas, Table};
use super::words;
use crate::board::Reach;
use crate::content::{COMPANY, Challenge, SideId};
use crate::record::{Chronicle, Player, Session};
use crate::rules::{Command, Event, Field, Report};
use crate::ui::{Action, Card, Gesture, Key};

pub struct BattleScreen {
    session: Session,
    /// One for each human, with a camera and a log of its own; or the spectator's, if there is none.
    tables: Vec<Table>,
    seat: usize,
    commander: Commander,
    computer: Computer,
    keeper: Keeper,
    coach: Coach,
    /// As the first side knows it while the battle lasts, and then the whole story.
    chronicle: Chronicle,
    dialog: Option<Dialog>,
    has_shown_result: bool,
}

impl BattleScreen {
    pub fn new(mut session: Session, autosave: Option<String>, cx: &mut Context) -> Self {
        let scenario = session.battle().scenario().clone();
        let (briefing, is_told) = (&scenario.terms.briefing, session.posting.is_some());
        if !session.has_begun() && !is_told && !briefing.trim().is_empty() {
            cx.tell(briefing);
        }
        let (mut coach, mut chronicle) = (Coach::new(&scenario), Chronicle::default());
        if session.has_begun() {
            coach.resume();
            session.retell(Some(COMPANY), |events| {
                coach.hear(events);
                chronicle.hear(&scenario, events);
            });
        }
        let sides = session.battle().scenario().terms.side_ids();
        let mut observers: Vec<Option<SideId>> =
            sides.filter(|&side| session.player(side) == Player::Human).map(Some).collect();
        if observers.is_empty() {
            (session, observers) = (session.with_spectator(), vec![None]);
        }
        let battle = session.battle();
        let mut tables: Vec<Table> = observers
            .iter()
            .filter_map(|&it| battle.view_for(it))
            .cloned()
            .map(Table::new)
            .collect();
        if session.has_begun() {
            let replay = session.replay();
            tables.iter_mut().for_each(|table| table.recall(&replay, replay.end()));
        }
        // With several humans, the first look goes to whichever of them moves next.
        let waiting = || battle.status().standing().filter(|&side| observers.contains(&Some(side)));
        let first = waiting()
            .find(|&side| side >= battle.status().active)
            .or(waiting().next())
            .filter(|_| tables.len() > 1);
        let dialog = first.map(Dialog::HandOver);
        let (keeper, commander, computer) =
            (Keeper::new(&session, autosave), Commander::default(), Computer::default());
        Self {
            session,
            tables,
            seat: 0,
            commander,
            computer,
            keeper,
            coach,
            chronicle,
            dialog,
            has_shown_result: false,
        }
    }

    /// Makes it a trial, which leaves no autosave and no replay.
    pub fn unkept(mut self) -> Self {
        self.keeper.is_off = true;
        self
    }

    /// Starts another battle in place of this one, seen from where this one was.
    pub fn restart(&mut self, session: Session, cx: &mut Context) {
        let old = std::mem::replace(self, Self::new(session, None, cx));
        self.keeper.is_off = old.keeper.is_off;
        self.tables.iter_mut().for_each(|table| table.keep_camera_of(cx, old.table()));
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn is_in_progress(&self) -> bool {
        self.session.has_begun() && !self.is_over()
    }

    fn table(&self) -> &Table {
        &self.tables[self.seat]
    }

    fn take_seat(&mut self, side: SideId) {
        self.seat =
            self.tables.iter().position(|table| table.view().side == Some(side)).unwrap_or(0);
        self.commander = Commander::default();
    }

    /// Whether it has ended, or every human is out of it.
    fn is_over(&self) -> bool {
        let status = self.session.battle().status();
        let is_out =
            |table: &Table| table.view().side.is_some_and(|side| status.is_out[side.index()]);
        status.outcome.is_some() || self.tables.iter().all(is_out)
    }

    fn deliver(&mut self, report: &Report) {
        self.keeper.has_unsaved = true;
        self.coach.hear(report.events(Some(COMPANY)));
        self.chronicle.hear(self.session.battle().scenario(), report.events(Some(COMPANY)));
        for table in &mut self.tables {
            table.stage.enqueue(report.events(table.stage.view.side));
        }
    }

    /// Gives the player's commands in turn, stopping if one brings a surprise.
    fn give(&mut self, cx: &mut Context, commands: Vec<Command>) {
        for command in commands {
            let side = Some(self.session.battle().status().active);
            let report = match self.session.apply(command) {
                Ok(report) => report,
                Err(refusal) => return cx.refuse(refusal),
            };
            self.deliver(&report);
            let is_surprise = |event: &Event| {
                matches!(event, Event::Halted { .. } | Event::Appeared(_) | Event::Died(_))
            };
            if report.events(side).iter().any(is_surprise) {
                return;
            }
        }
    }

    fn undo(&mut self) {
        if self.session.undo() {
            self.commander.start_over();
            self.tables[self.seat].note("Undone");
            for table in &mut self.tables {
                self.session
                    .battle()
                    .view_for(table.view().side)
                    .into_iter()
                    .for_each(|view| table.rewind_to(view));
            }
            self.keeper.has_unsaved = true;
        }
    }

    /// Lets time pass: animation, the computer's moves, and whatever the end of a turn brings.
    fn advance(&mut self, cx: &mut Context) {
        let table = &mut self.tables[self.seat];
        let is_skip = |gesture: Gesture| match gesture {
            Gesture::Click(point) => cx.ui.is_open(point),
            other => {
                other == Gesture::Key(Key::Enter)
                    || other == Gesture::Key(cx.settings.keys.key(Action::EndTurn))
            }
        };
        let skips = !table.stage.is_caught_up()
            && cx.ui.input.gesture.is_some_and(is_skip)
            && cx.ui.take(Some).is_some();
        // Any other press first catches the picture up, so that it acts on the present.
        table.play(cx, skips || (cx.ui.input.gesture.is_some() && table.view().is_own_turn()));
        if !self.is_over() && self.table().stage.backlog() < 60 {
            for report in self.computer.play(&mut self.session, cx) {
                self.deliver(&report);
            }
        }
        if !self.table().stage.is_caught_up() {
            return;
        }
        if !self.has_shown_result {
            self.show_challenge();
        }
        let active = self.session.battle().status().active;
        if self.is_over() {
            if !std::mem::replace(&mut self.has_shown_result, true) {
                let (battle, table) = (self.session.battle(), &mut self.tables[self.seat]);
                let unveiled = table.view().side.and_then(|side| battle.aftermath(side));
                unveiled.into_iter().for_each(|view| table.cut_to(view));
                self.chronicle = Chronicle::of(&self.session, None);
                self.dialog = Some(Dialog::Result);
            }
        } else if self.session.player(active) == Player::Human
            && self.table().view().side != Some(active)
        {
            self.dialog = Some(Dialog::HandOver(active));
        }
        cx.is_busy |= self.dialog.is_some();
    }

    fn show_challenge(&mut self) {
        let table = &mut self.tables[self.seat];
        let challenge = table.view().terms.challenge.filter(|_| table.view().side == Some(COMPANY));
        table.challenge = challenge.map(|challenge| {
            let (count, is_met) = self.chronicle.standing(challenge, table.view());
            let standing = match challenge {
                Challenge::Fell(..) | Challenge::Own(_) => format!(" ({count})"),
                _ => if is_met { "" } else { " (missed)" }.to_owned(),
            };
            (words::challenge(challenge) + &standing, is_met)
        });
    }

    fn board_and_panels(&mut self, cx: &mut Context) -> Transition {
        let is_over = self.is_over();
        let (table, commander) = (&mut self.tables[self.seat], &mut self.commander);
        let (viewpoint, board) = (table.look_around(cx), table.view().board.clone());
        let (mut canvas, mut card, mut commands) =
            (Canvas::new(viewpoint, &board), Card::default(), Vec::new());
        let view = table.view();
        let is_commanding = view.is_own_turn() && table.stage.is_caught_up();
        if !view.is_own_turn()
            || (table.stage.is_caught_up() && commander.has_finished_with_unit(view))
        {
            *commander = Commander::default();
        }
        let waiting = match &view.terms.side(view.status.active).name {
            _ if is_over && table.stage.is_caught_up() => Some("The battle is over".to_owned()),
            name => (!view.is_own_turn()).then(|| format!("{name} is moving…")),
        };
        if is_commanding && table.tool.is_none() {
            commands = commander.frame(cx, table, &mut canvas, &mut card);
        } else {
            card = table.study(cx, &mut canvas);
        }
        let is_coached = is_commanding && table.view().side == Some(COMPANY);
        if is_coached {
            self.coach.mark(&mut canvas, table, commander);
        }
        table.present(
            cx,
            canvas,
            commander.selected().filter(|_| table.stage.is_caught_up()),
            true,
        );
        let wants_menu = table.hud(cx);
        let request = action_bar::draw(cx, table, commander, self.session.can_undo(), waiting);
        table.show_card(cx, &viewpoint, card);
        if is_coached {
            self.coach.speak(cx);
        }
        if wants_menu || commander.take_escape(cx, table) {
            self.dialog = Some(if is_over { Dialog::Result } else { Dialog::Pause });
        }
        match request {
            Some(Request::Give(more)) => commands.extend(more),
            Some(Request::Undo) => self.undo(),
            Some(Request::EndTurn) if table.view().own_units().any(|unit| unit.can_act) => {
                self.dialog = Some(Dialog::EndTurn)
            }
            Some(Request::EndTurn) => commands.push(Command::EndTurn),
            None => {}
        }
        self.give(cx, commands);
        if cx.take_action(Action::Help) {
            Transition::Open(Destination::Help)
        } else {
            Transition::Stay
        }
    }
}

impl Screen for BattleScreen {
    fn frame(&mut self, cx: &mut Context) -> Transition {
        let (is_covered, dialog) = (cx.ui.is_inert, self.dialog.clone());
        if !is_covered && dialog.is_none() {
            self.advance(cx);
        }
        if matches!(dialog, Some(Dialog::Pause | Dialog::EndTurn | Dialog::Result)) {
            cx.settings.view_3d ^= cx.take_action(Action::SwitchView);
        }
        let mut transition = Transition::Stay;
        if !matches!(dialog, Some(Dialog::HandOver(_))) {
            cx.ui.is_inert |= self.dialog.is_some();
            transition = self.board_and_panels(cx);
            cx.ui.is_inert = is_covered;
        }
        if let Some(dialog) = dialog.filter(|_| !is_covered) {
            transition = self.run_dialog(cx, dialog);
        }
        let is_over = self.is_over();
        self.keeper.keep(cx, &self.session, is_over);
        transition
    }

    fn describe(&self, cx: &Context) -> Value {
        let mut description = self.table().describe(cx);
        description["screen"] = json!("battle");
        description["selected"] = json!(self.commander.selected().map(|id| id.0));
        let view = self.table().view();
        let reach =
            self.commander.selected().and_then(|id| view.unit(id)).map(|unit| view.reach(&unit));
        description["reach"] =
            reach.iter().flat_map(Reach::iter).map(|(face, _)| face.to_string()).collect();
        description["is_awaiting_orders"] = json!(view.is_own_turn() || self.has_shown_result);
        description["prompt"] = json!(self.coach.prompt().map(|prompt| &prompt.say));
        description["dialog"] = json!(self.dialog.as_ref().map(|dialog| format!("{dialog:?}")));
        description["verdict"] =
            json!((self.dialog == Some(Dialog::Result)).then(|| self.verdict()));
        description
    }
}
