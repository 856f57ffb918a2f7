//! The replay viewer.

use glam::Vec2;
use serde_json::{Value, json};

use crate::app::board_view::{BoardView, Canvas};
use crate::app::context::Context;
use crate::app::screen::{Screen, Transition};
use crate::gfx::{Icon, Rect};
use crate::model::SideId;
use crate::rules::Battle;
use crate::session::{Replay, Step};
use crate::ui::theme::*;
use crate::ui::{Button, Gesture, Key};

pub struct ReplayViewer {
    replay: Replay,
    checksums: Vec<u64>,
    /// Every moment that can be stopped at, in order.
    steps: Vec<Step>,
    position: usize,
    battle: Battle,
    board_view: BoardView,
    is_playing: bool,
    /// How long the present moment has been on show.
    dwell: f32,
}

impl ReplayViewer {
    pub fn new(replay: Replay) -> Self {
        let checksums = replay.recomputed_checksums();
        let verified = replay.turns_matching(&checksums);
        // Where today's rules disagree with the record, only its own positions are shown.
        let in_turn = |turn: usize| {
            let commands = replay
                .turns
                .get(turn)
                .filter(|_| turn < verified)
                .map_or(1, |it| it.commands.len());
            (0..commands.max(1)).map(move |command| Step { turn, command })
        };
        let steps = (0..=replay.turns.len()).flat_map(in_turn).collect();
        let battle = replay.battle_at(Step::default());
        let board_view =
            BoardView::new(battle.view_for(None).unwrap_or(battle.view(SideId(0))).clone());
        Self {
            replay,
            checksums,
            steps,
            position: 0,
            battle,
            board_view,
            is_playing: true,
            dwell: 0.0,
        }
    }

    fn verified_turns(&self) -> usize {
        self.replay.turns_matching(&self.checksums)
    }

    fn seek(&mut self, position: usize, observer: Option<SideId>) {
        self.position = position.min(self.steps.len() - 1);
        self.battle = self.replay.battle_at(self.steps[self.position]);
        self.battle
            .view_for(observer)
            .into_iter()
            .for_each(|view| self.board_view.cut_to(view.clone()));
        self.board_view.recall(&self.replay, self.steps[self.position]);
    }

    fn step_forward(&mut self) {
        let (step, observer) = (self.steps[self.position], self.board_view.view().side);
        let command = self.replay.command_at(step).filter(|_| step.turn < self.verified_turns());
        match command.map(|command| self.battle.apply(command)) {
            Some(Ok(report)) => {
                self.position += 1;
                self.board_view.timeline.enqueue(report.events(observer));
            }
            _ if self.position + 1 < self.steps.len() => {
                self.seek(self.position + 1, observer);
                self.dwell = -1.0;
            }
            _ => self.is_playing = false,
        }
    }

