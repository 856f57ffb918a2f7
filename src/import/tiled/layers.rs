//! What a map's layers hold: tiles, and the objects that mark starts.

use std::collections::BTreeMap;

use super::data;
use super::element::Element;
use super::stagger::{FARTHEST, Place};
use crate::formats::WIDEST;
use crate::import::plot::too_large;

/// About 30 layers of the largest map. Packed data could otherwise unfold without end.
const MOST_TILES: i64 = 8 << 20;
/// The side of the squares in which Tiled keeps a layer.
const BLOCK: i32 = 16;

/// Every layer, out of its groups, from the lowest.
pub fn flattened(group: &Element) -> Vec<&Element> {
    let mut layers = Vec::new();
    for child in &group.children {
        if child.name == "group" {
            layers.extend(flattened(child));
        } else {
            layers.push(child);
        }
    }
    layers
}

/// The filled places of a tile layer, block by block. `unpacked` counts tiles over all layers.
pub fn tiles(layer: &Element, unpacked: &mut i64) -> Result<Vec<(Place, u32)>, String> {
    let data = layer.all("data").next().ok_or("it has no data")?;
    let mut filled = BTreeMap::new();
    let mut fill = |corner: Place, frame: &Element, holder: &Element| {
        let (width, height) = (frame.number("width", 1..=2048)?, frame.number("height", 1..=2048)?);
        *unpacked += width * height;
        if *unpacked > MOST_TILES {
            return Err("the layers together are larger than the limit of 8 million tiles".into());
        }
        let numbers = data::numbers(data, holder, (width * height) as usize)?;
        for (row, numbers) in (corner.row..).zip(numbers.chunks(width as usize)) {
            for (column, &number) in (corner.column..).zip(numbers) {
                if number == 0 {
                    filled.remove(&Place { row, column });
                } else {
                    filled.insert(Place { row, column }, number);
                }
            }
            if filled.len() > WIDEST * WIDEST {
                return Err(too_large());
            }
        }
        Ok(())
    };
    for chunk in data.all("chunk") {
        let coordinate = |name| chunk.number(name, -FARTHEST..=FARTHEST).map(|it| it as i32);
        fill(Place { column: coordinate("x")?, row: coordinate("y")? }, chunk, chunk)?;
    }
    let has_own_tiles = !data.text.trim().is_empty() || data.all("tile").next().is_some();
    if has_own_tiles && data.all("chunk").next().is_none() {
        fill(Place { row: 0, column: 0 }, layer, data)?;
    }
    // Start tiles become sides in this order.
    let mut tiles = Vec::from_iter(filled);
    tiles.sort_by_key(|(place, _)| (place.column.div_euclid(BLOCK), place.row.div_euclid(BLOCK)));
    Ok(tiles)
}

/// The middles of an object layer's starts, in pixels, in the order of their names.
pub fn starts(layer: &Element) -> Vec<[f32; 2]> {
    let mut starts: Vec<&Element> = layer.all("object").filter(|it| is_start(it)).collect();
    starts.sort_by_key(|object| object.get("name"));
    starts.into_iter().map(middle).collect()
}

fn is_start(object: &Element) -> bool {
    let mut words = ["type", "class", "name"].into_iter().filter_map(|it| object.get(it));
    words.any(|word| word.to_lowercase().trim_end_matches(|c: char| !c.is_alphabetic()) == "start")
}

fn middle(object: &Element) -> [f32; 2] {
    let [x, y, width, height] = ["x", "y", "width", "height"]
        .map(|name| object.get(name).and_then(|it| it.parse::<f32>().ok()).unwrap_or(0.0));
    // An object that shows a tile hangs from its bottom corner, and any other from its top.
    let down = if object.get("gid").is_some() { -0.5 } else { 0.5 };
    [x + width / 2.0, y + height * down]
}
