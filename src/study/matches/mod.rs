//! One player against another.

mod record;

pub(crate) use record::MatchRecord;

use crate::base::{Random, Stop, Watch};
use crate::games::State;
use crate::games::tic_tac_toe::{Board, Rules};
use crate::player::{Algorithm, Depth, Engine, Player, Ties};
use crate::search::{BySide, Frontier, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Match {
    pub start: Board,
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
        let rules = self.start.rules;
        if rules.is_scoring() {
            self.overall().interval(rules.k() as i32)
        } else {
            self.overall()
                .interval(1)
                .map(|margin| margin.clamp(-1.0, 1.0))
        }
    }

    /// Whether two equal players could well have given this result.
    pub(crate) fn could_be_chance(&self) -> bool {
        let [least, most] = self.interval();
        (least..=most).contains(&0.0)
    }
}

/// `start` is the empty board. The first player opens the first game, and then they take turns to.
pub(crate) fn play_match(
    start: &Board,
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
        for game in (u32::from(side != start.position.turn())..games).step_by(2) {
            let seed = Random::new(&[seed, game.into()]).word();
            record = record.plus(MatchRecord::of(play_game(
                start,
                side,
                &mut engines,
                seed,
                watch,
            )?));
            watch.finish_parts(1);
        }
        Ok(record)
    };
    let (as_x, as_o) = if players
        .iter()
        .any(|player| needs_much_memory(player, start.rules))
    {
        (play_as(Side::X), play_as(Side::O))
    } else {
        rayon::join(|| play_as(Side::X), || play_as(Side::O))
    };
    let records = [as_x?, as_o?];
    Ok(Match {
        start: *start,
        players,
        seed,
        records: BySide::from_fn(|side| records[side as usize]),
    })
}

/// The margin of the first engine, which has `side`. Without a score to go by, a win counts 1.
fn play_game(
    start: &Board,
    side: Side,
    engines: &mut [Engine; 2],
    seed: u64,
    watch: &Watch,
) -> Result<i32, Stop> {
    let mut board = *start;
    while let Some(choice) =
        engines[usize::from(board.position.turn() != side)].choose(&State::Board(board), seed)?
    {
        watch.tick(1)?;
        board = board.after(choice.cell());
    }
    let result = board.rules.result(&board.position, side).unwrap_or(0);
    Ok(if board.rules.is_scoring() {
        result
    } else {
        result.signum()
    })
}

/// Whether the player's tables can grow so large that two games should not run at once.
fn needs_much_memory(player: &Player, rules: Rules) -> bool {
    match player.algorithm {
        Algorithm::Random | Algorithm::Minimax | Algorithm::AlphaBeta => false,
        Algorithm::Average => !rules.is_scoring() && !matches!(player.depth, Depth::Plies(..=2)),
        Algorithm::Perfect => rules.cells().len() > 16,
        Algorithm::Mcts => player.playouts > 1_000_000,
    }
}
