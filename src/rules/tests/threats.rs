//! Each way of doing harm is foreseen.

use super::arenas::*;
use super::*;
use crate::board::EdgeKind;
use crate::model::AbilityKind::*;

/// What threatens the first unit on a face, as its side knows.
fn threats(battle: &Battle, face: Face) -> Vec<(Option<AbilityKind>, u8, Approach)> {
    let threats = battle.view(BLUE).threats_to(&unit(battle, 0).moved_to(face));
    threats.iter().map(|it| (it.ability, it.damage, it.approach)).collect()
}

/// A corridor, with a comrade high on a hill at its far end who sees all of it.
fn corridor(list: &str, blue: &str, red: &str) -> Battle {
    let heights = r#"heights: ["9", "0", "0", "0", "0", "0", "0", "0"],"#;
    let more = format!("{} {} {heights}", cast(), edges(list));
    let battle = battle(&["."; 8], &more, &[&format!("{blue}; Dummy 0,7"), red]);
    assert!(battle.view(BLUE).enemies().count() > 0);
    battle
}

#[test]
fn a_sapper_in_plain_sight_threatens_the_hex_that_it_can_bomb() {
    let more = "classes: [(name: Scout, sight: 9), (name: Sapper, moves: 4, abilities: [Blast(range: 3, power: 3)])]";
    let mut battle = battle(&[".........."; 3], more, &["Scout 0,1; Archer 0,0", "Sapper 8,1"]);
    let (view, archer) = (battle.view(BLUE), unit(&battle, 1));
    let shown = view.threats_to(&archer.moved_to(at(1, 0)));
    assert_eq!(Vec::from_iter(shown.iter().map(|it| (it.ability, it.damage))), [(Some(Blast), 3)]);
    assert_eq!(view.threatened(Some(&archer), None).get(&at(1, 0)), Some(&false));

    give(&mut battle, 1, Order::Move(vec![at(1, 0)]));
    end_turns(&mut battle, 1);
    // It stops each time that it sights somebody new.
    for x in (4..8).rev() {
        give(&mut battle, 2, Order::Move(vec![at(x, 1)]));
    }
    assert!(give(&mut battle, 2, on_corner(Blast, "1,0,NE")).contains(&hurt(1, 3, Harm::Blast)));
}

#[test]
fn an_enemy_comes_through_what_it_can_open_smash_or_vault_and_nothing_else() {
    let through = |kind| Some(Approach::Through(kind));
    for (kind, class, approach) in [
        ("Door", "Fighter", through(EdgeKind::Door)),
        ("GateNorth", "Fighter", through(EdgeKind::GateNorth)),
        ("GateSouth", "Fighter", None),
        ("Wall", "Fighter", None),
        ("Wall", "Smasher", through(EdgeKind::Wall)),
        ("GateSouth", "Smasher", None),
        ("Window", "Fighter", None),
        ("Window", "Leaper", Some(Approach::AfterMoving)),
    ] {
        let battle = corridor(&format!("0,2,N {kind}"), "Dummy 0,1", &format!("{class} 0,4"));
        let attack = threats(&battle, at(0, 1)).into_iter().find(|it| it.0.is_none());
        assert_eq!(attack.map(|it| it.2), approach, "{class} at a {kind}");
    }
}

#[test]
fn an_enemys_comrades_step_aside_and_ones_own_stay_put() {
    let behind = |battle: &Battle, id: u16| {
        battle.view(BLUE).threats_to(&unit(battle, 0)).iter().any(|it| it.by.id == UnitId(id))
    };
    assert!(behind(&corridor("", "Dummy 0,1", "Dummy 0,3; Fighter 0,4"), 3));
    assert!(!behind(&corridor("", "Dummy 0,1; Dummy 0,3", "Fighter 0,4"), 3));
}

#[test]
fn a_unit_is_not_struck_from_behind_by_way_of_its_own_hex() {
    let battle = corridor("0,2,N BarricadeSouth", "Fighter 0,0", "Dummy 0,6; Leaper 0,5");
    assert_eq!(threats(&battle, at(0, 2)).len(), 1);
    let more = format!("{} {}", cast(), edges("0,2,N Stakes"));
    let more = more.replace("moves: 4, damage: 4", "moves: 9, damage: 4");
    let battle = super::battle(&["."; 8], &more, &["Dummy 0,0", "Fighter 0,3"]);
    let shaded = battle.view(BLUE).threatened(Some(&unit(&battle, 0)), None);
    assert_eq!(threats(&battle, at(0, 2)), []);
    assert!(!shaded.contains_key(&at(0, 2)) && shaded.contains_key(&at(0, 1)));
}

