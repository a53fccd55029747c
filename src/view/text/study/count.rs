//! The size of a game.

use num_bigint::BigUint;

use crate::base::words::{counted, grouped};
use crate::fast::{GameSize, PlyCount};
use crate::game::{Diagram, Square};
use crate::games::State;
use crate::search::Side;
use crate::view::number::percent;
use crate::view::{Align, Line, Text, Tone, aside, say, titles};

pub(crate) fn show(state: &State, count: &GameSize) -> Text {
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
    let mut rows = vec![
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
    ];
    if count.up_to_symmetry != count.positions {
        rows.push(row(
            "  up to symmetry",
            grouped(count.up_to_symmetry),
            "turns and flips count as one",
        ));
    }
    let heading = format!("The size of {}, from {}:", state.game_name(), origin(state));
    say(heading).apart(Text::table(&[Align::Left, Align::Right, Align::Left], rows).indented(2))
}

pub(crate) fn by_ply(state: &State, counts: &[PlyCount]) -> Text {
    let mut rows = vec![titles(["ply", "sequences", "positions"])];
    let reached = counts.iter().take_while(|count| count.positions > 0);
    for (count, ply) in reached.zip(1..) {
        let figures = [
            grouped(ply),
            grouped(&count.sequences),
            grouped(count.positions),
        ];
        rows.push(figures.map(Line::from).to_vec());
    }
    let longest = rows.len() - 1;
    let remark = if longest < counts.len() {
        format!(
            "No game from here lasts more than {}.",
            counted(longest, "ply")
        )
    } else {
        "A position counts once, however many sequences of moves lead to it.".into()
    };
    say(format!("Ply by ply, from {}:", origin(state)))
        .apart(Text::table(&[Align::Right; 3], rows).indented(2))
        .apart(aside(remark))
}

fn origin(state: &State) -> &'static str {
    let is_empty = |diagram: Diagram| {
        diagram
            .squares
            .iter()
            .all(|square| *square == Square::Empty)
    };
    if state.diagram().is_some_and(is_empty) {
        "the empty board"
    } else {
        "this position"
    }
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
