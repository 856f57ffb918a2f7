//! ALSA's default device, which on a desktop is PipeWire or PulseAudio. The library is loaded when
//! the game runs: the crates that bind it need its development files to build.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};

use libloading::Library;

use crate::sound::RATE;

const PLAYBACK: c_int = 0;
const SIGNED_16_LITTLE_ENDIAN: c_int = 2;
const INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 80_000;

type Pcm = *mut c_void;
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParameters =
    unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const [u8; 2], c_ulong) -> c_long;
type Recover = unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int;
type Close = unsafe extern "C" fn(Pcm) -> c_int;
type SetErrorHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;

pub struct Device<'a> {
    library: &'a Library,
    pcm: Pcm,
}

/// Left to itself, ALSA prints a dozen lines on finding no sound card.
extern "C" fn say_nothing() {}

pub fn load() -> Option<Library> {
    // SAFETY: loading ALSA has no preconditions, and a C function may ignore its arguments.
    unsafe {
        let library = Library::new("libasound.so.2").ok()?;
        library.get::<SetErrorHandler>(b"snd_lib_error_set_handler").ok()?(say_nothing);
        Some(library)
    }
}

// SAFETY, for each call below: the types are those of `alsa/pcm.h`, and `pcm` is open.
impl<'a> Device<'a> {
    pub fn open(library: &'a Library) -> Option<Self> {
        unsafe {
            let (open, mut pcm) =
                (library.get::<Open>(b"snd_pcm_open").ok()?, std::ptr::null_mut());
            if open(&raw mut pcm, c"default".as_ptr(), PLAYBACK, 0) < 0 {
                return None;
            }
            let device = Self { library, pcm };
            let set = library.get::<SetParameters>(b"snd_pcm_set_params").ok()?;
            let (format, channels, may_resample) = (SIGNED_16_LITTLE_ENDIAN, 1, 1);
            let status =
                set(pcm, format, INTERLEAVED, channels, RATE, may_resample, LATENCY_MICROSECONDS);
            (status >= 0).then_some(device)
        }
    }

    /// Waits until the device has room for the samples. `None` if it has gone.
    pub fn write(&mut self, samples: &[f32]) -> Option<()> {
        let frames: Vec<[u8; 2]> =
            samples.iter().map(|it| ((it * 32767.0) as i16).to_le_bytes()).collect();
        unsafe {
            let write = self.library.get::<Write>(b"snd_pcm_writei").ok()?;
            let status = write(self.pcm, frames.as_ptr(), frames.len() as c_ulong);
            let recover = self.library.get::<Recover>(b"snd_pcm_recover").ok()?;
            (status >= 0 || recover(self.pcm, status as c_int, 1) >= 0).then_some(())
        }
    }
}

impl Drop for Device<'_> {
    fn drop(&mut self) {
        unsafe {
            if let Ok(close) = self.library.get::<Close>(b"snd_pcm_close") {
                close(self.pcm);
            }
        }
    }
}
