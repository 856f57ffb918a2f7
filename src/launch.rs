//! What the window should open on.

use std::path::PathBuf;

use crate::expedition::Code;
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
    /// A battle named by the page's address, which a reload names again.
    #[allow(dead_code, reason = "only the web has an address")]
    Address {
        session: Box<Session>,
        is_3d: Option<bool>,
    },
    Replay(Replay),
    /// The one in this file, or else the built-in one.
    Campaign(Option<String>),
    /// The run of this code, or else the latest.
    Expedition(Option<Code>),
    EditFile(PathBuf),
    /// A map that has no file to go back to.
    EditCopy(Source),
}
