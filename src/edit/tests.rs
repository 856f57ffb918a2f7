use rand::RngExt;

use super::*;
use crate::board::{EdgeKind, Terrain, VertexKind};
use crate::formats::{Draft, Source, read_map, stock};
use crate::grid::{Extent, Face, Part, Vertex};
use crate::model::Kind;
use crate::rules::testing::Monkey;

const RIMS: [Rim; 4] = [Rim::North, Rim::South, Rim::West, Rim::East];

fn open(name: &str) -> Document {
    Document::open(stock::map(name).unwrap()).unwrap()
}

fn part(name: &str) -> Part {
    name.parse().unwrap()
}

fn painted(document: &Document, paint: Paint, at: &str, symmetry: Symmetry) -> Draft {
    paint.applied(document.draft(), [part(at)], 0, symmetry).draft
}

fn random_stroke(document: &Document, monkey: &mut Monkey) -> Draft {
    let faces: Vec<Face> = document.draft().board.extent().faces().collect();
    let (face, index) = (monkey.pick(&faces).unwrap(), monkey.0.random_range(0..6u32) as usize);
    let paints = [
        Paint::Terrain(monkey.pick(&Terrain::ALL).unwrap()),
        Paint::Level(index as u8),
        Paint::Raise(1),
        Paint::Edge(Some(monkey.pick(&EdgeKind::placeable()).unwrap().1)),
        Paint::Vertex(Some(monkey.pick(&VertexKind::placeable()).unwrap().1)),
        Paint::Unit("Scout".to_owned()),
        Paint::Squad,
        Paint::Star,
        Paint::Goal(true),
    ];
    let paint = monkey.pick(&paints).unwrap();
    let brush = monkey.pick(&[Brush::Round(0), Brush::Round(2), Brush::Fill]).unwrap();
    let parts = match paint {
        Paint::Edge(_) => vec![Part::Edge(face.borders()[index])],
        Paint::Vertex(_) => vec![Part::Vertex(face.corners()[index])],
        Paint::Unit(_) | Paint::Squad | Paint::Star => vec![Part::Face(face)],
        _ => brush.faces(&document.draft().board, face).into_iter().map(Part::Face).collect(),
    };
    let paint = if monkey.0.random_ratio(1, 3) { paint.eraser() } else { paint };
    paint.applied(document.draft(), parts, index % 4, monkey.pick(&Symmetry::ALL).unwrap()).draft
}

/// What a gap hides is not part of the map.
fn without_hidden_heights(mut draft: Draft) -> Draft {
    for face in draft.board.extent().faces() {
        draft.board.set_height(face, draft.board.height(face));
    }
    draft
}

#[test]
fn any_edits_are_written_as_meant_and_undone_to_the_letter() {
    for (seed, name) in (0..).zip(stock::map_names()) {
        let (mut document, mut monkey) = (open(name), Monkey::new(seed));
        let mut texts = vec![document.source().text.clone()];
        for _ in 0..60 {
            if monkey.0.random_ratio(1, 5) {
                document.resize(monkey.pick(&RIMS).unwrap(), monkey.0.random_ratio(1, 2)).unwrap();
            } else {
                let wanted = random_stroke(&document, &mut monkey);
                document.change_to(&wanted).unwrap();
                let [found, wanted] =
                    [document.draft().clone(), wanted].map(without_hidden_heights);
                assert_eq!(found.to_ron(), wanted.to_ron());
            }
            texts.push(document.source().text.clone());
        }
        texts.dedup();
        let comments = |text: &str| -> Vec<String> {
            let lines = text.lines().map(str::trim).filter(|line| line.starts_with("//"));
            lines.filter(|line| !line.starts_with("// y=")).map(str::to_owned).collect()
        };
        assert_eq!(comments(&document.source().text), comments(&texts[0]));
        for text in texts.iter().rev() {
            assert_eq!(&document.source().text, text);
            document.undo();
        }
        assert!(!document.can_undo());
        for text in &texts {
            assert_eq!(&document.source().text, text);
            document.redo();
        }
    }
}

#[test]
fn a_new_column_on_the_west_keeps_every_neighbor_and_every_thing_in_place() {
    let mut document = open("ford");
    for columns in 1..=4 {
        let before = document.draft().clone();
        document.resize(Rim::West, true).unwrap();
        let after = document.draft();
        let (old, new) = (before.sides[0].units[0].at, after.sides[0].units[0].at);
        let moved = |face: Face| Face::at(face.centre() + (new.centre() - old.centre()));
        let surroundings = |draft: &Draft, face: Face| {
            let board = &draft.board;
            let (edges, corners) = (face.borders(), face.corners());
            let things = (edges.map(|it| board.edge(it)), corners.map(|it| board.vertex(it)));
            (board.terrain(face), board.height(face), things)
        };
        for face in before.board.extent().faces().filter(|&face| before.board.has(face)) {
            assert_eq!(surroundings(&before, face), surroundings(after, moved(face)));
        }
        assert_eq!(after.board.extent().width, 16 + columns);
        assert!(after.board.extent().height <= 12, "the rows do not keep growing");
        assert_eq!(document.findings(), []);
    }
}

