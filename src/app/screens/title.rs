//! The title screen, with a battle going on behind it.

use std::sync::Arc;

use glam::Vec2;
use serde_json::{Value, json};

use crate::ai::Difficulty;
use crate::app::board_view::{BoardView, Portrait};
use crate::app::computer::Computer;
use crate::app::context::Context;
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::shared_buttons;
use crate::app::stored_list;
use crate::formats::{read_map, stock};
use crate::gfx::{Painter, Rect};
use crate::model::{Figure, SideId, Slot};
use crate::platform;
use crate::scene::Color;
use crate::session::{Player, Session};
use crate::storage::Entry;
use crate::ui::materials::{caption, stud};
use crate::ui::theme::*;
use crate::ui::{Button, Ui};

/// With no input for this long, the backdrop stands still and the game stops drawing.
const RESTLESS_SECONDS: f32 = 6.0;
const SHADE: Color = Color::hex(0x140d09);
const MENU_WIDTH: f32 = 420.0;
const ROW: f32 = 36.0;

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
    latest: Option<Option<Latest>>,
}

/// What was played last, of all that is unfinished.
#[derive(Clone)]
enum Latest {
    Stored(Entry),
    Expedition,
}

impl Latest {
    fn find(cx: &Context) -> Option<Self> {
        let (entry, journal) = (cx.storage.latest(), cx.storage.journal().unwrap_or_default());
        let has_set_out = journal.under_way().is_some_and(|run| run.company_id.is_some());
        let time = entry.as_ref().and_then(|it| cx.storage.time_of(it));
        if has_set_out && time <= Some(journal.played_at) {
            Some(Self::Expedition)
        } else {
            entry.map(Self::Stored)
        }
    }

    fn in_words(&self) -> String {
        match self {
            Self::Stored(entry) => entry.in_words(),
            Self::Expedition => "the expedition".to_owned(),
        }
    }

