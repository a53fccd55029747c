//! A strength, term by term, with the cells behind each term.

use super::{aside, grid};
use crate::base::words::counted;
use crate::games::tic_tac_toe::{Board, CellSet, Term};
use crate::search::Side;
use crate::strength::TermName;
use crate::strength::Whose;
use crate::view::{Align, Line, Text, Tone, number};
use crate::workbench::StrengthOf;

/// More cells or windows than this are counted, not named.
const MAX_NAMED: usize = 8;

pub(super) fn show(
    StrengthOf {
        state,
        side,
        strength,
    }: &StrengthOf,
) -> Text {
    let board = state.board().expect("only a board has a strength");
    let formula = state.formula(strength);
    let raw = state.raw_value(&formula, *side);
    let rated = state.rate(&formula, *side);
    let count =
        |whose: Whose, term: TermName| state.count_term(term, whose.side(*side)).to_string();
    let rows = formula.terms().into_iter().map(|(whose, term)| {
        let owner = whose.side(*side);
        let name =
            Line::from(format!("  {whose}.{term} ")).and(Tone::Mark(owner), format!("({owner})"));
        vec![
            name,
            count(whose, term).into(),
            Tone::Dim.on(behind(state.term_places(term, owner))),
        ]
    });
    let named = if strength.to_string() == formula.to_string() {
        formula.to_string()
    } else {
        format!("{strength} = {formula}")
    };
    let text = Text::default()
        .prose(Tone::Plain, format!("Strength for {side}: {named}"))
        .apart(threats(
            board,
            formula
                .terms()
                .iter()
                .any(|(_, term)| term.name == "threats"),
        ))
        .apart(Text::table(&[Align::Left, Align::Right, Align::Left], rows))
        .apart(
            Text::wrapped(
                Tone::Strong,
                &format!("{} = {}", formula.written_out(&count), number::plain(&raw)),
                76,
            )
            .indented(2),
        );
    match board.legal().is_empty() {
        true => text.prose(
            Tone::Note,
            format!(
                "The game is over, so it is worth its result: {}.",
                number::plain(&rated)
            ),
        ),
        false if rated != raw => text.prose(
            Tone::Note,
            format!("Only a finished game is worth 100, so this counts as {rated}."),
        ),
        false => text,
    }
}

/// The board, with each side's threats in lower case if the formula counts them.
fn threats(board: &Board, counted: bool) -> Text {
    let threats = |side: Side| {
        if counted {
            Term::Threats.cells(board, side)
        } else {
            CellSet::EMPTY
        }
    };
    let (xs, os) = (threats(Side::X), threats(Side::O));
    let marked = grid::annotated(board, None, |cell| {
        match (xs.contains(cell), os.contains(cell)) {
            (true, true) => Some(Tone::Note.on("*")),
            (true, false) => Some(Tone::Note.on(" x?")),
            (false, true) => Some(Tone::Note.on(" o?")),
            (false, false) => None,
        }
    });
    let keys = [
        (xs - os, "x?  a threat of X"),
        (os - xs, "o?  a threat of O"),
        (xs & os, "*   a threat of both"),
    ];
    let key: Vec<&str> = keys
        .into_iter()
        .filter(|(cells, _)| !cells.is_empty())
        .map(|(_, key)| key)
        .collect();
    marked.beside(aside(format!("\n{}", key.join("\n"))))
}

fn behind(mut names: Vec<String>) -> String {
    let more = names.split_off(names.len().min(MAX_NAMED)).len();
    if more > 0 {
        names.truncate(MAX_NAMED - 2);
        names.push(format!("and {}", counted(more + 2, "other")));
    }
    names.join(" ")
}
