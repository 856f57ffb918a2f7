//! The board's outline, its hills and its ridges.

use super::canvas::Canvas;
use super::random::Random;
use super::spot::Spot;
use super::theme::Style;
use crate::board::Terrain;
use crate::grid::{Dense, Direction, Face};

/// The share of the rectangle that is cut from its corners.
const TRIMMED: i32 = 7;
/// What a ridge adds to the lie of the land on its crest, and one and two faces from it.
const RIDGE: [i32; 3] = [900, 450, 120];

pub fn trim_outline(canvas: &mut Canvas, random: &mut Random) {
    let ragged = random.noise(3);
    let cut = canvas.best_share(TRIMMED, &|face| {
        let Spot { along, across } = canvas.outwardness(face);
        Some(along * along / 1000 + across * across / 1000 + ragged.at(canvas.spot(face)) / 8)
    });
    for face in cut {
        canvas.set_terrain(face, Terrain::Gap);
    }
    for face in canvas.faces() {
        if face.neighbors().into_iter().filter(|&next| canvas.board.has(next)).count() < 2 {
            canvas.set_terrain(face, Terrain::Gap);
        }
    }
}

pub fn raise(canvas: &mut Canvas, style: &Style, random: &mut Random) {
    let (broad, ridges) = (random.noise(6), ridges(canvas, style, random));
    let mut lie = Dense::new(canvas.board.extent(), 0);
    for face in canvas.faces() {
        let bowl = style.bowl * canvas.outwardness(face).across / 1000;
        lie.set(face, broad.at(canvas.spot(face)) + bowl + ridges.get(face));
    }
    for (level, &share) in (1..).zip(style.levels) {
        for face in canvas.best_share(share, &|face| Some(lie.get(face))) {
            canvas.set_height(face, level);
        }
    }
    fill_pits(canvas);
}

/// Each ridge wanders for a few faces, and keeps its heading.
fn ridges(canvas: &Canvas, style: &Style, random: &mut Random) -> Dense<Face, i32> {
    let mut lift = Dense::new(canvas.board.extent(), 0);
    for _ in 0..canvas.scaled(style.ridges) {
        let (mut crest, heading) = (canvas.any_face(random), random.pick(&Direction::ALL));
        let bend = random.sign();
        for _ in 0..random.between(4, 8) {
            for face in crest.within(2) {
                let height = lift.get(face).max(RIDGE[crest.distance(face) as usize]);
                lift.set(face, height);
                lift.set(canvas.twin(face), height);
            }
            crest = crest.neighbor(heading.turned(if random.percent(35) { bend } else { 0 }));
        }
    }
    lift
}

/// A face that is lower than all round it reads as a mistake.
fn fill_pits(canvas: &mut Canvas) {
    for face in canvas.faces() {
        let around = face.neighbors().into_iter().filter(|&next| canvas.board.has(next));
        let lowest = around.map(|next| canvas.height(next)).min().unwrap_or(0);
        canvas.set_height(face, canvas.height(face).max(lowest));
    }
}

/// Where a slope may stay a cliff.
pub fn crags(canvas: &Canvas, style: &Style, random: &mut Random) -> Dense<Face, bool> {
    let (noise, mut crags) = (random.noise(4), Dense::new(canvas.board.extent(), false));
    for face in canvas.best_share(style.crags, &|face| Some(noise.at(canvas.spot(face)))) {
        crags.set(face, true);
    }
    crags
}

/// Wears down what is too steep, and says whether anything was.
pub fn weather(canvas: &mut Canvas, crags: &Dense<Face, bool>) -> bool {
    let mut has_changed = false;
    for face in canvas.faces() {
        let steepest = if crags.get(face) { 2 } else { 1 };
        for next in face.neighbors() {
            if canvas.board.has(next) {
                has_changed |= canvas.lower(face, canvas.height(next) + steepest);
            }
        }
    }
    has_changed
}
