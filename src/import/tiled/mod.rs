//! Tiled's hexagonal maps.
//!
//! The `tiled` crate reads only TMX, needs a C compiler for zstd, stops at a missing tileset, and
//! puts no bound on nesting or decompression. So either format is first boiled down to plain,
//! bounded TMX, and the crate reads that.

mod data;
mod element;
mod plain;

use std::collections::BTreeMap;
use std::path::Path;

use tiled::{
    ChunkData, LayerTile, LayerType, Loader, Map, PropertyValue, StaggerAxis, StaggerIndex,
    TileLayer,
};

use self::element::Element;
use super::Opener;
use super::legend::{Legend, Meaning};
use super::plot::{Cell, Plot, too_large};
use crate::formats::{Source, WIDEST};
use crate::grid::Face;

pub fn read(
    source: &Source,
    given: &Legend,
    open: Opener<'_>,
    guesses: &mut Vec<String>,
) -> Result<(Plot, Legend), String> {
    let named = |why: String| format!("{}: {why}", source.name);
    let text = plain::tmx(&Element::parse(source)?, open, guesses).map_err(named)?;
    let mut loader = Loader::with_reader(|_: &Path| std::io::Result::Ok(text.as_bytes()));
    let map = loader.load_tmx_map("map.tmx").map_err(|error| named(error.to_string()))?;
    let (mut plot, mut legend, mut places) = (Plot::default(), Legend::default(), BTreeMap::new());
    for ((column, row), tile) in tiles(&map) {
        let name = (tile.get_tileset().name.clone(), tile.id());
        *legend.counts.entry(name.clone()).or_default() += 1;
        let told = given.meanings.get(&name).copied();
        let meaning = *legend
            .meanings
            .entry(name)
            .or_insert_with(|| told.unwrap_or_else(|| own_meaning(&tile)));
        let face = face_of(&map, column, row);
        let cell = plot.cells.entry(face).or_insert(Cell::OPEN);
        (cell.terrain, cell.height) =
            (meaning.terrain.unwrap_or(cell.terrain), meaning.height.unwrap_or(cell.height));
        plot.starts.extend(meaning.is_start.then_some(face));
        places.insert(face, middle(&map, column, row));
        if plot.cells.len() > WIDEST * WIDEST {
            return Err(named(too_large()));
        }
    }
    let objects =
        map.layers().filter_map(|layer| layer.as_object_layer()).flat_map(|it| it.objects());
    for start in objects.take(100) {
        let gap = |&(_, [x, y]): &(&Face, &[f32; 2])| (x - start.x).hypot(y - start.y).to_bits();
        plot.starts.extend(places.iter().min_by_key(gap).map(|(face, _)| *face));
    }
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

/// Layer by layer, from the lowest.
fn tiles(map: &Map) -> impl Iterator<Item = ((i32, i32), LayerTile<'_>)> {
    let layers = map.layers().filter_map(|layer| match layer.layer_type() {
        LayerType::Tiles(TileLayer::Infinite(layer)) => Some(layer),
        _ => None,
    });
    layers.flat_map(|layer| {
        let mut chunks: Vec<_> = layer.chunks().collect();
        chunks.sort_by_key(|&(place, _)| place);
        chunks.into_iter().flat_map(|((across, down), chunk)| {
            let (width, height) = (ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
            (0..width * height).filter_map(move |index| {
                let (x, y) = (index % width, index / width);
                Some(((across * width + x, down * height + y), chunk.get_tile(x, y)?))
            })
        })
    })
}

fn own_meaning(tile: &LayerTile<'_>) -> Meaning {
    let Some(tile) = tile.get_tile() else { return Meaning::default() };
    let property = |name: &str| match tile.properties.get(name) {
        Some(PropertyValue::StringValue(value)) => Some(value.as_str()),
        _ => None,
    };
    let meaning = Meaning::of_word(property("terrain").unwrap_or(&tile.user_type));
    let height = property("height").and_then(|it| it.trim().parse().ok()).map(|it: u8| it.min(9));
    Meaning { height: height.or(meaning.height), ..meaning }
}

/// Whether a column, or on a pointy-topped map a row, is the kind that is pushed half a hex on.
fn shift(map: &Map, line: i32) -> i32 {
    (line + i32::from(map.stagger_index == StaggerIndex::Even)).rem_euclid(2)
}

/// A pointy-topped map is given a quarter turn to the left.
fn face_of(map: &Map, column: i32, row: i32) -> Face {
    let (x, half_rows) = match map.stagger_axis {
        StaggerAxis::X => (column, -2 * row - shift(map, column)),
        StaggerAxis::Y => (row, 2 * column + shift(map, row)),
    };
    Face::in_column(x, half_rows + shift(map, 0))
}

/// In Tiled's pixels.
fn middle(map: &Map, column: i32, row: i32) -> [f32; 2] {
    let [width, height] = [map.tile_width, map.tile_height].map(|it| it as f32);
    let side = map.hex_side_length.unwrap_or(0) as f32;
    let staggered = |line: i32, size: f32| line as f32 * (size + side) / 2.0 + size / 2.0;
    let straight = |line: i32, other: i32, size: f32| {
        (line as f32 + 0.5 + shift(map, other) as f32 / 2.0) * size
    };
    match map.stagger_axis {
        StaggerAxis::X => [staggered(column, width), straight(row, column, height)],
        StaggerAxis::Y => [straight(column, row, width), staggered(row, height)],
    }
}
