//! The timeline: plays a side's events one by one over a view that lags behind the battle.

mod acting;
mod poses;
mod works;

use std::collections::{BTreeMap, VecDeque};

use glam::{Vec2, Vec3Swizzles};

use self::acting::Stroke;
pub use self::poses::Pose;
use self::works::glowing_on;
use super::ability_looks::Animation;
use super::light::Light;
use super::look::Look;
use super::models::Model;
use super::visual_effect::{Missile, VisualEffect, VisualEffectKind};
use crate::grid::{Edge, Face, Part};
use crate::model::Slot;
use crate::rules::{Announcement, Event, Field, Harm, Order, Speech, Target, Unit, UnitId, View};
use crate::sorting::Gathering;

struct Playing {
    event: Event,
    progress: f32,
    seconds: f32,
}

pub struct Timeline {
    /// All that the screen may show.
    pub view: View,
    pub light: Light,
    pub visual_effects: Vec<VisualEffect>,
    /// Where something has just been seen to happen, for the camera to take.
    pub interest: Option<Face>,
    /// The fires and wards on the board.
    pub glowing: BTreeMap<Part, Model>,
    /// What the latest order of this turn may break, and who is charging by it.
    struck: Vec<Edge>,
    charging: Option<UnitId>,
    /// The blow that is being struck, what it will let fly, and where the latest one came from.
    stroke: Option<Stroke>,
    loaded: Option<VisualEffect>,
    blow_from: Option<Face>,
    queue: VecDeque<Event>,
    playing: Option<Playing>,
    /// Nothing more is played until these have been read.
    unread: VecDeque<Speech>,
    facings: BTreeMap<UnitId, Vec2>,
}

/// The seconds from the start of a blow until it lands, and of a shot or a throw until it flies.
const BLOW: f32 = 0.42;
const DRAW: f32 = 0.26;

impl Timeline {
    pub fn new(view: View) -> Self {
        let (visual_effects, queue, facings) = Default::default();
        let edges = view.board.edges().map(|(edge, _)| Part::Edge(edge));
        let parts = edges.chain(view.board.vertices().map(|(vertex, _)| Part::Vertex(vertex)));
        Self {
            glowing: parts.filter_map(|at| Some((at, glowing_on(&view.board, at)?))).gather(),
            struck: Vec::new(),
            charging: None,
            stroke: None,
            loaded: None,
            blow_from: None,
            light: Light::new(&view),
            view,
            visual_effects,
            interest: None,
            queue,
            playing: None,
            unread: VecDeque::new(),
            facings,
        }
    }

    /// Jumps to another state of the same battle, as after an undo.
    pub fn cut_to(&mut self, view: View) {
        *self = Self { facings: std::mem::take(&mut self.facings), ..Self::new(view) };
    }

    pub fn enqueue(&mut self, events: &[Event]) {
        self.queue.extend(events.iter().cloned());
    }

    pub fn backlog(&self) -> usize {
        self.queue.len()
    }

    /// Drops waiting events from the end, so that the rest lead to `goal`. Returns whether they can.
    pub fn withdraw_to(&mut self, goal: &View) -> bool {
        let mut view = self.view.clone();
        let mut kept = (view == *goal).then_some(0);
        for (index, event) in self.queue.iter().enumerate().filter(|_| self.playing.is_none()) {
            view.apply(event);
            kept = if view == *goal { Some(index + 1) } else { kept };
        }
        kept.filter(|_| self.playing.is_none()).map(|kept| self.queue.truncate(kept)).is_some()
    }

    /// Whether the view has caught up with every event.
    pub fn is_caught_up(&self) -> bool {
        self.playing.is_none() && self.queue.is_empty() && self.unread.is_empty()
    }

    /// The line that waits to be read.
    pub fn speech(&self) -> Option<&Speech> {
        self.unread.front()
    }

    pub fn next_line(&mut self) {
        self.unread.pop_front();
    }

    pub fn has_more_to_say(&self) -> bool {
        self.unread.len() > 1 || self.queue.iter().any(|event| matches!(event, Event::Said(_)))
    }

