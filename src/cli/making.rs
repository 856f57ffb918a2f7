//! The commands that write a file: `render`, `generate`, `import` and `pack`.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::files;
use super::output::{Answer, Failure};
use super::values::{WantedTask, one_of, parse_size};
use crate::board::Walker;
use crate::formats::{self, Diagnostic, Draft, Errors, Source, read_map};
use crate::grid::{Extent, Face};
use crate::import::{self, Imported, Legend, Options};
use crate::mapgen::{Recipe, Theme};
use crate::model::Kind;
use crate::platform::{self, read_up_to};
use crate::svg::{self, Overlays};

#[derive(Args)]
pub struct Output {
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Replace the file if there is one
    #[arg(long)]
    force: bool,
}

#[derive(Args)]
#[command(group = clap::ArgGroup::new("overlay").multiple(true))]
pub struct Render {
    /// A map file, or the name of a built-in map
    map: PathBuf,
    #[command(flatten)]
    to_file: Output,
    /// Where a field of view or a path starts
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, requires = "overlay")]
    from: Option<Face>,
    /// Show the field of view of this radius
    #[arg(long, value_name = "R", requires = "from", group = "overlay")]
    radius: Option<u32>,
    /// Show the cheapest path to this face
    #[arg(
        long,
        value_name = "X,Y",
        allow_hyphen_values = true,
        requires = "from",
        group = "overlay"
    )]
    to: Option<Face>,
}

#[derive(Args)]
pub struct Generate {
    /// The same seed and flags give the same map [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Columns by rows, from 12x9 to 512x512
    #[arg(long, value_name = "WxH", default_value = "18x13", value_parser = parse_size)]
    size: Extent,
    /// The kind of country [default: chosen by the seed]
    #[arg(long, ignore_case = true, conflicts_with_all = ["task", "landscape"], value_parser = one_of(&Theme::ALL, Theme::name))]
    theme: Option<Theme>,
    #[command(flatten)]
    task: WantedTask,
    #[command(flatten)]
    to_file: Output,
}

#[derive(Args)]
pub struct Import {
    /// A Wesnoth map or scenario, or a hexagonal Tiled map as TMX or JSON
    file: PathBuf,
    #[command(flatten)]
    to_file: Output,
    /// A file that says what a Tiled map's tiles stand for. If there is none, it is drafted
    #[arg(long, value_name = "FILE")]
    tiles: Option<PathBuf>,
    /// If the map has no starts, choose two fair ones, so that it can be played at once
    #[arg(long)]
    add_starts: bool,
}

#[derive(Args)]
pub struct Pack {
    /// A campaign's file, or a folder that has a campaign.ron
    campaign: PathBuf,
    #[command(flatten)]
    to_file: Output,
}

impl Output {
    fn write(&self, text: &str) -> Result<(), Failure> {
        files::create(&self.output, text, self.force).map_err(Failure::bad_input)
    }

    /// Writes a map, and says what it is and what `check` makes of it.
    fn write_map(
        &self,
        draft: &Draft,
        text: &str,
        heading: &str,
        guesses: &[String],
    ) -> Result<Answer, Failure> {
        let (text, path) = (format!("// {heading}\n{text}"), self.output.display().to_string());
        self.write(&text)?;
        let findings = read_map(&Source::new(&path, &text)).findings;
        let warnings: Vec<String> = findings.iter().map(Diagnostic::headline).collect();
        let (Extent { width, height }, sides) = (draft.board.extent(), draft.sides.len());
        let summary = format!("{path}: {:?}, {width}×{height}, {sides} sides", draft.name);
        let json = json!({ "output": path, "name": draft.name, "width": width, "height": height, "sides": sides, "guesses": guesses, "warnings": warnings });
        Ok(Answer::new([&[summary], guesses, &warnings].concat().join("\n"), json))
    }
}