#[test]
fn growing_and_shrinking_a_side_gives_back_the_same_map_with_its_rows_marked() {
    for rim in RIMS {
        let mut document = Document::blank("m.ron");
        document.change_to(&painted(&document, Paint::Squad, "4,4", Symmetry::HalfTurn)).unwrap();
        let text = document.source().text.clone();
        document.resize(rim, true).unwrap();
        assert_eq!(document.source().text, document.draft().to_ron(), "{rim:?}");
        document.resize(rim, false).unwrap();
        assert_eq!(document.source().text, text, "{rim:?}");
    }
}

#[test]
fn a_map_cannot_shrink_to_nothing() {
    let text = "(version: 1, name: \"a\", terrain: [\".\"])";
    for rim in RIMS {
        let mut document = Document::open(Source::new("m.ron", text)).unwrap();
        assert!(document.resize(rim, false).unwrap_err().to_string().contains("from 1 to 512"));
        document.resize(rim, true).unwrap();
    }
}

#[test]
fn a_symmetry_keeps_distances_and_kinds_of_part() {
    for extent in [Extent::new(12, 9), Extent::new(13, 10)] {
        for symmetry in Symmetry::ALL {
            let images = |name: &str| symmetry.images(extent, part(name));
            for (a, b) in images("2,3").into_iter().zip(images("7,4")) {
                assert_eq!(a.faces()[0].distance(b.faces()[0]), 5, "{symmetry:?}");
            }
            for (name, noun) in [("2,3,W", "edge"), ("3,3,L", "vertex")] {
                let nouns: Vec<&str> = images(name).into_iter().map(Part::noun).collect();
                assert_eq!(nouns, vec![noun; images("2,3").len()]);
                assert_eq!(images(name)[0], part(name));
            }
        }
    }
    assert_eq!(Symmetry::EastWest.images(Extent::new(5, 5), part("0,1,E"))[1], part("4,1,W"));
}

#[test]
fn a_mirrored_squad_makes_a_blank_map_playable() {
    let mut document = Document::blank("m.ron");
    document.change_to(&painted(&document, Paint::Squad, "2,5", Symmetry::HalfTurn)).unwrap();
    let reading = read_map(document.source());
    assert_eq!(reading.findings, []);
    assert_eq!(reading.scenario.unwrap().placements.len(), 8);
}

#[test]
fn a_fill_stops_at_walls_and_at_other_ground() {
    let mut draft = Document::blank("m.ron").draft().clone();
    let (room, pond) = (Face::new(3, 3), Face::new(9, 9));
    room.borders().into_iter().for_each(|it| _ = draft.board.set_edge(it, Some(EdgeKind::Wall)));
    draft.board.set_terrain(pond, Terrain::Shallows);
    assert_eq!(Brush::Fill.faces(&draft.board, room), [room]);
    assert_eq!(Brush::Fill.faces(&draft.board, Face::new(0, 0)).len(), 16 * 11 - 2);
}

#[test]
fn a_trail_joins_corners_by_edges_and_going_back_rubs_it_out() {
    let corner = |name: &str| name.parse::<Vertex>().unwrap();
    let mut trail = Trail::from(corner("0,0,R"));
    trail.lead_to(corner("0,3,R"));
    assert_eq!(trail.edges().count(), 6);
    trail.lead_to(corner("0,1,R"));
    assert_eq!(trail.edges().map(Part::Edge).collect::<Vec<_>>(), [part("0,0,E"), part("1,0,W")]);
}

#[test]
fn a_resize_moves_the_places_of_orders_and_will_not_cut_one_off() {
    let sides = ["Guard 0,1 + orders: Patrol([(1, 0), (1, 2)])", "Guard 0,9"];
    let text = crate::rules::testing::map_text(&[".."; 10], "", &sides);
    let mut document = Document::open(Source::new("m", &text)).unwrap();
    assert_eq!(document.resize(Rim::South, false), Err(EditError::OrdersLeadTo(Face::new(1, 0))));
    document.resize(Rim::South, true).unwrap();
    assert_eq!(document.scenario().orders_of(0).faces(), [Face::new(1, 1), Face::new(1, 3)]);
}
