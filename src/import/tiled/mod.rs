//! Tiled's hexagonal maps, as TMX or JSON.
//!
//! The `tiled` crate is not used: it reads only TMX, needs a C compiler for zstd, stops at a
//! missing tileset, and puts no bound on nesting or decompression.

mod data;
mod element;
mod layers;
mod objects;
mod stagger;
mod tilesets;

use std::collections::{BTreeMap, BTreeSet};

use self::element::Element;
use self::layers::Layer;
use self::objects::{Claim, Templates};
use self::stagger::Stagger;
use self::tilesets::{Tile, Tilesets};
use super::legend::Legend;
use super::plot::{Cell, Plot, too_large};
use super::sides::Start;
use super::words::{Meaning, Words};
use crate::formats::{Opener, Source, WIDEST};
use crate::grid::Face;

/// One that is off the map costs a search of all of it.
const MOST_START_OBJECTS: usize = 100;
const MOST_OBJECTS: usize = 20_000;

pub fn read(
    source: &Source,
    given: &Legend,
    open: Opener<'_>,
    guesses: &mut Vec<String>,
) -> Result<(Plot, Legend), String> {
    let map = Element::parse(source)?;
    let Painter { plot, legend, .. } =
        read_map(&map, given, open, guesses).map_err(|why| format!("{}: {why}", source.name))?;
    match legend.unknown(given) {
        0 => {}
        unknown => guesses.push(format!(
            "Taken for open ground, or for decoration: {unknown} of {} kinds of tile, which nothing \
             names. To say what they are, edit the file that --tiles FILE writes, and import again.",
            legend.uses.len()
        )),
    }
    Ok((plot, legend))
}

/// Lays tiles on a plot, and notes how each was taken.
struct Painter<'a> {
    given: &'a Legend,
    plot: Plot,
    legend: Legend,
}

fn read_map<'a>(
    map: &Element,
    given: &'a Legend,
    open: Opener<'_>,
    guesses: &mut Vec<String>,
) -> Result<Painter<'a>, String> {
    let (stagger, tilesets) = (Stagger::read(map)?, Tilesets::read(map, open, guesses)?);
    let (layers, hidden): (Vec<_>, Vec<_>) =
        layers::flattened(map).into_iter().partition(|layer| layer.is_visible);
    let mut painter = Painter { given, plot: Plot::default(), legend: Legend::default() };
    let (mut unpacked, mut ground_offset) = (0, None);
    for layer in layers.iter().filter(|layer| layer.element.name == "layer") {
        let tiles = layers::tiles(layer.element, &mut unpacked)
            .map_err(|why| format!("layer {}: {why}", layer.element.shown("name")))?;
        // Less than whole hexes only moves the picture, and so where objects seem to stand on it.
        let slide = stagger.in_whole_hexes(layer.offset);
        ground_offset.get_or_insert(if slide.is_some() { [0.0; 2] } else { layer.offset });
        let mut places: BTreeMap<u32, Vec<Face>> = BTreeMap::new();
        for &(place, number) in &tiles {
            let face = stagger.face(place);
            places
                .entry(number)
                .or_default()
                .push(slide.map_or(face, |by| Face::at(face.centre() + by)));
        }
        let of_layer = layer.meaning();
        for (number, faces) in places {
            let meaning = painter.meaning(&tilesets.tile(number), of_layer, faces.len());
            faces.into_iter().for_each(|face| painter.cover(face, meaning));
        }
        if painter.plot.cells.len() > WIDEST * WIDEST {
            return Err(too_large());
        }
    }
    let ground = ground_offset.unwrap_or_default();
    let face_at = |layer: &Layer<'_>, point: [f32; 2]| {
        stagger.face_at([0, 1].map(|axis| point[axis] + layer.offset[axis] - ground[axis]))
    };
    let (mut templates, mut claims, mut count) = (Templates::default(), Vec::new(), 0);
    for layer in layers.iter().filter(|layer| layer.element.name == "objectgroup") {
        let of_layer = Meaning { is_start: layer.meaning().is_start, ..Meaning::default() };
        for element in layer.element.all("object").filter(|it| it.is_visible()) {
            count += 1;
            if count > MOST_OBJECTS {
                return Err(format!("it has more than the limit of {MOST_OBJECTS} objects"));
            }
            let object = templates.object(element, &tilesets, open, guesses)?;
            let face = face_at(layer, object.middle(stagger.tile_height));
            let meaning =
                object.tile.as_ref().map_or(of_layer, |it| painter.meaning(it, of_layer, 1));
            match object.claim(meaning.is_start || of_layer.is_start) {
                Some(claim) => claims.push((claim, face)),
                None if painter.plot.cells.contains_key(&face) => painter.cover(face, meaning),
                None => {}
            }
        }
    }
    painter.add_starts(claims);
    let names: Vec<String> = hidden.iter().take(8).map(|it| it.element.shown("name")).collect();
    if !hidden.is_empty() && painter.plot.cells.is_empty() {
        return Err(format!("the map has no hexes but in hidden layers: {}", names.join(", ")));
    } else if !hidden.is_empty() {
        guesses.push(format!("Hidden layers were left out: {}.", names.join(", ")));
    }
    Ok(painter)
}

impl Layer<'_> {
    fn meaning(&self) -> Meaning {
        let words = ["class", "name"].map(|it| Words::of(self.element.get(it).unwrap_or_default()));
        words[0].meaning().or(words[1].meaning())
    }
}

impl Painter<'_> {
    /// The given legend has the first word, and the layer's name the last.
    fn meaning(&mut self, tile: &Tile, of_layer: Meaning, count: usize) -> Meaning {
        let given = self.given.meanings.get(&tile.name).copied();
        let meaning = given.unwrap_or(tile.meaning.or(of_layer));
        // "Ground" is what a layer of anything is called.
        let is_named = !tile.meaning.is_blank() || !(of_layer.is_blank() || of_layer.is_plain());
        let said = Words::of(&format!("{} {}", tile.description, tile.name.0));
        self.plot.votes.add_tile(count, &|stems| said.has(stems));
        self.legend.note(&tile.name, meaning, &tile.description, count, is_named);
        meaning
    }

    /// What a tile does not say is left as the layers below have it.
    fn cover(&mut self, face: Face, meaning: Meaning) {
        let cell = self.plot.cells.entry(face).or_insert(Cell::OPEN);
        if let Some(terrain) = meaning.terrain {
            (cell.terrain, cell.building) = (terrain, None);
        }
        cell.height = meaning.height.unwrap_or(cell.height);
        cell.building = meaning.building.or(cell.building);
        if meaning.is_start {
            self.plot.starts.push(Start::alone(face));
        }
    }

    /// Players come before enemies, and then all go by their names.
    fn add_starts(&mut self, mut claims: Vec<(Claim, Face)>) {
        claims.sort_by_cached_key(|(it, _)| (it.is_enemy, it.owner.clone(), it.name.clone()));
        let mut owners = BTreeSet::new();
        claims.retain(|(claim, _)| claim.owner.clone().is_none_or(|owner| owners.insert(owner)));
        for (claim, face) in claims.into_iter().take(MOST_START_OBJECTS) {
            let nearest = self.plot.cells.keys().min_by_key(|it| it.distance(face));
            self.plot.starts.extend(nearest.map(|&at| Start { at, team: claim.team }));
        }
    }
}
