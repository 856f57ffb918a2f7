//! The command line, and the commands that need no window.

mod args;
mod files;
mod making;
mod output;
mod queries;
mod sim;
mod undrawable;
mod values;

use std::process::ExitCode;

use clap::Parser;

use self::args::{Arguments, Verb};
use self::output::{Answer, Failure};
pub use self::sim::time_hard_turns;
use crate::expedition::Code;
use crate::launch::Launch;
use crate::platform;

/// What the command line asked for.
pub enum Request {
    Finished(ExitCode),
    Window(Box<Launch>),
}

pub fn run() -> Request {
    let Arguments { verb, json } = Arguments::parse();
    let window = |launch: Result<Launch, Failure>| match launch {
        Ok(launch) => Request::Window(Box::new(launch)),
        Err(failure) => Request::Finished(failure.print(json)),
    };
    let answer: Result<Answer, Failure> = match verb {
        None => return window(Ok(Launch::Menu)),
        Some(Verb::Play(play)) => return window(play.launch()),
        Some(Verb::Expedition { code, daily }) => {
            let today = daily.then(|| Code::daily(platform::clock()));
            return window(Ok(Launch::Expedition(code.or(today))));
        }
        Some(Verb::Edit { map }) => return window(args::launch_editor(map)),
        Some(Verb::Replay { file, verify: false }) => {
            return window(files::replay(&file).map(Launch::Replay));
        }
        Some(Verb::Replay { file, verify: true }) => queries::verify(&file),
        Some(Verb::Relations { part }) => queries::relations(&part),
        Some(Verb::Los(between)) => queries::line_of_sight(&between),
        Some(Verb::Fov { map, from, radius }) => queries::field_of_view(&map, from, radius),
        Some(Verb::Path(between)) => queries::path(&between),
        Some(Verb::Check { maps }) => Ok(queries::check(&maps)),
        Some(Verb::Render(render)) => making::render(&render),
        Some(Verb::Generate(generate)) => making::generate(&generate),
        Some(Verb::Import(import)) => making::import(&import),
        Some(Verb::Pack(pack)) => making::pack(&pack),
        Some(Verb::Completions { shell }) => Ok(args::completions(shell)),
        Some(Verb::Sim(sim)) => sim::run(&sim),
    };
    Request::Finished(
        answer.map_or_else(|failure| failure.print(json), |answer| answer.print(json)),
    )
}
