//! The commands that write files, and the manual's examples.

mod binary;

use std::fs;
use std::path::Path;

use binary::run_in;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats");

/// The language and the text of each fenced block.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

/// Runs the commands of a console block, and says how many there were.
fn run_examples(folder: &Path, block: &str) -> usize {
    let examples = Vec::from_iter(block.split("$ ninefold ").skip(1));
    for example in &examples {
        let (command, shown) = example.split_once('\n').unwrap();
        let (status, out, errors) = run_in(folder, &Vec::from_iter(command.split(' ')));
        assert!(status == 0 && out.starts_with(shown.trim()), "{command}: {out}{errors}");
    }
    examples.len()
}

#[track_caller]
fn assert_clean(folder: &Path, file: &str) {
    let (_, report, _) = run_in(folder, &["check", file, "--json"]);
    assert_eq!(report.trim(), r#"{"errors":[],"warnings":[]}"#);
}

#[test]
fn the_walk_from_an_empty_file_goes_as_the_manual_says() {
    let page = include_str!("../docs/making-maps.md").split("## Live reload").next().unwrap();
    let (folder, mut map, mut commands) = (tempfile::tempdir().unwrap(), String::new(), 0);
    for (language, text) in blocks(page) {
        if language == "ron" {
            map.insert_str(map.rfind(')').unwrap_or(0), text);
            fs::write(folder.path().join("brook.ron"), &map).unwrap();
            continue;
        }
        commands += run_examples(folder.path(), text);
    }
    assert_eq!(commands, 6);
    assert_clean(folder.path(), "brook.ron");
}

#[test]
fn the_story_goes_as_the_manual_says() {
    let (folder, mut file, mut commands) = (tempfile::tempdir().unwrap(), "", 0);
    let (folder, mut map) = (folder.path(), String::new());
    for (language, text) in blocks(include_str!("../docs/telling-a-story.md")) {
        if language != "ron" {
            commands += run_examples(folder, text);
            continue;
        }
        match text.strip_prefix("// ") {
            Some(whole) => (file, map) = (whole.lines().next().unwrap(), text.to_owned()),
            None => map.insert_str(map.rfind("    ],").unwrap(), text),
        }
        fs::write(folder.join(file), &map).unwrap();
    }
    assert_eq!(commands, 4);
    assert_clean(folder, "toll.ron");
}

#[test]
fn the_manuals_campaign_and_prompts_are_clean() {
    let examples: Vec<_> = blocks(include_str!("../docs/campaigns.md")).map(|it| it.1).collect();
    let (folder, mut ford) =
        (tempfile::tempdir().unwrap(), include_str!("../maps/ford.ron").to_owned());
    ford.insert_str(ford.rfind(')').unwrap(), examples[2]);
    let gatehouse = include_str!("../maps/gatehouse.ron");
    for (name, text) in [("c.ron", examples[0]), ("ford.ron", &ford), ("gatehouse.ron", gatehouse)]
    {
        fs::write(folder.path().join(name), text).unwrap();
    }
    assert_clean(folder.path(), "c.ron");
    fs::write(folder.path().join("charted.ron"), examples[1]).unwrap();
    assert_clean(folder.path(), "charted.ron");
}

#[test]
fn no_command_writes_over_another_file_unless_forced() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, theirs) =
        (folder.path(), r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink"#);
    fs::write(folder.join("w.map"), "Gg, Gg, Gg\nGg, Hh, Gg\nGg, Gg, Gg\n").unwrap();
    for command in [&["generate", "--seed", "1"][..], &["import", "w.map"], &["render", "ford"]] {
        let run = |more: &[&str]| run_in(folder, &[command, &["-o", "out"], more].concat());
        let is_theirs = || fs::read_to_string(folder.join("out")).unwrap() == theirs;
        fs::write(folder.join("out"), theirs).unwrap();
        let (status, _, errors) = run(&[]);
        assert!(status == 1 && errors.contains("--force") && is_theirs(), "{errors}");
        assert!(run(&["--force"]).0 == 0 && !is_theirs());
    }
    assert_eq!(run_in(folder, &["render", "terraces", "-o", "out"]).0, 0);
}

#[test]
fn a_generated_map_is_clean_and_a_size_past_the_limits_is_bad_usage() {
    let folder = tempfile::tempdir().unwrap();
    let generate =
        |size| run_in(folder.path(), &["generate", "--size", size, "--seed", "3", "-o", "g"]).0;
    assert_eq!(["11x9", "513x9", "99999999999x9", "12x9"].map(generate), [2, 2, 2, 0]);
    assert_clean(folder.path(), "g");
}

