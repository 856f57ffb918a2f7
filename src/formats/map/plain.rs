//! Edges and vertices as the game itself writes them. A large map is nearly all such lines, and
//! they are told at a glance.

/// Fewer lines than this are not worth skipping.
const SHORTEST_RUN: usize = 8;

/// The parts of `(at: (3, 0, N), kind: Wall)`.
pub struct PlainEntry<'a> {
    pub at: &'a str,
    pub x: &'a str,
    pub y: &'a str,
    pub name: &'a str,
    pub kind: &'a str,
}

/// Takes a few bytes of one class from the front, and then what must follow them.
fn take<'a>(rest: &mut &'a str, is_in: fn(&u8) -> bool, most: usize, end: &str) -> Option<&'a str> {
    let (taken, after) = rest.split_at(rest.bytes().take(most).take_while(is_in).count());
    *rest = after.strip_prefix(end)?;
    (!taken.is_empty()).then_some(taken)
}

pub fn plain_entry(item: &str) -> Option<PlainEntry<'_>> {
    let from_place = item.strip_prefix("(at: ")?;
    let rest = &mut from_place.strip_prefix('(')?;
    let x = take(rest, u8::is_ascii_digit, 3, ", ")?;
    let y = take(rest, u8::is_ascii_digit, 3, ", ")?;
    let name = take(rest, u8::is_ascii_uppercase, 2, ")")?;
    let at = &from_place[..from_place.len() - rest.len()];
    *rest = rest.strip_prefix(", kind: ")?;
    let kind = take(rest, u8::is_ascii_alphabetic, 30, ")")?;
    // `Some` must have brackets after it.
    (rest.is_empty() && kind != "Some").then_some(PlainEntry { at, x, y, name, kind })
}

/// Each run of lines that hold one plain entry each, but for its first line and its last. Those
/// two show `ron` whether such lines may stand there.
pub fn plain_lines(text: &str) -> Vec<&str> {
    let (mut runs, mut starts, mut offset) = (Vec::new(), Vec::new(), 0);
    for line in text.split_inclusive('\n').chain([""]) {
        let item = line.trim_start_matches([' ', '\t']).strip_suffix(",\n");
        if item.and_then(plain_entry).is_some() {
            starts.push(offset);
        } else {
            if starts.len() >= SHORTEST_RUN {
                runs.push(&text[starts[1]..starts[starts.len() - 1]]);
            }
            starts.clear();
        }
        offset += line.len();
    }
    runs
}
