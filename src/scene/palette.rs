//! The colours that are the same in every landscape. The rest are in `styles`.

use super::color::Color;
use crate::model::SideId;

pub const ROOM: Color = Color::hex(0x14181f);

pub const ROAD: Color = Color::hex(0xcdb58a);
pub const FOAM: Color = Color::hex(0xd5efe8);
pub const ROCK: Color = Color::hex(0x93918f);
pub const STONE: Color = Color::hex(0xcfc6b4);
pub const MARBLE: Color = Color::hex(0xe0dace);
/// In the diorama, only the inside of a work has it.
pub const TIMBER: Color = Color::hex(0xe8b04f);
pub const SPLINTER: Color = Color::hex(0xf0e0bc);
pub const SHIELD_FACE: Color = Color::hex(0x3d5566);
pub const WOOD: Color = Color::hex(0x9a6a3c);
pub const DARK_WOOD: Color = Color::hex(0x604027);
pub const ROOF: Color = Color::hex(0x8f4f3a);
pub const STEEL: Color = Color::hex(0xd5dbe2);
pub const IRON: Color = Color::hex(0x474c57);
pub const LINEN: Color = Color::hex(0xf3eddc);
pub const GOLD: Color = Color::hex(0xf0c04e);
pub const FIRE: Color = Color::hex(0xffa53a);
pub const FLAME_HEART: Color = Color::hex(0xffe680);
pub const EMBER: Color = Color::hex(0xe03c1a);
pub const WARD: Color = Color::hex(0x5cf2d0);
pub const SPARK: Color = Color::hex(0xa9e8ff);

pub const PAPER: Color = Color::hex(0xe6e3bd);
pub const INK: Color = Color::hex(0x38322c);
pub const TRACK: Color = Color::hex(0xf7efd8);
pub const MAP_RIVER: Color = Color::hex(0x3f8fc4);
/// The band along the inside of a work, on a map.
pub const INSIDE: Color = Color::hex(0xf0a868);
pub const CONTOUR: Color = Color::hex(0x8a5a2e);

/// Chosen to differ in lightness as well as hue. Each side also has a shape: see `side_corners`.
pub fn side(side: SideId) -> Color {
    [0x3f8cf0, 0xd23f35, 0xf2c230, 0x8a4fc4].map(Color::hex)[side.index() % 4]
}

/// How many corners a side's bases and counters have: a disc, a square, a hexagon, a pentagon.
pub fn side_corners(side: SideId) -> usize {
    [20, 4, 6, 5][side.index() % 4]
}
