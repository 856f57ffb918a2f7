//! The files of a release. The page holds every script, and names each wasm by its contents, so no
//! cache can give it a part of another release.

use std::error::Error;

use base64::prelude::{BASE64_STANDARD, Engine};
use hmac_sha256::Hash;

pub const PAGE: &str = "index.html";
pub const WORKER: &str = "service_worker.js";
/// Where the page and the worker are told of their release. `globals.d.ts` has its shape.
const PLACEHOLDER: &str = "/* const release */";

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

pub struct Parts {
    pub page: String,
    pub worker: String,
    pub game: Vec<u8>,
    pub unpacker: Vec<u8>,
    pub fixed: Vec<File>,
}

/// Sixteen hexadecimal digits.
fn version(bytes: &[u8]) -> String {
    Hash::hash(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Whether some release could have given this name to one of its wasm files.
pub fn is_versioned(name: &str) -> bool {
    let is_version = |it: &str| it.len() == 16 && it.chars().all(|digit| digit.is_ascii_hexdigit());
    matches!(
        name.split('.').collect::<Vec<_>>()[..],
        ["ninefold", middle, "packed"] | ["unpack", middle, "wasm"] if is_version(middle)
    )
}

impl File {
    pub fn new(name: &str, bytes: Vec<u8>) -> Self {
        Self { name: name.to_owned(), bytes }
    }

    fn versioned(stem: &str, ending: &str, bytes: Vec<u8>) -> Self {
        Self { name: format!("{stem}.{}.{ending}", version(&bytes)), bytes }
    }

    fn in_javascript(&self) -> String {
        let (name, size) = (&self.name, self.bytes.len());
        let digest = BASE64_STANDARD.encode(Hash::hash(&self.bytes));
        format!("{{ name: {name:?}, size: {size}, integrity: \"sha256-{digest}\" }}")
    }
}

impl Parts {
    /// In a safe order to write or upload: each file names only those before it.
    pub fn into_files(self) -> Vec<File> {
        let game = File::versioned("ninefold", "packed", self.game);
        let unpacker = File::versioned("unpack", "wasm", self.unpacker);
        let mut everything = [self.page.as_bytes(), self.worker.as_bytes()].concat();
        for file in [&game, &unpacker].into_iter().chain(&self.fixed) {
            everything.extend(&file.bytes);
        }
        let release = format!(
            "const release = {{ id: {:?}, game: {}, unpacker: {}, fixed: {:?} }};",
            version(&everything),
            game.in_javascript(),
            unpacker.in_javascript(),
            self.fixed.iter().map(|file| &file.name).collect::<Vec<_>>(),
        );
        let told = [(PAGE, self.page), (WORKER, self.worker)]
            .map(|(name, text)| File::new(name, text.replace(PLACEHOLDER, &release).into_bytes()));
        [game, unpacker].into_iter().chain(self.fixed).chain(told).collect()
    }
}

/// Puts the text of each `<script src="NAME">` in its place.
pub fn with_scripts_inside(
    page: &str,
    read: impl Fn(&str) -> Result<String, Box<dyn Error>>,
) -> Result<String, Box<dyn Error>> {
    let mut pieces = page.split("<script src=\"");
    let mut whole = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once("\"></script>").ok_or("a script tag is not plain")?;
        let script = read(name)?;
        if let Some(mark) = ["</script", "<!--"].into_iter().find(|&it| script.contains(it)) {
            return Err(format!("{name} has `{mark}`, which a page's own script may not").into());
        }
        // The name is for stack traces.
        whole += &format!("<script>{script}\n//# sourceURL={name}\n</script>{rest}");
    }
    Ok(whole)
}
