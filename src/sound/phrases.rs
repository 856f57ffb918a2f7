//! Three short phrases in D, for a harp and a horn.

use super::synth::{Voice, Wave};

/// The beat that it starts on, its semitones above D4, and how many beats it lasts.
type Note = (f32, i8, f32);

fn part(wave: Wave, level: f32, beat: f32, notes: &[Note]) -> Vec<Voice> {
    let voice = |&(start, semitones, beats): &Note| {
        let hertz = 293.66 * (f32::from(semitones) / 12.0).exp2();
        Voice { wave, pitch: (hertz, hertz), start: start * beat, seconds: beats * beat, level }
    };
    notes.iter().map(voice).collect()
}

pub fn turn() -> Vec<Voice> {
    part(Wave::Bell, 0.17, 0.12, &[(0.0, -5, 6.0), (1.0, 0, 6.0), (2.0, 7, 8.0)])
}

/// It climbs the major chord, and closes from the dominant.
pub fn victory() -> Vec<Voice> {
    let tune = [(0.0, -5, 1.0), (1.0, 0, 1.0), (2.0, 4, 1.0), (3.0, 7, 2.0), (5.0, 9, 1.0)];
    let close = [(6.0, 11, 2.0), (8.0, 12, 7.0), (6.0, 2, 2.0), (8.0, 4, 7.0), (8.0, -12, 7.0)];
    let harp = [(8.0, 0, 8.0), (8.5, 7, 8.0), (9.0, 16, 8.0), (9.5, 19, 8.0)];
    let horn = |notes: &[Note]| part(Wave::Horn, 0.12, 0.19, notes);
    [horn(&tune), horn(&close), part(Wave::Bell, 0.07, 0.19, &harp)].concat()
}

/// It walks down the minor scale, over a tolling bell.
pub fn defeat() -> Vec<Voice> {
    let tune = [(0.0, 7, 2.0), (2.0, 5, 1.0), (3.0, 3, 2.0), (5.0, 2, 1.5), (6.5, 0, 4.5)];
    let toll = [(0.0, -12, 5.0), (3.0, -16, 5.0), (6.5, -12, 6.0), (6.5, -5, 6.0)];
    [part(Wave::Horn, 0.12, 0.3, &tune), part(Wave::Bell, 0.14, 0.3, &toll)].concat()
}
