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
        };
        AbilityLook { icon, animation }
    }
}
