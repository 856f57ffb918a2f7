//! Finding room for a notice, a card, a prompt or a tip.

use glam::Vec2;

use super::theme::{CONTROL, GAP, MARGIN};
use crate::gfx::Rect;
use crate::sorting::Sorting;

/// What hiding a square point of each kind of thing costs, in points of distance.
const ESSENTIAL: f32 = 10_000.0;
const CARD: f32 = 100.0;
const PANEL: f32 = 10.0;
const SCENERY: f32 = 0.25;

/// What has been laid out so far this frame, above any veil.
#[derive(Clone, Default)]
pub struct Obstacles {
    pub controls: Vec<Rect>,
    /// What is being talked about, and words that stand on no panel.
    pub subjects: Vec<Rect>,
    pub cards: Vec<Rect>,
    pub panels: Vec<Rect>,
    /// Worth a small step aside: units, say.
    scenery: Vec<Rect>,
}

impl Obstacles {
    pub(super) fn add_control(&mut self, rect: Rect) {
        self.controls.push(rect);
    }

    pub fn add_panel(&mut self, rect: Rect) {
        self.panels.push(rect);
    }

    pub(super) fn add_card(&mut self, rect: Rect) {
        self.cards.push(rect);
    }

    pub fn add_subject(&mut self, rect: Rect) {
        self.subjects.push(rect);
    }

    pub fn add_scenery(&mut self, rect: Rect) {
        self.scenery.push(rect);
    }

    /// Of the rectangles `wanted`, the first that can be moved clear of everything; failing that,
    /// the one that hides least.
    pub fn place(&self, screen: Rect, wanted: impl IntoIterator<Item = Rect>) -> Rect {
        let mut best = (f32::INFINITY, Rect::default());
        for rect in wanted {
            let (cost, place) = self.nearest(screen, rect);
            let cost =
                cost + (rect.size - screen.size).max_element().max(0.0) * ESSENTIAL * ESSENTIAL;
            if cost < best.0 {
                best = (cost, place);
            }
            if self.is_clear(screen, place) {
                return place;
            }
        }
        best.1
    }

    /// Whether `rect` is on the screen, and hides nothing but the board.
    pub fn is_clear(&self, screen: Rect, rect: Rect) -> bool {
        rect.kept_in(screen) == rect
            && rect.size.cmple(screen.size).all()
            && self.solid().all(|(other, _)| other.overlap(rect) == 0.0)
    }

    /// Room for a tip of one of these sizes, next to what it is about.
    pub(super) fn place_beside(&self, screen: Rect, sizes: [Vec2; 2], owner: Rect) -> Rect {
        let mut obstacles = self.clone();
        obstacles.subjects.push(owner);
        obstacles.scenery.clear();
        // In a list, a tip is level with its row; elsewhere it goes above, or wherever is nearest.
        let is_its_list = |it: &&Rect| it.contains(owner.centre()) && it.size.y > 3.0 * CONTROL;
        let mut wanted = Vec::new();
        let is_in_column = self.controls.iter().any(|it| {
            it.min.x == owner.min.x && *it != owner && it.inset(-MARGIN).overlap(owner) > 0.0
        });
        if let Some(list) = self.panels.iter().rfind(is_its_list).or(is_in_column.then_some(&owner))
        {
            for size in sizes {
                for left in [list.max().x + GAP, list.min.x - size.x - GAP] {
                    if left >= GAP && left + size.x <= screen.size.x - GAP {
                        wanted.push(Rect {
                            min: Vec2::new(left, owner.centre().y - size.y / 2.0),
                            size,
                        });
                    }
                }
            }
        }
        wanted.push(Rect::around(owner.centre() - Vec2::Y, sizes[0]));
        obstacles.place(screen, wanted)
    }

    fn solid(&self) -> impl Iterator<Item = (Rect, f32)> {
        let kinds = [
            (&self.controls, ESSENTIAL),
            (&self.subjects, ESSENTIAL),
            (&self.cards, CARD),
            (&self.panels, PANEL),
        ];
        kinds.into_iter().flat_map(|(rects, cost)| rects.iter().map(move |&rect| (rect, cost)))
    }

    /// The best place has each coordinate as wanted, or else against an obstacle or the border.
    fn nearest(&self, screen: Rect, wanted: Rect) -> (f32, Rect) {
        let room = screen.inset(GAP);
        let scenery = self.scenery.iter().map(|&rect| (rect, SCENERY));
        let all: Vec<(Rect, f32)> = self.solid().chain(scenery).collect();
        let wanted = wanted.kept_in(room);
        let [xs, ys] = [0, 1].map(|axis| {
            let (start, size) = (wanted.min[axis], wanted.size[axis]);
            let sides =
                all.iter().flat_map(|(it, _)| [it.min[axis] - size - GAP, it.max()[axis] + GAP]);
            let inside = |at: f32| at.min(room.max()[axis] - size).max(room.min[axis]);
            let mut places: Vec<f32> = sides.map(inside).chain([start]).collect();
            places.order_by(|a, b| (a - start).abs().total_cmp(&(b - start).abs()));
            places.dedup();
            places
        });
        let mut best = (f32::INFINITY, wanted);
        for y in ys {
            let band = Rect::new(0.0, y, screen.size.x, wanted.size.y);
            let level: Vec<_> = all.iter().filter(|(it, _)| it.overlap(band) > 0.0).collect();
            for &x in &xs {
                let place = Rect { min: Vec2::new(x, y), ..wanted };
                let distance = place.min.distance(wanted.min);
                if distance >= best.0 {
                    break;
                }
                let hidden: f32 = level.iter().map(|(it, cost)| it.overlap(place) * cost).sum();
                if distance + hidden < best.0 {
                    best = (distance + hidden, place);
                }
            }
        }
        best
    }
}
