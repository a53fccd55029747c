//! Reports as text for people, 80 columns wide.

mod accuracy;
mod count;
pub(crate) mod examine;
mod grid;
mod matches;
