//! The browser, through the scripts in `web/`.

use std::path::Path;

use super::browser_items::{file_of, item_of, key};
use super::{Browser, Claim, FileKind, Sharing, Store, StoreError};
use crate::formats::{CampaignReading, Diagnostic, Severity};
use crate::sound::{Ambience, Cue, RATE};

pub const IS_WEB: bool = true;
pub const LARGEST_RECORD: usize = 256 << 20;

// A call that has text to give returns its length, and `take_text` then copies it.
const MISSING: i32 = -1;
const FAILED: i32 = -2;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn ninefold_read(key: *const u8, key_length: usize) -> i32;
    fn ninefold_write(key: *const u8, key_length: usize, text: *const u8, length: usize) -> i32;
    fn ninefold_remove(key: *const u8, key_length: usize) -> i32;
    fn ninefold_keys() -> i32;
    fn ninefold_parameter(name: *const u8, length: usize) -> i32;
    fn ninefold_take_text(into: *mut u8);
    fn ninefold_probe(text: *const u8, length: usize);
    fn ninefold_load_sound(id: usize, samples: *const f32, length: usize, rate: u32);
    fn ninefold_download(name: *const u8, name_length: usize, bytes: *const u8, length: usize);
    fn ninefold_share(fragment: *const u8, length: usize);
    fn ninefold_prompt(text: *const u8, length: usize) -> i32;
    fn ninefold_claim(key: *const u8, key_length: usize);
    fn ninefold_release(key: *const u8, key_length: usize);
    fn ninefold_is_claimed(key: *const u8, key_length: usize) -> i32;
    safe fn ninefold_take_sharing() -> i32;
    safe fn ninefold_clock() -> f64;
    safe fn ninefold_utc_offset(time: f64) -> i32;
    safe fn ninefold_unwritten(has_unwritten: i32);
    safe fn ninefold_ask_for_file(limit: usize);
    safe fn ninefold_file_name() -> i32;
    safe fn ninefold_file_contents() -> i32;
    safe fn ninefold_needs_sound(id: usize) -> i32;
    safe fn ninefold_play_sound(id: usize, volume: f32);
    safe fn ninefold_loop_sound(id: usize, volume: f32);
    safe fn ninefold_entropy() -> u32;
    safe fn ninefold_started();
    safe fn ninefold_take_graphics_restored() -> i32;
}

struct LocalStorage;

struct Page;

/// There are no such files here.
pub enum DiskFile {}

impl DiskFile {
    pub fn open(_: &Path) -> Result<Self, StoreError> {
        Err(no_paths())
    }

    pub fn path(&self) -> &Path {
        match *self {}
    }

    pub fn known(&self) -> Option<&[u8]> {
        match *self {}
    }

    pub fn has_news(&mut self) -> bool {
        match *self {}
    }

    pub fn take_news(&mut self) -> Option<&[u8]> {
        match *self {}
    }

    pub fn has_unseen_changes(&self) -> bool {
        match *self {}
    }

    pub fn save(&mut self, _: Vec<u8>) -> Result<(), StoreError> {
        match *self {}
    }
}

fn no_paths() -> StoreError {
    StoreError("a browser cannot open a path".to_owned())
}

pub fn read_named(_: &Path, _limit: usize) -> Result<Option<Vec<u8>>, StoreError> {
    Err(no_paths())
}

pub fn write_named(_: &Path, _: &[u8]) -> Result<(), StoreError> {
    Err(no_paths())
}

/// Seconds since 1970.
pub fn clock() -> u64 {
    ninefold_clock() as u64
}

/// How many seconds the local time is ahead of UTC, at a time.
pub fn utc_offset(time: u64) -> i64 {
    ninefold_utc_offset(time as f64).into()
}

/// While something is not yet written, the page asks before it closes, and wakes the game to retry.
pub fn announce_unwritten(has_unwritten: bool) {
    ninefold_unwritten(has_unwritten.into());
}

/// A campaign's own files cannot be reached from here.
pub fn read_campaign_at(path: &Path) -> CampaignReading {
    let (name, cause) = (path.display().to_string(), "a browser cannot open a campaign's folder");
    let fault = Diagnostic::new(Severity::Error, &name, "", 0..0, cause);
    CampaignReading { campaign: None, findings: vec![fault] }
}

pub fn browser() -> Option<&'static dyn Browser> {
    Some(&Page)
}

// SAFETY, for each call below: the plugin reads what it is given only during the call.
impl Browser for Page {
    fn ask_for_file(&self, limit: usize) {
        ninefold_ask_for_file(limit);
    }

    fn take_file(&self) -> Option<(String, Vec<u8>)> {
        let name = take_text(ninefold_file_name()).ok()??;
        Some((name, take_bytes(ninefold_file_contents()).ok()??))
    }

    fn download(&self, name: &str, contents: &[u8]) {
        unsafe { ninefold_download(name.as_ptr(), name.len(), contents.as_ptr(), contents.len()) }
    }

    fn share(&self, fragment: &str) {
        unsafe { ninefold_share(fragment.as_ptr(), fragment.len()) }
    }

    fn take_sharing(&self) -> Option<Sharing> {
        match ninefold_take_sharing() {
            MISSING => None,
            FAILED => Some(Sharing::Refused),
            _ => Some(Sharing::Copied),
        }
    }

    fn prompt(&self, text: &str) -> Option<String> {
        take_text(unsafe { ninefold_prompt(text.as_ptr(), text.len()) }).ok()?
    }
}

