//! The model of each prop. One that dresses something is as tall as the sight rule makes that.

use glam::Vec3;

use super::solids::Builder;
use super::solids::Paint::{self, *};
use super::solids::Solid::{self, *};
use crate::model::Prop;
use crate::scene::mesh::{Mesh, Scatter};

const FOOT: [i16; 3] = [0; 3];
const PLASTER: Paint = Is(0xf0e4c8);
const CANVAS: Paint = Is(0xe9dfc4);
const BEAM: Paint = Is(0x553823);
const PLANK: Paint = Is(0x9a6a3c);
const DARK: Paint = Is(0x2a2422);
const STRAW: Paint = Is(0xdcb85a);
const MARBLE: Paint = Is(0xe0dace);
const LEAF: Paint = Is(0x4f8a38);
const GRAPE: Paint = Is(0x5c2a66);
const LAMP: Paint = Lit(0xffd277);

/// The foot is in the frame that the mesh is in.
pub fn prop(mesh: &mut Mesh, scatter: &mut Scatter, prop: Prop, foot: Vec3, turn: f32) {
    let own = mesh.style().trees[2].1;
    Builder { scatter, own }.place(mesh, foot, turn, 1.0, solids(prop));
}

/// Whether it hangs on the usual model of what it dresses, rather than taking its place.
pub fn is_hung(prop: Prop) -> bool {
    matches!(prop, Prop::Waterwheel | Prop::Ivy)
}

/// Whether it stands with no fence posts at its ends.
pub fn stands_alone(prop: Prop) -> bool {
    matches!(prop, Prop::Hedge | Prop::Cart | Prop::Bivouac)
}

fn solids(prop: Prop) -> &'static [Solid] {
    match prop {
        Prop::House => HOUSE,
        Prop::Mill => MILL,
        Prop::Tower => TOWER,
        Prop::Tents => &[
            At([-8, 0, -50], 10, 100, TENT),
            At([-52, 0, 26], 30, 80, TENT),
            At([52, 0, 20], -25, 88, TENT),
        ],
        Prop::Boat => &[At(FOOT, 25, 100, BOAT)],
        Prop::Vines => &[Row(2, [0, 0, 86], &[At([0, 0, -43], 0, 100, VINE_ROW)])],
        Prop::Crops => &[Spot([0, 1, 0], 94, 6, Is(0xcfb05e)), Ring(6, STOOK)],
        Prop::Saplings => &[Row(2, [104, 0, 0], SAPLING)],
        Prop::Herons => &[At([-42, 0, -42], 20, 100, HERON), At([52, 0, -24], 160, 85, HERON)],
        Prop::Graves => GRAVES,
        Prop::Stores => STORES,
        Prop::Trellis => TRELLIS,
        Prop::Hedge => &[Row(
            3,
            [31, 0, 0],
            &[Rough([-31, 0, 0], 5, &[[19, -3], [22, 32], [0, 52]], Is(0x35602f))],
        )],
        Prop::Cart => CART,
        Prop::Bivouac => BIVOUAC,
        Prop::Timbering => TIMBERING,
        Prop::Waterwheel => WATERWHEEL,
        Prop::Ivy => &[Stretched([100, 100, 62], IVY)],
        Prop::Statue => STATUE,
        Prop::Menhir => &[Rough(FOOT, 5, &[[23, 0], [26, 70], [17, 142], [0, 156]], Rock)],
        Prop::Windmill => WINDMILL,
        Prop::Well => WELL,
        Prop::Banner => BANNER,
        Prop::Campfire => CAMPFIRE,
        Prop::Lantern => LANTERN,
    }
}

