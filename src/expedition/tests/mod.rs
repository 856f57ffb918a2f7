mod battles;
mod codes;
mod journals;
mod rewards;
mod routes;

use std::sync::Arc;

use super::{Choice, Code, Run};
use crate::formats::{Source, read_expedition};
use crate::model::Expedition;

const SMALL: &str = include_str!("../../../tests/formats/expedition-1.ron");

/// The sample content, with each text replaced by another.
fn small(changes: &[(&str, &str)]) -> Arc<Expedition> {
    let text = changes.iter().fold(SMALL.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    });
    let reading = read_expedition(&Source::new("small", &text));
    reading.expedition.unwrap_or_else(|| panic!("{:?}", reading.findings))
}

/// A run whose first company has set out.
fn run_of(content: &Arc<Expedition>, seed: u64) -> Run {
    Run::new(content, Code::fresh(seed, 1), 1).unwrap().after(Choice::Company(0)).unwrap()
}
