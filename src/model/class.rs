//! What a kind of unit can do.

use strum::{IntoStaticStr, VariantArray};

use super::ability::{Ability, AbilityKind};
use super::kind::Kind;
use super::outfit::Outfit;
use super::traits::Trait;
use crate::board::{Terrain, Walker};

/// A class's place in its battle's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ClassId(pub u16);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    /// What maps and progress files call it. Unless the file gives one, it is the name.
    pub id: String,
    pub name: String,
    pub about: String,
    pub figure: Figure,
    /// What it has in place of that figure's own parts.
    pub parts: Outfit,
    pub health: u8,
    pub armor: u8,
    pub moves: u8,
    pub sight: u8,
    /// 0 for a class that cannot attack.
    pub damage: u8,
    /// The chance to hit in percent, before modifiers.
    pub accuracy: u8,
    /// 1 is melee; anything more shoots.
    pub range: u8,
    /// What it costs in a skirmish; 0 if it cannot be bought.
    pub price: u8,
    /// Whether its name is one person's, and so needs no side's name before it.
    pub is_person: bool,
    pub traits: Vec<Trait>,
    pub abilities: Vec<Ability>,
}

/// A stock set of parts, with its counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
pub enum Figure {
    Guard,
    Archer,
    Scout,
    Sapper,
    Mage,
    Brute,
    Healer,
    Envoy,
    Ram,
    Catapult,
}

impl Figure {
    pub fn outfit(self) -> Outfit {
        Outfit::stock(self.id())
    }
}

impl Class {
    /// What all of the class have in common. A class that is one person is whole.
    pub fn outfit(&self) -> Outfit {
        let outfit = self.figure.outfit().under(self.parts);
        if self.is_person { outfit.of_person(&self.name) } else { outfit }
    }

    pub fn has(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }

    pub fn ability(&self, kind: AbilityKind) -> Option<Ability> {
        self.abilities.iter().copied().find(|ability| ability.kind == kind)
    }

    pub fn is_armed(&self) -> bool {
        self.damage > 0
    }

    pub fn shoots(&self) -> bool {
        self.range > 1
    }

    pub fn walker(&self) -> Walker {
        let walker = Walker::PLAIN.with_climb(if self.has(Trait::Climber) { 2 } else { 1 });
        let walker = if self.has(Trait::Vaulter) { walker.vaulting() } else { walker };
        if self.has(Trait::Woodsman) { walker.with_cost(Terrain::Forest, Some(1)) } else { walker }
    }
}

impl Kind for Figure {
    fn id(self) -> &'static str {
        self.into()
    }
}
