//! The symbol of each kind of edge, which the flat map and the SVG picture both draw.
//!
//! `x` runs along the edge from -0.5 to 0.5. `y` points at the inside, in hex radii.

use glam::Vec2;

use super::color::Color;
use super::palette::*;
use crate::board::EdgeKind;

pub enum Mark {
    /// With round ends, and this width.
    Line(Vec<Vec2>, f32),
    /// A convex polygon.
    Fill(Vec<Vec2>),
}

/// Marks in the order that they are inked.
#[derive(Default)]
pub struct Symbol(pub Vec<(Mark, Color)>);

const WALL_WIDTH: f32 = 0.19;

impl Symbol {
    pub fn of_edge(kind: EdgeKind) -> Self {
        let mut symbol = Self::default();
        match kind {
            EdgeKind::Wall => symbol.along(WALL_WIDTH, INK),
            EdgeKind::Window => symbol.opening(0.08, Color::WHITE),
            EdgeKind::Door => symbol.opening(0.13, WOOD.shaded(1.25)),
            EdgeKind::OpenDoor => symbol.open_leaves_at(0.3, WOOD),
            EdgeKind::Fence => symbol.fence(),
            EdgeKind::River => symbol.river(),
            EdgeKind::Bridge => symbol.bridge(),
            EdgeKind::Stairs => symbol.stairs(),
            EdgeKind::GateNorth | EdgeKind::GateSouth => symbol.gate(),
            EdgeKind::OpenGateNorth | EdgeKind::OpenGateSouth => symbol.open_gate(),
            EdgeKind::SplinteredGate => {
                symbol.opening(0.15, DARK_WOOD);
                symbol.crack(0.0, SPLINTER);
            }
            EdgeKind::ParapetNorth | EdgeKind::ParapetSouth => {
                symbol.inside();
                symbol.battlement(&[-0.28, 0.0, 0.28]);
            }
            EdgeKind::CrackedParapet => {
                symbol.battlement(&[]);
                symbol.crack(-0.17, INK);
                symbol.crack(0.17, INK);
            }
            EdgeKind::BarricadeNorth | EdgeKind::BarricadeSouth => symbol.barricade(),
            EdgeKind::ShieldNorth | EdgeKind::ShieldSouth => symbol.shield(),
            EdgeKind::Rubble => symbol.rubble(),
            EdgeKind::FallenPillar => symbol.fallen_pillar(),
            EdgeKind::Stakes => symbol.stakes(),
            EdgeKind::Fire => symbol.fire(),
        }
        symbol
    }

    /// Just the band that marks an inside, for a legend.
    pub fn of_inside() -> Self {
        let mut symbol = Self::default();
        symbol.inside();
        symbol
    }

    fn line(&mut self, points: &[(f32, f32)], width: f32, color: Color) {
        self.0.push((Mark::Line(points.iter().map(|&it| it.into()).collect(), width), color));
    }

    fn fill(&mut self, points: &[(f32, f32)], color: Color) {
        self.0.push((Mark::Fill(points.iter().map(|&it| it.into()).collect()), color));
    }

    fn rect(&mut self, [left, right]: [f32; 2], [top, bottom]: [f32; 2], color: Color) {
        self.fill(&[(left, top), (right, top), (right, bottom), (left, bottom)], color);
    }

    fn along(&mut self, width: f32, color: Color) {
        self.line(&[(-0.5, 0.0), (0.5, 0.0)], width, color);
    }

    /// A band of boards. Its ends are mitred, so that the bands round one hex join up.
    fn inside(&mut self) {
        for (depth, color) in [(0.29, CONTOUR), (0.26, INSIDE)] {
            let x = 0.5 - depth * 0.577;
            self.fill(&[(-0.5, 0.0), (0.5, 0.0), (x, depth), (-x, depth)], color);
        }
        for x in [-0.24, -0.08, 0.08, 0.24] {
            self.rect([x - 0.01, x + 0.01], [0.0, 0.26], CONTOUR);
        }
    }

    /// The band has a gap, for the way is clear.
    fn open_gate(&mut self) {
        for side in [-1.0, 1.0] {
            self.rect([0.17 * side, 0.45 * side], [0.0, 0.35], CONTOUR);
        }
        for side in [-1.0, 1.0] {
            self.rect([0.24 * side, 0.42 * side], [0.0, 0.32], INSIDE);
        }
        self.open_leaves_at(0.2, DARK_WOOD);
    }

    fn jambs(&mut self) {
        for side in [-1.0, 1.0] {
            self.line(&[(0.5 * side, 0.0), (0.37 * side, 0.0)], WALL_WIDTH, INK);
        }
    }

    fn opening(&mut self, half: f32, color: Color) {
        self.jambs();
        self.rect([-0.33, 0.33], [-half, half], INK);
        self.rect([-0.28, 0.28], [0.038 - half, half - 0.038], color);
    }

