//! The boards that a program got wrong.

use crate::base::words::{excerpt, listed};
use crate::examine::marking::{Example, Grade, TestCase};
use crate::games::tic_tac_toe::{Cell, CellSet};
use crate::view::WIDTH;
use crate::view::text::grid;
use crate::view::{Text, Tone};

/// The least width of a board with its caption. Three fit side by side.
const PANEL: usize = 23;

/// The space that [`Text::beside`] leaves.
const GAP: usize = 4;

/// Longer lists of right moves are left to the stars.
const MAX_NAMED: u32 = 4;

/// As many boards as fit in one row.
pub(super) fn gallery(examples: &[Example]) -> Text {
    let mut row = Text::default();
    for panel in examples.iter().map(panel) {
        if row.is_empty() {
            row = panel;
        } else if row.width() + GAP + panel.width() <= WIDTH {
            row = row.beside(panel);
        } else {
            break;
        }
    }
    row
}

fn panel(example: &Example) -> Text {
    let (question, better) = (&example.question, better(example));
    let diagram = crate::games::State::from(question.board)
        .diagram()
        .unwrap_or_default();
    let board: Text = grid::with_notes(&diagram, |square| {
        let cell = Cell::at(square);
        let played = (example.cell == Some(cell)).then(|| Tone::Bad.on("?"));
        played.or_else(|| better.contains(cell).then(|| Tone::Good.on("*")))
    });
    let width: usize = board.width().max(PANEL);
    Text::default()
        .line(Tone::Dim.on(format!("{question:width$}")))
        .then(board)
        .then(Text::wrapped(Tone::Plain, &what_it_did(example), width))
        .then(Text::wrapped(Tone::Plain, &what_was_right(example), width))
}

/// The moves that it should have chosen from.
pub(crate) fn better(example: &Example) -> CellSet {
    if example.verdict == Grade::MissedWin {
        example.question.wins()
    } else {
        example.question.right
    }
}

/// `O played a2: loses.`
pub(crate) fn what_it_did(
    Example {
        question,
        answer,
        cell,
        verdict,
    }: &Example,
) -> String {
    let side = question.side();
    let Some(cell) = *cell else {
        let flaw = if answer.move_text.is_some() {
            "off the board"
        } else {
            "not a move"
        };
        return format!("{side} said `{}`: {flaw}.", excerpt(&answer.text));
    };
    let name: String = question.board.rules.name(cell);
    let result: String = match verdict {
        // A taken cell has no room for a `?`, and how it was written is often the clue.
        Grade::Illegal if answer.text != name => {
            return format!("{side} said `{}`: {name} is taken.", excerpt(&answer.text));
        }
        Grade::Illegal => "taken".into(),
        Grade::MissedWin => "slower".into(),
        Grade::Blunder | Grade::Right => outlook(question, cell).unwrap_or_else(|| "worse".into()),
    };
    format!("{side} played {name}: {result}.")
}

/// `b1 or c3 draws.`
pub(crate) fn what_was_right(example: &Example) -> String {
    let (question, better) = (&example.question, better(example));
    let moves: String = match better.len() {
        2.. if better == question.board.legal() => "Any move".into(),
        ..=MAX_NAMED => listed(question.board.names(better), "or"),
        many => format!("Any of {many} moves"),
    };
    let result: Option<String> = match example.verdict {
        Grade::MissedWin => Some("wins now".into()),
        _ if question.lost && better == question.board.legal() => {
            return "Every move loses.".into();
        }
        _ => better.first().and_then(|cell| outlook(question, cell)),
    };
    format!("{moves} {}.", result.as_deref().unwrap_or("is right"))
}

/// Where a move leads under perfect play, if that is known.
fn outlook(question: &TestCase, cell: Cell) -> Option<String> {
    let value: i32 = question.value(cell)?;
    let margin: String = if question.board.rules.is_scoring() {
        format!(" by {}", value.abs())
    } else {
        String::new()
    };
    Some(match value {
        0 => "draws".into(),
        1.. => format!("wins{margin}"),
        _ => format!("loses{margin}"),
    })
}