    /// Drops the lines among the latest events, which were undone. They change no view, so
    /// `withdraw_to` cannot tell.
    pub fn withdraw_lines(&mut self, undone: &[Event]) {
        for line in undone.iter().filter(|event| matches!(event, Event::Said(_))) {
            match self.queue.iter().rposition(|event| event == line) {
                Some(index) => drop(self.queue.remove(index)),
                None => drop(self.unread.pop_back()),
            }
        }
    }

    /// Has lines read again that have been played already.
    pub fn repeat(&mut self, lines: Vec<Speech>) {
        self.unread.extend(lines);
    }

    pub fn is_still(&self) -> bool {
        (self.is_caught_up() || self.speech().is_some())
            && self.visual_effects.is_empty()
            && self.stroke.is_none()
            && !self.light.is_fading()
    }

    /// Lets time pass. `witness` is shown each event as it starts, with the view just before it.
    pub fn advance(&mut self, seconds: f32, mut witness: impl FnMut(&View, &Event)) {
        let mut left = seconds;
        self.age_visual_effects(seconds);
        while let Some(mut playing) = self.playing.take().or_else(|| self.start_next(&mut witness))
        {
            let needed = playing.seconds * (1.0 - playing.progress);
            // Event by event, so that a blow keeps time with its victim however slow the frames.
            self.age_stroke(needed.min(left));
            if needed > left {
                playing.progress += left / playing.seconds;
                self.playing = Some(playing);
                break;
            }
            left -= needed;
            self.finish(&playing.event);
        }
        if self.playing.is_none() {
            self.age_stroke(left);
        }
        self.light.advance(seconds);
    }

    /// Shows the outcome of everything that is waiting, at once, as far as the next line.
    pub fn skip(&mut self, witness: impl FnMut(&View, &Event)) {
        self.advance(f32::MAX, witness);
        self.visual_effects.retain(|it| it.kind.is_text());
        (self.stroke, self.loaded) = (None, None);
    }

    fn age_stroke(&mut self, seconds: f32) {
        let Some(stroke) = &mut self.stroke else { return };
        stroke.age += seconds;
        if let Some(missile) = self.loaded.take_if(|_| stroke.age >= stroke.lands_at) {
            let progress = (stroke.age - stroke.lands_at) / missile.seconds;
            self.visual_effects
                .extend(Some(VisualEffect { progress, ..missile }).filter(|_| progress < 1.0));
        }
        self.stroke.take_if(|it| it.is_over());
    }

    /// Has a unit wind up and strike. Returns how long that takes.
    fn strike(&mut self, by: Option<UnitId>, reach: f32, lands_at: f32) -> f32 {
        self.stroke = by.map(|by| Stroke { by, reach, lands_at, age: 0.0, dodger: None });
        self.loaded = None;
        lands_at
    }

    /// Has a unit wind up and let something fly, for `seconds`. Returns how long both take.
    fn let_fly(
        &mut self,
        by: Option<UnitId>,
        kind: VisualEffectKind,
        at: Part,
        seconds: f32,
    ) -> f32 {
        if by.is_none() {
            self.visual_effect(kind, at, seconds);
            return seconds;
        }
        let delay = self.strike(by, 0.0, DRAW);
        self.loaded = Some(VisualEffect { kind, at, progress: 0.0, seconds });
        delay + seconds
    }

    fn age_visual_effects(&mut self, seconds: f32) {
        self.visual_effects.iter_mut().for_each(|it| it.progress += seconds / it.seconds);
        self.visual_effects.retain(|it| it.progress < 1.0);
    }

    fn visual_effect(&mut self, kind: VisualEffectKind, at: Part, seconds: f32) {
        self.visual_effects.push(VisualEffect { kind, at, progress: 0.0, seconds });
    }

    fn face_of(&self, id: UnitId) -> Option<Face> {
        self.view.unit(id).map(|unit| unit.at)
    }

    fn visual_effect_on(&mut self, id: UnitId, kind: VisualEffectKind) {
        if let Some(face) = self.face_of(id) {
            self.visual_effect(kind, Part::Face(face), 1.2);
        }
    }

