use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec2, Vec3, Vec3Swizzles};

use super::ray::{Ray, Sphere, scaled_pointer};
use super::*;
use crate::board::Board;
use crate::grid::{Extent, Face, Part, Shape};
use crate::rules::testing::{BLUE, Monkey, battle, stock_scenario};
use crate::rules::{Battle, UnitId, View};

const WINDOW: Vec2 = Vec2::new(1000.0, 800.0);
const LOOKS: [Look; 3] = [Look::Diorama, Look::Map(Shape::Hexagons), Look::Map(Shape::Bricks)];

fn viewpoint(look: Look, view: &View) -> Viewpoint {
    Camera::fitted(look, &view.board, WINDOW, Vec2::ZERO).viewpoint(look, &view.board, WINDOW)
}

fn pick(viewpoint: &Viewpoint, view: &View, pointer: Vec2, slack: f32) -> Option<Pick> {
    let poses = Timeline::new(view.clone()).poses(viewpoint.look, false);
    Picker::default().pick(Shown { viewpoint, view, poses: &poses }, pointer, slack)
}

#[test]
fn the_unit_sphere_is_hit_at_four_and_only_within_the_rays_length() {
    let (start, sphere) = (Vec3::new(0.0, 0.0, -5.0), Sphere { centre: Vec3::ZERO, radius: 1.0 });
    assert_eq!(Ray::between(start, Vec3::Z * 5.0).unwrap().hit_sphere(sphere), Some(4.0));
    assert_eq!(Ray::between(start, Vec3::Z * -2.0).unwrap().hit_sphere(sphere), None);
    assert_eq!(Ray::between(Vec3::ZERO, Vec3::Z * 5.0).unwrap().hit_sphere(sphere), Some(1.0));
    assert_eq!(Ray::between(start, start), None);
}

#[test]
fn both_sphere_methods_agree() {
    let (mut scatter, mut hits) = (Scatter::new(Face::default(), 0), 0);
    for _ in 0..20_000 {
        let [origin, end, centre] =
            [(); 3].map(|()| Vec3::from([(); 3].map(|()| scatter.between(-4.0, 4.0))));
        let (ray, sphere) = (
            Ray::between(origin, end).unwrap(),
            Sphere { centre, radius: scatter.between(0.2, 2.0) },
        );
        let approach = ray.approach(sphere);
        if origin.distance(centre) > sphere.radius && approach.miss.abs() > 1e-4 {
            assert_eq!(ray.hit_sphere(sphere).is_some(), approach.miss < 0.0);
            hits += usize::from(approach.miss < 0.0);
        }
    }
    assert!(hits > 500);
}

#[test]
fn the_arcball_scales_lifts_and_follows_the_pointer() {
    let [from, to] =
        [Vec2::new(100.0, 500.0), Vec2::new(800.0, 600.0)].map(|it| scaled_pointer(it, WINDOW));
    assert!(
        from.abs_diff_eq(Vec2::new(-0.8, -0.25), 1e-6)
            && to.abs_diff_eq(Vec2::new(0.6, -0.5), 1e-6)
    );
    assert!(arcball::lift(Vec2::new(3.0, 4.0)).abs_diff_eq(Vec3::new(0.6, 0.8, 0.0), 1e-6));
    let turned = arcball::drag_freely(Quat::IDENTITY, from, to);
    assert!((turned * arcball::lift(from)).abs_diff_eq(arcball::lift(to), 1e-5));
    assert!(arcball::turn(Vec2::X, Vec2::NEG_X).is_normalized());
}

