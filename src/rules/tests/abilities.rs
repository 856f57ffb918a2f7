use super::*;
use crate::board::EdgeKind;
use crate::grid::{Edge, Vertex};
use crate::rules::abilities::{build, heal, shove};

fn edge(name: &str) -> Edge {
    name.parse().unwrap()
}

fn vertex(name: &str) -> Vertex {
    name.parse().unwrap()
}

#[test]
fn a_shove_meets_whatever_is_behind() {
    let shove = |behind: &str, more: &str, others: &str| {
        let red = format!("Archer 0,1; Archer 1,0{others}");
        give(
            &mut fixed(&[behind, "..", ".."], more, &["Brute 0,0", &red]),
            0,
            Order::Use(AbilityKind::Shove, Target::Unit(UnitId(1))),
        )
    };
    let pushed = || Event::Pushed { unit: UnitId(1), to: at(0, 2) };
    assert_eq!(shove("..", "", ""), [pushed()]);
    assert_eq!(shove("..", "edges: [(at: (0, 1, N), kind: Wall)]", ""), [hurt(1, 4, Harm::Slam)]);
    assert_eq!(shove("#.", "", ""), [hurt(1, 4, Harm::Slam)]);
    assert_eq!(shove("..", "heights: [\"20\", \"00\", \"00\"]", ""), [hurt(1, 4, Harm::Slam)]);
    assert_eq!(
        shove("..", "heights: [\"00\", \"30\", \"30\"]", ""),
        [pushed(), hurt(1, 6, Harm::Fall)]
    );
    assert_eq!(
        shove("..", "edges: [(at: (0, 1, N), kind: River)]", ""),
        [pushed(), hurt(1, 3, Harm::River)]
    );
    assert_eq!(shove("~.", "", ""), [pushed(), hurt(1, 7, Harm::Drowning), Event::Died(UnitId(1))]);
    assert_eq!(shove("_.", "", ""), [pushed(), hurt(1, 7, Harm::Fall), Event::Died(UnitId(1))]);
    assert_eq!(
        shove("..", "", "; Guard 0,2"),
        [hurt(1, 2, Harm::Collision), hurt(3, 2, Harm::Collision)]
    );
    let mut battle = fixed(&COLUMN, "", &["Guard 0,0", "Brute 0,1"]);
    assert_eq!(
        refusal(&mut battle, 0, Order::Use(AbilityKind::Shove, Target::Unit(UnitId(1)))),
        shove::TOO_HEAVY
    );
}

#[test]
fn a_wall_is_built_out_from_a_vertex_and_blocks_at_once() {
    let mut battle =
        fixed(&FIELD, "vertices: [(at: (3, 1, NE), kind: Pillar)]", &["Sapper 3,1", "Archer 3,4"]);
    assert_eq!(
        refusal(&mut battle, 0, Order::Use(AbilityKind::Build, Target::Edge(edge("3,1,S")))),
        build::NO_ANCHOR
    );
    assert_eq!(
        refusal(&mut battle, 0, Order::Use(AbilityKind::Build, Target::Edge(edge("3,2,N")))),
        Refusal::NotOwnBorder
    );
    let built = Event::EdgeChanged(edge("3,1,N"), Some(EdgeKind::Wall));
    assert_eq!(
        give(&mut battle, 0, Order::Use(AbilityKind::Build, Target::Edge(edge("3,1,N")))),
        [built]
    );
    assert_eq!(battle.view(RED).enemies().count(), 0);
}

#[test]
fn a_breach_showers_both_faces() {
    let mut battle =
        fixed(&COLUMN, "edges: [(at: (0, 0, N), kind: Wall)]", &["Sapper 0,0", "Guard 0,1"]);
    let expected = [
        Event::EdgeChanged(edge("0,0,N"), Some(EdgeKind::Rubble)),
        hurt(1, 4, Harm::Debris),
        hurt(0, 1, Harm::Debris),
    ];
    assert_eq!(
        give(&mut battle, 0, Order::Use(AbilityKind::Breach, Target::Edge(edge("0,0,N")))),
        expected
    );
    assert_eq!(battle.view(BLUE).enemies().count(), 1);
}

