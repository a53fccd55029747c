//! The answers of `solve`, `compare` and `review` as JSON. What is not known is null.

use serde_json::{Value as Json, json};

use super::{extended, number};
use crate::study::compare::{Column, Comparison};
use crate::study::review::{MoveReview, Review, Reviewed};
use crate::study::solution::{Solution, Solved};

pub(super) fn solution(
    Solution {
        state,
        value,
        best,
        moves,
        line,
    }: &Solution,
) -> Json {
    let child = |Solved {
                     choice,
                     value,
                     plies,
                 }: &Solved| {
        let entry = json!({"move": state.name(*choice), "value": number(value)});
        extended(
            entry,
            plies.map_or(Json::Null, |plies| json!({"plies": plies})),
        )
    };
    let all = (!moves.is_empty())
        .then(|| json!({"children": moves.iter().map(child).collect::<Json>(), "line": state.names(line)}));
    extended(
        json!({"value": number(value), "best": best.map(|best| state.name(best))}),
        all.into(),
    )
}

pub(super) fn comparison(
    Comparison {
        state,
        average,
        minimax,
        perfect,
        refutation,
        ..
    }: &Comparison,
) -> Json {
    let by_search = |each: &dyn Fn(&Column) -> Json| json!({"average": each(average), "minimax": each(minimax), "perfect": each(perfect)});
    let child = |choice| {
        extended(
            json!({"move": state.name(choice)}),
            by_search(&|column| column.value(choice).map(number).into()),
        )
    };
    json!({
        "best": by_search(&|column| column.choice.map(|choice| state.name(choice)).into()),
        "refutation": refutation.as_ref().map(|refutation| state.names(&refutation.line)),
        "children": state.moves().into_iter().map(child).collect::<Json>(),
    })
}

pub(super) fn review(review: &Review) -> Json {
    json!({
        "moves": review.moves.iter().map(reviewed).collect::<Json>(),
        "turning_point": review.turning_point().map(|reviewed| reviewed.number),
    })
}

pub(super) fn move_review(move_review: &MoveReview) -> Json {
    json!({
        "moves": [reviewed(&move_review.reviewed)],
        "refutation": move_review.refutation.as_ref().map(|refutation| move_review.reviewed.state.names(&refutation.line)),
        "undo": move_review.plies_ago,
    })
}

fn reviewed(
    Reviewed {
        state,
        played,
        verdict,
        ..
    }: &Reviewed,
) -> Json {
    json!({
        "move": state.name(*played),
        "lost": verdict.as_ref().map(|verdict| number(&verdict.lost())),
        "better": verdict.as_ref().and_then(|verdict| verdict.better).map(|better| state.name(better)),
    })
}
