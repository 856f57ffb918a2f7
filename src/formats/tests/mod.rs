mod names;
mod props;
mod reading;
mod teams_and_orders;
mod triggers;
mod writing;

use super::*;
use crate::board::{EdgeKind, Terrain, VertexKind};
use crate::grid::Face;
use crate::model::{Ability, AbilityKind, Class, Figure, Kind, Objective};

const CLEAN: &str = r#"// Rows are written as the board looks: north first.
Map(
    version: 1,
    name: "The Ford",
    terrain: [
        ". . f f . .", // y=2
        ". ~ ~ . # .", // y=1
        ". . . . . .", // y=0
    ],
    heights: [
        "0 0 1 1 0 0",
        "0 0 0 1 2 0",
        "0 0 0 0 1 0",
    ],
    edges: [
        (at: (3, 0, N), kind: Wall),
    ],
    vertices: [
        (at: (1, 2, R), kind: Pillar),
    ],
    sides: [
        (name: "Blue", units: [(class: Guard, at: (0, 0))]),
        (name: "Red", objective: Survive, units: [(class: Archer, at: (5, 2))]),
    ],
)
"#;

fn read(text: &str) -> Reading {
    read_map(&Source::new("m.ron", text))
}

fn headlines(text: &str) -> Vec<String> {
    read(text).findings.iter().map(Diagnostic::headline).collect()
}

fn changed(from: &str, to: &str) -> String {
    assert!(CLEAN.contains(from), "{from}");
    CLEAN.replacen(from, to, 1)
}

#[test]
fn parts_change_a_figure_and_are_written_as_they_are_read() {
    use crate::formats::map::parts::parts_text;
    let read = |classes: &str| {
        let text = format!("(version: 1, name: \"M\", terrain: [\"..\"], classes: [{classes}])");
        read_map(&Source::new("m.ron", &text))
    };
    let thief = "(name: Thief, like: Scout, parts: (RIGHT: club, badges: [Fur], size: Huge))";
    let heirs = "(name: Chief, like: Thief, parts: (size: Tiny, badges: [Chain])), \
        (name: Monk, like: Thief, figure: Mage)";
    let config = read(&format!("{thief}, {heirs}")).scenario.unwrap().config;
    let [.., chief, monk] = &config.classes[..] else { panic!() };
    assert_eq!(parts_text(chief.parts), "(right: Club, size: Tiny, badges: [Chain, Fur])");
    assert_eq!(monk.outfit(), Figure::Mage.outfit());
    let again = read(&format!("(name: Guard, parts: {})", parts_text(chief.outfit())));
    assert_eq!(again.scenario.unwrap().config.classes[0].parts, chief.outfit());
    let wrong = read(&thief.replace("club", "Clubb"));
    assert!(wrong.scenario.is_none() && wrong.findings[0].to_string().contains("`Club`"));
}

#[test]
fn rows_are_read_north_first() {
    let board = read(CLEAN).into_scenario().unwrap().board;
    assert_eq!(board.terrain(Face::new(2, 2)), Terrain::Forest);
    assert_eq!((board.terrain(Face::new(4, 1)), board.height(Face::new(4, 1))), (Terrain::Rock, 2));
    assert_eq!(board.edge("3,1,S".parse().unwrap()), Some(EdgeKind::Wall));
    assert_eq!(board.vertex("1,2,R".parse().unwrap()), Some(VertexKind::Pillar));
}

#[test]
fn ordinary_variations_read_the_same() {
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{CLEAN}").encode_utf16().flat_map(to_bytes).collect()
    };
    let texts = [
        format!("\u{feff}{CLEAN}"),
        format!("#![enable(implicit_some)]\n{CLEAN}// the end"),
        CLEAN.replace('\n', "  \r\n"),
        CLEAN.replace('\n', "\r"),
        changed("Map(", "("),
        changed("Map(", "map ("),
        changed(". . f f . .", "..Ff.. "),
        changed(". . f f . .", ".,.,\tf, f\\t. ."),
        changed("\". ~ ~", "\"\", \"  \",\n\". ~ ~"),
        changed("(3, 0, N), kind: Wall", "/* here */ (3, 1, s) , Kind: WALL // why\n"),
        changed("(1, 2, R), kind: Pillar", "(2, 2, nw), kind: \"pillar\""),
        changed("class: Guard", "class: \"GUARD\""),
        changed("Survive", "survive()"),
    ];
    let clean = read(CLEAN).into_scenario().unwrap();
    let files = texts.map(String::into_bytes).into_iter();
    for bytes in files.chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]) {
        let reading = read_map(&Source::decode("m.ron", &bytes).unwrap());
        assert_eq!(reading.findings, [], "{}", String::from_utf8_lossy(&bytes));
        let same = reading.scenario.unwrap();
        assert_eq!(
            (&same.board, &same.config, &same.placements),
            (&clean.board, &clean.config, &clean.placements)
        );
    }
}