const HOUSE: &[Solid] = &[
    Block([-62, -6, -46], [62, 62, 46], Stone),
    Block([-30, 0, 40], [-4, 48, 48], BEAM),
    Block([20, 24, -48], [42, 46, 48], LAMP),
    Block([-65, 62, -50], [65, 122, 50], PLASTER),
    Row(4, [42, 0, 0], &[Block([-67, 60, -52], [-59, 120, 52], BEAM)]),
    Row(2, [84, 0, 0], &[Block([-50, 82, -51], [-34, 104, 51], LAMP)]),
    Gable([-74, 116, -62], [74, 202, 62], Roof, PLASTER),
    Block([32, 170, -10], [52, 218, 10], Stone),
];

/// Four of them, 100 long.
const SAILS: &[Solid] = &[At(
    FOOT,
    35,
    100,
    &[Ring(
        4,
        &[
            Sheet(&[[20, 0, 2], [100, 0, 2], [100, 0, 32], [20, 0, 24]], CANVAS),
            Stick([0, 2, 0], [104, 2, 0], [5, 3], BEAM),
        ],
    )],
)];

const MILL: &[Solid] = &[
    Spun(FOOT, 8, &[[74, -6], [66, 56]], Stone),
    Spun(FOOT, 8, &[[0, 56], [66, 56], [46, 186]], PLASTER),
    Block([-14, 0, 50], [14, 48, 70], BEAM),
    Block([-8, 84, 40], [8, 106, 58], LAMP),
    Spun(FOOT, 8, &[[56, 182], [40, 222], [0, 250]], Roof),
    Stick([0, 196, 30], [0, 196, 64], [8, 6], BEAM),
    Tipped([0, 196, 60], SAILS),
];

const WINDMILL: &[Solid] = &[
    Spun(FOOT, 6, &[[32, 0], [30, 50]], Stone),
    Spun(FOOT, 6, &[[30, 50], [36, 110], [27, 190]], PLASTER),
    Block([-6, 112, 20], [6, 132, 32], LAMP),
    Spun(FOOT, 6, &[[36, 186], [26, 214], [0, 236]], Roof),
    Stick([0, 192, 10], [0, 192, 42], [7, 5], BEAM),
    Tipped([0, 192, 38], &[At(FOOT, 0, 95, SAILS)]),
];

const TOWER: &[Solid] = &[
    Spun(FOOT, 8, &[[80, -6], [68, 40], [64, 160], [76, 176], [76, 204]], Stone),
    Spun(FOOT, 8, &[[76, 204], [0, 204]], DARK),
    Block([-6, 104, -63], [6, 136, 63], LAMP),
    Block([-15, 0, 50], [15, 52, 75], BEAM),
    Spun(FOOT, 8, &[[84, 200], [36, 240], [0, 286]], Roof),
];

const TENT: &[Solid] = &[
    Spun(FOOT, 6, &[[42, 0], [34, 56]], CANVAS),
    Sheet(&[[-13, 0, 38], [13, 0, 38], [0, 52, 31]], DARK),
    Spun(FOOT, 6, &[[39, 52], [38, 66]], Cloth),
    Spun(FOOT, 6, &[[38, 66], [13, 106], [0, 142]], CANVAS),
    Sheet(&[[0, 138, 0], [24, 152, 0], [0, 162, 0]], Cloth),
];

const BIVOUAC: &[Solid] = &[
    Gable([-42, -2, -28], [42, 50, 28], CANVAS, DARK),
    Gable([-12, -2, -29], [12, 52, 29], Cloth, Cloth),
];

const BOAT: &[Solid] = &[
    Stretched(
        [240, 100, 100],
        &[
            Spun(FOOT, 8, &[[18, 0], [26, 16], [21, 16]], PLANK),
            Spun(FOOT, 8, &[[21, 16], [0, 3]], BEAM),
        ],
    ),
    Row(2, [34, 0, 0], &[Block([-22, 10, -19], [-12, 15, 19], PLANK)]),
    Stick([0, 17, 8], [34, 2, 52], [2, 4], PLANK),
];