    /// Returns whether the viewer was closed.
    fn controls(&mut self, cx: &mut Context) -> bool {
        let (screen, observer) = (cx.ui.screen(), self.board_view.view().side);
        let size = Vec2::new((screen.size.x - 2.0 * MARGIN).min(620.0), 110.0);
        let panel =
            Rect::around(Vec2::new(screen.centre().x, screen.size.y - MARGIN - size.y / 2.0), size);
        cx.ui.panel(panel);
        let mut inside = panel.inset(10.0);
        let (turns, caption) = (self.replay.turns.len(), inside.take_top(16.0, 2.0));
        let (proof, color) = if self.verified_turns() == turns {
            ("Checksums verified", GOOD)
        } else {
            ("Other rules: showing recorded positions", BAD)
        };
        let turn = format!("Turn {} of {turns}", (self.steps[self.position].turn + 1).min(turns));
        cx.ui.painter.text(&turn, Vec2::new(caption.min.x, caption.centre().y), 0.0, SMALL, QUIET);
        cx.ui.painter.text(
            proof,
            Vec2::new(caption.max().x, caption.centre().y),
            1.0,
            SMALL,
            color,
        );

        let last = (self.steps.len() - 1).max(1) as f32;
        let scrubbed =
            cx.ui.slider(inside.take_top(30.0, 2.0), "Timeline", self.position as f32 / last);
        let mut goal = scrubbed.map(|share| (share * last).round() as usize);
        let is_closed = cx.ui.keyed_button(
            inside.take_right(64.0, GAP),
            Some(Key::Escape),
            Button::new("Close"),
        );
        let fog = observer
            .map_or("None", |side| &self.board_view.view().config.side(side).name)
            .to_owned();
        if cx.ui.keyed_button(
            inside.take_right(inside.size.x - 150.0, GAP),
            Some(Key::F),
            Button::new("Fog").value(fog).hint("F").tip("Whose eyes to watch through."),
        ) {
            let next = observer.map_or(0, |side| side.0 + 1);
            self.seek(
                self.position,
                (usize::from(next) < self.replay.players.len()).then_some(SideId(next)),
            );
        }
        let buttons = [
            ("Step back", Icon::BACK, Key::Left),
            if self.is_playing {
                ("Pause", Icon::PAUSE, Key::Space)
            } else {
                ("Play", Icon::PLAY, Key::Space)
            },
            ("Step forward", Icon::NEXT, Key::Right),
        ];
        for (rect, (label, icon, key)) in inside.columns(3, GAP).zip(buttons) {
            if cx.ui.keyed_button(
                rect,
                Some(key),
                Button::new(label).icon_only(icon).hint(format!("{key:?}")),
            ) {
                self.is_playing = label == "Play";
                match key {
                    Key::Left => goal = Some(self.position.saturating_sub(1)),
                    Key::Right => self.step_forward(),
                    _ if self.is_playing && self.position + 1 == self.steps.len() => {
                        self.seek(0, observer)
                    }
                    _ => {}
                }
            }
        }
        goal = goal.or(cx.ui.take(|gesture| {
            [(Key::Home, 0), (Key::End, usize::MAX)]
                .into_iter()
                .find(|it| gesture == Gesture::Key(it.0))
                .map(|it| it.1)
        }));
        if let Some(goal) = goal.filter(|&goal| goal != self.position) {
            self.is_playing = false;
            self.seek(goal, self.board_view.view().side);
        }
        is_closed
    }
}

impl Screen for ReplayViewer {
    fn frame(&mut self, cx: &mut Context) -> Transition {
        self.board_view.play(
            cx,
            matches!(cx.ui.input.gesture, Some(Gesture::Click(_) | Gesture::Key(Key::Right))),
        );
        self.dwell += cx.seconds;
        if self.is_playing && self.board_view.timeline.is_caught_up() && self.dwell >= 0.0 {
            self.step_forward();
        }
        cx.is_busy |= self.is_playing;
        let (viewpoint, board) =
            (self.board_view.look_around(cx), self.board_view.view().board.clone());
        let mut canvas = Canvas::new(viewpoint, &board);
        // Left and right step through the replay, so they are kept from the cursor.
        let stepping = cx.ui.take(|gesture| {
            matches!(gesture, Gesture::Key(Key::Left | Key::Right)).then_some(gesture)
        });
        let card = self.board_view.study(cx, &mut canvas);
        cx.ui.input.gesture = cx.ui.input.gesture.or(stepping);
        self.board_view.present(cx, canvas, None, true);
        let is_closed = self.board_view.hud(cx) | self.controls(cx);
        self.board_view.show_card(cx, &viewpoint, card);
        if is_closed { Transition::Back } else { Transition::Stay }
    }

    fn describe(&self, cx: &Context) -> Value {
        let mut description = self.board_view.describe(cx);
        description["screen"] = json!("replay");
        description["position"] = json!([self.position, self.steps.len() - 1]);
        description["checksums"] = self.checksums.iter().map(|sum| format!("{sum:016x}")).collect();
        description
    }
}
