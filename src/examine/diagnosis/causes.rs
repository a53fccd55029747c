//! The table of causes: each likely bug, in words for a student. A word in braces is a blank to fill in.

use std::borrow::Cow;
use std::fmt::Display;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cause {
    /// The word that other programs know it by.
    pub name: &'static str,
    /// What the program does, to follow "It".
    pub symptom: Cow<'static, str>,
    /// Whole sentences on where to look.
    pub remedy: Cow<'static, str>,
    /// The symptoms of other bugs that give the very same answers.
    pub look_alikes: Vec<String>,
}

const fn cause(name: &'static str, symptom: &'static str, remedy: &'static str) -> Cause {
    Cause {
        name,
        symptom: Cow::Borrowed(symptom),
        remedy: Cow::Borrowed(remedy),
        look_alikes: Vec::new(),
    }
}

impl Cause {
    /// Fills in a blank.
    pub(super) fn with(self, blank: &str, words: impl Display) -> Self {
        let fill = |text: &str| text.replace(&format!("{{{blank}}}"), &words.to_string());
        Self {
            symptom: fill(&self.symptom).into(),
            remedy: fill(&self.remedy).into(),
            ..self
        }
    }

    /// Adds to the end of the remedy.
    pub(super) fn and(mut self, more: &str) -> Self {
        self.remedy.to_mut().push_str(more);
        self
    }

    pub(crate) fn advice(&self) -> String {
        let mut advice = format!("It {}. {}", self.symptom, self.remedy);
        if !self.look_alikes.is_empty() {
            let others = self.look_alikes.join(", or if it ");
            advice += &format!(" The answers are the same if it {others}.");
        }
        advice
    }
}

// Writing the answer.

pub(super) const NUMBERING: Cause = cause(
    "numbering",
    "counts {used}, but its answers were read as counted {agreed}",
    "Change that, or use --numbering {option}.",
);
pub(super) const ROW_COLUMN: Cause = cause(
    "row-column",
    "swaps row and column",
    "Give the row first; in a name such as c1 the letter is the column. Look for board[x][y] where \
     board[y][x] is meant.",
);
pub(super) const SAME_ANSWER: Cause = cause(
    "same-answer",
    "answers `{answer}` to every position",
    "Check that it reads the board, and that the best move is ever set.",
);

// Choosing the move.

pub(super) const SIGN: Cause = cause(
    "sign",
    "{mix}",
    "Change sides at each ply. Take {picks}, with every value from its own view.",
);
pub(super) const ONE_SIDE: Cause = cause(
    "one-side",
    "is right as {right} and wrong as {wrong}",
    "Look for a fixed '{right}' where the side to move belongs. If it is meant to play only {right}, \
     use --side {option}.",
);
pub(super) const LOST_DEFAULT: Cause = cause(
    "lost-default",
    "answers `{answer}` when every move loses, since no move beats the first best value",
    "Start that below the value of a loss, and not at 0, or start from the first legal move.",
);
pub(super) const STARTS_AT_ZERO: Cause = cause(
    "best-starts-at-zero",
    "starts its best value at 0, so it finds no move when every value is below that",
    "Start from minus infinity, or from the first move's value.",
);
pub(super) const BOUND_AS_TIE: Cause = cause(
    "bound-as-tie",
    "takes an alpha-beta bound for a tie: after a cut, a value equal to the best means \"at most\"",
    "At the root compare with >, not >=, or give each move a fresh window.",
);
pub(super) const FIXED_ORDER: Cause = cause(
    "fixed-order",
    "always takes the first free cell or move of the order {order}, so the values play no part",
    "Look for >= at the root with pruning that returns alpha, a best value that is never updated, or a \
     tried move that is never taken back.",
);
pub(super) const SLOW_WIN: Cause = cause(
    "slow-win",
    "is sound, but all wins look alike to it, so it passes over a win in one",
    "In its search, make a win worth a little less for each ply that it takes. If it prints a value, \
     that must still be the full worth of a win.",
);

// The depth, and the values there.

pub(super) const SHALLOW: Cause = cause(
    "shallow",
    "plays as if it stopped at depth {depth}, and misses what lies more than {plies} ahead",
    "Look for a depth limit, or a loop that returns early.",
);
/// More for a search that stops at depth 1 or 2.
pub(super) const IF_VERY_SHALLOW: &str = " If it only follows rules, such as to win or to block, it has no search yet and needs one. A bug that \
     spoils every value from below, such as a best value that starts at 0 at each level, or a wrong move or value \
     handed up, looks the same.";
