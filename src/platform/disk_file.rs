//! A file that other programs may change too.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use super::StoreError;
use super::desktop::{TEMPORARY, clear_leftovers, read_named, write_named};
use crate::formats::LARGEST_FILE;

const LOOK_EVERY: Duration = Duration::from_millis(150);
/// Some file systems keep time so coarsely that two writes this close get the same stamp.
const COARSEST_CLOCK: Duration = Duration::from_secs(3);

/// It is watched by its name, so an editor that saves by renaming is noticed like any other.
pub struct DiskFile {
    path: PathBuf,
    /// What it held when it was last taken or saved.
    known: Option<Vec<u8>>,
    /// Something else that it holds, and whether that has been found twice running. Found only
    /// once, it may be half written.
    other: Option<(Vec<u8>, bool)>,
    stamp: Option<(SystemTime, u64)>,
    looked_at: Instant,
}

fn contents(path: &Path) -> Result<Option<Vec<u8>>, StoreError> {
    read_named(path, LARGEST_FILE)
}

impl DiskFile {
    /// The file need not exist yet.
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        let (known, looked_at) = (contents(path)?, Instant::now());
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        if let Some(folder) = path.parent() {
            clear_leftovers(folder, TEMPORARY);
        }
        Ok(Self { path, known, other: None, stamp: None, looked_at })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn known(&self) -> Option<&[u8]> {
        self.known.as_deref()
    }

    /// Whether it has changed. This is cheap enough to ask all the time.
    pub fn has_news(&mut self) -> bool {
        if self.looked_at.elapsed() >= LOOK_EVERY {
            self.look();
        }
        matches!(self.other, Some((_, true)))
    }

    /// Looks now, however lately it last did.
    pub fn look(&mut self) {
        self.looked_at = Instant::now();
        let stamp = self.path.metadata().and_then(|it| Ok((it.modified()?, it.len()))).ok();
        let is_fresh = stamp.is_some_and(|it| it.0.elapsed().is_ok_and(|age| age < COARSEST_CLOCK));
        let has_moved = std::mem::replace(&mut self.stamp, stamp) != stamp;
        if has_moved || is_fresh || self.other.is_some() {
            let found = contents(&self.path).ok().flatten();
            let is_repeat = self.other.take().map(|(bytes, _)| bytes) == found;
            self.other = found.filter(|it| Some(&it[..]) != self.known()).map(|it| (it, is_repeat));
        }
    }

    pub fn take_news(&mut self) -> Option<&[u8]> {
        self.has_news().then_some(())?;
        self.known = self.other.take().map(|(bytes, _)| bytes);
        self.known()
    }

    /// Whether saving now would write over something that has not been taken.
    pub fn has_unseen_changes(&self) -> bool {
        contents(&self.path).is_ok_and(|found| found.is_some() && found != self.known)
    }

    pub fn save(&mut self, bytes: Vec<u8>) -> Result<(), StoreError> {
        write_named(&self.path, &bytes)?;
        (self.known, self.other) = (Some(bytes), None);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn news(file: &mut DiskFile) -> Option<Vec<u8>> {
        file.look();
        file.look();
        file.take_news().map(<[u8]>::to_vec)
    }

    #[test]
    fn a_save_in_place_or_by_renaming_is_news_and_our_own_is_not() {
        let folder = tempfile::tempdir().unwrap();
        let [path, spare] = ["a.ron", "a.tmp"].map(|name| folder.path().join(name));
        let mut file = DiskFile::open(&path).unwrap();
        file.save(b"one".to_vec()).unwrap();
        assert_eq!(news(&mut file), None);
        fs::write(&path, "two").unwrap();
        assert!(file.has_unseen_changes());
        assert_eq!(news(&mut file).unwrap(), b"two");
        fs::rename(&path, &spare).unwrap();
        assert_eq!(news(&mut file), None, "an editor may take the file away for a moment");
        fs::write(&spare, "six").unwrap();
        fs::rename(&spare, &path).unwrap();
        assert_eq!(news(&mut file).unwrap(), b"six");
        assert!(!file.has_unseen_changes());
    }

    #[cfg(unix)]
    #[test]
    fn saving_keeps_a_link_and_permissions_and_spares_a_read_only_file() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [real, link] = ["real.ron", "link.ron"].map(|name| folder.path().join(name));
        fs::write(&real, "old").unwrap();
        symlink(&real, &link).unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        let mut file = DiskFile::open(&link).unwrap();
        file.save(b"new".to_vec()).unwrap();
        assert!(link.is_symlink());
        assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
        fs::set_permissions(&real, fs::Permissions::from_mode(0o440)).unwrap();
        assert!(file.save(b"newer".to_vec()).unwrap_err().0.ends_with("it is read-only"));
        assert_eq!(fs::read(&real).unwrap(), b"new");
    }
}
