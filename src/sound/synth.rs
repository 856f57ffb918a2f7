//! A very small synthesiser.

use std::f32::consts::TAU;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Samples a second. Every sound is mono.
pub const RATE: u32 = 44_100;

#[derive(Clone, Copy)]
pub enum Wave {
    Tone,
    /// A tone with overtones that die sooner than it does.
    Bell,
    /// A reedy tone that swells and holds.
    Horn,
    /// Its pitch is where it is muffled.
    Noise,
}

/// One sound that slides between two pitches in hertz, and dies away.
#[derive(Clone, Copy)]
pub struct Voice {
    pub wave: Wave,
    pub pitch: (f32, f32),
    pub start: f32,
    pub seconds: f32,
    pub level: f32,
}

impl Voice {
    pub fn after(self, start: f32) -> Self {
        Self { start, ..self }
    }
}

pub fn mix(voices: &[Voice]) -> Vec<f32> {
    let count = |seconds: f32| (seconds * RATE as f32) as usize;
    let mut samples =
        vec![0.0; voices.iter().map(|it| count(it.start) + count(it.seconds)).max().unwrap_or(0)];
    let mut hiss = Xoshiro256PlusPlus::seed_from_u64(9);
    for voice in voices {
        let (length, mut phase, mut muffled) = (count(voice.seconds), 0.0f32, 0.0);
        for (index, sample) in samples[count(voice.start)..][..length].iter_mut().enumerate() {
            let t = index as f32 / length as f32;
            let step = TAU * voice.pitch.0 * (voice.pitch.1 / voice.pitch.0).powf(t) / RATE as f32;
            phase = (phase + step) % TAU;
            muffled += (hiss.random_range(-1.6..1.6) - muffled) * (1.0 - (-step).exp());
            let wave = match voice.wave {
                Wave::Tone => phase.sin(),
                Wave::Bell => {
                    phase.sin()
                        + (0.4 * (2.0 * phase).sin() + 0.2 * (3.0 * phase).sin())
                            * (1.0 - t).powi(3)
                }
                Wave::Horn => (phase + 0.9 * phase.sin()).sin(),
                Wave::Noise => muffled,
            };
            let (attack, decay) = match voice.wave {
                Wave::Horn => (1500.0, 1.0 - t.powi(3)),
                Wave::Tone | Wave::Bell | Wave::Noise => (150.0, (1.0 - t).powi(3)),
            };
            *sample += wave * voice.level * (index as f32 / attack).min(1.0) * decay;
        }
    }
    samples
}

/// Mono, 16 bits.
#[cfg(any(test, windows, target_os = "macos"))]
pub fn wav(samples: &[f32]) -> Vec<u8> {
    let length = 2 * samples.len() as u32;
    let words =
        |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>();
    let format = words(&[16, 0x0001_0001, RATE, 2 * RATE, 0x0010_0002]);
    let data: Vec<u8> =
        samples.iter().flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes()).collect();
    [b"RIFF", &words(&[36 + length])[..], b"WAVEfmt ", &format, b"data", &words(&[length]), &data]
        .concat()
}
