//! A game against the best moves, and one move in detail.

use super::solution::{refutation, result, short};
use super::{aside, grid, say};
use crate::games::State;
use crate::study::review::{MoveReview, Review, Reviewed, Verdict};
use crate::view::{Align, Line, Text, Tone, number};

pub(super) fn show(review: &Review) -> Text {
    if review.moves.is_empty() {
        return say("No moves yet, so there is nothing to review.");
    }
    let turning_point = review.turning_point().map(|reviewed| reviewed.number);
    let row = |Reviewed {
                   number,
                   state,
                   played,
                   verdict,
               }: &Reviewed| {
        let mover = Tone::Mark(state.turn())
            .on(state.side_name(state.turn()))
            .then(format!(" {}", state.name(*played)));
        let mut row = vec![Tone::Dim.on(number.to_string()), mover];
        let Some(verdict) = verdict else {
            return [row, vec![Tone::Dim.on("unknown")]].concat();
        };
        row.push(
            result(state, state.turn(), &verdict.after)
                .trim_start_matches("it is a ")
                .into(),
        );
        if let Some(better) = verdict.better {
            let mark = if turning_point == Some(*number) {
                "◀ turning point"
            } else {
                ""
            };
            row.extend([
                Tone::Bad.on(cost(state, verdict)),
                state.name(better).into(),
                Tone::Note.on(mark),
            ]);
        }
        row
    };
    let titles: Vec<Line> = ["", "move", "with best play", "gave up", "better"]
        .map(|title| Tone::Dim.on(title))
        .to_vec();
    let aligns = [
        Align::Right,
        Align::Left,
        Align::Left,
        Align::Left,
        Align::Left,
        Align::Left,
    ];
    let table = Text::table(
        &aligns,
        std::iter::once(titles).chain(review.moves.iter().map(row)),
    )
    .indented(2);
    table.apart(match turning_point {
        Some(number) => aside(format!("`review {number}` shows what went wrong there.")),
        None if review
            .moves
            .iter()
            .all(|reviewed| reviewed.verdict.is_some()) =>
        {
            say("Neither side gave anything up.")
        }
        None => Text::default(),
    })
}

/// `6`, or `the win`.
fn cost(state: &State, verdict: &Verdict) -> String {
    match state.is_race() {
        true => format!("the {}", short(state, &verdict.before)),
        false => number::plain(&verdict.lost()),
    }
}

pub(super) fn move_review(
    MoveReview {
        reviewed,
        values,
        refutation: refuted,
        plies_ago,
    }: &MoveReview,
) -> Text {
    let Reviewed {
        number,
        state,
        played,
        verdict,
    } = reviewed;
    let (mover, name) = (state.side_name(state.turn()), state.name(*played));
    let better = verdict.as_ref().and_then(|verdict| verdict.better);
    let value = |choice| {
        values
            .iter()
            .find(|(other, _)| *other == choice)
            .map(|(_, value)| short(state, value))
    };
    let drawn = match state {
        State::Board(board) => {
            grid::valued(board, better.or(verdict.as_ref().map(|_| *played)), value).beside(aside(
                format!("\n{mover}'s result after each move\n* a best move"),
            ))
        }
        State::Tree(_) => super::state::drawing(state),
        _ => todo!(),
    };
    let words = |value| result(state, state.turn(), value);
    let judged = match (verdict, better) {
        (None, _) => say("Its worth is unknown: the work was stopped before it was solved."),
        (Some(verdict), None) => say(format!(
            "{name} gave nothing up: with best play {}.",
            words(&verdict.after)
        )),
        (Some(verdict), Some(better)) => Text::default().prose(
            Tone::Note,
            format!(
                "{name} gave up {}: then {}, while after {} {}.",
                cost(state, verdict),
                words(&verdict.after),
                state.name(better),
                words(&verdict.before)
            ),
        ),
    };
    say(format!("Before move {number}, when {mover} played {name}:"))
        .then(drawn)
        .apart(judged)
        .then(
            refuted
                .as_ref()
                .map(|refuted| refutation(&state.after(*played), refuted))
                .unwrap_or_default(),
        )
        .then(aside(format!(
            "`undo {plies_ago}` returns to this position."
        )))
}
