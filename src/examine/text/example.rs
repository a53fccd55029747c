//! The boards that a program got wrong.

use crate::base::Value;
use crate::base::words::{excerpt, listed};
use crate::examine::example::Example;
use crate::examine::marking::{Grade, TestCase};
use crate::examine::program::question_line;
use crate::game::Move;
use crate::search::Side;
use crate::view::number::plain;
use crate::view::text::grid;
use crate::view::{Text, Tone, WIDTH};

/// The least width of a board with its caption. Three fit side by side.
const PANEL: usize = 23;

/// Longer lists of right moves are left to the stars.
const MAX_NAMED: usize = 4;

/// As many boards as fit in one row.
pub(super) fn gallery(examples: &[Example]) -> Text {
    let mut row = Text::default();
    for panel in examples.iter().map(panel) {
        if row.is_empty() {
            row = panel;
        } else if row.width() + Text::GAP + panel.width() <= WIDTH {
            row = row.beside(panel);
        } else {
            break;
        }
    }
    row
}

fn panel(example: &Example) -> Text {
    let question = &example.question;
    let diagram = question.state.diagram().unwrap_or_default();
    let board = grid::with_notes(&diagram, |square| {
        let lands_here = |choice: &Move| diagram.landing(*choice) == Some(square);
        if example.choice.as_ref().is_ok_and(lands_here) {
            return Some(Tone::Bad.on("?"));
        }
        let is_right = example.better().iter().any(lands_here);
        is_right.then(|| Tone::Good.on("*"))
    });
    let line = question_line(&question.state);
    let width = board.width().max(line.len()).clamp(PANEL, WIDTH);
    Text::default()
        .line(Tone::Dim.on(format!("{line:width$}")))
        .then(board)
        .then(Text::wrapped(Tone::Plain, &what_it_did(example), width))
        .then(Text::wrapped(Tone::Plain, &what_was_right(example), width))
}

/// `O played a2: loses.`
pub(crate) fn what_it_did(example: &Example) -> String {
    let question = &example.question;
    let side = question.side();
    let choice = match &example.choice {
        Ok(choice) => *choice,
        Err(error) => {
            let message = error.to_string();
            // What follows the cause is advice for a person at the prompt.
            let cause = message.split([':', '.']).next().unwrap_or_default();
            return format!("{side} said `{}`. {cause}.", excerpt(&example.answer.text));
        }
    };
    let result = if example.grade == Grade::MissedWin {
        "slower".into()
    } else {
        let is_loss = |value: &Value| question.state.is_win_or_loss(value) && value.is_negative();
        outlook(question, choice).unwrap_or_else(|| match &example.played_rating {
            Some(rating) if is_loss(&rating.value) => "loses".into(),
            _ if is_a_win_on_offer(example) => "no win yet".into(),
            _ => "worse".into(),
        })
    };
    format!("{side} played {}: {result}.", example.played)
}

/// `b1 or c3 draws.`
pub(crate) fn what_was_right(example: &Example) -> String {
    let question = &example.question;
    let better = example.better();
    let is_any_move = better.len() == question.state.moves().len();
    let moves = match better.len() {
        2.. if is_any_move => "Any move".into(),
        ..=MAX_NAMED => listed(question.state.names(better), "or"),
        many => format!("Any of {many} moves"),
    };
    let result = match example.grade {
        Grade::MissedWin => Some("wins now".into()),
        _ if question.lost && is_any_move => return "Every move loses.".into(),
        _ if is_a_win_on_offer(example) => Some("wins".into()),
        _ => better.first().and_then(|&choice| outlook(question, choice)),
    };
    // A bare number would read as a count: "1 draws".
    let noun = if better.len() == 1 && moves.parse::<u32>().is_ok() {
        "Move "
    } else {
        ""
    };
    format!("{noun}{moves} {}.", result.as_deref().unwrap_or("is right"))
}

/// Whether the standard sees that the right moves win.
fn is_a_win_on_offer(example: &Example) -> bool {
    let value = example.right_rating.as_ref().map(|rating| &rating.value);
    value.is_some() && value == example.question.state.win_value().as_ref()
}

/// Where a move leads under perfect play, if that is known.
fn outlook(question: &TestCase, choice: Move) -> Option<String> {
    let value: &Value = question.value(choice)?;
    let margin = match question.state.win_value() {
        Some(_) => String::new(),
        None => format!(" by {}", plain(&value.abs())),
    };
    Some(match Side::ahead(value) {
        None => "draws".into(),
        Some(_) if value.is_negative() => format!("loses{margin}"),
        Some(_) => format!("wins{margin}"),
    })
}
