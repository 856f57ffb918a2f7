//! What each game of a run is played on, and with which squads.

use std::path::PathBuf;
use std::sync::Arc;

use crate::campaign::{CampaignDifficulty, SquadSelection};
use crate::cli::files;
use crate::cli::output::Failure;
use crate::cli::values::{WantedTask, one_of, parse_size};
use crate::formats::{Draft, Errors, Source, read_accepted, read_map};
use crate::grid::Extent;
use crate::mapgen::{Recipe, Theme, battle, generate};
use crate::model::{Campaign, Scenario};
use crate::platform::read_campaign_at;
use crate::session::Player;
use crate::skirmish::{Contest, Lineup, Skirmish};

#[derive(clap::Args)]
pub struct Wanted {
    /// A map or campaign file; a built-in map; `campaign`; `generated`, for a new map each game; or `expedition`, for whole runs
    pub map: PathBuf,
    /// For a campaign: the mission, from 1, with the company of a player who has lost nobody
    #[arg(long, value_name = "N", conflicts_with_all = ["size", "budget", "objective", "teams"])]
    mission: Option<usize>,
    /// For a campaign: how hard it is made [default: as-written]
    #[arg(long, requires = "mission", ignore_case = true, value_parser = one_of(&CampaignDifficulty::ALL, CampaignDifficulty::word))]
    difficulty: Option<CampaignDifficulty>,
    /// For `generated`: columns by rows
    #[arg(long, value_name = "WxH", default_value = "18x13", value_parser = parse_size)]
    size: Extent,
    #[command(flatten)]
    task: WantedTask,
    /// Give each side a squad drawn by lot from this many points, anew for each game
    #[arg(long, value_name = "POINTS", conflicts_with = "task", value_parser = clap::value_parser!(u32).range(1..=999))]
    budget: Option<u32>,
    /// Fight for something other than what the map says
    #[arg(long, ignore_case = true, conflicts_with = "task", value_parser = one_of(&Contest::ALL, Contest::word))]
    objective: Option<Contest>,
    /// Play in teams: sides 1 and 4 against 2 and 3, or sides 1 and 3 against 2
    #[arg(long, ignore_case = true, conflicts_with = "task", value_parser = one_of(&Lineup::ALL, Lineup::word))]
    teams: Option<Lineup>,
    /// Take everything built on edges, and every pillar, off the map first
    #[arg(long)]
    razed: bool,
}

pub struct Fixture<'a> {
    wanted: &'a Wanted,
    /// `None` if each game has a generated one.
    map: Option<Arc<Scenario>>,
    /// Who plays each side of a mission.
    pub levels: Vec<Player>,
}

impl Wanted {
    pub fn fixture(&self) -> Result<Fixture<'_>, Failure> {
        if self.task.task.is_some() && !self.is_generated() {
            return Err(Failure::usage("--task needs the map `generated`".into()));
        }
        let campaign = files::campaign(&self.map).map(|reading| reading.into_campaign());
        let (map, levels) = match campaign.transpose().map_err(Failure::bad_input)? {
            Some(campaign) => self.mission_of(campaign).map(|(map, levels)| (Some(map), levels))?,
            None if self.mission.is_some() => return Err(self.why_no_campaign()),
            None if self.is_generated() => (None, Vec::new()),
            None => (Some(files::playable(&self.map)?), Vec::new()),
        };
        Ok(Fixture { wanted: self, map, levels })
    }

    /// Whether nothing is asked for but the map.
    pub fn is_plain(&self) -> bool {
        let Self { mission, budget, objective, teams, razed, .. } = self;
        !(mission.is_some() || budget.is_some() || objective.is_some() || teams.is_some() || *razed)
    }

    fn is_generated(&self) -> bool {
        self.map.as_os_str() == "generated" && !self.map.is_file()
    }

    /// A map is bad usage. Anything else was meant as a campaign, and has a fault of its own.
    fn why_no_campaign(&self) -> Failure {
        if self.is_generated() || files::reading(&self.map).scenario.is_some() {
            Failure::usage("--mission needs a campaign".into())
        } else {
            Failure::bad_input(Errors::among(&read_campaign_at(&self.map).findings))
        }
    }

    fn mission_of(&self, campaign: Campaign) -> Result<(Arc<Scenario>, Vec<Player>), Failure> {
        let (count, campaign) = (campaign.missions.len(), Arc::new(campaign));
        let number = self.mission.filter(|number| (1..=count).contains(number));
        let index = number.ok_or_else(|| {
            Failure::usage(format!("a campaign needs --mission, from 1 to {count}"))
        })? - 1;
        let selection =
            SquadSelection::new(&campaign, &SquadSelection::par(&campaign, index), index);
        let level = self.difficulty.unwrap_or_default();
        let session = selection.set_out(Player::Human, level, 0).map_err(Failure::bad_input)?;
        Ok((session.battle().scenario().clone(), session.players().to_vec()))
    }

    /// For naming replays.
    pub fn name(&self) -> String {
        let map =
            self.map.file_stem().unwrap_or_default().to_string_lossy().chars().take(60).collect();
        self.mission.map_or(map, |number| format!("mission-{number}"))
    }
}

/// The map's text is changed too, so that a replay of the game verifies.
fn razed(map: &Scenario) -> Result<Scenario, String> {
    let was = Draft::of(map);
    let mut now = was.clone();
    for (edge, _) in map.board.edges().filter(|(_, kind)| kind.spec().is_built) {
        now.board.set_edge(edge, None);
    }
    for (vertex, _) in map.board.vertices().filter(|(_, kind)| kind.can_fall()) {
        now.board.set_vertex(vertex, None);
    }
    let name = &map.config.name;
    let text = now
        .written_over(&Source::new(name, &map.map_text), &was)
        .ok_or("the map cannot be rewritten")?;
    read_accepted(&Source::new(name, &text), &Source::new("its classes", &map.classes_text))
}

impl Fixture<'_> {
    pub fn is_generated(&self) -> bool {
        self.map.is_none()
    }

    pub fn scenario(&self, seed: u64) -> Result<Arc<Scenario>, String> {
        let Wanted { size: Extent { width, height }, budget, objective, .. } = *self.wanted;
        let map = match &self.map {
            Some(map) => map.clone(),
            None => {
                let text = match self.wanted.task.recipe(seed) {
                    Some(recipe) => battle(&recipe)?.to_ron(),
                    None => generate(&Recipe { seed, width, height, theme: Theme::of_seed(seed) })?
                        .to_ron(),
                };
                Arc::new(
                    read_map(&Source::new("generated", &text))
                        .into_scenario()
                        .map_err(|it| it.to_string())?,
                )
            }
        };
        let map = if self.wanted.razed { Arc::new(razed(&map)?) } else { map };
        let map = match self.wanted.teams {
            Some(lineup) => Arc::new(lineup.applied_to(&map)?),
            None => map,
        };
        if (budget, objective) == (None, None) {
            return Ok(map);
        }
        let sides = map.config.sides.len();
        let mut skirmish =
            Skirmish::new(&map, sides, objective.unwrap_or(Contest::Designed), budget)?;
        (0..sides).filter(|_| budget.is_some()).for_each(|side| skirmish.hire_by_lot(side, seed));
        skirmish.scenario().map(Arc::new)
    }
}
