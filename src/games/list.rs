//! The list of games. A new game is its own file, and a line at the end of this one.

use nom::Parser;
use nom::combinator::opt;

use crate::base::syntax::Parsed;
use crate::game::{Described, NewGame, Offer};

/// Makes [`AnyPosition`], and all else that must name every game.
macro_rules! games {
    ($($(#[$attribute:meta])* $variant:ident($position:ty),)+) => {
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum AnyPosition {
            $($(#[$attribute])* $variant($position),)+
        }

        $(
            $(#[$attribute])*
            impl From<$position> for AnyPosition {
                fn from(position: $position) -> Self {
                    Self::$variant(position)
                }
            }
        )+

        /// Works out an expression with `$game` bound to the game's own position inside an [`AnyPosition`].
        macro_rules! with_game {
            ($any:expr, $game:ident => $expression:expr) => {
                match $any {
                    $($(#[$attribute])* $crate::games::list::AnyPosition::$variant($game) => $expression,)+
                }
            };
        }
        pub(super) use with_game;

        pub(super) const KINDS: &[GameKind] = &[$($(#[$attribute])* GameKind::of::<$position>(),)+];
    };
}

/// What is known of a game before there is a position of it.
pub(super) struct GameKind {
    pub examples: &'static [(&'static str, &'static str)],
    pub offers: &'static [Offer],
    /// Gives `None` if the text names another game.
    pub read: for<'a> fn(&'a str) -> Parsed<'a, Option<NewGame<AnyPosition>>>,
}

impl GameKind {
    const fn of<G: Described>() -> Self
    where
        AnyPosition: From<G>,
    {
        Self {
            examples: G::EXAMPLES,
            offers: G::OFFERS,
            read: |input| opt(G::read_game.map(NewGame::convert)).parse(input),
        }
    }
}

games! {
    // It comes first, since the name of a file may begin like any other game's.
    Class(super::class_game::ClassGame),
    TicTacToe(super::tic_tac_toe::Board),
    Tree(super::tree::WrittenTree),
    ConnectFour(super::connect4::ConnectFour),
    Othello(super::othello::Othello),
    Checkers(super::checkers::Checkers),
    Nim(super::nim::Nim),
    Kalah(super::kalah::Kalah),
    Chess(super::chess::Chess),
    #[cfg(test)]
    Track(super::track::Track),
}
