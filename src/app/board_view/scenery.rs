//! Puts a battle on the screen: the board with its figurines, and then all that floats over it.

use std::collections::BTreeSet;

use glam::{Vec2, Vec3, Vec4};

use super::canvas::Canvas;
use super::plates::{self, Stake, is_spent};
use super::{BoardView, counters, visual_effects, warnings};
use crate::app::context::Context;
use crate::board::VertexKind;
use crate::gfx::{Instance, World};
use crate::grid::{Face, Vertex};
use crate::rules::{Field, Unit, UnitId, View};
use crate::scene::{Camera, Color, Look, Mesh, Model, Piece, Pose, Setting, draw_trace, palette};
use crate::sound::Ambience;
use crate::ui::theme::ACCENT;

/// The fallen are drained of colour, so that none is taken for the living.
const FALLEN: Color = Color(Vec4::new(0.25, 0.24, 0.24, 0.55));

fn instance(Piece { model, transform, side }: Piece) -> Instance {
    let livery = side.map_or(Color::WHITE, palette::side);
    Instance { model, transform, livery, wash: Color::WHITE.faded(0.0), shows_through: false }
}

impl BoardView {
    /// `selected` gets a ring. `has_labels` is false for a backdrop.
    pub fn present(
        &self,
        cx: &mut Context,
        mut canvas: Canvas<'_>,
        selected: Option<UnitId>,
        has_labels: bool,
    ) {
        let (view, viewpoint, is_calm) =
            (self.view(), canvas.viewpoint, cx.settings.reduced_motion);
        let on_screen = cx.ui.screen().inset(-150.0);
        let mut poses = self.timeline.poses(viewpoint.look, !is_calm);
        poses.retain(|pose| {
            viewpoint.project(pose.position).is_some_and(|pixel| on_screen.contains(pixel))
        });
        let landmarks: Vec<(Vertex, VertexKind)> = (self.landmarks.iter().copied())
            .filter(|&(at, _)| {
                viewpoint
                    .project(viewpoint.look.vertex_point(&view.board, at))
                    .is_some_and(|it| on_screen.contains(it))
            })
            .collect();
        mark_goals(&mut canvas, view, &landmarks);
        self.yard_marks.draw(&mut canvas, view);
        if has_labels {
            warnings::draw(&mut canvas, view);
            self.mark_speaker(&mut canvas);
        }
        if let Some(pose) = poses.iter().find(|pose| Some(pose.unit.id) == selected) {
            canvas.decals.fill(pose.unit.at, ACCENT.faded(0.45));
            canvas.decals.ring(pose.unit.at, 0.14, ACCENT);
        }
        // The marks of the battle go under every highlight.
        let (mut instances, mut marks) = (Vec::new(), Mesh::default());
        for &trace in view.traces.iter() {
            let pixel = viewpoint.project(viewpoint.look.point(&view.board, trace.part()));
            if pixel.is_some_and(|pixel| on_screen.contains(pixel)) {
                draw_trace(&mut marks, viewpoint.look, &view.board, trace);
                let fallen = Piece::of_trace(view, trace).filter(|_| !viewpoint.look.is_flat());
                instances.extend(fallen.map(|it| Instance { wash: FALLEN, ..instance(it) }));
            }
        }
        canvas.decals.mesh.batches.splice(..0, marks.batches);
        if !viewpoint.look.is_flat() {
            for pose in &poses {
                stand_figurine(&mut canvas, &mut instances, view, pose);
            }
            instances.extend(
                self.timeline
                    .visual_effects
                    .iter()
                    .filter(|_| !is_calm)
                    .filter_map(|it| Piece::of_effect(&view.board, it))
                    .map(instance),
            );
            let heading = viewpoint.camera.angles().0;
            for &(vertex, _) in &landmarks {
                instances.extend(Piece::on_vertex(view, vertex, heading).into_iter().map(instance));
            }
            instances.extend(Piece::on_goals(view, heading).map(|(_, banner)| instance(banner)));
        }
        let painter = &mut cx.ui.painter;
        visual_effects::draw_glows(painter, &mut canvas, &self.timeline.glowing);
        if has_labels {
            counters::draw_ground_labels(painter, &canvas, view, &landmarks);
            let (plates, mut crowd) = plates::lay_out(&viewpoint, view, &poses);
            canvas.paint_lines(painter, &crowd);
            counters::draw_counters(painter, &canvas, view, &poses);
            canvas.paint_pips(painter, &mut crowd);
            plates.iter().for_each(|plate| plate.draw_pointer(painter));
            for plate in &plates {
                plate.draw(painter, view, Stake::total(&canvas.stakes, &plate.unit));
            }
            canvas.paint_tags(painter, &plates, &mut crowd);
            plates.iter().for_each(|plate| plate.draw_name(painter, view, &mut crowd));
            if view.side.is_some() {
                plates::point_off_screen(painter, &viewpoint, view);
            }
            self.stakes.replace(std::mem::take(&mut canvas.stakes));
            canvas.paint_rings(painter);
        }
        for visual_effect in
            self.timeline.visual_effects.iter().filter(|it| has_labels || !it.kind.is_text())
        {
            visual_effects::draw(painter, &canvas, view, visual_effect, is_calm);
        }
        let (board, light) = (view.board.clone(), self.timeline.light.clone());
        let conjured = self.timeline.glowing.iter().filter(|it| *it.1 != Model::Ward);
        let setting = Setting::of(view).with_fires(view, &mut conjured.map(|it| *it.0));
        cx.ambience = Some(Ambience { landscape: setting.landscape, is_night: setting.is_night });
        cx.world =
            Some(World { viewpoint, board, light, setting, decals: canvas.decals.mesh, instances });
    }

