//! Writes a build into a folder that may hold an earlier one, and other people's files.

use std::path::Path;
use std::{fs, io};

use crate::release::{File, PAGE, is_versioned};

/// What a build with no versions in its names may have left: scripts that its page names, and wasm.
const PLAIN_SCRIPTS: [&str; 5] =
    ["gl.js", "ninefold.js", "download.js", "sound.js", "text_input.js"];
const PLAIN_WASM: [&str; 3] = ["ninefold.wasm", "ninefold.packed", "unpack.wasm"];

fn naming(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |why| io::Error::new(why.kind(), format!("{}: {why}", path.display()))
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(path).map_err(naming(path))
}

pub fn replace_build(folder: &Path, files: &[File]) -> io::Result<()> {
    let earlier_page = fs::read_to_string(folder.join(PAGE)).unwrap_or_default();
    let was_named = |script: &str| earlier_page.contains(&format!("<script src=\"{script}\">"));
    let is_plain = |name: &str| {
        PLAIN_WASM.contains(&name) || (PLAIN_SCRIPTS.contains(&name) && was_named(name))
    };
    let is_ours = |name: &str| is_versioned(name) || (was_named("ninefold.js") && is_plain(name));
    for File { name, bytes } in files {
        let path = folder.join(name);
        fs::write(&path, bytes).map_err(naming(&path))?;
    }
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if is_ours(&name) && files.iter().all(|file| file.name != name) {
            fs::remove_file(&path).map_err(naming(&path))?;
        }
    }
    Ok(())
}
