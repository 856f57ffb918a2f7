//! A map as an SVG picture, with coordinates and a legend.

mod legend;
mod symbols;
mod text_width;

use std::collections::{BTreeMap, BTreeSet};

use self::legend::Legend;
use self::symbols::{INK, RADIUS, css, escaped, side_shape};
use self::text_width::{initials, width_of};
use crate::board::{EdgeKind, Route, Terrain, VertexKind};
use crate::grid::{Direction, Edge, Face, Layout, Part, Shape};
use crate::model::Scenario;
use crate::scene::{Style, Symbol, map_color, palette, prop_symbol};

/// How every picture of ours starts.
pub const SIGNATURE: &str = "<svg class=\"ninefold\"";
const MARGIN: f32 = 30.0;
const HEADING: f32 = 44.0;

/// What to show besides the map.
#[derive(Default)]
pub struct Overlays {
    /// A viewer, and what it sees.
    pub sight: Option<(Face, BTreeSet<Face>)>,
    pub route: Option<Route>,
    /// Says what they are, under the map's name.
    pub caption: String,
}

struct Picture<'a> {
    scenario: &'a Scenario,
    layout: Layout,
    /// The symbols that the body uses, by id.
    symbols: BTreeMap<String, String>,
    body: String,
    legend: Legend,
}

pub fn draw(scenario: &Scenario, overlays: &Overlays) -> String {
    let extent = scenario.board.extent();
    let board_height = (f32::from(extent.height) + 0.5) * RADIUS * 3f32.sqrt();
    let origin = [MARGIN + RADIUS, MARGIN + HEADING + board_height - RADIUS * 0.866];
    let layout = Layout::new(Shape::Hexagons, RADIUS, origin);
    let (symbols, body, legend) = Default::default();
    let mut picture = Picture { scenario, layout, symbols, body, legend };
    picture.ground();
    picture.relief();
    picture.props();
    picture.features();
    picture.overlays(overlays);
    picture.units();
    picture.coordinates();

    let width = ((f32::from(extent.width) * 1.5 + 0.5) * RADIUS + 2.0 * MARGIN).max(520.0);
    let (legend, height) = picture.legend.draw(MARGIN + HEADING + board_height + MARGIN, width);
    let (name, caption) = (escaped(&scenario.config.name), escaped(&overlays.caption));
    // A long name is set smaller, rather than run off the picture.
    let size =
        ((width - 2.0 * MARGIN) / width_of(&scenario.config.name, 1.0)).floor().clamp(10.0, 22.0);
    format!(
        r##"{SIGNATURE} xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 {width:.0} {height:.0}" width="{width:.0}" height="{height:.0}" font-family="'Noto Sans',sans-serif" fill="{INK}" stroke-linecap="round" stroke-linejoin="round">
<title>{name}</title>
<defs>
{}</defs>
<rect width="100%" height="100%" fill="#faf7ec"/>
<text x="{MARGIN}" y="38" font-size="{size}" font-weight="bold">{name}</text>
<text x="{MARGIN}" y="59" font-size="13">{caption}</text>
{}{legend}</svg>
"##,
        picture.definitions(),
        picture.body
    )
}

fn stamp(id: &str, [x, y]: [f32; 2], more: &str) -> String {
    format!("<use xlink:href=\"#{id}\" transform=\"translate({x:.1} {y:.1}){more}\"/>\n")
}

