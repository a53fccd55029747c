//! Naming a program's likely bug from its answers alone.
//!
//! Each usual bug is played by a [`Suspect`], which either explains all the answers or is ruled out.

mod cause;
mod faulty_search;
mod fit;
mod game_faults;
mod habits;
mod inquiry;
mod means;
mod model;
mod reading;
mod rulebook;
mod signs;
mod strengths;
mod suspect;
mod suspects;
mod tie_order;

pub(crate) use cause::Cause;
pub(super) use faulty_search::{each_form, suspect};
pub(super) use game_faults::{GameFaults, NoGameFaults};
pub(super) use inquiry::diagnose;
pub(super) use model::{Model, Pick};
pub(super) use reading::{NUMBERINGS, Reading};
pub(super) use rulebook::Rulebook;
pub(super) use signs::sign_cause;
pub(super) use strengths::strength_suspects;
pub(super) use suspect::{Admitted, Imitation, Suspect};
