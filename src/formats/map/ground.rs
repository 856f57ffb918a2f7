//! A map's board, with where each of its rows, edges and vertices is written. After an edit, only
//! those that it touched are read again.

use std::ops::Range;
use std::sync::Arc;

use super::board::{
    Row, read_edge_entry, read_row, read_rows, read_vertex_entry, require_on_board, store_height,
    store_terrain,
};
use crate::board::{Board, EdgeKind, VertexKind};
use crate::formats::ron::reader::{Fields, Node, Reader};
use crate::formats::ron::splices::Splices;
use crate::formats::ron::syntax::{parse_items, trimmed};
use crate::formats::source::Source;
use crate::grid::{Extent, Face, Part};
use crate::sorting::Sorting;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum List {
    Terrain,
    Heights,
    Edges,
    Vertices,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ground {
    pub board: Arc<Board>,
    /// By `List`. Those that the file leaves out are `None`.
    listings: [Option<Listing>; 4],
    /// Whether there was nothing to say about it. If there was, that must be found again each time.
    is_clean: bool,
}

#[derive(Clone, Debug, PartialEq)]
struct Listing {
    /// From its first bracket to its last.
    brackets: [usize; 2],
    items: Vec<Item>,
}

/// A row that is not blank, an edge or a vertex. There may be a few hundred thousand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    start: u32,
    length: u32,
    /// Where its place is written, from its start. That is nowhere for a row, or for a repeat.
    at: [u32; 2],
    pub part: Option<Part>,
}

impl List {
    const ALL: [Self; 4] = [Self::Terrain, Self::Heights, Self::Edges, Self::Vertices];

    pub const fn field(self) -> &'static str {
        ["terrain", "heights", "edges", "vertices"][self as usize]
    }
}

impl Item {
    fn of(reader: &Reader<'_>, node: Node<'_>) -> Self {
        let (start, length) = (reader.offset(node) as u32, node.0.len() as u32);
        Self { start, length, at: [0, 0], part: None }
    }

    pub fn span(&self) -> Range<usize> {
        self.start as usize..(self.start + self.length) as usize
    }
}

/// So that the one odd row is blamed, even if it comes first.
fn commonest_width(rows: &[Row<'_>]) -> Option<usize> {
    let widths = || rows.iter().map(|row| row.symbols.len());
    widths().rev().max_by_key(|&width| widths().filter(|&other| other == width).count())
}

fn put_row<'a>(
    reader: &mut Reader<'a>,
    board: &mut Board,
    list: List,
    y: usize,
    row: &Row<'a>,
) -> Item {
    let (width, found) = (usize::from(board.extent().width), row.symbols.len());
    if found != width {
        reader
            .error(row.node, format!("this row has {found} symbols, but the map is {width} wide"));
    }
    let store = if list == List::Terrain { store_terrain } else { store_height };
    for (x, &(symbol, node)) in (0..).zip(&row.symbols) {
        if let Err(cause) = store(board, Face::new(x, y as i32), symbol) {
            reader.error(node, cause);
        }
    }
    Item::of(reader, row.node)
}

fn put_rows<'a>(
    reader: &mut Reader<'a>,
    board: &mut Board,
    list: List,
    rows: &[Row<'a>],
) -> Vec<Item> {
    let north_first = rows.iter().zip((0..rows.len()).rev());
    north_first.map(|(row, y)| put_row(reader, board, list, y, row)).collect()
}

