//! What a game must say about itself to work in every command. `nim.rs` is a whole example.

use std::fmt::Debug;
use std::hash::Hash;

use super::{BoardError, Diagram, Move, MoveError, MoveText, NewGame, Numbering};
use crate::base::syntax::Parsed;
use crate::base::{Random, Value};
use crate::search::{Algorithm, BySide, CaptureRule, Depth, Side};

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

/// A position together with the rules that it is played by.
pub(crate) trait GameState: Clone + Debug + Eq + Hash + Send + Sync + 'static {
    /// A pass is a move, and so is a whole multiple jump.
    type Move: Copy + Eq + From<Move> + Into<Move>;
    /// Something that a formula can count for one side.
    type Term: Copy + Eq + Send + Sync;

    /// Ways to start it, for `help games`: what follows `new`, and what that game is.
    const EXAMPLES: &[(&str, &str)];
    /// Each term's name, and what it counts. A term with a number has a row for each, from 0.
    const TERMS: &[(&str, Self::Term, &str)];
    const BASIC: &str;
    const IMPROVED: &str;

    /// Reads what follows `new`. X is to move.
    fn read_game(input: &str) -> Parsed<'_, NewGame<Self>>;

    /// The game's name, as `read_game` reads it.
    fn game_name(&self) -> String;

    /// The rules in a sentence or two.
    fn rules_in_words(&self) -> String;

    fn goal(&self) -> Goal;

    /// The search that the game comes with. It answers at once.
    fn usual_search(&self) -> (Algorithm, Depth);

    /// The first position of this game, with `first` to move.
    fn start(&self, first: Side) -> Self;

    /// Whose turn it is, or would be if the game were not over. A side may move twice in a row.
    fn turn(&self) -> Side;

    /// The legal moves in reading order. There are none once the game is over, and only then.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// The position after a legal move.
    fn after(&self, choice: Self::Move) -> Self;

    /// What a finished game is worth to X, or `None` while play goes on.
    fn outcome(&self) -> Option<Value>;

    /// The most plies that the game can still last.
    fn plies_left(&self) -> u32;

    /// The name of one of this position's moves.
    fn move_name(&self, choice: Self::Move) -> String;

    /// The legal move that a text names in an unfinished game, or why it names none.
    fn read_move(&self, text: &MoveText, numbering: Numbering) -> Result<Self::Move, MoveError>;

    /// The position on one line, without the side to move.
    fn notation(&self) -> String;

    /// Reads a position of this game, which a side to move may follow.
    /// Where neither the text nor the position says whose turn it is, it is `first`'s.
    fn setup(&self, text: &str, first: Side) -> Result<Self, BoardError>;

    fn count_term(&self, term: Self::Term, side: Side) -> i32;

    /// The board, if the game is played on one.
    fn diagram(&self) -> Option<Diagram>;

    // Most games can leave the rest as they are. First, more rules.

    /// A side's points so far.
    fn score(&self, _side: Side) -> i32 {
        0
    }

    /// The pass, if it is the only legal move. Records may leave it out, and it is made for a person.
    fn forced_pass(&self) -> Option<Self::Move> {
        None
    }

    /// The position without its clocks, if the game is drawn when that stands for the third time.
    fn repetition_key(&self) -> Option<Self> {
        None
    }

    /// Whether a side must capture, if the game has exchanges for quiescence to follow.
    fn capture_rule(&self) -> Option<CaptureRule> {
        None
    }

    fn is_capture(&self, _choice: Self::Move) -> bool {
        false
    }

    /// The plies from here to a draw, if every draw takes as many.
    fn plies_to_draw(&self) -> Option<u32> {
        Some(self.plies_left())
    }

    /// About how long the game can still last, leaving out plies such as passes that seldom come.
    fn usual_plies_left(&self) -> u32 {
        self.plies_left()
    }

    /// Whether all positions at one depth have as many moves, so that a mean is a sum over a count.
    fn is_uniform(&self) -> bool {
        false
    }

    /// The moves that keep the opponent from winning at once, where some other move would not.
    fn blocks(&self) -> Vec<Self::Move> {
        let opponent = self.turn().other();
        let has_lost =
            |state: &Self| state.outcome().as_ref().and_then(Side::ahead) == Some(opponent);
        let is_safe = |choice: &Self::Move| {
            let after = self.after(*choice);
            !after.moves().any(|reply| has_lost(&after.after(reply)))
        };
        if self.moves().all(|choice| is_safe(&choice)) {
            return Vec::new();
        }
        self.moves().filter(is_safe).collect()
    }

    /// In a game of lines, the position with these marks, whether or not play can come to it, as it
    /// may in a program with a bug. A set has a bit for each square of the diagram.
    fn with_marks(&self, _marks: BySide<u64>, _turn: Side) -> Option<Self> {
        None
    }

    // Words for a person.

    /// The rules in a few short paragraphs, for `rules`: the aim, the moves, and how to type one.
    fn rules_in_full(&self) -> Vec<String> {
        vec![self.rules_in_words()]
    }

    /// What is easy to miss in this position, to show beside the board: `must capture: 22x15`.
    fn reminder(&self) -> Option<String> {
        None
    }

    /// What a move does, to follow "X plays b2 and": `scores 3`.
    fn effect(&self, _choice: Self::Move) -> Option<String> {
        None
    }

    /// What speaks for a move in a hint, each to follow "It": `blocks a threat of O`.
    fn merits(&self, choice: Self::Move) -> Vec<String> {
        self.effect(choice).into_iter().collect()
    }

    /// The names of the squares or lines that a term counts.
    fn term_places(&self, _term: Self::Term, _side: Side) -> Vec<String> {
        Vec::new()
    }

    /// How to find those places, if the board's labels do not show it.
    fn key_to_places(&self) -> Option<&'static str> {
        None
    }

    // Moves as people and records write them.

    /// Whether a word that is no cell is written like a move of this game, legal or not.
    /// `read_move` is given only such words.
    fn is_move_word(&self, _word: &str) -> bool {
        false
    }

    /// The moves of a transcript that is written as one word, such as `f5d6c3`.
    fn split_transcript(&self, _text: &MoveText) -> Option<Vec<MoveText>> {
        None
    }

    /// The legal moves that a text could stand for, if the game's records shorten moves.
    fn readings(&self, _text: &MoveText) -> Vec<Self::Move> {
        Vec::new()
    }

    /// Whether a numbering puts this text on the board, or `None` if numbering plays no part in it.
    fn fits_numbering(&self, _text: &MoveText, _numbering: Numbering) -> Option<bool> {
        None
    }

    /// The position as if it were still open, if it is a draw by length. Records play on past those,
    /// so `after` must take the moves of that position in this one.
    fn played_on(&self) -> Option<Self> {
        None
    }

    // Symmetry and the centre, for tables and move ordering.

    /// The one position that stands for this one and its turns and flips. No term tells them apart.
    fn canonical(&self) -> Self {
        self.clone()
    }

    /// A position with the same values and as large a tree. Tables keep one entry for both.
    fn table_key(&self) -> Self {
        self.canonical()
    }

    /// The other moves that are the same as `choice` by a turn or a flip of the board.
    fn twins(&self, _choice: Self::Move) -> Vec<Self::Move> {
        Vec::new()
    }

    /// How near the centre a move is, the greatest being the nearest, if the game has a centre.
    fn centrality(&self, _choice: Self::Move) -> Option<u32> {
        None
    }

    // How much can be solved, and how the rest is estimated.

    /// Whether positions like this one are solved by the hundred in a second or two.
    /// It is a rule and not a time limit, so that every machine gives the same answers.
    fn is_quick_to_solve(&self) -> bool {
        true
    }

    /// Whether `review` and `compare` solve this position, which should take a second at most.
    /// If not, they estimate. This too is a rule and not a time limit.
    fn is_within_solvers_reach(&self) -> bool {
        self.is_quick_to_solve()
    }

    /// How far those estimates look. It is so small that a whole game takes seconds.
    fn estimate_depth(&self) -> u32 {
        6
    }

    /// Two estimates must differ by this much before `review` trusts that one move is better.
    /// `None` where only a proof is trusted: `review N` then solves any position, however long it takes.
    fn estimate_margin(&self) -> Option<i32> {
        None
    }

    /// No position gives a larger count of this term.
    fn term_limit(_term: Self::Term) -> u32 {
        512
    }

    // Saved files.

    /// Numbers that set this position's chance apart from others'. Saved games depend on them.
    fn seed_parts(&self) -> Vec<u64> {
        self.notation().bytes().map(u64::from).collect()
    }

    // Only a homework tree changes these.

    /// Whether its positions are played on and rated by a formula, and not written out with their values.
    fn has_board(&self) -> bool {
        true
    }

    fn side_name(&self, side: Side) -> &'static str {
        match side {
            Side::X => "X",
            Side::O => "O",
        }
    }

    /// The side that a search from here counts for.
    fn viewpoint(&self) -> Side {
        self.turn()
    }

    /// Whether a search can stop before the end of the game, and rate what it finds.
    fn uses_depth(&self) -> bool {
        true
    }

    /// Each move's probability in reading order, if chance makes the move here.
    /// [`turn`](Self::turn) is then the side that chooses next.
    fn probabilities(&self) -> Option<Vec<Value>> {
        None
    }

    /// A move's probability as people write it, if chance makes the move.
    fn written_probability(&self, _choice: Self::Move) -> Option<String> {
        None
    }

    fn is_chance(&self) -> bool {
        self.probabilities().is_some()
    }

    /// What an unfinished position is worth to X, if the game says so itself in place of a formula.
    fn estimate(&self) -> Option<Value> {
        None
    }

    /// The node's name, if the game is a tree that is written out and gives it one.
    fn given_name(&self) -> Option<String> {
        None
    }

    /// The way to the node, such as `2.1`, if the game is a tree that is written out.
    fn node_path(&self) -> Option<String> {
        None
    }

    /// The values of the leaves below, from left to right, if the game is a tree that is written out.
    fn given_leaves(&self) -> Vec<Value> {
        Vec::new()
    }

    /// The game that chance makes of a [`NewGame::Random`].
    fn randomised(&self, _random: &mut Random) -> Self {
        self.clone()
    }
}
