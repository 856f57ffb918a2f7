//! The only randomness in a battle.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

#[derive(Clone, Debug)]
pub struct Dice {
    generator: Xoshiro256PlusPlus,
    /// These two are all that a save needs.
    pub seed: u64,
    pub rolls: u32,
}

impl Dice {
    /// The dice of `seed`, after `rolls` have been made.
    pub fn new(seed: u64, rolls: u32) -> Self {
        let mut dice = Self { generator: Xoshiro256PlusPlus::seed_from_u64(seed), seed, rolls: 0 };
        for _ in 0..rolls {
            dice.roll();
        }
        dice
    }

    /// From 1 to 100. Scaled here, because `rand` may change how it samples a range.
    pub fn roll(&mut self) -> u8 {
        self.rolls += 1;
        (((self.generator.next_u64() >> 32) * 100) >> 32) as u8 + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_dice_never_change() {
        let mut dice = Dice::new(1, 0);
        assert_eq!([(); 6].map(|()| dice.roll()), [82, 75, 11, 75, 19, 60]);
        assert_eq!(Dice::new(1, 6).roll(), dice.roll());
    }

    #[test]
    fn every_number_comes_up_about_equally() {
        let (mut dice, mut counts) = (Dice::new(7, 0), [0; 100]);
        for _ in 0..100_000 {
            counts[usize::from(dice.roll()) - 1] += 1;
        }
        assert!(counts.iter().all(|count| (870..1130).contains(count)), "{counts:?}");
    }
}
