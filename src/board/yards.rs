//! Ground that is closed in, or nearly: area finding that gives up at a small size.

use std::collections::BTreeSet;

use super::edge_kind::EdgeKind;
use super::ground::Board;
use super::walker::Walker;
use crate::grid::{Direction, Edge, Face, Vertex};

/// A hex and the two rings round it.
const LARGEST_YARD: usize = 19;
/// Anything smaller is not worth pointing out until it is closed.
const SMALLEST_SITE: usize = 3;

/// A small region with something built on its boundary. The board's rim closes nothing, so nobody
/// makes one cheaply in a far corner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Yard {
    pub faces: BTreeSet<Face>,
    /// The edges that must still be shut or built on. Only with none is it a yard by the rules.
    pub gaps: BTreeSet<Edge>,
}

/// Changes to edges, to be supposed without copying the board.
pub(crate) type EdgeChanges = [(Edge, Option<EdgeKind>)];

impl EdgeKind {
    /// Shields and fire are gone too soon to count.
    pub(crate) const fn closes_yards(self) -> bool {
        self.spec().stops_blades && !self.spec().is_fleeting
    }

    /// An open door or rubble: a place where a wall's line is broken.
    const fn is_opening(self) -> bool {
        !self.closes_yards() && (self.spec().swings_to.is_some() || self.spec().can_be_built_over)
    }
}

impl Board {
    /// The closed yard that a face would be in after some changes.
    pub(crate) fn yard_at(&self, face: Face, changes: &EdgeChanges) -> Option<Yard> {
        let kind_at = |edge: Edge| match changes.iter().rfind(|&&(at, _)| at == edge) {
            Some(&(_, kind)) => kind,
            None => self.edge(edge),
        };
        self.flood_yard(face, kind_at, |_| false)
    }

    /// The yard that a face is in, or else the one that closing some narrow gaps would make.
    pub(crate) fn yard_site_at(&self, face: Face) -> Option<Yard> {
        self.yard_at(face, &[]).or_else(|| {
            let site = self.flood_yard(face, |edge| self.edge(edge), |edge| self.is_gap(edge));
            site.filter(|site| site.faces.len() >= SMALLEST_SITE)
        })
    }

    /// Every yard, closed or nearly.
    pub(crate) fn yard_sites(&self) -> Vec<Yard> {
        self.yard_sites_by(self.edges().map(|(edge, _)| edge))
    }

    /// The yards, closed or nearly, that have something built on one of these edges.
    pub(crate) fn yard_sites_by(&self, edges: impl IntoIterator<Item = Edge>) -> Vec<Yard> {
        let (mut sites, mut tried) = (Vec::new(), BTreeSet::new());
        let is_built = |edge: &Edge| self.edge(*edge).is_some_and(EdgeKind::closes_yards);
        for face in edges.into_iter().filter(is_built).flat_map(Edge::joins) {
            if tried.insert(face)
                && let Some(site) = self.yard_site_at(face)
            {
                tried.extend(&site.faces);
                sites.push(site);
            }
        }
        sites
    }

    fn flood_yard(
        &self,
        start: Face,
        kind_at: impl Fn(Edge) -> Option<EdgeKind>,
        is_gap: impl Fn(Edge) -> bool,
    ) -> Option<Yard> {
        Walker::PLAIN.cost(self.terrain(start))?;
        let (mut faces, mut built, mut gaps) = (vec![start], Vec::new(), Vec::new());
        let mut index = 0;
        while let Some(&face) = faces.get(index) {
            index += 1;
            for way in Direction::ALL {
                let (edge, next) = (face.border(way), face.neighbor(way));
                let kind = kind_at(edge);
                if kind.is_some_and(EdgeKind::closes_yards) {
                    built.push(next);
                } else if !self.has(next) {
                    return None;
                } else if faces.contains(&next) || self.is_closed_by_nature(face, next, kind) {
                    continue;
                } else if is_gap(edge) {
                    gaps.push((edge, next));
                } else if faces.len() == LARGEST_YARD {
                    return None;
                } else {
                    faces.push(next);
                }
            }
        }
        // What has the region on both sides is not on its boundary.
        let is_outside = |face: &Face| !faces.contains(face);
        let gaps =
            gaps.iter().filter(|(_, next)| is_outside(next)).map(|&(edge, _)| edge).collect();
        built.iter().any(is_outside).then(|| Yard { faces: faces.iter().copied().collect(), gaps })
    }

    /// By rock, deep water, or a cliff with no stairs.
    fn is_closed_by_nature(&self, face: Face, next: Face, kind: Option<EdgeKind>) -> bool {
        let is_cliff = self.height(face).abs_diff(self.height(next)) > 1;
        Walker::PLAIN.cost(self.terrain(next)).is_none()
            || (is_cliff && !kind.is_some_and(EdgeKind::spans_cliffs))
    }

    /// An opening, or one of the one or two bare edges between the ends of two walls.
    fn is_gap(&self, edge: Edge) -> bool {
        if let Some(kind) = self.edge(edge).filter(|kind| !kind.spec().is_fleeting) {
            return kind.is_opening();
        }
        let walls_at = |corner: Vertex| {
            let kinds = corner.protrudes().into_iter().filter_map(|edge| self.edge(edge));
            kinds.filter(|kind| kind.closes_yards() || kind.is_opening()).count()
        };
        let leads_on = |middle: Vertex, from: Vertex| {
            middle.adjacent().into_iter().any(|next| next != from && walls_at(next) == 1)
        };
        let [a, b] = edge.endpoints();
        match [walls_at(a), walls_at(b)] {
            [1, 1] => true,
            [1, 0] => leads_on(b, a),
            [0, 1] => leads_on(a, b),
            _ => false,
        }
    }
}
