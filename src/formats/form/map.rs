//! A map's own fields, and its classes. The board is left out: it is painted, not filled in.

use super::shape::Shape::{List, Name, Named, Number, OneOf, Record, Switch, Text, Word};
use super::shape::{Family, Field, Form, Role, Subject, field, item, record, variant};
use super::sides::SIDE;
use super::story::{PROMPT, TRIGGER};
use super::words::Words;
use crate::model::Slot;

pub static MAP: Field = item("map", Record(&FIELDS));

#[rustfmt::skip]
static FIELDS: Form = record(Role::Plain, "{name}", &[
    field("name", "Name", Text(60), "What the map is called in lists."),
    field("briefing", "Briefing", Text(500), "What the player is told before the battle.").or("None"),
    field("turn_limit", "Turn limit", Number(1, 999), "The battle is judged after this many rounds.").usually("30"),
    field("landscape", "Landscape", Word(Words::Landscape), "Its colors, light, trees and masonry. No rule reads it.").usually("Meadow"),
    field("night", "Night", Switch, "Night halves every class's sight.").usually("false"),
    field("challenge", "Challenge", OneOf(&CHALLENGE), "A harder way to win, for the first side to try.").or("None"),
    field("sides", "Sides", List(&SIDE), "They play in this order.").or(""),
    field("classes", "This map's classes", List(&CLASS), "A map may add classes of its own, and change the stock ones.").or(""),
    field("triggers", "Triggers", List(&TRIGGER), "When something happens, someone speaks, units come or a gate opens.").or(""),
    field("prompts", "Prompts", List(&PROMPT), "Hints for the first side's player, one at a time.").or(""),
]);

#[rustfmt::skip]
static CHALLENGE: Family = Family { forms: &[
    variant("Swift", "Win quickly", "Win by round {rounds}", &[
        field("rounds", "By round", Number(1, 999), "The last round that counts.").starting("6"),
    ]),
    variant("Losses", "Few losses", "Lose at most {most}", &[
        field("most", "At most", Number(0, 999), "How many units may fall."),
    ]),
    variant("Fell", "Fell enemies", "Fell {enemies}[ by {by}]", &[
        field("enemies", "Enemies", Number(1, 999), "How many must be seen to fall."),
        field("by", "By", Word(Words::Felling), "The one ability that counts.").or("Any blow"),
    ]),
    variant("Own", "Own landmarks", "End with {landmarks} beacons and towers", &[
        field("landmarks", "Landmarks", Number(1, 999), "How many beacons and watchtowers."),
    ]),
] };

static CLASS: Field = item("class", Record(&CLASS_FIELDS));

// What a class leaves out it inherits, which `Outline` looks up.
#[rustfmt::skip]
static CLASS_FIELDS: Form = record(Role::Class, "{name}", &[
    field("name", "Name", Name, "What players see it called."),
    field("like", "Like", Named(Subject::Class), "The class that gives it whatever is not set here.").or("No other"),
    field("figure", "Figure", Word(Words::Figure), "Its figurine and counter.").or(""),
    field("parts", "Looks", Record(&PARTS), "What it wears and holds. No rule reads it.").usually("()"),
    field("about", "About", Text(240), "The words of its tooltip.").or(""),
    field("health", "Health", Number(1, 99), "The damage that fells it.").or(""),
    field("armor", "Armor", Number(0, 20), "Taken off each attack's damage.").or(""),
    field("moves", "Moves", Number(0, 20), "What it may spend on walking in a turn.").or(""),
    field("sight", "Sight", Number(1, 20), "How many hexes it sees by day.").or(""),
    field("damage", "Damage", Number(0, 99), "What its attack does. At 0 it is unarmed.").or(""),
    field("accuracy", "Accuracy", Number(0, 200), "Its chance to hit, in percent.").or(""),
    field("range", "Range", Number(1, 20), "1 is melee; anything more shoots.").or(""),
    field("price", "Price", Number(0, 99), "Its cost in a skirmish. At 0 it is not for sale.").or(""),
    field("traits", "Traits", List(&TRAIT), "What it is always able to do.").or("None"),
    field("abilities", "Abilities", List(&ABILITY), "What it can do besides moving and attacking.").or(""),
    field("person", "A person", Switch, "Whether its name is shown without the side's before it.").usually("false"),
    field("id", "Id", Name, "The word that files and stored progress know it by.").or("Its name"),
]);

const fn part(key: &'static str, label: &'static str, slot: Slot) -> Field {
    field(key, label, Word(Words::Part(slot)), "In place of its figure's own.").or("Its own")
}

#[rustfmt::skip]
static PARTS: Form = record(Role::Plain, "", &[
    part("body", "Body", Slot::Body), part("head", "Head", Slot::Head), part("face", "Face", Slot::Face),
    part("right", "Right hand", Slot::Right), part("left", "Left hand", Slot::Left),
    part("back", "On its back", Slot::Back), part("cloth", "Cloth", Slot::Cloth),
    part("skin", "Skin", Slot::Skin), part("hair", "Hair", Slot::Hair), part("size", "Size", Slot::Size),
    field("badges", "Badges", List(&BADGE), "They add to those that it has already.").or("None"),
]);

static BADGE: Field = item("badge", Word(Words::Part(Slot::Badges)));
static TRAIT: Field = item("trait", Word(Words::Trait));
static ABILITY: Field = item("ability", OneOf(&ABILITIES));

const RANGE: Field = field("range", "Range", Number(1, 12), "How far it reaches.").starting("3");
const POWER: Field =
    field("power", "Power", Number(1, 99), "Damage done, or health restored.").starting("3");
const COOLDOWN: Field =
    field("cooldown", "Cooldown", Number(1, 99), "Rounds until it can be used again.").usually("1");

const fn plain(word: &'static str) -> Form {
    variant(word, word, "{}", &[COOLDOWN])
}

const fn ranged(word: &'static str) -> Form {
    variant(word, word, "{}, range {range}", &[RANGE, COOLDOWN])
}

const fn strong(word: &'static str) -> Form {
    variant(word, word, "{}, power {power}", &[POWER, COOLDOWN])
}

const fn both(word: &'static str) -> Form {
    variant(word, word, "{}, range {range}, power {power}", &[RANGE, POWER, COOLDOWN])
}

#[rustfmt::skip]
static ABILITIES: Family = Family { forms: &[
    plain("Overwatch"), strong("Shove"), plain("Build"), strong("Breach"), both("Blast"),
    strong("Topple"), both("Lightning"), both("Heal"), plain("Shield"), plain("Stakes"),
    plain("Barricade"), Form { label: "Fire ring", ..ranged("FireRing") }, ranged("Ward"),
    strong("Smash"), both("Charge"), both("Bombard"),
] };
