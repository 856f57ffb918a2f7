//! Sound on Linux: a thread that mixes, and holds the device only while there is something to hear.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use super::alsa::{self, Device};
use super::mixer::{Mixer, Request};
use crate::sound::{Ambience, Cue, RATE};

const BLOCKS_A_SECOND: u32 = 40;
/// How many silent blocks are written before the device is let go.
const PATIENCE: u32 = 5 * BLOCKS_A_SECOND;
/// A device that discards its sound never makes the thread wait, so the clock does.
const LONGEST_LEAD: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Speaker {
    requests: Option<Sender<Request>>,
}

impl Speaker {
    pub fn play(&mut self, cue: Cue, volume: f32) {
        self.send(Request::Play(cue, volume));
    }

    /// Plays an ambience round and round, in place of the last.
    pub fn surround(&mut self, ambience: Option<Ambience>, volume: f32) {
        self.send(Request::Surround(ambience, volume));
    }

    fn send(&mut self, request: Request) {
        let requests = self.requests.get_or_insert_with(|| {
            let (sender, receiver) = channel();
            std::thread::spawn(move || serve(&receiver));
            sender
        });
        // With no ALSA the thread has ended, and the game goes on in silence.
        requests.send(request).ok();
    }
}

/// Each request tries the device again, so that headphones plugged in later are found.
fn serve(requests: &Receiver<Request>) {
    let Some(library) = alsa::load() else { return };
    let mut mixer = Mixer::default();
    for request in requests {
        mixer.take(request);
        if let Some(mut device) = Device::open(&library) {
            feed(&mut device, &mut mixer, requests);
        }
        mixer.drop_cues();
    }
}

fn feed(device: &mut Device<'_>, mixer: &mut Mixer, requests: &Receiver<Request>) {
    let (mut heard_at, mut silent_blocks) = (Instant::now(), 0);
    let mut block = [0.0; (RATE / BLOCKS_A_SECOND) as usize];
    while silent_blocks < PATIENCE {
        requests.try_iter().for_each(|request| mixer.take(request));
        silent_blocks = if mixer.is_silent() { silent_blocks + 1 } else { 0 };
        mixer.fill(&mut block);
        if device.write(&block).is_none() {
            return;
        }
        // The clock is reckoned a little fast, so that it never holds a real device back.
        heard_at = heard_at.max(Instant::now()) + Duration::from_millis(990) / BLOCKS_A_SECOND;
        std::thread::sleep(heard_at.saturating_duration_since(Instant::now() + LONGEST_LEAD));
    }
}
