//! Writes the plainest TMX that says the same: tilesets inside, no groups, chunks of CSV, and of
//! the objects only the starts, as points.

use std::ops::RangeInclusive;
use std::path::Path;

use quick_xml::escape::escape;

use super::data;
use super::element::Element;
use crate::import::Opener;

const FARTHEST: i64 = 1_000_000;
const MOST_TILESETS: usize = 64;
/// The `tiled` crate keeps layers in blocks of 16×16. This is about 30 layers of the largest map.
const MOST_BLOCKS: i64 = 32_000;

struct Writer<'a> {
    text: String,
    blocks: i64,
    open: Opener<'a>,
    guesses: &'a mut Vec<String>,
}

fn number(element: &Element, name: &str, range: RangeInclusive<i64>) -> Result<i64, String> {
    let found =
        element.get(name).and_then(|it| it.trim().parse().ok()).filter(|it| range.contains(it));
    found.ok_or_else(|| {
        format!("`{name}` must be a whole number from {} to {}", range.start(), range.end())
    })
}

/// A file's own word, made fit for a message.
fn shown(word: Option<&str>) -> String {
    format!("{:?}", word.unwrap_or_default().chars().take(60).collect::<String>())
}

pub fn tmx(map: &Element, open: Opener<'_>, guesses: &mut Vec<String>) -> Result<String, String> {
    match map.get("orientation") {
        Some("hexagonal") => {}
        None => return Err("this is not a Tiled map: it has no `orientation`".to_owned()),
        other => {
            return Err(format!(
                "its orientation is {}; only hexagonal maps can be imported",
                shown(other)
            ));
        }
    }
    let choice = |name: &str, words: [&'static str; 2]| {
        let found = words.into_iter().find(|word| map.get(name).is_none_or(|it| it == *word));
        found.ok_or_else(|| format!("`{name}` must be {} or {}", words[0], words[1]))
    };
    let (axis, index) =
        (choice("staggeraxis", ["y", "x"])?, choice("staggerindex", ["odd", "even"])?);
    let [width, height, side] = ["tilewidth", "tileheight", "hexsidelength"]
        .map(|it| number(map, it, 0..=FARTHEST).unwrap_or(0));
    let text = format!(
        r#"<map version="1" orientation="hexagonal" infinite="1" width="1" height="1" tilewidth="{width}"
        tileheight="{height}" hexsidelength="{side}" staggeraxis="{axis}" staggerindex="{index}">"#
    );
    let mut writer = Writer { text, blocks: 0, open, guesses };
    if map.all("tileset").count() > MOST_TILESETS {
        return Err(format!("it has more than the limit of {MOST_TILESETS} tilesets"));
    }
    // Tiles that no tileset claims are still hexes.
    if map.all("tileset").all(|tileset| tileset.get("firstgid") != Some("1")) {
        writer.write_tileset(1, "", &Element::default());
    }
    let mut tilesets: Vec<&Element> = map.all("tileset").collect();
    tilesets.sort_by_key(|tileset| number(tileset, "firstgid", 1..=u32::MAX.into()).ok());
    tilesets.into_iter().try_for_each(|tileset| writer.tileset(tileset))?;
    writer.layers(map)?;
    Ok(writer.text + "</map>")
}

