//! The moves of any game, and the lines of play that they make.

use rustc_hash::FxHashSet;

use super::{AnyGame, State};
use crate::base::{Random, Stop, Watch};
use crate::fast::Shortcuts;
use crate::game::{GameRules, Move};
use crate::games::list::with_game;
use crate::search::Captures;

impl State {
    pub(crate) fn moves(&self) -> Vec<Move> {
        with_game!(&self.position, game => game.moves().collect())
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

    /// The pass, if it is the only legal move. Records may leave it out, and it is made for a person.
    pub(crate) fn forced_pass(&self) -> Option<Move> {
        match self.moves()[..] {
            [only] if self.name(only) == "pass" && !self.is_written_tree() => Some(only),
            _ => None,
        }
    }

    /// What quiescence follows, if the game has captures.
    pub(crate) fn captures(&self) -> Option<Captures<AnyGame>> {
        Some(Captures {
            rule: self.info.captures?,
            is_capture: |state, choice| state.is_capture(choice),
        })
    }

    /// The other moves that lead to the same position as `choice`, but for a turn or a flip of the board.
    pub(crate) fn twins(&self, choice: Move) -> Vec<Move> {
        let position = self.after(choice).canonical();
        let mut moves = self.moves();
        moves.retain(|&other| other != choice && self.after(other).canonical() == position);
        moves
    }

    /// Whether `order centre` means anything in this game.
    pub(crate) fn has_centre(&self) -> bool {
        self.moves()
            .into_iter()
            .any(|choice| self.centrality(choice).is_some())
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

    /// The moves that keep the opponent from winning at once. A game for points has none.
    pub(crate) fn blocks(&self) -> Vec<Move> {
        if self.win_value().is_none() {
            return Vec::new();
        }
        with_game!(&self.position, game => game.blocks())
    }
}
