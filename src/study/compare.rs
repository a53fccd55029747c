//! Each move under averaging, minimax and perfect play.

use super::SoFar;
use super::judge::Judge;
use super::solution::Refutation;
use crate::base::{Stop, Value, Watch};
use crate::games::{Move, State};
use crate::player::{Engine, Player};
use crate::search::{Algorithm, Frontier};

#[derive(Clone, Debug)]
pub(crate) struct Comparison {
    pub state: State,
    /// Its depth and strength serve both averaging and minimax.
    pub player: Player,
    pub average: Column,
    pub minimax: Column,
    /// An estimate, where the solver does not reach.
    pub perfect: Column,
    /// If the average's choice gives up value.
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

    fn fill(&mut self, state: &State, engine: &mut Engine, seed: u64) -> Result<(), Stop> {
        for choice in state.moves() {
            if let Some(value) = engine.value_of(state, choice, seed)? {
                self.values.push((choice, value));
            }
        }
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
        ..player.clone()
    };
    let mut comparison = Comparison {
        state: state.clone(),
        player,
        average: Column::default(),
        minimax: Column::default(),
        perfect: Column::default(),
        refutation: None,
    };
    let ending = comparison.fill(seed, watch);
    (comparison, ending)
}

impl Comparison {
    /// The quickest parts come first, so that a stop leaves the most to show.
    fn fill(&mut self, seed: u64, watch: &Watch) -> Result<(), Stop> {
        let state = &self.state;
        let mut engine = Engine::new(self.player.clone(), watch);
        self.average.values =
            engine.averages(state, state.viewpoint(), self.player.plies(state))?;
        self.average.choice = engine.choose(state, seed)?;

        engine = Engine::new(self.player.using(Algorithm::Minimax), watch);
        self.minimax.fill(state, &mut engine, seed)?;
        self.minimax.choice = engine.choose(state, seed)?;

        drop(engine);
        let mut judge = Judge::new(watch);
        for choice in state.moves() {
            let value = judge.value_after(state, choice, state.viewpoint())?;
            self.perfect.values.push((choice, value));
        }
        let mut chooser = Engine::new(self.player.using(Algorithm::Perfect), watch);
        self.perfect.choice = judge.best_move_for(&mut chooser, state, seed)?;
        if let Some((chosen, best)) = self.average.choice.zip(self.perfect.choice)
            && self.perfect.value(chosen) != self.perfect.value(best)
        {
            self.refutation = Some(judge.refute(state, chosen)?);
        }
        Ok(())
    }
}
