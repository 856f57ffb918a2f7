//! Where the models that are no part of the board stand. Drawing and picking both ask here.

use std::f32::consts::PI;

use glam::{Mat4, Quat, Vec3};

use super::look::{LEVEL, Look};
use super::mesh::Scatter;
use super::models::{Limb, Model, Skeleton, edge_placement};
use super::timeline::Pose;
use super::visual_effect::{VisualEffect, VisualEffectKind};
use crate::board::{Board, VertexKind};
use crate::grid::{Face, Part, Vertex};
use crate::model::SideId;
use crate::rules::{Field, Trace, Unit, View};

/// More banners than this would only hide the goal.
const MOST_GOAL_BANNERS: usize = 200;

#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub model: Model,
    pub transform: Mat4,
    /// Whose colour it wears.
    pub side: Option<SideId>,
}

impl Piece {
    /// A unit's base and its figurine.
    pub fn of_unit(view: &View, pose: &Pose) -> Vec<Self> {
        let outfit = view.config.outfit_of(pose.unit.id.0, pose.unit.class);
        let turn = Quat::from_scaled_axis(Vec3::new(pose.lean.y, 0.0, -pose.lean.x))
            * Quat::from_rotation_y(pose.facing.x.atan2(pose.facing.y) + 0.4 * pose.swing);
        let size = Vec3::splat(1.0 - pose.fall.powi(8));
        // It tips on the edge of its feet, and so lies on the ground and not in it.
        let foot = pose.position + Vec3::Y * 0.2 * pose.lean.length();
        let stance = Mat4::from_scale_rotation_translation(size, turn, foot);
        let piece = |model, transform| Self { model, transform, side: Some(pose.unit.side) };
        let level = Mat4::from_scale_rotation_translation(size, Quat::IDENTITY, pose.position);
        let mut pieces = vec![piece(Model::Base(pose.unit.side), level)];
        if pose.swing == 0.0 {
            pieces.push(piece(Model::Figurine(outfit, None), stance));
        } else {
            let skeleton = Skeleton::of(outfit);
            pieces.extend([Limb::Trunk, Limb::Right, Limb::Left].map(|limb| {
                piece(
                    Model::Figurine(outfit, Some(limb)),
                    stance * skeleton.swung(limb, pose.swing),
                )
            }));
        }
        pieces
    }

    /// How high the middle of a unit's head is, and that head's radius with its hat.
    pub fn head_of(view: &View, unit: &Unit) -> (f32, f32) {
        let (middle, span) = Skeleton::of(view.config.outfit_of(unit.id.0, unit.class)).bust();
        (middle.y, (span * 0.27).min(0.36))
    }

    /// One who fell, lying toward the rim of the hex, to leave room for the living.
    pub fn of_trace(view: &View, trace: Trace) -> Option<Self> {
        let Trace::Fallen { at, unit, side, class } = trace else { return None };
        let turn = Quat::from_rotation_y(Scatter::new(at, unit.0.into()).between(0.0, 2.0 * PI));
        let foot = Look::Diorama.ground(&view.board, at) + turn * Vec3::new(0.3, 0.08, 0.5);
        let lying = turn * Quat::from_rotation_x(-PI / 2.0);
        let transform =
            Mat4::from_scale_rotation_translation(Vec3::new(0.72, 0.68, 0.45), lying, foot);
        Some(Self {
            model: Model::Figurine(view.config.outfit_of(unit.0, class), None),
            transform,
            side: Some(side),
        })
    }

    /// A lit beacon's fire, and the banner of whoever holds a vertex, turned to the camera's heading.
    pub fn on_vertex(view: &View, vertex: Vertex, heading: f32) -> Vec<Self> {
        let (foot, mut pieces) = (Look::Diorama.vertex_point(&view.board, vertex), Vec::new());
        let is_beacon = view.board.vertex(vertex) == Some(VertexKind::Beacon);
        if is_beacon && view.owner(vertex).is_some() {
            let transform = Mat4::from_translation(foot + Vec3::Y * 0.84);
            pieces.push(Self { model: Model::Flame, transform, side: None });
        }
        if let Some(side) = view.owner(vertex) {
            let top = if is_beacon { 1.0 } else { 3.0 * LEVEL + 0.6 };
            pieces.push(Self::banner(foot + Vec3::Y * top, side, heading));
        }
        pieces
    }

    /// The banners on the faces that the sides are bound for.
    pub fn on_goals(view: &View, heading: f32) -> impl Iterator<Item = (Face, Self)> {
        view.config.side_ids().flat_map(move |side| {
            let goal = view.config.side(side).objective.goal().iter().take(MOST_GOAL_BANNERS);
            goal.map(move |&face| {
                let foot = Look::Diorama.ground(&view.board, face) + Vec3::new(-0.45, 0.0, -0.5);
                (face, Self::banner(foot, side, heading))
            })
        })
    }

    /// Something that is rising, falling or fading, and so is not in the board's mesh.
    pub fn of_effect(board: &Board, effect: &VisualEffect) -> Option<Self> {
        let (t, here) = (effect.progress, Look::Diorama.point(board, effect.at));
        let (model, motion) = match effect.kind {
            VisualEffectKind::Rising(model) => {
                let height = 0.05 + 0.95 * t + 0.45 * (PI * t).sin();
                (model, Mat4::from_scale(Vec3::new(1.0, height, 1.0)))
            }
            VisualEffectKind::Fading(model) => {
                (model, Mat4::from_scale(Vec3::new(1.0, 1.0 - t * t, 1.0 - t * t)))
            }
            VisualEffectKind::Falling(model, toward) => {
                let way = (Look::Diorama.point(board, toward) - here).with_y(0.0).normalize();
                let angle = 1.5 * (t * 1.7).min(1.0).powi(2);
                let lean = Quat::from_axis_angle(Vec3::Y.cross(way), angle);
                (model, Mat4::from_rotation_translation(lean, Vec3::NEG_Y * 0.5 * t.powi(4)))
            }
            _ => return None,
        };
        let (foot, turn) = match (model, effect.at) {
            (Model::Edge(kind), Part::Edge(edge)) => edge_placement(board, edge, kind),
            _ => (here, Quat::IDENTITY),
        };
        let (foot, turn) = (Mat4::from_translation(foot), Mat4::from_quat(turn));
        // A fall has its own direction, but a model grows and shrinks along its own axes.
        let is_falling = matches!(effect.kind, VisualEffectKind::Falling(..));
        let transform = if is_falling { foot * motion * turn } else { foot * turn * motion };
        Some(Self { model, transform, side: None })
    }

    fn banner(foot: Vec3, side: SideId, heading: f32) -> Self {
        let transform = Mat4::from_rotation_translation(Quat::from_rotation_y(-heading), foot);
        Self { model: Model::Banner, transform, side: Some(side) }
    }
}
