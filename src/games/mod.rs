//! The games, a file or a folder each. The layers above know them all as one [`State`].

mod catalogue;
mod checkers;
mod chess;
mod class_game;
mod connect4;
mod kalah;
mod list;
mod nim;
mod othello;
#[cfg(test)]
pub(crate) mod samples;
mod state;
#[cfg(test)]
mod tests;
pub(crate) mod tic_tac_toe;
#[cfg(test)]
mod track;
mod tree;

pub(crate) use catalogue::{
    game_examples, game_offers, game_that_fits, game_words, is_a_tree, parse_game, parse_strength,
    read_game,
};
pub(crate) use class_game::{
    ClassGame, MAX_SMALL_GAME, RuleBook, RulesProgram, RulesSource, SavedBook,
};
pub(crate) use state::{AnyGame, LONGEST_GAME, MoveStack, SharedTable, State};
pub(crate) use tree::{Unknown, WrittenTree};
