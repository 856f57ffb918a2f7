//! Works that have an inside keep it, however they are painted and moved.

use super::*;
use crate::board::{Board, EdgeKind};
use crate::formats::Source;
use crate::grid::{Edge, Face, Part};

const PARAPET: Paint = Paint::Edge(Some(EdgeKind::ParapetNorth));
const KEEP: Face = Face::new(3, 3);

fn blank() -> Document {
    let rows = "\".........\", ".repeat(9);
    let text = format!("Map(version: 1, name: \"a\", terrain: [{rows}])");
    Document::open(Source::new("a.ron", &text)).unwrap()
}

fn ring(face: Face) -> [Spot; 6] {
    face.borders().map(|edge| Spot { part: Part::Edge(edge), inside: Some(face) })
}

fn is_sheltered(board: &Board, face: Face) -> bool {
    let shelters = |edge: Edge| board.edge(edge).is_some_and(|kind| kind.shelters(edge, face));
    face.borders().into_iter().all(shelters)
}

#[test]
fn every_image_of_a_ring_shelters_the_image_of_its_hex() {
    let (document, keep) = (blank(), Face::new(2, 2));
    for symmetry in Symmetry::ALL {
        let board = PARAPET.applied(document.draft(), ring(keep), 0, symmetry).draft.board;
        for image in symmetry.faces(board.extent(), keep) {
            assert!(is_sheltered(&board, image), "{symmetry:?} {image}");
        }
    }
}

#[test]
fn a_trail_keeps_its_inside_on_one_hand_round_every_bend() {
    let yard = [KEEP, Face::new(3, 4)];
    let is_rim = |edge: &Edge| edge.joins().iter().filter(|it| yard.contains(it)).count() == 1;
    let mut rim: Vec<Edge> = yard.iter().flat_map(|it| it.borders()).filter(is_rim).collect();
    let mut corner = rim[0].endpoints()[0];
    let mut trail = Trail::from(corner);
    while let Some(index) = rim.iter().position(|edge| edge.endpoints().contains(&corner)) {
        corner = rim.remove(index).endpoints().into_iter().find(|&end| end != corner).unwrap();
        trail.lead_to(corner);
    }
    for is_inward in [true, false] {
        let spots = trail.spots(|[a, b]| if yard.contains(&a) == is_inward { a } else { b });
        assert_eq!(spots.len(), 10);
        for Spot { part, inside } in spots {
            assert!(part.faces().contains(&inside.unwrap()));
            assert_eq!(yard.contains(&inside.unwrap()), is_inward, "{part}");
        }
    }
}

#[test]
fn growing_the_board_keeps_a_ring_facing_in() {
    let mut document = blank();
    let draft = PARAPET.applied(document.draft(), ring(KEEP), 0, Symmetry::None).draft;
    document.change_to(&draft).unwrap();
    for rim in [Rim::West, Rim::South, Rim::West, Rim::North, Rim::East] {
        document.resize(rim, true).unwrap();
        let board = &document.draft().board;
        assert_eq!(
            board.extent().faces().filter(|&it| is_sheltered(board, it)).count(),
            1,
            "{rim}"
        );
    }
}
