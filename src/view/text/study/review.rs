//! A game against the best moves, and one move in detail.

use super::estimate;
use super::solution::{move_values, short};
use crate::base::Value;
use crate::games::State;
use crate::study::judge::{Basis, Verdict};
use crate::study::review::{Defeat, MoveReview, Review, Reviewed};
use crate::view::text::game::{grid, state};
use crate::view::{Align, Line, Text, Tone, advice, aside, number, say, titles};

pub(crate) fn show(review: &Review) -> Text {
    if review.moves.is_empty() {
        return say("No moves yet, so there is nothing to review.");
    }
    let turning_point = review.turning_point().map(|reviewed| reviewed.number);
    let mut rows = vec![titles(["", "move", "with best play", "gave up", "better"])];
    for reviewed in &review.moves {
        rows.push(row(reviewed, turning_point == Some(reviewed.number)));
    }
    let mut aligns = [Align::Left; 6];
    aligns[0] = Align::Right;
    let table = Text::table(&aligns, rows).indented(2);
    let is_all_judged = review.moves.iter().all(|each| each.verdict.is_some());
    let verdicts = review.moves.iter().flat_map(|each| &each.verdict);
    let bases: Vec<Basis> = verdicts.map(|verdict| verdict.basis).collect();
    let summary = match turning_point {
        Some(number) => advice(format!("`review {number}` shows what went wrong there.")),
        None if !is_all_judged => Text::default(),
        None if bases.iter().all(|&basis| basis == Basis::Proof) => {
            say("Neither side gave anything up.")
        }
        None => say("Neither side made a clear mistake."),
    };
    let notes = estimate::key(bases).then(left_unjudged(review));
    table.apart(notes.then(summary))
}

/// Why the winner won.
pub(crate) fn defeat(
    Defeat {
        winner,
        turning_point,
    }: &Defeat,
) -> Text {
    let loser = winner.other();
    let Some(Reviewed {
        number,
        state,
        played,
        verdict:
            Some(
                verdict @ Verdict {
                    better: Some(better),
                    ..
                },
            ),
        ..
    }) = turning_point
    else {
        return say(format!(
            "{winner} won, though no move of {loser}'s was a clear mistake."
        ));
    };
    let played = state.name(*played);
    let better = state.name(*better);
    let after_played = outlook_after(state, verdict);
    let after_better = estimate::outlook(state, loser, &verdict.before, verdict.basis);
    let basis = match verdict.basis {
        Basis::Proof => "With best play",
        Basis::Estimate { .. } => "By an estimate",
    };
    say(format!(
        "{winner} won, and the game turned at move {number}, when {loser} played {played}. \
         {basis}, after that {after_played}, but after {better} {after_better}."
    ))
}

/// Where only a proof is trusted, the moves that would take long to prove get no verdict.
fn left_unjudged(review: &Review) -> Text {
    let is_unjudged = |reviewed: &&Reviewed| {
        basis(reviewed) != Basis::Proof && reviewed.state.estimate_margin().is_none()
    };
    match review.moves.iter().rfind(is_unjudged) {
        Some(Reviewed { number, .. }) => aside(format!(
            "Up to move {number}, proofs are slow, so no move is blamed."
        ))
        .then(advice(format!("`review {number}` proves that one."))),
        None => Text::default(),
    }
}

fn row(reviewed: &Reviewed, is_turning_point: bool) -> Vec<Line> {
    let state = &reviewed.state;
    let played = Tone::Mark(state.turn())
        .on(state.mover_name())
        .then(format!(" {}", state.name(reviewed.played)));
    let mut row = vec![Tone::Dim.on(reviewed.number.to_string()), played];
    let Some(verdict) = &reviewed.verdict else {
        row.push(Tone::Dim.on("unknown"));
        return row;
    };
    let outlook = outlook_after(state, verdict);
    let outlook = outlook
        .trim_start_matches("it is ")
        .trim_start_matches("a ");
    row.push(outlook.into());
    if let Some(better) = verdict.better {
        row.push(Tone::Bad.on(cost(state, verdict)));
        row.push(state.name(better).into());
        if is_turning_point {
            row.push(Tone::Note.on("◀ turning point"));
        }
    }
    row
}

