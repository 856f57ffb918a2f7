//! A Tiled file as a tree in TMX's terms, whether it was written as XML or as JSON.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::str::FromStr;

use quick_xml::events::{BytesStart, Event};
use serde_json::Value;

use crate::formats::{Diagnostic, Severity, Source};

const DEEPEST: usize = 64;
const MOST_PROPERTIES: usize = 40;
const MOST_ELEMENTS: usize = 1_500_000;

#[derive(Default)]
pub struct Element {
    pub name: String,
    attributes: BTreeMap<String, String>,
    pub children: Vec<Element>,
    pub text: String,
}

/// Scripts that write maps may give one as `3.0`, or in quotes.
pub fn whole_number<T: FromStr>(word: &str) -> Option<T> {
    let word = word.trim().trim_matches('"');
    word.strip_suffix(".0").unwrap_or(word).parse().ok()
}

fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

impl Element {
    /// An error names the file and the place.
    pub fn parse(source: &Source) -> Result<Self, String> {
        let text = &source.text;
        let parsed = if text.trim_start().starts_with('{') {
            serde_json::from_str(text).map(|value| Self::from_json("map", &value)).map_err(
                |error| {
                    let before = text.split_inclusive('\n').take(error.line().saturating_sub(1));
                    let cause = error.to_string().split(" at line").next().map(str::to_owned);
                    let offset =
                        before.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
                    (offset, cause.unwrap_or_default())
                },
            )
        } else {
            let mut reader = quick_xml::Reader::from_str(text);
            Self::from_xml(&mut reader).map_err(|cause| (reader.buffer_position(), cause))
        };
        parsed.map_err(|(offset, cause)| {
            let at = text.floor_char_boundary(offset);
            Diagnostic::new(Severity::Error, &source.name, text, at..at, &cause).headline()
        })
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.get(name).map(String::as_str).filter(|value| !value.is_empty())
    }

    pub fn number(&self, name: &str, range: RangeInclusive<i64>) -> Result<i64, String> {
        let found = self.get(name).and_then(whole_number);
        found.filter(|it| range.contains(it)).ok_or_else(|| {
            format!("`{name}` must be a whole number from {} to {}", range.start(), range.end())
        })
    }

    /// An attribute, made fit for a message.
    pub fn shown(&self, name: &str) -> String {
        format!("{:?}", self.get(name).unwrap_or_default().chars().take(60).collect::<String>())
    }

    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Element> {
        self.children.iter().filter(move |child| child.name == name)
    }

