//! Sound on the desktop. On Linux it needs ALSA's headers to build, so it is behind a feature.

pub use implementation::{HAS_SOUND, Speaker};

#[cfg(any(feature = "sound", windows, target_os = "macos"))]
mod implementation {
    use std::collections::BTreeMap;

    use quad_snd::{AudioContext, PlaySoundParams, Sound};

    pub const HAS_SOUND: bool = true;

    #[derive(Default)]
    pub struct Speaker {
        context: Option<AudioContext>,
        sounds: BTreeMap<usize, Sound>,
    }

    impl Speaker {
        /// Plays sound number `id`. `wav` is asked for it only the first time.
        pub fn play(&mut self, id: usize, wav: impl FnOnce() -> Vec<u8>, volume: f32) {
            let context = self.context.get_or_insert_with(AudioContext::new);
            let sound = self.sounds.entry(id).or_insert_with(|| Sound::load(context, &wav()));
            sound.play(context, PlaySoundParams { looped: false, volume });
        }
    }
}

#[cfg(not(any(feature = "sound", windows, target_os = "macos")))]
mod implementation {
    pub const HAS_SOUND: bool = false;

    #[derive(Default)]
    pub struct Speaker {}

    impl Speaker {
        pub fn play(&mut self, _id: usize, _wav: impl FnOnce() -> Vec<u8>, _volume: f32) {}
    }
}
