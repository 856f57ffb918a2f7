//! No enemy that was in sight harms a unit on a hex shown as safe from it, unless the board or
//! what is known changed first.

use std::collections::{BTreeMap, BTreeSet};

use super::arenas::{arena, bent_arena, truth};
use super::*;
use crate::board::EdgeKind;
use crate::model::SideId;

#[derive(Debug, Default)]
struct Tally {
    /// Pairs of a unit and an enemy in sight that were shown as safe, and units safe from all.
    safe_pairs: usize,
    safe_units: usize,
    /// Blows that were held against the preview, by their means.
    harmed: BTreeMap<Option<AbilityKind>, usize>,
    harmed_through_an_opening: usize,
    unforeseen: Vec<String>,
}

/// What a side was shown as it ended its turn, and what has happened since.
#[derive(Clone)]
struct Promise {
    side: SideId,
    shown: BTreeMap<UnitId, (Face, Vec<Threat>)>,
    known: BTreeSet<UnitId>,
    /// Whether all who could add to a blow were known, so that its size is promised too.
    is_exact: bool,
    /// Who has changed the board, and whether only by opening or smashing.
    changers: BTreeMap<UnitId, bool>,
}

impl Promise {
    /// `None` if the side is wrong about the board.
    fn new(battle: &Battle, keeps: fn(&Threat) -> bool, tally: &mut Tally) -> Option<Self> {
        let (side, all) = (battle.state().active, truth(battle));
        let view = Some(battle.view(side)).filter(|view| view.board == all.board)?;
        let mut shown = BTreeMap::new();
        for unit in view.own_units() {
            let threats: Vec<Threat> = view.threats_to(&unit).into_iter().filter(keeps).collect();
            let is_harmless = |enemy: &Unit| threats.iter().all(|it| it.by.id != enemy.id);
            tally.safe_pairs += view.enemies().filter(is_harmless).count();
            tally.safe_units += usize::from(threats.is_empty() && view.enemies().count() > 0);
            shown.insert(unit.id, (unit.at, threats));
        }
        let announcers = view.announced.iter().map(|it| it.by);
        let known = view.enemies().chain(announcers).map(|unit| unit.id).collect();
        let is_exact = view.units().count() == all.units().count() && view.announced.is_empty();
        Some(Self { side, shown, known, is_exact, changers: BTreeMap::new() })
    }

    fn play(&mut self, battle: &mut Battle, command: &Command, tally: &mut Tally) {
        let board = truth(battle).board.clone();
        let is_in_place = self
            .shown
            .iter()
            .all(|(&id, &(face, _))| truth(battle).unit(id).is_some_and(|unit| unit.at == face));
        let is_enemys_turn = battle.state().active != self.side;
        let report = battle.apply(command).unwrap();
        if !is_in_place || (is_enemys_turn && *command == Command::EndTurn) {
            return;
        }
        for blow in report.blows.iter().filter(|blow| self.known.contains(&blow.by)) {
            let Some((face, threats)) = self.shown.get(&blow.on) else { continue };
            if self.changers.iter().any(|(&id, &has_only_opened)| id != blow.by || !has_only_opened)
            {
                continue;
            }
            *tally.harmed.entry(blow.ability).or_default() += 1;
            tally.harmed_through_an_opening += self.changers.len();
            let foretells = |threat: &Threat| {
                let covers = threat.ability == blow.ability && threat.damage >= blow.amount;
                threat.by.id == blow.by && (covers || !self.is_exact)
            };
            if !threats.iter().any(foretells) {
                let (seed, round) = (battle.seed(), battle.state().round);
                tally.unforeseen.push(format!("seed {seed}, round {round}, {face}: {blow:?}"));
            }
        }
        if let Command::Order(id, order) = command
            && truth(battle).board != board
        {
            *self.changers.entry(*id).or_insert(true) &= is_opening(&board, order);
        }
    }
}

fn is_opening(board: &crate::board::Board, order: &Order) -> bool {
    match *order {
        Order::Door(edge) => board.edge(edge).is_some_and(EdgeKind::blocks_steps),
        _ => order.ability() == Some(AbilityKind::Smash),
    }
}

/// One enemy wanders and opens things at random, and at each stop tries every blow that it has.
fn hunt(
    mut battle: Battle,
    mut promise: Promise,
    id: UnitId,
    monkey: &mut Monkey,
    tally: &mut Tally,
) {
    for _ in 0..4 {
        let view = battle.view(battle.state().active);
        let Some(unit) = view.unit(id).filter(|_| view.is_own_turn()) else { return };
        let (orders, mut tried) = (legal_orders(view, &unit), BTreeSet::new());
        for order in &orders {
            let victim = |effect: Effect| match effect {
                Effect::Hurt(victim, amount, _) => Some((victim.id, amount)),
                _ => None,
            };
            let victims: Vec<(UnitId, u8)> = match *order {
                Order::Attack(target) => vec![(target, 0)],
                _ => effects(view, &unit, order).into_iter().filter_map(victim).collect(),
            };
            if !victims.is_empty() && tried.insert((order.id(), victims)) {
                promise.clone().play(
                    &mut battle.clone(),
                    &Command::Order(id, order.clone()),
                    tally,
                );
            }
        }
        let openings: Vec<Order> =
            orders.into_iter().filter(|order| is_opening(&view.board, order)).collect();
        let faces: Vec<Face> =
            view.reach(&unit).iter().map(|it| it.0).filter(|&face| face != unit.at).collect();
        let walk = monkey.pick(&faces).and_then(|face| view.route(&unit, face));
        let walk = walk.map(|route| Order::Move(route.faces[1..].to_vec()));
        let choices: Vec<Order> = walk.into_iter().chain(monkey.pick(&openings)).collect();
        let Some(order) = monkey.pick(&choices) else { return };
        promise.play(&mut battle, &Command::Order(id, order), tally);
    }
}

