//! Everything that is stored, as one file: Export and Import.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::entry::{Entry, FileKind};
use super::error::Error;
use super::pending::{Action, Storage, record_text};
use crate::formats::versioned::{self, RecordError};
use crate::platform;
use crate::sorting::Sorting;

const VERSION: u32 = 1;
pub const LARGEST_ARCHIVE: usize = platform::LARGEST_RECORD;
const MOST_FILES: usize = 10_000;
/// More than an archive's own brackets and version take.
const FRAME: usize = 100;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Archive {
    version: u32,
    files: Vec<File>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    folder: String,
    name: String,
    contents: Contents,
}

#[derive(Serialize, Deserialize)]
enum Contents {
    Text(String),
    Base64(String),
}

pub struct Export {
    pub text: String,
    pub count: usize,
    /// Why something had to be left out, if anything did.
    pub omission: Option<Error>,
}

/// What an import has done, and what it has yet to ask about.
#[derive(Default)]
pub struct Import {
    pub added: usize,
    /// How many were here already, byte for byte.
    pub same: usize,
    pub clashes: Vec<Clash>,
}

/// An imported file that differs from the one of its name here.
pub struct Clash {
    pub entry: Entry,
    bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolution {
    Replace,
    KeepBoth,
    KeepMine,
}

impl Export {
    /// Returns `false`, and writes nothing, if a file is in the way that it may not replace.
    pub fn write_to(&self, path: &Path, may_replace: bool) -> Result<bool, Error> {
        if !may_replace && platform::read_named(path, 0)?.is_some() {
            return Ok(false);
        }
        platform::write_named(path, self.text.as_bytes())?;
        Ok(true)
    }
}

impl Clash {
    /// Of settings and of a campaign's progress, the game has a use for only one.
    pub fn can_keep_both(&self) -> bool {
        !self.entry.is_changed_in_place()
    }
}

impl File {
    fn unpack(self) -> Result<(Entry, Vec<u8>), RecordError> {
        let name = String::from_iter(self.name.chars().take(80));
        let damaged = |what: &str| RecordError::Damaged(format!("{what} for “{name}”"));
        let kind = self.folder.parse().map_err(|_| damaged("there is no such folder"))?;
        let bytes = match self.contents {
            Contents::Text(text) => text.into_bytes(),
            Contents::Base64(packed) => {
                BASE64_STANDARD.decode(packed).map_err(|_| damaged("there is bad base64"))?
            }
        };
        Ok((Entry::new(kind, &self.name), bytes))
    }
}

impl Storage {
    /// It includes what is still waiting to be written, so it is a way off a full disk too.
    pub fn export(&self) -> Export {
        self.export_within(MOST_FILES, LARGEST_ARCHIVE)
    }

    /// It never holds more than `import` takes. The oldest replays are the first to be left out.
    pub(super) fn export_within(&self, most_files: usize, largest: usize) -> Export {
        let (mut files, mut omission, mut size) = (Vec::new(), None, FRAME);
        let mut kinds = FileKind::VARIANTS.to_vec();
        kinds.order_by_key(|&kind| kind == FileKind::Replays);
        for kind in kinds {
            let (entries, error) = self.list(kind);
            omission = omission.or(error);
            for entry in entries {
                let contents = match self.contents(&entry).map(|it| it.map(String::from_utf8)) {
                    Ok(None) => continue,
                    Ok(Some(Ok(text))) => Contents::Text(text),
                    Ok(Some(Err(other))) => {
                        Contents::Base64(BASE64_STANDARD.encode(other.as_bytes()))
                    }
                    Err(error) => {
                        omission.get_or_insert(error);
                        continue;
                    }
                };
                let file = File { folder: kind.folder().to_owned(), name: entry.name, contents };
                // Alone it is laid out over more lines, so this is never too little.
                let with_it = size + versioned::write(&file).len();
                if files.len() < most_files && with_it <= largest {
                    size = with_it;
                    files.push(file);
                } else {
                    omission.get_or_insert(Error::ExportTooLarge);
                }
            }
        }
        let count = files.len();
        Export { text: versioned::write(&Archive { version: VERSION, files }), count, omission }
    }

    /// The path to offer for an export of this name, if there is a usual place for one.
    pub fn export_path(&self, name: &str) -> Option<String> {
        Some(self.store.download_folder()?.join(name).display().to_string())
    }

    pub fn import_file(&mut self, path: &Path) -> Result<Import, Error> {
        self.import(&platform::read_named(path, LARGEST_ARCHIVE)?.ok_or(Error::Missing)?)
    }

    /// Adds what is not here, and replaces nothing. If it fails, it has changed nothing.
    pub fn import(&mut self, bytes: &[u8]) -> Result<Import, Error> {
        if bytes.len() > LARGEST_ARCHIVE {
            return Err(Error::ExportTooLarge);
        }
        let text = record_text(bytes)?;
        let archive = match versioned::read::<Archive>(&text, VERSION) {
            // A save has a higher version, and would pass for an export from a newer release.
            Err(_) if versioned::lacks_field(&text, "files") => return Err(Error::NotAnExport),
            Ok(archive) if archive.files.len() > MOST_FILES => return Err(Error::ExportTooLarge),
            read => read?,
        };
        let files = archive.files.into_iter().map(File::unpack).collect::<Result<Vec<_>, _>>()?;
        for (entry, _) in &files {
            self.store.read_bytes(entry.kind, &entry.name)?;
        }
        let mut import = Import::default();
        for (entry, bytes) in files {
            match self.contents(&entry) {
                Ok(Some(here)) if here == bytes => import.same += 1,
                Ok(None) => {
                    import.added += 1;
                    // If it has to wait, something else may have taken the name by then.
                    let add = move |here: Option<Vec<u8>>| Ok(here.or_else(|| Some(bytes.clone())));
                    self.submit([(entry, Action::Change(Box::new(add)))]);
                }
                _ => import.clashes.push(Clash { entry, bytes }),
            }
        }
        Ok(import)
    }

    pub fn resolve(&mut self, clash: Clash, resolution: Resolution) {
        let Clash { entry, bytes } = clash;
        let entry = match resolution {
            Resolution::KeepMine => return,
            Resolution::Replace if !self.is_in_use(&entry) => entry,
            Resolution::Replace | Resolution::KeepBoth => {
                self.free_entry(entry.kind, &format!("{} (imported)", entry.name))
            }
        };
        self.submit([(entry, Action::Write(bytes))]);
    }
}