const VINE_ROW: &[Solid] = &[
    Gable([-68, 0, -17], [68, 3, 17], Is(0x8f6a48), Is(0x8f6a48)),
    Row(
        3,
        [42, 0, 0],
        &[
            Rough([-42, 0, 0], 5, &[[19, 4], [0, 25]], Is(0x5f943c)),
            Spun([-24, 2, 7], 3, &[[8, 0], [0, 13]], GRAPE),
        ],
    ),
];

const STOOK: &[Solid] = &[Rough([62, 0, 0], 4, &[[13, 0], [0, 27]], STRAW)];

const SAPLING: &[Solid] = &[
    Stick([-52, 0, -30], [-52, 40, -30], [3, 2], BEAM),
    Rough([-52, 30, -30], 5, &[[0, 0], [19, 14], [0, 36]], Own(100)),
    Spun([-44, 0, -16], 3, &[[5, 0], [0, 7]], Is(0xc42f25)),
];

const HERON: &[Solid] = &[
    Stick([0, 0, 0], [0, 28, 0], [2, 2], DARK),
    Stick([7, 34, 0], [-20, 22, 0], [10, 1], Is(0xb9c2cc)),
    Stick([5, 30, 0], [11, 58, 0], [6, 3], MARBLE),
    Stick([7, 58, 0], [28, 53, 0], [4, 0], STRAW),
];

const GRAVE: &[Solid] = &[
    Block([-9, 0, -3], [9, 22, 3], Stone),
    Gable([-9, 22, -3], [9, 28, 3], Stone, Stone),
    Block([-8, 0, 5], [8, 3, 30], Is(0x5a4a3a)),
];

const GRAVES: &[Solid] = &[
    At([-26, 0, -64], 6, 100, GRAVE),
    At(
        [24, 0, -62],
        -8,
        100,
        &[Block([-3, 0, -3], [3, 36, 3], Stone), Block([-12, 21, -2], [12, 27, 4], Stone)],
    ),
    At([-62, 0, -12], 12, 90, GRAVE),
    At([62, 0, -10], -10, 100, GRAVE),
];

const STORES: &[Solid] = &[
    At(
        [-18, 0, -62],
        15,
        100,
        &[Block([-14, 0, -13], [14, 26, 13], PLANK), Block([-15, 10, -14], [15, 15, 14], BEAM)],
    ),
    Row(
        2,
        [26, 0, 14],
        &[Spun([16, 0, -64], 6, &[[10, 0], [13, 14], [10, 28], [0, 28]], Is(0x7d5430))],
    ),
    Row(2, [-12, 0, 20], &[Rough([-48, 0, -44], 4, &[[14, 0], [12, 13], [0, 22]], CANVAS)]),
];

const TRELLIS: &[Solid] = &[
    Row(2, [0, 22, 0], &[Block([-50, 14, -2], [50, 19, 2], PLANK)]),
    Row(
        3,
        [30, 0, 0],
        &[
            Rough([-30, 20, 0], 4, &[[6, 0], [22, 18], [0, 34]], Is(0x3f7a34)),
            Spun([-20, 8, 0], 4, &[[0, 0], [13, 17]], GRAPE),
        ],
    ),
];

const WHEEL: &[Solid] = &[Spun(FOOT, 8, &[[0, 0], [17, 0], [17, 4], [0, 5]], BEAM)];

const CART: &[Solid] = &[
    Tipped([-8, 16, -23], WHEEL),
    Row(2, [0, 0, 24], &[Stick([10, 22, -12], [50, 2, -12], [3, 3], BEAM)]),
    Block([-38, 16, -18], [22, 36, 18], PLANK),
    Stretched([150, 100, 90], &[Rough([-5, 34, 0], 5, &[[20, 0], [15, 14], [0, 22]], STRAW)]),
    Tipped([-8, 16, 18], WHEEL),
];

