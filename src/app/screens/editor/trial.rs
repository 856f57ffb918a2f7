//! The computer's games on the map: running them between frames, and showing how they went.

use serde_json::{Value, json};

use super::Editor;
use super::edits::Edit;
use super::sheet::{Row, Sheet};
use super::wording::side_color;
use crate::app::board_view::Canvas;
use crate::app::context::{Context, now};
use crate::app::words::plural;
use crate::edit::Trial;
use crate::grid::Face;
use crate::scene::Color;
use crate::ui::theme::*;
use crate::ui::{Button, Card};

const GAMES: u32 = 40;
/// They darken, and their discs grow, so that hue is not needed to read them.
const HEAT: [Color; 4] =
    [Color::hex(0xfff2a8), Color::hex(0xffb23e), Color::hex(0xf2582a), Color::hex(0xb3123c)];

/// The most damage that each step of the key stands for. The lower steps are the narrower, since
/// most of the harm is done on a few hexes.
fn steps(trial: &Trial) -> [u32; 4] {
    [1, 3, 6, 10].map(|tenths| (trial.most_damage * tenths).div_ceil(10))
}

fn each_game(trial: &Trial, sum: u32) -> String {
    let tenths = (10 * sum + trial.played / 2) / trial.played.max(1);
    format!("{}.{}", tenths / 10, tenths % 10)
}

impl Editor {
    fn is_trial_stale(&self) -> bool {
        self.trial.as_ref().is_some_and(|it| it.scenario.map_text != self.document.source().text)
    }

    pub(super) fn start_trial(&mut self, cx: &mut Context) {
        if let Some(scenario) = self.playable(cx) {
            self.trial = Some(Trial::new(scenario, GAMES));
        }
    }

    /// Gives the games about half of each frame.
    pub(super) fn run_trial(&mut self, cx: &mut Context) {
        let is_stale = self.is_trial_stale();
        let Some(trial) = self.trial.as_mut().filter(|it| it.is_running()) else { return };
        let deadline = now() + f64::from((cx.seconds * 0.5).clamp(0.008, 0.08));
        cx.is_busy = true;
        if is_stale {
            trial.stop();
        }
        while trial.is_running() && now() < deadline {
            if let Err(fault) = trial.step() {
                cx.warn(format!("A game went wrong: {fault}."));
            }
        }
    }

    pub(super) fn trial_sheet(&self) -> Sheet {
        let play = |label: String| {
            let tip = "The computer plays every side, at its normal level.";
            (Button::new(label).tip(tip), Edit::StartTrial)
        };
        let Some(trial) = self.trial.as_ref().filter(|it| it.wanted > 0) else {
            let mut sheet = Sheet::titled("Is it fair?");
            sheet.note("The computer plays itself, and shows who wins and where the fighting is.");
            sheet.grid(vec![play(format!("Play {GAMES} games"))], 1);
            return sheet;
        };
        let (is_stale, games) = (self.is_trial_stale(), plural(trial.played as usize, "game"));
        let mut sheet = Sheet::titled(match trial.is_running() {
            true => format!("Playing: {} of {}", trial.played, trial.wanted),
            false if is_stale => format!("{games}, out of date"),
            false => format!("Wins in {games}"),
        });
        sheet.add(Row::Buttons(match trial.is_running() {
            true => {
                vec![(Button::new("Stop").tip("Keep the games that are over."), Edit::StopTrial)]
            }
            false => vec![
                play("Play again".to_owned()),
                (Button::new("Hide").tip("Put these results away."), Edit::DropTrial),
            ],
        }));
        let faded = |color: Color| if is_stale { HAIRLINE.mixed(QUIET, 0.4) } else { color };
        let mut bar = |label: String, count: u32, color: Color| {
            let share = count as f32 / trial.played.max(1) as f32;
            sheet.add(Row::Bar { label, value: count.to_string(), share, color: faded(color) });
        };
        let config = &trial.scenario.config;
        for side in config.one_of_each_team(config.side_ids()) {
            bar(config.team_name(side), trial.wins[side.index()], side_color(side.index()));
        }
        if trial.draws > 0 {
            bar("Draws".to_owned(), trial.draws, QUIET);
        }
        let rounds = each_game(trial, trial.rounds);
        if is_stale {
            sheet.add(Row::Note("The map has changed since these games.".to_owned(), ACCENT));
        } else if trial.played > 0 {
            sheet.note(format!("A game lasts {rounds} rounds on average."));
        }
        if trial.most_damage > 0 {
            sheet.add(Row::Heading("Damage on a hex per game, up to".to_owned()));
            let key = HEAT.into_iter().zip(steps(trial));
            sheet.add(Row::Key(
                key.map(|(color, most)| (faded(color), each_game(trial, most))).collect(),
            ));
        } else if trial.played > 0 {
            sheet.note("Nobody was ever hurt.");
        }
        sheet
    }

    /// Once the board has changed its size, the hexes are not the same ones.
    fn heat(&self) -> Option<&Trial> {
        let size = self.document.draft().board.extent();
        self.trial.as_ref().filter(|it| it.scenario.board.extent() == size)
    }

    pub(super) fn draw_heat(&self, canvas: &mut Canvas<'_>, near: &mut dyn Iterator<Item = Face>) {
        let (Some(trial), is_stale) = (self.heat(), self.is_trial_stale()) else { return };
        for face in near.filter(|&face| trial.damage.get(face) > 0) {
            let step =
                steps(trial).iter().position(|&most| trial.damage.get(face) <= most).unwrap_or(3);
            let (color, radius) =
                (if is_stale { QUIET } else { HEAT[step] }, 0.16 + 0.13 * step as f32);
            if !is_stale {
                canvas.decals.fill(face, color.faded(0.3 + 0.08 * step as f32));
            }
            canvas.decals.dot(face, radius + 0.045, PANEL.faded(0.6));
            canvas.decals.dot(face, radius, color);
        }
    }

    pub(super) fn describe_trial(&self) -> Value {
        let Some(trial) = &self.trial else { return Value::Null };
        json!({ "played": trial.played, "wins": trial.wins, "is_stale": self.is_trial_stale() })
    }

    pub(super) fn explain_heat(&self, card: &mut Card, face: Face) {
        if let Some(trial) =
            self.heat().filter(|it| it.damage.get(face) > 0 && !self.is_trial_stale())
        {
            card.pair(
                "Damage here in a game",
                each_game(trial, trial.damage.get(face)),
                SMALL,
                ACCENT,
            );
        }
    }
}
