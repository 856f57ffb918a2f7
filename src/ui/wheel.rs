//! Tells a wheel's notches from a trackpad's glide, and turns either into zoom, lines and pages.

use crate::platform::EventSource;

/// A notch in Windows' units, and in the pixels of most browsers.
const NOTCH: f32 = 120.0;
/// The smallest notch of any browser, and the smallest part of one from a high-resolution wheel.
const SMALLEST_NOTCH: f32 = 32.0;
const SMALLEST_PART: f32 = 7.5;
/// A slow notch on a Mac is this many lines. miniquad makes a line 10 pixels, and browsers 40.
const MAC_NOTCH: f32 = 6554.0 / 65536.0;
/// The seconds of quiet that end a roll or a glide.
const PAUSE: f64 = 0.15;
/// A glide's first pixels zoom at this many to a step; the further it has just come, the less.
const PIXELS_PER_STEP: f32 = 80.0;
const EASING_PIXELS: f32 = 110.0;
const EASING_SECONDS: f32 = 1.0;
const PIXELS_PER_LINE: f32 = 20.0;
const LINES_PER_NOTCH: f32 = 3.0;
/// How far a glide goes before it turns its one page.
const PIXELS_PER_PAGE: f32 = 40.0;
/// The logarithm of how much a step zooms, so that the board keeps up with a pinch.
pub(super) const PINCH_PER_STEP: f32 = 0.14;

/// One event. Positive is up, or in.
#[derive(Clone, Copy, Debug)]
pub enum Scroll {
    Notches(f32),
    /// From a wheel or a trackpad: the system does not say which.
    Pixels(f32),
    /// The logarithm of how much the fingers have spread.
    Pinch(f32),
}

impl Scroll {
    /// From the two numbers that miniquad reports.
    pub fn from_window(source: EventSource, x: f32, y: f32) -> Self {
        match source {
            EventSource::X11 => Self::Notches(y),
            EventSource::Windows if y % NOTCH == 0.0 => Self::Notches(y / NOTCH),
            EventSource::Windows | EventSource::MacOs => Self::Pixels(y),
            // miniquad takes only whole numbers, so web/keys.js sends the unit, and 4096ths of it.
            EventSource::Browser => match (x as u8, y / 4096.0) {
                (0, pixels) => Self::Pixels(pixels),
                (1, lines) if lines.fract() != 0.0 => Self::Pixels(lines * NOTCH / LINES_PER_NOTCH),
                // How many lines or pages make a notch is the user's setting.
                (1 | 2, whole) => Self::Notches(whole.clamp(-1.0, 1.0)),
                (_, spread) => Self::Pinch(spread),
            },
        }
    }
}

/// What one event comes to.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Wheeled {
    pub zoom: f32,
    /// These two are whole. What is left over waits for the next event.
    pub lines: f32,
    pub pages: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Device {
    /// Every amount so far has been a multiple of `unit`, which is worth so many `notches`.
    Wheel {
        unit: f32,
        notches: f32,
    },
    /// An event is a notch, however much the system has sped it up.
    MacWheel,
    Trackpad,
}

/// Events in one direction, with no pause between them.
struct Run {
    device: Device,
    is_up: bool,
    /// The clock when its last event was read.
    read_at: f64,
    glided: f32,
    /// The same, fading as time passes.
    glided_lately: f32,
}

#[derive(Default)]
pub(super) struct Wheel {
    pub source: EventSource,
    run: Option<Run>,
    spare: Wheeled,
}

/// How many times `unit` goes into `amount`, if it does.
fn multiple(amount: f32, unit: f32) -> Option<f32> {
    let times = (amount / unit).round();
    (times >= 1.0 && (amount - times * unit).abs() < 0.01).then_some(times)
}

