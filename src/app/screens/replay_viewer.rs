//! The replay viewer.

use glam::Vec2;
use serde_json::{Value, json};

use crate::app::board_view::{BoardView, Canvas};
use crate::app::context::Context;
use crate::app::hand_over::{self, HandOver};
use crate::app::screen::{Screen, Transition};
use crate::app::screen_menu;
use crate::gfx::{Icon, Rect};
use crate::model::SideId;
use crate::rules::Battle;
use crate::session::{Player, Replay, Step, Verification};
use crate::ui::theme::*;
use crate::ui::{Button, Gesture, Key, next_of};

pub struct ReplayViewer {
    replay: Replay,
    checksums: Vec<u64>,
    /// How many turns, from the first, play as they were recorded.
    verified: usize,
    /// Every moment that can be stopped at, in order.
    steps: Vec<Step>,
    position: usize,
    battle: Battle,
    board_view: BoardView,
    is_playing: bool,
    /// How long the present moment has been on show.
    dwell: f32,
    /// Whose eyes it may be watched through. `None` sees everything.
    observers: Vec<Option<SideId>>,
    /// The side that the seat is being handed to. Until it sits down, the board is hidden.
    awaited: Option<SideId>,
    shows_menu: bool,
}

/// While a human is still in the battle, only the humans' own teams; then anyone.
fn observers(replay: &Replay) -> Vec<Option<SideId>> {
    let (end, sides) = (replay.battle_at(replay.end()), || replay.scenario.config.side_ids());
    let config = &replay.scenario.config;
    let humans = Player::human_teams(&replay.players, config);
    let is_in = |&side: &SideId| !end.state().is_team_out(config, side);
    if end.state().outcome.is_none() && humans.iter().any(is_in) {
        humans.into_iter().map(Some).collect()
    } else {
        [None].into_iter().chain(sides().map(Some)).collect()
    }
}

impl ReplayViewer {
    pub fn new(replay: Replay) -> Self {
        let Verification { checksums, mismatch } = replay.verify();
        let verified = mismatch.map_or(replay.turns.len(), |(turn, _)| turn);
        let battle = replay.battle_at(Step::default());
        let observers = observers(&replay);
        let steps = replay.stops(observers[0], verified);
        let mut board_view =
            BoardView::new(battle.view_for(observers[0]).unwrap_or(battle.view(SideId(0))).clone());
        board_view.play_opening(replay.unopened());
        Self {
            replay,
            checksums,
            verified,
            steps,
            position: 0,
            battle,
            board_view,
            is_playing: true,
            dwell: 0.0,
            awaited: observers[0].filter(|_| observers.len() > 1),
            observers,
            shows_menu: false,
        }
    }

    fn is_secret(&self) -> bool {
        !self.observers.contains(&None)
    }

    fn seek(&mut self, position: usize, observer: Option<SideId>) {
        self.position = position.min(self.steps.len() - 1);
        self.battle = self.replay.battle_at(self.steps[self.position]);
        if let Some(view) = self.battle.view_for(observer) {
            self.board_view.cut_to(view.clone());
        }
        self.board_view.recall(&self.replay, self.steps[self.position]);
    }

    fn watch_as(&mut self, observer: Option<SideId>) {
        let step = self.steps[self.position];
        self.steps = self.replay.stops(observer, self.verified);
        self.seek(self.steps.partition_point(|&it| it <= step) - 1, observer);
    }

