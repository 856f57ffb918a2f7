//! Text in scripts that the built-in typeface lacks.

use glam::Vec2;

use super::direction::is_right_to_left;
use super::glyphs::ATLAS;
use super::line_breaks::wrapped;
use super::*;
use crate::platform::fonts::test_fonts;
use crate::scene::Color;

const BODY: Type = Type { size: 14.0, font: Font::Regular };

fn painter() -> Painter {
    Painter::with_fonts(test_fonts::of_every_script())
}

/// Where the letters go, and their texels.
fn painted(text: &str, style: Type) -> (Vec<[f32; 2]>, Vec<Vec<u8>>) {
    let mut painter = painter();
    painter.text(text, Vec2::splat(50.0), 0.5, style, Color::hex(0xffffff));
    let corners = painter.batches.iter().flat_map(|it| &it.0).map(|it| it.position).collect();
    (corners, painter.glyphs.take_patches().into_iter().map(|it| (it.texels)()).collect())
}

/// The graphemes from left to right.
fn as_shown(text: &str) -> String {
    let mut cells = painter().cells(text, BODY);
    cells.retain(|cell| cell.from != cell.to);
    cells.sort_by(|a, b| (a.from + a.to).total_cmp(&(b.from + b.to)));
    cells.into_iter().map(|cell| &text[cell.range]).collect()
}

fn backwards(word: &str) -> String {
    word.chars().rev().collect()
}

/// Each character is one wide.
fn lines(text: &str, width: u8) -> Vec<String> {
    wrapped(text, width.into(), &|part| part.chars().count() as f32)
}

#[test]
fn a_letter_from_another_font_has_the_size_and_the_baseline_of_its_neighbours() {
    // In the test's font, the ideograph is a W.
    let ((mixed, _), (latin, _)) = (painted("a森b", BODY), painted("aWb", BODY));
    assert_eq!((mixed.len(), &mixed[..4], &mixed[8..]), (12, &latin[..4], &latin[8..]));
    // Its picture is cropped closer.
    let is_near = |(a, b): (&[f32; 2], &[f32; 2])| {
        (Vec2::from(*a) - Vec2::from(*b)).abs().max_element() <= 1.0
    };
    assert!(mixed.iter().zip(&latin).all(is_near), "{mixed:?} {latin:?}");
}

#[test]
fn a_name_as_macos_stores_it_is_drawn_as_it_was_typed() {
    let decomposed = "E\u{301}te\u{301} か\u{3099}け \u{1109}\u{116e}\u{11c1}";
    for font in [Font::Regular, Font::Bold, Font::Lettered] {
        let style = Type { font, ..BODY };
        assert!(painted(decomposed, style) == painted("Été がけ 숲", style), "{font:?}");
    }
}

#[test]
fn hebrew_runs_from_the_right_but_does_not_turn_an_english_sentence_round() {
    let (david, saul, hello) = ("דוד", "שאול", "שלום");
    let [divad, luas, olleh] = [david, saul, hello].map(backwards);
    assert_eq!(as_shown(&format!("{saul} hits {david}")), format!("{luas} hits {divad}"));
    assert_eq!(as_shown(&format!("{saul} (unseen)")), format!("{luas} (unseen)"));
    assert_eq!(as_shown(&format!("{saul}'s Blast")), format!("{luas}'s Blast"));
    assert_eq!(as_shown(&format!("{hello}, Wren!")), format!("!Wren ,{olleh}"));
    assert_eq!(as_shown(&format!("{hello} 12 {saul}.")), format!(".{luas} 12 {olleh}"));
    assert!(
        painted(&format!("({hello})"), BODY).1[1] == painted("(", BODY).1[1],
        "brackets face in"
    );
}

