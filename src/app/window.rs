//! The window and its loop.

use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use glam::Vec2;
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{self, RenderingBackend, window};

use super::audio::Audio;
use super::context::now;
use super::frame_times::FrameTime;
use super::held_buttons::HeldButtons;
use super::pace::Pace;
use super::stack::App;
use super::text_field::TextField;
use crate::gfx::Renderer;
use crate::launch::Launch;
use crate::platform::{self, NativeWindow};

static IS_OPEN: AtomicBool = AtomicBool::new(false);

/// Runs the game until it is closed. On the web, it returns at once and the browser carries on.
/// A launch that has failed opens the menu, and says why.
pub fn open(launch: Result<Launch, String>) -> ExitCode {
    if let Some(why) = platform::missing_display() {
        platform::report_no_window(why);
        return ExitCode::FAILURE;
    }
    let size = platform::prepare_window();
    let failure = launch.as_ref().err().cloned();
    let mut app = App::new(platform::store(), launch.unwrap_or(Launch::Menu));
    if let Some(why) = failure {
        app.cx.warn(why);
    }
    // miniquad reports a display that it cannot use only by panicking.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if IS_OPEN.load(Ordering::Relaxed) || platform::IS_WEB {
            return usual_hook(panic);
        }
        let why = panic.payload_as_str().unwrap_or("no display answers");
        platform::report_no_window(&why.replace('\n', " "));
        std::process::exit(1);
    }));
    macroquad::Window::from_config(configuration(size), run(app));
    ExitCode::SUCCESS
}

fn configuration(size: Vec2) -> Conf {
    let platform = miniquad::conf::Platform {
        blocking_event_loop: platform::HAS_BLOCKING_LOOP,
        linux_wm_class: "ninefold",
        ..Default::default()
    };
    let miniquad_conf = miniquad::conf::Conf {
        window_title: "Ninefold".to_owned(),
        window_width: size.x as i32,
        window_height: size.y as i32,
        high_dpi: true,
        icon: (!platform::IS_WEB).then(super::window_icon::icon),
        platform,
        ..Default::default()
    };
    let update_on = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        specific_key: None,
    };
    Conf { miniquad_conf, update_on: Some(update_on), ..Default::default() }
}

fn gpu() -> &'static mut dyn RenderingBackend {
    // SAFETY: macroquad's own drawing is never used, so nothing else borrows the context.
    unsafe { macroquad::window::get_internal_gl() }.quad_context
}

async fn run(app: App) {
    let mut window = OpenWindow::new(app);
    IS_OPEN.store(true, Ordering::Relaxed);
    while !window.app.has_quit {
        window.take_input();
        window.follow_full_screen();
        window.update();
        let showed_news = window.draw();
        window.pass_on_wishes();
        window.plan_next_frame(showed_news);
        window.report(showed_news);
        window.frame += 1;
        if !window.app.has_quit {
            macroquad::window::next_frame().await;
        }
    }
}

struct OpenWindow {
    app: App,
    native: Box<dyn NativeWindow>,
    renderer: Renderer,
    pace: Pace,
    audio: Audio,
    text_field: TextField,
    held_buttons: HeldButtons,
    /// macroquad's queues of events, for the app's reader and for `held_buttons`.
    subscribers: [usize; 2],
    frame: u64,
    frame_began: f64,
    /// The seconds that this frame took before drawing.
    update_took: f32,
    /// Whether the next frame follows without waiting for input.
    is_busy: bool,
    has_waited: bool,
    asks_before_closing: bool,
}

impl OpenWindow {
    fn new(mut app: App) -> Self {
        let renderer = match Renderer::new(gpu()) {
            Ok(renderer) => renderer,
            Err(error) => panic!("the graphics driver refused a shader: {error}"),
        };
        if renderer.is_software {
            platform::keep_freed_memory();
        }
        macroquad::input::simulate_mouse_with_touch(false);
        app.reader.connect_keyboard();
        let native = platform::native_window();
        Self {
            pace: Pace::new(renderer.is_software, native.shortest_frame()),
            app,
            native,
            renderer,
            audio: Audio::default(),
            text_field: TextField::default(),
            held_buttons: HeldButtons::default(),
            subscribers: [register_input_subscriber(), register_input_subscriber()],
            frame: 0,
            frame_began: now(),
            update_took: 0.0,
            is_busy: true,
            has_waited: false,
            asks_before_closing: false,
        }
    }

    /// Whether something needs frames now and then, with no input to bring them.
    fn has_chores(&mut self) -> bool {
        let has_unwritten = self.app.cx.storage.trouble().is_some();
        // A blocking loop wakes neither for a file, nor for a request to close that was held back.
        let must_look = self.asks_before_closing || self.app.watched_file().is_some();
        // The page has a timer of its own to try failed writes again by.
        !platform::IS_WEB && (has_unwritten || (platform::HAS_BLOCKING_LOOP && must_look))
    }

