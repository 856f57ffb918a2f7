//! Landscapes, props and firelight.

use std::sync::Arc;

use glam::Vec3Swizzles;

use super::look::LEVEL;
use super::models::{TALLEST, WIDEST, standing_on};
use super::*;
use crate::board::{EdgeKind, Terrain, VertexKind};
use crate::grid::{Face, Part, Shape};
use crate::model::{Dresses, Kind, Landscape, Prop, SideId};
use crate::rules::testing::scenario;
use crate::rules::{Event, View};

pub const MIDDLE: Face = Face::new(2, 2);

fn field(more: &str) -> View {
    View::of_map(&scenario(&["....."; 5], more, &["Guard 0,0", "Guard 4,4"]))
}

/// A field with a prop in its middle, on what it dresses.
pub fn dressed(prop: Prop) -> (View, Part) {
    let (mut view, edge, corner) = (field(""), MIDDLE.borders()[0], MIDDLE.corners()[0]);
    let board = Arc::make_mut(&mut view.board);
    let (part, _) = match prop.dresses() {
        Dresses::Terrain(terrain) => (Part::Face(MIDDLE), board.set_terrain(MIDDLE, terrain)),
        Dresses::Land => (Part::Face(MIDDLE), true),
        Dresses::Edge(kind) => (Part::Edge(edge), board.set_edge(edge, Some(kind))),
        Dresses::Vertex(kind) => (Part::Vertex(corner), board.set_vertex(corner, Some(kind))),
        Dresses::BareCorner => (Part::Vertex(corner), true),
    };
    Arc::make_mut(&mut Arc::make_mut(&mut view.config).props).set(part, Some(prop));
    (view, part)
}

fn model(view: &View, part: Part) -> Mesh {
    standing_on(Look::Diorama, &view.board, &Setting::of(view), part)
}

fn top(mesh: &Mesh) -> f32 {
    mesh.triangles().flatten().map(|point| point.y).fold(0.0, f32::max)
}

#[test]
fn a_prop_is_as_tall_as_what_it_dresses_or_else_plainly_blocks_nothing() {
    for (id, prop) in Prop::ids() {
        let (view, part) = dressed(prop);
        let (mesh, foot) = (model(&view, part), Look::Diorama.point(&view.board, part));
        let plain = top(&standing_on(Look::Diorama, &view.board, &Setting::default(), part));
        let spread =
            mesh.triangles().flatten().map(|it| it.xz().distance(foot.xz())).fold(0.0, f32::max);
        assert!(spread < WIDEST * 0.866 && top(&mesh) < TALLEST, "{id} is out of bounds");
        let is_true = match prop.dresses() {
            // Sight passes 1.5 levels up.
            _ if plain == 0.0 => top(&mesh) < 1.5 * LEVEL || spread < 0.25,
            Dresses::Edge(EdgeKind::Fence) => (0.4..0.65).contains(&top(&mesh)),
            Dresses::Terrain(_)
            | Dresses::Land
            | Dresses::Edge(_)
            | Dresses::Vertex(_)
            | Dresses::BareCorner => (0.85..1.55).contains(&(top(&mesh) / plain)),
        };
        assert!(is_true, "{id} is {} high, for {plain}", top(&mesh));
        let on_map = |setting: &Setting| {
            let look = Look::Map(Shape::Hexagons);
            ChunkId::of(MIDDLE).mesh(look, Detail::Near, &view.board, setting)
        };
        assert!(on_map(&Setting::of(&view)) != on_map(&Setting::default()), "{id} is on the map");
    }
}

#[test]
fn trees_and_crags_are_as_tall_as_the_sight_rule_in_every_landscape() {
    for (id, _) in Landscape::ids() {
        for terrain in [Terrain::Forest, Terrain::Rock] {
            let mut view = field(&format!("landscape: {id}"));
            Arc::make_mut(&mut view.board).set_terrain(MIDDLE, terrain);
            let levels = top(&model(&view, Part::Face(MIDDLE))) / LEVEL;
            assert!(
                (levels - f32::from(terrain.tallness())).abs() < 0.45,
                "{id} {terrain:?}: {levels}"
            );
        }
    }
}

#[test]
fn a_prop_falls_with_its_wall_and_does_not_rise_with_the_next() {
    let (mut view, part) = dressed(Prop::Waterwheel);
    assert_eq!(Setting::of(&view).prop(&view.board, part), Some(Prop::Waterwheel));
    for kind in [EdgeKind::Rubble, EdgeKind::Wall] {
        view.apply(&Event::EdgeChanged(MIDDLE.borders()[0], Some(kind)));
        assert_eq!(Setting::of(&view).prop(&view.board, part), None);
    }
}

#[test]
fn a_beacon_is_dark_until_it_is_lit_and_then_lights_the_night() {
    let (mut view, corner) = (field("night: true"), MIDDLE.corners()[0]);
    Arc::make_mut(&mut view.board).set_vertex(corner, Some(VertexKind::Beacon));
    let setting = |view: &View| Setting::of(view).with_fires(view, &mut std::iter::empty());
    let light = |view: &View, face: Face| {
        setting(view).firelight_at(&view.board, Look::Diorama.ground(&view.board, face))
    };
    let has_flame =
        |view: &View| Piece::on_vertex(view, corner, 0.0).iter().any(|it| it.model == Model::Flame);
    assert!(!has_flame(&view) && light(&view, MIDDLE) == 0.0);
    let dark = setting(&view);
    view.apply(&Event::Claimed(corner, SideId(0)));
    assert!(has_flame(&view) && light(&view, MIDDLE) > 0.5 && light(&view, Face::new(0, 0)) == 0.0);
    assert_eq!(stale_chunks([&view.board; 2], [&dark, &dark]).len(), 0);
    assert!(
        stale_chunks([&view.board; 2], [&dark, &setting(&view)]).contains(&ChunkId::of(MIDDLE))
    );
}