#[test]
fn a_comrade_can_be_shoved_into_a_unit() {
    let battle = corridor("", "Dummy 0,1; Dummy 0,2", "Pusher 0,5");
    assert_eq!(threats(&battle, at(0, 1)), [(Some(Shove), 2, Approach::AfterMoving)]);
    assert_eq!(threats(&battle, at(0, 0)), []);
}

#[test]
fn the_damage_allows_for_a_flank_that_a_second_enemy_could_take() {
    let worst = |red: &str| threats(&staged("", &["Dummy 3,3", red]), at(3, 3))[0].1;
    assert_eq!(worst("Smasher 3,4"), 6);
    assert_eq!(worst("Smasher 3,4; Smasher 3,0"), 7);
}

#[test]
fn the_damage_allows_for_what_an_enemy_could_raise_to_strike_over() {
    let mut battle = staged("", &["Dummy 3,0", "Bowman 3,3"]);
    let shown = threats(&battle, at(3, 0))[0].1;
    end_turns(&mut battle, 1);
    give(&mut battle, 1, on_edge(Stakes, "3,3,S"));
    give(&mut battle, 1, Order::Attack(UnitId(0)));
    assert_eq!(wounds(&battle, 0), shown);
}

#[test]
fn an_ability_that_was_just_used_is_taken_to_be_ready() {
    let mut battle = staged("", &["Dummy 3,0", "Wizard 3,4"]);
    end_turns(&mut battle, 1);
    give(&mut battle, 1, Order::Use(Lightning, Target::Path(vec![corner("3,4,R")])));
    end_turns(&mut battle, 1);
    assert_eq!(threats(&battle, at(3, 0)), [(Some(Lightning), 3, Approach::AfterMoving)]);
}

#[test]
fn ones_own_shield_lasts_the_enemys_turn_and_the_enemys_does_not() {
    let mut battle = corridor("", "Fighter 0,2", "Fighter 0,3");
    give(&mut battle, 0, on_edge(Shield, "0,2,N"));
    assert_eq!(threats(&battle, at(0, 2)), []);
    end_turns(&mut battle, 3);
    give(&mut battle, 2, on_edge(Shield, "0,3,S"));
    end_turns(&mut battle, 1);
    assert!(kind_on(&battle, "0,2,N").is_some());
    assert!(threats(&battle, at(0, 2)).iter().any(|it| (it.0, it.2) == (None, Approach::AtOnce)));
}

#[test]
fn an_announced_blow_is_a_threat_and_so_is_whoever_follows_through_its_breach() {
    let mut battle = corridor("0,2,N Wall", "Dummy 0,1", "Fighter 0,4; Lobber 0,5");
    assert_eq!(threats(&battle, at(0, 2)), []);
    end_turns(&mut battle, 1);
    give(&mut battle, 3, on_corner(Bombard, "0,2,NE"));
    end_turns(&mut battle, 1);
    assert!(threats(&battle, at(0, 2)).contains(&(Some(Bombard), 4, Approach::Announced)));
    assert!(threats(&battle, at(0, 1)).iter().any(|it| it.0.is_none()));
    let view = battle.view(BLUE);
    let mut struck = view.struck_by(&view.announced[0]);
    struck.sort();
    assert_eq!(struck, [(at(0, 2), 4), (at(0, 3), 4)]);
}

#[test]
fn lightning_harms_as_far_as_its_span_says_and_no_further() {
    for range in 1..=6 {
        let more =
            format!("classes: [(name: Mage, abilities: [Lightning(range: {range}, power: 1)])]");
        let battle = battle(&FIELD, &more, &["Mage 3,0", "Guard 6,6"]);
        let (view, mage) = (truth(&battle), unit(&battle, 0));
        let is_struck = |&face: &Face| {
            let field = view.supposing(unit(&battle, 1).moved_to(face));
            let uses = legal_uses(&field, &mage, Lightning);
            uses.iter().any(|order| !effects(&field, &mage, order).is_empty())
        };
        let struck = mage.at.within(5).filter(|&face| face != mage.at).filter(is_struck);
        let farthest = struck.map(|face| face.distance(mage.at)).max();
        assert_eq!(farthest, Some(view.class(&mage).abilities[0].span()), "{range}");
    }
}