    /// Queues the window's events, or waits for some if there is nothing else to do.
    fn take_input(&mut self) {
        let has_chores = self.has_chores();
        let Self { app, native, held_buttons, .. } = self;
        repeat_all_miniquad_input(&mut app.reader, self.subscribers[0]);
        repeat_all_miniquad_input(held_buttons, self.subscribers[1]);
        held_buttons.catch_up(&**native, &mut app.reader);
        let is_closing = macroquad::input::is_quit_requested();
        // What ends a wait is delivered a frame later, and may be a resize or a quit, not input.
        self.has_waited =
            !self.is_busy && !self.has_waited && !app.reader.is_waiting() && !is_closing;
        if self.has_waited {
            let mut file = app.watched_file();
            platform::wait_for_input(&**native, has_chores, || {
                held_buttons.news(&**native).is_some()
                    || file.as_mut().is_some_and(|file| file.has_news())
            });
        }
        if is_closing {
            app.ask_to_quit();
        }
    }

    fn follow_full_screen(&mut self) {
        let cx = &mut self.app.cx;
        if platform::IS_WEB {
            // A browser goes full screen only when a click asks it to, so there it is no setting.
            cx.full_screen.state = self.native.full_screen();
        } else {
            cx.full_screen.follow(self.native.full_screen(), &mut cx.settings.fullscreen);
        }
    }

    fn update(&mut self) {
        let seconds = (now() - std::mem::replace(&mut self.frame_began, now())).max(0.0) as f32;
        if !self.is_busy {
            self.app.reader.wake_after(seconds);
        }
        let density = self.native.density().unwrap_or_else(window::dpi_scale);
        self.app.frame(Vec2::from(window::screen_size()), density, seconds);
        self.text_field.serve(&mut self.app);
        self.update_took = (now() - self.frame_began) as f32;
        // Only a frame that followed straight on the last says anything about speed.
        if self.is_busy {
            self.pace.note(seconds);
            self.app.frame_times.note(FrameTime { whole: seconds, own: self.update_took });
        }
    }

    /// Returns whether the picture has changed.
    fn draw(&mut self) -> bool {
        let cx = &mut self.app.cx;
        let (world, effort) =
            (cx.world.clone(), self.pace.effort(cx.settings.quality, self.frame == 0));
        let drawn = self.renderer.draw(gpu(), world, &mut cx.ui.painter, effort, self.frame_began);
        // Frames are drawn only on input and while something moves. The first few come regardless,
        // because a window may not be on the screen yet when its first frame is drawn.
        self.is_busy =
            cx.is_busy || cx.ui.is_timing_a_press() || drawn.can_improve || self.frame < 3;
        drawn.is_new
    }

    /// Does what the frame asked of the speaker and the window.
    fn pass_on_wishes(&mut self) {
        let cx = &mut self.app.cx;
        self.audio.follow(cx);
        if let Some(is_on) = cx.full_screen.take_wish()
            && !self.native.set_full_screen(is_on)
        {
            window::set_fullscreen(is_on);
        }
        // Closing asks first if something cannot be saved. macroquad cannot be told to stop holding
        // it back, which a blocking loop then has to look out for, so there it begins only at need.
        if !platform::HAS_BLOCKING_LOOP || cx.storage.trouble().is_some() {
            macroquad::input::prevent_quit();
            self.asks_before_closing = true;
        }
    }

    fn plan_next_frame(&mut self, showed_news: bool) {
        if self.is_busy || self.has_chores() {
            window::schedule_update();
        }
        if self.is_busy && !platform::IS_WEB {
            let rest = self.pace.rest(now() - self.frame_began, showed_news);
            std::thread::sleep(Duration::from_secs_f64(rest));
        }
    }

    /// Tells the page, the benchmark and the end-to-end tests of the frame.
    fn report(&self, showed_news: bool) {
        if self.frame == 0 {
            platform::announce_first_frame();
        }
        let (chunks, is_new) = (self.renderer.chunks_built(), u8::from(showed_news));
        let (began, own) = (self.frame_began, self.update_took);
        platform::log_frame(|| format!("{began:.4} {own:.5} {chunks} {is_new}"));
        platform::publish_probe(|| {
            let (cx, mut description) = (&self.app.cx, self.app.describe());
            let (width, height) = window::screen_size();
            description["is_software"] = self.renderer.is_software.into();
            description["is_still"] = (!self.is_busy).into();
            description["is_timing_a_press"] = cx.ui.is_timing_a_press().into();
            description["window"] = serde_json::json!({
                "size": [width, height],
                "scale": cx.ui.painter.scale(),
                "is_full_screen": cx.full_screen.state == platform::FullScreen::On,
                "is_dragging": cx.ui.input.is_dragging,
                "frame": self.frame,
            });
            description.to_string()
        });
    }
}
