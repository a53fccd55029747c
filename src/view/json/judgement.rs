//! The answers of `solve`, `compare` and `review` as JSON. What is not known is null.

use crate::base::{Json, json};
use crate::study::compare::{Column, Comparison};
use crate::study::judge::Basis;
use crate::study::review::{MoveReview, Review, Reviewed};
use crate::study::solution::Solution;

pub(super) fn solution(solution: &Solution) -> Json {
    let state = &solution.state;
    let mut answer = json!({
        "value": &solution.value,
        "best": solution.best.map(|best| state.name(best)),
    });
    answer.set_some("plies", solution.plies);
    if solution.moves.is_empty() {
        return answer;
    }
    let mut children = Vec::new();
    for solved in &solution.moves {
        let mut child = json!({"move": state.name(solved.choice), "value": &solved.value});
        child.set_some("plies", solved.plies);
        children.push(child);
    }
    answer.set("children", children);
    answer.set("line", state.line_names(&solution.line));
    answer
}

pub(super) fn comparison(comparison: &Comparison) -> Json {
    let state = &comparison.state;
    let basis = comparison.basis;
    let best = by_search(comparison, |column| {
        column.choice.map(|choice| state.name(choice)).into()
    });
    let mut children = Vec::new();
    for choice in state.moves() {
        let values = by_search(comparison, |column| column.value(choice).into());
        let child = json!({"move": state.name(choice), "proved": basis == Basis::Proof});
        children.push(child.extended(values));
    }
    let refutation = comparison.refutation.as_ref();
    json!({
        "best": best,
        "refutation": refutation.map(|refutation| state.line_names(&refutation.line)),
        "children": children,
    })
    .extended(proved(basis))
}

/// An object with a field for each of the searches compared.
fn by_search(comparison: &Comparison, field: impl Fn(&Column) -> Json) -> Json {
    json!({
        "average": field(&comparison.average),
        "expectimax": field(&comparison.expectimax),
        "minimax": field(&comparison.minimax),
        "perfect": field(&comparison.perfect),
    })
}

pub(super) fn review(review: &Review) -> Json {
    json!({
        "moves": review.moves.iter().map(reviewed).collect::<Json>(),
        "turning_point": review.turning_point().map(|reviewed| reviewed.number),
    })
}

pub(super) fn move_review(review: &MoveReview) -> Json {
    let state = &review.reviewed.state;
    let refutation = review.refutation.as_ref();
    json!({
        "moves": [reviewed(&review.reviewed)],
        "refutation": refutation.map(|refutation| state.line_names(&refutation.line)),
        "undo": review.plies_ago,
    })
}

fn reviewed(reviewed: &Reviewed) -> Json {
    let state = &reviewed.state;
    let verdict = reviewed.verdict.as_ref();
    let better = verdict.and_then(|verdict| verdict.better);
    let basis = verdict.map_or(json!({"proved": Json::Null}), |verdict| {
        proved(verdict.basis)
    });
    json!({
        "move": state.name(reviewed.played),
        "lost": verdict.map(|verdict| verdict.lost()),
        "better": better.map(|better| state.name(better)),
    })
    .extended(basis)
}

/// An estimate says how far it looked.
fn proved(basis: Basis) -> Json {
    let mut fields = json!({"proved": basis == Basis::Proof});
    fields.set_some("depth", basis.depth());
    fields
}
