//! A mesh made ready for rays, as spheres within spheres: one round the whole, one round each run of
//! triangles, one round each triangle, and below that as many as a ray has need of.

use glam::Vec3;

use super::mesh::Mesh;
use super::ray::{Approach, Ray, Sphere};

/// Triangles come solid by solid, so a run of them lies close together.
const RUN: usize = 24;
/// The radius of the smallest spheres, and so the most that they stand out from the mesh.
const FINEST: f32 = 0.001;

type Triangle = [Vec3; 3];

struct Run {
    sphere: Sphere,
    triangles: Vec<(Sphere, Triangle)>,
}

pub struct HitShape {
    sphere: Sphere,
    runs: Vec<Run>,
    /// The height of its highest point.
    pub top: f32,
}

fn sphere_round(points: &[Vec3]) -> Sphere {
    let low = points.iter().copied().reduce(Vec3::min).unwrap_or_default();
    let high = points.iter().copied().reduce(Vec3::max).unwrap_or_default();
    let centre = (low + high) / 2.0;
    Sphere { centre, radius: points.iter().map(|it| it.distance(centre)).fold(0.0, f32::max) }
}

/// Cuts a triangle through the middle of its longest side.
fn halves([a, b, c]: Triangle) -> [Triangle; 2] {
    let [ab, bc, ca] = [a.distance_squared(b), b.distance_squared(c), c.distance_squared(a)];
    let [a, b, c] = if ab >= bc.max(ca) {
        [a, b, c]
    } else if bc >= ca {
        [b, c, a]
    } else {
        [c, a, b]
    };
    let middle = (a + b) / 2.0;
    [[a, middle, c], [middle, b, c]]
}

/// Where the ray meets one of the smallest spheres that cover a triangle.
fn hit_cover(ray: &Ray, triangle: Triangle) -> Option<f32> {
    let sphere = sphere_round(&triangle);
    let along = ray.hit_sphere(sphere)?;
    if sphere.radius <= FINEST {
        return Some(along);
    }
    halves(triangle).into_iter().find_map(|half| hit_cover(ray, half))
}

/// Improves on `narrowest`, if one of the small spheres that cover a triangle does.
fn narrow_miss(ray: &Ray, triangle: Triangle, finest: f32, narrowest: &mut Approach) {
    let sphere = sphere_round(&triangle);
    let approach = ray.approach(sphere);
    if approach.miss >= narrowest.miss {
        return;
    }
    if sphere.radius <= finest {
        *narrowest = approach;
    } else {
        for half in halves(triangle) {
            narrow_miss(ray, half, finest, narrowest);
        }
    }
}

impl HitShape {
    pub fn new(mesh: &Mesh) -> Self {
        let triangles: Vec<Triangle> = mesh.triangles().collect();
        let run = |triangles: &[Triangle]| Run {
            sphere: sphere_round(triangles.as_flattened()),
            triangles: triangles.iter().map(|&it| (sphere_round(&it), it)).collect(),
        };
        let points = triangles.as_flattened();
        Self {
            sphere: sphere_round(points),
            runs: triangles.chunks(RUN).map(run).collect(),
            top: points.iter().map(|point| point.y).fold(f32::MIN, f32::max),
        }
    }

    /// The triangles that may come within `margin` of the ray. Their backs are not drawn.
    fn near(&self, ray: &Ray, margin: f32) -> impl Iterator<Item = Triangle> {
        let is_near = move |sphere: Sphere| ray.approach(sphere).miss <= margin;
        let runs = if is_near(self.sphere) { &self.runs[..] } else { &[] };
        runs.iter()
            .filter(move |run| is_near(run.sphere))
            .flat_map(|run| &run.triangles)
            .filter(move |&&(sphere, _)| is_near(sphere))
            .map(|&(_, triangle)| triangle)
            .filter(|&[a, b, c]| (b - a).cross(c - a).dot(ray.direction) < 0.0)
    }

    /// How far along the ray the nearest triangle is.
    pub fn hit_triangles(&self, ray: &Ray) -> Option<f32> {
        self.near(ray, 0.0).filter_map(|triangle| ray.hit_triangle(triangle)).reduce(f32::min)
    }

    /// How far along the ray the nearest of the smallest spheres is.
    pub fn hit_spheres(&self, ray: &Ray) -> Option<f32> {
        self.near(ray, 0.0).filter_map(|triangle| hit_cover(ray, triangle)).reduce(f32::min)
    }

    /// Where the ray comes nearest, if it misses by less than `margin`.
    pub fn near_miss(&self, ray: &Ray, margin: f32) -> Option<Approach> {
        let mut narrowest = Approach { along: 0.0, miss: margin };
        for triangle in self.near(ray, margin) {
            narrow_miss(ray, triangle, margin / 8.0, &mut narrowest);
        }
        (narrowest.miss < margin).then_some(narrowest)
    }
}