    fn resume(self, cx: &mut Context) -> Option<Destination> {
        match self {
            Self::Stored(entry) => stored_list::resume(cx, &entry),
            Self::Expedition => Some(Destination::ExpeditionAsLeft(None)),
        }
    }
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

/// The game's name, under a hex that shows its edges and corners.
fn draw_name(ui: &mut Ui, rect: Rect) {
    ui.obstacles.add_subject(rect);
    let (painter, mut rest) = (&mut ui.painter, rect);
    let motto = rest.take_bottom(20.0, 0.0);
    let name = rest.take_bottom(66.0, 0.0);
    let corners = Painter::regular(rest.centre(), rest.size.y * 0.46, 6);
    painter.fill(&corners, Color::hex(0x5f8a44));
    painter.outline(&corners, 3.0, BRASS);
    corners.into_iter().for_each(|corner| stud(painter, corner, 4.5));
    caption(painter, Rect { min: rest.min - Vec2::Y, ..rest }, "9", BANNER, TEXT);
    for (drop, color) in [(3.0, SHADE), (0.0, ACCENT.mixed(TEXT, 0.25))] {
        caption(painter, Rect { min: name.min + Vec2::Y * drop, ..name }, "Ninefold", TITLE, color);
    }
    caption(painter, motto, "A hex is a face, six edges and six corners.", BODY, TEXT);
}

/// A button that is a group of figures, of which the last stands in front.
fn figure_tile(
    ui: &mut Ui,
    rect: Rect,
    button: Button,
    label: &str,
    cast: &[(f32, Portrait)],
) -> bool {
    let is_pressed = ui.button(rect, button.bare());
    let mut stage = rect.inset(5.0);
    caption(
        &mut ui.painter,
        stage.take_bottom(24.0, 0.0),
        label,
        if rect.size.x < 120.0 { HEADING } else { BANNER },
        ACCENT,
    );
    for &(shift, portrait) in cast {
        let size = stage.size.y.min(stage.size.x * 0.92)
            * Vec2::new(0.86, 1.0)
            * (1.0 - 0.3 * shift.abs());
        let centre = stage.centre() + Vec2::X * shift * stage.size.x;
        portrait.stand(&mut ui.painter, Rect::around(centre, size));
    }
    is_pressed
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
            let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
            let shade = |it: Vec2| (it * size.with_y(220.0), SHADE.faded(1.0 - it.y));
            cx.ui.painter.gradient(corners.map(shade));
        } else {
            self.draw_backdrop(cx, size * Vec2::new(0.68, 0.52), size * Vec2::new(0.86, 1.0));
            let (dark, clear, edge) = (SHADE.faded(0.96), SHADE.faded(0.0), 380.0 + size.x * 0.2);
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
        let latest = self.latest.get_or_insert_with(|| Latest::find(cx)).clone();
        let width = MENU_WIDTH.min(size.x - 2.0 * MARGIN);
        let tile = if size.y < 700.0 || is_narrow { 124.0 } else { 140.0 };
        let first_row = if latest.is_some() { CONTROL + GAP } else { 0.0 };
        let height = first_row + tile + 2.0 * (ROW + GAP) + 2.0 * 14.0;
        let left = if is_narrow { (size.x - width) / 2.0 } else { 20.0 + size.x * 0.025 };
        let top =
            if is_narrow { size.y - height - 2.0 * MARGIN } else { (size.y - height) / 2.0 + 82.0 };
        draw_name(
            &mut cx.ui,
            Rect::new(left, if is_narrow { 14.0 } else { top - 164.0 }, width, 140.0),
        );

        cx.ui.as_menu();
        let panel = Rect::new(left, top, width, height);
        cx.ui.panel(panel);
        let (mut column, mut transition) = (panel.inset(14.0), Transition::Stay);
        if let Some(latest) = &latest {
            let tip = format!("Go back to {}.", latest.in_words());
            let button = Button::new("Continue").primary(true).tip(tip);
            if cx.ui.button(column.take_top(CONTROL, GAP), button) {
                // Another window may have played on since.
                self.latest = None;
                let resumed = Latest::find(cx).and_then(|it| it.resume(cx));
                transition = resumed.map_or(Transition::Stay, Transition::Replace);
            }
        }
        let one = |figure: Figure, side, number| {
            Portrait::new(figure.outfit().of_number(number), SideId(side))
        };
        let raider = Figure::Brute.outfit().with(Slot::Right, "Axe").of_number(1);
        let company = [
            (-0.3, one(Figure::Mage, 0, 0)),
            (0.3, one(Figure::Archer, 0, 2)),
            (0.0, one(Figure::Guard, 0, 0)),
        ];
        let rivals = [(-0.26, one(Figure::Sapper, 0, 3)), (0.2, Portrait::new(raider, SideId(1)))];
        let wanderers = [(0.24, one(Figure::Healer, 0, 1)), (-0.16, one(Figure::Scout, 0, 1))];
        let expedition = "An hour's run across a chart that is never the same twice.";
        let campaign = "Ten missions with one company. The first three teach the game.";
        let skirmish = "One battle: choose the map, the sides and the squads.";
        let tiles = [
            ("Campaign", campaign, &company[..], Destination::Campaign(None)),
            ("Expedition", expedition, &wanderers[..], Destination::Expedition(None)),
            ("Skirmish", skirmish, &rivals[..], Destination::Setup),
        ];
        for ((label, tip, cast, destination), rect) in
            tiles.into_iter().zip(column.take_top(tile, GAP).columns(3, GAP))
        {
            let is_first_step = latest.is_none() && matches!(destination, Destination::Campaign(_));
            let button = Button::new(label).tip(tip).primary(is_first_step);
            if figure_tile(&mut cx.ui, rect, button, label, cast) {
                transition = Transition::Open(destination);
            }
        }
        let replays = "Watch an earlier battle, through anyone's eyes.";
        let entries = [
            (shared_buttons::load(), Destination::Saves),
            (Button::new("Replays").tip(replays), Destination::Replays),
            (Button::new("Map editor").tip("Make a map, or change one."), Destination::MapList),
            (shared_buttons::settings(), Destination::Settings),
            (shared_buttons::help(), Destination::Help),
        ];
        let upper = column.take_top(ROW, GAP).columns(3, GAP);
        let mut places = upper.chain(column.columns(if platform::IS_WEB { 2 } else { 3 }, GAP));
        for ((button, destination), rect) in entries.into_iter().zip(&mut places) {
            if cx.ui.button(rect, button) {
                transition = Transition::Open(destination);
            }
        }
        let quit = Button::new("Quit").tip("Close the game. Your battles are kept.");
        if places.next().is_some_and(|rect| cx.ui.button(rect, quit)) {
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
