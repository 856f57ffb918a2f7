//! The odds and damage of an attack. `docs/rules.md` gives the same numbers to players.

use super::field::Field;
use super::refusal::{Refusal, require};
use super::unit::Unit;
use crate::board::{Board, EdgeKind, Terrain};
use crate::grid::{Direction, Edge, Face, Vertex};
use crate::model::Trait;
use crate::sorting::Sorting;

/// Shots up to this far lose no accuracy.
const POINT_BLANK: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    HighGround,
    Uphill,
    Flanked,
    Backstab,
    Cover(EdgeKind),
    Forest,
    Wading,
    LongShot,
    Engaged,
    SnapShot,
    Armor,
    Ward,
    Vault,
    Braced(EdgeKind),
    /// The attacker's, or the target's.
    Trait(Trait),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Modifier {
    pub reason: Reason,
    pub chance: i16,
    pub damage: i16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// In percent.
    pub chance: u8,
    pub damage: u8,
    pub modifiers: Vec<Modifier>,
    /// The target's border that the attack comes in by.
    pub entry: Edge,
}

impl Reason {
    pub fn label(self) -> String {
        match self {
            Self::Cover(kind) => return format!("Cover: {}", kind.name()),
            Self::Braced(kind) => return format!("Braced behind {}", kind.name()),
            Self::HighGround => "High ground",
            Self::Uphill => "Uphill",
            Self::Flanked => "Flanked",
            Self::Backstab => "Backstab",
            Self::Forest => "Target in forest",
            Self::Wading => "Target wading",
            Self::LongShot => "Long shot",
            Self::Engaged => "Enemy at your elbow",
            Self::SnapShot => "Snap shot",
            Self::Armor => "Armor",
            Self::Ward => "Ward",
            Self::Vault => "Vaults in",
            Self::Trait(which) => which.name(),
        }
        .to_owned()
    }
}

/// Whether `attacker`'s weapon reaches `face` from where it stands.
pub fn can_strike(field: &dyn Field, attacker: &Unit, face: Face) -> Result<(), Refusal> {
    let class = field.class(attacker);
    if !class.is_armed() {
        Err(Refusal::Unarmed)
    } else if class.shoots() {
        can_aim(field, attacker.at, face, class.range)
    } else {
        let reaches = field.in_reach(attacker.at, face)
            || vaults_at(field, attacker, face)
            || (class.has(Trait::Pike) && is_seen_over(field.board(), attacker.at, face));
        require(reaches, Refusal::OutOfReach)
    }
}

/// Whether two faces are neighbors with no cliff between, and nothing that blocks sight.
fn is_seen_over(board: &Board, from: Face, to: Face) -> bool {
    from.direction_to(to)
        .is_some_and(|way| !board.edge(from.border(way)).is_some_and(EdgeKind::blocks_sight))
        && board.height(from).abs_diff(board.height(to)) <= 1
}

/// Whether the attacker would leap something low to strike a neighboring face.
fn vaults_at(field: &dyn Field, attacker: &Unit, face: Face) -> bool {
    let (board, class) = (field.board(), field.class(attacker));
    let border = attacker.at.direction_to(face).map(|way| attacker.at.border(way));
    border.and_then(|edge| board.edge(edge)).is_some_and(|kind| kind.spec().is_low)
        && class.has(Trait::Vaulter)
        && !class.shoots()
        && board.height(attacker.at).abs_diff(board.height(face)) <= 1
}

/// The shelter or the stakes that an attack from `from` goes out over, if any.
fn brace(board: &Board, from: Face, to: Face) -> Option<EdgeKind> {
    let bracing = |edge: Edge| board.edge(edge).filter(|kind| kind.braces(edge, from));
    from.borders().into_iter().find_map(bracing)?;
    [true, false]
        .into_iter()
        .find_map(|left| bracing(from.border(from.crossings(to, left).next()?.way)))
}