    /// Turns a unit toward what it acts on.
    fn turn(&mut self, id: UnitId, toward: Part) {
        let Some(face) = self.face_of(id) else { return };
        let way = Look::Diorama.point(&self.view.board, toward).xz() - Look::Diorama.centre(face);
        self.facings.extend(way.try_normalize().map(|way| (id, way)));
    }

    fn start_next(&mut self, witness: &mut impl FnMut(&View, &Event)) -> Option<Playing> {
        if self.speech().is_some() {
            return None;
        }
        let event = self.queue.pop_front()?;
        witness(&self.view, &event);
        let seconds = match event {
            Event::Stepped { unit, to } => {
                self.turn(unit, Part::Face(to));
                self.interest = Some(to);
                0.17
            }
            Event::Pushed { unit, to } if self.charging == Some(unit) => {
                self.start_charge(unit, to)
            }
            Event::Pushed { .. } => 0.2,
            Event::Attacked { attacker, target, is_reaction, .. } => {
                self.start_attack(attacker, target, is_reaction)
            }
            Event::Performed { by, ref order } => self.start_order(by, order),
            Event::Hurt { unit, amount, harm } => {
                self.visual_effect_on(unit, VisualEffectKind::Damage(amount));
                if harm == Harm::Ram {
                    self.visual_effect_on(unit, VisualEffectKind::Dust);
                }
                if matches!(harm, Harm::Drowning | Harm::River) {
                    self.visual_effect_on(unit, VisualEffectKind::Splash);
                }
                0.28
            }
            Event::Healed { unit, amount } => {
                self.visual_effect_on(unit, VisualEffectKind::Healing(amount));
                0.3
            }
            Event::Died(_) => 0.8,
            Event::Appeared(unit) if !self.view.is_friend(unit.side) && self.view.is_own_turn() => {
                self.visual_effect(VisualEffectKind::Word("Spotted!"), Part::Face(unit.at), 1.1);
                0.0
            }
            Event::Announced(ref announced) => self.start_announcements(announced),
            Event::HeldTheMiddle(side) => {
                self.visual_effect(
                    VisualEffectKind::HeldTheMiddle(side),
                    Part::Face(Face::default()),
                    2.2,
                );
                0.5
            }
            Event::TurnBegan { side, .. } => {
                (self.struck, self.charging) = (Vec::new(), None);
                self.visual_effects.retain(|it| !matches!(it.kind, VisualEffectKind::Turn(_)));
                self.visual_effect(VisualEffectKind::Turn(side), Part::Face(Face::default()), 1.1);
                0.4
            }
            Event::Claimed(vertex, _) => {
                self.visual_effect(VisualEffectKind::Word("Claimed"), Part::Vertex(vertex), 1.2);
                0.25
            }
            Event::Said(ref speech) => {
                self.unread.push_back(speech.clone());
                0.0
            }
            Event::Joined { unit, .. } => {
                self.visual_effect_on(unit, VisualEffectKind::Word("Changes sides!"));
                0.4
            }
            Event::FaceChanged(face, ..) => {
                self.visual_effect(VisualEffectKind::Dust, Part::Face(face), 0.8);
                0.1
            }
            Event::EdgeChanged(edge, kind) => self.start_edge_change(edge, kind),
            Event::VertexChanged(vertex, kind) => self.start_vertex_change(vertex, kind),
            Event::Ended(_) => 0.5,
            _ => 0.0,
        };
        Some(Playing { event, progress: 0.0, seconds })
    }

    fn start_announcements(&mut self, announced: &[Announcement]) -> f32 {
        let fresh: Vec<_> =
            announced.iter().filter(|it| !self.view.announced.contains(it)).collect();
        for &Announcement { by, ability, target } in &fresh {
            if let Some(aim) = target.part(&self.view) {
                self.turn(by.id, aim);
            }
            let is_rush = ability.look().animation == Animation::Rush;
            let word = if is_rush { "About to charge!" } else { "Taking aim!" };
            self.visual_effect(VisualEffectKind::Word(word), Part::Face(by.at), 1.6);
        }
        if fresh.is_empty() { 0.0 } else { 0.5 }
    }

    fn start_charge(&mut self, id: UnitId, to: Face) -> f32 {
        let Some(from) = self.face_of(id) else { return 0.0 };
        self.visual_effect(VisualEffectKind::Dust, Part::Face(from), 0.8);
        self.interest = Some(to);
        0.12 + 0.09 * from.distance(to) as f32
    }

