//! What a kind of unit can do.

use crate::board::{Terrain, Walker};

/// A class's place in its battle's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ClassId(pub u16);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    pub name: String,
    pub about: String,
    pub figure: Figure,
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

/// Which figurine and counter stand for a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Figure {
    Guard,
    Archer,
    Scout,
    Sapper,
    Mage,
    Brute,
    Healer,
    Envoy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    Climber,
    Woodsman,
    Skirmisher,
    Backstabber,
    Heavy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AbilityKind {
    Overwatch,
    Shove,
    Build,
    Breach,
    Blast,
    Topple,
    Lightning,
    Heal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ability {
    pub kind: AbilityKind,
    pub range: u8,
    /// Damage done, or health restored.
    pub power: u8,
    /// It can be used again this many rounds later; 1 is every round.
    pub cooldown: u8,
}

impl Class {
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
        if self.has(Trait::Woodsman) { walker.with_cost(Terrain::Forest, Some(1)) } else { walker }
    }
}

impl Figure {
    pub const WORDS: [(&'static str, Self); 8] = [
        ("Guard", Self::Guard),
        ("Archer", Self::Archer),
        ("Scout", Self::Scout),
        ("Sapper", Self::Sapper),
        ("Mage", Self::Mage),
        ("Brute", Self::Brute),
        ("Healer", Self::Healer),
        ("Envoy", Self::Envoy),
    ];
}

impl Trait {
    pub const WORDS: [(&'static str, Self); 5] = [
        ("Climber", Self::Climber),
        ("Woodsman", Self::Woodsman),
        ("Skirmisher", Self::Skirmisher),
        ("Backstabber", Self::Backstabber),
        ("Heavy", Self::Heavy),
    ];

    pub const fn name(self) -> &'static str {
        Self::WORDS[self as usize].0
    }
}

impl AbilityKind {
    pub const WORDS: [(&'static str, Self); 8] = [
        ("Overwatch", Self::Overwatch),
        ("Shove", Self::Shove),
        ("Build", Self::Build),
        ("Breach", Self::Breach),
        ("Blast", Self::Blast),
        ("Topple", Self::Topple),
        ("Lightning", Self::Lightning),
        ("Heal", Self::Heal),
    ];

    pub const fn name(self) -> &'static str {
        Self::WORDS[self as usize].0
    }

    /// The numbers that a file may give this ability.
    pub const fn fields(self) -> &'static [&'static str] {
        match self {
            Self::Overwatch | Self::Build => &["cooldown"],
            Self::Shove | Self::Breach | Self::Topple => &["power", "cooldown"],
            Self::Blast | Self::Lightning | Self::Heal => &["range", "power", "cooldown"],
        }
    }
}
