//! Naming a program's likely bug from its answers alone.
//!
//! Each usual bug is a suspect: a row of [`causes`] with a [`model`] of a search that has it. The
//! [`simulator`] plays as that search would, which either admits all the answers or rules it out.
//! One that admits them is named only if its [`fit`] is far better than that of any sound search.

mod causes;
mod fit;
mod habits;
mod inquiry;
mod lines;
mod model;
mod reading;
mod simulator;
mod slips;
mod strengths;
mod suspects;

pub(super) use causes::{Cause, STALE_TABLE};
pub(super) use inquiry::diagnose;
