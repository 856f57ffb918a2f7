//! All that decides how a board is drawn, besides the board itself.

use std::sync::Arc;

use glam::Vec3;

use super::color::Color;
use super::look::Look;
use super::mesh::Mesh;
use super::styles::{Lighting, NIGHT, Style};
use crate::board::{Board, VertexKind};
use crate::grid::Part;
use crate::model::{Landscape, Prop, Props};
use crate::rules::{Trace, View};
use crate::sorting::Sorting;

/// How far a fire's light reaches.
pub const FIRELIGHT: f32 = 3.6;
/// How far above its foot a fire is taken to be.
const FLAME: f32 = 0.8;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setting {
    pub landscape: Landscape,
    pub is_night: bool,
    props: Arc<Props>,
    traces: Arc<Vec<Trace>>,
    /// What lights the ground, in order.
    fires: Vec<Part>,
}

impl Setting {
    pub fn of(View { config, traces, .. }: &View) -> Self {
        Self {
            landscape: config.landscape,
            is_night: config.is_night,
            props: config.props.clone(),
            traces: traces.clone(),
            fires: Vec::new(),
        }
    }

    /// With the light of props, lit beacons and `conjured` fires, if it is dark enough to show.
    pub fn with_fires(mut self, view: &View, conjured: &mut dyn Iterator<Item = Part>) -> Self {
        if self.lighting().fire > 0.0 {
            let props = self.props.iter().filter(|(_, prop)| prop.sheds_light()).map(|it| it.0);
            let beacons =
                view.owners.keys().filter(|&&at| view.board.vertex(at) == Some(VertexKind::Beacon));
            self.fires.extend(props.chain(beacons.map(|&at| Part::Vertex(at))).chain(conjured));
            self.fires.order_by(Ord::cmp);
        }
        self
    }

    pub fn style(&self) -> &'static Style {
        Style::of(self.landscape)
    }

    pub fn lighting(&self) -> Lighting {
        if self.is_night { NIGHT } else { self.style().lighting }
    }

    /// The table, and the room round it.
    pub fn backdrop(&self) -> [Color; 2] {
        if self.is_night { [0x222c4a, 0x0a0d18].map(Color::hex) } else { self.style().backdrop }
    }

    /// The prop that stands on a part. One whose wall was broken stays gone, though a new one rise.
    pub fn prop(&self, board: &Board, part: Part) -> Option<Prop> {
        let is_broken = || {
            matches!(part, Part::Edge(_)) && self.traces.binary_search(&Trace::Cracks(part)).is_ok()
        };
        self.props.get(part).filter(|prop| prop.fits(board, part) && !is_broken())
    }

    /// Where another setting has other props, and where it has other fires.
    pub(super) fn differences(&self, other: &Self) -> [Vec<Part>; 2] {
        let (mut props, mut fires) = (Vec::new(), Vec::new());
        for (one, other) in [(self, other), (other, self)] {
            if one.props != other.props {
                let changed = one.props.iter().filter(|&(at, it)| other.props.get(at) != Some(it));
                props.extend(changed.map(|(at, _)| at));
            }
            if one.traces != other.traces {
                let new = one.traces.iter().filter(|it| other.traces.binary_search(it).is_err());
                props.extend(new.map(|it| it.part()).filter(|&at| one.props.get(at).is_some()));
            }
            fires.extend(one.fires.iter().filter(|it| other.fires.binary_search(it).is_err()));
        }
        [props, fires]
    }

    /// The flames that can light something within `reach` of a point.
    fn flames_near(&self, look: Look, board: &Board, point: Vec3, reach: f32) -> Vec<Vec3> {
        let flames = self.fires.iter().map(|&at| look.point(board, at) + Vec3::Y * FLAME);
        flames.filter(|it| (*it - point).with_y(0.0).length() < reach + FIRELIGHT).collect()
    }

    /// How much firelight falls on something that moves, from 0 to 1.
    pub fn firelight_at(&self, board: &Board, point: Vec3) -> f32 {
        firelight(&self.flames_near(Look::Diorama, board, point, 0.0), point, Vec3::Y)
    }

    /// Works firelight into a mesh that lies within `reach` of a point, so that a frame pays nothing.
    pub(super) fn light(
        &self,
        mesh: &mut Mesh,
        look: Look,
        board: &Board,
        (point, reach): (Vec3, f32),
    ) {
        let flames = self.flames_near(look, board, point, reach);
        let batches = mesh.batches.iter_mut().filter(|_| !flames.is_empty());
        for vertex in batches.flat_map(|batch| &mut batch.vertices) {
            let [x, y, z, _] = vertex.normal.map(|axis| (f32::from(axis) - 128.0) / 127.0);
            let share = firelight(&flames, vertex.position.into(), Vec3::new(x, y, z));
            vertex.light[3] = 1 + (share * 255.0) as u16;
        }
    }
}

fn firelight(flames: &[Vec3], point: Vec3, normal: Vec3) -> f32 {
    let share = |&flame: &Vec3| {
        let near = (1.0 - flame.distance(point) / FIRELIGHT).max(0.0);
        let facing = normal.dot((flame - point).normalize_or_zero());
        near * near * (1.2 + facing).max(0.3)
    };
    flames.iter().map(share).sum::<f32>().min(1.0)
}
