//! The passive rules that a class may have. Each bends one rule; `rules/` asks `Class::has` where it does.

use strum::{IntoStaticStr, VariantArray};

use super::kind::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Trait {
    Climber,
    Woodsman,
    Skirmisher,
    Backstabber,
    Heavy,
    Vaulter,
    Cornerer,
    Cornerstone,
    Deadeye,
    Loopholer,
    Pike,
    Harrier,
    Sentinel,
    Sweeper,
    Firebrand,
    Relentless,
    DugIn,
    Phalanx,
    Rested,
    Handy,
    Broad,
    Barbed,
    Mender,
    Shatterer,
    Sunderer,
    Crusher,
    Careful,
    Tyrant,
    Snuffer,
    Vigilant,
    Kindler,
}

/// One trait, described once.
pub struct TraitSpec {
    pub name: &'static str,
    /// What the player is told of it.
    pub about: &'static str,
}

impl Kind for Trait {
    fn id(self) -> &'static str {
        self.into()
    }
}

impl Trait {
    #[rustfmt::skip]
    pub const fn spec(self) -> TraitSpec {
        let (name, about) = match self {
            Self::Climber => ("Climber", "Steps up or down two levels."),
            Self::Woodsman => ("Woodsman", "Forest costs only 1."),
            Self::Skirmisher => ("Skirmisher", "Ignores zones of control, and can move after attacking."),
            Self::Backstabber => ("Backstabber", "Does 2 more damage to a flanked target."),
            Self::Heavy => ("Heavy", "Cannot be shoved."),
            Self::Vaulter => ("Vaulter", "Crosses fences, stakes, shields, barricades and windows for 1 move, and strikes across them at +20% and +1."),
            Self::Cornerer => ("Cornerer", "Does 2 more damage to a target with a wall, fire or other barrier at its back."),
            Self::Cornerstone => ("Cornerstone", "Does 2 more damage from a hex with a pillar, a tower or a beacon on a corner."),
            Self::Deadeye => ("Deadeye", "Cover counts for nothing against its attacks."),
            Self::Loopholer => ("Loopholer", "Attacks over stakes or out of a shelter are at +30% and +2, twice the usual."),
            Self::Pike => ("Pike", "Its blade strikes across any barrier that it can see over."),
            Self::Harrier => ("Harrier", "An enemy in its reach is flanked for its friends, from any side."),
            Self::Sentinel => ("Sentinel", "Attacks from overwatch are at +10% and do 2 more."),
            Self::Sweeper => ("Sweeper", "A hit also does half damage to enemies on a corner that it shares with its target."),
            Self::Firebrand => ("Firebrand", "A hit burns away the shields, barricades, stakes and fences that guard its target."),
            Self::Relentless => ("Relentless", "When its attack fells an enemy, it may act again."),
            Self::DugIn => ("Dug in", "Takes 2 less from an attack that its cover counts against."),
            Self::Phalanx => ("Phalanx", "Takes 1 less from attacks for each friend beside it, up to 2."),
            Self::Rested => ("Rested", "Regains 2 health when its turn begins inside a shelter or beside a beacon."),
            Self::Handy => ("Handy", "Its small works cost no movement, and are ready a round sooner."),
            Self::Broad => ("Broad", "Its shield or stakes run on, to guard the two hexes at its shoulders."),
            Self::Barbed => ("Barbed", "Each enemy beside the shield, stakes, barricade or fire ring that it raises takes 2."),
            Self::Mender => ("Mender", "Its ward also heals each friend on that corner by 1."),
            Self::Shatterer => ("Shatterer", "Each enemy beside an edge that its abilities break takes 2 more."),
            Self::Sunderer => ("Sunderer", "Brings down a gate or a parapet at one blow."),
            Self::Crusher => ("Crusher", "Whoever it shoves against a wall or another unit takes 3 more."),
            Self::Careful => ("Careful", "Its abilities never harm a friend, or itself."),
            Self::Tyrant => ("Tyrant", "Takes 3 less from attacks while a friend is beside it, with no barrier between."),
            Self::Snuffer => ("Snuffer", "A beacon on its corner goes to its side, however many others stand there."),
            Self::Vigilant => ("Vigilant", "Goes on watch whenever it attacks. A hurt or a shove ends the watch."),
            Self::Kindler => ("Kindler", "A hit rings its target with fire for a round, on every bare border."),
        };
        TraitSpec { name, about }
    }

    pub const fn name(self) -> &'static str {
        self.spec().name
    }

    pub const fn about(self) -> &'static str {
        self.spec().about
    }
}
