//! Whatever changes the picture is drawn again, and little else is.

use std::sync::Arc;

use glam::{IVec2, Mat4, Vec2, Vec3};

use super::damage::Outlines;
use super::outline::{Frustum, Outline};
use super::overlay::PaintedTiles;
use super::tiles::{Area, Tiles};
use super::upkeep::{Conditions, Grade, Job, Upkeep};
use super::*;
use crate::board::EdgeKind;
use crate::grid::{Face, Shape};
use crate::rules::testing::{BLUE, stock_scenario};
use crate::rules::{Battle, View};
use crate::scene::{
    Camera, Color, Decals, Detail, Look, Mesh, Model, Scatter, Setting, Timeline, chunks_in_view,
};

const SIZE: IVec2 = IVec2::new(1000, 700);
const MAP: Look = Look::Map(Shape::Hexagons);
const MIDDLE: Face = Face::new(7, 5);

struct Shapes(Vec<Outline>, Outline);

impl Outlines for Shapes {
    fn of_model(&self, _: Model) -> Option<&Outline> {
        Some(&self.1)
    }

    fn of_chunks(&self) -> Vec<&Outline> {
        self.0.iter().collect()
    }
}

struct Screen {
    view: View,
    world: World,
    conditions: Conditions,
    meshes: Vec<Mesh>,
    shapes: Shapes,
    upkeep: Upkeep,
    now: f64,
}

impl Screen {
    /// The Ford, drawn and at rest.
    fn new(look: Look, effort: Effort) -> Self {
        let view = Battle::new(stock_scenario("ford"), 1).view(BLUE).clone();
        let (board, setting, size) = (view.board.clone(), Setting::of(&view), SIZE.as_vec2());
        let viewpoint =
            Camera::fitted(look, &board, size, Vec2::ZERO).viewpoint(look, &board, size);
        let chunks = chunks_in_view(&board, viewpoint.matrix).into_iter();
        let meshes = Vec::from_iter(chunks.map(|it| it.mesh(look, Detail::Near, &board, &setting)));
        let shapes =
            Shapes(meshes.iter().map(Outline::of).collect(), Outline::of(&Model::Pillar.mesh()));
        let (light, decals) = (Timeline::new(view.clone()).light, Mesh::default());
        let world = World { viewpoint, board, light, setting, decals, instances: Vec::new() };
        let conditions = Conditions { size: SIZE, effort, can_slide: true };
        let upkeep = Upkeep::default();
        let mut screen = Self { view, world, conditions, meshes, shapes, upkeep, now: 100.0 };
        screen.rest();
        screen
    }

    fn frame(&mut self) -> Job {
        self.now += 0.01;
        self.upkeep.plan(self.world.clone(), self.conditions, &self.shapes, self.now).0
    }

    fn mended(&mut self) -> Vec<Area> {
        let Job::Mend { areas, .. } = self.frame() else { panic!("the picture was not kept") };
        areas
    }

    /// Draws until no frame would look better, and gives the areas that were drawn smooth.
    fn rest(&mut self) -> Vec<Area> {
        let mut smooth = Vec::new();
        for _ in 0..100 {
            if let Job::Mend { areas, grade: Grade::Smooth, .. } = self.frame() {
                smooth.extend(areas);
            }
            if !self.upkeep.can_improve() {
                return smooth;
            }
        }
        panic!("it never came to rest");
    }

    fn steer(&mut self, change: impl FnOnce(&mut Camera)) {
        let mut viewpoint = self.world.viewpoint;
        change(&mut viewpoint.camera);
        self.world.viewpoint =
            viewpoint.camera.viewpoint(viewpoint.look, &self.world.board, viewpoint.viewport);
    }

    /// Checks that the next frame draws all of `points` and not the whole screen, and that they
    /// are then made smooth.
    fn assert_mends(&mut self, points: &[Vec3]) {
        let pixels = points.iter().filter_map(|&it| self.world.viewpoint.project(it));
        let pixels = Vec::from_iter(pixels.map(|it| it.floor().as_ivec2()));
        let (mended, smoothed) = (self.mended(), self.rest());
        assert!(!pixels.is_empty() && share(&mended) < 0.3 && share(&smoothed) < 0.4);
        for pixel in pixels.into_iter().filter(|&it| covers(&[Area::whole(SIZE)], it)) {
            assert!(covers(&mended, pixel) && covers(&smoothed, pixel), "{pixel}");
        }
    }
}

fn covers(areas: &[Area], pixel: IVec2) -> bool {
    areas.iter().any(|area| area.meets(Area { min: pixel, max: pixel + 1 }))
}

fn share(areas: &[Area]) -> f32 {
    areas.iter().map(|it| it.size().element_product()).sum::<i32>() as f32
        / SIZE.element_product() as f32
}

fn corners(mesh: &Mesh, transform: Mat4) -> Vec<Vec3> {
    mesh.triangles().flatten().map(|it| transform.transform_point3(it)).collect()
}