impl Picture<'_> {
    /// Returns the id to stamp the symbol by.
    fn define(&mut self, group: &str, name: &str, symbol: impl FnOnce() -> String) -> String {
        let id = format!("{group}-{}", name.replace(' ', "-"));
        self.symbols.entry(id.clone()).or_insert_with(symbol);
        id
    }

    fn definitions(&self) -> String {
        let used = self.symbols.iter().map(|(id, symbol)| format!("<g id=\"{id}\">{symbol}</g>\n"));
        symbols::COMMON.to_owned() + &used.collect::<String>()
    }

    fn faces(&self) -> impl Iterator<Item = Face> + use<'_> {
        self.scenario.board.extent().faces().filter(|&face| self.scenario.board.has(face))
    }

    fn hex(&self, face: Face, style: &str) -> String {
        let [x, y] = self.layout.centre(face);
        format!("<use xlink:href=\"#hex\" x=\"{x:.1}\" y=\"{y:.1}\" {style}/>\n")
    }

    /// A symbol that is drawn along the x axis, laid on an edge with `inside` below it.
    fn on_edge(&self, id: &str, edge: Edge, inside: Option<Face>) -> String {
        let [mut a, mut b] = edge.endpoints().map(|vertex| self.layout.vertex(vertex));
        let is_above = |[x, y]: [f32; 2]| (b[0] - a[0]) * (y - a[1]) < (b[1] - a[1]) * (x - a[0]);
        if inside.is_some_and(|face| is_above(self.layout.centre(face))) {
            (a, b) = (b, a);
        }
        let turn = format!(" rotate({:.0})", (b[1] - a[1]).atan2(b[0] - a[0]).to_degrees());
        stamp(id, [(a[0] + b[0]) / 2.0, (a[1] + b[1]) / 2.0], &turn)
    }

    fn ground(&mut self) {
        let Scenario { board, config, .. } = self.scenario;
        let style = Style::of(config.landscape);
        for face in self.faces().collect::<Vec<_>>() {
            let terrain = board.terrain(face);
            let id = self.define("face", terrain.name(), || symbols::terrain(terrain, style));
            let color = if terrain == Terrain::Road {
                palette::STONE
            } else {
                map_color(style, board, face)
            };
            let fill = format!("fill=\"{}\"", css(color));
            self.body += &self.hex(face, &fill);
            let is_dressed = terrain.tallness() > 0 && config.props.get(Part::Face(face)).is_some();
            if terrain != Terrain::Open && !is_dressed {
                self.body += &stamp(&id, self.layout.centre(face), "");
            }
            let sample =
                || format!("<use xlink:href=\"#hex\" {fill}/>{}", stamp(&id, [0.0; 2], ""));
            self.legend.add((0, terrain as usize), terrain.name(), 0.45, sample);
        }
    }

    fn relief(&mut self) {
        let board = &self.scenario.board;
        for face in self.faces().collect::<Vec<_>>() {
            for way in Direction::ALL.into_iter().filter(|&way| board.has(face.neighbor(way))) {
                let (id, order) =
                    match board.height(face).saturating_sub(board.height(face.neighbor(way))) {
                        0 => continue,
                        1 => ("slope", 0),
                        _ => ("cliff", 1),
                    };
                self.body += &self.on_edge(id, face.border(way), None);
                self.legend.add((1, order), id, 0.9, || stamp(id, [0.0; 2], ""));
            }
        }
    }

    fn props(&mut self) {
        let config = &self.scenario.config;
        for (part, prop) in config.props.iter() {
            let symbol = || symbols::edge(&prop_symbol(prop, config.landscape));
            let id = self.define("prop", &prop.name(), symbol);
            self.body += &match part {
                Part::Face(face) => stamp(&id, self.layout.centre(face), ""),
                Part::Edge(edge) => self.on_edge(&id, edge, None),
                Part::Vertex(vertex) => stamp(&id, self.layout.vertex(vertex), ""),
            };
            self.legend.add((7, prop as usize), &prop.name(), 0.55, || stamp(&id, [0.0; 2], ""));
        }
    }

    fn features(&mut self) {
        let board = &self.scenario.board;
        let mut edges: Vec<_> = board.edges().collect();
        edges.sort_by_key(|&(_, kind)| (kind != EdgeKind::River, kind.spec().inside.is_none()));
        for (edge, kind) in edges {
            let id = self.define("edge", kind.name(), || symbols::edge(&Symbol::of_edge(kind)));
            self.body += &self.on_edge(&id, edge, kind.inside_of(edge));
            let order = (2, kind.facing_north() as usize);
            self.legend.add(order, kind.name(), 0.9, || stamp(&id, [0.0; 2], ""));
            if kind.inside_of(edge).is_some() {
                self.legend
                    .add((2, usize::MAX), "inside", 0.9, || symbols::edge(&Symbol::of_inside()));
            }
        }
        for (vertex, kind) in board.vertices() {
            let id = self.define("vertex", kind.name(), || symbols::vertex(kind).into());
            if kind == VertexKind::Ward {
                let tint = format!("fill=\"{}\" fill-opacity=\".3\"", css(palette::WARD));
                for face in vertex.touches().into_iter().filter(|&face| board.has(face)) {
                    self.body += &self.hex(face, &tint);
                }
            }
            self.body += &stamp(&id, self.layout.vertex(vertex), "");
            self.legend.add((3, kind as usize), kind.name(), 0.9, || stamp(&id, [0.0; 2], ""));
        }
    }

    fn overlays(&mut self, Overlays { sight, route, .. }: &Overlays) {
        if let Some((viewer, seen)) = sight {
            let dim = "fill=\"#1b2440\" fill-opacity=\".42\"";
            let hidden = self.faces().filter(|face| !seen.contains(face));
            self.body += &hidden.map(|face| self.hex(face, dim)).collect::<String>();
            self.body += &stamp("viewer", self.layout.centre(*viewer), "");
            self.legend.add((5, 0), "viewer", 0.55, || stamp("viewer", [0.0; 2], ""));
            self.legend
                .add((5, 1), "not seen", 0.45, || format!("<use xlink:href=\"#hex\" {dim}/>"));
        }
        if let Some(route) = route {
            let line = |points: &str| {
                let stroke = |color, width| {
                    format!(
                        "<polyline points=\"{points}\" fill=\"none\" stroke=\"{color}\" stroke-width=\"{width}\"/>\n"
                    )
                };
                stroke("#fff", 8) + &stroke("#b0186a", 4)
            };
            let points = route.faces.iter().map(|&face| self.layout.centre(face));
            self.body += &line(&points.map(|[x, y]| format!("{x:.1},{y:.1} ")).collect::<String>());
            self.body += &stamp("end", self.layout.centre(route.faces[route.faces.len() - 1]), "");
            self.legend.add((5, 2), "path", 1.0, || line("-12,0 12,0"));
        }
    }

    fn units(&mut self) {
        let Scenario { config, placements, .. } = self.scenario;
        for side in config.side_ids() {
            let color = css(palette::side(side));
            for &face in config.side(side).objective.goal() {
                let flag =
                    |at: [f32; 2]| format!("<g fill=\"{color}\">{}</g>", stamp("flag", at, ""));
                self.body += &flag(self.layout.centre(face));
                let label = format!("goal of {}", config.side(side).name);
                self.legend.add((4, 2 * side.index() + 1), &label, 0.9, || flag([0.0; 2]));
            }
            self.legend
                .add((4, 2 * side.index()), &config.side(side).name, 0.8, || side_shape(side));
        }
        for (number, unit) in (0..).zip(placements) {
            let ([x, y], class) = (self.layout.centre(unit.at), &config.class(unit.class).name);
            let letters = [initials(class), if unit.is_vip { "*" } else { "" }].concat();
            let ink = if unit.side.index() == 2 { INK } else { "#fff" };
            self.body += &format!(
                "<g transform=\"translate({x:.1} {y:.1})\"><title>{}</title>{}<text y=\"4\" font-size=\"11\" font-weight=\"bold\" text-anchor=\"middle\" fill=\"{ink}\">{}</text></g>\n",
                escaped(config.short_name(number, unit.class)),
                side_shape(unit.side),
                escaped(&letters)
            );
            let short = escaped(initials(class));
            let sample = || {
                format!(
                    "<text y=\"4\" font-size=\"12\" font-weight=\"bold\" text-anchor=\"middle\">{short}</text>"
                )
            };
            self.legend.add((6, usize::from(unit.class.0)), class, 1.0, sample);
        }
    }

    fn coordinates(&mut self) {
        let mut labels = String::from(
            "<g font-size=\"8\" text-anchor=\"middle\" fill-opacity=\".8\" stroke=\"#faf7ec\" stroke-opacity=\".55\" stroke-width=\"1.8\" paint-order=\"stroke\">\n",
        );
        let level = "font-size=\"10\" font-weight=\"bold\" fill=\"#6b3f17\"";
        for face in self.faces().collect::<Vec<_>>() {
            let ([x, y], height) = (self.layout.centre(face), self.scenario.board.height(face));
            labels += &format!("<text x=\"{x:.1}\" y=\"{:.1}\">{face}</text>\n", y + 22.0);
            if height > 0 {
                labels +=
                    &format!("<text x=\"{x:.1}\" y=\"{:.1}\" {level}>{height}</text>\n", y - 14.5);
                self.legend.add((1, 2), "level", 1.2, || {
                    format!("<text x=\"-3\" y=\"4\" {level}>2</text>")
                });
            }
        }
        self.body += &(labels + "</g>\n");
    }
}
