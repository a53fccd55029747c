//! A game against the best moves, and one move in detail.

use super::solution::{refutation, result, short};
use super::{aside, grid, say};
use crate::game::Scene;
use crate::study::review::{Inquest, Review, Reviewed, Verdict};
use crate::view::{Align, Line, Text, Tone, number};

pub(super) fn show(review: &Review) -> Text {
    if review.moves.is_empty() {
        return say("No moves yet, so there is nothing to review.");
    }
    let turning_point = review.turning_point().map(|reviewed| reviewed.number);
    let row = |Reviewed {
                   number,
                   scene,
                   played,
                   verdict,
               }: &Reviewed| {
        let mover = Tone::Mark(scene.turn())
            .on(scene.side_name(scene.turn()))
            .then(format!(" {}", scene.name(*played)));
        let mut row = vec![Tone::Dim.on(number.to_string()), mover];
        let Some(verdict) = verdict else {
            return [row, vec![Tone::Dim.on("unknown")]].concat();
        };
        row.push(
            result(scene, scene.turn(), &verdict.after)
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
                Tone::Bad.on(cost(scene, verdict)),
                scene.name(better).into(),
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
fn cost(scene: &Scene, verdict: &Verdict) -> String {
    match scene.is_race() {
        true => format!("the {}", short(scene, &verdict.before)),
        false => number::plain(&verdict.lost()),
    }
}

pub(super) fn inquest(
    Inquest {
        reviewed,
        values,
        refutation: refuted,
        plies_ago,
    }: &Inquest,
) -> Text {
    let Reviewed {
        number,
        scene,
        played,
        verdict,
    } = reviewed;
    let (mover, name) = (scene.side_name(scene.turn()), scene.name(*played));
    let better = verdict.as_ref().and_then(|verdict| verdict.better);
    let value = |choice| {
        values
            .iter()
            .find(|(other, _)| *other == choice)
            .map(|(_, value)| short(scene, value))
    };
    let drawn = match scene {
        Scene::Board(board) => {
            grid::valued(board, better.or(verdict.as_ref().map(|_| *played)), value).beside(aside(
                format!("\n{mover}'s result after each move\n* a best move"),
            ))
        }
        Scene::Tree(_) => super::state::scene(scene),
    };
    let words = |value| result(scene, scene.turn(), value);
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
                cost(scene, verdict),
                words(&verdict.after),
                scene.name(better),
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
                .map(|refuted| refutation(&scene.after(*played), refuted))
                .unwrap_or_default(),
        )
        .then(aside(format!(
            "`undo {plies_ago}` returns to this position."
        )))
}
