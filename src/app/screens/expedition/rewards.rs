//! What a stop gives: a rest, a recruit, a lesson or a relic, each with what it would do.

use glam::Vec2;

use super::ExpeditionScreen;
use super::combinations;
use super::company::portrait;
use super::dialogs::Dialog;
use super::pitches::{self, Art, Pitch};
use crate::app::context::Context;
use crate::app::relic_emblems::Emblem;
use crate::app::{run_words, words};
use crate::expedition::{Choice, Member, Offer, Run};
use crate::gfx::Rect;
use crate::model::{Class, Relic, Reward};
use crate::sound::Cue;
use crate::ui::theme::*;
use crate::ui::{Button, Card};

/// What its card is called.
pub fn name(run: &Run, offer: &Offer) -> String {
    let content = run.content();
    match offer {
        Offer::Rest(_) => "Rest".to_owned(),
        Offer::Recruit(member) => member.soldier.name.clone(),
        Offer::Train { lesson, .. } => content.lesson(lesson).map_or(lesson, |it| &it.name).clone(),
        Offer::Relic(id) => content.relic(id).map_or(id, |it| &it.name).clone(),
    }
}

fn changed_numbers(card: &mut Card, before: &Class, after: &Class) {
    let of = |it: &Class| [it.health, it.armor, it.moves, it.damage, it.accuracy, it.range];
    let names = ["Health", "Armor", "Move", "Damage", "% to hit", "Range"];
    for (name, (old, new)) in names.into_iter().zip(of(before).into_iter().zip(of(after))) {
        if old != new {
            card.pair(name, format!("{old} › {new}"), TAG, GOOD);
        }
    }
}

fn skills(class: &Class) -> String {
    let traits = class.traits.iter().map(|it| it.name());
    Vec::from_iter(class.abilities.iter().map(|it| it.kind.name()).chain(traits)).join(", ")
}

/// `after` is the run as taking it would leave it.
fn pitch(run: &Run, after: &Run, offer: &Offer) -> Pitch {
    let (content, mut card) = (run.content(), Card::default());
    let health =
        |run: &Run, member: &Member| run.class(member).health.saturating_sub(member.wounds);
    let (line, art) = match offer {
        Offer::Rest(percent) => {
            card.styled(format!("Everyone regains {percent}% of their health."), NOTE, TEXT);
            let wounded = || run.company.iter().zip(&after.company).filter(|it| it.0.wounds > 0);
            for (now, then) in wounded() {
                let change = format!(
                    "{} › {} of {}",
                    health(run, now),
                    health(after, then),
                    run.class(now).health
                );
                card.pair(&now.soldier.name, change, TAG, GOOD);
            }
            let group = wounded().take(4).map(|it| portrait(run, it.0)).collect();
            (format!("{} wounded", wounded().count()), Art::Camp(group))
        }
        Offer::Recruit(member) => {
            let class = run.class(member);
            card.styled(&class.about, NOTE, TEXT).note(words::class_numbers(&class));
            for lesson in member.soldier.upgrades.iter().filter_map(|id| content.lesson(id)) {
                card.styled(format!("{}: {}", lesson.name, words::upgrade(lesson)), SMALL, ACCENT);
            }
            let suits = |it: &&Relic| run_words::helps(it, &class);
            let relics = Vec::from_iter(run.relics_held().filter(suits).map(|it| it.name.as_str()));
            if !relics.is_empty() {
                card.styled(format!("Gains from {}.", run_words::listed(&relics)), TAG, GOOD);
            }
            (format!("A recruit: {}", class.name), Art::Group(vec![portrait(run, member)]))
        }
        &Offer::Train { soldier, ref lesson } => {
            let (now, then) = (&run.company[soldier], &after.company[soldier]);
            let class = run.class(now);
            if let Some(lesson) = content.lesson(lesson) {
                card.styled(words::upgrade(lesson), NOTE, TEXT);
                changed_numbers(&mut card, &class, &after.class(then));
                combinations::add(&mut card, run, lesson, &[now]);
            }
            if !skills(&class).is_empty() {
                card.note(format!("Has now: {}.", skills(&class)));
            }
            let art = Art::BeforeAndAfter(portrait(run, now), portrait(after, then));
            (format!("For {}", now.soldier.title(&class)), art)
        }
        Offer::Relic(id) => {
            if let Some(relic) = content.relic(id) {
                card.styled(&relic.about, NOTE, TEXT).styled(
                    run_words::whom(run, relic),
                    TAG,
                    GOOD,
                );
                let helped = run.company.iter().filter(|it| relic.lesson.suits(&it.soldier.class));
                combinations::add(&mut card, run, &relic.lesson, &Vec::from_iter(helped));
            }
            ("A relic".to_owned(), Art::Relic(Emblem::of(id)))
        }
    };
    Pitch { name: name(run, offer), line, art, words: card, refusal: None }
}

