//! Rays, and what they hit.

use glam::{Mat4, Vec2, Vec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    pub origin: Vec3,
    /// Of unit length.
    pub direction: Vec3,
    pub length: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Sphere {
    pub centre: Vec3,
    pub radius: f32,
}

/// Where a ray comes nearest to a sphere's centre.
#[derive(Clone, Copy, Debug)]
pub struct Approach {
    pub along: f32,
    /// How far outside the sphere that is; not above zero for a hit.
    pub miss: f32,
}

/// A pointer's place with both axes scaled to run from -1 to 1, and `y` upward.
pub fn scaled_pointer(pointer: Vec2, viewport: Vec2) -> Vec2 {
    Vec2::new(2.0 * pointer.x / viewport.x - 1.0, 1.0 - 2.0 * pointer.y / viewport.y)
}

impl Ray {
    /// From one point to another. There is no ray if they are the same.
    pub fn between(origin: Vec3, end: Vec3) -> Option<Self> {
        Some(Self {
            origin,
            direction: (end - origin).try_normalize()?,
            length: origin.distance(end),
        })
    }

    /// From the near plane to the far plane, given the matrix that draws the frame.
    pub fn from_pointer(pointer: Vec2, viewport: Vec2, matrix: Mat4) -> Option<Self> {
        // In single precision, the inverse of a perspective matrix wobbles by whole pixels.
        let (point, inverse) = (scaled_pointer(pointer, viewport), matrix.as_dmat4().inverse());
        let [near, far] = [-1.0, 1.0]
            .map(|depth| inverse.project_point3(point.extend(depth).as_dvec3()).as_vec3());
        Self::between(near, far)
    }

    pub fn at(&self, along: f32) -> Vec3 {
        self.origin + self.direction * along
    }

    /// The same ray after a transform that keeps lengths.
    pub fn moved(&self, transform: Mat4) -> Self {
        Self {
            origin: transform.transform_point3(self.origin),
            direction: transform.transform_vector3(self.direction),
            length: self.length,
        }
    }

    /// The distance along the ray at which it meets a triangle, by Möller and Trumbore's method.
    pub fn hit_triangle(&self, [a, b, c]: [Vec3; 3]) -> Option<f32> {
        let (ab, ac, from_a) = (b - a, c - a, self.origin - a);
        let (p, q) = (self.direction.cross(ac), from_a.cross(ab));
        // Edge on, these are infinite or NaN, and fail the test.
        let [u, v, along] =
            [from_a.dot(p), self.direction.dot(q), ac.dot(q)].map(|it| it / ab.dot(p));
        // A little over, so that no ray slips between two triangles.
        let is_inside = u >= -1e-4 && v >= -1e-4 && u + v <= 1.0001;
        (is_inside && (0.0..=self.length).contains(&along)).then_some(along)
    }

    /// The least distance along the ray at which it meets the sphere, by the quadratic equation.
    pub fn hit_sphere(&self, sphere: Sphere) -> Option<f32> {
        let (d, m) = (self.direction.as_dvec3(), (self.origin - sphere.centre).as_dvec3());
        let (a, b, c) = (d.dot(d), 2.0 * d.dot(m), m.dot(m) - f64::from(sphere.radius).powi(2));
        let root = (b * b - 4.0 * a * c).sqrt();
        // With no real root these are NaN, which no range contains.
        let roots = [(-b - root) / (2.0 * a), (-b + root) / (2.0 * a)];
        roots.into_iter().map(|t| t as f32).find(|t| (0.0..=self.length).contains(t))
    }

    /// The same question by closest approach, which also says how near a miss was.
    pub fn approach(&self, sphere: Sphere) -> Approach {
        let along = (-(self.origin - sphere.centre).dot(self.direction)).clamp(0.0, self.length);
        Approach { along, miss: self.at(along).distance(sphere.centre) - sphere.radius }
    }

    /// The stretch of the ray inside a convex solid, given as slabs `(normal, from, to)`.
    pub fn clip(&self, slabs: impl IntoIterator<Item = (Vec3, f32, f32)>) -> Option<(f32, f32)> {
        slabs.into_iter().try_fold(
            (0.0, self.length),
            |(enter, leave): (f32, f32), (normal, from, to)| {
                let (start, speed) = (normal.dot(self.origin), normal.dot(self.direction));
                if speed.abs() < 1e-7 {
                    return (from..=to).contains(&start).then_some((enter, leave));
                }
                let (a, b) = ((from - start) / speed, (to - start) / speed);
                let (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
                (enter <= leave).then_some((enter, leave))
            },
        )
    }
}
