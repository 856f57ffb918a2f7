//! The end of a battle: who won, who did what, and where to go next.

use std::fmt;

use glam::Vec2;

use super::account::Account;
use super::{BattleScreen, run_of};
use crate::app::context::Context;
use crate::app::screen::{Destination, Transition};
use crate::app::{run_words, words};
use crate::gfx::{Rect, Type};
use crate::model::COMPANY;
use crate::platform;
use crate::session::Player;
use crate::ui::materials::heading;
use crate::ui::theme::*;
use crate::ui::{Button, Card, Flow, Key};

const WIDTH: f32 = 740.0;
/// The chart's width beside the story, and its height under it.
const CHART: Vec2 = Vec2::new(230.0, 92.0);

#[derive(Clone, Copy)]
enum Next {
    Rematch,
    Replay,
    Board,
    Leave,
}

/// How the battle ended, for the people at the screen.
#[derive(PartialEq, Eq)]
pub enum Verdict {
    Victory,
    Defeat,
    Draw,
    /// With the name of the winner, where the people playing are not all of one team.
    WonBy(String),
    WonByTeam(String),
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Victory => f.write_str("Victory"),
            Self::Defeat => f.write_str("Defeat"),
            Self::Draw => f.write_str("Draw"),
            Self::WonBy(name) => write!(f, "{name} wins"),
            Self::WonByTeam(names) => write!(f, "{names} win"),
        }
    }
}

impl BattleScreen {
    pub(super) fn verdict(&self) -> Verdict {
        let battle = self.session.battle();
        let config = &battle.scenario().config;
        let humans = Player::human_teams(self.session.players(), config);
        match battle.state().outcome.map(|outcome| outcome.winner) {
            Some(None) => Verdict::Draw,
            Some(Some(side)) if humans.len() != 1 && config.has_allies(side) => {
                Verdict::WonByTeam(config.team_name(side))
            }
            Some(Some(side)) if humans.len() != 1 => Verdict::WonBy(config.team_name(side)),
            Some(Some(_)) if battle.is_won_by(humans[0]) => Verdict::Victory,
            _ => Verdict::Defeat,
        }
    }

    pub(super) fn summary(&self) -> Card {
        let (view, mut card) = (self.board_view().view(), Card::default());
        let ending = match (self.session.conceder(), view.state.outcome) {
            (Some(side), _) => format!("{} conceded.", view.config.side(side).name),
            (_, Some(outcome)) => words::outcome(view, outcome),
            _ => "Your side is out of the battle.".to_owned(),
        };
        card.pair(ending, words::plural(view.state.round.into(), "round"), STRONG, QUIET);
        if let Some(challenge) = view.config.challenge.filter(|_| view.side == Some(COMPANY)) {
            let (word, color) =
                if self.session.has_met_challenge() { ("Met", ACCENT) } else { ("Missed", QUIET) };
            card.pair(words::challenge(challenge), word, BODY, color);
        }
        if let Some(run) = &self.run {
            if let Some(losses) = run_words::losses(run) {
                card.styled(losses, BODY, BAD);
            }
            if run.ending().is_none() {
                card.styled(run_words::wounds(run), BODY, TEXT);
            }
        }
        card
    }

