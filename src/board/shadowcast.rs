//! Field of view by shadowcasting, one sextant at a time and ring by ring.
//!
//! A line to a face on some ring crosses only faces of smaller rings, so a ring can be judged
//! against the shadows so far, and then cast its own. A shadow no higher than both eyes hides
//! nothing, and one higher than both hides all. Only the faces in between need a ray.

use super::ground::Board;
use super::shadows::{Shadows, is_before};
use super::sight::EYE;
use crate::grid::{Direction, Edge, Face, Point, Vertex};

struct Caster<'a> {
    board: &'a Board,
    viewer: Face,
    eye: i32,
    /// No eye is higher, so a shadow above this hides everything behind it.
    highest_eye: i32,
    shadows: Shadows,
    seen: Vec<Face>,
}

impl Board {
    /// The faces within `radius` steps that have [line of sight](Board::line_of_sight) to
    /// `viewer`, including the viewer's own.
    pub fn field_of_view(&self, viewer: Face, radius: u32) -> Vec<Face> {
        self.raised_field_of_view(viewer, 0, radius)
    }

    /// The field of view of an eye that is `levels` higher than usual.
    pub(crate) fn raised_field_of_view(&self, viewer: Face, levels: u8, radius: u32) -> Vec<Face> {
        if !self.has(viewer) {
            return Vec::new();
        }
        let eye = self.eye(viewer) + 2 * i32::from(levels);
        let highest_eye = eye.max(2 * i32::from(self.height_bound) + EYE);
        let (shadows, seen) = (Shadows::default(), vec![viewer]);
        let mut caster = Caster { board: self, viewer, eye, highest_eye, shadows, seen };
        for direction in Direction::ALL {
            caster.scan_sextant(direction, radius);
        }
        caster.seen
    }
}

impl Caster<'_> {
    /// Scans from direction `first` clockwise up to, but not including, the next direction.
    fn scan_sextant(&mut self, first: Direction, radius: u32) {
        let along = first.turned(2);
        let [start, end] =
            [first, first.turned(1)].map(|way| self.bearing(self.viewer.neighbor(way).centre()));
        self.shadows.clear();
        let mut ring_start = self.viewer;
        // The rim casts endless shadows, so the scan ends there whatever the radius.
        for ring in 1..=radius {
            ring_start = ring_start.neighbor(first);
            // One more face than the sextant owns, because its shadow falls inside.
            let faces = || {
                let row =
                    std::iter::successors(Some(ring_start), |face| Some(face.neighbor(along)));
                row.take(ring as usize + 1)
            };
            for face in faces() {
                self.cast_edge(face.border(first.turned(3)));
                self.cast_edge(face.border(first.turned(4)));
                self.cast_vertex(face.corners()[first.turned(3) as usize]);
            }
            for face in faces().take(ring as usize) {
                if self.is_seen(face) {
                    self.seen.push(face);
                }
            }
            if ring == radius {
                break;
            }
            for (index, face) in faces().enumerate() {
                self.cast_face(face);
                if index < ring as usize {
                    self.cast_edge(face.border(along));
                    self.cast_vertex(face.corners()[along as usize]);
                }
            }
            if self.shadows.cover(start, end, self.highest_eye) {
                break;
            }
        }
    }

    fn bearing(&self, point: Point) -> Point {
        point - self.viewer.centre()
    }

    fn is_seen(&self, face: Face) -> bool {
        if !self.board.has(face) {
            return false;
        }
        let (top, far_eye) =
            (self.shadows.top_at(self.bearing(face.centre())), self.board.eye(face));
        top <= self.eye.min(far_eye)
            || (top <= self.eye.max(far_eye)
                && self.board.cast_ray(self.viewer, self.eye, face).is_ok())
    }

    fn cast_face(&mut self, face: Face) {
        let top = self.board.face_top(face);
        if top > EYE {
            let corners = face.corners().map(|corner| self.bearing(corner.point()));
            let (mut start, mut end) = (corners[0], corners[0]);
            for corner in corners {
                start = if is_before(corner, start) { corner } else { start };
                end = if is_before(end, corner) { corner } else { end };
            }
            self.shadows.cast(start, end, top);
        }
    }

    fn cast_edge(&mut self, edge: Edge) {
        let top = self.board.edge_top(edge);
        if top > EYE {
            let [a, b] = edge.endpoints().map(|vertex| self.bearing(vertex.point()));
            self.shadows.cast(a, b, top);
        }
    }

    fn cast_vertex(&mut self, vertex: Vertex) {
        let top = self.board.vertex_top(vertex);
        if top > EYE {
            self.shadows.cast_needle(self.bearing(vertex.point()), top);
        }
    }
}
