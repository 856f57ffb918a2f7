mod meanings;
mod playing;
mod scenarios;

use std::io::Write;

use base64::Engine;

use super::*;
use crate::board::{EdgeKind, Terrain};
use crate::formats::{OpenError, read_map};
use crate::grid::Face;

fn imported(text: &str, legend: &Legend) -> Result<Imported, String> {
    let tileset = r#"{"name": "land", "tiles": [{"id": 1, "class": "Forest"},
        {"id": 2, "properties": [{"name": "Terrain", "value": "swamp"}, {"name": "height", "value": 3}]}]}"#;
    let open = |path: &str| {
        (path == "land.tsj").then(|| Source::new(path, tileset)).ok_or(OpenError::Missing)
    };
    import(&Source::new("in", text), &Options { name: "in", legend, adds_starts: false }, &open)
}

const KEEPS: &str = include_str!("../../../tests/imports/keeps.cfg");

/// With these files beside it, by their paths.
fn among(text: &str, files: &[(&str, &str)], adds_starts: bool) -> Result<Imported, String> {
    let open = |path: &str| {
        let found = files.iter().find(|file| file.0 == path);
        found.map(|file| Source::new(path, file.1)).ok_or(OpenError::Missing)
    };
    let options = Options { name: "in", legend: &Legend::default(), adds_starts };
    import(&Source::new("in", text), &options, &open)
}

/// The column that each side starts in.
fn columns(draft: &Draft) -> Vec<i32> {
    draft.sides.iter().map(|side| side.units[0].at.x).collect()
}

fn draft(text: &str) -> Draft {
    let draft = imported(text, &Legend::default()).unwrap().draft;
    read_map(&Source::new("out", &draft.to_ron())).into_scenario().unwrap();
    draft
}

fn error(text: &str) -> String {
    imported(text, &Legend::default()).err().unwrap()
}

fn only(draft: &Draft, terrain: Terrain) -> Face {
    let found: Vec<Face> =
        draft.board.extent().faces().filter(|&it| draft.board.terrain(it) == terrain).collect();
    assert_eq!(found.len(), 1, "{terrain:?} in {}", draft.to_ron());
    found[0]
}

/// Whether forest, marsh and open ground touch each other, and follow clockwise in that order.
fn is_clockwise_triangle(draft: &Draft) -> bool {
    let [a, b, c] = [Terrain::Forest, Terrain::Marsh, Terrain::Open].map(|it| only(draft, it));
    [a.distance(b), b.distance(c), c.distance(a)] == [1; 3]
        && (b.centre() - a.centre()).cross(c.centre() - a.centre()) < 0
}

fn tmx(axis: &str, index: &str, body: &str) -> String {
    format!(
        r#"<?xml version="1.0"?><map orientation="hexagonal" staggeraxis="{axis}" staggerindex="{index}"
        tilewidth="40" tileheight="40" hexsidelength="20"><tileset firstgid="1" source="land.tsj"/>{body}</map>"#
    )
}