#[test]
fn a_still_world_is_not_drawn_again() {
    for effort in [Effort::Least, Effort::WhenStill, Effort::Always] {
        let mut screen = Screen::new(MAP, effort);
        assert_eq!(screen.mended(), []);
        screen.world.board = Arc::new((*screen.world.board).clone());
        assert_eq!(screen.mended(), []);
    }
}

#[test]
fn a_highlight_is_drawn_where_it_comes_changes_and_goes() {
    for look in [Look::Diorama, MAP] {
        let mut screen = Screen::new(look, Effort::WhenStill);
        let far = Face::new(2, 2);
        for (face, color) in [(MIDDLE, Color::WHITE), (MIDDLE, Color::BLACK), (far, Color::BLACK)] {
            let mut decals = Decals::new(look, &screen.view.board);
            decals.ring(face, 0.1, color);
            let old = std::mem::replace(&mut screen.world.decals, decals.mesh);
            screen.assert_mends(
                &[&old, &screen.world.decals].map(|it| corners(it, Mat4::IDENTITY)).concat(),
            );
        }
    }
}

#[test]
fn a_model_is_drawn_where_it_was_and_where_it_is() {
    let mut screen = Screen::new(Look::Diorama, Effort::WhenStill);
    let transform = Mat4::from_translation(Look::Diorama.ground(&screen.view.board, MIDDLE));
    let (livery, wash) = (Color::WHITE, Color::WHITE.faded(0.0));
    let first = Instance { model: Model::Pillar, transform, livery, wash, shows_through: true };
    let fallen = Instance { transform: transform * Mat4::from_rotation_z(1.5), ..first };
    let others = [fallen, Instance { wash: livery, ..fallen }, Instance { livery: wash, ..fallen }];
    for instance in [first].into_iter().chain(others).map(Some).chain([None]) {
        let old = std::mem::replace(&mut screen.world.instances, Vec::from_iter(instance));
        let both = old.iter().chain(&instance);
        screen.assert_mends(&Vec::from_iter(
            both.flat_map(|it| corners(&it.model.mesh(), it.transform)),
        ));
    }
}

#[test]
fn fog_is_drawn_on_everything_that_it_dims_and_ends_exactly() {
    for look in [Look::Diorama, MAP] {
        let mut screen = Screen::new(look, Effort::WhenStill);
        let (mut light, old) = (screen.world.light.clone(), screen.world.light.clone());
        light.fade(&Vec::from_iter(Face::new(4, 6).within(1)), false);
        light.advance(1.0);
        let vertices = screen.meshes.iter().flat_map(|it| &it.batches).flat_map(|it| &it.vertices);
        let dimmed = vertices.filter(|it| {
            let [x, y, channel, _] = it.light.map(usize::from);
            let index = (y * usize::from(old.size.width) + x) * 4 + channel;
            old.texels[index] != light.texels[index]
        });
        let dimmed = Vec::from_iter(dimmed.map(|it| Vec3::from(it.position)));
        screen.world.light = light;
        screen.assert_mends(&dimmed);

        // Steps of a fade may be passed over, but never the last.
        screen.world.light.fade(&[Face::new(4, 6)], true);
        let mut drawn = Vec::new();
        while screen.world.light.is_fading() {
            screen.world.light.advance(0.01);
            drawn.push(!screen.mended().is_empty());
        }
        assert!(drawn.contains(&false) && drawn.last() == Some(&true));
    }
}

#[test]
fn what_may_change_any_pixel_has_all_drawn_again() {
    let changes: [fn(&mut Screen); 8] = [
        |it| {
            _ = Arc::make_mut(&mut it.world.board)
                .set_edge(MIDDLE.borders()[0], Some(EdgeKind::Stakes))
        },
        |it| it.world.setting.is_night ^= true,
        |it| it.world.viewpoint.look = Look::Map(Shape::Bricks),
        |it| it.world.viewpoint = it.world.viewpoint.centred_on(Vec2::new(1.0, 1.0)),
        |it| it.steer(|camera| camera.distance += 0.01),
        |it| it.conditions.size *= 2,
        |it| it.conditions.effort = Effort::Always,
        |it| it.upkeep.forget_picture(),
    ];
    let mut screen = Screen::new(Look::Diorama, Effort::WhenStill);
    for (index, change) in changes.into_iter().enumerate() {
        change(&mut screen);
        let (smoothed, size) = (screen.rest(), screen.conditions.size);
        let area: i32 = smoothed.iter().map(|it| it.size().element_product()).sum();
        assert_eq!(area, size.element_product(), "change {index}");
    }
}

#[test]
fn only_a_brisk_camera_without_a_fast_gpu_is_drawn_hastily() {
    let cases = [
        (Effort::WhenStill, 0.02, Grade::Hasty),
        (Effort::WhenStill, 0.0005, Grade::Plain),
        (Effort::Always, 0.02, Grade::Smooth),
    ];
    for (effort, angle, grade) in cases {
        let mut screen = Screen::new(Look::Diorama, effort);
        let jobs = [(); 3].map(|()| {
            screen.steer(|camera| camera.turn(angle, 0.0));
            screen.frame()
        });
        assert_ne!(jobs[0], Job::Passing { grade: Grade::Hasty, is_new: true }, "a mere jump");
        assert_eq!(jobs[2], Job::Passing { grade, is_new: true });
        assert_eq!(screen.frame(), Job::Passing { grade, is_new: false });
        assert_eq!(share(&screen.rest()), 1.0);
    }
}

