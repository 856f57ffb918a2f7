//! The maps and classes that are built into the game.

use super::source::Source;

macro_rules! embedded_maps {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../maps/", $name, ".ron")))),*]
    };
}

/// Each stock map's short name and text, in the order of the menu.
const MAPS: [(&str, &str); 6] =
    embedded_maps!["ford", "terraces", "cloister", "gatehouse", "causeway", "crossroads"];

pub fn classes() -> Source {
    Source::new("assets/classes.ron", include_str!("../../assets/classes.ron"))
}

pub fn map_names() -> impl Iterator<Item = &'static str> {
    MAPS.into_iter().map(|(name, _)| name)
}

pub fn map(name: &str) -> Option<Source> {
    let (name, text) = MAPS.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
    Some(Source::new(&format!("maps/{name}.ron"), text))
}
