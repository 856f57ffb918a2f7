//! What must hold at every moment of randomly played battles.

use std::collections::BTreeSet;
use std::mem::discriminant;

use strum::VariantArray;

use super::arenas::{arena, bent_arena, team_arena};
use super::*;
use crate::board::VertexKind;
use crate::formats::stock;
use crate::model::BattleConfig;

/// Enough for every trigger of the sample story to fire.
pub const STORIES: u64 = 8;

fn play_randomly(mut inspect: impl FnMut(&Battle, &Command, &Report, &Battle)) {
    let on_map = |(seed, name)| Battle::new(stock_scenario(name), seed).with_spectator();
    // The arenas have what the maps may lack: every kind of edge, a ram and a catapult.
    let arenas = (0..6).map(arena).chain((0..2).map(team_arena)).chain((0..2).map(bent_arena));
    let story = story_scenario();
    let stories = (0..STORIES).map(|seed| Battle::new(story.clone(), seed).with_spectator());
    for mut battle in stories.chain((0..).zip(stock::map_names()).map(on_map)).chain(arenas) {
        let mut monkey = Monkey::new(battle.seed());
        while battle.state().outcome.is_none() {
            let (before, command) =
                (battle.clone(), monkey.command(battle.view(battle.state().active)));
            let report =
                battle.apply(&command).unwrap_or_else(|refusal| panic!("{command:?}: {refusal}"));
            inspect(&before, &command, &report, &battle);
        }
    }
}

#[test]
fn a_view_is_the_sum_of_its_events_and_holds_exactly_what_is_in_sight() {
    play_randomly(|before, _, report, after| {
        let truth = after.view_for(None).unwrap();
        assert_eq!(truth.units().collect::<Vec<_>>(), after.snapshot().units);
        for side in truth.config.side_ids() {
            let (mut summed, view) = (before.view(side).clone(), after.view(side));
            report.events(Some(side)).iter().for_each(|event| summed.apply(event));
            assert!(summed == *view && view.state == *after.state());

            for ally in truth.config.team_of(side).map(|ally| after.view(ally)) {
                let knowledge =
                    |it: &View| (it.board.clone(), it.markers.clone(), it.owners.clone());
                assert!(knowledge(ally) == knowledge(view), "allies know the same");
            }

            let mut lit = BTreeSet::new();
            for unit in view.friends() {
                lit.extend(truth.board.field_of_view(unit.at, view.class(&unit).sight.into()));
            }
            for (&at, &owner) in &truth.owners {
                if view.is_friend(owner) && truth.board.vertex(at) == Some(VertexKind::Watchtower) {
                    lit.extend(
                        at.touches()
                            .iter()
                            .flat_map(|&face| truth.board.raised_field_of_view(face, 3, 7)),
                    );
                }
            }
            assert_eq!(
                truth
                    .board
                    .extent()
                    .faces()
                    .filter(|&face| view.sees(face))
                    .collect::<BTreeSet<_>>(),
                lit
            );
            let in_sight =
                truth.units().filter(|unit| !view.is_friend(unit.side) && lit.contains(&unit.at));
            assert!(view.friends().eq(truth.units().filter(|unit| view.is_friend(unit.side))));
            assert!(view.enemies().eq(in_sight.map(Unit::outward)));
        }
    });
}

#[test]
fn a_restored_snapshot_carries_on_exactly_as_the_original() {
    play_randomly(|before, command, report, after| {
        let mut copy = Battle::restore(before.scenario().clone(), &before.snapshot()).unwrap();
        let copied = copy.apply(command).unwrap();
        assert_eq!((copy.snapshot(), copy.checksum()), (after.snapshot(), after.checksum()));
        for side in after.scenario().config.side_ids() {
            assert!(copy.view(side) == after.view(side));
            assert_eq!(copied.events(Some(side)), report.events(Some(side)));
        }
    });
}

#[test]
fn changing_what_a_side_cannot_see_changes_nothing_that_it_knows() {
    let (mut monkey, mut changed) = (Monkey::new(9), 0);
    play_randomly(|_, _, _, battle| {
        let side = battle.state().active;
        let other = with_secrets_changed(battle, side, &mut monkey);
        changed += usize::from(other.snapshot().units != battle.snapshot().units);
        assert!(other.view(side) == battle.view(side));
    });
    assert!(changed > 1000, "only {changed} positions had anything hidden");
}

#[test]
fn a_wild_command_is_refused_and_changes_nothing_or_leaves_a_sound_battle() {
    let (mut monkey, mut refused, mut obeyed) = (Monkey::new(4), 0, 0);
    let mut tried = BTreeSet::new();
    play_randomly(|_, _, _, battle| {
        let (mut copy, before) = (battle.clone(), battle.snapshot());
        for _ in 0..12 {
            let command = wild_command(&mut monkey, &battle.scenario().config, &before.units);
            if let Command::Order(id, Order::Use(kind, target)) = &command
                && let Some(unit) = battle.view(battle.state().active).unit(*id)
                && check_ready(battle.view(unit.side), &unit, *kind).is_ok()
            {
                tried.insert((*kind, format!("{:?}", discriminant(target))));
            }
            if copy.apply(&command).is_err() {
                assert_eq!(copy.snapshot(), before, "{command:?}");
                refused += 1;
            } else {
                // Restoring refuses any position that could not come about.
                Battle::restore(copy.scenario().clone(), &copy.snapshot()).unwrap();
                (copy, obeyed) = (battle.clone(), obeyed + 1);
            }
        }
    });
    assert!(refused > 5000 && obeyed > 200, "{refused} refused, {obeyed} obeyed");
    assert_eq!(tried.len(), 5 * AbilityKind::VARIANTS.len(), "each ability, with each target");
}

/// Any order for anybody, aimed mostly nearby and sometimes far off the board.
fn wild_command(monkey: &mut Monkey, config: &BattleConfig, units: &[Unit]) -> Command {
    let Some(unit) = monkey.pick(units) else { return Command::EndTurn };
    let far = [-1_000_000, -1, 600, 1_000_000].map(|n| Face::new(n, n));
    let places: Vec<Face> = unit.at.within(1).chain(unit.at.within(2)).chain(far).collect();
    let faces = [(); 3].map(|()| monkey.pick(&places).unwrap());
    let edge = monkey.pick(&faces[0].borders()).unwrap();
    let corners = faces.map(|face| monkey.pick(&face.corners()).unwrap());
    let ids: Vec<UnitId> = units.iter().map(|it| it.id).chain([UnitId(u16::MAX)]).collect();
    let (other, length) = (monkey.pick(&ids).unwrap(), monkey.pick(&[0, 1, 1, 2, 3]).unwrap());
    let targets = [
        Target::Nothing,
        Target::Unit(other),
        Target::Edge(edge),
        Target::Vertex(corners[0]),
        Target::Path(corners[..length].to_vec()),
    ];
    let any = monkey.pick(AbilityKind::VARIANTS).unwrap();
    let own = monkey.pick(&config.class(unit.class).abilities).map_or(any, |it| it.kind);
    let mut orders = vec![
        Order::Move(faces[..length].to_vec()),
        Order::Attack(other),
        Order::Door(edge),
        Order::Claim(corners[0]),
        Order::Use(any, monkey.pick(&targets).unwrap()),
    ];
    orders.extend(targets.map(|target| Order::Use(own, target)));
    let actor = monkey.pick(&[unit.id, unit.id, unit.id, other]).unwrap();
    Command::Order(actor, monkey.pick(&orders).unwrap())
}
