//! A campaign and its maps as one file.

use super::read::{FIELDS, MISSION_FIELDS, VERSION, is_held, read_packed};
use crate::formats::ron::patch::Patch;
use crate::formats::ron::reader::Reader;
use crate::formats::ron::syntax::skip_comments;
use crate::formats::ron::write;
use crate::formats::source::{LARGEST_FILE, Source};
use crate::model::Campaign;

/// The text of `campaign`'s file, with each map where its path stood. Comments are kept, and each
/// mission keeps its id, so that progress holds from one packing to the next.
pub fn pack(source: &Source, campaign: &Campaign) -> Result<String, String> {
    let text = with_maps(source, campaign).ok_or("it changed while it was being packed")?;
    if text.len() > LARGEST_FILE {
        return Err(format!("packed, it is larger than the limit of {} MiB", LARGEST_FILE >> 20));
    }
    read_packed(&Source::new("the packed file", &text))
        .into_campaign()
        .map_err(|it| it.to_string())?;
    Ok(text)
}

fn with_maps(source: &Source, campaign: &Campaign) -> Option<String> {
    let (mut reader, mut patch) = (Reader::new(source), Patch::new(&source.text));
    let file = reader.document("Campaign", VERSION, &FIELDS)?;
    patch.replace(file.get("version")?, &VERSION.to_string());
    for (item, mission) in reader.items(file.get("missions")).into_iter().zip(&campaign.missions) {
        let fields = reader.fields(item, &MISSION_FIELDS)?;
        if is_held(fields.get("map")?) {
            continue;
        }
        // It is not indented, which would change any text in it that runs over lines.
        let map = without_attributes(&mission.scenario.map_text);
        patch.splice(patch.span(fields.written("map")?), format!("\n{}\n", map.trim()));
        if fields.get("id").is_none() {
            patch.set_fields(&fields, &[("id", write::text(&mission.id))]);
        }
    }
    Some(patch.finish())
}

/// RON allows `#![enable(…)]` only at the top of a file, and none of them changes a map.
fn without_attributes(map: &str) -> String {
    let body = skip_comments(map);
    let head = map[..map.len() - body.len()].split_inclusive('\n');
    head.filter(|line| !line.trim_start().starts_with("#!")).chain([body]).collect()
}
