//! Trees, each 100 high, and what lies about on the ground, at its own size.

use super::solids::Paint::{self, *};
use super::solids::Solid::{self, *};
use crate::scene::styles::Growth;

const FOOT: [i16; 3] = [0; 3];
const BARK: Paint = Is(0x604027);
const DEAD_WOOD: Paint = Is(0x38322c);
const TRUNK: Solid = Stick(FOOT, [0, 48, 0], [6, 4], BARK);
const FRUIT: &[Solid] = &[Spun([29, 56, 0], 3, &[[0, 0], [6, 5], [0, 9]], Is(0xc42f25))];

pub fn solids(growth: Growth) -> &'static [Solid] {
    match growth {
        Growth::Pine => &[
            TRUNK,
            Rough(FOOT, 6, &[[26, 16], [0, 62]], Own(90)),
            Rough(FOOT, 6, &[[20, 42], [0, 82]], Own(104)),
            Rough(FOOT, 5, &[[14, 66], [0, 100]], Own(118)),
        ],
        Growth::Broadleaf => {
            &[TRUNK, Rough(FOOT, 6, &[[6, 32], [28, 52], [23, 84], [0, 100]], Own(100))]
        }
        Growth::FruitTree => &[
            TRUNK,
            Rough(FOOT, 6, &[[6, 36], [30, 54], [25, 86], [0, 98]], Own(100)),
            Ring(3, FRUIT),
        ],
        Growth::Cypress => &[Rough(FOOT, 5, &[[7, 0], [17, 26], [12, 66], [0, 106]], Own(100))],
        Growth::Willow => {
            &[TRUNK, Rough(FOOT, 6, &[[24, 22], [27, 62], [17, 90], [0, 98]], Own(100))]
        }
        Growth::DeadTree => &[
            Rough(FOOT, 5, &[[24, 0], [17, 22], [0, 30]], Own(100)),
            Stick(FOOT, [5, 52, 0], [10, 6], DEAD_WOOD),
            Stick([5, 50, 0], [-4, 104, 3], [6, 0], DEAD_WOOD),
            Stick([3, 38, 0], [-26, 76, 10], [5, 0], DEAD_WOOD),
            Stick([5, 50, 0], [28, 88, -8], [5, 0], DEAD_WOOD),
            Stick([3, 58, 0], [6, 84, 26], [4, 0], DEAD_WOOD),
            Sheet(&[[12, 62, -2], [24, 81, -7], [19, 44, -5]], Own(150)),
        ],
        Growth::Palm => &[
            Rough(FOOT, 4, &[[22, 0], [0, 34]], Own(85)),
            Stick(FOOT, [6, 88, 0], [6, 4], Is(0x9a7448)),
            At([6, 86, 0], 0, 100, &[Ring(6, FROND)]),
        ],
        Growth::Toadstool => &[
            Stick(FOOT, [0, 76, 0], [12, 7], Is(0xd9d2c0)),
            Spun(FOOT, 7, &[[27, 62], [31, 70]], OwnLit),
            Spun(FOOT, 7, &[[31, 70], [21, 91], [0, 100]], Own(100)),
        ],
        Growth::Tuft => &[
            Stick(FOOT, [-4, 14, 1], [3, 0], Own(105)),
            Stick([4, 0, 1], [8, 11, 3], [3, 0], Own(120)),
        ],
        Growth::Flowers => {
            &[Ring(3, &[Spot([9, 2, 0], 4, 4, Own(100))]), Spot([18, 2, 9], 4, 4, Is(0xf0c04e))]
        }
        Growth::Leaves => &[
            Ring(3, &[Spot([12, 1, 0], 6, 3, Own(100))]),
            Spot([22, 1, 14], 6, 3, Is(0xe8b53a)),
            Spot([-8, 1, 24], 5, 3, Own(75)),
        ],
        Growth::Shrub => &[
            Rough(FOOT, 4, &[[13, 0], [0, 10]], Own(100)),
            Rough([13, 0, 6], 3, &[[10, 0], [0, 7]], Own(112)),
        ],
        Growth::Cactus => &[
            Spun(FOOT, 4, &[[5, 0], [6, 22], [0, 28]], Own(100)),
            Stick([0, 8, 0], [12, 21, 0], [3, 4], Own(112)),
        ],
        Growth::Crystals => &[
            Stick(FOOT, [-5, 24, 0], [6, 0], OwnLit),
            Stick([6, 0, 3], [14, 15, 5], [5, 0], Lit(0xd0fff8)),
        ],
    }
}

const FROND: &[Solid] = &[Sheet(&[[0, 4, 0], [20, 14, 9], [42, -8, 0], [20, 14, -9]], Own(100))];

/// In a marsh.
pub const REEDS: &[Solid] = &[
    Stick(FOOT, [-5, 42, 1], [3, 0], Own(100)),
    Stick([5, 0, 2], [11, 34, 4], [3, 0], Own(120)),
    Stick([1, 0, -5], [2, 30, -11], [3, 0], Own(85)),
];
