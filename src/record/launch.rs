//! What the window should open on.

use super::replay::Replay;
use super::session::Session;

pub enum Launch {
    Menu,
    Battle { session: Box<Session>, is_3d: Option<bool> },
    Replay(Replay),
}
