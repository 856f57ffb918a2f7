//! How a file is kept in a browser's local storage, which holds only text under keys.

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::store::FileKind;

/// Bytes that are not plain text follow this, in base64.
const NOT_TEXT: &str = "\0base64 ";
/// Replays pile up, and a page has room for only five million letters, so they are deflated first.
const DEFLATED: &str = "\0zlib ";

pub fn key(kind: FileKind, name: &str) -> String {
    format!("ninefold/{}/{name}", kind.folder())
}

pub fn item_of(kind: FileKind, bytes: &[u8]) -> String {
    match str::from_utf8(bytes) {
        _ if kind == FileKind::Replays => {
            DEFLATED.to_owned() + &BASE64_STANDARD.encode(compress_to_vec_zlib(bytes, 6))
        }
        Ok(text) if !text.starts_with(['\u{feff}', '\0']) => text.to_owned(),
        _ => NOT_TEXT.to_owned() + &BASE64_STANDARD.encode(bytes),
    }
}

/// What cannot be unpacked within `limit` bytes is given as it is, so that Export still has it.
pub fn file_of(item: Vec<u8>, limit: usize) -> Vec<u8> {
    let after = |mark: &str| BASE64_STANDARD.decode(item.strip_prefix(mark.as_bytes())?).ok();
    let inflate = |bytes: Vec<u8>| decompress_to_vec_zlib_with_limit(&bytes, limit).ok();
    after(NOT_TEXT).or_else(|| after(DEFLATED).and_then(inflate)).unwrap_or(item)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::fs;

    use super::*;

    const LIMIT: usize = 1 << 20;

    #[test]
    fn the_sample_gives_back_each_file_byte_for_byte() {
        let items: BTreeMap<String, String> =
            serde_json::from_str(include_str!("../../tests/formats/browser-1.json")).unwrap();
        let open = |kind, name| file_of(items[&key(kind, name)].clone().into(), LIMIT);
        let replay = open(FileKind::Replays, "2026-12-30 20.00.00 Every Trigger");
        assert_eq!(replay, include_bytes!("../../tests/formats/replay-2.ron"));
        let settings = open(FileKind::Settings, "settings");
        assert_eq!(settings, include_bytes!("../../tests/formats/settings-2.ron"));
        assert_eq!(open(FileKind::Maps, "小径"), b"\xff\xfeM\0a\0p\0(\0)\0");
    }

    #[test]
    fn any_bytes_come_back_and_none_unpack_without_bound() {
        let files: [&[u8]; 5] = [b"", b"Map()", b"\xef\xbb\xbfMap()", b"caf\xe9", b"\0zlib AA=="];
        for (kind, file) in
            files.iter().flat_map(|it| [(FileKind::Maps, it), (FileKind::Replays, it)])
        {
            assert_eq!(file_of(item_of(kind, file).into(), LIMIT), *file);
        }
        let large = item_of(FileKind::Replays, &[b' '; 1001]).into_bytes();
        assert_eq!(file_of(large.clone(), 1000), large);
    }

    /// It kept each file as plain text, under the name of its folder on the desktop.
    #[test]
    fn the_first_releases_keys_and_texts_are_read() {
        use FileKind::{Autosaves, Campaigns, Drafts, Maps, Replays, Saves, Settings};
        let kinds = [Settings, Autosaves, Saves, Replays, Maps, Drafts, Campaigns];
        let folders = ["settings", "autosaves", "saves", "replays", "maps", "drafts", "campaigns"];
        assert_eq!(kinds.map(|it| key(it, "é/1")), folders.map(|it| format!("ninefold/{it}/é/1")));
        let root = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/first-release");
        for folder in fs::read_dir(root).unwrap() {
            for file in fs::read_dir(folder.unwrap().path()).unwrap() {
                let text = fs::read(file.unwrap().path()).unwrap();
                assert_eq!(file_of(text.clone(), LIMIT), text);
            }
        }
    }
}
