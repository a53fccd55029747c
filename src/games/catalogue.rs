//! What can be asked of all games together: which there are, and which terms they have.

use std::mem::discriminant;
use std::sync::LazyLock;

use super::State;
use super::class_game::terms_met;
use super::list::{GameKind, KINDS};
use super::tic_tac_toe::{Board, Rules};
use crate::base::syntax::{Parsed, SyntaxError, next_word, parse_all, refuse, unknown};
use crate::game::pasted_board::{GridSize, measure};
use crate::game::{NewGame, Offer};
use crate::search::Side;
use crate::strength::{Strength, TermName};

/// What may follow `new`, each with what that game is.
pub(crate) fn game_examples() -> impl Iterator<Item = (&'static str, &'static str)> {
    KINDS.iter().flat_map(|kind| kind.examples.iter().copied())
}

pub(crate) fn game_offers() -> impl Iterator<Item = &'static Offer> {
    KINDS.iter().flat_map(|kind| kind.offers)
}

/// The words that name a game.
pub(crate) fn game_words() -> Vec<&'static str> {
    let mut words: Vec<&str> = game_examples()
        .map(|(example, _)| next_word(example))
        .collect();
    words.retain(|word| word.starts_with(char::is_alphabetic));
    words.dedup();
    words
}

/// A game as it follows `new`.
pub(crate) fn parse_game(input: &str) -> Parsed<'_, NewGame<State>> {
    for kind in KINDS {
        if let (rest, Some(game)) = (kind.read)(input)? {
            return Ok((rest, game.convert()));
        }
    }
    if is_a_tree(input) {
        return refuse(
            next_word(input),
            "For a homework tree, type `new tree` before it.",
        );
    }
    let known = game_words()
        .into_iter()
        .chain(["a size such as 5x5 k4", "a file such as game.py"]);
    refuse(next_word(input), unknown("a game", next_word(input), known))
}

/// Whether a text is a homework tree in brackets, as it would follow `new tree`.
pub(crate) fn is_a_tree(text: &str) -> bool {
    text.contains(['[', '(']) && read_game(&format!("tree {text}")).is_ok()
}

pub(crate) fn read_game(text: &str) -> Result<NewGame<State>, SyntaxError> {
    parse_all(text, parse_game)
}

/// The name of another game that a written board is a position of. The current game in another size is tried first.
pub(crate) fn game_that_fits(board: &str, current: &State) -> Option<String> {
    let examples = game_examples().map(|(example, _)| example.to_owned());
    let mut names: Vec<String> = examples.collect();
    if let Some(GridSize { rows, cols }) = measure(board) {
        let size = format!("{rows}x{cols}");
        let name = current.game_name();
        let first_word = next_word(&name);
        let resized = if first_word.starts_with(char::is_alphabetic) {
            format!("{first_word} {size}")
        } else {
            name.replacen(first_word, &size, 1)
        };
        names.insert(0, resized);
        names.push(size);
    }
    let games = names.iter().filter_map(|name| read_game(name).ok());
    let mut positions = games.filter_map(|game| game.state().setup(board, Side::X).ok());
    positions.next().map(|position| position.game_name())
}

/// The game that the program starts with.
impl Default for State {
    fn default() -> Self {
        Board::from(Rules::scoring()).into()
    }
}

impl State {
    /// The name that people know the game by, whatever its size.
    pub(crate) fn title(&self) -> String {
        if self.is_written_tree() {
            return "Homework tree".into();
        }
        let name = self.game_name();
        let is_its_kind = |kind: &&GameKind| matches!((kind.read)(&name), Ok((_, Some(_))));
        // One kind of game may be played to win or for points.
        let has_its_goal = |offer: &&Offer| {
            read_game(&offer.usual())
                .is_ok_and(|game| discriminant(&game.state().goal()) == discriminant(&self.goal()))
        };
        let kind = KINDS.iter().find(is_its_kind);
        let offer = kind.and_then(|kind| kind.offers.iter().find(has_its_goal));
        offer.map_or(name, |offer| offer.title.into())
    }
}

/// For the few features that are one game's alone.
impl State {
    pub(crate) fn tic_tac_toe(&self) -> Option<&Board> {
        self.of_game()
    }
}

impl NewGame<State> {
    /// The game, where a guess or a draw by chance would pass unseen.
    pub(crate) fn exact(self) -> Result<State, String> {
        match self {
            Self::Exact(state) | Self::Remarked(state, _) => Ok(state),
            Self::Guessed(state, _) => Err(format!(
                "Say how many in a row count, as in `{}`.",
                state.game_name()
            )),
            Self::Random(_) => {
                Err("Name a game that is not left to chance, such as classic.".into())
            }
        }
    }
}

/// A strength, which may use the terms of any game.
pub(crate) fn parse_strength(input: &str) -> Parsed<'_, Strength> {
    static ALL_TERMS: LazyLock<Vec<TermName>> = LazyLock::new(|| {
        let mut terms: Vec<TermName> = Vec::new();
        let games = game_examples().filter_map(|(example, _)| read_game(example).ok());
        for term in games.flat_map(|game| game.state().info().term_names()) {
            match terms
                .iter_mut()
                .find(|known| known.as_str() == term.as_str())
            {
                Some(known) => known.limit = known.limit.max(term.limit),
                None => terms.push(term),
            }
        }
        terms
    });
    Strength::parse(input, &[&ALL_TERMS[..], &terms_met()].concat())
}
