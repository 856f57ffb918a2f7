//! Imports go one way.

use std::fs;
use std::path::{Path, PathBuf};

/// A module may name only those before it.
const ORDER: [&str; 24] = [
    "grid", "board", "model", "formats", "mapgen", "skirmish", "rules", "ai", "session",
    "campaign", "launch", "edit", "scene", "sound", "platform", "storage", "import", "svg", "cli",
    "page", "gfx", "ui", "app", "fuzzing",
];
const FIRST_WITH_A_WINDOW: &str = "gfx";
const WITHOUT_FLOATS: [&str; 3] = ["board", "rules", "ai"];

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