#[test]
fn every_line_of_a_paragraph_goes_the_same_way() {
    let hebrew = lines("שלום לך ידידי Wren!\nThe gate is held by שאול", 14);
    assert_eq!(
        Vec::from_iter(hebrew.iter().map(|it| is_right_to_left(it))),
        [true, true, false, false]
    );
    let english = lines("Held by שאול", 8);
    assert!(english.len() == 2 && !is_right_to_left(&english[1]));
    assert_eq!(as_shown(&hebrew[1]), "!Wren");
}

#[test]
fn lines_break_between_ideographs_but_not_before_a_stop_or_a_small_kana() {
    assert_eq!(lines("守住渡口。援军将至", 4), ["守住渡", "口。援军", "将至"]);
    assert_eq!(lines("敵は「まって」と", 3), ["敵は", "「まっ", "て」と"]);
    assert_eq!(lines("隊長Wrenが来た", 5), ["隊長\u{2063}", "Wrenが", "来た"]);
    assert_eq!(lines("あいか\u{3099}う", 3), ["あい", "か\u{3099}う"]);
    assert_eq!(lines("나루터를 끝까지 지켜라", 6), ["나루터를", "끝까지", "지켜라"]);
    assert_eq!(lines("守住\n    渡口", 9), ["守住渡口"]);
    assert_eq!(lines("\u{3000}守住\n\u{3000}渡口", 9), ["守住", "渡口"]);
}

#[test]
fn every_line_of_a_japanese_paragraph_is_japanese() {
    use crate::platform::fonts::Language::{self, Japanese, Unknown};
    let lines = lines("これから直行。\n直行。", 4);
    assert_eq!(
        Vec::from_iter(lines.iter().map(|it| Language::of(it))),
        [Japanese, Japanese, Unknown]
    );
    assert_eq!(painter().width_of(&lines[1], BODY), painter().width_of(&lines[2], BODY));
}

#[test]
fn latin_breaks_only_at_spaces_unless_it_must() {
    assert_eq!(lines("a well-worn café—or/so", 12), ["a well-worn", "café—or/so"]);
    assert_eq!(lines("one\n  two\n\n\nthree\nfour", 12), ["one two", "", "three", "four"]);
    assert_eq!(lines("to abcde\u{301}fg h", 5), ["to", "abcd", "e\u{301}fg", "h"]);
}

#[test]
fn an_ellipsis_never_parts_a_letter_from_its_marks() {
    let (painter, letter) = (painter(), "\u{1109}\u{116e}\u{11c1}");
    for width in 30..70 {
        let cut = painter.fitted(&letter.repeat(12), BODY, width as f32);
        assert!(cut.starts_with(letter) && cut.replace(letter, "") == "…", "{cut:?}");
        assert!(painter.width_of(&cut, BODY) <= width as f32);
    }
}

#[test]
fn a_screenful_of_ideographs_fits_the_atlas_and_more_begin_it_again() {
    let mut painter = painter();
    let mut page = |number: usize| {
        painter.begin(Vec2::new(400.0, 800.0), 3.0);
        let text = String::from_iter(('一'..).skip(number * 900).take(900));
        painter.text(&text, Vec2::ZERO, 0.0, BODY, Color::hex(0xffffff));
        (painter.is_incomplete(), painter.batches[0].0.len() / 4)
    };
    let overflowing = (0..10).find(|&number| page(number).0).unwrap();
    assert!(overflowing > 0);
    assert_eq!(page(overflowing), (false, 900));
}

#[test]
fn an_endless_word_or_a_heap_of_marks_stays_inside_the_atlas() {
    let mut painter = painter();
    for text in ["ש".repeat(2000), format!("q{}", "\u{301}".repeat(2000))] {
        painter.text(&text, Vec2::ZERO, 0.0, Type { size: 64.0, ..BODY }, Color::hex(0xffffff));
    }
    let patches = painter.glyphs.take_patches();
    assert!(patches.len() > 2 && !painter.is_incomplete());
    assert!(patches.iter().all(|it| it.place[0] + it.place[2] <= ATLAS));
}