fn put_feature<'a>(
    reader: &mut Reader<'a>,
    board: &mut Board,
    list: List,
    node: Node<'a>,
) -> Option<Item> {
    let (at, part, held, new) = if list == List::Edges {
        let (at, (edge, kind)) = read_edge_entry(reader, node)?;
        let held = board.edge(edge);
        board.set_edge(edge, held.or(Some(kind)));
        (at, Part::Edge(edge), held.map(EdgeKind::name), kind.name())
    } else {
        let (at, (vertex, kind)) = read_vertex_entry(reader, node)?;
        let held = board.vertex(vertex);
        board.set_vertex(vertex, held.or(Some(kind)));
        (at, Part::Vertex(vertex), held.map(VertexKind::name), kind.name())
    };
    require_on_board(reader, at, part, board)?;
    let (mut item, noun) = (Item { part: Some(part), ..Item::of(reader, node) }, part.noun());
    match held {
        Some(held) if held == new => {
            reader.warn(at, Some(part), format!("the {new} on {noun} ({part}) is listed twice"));
        }
        Some(held) => {
            reader.error(at, format!("{noun} ({part}) is given two things: {held} and {new}"));
        }
        None => {
            let start = reader.offset(at) as u32 - item.start;
            item.at = [start, start + at.0.len() as u32];
        }
    }
    Some(item)
}

impl Ground {
    pub fn read<'a>(reader: &mut Reader<'a>, map: &Fields<'a>) -> Option<Self> {
        let findings = reader.findings();
        let terrain_node = reader.require(map, "terrain")?;
        let terrain = read_rows(reader, terrain_node)?;
        let Some(width) = commonest_width(&terrain) else {
            return reader.fail(terrain_node, "the terrain has no rows");
        };
        let mut board = Board::new(Extent::new(width as u16, terrain.len() as u16));
        let listings = List::ALL.map(|list| {
            let node = map.get(list.field())?;
            let items = match list {
                List::Terrain => put_rows(reader, &mut board, list, &terrain),
                List::Heights => {
                    let heights = read_rows(reader, node).unwrap_or_default();
                    let (found, wanted) = (heights.len(), terrain.len());
                    if found != wanted && found > 0 {
                        let cause =
                            format!("there are {found} rows of heights, but {wanted} of terrain");
                        reader.error(node, cause);
                    }
                    put_rows(reader, &mut board, list, &heights)
                }
                List::Edges | List::Vertices => (reader.items(Some(node)).into_iter())
                    .filter_map(|item| put_feature(reader, &mut board, list, item))
                    .collect(),
            };
            let (first, exact) = (reader.offset(node), trimmed(node.0, &reader.skips));
            Some(Listing { brackets: [first, first + exact.len().saturating_sub(1)], items })
        });
        Some(Self { board: Arc::new(board), listings, is_clean: reader.findings() == findings })
    }

    pub fn items(&self, list: List) -> &[Item] {
        self.listings[list as usize].as_ref().map_or(&[], |listing| &listing.items)
    }

    /// Each edge and vertex that holds something, and where in the text its place is.
    pub fn features(&self) -> impl Iterator<Item = (Part, Range<usize>)> {
        let items = self.items(List::Edges).iter().chain(self.items(List::Vertices));
        items.filter(|item| item.at[1] > 0).filter_map(|item| {
            let [start, end] = item.at.map(|offset| (item.start + offset) as usize);
            Some((item.part?, start..end))
        })
    }

    /// All that is between the brackets of its lists.
    pub fn skips<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let mut brackets = Vec::from_iter(self.listings.iter().flatten().map(|it| it.brackets));
        brackets.order_by(Ord::cmp);
        brackets.into_iter().filter_map(|[first, last]| text.get(first + 1..last)).collect()
    }

    /// Whether a map's fields are these lists, and no others.
    pub fn is_of(&self, reader: &Reader<'_>, map: &Fields<'_>) -> bool {
        List::ALL.into_iter().zip(&self.listings).all(|(list, listing)| {
            let written = map.get(list.field()).map(|node| reader.offset(node));
            written == listing.as_ref().map(|it| it.brackets[0])
        })
    }

    /// What it is in `source`, which splices have made of its text. `None` if only reading the
    /// whole can tell: a list's brackets or its number of rows have changed, or something is amiss.
    pub fn after(&self, splices: &Splices, source: &Source) -> Option<Self> {
        let mut next = Self { board: self.board.clone(), listings: Default::default(), ..*self };
        let reader = &mut Reader::new(source);
        for (list, listing) in List::ALL.into_iter().zip(&self.listings) {
            if let Some(listing) = listing {
                let changed = listing.after(splices, reader, &mut next.board, list)?;
                next.listings[list as usize] = Some(changed);
            }
        }
        (self.is_clean && reader.findings() == 0).then_some(next)
    }
}

