//! A search, a row to a step.

use super::tree::search_in_words;
use super::{aside, grid, say, state};
use crate::base::words::{counted, grouped};
use crate::games::{Move, State};
use crate::player::{Algorithm, SearchAction, SearchStep};
use crate::search::Frontier;
use crate::study::trace::{Steps, Trace, Turn};
use crate::view::markup::WIDTH;
use crate::view::narration::Narrator;
use crate::view::{Line, Text, Tone, number};

pub(super) fn show(trace: &Trace) -> Text {
    (0..trace.steps.len())
        .fold(heading(trace), |text, index| text.then(row(trace, index)))
        .apart(summary(trace))
}

pub(crate) fn heading(Trace { state, player, .. }: &Trace) -> Text {
    say(format!(
        "{} Values are {}'s.",
        search_in_words(player, state),
        state.side_name(state.viewpoint())
    ))
}

pub(crate) fn summary(
    Trace {
        state,
        player,
        best,
        value,
        steps,
    }: &Trace,
) -> Text {
    let value = value.as_ref().map(|value| {
        if player.algorithm == Algorithm::Average {
            value.rounded(2)
        } else {
            number::plain(value)
        }
    });
    let best = format!(
        "Best: {}, value {}.",
        best.map(|best| state.name(best)).unwrap_or_default(),
        value.unwrap_or_default()
    );
    let work = format!(
        " {}, of which {}.",
        counted(steps.nodes(), "node"),
        counted(steps.leaves().len(), "leaf")
    );
    let peak = steps.peak().map(|peak| {
        say(format!(
            "At its peak the {} held {}.",
            player.frontier,
            counted(peak, "sequence")
        ))
    });
    Text::default()
        .line(Tone::Good.on(best).then(work))
        .then(peak.unwrap_or_default())
}

/// One step, which may take more than one line.
pub(crate) fn row(trace: &Trace, index: usize) -> Text {
    let number = format!(
        "{:>width$}  ",
        index + 1,
        width = trace.steps.len().to_string().len()
    );
    match &trace.steps {
        Steps::Recursive(steps) => step(
            &number,
            &steps[index],
            Narrator {
                algorithm: trace.player.algorithm,
                max: trace.state.viewpoint(),
            },
        ),
        Steps::Looped(turns) => Text::default().line(turn(&number, trace, &turns[index])),
    }
}

pub(super) fn step(number: &str, step: &SearchStep, narrator: Narrator) -> Text {
    let (inside, tone) = match step.action {
        SearchAction::Cut(_) => (1, Tone::Note),
        SearchAction::Narrow => (1, Tone::Plain),
        _ => (0, Tone::Plain),
    };
    let indent = "│ ".repeat(step.path.len() + inside);
    let words = Text::wrapped(
        tone,
        &narrator.tell(step),
        WIDTH
            .saturating_sub(number.len() + indent.chars().count())
            .max(30),
    );
    let numbers =
        std::iter::once(number.to_owned()).chain(std::iter::repeat(" ".repeat(number.len())));
    numbers
        .zip(words.lines())
        .map(|(number, line)| Tone::Dim.on(number + &indent).then(line.clone()))
        .collect()
}

/// What was taken out and done with, then as much of the container as fits, the next to be taken first.
fn turn(
    number: &str,
    Trace { state, player, .. }: &Trace,
    Turn {
        moves,
        rated,
        size,
        next,
    }: &Turn,
) -> Line {
    let written = |moves: &[Move]| format!("[{}]", state.names(moves).join(" "));
    let done = match rated {
        Some(value) => format!("worth {}", number::plain(value)),
        None => format!("put in {}", state.after_all(moves).moves().len()),
    };
    let width = 2 + 3 * player.plies(state) as usize;
    let container = if player.frontier == Frontier::Queue {
        "queue"
    } else {
        "stack"
    };
    let mut line = Tone::Dim
        .on(number)
        .then(format!("take {:width$}{done:11}", written(moves)))
        .and(Tone::Dim, format!("{container} {}:", grouped(size)));
    let mut shown = 0;
    while let Some(moves) = next
        .get(shown)
        .map(|moves| written(moves))
        .filter(|moves| line.width() + moves.len() + 5 <= WIDTH)
    {
        line = line.and(Tone::Dim, format!(" {moves}"));
        shown += 1;
    }
    line.and(
        Tone::Dim,
        if *size == 0 {
            " empty"
        } else if shown < *size {
            " ..."
        } else {
            ""
        },
    )
}

/// The position that a step is at, with the moves that led there and alpha and beta.
pub(crate) fn position(trace: &Trace, index: usize) -> Text {
    let (path, window) = match &trace.steps {
        Steps::Recursive(steps) => (
            &steps[index].path,
            Some(&steps[index].window).filter(|_| trace.player.algorithm == Algorithm::AlphaBeta),
        ),
        Steps::Looped(turns) => (&turns[index].moves, None),
    };
    let at = if path.is_empty() {
        "at the root".into()
    } else {
        format!("after {}", trace.state.names(path).join(" "))
    };
    let window = window.map(|window| {
        format!(
            "alpha {}, beta {}",
            number::limit(&window.alpha),
            number::limit(&window.beta)
        )
    });
    let panel = Text::wrapped(Tone::Plain, &at, 40).prose(Tone::Strong, window.unwrap_or_default());
    match trace.state.after_all(path) {
        State::Board(board) => grid::marks(&board, path.last().map(|choice| choice.cell()))
            .beside(Text::default().line("").then(panel)),
        tree => state::drawing(&tree)
            .then(panel.indented(2))
            .then(aside("")),
    }
}