    fn step_forward(&mut self) {
        let (step, observer) = (self.steps[self.position], self.board_view.view().side);
        let Some(&next) = self.steps.get(self.position + 1) else {
            self.is_playing = false;
            return;
        };
        // Where the rules disagree with the record, only its own positions are shown.
        if step.turn >= self.verified {
            self.seek(self.position + 1, observer);
            self.dwell = -1.0;
            return;
        }
        for command in self.replay.commands_between(step, next) {
            if let Ok(report) = self.battle.apply(command) {
                self.board_view.timeline.enqueue(report.events(observer));
            }
        }
        self.position += 1;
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
        let (proof, color) = if self.verified == turns {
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
        let close = Button::new("Close").tip("Leave the replay.");
        let is_closed = cx.ui.button(inside.take_right(64.0, GAP), close);
        let fog = observer.map_or("None", |side| &self.board_view.view().config.side(side).name);
        let only = "Until the battle is over, you can watch only what your side saw";
        let fog = Button::new("Fog").value(fog).hint("F").tip("Whose eyes to watch through.");
        let fog = fog.refused((self.observers.len() == 1).then(|| only.to_owned()));
        if cx.ui.keyed_button(
            inside.take_right(inside.size.x - (inside.size.x * 0.55).min(150.0), GAP),
            Some(Key::F),
            fog,
        ) {
            let next = next_of(&self.observers, observer);
            self.awaited = next.filter(|_| self.is_secret());
            self.watch_as(next);
        }
        let places: Vec<Rect> = inside.columns(3, GAP).collect();
        let mut control = |place: Rect, button: Button, icon: Icon, key: Key| {
            let button = button.icon_only(icon).hint(format!("{key:?}"));
            cx.ui.keyed_button(place, Some(key), button)
        };
        let back = Button::new("Step back").tip("Go back one order. Home goes to the start.");
        if control(places[0], back, Icon::BACK, Key::Left) {
            (self.is_playing, goal) = (false, Some(self.position.saturating_sub(1)));
        }
        let (button, icon) = if self.is_playing {
            (Button::new("Pause").tip("Stop here."), Icon::PAUSE)
        } else {
            (Button::new("Play").tip("Watch from here on."), Icon::PLAY)
        };
        if control(places[1], button, icon, Key::Space) {
            self.is_playing ^= true;
            if self.is_playing && self.position + 1 == self.steps.len() {
                self.seek(0, observer);
                self.board_view.play_opening(self.replay.unopened());
            }
        }
        let forward = Button::new("Step forward").tip("Show the next order. End goes to the last.");
        if control(places[2], forward, Icon::NEXT, Key::Right) {
            self.is_playing = false;
            if self.board_view.is_speaking() {
                self.board_view.next_line(cx);
            } else {
                self.step_forward();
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

    fn board_and_controls(&mut self, cx: &mut Context) -> Transition {
        if !cx.ui.is_inert {
            let skips =
                matches!(cx.ui.input.gesture, Some(Gesture::Click(_) | Gesture::Key(Key::Right)));
            self.board_view.play(cx, skips);
            self.dwell += cx.seconds;
            if self.is_playing && self.board_view.timeline.is_caught_up() && self.dwell >= 0.0 {
                self.step_forward();
            }
            cx.is_busy |= self.is_playing && !self.board_view.is_speaking();
        }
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
        let wants_menu = self.board_view.hud(cx);
        let is_closed = self.controls(cx);
        self.board_view.show_speech(cx, &viewpoint);
        self.shows_menu |= wants_menu || cx.ui.take_key(&[Key::Escape]);
        self.board_view.show_card(cx, &viewpoint, card);
        if is_closed { Transition::Back } else { Transition::Stay }
    }

    fn hand_over(&mut self, cx: &mut Context, side: SideId) {
        let heading = format!("{} to watch", self.replay.scenario.config.side(side).name);
        match hand_over::ask(cx, side, &heading) {
            Some(HandOver::Ready) => self.awaited = None,
            Some(HandOver::Menu) => self.shows_menu = true,
            None => {}
        }
    }
}

impl Screen for ReplayViewer {
    fn frame(&mut self, cx: &mut Context) -> Transition {
        let (is_covered, shows_menu) = (cx.ui.is_inert, self.shows_menu);
        let mut transition = Transition::Stay;
        match self.awaited {
            Some(_) if shows_menu || is_covered => {}
            Some(side) => self.hand_over(cx, side),
            None => {
                cx.ui.is_inert |= shows_menu;
                transition = self.board_and_controls(cx);
                cx.ui.is_inert = is_covered;
            }
        }
        if shows_menu && !is_covered {
            let way_out = Button::new("Close").tip("Leave the replay.");
            if let Some(chosen) = screen_menu::ask(cx, "Replay", way_out) {
                (self.shows_menu, transition) = (false, chosen);
            }
        }
        transition
    }

    fn describe(&self, cx: &Context) -> Value {
        let mut description = self.board_view.describe(cx);
        description["screen"] = json!("replay");
        description["dialog"] = json!(self.shows_menu.then_some("Menu"));
        description["position"] = json!([self.position, self.steps.len() - 1]);
        description["checksums"] = self.checksums.iter().map(|sum| format!("{sum:016x}")).collect();
        description
    }
}
