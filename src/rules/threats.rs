//! Every way that a known enemy could harm a unit before its next turn, from a view alone.
//!
//! Nothing here names an ability: each is asked what it would do, by its own spec.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use super::abilities::{Aim, Timing, User};
use super::announcement::Announcement;
use super::attack::forecast;
use super::effect::Effect;
use super::field::Field;
use super::orders::check_ready;
use super::stances::{NextTurn, Stance};
use super::target::Target;
use super::unit::{Unit, UnitId};
use super::view::View;
use crate::board::{EdgeKind, Walker};
use crate::grid::Face;
use crate::model::{Ability, AbilityKind, Class, ClassId, Placement, SideId, Trait};
use crate::sorting::Sorting;

const OFF_BOARD: Face = Face::new(-9, -9);

/// The worst that one unit could do with its weapon, or with one ability.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub by: Unit,
    /// `None` for a plain attack.
    pub ability: Option<AbilityKind>,
    /// In percent.
    pub chance: u8,
    pub damage: u8,
    pub approach: Approach,
}

/// The least that an enemy must do first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approach {
    /// Nothing: the blow is on its way.
    Announced,
    AtOnce,
    AfterMoving,
    /// It must open this, or bring it down.
    Through(EdgeKind),
}

impl Approach {
    pub fn is_immediate(self) -> bool {
        matches!(self, Self::Announced | Self::AtOnce)
    }
}

/// A weapon, or an ability that does harm on the turn that it is used.
#[derive(Clone, Copy)]
struct Means {
    ability: Option<Ability>,
    /// How many steps away it can do harm.
    span: u32,
    /// Whether a place that it is aimed at may do more harm than another that does some.
    varies: bool,
    costs_moves: bool,
}

impl Means {
    fn of(class: &Class) -> Vec<Self> {
        let mut all = Vec::new();
        if class.is_armed() {
            let span = class.range.into();
            all.push(Self { ability: None, span, varies: false, costs_moves: false });
        }
        for &ability in &class.abilities {
            let (span, timing) = (class.span(ability), class.timing(ability.kind));
            if span > 0 && timing != Timing::Announced {
                // A unit that it is aimed at may be pushed into the one behind.
                let span = span + u32::from(pushes(ability));
                let (varies, costs_moves) =
                    (class.shatters(ability.kind), matches!(timing, Timing::Moves(1..)));
                all.push(Self { ability: Some(ability), span, varies, costs_moves });
            }
        }
        all
    }

    /// Whether it matters who else stands near the victim, and which way the blow comes.
    fn depends_on_position(self) -> bool {
        self.ability.is_none_or(pushes)
    }

    /// The damage and the chance of its worst use on `victim`. `places` keeps the edges, corners or
    /// paths that it can be aimed at from this stance, which are slow to list.
    fn harm(
        self,
        field: &dyn Field,
        unit: &Unit,
        victim: &Unit,
        places: &OnceCell<Vec<Target>>,
    ) -> Option<(u8, u8)> {
        let Some(ability) = self.ability else {
            return forecast(field, unit, victim, false).ok().map(|it| (it.damage, it.chance));
        };
        check_ready(field, unit, ability.kind).ok()?;
        let user = User { field, unit, ability };
        let damage = |target: &Target| {
            damage_to(victim, &user.effects(target)).filter(|_| user.check(target).is_ok())
        };
        let damage = if is_aimed_at_unit(ability) {
            user.targets().iter().filter_map(damage).max()
        } else if self.varies {
            places.get_or_init(|| user.targets()).iter().filter_map(damage).max()
        } else {
            places.get_or_init(|| user.targets()).iter().find_map(damage)
        };
        damage.map(|damage| (damage, 100))
    }
}

fn is_aimed_at_unit(ability: Ability) -> bool {
    matches!(ability.kind.spec().aim, Aim::Enemy(_) | Aim::Friend(_))
}

/// Whether it may send the unit that it is aimed at into another.
fn pushes(ability: Ability) -> bool {
    is_aimed_at_unit(ability) && !ability.kind.is_hedge()
}

fn damage_to(victim: &Unit, effects: &[Effect]) -> Option<u8> {
    effects.iter().find_map(|effect| match *effect {
        Effect::Hurt(unit, amount, _) if unit.id == victim.id && amount > 0 => Some(amount),
        _ => None,
    })
}

/// For each face, the enemies that could come to stand on it.
struct Crowd(BTreeMap<Face, BTreeMap<UnitId, Unit>>);

