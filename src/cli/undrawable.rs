//! `check`'s warning of text that the game would draw as a box.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::Range;
use std::path::Path;

use serde::Deserialize;
use unicode_segmentation::UnicodeSegmentation;

use crate::formats::{Diagnostic, Node, Severity, Source, is_campaign, read_campaign};
use crate::platform::fonts::Fonts;
use crate::platform::{read_beside, read_source};

/// Where a whole script is missing, more than this for a file tell nothing new.
const MOST_WARNINGS: usize = 10;

/// The file of an expedition, or of a campaign and each of its maps. None, if it is built in.
pub fn sources_at(path: &Path) -> Vec<Source> {
    let Some(Ok(source)) = path.is_file().then(|| read_source(path)) else { return Vec::new() };
    let sources = RefCell::new(vec![source.clone()]);
    if is_campaign(&source) {
        let open =
            |map: &str| read_beside(path, map).inspect(|it| sources.borrow_mut().push(it.clone()));
        read_campaign(&source, &open);
    }
    let mut names = BTreeSet::new();
    sources.into_inner().into_iter().filter(|it| names.insert(it.name.clone())).collect()
}

/// In each text, the first letter that cannot be drawn and has not been named already.
pub fn warnings(source: &Source, fonts: &mut Fonts) -> Vec<Diagnostic> {
    let mut named = BTreeSet::new();
    let warning = |(span, text): (Range<usize>, String)| {
        let mut letters = text.graphemes(true).filter(|it| !named.contains(*it));
        let (letter, cause) = letters.find_map(|it| Some((it, why_not(it, fonts)?)))?;
        named.insert(letter.to_owned());
        // If it was written as an escape, the whole text is marked.
        let start = source.text[span.clone()].find(letter).map(|offset| span.start + offset);
        let span = start.map_or(span, |start| start..start + letter.len());
        Some(Diagnostic::new(Severity::Warning, &source.name, &source.text, span, &cause))
    };
    texts(&source.text).filter_map(warning).take(MOST_WARNINGS).collect()
}

fn why_not(grapheme: &str, fonts: &mut Fonts) -> Option<String> {
    if grapheme.chars().all(|it| it.is_ascii_graphic() || it.is_whitespace()) {
        return None;
    }
    let code = |letter: char| format!("U+{:04X}", u32::from(letter));
    let is_private = |it: &char| matches!(it, '\u{e000}'..='\u{f8ff}' | '\u{f0000}'..);
    if let Some(control) = grapheme.chars().find(|it| it.is_control()) {
        return Some(format!("{} is a control character, which cannot be drawn", code(control)));
    }
    if let Some(private) = grapheme.chars().find(is_private).map(code) {
        return Some(format!(
            "{private} is a private-use character, so most players will see a box"
        ));
    }
    (!fonts.can_draw(grapheme)).then(|| {
        let shown = String::from_iter(grapheme.chars().take(8));
        let codes = Vec::from_iter(shown.chars().map(code)).join(" ");
        format!(
            "no font on this computer can draw `{shown}` ({codes}), so here it is a box; \
             a player who has a font for it will see it"
        )
    })
}

/// Each string and bare word of a file, with its place. Comments are never shown.
fn texts(file: &str) -> impl Iterator<Item = (Range<usize>, String)> {
    let mut rest = file;
    std::iter::from_fn(move || {
        let (first, start) = (rest.chars().next()?, file.len() - rest.len());
        let (Node(word), Node(after)) = Node(rest).split_word();
        let (length, text) = string_at(rest).unwrap_or_else(|| {
            let passed = (rest.len() - after.len()).max(first.len_utf8());
            (passed, word.to_owned())
        });
        rest = &rest[length..];
        Some((start..start + length, text))
    })
}

/// The length and the meaning of the string that `text` starts with.
fn string_at(text: &str) -> Option<(usize, String)> {
    ["\"", "r\"", "r#"].iter().find(|opening| text.starts_with(**opening))?;
    let mut parser = ron::Deserializer::from_str(text).ok()?;
    let meaning = String::deserialize(&mut parser).ok()?;
    Some((text.len() - parser.remainder().len(), meaning))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::stock;
    use crate::platform::fonts::test_fonts::{installed, of_every_script};

    fn warnings(text: &str, mut fonts: Fonts) -> Vec<Diagnostic> {
        super::warnings(&Source::new("m.ron", text), &mut fonts)
    }

    #[test]
    fn a_letter_is_warned_of_only_where_no_font_has_it() {
        let text = "Map( // 注 \"\n  name: \"a//森林\", /* 注 */\n  like: 弓, about: r#\"\"숲\"\"#, id: \"森\")";
        assert_eq!(warnings(text, of_every_script()), []);
        let found = warnings(text, installed(Vec::new(), "en"));
        let places = Vec::from_iter(found.iter().map(|it| (it.line, it.column)));
        assert_eq!(places, [(2, 13), (3, 9), (3, 23)]);
        assert!(found[0].cause.contains("on this computer can draw `森` (U+68EE)"), "{}", found[0]);
        assert!(found.iter().all(|it| it.severity == Severity::Warning));
    }

    #[test]
    fn what_no_font_could_draw_is_warned_of_however_it_is_written() {
        let found = warnings(r#"["a\u{7}", "\u{f8ff}", "a\tb\n"]"#, of_every_script());
        let causes = Vec::from_iter(found.iter().map(|it| &it.cause[..21]));
        assert_eq!(causes, ["U+0007 is a control c", "U+F8FF is a private-u"]);
    }

    #[test]
    fn the_carets_stand_under_a_wide_letter_that_follows_others() {
        let found = warnings("name: \"森林😀\"", of_every_script())[0].to_string();
        assert!(found.ends_with("1 | name: \"森林😀\"\n  |            ^^"), "{found}");
    }

    #[test]
    fn what_is_built_in_needs_no_other_font() {
        let maps = stock::map_names().filter_map(stock::map);
        for source in maps.chain([stock::expedition_source()]) {
            assert_eq!(warnings(&source.text, installed(Vec::new(), "en")), []);
        }
    }
}
