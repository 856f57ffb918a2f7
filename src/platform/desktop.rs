//! Files, for the desktop.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use chrono::TimeZone;

use super::{Browser, StoreError};

pub const IS_WEB: bool = false;
/// Saves and replays hold a map and a position for each turn, so they may outgrow a map file.
pub const LARGEST_RECORD: usize = 256 << 20;

/// Begins the name of a file that is being written.
pub(super) const TEMPORARY: &str = ".tmp-ninefold-";

/// Seconds since 1970.
pub fn clock() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs())
}

/// How many seconds the local time is ahead of UTC, at a time.
pub fn utc_offset(time: u64) -> i64 {
    let local = chrono::Local.timestamp_opt(time as i64, 0).single();
    local.map_or(0, |local| local.offset().local_minus_utc().into())
}

/// The window asks for itself before it closes, and wakes itself to try again.
pub fn announce_unwritten(_has_unwritten: bool) {}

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
    let mut draft = tempfile::Builder::new()
        .prefix(TEMPORARY)
        .make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(contents.as_ref())?;
    old.map_or(Ok(()), |old| draft.as_file().set_permissions(old.permissions()))?;
    draft.as_file().sync_data()?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}

/// Whether nobody can still be writing it.
pub(super) fn is_stale(path: &Path) -> bool {
    let modified = path.metadata().and_then(|it| it.modified());
    modified.is_ok_and(|it| it.elapsed().is_ok_and(|age| age > Duration::from_secs(60)))
}

/// Removes the temporary files of writes that were killed half way.
pub(super) fn clear_leftovers(folder: &Path, prefix: &str) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_temporary = name.strip_prefix(prefix).is_some_and(|rest| !rest.contains('.'));
        if is_temporary && is_stale(&entry.path()) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// A file that the player has named, if it is there.
pub fn read_named(path: &Path, limit: usize) -> Result<Option<Vec<u8>>, StoreError> {
    // Reading a pipe again would wait for ever.
    if path.exists() && !path.is_file() {
        return Err(StoreError::at(path, &io::Error::other("it is not an ordinary file")));
    }
    match read_up_to(path, limit) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(StoreError::at(path, &error)),
    }
}

pub fn write_named(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    write_atomically(path, bytes).map_err(|error| StoreError::at(path, &error))
}

#[cfg(test)]
mod tests {
    use super::*;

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
}
