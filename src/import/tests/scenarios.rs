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

#[test]
fn letter_case_and_special_spaces_change_nothing_in_a_scenario() {
    for (from, to) in [
        ("team_name", "Team_Name"),
        ("map_data", "MAP_DATA"),
        ("[side]", "[Side]"),
        ("multiplayer]", "Multiplayer]"),
        (", ", ",\u{a0}"),
        ("    ", "\u{3000}"),
        ("side=2", "side=2\nname=“Grey” Tom\nuser_team_name=“东”\ndescription=东，西：“二”"),
    ] {
        assert_eq!(draft(&KEEPS.replace(from, to)), draft(KEEPS), "{to}");
    }
}

#[test]
fn a_slip_that_would_lose_a_side_or_a_team_is_named() {
    let curly = "curly quotes are not WML";
    for (from, to, place, cause) in [
        ("\"east\"", "“east”", "32:19", curly),
        ("Keeps\"", "Keeps”", "9:28", curly),
        ("map_data=\"", "map_data=“", "12:14", curly),
        ("team_name=east", "teamname=east", "40:9", "unknown key; did you mean `team_name`?"),
        ("team_name=east", "team_name＝east", "40:18", "`＝` is full-width; type a plain `=`"),
        ("12,6", "12，6", "41:15", "`，` is full-width; type a plain `,`"),
        (", ", "，", "15:3", "`，` is full-width; type a plain `,`"),
        ("3 Gg", "３ Gg", "21:5", "`３` is full-width; type a plain `3`"),
    ] {
        let error = error(&KEEPS.replace(from, to));
        assert!(error.starts_with(&format!("in:{place}: {cause}")), "{error}");
    }
}
