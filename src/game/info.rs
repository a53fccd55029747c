//! What is true of a game in every position, and how it is asked for.

use serde::Serialize;

use super::{DiscColour, TermInfo};
use crate::base::Value;
use crate::base::syntax::{Parsed, parse_all};
use crate::search::{Algorithm, CaptureRule, Depth};
use crate::strength::{self, Formula, Strength, TermName};

pub(crate) trait Described: Sized {
    /// Ways to start it, for `help games`: what follows `new`, and what that game is.
    const EXAMPLES: &[(&str, &str)];

    /// Its entries in the web page's list of games.
    const OFFERS: &[Offer];

    /// Reads what follows `new`. X is to move.
    fn read_game(input: &str) -> Parsed<'_, NewGame<Self>>;

    fn info(&self) -> GameInfo;
}

/// A game as it is offered to someone who types nothing.
#[derive(Debug, Serialize)]
pub(crate) struct Offer {
    /// The name that people know it by.
    pub title: &'static str,
    pub aim: &'static str,
    /// What follows `new`, with `{}` for each of the blanks.
    pub pattern: &'static str,
    pub blanks: &'static [Blank],
}

/// Something to choose about a game, such as its number of rows.
#[derive(Debug, Serialize)]
pub(crate) struct Blank {
    pub label: &'static str,
    pub usual: &'static str,
    /// With none, it is written freely.
    pub values: &'static [&'static str],
}

impl Offer {
    /// What follows `new`, if nothing is chosen.
    pub(crate) fn usual(&self) -> String {
        let fill = |words: String, blank: &Blank| words.replacen("{}", blank.usual, 1);
        self.blanks.iter().fold(self.pattern.into(), fill)
    }
}

impl Blank {
    pub(crate) const fn new(
        label: &'static str,
        usual: &'static str,
        values: &'static [&'static str],
    ) -> Self {
        Self {
            label,
            usual,
            values,
        }
    }

    /// A number from `least` to 8.
    pub(crate) const fn count(label: &'static str, usual: &'static str, least: usize) -> Self {
        const NUMBERS: &[&str] = &["0", "1", "2", "3", "4", "5", "6", "7", "8"];
        Self::new(label, usual, NUMBERS.split_at(least).1)
    }
}

/// A game's facts. Those that most games share come from [`GameInfo::default`].
#[derive(Clone, Debug)]
pub(crate) struct GameInfo {
    /// As it follows `new`.
    pub name: String,
    /// The rules in a sentence or two.
    pub summary: String,
    /// The rules in a few short paragraphs, for `rules`: the aim, the moves, and how to type one.
    pub rules: Vec<String>,
    pub goal: Goal,
    /// The colours of X's pieces and of O's, where they are not crosses and noughts.
    pub colours: Option<[DiscColour; 2]>,
    /// The search that the game comes with. It answers at once.
    pub usual_search: (Algorithm, Depth),
    /// A term with a number, such as `open(2)`, has an entry for each, from 0.
    pub terms: Vec<TermInfo>,
    /// How many weights the term `cells(...)` takes, if the game has it.
    pub cells: Option<usize>,
    /// The formulas of the two named strengths.
    pub basic: String,
    pub improved: String,
    /// How to find the places that a term counts, if the board's labels do not show it.
    pub key_to_places: Option<String>,
    /// Whether chance makes some of the moves.
    pub has_chance: bool,
    /// What quiescence may do, if the game has captures.
    pub captures: Option<CaptureRule>,
    /// Whether every draw takes all the plies that are left, since it fills the board.
    pub draws_fill_the_board: bool,
    /// Whether all positions at one depth have as many moves, so that a mean is a sum over a count.
    pub is_uniform: bool,
    /// Whether the notation is a standard one that has the side to move, so that nothing may follow it.
    pub notation_has_turn: bool,
    pub estimates: Estimates,
    /// If an estimate is too shallow to blame a move alone, the depth at which the blame must hold too.
    pub depth_to_blame: Option<u32>,
}

