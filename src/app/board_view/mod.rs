//! One side's picture of a battle: the board, the camera, the log and the tools for studying it.
//! The battle, the replay viewer and the menus' backdrops all use it.

mod camera_controls;
mod canvas;
mod counters;
mod cover;
mod crowd;
mod emblem;
mod framing;
mod hidden_hexes;
mod hover_card;
mod hud;
mod lens;
mod plates;
mod pointer;
mod portraits;
mod scenery;
mod speech;
mod tags;
mod threats;
mod tools;
mod unit_card;
mod visual_effects;
mod warnings;
mod yard_marks;

use std::cell::RefCell;

use glam::{Vec2, Vec3};
use serde_json::{Value, json};

use self::camera_controls::CameraControls;
pub use self::canvas::Canvas;
pub use self::cover::Cover;
pub use self::emblem::emblem;
use self::framing::Subject;
use self::hidden_hexes::HiddenHexes;
pub use self::plates::{Stake, awaits_orders, health_bar, is_spent, ready_mark};
pub use self::pointer::arrow;
pub use self::portraits::Portrait;
pub use self::tags::draw_words;
use self::threats::Threats;
pub use self::threats::{Danger, are_rivals};
use self::tools::ToolMenu;
pub use self::unit_card::unit_panel;
use self::yard_marks::{YardMarks, explain_yard};
use super::context::Context;
use super::words;
use crate::board::VertexKind;
use crate::gfx::Rect;
use crate::grid::{Face, Part, Vertex};
use crate::model::{PromptButton, SideId};
use crate::rules::{Battle, Event, Field, Speech, Unit, UnitId, View};
use crate::scene::{Pick, Picker, Timeline, Viewpoint};
use crate::session::{Replay, Step};
use crate::sorting::Gathering;
use crate::sound::Cue;
use crate::ui::Card;

const LOG_LINES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Lens,
    /// With the face that it measures from, once one is chosen.
    Ruler(Option<Face>),
}

pub struct BoardView {
    pub timeline: Timeline,
    /// What the pointer, the last tap or the keyboard's cursor is on.
    pub pointed: Option<Pick>,
    pub is_keyed: bool,
    pub tool: Option<Tool>,
    /// The enemy whose threat range is pinned.
    pub inspected: Option<UnitId>,
    /// The words beside the pointer, as last drawn.
    pub card: Card,
    /// The map's challenge as it stands, and whether a victory now would meet it.
    pub challenge: Option<(String, bool)>,
    /// The button that this frame's prompt points at, which comes out of the menu for it.
    pub prompted: Option<PromptButton>,
    /// Where one more button would go, under the tools.
    pub spare_button: Rect,
    camera_controls: CameraControls,
    /// Whether the player's turn has begun, or a speech has broken into it, and the camera has yet
    /// to return to the squad.
    must_return: bool,
    /// Where the last unit to walk got to, and the enemies that it saw from there.
    sighting: Vec<Face>,
    picker: Picker,
    hidden_hexes: HiddenHexes,
    log: Vec<(String, Option<SideId>)>,
    /// The line that was last drawn, and where.
    speech_place: Option<(Speech, Rect)>,
    shows_log: bool,
    /// How many lines back the open log is wound.
    log_scroll: f32,
    /// Beacons and watchtowers, which only a trigger changes.
    landmarks: Vec<(Vertex, VertexKind)>,
    yard_marks: YardMarks,
    shows_threats: bool,
    tool_menu: Option<ToolMenu>,
    threats: Option<Threats>,
    /// Whether this frame left some of them to be worked out.
    is_surveying: bool,
    /// Those that this frame shows, each with its unit as it would stand.
    dangers: Vec<(Unit, Danger)>,
    /// Those that were last drawn.
    stakes: RefCell<Vec<(UnitId, Stake)>>,
    /// Goes up whenever the view changes.
    pub revision: u64,
}

fn landmarks(view: &View) -> Vec<(Vertex, VertexKind)> {
    view.board.vertices().filter(|&(_, kind)| kind.spec().holding.is_some()).collect()
}

impl BoardView {
    pub fn new(view: View) -> Self {
        Self {
            landmarks: landmarks(&view),
            log_scroll: 0.0,
            timeline: Timeline::new(view),
            pointed: None,
            is_keyed: false,
            tool: None,
            inspected: None,
            card: Card::default(),
            challenge: None,
            camera_controls: CameraControls::default(),
            picker: Picker::default(),
            hidden_hexes: HiddenHexes::default(),
            log: Vec::new(),
            speech_place: None,
            shows_log: false,
            yard_marks: YardMarks::default(),
            shows_threats: true,
            tool_menu: None,
            dangers: Vec::new(),
            stakes: RefCell::default(),
            prompted: None,
            spare_button: Rect::default(),
            must_return: false,
            sighting: Vec::new(),
            threats: None,
            is_surveying: false,
            revision: 0,
        }
    }

