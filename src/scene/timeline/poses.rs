//! Where each figurine stands, and how, part of the way through an event.

use std::f32::consts::PI;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::acting::{Stroke, eased, reel, topple};
use super::{Playing, Timeline};
use crate::rules::{Event, Unit};
use crate::scene::look::Look;

/// How a figurine stands at this moment.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub unit: Unit,
    pub position: Vec3,
    /// The way that it faces, on the plan.
    pub facing: Vec2,
    /// The way that it tips, as long as the angle in radians.
    pub lean: Vec2,
    /// Its arms: -1 is wound up, 0 at rest, and 1 as a blow lands.
    pub swing: f32,
    /// From 0 to 1: how far it is through its fall, and how brightly it flinches.
    pub fall: f32,
    pub flinch: f32,
}

impl Timeline {
    /// Every unit in sight, as it stands now.
    pub fn poses(&self, look: Look, is_animated: bool) -> Vec<Pose> {
        let board = &self.view.board;
        let middle = look.bounds(board).into_iter().sum::<Vec3>().xz() / 2.0;
        let pose = |unit: Unit| {
            let position = look.ground(board, unit.at);
            // Until it has done something, it faces the middle and half turns to the player.
            let at_ease = ((middle - position.xz()).normalize_or_zero() + Vec2::Y * 1.15)
                .normalize_or(Vec2::Y);
            let facing = self.facings.get(&unit.id).copied().unwrap_or(at_ease);
            let mut pose = Pose {
                unit,
                position,
                facing,
                lean: Vec2::ZERO,
                swing: 0.0,
                fall: 0.0,
                flinch: 0.0,
            };
            if let Some(stroke) = self.stroke.filter(|_| is_animated) {
                self.follow(&mut pose, stroke);
            }
            if let Some(playing) = self.playing.as_ref().filter(|_| is_animated) {
                self.animate(&mut pose, playing, look);
            }
            pose
        };
        self.view.units().map(pose).collect()
    }

    /// The way that the latest blow pushes a figure.
    fn away(&self, pose: &Pose) -> Vec2 {
        let [from, to] = [self.blow_from.unwrap_or(pose.unit.at), pose.unit.at]
            .map(|it| Look::Diorama.centre(it));
        (to - from).normalize_or(-pose.facing)
    }

    fn follow(&self, pose: &mut Pose, stroke: Stroke) {
        let swing = stroke.swing();
        if stroke.by == pose.unit.id {
            let step = pose.facing * stroke.reach * swing * if swing < 0.0 { 0.25 } else { 1.0 };
            pose.position += Vec3::new(step.x, 0.0, step.y);
            (pose.swing, pose.lean) = (swing, pose.facing * swing * (0.08 + 0.3 * stroke.reach));
        } else if stroke.dodger == Some(pose.unit.id) {
            pose.lean = self.away(pose).perp() * 0.45 * swing;
        }
    }

    fn animate(&self, pose: &mut Pose, &Playing { ref event, progress, .. }: &Playing, look: Look) {
        let (id, forward) = (pose.unit.id, Vec3::new(pose.facing.x, 0.0, pose.facing.y));
        match *event {
            Event::Pushed { unit, to } if unit == id && self.charging == Some(id) => {
                pose.position =
                    pose.position.lerp(look.ground(&self.view.board, to), progress.powf(1.5));
            }
            // A ram backs up to take its run.
            Event::Performed { .. } if self.charging == Some(id) => {
                pose.position -= forward * 0.35 * (PI * progress.powi(3)).sin();
            }
            Event::Stepped { unit, to } | Event::Pushed { unit, to } if unit == id => {
                let goal = look.ground(&self.view.board, to);
                let hop = look.rise(0.4) + (goal.y - pose.position.y).abs() * 0.5;
                let share = (progress + eased(progress)) / 2.0;
                pose.position =
                    pose.position.lerp(goal, share) + Vec3::Y * hop * (PI * progress).sin();
                pose.lean =
                    (goal - pose.position).xz().normalize_or_zero() * 0.16 * (PI * progress).sin();
            }
            Event::Hurt { unit, .. } if unit == id => {
                (pose.flinch, pose.lean) = (1.0 - progress, reel(self.away(pose), progress));
            }
            Event::Died(unit) if unit == id => {
                (pose.fall, pose.lean) = (progress, topple(self.away(pose), progress));
            }
            _ => {}
        }
    }
}
