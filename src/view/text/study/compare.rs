//! Each move under averaging, expectimax, minimax and perfect play, side by side.

use super::estimate;
use crate::base::Value;
use crate::game::Move;
use crate::study::compare::{Column, Comparison};
use crate::study::judge::Basis;
use crate::view::text::game::grid;
use crate::view::{Align, Line, Text, Tone, WIDTH, aside, number, say, titles};

pub(crate) fn show(comparison: &Comparison) -> Text {
    let Comparison { state, player, .. } = comparison;
    let mut heading = format!("Values are {}'s", state.viewpoint_name());
    if !state.is_written_tree() {
        heading += &format!(
            ", at depth {} with strength {}",
            player.depth, player.strength
        );
    }
    let mut table = table(comparison);
    if let Some(diagram) = state.diagram() {
        let with_board = table.clone().beside(grid::pieces(&diagram));
        if with_board.lines().iter().all(|line| line.width() <= WIDTH) {
            table = with_board;
        }
    }
    say(format!("{heading}. ◀ marks each choice."))
        .then(table)
        .apart(estimate::key([comparison.basis]).then(lesson(comparison)))
        .then(about_expectimax(comparison))
}

fn table(comparison: &Comparison) -> Text {
    let state = &comparison.state;
    let means = comparison.average.values.iter().map(|(_, mean)| mean);
    let places = number::places_for(means);
    let basis = comparison.basis;
    let judged = match basis {
        Basis::Proof => "perfect  ",
        Basis::Estimate { .. } => "estimate  ",
    };
    let mut rows = vec![titles([
        "move",
        "average  ",
        "expectimax  ",
        "minimax  ",
        judged,
    ])];
    for choice in state.moves() {
        rows.push(vec![
            Line::from(state.name(choice)),
            cell(&comparison.average, choice, |mean| mean.rounded(places)),
            cell(&comparison.expectimax, choice, |value| {
                value.rounded(places)
            }),
            cell(&comparison.minimax, choice, number::plain),
            cell(&comparison.perfect, choice, |value| {
                estimate::in_short(state, value, basis)
            }),
        ]);
    }
    Text::table(&[Align::Right; 5], rows).indented(2)
}

fn cell(column: &Column, choice: Move, write: impl Fn(&Value) -> String) -> Line {
    match column.value(choice).map(write) {
        None => Tone::Dim.on("unknown  "),
        Some(value) if column.choice == Some(choice) => Tone::Good.on(format!("{value} ◀")),
        Some(value) => format!("{value}  ").into(),
    }
}

fn lesson(comparison: &Comparison) -> Text {
    let state = &comparison.state;
    if state.is_chance() {
        return say("Chance moves here, so no search has a choice.");
    }
    let choice_and_true_value = |column: &Column| {
        let choice = column.choice?;
        Some((choice, comparison.perfect.value(choice)?))
    };
    let averaged = choice_and_true_value(&comparison.average);
    let perfect = choice_and_true_value(&comparison.perfect);
    let Some(((chosen, got), (best, possible))) = averaged.zip(perfect) else {
        return aside("The rest is unknown: the work was stopped before it was solved.");
    };
    let basis = comparison.basis;
    let words = |value: &Value| estimate::outlook(state, state.viewpoint(), value, basis);
    let (sound, mistake) = match basis {
        Basis::Proof => ("which is sound", "a mistake"),
        Basis::Estimate { .. } => ("which looks sound", "which looks worse"),
    };
    let name = state.name(chosen);
    if got == possible {
        return say(format!("Averaging picks {name}, {sound}: {}.", words(got)));
    }
    if !comparison.is_mistake {
        return say(format!(
            "Averaging picks {name}, and the estimate {}. It cannot tell which is better.",
            state.name(best)
        ));
    }
    let mistake = format!(
        "Averaging picks {name}, {mistake}: then {}, while after {} {}.",
        words(got),
        state.name(best),
        words(possible)
    );
    let mut text = Text::default().prose(Tone::Note, mistake);
    if let Some(found) = &comparison.refutation {
        text = text.then(estimate::best_reply(&state.after(chosen), found, basis));
    }
    text.then(aside(
        "A mean counts every reply alike, but the opponent needs only the best one.",
    ))
}

/// Why its column is not that of averaging, or why it is.
fn about_expectimax(comparison: &Comparison) -> Text {
    let state = &comparison.state;
    let side = state.viewpoint_name();
    if comparison.expectimax.values.len() < comparison.average.values.len() {
        return Text::default();
    }
    if comparison.expectimax.values != comparison.average.values {
        return aside(format!(
            "Averaging takes a mean on every later turn, and expectimax the maximum on {side}'s."
        ));
    }
    if !state.is_written_tree() && comparison.player.plies(state) < state.plies_left().min(3) {
        return aside("Expectimax can differ from averaging only from depth 3.");
    }
    Text::default()
}
