//! Which of the system's fonts to try first.

use fontdb::{FaceInfo, Stretch, Style};

use super::run::Language;

// Each list has the usual sans faces of Linux, then of macOS, then of Windows.
const SIMPLIFIED: &[&str] = &[
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Source Han Sans CN",
    "WenQuanYi Micro Hei",
    "PingFang SC",
    "Hiragino Sans GB",
    "Heiti SC",
    "Microsoft YaHei",
];
const TRADITIONAL: &[&str] = &[
    "Noto Sans CJK TC",
    "Noto Sans TC",
    "Source Han Sans TC",
    "Source Han Sans TW",
    "PingFang TC",
    "Heiti TC",
    "Microsoft JhengHei",
];
const JAPANESE: &[&str] = &[
    "Noto Sans CJK JP",
    "Noto Sans JP",
    "Source Han Sans",
    "Source Han Sans JP",
    "IPAexGothic",
    "IPAGothic",
    "Hiragino Sans",
    "Hiragino Kaku Gothic ProN",
    "Meiryo",
    "Yu Gothic",
];
const KOREAN: &[&str] = &[
    "Noto Sans CJK KR",
    "Noto Sans KR",
    "Source Han Sans K",
    "Source Han Sans KR",
    "NanumGothic",
    "Apple SD Gothic Neo",
    "Malgun Gothic",
];
const EMOJI: &[&str] = &["Noto Color Emoji", "Noto Emoji", "Apple Color Emoji", "Segoe UI Emoji"];
const OTHERS: &[&str] =
    &["Noto Sans Arabic", "Noto Sans Hebrew", "Geeza Pro", "Arial Hebrew", "Segoe UI"];

/// What decides the order in which fonts are tried.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Wish {
    pub language: Language,
    pub is_bold: bool,
    pub is_emoji: bool,
}

impl Wish {
    /// The best families, from the best down, for a player whose locale is such as `zh-TW`.
    pub fn families(self, locale: &str) -> Vec<&'static str> {
        let has = |tag: &str| locale.split(['-', '_']).any(|it| it.eq_ignore_ascii_case(tag));
        let is_traditional = !has("Hans") && ["Hant", "TW", "HK", "MO"].into_iter().any(has);
        let regional = match self.language {
            Language::Japanese => JAPANESE,
            Language::Korean => KOREAN,
            Language::Unknown if has("ja") => JAPANESE,
            Language::Unknown if has("ko") => KOREAN,
            Language::Unknown if is_traditional => TRADITIONAL,
            Language::Unknown => SIMPLIFIED,
        };
        let first = if self.is_emoji { EMOJI } else { &[] };
        [first, regional, SIMPLIFIED, JAPANESE, TRADITIONAL, KOREAN, OTHERS].concat()
    }

    /// Lower is better. Among unknown families, the plainest sans face comes first.
    pub fn rank(self, face: &FaceInfo, families: &[&str]) -> impl Ord + use<> {
        let is_named = |name: &&str| face.families.iter().any(|it| it.0 == *name);
        let name = face.families.first().map_or("", |it| &it.0);
        (
            families.iter().position(is_named).unwrap_or(usize::MAX),
            face.style != Style::Normal,
            !name.contains("Sans"),
            face.monospaced,
            face.stretch != Stretch::Normal,
            // Of two that are as near, the heavier is easier to read on a dark ground.
            face.weight.0.abs_diff(weight(self.is_bold) + 1),
            // The order in which the files were found must not decide.
            face.post_script_name.clone(),
        )
    }
}

pub fn weight(is_bold: bool) -> u16 {
    if is_bold { 700 } else { 400 }
}

/// macOS hides some fonts behind a dot. One of them has a box for every character.
pub fn is_hidden(face: &FaceInfo) -> bool {
    face.families.iter().any(|(name, _)| name.starts_with('.') || name == "LastResort")
}
