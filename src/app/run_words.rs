//! What is said of an expedition, both between its battles and in them.

use crate::expedition::{Member, Run};
use crate::model::{Class, Relic, Term};

/// Such as "Ada, Bram and Cole".
pub fn listed(names: &[&str]) -> String {
    match names {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => names.concat(),
    }
}

/// Whether a relic teaches a class anything.
pub fn helps(relic: &Relic, class: &Class) -> bool {
    let lesson = &relic.lesson;
    let teaches = lesson.gains().next().is_some()
        || !lesson.traits.is_empty()
        || !lesson.abilities.is_empty();
    teaches && lesson.suits(&class.id)
}

/// Whom in the company a relic helps.
pub fn whom(run: &Run, relic: &Relic) -> String {
    let helped = run.company.iter().filter(|it| helps(relic, &run.class(it)));
    let names = Vec::from_iter(helped.map(|it| it.soldier.name.as_str()));
    match names.len() {
        0 if relic.terms.values().any(|&it| it != 0) => "It works between battles.".to_owned(),
        0 => "It helps nobody in the company now.".to_owned(),
        count if count == run.company.len() => "It helps everyone.".to_owned(),
        _ => format!("It helps {}.", listed(&names)),
    }
}

/// Who fell at the stop where the company is, if anyone did.
pub fn losses(run: &Run) -> Option<String> {
    let fought = run.battles.last().filter(|it| it.depth + 1 == run.way.len())?;
    let fallen = run.fallen.iter().filter(|it| it.fell_at == Some(fought.depth));
    let fallen = Vec::from_iter(fallen.map(|it| it.soldier.name.as_str()));
    let rescued = Vec::from_iter(fought.rescued.iter().map(String::as_str));
    let sentences = [(fallen, "Fallen"), (rescued, "Carried off alive")];
    let told = sentences
        .iter()
        .filter(|it| !it.0.is_empty())
        .map(|(names, what)| format!("{what}: {}.", listed(names)));
    Some(Vec::from_iter(told).join(" ")).filter(|it| !it.is_empty())
}

/// The wounds that the company carries on.
pub fn wounds(run: &Run) -> String {
    let state = |it: &Member| {
        let health = run.class(it).health;
        format!("{} {}/{health}", it.soldier.name, health.saturating_sub(it.wounds))
    };
    let wounded = Vec::from_iter(run.company.iter().filter(|it| it.wounds > 0).map(state));
    if wounded.is_empty() {
        "Nobody marches on wounded.".to_owned()
    } else if run.term(Term::Mending) > 0 {
        format!("Wounds mend a little. Still wounded: {}.", wounded.join(", "))
    } else {
        format!("Marching on wounded: {}.", wounded.join(", "))
    }
}
