//! Imports go one way.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// A module may name only those before it.
const ORDER: [&str; 26] = [
    "grid",
    "board",
    "sorting",
    "model",
    "formats",
    "mapgen",
    "rules",
    "skirmish",
    "ai",
    "session",
    "campaign",
    "expedition",
    "launch",
    "edit",
    "scene",
    "sound",
    "platform",
    "storage",
    "import",
    "svg",
    "cli",
    "page",
    "gfx",
    "ui",
    "app",
    "fuzzing",
];
const FIRST_WITH_A_WINDOW: &str = "gfx";
const WITHOUT_FLOATS: [&str; 4] = ["board", "rules", "ai", "expedition"];

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// Each source file's module, path and text.
fn sources() -> Vec<(String, PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |path: PathBuf| {
        let first = path.strip_prefix(&root).unwrap().iter().next().unwrap();
        let module = first.to_str().unwrap().trim_end_matches(".rs").to_owned();
        let text = fs::read_to_string(&path).unwrap();
        (module, path, text)
    };
    files_under(&root)
        .into_iter()
        .map(read)
        .filter(|(module, ..)| module != "lib" && module != "main")
        .collect()
}

fn rank(module: &str) -> usize {
    ORDER
        .iter()
        .position(|&known| known == module)
        .unwrap_or_else(|| panic!("`{module}` is not in ORDER"))
}

#[test]
fn a_module_imports_only_those_before_it() {
    for (module, path, text) in sources() {
        for rest in text.split("crate::").skip(1) {
            let named: String = rest.chars().take_while(char::is_ascii_lowercase).collect();
            assert!(rank(&named) <= rank(&module), "{} imports {named}", path.display());
        }
        let may_draw = rank(&module) >= rank(FIRST_WITH_A_WINDOW);
        assert!(may_draw || !text.contains("macroquad::"), "{} imports macroquad", path.display());
        assert!(
            module == "platform" || !text.contains("target_arch"),
            "{} asks which platform it is on",
            path.display()
        );
    }
}

#[test]
fn what_decides_a_battle_uses_no_floats_and_no_hash_order() {
    for (_, path, text) in
        sources().into_iter().filter(|(module, ..)| WITHOUT_FLOATS.contains(&&**module))
    {
        for word in ["f32", "f64", "HashMap", "HashSet"] {
            assert!(!text.contains(word), "{} uses {word}", path.display());
        }
    }
}

/// The files of the same folder that a file imports.
fn siblings_imported(path: &Path, text: &str) -> Vec<PathBuf> {
    let named = |rest: &str| {
        let name: String =
            rest.chars().take_while(|c| c.is_ascii_lowercase() || *c == '_').collect();
        [path.with_file_name(format!("{name}.rs")), path.with_file_name(name)]
    };
    let text = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let imports = text.split("use super::").skip(1).flat_map(named);
    imports.filter(|it| it.exists() && Some(it.as_path()) != path.parent()).collect()
}

#[test]
fn the_files_of_a_folder_import_each_other_in_no_circle() {
    let mut imports: BTreeMap<PathBuf, Vec<PathBuf>> = BTreeMap::new();
    for (_, path, text) in sources() {
        // A folder stands for its `mod.rs`, and for whatever its files take from outside it.
        let folder = path.parent().unwrap().to_owned();
        let owner = if path.ends_with("mod.rs") { folder.clone() } else { path.clone() };
        imports.entry(owner.clone()).or_default().extend(siblings_imported(&owner, &text));
        let above = folder.parent().unwrap().file_name().unwrap().to_str().unwrap();
        let outside = text
            .replace("use super::", "")
            .replace(&format!("use crate::{above}::"), "use super::");
        let from_outside =
            siblings_imported(&folder, &outside).into_iter().filter(|it| *it != folder);
        imports.entry(folder.clone()).or_default().extend(from_outside);
    }
    assert!(imports.values().flatten().count() > 200);
    // Whatever imports nothing that is left, or is imported by nothing, is in no circle.
    loop {
        let before = imports.clone();
        imports.retain(|path, used| {
            used.iter().any(|it| before.contains_key(it))
                && before.values().flatten().any(|it| it == path)
        });
        if imports.len() == before.len() {
            break;
        }
    }
    assert!(imports.is_empty(), "{:#?}", imports.keys());
}

/// A new kind must be a compile error wherever it needs a decision.
#[test]
fn no_match_on_a_kind_has_a_wildcard_arm() {
    let kinds = ["EdgeKind::", "VertexKind::", "AbilityKind::", "Objective::", "Status::"];
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut faults = Vec::new();
    for (_, path, text) in sources() {
        let lines: Vec<&str> = text.lines().collect();
        for (index, line) in lines.iter().enumerate() {
            if !line.trim_start().starts_with("_ =>")
                && !line.trim_start().starts_with("Some(_) =>")
            {
                continue;
            }
            let arms = lines[..index].iter().rev().take_while(|it| indent(it) >= indent(line));
            let mut patterns = arms
                .filter(|it| indent(it) == indent(line))
                .map(|it| it.trim_start().trim_start_matches("Some("));
            if patterns.any(|pattern| kinds.iter().any(|kind| pattern.starts_with(kind))) {
                faults.push(format!("{}:{}", path.display(), index + 1));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
