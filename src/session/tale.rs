//! The story of a battle, gathered by playing it again as one observer was told it.

use super::history::Session;
use crate::board::{EdgeKind, VertexKind};
use crate::grid::Edge;
use crate::model::SideId;
use crate::rules::{Battle, Event, Field, Harm, Order, Reason, Unit, UnitId, View, forecast};
use crate::sorting::Sorting;

/// A unit's end.
#[derive(Clone, Copy, Debug)]
pub struct Fall {
    pub round: u16,
    pub unit: Unit,
    /// The enemy whose doing it was, if that was seen.
    pub by: Option<Unit>,
}

/// How something that stands on the board told on the fight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Merit {
    /// Attacks missed those behind it.
    Sheltered(EdgeKind),
    /// It was broken, and units stepped through.
    Breached(EdgeKind),
    /// It did damage.
    Harmed(Harm),
}

#[derive(Clone, Copy, Debug)]
pub struct Work {
    pub merit: Merit,
    /// Who raised it, broke it or put it to use.
    pub by: Option<Unit>,
    /// The attacks, the steps or the damage.
    pub count: u32,
}

/// What one unit's abilities did, other than harm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Handiwork {
    /// One for each use, however many edges it took.
    pub raised: u32,
    pub broken: u32,
    pub healed: u32,
}

#[derive(Default)]
pub struct Tale {
    /// For each round, the damage that the enemies of the story's team took, and that it took.
    pub rounds: Vec<[u32; 2]>,
    pub falls: Vec<Fall>,
    /// The one that mattered most comes first.
    pub works: Vec<Work>,
    /// Whose order is being carried out, and whether it is an ability.
    actor: (Option<Unit>, bool),
    /// What each use of an ability did, in order.
    handiwork: Vec<(UnitId, Handiwork)>,
    /// The edges that abilities have changed: by whom, and what stood there if they made a way.
    changed: Vec<(Edge, Unit, Option<EdgeKind>)>,
}

impl Tale {
    /// The story of `side`'s team. Until the battle is over, it holds only what that side has seen.
    pub fn of(session: &Session, side: SideId) -> Self {
        let observer = session.battle().state().outcome.is_none().then_some(side);
        let replay = session.replay();
        let mut battle = Battle::new(replay.scenario.clone(), replay.seed).with_spectator();
        let mut tale = Self::default();
        let Some(mut view) = battle.view_for(observer).cloned() else { return tale };
        let commands = replay.turns.iter().flat_map(|turn| &turn.commands);
        for report in commands.map_while(|command| battle.apply(command).ok()) {
            for event in report.events(observer) {
                tale.hear(&view, side, event);
                tale.count_handiwork(&view, event);
                view.apply(event);
            }
        }
        tale.works.order_by_key(|work| u32::MAX - work.weight());
        tale
    }

    /// The round, from 1, in which the team (or else its enemies) gained most, if any was a gain.
    pub fn turning_point(&self, is_for_team: bool) -> Option<u16> {
        let gain = |&[dealt, taken]: &[u32; 2]| {
            if is_for_team { dealt.saturating_sub(taken) } else { taken.saturating_sub(dealt) }
        };
        let best = self.rounds.iter().map(gain).max().filter(|&best| best > 0)?;
        self.rounds.iter().position(|round| gain(round) == best).map(|index| index as u16 + 1)
    }

    pub fn handiwork_of(&self, unit: UnitId) -> Handiwork {
        let uses = self.handiwork.iter().filter(|it| it.0 == unit);
        uses.fold(Handiwork::default(), |sum, (_, it)| Handiwork {
            raised: sum.raised + it.raised,
            broken: sum.broken + it.broken,
            healed: sum.healed + it.healed,
        })
    }

    /// `view` is from just before the event.
    fn count_handiwork(&mut self, view: &View, event: &Event) -> Option<()> {
        if let Event::Performed { by: Some(unit), order: Order::Use(..) } = *event {
            self.handiwork.push((unit, Handiwork::default()));
        }
        let work = &mut self.handiwork.last_mut().filter(|_| self.actor.1)?.1;
        match *event {
            Event::EdgeChanged(edge, new) => match view.board.edge(edge) {
                Some(old) if !old.spec().can_be_built_over => {
                    let is_open = !new.is_some_and(EdgeKind::blocks_steps);
                    work.broken += u32::from(is_open && !old.spec().is_fleeting);
                }
                _ => work.raised |= u32::from(new.is_some()),
            },
            Event::VertexChanged(_, Some(_)) => work.raised = 1,
            Event::VertexChanged(vertex, None) => {
                work.broken +=
                    u32::from(view.board.vertex(vertex).is_some_and(VertexKind::can_fall));
            }
            Event::Healed { amount, .. } => work.healed += u32::from(amount),
            _ => {}
        }
        Some(())
    }