    fn open_leaves_at(&mut self, x: f32, color: Color) {
        for x in [-x, x] {
            self.line(&[(x, 0.0), (x, 0.32)], 0.08, color);
        }
        self.jambs();
    }

    fn gate(&mut self) {
        self.inside();
        self.opening(0.14, DARK_WOOD.shaded(1.25));
        for x in [-0.17, 0.0, 0.17] {
            self.rect([x - 0.03, x + 0.03], [-0.03, 0.03], STEEL);
        }
    }

    fn crack(&mut self, x: f32, color: Color) {
        let zigzag = [(0.06, -0.17), (-0.06, -0.05), (0.06, 0.05), (-0.06, 0.17)];
        self.line(&zigzag.map(|(aside, y)| (x + aside, y)), 0.05, color);
    }

    /// Hollow, for sight passes over it, with teeth on the outside.
    fn battlement(&mut self, teeth: &[f32]) {
        self.along(0.17, INK);
        for &x in teeth {
            self.rect([x - 0.08, x + 0.08], [-0.2, 0.0], INK);
        }
        self.along(0.08, STONE);
    }

    fn fence(&mut self) {
        self.along(0.05, DARK_WOOD);
        for x in [-0.35, -0.12, 0.12, 0.35] {
            self.rect([x - 0.025, x + 0.025], [-0.1, 0.1], DARK_WOOD);
        }
    }

    fn barricade(&mut self) {
        self.inside();
        self.along(0.17, DARK_WOOD);
        self.along(0.07, WOOD.shaded(1.2));
    }

    fn shield(&mut self) {
        self.inside();
        let bow = [(-0.45, 0.0), (-0.24, -0.06), (0.0, -0.08), (0.24, -0.06), (0.45, 0.0)];
        self.line(&bow, 0.2, SHIELD_FACE);
        self.fill(&[(-0.13, -0.12), (0.0, -0.28), (0.13, -0.12)], SHIELD_FACE);
        self.line(&bow, 0.07, STEEL);
    }

    fn stakes(&mut self) {
        for x in [-0.3, 0.0, 0.3] {
            for lean in [-0.11, 0.11] {
                let (waist, half) = (0.045, 0.21);
                let stake =
                    [(x - lean, -half), (x + waist, 0.0), (x + lean, half), (x - waist, 0.0)];
                self.fill(&stake, DARK_WOOD);
            }
        }
    }

    fn fire(&mut self) {
        self.along(0.14, EMBER);
        for (scale, color) in [(1.0, EMBER), (0.55, FLAME_HEART)] {
            for (x, way) in [(-0.36, -1.0), (-0.12, 1.0), (0.12, -1.0), (0.36, 1.0)] {
                let flame = [(0.0, -0.11), (0.13, -0.02), (0.05, 0.27), (-0.13, 0.02)];
                self.fill(&flame.map(|(dx, y)| (x + dx * scale, y * scale * way)), color);
            }
        }
    }

    fn rubble(&mut self) {
        let stones = [(-0.36, 0.03), (-0.18, -0.07), (0.0, 0.06), (0.19, -0.04), (0.37, 0.04)];
        for (size, color) in [(0.095, INK.mixed(ROCK, 0.4)), (0.055, STONE)] {
            for (x, y) in stones {
                let stone = [(-1.0, -0.5), (0.5, -1.0), (1.0, 0.6), (-0.6, 0.9)];
                self.fill(&stone.map(|(dx, dy)| (x + dx * size, y + dy * size)), color);
            }
        }
    }

    fn fallen_pillar(&mut self) {
        for (rim, color) in [(0.0, INK), (0.035, LINEN)] {
            for (x, y, length, half) in [
                (-0.47, 0.02, 0.28, 0.13),
                (-0.19, -0.02, 0.28, 0.13),
                (0.09, 0.02, 0.23, 0.13),
                (0.31, 0.0, 0.16, 0.19),
            ] {
                self.rect([x + rim, x + length - rim], [y - half + rim, y + half - rim], color);
            }
        }
    }

    fn river(&mut self) {
        self.along(0.3, FOAM);
        self.along(0.21, MAP_RIVER);
    }

    fn bridge(&mut self) {
        self.river();
        self.rect([-0.3, 0.3], [-0.33, 0.33], DARK_WOOD);
        self.rect([-0.23, 0.23], [-0.33, 0.33], ROAD);
    }

    fn stairs(&mut self) {
        self.rect([-0.3, 0.3], [-0.29, 0.29], INK);
        for y in [-0.195, -0.065, 0.065, 0.195] {
            self.rect([-0.26, 0.26], [y - 0.045, y + 0.045], TRACK);
        }
    }
}
