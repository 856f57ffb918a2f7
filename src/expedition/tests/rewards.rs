use super::{run_of, small};
use crate::expedition::{Choice, Offer, Run, Stage};
use crate::model::{Reward, Trait};

/// A run that is about to come to havens that give `reward`.
fn before_haven(reward: &str, changes: &[(&str, &str)]) -> Run {
    let rewards = format!("rewards: [{reward}]");
    let havens = [("stops: 2, hard: 1", "stops: 2, havens: 2"), ("rewards: [Training]", &rewards)];
    run_of(&small(&[&havens, changes].concat()), 3)
}

fn offers(run: &mut Run) -> Vec<Offer> {
    run.choose(Choice::Go(0)).unwrap();
    let Stage::Reward { offers, more: [], .. } = run.stage() else { panic!("{:?}", run.stage()) };
    offers.to_vec()
}

#[test]
fn a_camp_heals_all_and_a_rest_in_place_of_a_reward_heals_less() {
    for (reward, percent, left) in [("Rest", 100, 0), ("Relic", 50, 3)] {
        let mut run = before_haven(reward, &[]);
        assert!(!offers(&mut run.clone()).iter().any(|it| matches!(it, Offer::Rest(_))));
        run.company[0].wounds = 10;
        let offers = offers(&mut run);
        assert_eq!(offers.last(), Some(&Offer::Rest(percent)));
        run.choose(Choice::Take(offers.len() - 1)).unwrap();
        assert_eq!((run.company[0].wounds, run.company[1].wounds), (left, 0));
    }
}

#[test]
fn a_relic_teaches_all_whom_it_suits_and_none_is_offered_that_suits_nobody() {
    let mut run = before_haven("Relic", &[("offers: 2", "offers: 4")]);
    run.relics.push("Kettle".to_owned());
    let offers = offers(&mut run);
    let place = |id: &str| offers.iter().position(|it| *it == Offer::Relic(id.to_owned()));
    assert!(offers.len() == 2 && place("Stretcher").is_some(), "{offers:?}");
    run.choose(Choice::Take(place("Rope").unwrap())).unwrap();
    let climbs = Vec::from_iter(run.company.iter().map(|it| run.class(it).has(Trait::Climber)));
    assert_eq!(climbs, [true, false]);
}

#[test]
fn a_lesson_changes_one_soldier_and_shows_on_it() {
    let mut run =
        before_haven("Training", &[("(name: \"Keen\", for: [Archer], accuracy: 10)", "")]);
    let [Offer::Train { soldier, .. }] = offers(&mut run)[..] else { panic!() };
    let after = run.after(Choice::Take(0)).unwrap();
    for (index, (was, now)) in run.company.iter().zip(&after.company).enumerate() {
        assert_eq!(after.class(now).health - run.class(was).health, 3 * u8::from(index == soldier));
        assert_eq!(after.outfit(now) != run.outfit(was), index == soldier);
    }
}

#[test]
fn a_recruit_has_a_new_name_and_a_full_company_trains_instead() {
    let mut run = before_haven("Recruit", &[("places: 3", "places: 3, veterans: 1")]);
    offers(&mut run);
    assert!(matches!(run.stage(), Stage::Reward { reward: Reward::Recruit, .. }));
    run.choose(Choice::Take(1)).unwrap();
    let [a, b, recruit] = [0, 1, 2].map(|index| &run.company[index].soldier);
    assert!(recruit.name != a.name && recruit.name != b.name && recruit.upgrades == ["Hardy"]);
    let mut full = before_haven("Recruit", &[("places: 3", "places: 2")]);
    assert!(offers(&mut full).iter().all(|it| matches!(it, Offer::Train { .. })));
}
