//! Playing any game. The layers above know a game only through [`State`].
//!
//! A method without a comment is the one of that name in [`GameState`].

#![allow(
    clippy::useless_conversion,
    reason = "`with_game!` also expands for games whose moves need no conversion"
)]

mod backend;
mod moves;
mod nodes;
mod reading;
mod strength;

use crate::base::{Random, Value};
use crate::games::list::{State, with_game};
use crate::games::{BoardError, Diagram, GameState, Goal, Move, MoveError};
use crate::search::{Algorithm, Depth, Game, Side};

/// The game.
impl State {
    pub(crate) fn game_name(&self) -> String {
        with_game!(self, game => game.game_name())
    }

    pub(crate) fn rules_in_words(&self) -> String {
        with_game!(self, game => game.rules_in_words())
    }

    pub(crate) fn rules_in_full(&self) -> Vec<String> {
        with_game!(self, game => game.rules_in_full())
    }

    pub(crate) fn goal(&self) -> Goal {
        with_game!(self, game => game.goal())
    }

    /// What a win is worth, if the sides play only to win.
    pub(crate) fn win_value(&self) -> Option<Value> {
        match self.goal() {
            Goal::Win(win) => Some(win.into()),
            Goal::Margin { .. } | Goal::Payoff => None,
        }
    }

    /// Whether a value is that of a won or a lost game, which no estimate reaches.
    pub(crate) fn is_win_or_loss(&self, value: &Value) -> bool {
        self.win_value() == Some(value.abs())
    }

    pub(crate) fn usual_search(&self) -> (Algorithm, Depth) {
        with_game!(self, game => game.usual_search())
    }

    pub(crate) fn has_board(&self) -> bool {
        with_game!(self, game => game.has_board())
    }

    pub(crate) fn uses_depth(&self) -> bool {
        with_game!(self, game => game.uses_depth())
    }

    pub(crate) fn is_uniform(&self) -> bool {
        with_game!(self, game => game.is_uniform())
    }

    pub(crate) fn side_name(&self, side: Side) -> &'static str {
        with_game!(self, game => game.side_name(side))
    }

    pub(crate) fn start(&self, first: Side) -> Self {
        with_game!(self, game => game.start(first).into())
    }

    pub(crate) fn randomised(&self, random: &mut Random) -> Self {
        with_game!(self, game => game.randomised(random).into())
    }

    pub(crate) fn setup(&self, text: &str, first: Side) -> Result<Self, BoardError> {
        with_game!(self, game => GameState::setup(game, text, first).map(Into::into))
    }
}

/// The position.
impl State {
    pub(crate) fn turn(&self) -> Side {
        with_game!(self, game => game.turn())
    }

    pub(crate) fn viewpoint(&self) -> Side {
        with_game!(self, game => game.viewpoint())
    }

    pub(crate) fn viewpoint_name(&self) -> &'static str {
        self.side_name(self.viewpoint())
    }

    pub(crate) fn outcome(&self) -> Option<Value> {
        with_game!(self, game => game.outcome())
    }

    pub(crate) fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Fails with how the game ended, if it has.
    pub(crate) fn check_unfinished(&self) -> Result<(), MoveError> {
        let Some(for_x) = self.outcome() else {
            return Ok(());
        };
        let ending = match (self.goal(), Side::ahead(&for_x)) {
            (Goal::Payoff, _) => "this is a leaf".to_owned(),
            (_, None) => "it was a draw".to_owned(),
            (_, Some(winner)) => format!("{winner} had already won"),
        };
        Err(MoveError::Over(format!("The game is over: {ending}.")))
    }

    /// Whether this is a board before its first move.
    pub(crate) fn is_opening(&self) -> bool {
        self.has_board() && *self == self.start(self.turn())
    }

    pub(crate) fn plies_left(&self) -> u32 {
        with_game!(self, game => game.plies_left())
    }

    pub(crate) fn usual_plies_left(&self) -> u32 {
        with_game!(self, game => game.usual_plies_left())
    }

    pub(crate) fn score(&self, side: Side) -> i32 {
        with_game!(self, game => game.score(side))
    }

    pub(crate) fn is_within_solvers_reach(&self) -> bool {
        with_game!(self, game => game.is_within_solvers_reach())
    }

    pub(crate) fn estimate_depth(&self) -> u32 {
        with_game!(self, game => game.estimate_depth())
    }

    pub(crate) fn estimate_margin(&self) -> Option<Value> {
        with_game!(self, game => game.estimate_margin()).map(Value::from)
    }

    pub(crate) fn is_quick_to_solve(&self) -> bool {
        with_game!(self, game => game.is_quick_to_solve())
    }

    pub(crate) fn canonical(&self) -> Self {
        with_game!(self, game => game.canonical().into())
    }

    /// The random numbers that belong to a seed and this position.
    /// So `hint` predicts `go`, and an undo changes nothing.
    pub(crate) fn random_stream(&self, seed: u64) -> Random {
        let mut parts = vec![seed];
        parts.extend(self.seed_parts());
        Random::new(&parts)
    }

    pub(crate) fn seed_parts(&self) -> Vec<u64> {
        with_game!(self, game => game.seed_parts())
    }

    pub(crate) fn notation(&self) -> String {
        with_game!(self, game => game.notation())
    }

    /// The notation and then the side to move, which [`setup`](Self::setup) reads back.
    pub(crate) fn notation_with_turn(&self) -> String {
        format!("{} {}", self.notation(), self.side_name(self.turn()))
    }

    pub(crate) fn diagram(&self) -> Option<Diagram> {
        with_game!(self, game => game.diagram())
    }

    /// The diagram of the position after a move, with that move marked as the last.
    pub(crate) fn diagram_after(&self, choice: Move) -> Option<Diagram> {
        let landing = self.diagram()?.landing(choice);
        let mut diagram = self.after(choice).diagram()?;
        diagram.last = landing.filter(|&square| diagram.holder(square) == Some(self.turn()));
        Some(diagram)
    }

    /// The diagram at the end of a line of play, with its last move marked.
    pub(crate) fn diagram_after_all(&self, line: &[Move]) -> Option<Diagram> {
        match line.split_last() {
            Some((&last, before)) => self.after_all(before).diagram_after(last),
            None => self.diagram(),
        }
    }
}

/// The library's [`Game`] for any [`State`].
pub(crate) struct AnyGame;

impl Game for AnyGame {
    type Position = State;
    type Move = Move;

    fn to_move(&self, state: &State) -> Side {
        state.turn()
    }

    fn moves(&self, state: &State) -> impl Iterator<Item = Move> {
        state.moves().into_iter()
    }

    fn play(&self, state: &State, choice: Move) -> State {
        state.after(choice)
    }

    fn outcome(&self, state: &State) -> Option<Value> {
        state.outcome()
    }

    fn probabilities(&self, state: &State) -> Option<Vec<Value>> {
        state.probabilities()
    }
}
