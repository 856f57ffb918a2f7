//! What is drawn is what is picked. The meshes that the GPU is given are rasterised here, with a
//! depth buffer and no rays, and the picker is asked about the pixels.
//!
//! `cargo test --lib picking_tests -- --nocapture` prints the shares.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{Mat4, Vec2, Vec3, Vec3Swizzles};

use super::models::{TALLEST, WIDEST, standing_on};
use super::*;
use crate::board::{EdgeKind, VertexKind};
use crate::grid::{Face, Part, Shape};
use crate::model::Figure;
use crate::model::{Kind, Prop};
use crate::rules::testing::battle;
use crate::rules::{UnitId, View};

const SIZE: usize = 128;
const WINDOW: Vec2 = Vec2::splat(SIZE as f32);
const MIDDLE: Face = Face::new(2, 2);
const CAMERAS: usize = 18;
/// How many of a thing's pixels are tried from each camera.
const SAMPLES: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Thing {
    Sky,
    Ground,
    On(Part),
    Unit(UnitId),
}

struct Picture {
    matrix: Mat4,
    /// The depth of each pixel, and what is there.
    pixels: Vec<(f32, Thing)>,
}

impl Picture {
    fn of(Shown { viewpoint, view, poses }: Shown<'_>, board: &[(Thing, Mesh)]) -> Self {
        let pixels = vec![(f32::INFINITY, Thing::Sky); SIZE * SIZE];
        let mut picture = Self { matrix: viewpoint.matrix, pixels };
        for (thing, mesh) in board {
            picture.draw(*thing, mesh, Mat4::IDENTITY);
        }
        if viewpoint.look.is_flat() {
            return picture;
        }
        for (vertex, _) in view.board.vertices() {
            for piece in Piece::on_vertex(view, vertex, viewpoint.camera.angles().0) {
                picture.draw(Thing::On(Part::Vertex(vertex)), &piece.model.mesh(), piece.transform);
            }
        }
        for pose in poses {
            for piece in Piece::of_unit(view, pose) {
                picture.draw(Thing::Unit(pose.unit.id), &piece.model.mesh(), piece.transform);
            }
        }
        picture
    }

    fn draw(&mut self, thing: Thing, mesh: &Mesh, transform: Mat4) {
        let matrix = self.matrix * transform;
        for triangle in mesh.triangles() {
            let [a, b, c] = triangle.map(|corner| {
                let clip = matrix.project_point3(corner);
                let half = SIZE as f32 / 2.0;
                [(clip.x + 1.0) * half, (1.0 - clip.y) * half, clip.z]
            });
            let side = |p: [f32; 3], q: [f32; 3], x: f32, y: f32| {
                (q[0] - p[0]) * (y - p[1]) - (q[1] - p[1]) * (x - p[0])
            };
            let area = side(a, b, c[0], c[1]);
            if area >= 0.0 || [a, b, c].iter().any(|corner| corner[2].abs() > 1.0) {
                continue;
            }
            let span = |axis: usize| {
                let (low, high) =
                    (a[axis].min(b[axis]).min(c[axis]), a[axis].max(b[axis]).max(c[axis]));
                low.round() as usize..(high.round() as usize).min(SIZE)
            };
            for row in span(1) {
                for column in span(0) {
                    let (x, y) = (column as f32 + 0.5, row as f32 + 0.5);
                    let (u, v) = (side(b, c, x, y) / area, side(c, a, x, y) / area);
                    let depth = u * a[2] + v * b[2] + (1.0 - u - v) * c[2];
                    let pixel = &mut self.pixels[row * SIZE + column];
                    if u >= 0.0 && v >= 0.0 && u + v <= 1.0 && depth <= pixel.0 {
                        *pixel = (depth, thing);
                    }
                }
            }
        }
    }

    /// For each thing, an even spread of the pixels that show it.
    fn samples(&self, scatter: &mut Scatter) -> Vec<(Thing, Vec2)> {
        let mut places: BTreeMap<Thing, Vec<usize>> = BTreeMap::new();
        for (index, &(_, thing)) in self.pixels.iter().enumerate() {
            places.entry(thing).or_default().push(index);
        }
        let mut samples = Vec::new();
        for (thing, indices) in places {
            let share = SAMPLES as f32 / indices.len() as f32;
            for index in indices.into_iter().filter(|_| scatter.chance(share)) {
                samples
                    .push((thing, Vec2::new((index % SIZE) as f32, (index / SIZE) as f32) + 0.5));
            }
        }
        samples
    }
}

