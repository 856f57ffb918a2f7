//! The player's settings, and their file.

use serde::{Deserialize, Serialize};

use crate::grid::Shape;
use crate::platform::{Shelf, Store};
use crate::scene::Look;
use crate::ui::Bindings;

const VERSION: u32 = 1;
const NAME: &str = "settings";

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
    /// These three are in percent.
    pub interface_scale: u16,
    pub speed: u16,
    pub volume: u16,
    pub muted: bool,
    pub reduced_motion: bool,
    pub quality: Quality,
    pub fullscreen: bool,
    pub keys: Bindings,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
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

    /// The stored settings, or the usual ones if there are none.
    pub fn load(store: &dyn Store) -> Result<Self, String> {
        let Some(text) = store.read(Shelf::Settings, NAME)? else { return Ok(Self::default()) };
        let text = text.trim_start_matches('\u{feff}');
        let damaged = |error: ron::error::SpannedError| {
            format!("they are damaged at line {}", error.span.start.line)
        };
        if ron::from_str::<Header>(text).map_err(damaged)?.version > VERSION {
            return Err("they were made by a newer Ninefold".to_owned());
        }
        let read: Self = ron::from_str(text).map_err(damaged)?;
        let (interface_scale, speed) =
            (read.interface_scale.clamp(50, 300), read.speed.clamp(25, 1000));
        Ok(Self { interface_scale, speed, volume: read.volume.min(100), ..read })
    }

    /// Stores only what differs from `before`, because another window may have changed the rest.
    pub fn save_changes(&self, before: &Self, store: &dyn Store) -> Result<(), String> {
        let stored = Self::load(store)?;
        macro_rules! merged {
            ($($field:ident),*) => {
                Self { $($field: if self.$field == before.$field { stored.$field } else { self.$field.clone() }),* }
            };
        }
        let merged = merged!(
            version,
            view_3d,
            bricks,
            free_camera,
            interface_scale,
            speed,
            volume,
            muted,
            reduced_motion,
            quality,
            fullscreen,
            keys
        );
        let text =
            ron::ser::to_string_pretty(&merged, ron::ser::PrettyConfig::new().new_line("\n"));
        store.write(Shelf::Settings, NAME, &(text.map_err(|error| error.to_string())? + "\n"))
    }
}
