//! What an ability's file must say, and how that is put to use.

use std::collections::BTreeSet;

use crate::board::{Board, EdgeKind};
use crate::grid::{Direction, Edge, Face, Vertex};
use crate::model::{Ability, Class, Trait};
use crate::rules::attack::is_sheltered;
use crate::rules::effect::{Effect, has_room_to_build, raise};
use crate::rules::field::Field;
use crate::rules::refusal::{Refusal, require};
use crate::rules::target::Target;
use crate::rules::unit::Unit;
use crate::sorting::Gathering;

pub const NO_ROOM: Refusal = Refusal::Unsuitable("There is no bare edge for it there");

/// One ability, described once.
pub struct AbilitySpec {
    pub name: &'static str,
    /// What the player is told of it.
    pub rule: fn(Ability) -> String,
    /// Why its button is grey, when it has nothing to be used on.
    pub no_target: &'static str,
    /// What the log says that its user does, given the name of the target.
    pub deed: fn(&str) -> String,
    /// How many steps away it can harm somebody at once; 0 if it cannot.
    pub span: fn(Ability) -> u32,
    pub timing: Timing,
    pub aim: Aim,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    /// It is the unit's one action.
    Action,
    /// A small work. It costs this much movement, and comes before the action.
    Moves(u8),
    /// It is the action, and is shown to everyone. It lands when the unit's next turn begins.
    Announced,
}

/// What an ability is aimed at, with its rules for that kind of target.
pub enum Aim {
    Nothing(Rules<()>),
    /// The side of a unit is checked for it.
    Enemy(Rules<Unit>),
    Friend(Rules<Unit>),
    Edge(Rules<Edge>),
    Vertex(Rules<Vertex>),
    Path(Rules<[Vertex]>),
}

pub struct Rules<T: ?Sized + ToOwned> {
    /// What the player is offered. Those that fail the check are left out afterwards.
    pub targets: fn(&User) -> Vec<T::Owned>,
    pub check: fn(&User, &T) -> Result<(), Refusal>,
    /// The exact outcome, on a target that has passed the check.
    pub effects: fn(&User, &T) -> Vec<Effect>,
}

/// A unit about to use an ability, on the true battlefield or on one side's belief.
pub struct User<'a> {
    pub field: &'a dyn Field,
    pub unit: &'a Unit,
    pub ability: Ability,
}