    pub fn view(&self) -> &View {
        &self.timeline.view
    }

    /// Jumps to another state of the same battle, or of the same map.
    pub fn cut_to(&mut self, view: View) {
        self.landmarks = landmarks(&view);
        self.timeline.cut_to(view);
        (self.threats, self.revision) = (None, self.revision + 1);
    }

    /// Goes back to the map as it is drawn, to show what its triggers do as the battle opens.
    pub fn play_opening(&mut self, mut unopened: Battle) {
        let observer = self.view().side;
        let (before, report) = (unopened.view_for(observer).cloned(), unopened.open());
        if let Some(view) = before.filter(|_| !report.events(observer).is_empty()) {
            self.log.clear();
            self.cut_to(view);
            self.timeline.enqueue(report.events(observer));
        }
    }

    /// After an undo, takes back what this view was told, whether or not it has been shown yet.
    pub fn rewind_to(&mut self, view: &View) {
        if !self.timeline.withdraw_to(view) {
            self.cut_to(view.clone());
        }
    }

    pub fn note(&mut self, line: &str) {
        self.log.push((line.to_owned(), None));
    }

    /// Rewrites the log as it would read at a step of a replay.
    pub fn recall(&mut self, replay: &Replay, step: Step) {
        self.log.clear();
        let Some((mut view, events)) = replay.lead_up(step, self.view().side) else { return };
        for event in &events {
            self.log.extend(words::log_line(&view, event));
            view.apply(event);
        }
    }

    /// Looks from where another view was looked at.
    pub fn keep_camera_of(&mut self, cx: &Context, other: &BoardView) {
        self.camera_controls = other.camera_controls.clone();
        self.camera_controls.fit_limits(cx, &self.timeline.view);
    }

    /// Has the camera fit the board into what panels leave free: `cover` is how far they reach
    /// from the left and from the bottom.
    pub fn keep_clear_of(&mut self, cover: Vec2) {
        self.camera_controls.cover = cover;
    }

    /// Has the camera show a face within `room`, without zooming.
    pub fn show_within(&mut self, viewpoint: &Viewpoint, face: Face, room: Rect) {
        let view = &self.timeline.view;
        let point = viewpoint.look.ground(&view.board, face);
        self.camera_controls.slide_into(viewpoint, view, point, room);
    }

    pub fn is_camera_at_rest(&self) -> bool {
        self.camera_controls.is_at_rest()
    }

    pub fn has_been_looked_around(&self) -> bool {
        self.camera_controls.has_been_moved()
    }

    /// Starts the next frame with a fresh camera, with no glide from the old one.
    pub fn refit_next_frame(&mut self) {
        self.camera_controls = CameraControls::default();
    }

    /// Fits the camera to the board afresh, as when it was opened.
    pub fn refit(&mut self, cx: &Context) {
        self.camera_controls.reset(cx, &self.timeline.view);
    }

    /// Plays the events that are waiting; with `skips`, all of them at once. It stops at a line
    /// that is to be read.
    pub fn play(&mut self, cx: &mut Context, skips: bool) {
        if !self.timeline.is_caught_up() && !self.is_speaking() {
            (self.threats, self.revision) = (None, self.revision + 1);
            // A finger is not still pointing at what it last tapped, so that card leaves the fight.
            if cx.ui.input.is_touch && !self.is_keyed {
                self.pointed = None;
            }
        }
        let (seconds, mut halts) = (cx.seconds * f32::from(cx.settings.speed) / 100.0, Vec::new());
        let (mut has_changed_corner, mut task) = (false, None);
        let witness = |view: &View, event: &Event| {
            self.log.extend(words::log_line(view, event));
            cx.cues.extend(Cue::of(view, event).filter(|cue| !skips && !cx.cues.contains(cue)));
            has_changed_corner |= matches!(event, Event::VertexChanged(..));
            let action = &mut self.camera_controls.action;
            *action = Subject::of_event(view, event).or(action.take());
            match *event {
                Event::TurnBegan { side, .. } => {
                    (self.must_return, self.sighting) = (Some(side) == view.side, Vec::new())
                }
                Event::Stepped { to, .. } => self.sighting = vec![to],
                Event::Appeared(unit) if view.is_own_turn() && !view.is_friend(unit.side) => {
                    self.sighting.push(unit.at);
                    *action = Some(Subject::of(self.sighting.clone()));
                }
                _ => {}
            }
            if let Event::Tasked(side, objective) = event
                && view.side == Some(*side)
            {
                task = Some(objective.order());
            }
            if let Event::Halted { why, .. } = *event
                && view.side.is_some()
            {
                halts.push(why);
            }
        };
        if skips {
            self.timeline.skip(witness)
        } else {
            self.timeline.advance(seconds, witness)
        }
        if has_changed_corner {
            self.landmarks = landmarks(self.view());
        }
        self.must_return |= self.is_speaking() && self.view().is_own_turn();
        if self.timeline.is_caught_up() && std::mem::take(&mut self.must_return) {
            self.camera_controls.action = Some(Subject::of_turn(&self.timeline.view));
        }
        for why in halts {
            cx.tell(format!("Stopped: {}", words::halt_reason(why)));
        }
        if let Some(task) = task {
            cx.tell(format!("New objective: {task}"));
        }
        self.log.drain(..self.log.len().saturating_sub(LOG_LINES));
        cx.is_busy |= !self.timeline.is_still();
    }