    fn credit(&mut self, merit: Merit, by: Option<Unit>, count: u32) {
        let id = |unit: Option<Unit>| unit.map(|it| it.id);
        match self.works.iter_mut().find(|it| it.merit == merit && id(it.by) == id(by)) {
            Some(work) => work.count += count,
            None => self.works.push(Work { merit, by, count }),
        }
    }

    fn change_at(&self, edge: Edge) -> Option<(Unit, Option<EdgeKind>)> {
        self.changed.iter().rfind(|it| it.0 == edge).map(|it| (it.1, it.2))
    }

    /// `view` is from just before the event.
    fn hear(&mut self, view: &View, side: SideId, event: &Event) -> Option<()> {
        let (round, actor) = (view.state.round, self.actor.0);
        self.rounds.resize(self.rounds.len().max(round.into()), [0; 2]);
        match *event {
            Event::Attacked { attacker, target, is_hit, is_reaction, .. } => {
                self.actor = (Some(attacker), false);
                let odds = forecast(view, &attacker, &view.unit(target)?, is_reaction)
                    .ok()
                    .filter(|_| !is_hit)?;
                for modifier in odds.modifiers {
                    if let Reason::Cover(kind) = modifier.reason {
                        let builder = self.change_at(odds.entry).filter(|it| it.1.is_none());
                        self.credit(Merit::Sheltered(kind), builder.map(|it| it.0), 1);
                    }
                }
            }
            Event::Performed { by, ref order } => {
                self.actor = (by.and_then(|id| view.unit(id)), matches!(order, Order::Use(..)));
            }
            Event::EdgeChanged(edge, kind) if self.actor.1 => {
                let is_open = !kind.is_some_and(EdgeKind::blocks_steps);
                let is_barrier = |old: &EdgeKind| old.blocks_steps() && !old.spec().is_fleeting;
                let old = view.board.edge(edge).filter(|old| is_barrier(old) && is_open);
                // What is only damaged is still not the striker's work.
                if old.is_some() || !view.board.edge(edge).is_some_and(EdgeKind::blocks_steps) {
                    self.changed.push((edge, actor?, old));
                }
            }
            Event::Stepped { unit, to } => {
                self.actor = (None, false);
                let from = view.unit(unit)?.at.borders();
                let (by, old) =
                    self.change_at(to.borders().into_iter().find(|it| from.contains(it))?)?;
                self.credit(Merit::Breached(old?), Some(by), 1);
            }
            Event::Hurt { unit, amount, harm } => {
                let is_taken = view.config.are_allies(side, view.unit(unit)?.side);
                self.rounds.last_mut()?[usize::from(is_taken)] += u32::from(amount);
                let victim = view.unit(unit)?.side;
                let is_by_foe = actor.is_some_and(|it| !view.config.are_allies(it.side, victim));
                if harm == Harm::Stakes || (is_by_foe && matches!(harm, Harm::Slam | Harm::Debris))
                {
                    self.credit(
                        Merit::Harmed(harm),
                        actor.filter(|_| harm != Harm::Stakes),
                        amount.into(),
                    );
                }
            }
            Event::Died(id) => {
                let unit = view.unit(id)?;
                let by = actor.filter(|it| !view.config.are_allies(it.side, unit.side));
                self.falls.push(Fall { round, unit, by });
            }
            Event::TurnBegan { .. } => self.actor = (None, false),
            _ => {}
        }
        Some(())
    }
}

impl Work {
    /// Roughly what it was worth, in health.
    fn weight(&self) -> u32 {
        match self.merit {
            Merit::Sheltered(_) => self.count * if self.by.is_some() { 4 } else { 2 },
            Merit::Breached(_) => 4 * self.count,
            Merit::Harmed(_) => self.count,
        }
    }
}
