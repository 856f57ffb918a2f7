//! What stands on an edge, and all that the rules know about each kind.

// Checksums use a kind's number, so a new one goes last.
/// What stands on an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(feature = "game", test), derive(strum::VariantArray))]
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

/// One kind of edge, described once.
pub(crate) struct EdgeSpec {
    /// Its word in files. It never changes.
    pub id: &'static str,
    pub name: &'static str,
    /// What the player is told of it.
    pub rule: &'static str,
    /// What a step across costs on top of the terrain, or `None` if it stops steps and blades.
    pub crossing: Option<u32>,
    pub blocks_sight: bool,
    /// Whether one can walk and fight across it, even at a cliff.
    pub spans_cliffs: bool,
    /// Whether it is there to be walked through, so that `check` warns if nobody can.
    pub is_passage: bool,
    /// A new wall may start from masonry.
    pub is_masonry: bool,
    /// The chance, in percent, that it takes from a shot and from a melee attack.
    pub cover: Cover,
    /// The damage done to a unit that is shoved across it.
    pub shove_damage: u8,
    /// What a door becomes when it is opened or shut.
    pub swings_to: Option<EdgeKind>,
    pub wreck: Wreck,
}

#[derive(Clone, Copy)]
pub(crate) struct Cover {
    pub shots: i16,
    pub melee: i16,
}

/// What is left when an edge is brought down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wreck {
    Indestructible,
    Bare,
    Leaves(EdgeKind),
}

/// What each kind differs from: something that changes nothing, and can be cleared away.
const fn plain(id: &'static str, name: &'static str, rule: &'static str) -> EdgeSpec {
    EdgeSpec {
        id,
        name,
        rule,
        crossing: Some(0),
        blocks_sight: false,
        spans_cliffs: false,
        is_passage: false,
        is_masonry: false,
        cover: Cover::all(0),
        shove_damage: 0,
        swings_to: None,
        wreck: Wreck::Bare,
    }
}

const fn masonry(id: &'static str, name: &'static str, rule: &'static str) -> EdgeSpec {
    EdgeSpec { crossing: None, is_masonry: true, cover: Cover::all(35), ..plain(id, name, rule) }
}

impl Cover {
    const fn all(percent: i16) -> Self {
        Self { shots: percent, melee: percent }
    }
}

impl EdgeKind {
    pub(crate) const fn spec(self) -> &'static EdgeSpec {
        match self {
            Self::Wall => &WALL,
            Self::Door => &DOOR,
            Self::OpenDoor => &OPEN_DOOR,
            Self::Window => &WINDOW,
            Self::Fence => &FENCE,
            Self::River => &RIVER,
            Self::Bridge => &BRIDGE,
            Self::Stairs => &STAIRS,
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        self.spec().name
    }

    pub(crate) const fn blocks_sight(self) -> bool {
        self.spec().blocks_sight
    }

    pub(crate) const fn blocks_steps(self) -> bool {
        self.spec().crossing.is_none()
    }

    pub(crate) const fn spans_cliffs(self) -> bool {
        self.spec().spans_cliffs
    }

    pub(crate) const fn is_masonry(self) -> bool {
        self.spec().is_masonry
    }
}

const WALL: EdgeSpec = EdgeSpec {
    blocks_sight: true,
    ..masonry("Wall", "wall", "Stops steps, and sight up to 2 levels. A shot over it: −35%.")
};

const DOOR: EdgeSpec = EdgeSpec {
    blocks_sight: true,
    is_passage: true,
    swings_to: Some(EdgeKind::OpenDoor),
    ..masonry("Door", "shut door", "A wall until a unit beside it spends 1 move to open it.")
};

const OPEN_DOOR: EdgeSpec = EdgeSpec {
    crossing: Some(0),
    is_passage: true,
    cover: Cover::all(15),
    swings_to: Some(EdgeKind::Door),
    ..masonry(
        "OpenDoor",
        "open door",
        "Attacks through it: −15%. A unit beside it can shut it for 1 move.",
    )
};

const WINDOW: EdgeSpec = EdgeSpec {
    ..masonry("Window", "window", "Stops steps and swords, but not sight. Shots through it: −35%.")
};

const FENCE: EdgeSpec = EdgeSpec {
    crossing: Some(1),
    cover: Cover::all(25),
    ..plain("Fence", "fence", "Costs 1 more to cross. Attacks across it: −25%.")
};

const RIVER: EdgeSpec = EdgeSpec {
    crossing: Some(2),
    cover: Cover { shots: 0, melee: 20 },
    shove_damage: 3,
    wreck: Wreck::Indestructible,
    ..plain(
        "River",
        "river",
        "Costs 2 more to cross. Melee across it: −20%. A shove across it does 3 damage.",
    )
};

const BRIDGE: EdgeSpec = EdgeSpec {
    is_passage: true,
    wreck: Wreck::Leaves(EdgeKind::River),
    ..plain("Bridge", "bridge", "Crosses the river at no cost. It can be breached or blasted.")
};

const STAIRS: EdgeSpec = EdgeSpec {
    spans_cliffs: true,
    is_passage: true,
    wreck: Wreck::Indestructible,
    ..plain("Stairs", "stairs", "Lets anyone walk or fight up a cliff, at 1 a level.")
};
