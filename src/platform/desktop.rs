//! Files, for the desktop.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use super::{Browser, Shelf, Store};

pub const IS_WEB: bool = false;
/// Saves and replays hold a map and a position for each turn, so they may outgrow a map file.
pub const LARGEST_RECORD: usize = 256 << 20;

/// What some file system would refuse, or read as a path.
const UNSAFE_IN_NAMES: &AsciiSet = &CONTROLS
    .add(b'/')
    .add(b'\\')
    .add(b':')
    .add(b'*')
    .add(b'?')
    .add(b'"')
    .add(b'<')
    .add(b'>')
    .add(b'|')
    .add(b'%');

/// The user's data folder, if there is one.
pub struct Files(Option<PathBuf>);

pub fn store() -> Box<dyn Store> {
    let chosen =
        std::env::var_os("NINEFOLD_DATA").filter(|path| !path.is_empty()).map(PathBuf::from);
    Box::new(Files(chosen.or_else(|| Some(dirs::data_dir()?.join("ninefold")))))
}

/// A number that differs from run to run.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(0)
}

/// On the desktop there is no loading notice to take down.
pub fn announce_first_frame() {}

/// What only a browser can do.
pub fn browser() -> Option<&'static dyn Browser> {
    None
}

/// Why no window can be opened, if that is plain beforehand.
pub fn missing_display() -> Option<&'static str> {
    let needs_x11 = cfg!(all(unix, not(target_os = "macos")));
    let is_unset = std::env::var_os("DISPLAY").is_none_or(|name| name.is_empty());
    (needs_x11 && is_unset).then_some("DISPLAY is not set")
}

static PROBE: LazyLock<Option<PathBuf>> =
    LazyLock::new(|| std::env::var_os("NINEFOLD_PROBE").map(PathBuf::from));

/// Hands a description of the screen to a test that asked for one.
pub fn publish_probe(describe: impl FnOnce() -> String) {
    if let Some(path) = &*PROBE {
        let draft = path.with_extension("draft");
        fs::write(&draft, describe()).and_then(|()| fs::rename(&draft, path)).ok();
    }
}

/// Adds a line to the file that `NINEFOLD_FRAMES` names, for the benchmark of frames.
pub fn log_frame(describe: impl FnOnce() -> String) {
    static LOG: LazyLock<Option<File>> =
        LazyLock::new(|| File::create(std::env::var_os("NINEFOLD_FRAMES")?).ok());
    if let Some(mut file) = LOG.as_ref() {
        file.write_all((describe() + "\n").as_bytes()).ok();
    }
}

/// Reads one byte past `limit` at most, so that the caller can tell that there was more.
pub fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes beside the file and then renames, so that a kill leaves the old text or the new.
/// A link stays a link, and a file keeps its permissions.
pub fn write_atomically(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(io::Error::other("it is not an ordinary file"));
    } else if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(contents.as_ref())?;
    old.map_or(Ok(()), |old| draft.as_file().set_permissions(old.permissions()))?;
    draft.as_file().sync_data()?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}

impl Files {
    fn folder(&self, shelf: Shelf) -> Result<PathBuf, String> {
        let root =
            self.0.as_ref().ok_or("there is no home folder; set NINEFOLD_DATA to a folder")?;
        Ok(root.join(shelf.folder()))
    }

    fn path(&self, shelf: Shelf, name: &str) -> Result<PathBuf, String> {
        Ok(self.folder(shelf)?.join(format!("{}.ron", utf8_percent_encode(name, UNSAFE_IN_NAMES))))
    }
}

/// A missing file is `None`; any other failure names its path.
fn found<T>(path: &Path, result: io::Result<T>) -> Result<Option<T>, String> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(format!("{}: {error}", path.display())),
    }
}

impl Store for Files {
    fn read(&self, shelf: Shelf, name: &str) -> Result<Option<String>, String> {
        let path = self.path(shelf, name)?;
        let bytes = found(&path, read_up_to(&path, LARGEST_RECORD))?;
        Ok(bytes.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
    }

    fn write(&self, shelf: Shelf, name: &str, text: &str) -> Result<(), String> {
        let path = self.path(shelf, name)?;
        write_atomically(&path, text).map_err(|error| format!("{}: {error}", path.display()))
    }

    fn remove(&self, shelf: Shelf, name: &str) -> Result<(), String> {
        let path = self.path(shelf, name)?;
        found(&path, fs::remove_file(&path)).map(drop)
    }

    fn list(&self, shelf: Shelf) -> Result<Vec<String>, String> {
        let folder = self.folder(shelf)?;
        let entries = found(&folder, fs::read_dir(&folder))?.into_iter().flatten().flatten();
        let name = |entry: fs::DirEntry| {
            let file = entry.file_name().into_string().ok()?;
            Some(percent_decode_str(file.strip_suffix(".ron")?).decode_utf8_lossy().into_owned())
        };
        Ok(entries.filter_map(name).collect())
    }

    fn file(&self, shelf: Shelf, name: &str) -> Option<PathBuf> {
        self.path(shelf, name).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_stays_on_its_shelf() {
        let home = tempfile::tempdir().unwrap();
        let files = Files(Some(home.path().join("data")));
        assert_eq!(files.list(Shelf::Saves), Ok(vec![]));
        for name in ["../../escape", "/etc/x", "C:\\a", "100% Fjörð", ".."] {
            files.write(Shelf::Saves, name, name).unwrap();
            assert_eq!(files.list(Shelf::Saves).unwrap(), [name]);
            assert_eq!(files.read(Shelf::Saves, name).unwrap().as_deref(), Some(name));
            files.remove(Shelf::Saves, name).unwrap();
        }
    }

    #[test]
    fn a_reader_never_finds_a_half_written_file() {
        let home = tempfile::tempdir().unwrap();
        let (path, texts) = (home.path().join("save.ron"), ["a", "b"].map(|it| it.repeat(300_000)));
        write_atomically(&path, &texts[0]).unwrap();
        std::thread::scope(|scope| {
            let writer = scope
                .spawn(|| (0..40).for_each(|i| write_atomically(&path, &texts[i % 2]).unwrap()));
            while !writer.is_finished() {
                assert!(texts.contains(&fs::read_to_string(&path).unwrap()));
            }
        });
    }

    #[test]
    fn a_folder_that_cannot_be_used_is_named() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let error = Files(Some(file.path().to_owned())).write(Shelf::Saves, "a", "").unwrap_err();
        assert!(error.starts_with(&file.path().display().to_string()), "{error}");
        assert!(Files(None).write(Shelf::Saves, "a", "").unwrap_err().contains("no home folder"));
    }
}
