//! A campaign as a chart: the one that its file gives, or else a road that winds over a few sheets.

use std::ops::Range;

use glam::Vec2;

use crate::app::chart::{Chart, Land, Place, Region, Stop, StopState, Token};
use crate::campaign::Progress;
use crate::formats::versioned::digest;
use crate::gfx::Icon;
use crate::grid::Face;
use crate::model::{Campaign, Site, Spot};
use crate::scene::Scatter;

/// The most missions on a sheet that is laid out here.
const PER_SHEET: usize = 12;
const SITES: [Site; 7] =
    [Site::Village, Site::Tower, Site::Mill, Site::Camp, Site::Ruin, Site::Farm, Site::Gate];

/// The missions that share a sheet with this one.
pub fn sheet_of(campaign: &Campaign, mission: usize) -> Range<usize> {
    let count = campaign.missions.len();
    let is_charted = campaign.missions[0].at.is_some();
    let length = if is_charted { count } else { count.div_ceil(count.div_ceil(PER_SHEET)) };
    let first = mission.min(count - 1) / length * length;
    first..count.min(first + length)
}

/// Places along a road that climbs the sheet from side to side.
fn winding(count: usize, size: Vec2, seed: u32) -> Vec<Vec2> {
    let rows = (count as f32 * size.y / size.x * 0.9).sqrt().round().clamp(1.0, count as f32);
    let mut scatter = Scatter::new(Face::default(), seed);
    let place = |index: usize| {
        let way = (index as f32 + 0.5) / count as f32 * rows;
        let (row, along) = (way.floor(), way.fract());
        let across = if row % 2.0 == 0.0 { along } else { 1.0 - along };
        let up = (row + 0.3 + 0.4 * along + scatter.between(-0.08, 0.08)) / rows;
        Vec2::new(0.08 + 0.84 * across, 0.98 - 0.92 * up)
    };
    (0..count).map(place).collect()
}

fn land(campaign: &Campaign, sheet: Range<usize>, size: Vec2) -> Land {
    let seed = (digest(&[&campaign.name]) >> 40) as u32 + sheet.start as u32;
    let spot = |&[x, y]: &Spot| Vec2::new(x.into(), y.into()) / 100.0;
    let (chart, is_charted) = (&campaign.chart, campaign.missions[0].at.is_some());
    let place = |(index, usual): (usize, Vec2)| {
        let mission = &campaign.missions[index];
        let is_last = index + 1 == campaign.missions.len();
        let site = if is_last { Site::Keep } else { SITES[index % SITES.len()] };
        Place {
            at: mission.at.as_ref().map_or(usual, spot),
            landscape: mission.scenario.config.landscape,
            site: mission.site.or((!is_charted).then_some(site)),
            name: mission.scenario.config.name.clone(),
        }
    };
    let region = |(at, name, landscape): &(Spot, String, _)| Region {
        at: spot(at),
        landscape: *landscape,
        name: name.clone(),
    };
    let mut rivers = Vec::from_iter(chart.rivers.iter().map(|it| it.iter().map(spot).collect()));
    if !is_charted {
        let mut scatter = Scatter::new(Face::default(), seed + 1);
        rivers
            .push([0.0, 0.3, 0.65, 1.0].map(|y| Vec2::new(scatter.between(0.25, 0.75), y)).into());
    }
    Land {
        seed,
        places: sheet.clone().zip(winding(sheet.len(), size, seed)).map(place).collect(),
        roads: (1..sheet.len()).map(|index| (index - 1, index)).collect(),
        rivers,
        unlabelled: Vec::new(),
        regions: chart.regions.iter().map(region).collect(),
        beacons: chart.beacons.iter().map(|it| spot(&it.0)).collect(),
    }
}

/// One sheet, for a room of this size, with nothing selected.
pub fn chart(campaign: &Campaign, progress: &Progress, sheet: Range<usize>, size: Vec2) -> Chart {
    let next = progress.next_mission(campaign);
    let stop = |index: usize| {
        let (id, token) = (&campaign.missions[index].id, Token::Number(index + 1));
        let mut stop = match progress.victory(id) {
            Some(victory) if victory.challenge => Stop {
                badge: Some(Icon::STAR),
                ..Stop::new(StopState::Done, token, "Won, with its challenge met.")
            },
            Some(_) => {
                Stop::new(StopState::Done, token, "Won. It can be played again for its challenge.")
            }
            None if next == Some(index) => Stop::new(StopState::Open, token, "The next mission."),
            None => Stop {
                refusal: Some("Win the missions before it".to_owned()),
                ..Stop::new(StopState::Ahead, token, "Not yet won.")
            },
        };
        let beacons = campaign.chart.beacons.iter().enumerate();
        stop.lights = beacons.filter(|(_, it)| it.1 == index).map(|it| it.0).collect();
        stop.is_fresh = progress.victories.last().is_some_and(|last| last.mission == *id);
        stop
    };
    let stops = sheet.clone().map(stop).collect();
    Chart { land: land(campaign, sheet, size), stops, selected: None }
}

/// How many beacons burn.
pub fn beacons_lit(campaign: &Campaign, progress: &Progress) -> usize {
    let is_lit = |it: &&(Spot, usize)| progress.victory(&campaign.missions[it.1].id).is_some();
    campaign.chart.beacons.iter().filter(is_lit).count()
}
