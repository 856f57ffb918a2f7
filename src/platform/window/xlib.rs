//! Questions to an X server, in safe terms.

use std::ffi::{CStr, c_int, c_long, c_ulong};
use std::mem::zeroed;
use std::ptr::null_mut;
use std::sync::OnceLock;

use glam::Vec2;
use x11_dl::xlib::{self, Atom, Display, Window, XEvent, Xlib, xEvent};
use x11_dl::{glx, xinerama};

use super::native::Mouse;

pub const BUTTON_MASKS: [u32; 3] = [xlib::Button1Mask, xlib::Button2Mask, xlib::Button3Mask];

/// Reads an event off the wire, and returns whether it is to be queued.
type Decoder = unsafe extern "C" fn(*mut Display, *mut XEvent, *mut xEvent) -> c_int;

/// Xlib has one for all the core events.
static USUAL_DECODER: OnceLock<Decoder> = OnceLock::new();

/// For a decoder of ours to call first, with the arguments that Xlib gave it.
pub unsafe fn decode_as_usual(
    display: *mut Display,
    event: *mut XEvent,
    wire: *mut xEvent,
) -> bool {
    // SAFETY: the caller passes on Xlib's own arguments.
    USUAL_DECODER.get().is_some_and(|usual| unsafe { usual(display, event, wire) } != 0)
}

/// Neither kind of connection is closed while the game runs.
pub struct Connection {
    pub x: Xlib,
    pub display: *mut Display,
    pub root: Window,
}

/// Copies a list that Xlib has made, and frees it.
unsafe fn take_list<T: Copy>(x: &Xlib, list: *mut T, length: usize) -> Vec<T> {
    if list.is_null() {
        return Vec::new();
    }
    // SAFETY: the caller gives the length that came with the list.
    unsafe {
        let copy = std::slice::from_raw_parts(list, length).to_vec();
        (x.XFree)(list.cast());
        copy
    }
}

// SAFETY, for each call below: the display is open, and Xlib is given places for its answers.
impl Connection {
    /// A new one. A server resets when its last client leaves, so closing it could shut miniquad out.
    pub fn open() -> Option<Self> {
        let x = Xlib::open().ok()?;
        // miniquad asks for this too, but it must come before any other call.
        unsafe { (x.XInitThreads)() };
        Self::over(unsafe { (x.XOpenDisplay)(std::ptr::null()) }, x)
    }

    /// The one that miniquad draws through, unless it has fallen back on EGL.
    pub fn current() -> Option<Self> {
        let display = unsafe { (glx::Glx::open().ok()?.glXGetCurrentDisplay)() };
        Self::over(display, Xlib::open().ok()?)
    }

    fn over(display: *mut Display, x: Xlib) -> Option<Self> {
        let root = (!display.is_null()).then(|| unsafe { (x.XDefaultRootWindow)(display) })?;
        Some(Self { x, display, root })
    }

    /// Has `decoder` see these kinds of event as Xlib reads them. Each kind may be taken once.
    pub fn intercept(&self, kinds: &[c_int], decoder: Decoder) {
        for &kind in kinds {
            let replaced = unsafe { (self.x.XESetWireToEvent)(self.display, kind, Some(decoder)) };
            if let Some(usual) = replaced {
                USUAL_DECODER.get_or_init(|| usual);
            }
        }
    }

