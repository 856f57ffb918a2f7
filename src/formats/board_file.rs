//! A map file's board, for those who use the library without the game.

use std::fmt;
use std::sync::Arc;

use super::diagnostics::Errors;
use super::map::read::read_map;
use super::source::Source;
use crate::board::Board;

/// Why a map file could not be read. It shows each fault as `FILE:LINE:COLUMN: cause`, with its line.
///
/// ```
/// let text = r#"Map(version: 1, name: "Pond", terrain: [". ? ."])"#;
/// let error = ninefold::read_board("pond.ron", text).unwrap_err();
/// assert!(error.to_string().starts_with("pond.ron:1:44: "), "{error}");
/// ```
#[derive(Debug)]
pub struct MapError(Errors);

/// The board in a map file, which is read and judged just as the game would. `name` is for messages.
///
/// ```
/// use ninefold::{board::Terrain, grid::Face};
///
/// // Or `std::fs::read("pond.ron")?`.
/// let text = r#"Map(version: 1, name: "Pond", terrain: [". ~ ."], heights: ["0 0 1"])"#;
/// let board = ninefold::read_board("pond.ron", text).unwrap();
/// assert_eq!(board.terrain(Face::new(1, 0)), Terrain::DeepWater);
/// assert_eq!(board.height(Face::new(2, 0)), 1);
/// ```
pub fn read_board(name: &str, contents: impl AsRef<[u8]>) -> Result<Board, MapError> {
    let source = Source::decode(name, contents.as_ref())
        .map_err(|fault| MapError(Errors::among(&[fault])))?;
    let scenario = read_map(&source).into_scenario().map_err(MapError)?;
    Ok(Arc::unwrap_or_clone(scenario.board))
}

impl fmt::Display for MapError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for MapError {}

#[cfg(test)]
mod tests {
    use std::hash::Hasher;

    use super::*;
    use crate::board::Walker;

    /// A digest of every question of each kind, as release 0.1.0 answered it on its own maps.
    #[test]
    fn the_first_releases_maps_get_the_first_releases_answers() {
        let mut digests: [fnv::FnvHasher; 4] = Default::default();
        for name in ["causeway", "cloister", "crossroads", "ford", "gatehouse", "terraces"] {
            let path = format!("{}/benches/peers/maps/{name}.ron", env!("CARGO_MANIFEST_DIR"));
            let board = read_board(name, std::fs::read(path).unwrap()).unwrap();
            let mut note = |kind: usize, answer: &dyn fmt::Debug| {
                digests[kind].write(format!("{answer:?}").as_bytes());
            };
            for (index, from) in board.extent().faces().enumerate() {
                note(0, &[7, 10, 13].map(|radius| board.field_of_view(from, radius)));
                note(1, &board.reach(&Walker::PLAIN, from, 5));
                for to in board.extent().faces().skip(index % 11).step_by(11) {
                    note(2, &board.line_of_sight(from, to));
                    note(3, &board.route(&Walker::PLAIN, from, to));
                }
            }
        }
        let released =
            [0x1ffcd7a48e3b19bb, 0x2bcaeef5e4a333f8, 0xaf3d3fc655499879, 0xf5c6ba6ce3033294];
        assert_eq!(digests.map(|digest| digest.finish()), released);
    }
}