#[test]
fn a_level_camera_never_flips_and_keeps_its_heading() {
    let board = Board::new(Extent::new(9, 9));
    for x in [30.0, 500.0, 900.0] {
        let mut camera = Camera::fitted(Look::Diorama, &board, WINDOW, Vec2::ZERO);
        camera.turn(0.7, 0.0);
        for step in [-20.0, 20.0] {
            for i in 0..500 {
                let y = 400.0 + step * i as f32;
                camera.orbit(Vec2::new(x, y), Vec2::new(x, y + step), WINDOW, false);
                let (heading, pitch) = camera.angles();
                assert!((heading - 0.7).abs() < 1e-3 && pitch > 0.1 && pitch < FRAC_PI_2 - 0.05);
                assert!((camera.orientation * Vec3::Y).x.abs() < 1e-5, "the horizon is level");
            }
        }
    }
}

#[test]
fn every_part_is_picked_where_it_is_drawn_in_every_look() {
    let battle = battle(&["......"; 5], "", &["Guard 0,0", "Guard 5,4"]);
    let view = battle.view_for(None).unwrap();
    for look in LOOKS {
        let viewpoint = viewpoint(look, view);
        let picked =
            |point: Vec3| pick(&viewpoint, view, viewpoint.project(point).unwrap(), 0.0).unwrap();
        for face in Face::new(3, 2).within(1) {
            let parts =
                face.borders().map(Part::Edge).into_iter().chain(face.corners().map(Part::Vertex));
            for part in parts.chain([Part::Face(face)]) {
                assert_eq!(picked(look.point(&view.board, part)).part, part, "{look:?}");
            }
        }
        assert_eq!(
            picked(look.ground(&view.board, Face::new(5, 4)) + Vec3::Y * look.rise(1.5)).unit,
            Some(UnitId(1))
        );
        assert_eq!(pick(&viewpoint, view, Vec2::new(1.0, 1.0), 0.0), None, "the sky");
    }
}

#[test]
fn a_unit_behind_a_hill_is_not_picked_through_it() {
    for (hill, is_picked) in [(0, true), (8, false)] {
        let heights = format!("heights: [\"0\", \"0\", \"{hill}\", \"0\"]");
        let battle = battle(&["."; 4], &heights, &["Guard 0,2", "Guard 0,3"]);
        let view = battle.view_for(None).unwrap();
        let viewpoint = viewpoint(Look::Diorama, view);
        let chest = viewpoint
            .project(Look::Diorama.ground(&view.board, Face::new(0, 2)) + Vec3::Y * 0.6)
            .unwrap();
        let feet = Look::Diorama.ground(&view.board, Face::new(0, 2));
        assert_eq!(viewpoint.is_behind_hill(&view.board, feet), !is_picked);
        let pick = pick(&viewpoint, view, chest, 10.0).unwrap();
        assert_eq!((pick.unit.is_some(), pick.face.y), (is_picked, if is_picked { 2 } else { 1 }));
    }
}

#[test]
fn a_finger_picks_a_unit_that_a_mouse_would_miss() {
    let battle = battle(&["....."; 5], "", &["Guard 2,2", "Guard 4,4"]);
    let (view, look) = (battle.view(BLUE), Look::Diorama);
    let viewpoint = viewpoint(look, view);
    let base = look.ground(&view.board, Face::new(2, 2));
    let unit = |point: Vec3, below: f32, slack: f32| {
        let pixel = viewpoint.project(point).unwrap() + Vec2::Y * below;
        pick(&viewpoint, view, pixel, slack).unwrap().unit
    };
    let rim = base + Vec3::Z * 0.56;
    assert_eq!([0.0, 10.0].map(|slack| unit(rim, 5.0, slack)), [None, Some(UnitId(0))]);
    assert_eq!(unit(rim, 16.0, 10.0), None, "too wide a miss");
    let beside = look.ground(&view.board, Face::new(3, 2));
    assert_eq!(unit(beside, 0.0, 200.0), None, "the middle of a hex is meant");
    assert_eq!(unit(beside + Vec3::NEG_Z * 0.75, 0.0, 200.0), Some(UnitId(0)), "its rim is not");
}

