//! Parts as text: `4,3`, `4,3,N`, `-1,0,L`.

use std::fmt;
use std::str::FromStr;

use super::parts::{Edge, Face, Vertex};

/// Accepted names for a face's sides, with their place in [`Face::borders`].
pub(crate) const SIDE_NAMES: [(&str, usize); 8] =
    [("N", 0), ("E", 1), ("W", 5), ("NE", 1), ("SE", 2), ("S", 3), ("SW", 4), ("NW", 5)];

/// Accepted names for a face's corners, with their place in [`Face::corners`].
pub(crate) const CORNER_NAMES: [(&str, usize); 6] =
    [("L", 4), ("R", 1), ("NE", 0), ("SE", 2), ("SW", 3), ("NW", 5)];

/// Far enough from the ends of `i32` that no arithmetic on a parsed part overflows.
const FARTHEST: i32 = 100_000_000;

/// Any one part of the grid.
///
/// As text, `NE`, `SE`, `SW` and `NW` name both a side and a corner; a `Part` takes the side.
/// Parse a [`Vertex`] to get the corner.
///
/// ```
/// # use ninefold::grid::Part;
/// let part: Part = "0,1,s".parse()?;
/// assert_eq!(part.to_string(), "0,0,N");
/// # Ok::<(), ninefold::grid::NameError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Part {
    Face(Face),
    Edge(Edge),
    Vertex(Vertex),
}

/// Why some text names no part of the grid.
///
/// ```
/// # use ninefold::grid::*;
/// let error: NameError = "4".parse::<Face>().unwrap_err();
/// assert_eq!(error.to_string(), "`4` is not a place; write it like 4,3 or 4,3,N");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NameError(String);

impl Part {
    /// The three relations of this kind of part, by name.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let relations = Part::Edge(Edge::new(4, 3, EdgeSide::N)).relations();
    /// let sizes = relations.map(|(name, parts)| (name, parts.len()));
    /// assert_eq!(sizes, [("joins", 2), ("continues", 0), ("endpoints", 2)]);
    /// ```
    pub fn relations(self) -> [(&'static str, Vec<Part>); 3] {
        let faces = |faces: &[Face]| faces.iter().copied().map(Part::Face).collect();
        let edges = |edges: &[Edge]| edges.iter().copied().map(Part::Edge).collect();
        let vertices = |vertices: &[Vertex]| vertices.iter().copied().map(Part::Vertex).collect();
        match self {
            Part::Face(face) => [
                ("neighbors", faces(&face.neighbors())),
                ("borders", edges(&face.borders())),
                ("corners", vertices(&face.corners())),
            ],
            Part::Edge(edge) => [
                ("joins", faces(&edge.joins())),
                ("continues", edges(&edge.continues())),
                ("endpoints", vertices(&edge.endpoints())),
            ],
            Part::Vertex(vertex) => [
                ("touches", faces(&vertex.touches())),
                ("protrudes", edges(&vertex.protrudes())),
                ("adjacent", vertices(&vertex.adjacent())),
            ],
        }
    }

    /// The faces that this part is, joins or touches.
    pub(crate) fn faces(self) -> Vec<Face> {
        match self {
            Part::Face(face) => vec![face],
            Part::Edge(edge) => edge.joins().to_vec(),
            Part::Vertex(vertex) => vertex.touches().to_vec(),
        }
    }

    /// Whether any of its faces passes a test.
    pub(crate) fn touches_any(self, test: impl Fn(Face) -> bool) -> bool {
        match self {
            Part::Face(face) => test(face),
            Part::Edge(edge) => edge.joins().into_iter().any(test),
            Part::Vertex(vertex) => vertex.touches().into_iter().any(test),
        }
    }

    pub(crate) fn noun(self) -> &'static str {
        match self {
            Part::Face(_) => "face",
            Part::Edge(_) => "edge",
            Part::Vertex(_) => "vertex",
        }
    }
}

/// Splits `X,Y` or `X,Y,NAME`, with or without brackets.
fn split(text: &str) -> Result<(Face, Option<&str>), NameError> {
    let bare = text.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
    let fields: Vec<&str> = bare.split(',').map(str::trim).collect();
    let coordinate = |field: &str| match field.parse::<i32>() {
        Ok(number) if (-FARTHEST..=FARTHEST).contains(&number) => Ok(number),
        _ => Err(NameError(format!("`{field}` is not a whole number within ±{FARTHEST}"))),
    };
    match fields[..] {
        [x, y] => Ok((Face::new(coordinate(x)?, coordinate(y)?), None)),
        [x, y, name] => Ok((Face::new(coordinate(x)?, coordinate(y)?), Some(name))),
        _ => Err(NameError(format!("`{text}` is not a place; write it like 4,3 or 4,3,N"))),
    }
}

fn look_up(names: &[(&str, usize)], name: Option<&str>, noun: &str) -> Result<usize, NameError> {
    let name = name.unwrap_or_default();
    let found = names.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    found.map(|&(_, index)| index).ok_or_else(|| {
        let known: Vec<&str> = names.iter().map(|&(known, _)| known).collect();
        NameError(format!("`{name}` is not a {noun}; use one of {}", known.join(", ")))
    })
}

impl FromStr for Face {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        match split(text)? {
            (face, None) => Ok(face),
            _ => Err(NameError(format!("`{text}` is not a face; write it like 4,3"))),
        }
    }
}

impl FromStr for Edge {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let (face, name) = split(text)?;
        Ok(face.borders()[look_up(&SIDE_NAMES, name, "side")?])
    }
}

impl FromStr for Vertex {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let (face, name) = split(text)?;
        Ok(face.corners()[look_up(&CORNER_NAMES, name, "corner")?])
    }
}

impl FromStr for Part {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        if let (face, None) = split(text)? {
            return Ok(Part::Face(face));
        }
        text.parse().map(Part::Edge).or_else(|NameError(why)| {
            let vertex = text.parse().map(Part::Vertex);
            vertex.map_err(|_| NameError(format!("{why}, or L or R for a corner")))
        })
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{:?}", self.face, self.side)
    }
}

impl fmt::Display for Vertex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{:?}", self.face, self.side)
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Part::Face(face) => face.fmt(f),
            Part::Edge(edge) => edge.fmt(f),
            Part::Vertex(vertex) => vertex.fmt(f),
        }
    }
}

impl fmt::Display for NameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for NameError {}
