//! Drawing on the board by its parts, the same way in every look.

use glam::{Vec2, Vec3};

use crate::board::Board;
use crate::gfx::{Icon, Painter, Rect};
use crate::grid::{Edge, Face, Part, Vertex};
use crate::rules::UnitId;
use crate::scene::{Color, Decals, Viewpoint};
use crate::ui::theme::*;

/// A small label, drawn last so that nothing covers it.
pub struct Tag {
    pub centre: Vec2,
    pub text: String,
    pub icon: Option<Icon>,
    pub color: Color,
}

/// A small icon on a dark disc.
struct Pip {
    centre: Vec2,
    radius: f32,
    icon: Icon,
    color: Color,
}

pub struct Canvas<'a> {
    pub viewpoint: Viewpoint,
    pub board: &'a Board,
    /// On the ground, under whatever stands there.
    pub decals: Decals<'a>,
    /// The figurine that a press would pick.
    pub lit_unit: Option<UnitId>,
    rings: Vec<(Vec2, f32, Color)>,
    lines: Vec<(Vec<Vec2>, f32, Color, bool)>,
    dots: Vec<(Vec2, f32, Color)>,
    pips: Vec<Pip>,
    tags: Vec<Tag>,
}

impl<'a> Canvas<'a> {
    pub fn new(viewpoint: Viewpoint, board: &'a Board) -> Self {
        let (lit_unit, rings, lines, dots, pips, tags) = Default::default();
        let decals = Decals::new(viewpoint.look, board);
        Self { viewpoint, board, decals, lit_unit, rings, lines, dots, pips, tags }
    }

    /// Where a part is on the screen, so many levels above its ground.
    pub fn pixel(&self, part: Part, levels: f32) -> Option<Vec2> {
        let look = self.viewpoint.look;
        self.viewpoint.project(look.point(self.board, part) + Vec3::Y * look.rise(levels))
    }

    /// The radius of a hex on the screen, at a part.
    pub fn hex_radius(&self, part: Part) -> f32 {
        self.viewpoint.pixels_per_unit(self.viewpoint.look.point(self.board, part))
    }

    pub fn line(&mut self, parts: &[Part], levels: f32, color: Color, is_dashed: bool) {
        let points = parts.iter().filter_map(|&part| self.pixel(part, levels)).collect();
        self.lines.push((points, if is_dashed { 2.0 } else { 3.0 }, color, is_dashed));
    }

    pub fn edge(&mut self, edge: Edge, width: f32, color: Color) {
        let [a, b] = self.viewpoint.look.edge_points(self.board, edge);
        let ends =
            [0.1, 0.9].into_iter().filter_map(|share| self.viewpoint.project(a.lerp(b, share)));
        self.lines.push((ends.collect(), width, color, false));
    }

    pub fn vertex(&mut self, vertex: Vertex, radius: f32, color: Color) {
        if let Some(centre) = self.pixel(Part::Vertex(vertex), 0.0) {
            self.dots.push((centre, radius, color));
        }
    }

    /// A face's outline, over whatever stands in front of it.
    pub fn outline(&mut self, face: Face, color: Color) {
        let look = self.viewpoint.look;
        let (corners, y) = (look.outline(face, 0.9), look.ground(self.board, face).y);
        let points = corners.iter().cycle().take(7).map(|it| Vec3::new(it.x, y, it.y));
        let pixels = points.filter_map(|point| self.viewpoint.project(point));
        self.lines.push((pixels.collect(), 2.0, color, false));
    }

    /// A ring to be pressed, over all else.
    pub fn ring(&mut self, place: Vec3, radius: f32, color: Color) {
        if let Some(centre) = self.viewpoint.project(place) {
            self.rings.push((centre, radius, color));
        }
    }

    /// An icon on one part, a little way toward another. A `size` of 1 is the usual.
    pub fn pip(&mut self, on: Part, toward: Part, icon: Icon, size: f32, color: Color) {
        if let (Some(from), Some(to)) = (self.pixel(on, 0.0), self.pixel(toward, 0.0)) {
            let radius = size * (self.hex_radius(on) * 0.2).clamp(6.0, 11.0);
            self.pips.push(Pip { centre: from.lerp(to, 0.36), radius, icon, color });
        }
    }

    /// Lights up any part.
    pub fn mark(&mut self, part: Part, strength: f32, color: Color) {
        match part {
            Part::Face(face) => {
                self.decals.fill(face, color.faded(0.3 * strength));
                self.decals.ring(face, 0.1 * strength, color);
            }
            Part::Edge(edge) => self.edge(edge, 6.0 * strength, color),
            Part::Vertex(vertex) => self.vertex(vertex, 7.0 * strength, color),
        }
    }

    pub fn tag(
        &mut self,
        part: Part,
        shift: Vec2,
        icon: Option<Icon>,
        text: impl Into<String>,
        color: Color,
    ) {
        let Some(centre) = self.pixel(part, 0.0) else { return };
        let mut centre = centre + shift * self.hex_radius(part);
        while self.tags.iter().any(|other| {
            ((other.centre - centre).abs() / Vec2::new(30.0, 19.0)).max_element() < 1.0
        }) {
            centre.y += 20.0;
        }
        self.tags.push(Tag { centre, text: text.into(), icon, color });
    }

    /// A tag on whoever stands on a face.
    pub fn tag_unit(
        &mut self,
        face: Face,
        icon: Option<Icon>,
        text: impl Into<String>,
        color: Color,
    ) {
        let above = if self.viewpoint.look.is_flat() { 0.8 } else { 0.45 };
        self.tag(Part::Face(face), Vec2::NEG_Y * above, icon, text, color);
    }

    pub(super) fn paint_lines(&mut self, painter: &mut Painter) {
        let rim = PANEL.faded(0.75);
        for (points, width, color, is_dashed) in
            self.lines.drain(..).filter(|line| line.0.len() > 1)
        {
            for (width, color) in [(width + 2.5, rim), (width, color)] {
                if is_dashed {
                    painter.dashes(points[0], points[points.len() - 1], width, color);
                } else {
                    painter.stroke(&points, width, color);
                }
            }
        }
        for (centre, radius, color) in self.dots.drain(..) {
            painter.disc(centre, radius + 1.5, rim);
            painter.disc(centre, radius, color);
        }
    }

    pub(super) fn paint_rings(&mut self, painter: &mut Painter) {
        for (centre, radius, color) in self.rings.drain(..) {
            painter.disc(centre, radius + 1.0, PANEL.faded(0.6));
            painter.circle(centre, radius - 1.0, 2.0, color);
        }
    }

    pub(super) fn paint_tags(&mut self, painter: &mut Painter) {
        for Pip { centre, radius, icon, color } in self.pips.drain(..) {
            painter.disc(centre, radius, PANEL.faded(0.9));
            painter.icon(icon, centre, radius * 1.6, color);
        }
        for Tag { centre, text, icon, color } in self.tags.drain(..) {
            let icon_width = if icon.is_none() {
                0.0
            } else if text.is_empty() {
                11.0
            } else {
                16.0
            };
            let rect = Rect::around(
                centre,
                Vec2::new(painter.width_of(&text, TAG) + icon_width + 12.0, 19.0),
            );
            painter.rect(rect, 9.0, color.mixed(PANEL, 0.35));
            painter.rect(rect.inset(1.0), 8.0, PANEL);
            if let Some(icon) = icon {
                painter.icon(icon, Vec2::new(rect.min.x + 11.5, centre.y), 13.0, color);
            }
            painter.text(&text, centre + Vec2::X * icon_width / 2.0, 0.5, TAG, color);
        }
    }
}
