//! The tool in hand, and how each tool is set.

use enum_map::{Enum, EnumMap, enum_map};

use crate::board::{EdgeKind, Terrain, VertexKind};
use crate::edit::{Brush, Document, Paint, Symmetry};
use crate::gfx::Icon;
use crate::mapgen::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Enum, strum::Display, strum::VariantArray)]
pub enum Tool {
    Look,
    Select,
    Terrain,
    Height,
    Edges,
    Corners,
    Units,
    Goals,
    Story,
    Map,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
pub enum Overlay {
    None,
    Sight,
    Reach,
    Areas,
}

pub struct Toolbox {
    pub tool: Tool,
    /// What each tool puts down, if it puts anything.
    paints: EnumMap<Tool, Option<Paint>>,
    pub brush: Brush,
    pub side: usize,
    pub symmetry: Symmetry,
    pub overlay: Overlay,
    pub theme: Theme,
    pub class_page: usize,
}

impl Tool {
    pub fn icon(self) -> Icon {
        match self {
            Self::Look => Icon::EYE,
            Self::Select => Icon::MARQUEE,
            Self::Story => Icon::BOLT,
            Self::Terrain => Icon::TREE,
            Self::Height => Icon::STEPS,
            Self::Edges => Icon::WALL,
            Self::Corners => Icon::CORNER,
            Self::Units => Icon::SHIELD,
            Self::Goals => Icon::FLAG,
            Self::Map => Icon::LOG,
        }
    }

    pub fn tip(self) -> &'static str {
        match self {
            Self::Look => "Press a unit or a mark to open it. Dragging moves the camera.",
            Self::Select => "Move, copy, cut, paste or delete some hexes, or a unit.",
            Self::Story => "What happens as the battle goes. Press a unit or a mark to open it.",
            Self::Terrain => "Click or drag to paint. Right-click for open ground.",
            Self::Height => "Click or drag to shape the land. Right-click does the opposite.",
            Self::Edges => "Drag from corner to corner, or click an edge. Right-click clears one.",
            Self::Corners => "Click a corner. Right-click clears one.",
            Self::Units => "Click a hex to put a unit there. Right-click removes one.",
            Self::Goals => "Choose how each side wins, and paint the hexes it must reach.",
            Self::Map => "Its details, classes and size; or start from a generated map.",
        }
    }
}

impl Overlay {
    pub const ALL: [Self; 4] = [Self::None, Self::Sight, Self::Reach, Self::Areas];
}

impl Default for Toolbox {
    fn default() -> Self {
        let paints = enum_map! {
            Tool::Look | Tool::Select | Tool::Story | Tool::Map => None,
            Tool::Terrain => Some(Paint::Terrain(Terrain::Forest)),
            Tool::Height => Some(Paint::Raise(1)),
            Tool::Edges => Some(Paint::Edge(Some(EdgeKind::Wall))),
            Tool::Corners => Some(Paint::Vertex(Some(VertexKind::Pillar))),
            Tool::Units => Some(Paint::Squad),
            Tool::Goals => Some(Paint::Goal(true)),
        };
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
        self.paints[self.tool].as_ref()
    }

    pub fn first_paint(tool: Tool) -> Option<Paint> {
        Self::default().paints[tool].take()
    }

    pub fn choose(&mut self, paint: Paint) {
        self.paints[self.tool] = Some(paint);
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
