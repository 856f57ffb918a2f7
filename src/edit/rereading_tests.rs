//! Reading only what an edit touched, and skipping plain lines, give what reading it all gives.

use rand::RngExt;

use super::*;
use crate::board::{EdgeKind, Terrain, VertexKind};
use crate::formats::{Source, Splices, read_to_edit, stock};
use crate::grid::{Face, Part};
use crate::rules::testing::Monkey;

/// Returns whether the ground could be brought up to date without reading it all.
fn assert_reread(old: &str, splices: &Splices) -> bool {
    let was = read_to_edit(&Source::new("m", old), None).1.unwrap();
    let new = Source::new("m", &splices.applied_to(old));
    let ((part, ground), (whole, wanted)) =
        (read_to_edit(&new, Some((&was, splices))), read_to_edit(&new, None));
    assert_eq!(part.findings, whole.findings, "{splices:?}");
    assert_eq!(part.scenario.is_some(), whole.scenario.is_some());
    assert!(ground == wanted, "{splices:?}");
    was.after(splices, &new).is_some()
}

#[test]
fn strokes_and_their_undoing_are_read_in_part() {
    let paints = [
        Paint::Terrain(Terrain::Forest),
        Paint::Terrain(Terrain::Gap),
        Paint::Raise(1),
        Paint::Edge(Some(EdgeKind::Wall)),
        Paint::Edge(None),
        Paint::Vertex(Some(VertexKind::Pillar)),
        Paint::Unit("Guard".to_owned()),
    ];
    let (mut monkey, original) = (Monkey::new(1), stock::map("cloister").unwrap());
    let mut document = Document::open(original.clone()).unwrap();
    let faces = Vec::from_iter(document.draft().board.extent().faces());
    let mut text = original.text.clone();
    for step in 0..56 {
        if step < 28 {
            let around = |face: Face| {
                [
                    Part::Face(face),
                    Part::Edge(face.borders()[step % 6]),
                    Part::Vertex(face.corners()[0]),
                ]
            };
            let parts = Vec::from_iter((0..9).flat_map(|_| around(monkey.pick(&faces).unwrap())));
            let painted = paints[step % 7].applied(document.draft(), parts, 0, Symmetry::None);
            document.change_to(&painted.draft).unwrap();
        } else {
            document.undo();
        }
        for splices in document.take_changes() {
            assert!(assert_reread(&text, &splices), "step {step} was read whole");
            text = splices.applied_to(&text);
        }
        assert_eq!(text, document.source().text);
    }
    assert_eq!(text, original.text);
}

#[test]
fn any_typing_in_the_lists_is_read_as_it_would_be_afresh() {
    let typed = [
        "",
        ",",
        "//",
        "/*",
        "*/",
        "\"",
        "]",
        "[",
        "(",
        "\n",
        " ",
        "f",
        "1",
        "\"\",",
        "(at: (2, 2, N), kind: Wall),",
        "Some",
    ];
    let (mut monkey, text) = (Monkey::new(2), stock::map("gatehouse").unwrap().text);
    let lists = text.find("terrain").unwrap()..text.find("sides").unwrap();
    let mut read_in_part = 0;
    for _ in 0..150 {
        let start = monkey.0.random_range(lists.clone());
        let (end, new) =
            (start + monkey.pick(&[0, 0, 1, 3]).unwrap(), monkey.pick(&typed).unwrap());
        if let (Some(before), Some(after)) = (text.get(..start), text.get(end..)) {
            let splices = Splices::between(&text, &format!("{before}{new}{after}"));
            read_in_part += usize::from(assert_reread(&text, &splices));
        }
    }
    assert!(read_in_part > 10, "{read_in_part}");
}

#[test]
fn plain_lines_mean_what_they_would_if_they_were_not_plain() {
    let lines = String::from_iter((0..12).map(|x| format!("  (at: ({x}, 0, N), kind: Wall),\n")));
    let places = [
        format!("edges: [\n{lines}]"),
        format!("edges: [\n{lines}{lines}]"),
        format!("edges: [(at: (1, 1, S), kind: Door), /*\n{lines}*/ (at: (2, 1, S), kind: Door)]"),
        format!("edges: [[\n{lines}]]"),
        format!("edges: [Edge\n{lines}]"),
        format!(
            "edges: [/* a */\n{}]",
            lines.replace("(5, 0, N), kind: Wall", "(5, 0, N), kind: Wal")
        ),
        format!("vertices: [\n{lines}]"),
        format!("briefing: \"\n{lines}\""),
        format!("edges:\n{lines}"),
        format!("edges: Some([\n{lines}])"),
    ];
    for place in places {
        let text = format!(
            "(version: 1, name: \"a\", terrain: [\"{0}\", \"{0}\"], {place})",
            ".".repeat(12)
        );
        let [plain, spaced] = [text.clone(), text.replace("),\n", "), \n")].map(|text| {
            let reading = read_to_edit(&Source::new("m", &text), None).0;
            let found = Vec::from_iter(reading.findings.iter().map(|it| it.headline()));
            (reading.scenario.map(|it| it.board), found)
        });
        assert!(plain == spaced, "{place}: {:?}", (plain.1, spaced.1));
    }
}
