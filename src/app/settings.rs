//! The player's settings, and their file.

use serde::{Deserialize, Serialize};

use crate::formats::versioned::{self, RecordError};
use crate::grid::Shape;
use crate::scene::Look;
use crate::storage::Document;
use crate::ui::Bindings;

/// Version 2 added the volumes of music and ambience.
const VERSION: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Quality {
    /// High, until frames turn out to be slow.
    Automatic,
    Low,
    Medium,
    High,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    pub view_3d: bool,
    pub bricks: bool,
    pub free_camera: bool,
    /// These five are in percent.
    pub interface_scale: u16,
    pub speed: u16,
    pub volume: u16,
    pub music_volume: u16,
    pub ambience_volume: u16,
    pub muted: bool,
    pub reduced_motion: bool,
    pub quality: Quality,
    pub fullscreen: bool,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            view_3d: true,
            bricks: false,
            free_camera: false,
            interface_scale: 100,
            speed: 100,
            volume: 60,
            music_volume: 60,
            ambience_volume: 60,
            muted: false,
            reduced_motion: false,
            quality: Quality::Automatic,
            fullscreen: false,
            keys: Bindings::default(),
        }
    }
}

impl Settings {
    pub fn look(&self) -> Look {
        match (self.view_3d, self.bricks) {
            (true, _) => Look::Diorama,
            (false, true) => Look::Map(Shape::Bricks),
            (false, false) => Look::Map(Shape::Hexagons),
        }
    }

    /// Makes the changes that lead from `before` to `after`, and no others: another window may
    /// have changed the rest.
    pub fn follow(&mut self, before: &Self, after: &Self) {
        macro_rules! follow {
            ($($field:ident),*) => {
                // Naming every field makes a forgotten one a compile error.
                let Self { version: _, keys: _, $($field),* } = *after;
                $(if $field != before.$field {
                    self.$field = $field;
                })*
            };
        }
        follow!(
            view_3d,
            bricks,
            free_camera,
            interface_scale,
            speed,
            volume,
            music_volume,
            ambience_volume,
            muted,
            reduced_motion,
            quality,
            fullscreen
        );
        self.keys.follow(&before.keys, &after.keys);
    }
}

impl Document for Settings {
    fn from_text(text: &str) -> Result<Self, RecordError> {
        let read: Self = versioned::read(text, VERSION)?;
        let (interface_scale, speed) =
            (read.interface_scale.clamp(50, 300), read.speed.clamp(25, 1000));
        // One volume served for everything in version 1.
        let volumes = [read.volume, read.music_volume, read.ambience_volume];
        let [volume, music_volume, ambience_volume] =
            volumes.map(|it| if read.version == 1 { read.volume } else { it }.min(100));
        Ok(Self {
            version: VERSION,
            interface_scale,
            speed,
            volume,
            music_volume,
            ambience_volume,
            ..read
        })
    }

    fn to_text(&self) -> String {
        versioned::write(self)
    }
}
