//! All that the rules know about each kind of edge.

use super::kind::{Cover, EdgeKind, EdgeSpec, Inside, Wreck};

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
            Self::GateNorth => &GATE_NORTH,
            Self::GateSouth => &GATE_SOUTH,
            Self::OpenGateNorth => &OPEN_GATE_NORTH,
            Self::OpenGateSouth => &OPEN_GATE_SOUTH,
            Self::ParapetNorth => &PARAPET_NORTH,
            Self::ParapetSouth => &PARAPET_SOUTH,
            Self::BarricadeNorth => &BARRICADE_NORTH,
            Self::BarricadeSouth => &BARRICADE_SOUTH,
            Self::ShieldNorth => &SHIELD_NORTH,
            Self::ShieldSouth => &SHIELD_SOUTH,
            Self::SplinteredGate => &SPLINTERED_GATE,
            Self::CrackedParapet => &CRACKED_PARAPET,
            Self::Rubble => &RUBBLE,
            Self::FallenPillar => &FALLEN_PILLAR,
            Self::Stakes => &STAKES,
            Self::Fire => &FIRE,
        }
    }
}

/// What each kind differs from: something that changes nothing, and can be brought down.
const fn plain(id: &'static str, name: &'static str, rule: &'static str) -> EdgeSpec {
    EdgeSpec {
        id,
        name,
        rule,
        crossing: Some(0),
        blocks_sight: false,
        stops_blades: false,
        is_low: false,
        inside: None,
        shelters: false,
        is_built: true,
        can_be_built_over: false,
        is_fleeting: false,
        spans_cliffs: false,
        is_passage: false,
        is_masonry: false,
        cover: Cover::all(0),
        shove_damage: 0,
        swings_to: None,
        wreck: Wreck::Leaves(EdgeKind::Rubble),
    }
}

const fn masonry(id: &'static str, name: &'static str, rule: &'static str) -> EdgeSpec {
    EdgeSpec {
        crossing: None,
        stops_blades: true,
        is_masonry: true,
        cover: Cover::all(35),
        ..plain(id, name, rule)
    }
}

