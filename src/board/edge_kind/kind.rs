//! The kinds of thing that stand on an edge, and what is said of each.

// Checksums use a kind's number, so a new one goes last.
/// What stands on an edge.
///
/// ```
/// # use ninefold::{board::*, grid::*};
/// let (mut board, face) = (Board::new(Extent::new(2, 2)), Face::new(0, 0));
/// board.set_edge(face.border(Direction::N), Some(EdgeKind::Window));
/// assert!(board.line_of_sight(face, Face::new(0, 1)).is_ok());
/// assert_eq!(board.step_cost(&Walker::PLAIN, face, Direction::N), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(any(feature = "map-files", test), derive(strum::VariantArray))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    /// A shut gate, which only opens from its northern face.
    GateNorth,
    /// A shut gate, which only opens from its southern face.
    GateSouth,
    /// An open gate, which only shuts from its northern face.
    OpenGateNorth,
    /// An open gate, which only shuts from its southern face.
    OpenGateSouth,
    /// Stops steps, but not sight, and shelters its northern face.
    ParapetNorth,
    /// Stops steps, but not sight, and shelters its southern face.
    ParapetSouth,
    /// Slow to cross, and shelters its northern face.
    BarricadeNorth,
    /// Slow to cross, and shelters its southern face.
    BarricadeSouth,
    /// Stops steps for a round, and shelters its northern face.
    ShieldNorth,
    /// Stops steps for a round, and shelters its southern face.
    ShieldSouth,
    /// A gate that has taken a blow, and is jammed shut.
    SplinteredGate,
    /// A parapet that has taken a blow, and shelters nobody.
    CrackedParapet,
    /// What is left of something built.
    Rubble,
    /// A pillar that lies where it fell.
    FallenPillar,
    /// Slow to cross, and stops blades.
    Stakes,
    /// Stops steps for a round.
    Fire,
}

/// One kind of edge, described once.
pub(crate) struct EdgeSpec {
    /// Its word in files. It never changes.
    pub id: &'static str,
    pub name: &'static str,
    /// What the player is told of it.
    pub rule: &'static str,
    /// What a step across costs on top of the terrain, or `None` if it stops steps.
    pub crossing: Option<u32>,
    pub blocks_sight: bool,
    /// Whether melee attacks, shoves and zones of control end at it.
    pub stops_blades: bool,
    /// Whether a vaulter crosses it for 1 move, and strikes across it.
    pub is_low: bool,
    /// Which of its two faces is the inside, if they differ.
    pub inside: Option<Inside>,
    /// Whether its cover is for the inside alone, which it also keeps abilities from. Blades
    /// reach out over it.
    pub shelters: bool,
    /// Whether people made it, so that `sim --razed` takes it away.
    pub is_built: bool,
    /// Whether something new may be raised in its place.
    pub can_be_built_over: bool,
    /// Whether it goes when its maker's next turn begins. A map cannot place such a thing.
    pub is_fleeting: bool,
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

/// Every edge joins a more northern face and a more southern one.
#[derive(Clone, Copy)]
pub(crate) struct Inside {
    pub is_north: bool,
    /// The same thing, facing the other way.
    pub turned: EdgeKind,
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
