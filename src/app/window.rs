//! The window and its loop.

use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use glam::Vec2;
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{self, window};

use super::audio::Audio;
use super::context::now;
use super::frame_times::FrameTime;
use super::settings::Quality;
use super::stack::App;
use super::text_field::TextField;
use crate::gfx::{Effort, Renderer};
use crate::launch::Launch;
use crate::platform;

/// The seconds that a frame lasts at least, if it shows nothing new.
const SHORTEST_IDLE_FRAME: f64 = 0.006;

static IS_OPEN: AtomicBool = AtomicBool::new(false);

/// Counts frames that were too slow to look smooth. A few fast ones in between excuse one.
#[derive(Default)]
struct SlowFrames(f32);

impl SlowFrames {
    fn note(&mut self, seconds: f32) {
        if !self.are_many() {
            self.0 = (self.0 + if seconds > 0.036 { 1.0 } else { -0.3 }).max(0.0);
        }
    }

    fn are_many(&self) -> bool {
        self.0 >= 4.0
    }
}

fn refuse(why: &str) -> ExitCode {
    eprintln!(
        "ninefold: cannot open a window ({why}); `ninefold --help` lists the commands that need no display"
    );
    ExitCode::FAILURE
}

/// Runs the game until it is closed. On the web, it returns at once and the browser carries on.
/// A launch that has failed opens the menu, and says why.
pub fn open(launch: Result<Launch, String>) -> ExitCode {
    if let Some(why) = platform::missing_display() {
        return refuse(why);
    }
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
        refuse(&panic.payload_as_str().unwrap_or("no display answers").replace('\n', " "));
        std::process::exit(1);
    }));
    macroquad::Window::from_config(configuration(&app), run(app));
    ExitCode::SUCCESS
}

fn configuration(app: &App) -> Conf {
    let settings = &app.cx.settings;
    let platform = miniquad::conf::Platform {
        blocking_event_loop: platform::HAS_BLOCKING_LOOP,
        linux_wm_class: "ninefold",
        ..Default::default()
    };
    let miniquad_conf = miniquad::conf::Conf {
        window_title: "Ninefold".to_owned(),
        window_width: 1280,
        window_height: 800,
        high_dpi: true,
        // A browser goes full screen only when a click asks it to.
        fullscreen: settings.fullscreen && !platform::IS_WEB,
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

async fn run(mut app: App) {
    // SAFETY: macroquad's own drawing is never used, so nothing else borrows the context.
    let gpu = || unsafe { macroquad::window::get_internal_gl() }.quad_context;
    let mut renderer = match Renderer::new(gpu()) {
        Ok(renderer) => renderer,
        Err(error) => panic!("the graphics driver refused a shader: {error}"),
    };
    IS_OPEN.store(true, Ordering::Relaxed);
    macroquad::input::simulate_mouse_with_touch(false);
    // Closing the window asks first, if something cannot be saved.
    macroquad::input::prevent_quit();
    let subscriber = register_input_subscriber();
    let (mut last_frame, mut is_fullscreen) = (now(), app.cx.settings.fullscreen);
    let mut audio = Audio::default();
    let (mut slow_frames, mut was_busy) = (SlowFrames::default(), true);
    let is_software = renderer.is_software;
    if is_software {
        platform::keep_freed_memory();
    }
    let (idler, mut has_waited) = (platform::Idler::new(), false);
    let mut text_field = TextField::default();
    app.reader.compose_accents();
    for frame in 0u64.. {
        repeat_all_miniquad_input(&mut app.reader, subscriber);
        // What ends a wait is delivered a frame later, and may be a resize or a quit, not input.
        has_waited = !was_busy && !has_waited && !app.reader.is_waiting();
        if has_waited {
            let has_unwritten = app.cx.storage.trouble().is_some();
            idler.wait(app.watched_file(), has_unwritten);
        }
        if macroquad::input::is_quit_requested() {
            app.ask_to_quit();
        }
        let seconds = (now() - std::mem::replace(&mut last_frame, now())).max(0.0) as f32;
        if !was_busy {
            app.reader.wake_after(seconds);
        }
        app.frame(Vec2::from(window::screen_size()), window::dpi_scale(), seconds);
        text_field.serve(&mut app);
        let own = (now() - last_frame) as f32;
        // Only a frame that followed straight on the last says anything about speed.
        if was_busy {
            slow_frames.note(seconds);
            app.frame_times.note(FrameTime { whole: seconds, own });
        }
        let cx = &mut app.cx;
        let effort = match cx.settings.quality {
            // Without a GPU, the window would stand empty while the shadows were worked out.
            Quality::Automatic if is_software && frame == 0 => Effort::Least,
            Quality::Low => Effort::Least,
            Quality::Medium => Effort::WhenStill,
            Quality::Automatic if is_software || slow_frames.are_many() => Effort::WhenStill,
            Quality::Automatic | Quality::High => Effort::Always,
        };
        let drawn = renderer.draw(gpu(), cx.world.clone(), &mut cx.ui.painter, effort, last_frame);
        audio.follow(cx);
        if std::mem::replace(&mut is_fullscreen, cx.settings.fullscreen) != is_fullscreen {
            window::set_fullscreen(is_fullscreen);
        }
        // Frames are drawn only on input and while something moves. The first few come regardless,
        // because a window may not be on the screen yet when its first frame is drawn.
        let is_timing_a_press = cx.ui.is_timing_a_press();
        was_busy = cx.is_busy || is_timing_a_press || drawn.can_improve || frame < 3;
        // The page has a timer of its own to try failed writes again by.
        let must_retry = !platform::IS_WEB && app.cx.storage.trouble().is_some();
        if was_busy || must_retry || app.watched_file().is_some() {
            window::schedule_update();
        }
        let (chunks, is_new) = (renderer.chunks_built(), u8::from(drawn.is_new));
        platform::log_frame(|| format!("{last_frame:.4} {own:.5} {chunks} {is_new}"));
        // Without a GPU no display sets the pace, and such frames would come by the hundred.
        if is_software && was_busy && !drawn.is_new && !platform::IS_WEB {
            let rest = SHORTEST_IDLE_FRAME - (now() - last_frame);
            std::thread::sleep(Duration::from_secs_f64(rest.clamp(0.0, SHORTEST_IDLE_FRAME)));
        }
        if frame == 0 {
            platform::announce_first_frame();
        }
        platform::publish_probe(|| {
            let mut description = app.describe();
            description["is_still"] = (!was_busy).into();
            description["is_timing_a_press"] = is_timing_a_press.into();
            description.to_string()
        });
        if app.has_quit {
            break;
        }
        macroquad::window::next_frame().await;
    }
}