impl Cover {
    const fn all(percent: i16) -> Self {
        Self { shots: percent, melee: percent }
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
    stops_blades: false,
    cover: Cover::all(15),
    swings_to: Some(EdgeKind::Door),
    ..masonry(
        "OpenDoor",
        "open door",
        "Attacks through it: −15%. A unit beside it can shut it for 1 move.",
    )
};

const WINDOW: EdgeSpec = EdgeSpec {
    is_low: true,
    ..masonry("Window", "window", "Stops steps and swords, but not sight. Shots through it: −35%.")
};

const FENCE: EdgeSpec = EdgeSpec {
    crossing: Some(1),
    is_low: true,
    cover: Cover::all(25),
    ..plain("Fence", "fence", "Costs 1 more to cross. Attacks across it: −25%.")
};

const RIVER: EdgeSpec = EdgeSpec {
    crossing: Some(2),
    cover: Cover { shots: 0, melee: 20 },
    shove_damage: 3,
    is_built: false,
    wreck: Wreck::Indestructible,
    ..plain(
        "River",
        "river",
        "Costs 2 more to cross. Melee across it: −20%. A shove across it does 3 damage.",
    )
};

const BRIDGE: EdgeSpec = EdgeSpec {
    is_passage: true,
    is_built: false,
    wreck: Wreck::Leaves(EdgeKind::River),
    ..plain("Bridge", "bridge", "Crosses the river at no cost. It can be breached or blasted.")
};

const STAIRS: EdgeSpec = EdgeSpec {
    spans_cliffs: true,
    is_built: false,
    is_passage: true,
    wreck: Wreck::Indestructible,
    ..plain("Stairs", "stairs", "Lets anyone walk or fight up a cliff, at 1 a level.")
};

const fn north(turned: EdgeKind) -> Option<Inside> {
    Some(Inside { is_north: true, turned })
}

const fn south(turned: EdgeKind) -> Option<Inside> {
    Some(Inside { is_north: false, turned })
}

const GATE_NORTH: EdgeSpec = EdgeSpec {
    inside: north(EdgeKind::GateSouth),
    blocks_sight: true,
    is_passage: true,
    shelters: true,
    swings_to: Some(EdgeKind::OpenGateNorth),
    wreck: Wreck::Leaves(EdgeKind::SplinteredGate),
    ..masonry(
        "GateNorth",
        "barred gate",
        "A wall that opens only from inside, for 1 move. It takes two blows to break.",
    )
};

const GATE_SOUTH: EdgeSpec = EdgeSpec {
    id: "GateSouth",
    inside: south(EdgeKind::GateNorth),
    swings_to: Some(EdgeKind::OpenGateSouth),
    ..GATE_NORTH
};

const OPEN_GATE_NORTH: EdgeSpec = EdgeSpec {
    id: "OpenGateNorth",
    name: "open gate",
    rule: "Attacks through it: −15%. A unit inside can bar it for 1 move.",
    inside: north(EdgeKind::OpenGateSouth),
    swings_to: Some(EdgeKind::GateNorth),
    ..OPEN_DOOR
};

const OPEN_GATE_SOUTH: EdgeSpec = EdgeSpec {
    id: "OpenGateSouth",
    inside: south(EdgeKind::OpenGateNorth),
    swings_to: Some(EdgeKind::GateSouth),
    ..OPEN_GATE_NORTH
};

const PARAPET_NORTH: EdgeSpec = EdgeSpec {
    inside: north(EdgeKind::ParapetSouth),
    shelters: true,
    cover: Cover::all(45),
    wreck: Wreck::Leaves(EdgeKind::CrackedParapet),
    ..masonry(
        "ParapetNorth",
        "parapet",
        "Stops steps. Shelters the hex inside: no blades, bombs or bolts, and shots −45%. Attacks out: +15%, +1. It takes two blows to break.",
    )
};

const PARAPET_SOUTH: EdgeSpec =
    EdgeSpec { id: "ParapetSouth", inside: south(EdgeKind::ParapetNorth), ..PARAPET_NORTH };

const BARRICADE_NORTH: EdgeSpec = EdgeSpec {
    inside: north(EdgeKind::BarricadeSouth),
    crossing: Some(3),
    stops_blades: true,
    is_low: true,
    shelters: true,
    cover: Cover::all(35),
    ..plain(
        "BarricadeNorth",
        "barricade",
        "Costs 3 more to cross. Shelters the hex inside: no blades, bombs or bolts, and shots −35%. Attacks out: +15%, +1.",
    )
};

const BARRICADE_SOUTH: EdgeSpec =
    EdgeSpec { id: "BarricadeSouth", inside: south(EdgeKind::BarricadeNorth), ..BARRICADE_NORTH };

const SHIELD_NORTH: EdgeSpec = EdgeSpec {
    inside: north(EdgeKind::ShieldSouth),
    crossing: None,
    stops_blades: true,
    is_low: true,
    shelters: true,
    is_fleeting: true,
    cover: Cover::all(35),
    wreck: Wreck::Bare,
    ..plain(
        "ShieldNorth",
        "shield",
        "Stops steps for a round. Shelters the hex inside: no blades, bombs or bolts, and shots −35%. Attacks out: +15%, +1.",
    )
};

const SHIELD_SOUTH: EdgeSpec =
    EdgeSpec { id: "ShieldSouth", inside: south(EdgeKind::ShieldNorth), ..SHIELD_NORTH };

const SPLINTERED_GATE: EdgeSpec = EdgeSpec {
    blocks_sight: true,
    ..masonry(
        "SplinteredGate",
        "splintered gate",
        "A wall that nobody can open. One more blow breaks it.",
    )
};

const CRACKED_PARAPET: EdgeSpec = masonry(
    "CrackedParapet",
    "cracked parapet",
    "Stops steps and blades. Shots across it: −35%. One more blow breaks it.",
);

const RUBBLE: EdgeSpec = EdgeSpec {
    can_be_built_over: true,
    cover: Cover::all(15),
    wreck: Wreck::Indestructible,
    ..plain("Rubble", "rubble", "Attacks across it: −15%. It can be built over.")
};

const FALLEN_PILLAR: EdgeSpec = EdgeSpec {
    crossing: Some(3),
    stops_blades: true,
    is_low: true,
    cover: Cover::all(25),
    ..plain(
        "FallenPillar",
        "fallen pillar",
        "Costs 3 more to cross, and stops blades. Shots across it: −25%.",
    )
};

const STAKES: EdgeSpec = EdgeSpec {
    crossing: Some(3),
    stops_blades: true,
    is_low: true,
    shove_damage: 4,
    ..plain(
        "Stakes",
        "stakes",
        "Costs 3 more to cross, and stops blades. Shots from beside them: +15%, +1. A shove across does 4 damage.",
    )
};

const FIRE: EdgeSpec = EdgeSpec {
    crossing: None,
    stops_blades: true,
    is_fleeting: true,
    wreck: Wreck::Indestructible,
    ..plain("Fire", "fire", "Stops steps and blades for a round, but not shots.")
};
