//! A search, a row to a step.

use super::{hint, notes, playouts};
use crate::base::words::{counted, grouped};
use crate::explain::{SearchAction, SearchStep};
use crate::game::Move;
use crate::search::{Algorithm, Frontier};
use crate::study::trace::{LoopStep, Steps, Trace};
use crate::view::narration::Narrator;
use crate::view::text::game::{grid, state};
use crate::view::{Line, Text, Tone, WIDTH, aside, number, say};

/// A longer list of nodes is left out.
const MAX_NODES_NAMED: usize = 40;

pub(crate) fn show(trace: &Trace) -> Text {
    let mut text = heading(trace);
    if !trace.passes.is_empty() {
        let passes = notes::passes(&trace.state, &trace.player, &trace.passes);
        text = text
            .then(passes)
            .apart(say(format!("The pass to depth {}:", trace.depth)));
    }
    for index in 0..trace.steps.len() {
        text = text.then(row(trace, index));
    }
    let notes = notes::all(&trace.player, &trace.state, trace.depth);
    text.apart(summary(trace)).then(aside(notes.join("\n")))
}

pub(crate) fn heading(Trace { state, player, .. }: &Trace) -> Text {
    say(notes::search_and_viewpoint(player, state))
}

pub(crate) fn summary(trace: &Trace) -> Text {
    let on_one_line = Tone::Good
        .on(verdict(trace))
        .then(format!(" {}", work_done(trace)));
    let text = if on_one_line.width() <= WIDTH {
        Text::default().line(on_one_line)
    } else {
        Text::default()
            .prose(Tone::Good, verdict(trace))
            .then(say(work_done(trace)))
    };
    let text = text.then(nodes_by_name(trace));
    let Some(peak) = trace.steps.peak() else {
        return text;
    };
    text.then(say(format!(
        "At its peak the {} held {}.",
        trace.player.frontier,
        counted(peak, "sequence")
    )))
}

/// What exams ask of alpha-beta on a homework tree.
fn nodes_by_name(trace: &Trace) -> Text {
    if !trace.state.is_written_tree() || trace.player.algorithm != Algorithm::AlphaBeta {
        return Text::default();
    }
    let list = |title: &str, names: Vec<String>| match names.len() {
        0 => say(format!("{title}: none")),
        1..=MAX_NODES_NAMED => say(format!("{title}: {}", names.join(", "))),
        _ => Text::default(),
    };
    list("Evaluated", trace.evaluated()).then(list("Pruned", trace.pruned()))
}

fn verdict(trace: &Trace) -> String {
    let Trace { state, player, .. } = trace;
    if let Some(words) = hint::outside_window(state, player, trace.best, trace.value.as_ref()) {
        return words;
    }
    if let Some((best, each)) = trace.best.zip(state.utilities()) {
        return format!(
            "Best: {}, value {}.",
            state.name(best),
            number::utilities(&each)
        );
    }
    let (Some(best), Some(value)) = (trace.best, &trace.value) else {
        return hint::left_to_chance(&trace.state, trace.value.as_ref());
    };
    let best = trace.state.name(best);
    match trace.player.algorithm {
        Algorithm::Mcts => format!("Most visited: {best}, mean {}.", value.rounded(2)),
        Algorithm::Average => format!("Best: {best}, value {}.", value.rounded(2)),
        _ => format!("Best: {best}, value {}.", number::plain(value)),
    }
}

fn work_done(trace: &Trace) -> String {
    let Some(nodes) = trace.steps.nodes() else {
        return format!("{}.", counted(trace.player.playouts, "playout"));
    };
    let leaves = counted(trace.steps.leaves().len(), "leaf");
    let mut words = format!("{}, of which {leaves}", counted(nodes, "node"));
    if trace.hits().is_some() {
        words += &format!(" and {}", counted(trace.steps.hits(), "hit"));
    }
    if trace.passes.len() > 1
        && let Some(in_all) = trace.nodes()
    {
        words += &format!("; {} in all the passes", grouped(in_all));
    }
    words + "."
}

/// One step, which may take more than one line.
pub(crate) fn row(trace: &Trace, index: usize) -> Text {
    let digits = trace.steps.len().to_string().len();
    let number = format!("{:>digits$}  ", index + 1);
    let narrator = Narrator::new(trace.player.algorithm, &trace.state);
    match &trace.steps {
        Steps::Recursive(steps) => step(&number, &steps[index], narrator),
        Steps::Looped(iterations) => {
            Text::default().line(loop_step(&number, trace, &iterations[index]))
        }
        Steps::Playouts(steps) => playouts::step(
            &number,
            &trace.state,
            &steps[index],
            &trace.player.exploration,
        ),
    }
}

pub(crate) fn step(number: &str, step: &SearchStep, narrator: Narrator) -> Text {
    let level = match step.action {
        SearchAction::Cut(_) | SearchAction::Narrow | SearchAction::StandPat(_) => {
            step.path.len() + 1
        }
        _ => step.path.len(),
    };
    let tone = match step.action {
        SearchAction::Cut(_) | SearchAction::Hit(..) => Tone::Note,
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
fn loop_step(number: &str, trace: &Trace, iteration: &LoopStep) -> Line {
    let Trace { state, player, .. } = trace;
    let written = |moves: &[Move]| format!("[{}]", state.line_names(moves).join(" "));
    let done = match &iteration.rated {
        Some(value) => format!("worth {}", number::plain(value)),
        None => format!("put in {}", state.after_all(&iteration.moves).moves().len()),
    };
    let width = 1 + 3 * trace.depth as usize;
    let container = if player.frontier == Frontier::Queue {
        "queue"
    } else {
        "stack"
    };
    let mut line = Tone::Dim
        .on(number)
        .then(format!(
            "take {:width$} {done:11}",
            written(&iteration.moves)
        ))
        .and(
            Tone::Dim,
            format!("{container} {}:", grouped(iteration.size)),
        );
    let mut shown = 0;
    for moves in &iteration.next {
        let sequence = written(moves);
        if line.width() + sequence.len() + "  ...".len() > WIDTH {
            break;
        }
        line = line.and(Tone::Dim, format!(" {sequence}"));
        shown += 1;
    }
    match iteration.size {
        0 => line.and(Tone::Dim, " empty"),
        size if shown < size => line.and(Tone::Dim, " ..."),
        _ => line,
    }
}

/// The position that a step is at, with the moves that led there and alpha and beta.
pub(crate) fn position(trace: &Trace, index: usize) -> Text {
    let path = trace.steps.path(index);
    let place = if path.is_empty() {
        "at the root".into()
    } else {
        format!("after {}", trace.state.line_names(path).join(" "))
    };
    let mut panel = Text::wrapped(Tone::Plain, &place, 40);
    if let Steps::Recursive(steps) = &trace.steps
        && trace.player.algorithm == Algorithm::AlphaBeta
    {
        panel = panel.prose(Tone::Strong, number::window(&steps[index].window));
    }
    match trace.state.diagram_after_all(path) {
        Some(diagram) => grid::pieces(&diagram).beside(Text::default().line("").then(panel)),
        None => state::drawing(&trace.state.after_all(path)).then(panel.indented(2)),
    }
}
