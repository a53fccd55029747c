//! The answers of `count`, `accuracy` and `match`.

use serde::Serialize;

use super::state::Sides;
use crate::base::Json;
use crate::fast::{GameSize, PlyCount};
use crate::search::Side;
use crate::study::accuracy::{Accuracy, Coverage, Forced};
use crate::study::matches::{Match, MatchRecord};

#[derive(Serialize)]
pub(super) struct CountAnswer {
    games: Json,
    nodes: Json,
    positions: u64,
    up_to_symmetry: u64,
    outcomes: Outcomes,
}

#[derive(Serialize)]
struct Outcomes {
    #[serde(flatten)]
    wins: Sides<Json>,
    draw: Json,
}

pub(super) fn count(size: &GameSize) -> CountAnswer {
    CountAnswer {
        games: size.games().into(),
        nodes: Json::from(&size.nodes),
        positions: size.positions,
        up_to_symmetry: size.up_to_symmetry,
        outcomes: Outcomes {
            wins: Sides::from_fn(|side| Json::from(&size.wins[side])),
            draw: Json::from(&size.draws),
        },
    }
}

#[derive(Serialize)]
pub(super) struct PlyEntry {
    ply: u32,
    sequences: Json,
    positions: usize,
}

pub(super) fn plies(counts: &[PlyCount]) -> Vec<PlyEntry> {
    let entry = |(count, ply): (&PlyCount, u32)| PlyEntry {
        ply,
        sequences: Json::from(&count.sequences),
        positions: count.positions,
    };
    counts.iter().zip(1..).map(entry).collect()
}

/// What a run cannot know is null.
#[derive(Serialize)]
pub(super) struct AccuracyAnswer {
    player: String,
    ties: String,
    sampled: bool,
    positions: u64,
    best_kept: u64,
    interval: Option<[f64; 2]>,
    worst: Option<Sides<Json>>,
    lines: Option<Sides<Vec<String>>>,
    worst_with_seed: Option<Sides<Json>>,
    lines_with_seed: Option<Sides<Vec<String>>>,
    by_move: Vec<AccuracyEntry>,
}

#[derive(Serialize)]
struct AccuracyEntry {
    r#move: u32,
    positions: u64,
    best_kept: u64,
}

pub(super) fn accuracy(accuracy: &Accuracy) -> AccuracyAnswer {
    let overall = accuracy.overall();
    let worst = match &accuracy.coverage {
        Coverage::Exhaustive(worst) => Some(worst),
        Coverage::Sampled => None,
    };
    let any_luck = worst.map(|worst| Sides::from_fn(|side| &worst[side].any_luck));
    let this_seed = worst.and_then(|worst| {
        let [x, o] = Side::BOTH.map(|side| worst[side].this_seed.as_ref());
        Some(Sides { x: x?, o: o? })
    });
    let result = |forced: &Forced| Json::from(&forced.result);
    let line = |forced: &Forced| accuracy.start.line_names(&forced.line);
    let by_move = accuracy
        .by_move
        .iter()
        .map(|(number, tally)| AccuracyEntry {
            r#move: *number,
            positions: tally.positions,
            best_kept: tally.kept,
        });
    AccuracyAnswer {
        player: accuracy.player.to_string(),
        ties: accuracy.player.ties.to_string(),
        sampled: worst.is_none(),
        positions: overall.positions,
        best_kept: overall.kept,
        interval: worst.is_none().then(|| overall.interval()),
        worst: any_luck.map(|forced| forced.map(result)),
        lines: any_luck.map(|forced| forced.map(line)),
        worst_with_seed: this_seed.map(|forced| forced.map(result)),
        lines_with_seed: this_seed.map(|forced| forced.map(line)),
        by_move: by_move.collect(),
    }
}

/// From the first player's view.
#[derive(Serialize)]
pub(super) struct MatchAnswer {
    players: [String; 2],
    games: u64,
    #[serde(flatten)]
    overall: MatchResults,
    mean_margin: Json,
    interval: [f64; 2],
    could_be_chance: bool,
    r#as: Sides<MatchResults>,
}

#[derive(Serialize)]
struct MatchResults {
    wins: u64,
    draws: u64,
    losses: u64,
}

pub(super) fn played_match(played: &Match) -> MatchAnswer {
    let results = |record: MatchRecord| MatchResults {
        wins: record.wins,
        draws: record.draws,
        losses: record.losses,
    };
    let overall = played.overall();
    MatchAnswer {
        players: played.players.each_ref().map(ToString::to_string),
        games: overall.games(),
        overall: results(overall),
        mean_margin: overall.mean_margin().into(),
        interval: played.interval(),
        could_be_chance: played.could_be_chance(),
        r#as: Sides::from_fn(|side| results(played.records[side])),
    }
}
