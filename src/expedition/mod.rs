//! An expedition: a company's run across a branching map of generated battles, from one seed.
//!
//! A screen shows `Storage::journal`, and changes it through `Storage` alone:
//! `begin_expedition`, `choose_on_expedition`, and the battle screen's usual `keep_battle` and
//! `finish_battle`.

mod carried;
mod code;
mod fighting;
mod journal;
mod land;
mod lots;
mod member;
mod offers;
mod recording;
mod route;
mod run;
mod soundness;
mod summary;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use code::{Code, CodeError};
pub use journal::{Journal, Past};
pub use member::Member;
pub use offers::Offer;
pub use route::{Encounter, Stop};
pub use run::{Choice, ChoiceError, Ending, Fought, Run, Stage};
pub use summary::Summary;
