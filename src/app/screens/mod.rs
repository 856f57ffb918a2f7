//! The screens. None imports another: they name each other through `Destination`.

pub mod battle;
pub mod campaign;
pub mod editor;
pub mod help;
pub mod live_reload;
pub mod load;
pub mod map_list;
pub mod replay_viewer;
pub mod settings;
pub mod skirmish;
pub mod title;
