//! Each move under averaging, expectimax, minimax and perfect play.

use super::SoFar;
use super::judge::{Basis, Judge};
use super::solution::Refutation;
use crate::base::{Stop, Value, Watch, greatest};
use crate::game::Move;
use crate::games::State;
use crate::player::{Engine, Player, Ties};
use crate::search::{Algorithm, Deepening, Frontier};

#[derive(Clone, Debug)]
pub(crate) struct Comparison {
    pub state: State,
    /// Its depth and strength serve all but perfect play.
    pub player: Player,
    pub average: Column,
    pub expectimax: Column,
    pub minimax: Column,
    /// An estimate, where the solver does not reach.
    pub perfect: Column,
    pub basis: Basis,
    /// Whether the average's choice is proved to give up value, or very clearly seems to.
    pub is_mistake: bool,
    pub refutation: Option<Refutation>,
}

/// What one search makes of the moves.
#[derive(Clone, Debug, Default)]
pub(crate) struct Column {
    /// In reading order, as far as the work got.
    pub values: Vec<(Move, Value)>,
    pub choice: Option<Move>,
}

impl Column {
    pub(crate) fn value(&self, choice: Move) -> Option<&Value> {
        self.values
            .iter()
            .find(|(other, _)| *other == choice)
            .map(|(_, value)| value)
    }

    fn fill(&mut self, state: &State, mut engine: Engine, seed: u64) -> Result<(), Stop> {
        for choice in state.moves() {
            if let Some(value) = engine.value_of(state, choice, seed)? {
                self.values.push((choice, value));
            }
        }
        self.choice = engine.best(state, seed)?;
        Ok(())
    }
}

pub(crate) fn compare(
    state: &State,
    player: &Player,
    seed: u64,
    watch: &Watch,
) -> SoFar<Comparison> {
    let player = Player {
        algorithm: Algorithm::Average,
        frontier: Frontier::Recursion,
        deepening: Deepening::Off,
        ..player.clone()
    };
    let mut judge = Judge::new(None, watch);
    let mut comparison = Comparison {
        state: state.clone(),
        player,
        average: Column::default(),
        expectimax: Column::default(),
        minimax: Column::default(),
        perfect: Column::default(),
        basis: judge.usual_basis(state),
        is_mistake: false,
        refutation: None,
    };
    let ending = comparison.fill(&mut judge, seed, watch);
    (comparison, ending)
}

impl Comparison {
    /// The quickest parts come first, so that a stop leaves the most to show.
    fn fill(&mut self, judge: &mut Judge, seed: u64, watch: &Watch) -> Result<(), Stop> {
        let state = &self.state;
        let engine = |algorithm: Algorithm| Engine::new(self.player.using(algorithm), watch);
        let mut averaging = engine(Algorithm::Average);
        let depth = self.player.plies(state);
        self.average.values = averaging.averages(state, state.viewpoint(), depth)?;
        self.average.choice = averaging.best(state, seed)?;
        drop(averaging);

        self.minimax.fill(state, engine(Algorithm::Minimax), seed)?;
        self.expectimax
            .fill(state, engine(Algorithm::Expectimax), seed)?;

        self.basis = judge.basis_for_all_moves(state)?;
        for choice in state.moves() {
            let value = judge.value_of(state, choice, self.basis)?;
            self.perfect.values.push((choice, value));
        }
        if state.is_chance() {
            return Ok(());
        }
        // Of the best moves, it is the one that the player's own rule for ties would take.
        let best: Vec<Move> = match self.player.ties {
            Ties::Quickest if state.is_within_solvers_reach() => {
                judge.perfect.candidates(state, seed)?
            }
            _ => greatest(&self.perfect.values, Value::cmp),
        };
        let mut ranking = engine(Algorithm::Perfect).ranking(state, seed)?.into_iter();
        self.perfect.choice = ranking.find(|choice| best.contains(choice));

        if let Some((chosen, best)) = self.average.choice.zip(self.perfect.choice)
            && self.perfect.value(chosen) != self.perfect.value(best)
            && (self.basis == Basis::Proof || judge.verdict(state, chosen)?.better.is_some())
        {
            self.is_mistake = true;
            self.refutation = judge.refute(state, chosen, self.basis)?;
        }
        Ok(())
    }
}