    /// What this frame's previews and announced blows would do to a unit.
    pub fn stake_of(&self, unit: &Unit) -> Stake {
        Stake::total(&self.stakes.borrow(), unit)
    }

    /// Shows the board as a diorama behind a menu, filling the room about `centre`.
    pub fn present_as_backdrop(&self, cx: &mut Context, centre: Vec2, room: Vec2, heading: f32) {
        let (board, viewport) = (self.view().board.clone(), cx.ui.screen().size);
        let mut camera = Camera::fitted(Look::Diorama, &board, room, Vec2::ZERO);
        camera.distance *= viewport.y / room.y;
        camera.turn(heading, -0.1);
        let viewpoint = camera.viewpoint(Look::Diorama, &board, viewport).centred_on(centre);
        self.present(cx, Canvas::new(viewpoint, &board), None, false);
    }
}

/// Outlines the faces that a side must reach, and those that hold a beacon.
fn mark_goals(canvas: &mut Canvas<'_>, view: &View, landmarks: &[(Vertex, VertexKind)]) {
    for side in view.config.side_ids() {
        let goal: BTreeSet<Face> =
            view.config.side(side).objective.goal().iter().copied().collect();
        canvas.decals.border(&goal, palette::side(side));
    }
    for &(beacon, _) in landmarks.iter().filter(|&&(_, kind)| kind == VertexKind::Beacon) {
        let faces = beacon.touches().into_iter().filter(|&face| view.board.has(face)).collect();
        canvas
            .decals
            .border(&faces, view.owner(beacon).map_or(palette::INK, palette::side).faded(0.8));
    }
}

fn stand_figurine(
    canvas: &mut Canvas<'_>,
    instances: &mut Vec<Instance>,
    view: &View,
    pose: &Pose,
) {
    let unit = &pose.unit;
    let wash = if pose.flinch > 0.0 {
        Color::WHITE.faded(pose.flinch)
    } else if canvas.lit_unit == Some(unit.id) {
        Color::WHITE.faded(0.25)
    } else {
        Color::hex(0x3a404c).faded(if is_spent(view, unit) { 0.55 } else { 0.0 })
    };
    for piece in Piece::of_unit(view, pose) {
        let shows_through = matches!(piece.model, Model::Figurine(..));
        instances.push(Instance { wash, shows_through, ..instance(piece) });
    }
    let ground = Look::Diorama.ground(&view.board, unit.at).y.min(pose.position.y);
    canvas.decals.shadow(
        (pose.position + Vec3::new(0.2, 0.0, -0.1)).with_y(ground),
        0.85 * (1.0 - pose.fall.powi(3)),
        0.75,
    );
}
