//! Line icons, drawn on a grid of 24 by 24.

use glam::Vec2;

use super::painter::Painter;
use crate::model::{AbilityKind, Class, Figure};
use crate::rules::Status;
use crate::scene::Color;

/// Shapes are split by `;`. A shape is a line through `x,y` points, `F` and the points of a filled
/// polygon, `o` and a circle's `x,y,radius`, or `O` and a disc's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Icon(&'static str);

impl Icon {
    pub const SWORD: Self = Self("F 21,3 20,8 11,16 8,13 16,4; 5,11 13,19; 9,15 4,20");
    pub const EYE: Self = Self::of_ability(AbilityKind::Overwatch);
    pub const DOOR: Self = Self("6,21 6,8 8,4.5 12,3 16,4.5 18,8 18,21; 3,21 21,21; O 14.5,13,1.4");
    pub const FLAG: Self = Self("6,22 6,3; F 6,3 20,8 6,13");
    pub const FLAME: Self = Self("F 12,2 18,12 18,17 14.5,21 9.5,21 6,17 6,12");
    pub const TOWER: Self = Self("F 12,2 20,9 4,9; 8,9 6,22; 16,9 18,22; 7,15 17,15");
    pub const HEART: Self = Self("O 8,9,5; O 16,9,5; F 3.8,11.8 12,8 20.2,11.8 12,21");
    pub const BOOT: Self = Self("4,6 10,12 4,18; 13,6 19,12 13,18");
    pub const STAR: Self = Self(
        "F 12,2 15,10 12,16 9,10; F 2,9.5 22,9.5 12,16.5; F 12,9 18.5,21.5 9,15; F 12,9 5.5,21.5 15,15",
    );
    pub const ALLY: Self = Self("o 7.5,12,6; o 16.5,12,6");
    pub const SPEECH: Self = Self("F 2,3 22,3 22,16 2,16; F 7,15 15,15 7,23");
    pub const MENU: Self = Self("4,6 20,6; 4,12 20,12; 4,18 20,18");
    pub const DOTS: Self = Self("O 4,12,2.3; O 12,12,2.3; O 20,12,2.3");
    pub const UNDO: Self =
        Self("5,9 15,9 18.5,10.5 20,14 18.5,17.5 15,19 9,19; 9,4.5 4.5,9 9,13.5");
    pub const REDO: Self =
        Self("19,9 9,9 5.5,10.5 4,14 5.5,17.5 9,19 15,19; 15,4.5 19.5,9 15,13.5");
    pub const TREE: Self = Self("F 12,2 18,11 6,11; F 12,7 20.5,18 3.5,18; 12,18 12,22.5");
    pub const STEPS: Self = Self("2,20 2,15 8,15 8,10 15,10 15,4 22,4 22,20 2,20");
    pub const CORNER: Self = Self("O 12,13,4; 12,13 12,2; 12,13 2.5,19; 12,13 21.5,19");
    pub const DOWN: Self = Self("F 9,2 15,2 15,12 9,12; F 3,11 21,11 12,23");
    pub const CUBE: Self = Self(
        "12,2.5 20.5,7 20.5,17 12,21.5 3.5,17 3.5,7 12,2.5; 3.5,7 12,11.5 20.5,7; 12,11.5 12,21.5",
    );
    pub const HEXAGON: Self = Self("7,3.5 17,3.5 22,12 17,20.5 7,20.5 2,12 7,3.5");
    pub const BRICKS: Self =
        Self("3,3 12,3 12,21 3,21 3,3; 3,12 12,12; 12,7.5 21,7.5 21,16.5 12,16.5");
    pub const LENS: Self = Self("o 10,10,7; 15,15 21,21; O 10,10,1.8");
    pub const RULER: Self = Self("O 5,19,2.6; O 19,5,2.6; 8,16 11,13; 13,11 16,8");
    pub const WARNING: Self = Self("12,3 22,20.5 2,20.5 12,3; 12,9.5 12,14.5; O 12,17.3,1.2");
    pub const SKULL: Self = Self(
        "F 3,9 5,4 9,1.5 15,1.5 19,4 21,9; F 3,9 5.5,9 5.5,16 3,14; F 21,9 18.5,9 18.5,16 21,14; F 10.5,9 13.5,9 13.5,15 10.5,15; F 3.5,14.5 20.5,14.5 17,18.5 7,18.5; 8.3,18 8.3,23; 12,18 12,23; 15.7,18 15.7,23",
    );
    pub const TICK: Self = Self("4,13 10,19 20,6");
    pub const TARGET: Self = Self("o 12,12,6.5; 12,2 12,8; 12,16 12,22; 2,12 8,12; 16,12 22,12");
    pub const LOG: Self =
        Self("5,3 19,3 19,21 5,21 5,3; 8.5,8 15.5,8; 8.5,12 15.5,12; 8.5,16 13,16");
    pub const CROSS: Self = Self("5,5 19,19; 19,5 5,19");
    pub const ONWARD: Self = Self("9,4 17,12 9,20");
    pub const BACKWARD: Self = Self("15,5 8,12 15,19");
    pub const MARQUEE: Self =
        Self("3,9 3,3 9,3; 15,3 21,3 21,9; 21,15 21,21 15,21; 9,21 3,21 3,15");
    pub const BOLT: Self = Self("F 15,1 13,14 4,14; F 11,10 20,10 9,23");
    pub const PLAY: Self = Self("F 7,4 20,12 7,20");
    pub const PAUSE: Self = Self("F 6,4 10,4 10,20 6,20; F 14,4 18,4 18,20 14,20");
    pub const NEXT: Self = Self("F 5,5 15,12 5,19; 18,5 18,19");
    pub const BACK: Self = Self("F 19,5 9,12 19,19; 6,5 6,19");
    pub const SHIELD: Self = Self("F 12,2.5 20,5.5 19.5,13 16.5,18.5 12,22 7.5,18.5 4.5,13 4,5.5");
    const BOW: Self =
        Self("8,2 13,5 15.5,9.5 15.5,14.5 13,19 8,22 8,2; 3,12 20,12; F 23,12 18,9 18,15");
    const DAGGERS: Self = Self(
        "F 3,3 8,4.5 17,15 15,17 4.5,8; F 21,3 19.5,8 9,17 7,15 16,4.5; 13,19 19,13; 5,13 11,19; 16,16 21,21; 8,16 3,21",
    );
    const HAMMER: Self = Self("F 11,1.5 22.5,13 17.5,18 6,6.5; 13,11 3,21");
    const CATAPULT: Self =
        Self("2,17 22,17; 16,17 6,7; O 5,5.5,4; 17,17 17,8 22,17; O 6,20,3; O 18,20,3");
    pub const CROWN: Self = Self("F 3,5 12,19 4,19; F 21,5 20,19 12,19; F 12,4 18,19 6,19");
    pub const WALL: Self = Self::of_ability(AbilityKind::Build);

