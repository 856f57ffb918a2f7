//! The maps, classes, campaign and expedition that are built into the game.

use std::sync::{Arc, LazyLock};

use super::campaign::read::{CampaignReading, read_campaign};
use super::expedition::read::read_expedition;
use super::map::classes::{read_class_file, stock_classes};
use super::source::{OpenError, Source};
use crate::model::{Class, Expedition};

macro_rules! embedded_maps {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../maps/", $name, ".ron")))),*]
    };
}

/// Each stock map's short name and text, in the order of the menu.
const MAPS: [(&str, &str); 6] =
    embedded_maps!["ford", "terraces", "cloister", "gatehouse", "causeway", "crossroads"];

const CAMPAIGN: [(&str, &str); 11] = embedded_maps![
    "campaign/campaign",
    "campaign/01-toll-road",
    "campaign/02-orchard",
    "campaign/03-mill",
    "campaign/04-ford",
    "campaign/05-cloister",
    "campaign/06-gatehouse",
    "campaign/07-night-raid",
    "campaign/08-terraces",
    "campaign/09-fen",
    "campaign/10-siege"
];

pub fn map_names() -> impl Iterator<Item = &'static str> {
    MAPS.into_iter().map(|(name, _)| name)
}

pub fn map(name: &str) -> Option<Source> {
    find(&MAPS, name)
}

pub fn classes() -> Vec<Class> {
    static READ: LazyLock<Vec<Class>> =
        LazyLock::new(|| read_class_file(&stock_classes()).expect("a test has checked them"));
    READ.clone()
}

pub fn campaign() -> CampaignReading {
    let open = |file: &str| {
        let found = find(&CAMPAIGN, &format!("campaign/{}", file.trim_end_matches(".ron")));
        found.ok_or(OpenError::Missing)
    };
    read_campaign(&Source::new("maps/campaign/campaign.ron", CAMPAIGN[0].1), &open)
}

pub fn expedition_source() -> Source {
    Source::new("assets/expedition.ron", include_str!("../../assets/expedition.ron"))
}

pub fn expedition() -> Arc<Expedition> {
    static READ: LazyLock<Arc<Expedition>> = LazyLock::new(|| {
        read_expedition(&expedition_source()).expedition.expect("a test has checked it")
    });
    READ.clone()
}

fn find(files: &[(&str, &str)], name: &str) -> Option<Source> {
    let (name, text) = files.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
    Some(Source::new(&format!("maps/{name}.ron"), text))
}
