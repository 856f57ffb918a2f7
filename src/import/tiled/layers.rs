//! A map's layers, and the tiles that they hold.

use std::collections::BTreeMap;

use super::data;
use super::element::Element;
use super::stagger::{FARTHEST, Place};
use crate::formats::WIDEST;
use crate::import::plot::too_large;

/// About 30 layers of the largest map. Packed data could otherwise unfold without end.
const MOST_TILES: i64 = 8 << 20;

/// With what its groups do to it.
pub struct Layer<'a> {
    pub element: &'a Element,
    pub is_visible: bool,
    /// In pixels.
    pub offset: [f32; 2],
}

/// Every layer of tiles or objects, out of its groups, from the lowest.
pub fn flattened(group: &Element) -> Vec<Layer<'_>> {
    let mut layers = Vec::new();
    for element in &group.children {
        let inside = match element.name.as_str() {
            "group" => flattened(element),
            "layer" | "objectgroup" => vec![Layer { element, is_visible: true, offset: [0.0; 2] }],
            _ => continue,
        };
        let [x, y] = ["offsetx", "offsety"]
            .map(|name| element.get(name).and_then(|it| it.parse::<f32>().ok()).unwrap_or(0.0));
        layers.extend(inside.into_iter().map(|layer| Layer {
            is_visible: layer.is_visible && element.is_visible(),
            offset: [layer.offset[0] + x, layer.offset[1] + y],
            ..layer
        }));
    }
    layers
}

/// The filled places of a tile layer, row by row. `unpacked` counts tiles over all layers.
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
    Ok(Vec::from_iter(filled))
}
