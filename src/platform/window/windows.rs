//! The window on Windows, and the console that comes with it.

use std::cell::Cell;
use std::io::{IsTerminal, stderr, stdout};
use std::mem::{transmute, zeroed};
use std::ptr::null_mut;

use glam::Vec2;
use winapi::shared::minwindef::{FALSE, LPARAM, LRESULT, UINT, WPARAM};
use winapi::shared::windef::{HWND, RECT};
use winapi::um::processenv::SetStdHandle;
use winapi::um::shellapi::DragAcceptFiles;
use winapi::um::winbase::{STD_ERROR_HANDLE, STD_OUTPUT_HANDLE};
use winapi::um::wincon::{FreeConsole, GetConsoleProcessList};
use winapi::um::wingdi::{GetDeviceCaps, LOGPIXELSX, wglGetCurrentDC};
use winapi::um::winuser::*;

use super::mouse_capture::{Capture, capture_for};
use super::native::{FullScreen, NativeWindow, USUAL_WINDOW, UnknownWindow};
use super::opening_size::opening_size;

/// Messages of our own, so that the window changes between frames and not during one.
const SET_FULL_SCREEN: UINT = WM_APP;
const CENTRE: UINT = WM_APP + 1;

thread_local! {
    static MINIQUAD_PROCEDURE: Cell<WNDPROC> = const { Cell::new(None) };
    /// While the screen is filled: where the window goes back to.
    static WINDOWED: Cell<Option<WINDOWPLACEMENT>> = const { Cell::new(None) };
    static HAS_LEFT_CONSOLE: Cell<bool> = const { Cell::new(false) };
}

struct Win32Window(HWND);

fn size_of_rect(rect: RECT) -> (i32, i32) {
    (rect.right - rect.left, rect.bottom - rect.top)
}

/// The game is a console program, since a shell waits for no other kind, and so would get no exit
/// status. A console that no shell shares was made for a double click, and is closed.
fn leave_own_console() {
    let mut sharers = [0; 2];
    // SAFETY: the list is as long as is said, and Rust writes nothing to a null handle.
    unsafe {
        if GetConsoleProcessList(sharers.as_mut_ptr(), 2) != 1 {
            return;
        }
        for (stream, is_console) in [
            (STD_OUTPUT_HANDLE, stdout().is_terminal()),
            (STD_ERROR_HANDLE, stderr().is_terminal()),
        ] {
            if is_console {
                SetStdHandle(stream, null_mut());
                HAS_LEFT_CONSOLE.set(true);
            }
        }
        FreeConsole();
    }
}

/// Shows `text` in a box, if the console that would have shown it has been closed.
pub fn alert_without_console(text: &str) {
    if HAS_LEFT_CONSOLE.get() {
        let wide = |text: &str| text.encode_utf16().chain([0]).collect::<Vec<u16>>();
        let (text, title) = (wide(&format!("Ninefold {text}.")), wide("Ninefold"));
        // SAFETY: both texts end in a zero.
        unsafe { MessageBoxW(null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR) };
    }
}

pub fn prepare_window() -> Vec2 {
    leave_own_console();
    // SAFETY: each call is given what its documentation asks for.
    unsafe {
        // Until then, Windows reports 96 dpi and a screen scaled to match.
        SetProcessDPIAware();
        let screen = GetDC(null_mut());
        let density = GetDeviceCaps(screen, LOGPIXELSX) as f32 / 96.0;
        ReleaseDC(null_mut(), screen);
        let mut room: RECT = zeroed();
        if SystemParametersInfoW(SPI_GETWORKAREA, 0, (&raw mut room).cast(), 0) == FALSE {
            return USUAL_WINDOW;
        }
        let (width, height) = size_of_rect(room);
        opening_size(density, Vec2::new(width as f32, height as f32), true)
    }
}

