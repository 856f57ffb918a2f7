//! The store on the desktop: a folder for each kind of file, and a lock for each file that is in use.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use strum::VariantArray;

use super::desktop::{LARGEST_RECORD, clear_leftovers, is_stale, read_up_to, write_atomically};
use super::file_names::{file_name, files_in, whole_name_file};
use super::{Claim, FileKind, Store, StoreError};
use crate::formats::versioned::digest;

/// The user's data folder, if there is one.
pub struct DataFolder(Option<PathBuf>);

pub fn store() -> Box<dyn Store> {
    let chosen =
        std::env::var_os("NINEFOLD_DATA").filter(|path| !path.is_empty()).map(PathBuf::from);
    Box::new(DataFolder::open(chosen.or_else(|| Some(dirs::data_dir()?.join("ninefold")))))
}

/// The system lets go of a lock when its process ends, however it ends.
struct Lock {
    path: PathBuf,
    _file: File,
}

impl Drop for Lock {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}

fn is_locked(path: &Path) -> bool {
    File::open(path)
        .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

/// A missing file is `None`; any other failure names its path.
fn found<T>(path: &Path, result: io::Result<T>) -> Result<Option<T>, StoreError> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(StoreError::at(path, &error)),
    }
}

impl StoreError {
    pub(super) fn at(path: &Path, error: &io::Error) -> Self {
        Self(format!("{}: {error}", path.display()))
    }
}

impl DataFolder {
    /// Clears away what a killed copy left behind.
    pub fn open(root: Option<PathBuf>) -> Self {
        if let Some(root) = &root {
            for kind in FileKind::VARIANTS {
                // The first release's temporary files had the shorter prefix.
                clear_leftovers(&root.join(kind.folder()), ".tmp");
            }
            for lock in fs::read_dir(root.join("locks")).into_iter().flatten().flatten() {
                if is_stale(&lock.path()) && !is_locked(&lock.path()) {
                    fs::remove_file(lock.path()).ok();
                }
            }
        }
        Self(root)
    }

    fn folder(&self, name: &str) -> Result<PathBuf, StoreError> {
        let homeless = "there is no home folder; set NINEFOLD_DATA to a folder";
        Ok(self.0.as_ref().ok_or_else(|| StoreError(homeless.to_owned()))?.join(name))
    }

    fn files(&self, kind: FileKind) -> Result<BTreeMap<String, PathBuf>, StoreError> {
        let folder = self.folder(kind.folder())?;
        Ok(found(&folder, files_in(&folder))?.unwrap_or_default())
    }

    /// The file that is listed under this name, or else where a new one goes.
    fn path(&self, kind: FileKind, name: &str) -> Result<PathBuf, StoreError> {
        let usual = self.folder(kind.folder())?.join(file_name(name));
        if usual.exists() {
            return Ok(usual);
        }
        Ok(self.files(kind)?.remove(name).unwrap_or(usual))
    }

    fn lock_path(&self, kind: FileKind, name: &str) -> Option<PathBuf> {
        Some(self.folder("locks").ok()?.join(format!("{:016x}", digest(&[kind.folder(), name]))))
    }
}

impl Store for DataFolder {
    fn read_bytes(&self, kind: FileKind, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let path = self.path(kind, name)?;
        found(&path, read_up_to(&path, LARGEST_RECORD))
    }

    fn write_bytes(&self, kind: FileKind, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        let path = self.path(kind, name)?;
        let failed = |error| StoreError::at(&path, &error);
        if let Some(whole_name) = whole_name_file(&path) {
            write_atomically(&whole_name, name).map_err(failed)?;
        }
        write_atomically(&path, bytes).map_err(failed)
    }

