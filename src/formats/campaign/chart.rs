//! The chart of a campaign's country.

use crate::formats::ron::reader::{Node, Reader};
use crate::model::{CampaignChart, Kind, Landscape, Spot};

pub(super) fn read_spot<'a>(reader: &mut Reader<'a>, node: Node<'a>) -> Option<Spot> {
    let numbers = reader.tuple(node, "(20, 75)")?;
    let [x, y] = numbers.map(|it| reader.number(it, "a place on the chart, in percent,", 0..=100));
    Some([x?, y?])
}

/// `missions` is how many the campaign has.
pub(super) fn read_chart<'a>(
    reader: &mut Reader<'a>,
    node: Option<Node<'a>>,
    missions: usize,
) -> CampaignChart {
    let mut chart = CampaignChart::default();
    let valid = ["beacons", "rivers", "regions"];
    let Some(fields) = node.and_then(|it| reader.named_fields(it, "Chart", &valid)) else {
        return chart;
    };
    for item in reader.items_up_to(fields.get("beacons"), 100, "beacons") {
        let Some(beacon) = reader.fields(item, &["at", "lit_by"]) else { continue };
        let at = reader.require(&beacon, "at").and_then(|it| read_spot(reader, it));
        let what = "the number of the mission that lights it";
        let number = reader
            .require(&beacon, "lit_by")
            .and_then(|it| reader.number(it, what, 1..=missions.max(1)));
        chart.beacons.extend(at.zip(number.map(|it| it - 1)));
    }
    for item in reader.items_up_to(fields.get("rivers"), 12, "rivers") {
        let errors = reader.errors();
        let bends = reader.items_up_to(Some(item), 30, "places on a river");
        if bends.len() < 2 && reader.errors() == errors {
            reader.error(item, "a river needs at least two places: its source and its mouth");
        }
        chart.rivers.push(bends.into_iter().filter_map(|it| read_spot(reader, it)).collect());
    }
    for item in reader.items_up_to(fields.get("regions"), 40, "regions") {
        let Some(region) = reader.fields(item, &["at", "name", "landscape"]) else { continue };
        let at = reader.require(&region, "at").and_then(|it| read_spot(reader, it));
        let name = region.get("name").and_then(|it| reader.short_text(it, 24));
        let landscape = region
            .get("landscape")
            .and_then(|it| reader.choice(it, "landscape", &Landscape::ids()));
        if region.get("name").or(region.get("landscape")).is_none() {
            reader.error(item, "a region needs a `name`, a `landscape`, or both");
        }
        chart.regions.extend(at.map(|at| (at, name.unwrap_or_default(), landscape)));
    }
    chart
}
