//! Spellings that are valid RON, slips that are not, and bytes that are not text.

use super::*;

#[test]
fn every_spelling_of_a_value_reads_the_same() {
    let clean = read(CLEAN).into_scenario().unwrap();
    for (from, to) in [
        ("version: 1", "version: 1u16"),
        ("version: 1", "r#version: Some(0x1)"),
        ("(3, 0, N)", "(3i8, 0_u64 /* y */, r#N)"),
        ("kind: Wall", "kind: r#Wall"),
        ("Map(", "r#Map("),
        ("class: Guard", "class: r#Guard"),
        ("\"The Ford\"", "r#\"The Ford\"#"),
        ("\"The Ford\"", "Some ( \"The Ford\", ) // why\n"),
        ("Survive", "Some(r#Survive)"),
        ("at: (0, 0)", "at: Some((0, 0)), vip: None"),
        ("version: 1,", "version: 1, briefing: None, classes: None /* yet */,"),
        ("(name: \"Blue\"", "Side(name: \"Blue\""),
        ("(class: Guard", "unit(class: Guard"),
        ("(at: (3, 0, N)", "Edge(at: (3, 0, N)"),
        ("(at: (1, 2, R)", "Vertex(at: (1, 2, R)"),
    ] {
        let reading = read(&changed(from, to));
        assert_eq!(reading.findings, [], "{to}");
        let same = reading.scenario.unwrap();
        assert_eq!(
            (&same.board, &same.config, &same.placements),
            (&clean.board, &clean.config, &clean.placements)
        );
    }
    let named_none = read(&changed("\"Blue\"", "None")).into_scenario().unwrap();
    assert_eq!(named_none.config.sides[0].name, "None");
}

#[test]
fn a_wrong_struct_name_is_a_warning() {
    let text = changed("(name: \"Blue\"", "Banana(name: \"Blue\"");
    assert!(read(&text).scenario.is_some());
    assert_eq!(
        headlines(&text),
        ["m.ron:22:9: warning: `Banana` is ignored; write `Side(…)`, or only `(…)`"]
    );
}

#[test]
fn a_slip_of_syntax_is_blamed_where_it_was_made() {
    let hash = "unexpected `#`; a comment starts with //";
    let curly = "curly quotes are not RON; type straight ones: \"";
    let unclosed = "this text has no closing quote";
    for (from, to, place, cause) in [
        ("// Rows", "# Rows", "1:1", hash),
        ("// Rows", "#\n// Rows", "1:1", hash),
        ("Map(", "#note\nMap(", "2:1", hash),
        ("version: 1,", "version: 1, # first", "3:17", hash),
        ("version: 1,", "version: 1 # first\n,", "3:16", hash),
        ("// y=2", "# y=2", "6:24", hash),
        ("Ford\"", "Ford”", "4:20", curly),
        ("The Ford\"", "The “Ford”“", "4:22", curly),
        ("f f . .\"", "f f . .”", "6:21", curly),
        ("Blue\"", "Blue”", "22:21", curly),
        ("Red\"", "Red”", "23:20", curly),
        ("Map(", "Map（", "2:4", "`（` is full-width; type a plain `(`"),
        ("version:", "version：", "3:12", "`：` is full-width; type a plain `:`"),
        ("version: 1", "version: １", "3:14", "`１` is full-width; type a plain `1`"),
        ("version: 1,", "version: 1、", "3:15", "`、` is full-width; type a plain `,`"),
        ("    name:", "\u{3000}name:", "4:1", "this is a full-width space; type a plain one"),
        ("\"The Ford\"", "「The Ford」", "4:11", "`「` is full-width; type a plain `\"`"),
        ("\"The Ford\"", "‘The Ford’", "4:11", "text goes in straight double quotes: \""),
        ("(3, 0, N)", "(3, 0, N）", "16:22", "`）` is full-width; type a plain `)`"),
        ("(3, 0, N)", "(3, –1, N)", "16:18", "this is a dash; type a plain `-`"),
        ("Ford\"", "Ford", "4:11", unclosed),
        ("f f . .\"", "f f . .", "6:9", unclosed),
        ("Red\"", "Red", "23:16", unclosed),
        (
            "\"The Ford\",",
            "\"The “Ford”, again\" night: true,",
            "4:31",
            "expected a comma before this",
        ),
        (
            "    name:",
            "\u{a0}name:",
            "4:1",
            "this is a special space, as pasted from a web page; type a plain one",
        ),
        ("version: 1", "version: 1.5", "3:14", "version must be a whole number"),
    ] {
        assert_eq!(headlines(&changed(from, to)), [format!("m.ron:{place}: {cause}")], "{to}");
    }
}

#[test]
fn a_change_is_written_over_some_and_none() {
    let text = changed("at: (0, 0)", "vip: None, at: Some((0, 0))").replace(
        "objective: Survive, units: [(class: Archer, at: (5, 2))]",
        "units: Some([(class: Archer, at: Some((5, 2)))])",
    );
    let draft = |text: &str| Draft::of(&read(text).into_scenario().unwrap());
    let mut wanted = draft(&text);
    for side in &mut wanted.sides {
        side.units[0].is_vip = true;
        side.units[0].at.y = 1;
    }
    wanted.sides[1].objective = Objective::Survive;
    let written = wanted.written_over(&Source::new("m.ron", &text), &draft(&text)).unwrap();
    assert_eq!(draft(&written), wanted);
}

#[test]
fn a_file_is_written_back_in_the_form_that_it_came_in() {
    let text = "Forêt 🌲\nend\n";
    for typed in [text.to_owned(), text.replace('\n', "\r\n")] {
        let marked = format!("\u{feff}{typed}");
        let utf16 = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect();
        let files: [Vec<u8>; 4] =
            [typed.into(), marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
        for bytes in files {
            assert_eq!(Source::decode("f", &bytes).unwrap().text, text);
            assert_eq!(Encoding::of(&bytes).encode(text), bytes);
        }
    }
}

#[test]
fn bytes_that_are_not_text_are_refused_with_the_cause() {
    for (bytes, expected) in [
        (&b"one\r\nFor\xeat"[..], "f:2:4: this is not UTF-8 text; save the file as UTF-8"),
        (b"M\0a\0p\0", "f:1:1: this is not UTF-8 text; save the file as UTF-8"),
        (b"\xff\xfeM\0a", "f:1:1: this UTF-16 text is damaged, or was cut off"),
    ] {
        assert_eq!(Source::decode("f", bytes).unwrap_err().headline(), expected);
    }
}
