//! Turns and positions as they are stored.
//!
//! They mirror the rules' types on purpose: those may change, and these may not.

use serde::{Deserialize, Serialize};

use super::command::{command_text, parse_command};
use super::words::{counted, counts, each, named, parsed};
use crate::board::EdgeKind;
use crate::model::{ClassId, Kind, Orders, SideId};
use crate::rules::{
    Announcement, BattleState, Changes, Command, Fleeting, Marker, Memory, Order, Outcome,
    Snapshot, Status, Story, Trace, Unit, UnitId,
};
use crate::session::history::Turn;
use crate::sorting::Gathering;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredTurn {
    commands: Vec<String>,
    checksum: String,
    /// A save leaves out those that playing gives again.
    #[serde(default, skip_serializing_if = "Option::is_none", with = "bare")]
    after: Option<StoredState>,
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
    #[serde(default, skip_serializing_if = "is_default")]
    waiting: Vec<u16>,
    /// A unit, the word for its orders, and their faces or the name that they give.
    #[serde(default, skip_serializing_if = "is_default")]
    orders: Vec<(u16, String, Vec<String>)>,
    /// The side that raised it, its edge or vertex, and what lies under it.
    #[serde(default, skip_serializing_if = "is_default")]
    fleeting: Vec<(u8, String, Option<String>)>,
    /// Each is a unit and its command.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    announced: Vec<(StoredUnit, String)>,
    #[serde(default, skip_serializing_if = "is_default")]
    has_bled: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    story: StoredStory,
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
    /// Only version 1 has this. Later ones have `statuses`.
    #[serde(default, skip_serializing)]
    on_watch: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    statuses: Vec<(String, u8)>,
    #[serde(default, skip_serializing_if = "is_default")]
    vip: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    cooldowns: Vec<(String, u8)>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StoredStory {
    fired: Vec<u16>,
    met: Vec<u16>,
    fallen: Vec<u16>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StoredChanges {
    /// Each with its terrain and height.
    #[serde(skip_serializing_if = "is_default")]
    faces: Vec<(String, String, u8)>,
    #[serde(skip_serializing_if = "is_default")]
    edges: Vec<(String, Option<String>)>,
    #[serde(skip_serializing_if = "is_default")]
    fallen_pillars: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    raised: Vec<(String, String)>,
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
    #[serde(skip_serializing_if = "is_default")]
    swung: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    traces: Vec<String>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn stored_orders((unit, orders): &(UnitId, Orders)) -> (u16, String, Vec<String>) {
    let faces = orders.faces().iter().map(ToString::to_string);
    (unit.0, orders.id().to_owned(), faces.chain(orders.guarded().map(str::to_owned)).collect())
}

fn read_orders(
    (unit, word, rest): &(u16, String, Vec<String>),
) -> Result<(UnitId, Orders), String> {
    let faces = || each(rest, |face| parsed(face));
    let orders = match (word.as_str(), &rest[..]) {
        ("Post", []) => Orders::Post,
        ("Patrol", _) => Orders::Patrol(faces()?),
        ("Flee", _) => Orders::Flee(faces()?),
        ("Guard", [name]) => Orders::Guard(name.clone()),
        _ => return Err(format!("{word:?} are no orders")),
    };
    Ok((UnitId(*unit), orders))
}

fn trace_text(trace: &Trace) -> String {
    match trace {
        Trace::Cracks(part) => format!("cracks {part}"),
        Trace::Scorch(part) => format!("scorch {part}"),
        Trace::Fallen { at, unit, side, class } => {
            format!("fallen {at} {} {} {}", unit.0, side.0, class.0)
        }
    }
}

fn parse_trace(text: &str) -> Result<Trace, String> {
    match Vec::from_iter(text.split(' '))[..] {
        ["cracks", part] => Ok(Trace::Cracks(parsed(part)?)),
        ["scorch", part] => Ok(Trace::Scorch(parsed(part)?)),
        ["fallen", at, unit, side, class] => Ok(Trace::Fallen {
            at: parsed(at)?,
            unit: UnitId(parsed(unit)?),
            side: SideId(parsed(side)?),
            class: ClassId(parsed(class)?),
        }),
        _ => Err(format!("{text:?} is not a mark on the ground")),
    }
}

/// An optional field that is written with no `Some`, as it was when it was required.
mod bare {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::StoredState;

    pub fn serialize<S: Serializer>(it: &Option<StoredState>, to: S) -> Result<S::Ok, S::Error> {
        match it {
            Some(state) => state.serialize(to),
            None => to.serialize_none(),
        }
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<StoredState>, D::Error> {
        StoredState::deserialize(from).map(Some)
    }
}

impl StoredTurn {
    pub fn new(turn: &Turn, has_position: bool) -> Self {
        Self {
            commands: turn.commands.iter().map(command_text).collect(),
            checksum: format!("{:016x}", turn.checksum),
            after: has_position.then(|| StoredState::new(&turn.after)),
        }
    }

    pub fn position(&self) -> Option<&StoredState> {
        self.after.as_ref()
    }

    /// `position` says where its commands lead.
    pub fn read(
        &self,
        position: &mut dyn FnMut(&[Command]) -> Result<Snapshot, String>,
    ) -> Result<Turn, String> {
        let checksum = u64::from_str_radix(&self.checksum, 16);
        let commands: Vec<Command> = each(&self.commands, |text| parse_command(text))?;
        Ok(Turn {
            checksum: checksum.map_err(|_| format!("{:?} is not a checksum", self.checksum))?,
            after: position(&commands)?,
            commands,
        })
    }
}

impl StoredState {
    pub fn new(snapshot: &Snapshot) -> Self {
        let state = &snapshot.state;
        let memory = |memory: &Memory| StoredMemory {
            changes: StoredChanges::new(&memory.changes),
            traces: memory.traces.iter().map(trace_text).collect(),
            swung: memory.swung.iter().map(ToString::to_string).collect(),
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
            ending: state.outcome.map(|outcome| outcome.ending.id().to_owned()),
            winner: state.outcome.and_then(|outcome| outcome.winner).map(|side| side.0),
            rolls: snapshot.rolls,
            units: snapshot.units.iter().map(StoredUnit::new).collect(),
            fleeting: snapshot
                .fleeting
                .iter()
                .map(|(side, it)| {
                    (side.0, it.part.to_string(), it.under.map(|kind| kind.id().to_owned()))
                })
                .collect(),
            announced: snapshot
                .announced
                .iter()
                .map(|it| {
                    (StoredUnit::new(&it.by), command_text(&Command::Order(it.by.id, it.order())))
                })
                .collect(),
            has_bled: snapshot.has_bled,
            story: StoredStory {
                fired: snapshot.story.fired.clone(),
                met: snapshot.story.met.iter().copied().collect(),
                fallen: snapshot.story.fallen.iter().map(|id| id.0).collect(),
            },
            waiting: snapshot.waiting.iter().map(|id| id.0).collect(),
            orders: snapshot.orders.iter().map(stored_orders).collect(),
            changes: StoredChanges::new(&snapshot.changes),
            memories: snapshot.memories.iter().map(memory).collect(),
        }
    }

    pub fn read(&self, seed: u64) -> Result<Snapshot, String> {
        let memory = |memory: &StoredMemory| {
            let markers = each(&memory.markers, |(round, unit)| {
                Ok(Marker { unit: unit.read()?, round: *round })
            })?;
            let mut traces = Vec::new();
            for text in &memory.traces {
                parse_trace(text)?.add_to(&mut traces);
            }
            Ok(Memory {
                traces: traces.into(),
                changes: memory.changes.read()?,
                swung: each(&memory.swung, |edge| parsed(edge))?,
                markers,
                last_seen: memory.last_seen.clone(),
            })
        };
        let ending = self.ending.as_ref().map(|word| named(word)).transpose()?;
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
            fleeting: each(&self.fleeting, |(side, part, under)| {
                Ok((
                    SideId(*side),
                    Fleeting {
                        part: parsed(part)?,
                        under: under.as_deref().map(named).transpose()?,
                    },
                ))
            })?,
            announced: each(&self.announced, |(by, text)| match parse_command(text)? {
                Command::Order(_, Order::Use(ability, target)) => {
                    Ok(Announcement { by: by.read()?, ability, target })
                }
                _ => Err(format!("{text:?} cannot be announced")),
            })?,
            has_bled: self.has_bled,
            story: Story {
                fired: self.story.fired.clone(),
                met: self.story.met.iter().copied().gather(),
                fallen: self.story.fallen.iter().copied().map(UnitId).gather(),
            },
            waiting: self.waiting.iter().copied().map(UnitId).gather(),
            orders: each(&self.orders, read_orders)?,
            units,
            changes: self.changes.read()?,
            memories,
        })
    }
}

impl StoredUnit {
    fn new(unit: &Unit) -> Self {
        Self {
            id: unit.id.0,
            side: unit.side.0,
            class: unit.class.0,
            at: unit.at.to_string(),
            health: unit.health,
            moves: unit.moves,
            can_act: unit.can_act,
            on_watch: false,
            statuses: counts(unit.statuses),
            vip: unit.is_vip,
            cooldowns: counts(unit.cooldowns),
        }
    }

    fn read(&self) -> Result<Unit, String> {
        let mut statuses = counted(&self.statuses)?;
        if self.on_watch {
            statuses[Status::OnWatch] = 1;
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
            statuses,
            cooldowns: counted(&self.cooldowns)?,
        })
    }
}

impl StoredChanges {
    fn new(changes: &Changes) -> Self {
        let word = |kind: Option<EdgeKind>| kind.map(|kind| kind.id().to_owned());
        Self {
            faces: (changes.faces.iter())
                .map(|(at, &(terrain, height))| (at.to_string(), terrain.id().to_owned(), height))
                .collect(),
            edges: changes
                .edges
                .iter()
                .map(|(edge, &kind)| (edge.to_string(), word(kind)))
                .collect(),
            fallen_pillars: changes
                .vertices
                .iter()
                .filter(|(_, kind)| kind.is_none())
                .map(|(at, _)| at.to_string())
                .collect(),
            raised: changes
                .vertices
                .iter()
                .filter_map(|(at, &kind)| Some((at.to_string(), kind?.id().to_owned())))
                .collect(),
            owners: changes
                .owners
                .iter()
                .map(|(vertex, side)| (vertex.to_string(), side.0))
                .collect(),
        }
    }

    fn read(&self) -> Result<Changes, String> {
        let kind = |word: &Option<String>| word.as_ref().map(|word| named(word)).transpose();
        let fallen: Vec<_> = each(&self.fallen_pillars, |at| Ok((parsed(at)?, None)))?;
        let raised: Vec<_> =
            each(&self.raised, |(at, kind)| Ok((parsed(at)?, Some(named(kind)?))))?;
        Ok(Changes {
            faces: each(&self.faces, |(at, word, height)| {
                Ok((parsed(at)?, (named(word)?, *height)))
            })?,
            edges: each(&self.edges, |(edge, word)| Ok((parsed(edge)?, kind(word)?)))?,
            vertices: fallen.into_iter().chain(raised).gather(),
            owners: each(&self.owners, |(vertex, side)| Ok((parsed(vertex)?, SideId(*side))))?,
        })
    }
}
