//! What a game is. `games/kalah.rs` is a whole example.
//!
//! A game's type is a position together with the rules that it is played by. It has four small parts:
//! its facts ([`Described`]), its rules ([`GameRules`]), how it is written ([`Notation`]), and what a formula can
//! count in it ([`Terms`]).

mod clicks;
mod diagram;
mod info;
mod move_text;
mod notation;
pub(crate) mod pasted_board;
mod pasted_rows;
mod rules;
mod terms;

pub(crate) use clicks::Click;
pub(crate) use diagram::{Diagram, DiscColour, NotePlace, Piece, PieceShape, Square, Surface};
pub(crate) use info::{Blank, Described, Estimates, GameInfo, Goal, NewGame, Offer};
pub(crate) use move_text::{MoveText, Numbering, by, index, move_number, side};
pub(crate) use notation::{LineError, MoveError, Notation};
pub(crate) use pasted_board::{BoardError, is_board_line};
pub(crate) use pasted_rows::is_rule;
pub(crate) use rules::{GameOf, GameRules, MAX_PLIES, Move, Turn};
pub(crate) use terms::{TermInfo, Terms};
