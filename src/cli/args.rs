//! The arguments. Their doc comments are the help text.

use std::path::PathBuf;

use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};

use super::files;
use super::making::{Generate, Import, Pack, Render};
use super::output::{Answer, Failure};
use super::sim::Sim;
use crate::expedition::Code;
use crate::formats::read_unfinished;
use crate::grid::Face;
use crate::launch::Launch;
use crate::platform;
use crate::session::{Player, Session};

/// A hex tactics game fought over faces, edges and corners. With no command, it opens the menu.
///
/// A MAP is a RON file, or a built-in map: ford, terraces, cloister, gatehouse, causeway or crossroads.
///
/// A face is a hex, written X,Y from 0,0 in the south-west. A vertex is a corner of one.
#[derive(Parser)]
#[command(name = "ninefold", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub verb: Option<Verb>,
    /// Print one JSON object
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Verb {
    /// Go straight into a battle
    Play(Play),
    /// Go straight to an expedition: the latest, or the one named
    Expedition {
        /// A run's code; a date, such as 2026-03-01; or `daily`, for today's run
        #[arg(value_parser = |text: &str| Code::named(text, platform::clock()))]
        code: Option<Code>,
        /// Today's run, by UTC, which is the same for everyone
        #[arg(long, conflicts_with = "code")]
        daily: bool,
    },
    /// Open a map in the editor
    Edit {
        /// A map file, which need not exist yet; or a built-in map, to start from a copy
        map: PathBuf,
    },
    /// List the three relations of a face, an edge or a vertex
    Relations {
        /// A face such as 4,3; an edge such as 4,3,N; or a vertex such as -1,0,L
        #[arg(allow_hyphen_values = true)]
        part: String,
    },
    /// Say whether two faces see each other, and if not, what is in the way
    Los(Between),
    /// List the faces that can be seen from one
    Fov {
        /// A map file, or the name of a built-in map
        map: PathBuf,
        /// Where the viewer stands
        #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
        from: Face,
        /// How far it sees, in steps
        #[arg(long, value_name = "R")]
        radius: u32,
    },
    /// Find the cheapest route for a unit with no traits, ignoring other units
    Path(Between),
    /// Report the errors and warnings in maps, campaigns and expeditions
    Check {
        /// Map, campaign or expedition files, or names of built-in maps
        #[arg(required = true, value_name = "MAP")]
        maps: Vec<PathBuf>,
    },
    /// Draw a map as SVG
    Render(Render),
    /// Make a playable two-sided map
    Generate(Generate),
    /// Turn a Battle for Wesnoth or Tiled map into a map file
    Import(Import),
    /// Make one file of a campaign and its maps, which a browser can open too
    Pack(Pack),
    /// Let the computer play many battles, and report how they went
    Sim(Sim),
    /// Watch a recorded battle, or verify one
    Replay {
        /// A replay, or a save
        file: PathBuf,
        /// Open no window; play it again and compare the checksum of each turn
        #[arg(long)]
        verify: bool,
    },
    /// Print a script that completes commands in a shell
    Completions {
        /// The shell to print it for
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct Between {
    /// A map file, or the name of a built-in map
    pub map: PathBuf,
    /// The face to start from
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    pub from: Face,
    /// The face to end on
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    pub to: Face,
}

#[derive(Args)]
pub struct Play {
    /// A map or campaign file, the name of a built-in map, or `campaign`
    map: PathBuf,
    /// The same seed and the same commands give the same battle [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The view to start in [default: the last one used]
    #[arg(long, ignore_case = true)]
    view: Option<ViewName>,
    /// Who plays each side, in order: human, easy, normal or hard [default: human, then normal]
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = parse_player)]
    players: Vec<Player>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum ViewName {
    #[value(name = "2d")]
    Flat,
    #[value(name = "3d")]
    Solid,
}

fn parse_player(word: &str) -> Result<Player, &'static str> {
    Player::named(word).ok_or("expected human, easy, normal or hard")
}

impl Play {
    pub fn launch(self) -> Result<Launch, Failure> {
        if let Some(reading) = files::campaign(&self.map) {
            return Ok(Launch::Campaign(reading.into_campaign().map_err(Failure::bad_input)?.path));
        }
        let scenario = files::playable(&self.map)?;
        let (sides, named) = (scenario.config.sides.len(), self.players.len());
        if named > 0 && named != sides {
            return Err(Failure::usage(format!(
                "--players names {named}, but the map has {sides} sides"
            )));
        }
        let players = if named == 0 { Player::usual(sides) } else { self.players };
        let session =
            Box::new(Session::new(scenario, players, self.seed.unwrap_or_else(platform::entropy)));
        let is_3d = self.view.map(|view| view == ViewName::Solid);
        Ok(Launch::Battle { session, is_3d, file: Some(self.map).filter(|path| path.is_file()) })
    }
}

/// A map that the editor could not show is refused here, with all of its errors.
pub fn launch_editor(map: PathBuf) -> Result<Launch, Failure> {
    if let Some(source) = files::map_source(&map).ok().filter(|_| !map.exists()) {
        return Ok(Launch::EditCopy(source));
    }
    let source = map.exists().then(|| platform::read_source(&map)).transpose();
    let source = source.map_err(|fault| Failure::bad_input(fault.to_string()))?;
    if let Some(source) = source.filter(|source| !source.text.trim().is_empty()) {
        read_unfinished(&source).into_scenario().map_err(Failure::bad_input)?;
    }
    Ok(Launch::EditFile(map))
}

pub fn completions(shell: clap_complete::Shell) -> Answer {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "ninefold", &mut script);
    let script = String::from_utf8_lossy(&script).into_owned();
    Answer::new(script.clone(), serde_json::json!({ "script": script }))
}
