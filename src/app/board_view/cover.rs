//! What a border does for whoever stands beside it, in words and on the board.

use super::Canvas;
use crate::board::EdgeKind;
use crate::gfx::Icon;
use crate::grid::{Edge, Face, Part};
use crate::scene::Color;
use crate::ui::theme::*;

/// The numbers are what it takes from an attacker's chance, in percent.
#[derive(Clone, Copy, PartialEq)]
pub enum Cover {
    Shelter(i16),
    /// A shelter for the hex on its other side.
    FacesAway,
    /// It stops blades, and sight too.
    Solid,
    StopsBlades(i16),
    Partial {
        shots: i16,
        melee: i16,
    },
}

impl Cover {
    pub fn of(kind: EdgeKind, edge: Edge, face: Face) -> Option<Self> {
        let spec = kind.spec();
        let (shots, melee) = (spec.cover.shots, spec.cover.melee);
        if kind.shelters(edge, face) {
            Some(Self::Shelter(shots))
        } else if spec.blocks_sight {
            Some(Self::Solid)
        } else if spec.shelters {
            Some(Self::FacesAway)
        } else if spec.stops_blades {
            Some(Self::StopsBlades(shots))
        } else {
            (shots > 0 || melee > 0).then_some(Self::Partial { shots, melee })
        }
    }

    pub fn words(self) -> String {
        match self {
            Self::Shelter(shots) => format!("shelter, shots −{shots}%"),
            Self::FacesAway => "faces away: no cover".to_owned(),
            Self::Solid => "stops blades and sight".to_owned(),
            Self::StopsBlades(0) => "stops blades".to_owned(),
            Self::StopsBlades(shots) => format!("stops blades, shots −{shots}%"),
            Self::Partial { shots: 0, melee } => format!("blades −{melee}%"),
            Self::Partial { shots, .. } => format!("attacks −{shots}%"),
        }
    }

    pub fn color(self) -> Color {
        match self {
            Self::Shelter(_) => GOOD,
            Self::FacesAway => BAD,
            Self::Solid | Self::StopsBlades(_) => SIGHT,
            Self::Partial { .. } => ACCENT,
        }
    }

    /// Lights the border, and puts a shield on the side that it covers: the larger, the better.
    pub fn draw(self, canvas: &mut Canvas<'_>, face: Face, edge: Edge) {
        let beyond = edge.joins().into_iter().find(|&other| other != face).unwrap_or(face);
        let (covered, size) = match self {
            Self::Shelter(_) => (face, 1.25),
            Self::FacesAway => (beyond, 1.0),
            Self::Solid | Self::StopsBlades(_) => (face, 1.0),
            Self::Partial { .. } => (face, 0.75),
        };
        canvas.edge(edge, 4.0 * size, self.color());
        canvas.pip(Part::Edge(edge), Part::Face(covered), Icon::SHIELD, size, self.color());
    }
}