/// A proof is told in place of an estimate.
fn outlook_after(state: &State, verdict: &Verdict) -> String {
    match &verdict.proved_after {
        Some(proved) => estimate::outlook(state, state.turn(), proved, Basis::Proof),
        None => estimate::outlook(state, state.turn(), &verdict.after, verdict.basis),
    }
}

/// `6`, `the win`, or `~12`. Where only one value is proved, it says no more than is known.
fn cost(state: &State, verdict: &Verdict) -> String {
    let is_proved = |value: &Value| estimate::is_proved(state, value, verdict.basis);
    let lost = number::plain(&verdict.lost());
    match (is_proved(&verdict.before), is_proved(&verdict.after)) {
        (true, true) if state.win_value().is_none() => lost,
        (true, true) => format!("the {}", short(state, &verdict.before)),
        (true, false) => "a quick win".into(),
        (false, true) => "a longer defence".into(),
        (false, false) => format!("~{lost}"),
    }
}

pub(crate) fn move_review(review: &MoveReview) -> Text {
    let reviewed = &review.reviewed;
    let state = &reviewed.state;
    let heading = say(format!(
        "Before move {}, when {} played {}:",
        reviewed.number,
        state.mover_name(),
        state.name(reviewed.played)
    ));
    let basis = basis(reviewed);
    let mut text = heading.then(position(review)).apart(judgement(reviewed));
    if let Some(found) = &review.refutation {
        text = text.then(estimate::best_reply(
            &state.after(reviewed.played),
            found,
            basis,
        ));
    }
    text = text.then(estimate::key([basis]));
    text.then(advice(format!(
        "`undo {}` returns to this position.",
        review.plies_ago
    )))
}

fn basis(reviewed: &Reviewed) -> Basis {
    let verdict = reviewed.verdict.as_ref();
    verdict.map_or(Basis::Proof, |verdict| verdict.basis)
}

fn position(review: &MoveReview) -> Text {
    let reviewed = &review.reviewed;
    let state = &reviewed.state;
    if state.is_written_tree() {
        return state::drawing(state);
    }
    let verdict = reviewed.verdict.as_ref();
    let best = match verdict {
        Some(verdict) if verdict.after >= verdict.before => Some(reviewed.played),
        _ => verdict.and_then(|verdict| verdict.better),
    };
    let values = move_values(state, best, |choice| {
        let (_, value) = review.values.iter().find(|(other, _)| *other == choice)?;
        Some(estimate::in_short(state, value, basis(reviewed)))
    });
    let mover = state.mover_name();
    let star = best.map_or("", |_| "\n* a best move");
    let values = values.beside(aside(format!("\n{mover}'s result after each move{star}")));
    match state.diagram() {
        Some(diagram) if !diagram.has_a_square_for_each_move() => {
            grid::pieces(&diagram).apart(values)
        }
        _ => values,
    }
}

fn judgement(reviewed: &Reviewed) -> Text {
    let Some(verdict) = &reviewed.verdict else {
        return say("Its worth is unknown: the work was stopped before it was solved.");
    };
    let state = &reviewed.state;
    let name = state.name(reviewed.played);
    let words = |value: &Value| estimate::outlook(state, state.turn(), value, verdict.basis);
    if state.is_chance() {
        return say(format!(
            "Nobody chose {name}. After it, {}.",
            words(&verdict.after)
        ));
    }
    let Some(better) = verdict.better else {
        let what = if verdict.after < verdict.before {
            "is not clearly worse than any other"
        } else {
            "gave nothing up"
        };
        return say(format!(
            "{name} {what}: with best play {}.",
            outlook_after(state, verdict)
        ));
    };
    let mistake = format!(
        "{name} gave up {}: then {}, while after {} {}.",
        cost(state, verdict),
        outlook_after(state, verdict),
        state.name(better),
        words(&verdict.before)
    );
    Text::default().prose(Tone::Note, mistake)
}