#[test]
fn a_battle_with_a_task_is_clean_and_takes_no_flag_of_an_even_map() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run_in(folder.path(), &Vec::from_iter(line.split(' '))).0;
    assert_eq!(run("generate --task boss --landscape cavern --seed 3 -o g"), 0);
    assert_clean(folder.path(), "g");
    let text = std::fs::read_to_string(folder.path().join("g")).unwrap();
    assert!(text.contains("landscape: Cavern") && text.contains("triggers:"));
    assert_eq!(run("sim generated --task ambush --games 2"), 0);
    for line in [
        "generate --task field --size 20x20 -o h",
        "generate --task field --theme fen -o h",
        "generate --landscape fen -o h",
        "sim ford --task field",
        "sim generated --task field --budget 60",
    ] {
        assert_eq!(run(line), 2, "{line}");
    }
}

#[test]
fn names_stay_text_in_a_picture() {
    let (folder, name) = (tempfile::tempdir().unwrap(), "</text><b a='&'/>");
    let map = format!(
        r#"(version: 1, name: "{name}", terrain: ["..."], classes: [(name: "{name}", like: Guard)],
        sides: [(name: "{name}", units: [(class: "{name}", at: (0, 0))])])"#
    );
    fs::write(folder.path().join("m.ron"), map).unwrap();
    assert_eq!(run_in(folder.path(), &["render", "m.ron", "-o", "m.svg"]).0, 0);
    let picture = fs::read_to_string(folder.path().join("m.svg")).unwrap();
    assert!(!picture.contains("<b ") && picture.matches("&lt;/text&gt;&lt;b ").count() >= 4);
}

#[test]
fn version_1_of_the_tiles_file_gives_a_tiled_map_its_terrain() {
    let folder = tempfile::tempdir().unwrap();
    let map = r#"<map orientation="hexagonal" staggeraxis="x" staggerindex="even" width="2" height="1"
        tilewidth="8" tileheight="8" hexsidelength="4"><tileset firstgid="1" name="island"/>
        <layer width="2" height="1"><data encoding="csv">4,5</data></layer></map>"#;
    fs::write(folder.path().join("i.tmx"), map).unwrap();
    let tiles = format!("{SAMPLES}/tiles-1.ron");
    let (status, _, errors) =
        run_in(folder.path(), &["import", "i.tmx", "-o", "i", "--tiles", &tiles]);
    assert_eq!(status, 0, "{errors}");
    let written = fs::read_to_string(folder.path().join("i")).unwrap();
    assert!(written.contains("\"f ~\"") && written.contains("\"1 0\""), "{written}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_write_that_runs_out_of_room_leaves_the_old_file_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("g.ron"), "old").unwrap();
    let script = r#"trap "" XFSZ; ulimit -f 1; exec "$0" generate -o g.ron --force"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_ninefold")]).current_dir(&folder);
    let errors = String::from_utf8(shell.output().unwrap().stderr).unwrap();
    assert!(errors.starts_with("g.ron: cannot write: File too large"), "{errors}");
    assert_eq!(fs::read_to_string(folder.path().join("g.ron")).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_mission_of_a_campaign_that_cannot_be_read_gives_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let sim = |file: &str| run_in(folder.path(), &["sim", file, "--mission", "1"]);
    for (bytes, cause) in [
        (&b"# mine\nCampaign()"[..], "c.ron:1:1: unexpected `#`"),
        (b"Campaign(name: \"For\xeat\")", "c.ron:1:20: this is not UTF-8"),
        (b"Campain(version: 1)", "c.ron:1:1: expected `Campaign(…)`, found `Campain`"),
        (b"(version: 1 missions: [])", "c.ron:1:13: expected a comma"),
    ] {
        fs::write(folder.path().join("c.ron"), bytes).unwrap();
        let (status, _, errors) = sim("c.ron");
        assert!(status == 1 && errors.contains(cause), "{errors}");
    }
    assert!(sim("lost.ron").2.contains("there is no such file"));
    assert_eq!(sim("ford").0, 2);
}

#[test]
fn a_replay_that_an_editor_saved_as_utf16_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let text = fs::read_to_string(format!("{SAMPLES}/replay-1.ron")).unwrap();
    let text = format!("\u{feff}{}", text.lines().collect::<Vec<_>>().join("\r\n"));
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.path().join("r.ron"), bytes).unwrap();
    let (status, _, errors) = run_in(folder.path(), &["replay", "r.ron", "--verify"]);
    assert_eq!(status, 0, "{errors}");
}

#[test]
fn a_campaigns_folder_packs_into_one_file_that_checks_clean_on_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let built_in = concat!(env!("CARGO_MANIFEST_DIR"), "/maps/campaign");
    let (status, out, errors) = run_in(folder.path(), &["pack", built_in, "-o", "p.ron", "--json"]);
    assert!(status == 0 && out.contains(r#""missions":10"#), "{out}{errors}");
    assert_clean(folder.path(), "p.ron");
}