impl Crowd {
    fn of<'a>(stances: impl Iterator<Item = &'a Stance>) -> Self {
        let mut faces: BTreeMap<Face, BTreeMap<UnitId, Unit>> = BTreeMap::new();
        for &Stance { unit, .. } in stances {
            faces.entry(unit.at).or_default().insert(unit.id, unit);
        }
        Self(faces)
    }

    /// Those that could stand beside a face, to flank it or to be collided with.
    fn beside(&self, face: Face, striker: Unit) -> impl Iterator<Item = Unit> {
        let faces = face.neighbors().into_iter().filter(move |&next| next != striker.at);
        let units = faces.filter_map(|next| self.0.get(&next)).flat_map(BTreeMap::values);
        units.copied().filter(move |unit| unit.id != striker.id)
    }
}

impl View {
    /// What could harm `unit` where it says it stands, which need not be where it is now. The worst
    /// come first. Its comrades and allies are taken to stay put, and its enemies to help each other.
    pub fn threats_to(&self, unit: &Unit) -> Vec<Threat> {
        let mut threats = self.announced_against(unit);
        let mut turn = NextTurn::new(self, *unit);
        let near =
            self.units().filter(|it| !self.are_allies(it, unit) && self.is_near(it, unit.at));
        let enemies: Vec<(Unit, Vec<Stance>)> =
            near.map(|enemy| (enemy, turn.stances(&enemy, Some(*unit)))).collect();
        let crowd = Crowd::of(enemies.iter().flat_map(|(_, stances)| stances));
        for (enemy, stances) in &enemies {
            for means in Means::of(self.class(enemy)) {
                threats.extend(self.worst(&mut turn, (enemy, stances), means, unit, &crowd));
            }
        }
        threats.order_by_key(|it| std::cmp::Reverse(u32::from(it.damage) * u32::from(it.chance)));
        threats
    }

    fn worst(
        &self,
        turn: &mut NextTurn,
        (enemy, stances): (&Unit, &[Stance]),
        means: Means,
        victim: &Unit,
        crowd: &Crowd,
    ) -> Option<Threat> {
        let mut near: Vec<&Stance> =
            stances.iter().filter(|it| it.unit.at.distance(victim.at) <= means.span).collect();
        near.order_by_key(|stance| (stance.opened.len(), stance.has_moved));
        let harm = |turn: &mut NextTurn, stance: &Stance| {
            let (unit, places) = (stance.unit, OnceCell::new());
            let others = crowd.beside(victim.at, unit).filter(|_| means.depends_on_position());
            let harms = [None].into_iter().chain(others.map(Some)).filter_map(|other| {
                let field = turn.field(&stance.opened, [Some(*victim), Some(unit), other]);
                means.harm(&field, &unit, victim, &places)
            });
            harms.max()
        };
        let (mut approach, mut worst) = (None, None);
        for stance in near {
            let Some(here) = harm(turn, stance) else { continue };
            approach.get_or_insert(self.approach(stance));
            worst = worst.max(Some(here));
            if means.ability.is_none() {
                for entrenched in turn.entrenched(stance, *victim) {
                    worst = worst.max(harm(turn, &entrenched));
                }
            } else if !means.depends_on_position() && !means.varies {
                break;
            }
        }
        let ((damage, chance), ability) = (worst?, means.ability.map(|it| it.kind));
        Some(Threat { by: *enemy, ability, chance, damage, approach: approach? })
    }

    fn approach(&self, stance: &Stance) -> Approach {
        match stance.opened.first().and_then(|&(edge, _)| self.board.edge(edge)) {
            Some(kind) => Approach::Through(kind),
            None if stance.has_moved => Approach::AfterMoving,
            None => Approach::AtOnce,
        }
    }

    /// Whether an enemy could reach a face if nothing at all were in its way.
    fn is_near(&self, enemy: &Unit, face: Face) -> bool {
        let class = self.class(enemy);
        let span = Means::of(class).iter().map(|means| means.span).max().unwrap_or(1);
        let aimed = self.announced.iter().filter(|it| it.by.id == enemy.id);
        let rush = aimed.filter_map(|it| class.ability(it.ability)).map(Ability::span).sum::<u32>();
        // A road adds a move.
        enemy.at.distance(face) <= rush + u32::from(class.moves) + 1 + span
    }

    /// Announced blows land in order, and one may clear the way for the next.
    fn announced_against(&self, unit: &Unit) -> Vec<Threat> {
        let (mut threats, mut landed) = (Vec::new(), Vec::new());
        for announcement in &self.announced {
            let effects = announcement.effects(&self.with_board_after(&landed).supposing(*unit));
            if let Some(damage) = damage_to(unit, &effects) {
                let (by, ability) = (announcement.by, Some(announcement.ability));
                let approach = Approach::Announced;
                threats.push(Threat { by, ability, chance: 100, damage, approach });
            }
            landed.extend(effects);
        }
        threats
    }

