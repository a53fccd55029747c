//! Questions to answer by hand, each with the working that explains it.

mod leaves;
mod marking;
mod positions;
mod question;
mod subject;
mod uct;
mod unknown;

pub(crate) use leaves::{Fate, LeafChoice};
pub(crate) use positions::random_position;
pub(crate) use question::{Ask, Quantity, Question, question};
pub(crate) use subject::Subject;
pub(crate) use uct::UctTable;
pub(crate) use unknown::PrunedRange;
