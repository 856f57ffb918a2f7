//! The binary, run with no display.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

/// Exit status, standard output and standard error.
fn run(words: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    let done = command.args(words).current_dir(cases).env_remove("DISPLAY").output().unwrap();
    let [out, errors] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (done.status.code().unwrap(), out, errors)
}

fn json(words: &[&str]) -> (i32, Value) {
    let (status, out, _) = run(&[words, &["--json"]].concat());
    (status, serde_json::from_str(&out).unwrap())
}

fn file_with(text: &str) -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file.ron");
    std::fs::write(&path, text).unwrap();
    (folder, path.display().to_string())
}

#[test]
fn the_worked_answers_hold() {
    let sorted = |value: &Value| match value.as_array() {
        Some(items) => items
            .iter()
            .map(Value::to_string)
            .collect::<std::collections::BTreeSet<_>>()
            .into_iter()
            .collect(),
        None => value.clone(),
    };
    for line in include_str!("cases/answers.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let words: Vec<&str> =
            case["args"].as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect();
        let (status, answer) = json(&words);
        assert_eq!(status, 0);
        for (key, right) in case["answer"].as_object().unwrap() {
            assert_eq!(sorted(&answer[key]), sorted(right), "{words:?}: {key}");
        }
    }
}

#[test]
fn a_no_is_an_answer_a_bad_place_is_1_and_bad_usage_is_2() {
    let blocked =
        json!({ "visible": false, "blocked_by": { "part": "face", "at": [2, 4], "what": "rock" } });
    assert_eq!(json(&["los", "flat.ron", "--from", "2,3", "--to", "2,5"]), (0, blocked));
    assert_eq!(
        json(&["path", "flat.ron", "--from", "2,3", "--to", "2,4"]),
        (0, json!({ "cost": null, "faces": [] }))
    );
    assert_eq!(
        run(&["path", "flat.ron", "--from", "0,0", "--to", "0,2"]).1,
        "cost 2: (0,0) (0,1) (0,2)\n"
    );
    let (status, _, errors) = run(&["fov", "flat.ron", "--from", "-1,0", "--radius", "3"]);
    assert_eq!(
        (status, &*errors),
        (1, "flat.ron: (-1,0) is off the board, which runs from (0,0) to (10,8)\n")
    );
    assert_eq!(run(&["check", "missing.ron"]).0, 1);
    for words in [
        &["fov", "flat.ron"][..],
        &["relations", "4,3,Q"],
        &["play", "ford", "--view", "4d"],
        &["fly"],
    ] {
        assert_eq!(run(words).0, 2, "{words:?}");
    }
}

#[test]
fn a_bad_map_is_blamed_by_line_and_column_by_every_command() {
    let (_folder, path) = file_with("Map(\n  version: 1\n  name: \"x\",\n)");
    let headline = format!("{path}:3:3: expected a comma before this");
    for words in [&["play", &path][..], &["los", &path, "--from", "0,0", "--to", "0,0"]] {
        let (status, _, errors) = run(words);
        assert_eq!((status, errors.lines().next()), (1, Some(&*headline)));
    }
    let (status, report) = json(&["check", "ford", &path, "flat.ron"]);
    assert_eq!((status, &report["errors"][0]["text"]), (1, &json!(headline)));
    assert_eq!(report["warnings"][0]["file"], "flat.ron");
}

#[test]
fn version_1_of_the_map_format_passes_check() {
    assert_eq!(
        json(&["check", "../formats/map-1.ron"]),
        (0, json!({ "errors": [], "warnings": [] }))
    );
}

#[test]
fn verify_accepts_a_replay_and_finds_the_turn_that_was_changed() {
    assert_eq!(json(&["replay", "../formats/replay-1.ron", "--verify"]).1["verified"], true);
    let (_folder, path) =
        file_with(&include_str!("formats/replay-1.ron").replacen("\"EndTurn\"", "\"Concede\"", 1));
    let (status, report) = json(&["replay", &path, "--verify"]);
    assert_eq!((status, &report["first_mismatch"]), (1, &json!(1)));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_game_says_so_in_one_line() {
    for words in [&[][..], &["play", "ford"]] {
        let (status, _, errors) = run(words);
        assert_eq!((status, errors.lines().count()), (1, 1));
        assert!(errors.contains("cannot open a window"), "{errors}");
    }
}
