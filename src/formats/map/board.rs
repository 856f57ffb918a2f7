//! The rows, entries and places that a map file makes its board of.

use std::sync::LazyLock;

use super::plain::plain_entry;
use crate::board::{Board, EdgeKind, Terrain, VertexKind, Walker};
use crate::formats::diagnostics::quoted;
use crate::formats::ron::reader::{Node, Reader};
use crate::grid::{CORNER_NAMES, Edge, Extent, Face, Part, SIDE_NAMES, Vertex};
use crate::model::Kind;

/// The most columns, and the most rows, that a map may have.
pub const WIDEST: usize = 512;
const FARTHEST: i32 = 1_000_000;

pub struct Row<'a> {
    pub node: Node<'a>,
    pub symbols: Vec<(char, Node<'a>)>,
}

/// The rows that are not blank, north first.
pub fn read_rows<'a>(reader: &mut Reader<'a>, list: Node<'a>) -> Option<Vec<Row<'a>>> {
    let errors = reader.errors();
    let mut rows = Vec::new();
    for node in reader.items(Some(list)) {
        let Some(row) = read_row(reader, node).filter(|row| !row.symbols.is_empty()) else {
            continue;
        };
        if row.symbols.len() > WIDEST || rows.len() == WIDEST {
            return reader.fail(
                node,
                format!("the map is larger than the limit of {WIDEST}×{WIDEST} faces"),
            );
        }
        rows.push(row);
    }
    (reader.errors() == errors).then_some(rows)
}

pub fn read_row<'a>(reader: &mut Reader<'a>, node: Node<'a>) -> Option<Row<'a>> {
    let text = reader.text(node)?;
    // With escapes in it, a row no longer lines up with the file, so the whole row is blamed.
    let literal = node.0.get(1..=text.len()).filter(|&literal| literal == text);
    let place = |at: usize, symbol: char| {
        literal.map_or(node, |literal| Node(&literal[at..at + symbol.len_utf8()]))
    };
    let symbols = text.char_indices().filter(|&(_, c)| !c.is_whitespace() && c != ',');
    let symbols = symbols.take(WIDEST + 1).map(|(at, c)| (c, place(at, c))).collect();
    Some(Row { node, symbols })
}

pub fn store_terrain(board: &mut Board, face: Face, symbol: char) -> Result<bool, String> {
    let known = Terrain::ALL.into_iter().find(|it| it.symbol() == symbol.to_ascii_lowercase());
    known.map(|terrain| board.set_terrain(face, terrain)).ok_or_else(|| {
        let legend = Terrain::ALL.map(|it| format!("`{}` {}", it.symbol(), it.name()));
        format!("unknown terrain `{symbol}`; expected one of {}", legend.join(", "))
    })
}

pub fn store_height(board: &mut Board, face: Face, symbol: char) -> Result<bool, String> {
    let level = symbol.to_digit(10).map(|level| board.set_height(face, level as u8));
    level.ok_or_else(|| format!("`{symbol}` is not a height; expected a digit from 0 to 9"))
}

static EDGE_KINDS: LazyLock<Vec<(&str, EdgeKind)>> = LazyLock::new(EdgeKind::placeable);
static VERTEX_KINDS: LazyLock<Vec<(&str, VertexKind)>> = LazyLock::new(VertexKind::placeable);

/// An item of `edges`, after where its place is written.
pub fn read_edge_entry<'a>(
    reader: &mut Reader<'a>,
    item: Node<'a>,
) -> Option<(Node<'a>, (Edge, EdgeKind))> {
    let (at, face, side, kind) =
        read_feature(reader, item, "Edge", ("side", &SIDE_NAMES), ("edge kind", &EDGE_KINDS))?;
    Some((at, (face.borders()[side], kind)))
}

pub fn read_vertex_entry<'a>(
    reader: &mut Reader<'a>,
    item: Node<'a>,
) -> Option<(Node<'a>, (Vertex, VertexKind))> {
    let (at, face, corner, kind) = read_feature(
        reader,
        item,
        "Vertex",
        ("corner", &CORNER_NAMES),
        ("vertex kind", &VERTEX_KINDS),
    )?;
    Some((at, (face.corners()[corner], kind)))
}

type Words<'w, T> = (&'w str, &'w [(&'w str, T)]);