    /// Opens the dialog and fills it, but for a `foot` of that height, which it returns.
    fn tell(&self, cx: &mut Context, account: &Account, foot: f32) -> Rect {
        let (verdict, summary, is_narrow) = (self.verdict(), self.summary(), cx.ui.is_narrow());
        let has_story = account.has_bloodshed();
        let wanted = if has_story || account.roll_length() > 4 { WIDTH } else { 560.0 };
        let width = cx.ui.dialog_width(wanted);
        let summary_height = summary.size(&cx.ui.painter, width).y;
        let (columns, cell) = if is_narrow { (4, 92.0) } else { (8, 112.0) };
        let columns = account.roll_length().clamp(1, columns);
        let roll = account.roll_length().div_ceil(columns) as f32 * (cell + 2.0);
        let fixed = 26.0 + summary_height + roll + foot + 2.0 * PADDING;
        // The story has whatever height is left, and in a narrow window the chart has what it leaves.
        let spare = cx.ui.screen().size.y - fixed - 100.0 - PADDING;
        let sheet_width = if is_narrow { width } else { width - CHART.x - PADDING };
        let sheet = account.sheet_height(&cx.ui.painter, Vec2::new(sheet_width, spare));
        let has_chart = has_story && (!is_narrow || spare - sheet >= CHART.y + PADDING);
        let story = match (has_chart, is_narrow) {
            (true, true) => sheet + CHART.y + PADDING,
            (true, false) => sheet.max(CHART.y + 30.0),
            (false, _) => sheet,
        };
        let gap = if story > 0.0 { PADDING } else { 0.0 };
        let mut inside = cx.ui.dialog("", wanted, fixed + story + gap);
        let painter = &mut cx.ui.painter;
        let color = if verdict == Verdict::Defeat { BAD } else { ACCENT };
        let top = Rect { min: inside.min - Vec2::Y * 26.0, ..inside.take_top(26.0, 0.0) };
        let fits = painter.width_of(&verdict.to_string(), TITLE) < width;
        heading(
            painter,
            top,
            &verdict.to_string(),
            if fits { Type { size: 56.0, ..TITLE } } else { BANNER },
            color,
        );
        summary.draw(painter, inside.take_top(summary_height, PADDING));
        let mut place = inside.take_top(story, gap);
        if has_chart {
            let chart = if is_narrow || sheet == 0.0 {
                place.take_bottom(CHART.y, PADDING)
            } else {
                place.take_right(CHART.x, PADDING)
            };
            account.draw_chart(painter, chart);
        }
        if sheet > 0.0 {
            account.draw_sheet(painter, place);
        }
        let place = inside.take_top(roll, PADDING);
        let place =
            Rect::around(place.centre(), place.size.with_x(width.min(110.0 * columns as f32)));
        account.draw_roll(painter, place, columns, cell);
        inside
    }

    fn choices(&self, has_won: bool, share: f32) -> Flow<Next> {
        let again = |label| {
            (Button::new(label).tip("The same map and players, with new dice."), Next::Rematch)
        };
        let onward = |label| (Button::new(label).tip("Go back to the company."), Next::Leave);
        let ((first, next), last) = match (&self.session.mission, has_won) {
            (None, _) => (again("Rematch"), (self.way_out(), Next::Leave)),
            (Some(_), true) => (onward("March on"), again("Rematch")),
            (Some(_), false) => (again("Try again"), onward("To the campaign")),
        };
        let replay = Button::new("Watch replay").tip("See the battle again, with or without fog.");
        let board =
            Button::new("See the board").tip("Put this away. The menu button brings it back.");
        let mut flow = Flow::new(CONTROL);
        if self.session.expedition.is_some() {
            let is_over = self.run.as_ref().is_none_or(|run| run.ending().is_some());
            let onward = Button::new(if is_over { "To the summary" } else { "March on" });
            flow.add(
                2.0 * share,
                onward.tip("Go back to the expedition.").primary(true),
                Next::Leave,
            );
            flow.add(share, replay, Next::Replay);
            flow.add(share, board, Next::Board);
            return flow;
        }
        for (button, next) in
            [(first.primary(true), next), (replay, Next::Replay), (board, Next::Board), last]
        {
            flow.add(share, button, next);
        }
        flow
    }

    pub(super) fn result(&mut self, cx: &mut Context) -> Transition {
        if self.account.is_none() {
            self.run = run_of(cx, &self.session);
        }
        let share = if cx.ui.is_narrow() { 0.5 } else { 0.25 };
        let choices = self.choices(self.verdict() == Verdict::Victory, share);
        let account = self.account.take();
        let account =
            account.unwrap_or_else(|| Account::of(&self.session, self.board_view().view()));
        let inside = self.tell(cx, &account, choices.height());
        self.account = Some(account);
        let escape = cx.ui.take_key(&[Key::Escape]).then_some(Next::Board);
        match choices.show(&mut cx.ui, inside).or(escape) {
            Some(Next::Rematch) => {
                let session = Box::new(self.session.rematch(platform::entropy()));
                Transition::Replace(Destination::Battle { session, autosave: None })
            }
            Some(Next::Replay) => {
                Transition::Open(Destination::ReplayViewer(Box::new(self.session.replay())))
            }
            Some(Next::Leave) => Transition::Replace(match &self.session.mission {
                Some(mission) => Destination::Campaign(mission.path.clone()),
                None if self.session.expedition.is_some() => Destination::Expedition(None),
                None => Destination::Title,
            }),
            next => {
                self.dialog.take_if(|_| next.is_some());
                Transition::Stay
            }
        }
    }
}
