//! Boards and walkers for `serde`. Both are read back through their setters, so that whatever is
//! read is as sound as one that was built by hand.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::edge_kind::EdgeKind;
use super::ground::Board;
use super::terrain::Terrain;
use super::vertex_kind::VertexKind;
use super::walker::Walker;
use crate::grid::{Dense, Edge, Face, Vertex};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Board")]
struct StoredBoard {
    terrain: Dense<Face, Terrain>,
    heights: Dense<Face, u8>,
    edges: Vec<(Edge, EdgeKind)>,
    vertices: Vec<(Vertex, VertexKind)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Walker")]
struct StoredWalker {
    costs: Vec<(Terrain, Option<u8>)>,
    climb: u8,
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (terrain, heights) = (self.terrain.clone(), self.heights.clone());
        let (edges, vertices) = (self.edges().collect(), self.vertices().collect());
        StoredBoard { terrain, heights, edges, vertices }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredBoard { terrain, heights, edges, vertices } =
            StoredBoard::deserialize(deserializer)?;
        if terrain.extent() != heights.extent() {
            return Err(D::Error::custom("the terrain and the heights differ in size"));
        }
        let mut board = Self::new(terrain.extent());
        for (face, kind) in terrain.iter() {
            board.set_terrain(face, kind);
            board.set_height(face, heights[face]);
        }
        for (edge, kind) in edges {
            if board.edge(edge).is_some() || !board.set_edge(edge, Some(kind)) {
                return Err(D::Error::custom(format!("{edge} is off the board, or given twice")));
            }
        }
        for (vertex, kind) in vertices {
            if board.vertex(vertex).is_some() || !board.set_vertex(vertex, Some(kind)) {
                return Err(D::Error::custom(format!("{vertex} is off the board, or given twice")));
            }
        }
        Ok(board)
    }
}

impl Serialize for Walker {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let costs = Terrain::ALL.map(|terrain| (terrain, self.cost(terrain))).into();
        StoredWalker { costs, climb: self.climb }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Walker {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredWalker { costs, climb } = StoredWalker::deserialize(deserializer)?;
        let with_cost = |walker: Self, (terrain, cost)| walker.with_cost(terrain, cost);
        Ok(costs.into_iter().fold(Self::PLAIN.with_climb(climb), with_cost))
    }
}

#[cfg(all(test, feature = "map-files"))]
mod tests {
    use std::fmt::Debug;

    use serde::de::DeserializeOwned;

    use super::*;
    use crate::board::tests::random_board;
    use crate::grid::{Direction, Extent, Layout, Part, Shape};

    fn assert_comes_back<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) -> T {
        let read = ron::from_str(&ron::to_string(&value).unwrap()).unwrap();
        assert_eq!(value, read);
        read
    }

    #[test]
    fn what_is_stored_comes_back_and_answers_the_same() {
        let (board, face) = (random_board(7, Extent::new(9, 7)), Face::new(4, 3));
        let read = assert_comes_back(board.clone());
        assert_eq!(read.field_of_view(face, 9), board.field_of_view(face, 9));
        let walker = Walker::PLAIN.with_cost(Terrain::Rock, Some(9)).with_cost(Terrain::Road, None);
        assert_comes_back((
            walker.with_climb(4),
            board.areas(&walker),
            board.route(&walker, face, face),
        ));
        let parts =
            [Part::Face(face), Part::Edge(face.borders()[3]), Part::Vertex(face.corners()[2])];
        let layout = Layout::new(Shape::Bricks, 3.5, [1.0, 2.0]).pointy();
        assert_comes_back((parts, layout, Direction::SW, face.centre()));
        let mut names: Dense<Edge, String> = Dense::new(Extent::new(2, 3), String::new());
        names.entries_mut().for_each(|(edge, name)| *name = edge.to_string());
        assert_comes_back(names);
    }

    #[test]
    fn a_stored_board_keeps_its_form_and_a_false_one_is_refused() {
        let text = "(terrain:(extent:(width:1,height:2),blank:Gap,values:[Open,Rock]),\
            heights:(extent:(width:1,height:2),blank:0,values:[0,3]),\
            edges:[((face:(x:0,y:0),side:N),Wall)],vertices:[])";
        assert_eq!(ron::to_string(&ron::from_str::<Board>(text).unwrap()).unwrap(), text);
        for (right, wrong, cause) in [
            ("[0,3]", "[0]", "one value for each place"),
            ("width:1,height:2", "width:65535,height:65535", "one value for each place"),
            ("width:1,height:2),blank:0", "width:2,height:1),blank:0", "differ in size"),
            ("x:0,y:0", "x:9,y:0", "9,0,N is off the board"),
            ("y:0", "y:2147483647", "is off the board"),
        ] {
            let error = ron::from_str::<Board>(&text.replace(right, wrong)).unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
        }
    }
}
