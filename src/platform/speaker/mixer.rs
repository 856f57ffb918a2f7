//! Adds up the sounds that are playing.

use std::collections::BTreeMap;

use crate::sound::{Ambience, Cue, RATE};

/// Above this level, the sum is bent so that it never reaches full scale.
const KNEE: f32 = 0.7;
const CEILING: f32 = 0.98;
/// An ambience comes and goes at this much volume a sample.
const FADE: f32 = 1.0 / RATE as f32;

/// Each has a volume, from 0 to 1.
#[derive(Clone, Copy)]
pub enum Request {
    Play(Cue, f32),
    Surround(Option<Ambience>, f32),
}

struct Playing {
    cue: Cue,
    position: usize,
    volume: f32,
}

struct Looping {
    ambience: Ambience,
    samples: Vec<f32>,
    position: usize,
    volume: f32,
}

#[derive(Default)]
pub struct Mixer {
    samples: BTreeMap<Cue, Vec<f32>>,
    playing: Vec<Playing>,
    wanted: Option<(Ambience, f32)>,
    looping: Option<Looping>,
}

fn limited(sample: f32) -> f32 {
    let (excess, room) = (sample.abs() - KNEE, CEILING - KNEE);
    if excess <= 0.0 { sample } else { (KNEE + room * (excess / room).tanh()).copysign(sample) }
}

impl Mixer {
    pub fn take(&mut self, request: Request) {
        match request {
            Request::Play(cue, volume) => self.playing.push(Playing { cue, position: 0, volume }),
            Request::Surround(ambience, volume) => self.wanted = ambience.zip(Some(volume)),
        }
    }

    /// What could not be played in its moment is not played later.
    pub fn drop_cues(&mut self) {
        self.playing.clear();
    }

    pub fn is_silent(&self) -> bool {
        self.playing.is_empty() && self.wanted.is_none() && self.looping.is_none()
    }

    pub fn fill(&mut self, block: &mut [f32]) {
        block.fill(0.0);
        self.add_ambience(block);
        self.playing.retain_mut(|Playing { cue, position, volume }| {
            let samples = self.samples.entry(*cue).or_insert_with(|| cue.samples());
            for (sum, sample) in block.iter_mut().zip(&samples[*position..]) {
                *sum += sample * *volume;
            }
            *position += block.len();
            *position < samples.len()
        });
        block.iter_mut().for_each(|sum| *sum = limited(*sum));
    }

    /// One fades out before the next fades in.
    fn add_ambience(&mut self, block: &mut [f32]) {
        if self.looping.is_none() {
            self.looping = self.wanted.map(|(ambience, _)| Looping {
                ambience,
                samples: ambience.samples(),
                position: 0,
                volume: 0.0,
            });
        }
        let Some(Looping { ambience, samples, position, volume }) = &mut self.looping else {
            return;
        };
        let goal = self.wanted.filter(|(it, _)| it == ambience).map(|(_, volume)| volume);
        for sum in block {
            *volume += (goal.unwrap_or(0.0) - *volume).clamp(-FADE, FADE);
            *sum += samples[*position] * *volume;
            *position = (*position + 1) % samples.len();
        }
        if goal.is_none() && *volume == 0.0 {
            self.looping = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peak_of_a_second(mixer: &mut Mixer) -> f32 {
        let mut block = vec![0.0; RATE as usize];
        mixer.fill(&mut block);
        block.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn a_heap_of_loud_sounds_does_not_clip() {
        let mut mixer = Mixer::default();
        (0..8).for_each(|_| mixer.take(Request::Play(Cue::Hit, 1.0)));
        assert!((0.9..=CEILING).contains(&peak_of_a_second(&mut mixer)));
        assert!(mixer.is_silent());
    }

    #[test]
    fn an_ambience_goes_on_until_it_is_ended() {
        let mut mixer = Mixer::default();
        mixer.take(Request::Surround(Some(Ambience::default()), 0.5));
        assert!((0..20).all(|_| peak_of_a_second(&mut mixer) > 0.002));
        mixer.take(Request::Surround(None, 0.5));
        assert!(peak_of_a_second(&mut mixer) > 0.0 && mixer.is_silent());
    }
}
