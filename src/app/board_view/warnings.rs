//! What everyone is told ahead, fog or no fog: announced blows, arrivals, and the middle of the
//! board, which a bloodless round is won on.

use std::collections::BTreeSet;

use glam::Vec2;

use super::canvas::Canvas;
use super::plates::Stake;
use crate::app::words::{MIDDLE_RULE, unit_name};
use crate::gfx::{Icon, first_letters};
use crate::grid::{Face, Part};
use crate::rules::{Announcement, Effect, Field, View};
use crate::scene::palette;
use crate::ui::Card;
use crate::ui::theme::*;

pub fn draw(canvas: &mut Canvas<'_>, view: &View) {
    if view.state.outcome.is_some() {
        return;
    }
    for face in middle(view) {
        canvas.decals.ring(face, 0.04, palette::INK.faded(0.45));
        canvas.decals.dot(face, 0.2, palette::INK.faded(0.3));
    }
    for announcement in &view.announced {
        draw_blow(canvas, view, announcement);
    }
    for arrival in &view.arrivals {
        let (part, color) = (Part::Face(arrival.at), palette::side(arrival.side));
        canvas.decals.fill(arrival.at, color.faded(0.25));
        canvas.outline(arrival.at, color);
        let name = first_letters(&view.config.side(arrival.side).name, 10);
        canvas.tag(part, Vec2::ZERO, Some(Icon::DOWN), name, color.mixed(TEXT, 0.5));
    }
}

/// The faces that decide a bloodless round, if such a round scores in this battle.
fn middle(view: &View) -> Vec<Face> {
    let mut faces = view.board.extent().middle_faces();
    faces.retain(|&face| view.board.has(face) && view.state.judges_waiting(&view.config));
    faces
}

/// Outlines are drawn over the scene, so that neither fog nor walls hide them.
fn draw_blow(canvas: &mut Canvas<'_>, view: &View, blow: &Announcement) {
    let (struck, icon) = (view.struck_by(blow), Icon::of_ability(blow.ability));
    let faces: BTreeSet<Face> = struck.iter().map(|&(face, _)| face).collect();
    for &face in &faces {
        canvas.decals.fill(face, THREAT.faded(0.38));
        canvas.outline(face, THREAT);
    }
    let mut broken = Vec::new();
    for effect in blow.effects(view) {
        match effect {
            Effect::SetEdge(edge, _) => broken.push(Part::Edge(edge)),
            Effect::SetVertex(vertex, _) => broken.push(Part::Vertex(vertex)),
            Effect::Hurt(unit, amount, _) => canvas.stake(&unit, Stake::loss(amount), None, BAD),
            Effect::Heal(..) | Effect::Push(..) | Effect::Give(..) | Effect::Claim(_) => {}
        }
    }
    for &part in &broken {
        canvas.mark(part, 0.9, THREAT);
        canvas.pip(part, part, Icon::CROSS, 0.8, BAD);
    }
    let from = Part::Face(blow.by.at);
    let farthest = struck.iter().max_by_key(|(face, _)| face.distance(blow.by.at));
    let end = match blow.target.part(view) {
        Some(corner @ Part::Vertex(_)) => Some(corner),
        aim => broken.last().copied().or(farthest.map(|&(face, _)| Part::Face(face))).or(aim),
    };
    if let Some(end) = end {
        canvas.line(&[from, end], 0.3, THREAT, false);
    }
    let color = palette::side(blow.by.side).mixed(TEXT, 0.5);
    canvas.tag_unit(blow.by.at, Some(icon), blow.ability.name(), color);
    for (face, damage) in struck {
        if view.unit_at(face).is_none() {
            canvas.tag(Part::Face(face), Vec2::ZERO, None, format!("−{damage}"), BAD);
        }
    }
}

/// Adds what is coming to a face.
pub fn explain(card: &mut Card, view: &View, face: Face) {
    for blow in &view.announced {
        let (who, name) = (unit_name(view, &blow.by), blow.ability.name());
        if let Some((_, damage)) = view.struck_by(blow).into_iter().find(|it| it.0 == face) {
            card.rule().pair(format!("{who}'s {name}"), format!("−{damage}"), STRONG, BAD);
        } else if blow.by.at == face {
            card.rule().styled(format!("{who} has announced {name}"), STRONG, BAD);
        } else {
            continue;
        }
        card.note("It lands as its next turn begins, unless it is pushed or falls first.");
    }
    for arrival in view.arrivals.iter().filter(|it| it.at == face) {
        card.rule().title(format!("{} reinforcement", view.config.side(arrival.side).name));
        card.note(
            "It comes on here, or nearby, as its side's next turn begins, and can act at once.",
        );
    }
    if middle(view).contains(&face) {
        card.rule().title("The middle").note(MIDDLE_RULE);
    }
}
