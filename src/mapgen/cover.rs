//! What is left to hide behind or bog down in: rocks, marsh, woods and fences.

use super::canvas::{Canvas, Claim};
use super::random::Random;
use super::ruins::loose_run;
use super::spot::Spot;
use super::theme::Style;
use crate::board::{EdgeKind, Terrain};
use crate::grid::Face;

/// The share of faces with a tree or two standing alone, to break long lines of sight.
const COPSES: i32 = 3;

pub fn scatter(canvas: &mut Canvas, style: &Style, random: &mut Random) {
    for _ in 0..canvas.scaled(style.fences) {
        for (face, way) in loose_run(canvas, random) {
            canvas.set_edge(face.border(way), Some(EdgeKind::Fence));
        }
    }
    let (stony, boggy, wooded, lone) =
        (random.noise(2), random.noise(3), random.noise(3), random.noise(1));
    spread(canvas, Terrain::Rock, style.rocks, &|canvas, face| {
        let is_bare = face.borders().into_iter().all(|edge| canvas.board.edge(edge).is_none());
        let score = 250 * canvas.height(face) + stony.at(canvas.spot(face));
        is_bare.then(|| score + outlying(canvas, face) / 2)
    });
    spread(canvas, Terrain::Marsh, style.marsh, &|canvas, face| {
        let shores = face.neighbors().into_iter().filter(|&next| canvas.is_water(next)).count();
        let wetness = shores.min(2) as i32 + i32::from(canvas.claim(face) == Claim::Bank);
        (canvas.height(face) == 0).then(|| 250 * wetness + boggy.at(canvas.spot(face)))
    });
    spread(canvas, Terrain::Forest, style.woods, &|canvas, face| {
        Some(wooded.at(canvas.spot(face)) + outlying(canvas, face) * 2 / 3)
    });
    spread(canvas, Terrain::Forest, COPSES, &|canvas, face| {
        let is_alone = face.within(1).all(|near| canvas.board.terrain(near).tallness() == 0);
        is_alone.then(|| lone.at(canvas.spot(face)))
    });
}

/// Near 0 over most of the board, and 1000 at the rim, which frames the field.
fn outlying(canvas: &Canvas, face: Face) -> i32 {
    let Spot { along, across } = canvas.outwardness(face);
    along.max(across).pow(3) / 1_000_000
}

fn spread(
    canvas: &mut Canvas,
    terrain: Terrain,
    share: i32,
    score: &dyn Fn(&Canvas, Face) -> Option<i32>,
) {
    let chosen = canvas.best_share(share, &|face| {
        let is_spare = matches!(canvas.claim(face), Claim::Free | Claim::Bank);
        (is_spare && canvas.board.terrain(face) == Terrain::Open).then(|| score(canvas, face))?
    });
    for face in chosen {
        canvas.set_terrain(face, terrain);
    }
}
