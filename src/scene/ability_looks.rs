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
                "12,2.5 20,5.5 19.5,13 16.5,18.5 12,22 7.5,18.5 4.5,13 4,5.5 12,2.5; 12,6 12,18; 8,11 16,11",
            ),
            Self::Stakes => (
                Animation::Hammer,
                "F 7,4 7,20 3,20; F 14,4 14,20 10,20; F 21,4 21,20 17,20; 2,21 22,21",
            ),
            Self::Barricade => (
                Animation::Hammer,
                "2,9 22,9; 2,15 22,15; 5,4 10,21; 10,4 5,21; 14,4 19,21; 19,4 14,21",
            ),
            Self::FireRing => (Animation::Lunge, "o 12,12,9.5; F 12,5 16,12 15,16 12,18 9,16 8,12"),
            Self::Ward => (
                Animation::Lunge,
                "o 12,12,9.5; 12,12 12,5; 12,12 6,15.5; 12,12 18,15.5; O 12,12,2.5",
            ),
            Self::Smash => (
                Animation::Lunge,
                "F 8,2 17,8 14,12.5 5,6.5; 9,10 3,19; 15,15 13,21; 18,14 21,20; 19,11 23,11",
            ),
            Self::Charge => (Animation::Lunge, "F 2,9 14,9 14,15 2,15; F 13,5 23,12 13,19"),
            Self::Bombard => (Animation::Throw, "2,21 4,12 8,6 13,4; O 18,8,4.5; 13,21 23,21"),
        };
        AbilityLook { icon, animation }
    }
}
