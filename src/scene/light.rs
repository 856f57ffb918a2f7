//! Fog as a light map: one texel a face, which fades rather than snaps.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::grid::{Direction, Extent, Face};
use crate::rules::{Field, View};

const FADE_SECONDS: f32 = 0.3;

/// A texel's channels are the light on its face, and on that face's N, E and W edges.
#[derive(Clone, PartialEq)]
pub struct Light {
    /// One more face on every side, for the edges of the rim.
    pub size: Extent,
    pub texels: Arc<Vec<u8>>,
    fading: BTreeMap<Face, bool>,
}

impl Light {
    pub fn new(view: &View) -> Self {
        let extent = view.board.extent();
        let size = Extent::new(extent.width + 2, extent.height + 2);
        let level = if view.side.is_none() { u8::MAX } else { 0 };
        let texels = Arc::new(vec![level; usize::from(size.width) * usize::from(size.height) * 4]);
        let mut light = Self { size, texels, fading: BTreeMap::new() };
        for face in extent.faces().filter(|&face| level == 0 && view.sees(face)) {
            light.set(face, u8::MAX);
        }
        light
    }

    fn index(&self, face: Face) -> Option<usize> {
        let texel = Face::new(face.x + 1, face.y + 1);
        self.size
            .contains(texel)
            .then(|| (texel.y as usize * usize::from(self.size.width) + texel.x as usize) * 4)
    }

    /// The light that a vertex finds at its texel and channel.
    pub fn level(&self, [x, y, channel]: [u16; 3]) -> u8 {
        let texel = usize::from(y) * usize::from(self.size.width) + usize::from(x);
        self.texels.get(texel * 4 + usize::from(channel)).copied().unwrap_or(0)
    }

    fn get(&self, face: Face) -> u8 {
        self.index(face).map_or(0, |index| self.texels[index])
    }

    fn set(&mut self, face: Face, level: u8) {
        let Some(index) = self.index(face) else { return };
        Arc::make_mut(&mut self.texels)[index] = level;
        for way in Direction::ALL {
            let edge = face.border(way);
            if let Some(index) = self.index(edge.face) {
                let brighter = level.max(self.get(face.neighbor(way)));
                Arc::make_mut(&mut self.texels)[index + 1 + edge.side as usize] = brighter;
            }
        }
    }

    pub fn fade(&mut self, faces: &[Face], is_lit: bool) {
        self.fading.extend(faces.iter().map(|&face| (face, is_lit)));
    }

    pub fn advance(&mut self, seconds: f32) {
        let step = (seconds / FADE_SECONDS * 255.0).ceil() as u8;
        for (face, is_lit) in std::mem::take(&mut self.fading) {
            let level = if is_lit {
                self.get(face).saturating_add(step)
            } else {
                self.get(face).saturating_sub(step)
            };
            self.set(face, level);
            if level != if is_lit { u8::MAX } else { 0 } {
                self.fading.insert(face, is_lit);
            }
        }
    }

    pub fn is_fading(&self) -> bool {
        !self.fading.is_empty()
    }
}
