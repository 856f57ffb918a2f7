//! Objects: the starts among them, and the tiles that are placed as objects.

use std::collections::BTreeMap;
use std::path::Path;

use super::data::NUMBER_BITS;
use super::element::Element;
use super::tilesets::{Tile, Tilesets, file_stem};
use crate::formats::Opener;
use crate::import::words::Words;

const MOST_TEMPLATES: usize = 64;
/// Properties that say whose an object is.
const OWNERS: [&str; 4] = ["side", "player", "owner", "faction"];

/// An object's defaults, from a file of their own.
struct Template {
    object: Element,
    tile: Option<Tile>,
}

/// Each under its path, and read once. One that cannot be read is `None`.
#[derive(Default)]
pub struct Templates(BTreeMap<String, Option<Template>>);

pub struct Object<'a> {
    own: &'a Element,
    defaults: Option<&'a Element>,
    pub tile: Option<Tile>,
}

/// What makes an object a start.
pub struct Claim {
    pub is_enemy: bool,
    pub name: String,
    /// Several objects with one owner are one side's.
    pub owner: Option<String>,
    pub team: Option<String>,
}

fn shown_tile(object: &Element, tilesets: &Tilesets) -> Option<Tile> {
    let number = object.number("gid", 1..=u32::MAX.into()).ok()? as u32 & NUMBER_BITS;
    (number > 0).then(|| tilesets.tile(number))
}

impl Template {
    fn read(path: &str, open: Opener<'_>) -> Option<Self> {
        let mut file = Element::parse(&open(path).ok()?).ok()?;
        let object = file.children.remove(file.children.iter().position(|it| it.name == "object")?);
        file.children.truncate(1);
        let folder = Path::new(path).parent()?;
        let open = |tileset: &str| open(&folder.join(tileset).to_string_lossy());
        let tilesets = Tilesets::read(&file, &open, &mut Vec::new()).ok()?;
        Some(Self { tile: shown_tile(&object, &tilesets), object })
    }
}

impl Templates {
    pub fn object<'a>(
        &'a mut self,
        own: &'a Element,
        tilesets: &Tilesets,
        open: Opener<'_>,
        guesses: &mut Vec<String>,
    ) -> Result<Object<'a>, String> {
        if let Some(path) = own.get("template").filter(|&path| !self.0.contains_key(path)) {
            if self.0.len() == MOST_TEMPLATES {
                return Err(format!("it has more than the limit of {MOST_TEMPLATES} templates"));
            }
            let template = Template::read(path, open);
            if template.is_none() {
                guesses.push(format!("The template {} cannot be read.", own.shown("template")));
            }
            self.0.insert(path.to_owned(), template);
        }
        let template = own.get("template").and_then(|path| self.0.get(path)?.as_ref());
        let tile = shown_tile(own, tilesets).or_else(|| template?.tile.clone());
        Ok(Object { own, defaults: template.map(|it| &it.object), tile })
    }
}

impl Object<'_> {
    fn get(&self, name: &str) -> Option<&str> {
        self.own.get(name).or_else(|| self.defaults?.get(name))
    }

    fn property(&self, names: &[&str]) -> Option<String> {
        let all =
            [Some(self.own), self.defaults].into_iter().flatten().flat_map(Element::properties);
        let mut named =
            all.filter(|(name, _)| names.iter().any(|it| it.eq_ignore_ascii_case(name)));
        named.next().map(|(_, value)| value.trim().to_lowercase()).filter(|it| !it.is_empty())
    }

    /// Where it stands, in pixels. A picture taller than a hex stands on its foot.
    pub fn middle(&self, hex_height: f32) -> [f32; 2] {
        let [x, y, width, height, degrees] = ["x", "y", "width", "height", "rotation"]
            .map(|name| self.get(name).and_then(|it| it.parse::<f32>().ok()).unwrap_or(0.0));
        let (right, down) = match &self.tile {
            Some(Tile { anchor: [across, down], .. }) => {
                (width * (0.5 - across), height * (1.0 - down) - height.min(hex_height) / 2.0)
            }
            None => (width / 2.0, height / 2.0),
        };
        let (sin, cos) = degrees.to_radians().sin_cos();
        [x + right * cos - down * sin, y + right * sin + down * cos]
    }

    /// `is_known_start` if its tile or its layer says that it is one.
    pub fn claim(&self, is_known_start: bool) -> Option<Claim> {
        let kind = self.property(&["type", "kind"]);
        let template = self.own.get("template").map(file_stem);
        let labels =
            [self.get("name"), self.get("type"), self.get("class"), kind.as_deref(), template];
        let words: Vec<Words> = labels.into_iter().flatten().map(Words::of).collect();
        let has = |stems: &str| words.iter().any(|it| it.has(stems));
        let (is_enemy, is_player) = (has("enemy enemies"), has("player"));
        let is_start = is_known_start || words.iter().any(|it| it.meaning().is_start);
        if !(is_start || is_enemy || is_player) {
            return None;
        }
        let name = self.get("name").unwrap_or_default().to_lowercase();
        let number: String = name.chars().filter(char::is_ascii_digit).collect();
        let owner = self.property(&OWNERS).or_else(|| match (is_enemy, is_player) {
            (true, _) => Some("enemy".to_owned()),
            // Each of several nameless "player starts" is for another player.
            (false, true) if !is_start || !number.is_empty() => Some(number),
            (false, _) => None,
        });
        Some(Claim { is_enemy, name, owner, team: self.property(&["team"]) })
    }
}