const TIMBERING: &[Solid] = &[
    Block([-44, 0, -10], [44, 26, 10], Stone),
    Block([-44, 26, -8], [44, 92, 8], PLASTER),
    Block([-4, 26, -10], [4, 92, 10], BEAM),
    Ring(
        2,
        &[
            Stick([-36, 26, 8], [-4, 88, 8], [4, 4], BEAM),
            Stick([36, 26, 8], [4, 88, 8], [4, 4], BEAM),
        ],
    ),
    Gable([-50, 88, -21], [50, 112, 21], Roof, BEAM),
];

const WATERWHEEL: &[Solid] = &[
    Block([-52, -8, 9], [52, 4, 36], Water),
    Tipped(
        [0, 58, 11],
        &[
            Ring(10, &[Block([44, 0, -2], [68, 22, 2], PLANK)]),
            Spun(FOOT, 10, &[[56, 0], [56, 20], [45, 20], [45, 0]], BEAM),
            Ring(3, &[Stick([-48, 17, 0], [48, 17, 0], [4, 4], PLANK)]),
            Spun(FOOT, 5, &[[9, 0], [9, 25], [0, 25]], DARK),
        ],
    ),
];

const IVY: &[Solid] = &[
    Rough([-14, 0, 0], 5, &[[32, 0], [24, 50], [27, 98], [0, 116]], Is(0x3f6f3a)),
    Rough([20, 62, 0], 4, &[[8, 0], [27, 36], [0, 52]], LEAF),
];

const STATUE: &[Solid] = &[
    Block([-19, 10, -19], [19, 50, 19], Stone),
    Sheet(&[[0, 104, -8], [-34, 150, -14], [-24, 84, -12]], MARBLE),
    Sheet(&[[0, 104, -8], [34, 150, -14], [24, 84, -12]], MARBLE),
    Spun(FOOT, 6, &[[18, 50], [11, 102], [17, 124], [0, 134]], MARBLE),
    Spun([0, 130, 1], 5, &[[4, 0], [10, 12], [0, 26]], MARBLE),
    Stick([0, 56, 19], [0, 112, 15], [1, 4], Rock),
];

const WELL: &[Solid] = &[
    Spun(FOOT, 7, &[[26, -5], [25, 22], [18, 22]], Stone),
    Spun(FOOT, 7, &[[18, 22], [0, 14]], Water),
    Row(2, [44, 0, 0], &[Stick([-22, 20, 0], [-22, 56, 0], [3, 3], BEAM)]),
    Gable([-28, 52, -15], [28, 68, 15], Roof, BEAM),
];

const BANNER: &[Solid] = &[
    Stick([0, -5, 0], [0, 142, 0], [3, 2], BEAM),
    Sheet(&[[-15, 128, 3], [-15, 78, 5], [0, 62, 6], [15, 78, 5], [15, 128, 3]], Cloth),
    Sheet(&[[0, 116, 6], [-8, 102, 6], [0, 88, 7], [8, 102, 6]], Is(0xb98a2e)),
    Stick([-19, 129, 3], [19, 129, 3], [2, 2], BEAM),
];

const CAMPFIRE: &[Solid] = &[
    Spun(FOOT, 7, &[[27, -2], [23, 7], [17, 3]], Rock),
    Spot([0, 3, 0], 18, 7, Lit(0xc2401a)),
    Rough(FOOT, 4, &[[11, 3], [15, 14], [0, 44]], Lit(0xffa53a)),
    Rough([2, 0, 8], 4, &[[7, 3], [10, 11], [0, 27]], Lit(0xffe680)),
];

const LANTERN: &[Solid] = &[
    Stick([0, -5, 0], [0, 58, 0], [4, 3], BEAM),
    Spun(FOOT, 4, &[[0, 54], [11, 55], [13, 80]], LAMP),
    Spun(FOOT, 4, &[[13, 80], [0, 84]], LAMP),
    Spun(FOOT, 4, &[[8, 81], [0, 94]], DARK),
];
