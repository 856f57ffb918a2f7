//! Figures act out what happens to them, unless motion is reduced.

use glam::Vec2;

use super::*;
use crate::rules::testing::battle;
use crate::rules::{Event, Field, Harm, UnitId};

const VICTIM: UnitId = UnitId(1);

/// Each moment of a killing blow from the south: the two poses, and whether a missile is flying.
fn killing(class: &str, is_animated: bool, frame: f32) -> Vec<(Pose, Option<Pose>, bool)> {
    let battle = battle(&["....."; 5], "", &[&format!("{class} 2,2"), "Guard 2,3"]);
    let view = battle.view_for(None).unwrap().clone();
    let attacker = view.unit(UnitId(0)).unwrap();
    let (mut timeline, mut moments) = (Timeline::new(view), Vec::new());
    timeline.enqueue(&[
        Event::Attacked { attacker, target: VICTIM, chance: 90, is_hit: true, is_reaction: false },
        Event::Hurt { unit: VICTIM, amount: 1, harm: Harm::Weapon },
        Event::Died(VICTIM),
    ]);
    while !timeline.is_still() {
        timeline.advance(frame, |_, _| {});
        let poses = timeline.poses(Look::Diorama, is_animated);
        let mut kinds = timeline.visual_effects.iter().map(|it| &it.kind);
        let is_flying = kinds.any(|it| matches!(it, VisualEffectKind::Missile { .. }));
        moments.push((poses[0], poses.get(1).copied(), is_flying));
    }
    moments
}

#[test]
fn a_figure_winds_up_and_strikes_and_its_victim_reels_and_falls_away_from_it() {
    let moments = killing("Brute", true, 0.02);
    let first = |test: &dyn Fn(Pose, Pose) -> bool| {
        moments.iter().position(|it| it.1.is_some_and(|victim| test(it.0, victim))).unwrap()
    };
    let order = [
        first(&|striker, _| striker.swing < -0.95),
        first(&|striker, _| striker.swing > 0.5),
        first(&|_, victim| victim.fall == 0.0 && victim.lean.y < -0.3),
        first(&|_, victim| victim.fall > 0.0 && victim.lean.y < -1.3),
    ];
    assert!(order.is_sorted_by(|a, b| a < b), "{order:?}");
    let last = moments.last().unwrap().0;
    assert_eq!((last.swing, last.lean), (0.0, Vec2::ZERO));
}

#[test]
fn nobody_flinches_before_the_blow_lands_however_slow_the_frames() {
    for frame in [0.02, 0.1, 0.25, 0.5] {
        for (striker, victim, _) in killing("Brute", true, frame) {
            assert!(striker.swing >= 0.0 || victim.is_some_and(|it| it.flinch == 0.0), "{frame}");
        }
    }
}

#[test]
fn an_arrow_flies_only_once_the_bow_has_been_drawn() {
    let moments = killing("Archer", true, 0.02);
    let loosed = moments.iter().position(|it| it.2).unwrap();
    assert!(moments[..loosed].iter().any(|it| it.0.swing < -0.95));
}

#[test]
fn with_reduced_motion_nobody_stirs() {
    let moments = killing("Brute", false, 0.02);
    let stance = |it: Pose| (it.position, it.swing, it.lean, it.fall, it.flinch);
    for &(striker, victim, _) in &moments {
        assert_eq!(stance(striker), stance(moments[0].0));
        assert!(victim.is_none_or(|it| stance(it) == stance(moments[0].1.unwrap())));
    }
}
