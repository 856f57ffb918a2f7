//! One run: where it stands, and every choice that moves it on.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::carried::Carried;
use super::code::{Code, CodeError};
use super::fighting::{self, Fight};
use super::lots::{Lots, seed_for};
use super::member::Member;
use super::offers::{Dealer, Offer};
use super::route::{self, Stop};
use crate::ai::Difficulty;
use crate::model::{COMPANY, Class, Company, Expedition, Outfit, Relic, Reward, Term};
use crate::session::{Player, Session};

/// How many companies the day's run is chosen from.
const DAILY_COMPANIES: usize = 2;

/// Plain stored data. All that is random in it follows from its code and the choices made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub code: Code,
    /// Its place among all that the player has begun, from 1.
    pub number: u32,
    /// How many choices have been made and battles taken in.
    pub steps: u32,
    /// The id of the company that set out, once one has.
    pub company_id: Option<String>,
    /// The living, in the order of their units in a battle.
    pub company: Vec<Member>,
    /// In the order that they fell.
    pub fallen: Vec<Member>,
    /// By id, in the order that they were taken.
    pub relics: Vec<String>,
    /// The stops at each depth. Every stop of the first is open; the last holds the boss.
    pub route: Vec<Vec<Stop>>,
    /// The stop that was chosen at each depth so far.
    pub way: Vec<usize>,
    /// Those that are over, in order.
    pub battles: Vec<Fought>,
    pub(super) phase: Phase,
    content: Carried,
}

/// What came of one battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fought {
    /// From 0.
    pub depth: usize,
    pub is_won: bool,
    pub rounds: u16,
    pub kills: u16,
    /// The names of those who fell, and were carried off alive.
    pub rescued: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Won,
    /// A battle was lost or drawn, or nobody was left after it.
    Lost,
    GivenUp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) enum Phase {
    Company(Vec<String>),
    Road,
    Battle(Fight),
    Reward { index: usize, offers: Vec<Offer> },
    Over(Ending),
}

