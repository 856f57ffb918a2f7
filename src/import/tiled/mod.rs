//! Tiled's hexagonal maps, as TMX or JSON.
//!
//! The `tiled` crate is not used: it reads only TMX, needs a C compiler for zstd, stops at a
//! missing tileset, and puts no bound on nesting or decompression.

mod data;
mod element;
mod layers;
mod stagger;
mod tilesets;

use std::collections::BTreeMap;

use self::element::Element;
use self::stagger::Stagger;
use self::tilesets::Tilesets;
use super::legend::{Legend, Meaning};
use super::plot::{Cell, Plot, too_large};
use crate::formats::{Opener, Source, WIDEST};
use crate::grid::Face;

/// Each costs a search of the whole map.
const MOST_START_OBJECTS: usize = 100;

pub fn read(
    source: &Source,
    given: &Legend,
    open: Opener<'_>,
    guesses: &mut Vec<String>,
) -> Result<(Plot, Legend), String> {
    let map = Element::parse(source)?;
    let (plot, legend) =
        read_map(&map, given, open, guesses).map_err(|why| format!("{}: {why}", source.name))?;
    let is_unknown = |&(name, it): &(_, &Meaning)| {
        *it == Meaning::default() && !given.meanings.contains_key(name)
    };
    match legend.meanings.iter().filter(is_unknown).count() {
        0 => {}
        unknown => guesses.push(format!(
            "Taken for open ground: {unknown} kinds of tile with no known class or `terrain` \
             property. To say what they are, add --tiles FILE, edit that file, and import again."
        )),
    }
    Ok((plot, legend))
}

fn read_map(
    map: &Element,
    given: &Legend,
    open: Opener<'_>,
    guesses: &mut Vec<String>,
) -> Result<(Plot, Legend), String> {
    let (stagger, tilesets) = (Stagger::read(map)?, Tilesets::read(map, open, guesses)?);
    let layers = layers::flattened(map);
    let (mut plot, mut legend) = (Plot::default(), Legend::default());
    let (mut middles, mut unpacked) = (BTreeMap::new(), 0);
    for layer in layers.iter().filter(|layer| layer.name == "layer") {
        let tiles = layers::tiles(layer, &mut unpacked)
            .map_err(|why| format!("layer {}: {why}", layer.shown("name")))?;
        for (place, number) in tiles {
            let (name, own_meaning) = tilesets.tile(number);
            let meaning = given.meanings.get(&name).copied().unwrap_or(own_meaning);
            *legend.counts.entry(name.clone()).or_default() += 1;
            let meaning = *legend.meanings.entry(name).or_insert(meaning);
            let face = stagger.face(place);
            cover(&mut plot, face, meaning);
            middles.insert(face, stagger.middle(place));
        }
        if plot.cells.len() > WIDEST * WIDEST {
            return Err(too_large());
        }
    }
    let object_layers = layers.into_iter().filter(|layer| layer.name == "objectgroup");
    for point in object_layers.flat_map(layers::starts).take(MOST_START_OBJECTS) {
        if let Some(face) = nearest(&middles, point) {
            plot.starts.push(face);
        }
    }
    Ok((plot, legend))
}

/// What a tile does not say is left as the layers below have it.
fn cover(plot: &mut Plot, face: Face, meaning: Meaning) {
    let cell = plot.cells.entry(face).or_insert(Cell::OPEN);
    cell.terrain = meaning.terrain.unwrap_or(cell.terrain);
    cell.height = meaning.height.unwrap_or(cell.height);
    if meaning.is_start {
        plot.starts.push(face);
    }
}

fn nearest(middles: &BTreeMap<Face, [f32; 2]>, [x, y]: [f32; 2]) -> Option<Face> {
    let gap = |middle: &[f32; 2]| (middle[0] - x).hypot(middle[1] - y);
    middles.iter().min_by(|a, b| gap(a.1).total_cmp(&gap(b.1))).map(|(&face, _)| face)
}