/// Plays battles at random, and holds each turn against the threats that pass `keeps`.
fn tally(
    arena: fn(u64) -> Battle,
    seeds: std::ops::Range<u64>,
    keeps: fn(&Threat) -> bool,
) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds {
        let (mut battle, mut monkey, mut promise) = (arena(seed), Monkey::new(seed), None);
        while battle.state().outcome.is_none() {
            let command = monkey.command(battle.view(battle.state().active));
            if command == Command::EndTurn {
                promise = Promise::new(&battle, keeps, &mut tally);
            }
            let Some(promise) = &mut promise else {
                battle.apply(&command).unwrap();
                continue;
            };
            promise.play(&mut battle, &command, &mut tally);
            if command == Command::EndTurn && battle.state().outcome.is_none() {
                let enemies = battle.view(battle.state().active).own_units();
                for enemy in enemies.filter(|enemy| promise.known.contains(&enemy.id)) {
                    for _ in 0..3 {
                        hunt(battle.clone(), promise.clone(), enemy.id, &mut monkey, &mut tally);
                    }
                }
            }
        }
    }
    tally
}

#[test]
fn no_enemy_in_sight_harms_a_unit_that_was_shown_as_safe_from_it() {
    let tally = tally(arena, 0..16, |_| true);
    assert_eq!(tally.unforeseen, Vec::<String>::new());
    assert!(tally.safe_pairs > 1000 && tally.safe_units > 100, "{tally:?}");
    assert!(tally.harmed.values().sum::<usize>() > 1000, "{tally:?}");
    assert!(tally.harmed_through_an_opening > 50, "{tally:?}");
    let abilities = <AbilityKind as strum::VariantArray>::VARIANTS.iter().copied();
    for kind in abilities.filter(|&kind| kind.can_fell() && kind != AbilityKind::Overwatch) {
        assert!(tally.harmed.contains_key(&Some(kind)), "nobody was harmed by {kind:?}");
    }
}

#[test]
fn nor_does_one_with_any_traits() {
    let tally = tally(bent_arena, 0..4, |_| true);
    assert_eq!(tally.unforeseen, Vec::<String>::new());
    for kind in [AbilityKind::Shield, AbilityKind::Stakes, AbilityKind::FireRing] {
        assert!(tally.harmed.contains_key(&Some(kind)), "nobody was harmed by {kind:?}");
    }
}

#[test]
fn a_preview_that_left_out_abilities_or_doors_would_be_caught() {
    let blind_spots: [fn(&Threat) -> bool; 2] =
        [|it| it.ability.is_none(), |it| !matches!(it.approach, Approach::Through(_))];
    for keeps in blind_spots {
        assert!((0..16).any(|seed| !tally(arena, seed..seed + 1, keeps).unforeseen.is_empty()));
    }
}

#[test]
fn the_shading_says_of_every_hex_what_the_card_says() {
    let (mut shaded_faces, mut clear_faces) = (0, 0);
    for mut battle in (0..8).map(arena).chain((8..10).map(bent_arena)) {
        let (seed, mut monkey) = (battle.seed(), Monkey::new(battle.seed()));
        while battle.state().round < 3 {
            battle.apply(&monkey.command(battle.view(battle.state().active))).unwrap();
        }
        let view = battle.view(BLUE);
        let unit = monkey.pick(&Vec::from_iter(view.own_units())).unwrap();
        let pinned = view.enemies().next().map(|enemy| enemy.id);
        let (shaded, by_one) =
            (view.threatened(Some(&unit), None), view.threatened(Some(&unit), pinned));
        let walker = view.class(&unit).walker();
        for face in view.board.extent().faces() {
            let there = view.unit_at(face).unwrap_or(unit.moved_to(face));
            if there.side != BLUE || walker.cost(view.board.terrain(face)).is_none() {
                continue;
            }
            let threats = view.threats_to(&there);
            let is_immediate = threats.iter().map(|it| it.approach.is_immediate()).max();
            assert_eq!(shaded.get(&face).copied(), is_immediate, "seed {seed}, {face}");
            let is_by_one = threats.iter().any(|it| pinned.is_none_or(|id| id == it.by.id));
            assert_eq!(by_one.contains_key(&face), is_by_one, "seed {seed}, {face}");
            *(if threats.is_empty() { &mut clear_faces } else { &mut shaded_faces }) += 1;
        }
    }
    assert!(shaded_faces > 100 && clear_faces > 50, "{shaded_faces} and {clear_faces}");
}