impl User<'_> {
    pub fn targets(&self) -> Vec<Target> {
        fn each<T>(targets: Vec<T>, wrap: fn(T) -> Target) -> Vec<Target> {
            targets.into_iter().map(wrap).collect()
        }
        match &self.ability.kind.spec().aim {
            Aim::Nothing(rules) => each((rules.targets)(self), |()| Target::Nothing),
            Aim::Enemy(rules) | Aim::Friend(rules) => {
                each((rules.targets)(self), |it| Target::Unit(it.id))
            }
            Aim::Edge(rules) => each((rules.targets)(self), Target::Edge),
            Aim::Vertex(rules) => each((rules.targets)(self), Target::Vertex),
            Aim::Path(rules) => each((rules.targets)(self), Target::Path),
        }
    }

    pub fn check(&self, target: &Target) -> Result<(), Refusal> {
        let unit = |id| self.field.unit(id).ok_or(Refusal::NoSuchUnit);
        match (&self.ability.kind.spec().aim, target) {
            (Aim::Nothing(rules), Target::Nothing) => (rules.check)(self, &()),
            (Aim::Enemy(rules), &Target::Unit(id)) => {
                require(!self.field.are_allies(&unit(id)?, self.unit), Refusal::NotAnEnemy)?;
                (rules.check)(self, &unit(id)?)
            }
            (Aim::Friend(rules), &Target::Unit(id)) => {
                require(self.field.are_allies(&unit(id)?, self.unit), Refusal::NotAFriend)?;
                (rules.check)(self, &unit(id)?)
            }
            (Aim::Edge(rules), Target::Edge(edge)) => (rules.check)(self, edge),
            (Aim::Vertex(rules), Target::Vertex(vertex)) => (rules.check)(self, vertex),
            (Aim::Path(rules), Target::Path(path)) => (rules.check)(self, path),
            _ => Err(Refusal::WrongKindOfTarget),
        }
    }

    /// What the ability does before any trait bends it.
    pub(super) fn own_effects(&self, target: &Target) -> Vec<Effect> {
        match (&self.ability.kind.spec().aim, target) {
            (Aim::Nothing(rules), Target::Nothing) => (rules.effects)(self, &()),
            (Aim::Enemy(rules) | Aim::Friend(rules), &Target::Unit(id)) => {
                self.field.unit(id).map_or_else(Vec::new, |unit| (rules.effects)(self, &unit))
            }
            (Aim::Edge(rules), Target::Edge(edge)) => (rules.effects)(self, edge),
            (Aim::Vertex(rules), Target::Vertex(vertex)) => (rules.effects)(self, vertex),
            (Aim::Path(rules), Target::Path(path)) => (rules.effects)(self, path),
            _ => Vec::new(),
        }
    }

    pub fn board(&self) -> &Board {
        self.field.board()
    }

    pub fn class(&self) -> &Class {
        self.field.class(self.unit)
    }

    pub fn own_borders(&self) -> Vec<Edge> {
        self.unit.at.borders().to_vec()
    }

    /// One of the user's borders, and the two that meet it.
    pub fn front(&self, border: Edge) -> Vec<Edge> {
        let meets =
            |edge: &Edge| edge.endpoints().iter().any(|end| border.endpoints().contains(end));
        self.own_borders().into_iter().filter(meets).collect()
    }

    /// Raises `kind` on a border's `front`. A broad one runs on from both its ends.
    pub fn raise_front(&self, kind: EdgeKind, border: Edge) -> Vec<Effect> {
        let at = self.unit.at;
        let mut effects = raise(self.board(), kind, at, self.front(border));
        let way = Direction::ALL.into_iter().find(|&way| at.border(way) == border);
        if let Some(way) = way.filter(|_| self.class().has(Trait::Broad)) {
            for side in [-1, 1] {
                let wing = at.neighbor(way.turned(2 * side));
                let borders = [way, way.turned(side)].map(|way| wing.border(way));
                effects.extend(raise(self.board(), kind, wing, borders));
            }
        }
        effects
    }

    /// Whether something can be raised on any of a border's `front`.
    pub fn check_front(&self, border: Edge) -> Result<(), Refusal> {
        self.unit.check_own_border(border)?;
        require(self.front(border).iter().any(|&it| has_room_to_build(self.board(), it)), NO_ROOM)
    }

    pub fn own_corners(&self) -> Vec<Vertex> {
        self.unit.at.corners().to_vec()
    }

    pub fn units_within(&self, range: u8) -> Vec<Unit> {
        self.units_on(self.unit.at.within(range.into()))
    }

    /// The units on these faces that have no shelter from the user.
    pub fn exposed_on(&self, faces: impl IntoIterator<Item = Face>) -> Vec<Unit> {
        let mut units = self.units_on(faces);
        units.retain(|unit| !is_sheltered(self.board(), self.unit.at, unit.at));
        units
    }

    pub fn corners_within(&self, range: u8) -> Vec<Vertex> {
        let faces = self.unit.at.within(range.into());
        Vec::from_iter(faces.flat_map(Face::corners).gather::<BTreeSet<Vertex>>())
    }

    pub fn units_on(&self, faces: impl IntoIterator<Item = Face>) -> Vec<Unit> {
        faces.into_iter().filter_map(|face| self.field.unit_at(face)).collect()
    }
}

impl Ability {
    /// How many steps away it can harm somebody at once; 0 if it cannot.
    pub fn span(self) -> u32 {
        (self.kind.spec().span)(self)
    }
}