#[test]
fn a_flat_map_slides_by_whole_pixels_that_never_drift_and_what_it_bares_is_drawn() {
    let (mut screen, mut scatter) = (Screen::new(MAP, Effort::WhenStill), Scatter::new(MIDDLE, 0));
    let origin = |screen: &Screen| screen.world.viewpoint.project(Vec3::ZERO).unwrap();
    let (start, mut slid) = (origin(&screen), IVec2::ZERO);
    for _ in 0..100 {
        let step = scatter.offset(0.0, 1.5);
        screen.steer(|camera| camera.focus += Vec3::new(step.x, 0.0, step.y));
        let Job::Mend { slide, areas, .. } = screen.frame() else { panic!("it did not slide") };
        slid += slide;
        assert!((origin(&screen) - start - slid.as_vec2()).abs().max_element() <= 1.0);
        assert!(share(&areas) < 0.3);
        let lines =
            (0..SIZE.x).map(|x| IVec2::new(x, 350)).chain((0..SIZE.y).map(|y| IVec2::new(500, y)));
        for pixel in lines {
            assert!(covers(&[Area::whole(SIZE)], pixel - slide) || covers(&areas, pixel));
        }
    }
    assert_eq!(share(&screen.rest()), 1.0);
}

#[test]
fn no_triangle_in_an_area_is_left_out_and_most_others_are() {
    let screen = Screen::new(Look::Diorama, Effort::Least);
    let (viewpoint, area) =
        (screen.world.viewpoint, Area { min: IVec2::new(300, 200), max: IVec2::new(460, 330) });
    let (frustum, mut drawn, mut all) = (Frustum::new(viewpoint.matrix, area, SIZE), 0, 0);
    for (mesh, outline) in screen.meshes.iter().zip(&screen.shapes.0) {
        let stretches = outline.within(&frustum);
        for (number, batch) in mesh.batches.iter().enumerate() {
            for (at, &index) in batch.indices.iter().enumerate() {
                let pixel = viewpoint.project(batch.vertices[usize::from(index)].position.into());
                let is_drawn = stretches.iter().any(|it| it.0 == number && it.1.contains(&at));
                assert!(is_drawn || !covers(&[area], pixel.unwrap().as_ivec2()));
                (drawn, all) = (drawn + usize::from(is_drawn), all + 1);
            }
        }
    }
    assert!(drawn > 0 && drawn < all / 4);
}

#[test]
fn areas_cover_every_mark_once() {
    let mut scatter = Scatter::new(MIDDLE, 1);
    for count in 0..60 {
        let mut tiles = Tiles::blank(SIZE);
        let mut pixel = |_| {
            (SIZE.as_vec2() * Vec2::from([(); 2].map(|()| scatter.between(0.0, 1.0)))).as_ivec2()
        };
        let pixels = Vec::from_iter((0..count).map(&mut pixel));
        pixels.iter().for_each(|&it| tiles.mark(Area { min: it - 9, max: it + 9 }));
        let areas = tiles.areas();
        assert!(pixels.into_iter().all(|it| covers(&areas, it)) && areas.len() <= 12);
        assert!(areas.iter().all(|&it| areas.iter().filter(|other| other.meets(it)).count() == 1));
    }
}

#[test]
fn the_interface_is_painted_again_where_it_differs_and_everywhere_for_a_new_atlas() {
    let (mut painter, mut painted) = (Painter::new(), PaintedTiles::default());
    let mut paint = |scale: f32, text: &str, colors: [Color; 2]| {
        painter.begin(SIZE.as_vec2() / scale, scale);
        painter.text(
            text,
            Vec2::splat(100.0),
            0.0,
            Type { size: 14.0, font: Font::Bold },
            Color::WHITE,
        );
        colors.into_iter().for_each(|it| painter.disc(Vec2::splat(500.0), 20.0, it));
        let areas = painted.changes(&painter, SIZE).areas();
        painter.glyphs.take_patches();
        (share(&areas) == 1.0, [103, 500].map(|it| covers(&areas, IVec2::splat(it))))
    };
    let [white, black] = [Color::WHITE, Color::BLACK];
    assert!(paint(1.0, "12", [white, black]).0);
    assert_eq!(paint(1.0, "12", [white, black]), (false, [false, false]));
    assert_eq!(paint(1.0, "21", [white, black]), (false, [true, false]));
    assert_eq!(paint(1.0, "21", [black, white]), (false, [false, true]));
    assert_eq!(paint(1.0, "", [black, white]), (false, [true, false]));
    assert!(paint(1.0, "3", [black, white]).0);
    assert!(paint(1.001, "4", [black, white]).0);
}
