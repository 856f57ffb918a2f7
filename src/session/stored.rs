//! The structs of version 1 of the save and replay formats, and their conversions.
//!
//! They mirror the rules' types on purpose: those may change, and these may not.

use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::history::Turn;
use crate::board::EdgeKind;
use crate::model::{AbilityKind, ClassId, SideId};
use crate::rules::{
    BattleState, Changes, Command, Ending, Marker, Memory, Order, Outcome, Snapshot, Unit, UnitId,
};

const ENDINGS: [(&str, Ending); 5] = [
    ("LastStanding", Ending::LastStanding),
    ("Beacons", Ending::Beacons),
    ("Arrived", Ending::Arrived),
    ("Survived", Ending::Survived),
    ("TurnLimit", Ending::TurnLimit),
];

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredTurn {
    commands: Vec<String>,
    checksum: String,
    after: StoredState,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredState {
    round: u16,
    active: u8,
    points: Vec<u16>,
    out: Vec<bool>,
    ending: Option<String>,
    winner: Option<u8>,
    rolls: u32,
    units: Vec<StoredUnit>,
    changes: StoredChanges,
    memories: Vec<StoredMemory>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredUnit {
    id: u16,
    side: u8,
    class: u16,
    at: String,
    health: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    moves: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    can_act: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    on_watch: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    vip: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    cooldowns: Vec<(String, u8)>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StoredChanges {
    #[serde(skip_serializing_if = "is_default")]
    edges: Vec<(String, Option<String>)>,
    #[serde(skip_serializing_if = "is_default")]
    fallen_pillars: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    owners: Vec<(String, u8)>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StoredMemory {
    #[serde(skip_serializing_if = "is_default")]
    changes: StoredChanges,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    markers: Vec<(u16, StoredUnit)>,
    #[serde(skip_serializing_if = "is_default")]
    last_seen: Vec<(u16, u32)>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn word_for<T: PartialEq>(words: &[(&str, T)], value: T) -> String {
    words.iter().find(|(_, known)| *known == value).map_or("", |(word, _)| word).to_owned()
}

fn named<T: Copy>(words: &[(&str, T)], word: &str) -> Result<T, String> {
    let found = words.iter().find(|&&(known, _)| known == word);
    found.map(|&(_, value)| value).ok_or_else(|| format!("unknown word {word:?}"))
}

fn parsed<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error| format!("{text:?}: {error}"))
}

/// Converts every item, or gives the first fault.
pub fn each<A, B, C: FromIterator<B>>(
    items: &[A],
    convert: impl Fn(&A) -> Result<B, String>,
) -> Result<C, String> {
    items.iter().map(convert).collect()
}

/// A command as one line, such as `3 Move 4,5 4,6` or `EndTurn`.
pub fn command_text(command: &Command) -> String {
    fn list(items: &[impl Display]) -> String {
        items.iter().map(|item| format!(" {item}")).collect()
    }
    let (unit, order) = match command {
        Command::EndTurn => return "EndTurn".to_owned(),
        Command::Concede => return "Concede".to_owned(),
        Command::Order(unit, order) => (unit, order),
    };
    let aim = match order {
        Order::Overwatch => String::new(),
        Order::Move(faces) => list(faces),
        Order::Lightning(vertices) => list(vertices),
        Order::Door(edge) | Order::Build(edge) | Order::Breach(edge) => list(&[edge]),
        Order::Claim(vertex) | Order::Blast(vertex) | Order::Topple(vertex) => list(&[vertex]),
        Order::Attack(target) | Order::Shove(target) | Order::Heal(target) => list(&[target.0]),
    };
    format!("{} {}{aim}", unit.0, order.name())
}

pub fn parse_command(text: &str) -> Result<Command, String> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let order = match words[..] {
        ["EndTurn"] => return Ok(Command::EndTurn),
        ["Concede"] => return Ok(Command::Concede),
        [_, "Overwatch"] => Order::Overwatch,
        [_, "Move", ref faces @ ..] => Order::Move(each(faces, |face| parsed(face))?),
        [_, "Lightning", ref path @ ..] => Order::Lightning(each(path, |vertex| parsed(vertex))?),
        [_, "Door", edge] => Order::Door(parsed(edge)?),
        [_, "Build", edge] => Order::Build(parsed(edge)?),
        [_, "Breach", edge] => Order::Breach(parsed(edge)?),
        [_, "Claim", vertex] => Order::Claim(parsed(vertex)?),
        [_, "Blast", vertex] => Order::Blast(parsed(vertex)?),
        [_, "Topple", vertex] => Order::Topple(parsed(vertex)?),
        [_, "Attack", target] => Order::Attack(UnitId(parsed(target)?)),
        [_, "Shove", target] => Order::Shove(UnitId(parsed(target)?)),
        [_, "Heal", target] => Order::Heal(UnitId(parsed(target)?)),
        _ => return Err(format!("unknown command {text:?}")),
    };
    Ok(Command::Order(UnitId(parsed(words[0])?), order))
}

impl StoredTurn {
    pub fn new(turn: &Turn) -> Self {
        let commands = turn.commands.iter().map(command_text).collect();
        Self {
            commands,
            checksum: format!("{:016x}", turn.checksum),
            after: StoredState::new(&turn.after),
        }
    }

    pub fn read(&self, seed: u64) -> Result<Turn, String> {
        let checksum = u64::from_str_radix(&self.checksum, 16);
        Ok(Turn {
            commands: each(&self.commands, |text| parse_command(text))?,
            checksum: checksum.map_err(|_| format!("{:?} is not a checksum", self.checksum))?,
            after: self.after.read(seed)?,
        })
    }
}

impl StoredState {
    pub fn new(snapshot: &Snapshot) -> Self {
        let state = &snapshot.state;
        let memory = |memory: &Memory| StoredMemory {
            changes: StoredChanges::new(&memory.changes),
            markers: memory
                .markers
                .iter()
                .map(|it| (it.round, StoredUnit::new(&it.unit)))
                .collect(),
            last_seen: memory.last_seen.clone(),
        };
        Self {
            round: state.round,
            active: state.active.0,
            points: state.points.clone(),
            out: state.is_out.clone(),
            ending: state.outcome.map(|outcome| word_for(&ENDINGS, outcome.ending)),
            winner: state.outcome.and_then(|outcome| outcome.winner).map(|side| side.0),
            rolls: snapshot.rolls,
            units: snapshot.units.iter().map(StoredUnit::new).collect(),
            changes: StoredChanges::new(&snapshot.changes),
            memories: snapshot.memories.iter().map(memory).collect(),
        }
    }

    pub fn read(&self, seed: u64) -> Result<Snapshot, String> {
        let memory = |memory: &StoredMemory| {
            let markers = each(&memory.markers, |(round, unit)| {
                Ok(Marker { unit: unit.read()?, round: *round })
            })?;
            Ok(Memory {
                changes: memory.changes.read()?,
                markers,
                last_seen: memory.last_seen.clone(),
            })
        };
        let ending = self.ending.as_ref().map(|word| named(&ENDINGS, word)).transpose()?;
        let state = BattleState {
            round: self.round,
            active: SideId(self.active),
            points: self.points.clone(),
            is_out: self.out.clone(),
            outcome: ending.map(|ending| Outcome { winner: self.winner.map(SideId), ending }),
        };
        let (units, memories) =
            (each(&self.units, StoredUnit::read)?, each(&self.memories, memory)?);
        Ok(Snapshot {
            state,
            seed,
            rolls: self.rolls,
            units,
            changes: self.changes.read()?,
            memories,
        })
    }
}

impl StoredUnit {
    fn new(unit: &Unit) -> Self {
        let cooldowns =
            AbilityKind::WORDS.map(|(word, kind)| (word, unit.cooldown(kind))).into_iter();
        Self {
            id: unit.id.0,
            side: unit.side.0,
            class: unit.class.0,
            at: unit.at.to_string(),
            health: unit.health,
            moves: unit.moves,
            can_act: unit.can_act,
            on_watch: unit.on_watch,
            vip: unit.is_vip,
            cooldowns: cooldowns
                .filter(|it| it.1 > 0)
                .map(|(word, rounds)| (word.to_owned(), rounds))
                .collect(),
        }
    }

    fn read(&self) -> Result<Unit, String> {
        let mut cooldowns = [0; AbilityKind::WORDS.len()];
        for (word, rounds) in &self.cooldowns {
            cooldowns[named(&AbilityKind::WORDS, word)? as usize] = *rounds;
        }
        Ok(Unit {
            id: UnitId(self.id),
            side: SideId(self.side),
            class: ClassId(self.class),
            is_vip: self.vip,
            at: parsed(&self.at)?,
            health: self.health,
            moves: self.moves,
            can_act: self.can_act,
            on_watch: self.on_watch,
            cooldowns,
        })
    }
}

impl StoredChanges {
    fn new(changes: &Changes) -> Self {
        let word = |kind: Option<EdgeKind>| kind.map(|kind| word_for(&EdgeKind::WORDS, kind));
        Self {
            edges: changes
                .edges
                .iter()
                .map(|(edge, &kind)| (edge.to_string(), word(kind)))
                .collect(),
            fallen_pillars: changes.fallen_pillars.iter().map(ToString::to_string).collect(),
            owners: changes
                .owners
                .iter()
                .map(|(vertex, side)| (vertex.to_string(), side.0))
                .collect(),
        }
    }

    fn read(&self) -> Result<Changes, String> {
        let kind = |word: &Option<String>| {
            word.as_ref().map(|word| named(&EdgeKind::WORDS, word)).transpose()
        };
        Ok(Changes {
            edges: each(&self.edges, |(edge, word)| Ok((parsed(edge)?, kind(word)?)))?,
            fallen_pillars: each(&self.fallen_pillars, |vertex| parsed(vertex))?,
            owners: each(&self.owners, |(vertex, side)| Ok((parsed(vertex)?, SideId(*side))))?,
        })
    }
}