impl Wheel {
    /// A trackpad starts gently, and a wheel with a whole notch or an even part of one.
    fn guess_device(&self, first: f32) -> Device {
        let is_mac_wheel = match self.source {
            // A trackpad moves by whole pixels. A wheel that is not sped up moves 1 or 3 lines.
            EventSource::MacOs => first % 0.5 != 0.0 || first == 10.0 || first == 30.0,
            EventSource::Browser => first % (MAC_NOTCH * 40.0) == 0.0,
            EventSource::X11 | EventSource::Windows => false,
        };
        if is_mac_wheel {
            Device::MacWheel
        } else if self.source == EventSource::Browser && first >= SMALLEST_NOTCH {
            // A busy page gets several notches as one event.
            Device::Wheel { unit: first / (first / NOTCH).round().max(1.0), notches: 1.0 }
        } else if self.source != EventSource::MacOs && first >= SMALLEST_PART {
            Device::Wheel { unit: first, notches: first / NOTCH }
        } else {
            Device::Trackpad
        }
    }

    /// It is now `clock`, and the event happened no earlier than `time`.
    pub fn read(&mut self, scroll: Scroll, time: f64, clock: f64) -> Wheeled {
        let is_in_run = self.run.as_ref().is_some_and(|run| time - run.read_at < PAUSE);
        let is_gliding = is_in_run && self.run.as_ref().is_some_and(|run| run.glided > 0.0);
        match scroll {
            Scroll::Notches(0.0) | Scroll::Pixels(0.0) => Wheeled::default(),
            Scroll::Pinch(spread) => {
                Wheeled { zoom: spread / PINCH_PER_STEP, ..Wheeled::default() }
            }
            // A glide on Windows may happen on a round number.
            Scroll::Notches(notches) if is_gliding => {
                self.read_pixels(notches * NOTCH, true, clock)
            }
            Scroll::Notches(notches) => self.turn(notches),
            Scroll::Pixels(pixels) => self.read_pixels(pixels, is_in_run, clock),
        }
    }

    fn read_pixels(&mut self, pixels: f32, is_in_run: bool, clock: f64) -> Wheeled {
        let (size, sign, is_up) = (pixels.abs(), pixels.signum(), pixels > 0.0);
        let last = self.run.take().filter(|_| is_in_run);
        let was_gliding = last.as_ref().is_some_and(|run| run.device == Device::Trackpad);
        let mut run = last.filter(|run| run.is_up == is_up).unwrap_or_else(|| {
            let device = if was_gliding { Device::Trackpad } else { self.guess_device(size) };
            Run { device, is_up, read_at: clock, glided: 0.0, glided_lately: 0.0 }
        });
        let notches = match run.device {
            Device::Wheel { unit, notches } => multiple(size, unit).map(|times| times * notches),
            Device::MacWheel if self.source == EventSource::MacOs => {
                (self.guess_device(size) == Device::MacWheel).then_some(1.0)
            }
            Device::MacWheel => Some(1.0),
            Device::Trackpad => None,
        };
        let wheeled = match notches {
            Some(notches) => self.turn(notches * sign),
            None => self.glide(&mut run, pixels, clock),
        };
        self.run = Some(Run { read_at: clock, ..run });
        wheeled
    }

    fn turn(&mut self, notches: f32) -> Wheeled {
        let pages = take_whole(&mut self.spare.pages, notches);
        let lines = take_whole(&mut self.spare.lines, notches * LINES_PER_NOTCH);
        Wheeled { zoom: notches, lines, pages }
    }

    /// Text follows the fingers, momentum and all. The camera would be thrown from end to end.
    fn glide(&mut self, run: &mut Run, pixels: f32, clock: f64) -> Wheeled {
        let (size, sign) = (pixels.abs(), pixels.signum());
        let before = run.glided_lately / (1.0 + (clock - run.read_at) as f32 / EASING_SECONDS);
        let eased = EASING_PIXELS * (1.0 + size / (EASING_PIXELS + before)).ln();
        let turns_page = run.glided < PIXELS_PER_PAGE && run.glided + size >= PIXELS_PER_PAGE;
        run.device = Device::Trackpad;
        (run.glided, run.glided_lately) = (run.glided + size, before + size);
        Wheeled {
            zoom: sign * eased / PIXELS_PER_STEP,
            lines: take_whole(&mut self.spare.lines, pixels / PIXELS_PER_LINE),
            pages: if turns_page { sign } else { 0.0 },
        }
    }
}

/// Adds to what is spare, unless that is from the other direction, and takes out the whole part.
fn take_whole(spare: &mut f32, more: f32) -> f32 {
    let sum = if *spare * more < 0.0 { more } else { *spare + more };
    *spare = sum.fract();
    sum.trunc()
}
