//! What we need of a scenario file: its name, its map and its sides. Macros are not expanded.

use std::collections::BTreeMap;

use super::slips::{Slip, known_key, slip_in};
use crate::formats::narrowed;

/// Tags that only wrap a scenario. Older editors wrote none.
const WRAPPERS: [&str; 4] = ["scenario", "multiplayer", "test", "tutorial"];
const READ_TAGS: [&str; 3] = ["side", "leader", "unit"];
const MOST_SIDES: usize = 100;
const DEEPEST: usize = 64;

/// Every value is a slice of the file, so that a fault in it has a place.
pub type Keys<'a> = BTreeMap<&'a str, &'a str>;

#[derive(Default)]
pub struct Scenario<'a> {
    pub keys: Keys<'a>,
    /// A map that is given to a macro, as in `{MAP ford.map}`.
    pub mentioned_map: Option<&'a str>,
    pub sides: Vec<Side<'a>>,
    /// The first.
    pub slip: Option<Slip<'a>>,
}

#[derive(Default)]
pub struct Side<'a> {
    pub keys: Keys<'a>,
    /// Those of its first `[leader]` or `[unit]`.
    pub first_unit: Keys<'a>,
}

pub fn is_scenario(text: &str) -> bool {
    text.lines().map(str::trim).any(|line| {
        let key = line.split_once(|it| narrowed(it) == '=').and_then(|(key, _)| known_key(key));
        let tag = line.strip_prefix('[').map(|inside| known_tag(split(inside, "]").0));
        matches!(key, Some("map_data" | "map_file"))
            || matches!(tag, Some("scenario" | "multiplayer"))
    })
}

/// In lower case, if it is one that we read.
fn known_tag(written: &str) -> &str {
    WRAPPERS
        .into_iter()
        .chain(READ_TAGS)
        .find(|it| it.eq_ignore_ascii_case(written))
        .unwrap_or(written)
}

/// What comes before `end`, and what comes after it.
fn split<'a>(text: &'a str, end: &str) -> (&'a str, &'a str) {
    text.split_once(end).unwrap_or((text, &text[text.len()..]))
}

/// From just inside a quote. Two quotes together stand for one.
fn split_quoted(text: &str) -> (&str, &str) {
    let mut rest = split(text, "\"").1;
    while let Some(more) = rest.strip_prefix('"') {
        rest = split(more, "\"").1;
    }
    let inside = &text[..text.len() - rest.len()];
    (inside.strip_suffix('"').unwrap_or(inside), rest)
}

/// Up to the first `end` that is in no quote, comment or macro. With it comes the first quote.
fn split_outside(text: &str, end: char) -> (&str, Option<&str>, &str) {
    let (mut rest, mut depth, mut quote) = (text, 0usize, None);
    while let Some(letter) = rest.chars().next() {
        let (before, after) = (&text[..text.len() - rest.len()], &rest[letter.len_utf8()..]);
        rest = match letter {
            _ if letter == end && depth == 0 => return (before, quote, after),
            '#' if end == '\n' && depth == 0 => return (before, quote, rest),
            '#' => &after[split(after, "\n").0.len()..],
            '<' if after.starts_with('<') => split(after, ">>").1,
            '"' => {
                let (inside, after) = split_quoted(after);
                quote.get_or_insert(inside);
                after
            }
            '{' | '}' => {
                depth = if letter == '{' { depth + 1 } else { depth.saturating_sub(1) };
                after
            }
            _ => after,
        };
    }
    (text, quote, rest)
}

impl<'a> Scenario<'a> {
    /// The first scenario of a file.
    pub fn read(text: &'a str) -> Self {
        let (mut scenario, mut open, mut rest) = (Self::default(), Vec::new(), text.trim_start());
        while !rest.is_empty() {
            rest = if rest.starts_with("#define") {
                split(rest, "#enddef").1
            } else if rest.starts_with('#') {
                split(rest, "\n").1
            } else if let Some(inside) = rest.strip_prefix('{') {
                let (call, _, after) = split_outside(inside, '}');
                let mut words = call.split([' ', '"', '(', ')']);
                if open.is_empty() && scenario.mentioned_map.is_none() {
                    scenario.mentioned_map = words.find(|word| word.ends_with(".map"));
                }
                after
            } else if let Some(inside) = rest.strip_prefix('[') {
                let (tag, after) = split(inside, "]");
                if tag.strip_prefix('/').is_some_and(|it| WRAPPERS.contains(&known_tag(it))) {
                    break;
                }
                scenario.pass_tag(known_tag(tag), &mut open);
                after
            } else {
                let (line, quote, after) = split_outside(rest, '\n');
                scenario.set(&open, line, quote);
                after
            }
            .trim_start();
        }
        scenario
    }

    fn pass_tag(&mut self, tag: &'a str, open: &mut Vec<&'a str>) {
        if let Some(closed) = tag.strip_prefix('/').map(known_tag) {
            // A macro may have opened or closed tags that we never saw.
            open.truncate(open.iter().rposition(|&it| it == closed).unwrap_or(open.len()));
        } else if !WRAPPERS.contains(&tag) && open.len() < DEEPEST {
            if tag == "side" && open.is_empty() && self.sides.len() < MOST_SIDES {
                self.sides.push(Side::default());
            }
            open.push(tag.trim_start_matches('+'));
        }
    }

    fn set(&mut self, open: &[&str], line: &'a str, quote: Option<&'a str>) {
        let keys = match (open, self.sides.last_mut()) {
            ([], _) => &mut self.keys,
            (["side"], Some(side)) => &mut side.keys,
            (["side", "leader" | "unit"], Some(side)) => &mut side.first_unit,
            _ => return,
        };
        // Only the scenario's own name is read, not a leader's.
        let is_name = line.split('=').next().and_then(known_key) == Some("name");
        if open.is_empty() || !is_name {
            self.slip = self.slip.take().or_else(|| slip_in(line));
        }
        let Some((key, value)) = line.split_once('=') else { return };
        let value = quote.unwrap_or(value.trim());
        // As in `x,y=3,4`.
        for (key, value) in key.split(',').zip(value.splitn(key.split(',').count(), ',')) {
            if let Some(key) = known_key(key) {
                keys.entry(key).or_insert(value);
            }
        }
    }
}
