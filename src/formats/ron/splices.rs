//! A change to a text, as the stretches that give way to others.

use std::ops::Range;

/// In the order of the text, and none inside another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Splices(pub(super) Vec<(Range<usize>, String)>);

impl Splices {
    /// One splice, from the first difference to the last.
    pub fn between(from: &str, to: &str) -> Self {
        if from == to {
            return Self::default();
        }
        let shared = |(a, b): (char, char)| (a == b).then_some(a.len_utf8());
        let start: usize = from.chars().zip(to.chars()).map_while(shared).sum();
        let (from, to) = (&from[start..], &to[start..]);
        let tail: usize = from.chars().rev().zip(to.chars().rev()).map_while(shared).sum();
        Self(vec![(start..start + from.len() - tail, to[..to.len() - tail].to_owned())])
    }

    pub fn all(&self) -> &[(Range<usize>, String)] {
        &self.0
    }

    pub fn applied_to(&self, text: &str) -> String {
        let added: usize = self.0.iter().map(|it| it.1.len()).sum();
        let (mut changed, mut done) = (String::with_capacity(text.len() + added), 0);
        for (range, new) in &self.0 {
            changed.extend([&text[done..range.start], new]);
            done = range.end;
        }
        changed + &text[done..]
    }

    /// What takes them back, once they have been applied to `text`.
    pub fn inverse(&self, text: &str) -> Self {
        let (mut old_end, mut new_end) = (0, 0);
        let back = self.0.iter().map(|(range, new)| {
            let start = new_end + range.start - old_end;
            (old_end, new_end) = (range.end, start + new.len());
            (start..new_end, text[range.clone()].to_owned())
        });
        Self(back.collect())
    }

    /// Says where the byte at an offset goes, if no splice takes it away.
    pub fn mover(&self) -> impl Fn(usize) -> usize {
        let mut shifts = vec![0];
        for (range, new) in &self.0 {
            shifts.push(shifts[shifts.len() - 1] + new.len() as isize - range.len() as isize);
        }
        move |offset| {
            let before = self.0.partition_point(|(range, _)| range.end <= offset);
            offset.wrapping_add_signed(shifts[before])
        }
    }
}