    fn append(&self, kind: FileKind, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        let path = self.path(kind, name)?;
        let file = File::options().append(true).open(&path);
        let added = file.and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_data()));
        added.map_err(|error| StoreError::at(&path, &error))
    }

    fn remove(&self, kind: FileKind, name: &str) -> Result<(), StoreError> {
        let path = self.path(kind, name)?;
        found(&path, fs::remove_file(&path))?;
        if let Some(whole_name) = whole_name_file(&path) {
            fs::remove_file(whole_name).ok();
        }
        Ok(())
    }

    fn list(&self, kind: FileKind) -> Result<Vec<String>, StoreError> {
        Ok(self.files(kind)?.into_keys().collect())
    }

    fn claim(&self, kind: FileKind, name: &str) -> Option<Claim> {
        let path = self.lock_path(kind, name)?;
        fs::create_dir_all(path.parent()?).ok()?;
        let file = File::create(&path).ok()?;
        file.try_lock().ok()?;
        Some(Box::new(Lock { path, _file: file }))
    }

    fn is_claimed(&self, kind: FileKind, name: &str) -> bool {
        self.lock_path(kind, name).is_some_and(|path| is_locked(&path))
    }

    fn written_at(&self, kind: FileKind, name: &str) -> Option<u64> {
        let modified = self.path(kind, name).ok()?.metadata().ok()?.modified().ok()?;
        Some(modified.duration_since(UNIX_EPOCH).ok()?.as_secs())
    }

    fn download_folder(&self) -> Option<PathBuf> {
        dirs::download_dir().or_else(dirs::home_dir)
    }

    fn file(&self, kind: FileKind, name: &str) -> Option<PathBuf> {
        self.path(kind, name).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn empty() -> (tempfile::TempDir, DataFolder) {
        let home = tempfile::tempdir().unwrap();
        let files = DataFolder::open(Some(home.path().to_owned()));
        (home, files)
    }

    #[test]
    fn any_name_stays_in_its_folder() {
        let (home, files) = empty();
        assert_eq!(files.list(FileKind::Saves), Ok(vec![]));
        let (long, wide) = ("a/".repeat(400), "森".repeat(300));
        for name in ["../../escape", "/etc/x", "C:\\a", "100% Fjörð", "..", "con", &long, &wide] {
            files.write(FileKind::Saves, name, name).unwrap();
            assert_eq!(files.list(FileKind::Saves).unwrap(), [name]);
            assert_eq!(files.read(FileKind::Saves, name).unwrap().as_deref(), Some(name));
            files.remove(FileKind::Saves, name).unwrap();
        }
        assert_eq!(fs::read_dir(home.path().join("saves")).unwrap().count(), 0);
        assert_eq!(
            ["Con", "lpt1.x", "cone"].map(file_name),
            ["%43on.ron", "%6Cpt1.x.ron", "cone.ron"]
        );
    }

    #[test]
    fn a_file_opens_and_saves_as_itself_however_its_name_is_spelled() {
        let (home, files) = empty();
        let folder = home.path().join("maps");
        fs::create_dir(&folder).unwrap();
        // The first release escaped every letter outside ASCII, and left `con` as it was.
        let spellings = ["Forêt.ron", "For%C3%AAt.ron", "F%C3%B8r.ron", "50%.RON", "con.ron"];
        for file in spellings {
            fs::write(folder.join(file), file).unwrap();
        }
        let names = files.list(FileKind::Maps).unwrap();
        assert_eq!(names, ["50%", "For%C3%AAt.ron", "Forêt", "Før", "con"]);
        for name in &names {
            let file = files.read(FileKind::Maps, name).unwrap().unwrap();
            files.write(FileKind::Maps, name, "saved").unwrap();
            assert_eq!(fs::read_to_string(folder.join(file)).unwrap(), "saved");
        }
        assert_eq!(fs::read_dir(&folder).unwrap().count(), spellings.len());
    }

    #[test]
    fn a_claim_is_seen_by_another_copy_for_as_long_as_it_is_held() {
        let (home, files) = empty();
        let claim = files.claim(FileKind::Drafts, "a").unwrap();
        let other = DataFolder::open(Some(home.path().to_owned()));
        assert!(
            other.is_claimed(FileKind::Drafts, "a") && !other.is_claimed(FileKind::Drafts, "b")
        );
        drop(claim);
        assert!(!other.is_claimed(FileKind::Drafts, "a"));
    }

    #[test]
    fn what_a_kill_left_is_cleared_but_not_a_write_in_progress() {
        let (home, files) = empty();
        files.write(FileKind::Saves, ".tmpab", "a save").unwrap();
        let path = |file: &str| home.path().join("saves").join(file);
        for old in [".tmpA1b2C3", ".tmp-ninefold-A1b2C3", ".tmpab.ron"] {
            File::create(path(old)).unwrap().set_modified(UNIX_EPOCH).unwrap();
        }
        File::create(path(".tmp-ninefold-young1")).unwrap();
        DataFolder::open(Some(home.path().to_owned()));
        assert_eq!(fs::read_dir(path("")).unwrap().count(), 2);
        assert!(path(".tmpab.ron").exists() && path(".tmp-ninefold-young1").exists());
    }

    #[test]
    fn a_folder_that_cannot_be_used_is_named() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let write = |root| DataFolder::open(root).write(FileKind::Saves, "a", "").unwrap_err().0;
        let error = write(Some(file.path().to_owned()));
        assert!(error.starts_with(&file.path().display().to_string()), "{error}");
        assert!(write(None).contains("no home folder"));
    }
}