    pub const PERSON: Self = Self("O 12,6.5,4.6; F 7.5,13 16.5,13 20.5,17 21,22 3,22 3.5,17");
    pub const GEM: Self = Self("F 6.5,3.5 17.5,3.5 22.5,9 1.5,9; F 2,11 22,11 12,23");

    pub const fn drawn(shapes: &'static str) -> Self {
        Self(shapes)
    }

    /// That of the weapon that it is given, or else its figure's.
    pub fn of_class(class: &Class) -> Self {
        class.parts.icon().map_or(Self::of_figure(class.figure), Self)
    }

    const fn of_figure(figure: Figure) -> Self {
        match figure {
            Figure::Guard => Self::SHIELD,
            Figure::Archer => Self::BOW,
            Figure::Scout => Self::DAGGERS,
            Figure::Sapper => Self::of_ability(AbilityKind::Blast),
            Figure::Mage => Self::of_ability(AbilityKind::Lightning),
            Figure::Brute => Self::HAMMER,
            Figure::Healer => Self::of_ability(AbilityKind::Heal),
            Figure::Envoy => Self::CROWN,
            Figure::Ram => Self::of_ability(AbilityKind::Charge),
            Figure::Catapult => Self::CATAPULT,
        }
    }

    pub const fn of_ability(kind: AbilityKind) -> Self {
        Self(kind.look().icon)
    }

    pub const fn of_status(status: Status) -> Self {
        match status {
            Status::OnWatch => Self::EYE,
        }
    }
}

impl Painter {
    pub fn icon(&mut self, icon: Icon, centre: Vec2, size: f32, color: Color) {
        let (unit, width) = (size / 24.0, size / 11.5);
        for shape in icon.0.split(';').map(str::trim) {
            let numbers: Vec<f32> =
                shape.split([' ', ',']).filter_map(|word| word.parse().ok()).collect();
            let points: Vec<Vec2> = numbers
                .chunks_exact(2)
                .map(|pair| centre + (Vec2::from_slice(pair) - 12.0) * unit)
                .collect();
            match shape.chars().next() {
                Some('F') => self.fill(&points, color),
                Some('O') => self.disc(points[0], numbers[2] * unit, color),
                Some('o') => self.circle(points[0], numbers[2] * unit, width, color),
                _ => self.stroke(&points, width, color),
            }
        }
    }
}