impl Writer<'_> {
    fn tileset(&mut self, tileset: &Element) -> Result<(), String> {
        let first = number(tileset, "firstgid", 1..=u32::MAX.into())?;
        let path = tileset.get("source");
        let outside = path.map(|path| (self.open)(path).and_then(|source| Element::parse(&source)));
        if let Some(Err(_)) = outside {
            self.guesses.push(format!(
                "The tileset {} cannot be read, so its tiles have no class.",
                shown(path)
            ));
        }
        let tileset = outside.as_ref().and_then(|it| it.as_ref().ok()).unwrap_or(tileset);
        let stem = path.and_then(|path| Path::new(path).file_stem()?.to_str());
        self.write_tileset(first, tileset.get("name").or(stem).unwrap_or_default(), tileset);
        Ok(())
    }

    fn write_tileset(&mut self, first: i64, name: &str, tileset: &Element) {
        let short = |text: &str| escape(&text.chars().take(60).collect::<String>()).into_owned();
        let name = short(name);
        self.text += &format!(
            r#"<tileset firstgid="{first}" name="{name}" tilecount="0" columns="1" tilewidth="1" tileheight="1">"#
        );
        for tile in tileset.all("tile").take(20_000) {
            let Ok(id) = number(tile, "id", 0..=u32::MAX.into()) else { continue };
            let class = short(tile.get("type").or(tile.get("class")).unwrap_or_default());
            self.text += &format!(r#"<tile id="{id}" type="{class}"><properties>"#);
            for wanted in ["terrain", "height"] {
                let mut properties = tile.all("properties").flat_map(|it| it.all("property"));
                let found = properties
                    .find(|it| it.get("name").is_some_and(|it| it.eq_ignore_ascii_case(wanted)));
                if let Some(value) = found.and_then(|property| property.get("value")).map(short) {
                    self.text += &format!(r#"<property name="{wanted}" value="{value}"/>"#);
                }
            }
            self.text += "</properties></tile>";
        }
        self.text += "</tileset>";
    }

    fn layers(&mut self, group: &Element) -> Result<(), String> {
        for layer in &group.children {
            match layer.name.as_str() {
                "group" => self.layers(layer)?,
                "objectgroup" => self.starts(layer),
                "layer" => self
                    .tiles(layer)
                    .map_err(|why| format!("layer {}: {why}", shown(layer.get("name"))))?,
                _ => {}
            }
        }
        Ok(())
    }

    fn tiles(&mut self, layer: &Element) -> Result<(), String> {
        let data = layer.all("data").next().ok_or("it has no data")?;
        let mut chunks: Vec<(&Element, &Element)> = data.all("chunk").map(|it| (it, it)).collect();
        if chunks.is_empty() && (!data.text.trim().is_empty() || data.all("tile").next().is_some())
        {
            chunks.push((layer, data));
        }
        self.text += r#"<layer width="1" height="1"><data encoding="csv">"#;
        for (frame, holder) in chunks {
            let corner = |name| {
                if holder.name == "chunk" {
                    number(frame, name, -FARTHEST..=FARTHEST)
                } else {
                    Ok(0)
                }
            };
            let (x, y) = (corner("x")?, corner("y")?);
            let (width, height) =
                (number(frame, "width", 1..=2048)?, number(frame, "height", 1..=2048)?);
            let blocks = |from: i64, length: i64| {
                (from + length - 1).div_euclid(16) - from.div_euclid(16) + 1
            };
            self.blocks += blocks(x, width) * blocks(y, height);
            if self.blocks > MOST_BLOCKS {
                return Err(
                    "the layers together are larger than the limit of 8 million tiles".to_owned()
                );
            }
            let numbers = data::numbers(data, holder, (width * height) as usize)?;
            self.text += &format!(r#"<chunk x="{x}" y="{y}" width="{width}" height="{height}">"#);
            self.text.extend(numbers.iter().map(|number| format!("{number},")));
            self.text.pop();
            self.text += "</chunk>";
        }
        self.text += "</data></layer>";
        Ok(())
    }

    fn starts(&mut self, layer: &Element) {
        let is_start = |object: &&Element| {
            let mut words = ["type", "class", "name"].into_iter().filter_map(|it| object.get(it));
            words.any(|word| {
                word.to_lowercase().trim_end_matches(|c: char| !c.is_alphabetic()) == "start"
            })
        };
        let mut starts: Vec<&Element> = layer.all("object").filter(is_start).take(100).collect();
        starts.sort_by_key(|object| object.get("name"));
        self.text += "<objectgroup>";
        for object in starts {
            let [x, y, width, height] = ["x", "y", "width", "height"]
                .map(|name| object.get(name).and_then(|it| it.parse::<f32>().ok()).unwrap_or(0.0));
            // An object that shows a tile hangs from its bottom corner, and any other from its top.
            let down = if object.get("gid").is_some() { -0.5 } else { 0.5 };
            self.text += &format!(r#"<object x="{}" y="{}"/>"#, x + width / 2.0, y + height * down);
        }
        self.text += "</objectgroup>";
    }
}
