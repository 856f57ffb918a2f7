//! Drawing on the board by its parts, the same way in every look.

use glam::{Vec2, Vec3};

use super::crowd::Crowd;
use super::plates::{Plate, Stake};
use super::tags::{Tag, Weight};
use crate::board::Board;
use crate::gfx::{Icon, Painter, Rect};
use crate::grid::{Edge, Face, Part, Vertex};
use crate::rules::{Unit, UnitId};
use crate::scene::{Color, Decals, Viewpoint};
use crate::ui::theme::*;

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
    pub(super) stakes: Vec<(UnitId, Stake)>,
}

impl<'a> Canvas<'a> {
    pub fn new(viewpoint: Viewpoint, board: &'a Board) -> Self {
        let (lit_unit, rings, lines, dots, pips, tags, stakes) = Default::default();
        let decals = Decals::new(viewpoint.look, board);
        Self { viewpoint, board, decals, lit_unit, rings, lines, dots, pips, tags, stakes }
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
        self.add_tag(part, shift, Weight::Plain, icon, text.into(), color);
    }

    fn add_tag(
        &mut self,
        part: Part,
        shift: Vec2,
        weight: Weight,
        icon: Option<Icon>,
        text: String,
        color: Color,
    ) -> Option<&mut Tag> {
        let (radius, face) = (self.hex_radius(part), part.faces()[0]);
        let centre = self.pixel(part, 0.0)? + shift * radius;
        self.tags.push(Tag { face, centre, radius, is_on_unit: false, weight, text, icon, color });
        self.tags.last_mut()
    }

    /// A tag beside the plate of whoever stands on a face.
    pub fn tag_unit(
        &mut self,
        face: Face,
        icon: Option<Icon>,
        text: impl Into<String>,
        color: Color,
    ) -> Option<&mut Tag> {
        let shift = Vec2::NEG_Y * 0.45;
        let tag = self.add_tag(Part::Face(face), shift, Weight::Plain, icon, text.into(), color)?;
        tag.is_on_unit = true;
        Some(tag)
    }

    /// A few letters on a hex, if they would hide nothing.
    pub fn note_on_ground(&mut self, face: Face, icon: Option<Icon>, text: String, color: Color) {
        self.add_tag(Part::Face(face), Vec2::ZERO, Weight::Quiet, icon, text, color);
    }

    /// Shows on a unit's bar what a blow or a healing would do, and says it beside the bar. With no
    /// `chance`, it is certain.
    pub fn stake(&mut self, unit: &Unit, stake: Stake, chance: Option<u8>, color: Color) {
        self.stakes.push((unit.id, stake));
        let odds = chance.map_or(String::new(), |chance| format!(" · {chance}%"));
        let text = match stake.loss {
            0 if stake.gain > 0 => format!("+{}", stake.gain),
            loss => format!("−{loss}{odds}"),
        };
        let icon = (Stake::total(&self.stakes, unit).loss >= unit.health).then_some(Icon::SKULL);
        if let Some(tag) = self.tag_unit(unit.at, icon, text, color) {
            tag.weight = Weight::Loud;
        }
    }

    /// Lines pass behind figures, so that none is drawn across a face.
    pub(super) fn paint_lines(&mut self, painter: &mut Painter, crowd: &Crowd) {
        let rim = PANEL.faded(0.75);
        for (points, width, color, is_dashed) in self.lines.drain(..) {
            let mut pieces: Vec<Vec<Vec2>> = Vec::new();
            for [from, to] in points.windows(2).flat_map(|it| crowd.clear_stretches(it[0], it[1])) {
                match pieces.last_mut() {
                    Some(piece) if piece[piece.len() - 1].distance(from) < 0.1 => piece.push(to),
                    _ => pieces.push(vec![from, to]),
                }
            }
            for piece in pieces {
                for (width, color) in [(width + 2.5, rim), (width, color)] {
                    if is_dashed {
                        painter.dashes(piece[0], piece[piece.len() - 1], width, color);
                    } else {
                        painter.stroke(&piece, width, color);
                    }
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

    pub(super) fn paint_pips(&mut self, painter: &mut Painter, crowd: &mut Crowd) {
        for Pip { centre, radius, icon, color } in self.pips.drain(..) {
            painter.disc(centre, radius, PANEL.faded(0.9));
            painter.icon(icon, centre, radius * 1.6, color);
            crowd.add_label(Rect::around(centre, Vec2::splat(radius * 1.6)));
        }
    }

    /// The weightiest have first choice of the room.
    pub(super) fn paint_tags(
        &mut self,
        painter: &mut Painter,
        plates: &[Plate],
        crowd: &mut Crowd,
    ) {
        for &(centre, radius, _) in &self.rings {
            crowd.add_label(Rect::around(centre, Vec2::splat(2.0 * radius)));
        }
        let screen = Rect { min: Vec2::ZERO, size: self.viewpoint.viewport };
        for weight in [Weight::Loud, Weight::Plain, Weight::Quiet] {
            let is_due =
                |tag: &&Tag| tag.weight == weight && screen.inset(-40.0).contains(tag.centre);
            self.tags.iter().filter(is_due).for_each(|tag| tag.draw(painter, plates, crowd));
        }
    }
}
