//! The binary, run with no display.

mod binary;

use std::path::Path;

use serde_json::{Value, json};

fn run(words: &[&str]) -> (i32, String, String) {
    binary::run_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases"), words)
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
fn version_1_of_maps_campaigns_and_links_passes_check() {
    let link = include_str!("formats/link-1.txt").trim();
    assert_eq!(
        json(&["check", "../formats/map-1.ron", "../formats/campaign-1.ron", link]),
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

#[test]
fn completions_name_the_commands() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(run(&["completions", shell]).1.contains("relations"), "{shell}");
    }
}

#[test]
fn any_radius_is_answered() {
    let seen = |radius: &str| json(&["fov", "hills.ron", "--from", "1,1", "--radius", radius]);
    assert_eq!(seen("4294967295"), seen("40"));
    assert_eq!(run(&["fov", "hills.ron", "--from", "1,1", "--radius", "4294967296"]).0, 2);
}

#[cfg(target_os = "linux")]
#[test]
fn a_closed_pipe_is_no_error_and_a_full_disk_is_a_clear_one() {
    let into = |output: std::process::Stdio| {
        let mut command = binary::ninefold(Path::new("."), &["relations", "4,3"]);
        let done = command.stdout(output).output().unwrap();
        (done.status.code().unwrap(), String::from_utf8(done.stderr).unwrap())
    };
    assert_eq!(into(std::io::pipe().unwrap().1.into()), (0, String::new()));
    let (status, errors) = into(std::fs::File::create("/dev/full").unwrap().into());
    assert!(status == 1 && errors.starts_with("cannot write the output: No space"), "{errors}");
}

#[test]
fn check_warns_of_a_character_that_cannot_be_drawn_in_each_kind_of_file() {
    let folder = tempfile::tempdir().unwrap();
    let read = |path| std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path));
    let class = "classes: [(name: \"Guard\", about: \"\u{e001}\")], turn_limit";
    for (name, text) in [
        ("ford.ron", read("maps/ford.ron").unwrap().replace("turn_limit", class)),
        (
            "war.ron",
            "Campaign(name: \"\u{e002}\", version: 2, missions: [(map: \"ford.ron\")])".to_owned(),
        ),
        (
            "far.ron",
            read("assets/expedition.ron").unwrap().replacen("about: \"", "about: \"\u{e003}", 1),
        ),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let (status, out, _) = binary::run_in(folder.path(), &["check", "war.ron", "far.ron"]);
    assert_eq!(status, 0, "{out}");
    for (file, code) in
        [("ford.ron:", "U+E001"), ("war.ron:1:17:", "U+E002"), ("far.ron:", "U+E003")]
    {
        let warning = format!("warning: {code} is a private-use character");
        assert!(out.lines().any(|it| it.starts_with(file) && it.contains(&warning)), "{out}");
    }
}