    /// Where an order comes from. Everyone knows that of an announced one, even in the fog.
    fn origin(&self, by: Option<UnitId>, order: &Order) -> Option<Face> {
        let announced = || self.view.announced.iter().find(|it| it.order() == *order);
        by.and_then(|id| self.face_of(id)).or_else(|| announced().map(|it| it.by.at))
    }

    fn start_attack(&mut self, attacker: Unit, target: UnitId, is_reaction: bool) -> f32 {
        let Some(at) = self.face_of(target) else { return 0.0 };
        self.turn(attacker.id, Part::Face(at));
        self.interest = Some(at);
        if is_reaction {
            self.visual_effect(VisualEffectKind::Word("Overwatch!"), Part::Face(attacker.at), 1.1);
        }
        self.blow_from = Some(attacker.at);
        if !self.view.class(&attacker).shoots() {
            return self.strike(Some(attacker.id), 0.6, BLOW);
        }
        let outfit = self.view.class(&attacker).outfit();
        let kind = match outfit.note(Slot::Left, "shoots").or(outfit.note(Slot::Right, "shoots")) {
            Some("arrow") => Missile::Arrow,
            Some("spark") => Missile::Spark,
            _ => Missile::Stone,
        };
        let missile = VisualEffectKind::Missile { from: attacker.at, kind };
        let seconds = 0.14 + 0.04 * attacker.at.distance(at) as f32;
        self.let_fly(Some(attacker.id), missile, Part::Face(at), seconds)
    }

    fn start_order(&mut self, by: Option<UnitId>, order: &Order) -> f32 {
        let animation = order.ability().map_or(Animation::Lunge, |kind| kind.look().animation);
        self.struck = self.edges_struck(by, order);
        self.blow_from = self.origin(by, order);
        self.charging = by.filter(|_| animation == Animation::Rush);
        if let (Animation::Word(word), Some(id)) = (animation, by) {
            self.visual_effect_on(id, VisualEffectKind::Word(word));
        }
        let Some(aim) = order.aim(&self.view) else { return 0.15 };
        if let Some(id) = by {
            self.turn(id, aim);
        }
        self.interest = aim.faces().into_iter().find(|&face| self.view.sees(face));
        match (animation, order, self.origin(by, order)) {
            (Animation::Lob, _, Some(from)) => {
                let kind = VisualEffectKind::Missile { from, kind: Missile::Boulder };
                self.let_fly(by, kind, aim, 0.9)
            }
            (Animation::Rush, ..) => 0.4,
            (Animation::Throw, _, Some(from)) => {
                self.let_fly(by, VisualEffectKind::Missile { from, kind: Missile::Bomb }, aim, 0.5)
            }
            (Animation::Bolt, Order::Use(_, Target::Path(path)), _) => {
                self.let_fly(by, VisualEffectKind::Bolt(path.clone()), aim, 0.75) - 0.35
            }
            _ => self.strike(by, 0.35, 0.32),
        }
    }

    fn finish(&mut self, event: &Event) {
        match *event {
            Event::Sight { ref lit, ref dark } => {
                self.light.fade(lit, true);
                self.light.fade(dark, false);
            }
            Event::Attacked { target, is_hit: false, .. } => {
                self.stroke.iter_mut().for_each(|it| it.dodger = Some(target));
                self.visual_effect_on(target, VisualEffectKind::Word("Miss"))
            }
            Event::Performed { order: Order::Use(kind, ref target), .. } => {
                match (kind.look().animation, target.part(&self.view)) {
                    (Animation::Throw, Some(at)) => {
                        self.visual_effect(VisualEffectKind::Explosion, at, 0.6)
                    }
                    (Animation::Lob, Some(at)) => {
                        self.visual_effect(VisualEffectKind::Impact, at, 0.8)
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        self.view.apply(event);
        match *event {
            Event::EdgeChanged(edge, _) => self.note_glow(Part::Edge(edge)),
            Event::VertexChanged(vertex, _) => self.note_glow(Part::Vertex(vertex)),
            _ => {}
        }
    }
}
