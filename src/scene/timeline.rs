//! The timeline: plays a side's events one by one over a view that lags behind the battle.

use std::collections::{BTreeMap, VecDeque};
use std::f32::consts::PI;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::ability_looks::Animation;
use super::light::Light;
use super::look::Look;
use super::models::Model;
use crate::board::EdgeKind;
use crate::grid::{Face, Part, Vertex};
use crate::model::{Figure, SideId};
use crate::rules::{Event, Field, Harm, Order, Target, Unit, UnitId, View};

/// A passing effect, drawn over either view.
#[derive(Clone, Debug, PartialEq)]
pub struct VisualEffect {
    pub kind: VisualEffectKind,
    pub at: Part,
    /// From 0 to 1.
    pub progress: f32,
    seconds: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum VisualEffectKind {
    Damage(u8),
    Healing(u8),
    Word(&'static str),
    Missile {
        from: Face,
        kind: Missile,
    },
    Bolt(Vec<Vertex>),
    Explosion,
    /// With the model that topples, if it was something tall.
    Rubble(Option<Model>),
    Splash,
    Turn(SideId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Missile {
    Arrow,
    Stone,
    Spark,
    Bomb,
}

impl VisualEffectKind {
    pub fn is_text(&self) -> bool {
        matches!(self, Self::Damage(_) | Self::Healing(_) | Self::Word(_) | Self::Turn(_))
    }
}

/// How a figurine stands at this moment.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub unit: Unit,
    pub position: Vec3,
    /// The way that it faces, on the plan.
    pub facing: Vec2,
    /// From 0 to 1: how far it has toppled, and how brightly it flinches.
    pub fall: f32,
    pub flinch: f32,
}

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
    queue: VecDeque<Event>,
    playing: Option<Playing>,
    facings: BTreeMap<UnitId, Vec2>,
}

fn eased(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}

impl Timeline {
    pub fn new(view: View) -> Self {
        let (visual_effects, queue, facings) = Default::default();
        Self {
            light: Light::new(&view),
            view,
            visual_effects,
            interest: None,
            queue,
            playing: None,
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
        self.playing.is_none() && self.queue.is_empty()
    }

    pub fn is_still(&self) -> bool {
        self.is_caught_up() && self.visual_effects.is_empty() && !self.light.is_fading()
    }

    /// Lets time pass. `witness` is shown each event as it starts, with the view just before it.
    pub fn advance(&mut self, seconds: f32, mut witness: impl FnMut(&View, &Event)) {
        let mut left = seconds;
        self.age_visual_effects(seconds);
        while let Some(mut playing) = self.playing.take().or_else(|| self.start_next(&mut witness))
        {
            let needed = playing.seconds * (1.0 - playing.progress);
            if needed > left {
                playing.progress += left / playing.seconds;
                self.playing = Some(playing);
                break;
            }
            left -= needed;
            self.finish(&playing.event);
        }
        self.light.advance(seconds);
    }

    /// Shows the outcome of everything that is waiting, at once.
    pub fn skip(&mut self, witness: impl FnMut(&View, &Event)) {
        self.advance(f32::MAX, witness);
        self.visual_effects.retain(|it| it.kind.is_text());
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
        let event = self.queue.pop_front()?;
        witness(&self.view, &event);
        let seconds = match event {
            Event::Stepped { unit, to } => {
                self.turn(unit, Part::Face(to));
                self.interest = Some(to);
                0.17
            }
            Event::Pushed { .. } => 0.2,
            Event::Attacked { attacker, target, is_reaction, .. } => {
                self.start_attack(attacker, target, is_reaction)
            }
            Event::Performed { by, ref order } => self.start_order(by, order),
            Event::Hurt { unit, amount, harm } => {
                self.visual_effect_on(unit, VisualEffectKind::Damage(amount));
                if matches!(harm, Harm::Drowning | Harm::River) {
                    self.visual_effect_on(unit, VisualEffectKind::Splash);
                }
                0.28
            }
            Event::Healed { unit, amount } => {
                self.visual_effect_on(unit, VisualEffectKind::Healing(amount));
                0.3
            }
            Event::Died(_) => 0.55,
            Event::Appeared(unit)
                if Some(unit.side) != self.view.side && self.view.is_own_turn() =>
            {
                self.visual_effect(VisualEffectKind::Word("Spotted!"), Part::Face(unit.at), 1.1);
                0.0
            }
            Event::TurnBegan { side, .. } => {
                self.visual_effects.retain(|it| !matches!(it.kind, VisualEffectKind::Turn(_)));
                self.visual_effect(VisualEffectKind::Turn(side), Part::Face(Face::default()), 1.1);
                0.4
            }
            Event::Claimed(vertex, _) => {
                self.visual_effect(VisualEffectKind::Word("Claimed"), Part::Vertex(vertex), 1.2);
                0.25
            }
            Event::EdgeChanged(edge, None) => {
                let is_tall = self.view.board.edge(edge).is_some_and(EdgeKind::is_masonry);
                self.visual_effect(
                    VisualEffectKind::Rubble(is_tall.then_some(Model::Edge(EdgeKind::Wall))),
                    Part::Edge(edge),
                    0.9,
                );
                0.0
            }
            Event::VertexChanged(vertex, None) => {
                self.visual_effect(
                    VisualEffectKind::Rubble(Some(Model::Pillar)),
                    Part::Vertex(vertex),
                    0.9,
                );
                0.0
            }
            Event::Ended(_) => 0.5,
            _ => 0.0,
        };
        Some(Playing { event, progress: 0.0, seconds })
    }

    fn start_attack(&mut self, attacker: Unit, target: UnitId, is_reaction: bool) -> f32 {
        let Some(at) = self.face_of(target) else { return 0.0 };
        self.turn(attacker.id, Part::Face(at));
        self.interest = Some(at);
        if is_reaction {
            self.visual_effect(VisualEffectKind::Word("Overwatch!"), Part::Face(attacker.at), 1.1);
        }
        if !self.view.class(&attacker).shoots() {
            return 0.32;
        }
        let kind = match self.view.class(&attacker).figure {
            Figure::Archer | Figure::Scout => Missile::Arrow,
            Figure::Mage => Missile::Spark,
            Figure::Guard
            | Figure::Sapper
            | Figure::Brute
            | Figure::Healer
            | Figure::Envoy
            | Figure::Ram
            | Figure::Catapult => Missile::Stone,
        };
        let seconds = 0.25 + 0.04 * attacker.at.distance(at) as f32;
        self.visual_effect(
            VisualEffectKind::Missile { from: attacker.at, kind },
            Part::Face(at),
            seconds,
        );
        seconds
    }

    fn start_order(&mut self, by: Option<UnitId>, order: &Order) -> f32 {
        let animation = order.ability().map_or(Animation::Lunge, |kind| kind.look().animation);
        if let (Animation::Word(word), Some(id)) = (animation, by) {
            self.visual_effect_on(id, VisualEffectKind::Word(word));
        }
        let Some(aim) = order.aim(&self.view) else { return 0.15 };
        if let Some(id) = by {
            self.turn(id, aim);
        }
        self.interest = aim.faces().into_iter().find(|&face| self.view.sees(face));
        match (animation, order, by.and_then(|id| self.face_of(id))) {
            (Animation::Throw, _, Some(from)) => {
                self.visual_effect(
                    VisualEffectKind::Missile { from, kind: Missile::Bomb },
                    aim,
                    0.5,
                );
                0.5
            }
            (Animation::Bolt, Order::Use(_, Target::Path(path)), _) => {
                self.visual_effect(VisualEffectKind::Bolt(path.clone()), aim, 0.75);
                0.4
            }
            _ => 0.25,
        }
    }

    fn finish(&mut self, event: &Event) {
        match *event {
            Event::Sight { ref lit, ref dark } => {
                self.light.fade(lit, true);
                self.light.fade(dark, false);
            }
            Event::Attacked { target, is_hit: false, .. } => {
                self.visual_effect_on(target, VisualEffectKind::Word("Miss"))
            }
            Event::Performed { order: Order::Use(kind, ref target), .. }
                if kind.look().animation == Animation::Throw =>
            {
                if let Some(at) = target.part(&self.view) {
                    self.visual_effect(VisualEffectKind::Explosion, at, 0.6);
                }
            }
            _ => {}
        }
        self.view.apply(event);
    }

    /// Every unit in sight, as it stands now.
    pub fn poses(&self, look: Look, is_animated: bool) -> Vec<Pose> {
        let board = &self.view.board;
        let middle = look.bounds(board).into_iter().sum::<Vec3>().xz() / 2.0;
        let pose = |unit: Unit| {
            let position = look.ground(board, unit.at);
            // Until it has done something, it faces the middle and half turns to the player.
            let at_ease = ((middle - position.xz()).normalize_or_zero() + Vec2::Y * 0.8)
                .normalize_or(Vec2::Y);
            let facing = self.facings.get(&unit.id).copied().unwrap_or(at_ease);
            let mut pose = Pose { unit, position, facing, fall: 0.0, flinch: 0.0 };
            if let Some(playing) = self.playing.as_ref().filter(|_| is_animated) {
                self.animate(&mut pose, playing, look);
            }
            pose
        };
        self.view.units().map(pose).collect()
    }

    fn animate(&self, pose: &mut Pose, &Playing { ref event, progress, .. }: &Playing, look: Look) {
        let (id, forward) = (pose.unit.id, Vec3::new(pose.facing.x, 0.0, pose.facing.y));
        match *event {
            Event::Stepped { unit, to } | Event::Pushed { unit, to } if unit == id => {
                let goal = look.ground(&self.view.board, to);
                let hop = look.rise(0.4) + (goal.y - pose.position.y).abs() * 0.5;
                let share = (progress + eased(progress)) / 2.0;
                pose.position =
                    pose.position.lerp(goal, share) + Vec3::Y * hop * (PI * progress).sin();
            }
            Event::Attacked { attacker, .. }
                if attacker.id == id && self.view.class(&attacker).shoots() =>
            {
                pose.position -= forward * 0.12 * (PI * progress).sin();
            }
            Event::Attacked { attacker: Unit { id: unit, .. }, .. }
            | Event::Performed { by: Some(unit), .. }
                if unit == id =>
            {
                pose.position += forward * 0.55 * (PI * progress.powi(3)).sin();
            }
            Event::Hurt { unit, .. } if unit == id => {
                pose.flinch = 1.0 - progress;
                pose.position.x += 0.06 * (progress * 25.0).sin() * pose.flinch;
            }
            Event::Died(unit) if unit == id => pose.fall = progress * progress,
            _ => {}
        }
    }
}
