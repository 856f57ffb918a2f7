//! Waiting for input without drawing.
//!
//! miniquad's blocking loop does this everywhere but on X11. There, if input arrives during the
//! last frame, it waits for one event more before acting on it, so a click can hang unanswered.

use std::thread::sleep;
use std::time::{Duration, Instant};

use super::NativeWindow;

pub const HAS_BLOCKING_LOOP: bool = cfg!(not(target_os = "linux"));

/// Returns when there is an event, or when it `has_news` of something that sends none. If there is
/// no way to tell, it returns after a moment; if it `has_chores`, within a second or two.
pub fn wait_for_input(
    window: &dyn NativeWindow,
    has_chores: bool,
    mut has_news: impl FnMut() -> bool,
) {
    if cfg!(target_arch = "wasm32") {
        return;
    }
    if HAS_BLOCKING_LOOP {
        // Nothing can wake the blocking loop for a chore, so for those it ticks slowly.
        return sleep(Duration::from_millis(if has_chores { 50 } else { 0 }));
    }
    let began = Instant::now();
    while let Some(has_events) = window.has_events() {
        if has_events || has_news() || (has_chores && began.elapsed() > Duration::from_secs(2)) {
            return;
        }
        sleep(Duration::from_millis(6));
    }
    sleep(Duration::from_millis(30));
}