/// What the sides play for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// A win is worth this much and a draw nothing. An unfinished position is held below a win.
    Win(i32),
    /// The lead in points, which changes by at least `step`.
    Margin { step: i32 },
    /// A number that is given for each ending. Nobody is said to win.
    Payoff,
}

/// How `review` and `compare` judge a position that is too large to solve.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Estimates {
    /// So small that a whole game takes seconds.
    pub depth: u32,
    /// Two estimates must differ by this much before one move is called better.
    /// With none, only a proof is trusted, and `review N` solves any position, however long it takes.
    pub margin: Option<i32>,
}

impl Default for GameInfo {
    fn default() -> Self {
        Self {
            name: String::new(),
            summary: String::new(),
            rules: Vec::new(),
            goal: Goal::Payoff,
            colours: None,
            usual_search: (Algorithm::AlphaBeta, Depth::Plies(4)),
            terms: Vec::new(),
            cells: None,
            basic: "0".into(),
            improved: "0".into(),
            key_to_places: None,
            has_chance: false,
            captures: None,
            draws_fill_the_board: false,
            is_uniform: false,
            notation_has_turn: false,
            depth_to_blame: None,
            estimates: Estimates {
                depth: 6,
                margin: None,
            },
        }
    }
}

impl GameInfo {
    pub(crate) fn term_names(&self) -> Vec<TermName> {
        self.terms.iter().map(|term| term.name).collect()
    }

    /// The number of this game's term of that name.
    pub(crate) fn term_number(&self, wanted: TermName) -> Option<usize> {
        let is_wanted = |term: &TermInfo| term.name.as_str() == wanted.as_str();
        self.terms.iter().position(is_wanted)
    }

    /// The formula that a strength stands for. One with a term that the game lacks gives way to `basic`.
    pub(crate) fn formula(&self, strength: &Strength) -> Formula {
        let text = match strength {
            Strength::Custom(formula) if self.missing_term(formula).is_none() => {
                return Formula::clone(formula);
            }
            Strength::Basic | Strength::Custom(_) => &self.basic,
            Strength::Improved => &self.improved,
        };
        parse_all(text, |input| strength::formula(input, &self.term_names()))
            .expect("a game's named formulas use its own terms")
    }

    /// The first term of a formula that this game lacks.
    pub(crate) fn missing_term(&self, formula: &Formula) -> Option<TermName> {
        let mut used = formula.terms().into_iter().map(|(_, term)| term);
        used.find(|&term| match term.cell {
            Some(cell) => self.cells != Some(cell.of),
            None => self.term_number(term).is_none(),
        })
    }
}

impl Goal {
    /// What a formula's value counts as in an unfinished position. No guess outranks a win.
    pub(crate) fn held_below_a_win(self, guess: Value) -> Value {
        match self {
            Self::Win(win) => guess.clamp((1 - win).into(), (win - 1).into()),
            Self::Margin { .. } | Self::Payoff => guess,
        }
    }
}

/// A game as it is named after `new`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NewGame<G> {
    Exact(G),
    /// The name left something open. The text says how else to start it.
    Guessed(G, String),
    /// Exactly this game. The text says how something in its name was read.
    Remarked(G, String),
    /// A written tree whose numbers are to be drawn at random.
    Random(G),
}

impl<G> NewGame<G> {
    pub(crate) fn state(&self) -> &G {
        match self {
            Self::Exact(state)
            | Self::Guessed(state, _)
            | Self::Remarked(state, _)
            | Self::Random(state) => state,
        }
    }

    pub(crate) fn convert<S: From<G>>(self) -> NewGame<S> {
        match self {
            Self::Exact(state) => NewGame::Exact(state.into()),
            Self::Guessed(state, remark) => NewGame::Guessed(state.into(), remark),
            Self::Remarked(state, remark) => NewGame::Remarked(state.into(), remark),
            Self::Random(state) => NewGame::Random(state.into()),
        }
    }
}
