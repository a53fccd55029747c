//! What follows `new`.

use nom::Parser;
use nom::combinator::opt;

use super::{Change, Command};
use crate::base::syntax::{Parsed, SyntaxError, keyword, skip_blanks};
use crate::games::tic_tac_toe::Rules;
use crate::games::{self, State, parse_game};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NewGame {
    Board(Rules),
    Guessed(Rules),
    Other(games::NewGame<State>),
}

pub(crate) fn read_game(text: &str) -> Result<NewGame, SyntaxError> {
    games::read_game(text).map(NewGame::of)
}

impl NewGame {
    fn of(game: games::NewGame<State>) -> Self {
        match game {
            games::NewGame::Exact(State::Board(board)) => Self::Board(board.rules),
            games::NewGame::Guessed(State::Board(board), _) => Self::Guessed(board.rules),
            other => Self::Other(other),
        }
    }

    pub(crate) fn exact_rules(&self) -> Result<Rules, String> {
        match self {
            Self::Board(rules) => Ok(*rules),
            Self::Guessed(rules) => Err(format!("Say how many in a row count, as in `{rules}`.")),
            Self::Other(_) => {
                Err("Name a board game, such as classic, scoring or `5x5 k4`.".into())
            }
        }
    }
}

pub(super) fn new(input: &str) -> Parsed<'_, Command> {
    let (input, _) = opt(keyword("game")).parse(input)?;
    if skip_blanks(input).is_empty() {
        return Ok((input, Change::New(None).into()));
    }
    parse_game
        .map(|game| Change::New(Some(NewGame::of(game))).into())
        .parse(input)
}
