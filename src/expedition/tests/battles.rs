use super::{run_of, small};
use crate::expedition::testing::{lost, step, won};
use crate::expedition::{Choice, Ending, Member, Run, Stage};
use crate::model::{COMPANY, Trait};
use crate::rules::{Command, Field, UnitId};
use crate::session::Session;

fn in_battle(wounds: [u8; 2], relics: &[&str]) -> Run {
    let mut run = run_of(&small(&[]), 2);
    run.company.iter_mut().zip(wounds).for_each(|(it, wounds)| it.wounds = wounds);
    run.relics.extend(relics.iter().map(|it| it.to_string()));
    run.after(Choice::Go(0)).unwrap()
}

/// The company stands still until one of it falls, and the enemy then concedes.
fn won_dearly(mut session: Session) -> Session {
    while !(0..2).any(|id| session.stats().deeds(UnitId(id)).has_fallen) {
        let command = session.thinker().map_or(Command::EndTurn, |it| it.decide());
        session.apply(command).unwrap();
    }
    won(session)
}

#[test]
fn a_soldier_starts_a_battle_with_its_name_wounds_and_relics_and_keeps_the_wounds() {
    let mut run = in_battle([5, 0], &["Rope"]);
    let session = run.battle().unwrap();
    let view = session.battle().view(COMPANY);
    let guard = view.unit(UnitId(0)).unwrap();
    let class = view.class(&guard);
    assert_eq!((guard.health, class.health, class.has(Trait::Climber)), (9, 14, true));
    assert!(class.name.starts_with(&run.company[0].soldier.name));
    assert_eq!(class.outfit(), run.outfit(&run.company[0]));
    assert_eq!(view.config.name, run.stop().unwrap().name);
    assert_eq!(view.config.sides[1].name, "Rovers");
    assert!(run.record(&won(session)));
    assert_eq!((run.company[0].wounds, run.company[0].soldier.marks), (5, 1));

    let mut mending = in_battle([5, 0], &["Kettle"]);
    step(&mut mending);
    assert_eq!(mending.company[0].wounds, 0);
}

#[test]
fn the_fallen_stay_fallen_unless_a_relic_rescues_them() {
    let mut run = in_battle([13, 8], &[]);
    let session = won_dearly(run.battle().unwrap());
    let mut rescuing = run.clone();
    assert!(run.record(&session));
    assert_eq!((run.company.len(), run.fallen.len(), run.fallen[0].fell_at), (1, 1, Some(0)));

    rescuing.relics.push("Stretcher".to_owned());
    assert!(rescuing.record(&session));
    assert_eq!(rescuing.battles[0].rescued, [run.fallen[0].soldier.name.clone()]);
    let health = |it: &Member| rescuing.class(it).health - it.wounds;
    assert_eq!(Vec::from_iter(rescuing.company.iter().map(health)), [1, 1]);

    while !matches!(run.stage(), Stage::Battle) {
        let is_reward = matches!(run.stage(), Stage::Reward { .. });
        if is_reward { run.choose(Choice::Pass).unwrap() } else { step(&mut run) }
    }
    assert_eq!(run.battle().unwrap().battle().view(COMPANY).own_units().count(), 1);
}

#[test]
fn a_lost_battle_ends_the_run_and_kills_nobody_who_stood() {
    let mut run = in_battle([0, 0], &[]);
    assert!(run.record(&lost(run.battle().unwrap())));
    assert_eq!((run.ending(), run.company.len()), (Some(Ending::Lost), 2));
    assert_eq!(run.summary().parts, [("Stops reached", 1, 50)]);
}

#[test]
fn a_battle_counts_once_and_no_rematch_save_or_earlier_turn_counts_at_all() {
    let mut run = in_battle([0, 0], &[]);
    let opening = run.battle().unwrap();
    let mut later = opening.clone();
    later.apply(Command::EndTurn).unwrap();
    assert!(run.record(&later));
    let before = run.clone();
    let rematch = won(later.rematch(later.battle().seed()));
    let saved = won(Session::from_text(&later.to_text()).unwrap());
    for other in [rematch, saved, opening.clone(), lost(opening)] {
        assert!(!run.record(&other) && run == before);
    }
    let victory = won(later);
    assert!(run.record(&victory));
    let after = run.clone();
    assert!(!run.record(&victory) && run == after);
}
