//! Wesnoth's scenario files and masks.

use super::*;

const ROWS: &str = "Gg,Gg,Gg,Gg,Gg\nGg,1 Gg,Ss,2 Gg,Gg\nGg,Gg,Gg,Gg,Gg\n";

#[test]
fn a_map_inside_a_scenario_is_the_map_that_it_would_be_alone() {
    let text = include_str!("../../../tests/imports/embedded-map.cfg");
    let alone = draft(text.split('"').nth(1).unwrap());
    assert_eq!(draft(text), alone);
    assert_eq!(draft(&text.replace("[multiplayer]", "# old").replace("[/multiplayer]", "")), alone);
    assert_eq!(alone.sides.iter().map(|side| side.units.len()).collect::<Vec<_>>(), [3, 3]);
    assert!(error(&text.replace("2 Kh", "")).starts_with("in:5:12: expected a terrain code"));
}

#[test]
fn a_scenario_gives_its_name_and_its_sides_through_comments_and_macros() {
    let draft = draft(KEEPS);
    assert_eq!((&*draft.name, columns(&draft)), ("Four Keeps", vec![2, 10, 0, 11]));
    assert_eq!([Terrain::Rock, Terrain::DeepWater].map(|it| only(&draft, it).x), [4, 6]);
}

#[test]
fn teams_are_kept_and_evenly_cut_down_unless_all_are_on_one() {
    let teams = |text: &str| Vec::from_iter(draft(text).sides.iter().map(|side| side.team));
    assert_eq!(teams(KEEPS), [1, 2, 1, 2].map(Some));
    assert_eq!(teams(&KEEPS.replace("east", "west")), [None; 4]);
    let side = |(x, team)| format!("[side]\nx={x}\ny=1\nteam_name={team}\n[/side]\n");
    let sides: String = (1..).zip("aaabbb".chars()).map(side).collect();
    let six = format!("map_data=\"{}\"\n{sides}", "Gg,Gg,Gg,Gg,Gg,Gg,Gg,Gg\n".repeat(3));
    assert_eq!(
        (teams(&six), columns(&draft(&six))),
        ([1, 1, 3, 3].map(Some).into(), vec![0, 1, 3, 4])
    );
}

#[test]
fn a_scenario_may_name_its_map_in_any_of_the_usual_ways() {
    for line in [
        "map_file=bog.map",
        "map_file=multiplayer/maps/bog.map",
        "map_data=\"{~add-ons/Mine/maps/bog.map}\"",
        "{MY_MAP bog.map}",
    ] {
        let text = format!("[scenario]\n{line}\n[/scenario]");
        let found = among(&text, &[("../maps/bog.map", ROWS)], false).unwrap();
        assert_eq!(found.draft, draft(ROWS), "{line}");
        assert!(error(&text).starts_with("in:2:") && error(&text).contains("`maps` folder"));
    }
    assert!(error("[scenario]\n[/scenario]").contains("has no `map_data` or `map_file`"));
}

#[test]
fn sides_with_no_number_on_the_map_begin_at_their_first_unit() {
    let side =
        |x: u8| format!("[side]\n[unit]\nx={x}\ny=1\n[/unit]\n[unit]\nx=2\n[/unit]\n[/side]\n");
    let text = format!("map_data=\"{}\"\n{}{}", ROWS.replace(['1', '2'], ""), side(3), side(1));
    assert_eq!(columns(&draft(&text)), [2, 0]);
}

#[test]
fn a_mask_has_no_border_unless_it_says_so() {
    let width = |text: &str| {
        let options = Options { name: "m", legend: &Legend::default(), adds_starts: false };
        let imported = import(&Source::new("m.mask", text), &options, &|_| Err(OpenError::Missing));
        imported.unwrap().draft.board.extent().width
    };
    assert_eq!([width(ROWS), width(&format!("border_size=1\n{ROWS}"))], [5, 3]);
}
