//! Each ability's icon and animation. Its sound follows from the animation.

use crate::model::AbilityKind;

pub struct AbilityLook {
    /// Shapes on a grid of 24 by 24, as `gfx/icons.rs` describes.
    pub icon: &'static str,
    pub animation: Animation,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Animation {
    /// A word floats over the user.
    Word(&'static str),
    /// The user leans toward the target.
    Lunge,
    /// The same, to the sound of a hammer.
    Hammer,
    /// A bomb flies to the target, and bursts.
    Throw,
    /// A spark runs along the path.
    Bolt,
    /// The user backs up, and rolls ahead.
    Rush,
    /// A heavy stone flies high, and lands in a cloud of dust.
    Lob,
}

impl AbilityKind {
    pub const fn look(self) -> AbilityLook {
        let (animation, icon) = match self {
            Self::Overwatch => (
                Animation::Word("On watch"),
                "2,12 6,7.5 12,5.5 18,7.5 22,12 18,16.5 12,18.5 6,16.5 2,12; O 12,12,3.4",
            ),
            Self::Shove => {
                (Animation::Lunge, "2,12 15,12; 10,6.5 15.5,12 10,17.5; F 18,3 22,3 22,21 18,21")
            }
            Self::Build => (
                Animation::Hammer,
                "3,5 21,5 21,19 3,19 3,5; 3,12 21,12; 12,5 12,12; 8,12 8,19; 16,12 16,19",
            ),
            Self::Breach => (
                Animation::Lunge,
                "9,5 3,5 3,19 8,19 11,14 7,10 9,5; 15,5 21,5 21,19 14,19 17,14 13,10 15,5",
            ),
            Self::Blast => (
                Animation::Throw,
                "O 10.5,14,7.5; 14,10 18,6; 18,2 18,4; 20,6 22.5,6; 19.5,4.5 21.5,2.5",
            ),
            Self::Topple => {
                (Animation::Lunge, "F 14,4 19,7.5 10,19 5,15.5; 12.5,1.5 22,8; 3,21.5 21,21.5")
            }
            Self::Lightning => {
                (Animation::Bolt, "F 15,1.5 13,13.5 4.5,13.5; F 9,22.5 11,10.5 19.5,10.5")
            }
            Self::Heal => (Animation::Lunge, "F 9,3 15,3 15,21 9,21; F 3,9 21,9 21,15 3,15"),
            Self::Shield => (
                Animation::Hammer,
                "12,2 20,5 19.5,12 16.5,17 12,21 7.5,17 4.5,12 4,5 12,2; F 12,2 12,21 7.5,17 4.5,12 4,5; 2,22 22,22",
            ),
            Self::Stakes => (
                Animation::Hammer,
                "F 9,2 8.5,9 5,20 1.5,20 5,8; F 16,2 15.5,9 12,20 8.5,20 12,8; F 23,2 22.5,9 19,20 15.5,20 19,8; 1.5,21.5 22,21.5",
            ),
            Self::Barricade => (
                Animation::Hammer,
                "F 1,6 23,6 23,10.5 1,10.5; F 1,13 23,13 23,17.5 1,17.5; 7,3 4.5,22; 17,3 19.5,22",
            ),
            Self::FireRing => (
                Animation::Lunge,
                "F 12,1 16.5,10 15,15 9,15 7.5,10; F 3,7 7,13 6,16 2,16 1,13; F 21,7 23,13 22,16 18,16 17,13; 2.5,18 6,21 12,22 18,21 21.5,18",
            ),
            Self::Ward => (
                Animation::Lunge,
                "F 12,7 17,14.5 12,22 7,14.5; 2,19 2.5,11 6,5 12,2.5 18,5 21.5,11 22,19",
            ),
            Self::Smash => (
                Animation::Hammer,
                "F 12,1.5 20,7 16,13 8,7.5; 10,9 2.5,19; 13,16.5 10.5,21; 17,17 18,22; 20,14 23,16.5",
            ),
            Self::Charge => (
                Animation::Rush,
                "F 1,7.5 15,7.5 15,13 1,13; F 14,4.5 19,4.5 23.5,10 19,15.5 14,15.5; O 4.5,18.5,3.2; O 12.5,19,3.2",
            ),
            Self::Bombard => {
                (Animation::Lob, "2,20 3.5,12 7,6.5 11,4.5; O 18,8,4.8; F 14,16 22,16 18,22.5")
            }
        };
        AbilityLook { icon, animation }
    }
}
