//! The moves of any game, and the lines of play that they make.
//!
//! A method without a comment is the one of that name in [`GameState`].

use rustc_hash::FxHashSet;

use crate::base::{Random, Stop, Watch};
use crate::games::list::{State, with_game};
use crate::games::{AnyGame, GameState, Move, MoveText, Numbering};
use crate::search::{BySide, Captures, Side};

impl State {
    pub(crate) fn moves(&self) -> Vec<Move> {
        with_game!(self, game => game.moves().map(Into::into).collect())
    }

    pub(crate) fn after(&self, choice: Move) -> Self {
        with_game!(self, game => GameState::after(game, choice.into()).into())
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
        with_game!(self, game => game.move_name(choice.into()))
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

    pub(crate) fn repetition_key(&self) -> Option<Self> {
        with_game!(self, game => game.repetition_key().map(Into::into))
    }

    /// What quiescence follows, if the game has captures.
    pub(crate) fn captures(&self) -> Option<Captures<AnyGame>> {
        Some(Captures {
            rule: with_game!(self, game => game.capture_rule())?,
            is_capture: |state, choice| with_game!(state, game => game.is_capture(choice.into())),
        })
    }

    pub(crate) fn with_marks(&self, marks: BySide<u64>, turn: Side) -> Option<Self> {
        with_game!(self, game => game.with_marks(marks, turn).map(Into::into))
    }

    pub(crate) fn plies_to_draw(&self) -> Option<u32> {
        with_game!(self, game => game.plies_to_draw())
    }

    pub(crate) fn reminder(&self) -> Option<String> {
        with_game!(self, game => game.reminder())
    }

    pub(crate) fn twins(&self, choice: Move) -> Vec<Move> {
        with_game!(self, game => game.twins(choice.into()).into_iter().map(Into::into).collect())
    }

    pub(crate) fn centrality(&self, choice: Move) -> Option<u32> {
        with_game!(self, game => game.centrality(choice.into()))
    }

    /// Whether `order centre` means anything in this game.
    pub(crate) fn has_centre(&self) -> bool {
        self.moves()
            .into_iter()
            .any(|choice| self.centrality(choice).is_some())
    }

    pub(crate) fn effect(&self, choice: Move) -> Option<String> {
        with_game!(self, game => game.effect(choice.into()))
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
        with_game!(self, game => game.merits(choice.into()))
    }
}
