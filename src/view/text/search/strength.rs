//! A strength, term by term, with the squares behind each term.

use crate::base::Value;
use crate::base::words::counted;
use crate::game::Diagram;
use crate::games::State;
use crate::search::Side;
use crate::strength::{Formula, TermName, Whose};
use crate::view::text::game::grid;
use crate::view::{Align, Line, Text, Tone, aside, number};
use crate::workbench::StrengthOf;

/// More squares or lines than this are counted, not named.
const MAX_NAMED: usize = 8;

pub(crate) fn show(of: &StrengthOf) -> Text {
    let state = &of.state;
    let formula = state.formula(&of.strength);
    let mut name = formula.to_string();
    if of.strength.to_string() != name {
        name = format!("{} = {name}", of.strength);
    }
    let count = |whose: Whose, term: TermName| state.count_term(term, whose.side(of.side));
    let raw = state.raw_value(&formula, of.side);
    let sum = format!("{} = {}", formula.written_out(&count), number::plain(&raw));
    let (heading, diagram) = match &of.after {
        Some((before, choice)) => (
            format!("Strength for {} after {}", of.side, before.name(*choice)),
            before.diagram_after(*choice),
        ),
        None => (format!("Strength for {}", of.side), state.diagram()),
    };
    Text::default()
        .prose(Tone::Plain, format!("{heading}: {name}"))
        .apart(board(state, diagram, &formula))
        .apart(terms(state, &formula, of.side))
        .apart(Text::wrapped(Tone::Strong, &sum, 76).indented(2))
        .prose(
            Tone::Note,
            correction(state, &raw, &state.rate(&formula, of.side)),
        )
}

fn terms(state: &State, formula: &Formula, side: Side) -> Text {
    let mut rows = Vec::new();
    let mut key = None;
    for part in formula.parts() {
        let owner = part.owner().map_or(side, |whose| whose.side(side));
        let places = match part {
            Formula::Term(_, term) => state.term_places(term, owner),
            _ => Vec::new(),
        };
        if !places.is_empty() {
            key = state.info().key_to_places.as_deref();
        }
        rows.push(vec![
            Line::from(format!("  {} ", part.label())).and(Tone::Mark(owner), format!("({owner})")),
            number::plain(&state.raw_value(&part, side)).into(),
            Tone::Dim.on(shortened(places)),
        ]);
    }
    Text::table(&[Align::Left, Align::Right, Align::Left], rows)
        .then(aside(key.unwrap_or_default()).indented(2))
}

/// Why the position is not worth what the formula gives, if it is not.
fn correction(state: &State, raw: &Value, rated: &Value) -> String {
    match state.win_value() {
        _ if state.is_over() => format!(
            "The game is over, so it is worth its result: {}.",
            number::plain(rated)
        ),
        Some(win) if rated != raw => {
            format!("Only a finished game is worth {win}, so this counts as {rated}.")
        }
        _ => String::new(),
    }
}

/// The board, with each side's threats in lower case if the formula counts them.
fn board(state: &State, diagram: Option<Diagram>, formula: &Formula) -> Text {
    const MARKS: [(&str, &str); 3] = [
        (" x?", "x?  a threat of X"),
        (" o?", "o?  a threat of O"),
        ("*", "*   a threat of both"),
    ];
    let Some(diagram) = diagram else {
        return Text::default();
    };
    let by_x = threats(state, &diagram, formula, Side::X);
    let by_o = threats(state, &diagram, formula, Side::O);
    let mark = |square: usize| match (by_x.contains(&square), by_o.contains(&square)) {
        (true, false) => Some(MARKS[0]),
        (false, true) => Some(MARKS[1]),
        (true, true) => Some(MARKS[2]),
        (false, false) => None,
    };
    let marked = grid::with_notes(&diagram, |square| {
        mark(square).map(|(sign, _)| Tone::Note.on(sign))
    });
    let mut key = Text::default().line("");
    for (sign, meaning) in MARKS {
        if (0..diagram.squares.len()).any(|square| mark(square) == Some((sign, meaning))) {
            key = key.then(aside(meaning));
        }
    }
    marked.beside(key)
}

/// The squares that the formula counts as a side's threats.
fn threats(state: &State, diagram: &Diagram, formula: &Formula, side: Side) -> Vec<usize> {
    let mut terms = formula.terms().into_iter().map(|(_, term)| term);
    let Some(term) = terms.find(|term| term.as_str() == "threats") else {
        return Vec::new();
    };
    let names = state.term_places(term, side);
    let is_named = |square: &usize| {
        let (row, column) = diagram.place(*square);
        names.contains(&format!(
            "{}{}",
            diagram.column_labels[column], diagram.row_labels[row]
        ))
    };
    (0..diagram.squares.len()).filter(is_named).collect()
}

fn shortened(mut names: Vec<String>) -> String {
    if names.len() > MAX_NAMED {
        let others = names.split_off(MAX_NAMED - 2);
        names.push(format!("and {}", counted(others.len(), "other")));
    }
    names.join(" ")
}