/// The board's chunks, and then each structure again to say whose pixels are whose.
fn board_meshes(look: Look, view: &View) -> Vec<(Thing, Mesh)> {
    let board = &view.board;
    let whole = Camera::fitted(look, board, WINDOW, Vec2::ZERO).viewpoint(look, board, WINDOW);
    let chunks = chunks_in_view(board, whole.matrix).into_iter();
    let mut meshes: Vec<_> = chunks
        .map(|chunk| (Thing::Ground, chunk.mesh(look, Detail::Near, board, &Setting::of(view))))
        .collect();
    let rim =
        MIDDLE.borders().map(Part::Edge).into_iter().chain(MIDDLE.corners().map(Part::Vertex));
    for part in rim.chain([Part::Face(MIDDLE)]) {
        meshes.push((Thing::On(part), standing_on(look, board, &Setting::of(view), part)));
    }
    meshes
}

/// Looks at the middle of a board from all round, high and low, near and far. Gives, for each thing
/// seen, how many of its pixels picked it and how many were tried.
fn survey(look: Look, view: &View) -> BTreeMap<Thing, [u32; 2]> {
    survey_from(if look.is_flat() { 2 } else { CAMERAS }, look, view)
}

fn survey_from(cameras: usize, look: Look, view: &View) -> BTreeMap<Thing, [u32; 2]> {
    let (meshes, mut picker) = (board_meshes(look, view), Picker::default());
    let (mut poses, mut tally) = (Timeline::new(view.clone()).poses(look, false), BTreeMap::new());
    let mut scatter = Scatter::new(MIDDLE, 0);
    for turn in 0..cameras {
        let camera = Camera {
            focus: look.ground(&view.board, MIDDLE) + Vec3::Y * look.rise(1.5),
            distance: [9.0, 14.0, 25.0][turn / 2 % 3],
            orientation: arcball::level(turn as f32 * 2.4, 0.2 + 1.28 * (turn % 9) as f32 / 8.0),
        };
        for pose in &mut poses {
            pose.facing = scatter.offset(1.0, 1.0);
        }
        let viewpoint = camera.viewpoint(look, &view.board, WINDOW);
        let shown = Shown { viewpoint: &viewpoint, view, poses: &poses };
        for (thing, pixel) in Picture::of(shown, &meshes).samples(&mut scatter) {
            let pick = picker.pick(shown, pixel, 0.0);
            let is_right = match (thing, pick) {
                (Thing::Sky, _) => pick.is_none(),
                (_, None) => false,
                (Thing::Ground, Some(pick)) => {
                    !pick.is_on_structure && (pick.unit.is_none() || look.is_flat())
                }
                (Thing::On(part @ Part::Face(_)), Some(pick)) => pick.part == part,
                (Thing::On(part), Some(pick)) => pick.part == part && pick.is_on_structure,
                (Thing::Unit(id), Some(pick)) => pick.unit == Some(id) && !pick.is_on_structure,
            };
            // A press on bare ground is a move, so a miss must never land there.
            let is_bare = pick.is_some_and(|it| it.unit.is_none() && !it.is_on_structure);
            let is_solid =
                matches!(thing, Thing::Unit(_) | Thing::On(Part::Edge(_) | Part::Vertex(_)));
            assert!(!(is_solid && is_bare), "{thing:?} at {pixel} from {camera:?}: {pick:?}");
            let [right, tried] = tally.entry(thing).or_insert([0, 0]);
            (*right, *tried) = (*right + u32::from(is_right), *tried + 1);
        }
    }
    tally
}

#[track_caller]
fn assert_picked(name: &str, tally: &BTreeMap<Thing, [u32; 2]>) {
    let mut line = format!("{name}:");
    for (thing, &[right, tried]) in tally {
        let thing =
            if let Thing::On(part) = thing { part.to_string() } else { format!("{thing:?}") };
        line += &format!(" {thing} {:.1}% of {tried};", 100.0 * right as f32 / tried as f32);
    }
    println!("{line}");
    assert!(tally.values().all(|&[right, tried]| right * 100 >= tried * 98), "{line}");
}