    /// The faces on which `unit`, or with `None` anybody, would be under threat: from the unit
    /// `by`, or else from all. With each, whether the threat needs no move first.
    ///
    /// It is `threats_to` for every face, without a search for each.
    pub fn threatened(&self, unit: Option<&Unit>, by: Option<UnitId>) -> BTreeMap<Face, bool> {
        let subject = unit.copied().unwrap_or_else(|| self.anybody());
        let is_asked = |id: UnitId| by.is_none_or(|by| by == id);
        let mut turn = NextTurn::new(self, subject);
        let enemies = self.units().filter(|it| !self.are_allies(it, &subject));
        let mut stances: Vec<Stance> = enemies.flat_map(|it| turn.stances(&it, None)).collect();
        stances.order_by_key(|stance| (stance.opened.len(), stance.has_moved));
        let crowd = Crowd::of(stances.iter());
        // The stances were found with the subject out of the way. Where that, or who else is
        // there, could make a difference, the face is asked about by itself afterwards.
        let (mut sure, mut doubtful) = (BTreeMap::new(), BTreeSet::new());
        for stance in stances.iter().filter(|it| is_asked(it.unit.id)) {
            let striker = stance.unit;
            for means in Means::of(self.class(&striker)) {
                let places = OnceCell::new();
                for face in striker.at.within(means.span as u16) {
                    let is_met = sure.contains_key(&face) || doubtful.contains(&face);
                    if face == striker.at || is_met || !self.has_footing(face) {
                        continue;
                    }
                    if self.unit_at(face).is_some_and(|it| it.id != subject.id) {
                        doubtful.insert(face);
                        continue;
                    }
                    let victim = subject.moved_to(face);
                    let mut harms = |other: Option<Unit>| {
                        let placed = [Some(victim), Some(striker), other];
                        let field = turn.field(&stance.opened, placed);
                        means.harm(&field, &striker, &victim, &places).is_some()
                    };
                    let is_harmed = harms(None);
                    let is_unhindered = stance.keeps_clear_of(face)
                        && (!means.costs_moves || stance.can_work_by(face));
                    if is_harmed && is_unhindered {
                        sure.insert(face, self.approach(stance).is_immediate());
                    } else if is_harmed
                        || (means.ability.is_some_and(pushes)
                            && crowd.beside(face, striker).any(|other| harms(Some(other))))
                    {
                        doubtful.insert(face);
                    }
                }
            }
        }
        let mut landed = Vec::new();
        for announcement in &self.announced {
            let view = self.with_board_after(&landed);
            if is_asked(announcement.by.id) {
                for (face, _) in view.struck_for(announcement, subject) {
                    sure.remove(&face);
                    doubtful.insert(face);
                }
            }
            landed.extend(announcement.effects(&view.supposing(subject.moved_to(OFF_BOARD))));
        }
        for face in doubtful {
            let victim = self.unit_at(face).unwrap_or(subject.moved_to(face));
            if self.are_allies(&victim, &subject) {
                for threat in self.threats_to(&victim).iter().filter(|it| is_asked(it.by.id)) {
                    *sure.entry(face).or_default() |= threat.approach.is_immediate();
                }
            }
        }
        sure
    }

    /// The faces on which an announced blow would strike anybody, each with the damage.
    pub fn struck_by(&self, announcement: &Announcement) -> Vec<(Face, u8)> {
        self.struck_for(announcement, self.anybody())
    }

    fn struck_for(&self, announcement: &Announcement, subject: Unit) -> Vec<(Face, u8)> {
        let ability = self.class(&announcement.by).ability(announcement.ability);
        let faces = announcement.by.at.within(ability.map_or(0, Ability::span) as u16);
        let damage = |face: Face| {
            let victim = subject.moved_to(face);
            Some((face, damage_to(&victim, &announcement.effects(&self.supposing(victim)))?))
        };
        faces.filter(|&face| self.has_footing(face)).filter_map(damage).collect()
    }

    fn has_footing(&self, face: Face) -> bool {
        Walker::PLAIN.cost(self.board.terrain(face)).is_some()
    }

    /// A unit of this side that is not on the board, and is as easy to get at as any could be.
    fn anybody(&self) -> Unit {
        let classes = (0..).map(ClassId).zip(&self.config.classes);
        let softest = classes.min_by_key(|(_, class)| (class.has(Trait::Heavy), class.is_armed()));
        let (side, class) = (self.side, softest.map_or(ClassId(0), |(id, _)| id));
        let placement = Placement::new(side.unwrap_or(SideId(u8::MAX)), class, OFF_BOARD);
        Unit { health: u8::MAX, ..Unit::fresh(UnitId(u16::MAX), &placement, &self.config) }
    }
}
