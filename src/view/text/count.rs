//! The size of a game.

use num_bigint::BigUint;

use crate::base::words::grouped;
use crate::games::{Diagram, GameSize, Square, State};
use crate::search::Side;
use crate::view::number::percent;
use crate::view::{Align, Line, Text, Tone};

pub(super) fn show(state: &State, count: &GameSize) -> Text {
    let games = count.games();
    let row = |label: &str, figure: String, remark: &str| -> Vec<Line> {
        vec![label.into(), Tone::Strong.on(figure), Tone::Dim.on(remark)]
    };
    let outcome = |label: &str, part: &BigUint| -> Vec<Line> {
        vec![
            label.into(),
            grouped(part).into(),
            Tone::Dim.on(format!("{:>7}", share(part, &games))),
        ]
    };
    let rows = [
        row("Games", grouped(&games), "sequences of moves to the end"),
        outcome("  X wins", &count.wins[Side::X]),
        outcome("  O wins", &count.wins[Side::O]),
        outcome("  drawn", &count.draws),
        row("Nodes", grouped(&count.nodes), "what a full minimax visits"),
        row(
            "Positions",
            grouped(count.positions),
            "different boards, this one too",
        ),
        row(
            "  up to symmetry",
            grouped(count.up_to_symmetry),
            "turns and flips count as one",
        ),
    ];
    let is_empty = |diagram: Diagram| {
        diagram
            .squares
            .iter()
            .all(|square| *square == Square::Empty)
    };
    let from = if state.diagram().is_some_and(is_empty) {
        "the empty board"
    } else {
        "this position"
    };
    Text::default()
        .prose(
            Tone::Plain,
            format!("The size of {}, from {from}:", state.game_name()),
        )
        .apart(Text::table(&[Align::Left, Align::Right, Align::Left], rows).indented(2))
}

/// A percentage of counts that may be past 64 bits, of which the leading bits are plenty.
fn share(part: &BigUint, whole: &BigUint) -> String {
    let shift = whole.bits().saturating_sub(60);
    let leading = |count: &BigUint| u64::try_from(count >> shift).unwrap_or(u64::MAX);
    percent(
        leading(part).max(u64::from(part.bits() > 0)),
        leading(whole),
    )
}
