//! The screen on which a battle is played.
//!
//! This file alone holds the session, and so the truth. The tables, the commander and the previews
//! are given one side's events and view.

mod account;
mod action_bar;
mod autosave;
mod dialogs;
mod intent;
mod marks;
mod order_input;
mod preview;
mod result;
mod squad_strip;
mod tutorial;

use serde_json::{Value, json};

use self::account::Account;
use self::action_bar::Request;
use self::autosave::Autosave;
use self::dialogs::Dialog;
use self::order_input::OrderInput;
use self::squad_strip::SquadStrip;
use self::tutorial::Tutorial;
use crate::app::board_view::{BoardView, Canvas};
use crate::app::computer::Computer;
use crate::app::context::Context;
use crate::app::relics::{self, RelicList};
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::words;
use crate::board::Reach;
use crate::expedition::Run;
use crate::gfx::Icon;
use crate::grid::Part;
use crate::model::{COMPANY, Challenge, SideId};
use crate::rules::{Command, Event, Field, Report};
use crate::session::{Player, Session};
use crate::storage::Entry;
use crate::ui::{Action, Card, Gesture, Key};

pub struct BattleScreen {
    session: Session,
    /// One for each human, with a camera and a log of its own; or the spectator's, if there is none.
    board_views: Vec<BoardView>,
    seat: usize,
    order_input: OrderInput,
    squad_strip: SquadStrip,
    computer: Computer,
    autosave: Autosave,
    tutorial: Tutorial,
    dialog: Option<Dialog>,
    /// The side that the seat is being handed to. Until it sits down, the board is hidden.
    awaited: Option<SideId>,
    has_shown_result: bool,
    /// What the result tells, once it has been opened.
    account: Option<Account>,
    /// The expedition that it is part of: as it began, and once there is a result, as it goes on.
    run: Option<Run>,
}

fn run_of(cx: &Context, session: &Session) -> Option<Run> {
    let leg = session.expedition?;
    cx.storage.journal().ok()?.run.filter(|run| run.number == leg.run)
}

impl BattleScreen {
    pub fn new(mut session: Session, autosave: Option<Entry>, cx: &mut Context) -> Self {
        let scenario = session.battle().scenario().clone();
        let (briefing, is_told) = (&scenario.config.briefing, session.mission.is_some());
        if !session.has_begun() && !is_told && !briefing.trim().is_empty() {
            cx.tell(briefing);
        }
        let mut tutorial = Tutorial::new(session.unopened().view(COMPANY));
        if session.has_begun() {
            tutorial.resume();
        }
        session.retell(|report| tutorial.hear(report.events(Some(COMPANY))));
        tutorial.rewind_to(session.battle().view(COMPANY));
        let sides = session.battle().scenario().config.side_ids();
        let mut observers: Vec<Option<SideId>> =
            sides.filter(|&side| session.player(side) == Player::Human).map(Some).collect();
        if observers.is_empty() {
            (session, observers) = (session.with_spectator(), vec![None]);
        }
        let battle = session.battle();
        let mut board_views: Vec<BoardView> = observers
            .iter()
            .filter_map(|&it| battle.view_for(it))
            .cloned()
            .map(BoardView::new)
            .collect();
        if session.has_begun() {
            let replay = session.replay();
            for board_view in &mut board_views {
                board_view.recall(&replay, replay.end());
                let unread = board_view.view().side.map(|side| session.last_lines(side));
                board_view.timeline.repeat(unread.unwrap_or_default());
            }
        } else {
            board_views.iter_mut().for_each(|it| it.play_opening(session.unopened()));
        }
        // With several humans, the first look goes to whichever of them moves next.
        let waiting = || battle.state().standing().filter(|&side| observers.contains(&Some(side)));
        let first = waiting().find(|&side| side >= battle.state().active).or(waiting().next());
        let seat = observers.iter().position(|&it| it == first).unwrap_or(0);
        let has_secrets = Player::human_teams(session.players(), &scenario.config).len() > 1;
        let awaited = first.filter(|_| has_secrets);
        let dialog = awaited.map(Dialog::HandOver);
        let (autosave, order_input, computer) =
            (Autosave::new(autosave), OrderInput::default(), Computer::default());
        Self {
            run: run_of(cx, &session),
            session,
            board_views,
            seat,
            order_input,
            squad_strip: SquadStrip::default(),
            computer,
            autosave,
            tutorial,
            dialog,
            awaited,
            has_shown_result: false,
            account: None,
        }
    }

    /// Makes it a trial, which leaves no autosave and no replay.
    pub fn unkept(mut self) -> Self {
        self.autosave.is_off = true;
        self
    }

