//! A search, a row to a step.

use super::tree::search_in_words;
use super::{grid, say, state};
use crate::base::words::{counted, grouped};
use crate::games::{Diagram, Move, State};
use crate::player::{Algorithm, SearchAction, SearchStep};
use crate::search::Frontier;
use crate::study::trace::{Steps, Trace, Turn};
use crate::view::narration::Narrator;
use crate::view::{Line, Text, Tone, WIDTH, number};

pub(super) fn show(trace: &Trace) -> Text {
    let mut text = heading(trace);
    for index in 0..trace.steps.len() {
        text = text.then(row(trace, index));
    }
    text.apart(summary(trace))
}

pub(crate) fn heading(Trace { state, player, .. }: &Trace) -> Text {
    say(format!(
        "{} Values are {}'s.",
        search_in_words(player, state),
        state.side_name(state.viewpoint())
    ))
}

pub(crate) fn summary(trace: &Trace) -> Text {
    let value = match &trace.value {
        Some(mean) if trace.player.algorithm == Algorithm::Average => mean.rounded(2),
        Some(value) => number::plain(value),
        None => String::new(),
    };
    let best = trace.best.map(|best| trace.state.name(best));
    let verdict = format!("Best: {}, value {value}.", best.unwrap_or_default());
    let work = format!(
        " {}, of which {}.",
        counted(trace.steps.nodes(), "node"),
        counted(trace.steps.leaves().len(), "leaf")
    );
    let text = Text::default().line(Tone::Good.on(verdict).then(work));
    let Some(peak) = trace.steps.peak() else {
        return text;
    };
    text.then(say(format!(
        "At its peak the {} held {}.",
        trace.player.frontier,
        counted(peak, "sequence")
    )))
}

/// One step, which may take more than one line.
pub(crate) fn row(trace: &Trace, index: usize) -> Text {
    let digits = trace.steps.len().to_string().len();
    let number = format!("{:>digits$}  ", index + 1);
    let narrator = Narrator {
        algorithm: trace.player.algorithm,
        max: trace.state.viewpoint(),
    };
    match &trace.steps {
        Steps::Recursive(steps) => step(&number, &steps[index], narrator),
        Steps::Looped(turns) => Text::default().line(turn(&number, trace, &turns[index])),
    }
}

pub(super) fn step(number: &str, step: &SearchStep, narrator: Narrator) -> Text {
    let level = match step.action {
        SearchAction::Cut(_) | SearchAction::Narrow => step.path.len() + 1,
        _ => step.path.len(),
    };
    let tone = match step.action {
        SearchAction::Cut(_) => Tone::Note,
        _ => Tone::Plain,
    };
    let indent = "│ ".repeat(level);
    let room = WIDTH.saturating_sub(number.len() + 2 * level).max(30);
    let mut text = Text::default();
    let mut margin = number.to_owned();
    for line in Text::wrapped(tone, &narrator.tell(step), room).lines() {
        text.push(Tone::Dim.on(margin + &indent).then(line.clone()));
        margin = " ".repeat(number.len());
    }
    text
}

/// What was taken out and done with, then as much of the container as fits, the next to be taken first.
fn turn(number: &str, Trace { state, player, .. }: &Trace, turn: &Turn) -> Line {
    let written = |moves: &[Move]| format!("[{}]", state.line_names(moves).join(" "));
    let done = match &turn.rated {
        Some(value) => format!("worth {}", number::plain(value)),
        None => format!("put in {}", state.after_all(&turn.moves).moves().len()),
    };
    let width = 1 + 3 * player.plies(state) as usize;
    let container = if player.frontier == Frontier::Queue {
        "queue"
    } else {
        "stack"
    };
    let mut line = Tone::Dim
        .on(number)
        .then(format!("take {:width$} {done:11}", written(&turn.moves)))
        .and(Tone::Dim, format!("{container} {}:", grouped(turn.size)));
    let mut shown = 0;
    for moves in &turn.next {
        let sequence = written(moves);
        if line.width() + sequence.len() + "  ...".len() > WIDTH {
            break;
        }
        line = line.and(Tone::Dim, format!(" {sequence}"));
        shown += 1;
    }
    match turn.size {
        0 => line.and(Tone::Dim, " empty"),
        size if shown < size => line.and(Tone::Dim, " ..."),
        _ => line,
    }
}

/// The position that a step is at, with the moves that led there and alpha and beta.
pub(crate) fn position(trace: &Trace, index: usize) -> Text {
    let path = match &trace.steps {
        Steps::Recursive(steps) => &steps[index].path,
        Steps::Looped(turns) => &turns[index].moves,
    };
    let place = if path.is_empty() {
        "at the root".into()
    } else {
        format!("after {}", trace.state.line_names(path).join(" "))
    };
    let mut panel = Text::wrapped(Tone::Plain, &place, 40);
    if let Steps::Recursive(steps) = &trace.steps
        && trace.player.algorithm == Algorithm::AlphaBeta
    {
        let alpha = number::limit(&steps[index].window.alpha);
        let beta = number::limit(&steps[index].window.beta);
        panel = panel.prose(Tone::Strong, format!("alpha {alpha}, beta {beta}"));
    }
    match diagram_after(&trace.state, path) {
        Some(diagram) => grid::pieces(&diagram).beside(Text::default().line("").then(panel)),
        None => state::drawing(&trace.state.after_all(path)).then(panel.indented(2)),
    }
}

fn diagram_after(root: &State, path: &[Move]) -> Option<Diagram> {
    match path.split_last() {
        Some((&last, before)) => root.after_all(before).diagram_after(last),
        None => root.diagram(),
    }
}
