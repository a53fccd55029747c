//! The answers of `solve`, `compare` and `review`. What is not known is null.

use serde::Serialize;

use crate::base::Json;
use crate::study::compare::{Column, Comparison};
use crate::study::judge::Basis;
use crate::study::review::{MoveReview, Review, Reviewed};
use crate::study::solution::Solution;

#[derive(Serialize)]
pub(super) struct SolveAnswer {
    value: Json,
    best: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plies: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    children: Option<Vec<SolvedEntry>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<Vec<String>>,
}

#[derive(Serialize)]
struct SolvedEntry {
    r#move: String,
    value: Json,
    #[serde(skip_serializing_if = "Option::is_none")]
    plies: Option<u32>,
}

pub(super) fn solution(solution: &Solution) -> SolveAnswer {
    let state = &solution.state;
    let children = solution.moves.iter().map(|solved| SolvedEntry {
        r#move: state.name(solved.choice),
        value: Json::from(&solved.value),
        plies: solved.plies,
    });
    let has_moves = !solution.moves.is_empty();
    SolveAnswer {
        value: Json::from(&solution.value),
        best: solution.best.map(|best| state.name(best)),
        plies: solution.plies,
        children: has_moves.then(|| children.collect()),
        line: (has_moves || !solution.line.is_empty()).then(|| state.line_names(&solution.line)),
    }
}

#[derive(Serialize)]
pub(super) struct CompareAnswer {
    best: BySearch<Option<String>>,
    refutation: Option<Vec<String>>,
    children: Vec<ComparedEntry>,
    proved: bool,
    /// An estimate says how far it looked.
    #[serde(skip_serializing_if = "Option::is_none")]
    depth: Option<u32>,
}

#[derive(Serialize)]
struct ComparedEntry {
    r#move: String,
    proved: bool,
    #[serde(flatten)]
    values: BySearch<Json>,
}

#[derive(Serialize)]
struct BySearch<T> {
    average: T,
    expectimax: T,
    minimax: T,
    perfect: T,
}

pub(super) fn comparison(comparison: &Comparison) -> CompareAnswer {
    let state = &comparison.state;
    let proved = comparison.basis == Basis::Proof;
    let children = state.moves().into_iter().map(|choice| ComparedEntry {
        r#move: state.name(choice),
        proved,
        values: by_search(comparison, |column| column.value(choice).into()),
    });
    let refutation = comparison.refutation.as_ref();
    CompareAnswer {
        best: by_search(comparison, |column| Some(state.name(column.choice?))),
        refutation: refutation.map(|refutation| state.line_names(&refutation.line)),
        children: children.collect(),
        proved,
        depth: comparison.basis.depth(),
    }
}

fn by_search<T>(comparison: &Comparison, field: impl Fn(&Column) -> T) -> BySearch<T> {
    BySearch {
        average: field(&comparison.average),
        expectimax: field(&comparison.expectimax),
        minimax: field(&comparison.minimax),
        perfect: field(&comparison.perfect),
    }
}

#[derive(Serialize)]
pub(super) struct ReviewAnswer {
    moves: Vec<ReviewedEntry>,
    turning_point: Option<usize>,
}

#[derive(Serialize)]
pub(super) struct MoveReviewAnswer {
    moves: [ReviewedEntry; 1],
    refutation: Option<Vec<String>>,
    undo: usize,
}

#[derive(Serialize)]
struct ReviewedEntry {
    r#move: String,
    lost: Json,
    better: Option<String>,
    proved: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    depth: Option<u32>,
}

pub(super) fn review(review: &Review) -> ReviewAnswer {
    ReviewAnswer {
        moves: review.moves.iter().map(reviewed).collect(),
        turning_point: review.turning_point().map(|reviewed| reviewed.number),
    }
}

pub(super) fn move_review(review: &MoveReview) -> MoveReviewAnswer {
    let state = &review.reviewed.state;
    let refutation = review.refutation.as_ref();
    MoveReviewAnswer {
        moves: [reviewed(&review.reviewed)],
        refutation: refutation.map(|refutation| state.line_names(&refutation.line)),
        undo: review.plies_ago,
    }
}

fn reviewed(reviewed: &Reviewed) -> ReviewedEntry {
    let state = &reviewed.state;
    let verdict = reviewed.verdict.as_ref();
    ReviewedEntry {
        r#move: state.name(reviewed.played),
        lost: verdict.map(|verdict| verdict.lost()).into(),
        better: verdict.and_then(|verdict| Some(state.name(verdict.better?))),
        proved: verdict.map(|verdict| verdict.basis == Basis::Proof),
        depth: verdict.and_then(|verdict| verdict.basis.depth()),
    }
}