/// Whether a line from `from` comes into `face` only by borders that shelter it.
pub fn is_sheltered(board: &Board, from: Face, face: Face) -> bool {
    let shelters = |edge: Edge| board.edge(edge).is_some_and(|kind| kind.shelters(edge, face));
    let entry =
        |left: bool| from.crossings(face, left).last().map(|it| it.leaving(from).border(it.way));
    face.borders().into_iter().any(shelters)
        && [true, false].into_iter().all(|left| entry(left).is_some_and(shelters))
}

/// Whether `to` is within range and in line of sight.
pub(super) fn can_aim(field: &dyn Field, from: Face, to: Face, range: u8) -> Result<(), Refusal> {
    let (board, distance) = (field.board(), from.distance(to));
    if distance > u32::from(range) {
        return Err(Refusal::OutOfRange { distance, range });
    }
    board.line_of_sight(from, to).map_err(|blocker| Refusal::SightBlocked(board.name_at(blocker)))
}

/// The face by which a corner is aimed at: the nearest that is in range and in sight.
pub(super) fn aim_at_corner(
    field: &dyn Field,
    from: Face,
    vertex: Vertex,
    range: u8,
) -> Result<Face, Refusal> {
    let mut faces = vertex.touches();
    faces.order_by_key(|&face| (!field.board().has(face), from.distance(face)));
    let aims = faces.map(|face| {
        can_aim(field, from, face, range)?;
        require(field.sees(face), Refusal::Unseen).map(|()| face)
    });
    aims.into_iter().find(Result::is_ok).unwrap_or(aims[0])
}

/// What an attack would do. `is_reaction` is for one made from overwatch.
pub fn forecast(
    field: &dyn Field,
    attacker: &Unit,
    target: &Unit,
    is_reaction: bool,
) -> Result<Forecast, Refusal> {
    can_strike(field, attacker, target.at)?;
    // A shot that comes in by a corner takes the kinder of the two borders.
    let entries = field.board().entry_borders(attacker.at, target.at).into_iter().flatten();
    let forecasts =
        entries.map(|entry| forecast_through(field, attacker, target, entry, is_reaction));
    forecasts.max_by_key(|it| (it.chance, it.damage)).ok_or(Refusal::NotAnEnemy)
}

fn forecast_through(
    field: &dyn Field,
    attacker: &Unit,
    target: &Unit,
    entry: Edge,
    is_reaction: bool,
) -> Forecast {
    let (board, class) = (field.board(), field.class(attacker));
    let (shoots, terrain) = (class.shoots(), board.terrain(target.at));
    let (from, to) = (board.height(attacker.at), board.height(target.at));
    let vaults = vaults_at(field, attacker, target.at);
    let is_flanked = is_flanked(field, attacker, target, entry);
    let wards = target.at.corners().into_iter().filter_map(|corner| board.vertex(corner));
    let ward = wards.map(|kind| i16::from(kind.spec().armor)).max().unwrap_or(0);
    let extra_distance = attacker.at.distance(target.at).saturating_sub(POINT_BLANK) as i16;
    let defender = field.class(target);

    let mut modifiers = Vec::new();
    let mut add = |applies: bool, reason: Reason, chance: i16, damage: i16| {
        if applies && (chance, damage) != (0, 0) {
            modifiers.push(Modifier { reason, chance, damage });
        }
    };
    add(from > to, Reason::HighGround, 15, 0);
    add(from < to, Reason::Uphill, -15, 0);
    add(is_flanked, Reason::Flanked, 20, 1);
    add(vaults, Reason::Vault, 20, 1);
    add(is_flanked && class.has(Trait::Backstabber), Reason::Backstab, 0, 2);
    if let Some(kind) = board.edge(entry) {
        let cover = kind.spec().cover;
        let is_covered = !vaults && (!kind.spec().shelters || kind.shelters(entry, target.at));
        let cover = if shoots { cover.shots } else { cover.melee };
        let is_deadeye = class.has(Trait::Deadeye);
        add(is_covered, Reason::Cover(kind), -cover, 0);
        add(is_covered && is_deadeye, Reason::Trait(Trait::Deadeye), cover, 0);
        let is_dug_in = is_covered && cover > 0 && !is_deadeye && defender.has(Trait::DugIn);
        add(is_dug_in, Reason::Trait(Trait::DugIn), 0, -2);
    }
    if let Some(kind) = brace(board, attacker.at, target.at).filter(|_| !vaults) {
        add(true, Reason::Braced(kind), 15, 1);
        add(class.has(Trait::Loopholer), Reason::Trait(Trait::Loopholer), 15, 1);
    }
    let is_cornered = class.has(Trait::Cornerer) && has_barrier_behind(board, target.at, entry);
    add(is_cornered, Reason::Trait(Trait::Cornerer), 0, 2);
    let is_propped = class.has(Trait::Cornerstone) && has_landmark(board, attacker.at);
    add(is_propped, Reason::Trait(Trait::Cornerstone), 0, 2);
    add(is_reaction && class.has(Trait::Sentinel), Reason::Trait(Trait::Sentinel), 10, 2);
    for (which, most, each) in [(Trait::Phalanx, 2, 1), (Trait::Tyrant, 1, 3)] {
        if defender.has(which) {
            let friends = friends_beside(field, attacker, target).min(most);
            add(true, Reason::Trait(which), 0, -each * friends);
        }
    }
    add(shoots && terrain == Terrain::Forest, Reason::Forest, -20, 0);
    add(terrain.is_wet(), Reason::Wading, 15, 0);
    add(shoots, Reason::LongShot, -5 * extra_distance, 0);
    add(shoots && field.is_engaged(attacker.side, attacker.at), Reason::Engaged, -30, 0);
    add(shoots && is_reaction, Reason::SnapShot, -10, 0);
    add(true, Reason::Armor, 0, -i16::from(defender.armor));
    add(true, Reason::Ward, 0, -ward);

    let chance = i16::from(class.accuracy) + modifiers.iter().map(|it| it.chance).sum::<i16>();
    let damage = i16::from(class.damage) + modifiers.iter().map(|it| it.damage).sum::<i16>();
    Forecast { chance: chance.clamp(5, 100) as u8, damage: damage.max(1) as u8, modifiers, entry }
}

