//! Ways to miscount the terms of a strength.

use super::lines::{Unseen, board_of, unseen_lines};
use crate::examine::diagnosis::{Model, Suspect, strength_suspects};
use crate::games::tic_tac_toe::{Board, CellSet, Rules};
use crate::search::Side;

pub(super) fn miscounts(sound: &Model, rules: Rules) -> Vec<Suspect> {
    if !sound.has_horizon() {
        return Vec::new();
    }
    let mut forms: Vec<(String, Model)> = Vec::new();
    let no_gap = with_term(sound, "threats", |board, side| {
        let is_at_an_end = |(line, gap): &(CellSet, CellSet)| {
            let ends = [line.first(), line.iter().last()];
            ends.contains(&gap.first())
        };
        let open_ends = threats(board, &board.rules.geometry().lines, side).filter(is_at_an_end);
        cells_of(open_ends).len() as i32
    });
    forms.push(("misses the gap in X.X as a threat".into(), no_gap));
    let each_window = with_term(sound, "threats", |board, side| {
        threats(board, &board.rules.geometry().lines, side).count() as i32
    });
    forms.push((
        "counts a threatened cell once for each window that it is in".into(),
        each_window,
    ));
    let one_point = with_term(sound, "score", |board, side| {
        board.rules.score(&board.position, side) / board.rules.k() as i32
    });
    forms.push((
        format!("scores 1 for a line, and not {}", rules.k()),
        one_point,
    ));

    for Unseen { words, lines } in unseen_lines(rules) {
        forms.push((
            format!("misses {words}"),
            blind_to(sound, rules, &lines, None),
        ));
        for term in ["threats", "score"] {
            forms.push((
                format!("misses {words} in `{term}`"),
                blind_to(sound, rules, &lines, Some(term)),
            ));
        }
    }
    forms
        .into_iter()
        .flat_map(|(fault, model)| strength_suspects(&fault, model))
        .collect()
}

/// The same search, with one term counted in another way.
fn with_term(sound: &Model, name: &'static str, count: fn(&Board, Side) -> i32) -> Model {
    sound.counting(move |state, term, side, _| {
        if term.as_str() == name {
            count(board_of(state), side)
        } else {
            state.count_term(term, side)
        }
    })
}

/// The same search, with some lines left out of one term, or else out of all.
pub(super) fn blind_to(
    model: &Model,
    rules: Rules,
    unseen: &[CellSet],
    only: Option<&'static str>,
) -> Model {
    let mut seen = rules.geometry().lines.clone();
    seen.retain(|line| !unseen.contains(line));
    model.counting(move |state, term, side, _| {
        let is_affected = only.is_none_or(|name| name == term.as_str());
        let miscount = is_affected.then(|| count_in(&seen, board_of(state), term.as_str(), side));
        miscount
            .flatten()
            .unwrap_or_else(|| state.count_term(term, side))
    })
}

/// A term's count if these were all the lines, or `None` if it is no term of lines.
fn count_in(lines: &[CellSet], board: &Board, term: &str, side: Side) -> Option<i32> {
    let mine = board.position.marks(side);
    let theirs = board.position.marks(side.other());
    let open = lines.iter().filter(|line| !line.meets(theirs));
    let count = match term {
        "score" if board.rules.is_scoring() => {
            board.rules.k() * open.filter(|line| line.is_within(mine)).count()
        }
        "threats" => cells_of(threats(board, lines, side)).len() as usize,
        "open" => open.count(),
        _ => {
            let marks: u32 = term
                .strip_prefix("open(")?
                .strip_suffix(')')?
                .parse()
                .ok()?;
            open.filter(|&&line| (line & mine).len() == marks).count()
        }
    };
    Some(count as i32)
}

/// Each line that lacks only one mark of `side`, with the empty cell where that goes.
fn threats(
    board: &Board,
    lines: &[CellSet],
    side: Side,
) -> impl Iterator<Item = (CellSet, CellSet)> {
    let mine = board.position.marks(side);
    let taken = board.position.taken();
    let with_gaps = lines.iter().map(move |&line| (line, line - mine));
    with_gaps.filter(move |(_, gap)| gap.len() == 1 && !gap.meets(taken))
}

fn cells_of(threats: impl Iterator<Item = (CellSet, CellSet)>) -> CellSet {
    threats.flat_map(|(_, gap)| gap.iter()).collect()
}
