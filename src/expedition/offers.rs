//! What a reward is chosen from.

use serde::{Deserialize, Serialize};

use super::lots::Lots;
use super::member::Member;
use crate::model::{Class, Expedition, Relic, Reward, Term, Upgrade};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(clippy::large_enum_variant, reason = "a run holds at most five")]
pub enum Offer {
    /// Everyone regains this percent of their full health.
    Rest(u32),
    Recruit(Member),
    /// A soldier, by place in the company, learns one of the content's `training`, by id.
    Train {
        soldier: usize,
        lesson: String,
    },
    /// By id.
    Relic(String),
}

/// The company that offers are made to.
pub(super) struct Dealer<'a> {
    pub content: &'a Expedition,
    pub company: &'a [Member],
    pub fallen: &'a [Member],
    pub relics: &'a [String],
    pub term: &'a dyn Fn(Term) -> u32,
    pub lots: Lots,
}

/// Whether a lesson would give a class something that it lacks.
fn is_news(lesson: &Upgrade, class: &Class) -> bool {
    let mut taught = class.clone();
    lesson.teach(&mut taught);
    let has_new_trait = taught.traits.iter().any(|&it| !class.has(it));
    let rest = Class { parts: class.parts, traits: class.traits.clone(), ..taught };
    lesson.suits(&class.id) && (has_new_trait || rest != *class)
}

impl Dealer<'_> {
    /// Nothing is offered that would change nothing. A rest, if anyone needs it, comes last.
    pub fn deal(&mut self, reward: Reward) -> Vec<Offer> {
        let count = (self.term)(Term::Offers).max(1) as usize;
        let has_room = self.company.len() < (self.term)(Term::Places) as usize;
        let mut offers = match reward {
            Reward::Rest => self.lessons(1),
            Reward::Recruit if has_room => self.recruits(count),
            Reward::Recruit | Reward::Training => self.lessons(count),
            Reward::Relic => self.relics(count),
        };
        if offers.is_empty() {
            offers = self.lessons(count);
        }
        let percent = (self.term)(if reward == Reward::Rest { Term::Rest } else { Term::Pause });
        if percent > 0 && self.company.iter().any(|it| it.wounds > 0) {
            offers.push(Offer::Rest(percent.min(100)));
        }
        offers
    }

    /// Soldiers of these classes, with names that nobody in the run has had.
    pub fn named(&mut self, classes: &[&String]) -> Vec<Member> {
        let known = || self.company.iter().chain(self.fallen);
        let spares = (1..).map(|number| format!("Recruit {number}"));
        let names = self.lots.shuffled(&self.content.names).cloned().chain(spares);
        let names = names.filter(|name| known().all(|it| it.soldier.name != *name));
        classes.iter().zip(names).map(|(class, name)| Member::recruit(&name, class)).collect()
    }

    fn lesson_for(&mut self, member: &Member, taken: &[String]) -> Option<String> {
        let class = member.class(self.content, self.relics);
        let is_open = |it: &&Upgrade| {
            !taken.contains(&it.id)
                && !member.soldier.upgrades.contains(&it.id)
                && is_news(it, &class)
        };
        self.lots.shuffled(&self.content.training).find(is_open).map(|it| it.id.clone())
    }

    /// Different lessons, for different soldiers as far as there are any.
    fn lessons(&mut self, count: usize) -> Vec<Offer> {
        let (company, mut taken, mut offers) = (self.company, Vec::new(), Vec::new());
        for soldier in self.lots.order(company.len()).into_iter().cycle().take(count) {
            if let Some(lesson) = self.lesson_for(&company[soldier], &taken) {
                taken.push(lesson.clone());
                offers.push(Offer::Train { soldier, lesson });
            }
        }
        offers
    }

    fn recruits(&mut self, count: usize) -> Vec<Offer> {
        let classes = Vec::from_iter(self.lots.shuffled(&self.content.recruits).take(count));
        let mut recruits = self.named(&classes);
        for recruit in &mut recruits {
            for _ in 0..(self.term)(Term::Veterans) {
                let lesson = self.lesson_for(recruit, &[]);
                recruit.soldier.upgrades.extend(lesson);
            }
        }
        recruits.into_iter().map(Offer::Recruit).collect()
    }

    fn relics(&mut self, count: usize) -> Vec<Offer> {
        let classes =
            Vec::from_iter(self.company.iter().map(|it| it.class(self.content, self.relics)));
        let is_of_use = |relic: &&Relic| {
            !self.relics.contains(&relic.id)
                && (relic.terms.values().any(|&it| it != 0)
                    || classes.iter().any(|class| is_news(&relic.lesson, class)))
        };
        let relics = self.lots.shuffled(&self.content.relics).filter(is_of_use).take(count);
        relics.map(|it| Offer::Relic(it.id.clone())).collect()
    }
}
