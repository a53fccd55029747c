//! The answer to `accuracy`. What a run cannot know is null.

use crate::base::{Json, json};
use crate::search::Side;
use crate::study::accuracy::{Accuracy, Coverage, Forced, Worst};

pub(super) fn answer(accuracy: &Accuracy) -> Json {
    let overall = accuracy.overall();
    let worst = match &accuracy.coverage {
        Coverage::Exhaustive(worst) => Some(worst),
        Coverage::Sampled => None,
    };
    let by_side = |case: fn(&Worst) -> Option<&Forced>, field: &dyn Fn(&Forced) -> Json| {
        let [x, o] = Side::BOTH.map(|side| worst.and_then(|worst| case(&worst[side])).map(field));
        x.zip(o).map(|(x, o)| json!({"X": x, "O": o}))
    };
    let result = |forced: &Forced| Json::from(&forced.result);
    let line = |forced: &Forced| accuracy.start.line_names(&forced.line).into();
    let by_move = accuracy.by_move.iter().map(
        |(number, tally)| json!({"move": *number, "positions": tally.positions, "best_kept": tally.kept}),
    );
    json!({
        "player": accuracy.player.to_string(),
        "ties": accuracy.player.ties.to_string(),
        "sampled": worst.is_none(),
        "positions": overall.positions,
        "best_kept": overall.kept,
        "interval": worst.is_none().then(|| overall.interval()),
        "worst": by_side(|worst| Some(&worst.any_luck), &result),
        "lines": by_side(|worst| Some(&worst.any_luck), &line),
        "worst_with_seed": by_side(|worst| worst.this_seed.as_ref(), &result),
        "lines_with_seed": by_side(|worst| worst.this_seed.as_ref(), &line),
        "by_move": by_move.collect::<Json>(),
    })
}