/// Reads `(at: (x, y, NAME), kind: KIND)`.
fn read_feature<'a, K: Copy>(
    reader: &mut Reader<'a>,
    item: Node<'a>,
    name: &str,
    places: Words<'_, usize>,
    (kind_noun, kinds): Words<'_, K>,
) -> Option<(Node<'a>, Face, usize, K)> {
    if let Some(plain) = plain_entry(item.0)
        && let Some(&(_, index)) = places.1.iter().find(|it| it.0 == plain.name)
        && let Some(&(_, kind)) = kinds.iter().find(|it| it.0 == plain.kind)
    {
        let face = read_coordinates(reader, Node(plain.x), Node(plain.y))?;
        return Some((Node(plain.at), face, index, kind));
    }
    let fields = reader.named_fields(item, name, &["at", "kind"])?;
    let kind =
        reader.require(&fields, "kind").and_then(|node| reader.choice(node, kind_noun, kinds));
    let at = reader.require(&fields, "at")?;
    let (face, index) = read_place(reader, at, places)?;
    Some((at, face, index, kind?))
}

/// Reads `(x, y, NAME)`, and gives the face and the number of its side or corner.
pub fn read_place<'a>(
    reader: &mut Reader<'a>,
    node: Node<'a>,
    (noun, names): Words<'_, usize>,
) -> Option<(Face, usize)> {
    let [x, y, name] = reader.tuple(node, &format!("(3, 0, {})", names[0].0))?;
    read_coordinates(reader, x, y).zip(reader.choice(name, noun, names))
}

/// Every place in a file is read here, which is how a resize finds them all.
fn read_coordinates<'a>(reader: &mut Reader<'a>, x: Node<'a>, y: Node<'a>) -> Option<Face> {
    let [column, row] =
        [(x, "x"), (y, "y")].map(|(node, name)| reader.number(node, name, -FARTHEST..=FARTHEST));
    let face = Face::new(column?, row?);
    reader.places.push((face, [x, y]));
    Some(face)
}

/// Reads `(x, y, SIDE)`, which must be on the board.
pub fn read_edge<'a>(reader: &mut Reader<'a>, node: Node<'a>, board: &Board) -> Option<Edge> {
    let (face, side) = read_place(reader, node, ("side", &SIDE_NAMES))?;
    let edge = face.borders()[side];
    require_on_board(reader, node, Part::Edge(edge), board).map(|()| edge)
}

/// Reads `(x, y, CORNER)`, which must be on the board.
pub fn read_corner<'a>(reader: &mut Reader<'a>, node: Node<'a>, board: &Board) -> Option<Vertex> {
    let (face, corner) = read_place(reader, node, ("corner", &CORNER_NAMES))?;
    let vertex = face.corners()[corner];
    require_on_board(reader, node, Part::Vertex(vertex), board).map(|()| vertex)
}

pub fn require_on_board<'a>(
    reader: &mut Reader<'a>,
    at: Node<'a>,
    part: Part,
    board: &Board,
) -> Option<()> {
    let extent = board.extent();
    if !part.touches_any(|face| extent.contains(face)) {
        return reader
            .fail(at, off_board(&format!("the {} {}", part.noun(), quoted(at.0)), extent));
    }
    Some(())
}

/// Reads `(x, y)`, which must be on the board.
pub fn read_face<'a>(
    reader: &mut Reader<'a>,
    node: Node<'a>,
    board: &Board,
    what: &str,
) -> Option<Face> {
    let [x, y] = reader.tuple(node, "(3, 0)")?;
    let face = read_coordinates(reader, x, y)?;
    if !board.extent().contains(face) {
        return reader.fail(node, off_board(&format!("the {what} at ({face})"), board.extent()));
    }
    Some(face)
}

/// Reads `(x, y)`, which must be somewhere that a unit can stand. Since a trigger may yet make it
/// so, that is left for `check_footing`.
pub fn read_footing<'a>(
    reader: &mut Reader<'a>,
    node: Node<'a>,
    board: &Board,
    what: &str,
) -> Option<Face> {
    let face = read_face(reader, node, board, what)?;
    let terrain = board.terrain(face);
    if Walker::PLAIN.cost(terrain).is_none() {
        let ground = terrain.name();
        let cause = format!("the {what} at ({face}) is on {ground}, where nobody can stand");
        reader.without_footing.push((face, node, cause));
    }
    Some(face)
}

/// Reports the places read so far on which nobody can stand, but for those that `gain_footing`.
pub fn check_footing(reader: &mut Reader<'_>, gain_footing: &[Face]) {
    for (face, node, cause) in std::mem::take(&mut reader.without_footing) {
        if !gain_footing.contains(&face) {
            reader.flaw(node, Some(Part::Face(face)), cause);
        }
    }
}

fn off_board(what: &str, Extent { width, height }: Extent) -> String {
    format!("{what} is off the board, which runs from (0,0) to ({},{})", width - 1, height - 1)
}
