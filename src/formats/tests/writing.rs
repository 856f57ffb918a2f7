use super::*;

fn draft(text: &str) -> Draft {
    let reading = read_unfinished(&Source::new("m.ron", text));
    Draft::of(&reading.scenario.unwrap_or_else(|| panic!("{text}\n{:?}", reading.findings)))
}

/// The lines that an edit takes out of a text and puts in.
fn diff(text: &str, edit: impl FnOnce(&mut Draft)) -> Vec<String> {
    let mut wanted = draft(text);
    edit(&mut wanted);
    let written = wanted.written_over(&Source::new("m.ron", text), &draft(text)).unwrap();
    assert_eq!(draft(&written), wanted, "{written}");
    let only = |sign: char, these: &str, others: &str| -> Vec<String> {
        let lines = these.lines().filter(|line| !others.lines().any(|other| other == *line));
        lines.map(|line| format!("{sign}{}", line.trim())).collect()
    };
    [only('-', text, &written), only('+', &written, text)].concat()
}

#[test]
fn a_map_written_and_read_again_is_equal() {
    for name in stock::map_names() {
        let source = stock::map(name).unwrap();
        let mut original = draft(&source.text);
        assert_eq!(original.written_over(&source, &original).unwrap(), source.text);
        original.name = "A \"quoted\" \\ name\u{feff}, // not a comment".to_owned();
        // A map's own classes are not part of a draft.
        original
            .sides
            .iter_mut()
            .flat_map(|side| &mut side.units)
            .for_each(|unit| unit.class = "Guard".to_owned());
        assert_eq!(draft(&original.to_ron()), original);
    }
}

#[test]
fn an_edit_changes_only_its_own_line() {
    let edge = |name: &str| name.parse().unwrap();
    assert_eq!(
        diff(CLEAN, |it| _ = it.board.set_terrain(Face::new(0, 1), Terrain::Forest)),
        ["-\". ~ ~ . # .\", // y=1", "+\"f ~ ~ . # .\", // y=1"]
    );
    assert_eq!(
        diff(CLEAN, |it| _ = it.board.set_edge(edge("0,0,N"), Some(EdgeKind::Fence))),
        ["+(at: (0, 0, N), kind: Fence),"]
    );
    assert_eq!(
        diff(CLEAN, |it| _ = it.board.set_edge(edge("3,0,N"), None)),
        ["-(at: (3, 0, N), kind: Wall),"]
    );
    let noted = changed("(3, 0, N), kind: Wall),", "(3,1,s), kind: wall /* old */), // the gate");
    assert_eq!(
        diff(&noted, |it| _ = it.board.set_edge(edge("3,0,N"), Some(EdgeKind::Door)))[1],
        "+(at: (3,1,s), kind: Door /* old */), // the gate"
    );
    assert_eq!(diff(CLEAN, |it| it.turn_limit = 9), ["+turn_limit: 9,"]);
    assert_eq!(diff(CLEAN, |it| drop(it.sides.remove(0))).len(), 1);
    assert_eq!(diff(CLEAN, |it| it.sides[1].units[0].at.x = 4).len(), 2);
}

#[test]
fn missing_fields_are_added_to_a_file_of_any_layout() {
    for text in [
        "(version: 1, name: \"a\", terrain: [\"...\", \"...\"])",
        "(version: 1, name: \"a\", terrain: [\"...\", \"...\"], edges: [ /* none */ ], sides: [] // end\n)",
        "Map(\n\tversion: 1,\n\tname: \"a\",\n\tterrain: [\"...\", \".\\t..\"] // rows\n)",
    ] {
        diff(text, |it| {
            it.board.set_height(Face::new(1, 0), 2);
            it.board.set_terrain(Face::new(2, 0), Terrain::Road);
            it.board.set_edge("0,0,N".parse().unwrap(), Some(EdgeKind::Wall));
            it.add_side().unwrap().units.push(DraftUnit::new("Guard", Face::new(0, 0)));
            it.add_side().unwrap().objective = Objective::Hold { points: 3 };
        });
    }
}
