//! The way on the chart: where the company is, has been and can go.

use glam::Vec2;

use super::ExpeditionScreen;
use super::dialogs::Dialog;
use super::scenery::{self, Spot};
use super::stop_card::{reward_icon, stop_icon, task_icon};
use crate::app::chart::{self, Chart, Land, Place, StopState, Token};
use crate::app::context::Context;
use crate::app::run_words;
use crate::expedition::{Ending, Run, Stage, Stop};
use crate::formats::versioned::digest;
use crate::gfx::{Icon, Painter, Rect};
use crate::grid::Face;
use crate::model::{Reward, Site, Task};
use crate::scene::Scatter;
use crate::ui::materials::heading;
use crate::ui::theme::*;
use crate::ui::{Card, DIGITS};

/// Every stop, in the order of the chart's places after the first, which is where the way begins.
fn spots(run: &Run) -> Vec<Spot> {
    let rows = run.route.iter().enumerate();
    rows.flat_map(|(depth, row)| (0..row.len()).map(move |index| (depth, index))).collect()
}

pub fn state(run: &Run, (depth, index): Spot) -> StopState {
    match run.stage() {
        Stage::Battle if (depth, index) == scenery::here(run) => StopState::Open,
        Stage::Road(open) if depth == run.way.len() && open.contains(&index) => StopState::Open,
        _ if run.way.get(depth) == Some(&index) => StopState::Done,
        _ if run.can_reach(depth, index) => StopState::Ahead,
        _ => StopState::PassedBy,
    }
}

fn site(stop: &Stop) -> Option<Site> {
    let Some(encounter) = &stop.encounter else {
        return stop.rewards.first().map(|reward| match reward {
            Reward::Rest => Site::Camp,
            Reward::Recruit => Site::Village,
            Reward::Training => Site::Mill,
            Reward::Relic => Site::Stones,
        });
    };
    Some(match encounter.task {
        Task::Field => Site::Farm,
        Task::Beacons => Site::Tower,
        Task::StormFort | Task::HoldFort => Site::Gate,
        Task::Ambush => Site::Ruin,
        Task::Escort => Site::Bridge,
        Task::Boss => Site::Keep,
    })
}

/// It runs from left to right, or on a sheet that `is_tall`, from the foot upward.
fn land(run: &Run, is_tall: bool) -> Land {
    let seed = digest(&[&run.code.to_string()]) as u32;
    let mut scatter = Scatter::new(Face::default(), seed);
    let at = |along: f32, across: f32| {
        if is_tall {
            Vec2::new(across, 0.955 - 0.87 * along)
        } else {
            Vec2::new(0.045 + 0.885 * along, across)
        }
    };
    let (spots, depths) = (spots(run), run.route.len() as f32);
    let landscape = run.route[0][0].landscape;
    let mut places =
        vec![Place { at: at(0.0, 0.52), landscape, site: None, name: "The start".to_owned() }];
    let mut roads = Vec::from_iter((1..=run.route[0].len()).map(|to| (0, to)));
    for (from, &(depth, index)) in (1..).zip(&spots) {
        let (row, stop) = (run.route[depth].len() as f32, &run.route[depth][index]);
        // Every other row is shifted, so that neighbours' names do not meet.
        let stagger = if depth % 2 == 0 { -0.035 } else { 0.035 } + scatter.between(-0.02, 0.02);
        let across = 0.51 + (index as f32 - (row - 1.0) / 2.0) * (0.84 / row).min(0.34) + stagger;
        let along = (depth as f32 + 1.0 + scatter.between(-0.1, 0.1)) / depths;
        places.push(Place {
            at: at(along, across),
            landscape: stop.landscape,
            site: site(stop),
            name: stop.name.clone(),
        });
        let next = from + run.route[depth].len() - index;
        roads.extend(stop.roads.iter().map(|to| (from, next + to)));
    }
    let crossing = (2.5 + (seed % 3) as f32) / depths;
    let river =
        [0.0, 0.3, 0.65, 1.0].map(|across| at(crossing + scatter.between(-0.012, 0.012), across));
    let is_named = |spot: Spot| {
        spot.0 + 1 == run.route.len()
            || matches!(state(run, spot), StopState::Done | StopState::Open)
    };
    let unnamed = (1..).zip(spots).filter(|it| !is_named(it.1)).map(|it| it.0);
    let unlabelled = [0].into_iter().chain(unnamed).collect();
    Land { seed, places, roads, unlabelled, rivers: vec![river.to_vec()], ..Land::default() }
}

fn token(run: &Run, spot: Spot) -> chart::Stop {
    let (stop, state) = (&run.route[spot.0][spot.1], state(run, spot));
    let task = stop.encounter.as_ref().map_or("No battle", |it| it.task.name());
    let rewards: String = stop.rewards.iter().map(|it| format!(" {}.", it.name())).collect();
    let badge = match state {
        StopState::Done if spot != scenery::here(run) => None,
        StopState::Done if run.ending().is_some_and(|it| it != Ending::Won) => Some(Icon::CROSS),
        StopState::Done => Some(Icon::FLAG),
        StopState::Open | StopState::Ahead => {
            stop.encounter.as_ref().and(stop.rewards.first()).map(|&it| reward_icon(it))
        }
        StopState::PassedBy => None,
    };
    chart::Stop {
        badge,
        ..chart::Stop::new(state, Token::Icon(stop_icon(stop)), format!("{task}.{rewards}"))
    }
}