/// The page knows a cue by its number, and the ambience by this one.
const AMBIENCE: usize = 1000;

#[derive(Default)]
pub struct Speaker {
    loaded: Option<Ambience>,
}

fn load_sound(id: usize, samples: &[f32]) {
    // SAFETY: the plugin copies the samples during the call.
    unsafe { ninefold_load_sound(id, samples.as_ptr(), samples.len(), RATE) }
}

impl Speaker {
    pub fn play(&mut self, cue: Cue, volume: f32) {
        if ninefold_needs_sound(cue as usize) != 0 {
            load_sound(cue as usize, &cue.samples());
        }
        ninefold_play_sound(cue as usize, volume);
    }

    /// Plays an ambience round and round, in place of the last.
    pub fn surround(&mut self, ambience: Option<Ambience>, volume: f32) {
        if let Some(new) = ambience.filter(|_| ambience != self.loaded) {
            load_sound(AMBIENCE, &new.samples());
            self.loaded = ambience;
        }
        ninefold_loop_sound(AMBIENCE, if ambience.is_some() { volume } else { 0.0 });
    }
}

pub fn store() -> Box<dyn Store> {
    Box::new(LocalStorage)
}

/// A number that differs from run to run.
pub fn entropy() -> u64 {
    u64::from(ninefold_entropy()) << 32 | u64::from(ninefold_entropy())
}

/// The page checks for WebGL itself, before the game is loaded.
pub fn missing_display() -> Option<&'static str> {
    None
}

/// Lets the page take down its notice.
pub fn announce_first_frame() {
    ninefold_started();
}

/// Whether the browser has emptied the GPU since this was last asked.
pub fn take_graphics_restored() -> bool {
    ninefold_take_graphics_restored() != 0
}

/// A value from the page's query string, or from after its `#`.
pub fn parameter(name: &str) -> Option<String> {
    // SAFETY: the plugin reads `name` only during the call.
    take_text(unsafe { ninefold_parameter(name.as_ptr(), name.len()) }).ok().flatten()
}

/// Hands a description of the screen to a test that asked for one.
pub fn publish_probe(describe: impl FnOnce() -> String) {
    static IS_WANTED: std::sync::LazyLock<bool> =
        std::sync::LazyLock::new(|| parameter("probe").is_some());
    if *IS_WANTED {
        let text = describe();
        // SAFETY: the plugin reads `text` only during the call.
        unsafe { ninefold_probe(text.as_ptr(), text.len()) }
    }
}

/// Only the desktop's frames are benchmarked.
pub fn log_frame(_describe: impl FnOnce() -> String) {}

fn take_text(reply: i32) -> Result<Option<String>, StoreError> {
    Ok(take_bytes(reply)?.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
}

fn take_bytes(reply: i32) -> Result<Option<Vec<u8>>, StoreError> {
    match reply {
        MISSING => Ok(None),
        ..=FAILED => Err(StoreError("the browser's storage is blocked or full".to_owned())),
        length => {
            let mut bytes = vec![0; length as usize];
            // SAFETY: the plugin writes exactly the number of bytes that it announced.
            unsafe { ninefold_take_text(bytes.as_mut_ptr()) };
            Ok(Some(bytes))
        }
    }
}

/// One of the browser's locks, which it lets go of when the tab closes.
struct Lock(String);

impl Drop for Lock {
    fn drop(&mut self) {
        // SAFETY: the plugin reads the key only during the call.
        unsafe { ninefold_release(self.0.as_ptr(), self.0.len()) }
    }
}

// SAFETY, for each call below: the plugin reads the strings only during the call.
impl Store for LocalStorage {
    fn read_bytes(&self, kind: FileKind, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let key = key(kind, name);
        let stored = take_bytes(unsafe { ninefold_read(key.as_ptr(), key.len()) })?;
        Ok(stored.map(|item| file_of(item, LARGEST_RECORD)))
    }

    fn write_bytes(&self, kind: FileKind, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        let key = key(kind, name);
        let text = item_of(kind, bytes);
        take_text(unsafe { ninefold_write(key.as_ptr(), key.len(), text.as_ptr(), text.len()) })
            .map(drop)
    }

    fn remove(&self, kind: FileKind, name: &str) -> Result<(), StoreError> {
        let key = key(kind, name);
        take_text(unsafe { ninefold_remove(key.as_ptr(), key.len()) }).map(drop)
    }

    fn list(&self, kind: FileKind) -> Result<Vec<String>, StoreError> {
        let keys = take_text(unsafe { ninefold_keys() })?.unwrap_or_default();
        let keys: Vec<String> = serde_json::from_str(&keys).unwrap_or_default();
        let prefix = key(kind, "");
        Ok(keys.iter().filter_map(|key| key.strip_prefix(&prefix)).map(str::to_owned).collect())
    }

    fn claim(&self, kind: FileKind, name: &str) -> Option<Claim> {
        let key = key(kind, name);
        unsafe { ninefold_claim(key.as_ptr(), key.len()) };
        Some(Box::new(Lock(key)))
    }

    fn is_claimed(&self, kind: FileKind, name: &str) -> bool {
        let key = key(kind, name);
        unsafe { ninefold_is_claimed(key.as_ptr(), key.len()) != 0 }
    }

    fn written_at(&self, kind: FileKind, name: &str) -> Option<u64> {
        let key = format!("written/{}", key(kind, name));
        take_text(unsafe { ninefold_read(key.as_ptr(), key.len()) }).ok()??.parse().ok()
    }
}
