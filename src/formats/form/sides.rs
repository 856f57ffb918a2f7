//! Sides, with their objectives and units.

use super::shape::Shape::{List, Name, Named, Number, OneOf, Place, Record, Switch};
use super::shape::{Family, Field, Form, PartKind, Role, Subject, field, item, record, variant};

pub static HEX: Field = item("hex", Place(PartKind::Footing));
pub static SIDE: Field = item("side", Record(&SIDE_FIELDS));

#[rustfmt::skip]
static SIDE_FIELDS: Form = record(Role::Side, "{name}", &[
    field("name", "Name", Name, "What the side is called.").or(""),
    field("team", "Team", Number(1, 4), "Sides with the same number share sight and victory.").or("Alone"),
    field("objective", "Objective", OneOf(&OBJECTIVE), "How it wins, besides being the last one standing.").usually("Rout"),
    field("units", "Units", List(&UNIT), "They are on the board from the start.").starting("[]"),
    field("reinforcements", "Reinforcements", List(&REINFORCEMENT), "They come in a later round.").or(""),
]);

const CLASS: Field = field("class", "Class", Named(Subject::Class), "What it can do.");
const AT: Field = field("at", "Hex", Place(PartKind::Footing), "Where it stands at first.");
const NAME: Field =
    field("name", "Name", Name, "A name of its own, by which triggers know it.").or("None");
const WOUNDS: Field =
    field("wounds", "Wounds", Number(0, 98), "The health that it lacks at first.").usually("0");
const ORDERS: Field =
    field("orders", "Orders", OneOf(&ORDER), "What it does while the computer plays it.")
        .usually("Fight");
pub const WHO: Field = field("unit", "Unit", Named(Subject::Unit), "Which unit, by its name.");

#[rustfmt::skip]
pub static ORDER: Family = Family { forms: &[
    variant("Fight", "Fight", "fight for its side's objective", &[]),
    variant("Post", "Post", "keep its post until disturbed", &[]),
    variant("Patrol", "Patrol", "patrol {faces} until disturbed", &[
        field("faces", "Route", List(&HEX), "It walks to each in turn, and round again."),
    ]).bare(),
    variant("Guard", "Guard", "keep close to {unit}", &[WHO]).bare(),
    variant("Flee", "Flee", "run to {faces}", &[
        field("faces", "To", List(&HEX), "It runs to the nearest, and stays there."),
    ]).bare(),
] };

pub static UNIT: Field = item("unit", Record(&UNIT_FIELDS));
static REINFORCEMENT: Field = item("reinforcement", Record(&REINFORCEMENT_FIELDS));

#[rustfmt::skip]
static UNIT_FIELDS: Form = record(Role::Unit, "{class} at {at}", &[
    CLASS, NAME, AT, WOUNDS, ORDERS,
    field("vip", "VIP", Switch, "Whether it is the one that its side must escort.").usually("false"),
]);

#[rustfmt::skip]
static REINFORCEMENT_FIELDS: Form = record(Role::Unit, "{class} at {at}, round {round}", &[
    field("round", "Round", Number(2, 999), "The round in which it comes."),
    CLASS, NAME, AT, WOUNDS, ORDERS,
]);

const GOAL: Field = field("faces", "Flags", List(&HEX), "The hexes to get to.").starting("[]");
const POINTS: Field = field("points", "Points", Number(1, 9999), "The score that wins.");

#[rustfmt::skip]
pub static OBJECTIVE: Family = Family { forms: &[
    variant("Rout", "Rout", "defeat every enemy", &[]),
    variant("Hold", "Hold", "hold beacons to score {points}", &[POINTS.starting("10")]),
    variant("Reach", "Reach", "bring {units} to {faces}", &[
        GOAL,
        field("units", "Arrivals", Number(1, 2000), "How many units must be there at once.").usually("1"),
    ]),
    variant("Escort", "Escort", "bring the VIP to {faces}", &[GOAL]),
    variant("Survive", "Survive", "hold out until the last round", &[]),
    variant("Enclose", "Enclose", "close in yards to score {points}", &[
        field("points", "Points", Number(1, 9999), "The score that wins, at 1 a hex each turn.").starting("40"),
    ]),
    variant("Defeat", "Defeat", "defeat {unit}", &[WHO]).bare(),
    variant("Protect", "Protect", "defeat every enemy, and keep {unit} alive", &[WHO]).bare(),
] };
