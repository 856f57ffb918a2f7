//! The title screen, with a battle going on behind it.

use std::sync::Arc;

use glam::Vec2;
use serde_json::{Value, json};

use crate::ai::Difficulty;
use crate::app::board_view::BoardView;
use crate::app::computer::Computer;
use crate::app::context::Context;
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::shared_buttons;
use crate::app::stored_list;
use crate::formats::{read_map, stock};
use crate::gfx::Rect;
use crate::platform;
use crate::scene::palette;
use crate::session::{Player, Session};
use crate::storage::Entry;
use crate::ui::Button;
use crate::ui::theme::*;

/// With no input for this long, the backdrop stands still and the game stops drawing.
const RESTLESS_SECONDS: f32 = 6.0;

struct Backdrop {
    session: Session,
    board_view: BoardView,
    computer: Computer,
}

#[derive(Default)]
pub struct Title {
    backdrop: Option<Backdrop>,
    heading: f32,
    idle_seconds: f32,
    /// What Continue opens, once it has been looked for.
    latest: Option<Option<Entry>>,
}

impl Backdrop {
    fn new() -> Option<Self> {
        let scenario = Arc::new(read_map(&stock::map("ford")?).scenario?);
        let players = vec![Player::Computer(Difficulty::Normal); scenario.config.sides.len()];
        let session = Session::new(scenario, players, platform::entropy()).with_spectator();
        Some(Self {
            board_view: BoardView::new(session.battle().view_for(None)?.clone()),
            session,
            computer: Computer::default(),
        })
    }
}

impl Title {
    fn draw_backdrop(&mut self, cx: &mut Context, centre: Vec2, room: Vec2) {
        let input = &cx.ui.input;
        self.idle_seconds = if input.has_pointer_moved || input.gesture.is_some() {
            0.0
        } else {
            self.idle_seconds + cx.seconds
        };
        let is_going = |backdrop: &Backdrop| backdrop.board_view.view().state.outcome.is_none();
        self.backdrop = self.backdrop.take().filter(is_going).or_else(Backdrop::new);
        let Some(Backdrop { session, board_view, computer }) = &mut self.backdrop else { return };
        if self.idle_seconds < RESTLESS_SECONDS && !cx.settings.reduced_motion && !cx.ui.is_inert {
            if board_view.timeline.is_caught_up() {
                for report in computer.play(session, cx) {
                    board_view.timeline.enqueue(report.events(None));
                }
            }
            board_view.timeline.advance(cx.seconds * 0.7, |_, _| {});
            self.heading += cx.seconds * 0.03;
            cx.is_busy = true;
        }
        board_view.present_as_backdrop(cx, centre, room, self.heading - 0.45);
    }
}

impl Screen for Title {
    fn frame(&mut self, cx: &mut Context) -> Transition {
        let (size, is_narrow) = (cx.ui.screen().size, cx.ui.is_narrow());
        if is_narrow {
            self.draw_backdrop(
                cx,
                size * Vec2::new(0.5, 0.42),
                Vec2::new(size.x * 1.35, size.x * 1.1),
            );
        } else {
            self.draw_backdrop(cx, size * Vec2::new(0.66, 0.52), size * Vec2::new(0.86, 1.0));
            let (dark, clear, edge) =
                (palette::ROOM.faded(0.96), palette::ROOM.faded(0.0), 300.0 + size.x * 0.2);
            cx.ui.painter.gradient([
                (Vec2::ZERO, dark),
                (Vec2::X * edge, clear),
                (size.with_x(edge), clear),
                (size.with_x(0.0), dark),
            ]);
        }
        if cx.ui.is_inert {
            // Another screen may add or remove saves.
            self.latest = None;
            return Transition::Stay;
        }
        let latest = self.latest.get_or_insert_with(|| cx.storage.latest()).clone();
        let campaign = "Ten missions with one company. The first three teach the game.";
        let skirmish = "One battle: choose the map, the sides and the squads.";
        let replays = "Watch an earlier battle, through anyone's eyes.";
        let entries = [
            (
                Button::new("Campaign").tip(campaign).primary(latest.is_none()),
                Destination::Campaign(None),
            ),
            (Button::new("Skirmish").tip(skirmish), Destination::Setup),
            (shared_buttons::load(), Destination::Saves),
            (Button::new("Replays").tip(replays), Destination::Replays),
            (Button::new("Map editor").tip("Make a map, or change one."), Destination::MapList),
            (shared_buttons::settings(), Destination::Settings),
            (shared_buttons::help(), Destination::Help),
        ];
        let step = if size.y < 640.0 { 38.0 } else { CONTROL + GAP };
        let height =
            (entries.len() + usize::from(latest.is_some()) + usize::from(!platform::IS_WEB)) as f32
                * step;
        let left = if is_narrow { (size.x - 250.0) / 2.0 } else { 30.0 + size.x * 0.03 };
        let top = if is_narrow { size.y - height - 24.0 } else { (size.y - height) / 2.0 + 70.0 };
        let (name, align) = if is_narrow {
            (Vec2::new(size.x / 2.0, 62.0), 0.5)
        } else {
            (Vec2::new(left - 3.0, top - 96.0), 0.0)
        };
        cx.ui.painter.text("Ninefold", name, align, TITLE, TEXT);
        cx.ui.painter.text(
            "A hex is a face, six edges and six corners.",
            name + Vec2::new(3.0, 48.0),
            align,
            BODY,
            ACCENT,
        );

        let logo = Vec2::new(290.0, 96.0);
        cx.ui
            .obstacles
            .add_subject(Rect { min: name - Vec2::new(logo.x * align, 36.0), size: logo });

        cx.ui.as_menu();
        let (mut column, mut transition) = (Rect::new(left, top, 250.0, height), Transition::Stay);
        if let Some(entry) = &latest {
            let tip = format!("Go back to {}.", entry.in_words());
            let button = Button::new("Continue").primary(true).tip(tip);
            if cx.ui.button(column.take_top(step - GAP, GAP), button) {
                // Another window may have played on since.
                self.latest = None;
                let resumed = cx.storage.latest().and_then(|it| stored_list::resume(cx, &it));
                transition = resumed.map_or(Transition::Stay, Transition::Replace);
            }
        }
        for (button, destination) in entries {
            if cx.ui.button(column.take_top(step - GAP, GAP), button) {
                transition = Transition::Open(destination);
            }
        }
        let quit = Button::new("Quit").tip("Close the game. Your battles are kept.");
        if !platform::IS_WEB && cx.ui.button(column.take_top(step - GAP, GAP), quit) {
            transition = Transition::Quit;
        }
        if !matches!(transition, Transition::Stay) {
            self.latest = None;
        }
        transition
    }

    fn describe(&self, _: &Context) -> Value {
        json!({ "screen": "title" })
    }
}