/// What the chart's marks mean, in two columns.
fn legend(painter: &mut Painter, area: Rect) {
    let tasks = Task::ALL.map(|it| (task_icon(it), it.name()));
    let rewards = [Reward::Rest, Reward::Recruit, Reward::Training, Reward::Relic];
    let marks = tasks
        .into_iter()
        .chain([(Icon::SKULL, "A hard battle")])
        .chain(rewards.map(|it| (reward_icon(it), it.name())));
    for ((icon, name), cell) in marks.zip(area.grid(2, area.size.y / 6.0, 0.0)) {
        let centre = Vec2::new(cell.min.x + 14.0, cell.centre().y);
        painter.fill(&Painter::regular(centre, 13.0, 6), PARCHMENT);
        painter.icon(icon, centre, 15.0, PANEL);
        painter.text(name, centre + Vec2::X * 20.0, 0.0, NOTE, TEXT);
    }
}

impl ExpeditionScreen {
    /// Returns the stop that was pressed.
    pub(super) fn show_chart(&mut self, cx: &mut Context, run: &Run, rect: Rect) -> Option<Spot> {
        let spots = spots(run);
        let mut start = chart::Stop::new(
            StopState::Done,
            Token::Icon(Icon::DOOR),
            "Where the company set out.",
        );
        start.badge = run.way.is_empty().then_some(Icon::FLAG);
        let chart = Chart {
            land: land(run, rect.size.y > rect.size.x),
            stops: [start].into_iter().chain(spots.iter().map(|&it| token(run, it))).collect(),
            selected: spots.iter().position(|&it| Some(it) == self.selected).map(|it| it + 1),
        };
        let pressed =
            self.chart.show(cx, rect, &chart).and_then(|it| spots.get(it.checked_sub(1)?));
        let open = spots.iter().filter(|&&it| state(run, it) == StopState::Open);
        let keyed = open.zip(DIGITS).find(|it| cx.ui.take_key(&[it.1])).map(|it| it.0);
        pressed.or(keyed).copied()
    }

    pub(super) fn way(&mut self, cx: &mut Context, run: &Run) {
        scenery::table(cx, run);
        let (is_narrow, is_fighting) = (cx.ui.is_narrow(), matches!(run.stage(), Stage::Battle));
        let (title, advice) = match run.stage() {
            Stage::Road(_) => ("Choose the way", "Press a red stop to see what waits there."),
            Stage::Battle => ("The battle waits", "Press the red stop to go back to the battle."),
            Stage::Company(_) | Stage::Reward { .. } | Stage::Over(_) => {
                ("The way ahead", "Press any stop to see what waits there.")
            }
        };
        let mut room = self.header(cx, run, title);
        let panel =
            (!is_narrow).then(|| room.take_right((room.size.x * 0.3).clamp(330.0, 400.0), MARGIN));
        if is_narrow {
            self.say(cx, &mut room, advice, TEXT);
            room.take_top(GAP, 0.0);
        }
        let strip = (!run.company.is_empty())
            .then(|| room.take_bottom(super::company::strip_height(&cx.ui), GAP + 2.0));
        if let Some(spot) = self.show_chart(cx, run, room) {
            (self.selected, self.dialog) = (Some(spot), is_narrow.then_some(Dialog::Stop(spot)));
        }
        if let Some(panel) = panel {
            cx.ui.panel(panel);
            match self.selected.or(is_fighting.then(|| scenery::here(run))) {
                Some(spot) => self.stop_in_panel(cx, run, spot, panel.inset(14.0)),
                None => self.guide(cx, run, panel.inset(14.0), advice),
            }
        }
        if let Some(strip) = strip {
            self.company_strip(cx, run, strip);
        }
    }

    /// What the panel says while no stop is selected.
    fn guide(&mut self, cx: &mut Context, run: &Run, mut inside: Rect, advice: &str) {
        let (painter, mut card) = (&mut cx.ui.painter, Card::default());
        let title =
            format!("Stop {} of {}", (run.way.len() + 1).min(run.route.len()), run.route.len());
        heading(painter, inside.take_top(28.0, GAP), &title, BANNER, ACCENT);
        card.styled(advice, STRONG, TEXT);
        card.styled("Roads run only onward, so look at where each one leads. A stop's small seal is its reward.", NOTE, TEXT);
        let last = run.route.last().into_iter().flatten().filter_map(|stop| {
            let boss = run.content().class(stop.encounter.as_ref()?.boss.as_ref()?)?;
            Some(format!("{} holds {}.", boss.name, stop.name))
        });
        card.styled(Vec::from_iter(last).join(" "), NOTE, ACCENT);
        if let Some(losses) = run_words::losses(run) {
            card.styled(losses, NOTE, QUIET);
        }
        self.said += &card.text();
        legend(painter, inside.take_bottom(186.0, PADDING));
        let sheet = inside.take_bottom(
            (card.size(painter, inside.size.x - 27.0).y + 20.0).min(inside.size.y),
            GAP + 2.0,
        );
        card.draw_on_parchment(painter, sheet, 10.0);
        if inside.size.y >= 70.0 {
            self.portray(cx, run, inside, scenery::here(run), true);
        }
    }
}
