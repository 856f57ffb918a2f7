use super::*;
use crate::grid::Part;
use crate::model::SideId;

fn use_on_corner(kind: AbilityKind, corner: &str) -> Order {
    Order::Use(kind, Target::Vertex(corner.parse().unwrap()))
}

#[test]
fn a_battle_is_marked_only_for_those_who_saw_it_and_stays_so_when_restored() {
    let more = format!("{} edges: [(at: (1, 1, N), kind: Fence)]", cast());
    let sides = ["Bomber 1,0", "Dummy 1,2 + wounds: 19; Dummy 2,0", "Dummy 1,29"];
    let mut battle = battle(&["..."; 30], &more, &sides);
    let before = battle.snapshot();
    give(&mut battle, 0, use_on_corner(AbilityKind::Blast, "1,1,NE"));

    let class = battle.scenario().placements[1].class;
    let traces = [
        Trace::Cracks("1,1,N".parse().unwrap()),
        Trace::Scorch(Part::Vertex("1,1,NE".parse().unwrap())),
        Trace::Fallen { at: at(1, 2), unit: UnitId(1), side: RED, class },
    ];
    let restore = |to: &Snapshot| Battle::restore(battle.scenario().clone(), to);
    for battle in [&battle, &restore(&battle.snapshot()).unwrap().with_spectator()] {
        for observer in [Some(BLUE), Some(RED), None] {
            assert_eq!(*battle.view_for(observer).unwrap().traces, traces);
        }
        assert_eq!(*battle.view(SideId(2)).traces, []);
    }
    assert_eq!(*restore(&before).unwrap().view(BLUE).traces, []);

    let mut damaged = battle.snapshot();
    let stranger = Trace::Fallen { at: at(1, 2), unit: UnitId(1), side: SideId(7), class };
    damaged.memories[0].traces = vec![stranger].into();
    assert_eq!(restore(&damaged).err(), Some("a mark on the ground is impossible"));
}
