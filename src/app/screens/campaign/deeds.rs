//! A soldier in words.

use crate::app::soldier_card::SoldierCard;
use crate::app::words::{self, capitalised, plural};
use crate::campaign::{Foe, Moment, Service, Soldier};
use crate::model::{Campaign, Class};
use crate::ui::Card;
use crate::ui::theme::*;

/// A soldier's class, as the mission at `index` has it or else as any does.
pub fn class_of<'c>(campaign: &'c Campaign, index: usize, soldier: &Soldier) -> Option<&'c Class> {
    let mut missions = campaign.missions.get(index).into_iter().chain(&campaign.missions);
    missions.find_map(|mission| mission.class(&soldier.class))
}

/// There is none for a soldier whose class the campaign no longer has.
pub fn card(campaign: &Campaign, index: usize, soldier: &Soldier) -> Option<SoldierCard> {
    Some(SoldierCard {
        name: soldier.name.clone(),
        class: soldier.trained(class_of(campaign, index, soldier)?, campaign),
        outfit: soldier.outfit(campaign),
        health: None,
        upgrades: soldier.upgrades.len(),
        is_dim: false,
    })
}

/// Such as "3 marks: 1 more to the next upgrade."
pub fn marks(campaign: &Campaign, soldier: &Soldier) -> String {
    let marks = plural(soldier.marks.into(), "mark");
    match soldier.next_promotion().filter(|&next| next > soldier.marks) {
        _ if !soldier.offers(campaign).is_empty() => format!("{marks}: an upgrade is waiting."),
        Some(next) => format!("{marks}: {} more to the next upgrade.", next - soldier.marks),
        None => format!("{marks}, and no more to learn."),
    }
}

/// Such as "a bandit, an archer and Mara".
fn named(foes: &[Foe]) -> String {
    let name = |foe: &Foe| match foe.name.to_lowercase() {
        _ if foe.is_person => foe.name.clone(),
        name if name.starts_with(['a', 'e', 'i', 'o', 'u']) => format!("an {name}"),
        name => format!("a {name}"),
    };
    match &Vec::from_iter(foes.iter().map(name))[..] {
        names @ ([] | [_]) => names.concat(),
        [first, second] => format!("{first} and {second}"),
        _ => format!("{} foes", foes.len()),
    }
}

/// Where they fell, and to whom.
pub fn epitaph(service: &Service) -> String {
    match &service.end {
        None => "Fell somewhere on the march.".to_owned(),
        Some(Moment { place, round, foes }) => {
            let slayer =
                if foes.is_empty() { String::new() } else { format!(", to {}", named(foes)) };
            format!("Fell at {place} in round {round}{slayer}.")
        }
    }
}

/// Such as "3 missions, 5 felled." Nothing, if no battle of theirs was written down.
pub fn tally(service: &Service) -> Option<String> {
    let (missions, felled) = (plural(service.battles as usize, "mission"), service.felled);
    let at_least = if service.is_partial { "at least " } else { "" };
    (service.battles > 0).then(|| capitalised(&format!("{at_least}{missions}, {felled} felled.")))
}

fn deeds(campaign: &Campaign, soldier: &Soldier) -> Card {
    let (service, mut card) = (&soldier.service, Card::default());
    card.styled(marks(campaign, soldier), STRONG, TEXT);
    for (what, count, is_always) in [
        ("Missions fought", service.battles, true),
        ("Foes felled", service.felled, true),
        ("Damage dealt", service.damage, false),
        ("Health restored", service.healed, false),
        ("Works raised", service.raised, false),
        ("Works broken", service.broken, false),
    ] {
        if count > 0 || (is_always && service.battles > 0) {
            card.pair(what, count.to_string(), NOTE, TEXT);
        }
    }
    if let Some(Moment { place, round, foes }) = &service.best {
        let moment = format!("Finest hour: felled {} at {place}, in round {round}.", named(foes));
        card.styled(moment, NOTE, ACCENT);
    }
    if service.is_partial {
        card.note("Their earliest deeds were not written down.");
    }
    card
}

/// Their deeds, their upgrades and their skills, each of which may need a page to itself.
pub fn sections(campaign: &Campaign, soldier: &Soldier, card: &SoldierCard) -> Vec<Card> {
    let (mut upgrades, mut skills) = (Card::default(), Card::default());
    for id in &soldier.upgrades {
        upgrades.styled(campaign.upgrade_name(id), TAG, ACCENT);
        if let Some(upgrade) = campaign.upgrades.iter().find(|it| it.id == *id) {
            upgrades.styled(words::upgrade(upgrade), SMALL, TEXT);
        }
    }
    let mut sections = vec![deeds(campaign, soldier), upgrades];
    card.add_rules(&mut skills);
    sections.push(skills);
    sections.retain(|section| !section.is_empty());
    sections
}
