//! Works look like what the rules say of them, standing and changing.

use std::sync::Arc;

use glam::Vec3;
use strum::VariantArray;

use super::models::{edge_placement, standing_on};
use super::*;
use crate::board::{Board, EdgeKind, VertexKind};
use crate::grid::{Edge, Extent, Face, Part};
use crate::model::{AbilityKind, SideId};
use crate::rules::testing::battle;
use crate::rules::{Announcement, Event, Field, Order, Target, UnitId, View};

const MIDDLE: Face = Face::new(2, 2);

fn field() -> View {
    battle(&["....."; 5], "", &["Brute 2,2", "Guard 4,4"]).view_for(None).unwrap().clone()
}

fn north() -> Edge {
    MIDDLE.borders()[0]
}

/// Every effect that some events start, in order.
fn effects(view: View, events: &[Event]) -> Vec<VisualEffectKind> {
    let (mut timeline, mut seen) = (Timeline::new(view), Vec::new());
    timeline.enqueue(events);
    while !timeline.is_still() {
        timeline.advance(0.05, |_, _| {});
        for effect in &timeline.visual_effects {
            let piece = Piece::of_effect(&timeline.view.board, effect);
            assert!(piece.is_none_or(|piece| piece.transform.is_finite()));
            if !seen.contains(&effect.kind) {
                seen.push(effect.kind.clone());
            }
        }
    }
    seen
}

fn with(kind: Option<EdgeKind>) -> View {
    let mut view = field();
    Arc::make_mut(&mut view.board).set_edge(north(), kind);
    view
}

#[test]
fn what_blocks_sight_is_as_tall_as_a_wall_and_other_works_are_low() {
    let top =
        |kind| Model::Edge(kind).mesh().triangles().flatten().fold(0.0, |top, it| it.y.max(top));
    for &kind in EdgeKind::VARIANTS {
        // These are frames, which one sees through.
        let is_opening = kind == EdgeKind::Window || kind.spec().swings_to.is_some();
        if kind.blocks_sight() {
            assert!(top(kind) >= top(EdgeKind::Wall), "{kind:?}");
        } else if !is_opening {
            assert!(top(kind) < 0.6 * top(EdgeKind::Wall), "{kind:?}");
        }
    }
}

#[test]
fn the_mark_of_an_inside_is_on_the_inside_in_every_look() {
    let looks = [Look::Map(crate::grid::Shape::Hexagons), Look::Map(crate::grid::Shape::Bricks)];
    for &kind in EdgeKind::VARIANTS {
        for edge in MIDDLE.borders() {
            let Some(inside) = kind.inside_of(edge) else { continue };
            let mut board = Board::new(Extent::new(5, 5));
            board.set_edge(edge, Some(kind));
            board.set_height(MIDDLE, 2);
            let (foot, turn) = edge_placement(&board, edge, kind);
            let ahead = foot + turn * Vec3::Z * 0.5;
            assert_eq!(Look::Diorama.layout().face_at([ahead.x, ahead.z]), inside, "{kind:?}");
            for look in looks {
                let mesh = standing_on(look, &board, &Setting::default(), Part::Edge(edge));
                let points = mesh.batches[0].vertices.iter();
                let band: Vec<Vec3> = (points.filter(|it| it.color == palette::INSIDE.bytes()))
                    .map(|it| it.position.into())
                    .collect();
                let middle = band.iter().sum::<Vec3>() / band.len() as f32;
                assert_eq!(look.layout().face_at([middle.x, middle.z]), inside, "{kind:?}");
            }
        }
    }
}

#[test]
fn each_change_to_an_edge_has_its_own_motion() {
    use EdgeKind::*;
    use VisualEffectKind::{Chips, Dust, Fading, Falling, Rising};
    let model = Model::Edge;
    let fall =
        |kind| vec![Falling(model(kind), Part::Face(north().joins()[0])), Chips(model(kind))];
    for (old, new, motion) in [
        (None, Some(Stakes), vec![Rising(model(Stakes)), Dust]),
        (Some(Rubble), Some(Fire), vec![Rising(model(Fire))]),
        (Some(Wall), Some(Rubble), fall(Wall)),
        (Some(Wall), None, fall(Wall)),
        (Some(Bridge), Some(River), fall(Bridge)),
        (Some(GateNorth), Some(SplinteredGate), vec![Chips(model(GateNorth))]),
        (Some(GateNorth), Some(OpenGateNorth), vec![]),
        (Some(Fire), Some(Rubble), vec![Fading(model(Fire))]),
        (Some(ShieldSouth), None, vec![Fading(model(ShieldSouth))]),
    ] {
        let (view, event) = (with(old), Event::EdgeChanged(north(), new));
        assert_eq!(effects(view, &[event]), motion, "{old:?} to {new:?}");
    }
}

#[test]
fn a_shield_that_is_smashed_falls_but_one_that_outlasts_the_turn_fades() {
    let order = Order::Use(AbilityKind::Smash, Target::Edge(north()));
    let smash = Event::Performed { by: Some(UnitId(0)), order };
    let (turn, gone) =
        (Event::TurnBegan { side: SideId(1), round: 1 }, Event::EdgeChanged(north(), None));
    let throws_chips = |events: &[Event]| {
        let chips = VisualEffectKind::Chips(Model::Edge(EdgeKind::ShieldNorth));
        effects(with(Some(EdgeKind::ShieldNorth)), events).contains(&chips)
    };
    assert!(throws_chips(&[smash.clone(), gone.clone()]));
    assert!(!throws_chips(&[smash, turn, gone]));
}

#[test]
fn a_ward_glows_for_as_long_as_it_stands() {
    let (mut timeline, corner) = (Timeline::new(field()), MIDDLE.corners()[0]);
    for (kind, count) in [(Some(VertexKind::Ward), 1), (None, 0)] {
        timeline.enqueue(&[Event::VertexChanged(corner, kind)]);
        timeline.skip(|_, _| {});
        assert_eq!(timeline.glowing.len(), count);
        assert_eq!(timeline.glowing, Timeline::new(timeline.view.clone()).glowing);
    }
}

#[test]
fn an_announcement_is_called_out_once_and_its_stone_flies_even_from_the_fog() {
    let (mut view, target) = (field(), Target::Vertex(MIDDLE.corners()[0]));
    let by = view.unit(UnitId(1)).unwrap();
    let blow = Announcement { by, ability: AbilityKind::Bombard, target };
    let news = Event::Announced(vec![blow.clone()]);
    assert!(effects(view.clone(), std::slice::from_ref(&news))[0].is_text());
    view.apply(&news);
    assert_eq!(effects(view.clone(), &[news]), []);
    let stone = VisualEffectKind::Missile { from: by.at, kind: Missile::Boulder };
    let landing = Event::Performed { by: None, order: blow.order() };
    assert_eq!(effects(view, &[landing]), [stone, VisualEffectKind::Impact]);
}
