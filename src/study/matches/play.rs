//! Playing the games of a match.

use super::MatchRecord;
use crate::base::{Random, Stop, Watch};
use crate::game::Goal;
use crate::games::{MoveStack, State};
use crate::player::{Engine, Player, Ties};
use crate::search::{BySide, Frontier, Side};
use crate::strength::Score;
use crate::study::each_side::for_each_side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Match {
    pub start: State,
    pub players: [Player; 2],
    pub seed: u64,
    /// How the first player did as each side.
    pub records: BySide<MatchRecord>,
}

impl Match {
    pub(crate) fn overall(&self) -> MatchRecord {
        self.records[Side::X].plus(self.records[Side::O])
    }

    /// The 95% interval for the first player's mean margin.
    pub(crate) fn interval(&self) -> [f64; 2] {
        match self.start.goal() {
            Goal::Margin { step } => self.overall().interval(step),
            Goal::Win(_) | Goal::Payoff => self
                .overall()
                .interval(1)
                .map(|margin| margin.clamp(-1.0, 1.0)),
        }
    }

    /// Whether two equal players could well have given this result.
    pub(crate) fn could_be_chance(&self) -> bool {
        let [least, most] = self.interval();
        (least..=most).contains(&0.0)
    }
}

/// The first player opens the first game, and then they take turns to.
pub(crate) fn play_match(
    start: &State,
    games: u32,
    players: [Player; 2],
    seed: u64,
    watch: &Watch,
) -> Result<Match, Stop> {
    // With any other tie rule, two searches would play the same two games over and over.
    let players = players.map(|player| Player {
        ties: Ties::Random,
        frontier: Frontier::Recursion,
        ..player
    });
    watch.expect_parts(games.into());
    let play_as = |side: Side| {
        let mut engines = players.clone().map(|player| Engine::new(player, watch));
        let mut record = MatchRecord::default();
        let first_game = u32::from(side != start.turn());
        for game in (first_game..games).step_by(2) {
            let seed = Random::new(&[seed, game.into()]).word();
            let margin = play_game(start, side, &mut engines, seed, watch)?;
            record = record.plus(MatchRecord::of(margin));
            watch.finish_parts(1);
        }
        Ok(record)
    };
    let (as_x, as_o) = for_each_side(&players, start, play_as);
    let records = [as_x?, as_o?];
    Ok(Match {
        start: start.clone(),
        players,
        seed,
        records: BySide::from_fn(|side| records[side as usize]),
    })
}

/// The margin of the first engine, which has `side`. Without a score to go by, a win counts 1.
fn play_game(
    start: &State,
    side: Side,
    engines: &mut [Engine; 2],
    seed: u64,
    watch: &Watch,
) -> Result<i32, Stop> {
    let mut game = MoveStack::new(start.clone());
    while !game.is_over() {
        let engine = &mut engines[usize::from(game.now().turn() != side)];
        let choice = engine.choose_in(&game, seed)?;
        watch.tick(1)?;
        game.play(choice.expect("an unfinished game has a move"));
    }
    let result = side.view(i32::from_exact(&game.outcome().unwrap_or_default()));
    Ok(match start.goal() {
        Goal::Margin { .. } => result,
        Goal::Win(_) | Goal::Payoff => result.signum(),
    })
}
