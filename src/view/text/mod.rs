//! Reports as text for people, 80 columns wide.

mod accuracy;
mod compare;
mod count;
mod estimate;
mod events;
pub(crate) mod explorer;
pub(crate) mod explorer_table;
pub(crate) mod grid;
mod help;
mod hint;
mod matches;
mod node_words;
pub(crate) mod nodes;
mod passes;
mod playouts;
pub(crate) mod progress;
pub(crate) mod quiz;
pub(crate) mod replay;
mod review;
mod search_notes;
mod settings;
mod solution;
pub(crate) mod state;
mod strength;
mod ties;
pub(crate) mod trace;
mod tree;
mod tree_rows;
mod variations;
mod why_not;
mod written_tree;

use unicode_width::UnicodeWidthStr;

use super::render::visible;
use super::{Align, Line, Text, Tone, json};
use crate::base::syntax::SyntaxError;
use crate::base::words::counted;
use crate::workbench::{Failure, Notice, Report};

pub(crate) fn report(report: &Report) -> Text {
    match report {
        Report::Game(current) => state::show(current),
        Report::Variations(current) => variations::show(current),
        Report::Moves(current) => state::moves(current),
        Report::Score(current) => state::standing(current.stack.now()),
        Report::Rules(game) => help::rules(game),
        Report::Settings(report) => settings::show(report),
        Report::Strength(of) => strength::show(of),
        Report::Tree(found) => tree::show(found),
        Report::Why(found) => tree::why(found),
        Report::WhyNot(found) => why_not::show(found),
        Report::Nodes(counts) => nodes::show(counts),
        Report::Hint(found) => hint::show(found),
        Report::Trace(found) => trace::show(found),
        Report::Solution(found) => solution::show(found),
        Report::Count(state, found) => count::show(state, found),
        Report::PlyCounts(state, counts) => count::by_ply(state, counts),
        Report::Comparison(comparison) => compare::show(comparison),
        Report::Review(found) => review::show(found),
        Report::MoveReview(move_review) => review::move_review(move_review),
        Report::Accuracy(found) => accuracy::show(found),
        Report::Match(found) => matches::show(found),
        Report::Question(question) => quiz::ask(question),
        Report::Marked(question, correct) => quiz::mark(question, *correct),
        Report::Lessons(all) => lessons(all),
        Report::Help(topic, game) => help::show(*topic, game),
        Report::Notice(given) => notice(given),
    }
}

/// The message, under the spot that it is about. Without a width it is one line, as suits a log.
pub(crate) fn failure(failure: &Failure, width: Option<usize>) -> Text {
    let width = width.unwrap_or(usize::MAX);
    let message = Text::wrapped(Tone::Bad, &visible(&failure.message), width);
    match &failure.spot {
        Some(spot) => pointer(spot).then(message),
        None => message,
    }
}

fn pointer(SyntaxError { line, span, .. }: &SyntaxError) -> Text {
    // Only what is near the spot, since the line may be huge.
    let start = line.ceil_char_boundary(span.start.saturating_sub(36));
    let end = line.floor_char_boundary(start + 70);
    let spot_end = span.end.min(end);
    let dots_before = if start > 0 { "..." } else { "" };
    let dots_after = if end < line.len() { "..." } else { "" };

    let before = visible(&format!("  {dots_before}{}", &line[start..span.start]));
    let spot = visible(&line[span.start..spot_end]);
    let after = format!("{}{dots_after}", &line[spot_end..end]);
    let carets = "^".repeat(spot.width().max(1));
    Text::default()
        .line(Line::from(&before).and(Tone::Strong, &spot).then(after))
        .line(Line::from(" ".repeat(before.width())).and(Tone::Bad, carets))
}

/// A sentence or two.
pub(crate) fn say(prose: impl AsRef<str>) -> Text {
    Text::default().prose(Tone::Plain, prose)
}

/// The same, for what can be skipped.
pub(crate) fn aside(prose: impl AsRef<str>) -> Text {
    Text::default().prose(Tone::Dim, prose)
}

fn lessons(lessons: &[(&str, String)]) -> Text {
    let mut rows = Vec::new();
    for (index, (name, title)) in lessons.iter().enumerate() {
        let number = Tone::Dim.on((index + 1).to_string());
        rows.push(vec![number, Tone::Strong.on(name), title.into()]);
    }
    Text::table(&[Align::Right, Align::Left, Align::Left], rows)
        .apart(aside("`replay NAME` or `replay NUMBER` goes through one."))
}

fn notice(notice: &Notice) -> Text {
    const HOW_TO_RECORD: &str = "`note TEXT` annotates the last step, `check` stores its answer, \
        `record drop` takes it out, and `record stop` ends.";
    match notice {
        Notice::Recording { file } => {
            say(format!("Recording to {file}.")).then(aside(HOW_TO_RECORD))
        }
        Notice::Noted => say("Noted."),
        Notice::Checked(expect) => {
            let fields = json::line(expect, super::Look::default());
            say(format!("A replay will check {}", fields.replace(',', ", ")))
        }
        Notice::Dropped(command, current) => {
            say(format!("Dropped `{command}`.")).then(state::show(current))
        }
        Notice::Recorded { file, steps } => say(format!(
            "Recorded {} in {file}. `replay {file}` plays it back.",
            counted(steps, "step")
        )),
        Notice::Exported {
            file,
            nodes: 1,
            advice: None,
        } => say(format!("Wrote {file}.")),
        Notice::Exported {
            file,
            nodes,
            advice,
        } => {
            let wrote = say(format!("Wrote {file}, with {}.", counted(nodes, "node")));
            wrote.then(aside(advice.as_deref().unwrap_or_default()))
        }
        Notice::ClearScreen | Notice::Quit => Text::default(),
    }
}