/// What is to be chosen now.
#[derive(Debug)]
pub enum Stage<'a> {
    /// `Choice::Company`, by place in this list. The route can already be shown.
    Company(Vec<&'a Company>),
    /// `Choice::Go`, to one of these stops of `route[way.len()]`.
    Road(Vec<usize>),
    /// Nothing: `Run::battle` is to be fought.
    Battle,
    /// `Choice::Take`, by place in `offers`, which is never empty; or `Choice::Pass`. `more` is
    /// the rewards of this stop that are still to come.
    Reward { reward: Reward, offers: &'a [Offer], more: &'a [Reward] },
    /// Nothing: see `Journal::summary`.
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Company(usize),
    Go(usize),
    Take(usize),
    /// Takes none of the offers.
    Pass,
    /// Ends the run, at any stage.
    GiveUp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChoiceError {
    NotOpen,
    /// Another copy of the game has played on since the run was shown.
    Overtaken,
    /// With why the stop's map could not be made.
    NoBattle(String),
}

impl Run {
    /// A run with the first `companies` of the content to choose from. The day's run has its own.
    pub fn new(content: &Arc<Expedition>, code: Code, companies: usize) -> Result<Self, CodeError> {
        if usize::from(code.tier()) > content.tiers.len() {
            return Err(CodeError::Tier(code.tier()));
        }
        let open: Vec<&Company> = if code.is_daily() {
            let mut lots = Lots::new(code.seed(), "companies", &[]);
            lots.shuffled(&content.companies).take(DAILY_COMPANIES).collect()
        } else {
            content.companies.iter().take(companies.max(1)).collect()
        };
        Ok(Self {
            code,
            number: 1,
            steps: 0,
            company_id: None,
            company: Vec::new(),
            fallen: Vec::new(),
            relics: Vec::new(),
            route: route::draw(content, code.seed(), code.tier()),
            way: Vec::new(),
            battles: Vec::new(),
            phase: Phase::Company(open.into_iter().map(|it| it.id.clone()).collect()),
            content: Carried(content.clone()),
        })
    }

    /// The companies, classes, training, relics and tiers that its ids name.
    pub fn content(&self) -> &Arc<Expedition> {
        &self.content.0
    }

    pub fn stage(&self) -> Stage<'_> {
        match &self.phase {
            Phase::Company(ids) => {
                Stage::Company(ids.iter().filter_map(|id| self.content().company(id)).collect())
            }
            Phase::Road => Stage::Road(self.open_roads()),
            Phase::Battle(_) => Stage::Battle,
            Phase::Reward { index, offers } => {
                let rewards = self.stop().map_or(&[][..], |stop| &stop.rewards);
                Stage::Reward { reward: rewards[*index], offers, more: &rewards[index + 1..] }
            }
            Phase::Over(ending) => Stage::Over(*ending),
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Phase::Over(ending) = self.phase { Some(ending) } else { None }
    }

    /// Where the company is, once it has chosen a first stop.
    pub fn stop(&self) -> Option<&Stop> {
        self.stops_taken().last()
    }

    pub fn stops_taken(&self) -> impl Iterator<Item = &Stop> {
        self.route.iter().zip(&self.way).filter_map(|(row, &index)| row.get(index))
    }

    fn open_roads(&self) -> Vec<usize> {
        self.stop().map_or_else(|| (0..self.route[0].len()).collect(), |stop| stop.roads.clone())
    }

    /// Whether some road still leads to a stop that lies ahead.
    pub fn can_reach(&self, depth: usize, stop: usize) -> bool {
        let ahead = self.route.get(self.way.len()..depth).filter(|_| self.ending().is_none());
        let onward = |open: Vec<usize>, row: &Vec<Stop>| {
            (0..row.len())
                .filter(|it| open.contains(it))
                .flat_map(|it| row[it].roads.clone())
                .collect()
        };
        ahead.is_some_and(|rows| rows.iter().fold(self.open_roads(), onward).contains(&stop))
    }

    /// A soldier's class with all its training and the company's relics. It serves for a recruit
    /// on offer too. Its health now is `class.health - member.wounds`.
    pub fn class(&self, member: &Member) -> Class {
        member.class(self.content(), &self.relics)
    }

    /// How a soldier looks in a battle.
    pub fn outfit(&self, member: &Member) -> Outfit {
        let class = self.class(member);
        class.outfit().of_person(&member.soldier.title(&class))
    }

    pub fn relics_held(&self) -> impl Iterator<Item = &Relic> {
        self.relics.iter().filter_map(|id| self.content().relic(id))
    }

    /// One of the run's numbers, with its tier and its relics.
    pub fn term(&self, term: Term) -> u32 {
        let bent: i32 = self.relics_held().map(|relic| i32::from(relic.terms[term])).sum();
        (self.content().term(self.code.tier(), term) + bent).clamp(0, term.most().into()) as u32
    }

    /// The run as a choice would leave it, for showing beforehand: who a company is, whom a rest
    /// heals, what a lesson or a relic changes. `Choice::Go` makes a map, so it is not for this.
    pub fn after(&self, choice: Choice) -> Result<Self, ChoiceError> {
        let mut run = self.clone();
        run.choose(choice).map(|()| run)
    }

    /// A choice that is refused changes nothing.
    pub fn choose(&mut self, choice: Choice) -> Result<(), ChoiceError> {
        match (choice, &self.phase) {
            (_, Phase::Over(_)) => return Err(ChoiceError::NotOpen),
            (Choice::GiveUp, _) => self.phase = Phase::Over(Ending::GivenUp),
            (Choice::Company(index), Phase::Company(ids)) => {
                let content = self.content().clone();
                let company = ids.get(index).and_then(|id| content.company(id));
                self.set_out(company.ok_or(ChoiceError::NotOpen)?);
            }
            (Choice::Go(stop), Phase::Road) if self.open_roads().contains(&stop) => {
                self.go(stop)?
            }
            (Choice::Take(offer), &Phase::Reward { index, ref offers }) => {
                self.take(offers.get(offer).ok_or(ChoiceError::NotOpen)?.clone());
                self.reward(index + 1);
            }
            (Choice::Pass, &Phase::Reward { index, .. }) => self.reward(index + 1),
            _ => return Err(ChoiceError::NotOpen),
        }
        self.steps = self.steps.saturating_add(1);
        Ok(())
    }

    fn dealing<T>(&self, place: &[usize], deal: impl FnOnce(&mut Dealer<'_>) -> T) -> T {
        deal(&mut Dealer {
            content: self.content(),
            company: &self.company,
            fallen: &self.fallen,
            relics: &self.relics,
            term: &|term| self.term(term),
            lots: Lots::new(self.code.seed(), "offers", place),
        })
    }

    fn set_out(&mut self, company: &Company) {
        self.company = self.dealing(&[], |it| it.named(&Vec::from_iter(&company.soldiers)));
        self.relics.clone_from(&company.relics);
        self.company_id = Some(company.id.clone());
        self.phase = Phase::Road;
    }

    fn go(&mut self, index: usize) -> Result<(), ChoiceError> {
        let depth = self.way.len();
        let stop = &self.route[depth][index];
        let Some(encounter) = &stop.encounter else {
            self.way.push(index);
            self.reward(0);
            return Ok(());
        };
        let squad = Vec::from_iter(self.company.iter().map(|it| (it, self.class(it))));
        let scenario =
            fighting::scenario(stop, encounter, &squad).map_err(ChoiceError::NoBattle)?;
        let level = Difficulty::ALL[self.term(Term::Opponent) as usize];
        let mut players = vec![Player::Computer(level); scenario.config.sides.len()];
        players[COMPANY.index()] = Player::Human;
        let dice = seed_for(self.code.seed(), "dice", &[depth, index]);
        self.phase = Phase::Battle(Fight::of(&Session::new(scenario, players, dice)));
        self.way.push(index);
        Ok(())
    }

    /// Moves on to the stop's next reward that has something to offer, or else to the road.
    pub(super) fn reward(&mut self, first: usize) {
        let rewards = self.stop().into_iter().flat_map(|stop| &stop.rewards);
        let deal = |(index, &reward): (usize, &Reward)| {
            let place = [self.way.len(), *self.way.last()?, index];
            let offers = self.dealing(&place, |it| it.deal(reward));
            (!offers.is_empty()).then_some(Phase::Reward { index, offers })
        };
        let onward =
            if self.way.len() < self.route.len() { Phase::Road } else { Phase::Over(Ending::Won) };
        self.phase = rewards.enumerate().skip(first).find_map(deal).unwrap_or(onward);
    }

    fn take(&mut self, offer: Offer) {
        match offer {
            Offer::Rest(percent) => self.heal(percent),
            Offer::Recruit(member) => self.company.push(member),
            Offer::Train { soldier, lesson } => self.company[soldier].soldier.upgrades.push(lesson),
            Offer::Relic(id) => self.relics.push(id),
        }
    }

    pub(super) fn heal(&mut self, percent: u32) {
        for member in &mut self.company {
            let health = member.class(&self.content.0, &self.relics).health;
            member.wounds = member.wounds_after(percent, health);
        }
    }
}

impl fmt::Display for ChoiceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotOpen => f.write_str("that cannot be chosen now"),
            Self::Overtaken => f.write_str("the expedition has moved on in another window"),
            Self::NoBattle(cause) => write!(f, "its battle cannot be made: {cause}"),
        }
    }
}