pub fn native_window() -> Box<dyn NativeWindow> {
    // SAFETY: this is the window's thread, and what is replaced is a window procedure.
    unsafe {
        let window = WindowFromDC(wglGetCurrentDC());
        if window.is_null() {
            return Box::new(UnknownWindow::default());
        }
        // The game opens no dropped files, and miniquad panics at one that it cannot read.
        DragAcceptFiles(window, FALSE);
        let replaced = SetWindowLongPtrW(window, GWLP_WNDPROC, procedure as *const () as _);
        MINIQUAD_PROCEDURE.set(transmute::<usize, WNDPROC>(replaced as usize));
        PostMessageW(window, CENTRE, 0, 0);
        Box::new(Win32Window(window))
    }
}

/// Hears each message before miniquad does.
unsafe extern "system" fn procedure(window: HWND, message: UINT, w: WPARAM, l: LPARAM) -> LRESULT {
    // SAFETY: these are Windows' own arguments, passed on.
    unsafe {
        match capture_for(message, w) {
            Some(Capture::Take) => _ = SetCapture(window),
            Some(Capture::LetGo) => _ = ReleaseCapture(),
            None if message == SET_FULL_SCREEN => fill_screen(window, w != 0),
            None if message == CENTRE => centre(window),
            None => {}
        }
        CallWindowProcW(MINIQUAD_PROCEDURE.get(), window, message, w, l)
    }
}

unsafe fn monitor_of(window: HWND) -> Option<MONITORINFO> {
    // SAFETY: the structure is plain numbers, and says its own size.
    unsafe {
        let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as _, ..zeroed() };
        let nearest = MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST);
        (GetMonitorInfoW(nearest, &mut monitor) != FALSE).then_some(monitor)
    }
}

/// Windows sets each new window further down, where a large one hangs off the screen.
unsafe fn centre(window: HWND) {
    // SAFETY: the caller gives an open window.
    unsafe {
        let mut outline: RECT = zeroed();
        if let Some(MONITORINFO { rcWork: room, .. }) = monitor_of(window)
            && GetWindowRect(window, &mut outline) != FALSE
        {
            let (width, height) = size_of_rect(outline);
            let (x, y) = (room.left + room.right - width, room.top + room.bottom - height);
            let only_move = SWP_NOSIZE | SWP_NOZORDER | SWP_NOACTIVATE;
            SetWindowPos(window, null_mut(), x / 2, y / 2, 0, 0, only_move);
        }
    }
}

/// miniquad fills only the first monitor, and afterwards leaves the window as large as that.
unsafe fn fill_screen(window: HWND, is_on: bool) {
    // SAFETY: the caller gives an open window, and the placement says its own size.
    unsafe {
        let style = GetWindowLongW(window, GWL_STYLE) as u32;
        if !is_on && let Some(placement) = WINDOWED.take() {
            SetWindowLongW(window, GWL_STYLE, (style | WS_OVERLAPPEDWINDOW) as i32);
            SetWindowPlacement(window, &placement);
            let only_frame = SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED;
            SetWindowPos(window, null_mut(), 0, 0, 0, 0, only_frame);
        } else if is_on
            && WINDOWED.get().is_none()
            && let Some(MONITORINFO { rcMonitor: whole, .. }) = monitor_of(window)
        {
            let length = size_of::<WINDOWPLACEMENT>() as _;
            let mut placement = WINDOWPLACEMENT { length, ..zeroed() };
            GetWindowPlacement(window, &mut placement);
            WINDOWED.set(Some(placement));
            SetWindowLongW(window, GWL_STYLE, (style & !WS_OVERLAPPEDWINDOW) as i32);
            let (width, height) = size_of_rect(whole);
            SetWindowPos(window, HWND_TOP, whole.left, whole.top, width, height, SWP_FRAMECHANGED);
        }
    }
}

impl NativeWindow for Win32Window {
    fn full_screen(&self) -> FullScreen {
        WINDOWED.get().is_some().into()
    }

    fn set_full_screen(&self, is_on: bool) -> bool {
        // SAFETY: the window is open while frames are drawn.
        unsafe { PostMessageW(self.0, SET_FULL_SCREEN, is_on.into(), 0) };
        true
    }
}