#[test]
fn a_blast_hits_three_faces_and_three_edges_then_cools_down() {
    let more = "edges: [(at: (3, 3, N), kind: Bridge), (at: (3, 3, NE), kind: Wall)]";
    let mut battle = fixed(&FIELD, more, &["Sapper 3,0; Guard 3,4", "Guard 3,3; Guard 4,4"]);
    assert!(matches!(
        refusal(&mut battle, 0, Order::Use(AbilityKind::Blast, Target::Vertex(vertex("3,5,NE")))),
        Refusal::OutOfRange { .. }
    ));
    let events =
        give(&mut battle, 0, Order::Use(AbilityKind::Blast, Target::Vertex(vertex("3,3,NE"))));
    assert_eq!(events.len(), 5);
    assert!((1..=3).all(|id| events.contains(&hurt(id, 3, Harm::Blast))));
    assert!(events.contains(&Event::EdgeChanged(edge("3,3,N"), Some(EdgeKind::River))));
    assert!(events.contains(&Event::EdgeChanged(edge("3,3,NE"), Some(EdgeKind::Rubble))));
    end_turns(&mut battle, 4);
    assert_eq!(
        refusal(&mut battle, 0, Order::Use(AbilityKind::Blast, Target::Vertex(vertex("3,3,NE")))),
        Refusal::CoolingDown(1)
    );
    end_turns(&mut battle, 2);
    assert_eq!(
        give(&mut battle, 0, Order::Use(AbilityKind::Blast, Target::Vertex(vertex("3,3,NE"))))
            .len(),
        3
    );
}

#[test]
fn a_toppled_pillar_brings_down_its_edges_and_spares_the_toppler() {
    let more = "vertices: [(at: (3, 3, NE), kind: Pillar)], edges: [(at: (3, 3, N), kind: Wall)]";
    let mut battle = fixed(&FIELD, more, &["Brute 3,3", "Guard 3,4"]);
    let expected = [
        Event::VertexChanged(vertex("3,3,NE"), None),
        Event::EdgeChanged(edge("3,4,SE"), Some(EdgeKind::FallenPillar)),
        Event::EdgeChanged(edge("3,3,N"), Some(EdgeKind::Rubble)),
        hurt(1, 6, Harm::Debris),
    ];
    assert_eq!(
        give(&mut battle, 0, Order::Use(AbilityKind::Topple, Target::Vertex(vertex("3,3,NE")))),
        expected
    );
}

#[test]
fn lightning_runs_from_corner_to_corner_until_a_pillar_earths_it() {
    let rows = [".......", "...m...", ".......", "......."];
    let path = ["3,0,NE", "3,1,R", "3,1,NE", "3,2,R"].map(vertex).to_vec();
    let sides = ["Mage 3,0", "Guard 3,1; Guard 3,2; Guard 0,0"];
    let mut battle = fixed(&rows, "", &sides);
    assert_eq!(
        refusal(
            &mut battle,
            0,
            Order::Use(AbilityKind::Lightning, Target::Path(vec![path[0], path[2]]))
        ),
        Refusal::NoPathThere
    );
    let offered = legal_uses(battle.view(BLUE), &unit(&battle, 0), AbilityKind::Lightning);
    assert!(offered.contains(&Order::Use(AbilityKind::Lightning, Target::Path(path.clone()))));
    assert_eq!(
        give(&mut battle, 0, Order::Use(AbilityKind::Lightning, Target::Path(path.clone()))),
        [hurt(1, 3, Harm::Lightning), hurt(2, 5, Harm::Lightning)]
    );
    let mut battle = fixed(&rows, "vertices: [(at: (3, 1, R), kind: Pillar)]", &sides);
    assert_eq!(
        refusal(&mut battle, 0, Order::Use(AbilityKind::Lightning, Target::Path(path))),
        Refusal::NoPathThere
    );
}

#[test]
fn healing_stops_at_full_health() {
    let mut battle = fixed(&FIELD, "", &["Sapper 0,0; Healer 0,2", "Guard 6,6"]);
    assert_eq!(
        refusal(&mut battle, 1, Order::Use(AbilityKind::Heal, Target::Unit(UnitId(0)))),
        heal::UNHURT
    );
    give(&mut battle, 0, Order::Use(AbilityKind::Blast, Target::Vertex(vertex("0,0,R"))));
    assert_eq!(
        give(&mut battle, 1, Order::Use(AbilityKind::Heal, Target::Unit(UnitId(0)))),
        [Event::Healed { unit: UnitId(0), amount: 3 }]
    );
}

#[test]
fn a_claimed_tower_sees_over_walls_and_keeps_watch_alone() {
    let more =
        "vertices: [(at: (0, 3, NE), kind: Watchtower)], edges: [(at: (0, 5, N), kind: Wall)]";
    let mut battle = fixed(&COLUMN, more, &["Guard 0,3", "Guard 0,9"]);
    assert_eq!(battle.view(BLUE).enemies().count(), 0);
    give(&mut battle, 0, Order::Claim(vertex("0,3,NE")));
    give(&mut battle, 0, Order::Move(vec![at(0, 2), at(0, 1)]));
    assert_eq!(battle.view(BLUE).enemies().count(), 1);
    assert_eq!(battle.view(RED).owner(vertex("0,3,NE")), None, "the claim was not seen");
}
