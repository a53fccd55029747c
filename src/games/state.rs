//! Playing any game. The layers above know a game only through [`State`].
//!
//! A method without a comment is the one of that name in [`GameState`].

use rustc_hash::FxHashSet;

use super::list::{State, with_game};
use super::{BoardError, Diagram, GameState, Goal, Move, MoveError, MoveText, Numbering};
use crate::base::{Random, Stop, Value, Watch};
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

    pub(crate) fn file_format(&self) -> u64 {
        with_game!(self, game => game.file_format())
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

    pub(crate) fn is_quick_to_solve(&self) -> bool {
        with_game!(self, game => game.is_quick_to_solve())
    }

    pub(crate) fn canonical(&self) -> Self {
        with_game!(self, game => game.canonical().into())
    }

    /// The chance that belongs to a seed and this position.
    /// So `hint` predicts `go`, and an undo changes nothing.
    pub(crate) fn chance(&self, seed: u64) -> Random {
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
        diagram.last = landing.filter(|&square| {
            diagram
                .piece(square)
                .is_some_and(|piece| piece.owner() == Some(self.turn()))
        });
        Some(diagram)
    }
}

/// The moves.
impl State {
    pub(crate) fn moves(&self) -> Vec<Move> {
        with_game!(self, game => game.moves().map(Into::into).collect())
    }

    pub(crate) fn after(&self, choice: Move) -> Self {
        with_game!(self, game => GameState::after(game, own(choice)).into())
    }

    /// The position after a line of play.
    pub(crate) fn after_all(&self, line: &[Move]) -> Self {
        line.iter()
            .fold(self.clone(), |state, &choice| state.after(choice))
    }

    /// Plays at random until `is_far_enough` says so, given the plies so far and the position.
    /// It never ends the game: where every move would, it stops short.
    pub(crate) fn after_random_moves(
        &self,
        random: &mut Random,
        mut is_far_enough: impl FnMut(u32, &Self) -> bool,
    ) -> Self {
        let mut state = self.clone();
        let mut plies = 0;
        while !is_far_enough(plies, &state) {
            let mut moves = state.moves();
            moves.retain(|&choice| !state.after(choice).is_over());
            let Some(choice) = random.pick(&moves) else {
                break;
            };
            state = state.after(choice);
            plies += 1;
        }
        state
    }

    /// Every position that play can reach from here, by the fewest plies that lead to it.
    /// `None` if there are more than `limit`.
    pub(crate) fn positions_by_ply(
        &self,
        limit: usize,
        watch: &Watch,
    ) -> Result<Option<Vec<Vec<Self>>>, Stop> {
        let mut seen = FxHashSet::default();
        let mut by_ply = Vec::new();
        let mut current = vec![self.clone()];
        let mut pacer = watch.pacer();
        while !current.is_empty() {
            let mut next = Vec::new();
            for state in &current {
                pacer.step()?;
                let children = state.moves().into_iter().map(|choice| state.after(choice));
                next.extend(children.filter(|child| seen.insert(child.clone())));
                if seen.len() >= limit {
                    return Ok(None);
                }
            }
            by_ply.push(current);
            current = next;
        }
        Ok(Some(by_ply))
    }

    /// The name of one of this position's moves.
    pub(crate) fn name(&self, choice: Move) -> String {
        with_game!(self, game => game.move_name(own(choice)))
    }

    /// The names of several of this position's moves.
    pub(crate) fn names(&self, moves: &[Move]) -> Vec<String> {
        moves.iter().map(|&choice| self.name(choice)).collect()
    }

    /// Each move of a line of play from here, with the position that it is played in.
    pub(crate) fn walk(&self, line: &[Move]) -> Vec<(Self, Move)> {
        let mut steps = Vec::new();
        let mut state = self.clone();
        for &choice in line {
            let next = state.after(choice);
            steps.push((state, choice));
            state = next;
        }
        steps
    }

    /// The names of the moves of a line of play from here.
    pub(crate) fn line_names(&self, line: &[Move]) -> Vec<String> {
        self.walk(line)
            .iter()
            .map(|(state, choice)| state.name(*choice))
            .collect()
    }

    pub(crate) fn fits_numbering(&self, text: &MoveText, numbering: Numbering) -> Option<bool> {
        with_game!(self, game => game.fits_numbering(text, numbering))
    }

    pub(crate) fn forced_pass(&self) -> Option<Move> {
        with_game!(self, game => game.forced_pass().map(Into::into))
    }

    pub(crate) fn played_on(&self) -> Option<Self> {
        with_game!(self, game => game.played_on().map(Into::into))
    }

    pub(crate) fn plies_to_draw(&self) -> Option<u32> {
        with_game!(self, game => game.plies_to_draw())
    }

    pub(crate) fn reminder(&self) -> Option<String> {
        with_game!(self, game => game.reminder())
    }

    pub(crate) fn twins(&self, choice: Move) -> Vec<Move> {
        with_game!(self, game => game.twins(own(choice)).into_iter().map(Into::into).collect())
    }

    pub(crate) fn centrality(&self, choice: Move) -> Option<u32> {
        with_game!(self, game => game.centrality(own(choice)))
    }

    /// Whether `order centre` means anything in this game.
    pub(crate) fn has_centre(&self) -> bool {
        self.moves()
            .into_iter()
            .any(|choice| self.centrality(choice).is_some())
    }

    pub(crate) fn effect(&self, choice: Move) -> Option<String> {
        with_game!(self, game => game.effect(own(choice)))
    }

    /// The moves that end the game with a win. A game for points has none.
    pub(crate) fn wins_at_once(&self) -> Vec<Move> {
        let Some(win) = self.win_value() else {
            return Vec::new();
        };
        let won = Some(self.turn().view(win));
        let mut moves = self.moves();
        moves.retain(|&choice| self.after(choice).outcome() == won);
        moves
    }

    /// A game for points has none.
    pub(crate) fn blocks(&self) -> Vec<Move> {
        if self.win_value().is_none() {
            return Vec::new();
        }
        with_game!(self, game => game.blocks().into_iter().map(Into::into).collect())
    }

    pub(crate) fn merits(&self, choice: Move) -> Vec<String> {
        with_game!(self, game => game.merits(own(choice)))
    }
}

/// A move as the game's own type.
pub(super) fn own<M: From<Move>>(choice: Move) -> M {
    M::from(choice)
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
