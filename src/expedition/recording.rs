//! Handing out a run's battle, and taking it back.

use super::fighting::Fight;
use super::member::Member;
use super::run::{Ending, Fought, Phase, Run};
use crate::formats::RecordError;
use crate::model::{COMPANY, Term};
use crate::rules::UnitId;
use crate::session::{Leg, Session};

impl Run {
    fn leg(&self) -> Leg {
        Leg {
            run: self.number,
            depth: self.way.len().saturating_sub(1),
            soldiers: self.company.len(),
        }
    }

    /// The battle of `Stage::Battle`, as it was last kept, with its `expedition` set.
    pub fn battle(&self) -> Result<Session, RecordError> {
        let Phase::Battle(fight) = &self.phase else {
            return Err(RecordError::Damaged("no battle is under way".to_owned()));
        };
        let mut session = Session::from_text(&fight.save)?;
        session.expedition = Some(self.leg());
        Ok(session)
    }

    /// Whether a session is this run's battle, and has undone nothing that is past undoing.
    pub fn is_fighting(&self, session: &Session) -> bool {
        matches!(&self.phase, Phase::Battle(fight) if session.expedition == Some(self.leg()) && fight.leads_to(session))
    }

    /// Keeps the run's battle as it now stands, or takes in its end, once. Returns whether it was
    /// the run's battle.
    pub fn record(&mut self, session: &Session) -> bool {
        let is_own = self.is_fighting(session);
        match session.battle().state().outcome {
            Some(_) if is_own => self.take_in(session),
            None if is_own => self.phase = Phase::Battle(Fight::of(session)),
            _ => {}
        }
        is_own
    }

    fn take_in(&mut self, session: &Session) {
        let (battle, depth) = (session.battle(), self.leg().depth);
        let (is_won, rounds) = (battle.is_won_by(COMPANY), battle.state().round);
        let mut fought = Fought { depth, is_won, rounds, kills: 0, rescued: Vec::new() };
        let rescues = if is_won { self.term(Term::Rescues) as usize } else { 0 };
        let left = battle.snapshot().units;
        for (id, mut member) in (0..).map(UnitId).zip(std::mem::take(&mut self.company)) {
            let (deeds, health) = (session.stats().deeds(id), self.class(&member).health);
            member.kills = member.kills.saturating_add(deeds.kills);
            member.damage = member.damage.saturating_add(deeds.damage);
            fought.kills = fought.kills.saturating_add(deeds.kills);
            if !deeds.has_fallen {
                let now = left.iter().find(|it| it.id == id).map(|it| it.health);
                member.wounds = now.map_or(member.wounds, |now| health.saturating_sub(now));
            } else if fought.rescued.len() < rescues {
                member.wounds = health - 1;
                fought.rescued.push(member.soldier.name.clone());
            } else {
                self.fallen.push(Member { fell_at: Some(depth), wounds: 0, ..member });
                continue;
            }
            member.soldier.marks = member.soldier.marks.saturating_add(is_won.into());
            self.company.push(member);
        }
        self.battles.push(fought);
        self.steps = self.steps.saturating_add(1);
        if is_won && (!self.company.is_empty() || self.way.len() == self.route.len()) {
            self.heal(self.term(Term::Mending));
            self.reward(0);
        } else {
            self.phase = Phase::Over(Ending::Lost);
        }
    }
}
