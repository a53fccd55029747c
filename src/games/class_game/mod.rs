//! The class's own game, whose rules are a teacher's program.
//!
//! The program answers questions about positions, and a [`RuleBook`] keeps the answers. A saved file carries some of
//! them, and a book that is read from one has no program to ask.

mod board;
mod book;
mod names;
mod node;
mod position;
mod protocol;
mod saved;
mod source;
mod squares;
mod survey;
mod terms;

pub(crate) use book::RuleBook;
pub(crate) use position::ClassGame;
pub(crate) use saved::SavedBook;
pub(crate) use source::{RulesProgram, RulesSource};
pub(crate) use survey::MAX_SMALL_GAME;
pub(super) use terms::terms_met;