fn field(middle: char, more: &str, sides: &[&str]) -> View {
    let row = format!("..{middle}..");
    battle(&[".....", ".....", &row, ".....", "....."], more, sides).view_for(None).unwrap().clone()
}

/// A field with a step down from its middle, and units only at its corners.
fn terrace(middle: char) -> View {
    let heights = r#"heights: ["00000", "00000", "01110", "01110", "00000"]"#;
    field(middle, heights, &["Guard 0,0", "Guard 4,4"])
}

#[test]
fn every_figure_is_picked_where_it_is_drawn_and_steals_nothing_from_its_neighbors() {
    let config = terrace('.').config;
    for (_, figure) in Figure::ids() {
        let word = &config.classes.iter().find(|class| class.figure == figure).unwrap().id;
        let sides = [format!("{word} 2,2; {word} 2,3"), format!("{word} 3,1")];
        let tally = survey(Look::Diorama, &field('.', "", &[&sides[0], &sides[1]]));
        assert!((0..3).all(|id| tally[&Thing::Unit(UnitId(id))][1] > 400), "{word} is seen");
        assert_picked(word, &tally);
    }
}

#[test]
fn every_structure_is_picked_where_it_is_drawn_in_every_look() {
    let mut cases = Vec::new();
    for (word, kind) in EdgeKind::ids() {
        let (mut view, edges) = (terrace('.'), [MIDDLE.borders()[0], MIDDLE.borders()[2]]);
        for edge in edges {
            Arc::make_mut(&mut view.board).set_edge(edge, Some(kind));
        }
        cases.push((word, view, Part::Edge(edges[0])));
    }
    for (word, kind) in VertexKind::ids() {
        let (mut view, vertex) = (terrace('.'), MIDDLE.corners()[0]);
        Arc::make_mut(&mut view.board).set_vertex(vertex, Some(kind));
        cases.push((word, view, Part::Vertex(vertex)));
    }
    for (word, view, part) in cases {
        for look in [Look::Diorama, Look::Map(Shape::Hexagons), Look::Map(Shape::Bricks)] {
            let tally = survey(look, &view);
            let mesh = standing_on(look, &view.board, &Setting::of(&view), part);
            assert_eq!(tally.contains_key(&Thing::On(part)), !mesh.batches.is_empty(), "{word}");
            assert_picked(&format!("{word} in {look:?}"), &tally);
            let foot = look.point(&view.board, part);
            for point in mesh.triangles().flatten() {
                let is_within = point.xz().distance(foot.xz()) < WIDEST * 0.866;
                assert!(is_within && point.y < foot.y + TALLEST, "{word} is out of bounds");
            }
        }
    }
}

#[test]
fn trees_and_crags_pick_the_hex_that_they_stand_on() {
    for (name, symbol) in [("Forest", 'f'), ("Rock", '#')] {
        let tally = survey(Look::Diorama, &terrace(symbol));
        assert!(tally[&Thing::On(Part::Face(MIDDLE))][1] > 400);
        assert_picked(name, &tally);
    }
}

#[test]
fn every_prop_is_picked_where_it_is_drawn() {
    for (id, prop) in Prop::ids() {
        let (view, part) = setting_tests::dressed(prop);
        let tally = survey_from(4, Look::Diorama, &view);
        assert!(tally.contains_key(&Thing::On(part)), "{id} is seen");
        assert_picked(id, &tally);
        assert_picked(id, &survey_from(1, Look::Map(Shape::Hexagons), &view));
    }
}

#[test]
fn units_among_structures_are_told_from_them() {
    let more = "edges: [(at: (2,2,N), kind: Window), (at: (2,2,SW), kind: Door)], \
        vertices: [(at: (2,2,R), kind: Watchtower)]";
    let view = field('.', more, &["Brute 2,2; Mage 2,3", "Archer 3,1"]);
    assert_eq!(view.units().count(), 3);
    assert_picked("A crowd", &survey(Look::Diorama, &view));
}
