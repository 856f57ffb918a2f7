//! The things that faces, edges and vertices hold.

/// What covers a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// What stands on an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EdgeKind {
    /// Stops sight and steps.
    Wall,
    /// A shut door: a wall until it is opened.
    Door,
    /// A door that stands open.
    OpenDoor,
    /// Stops steps, but not sight.
    Window,
    /// Slow to cross.
    Fence,
    /// Very slow to cross.
    River,
    /// Crosses a river at no cost.
    Bridge,
    /// Lets anyone up or down a cliff.
    Stairs,
}

/// What stands on a vertex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum VertexKind {
    /// Stops a line of sight that passes exactly through it.
    Pillar,
    /// Something to hold.
    Beacon,
    /// Lends its holder sight.
    Watchtower,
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
    pub const fn symbol(self) -> char {
        ['.', '=', 'f', 'm', 's', '~', '#', '_'][self as usize]
    }

    pub(crate) const fn name(self) -> &'static str {
        ["open", "road", "forest", "marsh", "shallows", "deep water", "rock", "gap"][self as usize]
    }

    /// How many levels it rises above its ground, for sight.
    pub const fn tallness(self) -> u8 {
        match self {
            Self::Forest => 3,
            Self::Rock => 4,
            _ => 0,
        }
    }

    pub(crate) const fn is_wet(self) -> bool {
        matches!(self, Self::Marsh | Self::Shallows | Self::DeepWater)
    }
}

impl EdgeKind {
    /// Each kind with its word in map files.
    pub(crate) const WORDS: [(&'static str, Self); 8] = [
        ("Wall", Self::Wall),
        ("Door", Self::Door),
        ("OpenDoor", Self::OpenDoor),
        ("Window", Self::Window),
        ("Fence", Self::Fence),
        ("River", Self::River),
        ("Bridge", Self::Bridge),
        ("Stairs", Self::Stairs),
    ];

    pub(crate) const fn name(self) -> &'static str {
        ["wall", "shut door", "open door", "window", "fence", "river", "bridge", "stairs"]
            [self as usize]
    }

    pub(crate) const fn blocks_sight(self) -> bool {
        matches!(self, Self::Wall | Self::Door)
    }

    pub(crate) const fn blocks_steps(self) -> bool {
        matches!(self, Self::Wall | Self::Door | Self::Window)
    }

    pub(crate) const fn is_masonry(self) -> bool {
        matches!(self, Self::Wall | Self::Door | Self::OpenDoor | Self::Window)
    }
}

impl VertexKind {
    /// Each kind with its word in map files.
    pub(crate) const WORDS: [(&'static str, Self); 3] =
        [("Pillar", Self::Pillar), ("Beacon", Self::Beacon), ("Watchtower", Self::Watchtower)];

    pub(crate) const fn name(self) -> &'static str {
        ["pillar", "beacon", "watchtower"][self as usize]
    }
}
