//! Fonts for tests: the built-in typeface under other names, with its Latin letters standing in for
//! those of other scripts.

use std::ops::RangeInclusive;

use ab_glyph::{Font as _, FontRef};

use super::TYPEFACE;
use super::system::Fonts;

pub const HAN: RangeInclusive<char> = '\u{3000}'..='\u{9fff}';
pub const HANGUL: RangeInclusive<char> = '가'..='힣';
const MEEM: char = 'م';

fn words(numbers: &[u16]) -> Vec<u8> {
    numbers.iter().flat_map(|it| it.to_be_bytes()).collect()
}

fn glyph(letter: char) -> u16 {
    FontRef::try_from_slice(TYPEFACE[0]).unwrap().glyph_id(letter).0
}

/// Format 13: each range has one glyph.
fn character_map(stand_ins: &[(RangeInclusive<char>, char)]) -> Vec<u8> {
    let count = stand_ins.len() as u16;
    let mut table = words(&[0, 1, 0, 6, 0, 12, 13, 0, 0, 16 + 12 * count, 0, 0, 0, count]);
    for (range, letter) in stand_ins {
        let group = [u32::from(*range.start()), u32::from(*range.end()), glyph(*letter).into()];
        table.extend(group.into_iter().flat_map(u32::to_be_bytes));
    }
    table
}

/// The family's name, and the same for PostScript.
fn names(family: &str) -> Vec<u8> {
    let name = words(&Vec::from_iter(family.encode_utf16()));
    let record = |id| words(&[3, 1, 0x409, id, name.len() as u16, 0]);
    [words(&[0, 2, 30]), record(1), record(6), name.clone()].concat()
}

/// One rule for Arabic: `m` becomes `i` at the start of a word that goes on.
fn substitutions() -> Vec<u8> {
    let header = words(&[1, 0, 10, 30, 44]);
    let scripts = [words(&[1]), b"arab".into(), words(&[8, 4, 0, 0, 0xffff, 1, 0])].concat();
    let features = [words(&[1]), b"init".into(), words(&[8, 0, 1, 0])].concat();
    let lookups = words(&[1, 4, 1, 0, 1, 8, 2, 8, 1, glyph('i'), 1, 1, glyph('m')]);
    [header, scripts, features, lookups].concat()
}

/// `stand_ins` must be in order.
pub fn font(family: &str, is_bold: bool, stand_ins: &[(RangeInclusive<char>, char)]) -> Vec<u8> {
    let mut file = TYPEFACE[usize::from(is_bold)].to_vec();
    let tables =
        [(b"cmap", character_map(stand_ins)), (b"name", names(family)), (b"GSUB", substitutions())];
    for (tag, table) in tables {
        let entry = (12..).step_by(16).find(|&at| file[at..].starts_with(tag)).unwrap();
        let place = [file.len(), table.len()].map(|it| (it as u32).to_be_bytes());
        file[entry + 8..entry + 16].copy_from_slice(place.as_flattened());
        file.extend(table);
    }
    file
}

pub fn installed(files: Vec<Vec<u8>>, locale: &str) -> Fonts {
    let finder = |database: &mut fontdb::Database| {
        files.into_iter().for_each(|file| database.load_font_data(file));
    };
    Fonts::new(Box::new(finder), locale.to_owned())
}

/// Ideographs and kana look like `W`, Hangul like `H`, Hebrew like `o`, and a meem like `m`.
pub fn of_every_script() -> Fonts {
    let stand_ins = [('א'..='ת', 'o'), (MEEM..=MEEM, 'm'), (HAN, 'W'), (HANGUL, 'H')];
    installed(vec![font("Every Sans", false, &stand_ins)], "en-GB")
}
