use std::cell::Cell;
use std::rc::Rc;

use glam::{UVec2, Vec2};

use super::test_fonts::{HAN, HANGUL, font, installed, of_every_script};
use super::*;

fn run(text: &str) -> Run<'_> {
    Run { text, pixels: 20, is_bold: false, is_right_to_left: false, language: Language::of(text) }
}

fn picture(fonts: &mut Fonts, run: Run<'_>) -> Vec<[u8; 4]> {
    let texels = fonts.draw(run, UVec2::new(60, 30), Vec2::new(2.0, 22.0));
    assert!(texels.iter().any(|it| it[3] > 200), "{run:?} is blank");
    texels
}

/// Whether a run comes out just as some Latin letters do.
fn looks_like(fonts: &mut Fonts, shown: Run<'_>, latin: &str) -> bool {
    picture(fonts, shown) == picture(fonts, Run { text: latin, is_right_to_left: false, ..shown })
}

#[test]
fn the_systems_fonts_are_not_looked_for_until_a_letter_is_missing() {
    let has_looked = Rc::new(Cell::new(false));
    let note = has_looked.clone();
    let mut fonts = Fonts::new(Box::new(move |_| note.set(true)), String::new());
    assert!(["q\u{301}", "Ж", "\u{200f}", "\u{2067}"].iter().all(|it| fonts.can_draw(it)));
    assert!(!has_looked.get());
    assert!(!fonts.can_draw("森"));
    assert!(has_looked.get());
    assert!(fonts.width(run("森")) > 5.0, "it is a box, and not nothing");
}

#[test]
fn an_ideograph_takes_the_form_of_its_text_or_else_of_the_locale() {
    let regions = [("SC", 'S'), ("TC", 'T'), ("JP", 'J'), ("KR", 'K')];
    let files = regions.map(|it| font(&format!("Noto Sans CJK {}", it.0), false, &[(HAN, it.1)]));
    for (locale, text, form) in [
        ("en-US", "骨", "S"),
        ("zh-TW", "骨", "T"),
        ("zh-Hans-HK", "骨", "S"),
        ("ja-JP", "骨", "J"),
        ("ko-KR", "骨", "K"),
        ("zh-CN", "骨の谷", "J"),
        ("ja-JP", "骨 골짜기", "K"),
    ] {
        let mut fonts = installed(files.to_vec(), locale);
        assert!(looks_like(&mut fonts, Run { text: "骨", ..run(text) }, form), "{locale} {text}");
    }
}

#[test]
fn a_sans_face_of_the_right_weight_is_preferred_and_a_useless_one_is_passed_over() {
    let files = vec![
        b"not a font".to_vec(),
        font(".A Hidden Sans", false, &[(HAN, 'X')]),
        font("A Blank Sans", false, &[(HAN, ' ')]),
        font("A Serif", false, &[(HAN, 'F'), (HANGUL, 'H')]),
        font("Some Sans", true, &[(HAN, 'B')]),
        font("Some Sans", false, &[(HAN, 'R')]),
    ];
    let mut fonts = installed(files, "en");
    assert!(looks_like(&mut fonts, run("森"), "R"));
    assert!(looks_like(&mut fonts, Run { is_bold: true, ..run("森") }, "B"));
    assert!(looks_like(&mut fonts, run("숲"), "H"));
    assert!(fonts.can_draw("\u{1109}\u{116e}\u{11c1}"), "the same, as macOS names a file");
    assert!(!fonts.can_draw("א"));
}

#[test]
fn arabic_is_joined_and_runs_from_the_right() {
    let mut fonts = of_every_script();
    let leftward = |text| Run { is_right_to_left: true, ..run(text) };
    assert!(looks_like(&mut fonts, leftward("م"), "m"));
    assert!(looks_like(&mut fonts, leftward("مم"), "mi"));
}
