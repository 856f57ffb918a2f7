//! The picture's symbols, for a hex of radius 30.

use glam::Vec2;

use crate::board::{Terrain, VertexKind};
use crate::model::SideId;
use crate::scene::{Color, Mark, Style, Symbol, palette};

pub const RADIUS: f32 = 30.0;
pub const INK: &str = "#38322c";

pub fn terrain(kind: Terrain, style: &Style) -> String {
    let symbol = match kind {
        Terrain::Open => "",
        Terrain::Road => {
            r##"<path d="M-17 0h0M17 0h0M-8-8h0M8-8h0M-8 8h0M8 8h0M0 0h0" stroke="#968a73" stroke-width="3"/>"##
        }
        Terrain::Forest => {
            r##"<path d="M-11-8l7 15h-14zM11-8l7 15h-14zM0-12l8 17h-16z" fill="LEAVES"/>"##
        }
        Terrain::Marsh => {
            r##"<path d="M-17 5h14m-7-1v-8m-3 8l-3-6m9 6l3-6M3 5h14m-7-1v-8m-3 8l-3-6m9 6l3-6" stroke="#2f6b45" fill="none"/>"##
        }
        Terrain::Shallows => {
            r##"<path d="M-15-4h9m10 0h9m-18 9h9" stroke="#3f8fc4" stroke-width="1.4"/>"##
        }
        Terrain::DeepWater => {
            r##"<path d="M-14-4q3.5-4 7 0t7 0t7 0t7 0M-14 6q3.5-4 7 0t7 0t7 0t7 0" stroke="#e2f4f0" stroke-width="1.4" fill="none"/>"##
        }
        Terrain::Rock => {
            r##"<path d="M-18 9l11-20 7 11 6-8 12 17z" fill="#5f5b58"/><path d="M-18 9l11-20 1 20z" fill="#cfcbc4"/>"##
        }
        Terrain::Gap => "",
    };
    symbol.replace("LEAVES", &css(style.trees[0].1.shaded(0.8)))
}

/// Drawn along the x axis, with its inside below.
pub fn edge(symbol: &Symbol) -> String {
    let listed = |points: &[Vec2]| {
        let pairs = points.iter().map(|it| format!("{:.1},{:.1}", it.x * RADIUS, it.y * RADIUS));
        pairs.collect::<Vec<_>>().join(" ")
    };
    let element = |(mark, color): &(Mark, Color)| match mark {
        Mark::Fill(corners) => {
            format!("<polygon points=\"{}\" fill=\"{}\"/>", listed(corners), css(*color))
        }
        Mark::Line(points, width) => format!(
            "<path d=\"M{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{:.1}\"/>",
            listed(points),
            css(*color),
            width * RADIUS
        ),
    };
    // Edges are stamped whole, so a river's pale bank would cut across the edge before it.
    symbol.0.iter().filter(|(_, color)| *color != palette::FOAM).map(element).collect()
}

pub fn vertex(kind: VertexKind) -> &'static str {
    match kind {
        VertexKind::Pillar => {
            r##"<circle r="5.5" fill="#f3eddc" stroke="#38322c" stroke-width="2"/><circle r="2"/>"##
        }
        VertexKind::Ward => {
            r##"<circle r="7" fill="#5cf2d0" stroke="#296d5e" stroke-width="1.5"/><path d="M0-4.5l4.5 4.5-4.5 4.5-4.5-4.5z" fill="#fff"/>"##
        }
        VertexKind::Beacon => {
            r##"<circle r="9.5" fill="#cfc6b4" stroke="#38322c" stroke-width="1.5"/><path d="M0-7q8 8 0 13q-8-5 0-13" fill="#8f4f3a"/>"##
        }
        VertexKind::Watchtower => {
            r##"<rect x="-8" y="-8" width="16" height="16" fill="#9a6a3c" stroke="#38322c" stroke-width="2"/><path d="M-4 5L0-5 4 5" fill="none" stroke="#f3eddc" stroke-width="2"/>"##
        }
    }
}

/// The definitions that every picture has.
pub const COMMON: &str = r##"<path id="hex" d="M30 0L15 26H-15L-30 0L-15-26H15z" stroke="#38322c" stroke-opacity=".22"/>
<path id="slope" d="M-15 0h30" stroke="#a0703f" stroke-width="1.8"/>
<path id="cliff" d="M-15 0h30" stroke="#5f3d1c" stroke-width="4.5" stroke-dasharray="3.5 1.8" stroke-linecap="butt"/>
<path id="flag" d="M-6 12v-23l17 6-17 6" stroke="#38322c" stroke-width="1.5"/>
<circle id="viewer" r="19" fill="none" stroke="#1f6fe0" stroke-width="4"/>
<circle id="end" r="6" fill="#b0186a" stroke="#fff" stroke-width="2"/>
"##;

pub fn css(color: Color) -> String {
    let [red, green, blue, _] = color.bytes();
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The same shape as the side's counters have in the game.
pub fn side_shape(side: SideId) -> String {
    let corners = palette::side_corners(side);
    let radius = 12.0 / (std::f32::consts::PI / corners as f32).cos().powf(0.7);
    let point = |corner: usize| {
        let (x, y) = (std::f32::consts::TAU * (corner as f32 + 0.5) / corners as f32).sin_cos();
        format!("{:.1},{:.1} ", x * radius, y * radius)
    };
    let (points, fill) = ((0..corners).map(point).collect::<String>(), css(palette::side(side)));
    format!("<polygon points=\"{points}\" fill=\"{fill}\" stroke=\"#fff\" stroke-width=\"1.5\"/>")
}

/// XML has no way at all to write a control character.
pub fn escaped(text: &str) -> String {
    let is_unwritable =
        |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    quick_xml::escape::escape(&text.replace(is_unwritable, " ")).into_owned()
}
