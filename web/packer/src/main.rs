//! Puts the web build together, for `scripts/build-web`.

mod folder;
mod release;

use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use lzma_rust2::{LzmaOptions, LzmaWriter};

use folder::read;
use release::{File, PAGE, Parts, WORKER};

/// These keep their names, because a home screen remembers them.
const FIXED: [&str; 4] = ["manifest.json", "icon.svg", "icon_192.png", "icon_512.png"];

/// Static hosts offer only gzip, which leaves wasm a quarter larger than LZMA does.
fn pack(bytes: &[u8]) -> io::Result<Vec<u8>> {
    // Wasm has no alignment to make use of.
    let options = LzmaOptions { pb: 0, ..LzmaOptions::with_preset(6) };
    let mut packed = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    packed.write_all(bytes)?;
    packed.finish()
}

fn build() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [web, gl, game, unpacker, out] = arguments.as_slice() else {
        return Err("usage: packer WEB_FOLDER GL_JS GAME_WASM UNPACK_WASM OUT_FOLDER".into());
    };
    if web.canonicalize()? == out.canonicalize()? {
        return Err("that folder holds the page's sources; build into another".into());
    }
    let text = |path: &Path| Ok::<_, Box<dyn Error>>(String::from_utf8(read(path)?)?);
    let script = |name: &str| if name == "gl.js" { text(gl) } else { text(&web.join(name)) };
    let fixed = FIXED.iter().map(|&name| Ok(File::new(name, read(&web.join(name))?)));
    let parts = Parts {
        page: release::with_scripts_inside(&text(&web.join(PAGE))?, script)?,
        worker: text(&web.join(WORKER))?,
        game: pack(&read(game)?)?,
        unpacker: read(unpacker)?,
        fixed: fixed.collect::<io::Result<_>>()?,
    };
    Ok(folder::replace_build(out, &parts.into_files())?)
}

fn main() -> ExitCode {
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(why) => {
            eprintln!("Cannot put the web build together: {why}");
            ExitCode::FAILURE
        }
    }
}
