//! What a map says and does during the battle: its prompts and triggers.

use super::shape::Shape::{List, Named, Number, OneOf, Place, Record, Text, Word};
use super::shape::{Family, Field, Form, PartKind, Role, Subject, field, item, record, variant};
use super::sides::{HEX, OBJECTIVE, ORDER, UNIT, WHO};
use super::words::Words;

pub static PROMPT: Field = item("prompt", Record(&PROMPT_FIELDS));
static EDGE: Field = item("edge", Place(PartKind::Edge));
static CORNER: Field = item("corner", Place(PartKind::Vertex));

#[rustfmt::skip]
static PROMPT_FIELDS: Form = record(Role::Prompt, "“{say}”", &[
    field("say", "Says", Text(240), "What the player is told."),
    field("touch", "By touch", Text(240), "What a player with no mouse is told instead.").or("The same"),
    field("when", "When", OneOf(&SIGN), "What brings it up.").or("After the last"),
    field("until", "Until", OneOf(&SIGN), "What puts it away.").or("A turn passes"),
    field("button", "Button", Word(Words::Button), "A button to point at.").or("None"),
    field("faces", "Hexes", List(&HEX), "Hexes to point at.").or("None"),
    field("edges", "Edges", List(&EDGE), "Edges to point at.").or("None"),
    field("vertices", "Corners", List(&CORNER), "Corners to point at.").or("None"),
]);

pub static TRIGGER: Field = item("trigger", Record(&TRIGGER_FIELDS));
static CONDITION: Field = item("condition", OneOf(&SIGN));
static ACTION: Field = item("action", OneOf(&ACTIONS));

#[rustfmt::skip]
static TRIGGER_FIELDS: Form = record(Role::Trigger, "when {when}: {then/, then }", &[
    field("when", "When", OneOf(&SIGN), "What sets it off. It fires once."),
    field("then", "Then", List(&ACTION), "What it does, in this order.").starting("[]"),
]);

const ABILITY: Field =
    field("ability", "Ability", Word(Words::Ability), "Press to choose another.");
const SIDE: Field = field("side", "Side", Named(Subject::Side), "The side that it is about.");
const FLAG: Field =
    field("name", "Flag", Named(Subject::Flag), "A note that one trigger leaves for another.");
const AT_EDGE: Field = field("at", "Edge", Place(PartKind::Edge), "Press to pick it on the board.");
const AT_CORNER: Field =
    field("at", "Corner", Place(PartKind::Vertex), "Press to pick one on the board.");

