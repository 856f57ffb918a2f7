use super::*;
use crate::grid::Part;
use crate::model::{Landscape, Prop};

const SAMPLE: &str = include_str!("../../../tests/formats/dressed-1.ron");

fn with_props(props: &str) -> Vec<String> {
    headlines(&changed("    sides: [", &format!("    props: [{props}],\n    sides: [")))
}

#[test]
fn the_sample_has_every_prop_and_is_written_back_the_same() {
    assert_eq!(headlines(SAMPLE), [""; 0]);
    let draft = Draft::of(&read(SAMPLE).into_scenario().unwrap());
    assert_eq!(draft.landscape, Landscape::Orchard);
    for (id, prop) in Prop::ids() {
        assert!(draft.props.iter().any(|it| it.1 == prop), "{id}");
    }
    // The kind says that this `NE` is a corner.
    let corner = Part::Vertex(Face::new(1, 1).corners()[0]);
    assert_eq!(draft.props.get(corner), Some(Prop::Well));
    assert_eq!(Draft::of(&read(&draft.to_ron()).into_scenario().unwrap()), draft);
}

#[test]
fn a_prop_that_would_mislead_is_refused() {
    for (props, cause) in [
        ("(at: (0, 1), kind: House)", "`House` goes only on rock, but face (0,1) has: ground"),
        ("(at: (4, 1), kind: Graves)", "`Graves` goes only on open ground, road or marsh"),
        (
            "(at: (3, 0, N), kind: hedge)",
            "`Hedge` goes only on a fence, but edge (3,0,N) has: wall",
        ),
        ("(at: (1, 2, R), kind: Well)", "`Well` goes only on a bare corner"),
        ("(at: (9, 9), kind: Vines)", "is off the board"),
        ("(at: (0, 1), kind: Well)", "expected a place like (3, 0, L)"),
        ("(at: (4, 1), kind: Mil)", "did you mean `Mill`?"),
        ("(at: (4, 1), kind: Mill), (at: (4, 1), kind: House)", "two props: mill and house"),
        (
            "(at: (4, 1), kind: Mill), (at: (4, 1), kind: Mill)",
            "warning: the mill at (4,1) is listed twice",
        ),
    ] {
        let found = with_props(props);
        assert!(found.len() == 1 && found[0].contains(cause), "{props}: {found:?}");
    }
}

#[test]
fn a_prop_is_written_away_with_what_it_dressed_and_no_other_is() {
    let was = Draft::of(&read(SAMPLE).into_scenario().unwrap());
    let mut now = was.clone();
    now.board.set_terrain(Face::new(0, 5), Terrain::Open);
    let text = now.written_over(&Source::new("m.ron", SAMPLE), &was).unwrap();
    let rest = SAMPLE.replace("        (at: (0, 5), kind: House),\n", "");
    assert_eq!(text, rest.replace("\"# . # .", "\". . # ."));
}
