//! The list of games. A new game is its own file, and a line at the end of this one.

use nom::Parser;
use nom::combinator::opt;

use super::evaluation::term_names;
use super::{GameState, NewGame};
use crate::base::syntax::Parsed;
use crate::strength::TermName;

/// Makes [`State`], and all else that must name every game.
macro_rules! games {
    ($($(#[$attribute:meta])* $variant:ident($state:ty),)+) => {
        /// A position of any game, with its rules.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum State {
            $($(#[$attribute])* $variant($state),)+
        }

        $(
            $(#[$attribute])*
            impl From<$state> for State {
                fn from(state: $state) -> Self {
                    Self::$variant(state)
                }
            }

            $(#[$attribute])*
            impl Listed for $state {
                fn inside(state: &State) -> Option<&Self> {
                    match state {
                        State::$variant(own) => Some(own),
                        _ => None,
                    }
                }
            }
        )+

        /// Works out an expression with `$game` bound to the game's own state inside a [`State`].
        macro_rules! with_game {
            ($any:expr, $game:ident => $expression:expr) => {
                match $any {
                    $($(#[$attribute])* State::$variant($game) => $expression,)+
                }
            };
        }
        pub(super) use with_game;

        pub(super) const KINDS: &[GameKind] = &[$($(#[$attribute])* GameKind::of::<$state>(),)+];
    };
}

/// One of the games of the list.
pub(super) trait Listed: GameState + Into<State> {
    /// The game's own state, if it is this game's.
    fn inside(state: &State) -> Option<&Self>;
}

/// What is known of a game before there is a position of it.
pub(super) struct GameKind {
    pub examples: &'static [(&'static str, &'static str)],
    pub term_names: fn() -> Vec<TermName>,
    /// Gives `None` if the text names another game.
    pub read: for<'a> fn(&'a str) -> Parsed<'a, Option<NewGame<State>>>,
}

impl GameKind {
    const fn of<G: Listed>() -> Self {
        Self {
            examples: G::EXAMPLES,
            term_names: term_names::<G>,
            read: |input| opt(G::read_game.map(NewGame::convert)).parse(input),
        }
    }
}

games! {
    TicTacToe(super::tic_tac_toe::Board),
    Tree(super::tree::TreeState),
    ConnectFour(super::connect4::ConnectFour),
    Othello(super::othello::Othello),
    Checkers(super::checkers::Checkers),
    Nim(super::nim::Nim),
    #[cfg(test)]
    Test(super::test_game::TestGame),
}
