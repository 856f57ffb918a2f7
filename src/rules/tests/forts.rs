//! Edges that have an inside, and getting past them.

use super::arenas::*;
use super::*;
use crate::board::EdgeKind;
use crate::grid::Direction;
use crate::model::AbilityKind::*;

const SHELTERS: [EdgeKind; 2] = [EdgeKind::ParapetSouth, EdgeKind::BarricadeSouth];

/// With `kind` on the northern border of 3,3.
fn across(kind: EdgeKind, blue: &str, red: &str) -> Battle {
    staged(&edges(&format!("3,3,N {}", kind.spec().id)), &[blue, red])
}

/// What changes the first unit's odds on the second, apart from its own footing.
fn reasons(battle: &Battle) -> Vec<(Reason, i16)> {
    let odds = forecast(truth(battle), &unit(battle, 0), &unit(battle, 1), false).unwrap();
    let modifiers = odds.modifiers.iter().filter(|it| !matches!(it.reason, Reason::Braced(_)));
    modifiers.map(|it| (it.reason, it.chance)).collect()
}

#[test]
fn north_and_south_name_the_inside_on_every_kind_of_edge() {
    for way in Direction::ALL {
        let (border, faces) = (at(3, 3).border(way), [at(3, 3), at(3, 3).neighbor(way)]);
        let northern = faces.into_iter().max_by_key(|face| face.centre().y);
        let southern = faces.into_iter().min_by_key(|face| face.centre().y);
        assert_eq!(EdgeKind::GateNorth.inside_of(border), northern);
        assert_eq!(EdgeKind::GateSouth.inside_of(border), southern);
    }
}

#[test]
fn blades_reach_out_over_a_shelter_but_not_in() {
    for kind in SHELTERS {
        let mut battle = across(kind, "Fighter 3,3", "Fighter 3,4");
        assert!(truth(&battle).is_engaged(RED, at(3, 4)));
        assert!(!truth(&battle).is_engaged(BLUE, at(3, 3)));
        assert_eq!(reasons(&battle), []);
        give(&mut battle, 0, Order::Attack(UnitId(1)));
        end_turns(&mut battle, 1);
        assert_eq!(refusal(&mut battle, 1, Order::Attack(UnitId(0))), Refusal::OutOfReach);
        assert_eq!(refusal(&mut battle, 1, on_unit(Shove, 0)), Refusal::OutOfReach);
    }
}

#[test]
fn a_shelter_covers_only_the_hex_inside_from_shots() {
    for kind in SHELTERS {
        let cover = (Reason::Cover(kind), -kind.spec().cover.shots);
        assert_eq!(reasons(&across(kind, "Bowman 3,6", "Dummy 3,3")), [cover]);
        assert_eq!(reasons(&across(kind, "Bowman 3,1", "Dummy 3,4")), []);
    }
}

#[test]
fn an_attack_is_braced_going_out_over_a_shelter_or_stakes_and_not_coming_in() {
    let is_braced = |kind, blue: &str, red: &str| {
        let battle = across(kind, blue, red);
        let odds = forecast(truth(&battle), &unit(&battle, 0), &unit(&battle, 1), false).unwrap();
        odds.modifiers.iter().any(|it| it.reason == Reason::Braced(kind) && it.chance > 0)
    };
    for kind in SHELTERS {
        assert!(is_braced(kind, "Fighter 3,3", "Dummy 3,4"));
        assert!(is_braced(kind, "Bowman 3,3", "Dummy 3,6"));
        assert!(!is_braced(kind, "Bowman 3,3", "Dummy 3,0"));
        assert!(!is_braced(kind, "Bowman 3,4", "Dummy 3,1"));
    }
    assert!(is_braced(EdgeKind::Stakes, "Bowman 3,3", "Dummy 3,6"));
    assert!(!is_braced(EdgeKind::Fence, "Bowman 3,3", "Dummy 3,6"));
}

