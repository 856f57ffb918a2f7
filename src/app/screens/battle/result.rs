//! The end of a battle: who won, who did what, and where to go next.

use std::fmt;

use glam::Vec2;

use super::BattleScreen;
use crate::app::context::Context;
use crate::app::screen::{Destination, Transition};
use crate::app::words;
use crate::model::COMPANY;
use crate::platform;
use crate::rules::UnitId;
use crate::session::Player;
use crate::ui::theme::*;
use crate::ui::{Button, Card, Flow, Key};

const UNITS_LISTED: usize = 8;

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

    fn account(&self) -> Card {
        let (view, scenario) = (self.board_view().view(), self.session.battle().scenario());
        let mut card = Card::saying(match (self.session.conceder(), view.state.outcome) {
            (Some(side), _) => format!("{} conceded.", view.config.side(side).name),
            (_, Some(outcome)) => words::outcome(view, outcome),
            _ => "Your side is out of the battle.".to_owned(),
        });
        card.rule().pair("Rounds", view.state.round.to_string(), BODY, TEXT);
        if let Some(challenge) = view.config.challenge.filter(|_| view.side == Some(COMPANY)) {
            let (word, color) =
                if self.session.has_met_challenge() { ("Met", ACCENT) } else { ("Missed", QUIET) };
            card.pair(words::challenge(challenge), word, BODY, color);
        }
        let units = (0..).zip(&scenario.placements);
        let units = units.filter(|(_, unit)| view.knows_all_of(unit.side));
        let mut deeds: Vec<_> =
            units.map(|(id, unit)| (self.session.stats().deeds(UnitId(id)), id, unit)).collect();
        deeds.sort_by_key(|(deeds, ..)| u32::MAX - deeds.damage);
        card.rule();
        for (deeds, id, unit) in deeds.into_iter().take(UNITS_LISTED) {
            let (fate, color) = if deeds.has_fallen { (" · fell", BAD) } else { ("", TEXT) };
            let record = format!(
                "{} damage · {}{fate}",
                deeds.damage,
                words::plural(deeds.kills.into(), "kill")
            );
            let name = match view.config.class(unit.class) {
                class if class.is_person || !view.config.has_allies(unit.side) => {
                    class.name.clone()
                }
                class => format!("{} {}", view.config.side(unit.side).name, class.name),
            };
            card.pair(view.config.name_of(id).unwrap_or(&name), record, SMALL, color);
        }
        card
    }

    fn choices(&self, has_won: bool) -> Flow<Next> {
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
        for (button, next) in
            [(first.primary(true), next), (replay, Next::Replay), (board, Next::Board), last]
        {
            flow.add(0.5, button, next);
        }
        flow
    }

    pub(super) fn result(&mut self, cx: &mut Context) -> Transition {
        let verdict = self.verdict();
        let (card, choices) = (self.account(), self.choices(verdict == Verdict::Victory));
        let height = card.size(&cx.ui.painter, cx.ui.dialog_width(380.0)).y;
        let mut inside = cx.ui.dialog("", 380.0, height + 36.0 + PADDING + choices.height());
        let fits = cx.ui.painter.width_of(&verdict.to_string(), TITLE) < inside.size.x;
        let (style, color) = (
            if fits { TITLE } else { HEADING },
            if verdict == Verdict::Defeat { BAD } else { ACCENT },
        );
        let heading = inside.take_top(36.0, 0.0).centre() - Vec2::Y * 26.0;
        let (words, style) = cx.ui.painter.squeezed(&verdict.to_string(), style, inside.size.x);
        cx.ui.painter.text(&words, heading, 0.5, style, color);
        card.draw(&mut cx.ui.painter, inside.take_top(height, PADDING));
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
                None => Destination::Title,
            }),
            next => {
                self.dialog.take_if(|_| next.is_some());
                Transition::Stay
            }
        }
    }
}
