//! Each relic's medallion: a drawing of the thing itself, on enamel in a brass hex.

use glam::Vec2;

use crate::gfx::{Icon, Painter};
use crate::scene::Color;
use crate::ui::materials::stud;
use crate::ui::theme::*;

/// The enamels: for striking, for building, for lasting, and for the road.
const RED: u32 = 0x9a2f22;
const BLUE: u32 = 0x2a5490;
const GREEN: u32 = 0x2f6b3c;
const VIOLET: u32 = 0x63408c;

/// By id, with shapes as `gfx/icons.rs` describes them.
#[rustfmt::skip]
const EMBLEMS: [(&str, u32, &str); 21] = [
    ("Thorn crown", BLUE, "o 12,12,6.5; F 10,6 13,0 14,6; F 16,7 23,6 18,11; F 18,13 23,19 16,17; F 14,18 11,24 10,18; F 8,17 1,18 6,13; F 6,11 1,5 8,7"),
    ("Joiner's apron", BLUE, "8.5,7 9,2.5 15,2.5 15.5,7; F 8,6 16,6 17,12 7,12; 1,15 5,12 19,12 23,15; 6,12 5,22 19,22 18,12; F 9,15 15,15 15,19 9,19"),
    ("Surveyor's chain", BLUE, "o 5.5,18.5,3.4; o 12,12,3.4; o 18.5,5.5,3.4; 7,17 10.5,13.5; 13.5,10.5 17,7"),
    ("Gaoler's key", RED, "o 7,7,4.5; 10,10 21,21; 20,20 17,23; 16.5,16.5 13.5,19.5"),
    ("Mason's plumb", RED, "4,2 20,2; 12,2 12,11; F 9,10 15,10 17.5,14 12,23.5 6.5,14"),
    ("Hawk's feather", RED, "F 22,1.5 20,10 14,16.5 8.5,17 ; F 21,1 7,15.5 7.5,9.5 13,4; 13,11 3,22"),
    ("Ash poles", RED, "3,22 18,6; 21,22 6,6; F 23,0.5 20.5,8.5 15.5,4; F 1,0.5 8.5,4 3.5,8.5"),
    ("Hunting horn", RED, "F 22,3 22,17 14,17 15,11; F 15,11 14,17 8,16.5 9,12.5; F 9,12.5 8,16.5 2,11 3,8.5; 6,15 9,21 15,22 19,17"),
    ("Watchman's bell", RED, "F 9,5 15,5 17.5,9 18,16 6,16 6.5,9; F 6,15 18,15 21,18.5 3,18.5; o 12,3,1.6; O 12,21,2.2"),
    ("Reaper's stone", RED, "8,2 5,23; F 7,1.5 15,2 15,6 7,6; F 15,2 20,5.5 23,13 15,6; 6.5,14 11,15"),
    ("Red pennant", RED, "5,2 5,23; F 5,3 23,4 14,8.5 5,8.5; F 5,8 14,8 23,13 5,14; O 5,2,1.8"),
    ("Sexton's spade", GREEN, "9,1.5 15,1.5 14,5 10,5 9,1.5; 12,5 12,13; F 6.5,12 17.5,12 17.5,19 12,23.5 6.5,19"),
    ("Oath ring", GREEN, "o 12,15.5,6.5; F 9,1 15,1 17.5,4 12,10 6.5,4"),
    ("Hearth coal", GREEN, "F 7,13 15,11.5 20,16 17,22 8,22.5 4,18; 8,9 6.5,6.5 8,4; 12.5,8 11,4.5 12.5,1; 17,8.5 15.5,6 17,3.5"),
    ("Cracked bell", BLUE, "12,4 8,5.5 6.5,10 6,16 3,20 21,20 18,16 17.5,10 16,5.5 12,4 12,1.5; 12,20 13.5,16 10.5,13.5 12.5,10"),
    ("Ram's horn", RED, "F 2,20 2.5,11 7,4 11,7 7,13 6.5,21; 8,6 14,3.5 19.5,6 22,11.5 20,17 15.5,19 11.5,16.5 11.5,12 15,10.5 17,13"),
    ("Bundle of stakes", BLUE, "F 12,0.5 14,5 13.5,23 10.5,23 10,5; F 4,2 7,5.5 9.5,23 6.5,23 3.5,6.5; F 20,2 20.5,6.5 17.5,23 14.5,23 17,5.5; 3.5,15 20.5,15"),
    ("Hare's foot", GREEN, "F 9,12 15,12 18.5,18 16,21.5 8,21.5 5.5,18; O 4,11,2.5; O 9,5.5,2.7; O 15,5.5,2.7; O 20,11,2.5"),
    ("Surgeon's roll", VIOLET, "3,7 21,7 21,21 3,21 3,7; 9,7 9,3.5 15,3.5 15,7; 12,10.5 12,17.5; 8.5,14 15.5,14"),
    ("Copper kettle", VIOLET, "F 9,10 18,10 21,15 20,21.5 7,21.5 6,15; F 7,14 7,19 1,10 3,9; 8.5,10 9.5,4.5 13.5,2.5 17.5,4.5 18.5,10"),
    ("Old banner", VIOLET, "12,1 12,4; 3,4 21,4; F 5.5,4 12.2,4 12.2,14.5 5.5,19; F 18.5,4 18.5,19 11.8,14.5 11.8,4; 12,14 12,23"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Emblem(Icon, Color);

impl Emblem {
    /// A relic that has no drawing is a plain gem.
    pub fn of(id: &str) -> Self {
        let found = EMBLEMS.iter().find(|it| it.0 == id);
        let (icon, enamel) = found.map_or((Icon::GEM, VIOLET), |it| (Icon::drawn(it.2), it.1));
        Self(icon, Color::hex(enamel))
    }

    pub fn paint(self, painter: &mut Painter, centre: Vec2, radius: f32) {
        let Self(icon, enamel) = self;
        let (rim, field) =
            (Painter::regular(centre, radius, 6), Painter::regular(centre, radius * 0.86, 6));
        painter.graded(&rim, ACCENT.mixed(TEXT, 0.3), BRASS.shaded(0.7));
        painter.outline(&rim, 1.0, PANEL);
        painter.graded(&field, enamel.shaded(0.7), enamel.shaded(1.25));
        painter.outline(&field, 1.0, PANEL.faded(0.8));
        if radius > 30.0 {
            Painter::regular(centre, radius * 0.93, 6)
                .into_iter()
                .for_each(|it| stud(painter, it, radius * 0.08));
            painter.icon(icon, centre + radius * 0.035, radius * 1.1, enamel.shaded(0.45));
        }
        painter.icon(icon, centre, radius * 1.1, PARCHMENT);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_relic_has_a_drawing_of_its_own() {
        let mut seen = vec![Icon::GEM];
        for relic in &crate::formats::stock::expedition().relics {
            let Emblem(icon, _) = Emblem::of(&relic.id);
            assert!(!seen.contains(&icon), "{} needs a row in EMBLEMS", relic.id);
            seen.push(icon);
        }
    }
}
