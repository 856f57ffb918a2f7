//! A quiet loop for each landscape: moving air, and a few calls over it.

use std::f32::consts::TAU;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::synth::{self, RATE, Voice, Wave};
use crate::model::Landscape;

const SECONDS: f32 = 17.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ambience {
    pub landscape: Landscape,
    pub is_night: bool,
}

/// Noise that swells and sinks.
struct Wind {
    /// Where it is muffled, at the top of a gust.
    hertz: f32,
    level: f32,
    /// How much of it dies between gusts, from 0 to 1.
    gustiness: f32,
}

/// One note, repeated: a bird, a frog or a drip.
#[derive(Clone, Copy)]
struct Call {
    note: Voice,
    repeats: u8,
    /// The seconds from one note to the next, and what is left of the level each time.
    gap: f32,
    fading: f32,
}

const fn call(
    wave: Wave,
    pitch: (f32, f32),
    seconds: f32,
    level: f32,
    repeats: u8,
    gap: f32,
) -> Call {
    Call { note: Voice { wave, pitch, start: 0.0, seconds, level }, repeats, gap, fading: 0.92 }
}

const LARK: Call = call(Wave::Tone, (2900.0, 4100.0), 0.09, 0.035, 5, 0.11);
const FINCH: Call = call(Wave::Tone, (3600.0, 2500.0), 0.16, 0.035, 2, 0.24);
const DOVE: Call = call(Wave::Horn, (470.0, 420.0), 0.3, 0.014, 3, 0.45);
const CURLEW: Call = call(Wave::Tone, (1300.0, 2100.0), 0.6, 0.035, 2, 0.7);
const CROW: Call = call(Wave::Horn, (720.0, 520.0), 0.2, 0.018, 3, 0.36);
const OWL: Call = call(Wave::Horn, (390.0, 350.0), 0.4, 0.018, 2, 0.75);
const FROG: Call = call(Wave::Bell, (190.0, 240.0), 0.04, 0.06, 7, 0.045);
const CRICKET: Call = call(Wave::Tone, (4400.0, 4300.0), 0.04, 0.02, 4, 0.055);
const CICADA: Call = call(Wave::Bell, (3300.0, 3500.0), 0.03, 0.014, 24, 0.035);
const LEAVES: Call = call(Wave::Noise, (5000.0, 3000.0), 0.25, 0.012, 8, 0.09);
const BANNER: Call = call(Wave::Noise, (900.0, 300.0), 0.12, 0.09, 5, 0.15);
const DRIP: Call = Call { fading: 0.4, ..call(Wave::Tone, (900.0, 1900.0), 0.07, 0.08, 4, 0.31) };

impl Ambience {
    /// Each call comes with how often it is heard in a loop.
    fn recipe(self) -> (Wind, &'static [(Call, u8)]) {
        let wind = |hertz, level, gustiness| Wind { hertz, level, gustiness };
        let (wind, by_day, has_crickets): (Wind, &[(Call, u8)], bool) = match self.landscape {
            Landscape::Meadow => (wind(450.0, 0.07, 0.5), &[(LARK, 3), (FINCH, 3)], true),
            Landscape::Orchard => (wind(700.0, 0.06, 0.6), &[(DOVE, 2), (LEAVES, 4)], true),
            Landscape::Vineyard => (wind(350.0, 0.06, 0.4), &[(CICADA, 6), (FINCH, 1)], true),
            Landscape::Moor => (wind(650.0, 0.11, 0.7), &[(CURLEW, 2)], true),
            Landscape::Fen => (wind(220.0, 0.09, 0.3), &[(FROG, 9), (DRIP, 2)], false),
            Landscape::Snow => (wind(1100.0, 0.1, 0.85), &[], false),
            Landscape::Desert => (wind(2400.0, 0.035, 0.75), &[(CICADA, 1)], true),
            Landscape::Keep => (wind(500.0, 0.08, 0.6), &[(CROW, 2), (BANNER, 4)], true),
            Landscape::Cavern => (wind(110.0, 0.2, 0.25), &[(DRIP, 7)], false),
        };
        (wind, if self.is_night && has_crickets { &[(CRICKET, 16), (OWL, 1)] } else { by_day })
    }

    /// Its end runs on into its start.
    pub fn samples(self) -> Vec<f32> {
        let (wind, calls) = self.recipe();
        let mut random = Xoshiro256PlusPlus::seed_from_u64(9);
        let mut samples = wind.samples(&mut random);
        for &(call, times) in calls {
            for time in 0..times {
                let share = (f32::from(time) + random.random_range(0.0..0.8)) / f32::from(times);
                let sound = synth::mix(&call.voices(random.random_range(0.93..1.07)));
                let length = samples.len();
                for (index, sample) in ((share * length as f32) as usize..).zip(sound) {
                    samples[index % length] += sample;
                }
            }
        }
        samples
    }
}

impl Call {
    fn voices(self, tuning: f32) -> Vec<Voice> {
        let Voice { pitch: (from, to), level, .. } = self.note;
        let repeat = |count: u8| Voice {
            pitch: (from * tuning, to * tuning),
            level: level * self.fading.powi(count.into()),
            ..self.note.after(self.gap * f32::from(count))
        };
        (0..self.repeats).map(repeat).collect()
    }
}

impl Wind {
    fn samples(&self, random: &mut Xoshiro256PlusPlus) -> Vec<f32> {
        const STEP: usize = 128;
        let mut samples = vec![0.0; (SECONDS * RATE as f32) as usize];
        let (steps, mut once, mut twice) = ((samples.len() / STEP) as f32, 0.0f32, 0.0f32);
        for (step, block) in samples.chunks_mut(STEP).enumerate() {
            // Whole numbers of swells, so that the loop has no seam.
            let swell = |count: f32| (TAU * count * step as f32 / steps).sin();
            let gust = 1.0 - self.gustiness * (0.5 + 0.3 * swell(2.0) + 0.2 * swell(5.0));
            let follow = TAU * self.hertz * gust / RATE as f32;
            for sample in block {
                once += (random.random_range(-1.6..1.6) - once) * follow;
                twice += (once - twice) * follow;
                *sample = twice * self.level * gust;
            }
        }
        samples
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn each_landscape_has_a_quiet_ambience_of_its_own_that_loops_without_a_click() {
        let mut heard: Vec<Vec<f32>> = Vec::new();
        let by_day = Landscape::VARIANTS.iter().map(|&it| (it, false));
        for (landscape, is_night) in by_day.chain([(Landscape::Meadow, true)]) {
            let samples = Ambience { landscape, is_night }.samples();
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!((0.02..0.2).contains(&peak), "{landscape:?} peaks at {peak}");
            assert!((samples[0] - samples[samples.len() - 1]).abs() < 0.02, "{landscape:?}");
            assert!(!heard.contains(&samples), "{landscape:?} sounds like another");
            heard.push(samples);
        }
    }
}
