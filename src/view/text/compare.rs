//! Each move under averaging, minimax and perfect play, side by side.

use super::solution::{refutation, result, short};
use super::{aside, grid, say};
use crate::base::Value;
use crate::games::Move;
use crate::study::compare::{Column, Comparison};
use crate::view::{Align, Line, Text, Tone, number};

pub(super) fn show(comparison: &Comparison) -> Text {
    let Comparison {
        state,
        player,
        average,
        minimax,
        perfect,
        ..
    } = comparison;
    let places = number::places_for(average.values.iter().map(|(_, value)| value));
    let cell = |column: &Column, choice: Move, write: &dyn Fn(&Value) -> String| match column
        .value(choice)
    {
        None => Tone::Dim.on("unknown  "),
        Some(value) if column.choice == Some(choice) => {
            Tone::Good.on(format!("{} ◀", write(value)))
        }
        Some(value) => format!("{}  ", write(value)).into(),
    };
    let row = |choice: Move| {
        vec![
            Line::from(state.name(choice)),
            cell(average, choice, &|mean| mean.rounded(places)),
            cell(minimax, choice, &number::plain),
            cell(perfect, choice, &|value| short(state, value)),
        ]
    };
    let titles = ["move", "average  ", "minimax  ", "perfect  "]
        .map(|title| Tone::Dim.on(title))
        .to_vec();
    let table = Text::table(
        &[Align::Right; 4],
        std::iter::once(titles).chain(state.moves().into_iter().map(row)),
    )
    .indented(2);
    let whose = format!("Values are {}'s", state.side_name(state.viewpoint()));
    let (heading, table) = match state.board() {
        Some(board) => (
            format!(
                "{whose}, at depth {} with strength {}.",
                player.depth, player.strength
            ),
            table.beside(grid::marks(board, None)),
        ),
        None => (format!("{whose}."), table),
    };
    say(format!("{heading} ◀ marks each choice."))
        .then(table)
        .apart(lesson(comparison))
}

fn lesson(
    Comparison {
        state,
        average,
        perfect,
        refutation: refuted,
        ..
    }: &Comparison,
) -> Text {
    let valued = |column: &Column| {
        column
            .choice
            .and_then(|choice| Some((choice, perfect.value(choice)?)))
    };
    let Some(((chosen, got), (best, possible))) = valued(average).zip(valued(perfect)) else {
        return aside("The rest is unknown: the work was stopped before it was solved.");
    };
    let (after, chosen, best) = (state.after(chosen), state.name(chosen), state.name(best));
    let [got_words, possible_words] =
        [got, possible].map(|value| result(state, state.viewpoint(), value));
    if got == possible {
        return say(format!(
            "Averaging picks {chosen}, which is sound: {got_words}."
        ));
    }
    Text::default()
        .prose(
            Tone::Note,
            format!(
                "Averaging picks {chosen}, a mistake: then {got_words}, while after {best} {possible_words}."
            ),
        )
        .then(refuted.as_ref().map(|refuted| refutation(&after, refuted)).unwrap_or_default())
        .then(aside("A mean counts every reply alike, but the opponent needs only the best one."))
}
