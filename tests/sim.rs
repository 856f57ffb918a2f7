//! `ninefold sim`, through the binary.

use std::fs;
use std::process::{Command, Output};

use serde_json::Value;

fn ninefold(line: &str, paths: &[&std::path::Path]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command.args(line.split_whitespace()).args(paths).output().unwrap()
}

fn report(arguments: &str) -> Value {
    let output = ninefold(&format!("sim {arguments} --json"), &[]);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

fn sum<'a>(numbers: impl IntoIterator<Item = &'a Value>) -> u64 {
    numbers.into_iter().map(|number| number.as_u64().unwrap()).sum()
}

#[test]
fn the_result_depends_on_the_seed_and_not_on_the_threads() {
    let one = report("ford --games 8 --seed 5 --ai hard,easy --threads 1");
    assert_eq!(one, report("ford --games 8 --seed 5 --ai HARD,Easy --threads 3"));
    assert_ne!(one["checksum"], report("ford --games 8 --seed 6 --ai hard,easy")["checksum"]);
}

#[test]
fn the_counts_add_up_with_one_level_for_four_sides() {
    let json = report("crossroads --games 4 --seed 18446744073709551615 --ai easy");
    let wins = json["wins"].as_array().unwrap();
    assert_eq!((wins.len(), sum(wins) + sum([&json["draws"]])), (4, 4));
    assert_eq!(sum(json["endings"].as_object().unwrap().values()), 4);
    let total = |key: &str| sum(json["classes"].as_object().unwrap().values().map(|it| &it[key]));
    assert_eq!(json["classes"]["Mage"]["fielded"], 4 * 4);
    assert!(0 < total("kills") && total("kills") <= total("losses"));
    assert!(json["classes"]["Mage"]["orders"]["lightning"].as_u64().unwrap() > 0);
}

#[test]
fn expeditions_are_played_whole_from_a_file_on_any_number_of_threads() {
    let arguments = "expedition tests/formats/expedition-1.ron --games 3 --ai easy";
    let json = report(&format!("{arguments} --threads 1"));
    assert_eq!(json, report(&format!("{arguments} --threads 3")));
    let total =
        |table: &str, key: &str| sum(json[table].as_object().unwrap().values().map(|it| &it[key]));
    assert_eq!((total("companies", "games"), &json["depths"]["1"]["games"]), (3, &3.into()));
    assert_eq!(total("companies", "wins"), json["wins"]);
    assert_eq!(total("depths", "games") - total("depths", "wins"), 3 - total("companies", "wins"));
}

#[test]
fn the_text_names_sides_intervals_and_classes() {
    let text = String::from_utf8(ninefold("sim ford --games 2", &[]).stdout).unwrap();
    for word in ["The Ford: 2 games", "Blue", "normal", "95% interval", "Rounds", "Archer"] {
        assert!(text.contains(word), "no {word:?} in {text}");
    }
}

#[test]
fn bad_usage_exits_with_2_and_a_bad_map_with_1() {
    for (arguments, status, cause) in [
        ("crossroads --ai easy,hard", 2, "the map has 4 sides"),
        ("ford --ai easy,human", 2, "expected easy, normal or hard"),
        ("ford --games 0", 2, "--games"),
        ("ford --threads 0", 2, "--threads"),
        ("ford --tier 2", 2, "are for `sim expedition`"),
        ("expedition --tier 99", 2, "--tier must be from 1 to"),
        ("expedition --company nobody", 2, "The Wardens"),
        ("expedition --ai easy,hard", 2, "one --ai"),
        ("expedition --razed", 2, "none of the options for maps"),
        ("expedition maps/ford.ron", 1, "expected `Expedition(…)`"),
        ("nowhere", 1, "the built-in maps are"),
    ] {
        let output = ninefold(&format!("sim {arguments}"), &[]);
        assert_eq!(output.status.code(), Some(status), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}

#[test]
fn recorded_games_verify_and_never_replace_a_different_file() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("replays");
    let record = || ninefold("sim ford --games 2 --seed 7 --ai easy,hard --record", &[&folder]);
    assert!(record().status.success());
    let files = [7, 8].map(|seed| folder.join(format!("ford-easy-hard-{seed}.ron")));
    for file in &files {
        assert!(ninefold("replay --verify", &[file]).status.success());
    }
    assert!(record().status.success(), "the same games again are no conflict");

    fs::write(&files[1], "precious").unwrap();
    let output = record();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("ford-easy-hard-8.ron"));
    assert_eq!(fs::read_to_string(&files[1]).unwrap(), "precious");
}

#[test]
fn works_and_the_first_blow_are_measured_with_and_without_the_walls() {
    let folder = tempfile::tempdir().unwrap();
    let map = folder.path().join("cell.ron");
    let text = r#"Map(version: 1, name: "Cell", terrain: [".", "."], turn_limit: 6,
        edges: [(at: (0, 0, N), kind: Wall)],
        classes: [(name: Guard, abilities: [], accuracy: 200), (name: Brute, accuracy: 200, abilities: [Smash(power: 1)])],
        sides: [(units: [(class: Brute, at: (0, 0))]), (units: [(class: Guard, at: (0, 1))])])"#;
    fs::write(&map, text).unwrap();
    let measures = |flags: &str| {
        let output = ninefold(&format!("sim --games 2 --json {flags}"), &[&map]);
        let json: Value = serde_json::from_slice(&output.stdout).unwrap();
        ["works", "first_blow"].map(|key| json[key].as_f64().unwrap())
    };
    assert_eq!(measures("")[0], 1.0);
    assert_eq!(measures("--without-works 1"), [0.0, 6.0]);
    assert_eq!(measures("--razed"), [0.0, 1.0]);
    assert_eq!(ninefold("sim --without-works 3", &[&map]).status.code(), Some(2));
}

#[test]
fn a_razed_game_is_recorded_as_it_was_played() {
    let folder = tempfile::tempdir().unwrap();
    ninefold("sim gatehouse --razed --games 1 --record", &[folder.path()]);
    let replay = folder.path().join("gatehouse-normal-normal-1.ron");
    assert!(ninefold("replay --verify", &[&replay]).status.success());
    let text = fs::read_to_string(replay).unwrap();
    assert!(!text.contains("kind: Parapet") && text.contains("kind: River"));
}
