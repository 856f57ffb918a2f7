//! Sound on Windows and macOS, through quad-snd.

use std::collections::BTreeMap;

use quad_snd::{AudioContext, PlaySoundParams, Sound};

use crate::sound::{Ambience, Cue, wav};

#[derive(Default)]
pub struct Speaker {
    context: Option<AudioContext>,
    cues: BTreeMap<Cue, Sound>,
    ambience: Option<(Ambience, Sound)>,
}

impl Speaker {
    pub fn play(&mut self, cue: Cue, volume: f32) {
        let context = self.context.get_or_insert_with(AudioContext::new);
        let load = || Sound::load(context, &wav(&cue.samples()));
        let sound = self.cues.entry(cue).or_insert_with(load);
        sound.play(context, PlaySoundParams { looped: false, volume });
    }

    /// Plays an ambience round and round, in place of the last.
    pub fn surround(&mut self, ambience: Option<Ambience>, volume: f32) {
        let context = self.context.get_or_insert_with(AudioContext::new);
        if let Some((_, old)) = self.ambience.take_if(|(old, _)| Some(*old) != ambience) {
            old.stop(context);
            old.delete(context);
        }
        if let Some((_, sound)) = &self.ambience {
            sound.set_volume(context, volume);
        } else if let Some(ambience) = ambience {
            let sound = Sound::load(context, &wav(&ambience.samples()));
            sound.play(context, PlaySoundParams { looped: true, volume });
            self.ambience = Some((ambience, sound));
        }
    }
}
