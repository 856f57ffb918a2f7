//! What a survivor can learn.

use super::ability::Ability;
use super::class::Class;
use super::outfit::Outfit;
use super::traits::Trait;

/// The numbers that an upgrade can raise, each with the most that a class may have.
pub const NUMBERS: [(&str, u8); 7] = [
    ("health", 99),
    ("armor", 20),
    ("moves", 20),
    ("damage", 99),
    ("accuracy", 200),
    ("range", 20),
    ("power", 99),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Upgrade {
    /// What progress files call it. Unless the file gives one, it is the name.
    pub id: String,
    pub name: String,
    /// What the player is told of it. If it is empty, the words are made from what it teaches.
    pub about: String,
    /// The ids of the classes that may take it. With none, all may.
    pub classes: Vec<String>,
    pub gains: [u8; NUMBERS.len()],
    pub traits: Vec<Trait>,
    /// Each is new, or replaces the one of its kind.
    pub abilities: Vec<Ability>,
    /// How it shows on whoever has it.
    pub parts: Outfit,
}

impl Upgrade {
    pub fn suits(&self, class: &str) -> bool {
        self.classes.is_empty() || self.classes.iter().any(|id| id == class)
    }

    /// Whether it teaches nothing.
    pub fn is_empty(&self) -> bool {
        self.gains().count() + self.traits.len() + self.abilities.len() == 0
    }

    /// Each number that it raises, and by how much.
    pub fn gains(&self) -> impl Iterator<Item = (&'static str, u8)> {
        NUMBERS.into_iter().map(|(name, _)| name).zip(self.gains).filter(|&(_, gain)| gain > 0)
    }

    pub fn teach(&self, class: &mut Class) {
        class.parts = class.parts.under(self.parts);
        for &learned in &self.abilities {
            match class.abilities.iter_mut().find(|known| known.kind == learned.kind) {
                Some(known) => {
                    *known = Ability { power: learned.power.max(known.power), ..learned }
                }
                None => class.abilities.push(learned),
            }
        }
        for &learned in &self.traits {
            class.traits.retain(|&known| known != learned);
            class.traits.push(learned);
        }
        let Class { health, armor, moves, damage, accuracy, range, abilities, .. } = class;
        let numbers = [health, armor, moves, damage, accuracy, range].into_iter().zip(0..);
        let powers = abilities.iter_mut().map(|it| &mut it.power).filter(|power| **power > 0);
        for (number, index) in numbers.chain(powers.map(|power| (power, NUMBERS.len() - 1))) {
            *number = number.saturating_add(self.gains[index]).min(NUMBERS[index].1);
        }
    }
}