fn layer(attributes: &str, data: &str) -> String {
    format!(r#"<layer name="a" width="2" height="2"><data {attributes}>{data}</data></layer>"#)
}

#[test]
fn a_wesnoth_map_loses_its_border_and_keeps_its_shape() {
    let text = "border_size=1\nusage=map\n\nXu, Xu, Xu, Xu\nXu, Gs^Fp  , Ss, Xu\r\nXu, lake Gg, _off^_usr, Xu\nXu, Xu, Xu, Xu\n";
    let draft = draft(text);
    assert!(is_clockwise_triangle(&draft));
    assert_eq!(draft.board.extent().faces().filter(|&it| draft.board.has(it)).count(), 3);
}

#[test]
fn wesnoth_starts_become_sides_that_can_reach_each_other() {
    let inner = [
        "7 Kh", "Gg", "Gg", "Gg", "Wo^Bw|", "Wwf", "Mm", "Hh", "Rr^Pr/", "Zzz^Yy", "Gg", "Gg",
        "3 Ch",
    ];
    let rim = vec!["Xu"; inner.len() + 2].join(",");
    let text = format!("{rim}\nXu,{},Xu\n{rim}", inner.join(","));
    let Imported { draft, guesses, .. } = imported(&text, &Legend::default()).unwrap();
    assert_eq!(read_map(&Source::new("out", &draft.to_ron())).findings, []);
    assert_eq!(draft.sides.iter().map(|side| side.units[0].at.x).collect::<Vec<_>>(), [12, 0]);
    assert_eq!(draft.board.edges().map(|it| it.1).filter(|&it| it == EdgeKind::Door).count(), 1);
    assert_eq!(draft.board.extent().faces().map(|it| draft.board.height(it)).max(), Some(2));
    assert_eq!(guesses, ["Taken for decoration: ^Yy", "Taken for open ground: Zzz"]);
}

#[test]
fn all_four_staggers_keep_neighbors_and_are_never_mirrored() {
    // Forest is 2, marsh 3 and open ground 1, laid clockwise on Tiled's screen.
    let layouts = [
        ("x", "odd", "2,3,1,0"),
        ("x", "even", "2,3,0,1"),
        ("y", "odd", "2,3,1,0"),
        ("y", "even", "2,0,1,3"),
    ];
    for (axis, index, tiles) in layouts {
        let chunk = format!(r#"<chunk x="-18" y="-2" width="2" height="2">{tiles}</chunk>"#);
        for data in [tiles, &chunk] {
            let text =
                tmx(axis, index, &format!("<group>{}</group>", layer(r#"encoding="csv""#, data)));
            assert!(is_clockwise_triangle(&draft(&text)), "{axis} {index}");
        }
    }
}

#[test]
fn every_packing_and_json_read_the_same() {
    let plain = draft(&tmx("x", "odd", &layer(r#"encoding="csv""#, "2,3,\n1,0")));
    assert_eq!(plain.board.height(only(&plain, Terrain::Marsh)), 3);
    let bytes: Vec<u8> = [0xf000_0002u32, 3, 1, 0].into_iter().flat_map(u32::to_le_bytes).collect();
    let mut zlib = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    zlib.write_all(&bytes).and(gzip.write_all(&bytes)).unwrap();
    let zstd =
        ruzstd::encoding::compress_to_vec(&bytes[..], ruzstd::encoding::CompressionLevel::Fastest);
    let json = |fields: &str| {
        format!(
            r#"{{"orientation": "hexagonal", "staggeraxis": "x", "staggerindex": "odd",
            "tilesets": [{{"firstgid": 1, "source": "land.tsj"}}],
            "layers": [{{"type": "tilelayer", "width": 2, "height": 2, {fields}}}]}}"#
        )
    };
    for (name, packed) in [
        ("", bytes),
        ("zlib", zlib.finish().unwrap()),
        ("gzip", gzip.finish().unwrap()),
        ("zstd", zstd),
    ] {
        let data = base64::engine::general_purpose::STANDARD.encode(packed);
        let attributes = format!(r#"encoding="base64" compression="{name}""#);
        assert_eq!(draft(&tmx("x", "odd", &layer(&attributes, &data))), plain);
        assert_eq!(
            draft(&json(&format!(
                r#""encoding": "base64", "compression": "{name}", "data": "{data}""#
            ))),
            plain
        );
    }
    assert_eq!(
        draft(&json(
            r#""chunks": [{"x": -2, "y": 4, "width": 2, "height": 2, "data": [2, 3, 1, 0]}]"#
        )),
        plain
    );
    assert_eq!(draft(&json(r#""data": [2.0, "3", 1, 0]"#).replace("d\": 1,", "d\": 1.0,")), plain);
    assert_eq!(
        draft(&tmx(
            "x",
            "odd",
            &layer("", r#"<tile gid="2"/><tile gid="3"/><tile gid="1"/><tile/>"#)
        )),
        plain
    );
}

#[test]
fn a_drafted_legend_reads_back_and_gives_tiles_their_meaning() {
    let text = tmx("x", "odd", &layer(r#"encoding="csv""#, "2,3,1,0"));
    let first = imported(&text, &Legend::default()).unwrap();
    assert!(first.guesses[0].starts_with("Taken for open ground, or for decoration: 1 of 3 kinds"));
    let edited = first.legend.to_ron().replace("id: 0, terrain: None", "id: 0, terrain: rock");
    let second = imported(&text, &Legend::read(&Source::new("t", &edited)).unwrap()).unwrap();
    assert_eq!(only(&second.draft, Terrain::Rock), only(&first.draft, Terrain::Open));
    let wrong = Legend::read(&Source::new("t", &edited.replace("rock", "rokc"))).unwrap_err();
    assert!(wrong[0].headline().ends_with("did you mean `Rock`?"));
}

#[test]
fn objects_called_start_become_sides_and_a_lost_tileset_is_only_mentioned() {
    let body = r#"<layer width="10" height="1"><data encoding="csv">1,1,1,1,1,1,1,1,1,1</data></layer>
        <objectgroup><object name="Start 2" x="20" y="20"/><object name="Start 1" x="280" y="30" width="20" height="20"/>
        <object name="chest" template="loop.tx" x="90" y="9"/></objectgroup>"#;
    let result =
        imported(&tmx("x", "odd", body).replace("land.tsj", "lost.tsx"), &Legend::default())
            .unwrap();
    assert_eq!(
        result.draft.sides.iter().map(|side| side.units[0].at.x).collect::<Vec<_>>(),
        [9, 0]
    );
    assert!(result.guesses[0].contains("lost.tsx"));
}

#[test]
fn a_bad_or_boundless_file_is_refused_with_its_cause() {
    let csv = |data: &str| tmx("x", "odd", &layer(r#"encoding="csv""#, data));
    let mut bomb = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    bomb.write_all(&vec![0; 8 << 20]).unwrap();
    let bomb = base64::engine::general_purpose::STANDARD.encode(bomb.finish().unwrap());
    let far = r#"<chunk x="0" y="0" width="1" height="1">1</chunk><chunk x="900" y="0" width="1" height="1">1</chunk>"#;
    for (text, cause) in [
        (csv("1,1,1"), "in: layer \"a\": it has 3 tiles, where its size needs 4"),
        (csv("0,0,0,0"), "the map has no hexes"),
        (csv(far), "512×512"),
        (csv("1").replace("hexagonal", "isometric"), "only hexagonal"),
        (
            tmx("x", "odd", &layer(r#"encoding="base64" compression="zlib""#, &bomb)),
            "more than the 4 tiles",
        ),
        (tmx("x", "odd", &"<group>".repeat(10_000)), "nested too deeply"),
        ("{\n\"layers\": [,]}".to_owned(), "in:2:12: expected value"),
        (
            "Gg,Gg,Gg\nGg,Gg\nGg,Gg,Gg".to_owned(),
            "in:2:1: this row has 2 cells, but the first has 3",
        ),
        ("Gg,Gg,Gg\nGg,,Gg\nGg,Gg,Gg".to_owned(), "in:2:4: expected a terrain code"),
        ("hello".to_owned(), "in:1:1: expected a Tiled map, or a Wesnoth map"),
    ] {
        assert!(error(&text).contains(cause), "{}", error(&text));
    }
}

#[test]
fn a_wesnoth_map_reaches_the_limit_or_is_told_why_not() {
    let map = |width: usize, height: usize| ("Gg,".repeat(width + 2) + "\n").repeat(height + 2);
    for (given, made) in [((512, 2), (512, 3)), ((2, 511), (2, 512)), ((3, 512), (4, 512))] {
        let board = draft(&map(given.0, given.1)).board;
        assert_eq!((board.extent().width, board.extent().height), made);
        assert_eq!(board.extent().faces().filter(|&it| board.has(it)).count(), given.0 * given.1);
    }
    assert!(error(&map(512, 512)).contains("takes one more row or column"));
    assert!(error(&map(2, 513)).contains("larger than the limit of 512×512"));
}

#[test]
fn a_tile_belongs_to_the_last_tileset_that_starts_at_or_before_it() {
    let tilesets = r#"<tileset firstgid="7" name="wet"><tile id="1" class="swamp"/></tileset>"#;
    let text = tmx("x", "odd", &(tilesets.to_owned() + &layer(r#"encoding="csv""#, "4,8,1,0")))
        .replace(r#"firstgid="1""#, r#"firstgid="3""#);
    let Imported { draft, legend, .. } = imported(&text, &Legend::default()).unwrap();
    assert!(is_clockwise_triangle(&draft));
    let names: Vec<(&str, u32)> = legend.uses.keys().map(|(name, id)| (&**name, *id)).collect();
    assert_eq!(names, [("", 0), ("land", 1), ("wet", 1)]);
}

#[test]
fn a_tiled_map_with_something_before_it_is_not_blamed_as_a_wesnoth_map() {
    let source = Source::new("isle.TMJ", "// mine\n{}");
    let open = |_: &str| Ok(source.clone());
    let error = import(
        &source,
        &Options { name: "isle", legend: &Legend::default(), adds_starts: false },
        &open,
    )
    .err()
    .unwrap();
    assert_eq!(error, "isle.TMJ:1:1: a Tiled map starts with `<` or `{`");
}

#[test]
fn the_letter_case_of_an_attribute_does_not_turn_the_map() {
    let text = include_str!("../../../tests/imports/isle.tmx");
    assert_eq!(draft(&text.replace("staggeraxis", "staggerAxis")), draft(text));
}
