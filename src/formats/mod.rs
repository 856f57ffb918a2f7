//! Text in and out: map, class and campaign files, and what is said when they are wrong.

pub mod board_file;
mod campaign;
mod diagnostics;
mod expedition;
pub mod form;
mod link;
mod map;
mod ron;
mod source;
pub mod stock;
#[cfg(test)]
mod tests;
pub mod versioned;

pub use self::campaign::enlist::Fighter;
pub use self::campaign::pack::pack;
pub use self::campaign::read::{CampaignReading, is_campaign, read_campaign, read_packed};
pub use self::diagnostics::{Diagnostic, Errors, Severity, full_width_cause, narrowed};
pub use self::expedition::read::{ExpeditionReading, is_expedition, read_expedition};
pub use self::expedition::squad::{fighter_class, read_with_squad};
pub use self::link::{map_from_link, map_to_link};
pub use self::map::board::WIDEST;
#[cfg(test)]
pub use self::map::classes::MOST_CLASSES;
pub use self::map::draft::{Draft, DraftSide, DraftUnit, USUAL_SQUAD, place as place_text};
pub use self::map::ground::Ground;
pub use self::map::habits::Habits;
pub use self::map::read::{Reading, read_accepted, read_map, read_to_edit, read_unfinished};
pub use self::map::resize::{resized, without_lost_places};
pub use self::map::sides::USUAL_NAMES;
pub use self::ron::folding::is_unspaced;
pub use self::ron::reader::{Node, Reader};
pub use self::ron::splices::Splices;
pub use self::ron::write::{block as block_text, text as quoted_text};
pub use self::source::{Encoding, LARGEST_FILE, OpenError, Opener, Source};
pub use self::versioned::RecordError;
