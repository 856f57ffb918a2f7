//! The tool in hand, and how each tool is set.

use crate::board::{EdgeKind, Terrain, VertexKind};
use crate::edit::{Brush, Document, Paint, Symmetry};
use crate::gfx::Icon;
use crate::mapgen::Theme;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Look,
    Terrain,
    Height,
    Edges,
    Corners,
    Units,
    Goals,
    Map,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overlay {
    None,
    Sight,
    Reach,
    Areas,
}

pub struct Toolbox {
    pub tool: Tool,
    /// What each tool puts down, if it puts anything.
    paints: [Option<Paint>; Tool::ALL.len()],
    pub brush: Brush,
    pub side: usize,
    pub symmetry: Symmetry,
    pub overlay: Overlay,
    pub theme: Theme,
    pub class_page: usize,
}

impl Tool {
    pub const ALL: [(Self, Icon, &'static str); 8] = [
        (Self::Look, Icon::EYE, "Change nothing. Dragging moves the camera."),
        (Self::Terrain, Icon::TREE, "Click or drag to paint. Right-click for open ground."),
        (
            Self::Height,
            Icon::STEPS,
            "Click or drag to shape the land. Right-click does the opposite.",
        ),
        (
            Self::Edges,
            Icon::WALL,
            "Drag from corner to corner, or click an edge. Right-click clears one.",
        ),
        (Self::Corners, Icon::CORNER, "Click a corner. Right-click clears one."),
        (Self::Units, Icon::SHIELD, "Click a hex to put a unit there. Right-click removes one."),
        (Self::Goals, Icon::FLAG, "Choose how each side wins, and paint the hexes it must reach."),
        (Self::Map, Icon::LOG, "Name, briefing and size; or start from a generated map."),
    ];
}

impl Overlay {
    pub const ALL: [Self; 4] = [Self::None, Self::Sight, Self::Reach, Self::Areas];
}

impl Default for Toolbox {
    fn default() -> Self {
        let paints = [
            None,
            Some(Paint::Terrain(Terrain::Forest)),
            Some(Paint::Raise(1)),
            Some(Paint::Edge(Some(EdgeKind::Wall))),
            Some(Paint::Vertex(Some(VertexKind::Pillar))),
            Some(Paint::Squad),
            Some(Paint::Goal(true)),
            None,
        ];
        Self {
            tool: Tool::Look,
            paints,
            brush: Brush::Round(0),
            side: 0,
            symmetry: Symmetry::None,
            overlay: Overlay::None,
            theme: Theme::Valley,
            class_page: 0,
        }
    }
}

impl Toolbox {
    pub fn paint(&self) -> Option<&Paint> {
        self.paints[self.tool as usize].as_ref()
    }

    pub fn take_up(&mut self, paint: Paint) {
        self.paints[self.tool as usize] = Some(paint);
    }

    pub fn brush(&self) -> Brush {
        if matches!(self.tool, Tool::Terrain | Tool::Height) { self.brush } else { Brush::Round(0) }
    }

    /// Whether a drag paints, and so does not move the camera.
    pub fn draws(&self) -> bool {
        matches!(self.tool, Tool::Terrain | Tool::Height | Tool::Edges)
            && self.brush() != Brush::Fill
    }

    /// The side in hand is one that exists, or the next to be added.
    pub fn fit(&mut self, document: &Document) {
        self.side = self.side.min(document.draft().sides.len());
    }
}
