//! Triggers, as a map file writes them.

use crate::board::{EdgeKind, Terrain};
use crate::formats::{block_text, place_text, quoted_text};
use crate::grid::{Edge, Face};
use crate::model::Kind;

pub fn trigger(when: &str, then: &[String]) -> String {
    format!("(when: {when}, then: {})", block_text('[', then, ']'))
}

/// The sign that one of the squad has stood on any of the faces.
pub fn entered(faces: &[Face]) -> String {
    format!("Entered([{}])", Vec::from_iter(faces.iter().map(place_text)).join(", "))
}

pub fn say(by: &str, text: &str) -> String {
    format!("Say(by: {}, text: {})", quoted_text(by), quoted_text(text))
}

pub fn narrate(text: &str) -> String {
    format!("Say({})", quoted_text(text))
}

pub fn set_edge(at: Edge, kind: EdgeKind) -> String {
    format!("Edge(at: {}, kind: {})", place_text(at), kind.id())
}

pub fn set_terrain(at: Face, terrain: Terrain) -> String {
    format!("Face(at: {}, terrain: {})", place_text(at), terrain.id())
}