    /// Starts another battle in place of this one, seen from where this one was.
    pub fn restart(&mut self, session: Session, cx: &mut Context) {
        // A battle in which nothing has been done is not worth keeping beside the next.
        let unbegun = if self.session.has_begun() { None } else { self.autosave.give_up() };
        let old = std::mem::replace(self, Self::new(session, unbegun, cx));
        self.autosave.is_off = old.autosave.is_off;
        self.board_views
            .iter_mut()
            .for_each(|board_view| board_view.keep_camera_of(cx, old.board_view()));
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn is_in_progress(&self) -> bool {
        self.session.has_begun() && !self.is_over()
    }

    fn board_view(&self) -> &BoardView {
        &self.board_views[self.seat]
    }

    fn take_seat(&mut self, side: SideId) {
        self.seat = self
            .board_views
            .iter()
            .position(|board_view| board_view.view().side == Some(side))
            .unwrap_or(0);
        (self.order_input, self.awaited) = (OrderInput::default(), None);
    }

    /// An ally has watched all along, so there is nothing to hide, and nothing to show again.
    fn pass_to_ally(&mut self, cx: &mut Context, side: SideId) {
        let from = self.seat;
        self.take_seat(side);
        if let Ok([old, new]) = self.board_views.get_disjoint_mut([from, self.seat]) {
            new.pass_over_speech(cx);
            new.keep_camera_of(cx, old);
            let squad = Vec::from_iter(new.view().own_units().map(|unit| Part::Face(unit.at)));
            let viewpoint = new.look_around(cx);
            new.show_parts(&cx.ui, &viewpoint, &squad);
        }
        cx.is_busy = true;
    }

    /// Whether it has ended, or every human's team is out of it.
    fn is_over(&self) -> bool {
        let state = self.session.battle().state();
        let is_out = |board_view: &BoardView| {
            let view = board_view.view();
            view.side.is_some_and(|side| state.is_team_out(&view.config, side))
        };
        state.outcome.is_some() || self.board_views.iter().all(is_out)
    }

    fn deliver(&mut self, report: &Report) {
        self.autosave.has_unsaved = true;
        self.tutorial.hear(report.events(Some(COMPANY)));

        for board_view in &mut self.board_views {
            board_view.timeline.enqueue(report.events(board_view.timeline.view.side));
        }
    }

    /// Gives the player's commands in turn, stopping if one brings a surprise.
    fn give(&mut self, cx: &mut Context, commands: Vec<Command>) {
        for command in commands {
            let side = Some(self.session.battle().state().active);
            let report = match self.session.apply(command) {
                Ok(report) => report,
                Err(refusal) => return cx.refuse(refusal),
            };
            self.deliver(&report);
            let is_surprise = |event: &Event| {
                matches!(event, Event::Halted { .. } | Event::Appeared(_) | Event::Died(_))
            };
            if report.has_news || report.events(side).iter().any(is_surprise) {
                return;
            }
        }
    }

    fn undo(&mut self) {
        let undone = self.session.last_report().unwrap_or_default();
        if self.session.undo() {
            self.order_input.start_over();
            self.tutorial.rewind_to(self.session.battle().view(COMPANY));
            self.board_views[self.seat].note("Undone");
            for board_view in &mut self.board_views {
                board_view.timeline.withdraw_lines(undone.events(board_view.timeline.view.side));
                if let Some(view) = self.session.battle().view_for(board_view.view().side) {
                    board_view.rewind_to(view);
                }
            }
            self.autosave.has_unsaved = true;
        }
    }

    /// Lets time pass: animation, the computer's moves, and whatever the end of a turn brings.
    fn advance(&mut self, cx: &mut Context) {
        let board_view = &mut self.board_views[self.seat];
        let is_skip = |gesture: Gesture| match gesture {
            Gesture::Click(point) => cx.ui.is_open(point),
            other => {
                other == Gesture::Key(Key::Enter) || other == Gesture::Key(cx.key(Action::EndTurn))
            }
        };
        let skips = !board_view.timeline.is_caught_up()
            && !board_view.is_speaking()
            && cx.ui.input.gesture.is_some_and(is_skip)
            && cx.ui.take(Some).is_some();
        // Any other press first catches the picture up, so that it acts on the present.
        board_view
            .play(cx, skips || (cx.ui.input.gesture.is_some() && board_view.view().is_own_turn()));
        if !self.is_over() && self.board_view().timeline.backlog() < 60 {
            for report in self.computer.play(&mut self.session, cx) {
                self.deliver(&report);
            }
        }
        if !self.board_view().timeline.is_caught_up() {
            return;
        }
        if !self.has_shown_result {
            self.show_challenge();
        }
        let active = self.session.battle().state().active;
        if self.is_over() {
            if !std::mem::replace(&mut self.has_shown_result, true) {
                let (battle, board_view) =
                    (self.session.battle(), &mut self.board_views[self.seat]);
                let unveiled = board_view.view().side.and_then(|side| battle.aftermath(side));
                if let Some(view) = unveiled {
                    board_view.cut_to(view);
                }

                self.dialog = Some(Dialog::Result);
            }
        } else if self.session.player(active) == Player::Human
            && self.board_view().view().side != Some(active)
        {
            if self.board_view().view().is_friend(active) {
                self.pass_to_ally(cx, active);
            } else {
                (self.dialog, self.awaited) = (Some(Dialog::HandOver(active)), Some(active));
            }
        }
        cx.is_busy |= self.dialog.is_some();
    }

    fn show_challenge(&mut self) {
        let board_view = &mut self.board_views[self.seat];
        let challenge =
            board_view.view().config.challenge.filter(|_| board_view.view().side == Some(COMPANY));
        board_view.challenge =
            challenge.zip(self.session.challenge_standing()).map(|(challenge, standing)| {
                let (count, is_met) = (standing.count, standing.is_met);
                let standing = match challenge {
                    Challenge::Fell(..) | Challenge::Own(_) => format!(" ({count})"),
                    _ => if is_met { "" } else { " (missed)" }.to_owned(),
                };
                (words::challenge(challenge) + &standing, is_met)
            });
    }

    fn board_and_panels(&mut self, cx: &mut Context) -> Transition {
        let is_over = self.is_over();
        let (board_view, order_input) = (&mut self.board_views[self.seat], &mut self.order_input);
        let (viewpoint, board) = (board_view.look_around(cx), board_view.view().board.clone());
        let (mut canvas, mut card, mut commands) =
            (Canvas::new(viewpoint, &board), Card::default(), Vec::new());
        let view = board_view.view();
        let is_commanding = view.is_own_turn() && board_view.timeline.is_caught_up();
        if !view.is_own_turn()
            || (board_view.timeline.is_caught_up() && order_input.has_finished_with_unit(view))
        {
            *order_input = OrderInput::default();
        }
        let waiting = match &view.config.side(view.state.active).name {
            _ if is_over && board_view.timeline.is_caught_up() => {
                Some("The battle is over".to_owned())
            }
            name => (!view.is_own_turn()).then(|| format!("{name} is moving…")),
        };
        if is_commanding && board_view.tool.is_none() {
            commands = order_input.frame(cx, board_view, &mut canvas, &mut card);
        } else {
            card = board_view.study(cx, &mut canvas);
        }
        let is_tutored = is_commanding && board_view.view().side == Some(COMPANY);
        if is_tutored {
            self.tutorial.mark(&mut canvas, board_view, order_input);
            board_view.prompted = self.tutorial.prompt().and_then(|prompt| prompt.button);
        }
        board_view.present(
            cx,
            canvas,
            order_input.selected().filter(|_| board_view.timeline.is_caught_up()),
            true,
        );
        let wants_menu = self.squad_strip.draw_with_hud(cx, board_view, order_input);
        if self.run.as_ref().is_some_and(|run| !run.relics.is_empty()) {
            let button = relics::button().captioned(Icon::GEM, "Relics");
            if cx.ui.button(board_view.spare_button, button) {
                self.dialog = Some(Dialog::Relics(RelicList::default()));
            }
        }
        let request = if board_view.is_speaking() {
            board_view.show_speech(cx, &viewpoint);
            None
        } else {
            action_bar::draw(cx, board_view, order_input, self.session.can_undo(), waiting)
        };
        if is_tutored {
            self.tutorial.speak(cx, board_view, &viewpoint);
        }
        board_view.show_card(cx, &viewpoint, card);
        if wants_menu || order_input.take_escape(cx, board_view) {
            self.dialog = Some(if is_over { Dialog::Result } else { Dialog::Pause });
        }
        match request {
            Some(Request::Give(more)) => commands.extend(more),
            Some(Request::Undo) => self.undo(),
            Some(Request::EndTurn) if board_view.view().own_units().any(|unit| unit.can_act) => {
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
        if self.awaited.is_none() {
            cx.ui.is_inert |= self.dialog.is_some();
            transition = self.board_and_panels(cx);
            cx.ui.is_inert = is_covered;
        }
        if let Some(dialog) = dialog.filter(|_| !is_covered) {
            transition = self.run_dialog(cx, dialog);
            if self.dialog.is_none() {
                self.dialog = self.awaited.map(Dialog::HandOver);
            }
        }
        let is_over = self.is_over();
        if self.autosave.has_unsaved && cx.storage.is_overtaken(&self.session) {
            cx.warn("The expedition has moved on in another window. This is where it now stands.");
            return Transition::Replace(Destination::Expedition(None));
        }
        self.autosave.keep(cx, &self.session, is_over);
        transition
    }

    fn describe(&self, cx: &Context) -> Value {
        let mut description = self.board_view().describe(cx);
        description["screen"] = json!("battle");
        description["selected"] = json!(self.order_input.selected().map(|id| id.0));
        let view = self.board_view().view();
        let reach =
            self.order_input.selected().and_then(|id| view.unit(id)).map(|unit| view.reach(&unit));
        description["reach"] =
            reach.iter().flat_map(Reach::iter).map(|(face, _)| face.to_string()).collect();
        description["is_awaiting_orders"] =
            json!(view.is_own_turn() || self.has_shown_result || self.board_view().is_speaking());
        description["prompt"] = json!(self.tutorial.prompt().map(|prompt| &prompt.say));
        description["dialog"] = json!(self.dialog.as_ref().map(|dialog| format!("{dialog:?}")));
        description["account"] = json!(self.account.as_ref().map(Account::text));
        description["summary"] = json!(self.account.is_some().then(|| self.summary().text()));
        description["verdict"] =
            json!((self.dialog == Some(Dialog::Result)).then(|| self.verdict().to_string()));
        description
    }
}
