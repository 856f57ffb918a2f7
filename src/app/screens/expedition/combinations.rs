//! Which lessons and relics are worth more together.

use crate::app::run_words::listed;
use crate::expedition::{Member, Run};
use crate::model::{AbilityKind, Trait, Upgrade};
use crate::ui::Card;
use crate::ui::theme::*;

#[derive(Clone, Copy, PartialEq)]
enum Skill {
    Has(Trait),
    Does(AbilityKind),
}

/// Each pair, with what comes of it.
const PAIRS: [(Skill, Skill, &str); 18] = {
    use AbilityKind::{Overwatch, Shield, Stakes};
    use Skill::{Does, Has};
    use Trait::*;
    [
        (Has(Barbed), Has(Handy), "the barbs bite every round, for no movement"),
        (Has(Barbed), Has(Broad), "a longer line of barbs"),
        (Has(Barbed), Does(Stakes), "new stakes wound as they go in"),
        (Has(Handy), Does(Stakes), "stakes every round, for no movement"),
        (Has(Cornerer), Does(Stakes), "stakes behind a foe corner it"),
        (Has(Pike), Has(Loopholer), "a braced blow from behind cover"),
        (Has(Pike), Does(Stakes), "a blow over stakes, out of reach"),
        (Has(Pike), Has(Deadeye), "no barrier shelters the target"),
        (Has(Broad), Has(DugIn), "friends behind the long shield take less"),
        (Has(Broad), Has(Rested), "more can mend behind one shield"),
        (Has(Broad), Has(Loopholer), "more can brace behind one shield"),
        (Has(Rested), Has(Handy), "a free shield to mend behind"),
        (Has(Rested), Does(Shield), "a shield is a place to mend"),
        (Has(DugIn), Does(Shield), "a shield softens blows too"),
        (Has(Harrier), Has(Backstabber), "a backstab from any side"),
        (Has(Sweeper), Has(Relentless), "each kill brings another sweep"),
        (Has(Careful), Has(Phalanx), "fight in a clump, and bomb beside it"),
        (Has(Sentinel), Does(Overwatch), "a harder shot from overwatch"),
    ]
};

fn skills(lesson: &Upgrade) -> Vec<Skill> {
    let abilities = lesson.abilities.iter().map(|it| Skill::Does(it.kind));
    lesson.traits.iter().map(|&it| Skill::Has(it)).chain(abilities).collect()
}

/// What comes of having both, if anything does.
fn together(a: &Upgrade, b: &Upgrade) -> Option<&'static str> {
    let (a, b) = (skills(a), skills(b));
    let joins = |x: &Skill, y: &Skill| a.contains(x) && b.contains(y) && !a.contains(y);
    PAIRS.iter().find(|(x, y, _)| joins(x, y) || joins(y, x)).map(|it| it.2)
}

/// Says what a lesson combines with among all that its `pupils` have; or else, which relics it would.
pub fn add(card: &mut Card, run: &Run, lesson: &Upgrade, pupils: &[&Member]) {
    let content = run.content();
    let is_shared = |other: &Upgrade| pupils.iter().any(|it| other.suits(&it.soldier.class));
    let relics = run
        .relics_held()
        .filter(|it| is_shared(&it.lesson))
        .map(|it| (it.name.clone(), &it.lesson));
    let learned = pupils.iter().flat_map(|pupil| {
        let lessons = pupil.soldier.upgrades.iter().filter_map(|id| content.lesson(id));
        lessons.map(|it| (format!("{}'s {}", pupil.soldier.name, it.name), it))
    });
    if let Some((name, gain)) =
        relics.chain(learned).find_map(|(name, it)| Some((name, together(lesson, it)?)))
    {
        card.styled(format!("With {name}: {gain}."), TAG, ACCENT);
        return;
    }
    let later = content
        .relics
        .iter()
        .filter(|it| is_shared(&it.lesson) && together(lesson, &it.lesson).is_some());
    let later = Vec::from_iter(later.take(2).map(|it| it.name.as_str()));
    if !later.is_empty() {
        card.note(format!("Would combine with {}.", listed(&later)));
    }
}
