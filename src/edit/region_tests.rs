//! A region keeps its shape wherever it goes, and whatever it costs is named.

use super::field_tests::{STORY, open, path};
use super::*;
use crate::formats::stock;
use crate::grid::{Face, Part};
use crate::model::{Kind, Prop};

fn region(document: &Document, from: (i32, i32), to: (i32, i32)) -> Selection {
    let [a, b] = [from, to].map(|(x, y)| Face::new(x, y));
    Selection::Region(box_between(&document.draft().board, a, b))
}

fn shift(from: (i32, i32), to: (i32, i32)) -> Shift {
    Shift::between(Face::new(from.0, from.1), Face::new(to.0, to.1))
}

#[test]
fn a_region_moved_or_pasted_by_an_odd_number_of_columns_keeps_every_neighbor() {
    let document = Document::open(stock::map("gatehouse").unwrap()).unwrap();
    let board = &document.draft().board;
    let corner = board.edges().nth(board.edges().count() / 2).unwrap().0.face;
    let faces = Vec::from_iter(corner.within(2).filter(|&it| board.has(it)));
    let selection = Selection::Region(faces.iter().copied().collect());
    for to in [Face::new(4, 5), Face::new(5, 5), corner.neighbors()[1]] {
        let by = Shift::between(corner, to);
        for landing in
            [document.moved(&selection, by), document.pasted(&document.copy(&selection), by)]
        {
            let after = open(&landing.unwrap().text);
            let new = &after.draft().board;
            for &face in faces.iter().filter(|&&it| new.extent().contains(by.face(it))) {
                let there = by.face(face);
                assert_eq!(face.neighbors().map(|it| by.face(it)), there.neighbors());
                assert_eq!(
                    (board.terrain(face), board.height(face)),
                    (new.terrain(there), new.height(there))
                );
                for way in 0..6 {
                    let edge = board.edge(face.borders()[way]);
                    assert!(edge.is_none() || edge == new.edge(there.borders()[way]));
                    let vertex = board.vertex(face.corners()[way]);
                    assert!(vertex.is_none() || vertex == new.vertex(there.corners()[way]));
                }
            }
        }
    }
}

#[test]
fn a_move_takes_units_and_the_places_of_triggers_along_and_its_opposite_is_exact() {
    let document = open(STORY);
    let there = document.moved(&region(&document, (1, 1), (2, 2)), shift((1, 1), (2, 1))).unwrap();
    assert_eq!(there.losses, []);
    for moved in [
        "at: (2, 1), name: Wren",
        "faces: [(3, 1)]",
        "Broken(2, 2, N)",
        "(2, 2, N), kind: ParapetSouth",
    ] {
        assert!(there.text.contains(moved), "{moved} in {}", there.text);
    }
    let back = open(&there.text).moved(&there.selection.unwrap(), shift((2, 1), (1, 1))).unwrap();
    assert_eq!(back.text, STORY);
}

#[test]
fn what_is_landed_on_or_falls_off_is_named_and_a_story_is_never_cut() {
    let document = open(STORY);
    let unit = |side, class: &str| Loss::Unit { side, class: class.to_owned() };
    let onto = document.moved(&region(&document, (4, 4), (4, 4)), shift((4, 4), (1, 1))).unwrap();
    assert_eq!(onto.losses, [unit(0, "Wren")]);
    assert_eq!(open(&onto.text).draft().sides[0].units, []);
    let off = document.moved(&region(&document, (4, 3), (4, 4)), shift((4, 3), (4, 4))).unwrap();
    assert_eq!(off.losses, [unit(2, "Scout"), Loss::Hex]);
    let over =
        document.pasted(&document.copy(&region(&document, (5, 1), (5, 2))), shift((5, 1), (1, 2)));
    assert_eq!(over.unwrap().losses, [Loss::Feature("parapet")]);
    let cut = document.moved(&region(&document, (0, 2), (2, 2)), shift((0, 2), (6, 2)));
    assert!(matches!(cut, Err(EditError::TriggerNames { trigger: 0, .. })));
    let cleared = document.cleared(&region(&document, (1, 1), (2, 2))).unwrap();
    assert_eq!(cleared.losses, [unit(0, "Wren"), Loss::Feature("parapet")]);
    assert!(cleared.text.contains("faces: [(2, 2)]") && !cleared.text.contains(". f ."));
}

#[test]
fn a_copied_unit_gives_up_its_name_but_a_cut_one_keeps_it() {
    let document = open(STORY);
    let voss = Selection::Unit(path(&document, "sides/1/units/0"));
    let (clip, by) = (document.copy(&voss), shift((7, 4), (6, 4)));
    let twin = "(class: Pike, at: (6, 4), orders: Patrol([(7, 3), (5, 3)])),\n";
    let pasted = document.pasted(&clip, by).unwrap().text;
    assert_eq!(pasted, STORY.replace("// boss\n", &format!("// boss\n                {twin}")));
    let cut = open(&document.cleared(&voss).unwrap().text);
    assert!(cut.pasted(&clip, by).unwrap().text.contains("at: (6, 4), name: \"Voss\""));
    let lurker = document.copy(&Selection::Unit(path(&document, "triggers/0/then/1/units/0")));
    let pair = "[(class: Scout, at: (4, 0)), (class: Scout, at: (5, 0))]";
    assert!(document.pasted(&lurker, shift((4, 0), (5, 0))).unwrap().text.contains(pair));
    assert!(matches!(document.moved(&voss, shift((7, 4), (4, 4))), Err(EditError::Occupied(_))));
}

#[test]
fn every_prop_can_be_painted_and_goes_with_its_region() {
    let here = Face::new(4, 2);
    for (_, prop) in Prop::ids() {
        let mut document = open(STORY);
        let parts =
            [Part::Face(here), Part::Edge(here.borders()[0]), Part::Vertex(here.corners()[0])];
        let painted = Paint::Prop(Some(prop)).applied(document.draft(), parts, 0, Symmetry::None);
        document.change_to(&painted.draft).unwrap();
        let (by, selection) = (shift((4, 2), (5, 1)), region(&document, (4, 2), (4, 2)));
        let (at, _) = document.draft().props.iter().next().unwrap();
        let moved = open(&document.moved(&selection, by).unwrap().text);
        assert_eq!(Vec::from_iter(moved.draft().props.iter()), [(by.part(at), prop)]);
        assert!(prop.fits(&moved.draft().board, by.part(at)));
        assert!(document.cleared(&selection).unwrap().losses.contains(&Loss::Prop(prop.name())));
    }
}
