//! Waiting for input without drawing.
//!
//! miniquad's blocking loop does this everywhere but on X11. There, if input arrives during the
//! last frame, it waits for one event more before acting on it, so a click can hang unanswered.

pub use implementation::{HAS_BLOCKING_LOOP, Idler};

#[cfg(target_os = "linux")]
mod implementation {
    use std::ffi::{c_int, c_void};
    use std::time::{Duration, Instant};

    use libloading::Library;

    use crate::platform::DiskFile;

    pub const HAS_BLOCKING_LOOP: bool = false;

    struct Connection {
        display: *mut c_void,
        pending: unsafe extern "C" fn(*mut c_void) -> c_int,
        /// Keeps `pending` loaded.
        _x11: Library,
    }

    pub struct Idler(Option<Connection>);

    impl Connection {
        fn current() -> Option<Self> {
            // SAFETY: miniquad has loaded both libraries already, and these are their signatures.
            unsafe {
                let (gl, x11) =
                    (Library::new("libGL.so.1").ok()?, Library::new("libX11.so.6").ok()?);
                let display = gl
                    .get::<unsafe extern "C" fn() -> *mut c_void>(b"glXGetCurrentDisplay")
                    .ok()?();
                let pending = *x11.get(b"XPending").ok()?;
                (!display.is_null()).then_some(Self { display, pending, _x11: x11 })
            }
        }
    }

    impl Idler {
        /// Call it on the window's thread, once the window is open.
        pub fn new() -> Self {
            Self(Connection::current())
        }

        /// Returns when there is an event or the file has news; or, if there is no way to tell,
        /// after a moment. If it `has_chores`, it returns within a second or two regardless.
        pub fn wait(&self, mut file: Option<&mut DiskFile>, has_chores: bool) {
            let Some(Connection { display, pending, .. }) = self.0 else {
                return std::thread::sleep(Duration::from_millis(30));
            };
            let began = Instant::now();
            // SAFETY: the display stays open while frames are drawn, and this is its thread.
            while unsafe { pending(display) } == 0 && !file.as_mut().is_some_and(|it| it.has_news())
            {
                if has_chores && began.elapsed() > Duration::from_secs(2) {
                    return;
                }
                std::thread::sleep(Duration::from_millis(6));
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod implementation {
    use crate::platform::DiskFile;

    pub const HAS_BLOCKING_LOOP: bool = true;

    pub struct Idler;

    impl Idler {
        pub fn new() -> Self {
            Self
        }

        /// Nothing can wake the blocking loop for a file or a chore, so for those it ticks slowly.
        pub fn wait(&self, file: Option<&mut DiskFile>, has_chores: bool) {
            if file.is_some() || has_chores {
                std::thread::sleep(std::time::Duration::from_millis(50));
            }
        }
    }
}