pub fn render(
    &Render { ref map, ref to_file, from, radius, to }: &Render,
) -> Result<Answer, Failure> {
    let scenario = files::scenario_with(map, &Vec::from_iter(from.into_iter().chain(to)))?;
    let (board, mut overlays) = (&scenario.board, Overlays::default());
    if let Some((from, radius)) = from.zip(radius) {
        overlays.sight = Some((from, board.field_of_view(from, radius).into_iter().collect()));
        overlays.caption = format!("In sight of ({from}), within {radius}. ");
    }
    if let Some((from, to)) = from.zip(to) {
        overlays.route = board.route(&Walker::PLAIN, from, to);
        overlays.caption += &match &overlays.route {
            Some(route) => format!("The path from ({from}) to ({to}) costs {}.", route.cost),
            None => format!("There is no path from ({from}) to ({to})."),
        };
    }
    // An earlier picture of ours can always be drawn again.
    let start = svg::SIGNATURE.as_bytes();
    let output = to_file.output.clone();
    let is_stale = output.is_file()
        && read_up_to(&output, start.len() - 1).is_ok_and(|it| it == start || it.is_empty());
    Output { output, force: to_file.force || is_stale }.write(&svg::draw(&scenario, &overlays))?;
    let path = to_file.output.display().to_string();
    Ok(Answer::new(format!("{path}: drawn. {}", overlays.caption), json!({ "output": path })))
}

pub fn generate(
    &Generate { seed, size, theme, ref task, ref to_file }: &Generate,
) -> Result<Answer, Failure> {
    let (seed, Extent { width, height }) =
        (seed.unwrap_or_else(|| platform::entropy() % 1_000_000), size);
    if let Some(recipe) = task.recipe(seed) {
        let arena = crate::mapgen::battle(&recipe).map_err(Failure::bad_input)?;
        let (task, landscape) = (recipe.task.word(), recipe.landscape.id());
        let (name, about) = (recipe.task.name(), recipe.task.about());
        let heading = format!(
            "ninefold generate --seed {seed} --task {task} --landscape {landscape}\n// {name}: {about}"
        );
        return to_file.write_map(&arena.draft, &arena.to_ron(), &heading, &[]);
    }
    let theme = theme.unwrap_or(Theme::of_seed(seed));
    let draft = crate::mapgen::generate(&Recipe { seed, width, height, theme })
        .map_err(Failure::bad_input)?;
    let heading =
        format!("ninefold generate --seed {seed} --size {width}x{height} --theme {}", theme.name());
    to_file.write_map(&draft, &draft.to_ron(), &heading, &[])
}

pub fn import(Import { file, to_file, tiles, add_starts }: &Import) -> Result<Answer, Failure> {
    let read = |path: &Path| {
        platform::read_source(path).map_err(|fault| Failure::bad_input(fault.to_string()))
    };
    let legend = match tiles.as_ref().filter(|path| path.exists()) {
        Some(path) => Legend::read(&read(path)?)
            .map_err(|faults| Failure::bad_input(Errors::among(&faults)))?,
        None => Legend::default(),
    };
    let name = file.file_stem().unwrap_or_default().to_string_lossy().replace('_', " ");
    let open = |path: &str| platform::read_beside(file, path);
    let options = Options { name: &name, legend: &legend, adds_starts: *add_starts };
    let Imported { draft, mut guesses, legend } =
        import::import(&read(file)?, &options, &open).map_err(Failure::bad_input)?;
    if let Some(path) = tiles.as_ref().filter(|path| !path.exists() && !legend.meanings.is_empty())
    {
        files::create(path, &legend.to_ron(), false).map_err(Failure::bad_input)?;
        guesses
            .push(format!("Drafted {}. Edit it, and import again with --force.", path.display()));
    }
    to_file.write_map(
        &draft,
        &draft.to_ron(),
        "Imported. Rows are written as the board looks: north first.",
        &guesses,
    )
}

pub fn pack(Pack { campaign, to_file }: &Pack) -> Result<Answer, Failure> {
    let file = if campaign.is_dir() { campaign.join("campaign.ron") } else { campaign.clone() };
    let reading = platform::read_campaign_at(&file);
    let warnings: Vec<String> = reading.findings.iter().map(Diagnostic::headline).collect();
    let campaign = reading.into_campaign().map_err(Failure::bad_input)?;
    let source = platform::read_source(&file).map_err(|it| Failure::bad_input(it.to_string()))?;
    let text = formats::pack(&source, &campaign)
        .map_err(|why| Failure::bad_input(format!("{}: {why}", file.display())))?;
    to_file.write(&text)?;
    let (path, missions) = (to_file.output.display().to_string(), campaign.missions.len());
    let summary = format!(
        "{path}: {:?}, {missions} missions, {} kB",
        campaign.name,
        text.len().div_ceil(1000)
    );
    let json = json!({ "output": path, "name": campaign.name, "missions": missions, "warnings": warnings });
    Ok(Answer::new([vec![summary], warnings].concat().join("\n"), json))
}
