//! A stone and a candle for each of the fallen.

use std::f32::consts::PI;

use glam::Vec2;

use super::deeds;
use crate::app::board_view::Portrait;
use crate::campaign::Soldier;
use crate::gfx::{Icon, Painter, Rect};
use crate::model::{COMPANY, Campaign};
use crate::scene::Color;
use crate::ui::materials::{caption, plaque};
use crate::ui::theme::*;

const STONE: Color = Color::hex(0x55555a);
const SMALLEST: Vec2 = Vec2::new(158.0, 224.0);
const LARGEST: Vec2 = Vec2::new(190.0, 270.0);
const LINE: f32 = 15.0;

pub struct Memorial {
    /// All that its stones take.
    pub size: Vec2,
    pub pages: usize,
    /// Columns and rows.
    cells: Vec2,
}

impl Memorial {
    pub fn new(room: Vec2, fallen: usize) -> Self {
        let (most, count) =
            (((room + GAP) / (SMALLEST + GAP)).floor().max(Vec2::ONE), fallen.max(1) as f32);
        let rows = (count / most.x).ceil().min(most.y);
        let cells = Vec2::new((count / rows).ceil().min(most.x), rows);
        let pages = (count / cells.element_product()).ceil() as usize;
        Self { size: ((LARGEST + GAP) * cells - GAP).min(room), pages, cells }
    }

    /// Returns the words on the stones of this page.
    pub fn draw(
        &self,
        painter: &mut Painter,
        room: Rect,
        campaign: &Campaign,
        fallen: &[Soldier],
        page: usize,
    ) -> String {
        let height = (self.size.y + GAP) / self.cells.y - GAP;
        let places =
            Rect::around(room.centre(), self.size).grid(self.cells.x as usize, height, GAP);
        let per_page = self.cells.element_product() as usize;
        let shown = fallen.iter().skip(page % self.pages * per_page).take(per_page);
        shown.zip(places).map(|(soldier, place)| stone(painter, place, campaign, soldier)).collect()
    }
}

fn headstone(rect: Rect) -> Vec<Vec2> {
    let (radii, top) =
        (Vec2::new(rect.size.x / 2.0, 46.0), rect.centre().with_y(rect.min.y + 46.0));
    let arch = (0..=16).map(|step| top - Vec2::from_angle(PI * step as f32 / 16.0) * radii);
    arch.chain([rect.max(), rect.min.with_y(rect.max().y)]).collect()
}

/// Returns its words.
fn stone(painter: &mut Painter, mut place: Rect, campaign: &Campaign, soldier: &Soldier) -> String {
    let plinth = place.take_bottom(12.0, -2.0);
    let slab = Rect::around(place.centre(), place.size - Vec2::X * 8.0);
    painter.graded(&headstone(slab), STONE, STONE.shaded(0.56));
    painter.outline(&headstone(slab), 1.5, STONE.shaded(0.35));
    painter.outline(&headstone(slab.inset(4.0)), 1.0, STONE.shaded(1.3).faded(0.6));
    plaque(painter, plinth, STONE.shaded(0.7));

    let (mut inside, epitaph) = (slab.inset(8.0), deeds::epitaph(&soldier.service));
    let tally = deeds::tally(&soldier.service).unwrap_or_default();
    let face = inside.take_top((inside.size.y - 134.0).max(56.0), 2.0).inset(7.0);
    let face = Rect::around(face.centre() + Vec2::Y * 6.0, Vec2::splat(face.size.y));
    Portrait::new(soldier.outfit(campaign), COMPANY).dimmed(true).paint(painter, face);
    let wick = face.max() + Vec2::new(12.0, -19.0);
    painter.glow(wick, 34.0, ACCENT.faded(0.3));
    painter.rect(Rect::new(wick.x - 3.0, wick.y + 5.0, 6.0, 14.0), 1.0, PARCHMENT);
    painter.icon(Icon::FLAME, wick, 12.0, ACCENT);
    caption(painter, inside.take_top(24.0, 0.0), &soldier.name, HEADING, TEXT);
    caption(painter, inside.take_top(LINE, 3.0), campaign.class_name(&soldier.class), TINY, QUIET);
    for (text, style, color) in [(&epitaph, SMALL, TEXT), (&tally, TINY, QUIET)] {
        for line in painter.wrapped(text, style, inside.size.x) {
            if inside.size.y < LINE / 2.0 {
                painter.note_cut(text);
                break;
            }
            caption(painter, inside.take_top(LINE, 0.0), &line, style, color);
        }
    }
    format!("{}: {epitaph} {tally}\n", soldier.name)
}