    /// Items that TMX puts inside a `list` element, and JSON does not.
    pub fn listed<'a>(&'a self, list: &'a str, item: &'a str) -> impl Iterator<Item = &'a Element> {
        self.all(list).chain([self]).flat_map(move |holder| holder.all(item))
    }

    pub fn is_visible(&self) -> bool {
        !matches!(self.get("visible"), Some("0" | "false"))
    }

    /// Its first few properties. A member of a class is named as in `Biome.kind`.
    pub fn properties(&self) -> Vec<(String, &str)> {
        let mut found = Vec::new();
        for property in self.listed("properties", "property").take(MOST_PROPERTIES) {
            let name: String = property.get("name").unwrap_or_default().chars().take(60).collect();
            let value = property.get("value").unwrap_or(property.text.trim());
            if !value.is_empty() {
                found.push((name.clone(), value));
            }
            let members = property.properties().into_iter();
            found.extend(members.map(|(member, value)| (format!("{name}.{member}"), value)));
        }
        found.truncate(MOST_PROPERTIES);
        found
    }

    fn from_tag(tag: &BytesStart<'_>) -> Result<Self, quick_xml::Error> {
        let mut element =
            Self { name: String::from_utf8_lossy(tag.name().0).into(), ..Self::default() };
        // Its check for repeated names takes time with the square of their number.
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute?;
            let name = String::from_utf8_lossy(attribute.key.0).to_ascii_lowercase();
            element.attributes.insert(name, attribute.unescape_value()?.into());
        }
        Ok(element)
    }

    fn from_xml(reader: &mut quick_xml::Reader<&[u8]>) -> Result<Self, String> {
        let (mut open, said) = (Vec::<Self>::new(), |error: quick_xml::Error| error.to_string());
        reader.expand_empty_elements(true);
        for _ in 0..2 * MOST_ELEMENTS {
            match (reader.read_event().map_err(said)?, open.len()) {
                (Event::Start(_), DEEPEST) => return Err("elements are nested too deeply".into()),
                (Event::Start(tag), _) => open.push(Self::from_tag(&tag).map_err(said)?),
                (Event::Text(text), depth @ 1..) => {
                    open[depth - 1].text += &String::from_utf8_lossy(&text);
                }
                (Event::CData(text), depth @ 1..) => {
                    open[depth - 1].text += &String::from_utf8_lossy(&text);
                }
                (Event::End(_), 1) => return Ok(open.remove(0)),
                (Event::End(_), depth @ 2..) => {
                    let done = open.remove(depth - 1);
                    open[depth - 2].children.push(done);
                }
                (Event::Eof, _) => return Err("the file ends too soon".into()),
                _ => {}
            }
        }
        Err("there are too many elements".into())
    }

    /// JSON has lists where TMX has children, and a layer's data among the layer's own fields.
    fn from_json(name: &str, value: &Value) -> Self {
        let mut element = Self { name: name.to_owned(), ..Self::default() };
        for (key, value) in value.as_object().into_iter().flatten() {
            let each = |name: &str| -> Vec<Self> {
                let items = value.as_array().into_iter().flatten().filter(|item| item.is_object());
                items.take(MOST_ELEMENTS).map(|item| Self::from_json(name, item)).collect()
            };
            match key.as_str() {
                "properties" | "value" if value.is_object() => {
                    element.children.extend(Self::from_members(value))
                }
                // Before Tiled 1.2, tiles were kept under their numbers.
                "tiles" | "tileproperties" if value.is_object() => {
                    for (id, fields) in value.as_object().into_iter().flatten() {
                        let mut tile = Self::from_json("tile", fields);
                        if key == "tileproperties" {
                            tile.children = Self::from_members(fields);
                        }
                        tile.attributes.insert("id".to_owned(), id.clone());
                        element.children.push(tile);
                    }
                }
                "tilesets" | "tiles" | "objects" | "chunks" | "terrains" | "wangsets"
                | "wangtiles" => element.children.extend(each(&key[..key.len() - 1])),
                "object" | "tileset" if value.is_object() => {
                    element.children.push(Self::from_json(key, value))
                }
                "colors" => element.children.extend(each("wangcolor")),
                "properties" => element.children.extend(each("property")),
                "layers" => {
                    element.children.extend(each("layer").into_iter().map(Self::into_layer))
                }
                "data" => element.text = plain(value).trim_matches(['[', ']']).to_owned(),
                _ => drop(element.attributes.insert(key.clone(), plain(value))),
            }
        }
        element
    }

    /// Properties that are written as one object, as a class's members are.
    fn from_members(members: &Value) -> Vec<Self> {
        let members = members.as_object().into_iter().flatten().take(MOST_PROPERTIES);
        let property = |(name, value): (&String, &Value)| {
            let mut property = Self { name: "property".to_owned(), ..Self::default() };
            property.attributes.insert("name".to_owned(), name.clone());
            match value {
                Value::Object(_) => property.children = Self::from_members(value),
                _ => property.text = plain(value),
            }
            property
        };
        members.map(property).collect()
    }

    fn into_layer(mut self) -> Self {
        match self.get("type") {
            Some("tilelayer") | None => {
                let (children, text) =
                    (std::mem::take(&mut self.children), std::mem::take(&mut self.text));
                let mut attributes = self.attributes.clone();
                attributes.entry("encoding".to_owned()).or_insert_with(|| "csv".to_owned());
                self.children.push(Self { name: "data".to_owned(), attributes, children, text });
            }
            Some(kind) => self.name = kind.to_owned(),
        }
        self
    }
}