#[test]
fn each_fault_is_named_with_its_place() {
    let cases = [
        ("\"The Ford\",", "\"The Ford\"", "5:5: expected a comma before this"),
        (
            "version: 1",
            "version: 2, novel: 1",
            "3:14: version 2 is newer than this Ninefold, which reads 1",
        ),
        ("version: 1,", "", "2:1: the field `version` is missing"),
        ("heights:", "hieghts:", "10:5: unknown field `hieghts`; did you mean `heights`?"),
        ("version: 1,", "version: 1, version: 1,", "3:17: `version` is given twice"),
        (". . f f . .", ". . f f .", "6:9: this row has 5 symbols, but the map is 6 wide"),
        ("0 0 0 1 2 0", "0 0 0 1 x 0", "12:18: `x` is not a height; expected a digit from 0 to 9"),
        ("kind: Wall", "kind: Wal", "16:31: unknown edge kind `Wal`; did you mean `Wall`?"),
        ("(3, 0, N)", "(3, 0)", "16:14: expected a place like (3, 0, N)"),
        (
            "(3, 0, N)",
            "(3, 7, N)",
            "16:14: the edge `(3, 7, N)` is off the board, which runs from (0,0) to (5,2)",
        ),
        (
            "Wall),",
            "Wall), (at: (3, 1, S), kind: Fence)",
            "16:43: edge (3,0,N) is given two things: wall and fence",
        ),
        (
            "at: (0, 0)",
            "at: (9, 9)",
            "22:51: the unit at (9,9) is off the board, which runs from (0,0) to (5,2)",
        ),
        (
            "at: (0, 0)",
            "at: (1, 1)",
            "22:51: the unit at (1,1) is on deep water, where nobody can stand",
        ),
        ("at: (5, 2)", "at: (0, 0)", "23:71: two units stand on (0,0)"),
        ("Archer", "Archr", "23:59: unknown class `Archr`; did you mean `Archer`?"),
        ("\"Red\"", "\"BLUE\"", "23:16: two sides are named `BLUE`"),
        ("Survive", "Hold(points: 3)", "23:34: there is no beacon to hold; put one on a corner"),
        (
            "Survive",
            "Escort(faces: [(0, 1)])",
            "23:34: Red needs one unit marked as the VIP to escort, not 0",
        ),
        ("\"The Ford\"", "“The Ford”", "4:11: curly quotes are not RON; type straight ones: \""),
        ("],\n)\n", "],\n", "24:7: the file ends too soon; a closing bracket is missing"),
    ];
    for (from, to, expected) in cases {
        let text = changed(from, to);
        assert_eq!(headlines(&text), [format!("m.ron:{expected}")]);
        assert!(read(&text).scenario.is_none());
    }
}

#[test]
fn errors_of_meaning_come_together_and_show_their_line() {
    let text = changed("Wall", "Wal").replace("Pillar", "Pilar").replace("f f", "f é");
    let findings = read(&text).findings;
    assert_eq!(findings.iter().map(|found| found.line).collect::<Vec<_>>(), [6, 16, 19]);
    let shown = findings[1].to_string();
    assert!(shown.contains("(at: (3, 0, N), kind: Wal),") && shown.contains("^^^"), "{shown}");
}

#[test]
fn no_damage_to_a_file_panics() {
    let text = changed("The Ford", "Fjörð\t🌊");
    for cut in 0..text.len() {
        for filler in ["", "\"", "(", "]", "é", "\u{1b}", "-", "\\", "/*"] {
            let bytes =
                [&text.as_bytes()[..cut], filler.as_bytes(), &text.as_bytes()[cut + 1..]].concat();
            if let Ok(source) = Source::decode("m.ron", &bytes) {
                let reading = read_map(&source);
                assert!(reading.scenario.is_some() || !reading.findings.is_empty());
                assert!(!reading.findings.iter().any(|found| found.to_string().contains('\u{1b}')));
            }
        }
    }
}

