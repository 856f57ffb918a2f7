//! What is asked of the platform's fonts.

/// Letters that are shaped together, such as an Arabic word or one ideograph.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Run<'a> {
    pub text: &'a str,
    /// The size of an em.
    pub pixels: u16,
    pub is_bold: bool,
    pub is_right_to_left: bool,
    pub language: Language,
}

/// An unseen character, which says that a line with no kana is Japanese.
pub const JAPANESE_MARK: char = '\u{2063}';

/// One ideograph has different forms in Chinese, Japanese and Korean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    /// The text does not tell, so the player's own is taken.
    Unknown,
    Japanese,
    Korean,
}

impl Language {
    pub fn of(text: &str) -> Self {
        let told_by = |letter| match letter {
            // Kana, without the dot and the dash that Chinese borrows.
            'ぁ'..='ヺ' | 'ｦ'..='ﾝ' | JAPANESE_MARK => Some(Self::Japanese),
            '가'..='힣' | '\u{1100}'..='\u{11ff}' => Some(Self::Korean),
            _ => None,
        };
        text.chars().find_map(told_by).unwrap_or(Self::Unknown)
    }
}