impl Listing {
    /// The runs of items that splices may have changed, each from the start of its first item to
    /// the start of the next. A run begins at `None` if it begins at the list's bracket.
    fn touched(&self, splices: &Splices) -> Option<Vec<(Option<usize>, usize)>> {
        let ([first, last], mut runs) = (self.brackets, Vec::<(Option<usize>, usize)>::new());
        let before = |offset: usize| self.items.partition_point(|it| (it.start as usize) < offset);
        for (range, _) in splices.all().iter().filter(|it| it.0.end > first && it.0.start <= last) {
            if range.start <= first || range.end > last {
                return None;
            }
            let (from, to) = (before(range.start).checked_sub(1), before(range.end + 1));
            match runs.last_mut() {
                Some(run) if from.is_none_or(|from| from < run.1) => run.1 = to,
                _ => runs.push((from, to)),
            }
        }
        Some(runs)
    }

    fn after(
        &self,
        splices: &Splices,
        reader: &mut Reader<'_>,
        board: &mut Arc<Board>,
        list: List,
    ) -> Option<Self> {
        let (runs, moved) = (self.touched(splices)?, splices.mover());
        let old = |&(from, to): &(Option<usize>, usize)| &self.items[from.unwrap_or(0)..to];
        for part in runs.iter().flat_map(old).filter_map(|item| item.part) {
            match part {
                Part::Edge(edge) => _ = Arc::make_mut(board).set_edge(edge, None),
                Part::Vertex(vertex) => _ = Arc::make_mut(board).set_vertex(vertex, None),
                Part::Face(_) => {}
            }
        }
        let (brackets, mut items) =
            (self.brackets.map(&moved), Vec::with_capacity(self.items.len()));
        let start_of = |index: usize| self.items.get(index).map(|it| moved(it.start as usize));
        let shifted = |item: &Item| Item { start: moved(item.start as usize) as u32, ..*item };
        let mut done = 0;
        for run @ &(from, to) in &runs {
            items.extend(self.items[done..from.unwrap_or(0)].iter().map(shifted));
            done = to;
            let start = from.and_then(start_of).unwrap_or(brackets[0] + 1);
            let nodes = items_in(
                reader,
                start..start_of(to).unwrap_or(brackets[1]),
                to < self.items.len(),
            )?;
            let board = Arc::make_mut(board);
            if let List::Edges | List::Vertices = list {
                items.extend(
                    nodes.into_iter().filter_map(|it| put_feature(reader, board, list, it)),
                );
                continue;
            }
            let rows = nodes.into_iter().filter_map(|node| read_row(reader, node));
            let rows = Vec::from_iter(rows.filter(|row| !row.symbols.is_empty()));
            if rows.len() != old(run).len() {
                return None;
            }
            for row in rows {
                items.push(put_row(reader, board, list, self.items.len() - 1 - items.len(), &row));
            }
        }
        items.extend(self.items[done..].iter().map(shifted));
        Some(Self { brackets, items })
    }
}

/// The items in a stretch of a list. If another `follows`, the stretch must leave off ready for it.
fn items_in<'a>(reader: &Reader<'a>, span: Range<usize>, follows: bool) -> Option<Vec<Node<'a>>> {
    let stretch = reader.node_at(span).0;
    let list = format!("[{stretch}{}]", if follows { "()" } else { "" });
    let offset = |item: &str| item.as_ptr().addr() - list.as_ptr().addr() - 1;
    let mut items = parse_items(&list)?;
    if follows && offset(items.pop()?) != stretch.len() {
        return None;
    }
    Some(items.into_iter().map(|it| Node(&stretch[offset(it)..offset(it) + it.len()])).collect())
}
