//! Any name as a file's name, and any file's name as a name.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use crate::formats::versioned::digest;

/// In bytes. File systems allow 255, and some fewer.
const LONGEST_STEM: usize = 120;
/// Stands before the digest in a name that was cut short. No escape looks like it.
const CUT: &str = "%~";

/// Whether Windows takes it for a device, whatever follows a dot.
fn is_device(name: &str) -> bool {
    let word = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let is_port = |port: &str| word.strip_prefix(port).is_some_and(|it| it.chars().count() == 1);
    ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&&*word)
        || is_port("com")
        || is_port("lpt")
}

/// Escapes what some file system would refuse or read as a path, and cuts what is too long.
pub fn file_name(name: &str) -> String {
    let mut stem = String::new();
    for letter in name.chars() {
        let is_unsafe = letter.is_ascii_control() || r#"/\:*?"<>|%"#.contains(letter);
        if is_unsafe || (stem.is_empty() && is_device(name)) {
            stem += &format!("%{:02X}", u32::from(letter));
        } else {
            stem.push(letter);
        }
    }
    if stem.len() > LONGEST_STEM {
        stem.truncate(stem.floor_char_boundary(LONGEST_STEM - 20));
        stem += &format!("{CUT}{:016x}", digest(&[name]));
    }
    stem + ".ron"
}

/// Where the whole name of a file is, if its own was cut short.
pub fn whole_name_file(path: &Path) -> Option<PathBuf> {
    path.file_name()?.to_str()?.contains(CUT).then(|| path.with_extension("name"))
}

/// Every `.ron` file in a folder, whoever put it there, each under a name of its own.
pub fn files_in(folder: &Path) -> io::Result<BTreeMap<String, PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let file = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let Some((stem, extension)) = file.rsplit_once('.') else { continue };
        if extension.eq_ignore_ascii_case("ron") {
            let whole = whole_name_file(&path).and_then(|it| fs::read_to_string(it).ok());
            let name =
                whole.unwrap_or_else(|| percent_decode_str(stem).decode_utf8_lossy().into_owned());
            found.push((name, file, path));
        }
    }
    // Of two files that mean one name, the one that is spelled as we would spell it has the name.
    found.sort_by_cached_key(|(name, file, _)| (file_name(name) != *file, file.clone()));
    let mut files = BTreeMap::new();
    for (name, file, path) in found {
        files.insert(if files.contains_key(&name) { file } else { name }, path);
    }
    Ok(files)
}
