//! Changes that leave a file's syntax sound, so that the fuzzer gets past the parser.

use std::ops::Range;

use crate::mapgen::Random;

const NUMBERS: &str =
    "0 0 0 1 1 1 2 2 2 3 3 4 4 5 6 7 9 12 99 100 255 256 999 65535 4294967295 18446744073709551615";

/// The text with one number, word, item or line changed. `None` leaves it to the fuzzer's own ways.
pub fn reworded(bytes: &[u8], seed: u64) -> Option<String> {
    let (text, random) = (str::from_utf8(bytes).ok()?, &mut Random::new(seed));
    let words = runs(text, |letter| letter.is_ascii_alphanumeric() || letter == '_');
    let beginning = |is_of_kind: fn(char) -> bool| {
        Vec::from_iter(words.iter().filter(|&it| text[it.clone()].starts_with(is_of_kind)).cloned())
    };
    let (span, new) = match random.index(9) {
        0 | 1 => (any(random, &beginning(|it| it.is_ascii_digit()))?, random.word(NUMBERS).into()),
        2 | 3 => exchange(random, text, &beginning(char::is_uppercase))?,
        4 => exchange(random, text, &words)?,
        5 | 6 => rearrange(random, text, &items(text))?,
        7 => {
            let lines = runs(text, |letter| letter != '\n').into_iter();
            let whole = lines.map(|line| line.start..text.len().min(line.end + 1));
            rearrange(random, text, &Vec::from_iter(whole))?
        }
        _ => return None,
    };
    Some([&text[..span.start], &new, &text[span.end..]].concat())
}

type Span = Range<usize>;

fn any(random: &mut Random, spans: &[Span]) -> Option<Span> {
    (!spans.is_empty()).then(|| spans[random.index(spans.len())].clone())
}

fn exchange(random: &mut Random, text: &str, spans: &[Span]) -> Option<(Span, String)> {
    Some((any(random, spans)?, text[any(random, spans)?].to_owned()))
}

/// Drops or repeats one of the spans, or puts one of its neighbours in its place.
fn rearrange(random: &mut Random, text: &str, spans: &[Span]) -> Option<(Span, String)> {
    let index = random.index(spans.len().max(1));
    let span = spans.get(index)?.clone();
    let new = match random.index(3) {
        0 => String::new(),
        1 => text[span.clone()].repeat(random.pick(&[2, 2, 2, 3, 9])),
        _ => {
            text[any(random, &spans[index.saturating_sub(12)..spans.len().min(index + 12)])?].into()
        }
    };
    Some((span, new))
}

fn runs(text: &str, is_in: impl Fn(char) -> bool) -> Vec<Span> {
    let span = |run: &str| {
        let start = run.as_ptr().addr() - text.as_ptr().addr();
        start..start + run.len()
    };
    text.split(|letter| !is_in(letter)).filter(|run| !run.is_empty()).map(span).collect()
}

/// All that stands between brackets and commas, with its comma. Quotes are not heeded, since a
/// file may hold another as text.
fn items(text: &str) -> Vec<Span> {
    let (mut items, mut starts) = (Vec::new(), vec![0]);
    for (at, mark) in text.match_indices(['(', '[', ',', ']', ')']) {
        match mark {
            "(" | "[" => starts.push(at + 1),
            "," => {
                items.extend(starts.pop().map(|start| start..at + 1));
                starts.push(at + 1);
            }
            _ => items.extend(starts.pop().map(|start| start..at)),
        }
    }
    items
}

#[test]
fn many_rewordings_of_a_map_are_other_maps() {
    use crate::formats::{Source, read_map};
    let map = include_str!("../../tests/formats/mission-1.ron");
    let others = (0..90).filter_map(|seed| reworded(map.as_bytes(), seed)).filter(|it| it != map);
    let sound = others.filter(|it| read_map(&Source::new("m", it)).scenario.is_some()).count();
    assert!((10..70).contains(&sound), "{sound}");
}