/// Whether something that stops blades stands on the border opposite `entry`.
fn has_barrier_behind(board: &Board, face: Face, entry: Edge) -> bool {
    let way = Direction::ALL.into_iter().find(|&way| face.border(way) == entry);
    way.is_some_and(|way| stops_blades(board, face.border(way.turned(3))))
}

fn stops_blades(board: &Board, edge: Edge) -> bool {
    board.edge(edge).is_some_and(|kind| kind.spec().stops_blades)
}

/// Whether a pillar, a tower or a beacon stands on a corner of the face.
fn has_landmark(board: &Board, face: Face) -> bool {
    face.corners().into_iter().filter_map(|it| board.vertex(it)).any(|it| !it.spec().is_fleeting)
}

/// The target's friends that stand beside it, with no barrier between.
fn friends_beside(field: &dyn Field, attacker: &Unit, target: &Unit) -> i16 {
    let sides = target.at.neighbors().into_iter().zip(target.at.borders());
    let open = sides.filter(|&(_, border)| !stops_blades(field.board(), border));
    let units = open.filter_map(|(face, _)| field.unit_at(face));
    let is_friend = |it: &Unit| it.id != target.id && field.are_allies(it, target);
    units.filter(|it| is_friend(it) && field.is_known_to(attacker, it)).count() as i16
}

/// Whether another armed unit of the attacker's team has the target in reach, across a border
/// that does not meet the one that the attack comes in by. For a harrier, any border will do.
fn is_flanked(field: &dyn Field, attacker: &Unit, target: &Unit, entry: Edge) -> bool {
    let is_far_side =
        |border: Edge| !border.endpoints().iter().any(|end| entry.endpoints().contains(end));
    let sides = target.at.neighbors().into_iter().zip(target.at.borders());
    sides.filter_map(|(face, border)| Some((field.unit_at(face)?, border))).any(
        |(helper, border)| {
            field.are_allies(&helper, attacker)
                && helper.id != attacker.id
                && field.class(&helper).is_armed()
                && (is_far_side(border) || field.class(&helper).has(Trait::Harrier))
                && field.in_reach(helper.at, target.at)
        },
    )
}
