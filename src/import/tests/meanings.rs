//! Where a Tiled map keeps what its tiles and objects mean.

use super::*;

const CLUES: &str = include_str!("../../../tests/imports/clues.tmx");

/// The terrain of a map of one row, from the west.
fn row(draft: &Draft) -> Vec<Terrain> {
    let mut faces: Vec<Face> =
        draft.board.extent().faces().filter(|&it| draft.board.has(it)).collect();
    faces.sort_by_key(|face| face.x);
    faces.into_iter().map(|face| draft.board.terrain(face)).collect()
}

/// Nine hexes of grass in a row, 30 pixels apart, and more layers.
fn strip(more: &str) -> String {
    let grass =
        r#"<layer width="9" height="1"><data encoding="csv">1,1,1,1,1,1,1,1,1</data></layer>"#;
    tmx("x", "even", &format!("{grass}{more}"))
}

#[test]
fn a_tile_is_known_by_a_property_a_picture_a_terrain_set_a_tileset_or_a_layer() {
    use Terrain::*;
    let draft = draft(CLUES);
    assert_eq!(
        row(&draft),
        [DeepWater, Forest, Road, Marsh, Shallows, Rock, Open, Open, Forest, Marsh, Forest, Open]
    );
    assert_eq!([6, 7, 8].map(|x| draft.board.height(Face::new(x, 0))), [2, 0, 1]);
    assert_eq!(draft.board.edges().map(|it| it.1).collect::<Vec<_>>(), [EdgeKind::Stairs]);
}

#[test]
fn json_tilesets_old_and_new_give_the_same_clues() {
    for tiles in [
        r#""tiles": [{"id": 0, "properties": [{"name": "a", "value": {"b": {"c": "Forest"}}}]}, {"id": 1, "image": "bog.png"}]"#,
        r#""tileproperties": {"0": {"type": "trees"}}, "tiles": {"1": {"terrain": [0, 0, 0, -1]}}, "terrains": [{"name": "Swamp"}]"#,
        r#""wangsets": [{"name": "Woods", "colors": [{"name": "A"}, {"name": "Marsh"}],
            "wangtiles": [{"tileid": 0, "wangid": [0, 1, 0, 1]}, {"tileid": 1, "wangid": [0, 2, 0, 2]}]}]"#,
    ] {
        let map = format!(
            r#"{{"orientation": "hexagonal", "staggeraxis": "x", "tilesets": [{{"firstgid": 1, {tiles}}}],
            "layers": [{{"width": 2, "height": 1, "data": [1, 2]}}, {{"width": 2, "height": 1, "data": [2, 1], "visible": false}}]}}"#
        );
        assert_eq!(row(&draft(&map)), [Terrain::Forest, Terrain::Marsh], "{tiles}");
    }
}

#[test]
fn a_drafted_legend_shows_each_tile_and_changes_nothing_until_it_is_edited() {
    let first = imported(CLUES, &Legend::default()).unwrap();
    let text = first.legend.to_ron();
    for line in [
        "id: 1, terrain: Forest), // 1 in the map; sheet.png, row 1, column 2; looks=SnowForest; cost=2 or 3\n",
        "id: 7, terrain: None), // 1 in the map; sheet.png, row 2, column 4\n",
        "id: 0, terrain: Open, height: 2), // 1 in the map; hexMountian01.png\n",
    ] {
        assert!(text.contains(line), "{text}");
    }
    let with =
        |text: &str| imported(CLUES, &Legend::read(&Source::new("t", text)).unwrap()).unwrap();
    assert_eq!(with(&text).draft, first.draft);
    let built = with(&text.replace("id: 7, terrain: None", "id: 7, building: House")).draft;
    assert!(built.board.edges().any(|(_, kind)| kind == EdgeKind::OpenDoor));
}

