use super::{run_of, small};
use crate::expedition::testing::run;
use crate::expedition::{Choice, ChoiceError, Code, Run, Stage, Stop};
use crate::model::Task;

/// The battles on each way from a stop to the end.
fn battles_from(route: &[Vec<Stop>], stop: usize) -> Vec<usize> {
    let (own, roads) = (usize::from(route[0][stop].encounter.is_some()), &route[0][stop].roads);
    let onward = roads.iter().flat_map(|&road| battles_from(&route[1..], road));
    onward.chain(roads.is_empty().then_some(0)).map(|it| it + own).collect()
}

#[test]
fn every_way_has_seven_to_nine_stops_and_five_or_six_battles_and_ends_at_a_boss() {
    for seed in 0..30 {
        let run = run(seed);
        let route = &run.route;
        assert!((7..=9).contains(&route.len()) && run.fault().is_none());
        let counts = Vec::from_iter((0..route[0].len()).flat_map(|it| battles_from(route, it)));
        assert!(counts.len() > 10 && counts.iter().all(|it| (5..=6).contains(it)), "{counts:?}");
        let last = route.last().unwrap()[0].encounter.as_ref().unwrap();
        assert!(last.task == Task::Boss && last.boss.is_some());
        let mut names = Vec::new();
        for (depth, row) in route.iter().enumerate() {
            let roads = Vec::from_iter(row.iter().flat_map(|it| &it.roads));
            assert!(roads.is_sorted(), "roads cross");
            for (index, stop) in row.iter().enumerate() {
                assert!(run.can_reach(depth, index) && !names.contains(&&stop.name), "{stop:?}");
                assert!(stop.rewards.iter().all(|it| it.about().len() > it.name().len()));
                names.push(&stop.name);
            }
        }
    }
}

#[test]
fn a_code_gives_one_map_and_another_code_another() {
    assert_eq!(run(7), run(7));
    assert_ne!(run(7).route, run(8).route);
}

#[test]
fn a_hard_stop_and_a_higher_tier_have_more_enemies_and_the_stop_gives_more() {
    let sizes = |tier| {
        let run = Run::new(&small(&[]), Code::fresh(4, tier), 1).unwrap();
        [false, true].map(|is_hard| {
            let is_it = |it: &&Stop| it.encounter.as_ref().unwrap().is_hard == is_hard;
            let stop = run.route[0].iter().find(is_it).unwrap();
            (stop.encounter.as_ref().unwrap().enemies.len(), stop.rewards.len())
        })
    };
    assert_eq!([sizes(1), sizes(2)], [[(2, 1), (3, 2)], [(4, 1), (6, 2)]]);
}

#[test]
fn a_road_shuts_out_others_and_a_refused_choice_changes_nothing() {
    let mut run = run_of(&small(&[("stops: 2, hard: 1", "stops: 2, havens: 2")]), 1);
    run.choose(Choice::Go(0)).unwrap();
    run.choose(Choice::Pass).unwrap();
    assert!(matches!(run.stage(), Stage::Road(open) if !open.contains(&3)));
    assert!(!run.can_reach(0, 1) && !run.can_reach(1, 3) && run.can_reach(2, 0));
    let before = run.clone();
    for choice in [Choice::Go(3), Choice::Go(99), Choice::Take(0), Choice::Pass, Choice::Company(0)]
    {
        assert_eq!((run.choose(choice), &run), (Err(ChoiceError::NotOpen), &before));
    }
}
