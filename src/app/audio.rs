//! Hands each frame's sounds to the speaker, at the player's volumes.

use super::context::Context;
use crate::platform::Speaker;
use crate::sound::Ambience;

#[derive(Default)]
pub struct Audio {
    speaker: Speaker,
    /// What the speaker was last told, with the volume.
    told: Option<(Ambience, f32)>,
}

impl Audio {
    pub fn follow(&mut self, cx: &Context) {
        let settings = &cx.settings;
        let audible =
            |percent: u16| (percent > 0 && !settings.muted).then(|| f32::from(percent) / 100.0);
        for &cue in &cx.cues {
            let percent = if cue.is_music() { settings.music_volume } else { settings.volume };
            if let Some(volume) = audible(percent) {
                self.speaker.play(cue, volume);
            }
        }
        let wanted = cx.ambience.zip(audible(settings.ambience_volume));
        if std::mem::replace(&mut self.told, wanted) != wanted {
            let (ambience, volume) = wanted.unzip();
            self.speaker.surround(ambience, volume.unwrap_or(0.0));
        }
    }
}
