//! What the window should open on.

use std::path::PathBuf;

use crate::formats::Source;
use crate::session::{Replay, Session};

pub enum Launch {
    Menu,
    /// `file` is the map's, to be watched.
    Battle {
        session: Box<Session>,
        is_3d: Option<bool>,
        file: Option<PathBuf>,
    },
    Replay(Replay),
    /// The one in this file, or else the built-in one.
    Campaign(Option<String>),
    EditFile(PathBuf),
    /// A map that has no file to go back to.
    EditCopy(Source),
}