#[test]
fn limits_are_refused() {
    let map = |rows: String| format!("(version: 1, name: \"big\", terrain: [{rows}])");
    let limit = "the map is larger than the limit of 512×512 faces";
    assert_eq!(read(&map(format!("\"{}\"", ".".repeat(513)))).findings[0].cause, limit);
    assert_eq!(read(&map("\".\",".repeat(513))).findings[0].cause, limit);
    assert!(read(&map(format!("\"{}\",", ".".repeat(512)).repeat(512))).scenario.is_some());
    assert_eq!(read(&"[".repeat(10_000)).findings[0].cause, "brackets are nested too deeply");
    assert!(
        Source::decode("m.ron", &vec![b' '; LARGEST_FILE + 1])
            .unwrap_err()
            .cause
            .contains("16 MiB")
    );
    let units: String =
        (0..2001).map(|i| format!("(class: Guard, at: ({}, {})),", i % 50, i / 50)).collect();
    let crowd =
        map(format!("\"{}\",", ".".repeat(50)).repeat(50)
            + &format!("], sides: [(units: [{units}])"));
    assert_eq!(read(&crowd).findings[0].cause, "there are more than the limit of 2,000 units");
}

#[test]
fn what_would_spoil_a_battle_is_a_warning() {
    let bare = "(version: 1, name: \"bare\", terrain: [\"..\"])";
    assert!(read(bare).scenario.is_some());
    assert_eq!(
        headlines(bare),
        ["m.ron:1:1: warning: the map has fewer than two sides, so it cannot be played"]
    );
    let cell = changed(
        "(at: (3, 0, N), kind: Wall)",
        "(at: (0, 0, N), kind: Wall), (at: (0, 0, E), kind: Wall), (at: (1, 0, N), kind: Door)",
    );
    let causes: Vec<String> = read(&cell).findings.into_iter().map(|found| found.cause).collect();
    let expected = [
        "nobody can walk through the shut door at (1,0,N)",
        "no unit of Blue can walk to the enemy at (5,2)",
        "the unit at (0,0) is walled in",
    ];
    assert_eq!(causes, expected);
}

#[test]
fn a_map_may_change_a_class_or_add_one() {
    let classes = "classes: [(name: archer, range: 9), (name: \"Pike\", like: Guard, abilities: [Shove(power: 5)])], sides:";
    let config = read(&changed("sides:", classes).replace("class: Guard", "class: pike"))
        .into_scenario()
        .unwrap()
        .config;
    let class = |name: &str| config.classes.iter().find(|class| class.name == name).unwrap();
    assert_eq!((class("Archer").range, class("Archer").figure), (9, Figure::Archer));
    assert_eq!(class("Pike").health, class("Guard").health);
    assert_eq!(
        class("Pike").abilities,
        [Ability { kind: AbilityKind::Shove, range: 1, power: 5, cooldown: 1 }]
    );
    assert!(
        headlines(&changed("sides:", "classes: [(name: Ghost)], sides:"))[0]
            .contains("needs `like`")
    );
}

#[test]
fn the_stock_maps_are_playable_and_have_no_warnings() {
    for name in stock::map_names() {
        let reading = read_map(&stock::map(name).unwrap());
        assert_eq!(reading.findings, []);
        assert!(reading.scenario.unwrap().is_playable());
    }
}

#[test]
fn the_manuals_example_map_is_clean() {
    let example = include_str!("../../../docs/maps.md")
        .split("```")
        .nth(1)
        .unwrap()
        .trim_start_matches("ron");
    assert_eq!(headlines(example), [""; 0]);
}

#[test]
fn the_rules_page_lists_every_trait_in_its_own_words() {
    let page = include_str!("../../../docs/rules.md");
    for (id, which) in <crate::model::Trait as crate::model::Kind>::ids() {
        let row = page.lines().find(|line| line.ends_with(&format!("| {} |", which.about())));
        assert!(row.is_some_and(|row| row.contains(id) && row.contains(which.name())), "{id}");
    }
}

#[test]
fn the_rules_page_lists_the_stock_classes_as_they_are() {
    let row = |class: &Class| {
        let Class { name, health, armor, moves, sight, damage, accuracy, range, .. } = class;
        let ability = |it: &Ability| {
            let numbers = [
                ("range", it.range, it.range > 1),
                ("power", it.power, it.power > 0),
                ("cooldown", it.cooldown, it.cooldown > 1),
            ];
            let given: Vec<String> = numbers
                .iter()
                .filter(|it| it.2)
                .map(|(word, number, _)| format!("{word} {number}"))
                .collect();
            format!("{} ({})", it.kind.id(), given.join(", ")).replace(" ()", "")
        };
        let more: Vec<String> = class
            .abilities
            .iter()
            .map(ability)
            .chain(class.traits.iter().map(|it| it.name().to_owned()))
            .collect();
        format!(
            "| {name} | {health} | {armor} | {moves} | {sight} | {damage} | {accuracy}% | {range} | {} |\n",
            more.join(", ")
        )
    };
    let table: String =
        read(CLEAN).into_scenario().unwrap().config.classes.iter().map(row).collect();
    assert!(
        include_str!("../../../docs/rules.md").replace('\r', "").contains(&table),
        "docs/rules.md should have:\n{table}"
    );
}