/// The words on the button that takes it, and the sound of that.
fn taking(run: &Run, offer: &Offer) -> (String, Cue) {
    match offer {
        Offer::Rest(_) => ("Make camp".to_owned(), Cue::Heal),
        Offer::Recruit(_) => (format!("Enlist {}", name(run, offer)), Cue::Turn),
        &Offer::Train { soldier, .. } => {
            (format!("Train {}", run.company[soldier].soldier.name), Cue::Ward)
        }
        Offer::Relic(_) => (format!("Take {}", name(run, offer)), Cue::Claim),
    }
}

impl ExpeditionScreen {
    pub(super) fn reward(
        &mut self,
        cx: &mut Context,
        run: &Run,
        reward: Reward,
        offers: &[Offer],
        more: &[Reward],
    ) {
        self.scenery.backdrop(cx, run);
        let mut room = self.header(cx, run, run.stop().map_or("", |stop| &stop.name));
        let has_recruits = offers.iter().any(|it| matches!(it, Offer::Recruit(_)));
        let ask = match reward {
            Reward::Rest => "A safe place. Choose how to spend the time.",
            Reward::Recruit if has_recruits => "Some here would join you. Choose one.",
            Reward::Recruit => "The company is full, so it trains. Choose one.",
            Reward::Training => "There is time for one lesson. It lasts the whole run.",
            Reward::Relic => "Choose one. A relic bends a rule for the whole run.",
        };
        let next = more.first().map(|it| format!(" Then: {}.", it.name().to_lowercase()));
        self.say(cx, &mut room, &format!("{ask}{}", next.unwrap_or_default()), TEXT);
        if let Some(losses) = run_words::losses(run) {
            self.say(cx, &mut room, &losses, BAD);
        }
        room.take_top(GAP, 0.0);
        let strip = room.take_bottom(super::company::strip_height(&cx.ui), GAP + 2.0);
        let foot = room.take_bottom(CONTROL, GAP + 2.0);

        let offered = offers.iter().enumerate().filter_map(|(index, offer)| {
            Some(pitch(run, &run.after(Choice::Take(index)).ok()?, offer))
        });
        let offered = Vec::from_iter(offered);
        self.said.extend(offered.iter().map(Pitch::text));
        let cards = pitches::pick(&mut cx.ui, room, &offered, &mut self.picked);
        let top = if cx.ui.is_narrow() { foot.min.y } else { foot.min.y.min(cards.max().y + 16.0) };
        let size = foot.size.with_x(foot.size.x.min(440.0));
        let mut foot = Rect::around(Vec2::new(foot.centre().x, top + size.y / 2.0), size);

        let picked = self.picked.and_then(|index| Some((index, taking(run, offers.get(index)?))));
        let take = Button::new("Take it").primary(true).tip("The others are left behind.");
        let take = match &picked {
            Some((_, (words, _))) => take.showing(words),
            None => {
                take.showing("Pick one").refused(Some("Pick one of the cards first".to_owned()))
            }
        };
        let is_taken = cx.ui.button(foot.take_right(foot.size.x * 0.64, GAP), take);
        if cx.ui.button(foot, Button::new("Take nothing").tip("March on without any of these.")) {
            self.dialog = Some(Dialog::Pass);
        }
        self.company_strip(cx, run, strip);
        if let Some((index, (_, cue))) = picked.filter(|_| is_taken) {
            cx.cues.push(cue);
            self.choose(cx, run, Choice::Take(index));
        }
    }
}
