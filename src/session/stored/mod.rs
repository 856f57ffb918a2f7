//! Saves and replays as text.
//!
//! These structs mirror the rules' types on purpose: those may change, and what is stored may not.
//! Every version is read by the same structs, and a field that one lacks says so.

mod command;
mod position;
mod record;
mod stats;
mod steps;
mod words;

pub use steps::Bookmark;