#[test]
fn hidden_layers_groups_and_objects_are_left_out() {
    let text = include_str!("../../../tests/imports/hidden-layer.tmx");
    let Imported { draft: shown, guesses, .. } = imported(text, &Legend::default()).unwrap();
    assert!(!row(&shown).contains(&Terrain::DeepWater) && row(&shown).contains(&Terrain::Forest));
    assert_eq!(guesses, ["Hidden layers were left out: \"old idea\"."]);
    assert_eq!(columns(&shown), [1, 7]);
    let hidden = r#"<group visible="0"><objectgroup><object name="start"/></objectgroup></group>
        <objectgroup><object name="start" visible="0"/></objectgroup>"#;
    assert_eq!(draft(&strip(hidden)).sides, []);
    assert!(
        error(&text.replace(r#""ground""#, r#""ground" visible="0""#)).contains("but in hidden")
    );
}

#[test]
fn offsets_move_objects_and_by_whole_hexes_tiles() {
    assert_eq!(columns(&draft(include_str!("../../../tests/imports/layer-offset.tmx"))), [1, 7]);
    let wood_at = |x: i32, y: i32| {
        let wood =
            r#"<layer width="1" height="1" offsetx="30"><data encoding="csv">2</data></layer>"#;
        let group = format!(r#"<group offsetx="{x}" offsety="{y}">{wood}</group>"#);
        row(&draft(&strip(&group))).iter().position(|&it| it == Terrain::Forest)
    };
    assert_eq!([wood_at(30, 0), wood_at(0, -20), wood_at(-30, -6)], [Some(2), Some(1), Some(0)]);
}

#[test]
fn an_object_is_a_start_by_its_template_its_tile_or_its_layer() {
    let files = [
        ("t/a.tx", r#"<template><object type="Spawn" width="120" height="10"/></template>"#),
        (
            "t/b.tj",
            r#"{"tileset": {"firstgid": 5, "source": "f.tsx"}, "object": {"gid": 5, "width": 40, "height": 40}}"#,
        ),
        ("t/f.tsx", r#"<tileset objectalignment="center"><tile id="0" class="start"/></tileset>"#),
    ];
    let text = strip(
        r#"<objectgroup><object template="t/a.tx" x="20" y="30"/><object template="t/b.tj" x="260" y="40"/></objectgroup>
        <objectgroup name="Spawn points"><object x="140" y="40"/></objectgroup>"#,
    );
    assert_eq!(columns(&among(&text, &files, false).unwrap().draft), [2, 8, 4]);
}

#[test]
fn a_player_and_a_crowd_of_enemies_are_two_sides_and_a_placed_tree_is_a_wood() {
    let draft = draft(&strip(
        r#"<objectgroup><object name="Enemy 1" x="260" y="40"/><object name="Enemy 2" x="230" y="20"/>
        <object name="Player" x="20" y="40"/><object gid="2" x="120" y="60" width="40" height="200"/></objectgroup>"#,
    ));
    assert_eq!((columns(&draft), only(&draft, Terrain::Forest)), (vec![0, 8], Face::new(4, 0)));
}

#[test]
fn a_map_is_set_in_the_landscape_that_most_of_its_land_suggests() {
    use crate::model::Landscape::*;
    for (row, landscape) in [
        ("Dd, Hd, Dd^Do, Gg, Ww", Desert),
        ("Aa, Aa^Fpa, Ms, Gg, Ww", Snow),
        ("Uu, Xu, Uh, Re, Ww", Cavern),
        ("Gg, Hh, Ds, Ss, Ww", Meadow),
    ] {
        let text = format!("Gg, {row}, Gg\n").repeat(4);
        assert_eq!(draft(&text).landscape, landscape, "{row}");
    }
    let tiles = |numbers: &str| draft(&tmx("x", "odd", &layer(r#"encoding="csv""#, numbers)));
    assert_eq!([tiles("3,3,2,1").landscape, tiles("3,2,2,1").landscape], [Fen, Meadow]);
}