    pub fn atom(&self, name: &CStr) -> Atom {
        unsafe { (self.x.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    /// A property that is a list of numbers or atoms. It is empty if there is none.
    pub fn numbers(&self, window: Window, name: &CStr) -> Vec<c_ulong> {
        let (mut kind, mut bits, mut length, mut unread, mut list) = (0, 0, 0, 0, null_mut());
        unsafe {
            (self.x.XGetWindowProperty)(
                self.display,
                window,
                self.atom(name),
                0,
                1024,
                xlib::False,
                xlib::AnyPropertyType as Atom,
                &mut kind,
                &mut bits,
                &mut length,
                &mut unread,
                &mut list,
            );
            take_list(&self.x, list.cast(), if bits == 32 { length as usize } else { 0 })
        }
    }

    /// `Xft.dpi`, which is where miniquad looks too.
    pub fn dots_per_inch(&self) -> Option<f32> {
        unsafe {
            (self.x.XResourceManagerString)(self.display).as_ref()?;
            let text = (self.x.XGetDefault)(self.display, c"Xft".as_ptr(), c"dpi".as_ptr());
            (!text.is_null()).then(|| CStr::from_ptr(text))?.to_str().ok()?.trim().parse().ok()
        }
    }

    fn attributes(&self, window: Window) -> xlib::XWindowAttributes {
        unsafe {
            let mut attributes = zeroed();
            (self.x.XGetWindowAttributes)(self.display, window, &mut attributes);
            attributes
        }
    }

    /// The size of the main monitor, which is listed first.
    pub fn monitor(&self) -> Vec2 {
        let monitors = xinerama::Xlib::open().map_or(Vec::new(), |library| unsafe {
            let mut count = 0;
            let list = (library.XineramaQueryScreens)(self.display, &mut count);
            take_list(&self.x, list, count as usize)
        });
        let whole = self.attributes(self.root);
        monitors.first().map_or(Vec2::new(whole.width as f32, whole.height as f32), |main| {
            Vec2::new(main.width.into(), main.height.into())
        })
    }

    /// The window whose keys this connection hears. miniquad does not say which it is.
    pub fn own_window(&self) -> Option<Window> {
        // Asking about a window that has just closed is a fatal error, so none may close meanwhile.
        unsafe { (self.x.XGrabServer)(self.display) };
        let found = self.own_window_under(self.root, 3);
        unsafe {
            (self.x.XUngrabServer)(self.display);
            (self.x.XFlush)(self.display);
        }
        found
    }

    fn own_window_under(&self, parent: Window, depth: u32) -> Option<Window> {
        let (mut root, mut above, mut list, mut count) = (0, 0, null_mut(), 0);
        let children = unsafe {
            (self.x.XQueryTree)(self.display, parent, &mut root, &mut above, &mut list, &mut count);
            take_list(&self.x, list, count as usize)
        };
        // The topmost come last, and a new window is among them.
        children.into_iter().rev().find_map(|child| {
            if self.attributes(child).your_event_mask & xlib::KeyPressMask != 0 {
                return Some(child);
            }
            self.own_window_under(child, depth.checked_sub(1)?)
        })
    }

    pub fn mouse(&self, window: Window) -> Option<Mouse> {
        let (mut root, mut child, mut held) = (0, 0, 0);
        let [mut root_x, mut root_y, mut x, mut y]: [c_int; 4] = [0; 4];
        let is_on_this_screen = unsafe {
            (self.x.XQueryPointer)(
                self.display,
                window,
                &mut root,
                &mut child,
                &mut root_x,
                &mut root_y,
                &mut x,
                &mut y,
                &mut held,
            )
        };
        let is_down = BUTTON_MASKS.map(|mask| held & mask != 0);
        (is_on_this_screen != 0).then_some(Mouse { pixel: Vec2::new(x as f32, y as f32), is_down })
    }

    pub fn has_events(&self) -> bool {
        unsafe { (self.x.XPending)(self.display) != 0 }
    }

    pub fn ask_window_manager(&self, window: Window, about: &CStr, numbers: [c_long; 5]) {
        let mut event = xlib::XEvent::from(xlib::XClientMessageEvent {
            type_: xlib::ClientMessage,
            serial: 0,
            send_event: xlib::True,
            display: self.display,
            window,
            message_type: self.atom(about),
            format: 32,
            data: numbers.into(),
        });
        let listeners = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
        unsafe {
            (self.x.XSendEvent)(self.display, self.root, xlib::False, listeners, &mut event);
            (self.x.XFlush)(self.display);
        }
    }
}