#[test]
fn the_last_hex_of_a_big_board_is_drawn() {
    for (size, detail) in [(17, Detail::Near), (256, Detail::Far)] {
        let board = Board::new(Extent::new(size, size));
        for look in LOOKS {
            let viewpoint =
                Camera::fitted(look, &board, WINDOW, Vec2::ZERO).viewpoint(look, &board, WINDOW);
            let corner = look.outline(Face::new(i32::from(size) - 1, i32::from(size) - 1), 1.0)[0];
            let mesh = chunks_in_view(&board, viewpoint.matrix).last().unwrap().mesh(
                look,
                detail,
                &board,
                &Setting::default(),
            );
            let mut points = mesh.batches.iter().flat_map(|batch| {
                batch.indices.iter().map(|&i| batch.vertices[usize::from(i)].position)
            });
            let drawn = Vec3::from(
                points.find(|&point| Vec3::from(point).xz().distance(corner) < 1e-3).unwrap(),
            );
            assert!(
                viewpoint.matrix.project_point3(drawn).abs().max_element() < 1.01,
                "{look:?} {size}"
            );
        }
    }
}

#[test]
fn a_mesh_too_big_for_short_indices_is_split() {
    let mut mesh = Mesh::default();
    for i in 0..20_000 {
        mesh.disc(Vec2::X * i as f32, 0.0, 1.0, 6, Color::WHITE);
    }
    assert_eq!(mesh.batches.iter().map(|batch| batch.indices.len()).sum::<usize>(), 20_000 * 12);
    assert_eq!(
        mesh.batches.iter().map(|batch| batch.vertices.len() < 65_536).collect::<Vec<_>>(),
        [true; 2]
    );
}

#[test]
fn the_timeline_ends_on_the_battles_view_whether_played_or_skipped() {
    let (mut battle, mut monkey) = (Battle::new(stock_scenario("cloister"), 3), Monkey::new(3));
    let [mut played, mut skipped] = [(); 2].map(|()| Timeline::new(battle.view(BLUE).clone()));
    for _ in 0..300 {
        let report = battle.apply(&monkey.command(battle.view(battle.state().active))).unwrap();
        played.enqueue(report.events(Some(BLUE)));
        skipped.enqueue(report.events(Some(BLUE)));
        while !played.is_still() {
            played.advance(0.13, |_, _| {});
            assert!(played.poses(Look::Diorama, true).iter().all(|pose| pose.position.is_finite()));
        }
        skipped.skip(|_, _| {});
        assert!(played.view == *battle.view(BLUE) && skipped.view == played.view);
        assert!(played.light.texels == Light::new(&played.view).texels);
    }
}

#[test]
fn the_table_is_left_out_only_under_the_board() {
    let rows = ["...............", "...............", "...._..........", "..............."];
    let holed = battle(&[rows, rows, rows].concat(), "", &["Guard 0,0", "Guard 14,0"]);
    for board in [&holed.view(BLUE).board, &Battle::new(stock_scenario("ford"), 1).view(BLUE).board]
    {
        let parts = table(board, [Color::WHITE; 2]);
        let triangles = Vec::from_iter(parts.iter().flat_map(Mesh::triangles));
        let is_table = |point: Vec2| {
            let is_inside = |[a, b, c]: [Vec2; 3]| {
                [(a, b), (b, c), (c, a)].iter().all(|&(a, b)| (b - a).perp_dot(point - a) <= 1e-4)
                    && (b - a).perp_dot(c - a) < 0.0
            };
            triangles.iter().any(|it| is_inside(it.map(|corner| corner.xz())))
        };
        let round = Extent::new(board.extent().width + 2, board.extent().height + 2).faces();
        let (covered, bare): (Vec<Face>, Vec<Face>) =
            round.map(|it| Face::new(it.x - 1, it.y - 1)).partition(|&it| board.has(it));
        assert!(bare.iter().flat_map(|&it| Look::Diorama.outline(it, 1.0)).all(is_table));
        assert!(covered.iter().filter(|&&it| !is_table(Look::Diorama.centre(it))).count() > 40);
    }
}