#[test]
fn a_shelter_keeps_off_bombs_and_bolts_that_come_from_its_outside() {
    let bolt = |names: [&str; 2]| Order::Use(Lightning, Target::Path(names.map(corner).to_vec()));
    for kind in SHELTERS {
        for (blue, order, damage) in [
            ("Bomber 3,5", on_corner(Blast, "3,3,NE"), 0),
            ("Bomber 3,1", on_corner(Blast, "3,3,NE"), 3),
            ("Bomber 3,4", on_edge(Breach, "3,3,N"), 0),
            ("Wizard 3,4", bolt(["3,3,NE", "3,3,R"]), 0),
            ("Wizard 3,2", bolt(["3,3,SE", "3,3,R"]), 3),
        ] {
            let mut battle = across(kind, blue, "Dummy 3,3");
            give(&mut battle, 0, order);
            assert_eq!(wounds(&battle, 1), damage, "{blue} at a {kind:?}");
        }
    }
}

#[test]
fn a_unit_shoved_at_a_barricade_is_slammed_against_it() {
    let mut battle = across(EdgeKind::BarricadeSouth, "Pusher 3,5", "Dummy 3,4");
    assert_eq!(give(&mut battle, 0, on_unit(Shove, 1)), [hurt(1, 4, Harm::Slam)]);
}

#[test]
fn a_gate_is_opened_and_barred_only_from_inside() {
    let mut battle = across(EdgeKind::GateSouth, "Fighter 3,3", "Fighter 3,4");
    let gate = || Order::Door(edge("3,3,N"));
    assert_eq!(battle.view(BLUE).enemies().count(), 0);
    assert!(!truth(&battle).in_reach(at(3, 3), at(3, 4)));
    for swung in [EdgeKind::OpenGateSouth, EdgeKind::GateSouth] {
        end_turns(&mut battle, 1);
        assert_eq!(refusal(&mut battle, 1, gate()), Refusal::BarredFromInside);
        end_turns(&mut battle, 1);
        give(&mut battle, 0, gate());
        assert_eq!((kind_on(&battle, "3,3,N"), unit(&battle, 0).moves), (Some(swung), 3));
    }
}

#[test]
fn gates_and_parapets_take_two_blows() {
    for (kind, damaged) in [
        (EdgeKind::GateSouth, EdgeKind::SplinteredGate),
        (EdgeKind::ParapetSouth, EdgeKind::CrackedParapet),
    ] {
        let mut battle = across(kind, "Smasher 3,4; Bomber 4,4", "Dummy 3,3");
        give(&mut battle, 0, on_edge(Smash, "3,3,N"));
        assert_eq!(kind_on(&battle, "3,3,N"), Some(damaged));
        assert_eq!(refusal(&mut battle, 0, Order::Attack(UnitId(2))), Refusal::OutOfReach);
        assert!(!damaged.shelters(edge("3,3,N"), at(3, 3)) && damaged.blocks_steps());
        assert_eq!(damaged.swung_from(edge("3,3,N"), at(3, 3)), None);
        give(&mut battle, 1, on_corner(Blast, "3,3,NE"));
        assert_eq!(kind_on(&battle, "3,3,N"), Some(EdgeKind::Rubble));
    }
}

#[test]
fn a_vaulter_crosses_what_is_low_for_one_more_move_and_strikes_over_it_as_from_a_flank() {
    use EdgeKind::*;
    for kind in [Fence, Window, EdgeKind::Stakes, BarricadeSouth, FallenPillar] {
        let mut battle = across(kind, "Leaper 3,4", "Dummy 3,3");
        assert_eq!(Vec::from_iter(reasons(&battle).iter().map(|it| it.0)), [Reason::Vault]);
        give(&mut battle, 0, Order::Attack(UnitId(1)));
        assert_eq!(wounds(&battle, 1), 4);
        let mut battle = across(kind, "Leaper 3,4", "Dummy 0,0");
        give(&mut battle, 0, Order::Move(vec![at(3, 3)]));
        assert_eq!(unit(&battle, 0).moves, 2, "{kind:?}");
    }
    for kind in [Wall, GateSouth, ParapetSouth] {
        let mut battle = across(kind, "Leaper 3,4", "Dummy 0,0");
        assert_eq!(refusal(&mut battle, 0, Order::Move(vec![at(3, 3)])), Refusal::NoWayThere);
        assert!(can_strike(truth(&battle), &unit(&battle, 0), at(3, 3)).is_err());
    }
}
