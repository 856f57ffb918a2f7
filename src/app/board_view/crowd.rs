//! Finding room among the figures for what is written over the board.

use glam::{Vec2, Vec3};

use crate::gfx::Rect;
use crate::grid::Face;
use crate::rules::{Unit, View};
use crate::scene::{Piece, Pose, Viewpoint};

/// What hiding a square point of each thing costs.
const HEAD: f32 = 30.0;
const LABEL: f32 = 30.0;
const BODY: f32 = 2.5;
/// What each step down a list of places costs, for each square point of the label.
const SECOND_CHOICE: f32 = 0.12;

/// The room that a figure or a counter takes on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    pub unit: Unit,
    pub feet: Vec2,
    /// The radius of its hex.
    pub radius: f32,
    pub head: Rect,
    pub body: Rect,
}

impl Outline {
    /// There is none if it is well off the screen.
    fn of(viewpoint: &Viewpoint, view: &View, pose: &Pose) -> Option<Self> {
        let (feet, radius) =
            (viewpoint.project(pose.position)?, viewpoint.pixels_per_unit(pose.position));
        if !(Rect { min: Vec2::ZERO, size: viewpoint.viewport }).inset(-radius).contains(feet) {
            return None;
        }
        let (head, body) = if viewpoint.look.is_flat() {
            let square = |side: f32| Rect::around(feet, Vec2::splat(side * radius));
            (square(0.66), square(1.1))
        } else {
            let at = |height: f32| viewpoint.project(pose.position + Vec3::Y * height);
            let (height, size) = Piece::head_of(view, &pose.unit);
            let (chin, crown) = (at(height)?, at(height + 0.6 * size)?);
            (
                Rect::spanning(chin, crown).inset(-size * radius),
                Rect::spanning(feet.lerp(chin, 0.2), chin).inset(-0.3 * radius),
            )
        };
        Some(Self { unit: pose.unit, feet, radius, head, body })
    }
}

pub struct Crowd {
    pub figures: Vec<Outline>,
    labels: Vec<Rect>,
}

impl Crowd {
    pub fn of(viewpoint: &Viewpoint, view: &View, poses: &[Pose]) -> Self {
        let standing = poses.iter().filter(|pose| pose.fall < 0.9);
        let figures = standing.filter_map(|pose| Outline::of(viewpoint, view, pose)).collect();
        Self { figures, labels: Vec::new() }
    }

    /// Of `centres`, best first, the one at which a label about `face` hides least. With it, whether
    /// it is clear of every head and label there.
    pub fn find_room(&self, face: Face, size: Vec2, centres: &[Vec2]) -> (Rect, bool) {
        let (low, high) = centres.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), &centre| {
            (low.min(centre), high.max(centre))
        });
        let area = Rect::spanning(low - size, high + size);
        let figures = self.figures.iter().flat_map(|figure| {
            [(figure.head, HEAD), (figure.body, if figure.unit.at == face { 0.0 } else { BODY })]
        });
        let all = figures.chain(self.labels.iter().map(|&rect| (rect, LABEL)));
        let near: Vec<(Rect, f32)> = all.filter(|(rect, _)| rect.overlap(area) > 0.0).collect();
        // A place that is clear comes before any that is not. A label may graze a head's corner.
        let mut best = ((true, f32::INFINITY), Rect::default());
        for (index, &centre) in centres.iter().enumerate() {
            let rect = Rect::around(centre, size);
            let hidden: f32 = near.iter().map(|(it, cost)| it.overlap(rect) * cost).sum();
            let cost = hidden + index as f32 * SECOND_CHOICE * size.element_product();
            let is_blocked =
                near.iter().any(|&(it, cost)| cost > BODY && it.overlap(rect.inset(1.5)) > 0.0);
            if (is_blocked, cost) < best.0 {
                best = ((is_blocked, cost), rect);
            }
        }
        (best.1, !best.0.0)
    }

    /// The stretches of a line that cross no figure.
    pub fn clear_stretches(&self, from: Vec2, to: Vec2) -> Vec<[Vec2; 2]> {
        let rects = self.figures.iter().flat_map(|figure| [figure.head, figure.body]);
        let crossing = |rect: Rect| {
            let [a, b] = [rect.min, rect.max()].map(|corner| (corner - from) / (to - from));
            let (enter, leave) = (a.min(b).max_element(), a.max(b).min_element());
            (enter < leave && enter < 1.0 && leave > 0.0).then_some((enter, leave))
        };
        let mut hidden: Vec<(f32, f32)> = rects.filter_map(crossing).collect();
        let (mut start, mut stretches) = (0.0, Vec::new());
        while start < 1.0 {
            hidden.retain(|it| it.1 > start);
            let first = hidden.iter().copied().reduce(|a, b| if b.0 < a.0 { b } else { a });
            let (enter, leave) = first.unwrap_or((1.0, 1.0));
            if enter > start {
                stretches.push([start, enter].map(|share| from.lerp(to, share)));
            }
            start = leave;
        }
        stretches
    }

    pub fn add_label(&mut self, rect: Rect) {
        self.labels.push(rect);
    }
}
