//! The screens. None imports another: they name each other through `Destination`.

pub mod battle;
pub mod broken_map;
pub mod campaign;
pub mod editor;
pub mod expedition;
pub mod help;
pub mod live_reload;
pub mod load;
pub mod map_list;
pub mod quit;
pub mod replay_viewer;
pub mod resume;
pub mod settings;
pub mod skirmish;
pub mod title;
pub mod transfer;