pub(super) const TOO_DEEP: Cause = cause(
    "too-deep",
    "searches to depth {depth}, where the task is depth {task}",
    "The move at the root is the first ply, and each side's move is one more.",
);
pub(super) const TO_THE_END: Cause = cause(
    "too-deep",
    "searches to the end of the game{how}, where the task is depth {task}",
    "Hand the depth down, one less at each ply, and return the strength when it reaches 0.",
);
pub(super) const STRENGTH: Cause = cause(
    "strength",
    "searches rightly, but with a strength that {fault}",
    "Set up the first board, and compare its numbers with `show strength`.",
);

// Means.

pub(super) const MEAN_FOR_MINIMUM: Cause = cause(
    "averaging",
    "averages over {what}",
    "The opponent will choose the reply that is worst for it: take the minimum there.",
);
pub(super) const WRONG_MEAN: Cause =
    cause("averaging", "averages over {what}", "The task is {task}.");
pub(super) const NO_MEAN: Cause = cause(
    "no-mean",
    "takes the worst reply, as minimax does, in place of the mean",
    "The task is {task}.",
);
pub(super) const CUTS_A_MEAN: Cause = cause(
    "integer-division",
    "cuts the fraction off a mean, so moves that differ look tied",
    "Divide in floating point: `(double) sum / count` in Java or C, and `/` in place of `//` in Python.",
);
pub(super) const ROUNDS_A_MEAN: Cause = cause(
    "integer-division",
    "rounds a mean to a whole number, so moves that differ look tied",
    "Compare the means as they are, and round one only to print it.",
);

// The end of the game.

pub(super) const WRONG_DRAW: Cause = cause(
    "draw-as-loss",
    "scores a draw as {result}",
    "A finished game has three cases, and a draw is worth 0. Look for an `else` that takes two of them.",
);
pub(super) const MISSING_LINE: Cause = cause(
    "missing-line",
    "does not see {lines}",
    "Check the list of lines, or the loop bounds, where it looks for one.",
);
pub(super) const FULL_BOARD_DRAW: Cause = cause(
    "full-board-draw",
    "misses a win by the move that fills the board",
    "Look for a line first, and then for a full board.",
);
pub(super) const PASS: Cause = cause(
    "pass",
    "{what} where a side has no move, and does not let it pass",
    "The game is over only when neither side can move. Otherwise search on, with the other side to move.",
);
pub(super) const PLAYS_PAST_WIN: Cause = cause(
    "plays-past-win",
    "searches on after a line is made, so both sides may get one",
    "Test for a line at every node, before it tries any move, and not only on a full board.",
);

// Bookkeeping.

pub(super) const MOVE_AS_VALUE: Cause = cause(
    "move-as-value",
    "hands back a move where its caller expects a value",
    "Below the root, return the best value. Only the root returns the move that has it.",
);
pub(super) const MOVE_FROM_BELOW: Cause = cause(
    "move-from-below",
    "answers with the {which} move of its best line, and not with the move that it tried",
    "Keep the value that the recursive call returns, but not its move: the best move is the loop's own.",
);
pub(super) const NO_UNDO: Cause = cause(
    "no-undo",
    "does not take a tried move back, so later moves are tried on a fuller board",
    "Empty the cell after the recursive call, or give each move a deep copy of the board.",
);
pub(super) const BEST_OVERWRITTEN: Cause = cause(
    "best-overwritten",
    "shares one best move among all levels of the search, so deeper calls overwrite the root's",
    "Keep the best move in a local variable, or set it only at the root.",
);
pub(super) const BOUNDS_IN_TABLE: Cause = cause(
    "stale-table",
    "keeps alpha-beta's bounds in a table as if they were exact values",
    "Store with each value whether it is exact or a bound, and use a bound only outside the window.",
);
pub(crate) const STALE_TABLE: Cause = cause(
    "stale-table",
    "reuses an earlier result wrongly",
    "Look for a table that keeps an alpha-beta bound as an exact value, or whose key lacks the side or \
     the depth.",
);