#[rustfmt::skip]
static SIGN: Family = Family { forms: &[
    variant("Round", "Round", "round {number} comes", &[
        field("number", "Round", Number(1, 999), "This round, or a later one.").starting("2"),
    ]).bare(),
    variant("Entered", "Hex entered", "{unit|side} enters {faces}", &[
        field("faces", "Where", List(&HEX), "Any one of them will do."),
        SIDE.usually("1").excluding("unit"),
        WHO.or("Any unit").excluding("side"),
    ]),
    variant("Near", "Near a hex", "the first side comes within {within} of {at}", &[
        field("at", "Hex", Place(PartKind::Footing), "The hex to come near."),
        field("within", "Within", Number(0, 20), "How many hexes away counts.").usually("0"),
    ]),
    variant("Sighted", "Unit sighted", "{unit} is sighted", &[WHO.or("Any enemy")]).bare(),
    variant("Hurt", "Unit hurt", "{unit} is hurt[ down to {down_to}]", &[
        WHO.or("A player's unit"),
        field("down_to", "Down to", Number(0, 99), "The most health that it may have left.").or("Any health"),
    ]).bare(),
    variant("Fallen", "Unit fallen", "{unit} falls", &[WHO]).bare(),
    variant("Claimed", "Beacon taken", "{side} takes {at}", &[
        AT_CORNER.or("Any beacon or tower"), SIDE.usually("1"),
    ]),
    variant("Broken", "Edge broken", "the edge at {at} is broken", &[AT_EDGE]),
    variant("Flag", "Flag set", "the flag “{name}” is set", &[FLAG]).bare(),
    variant("All", "All of…", "{of/ and }", &[
        field("of", "Conditions", List(&CONDITION), "Another thing to wait for."),
    ]).bare(),
    variant("Any", "Any of…", "{of/ or }", &[
        field("of", "Conditions", List(&CONDITION), "Another thing to wait for."),
    ]).bare(),
    variant("Not", "Not…", "it is not so that {sign}", &[
        field("sign", "Not", OneOf(&SIGN), "What must not be so."),
    ]).bare(),
    variant("Moved", "Moved", "the first side moves", &[]),
    variant("Attacked", "Attacked", "the first side attacks", &[]),
    variant("Felled", "Enemy felled", "the first side sees an enemy fall", &[]),
    variant("Lost", "Unit lost", "the first side loses a unit", &[]),
    variant("Door", "Door worked", "the first side works a door", &[]),
    variant("Used", "Ability used", "the first side uses {ability}", &[ABILITY]),
    variant("Selected", "Selected", "the player selects {figure}", &[
        field("figure", "Figure", Word(Words::Figure), "The kind of unit.").or("Any unit"),
    ]).on_screen(),
    variant("Looked", "Looked", "the player moves the camera", &[]).on_screen(),
    variant("Measured", "Measured", "the player uses the ruler", &[]).on_screen(),
    variant("Aimed", "Aimed", "the player previews an attack", &[]).on_screen(),
    variant("Ready", "Ability ready", "the selected unit can use {ability}", &[ABILITY]).on_screen(),
] };

#[rustfmt::skip]
static ACTIONS: Family = Family { forms: &[
    variant("Say", "Speak", "{by} says “{text}”", &[
        field("text", "Says", Text(240), "What is said."),
        field("by", "Speaker", Named(Subject::Unit), "Who says it.").or("The narrator"),
        field("to", "Heard by", Named(Subject::Side), "The one side that hears it.").or("Everyone"),
    ]),
    variant("Bring", "Bring units", "{side} brings {units/ and }", &[
        SIDE, field("units", "Units", List(&UNIT), "They come on at once."),
    ]),
    variant("Edge", "Change edge", "the edge at {at} becomes {kind}", &[
        AT_EDGE, field("kind", "Becomes", Word(Words::Edge), "What is on the edge from then on."),
    ]),
    variant("Corner", "Change corner", "the corner at {at} becomes {kind}", &[
        AT_CORNER, field("kind", "Becomes", Word(Words::Vertex), "What is on the corner from then on."),
    ]),
    variant("Face", "Change hex", "the hex at {at} changes[ to {terrain}][, level {height}]", &[
        field("at", "Hex", Place(PartKind::Face), "The hex that changes."),
        field("terrain", "Terrain", Word(Words::Terrain), "Its ground from then on.").or("The same").starting("Open"),
        field("height", "Height", Number(0, 9), "Its level from then on.").or("The same"),
    ]),
    variant("Objective", "New objective", "{side} must now {to}", &[
        SIDE.starting("1"), field("to", "Objective", OneOf(&OBJECTIVE), "How it wins from then on."),
    ]),
    variant("Orders", "New orders", "{unit} must {orders}", &[
        WHO, field("orders", "Orders", OneOf(&ORDER), "What it does from then on.").starting("Post"),
    ]),
    variant("Join", "Change side", "{unit} joins {side}", &[WHO, SIDE.starting("1")]),
    variant("Flag", "Set a flag", "the flag “{name}” is set", &[FLAG]).bare(),
    variant("Win", "Win", "{side} wins", &[SIDE.starting("1")]).bare(),
    variant("Lose", "Lose", "{side} loses", &[SIDE.starting("1")]).bare(),
] };
