//! What covers a face.

/// What covers a face.
///
/// ```
/// # use ninefold::{board::*, grid::*};
/// let mut board = Board::new(Extent::new(2, 2));
/// board.set_terrain(Face::new(0, 1), Terrain::Marsh);
/// assert_eq!(board.step_cost(&Walker::PLAIN, Face::new(0, 0), Direction::N), Some(3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(feature = "map-files", test), derive(strum::VariantArray))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Terrain {
    /// Plain ground.
    Open,
    /// Climbing from road to road costs nothing more.
    Road,
    /// Slow, and three levels tall.
    Forest,
    /// Very slow.
    Marsh,
    /// Water that can be waded.
    Shallows,
    /// Cannot be entered.
    DeepWater,
    /// Cannot be entered, and four levels tall.
    Rock,
    /// No hex here.
    Gap,
}

impl Terrain {
    pub(crate) const ALL: [Self; 8] = [
        Self::Open,
        Self::Road,
        Self::Forest,
        Self::Marsh,
        Self::Shallows,
        Self::DeepWater,
        Self::Rock,
        Self::Gap,
    ];

    /// The character that stands for it in a map file.
    ///
    /// ```
    /// # use ninefold::{board::*, grid::*};
    /// assert_eq!([Terrain::Open, Terrain::Rock].map(Terrain::symbol), ['.', '#']);
    /// ```
    pub const fn symbol(self) -> char {
        match self {
            Self::Open => '.',
            Self::Road => '=',
            Self::Forest => 'f',
            Self::Marsh => 'm',
            Self::Shallows => 's',
            Self::DeepWater => '~',
            Self::Rock => '#',
            Self::Gap => '_',
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Road => "road",
            Self::Forest => "forest",
            Self::Marsh => "marsh",
            Self::Shallows => "shallows",
            Self::DeepWater => "deep water",
            Self::Rock => "rock",
            Self::Gap => "gap",
        }
    }

    /// How many levels it rises above its ground, for sight.
    ///
    /// ```
    /// # use ninefold::{board::*, grid::*};
    /// assert_eq!([Terrain::Open, Terrain::Forest].map(Terrain::tallness), [0, 3]);
    /// ```
    pub const fn tallness(self) -> u8 {
        match self {
            Self::Forest => 3,
            Self::Rock => 4,
            Self::Open
            | Self::Road
            | Self::Marsh
            | Self::Shallows
            | Self::DeepWater
            | Self::Gap => 0,
        }
    }

    pub(crate) const fn is_wet(self) -> bool {
        matches!(self, Self::Marsh | Self::Shallows | Self::DeepWater)
    }
}