    /// Looking without commanding: works the tool in hand, or explains what is pointed at.
    pub fn study(&mut self, cx: &mut Context, canvas: &mut Canvas<'_>) -> Card {
        self.take_arrow(cx, &canvas.viewpoint);
        self.draw_threats(cx, canvas, None, None, false);
        if self.tool.is_some() {
            return self.use_tool(cx, canvas);
        }
        let mut card = Card::default();
        if self.timeline.is_caught_up() {
            self.mark_pointed(canvas);
            self.explain_pointed(&mut card);
        }
        card
    }

    /// What there is to say about the thing pointed at.
    pub fn explain_pointed(&self, card: &mut Card) {
        let Some(pointed) = self.pointed else { return };
        let unit = pointed.unit.and_then(|id| self.view().unit(id));
        if pointed.is_on_structure || (unit.is_none() && pointed.part != Part::Face(pointed.face)) {
            words::explain_part(card, self.view(), pointed.part);
        }
        if let Some(unit) = unit {
            unit_card::describe_unit(card, self.view(), &unit);
        }
        let markers = self.view().markers.values().filter(|marker| marker.unit.at == pointed.face);
        for marker in markers {
            card.rule().title(format!("{} was here", words::unit_name(self.view(), &marker.unit)));
            card.note(format!("Last seen in round {}.", marker.round));
        }
        words::explain_part(card, self.view(), Part::Face(pointed.face));
        explain_yard(card, self.view(), pointed.face);
        warnings::explain(card, self.view(), pointed.face);
    }

    pub fn describe(&self, cx: &Context) -> Value {
        let (view, look) = (self.view(), cx.settings.look());
        let Some(viewpoint) = cx.world.as_ref().map(|world| world.viewpoint) else {
            return json!({});
        };
        let project = |point: Vec3| {
            let point = viewpoint.project(point).filter(|&point| cx.ui.screen().contains(point));
            point.map(|point| (point * cx.ui.painter.scale()).round().to_array())
        };
        let pixel = |face: Face, levels: f32| {
            project(look.ground(&view.board, face) + Vec3::Y * look.rise(levels))
        };
        let rings = self.hidden_hexes.rings.iter().filter(|_| self.hidden_hexes.were_drawn);
        let rings = rings.map(|&(face, place)| (face.to_string(), json!(project(place))));
        let is_in_open = |face: Face| {
            let point = pixel(face, 1.2).map(|it| Vec2::from(it) / cx.ui.painter.scale());
            point.is_some_and(|it| cx.ui.is_open(it))
        };
        let dangers = self
            .dangers
            .iter()
            .map(|(unit, danger)| (unit.at.to_string(), json!([danger.damage, danger.is_lethal])));
        let units = view.units().map(|unit| {
            let (class, at) = (&view.class(&unit).name, unit.at.to_string());
            json!({ "id": unit.id.0, "side": unit.side.0, "class": class, "at": at, "health": unit.health, "would_lose": self.stake_of(&unit).loss, "moves": unit.moves, "can_act": unit.can_act, "pixel": pixel(unit.at, 1.2), "is_in_open": is_in_open(unit.at) })
        });
        let faces = view.board.extent().faces().filter(|&face| view.board.has(face)).take(2000);
        json!({
            "side": view.side.map(|side| side.0),
            "round": view.state.round,
            "active": view.state.active.0,
            "look": format!("{look:?}"),
            "heading": viewpoint.camera.angles().0,
            "distance": viewpoint.camera.distance,
            "speech": self.timeline.speech().map(|it| json!({ "by": it.by.and_then(|id| view.config.name_of(id.0)), "at": it.seen.map(|unit| unit.at.to_string()), "text": it.text })),
            "is_settled": (self.timeline.is_caught_up() || self.is_speaking()) && self.camera_controls.is_at_rest() && !self.is_surveying,
            "units": units.collect::<Vec<_>>(),
            "faces": faces.map(|face| (face.to_string(), json!(pixel(face, 0.0)))).gather::<serde_json::Map<_, _>>(),
            "pointed": self.pointed.map(|it| it.face.to_string()),
            "rings": rings.gather::<serde_json::Map<_, _>>(),
            "dangers": dangers.gather::<serde_json::Map<_, _>>(),
            "card": self.card.text(),
            "log": self.log.iter().map(|(line, _)| line).collect::<Vec<_>>(),
        })
    }
}
