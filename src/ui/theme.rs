//! The interface's colours, type and measures.

use glam::Vec4;

use crate::gfx::{Font, Type};
use crate::scene::Color;

/// Walnut, in shadow and in the light.
pub const PANEL: Color = Color::hex(0x261a13);
pub const RAISED: Color = Color::hex(0x4a3323);
pub const HAIRLINE: Color = Color::hex(0x7c6038);
pub const BRASS: Color = Color::hex(0xb08a45);
pub const PARCHMENT: Color = Color::hex(0xefe0b9);
pub const TEXT: Color = Color::hex(0xf6ecd6);
pub const QUIET: Color = Color::hex(0xc0ad90);
pub const ACCENT: Color = Color::hex(0xf0c04e);
pub const GOOD: Color = Color::hex(0x8fdc8a);
pub const BAD: Color = Color::hex(0xff8070);
pub const REACH: Color = Color::hex(0xeaf6ff);
pub const THREAT: Color = Color::hex(0xf0483a);
/// Dark, because a pure red is as light as grass to someone who cannot tell the two hues apart.
pub const STRIPES: Color = Color(Vec4::new(0.5, 0.04, 0.04, 0.6));
pub const SIGHT: Color = Color::hex(0x7fdcff);

pub const TINY: Type = Type { size: 11.0, font: Font::Regular };
pub const SMALL: Type = Type { size: 12.0, font: Font::Regular };
pub const TAG: Type = Type { size: 12.0, font: Font::Bold };
pub const NOTE: Type = Type { size: 13.0, font: Font::Regular };
pub const BODY: Type = Type { size: 14.0, font: Font::Regular };
pub const STRONG: Type = Type { size: 14.0, font: Font::Bold };
pub const LABEL: Type = Type { size: 16.0, font: Font::Lettered };
pub const HEADING: Type = Type { size: 19.0, font: Font::Lettered };
pub const BANNER: Type = Type { size: 24.0, font: Font::Lettered };
pub const DISPLAY: Type = Type { size: 32.0, font: Font::Lettered };
pub const TITLE: Type = Type { size: 64.0, font: Font::Lettered };

pub const MARGIN: f32 = 10.0;
pub const GAP: f32 = 6.0;
pub const PADDING: f32 = 12.0;
pub const CORNER: f32 = 5.0;
/// How much is cut off the corners of buttons and panels.
pub const CUT: f32 = 4.0;
/// The height of a button: enough for a finger.
pub const CONTROL: f32 = 40.0;

#[cfg(test)]
mod tests {
    use glam::Vec3;

    use super::*;
    use crate::board::{Board, Terrain, Walker};
    use crate::grid::{Extent, Face};
    use crate::model::{Kind, Landscape, SideId};
    use crate::scene::palette::*;
    use crate::scene::{Style, map_color};

    #[test]
    fn reach_threat_and_sides_can_be_told_apart_in_greyscale() {
        let grey = |color: Color| color.0.dot(Vec4::new(0.3, 0.59, 0.11, 0.0));
        let grounds = |style: &Style| {
            // As `board.vert` lights level ground.
            let light =
                style.lighting.sky * Vec3::new(0.57, 0.63, 0.76) + style.lighting.sun * 0.72;
            let paints = [&style.ground[..], &style.floors, &style.water[..1]].concat();
            paints.into_iter().flat_map(move |paint| [paint, Color(paint.0 * light.extend(1.0))])
        };
        for ground in Landscape::ids().into_iter().flat_map(|(_, it)| grounds(Style::of(it))) {
            assert!(grey(REACH) - grey(ground) > 0.2, "reach is lighter than {ground:?}");
            assert!(
                grey(ground) - grey(ground.mixed(STRIPES, STRIPES.0.w)) > 0.12,
                "stripes are darker than {ground:?}"
            );
        }
        // And on the flat map.
        let mut board = Board::new(Extent::new(1, 1));
        for (_, landscape) in Landscape::ids() {
            for terrain in Terrain::ALL.into_iter().filter(|&it| Walker::PLAIN.cost(it).is_some()) {
                board.set_terrain(Face::default(), terrain);
                let paper = map_color(Style::of(landscape), &board, Face::default());
                let striped = paper.mixed(STRIPES, STRIPES.0.w);
                assert!(grey(paper) - grey(striped) > 0.2, "{landscape:?} {terrain:?}");
            }
        }
        let shapes = [0, 1, 2, 3].map(|side| side_corners(SideId(side)));
        assert_eq!(std::collections::BTreeSet::from(shapes).len(), 4);
    }
}
