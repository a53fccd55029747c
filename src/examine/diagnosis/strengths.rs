//! Searches that are right, but rate their leaves in another way.

use std::rc::Rc;

use super::causes::STRENGTH;
use super::lines::{HeldSquares, LineBoard, Squares};
use super::model::{HeldPosition, Model, Suspect};
use crate::games::State;
use crate::search::Side;
use crate::strength::{TermName, Whose};

/// Whose view a leaf is rated from, given the leaf and the side at the root.
type View = fn(&State, Side) -> Side;

const WRONG_VIEWS: [(&str, View); 5] = [
    ("the opponent's view", |_, me| me.other()),
    ("X's view, even as O", |_, _| Side::X),
    ("O's view, even as X", |_, _| Side::O),
    ("the view of the side to move there", |leaf, _| leaf.turn()),
    ("the view of the side that moved last", |leaf, _| {
        leaf.turn().other()
    }),
];

/// Counts a term for a side, given the lines that are seen.
type Miscount = fn(&[Squares], HeldSquares, Side) -> u32;

/// A term, a fault to follow "a strength that", and what it then counts.
const MISCOUNTS: [(&str, &str, Miscount); 3] = [
    ("threats", "misses the gap in X.X as a threat", open_ends),
    (
        "threats",
        "counts a threatened cell once for each window that it is in",
        |lines, marks, side| threats(lines, marks, side).count() as u32,
    ),
    (
        "score",
        "scores 1 for a line, and not {length}",
        filled_lines,
    ),
];

pub(super) fn wrong_strengths(sound: &Model) -> Vec<Suspect> {
    let terms = sound.task.formula.terms();
    let terms_of = |owner: Whose| terms.iter().filter(move |(whose, _)| *whose == owner);
    // `None` stands for both sides, or for every term.
    let leaving_out = |owner: Option<Whose>, left_out: Option<TermName>| {
        sound.counting(move |_, term, _, whose| {
            let is_left_out = owner.unwrap_or(whose) == whose && left_out.unwrap_or(term) == term;
            is_left_out.then_some(0)
        })
    };
    let mut faults = Vec::new();
    for &(_, term) in terms_of(Whose::Mine) {
        faults.push((
            format!("leaves out the term `{term}`"),
            leaving_out(None, Some(term)),
        ));
    }
    for (owner, words) in [(Whose::Theirs, "the opponent's"), (Whose::Mine, "its own")] {
        faults.push((
            format!("leaves out all {words} terms"),
            leaving_out(Some(owner), None),
        ));
        for &(_, term) in terms_of(owner) {
            let model = leaving_out(Some(owner), Some(term));
            faults.push((format!("leaves out {words} `{term}`"), model));
        }
    }
    for (words, view) in WRONG_VIEWS {
        let right = Rc::clone(&sound.rating);
        let rating = move |leaf: &HeldPosition, me: Side| right(leaf, view(&leaf.state, me));
        let model = sound.but(|model| model.rating = Rc::new(rating));
        faults.push((format!("takes the wrong side's view ({words})"), model));
    }
    suspects(faults)
}

pub(super) fn miscounted_lines(sound: &Model) -> Vec<Suspect> {
    let Some(board) = &sound.task.board else {
        return Vec::new();
    };
    let terms = sound.task.formula.terms();
    let is_used = |name: &str| terms.iter().any(|(_, term)| term.as_str() == name);
    let mut faults = Vec::new();
    for (name, fault, count) in MISCOUNTS.into_iter().filter(|(name, ..)| is_used(name)) {
        let lines = board.lines.clone();
        let model = sound.counting(move |marks, term, side, _| {
            (term.as_str() == name).then(|| count(&lines, marks, side) as i32)
        });
        faults.push((
            fault.replace("{length}", &board.line_length().to_string()),
            model,
        ));
    }
    for (words, lines) in board.easily_missed() {
        faults.push((
            format!("misses {words}"),
            blind_to(sound, board, &lines, None),
        ));
        for name in ["threats", "score"]
            .into_iter()
            .filter(|name| is_used(name))
        {
            let model = blind_to(sound, board, &lines, Some(name));
            faults.push((format!("misses {words} in `{name}`"), model));
        }
    }
    suspects(faults)
}

/// Each fault follows "a strength that". A search to the end of the game has no strength.
fn suspects(faults: Vec<(String, Model)>) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    for (fault, model) in faults.into_iter().filter(|(_, model)| model.has_horizon()) {
        let cause = STRENGTH.with("fault", fault);
        suspects.extend(model.clone().suspected_of(cause.clone()));
        // In a game for points, a program may or may not use its strength on a finished game too.
        if !model.plays_to_win() {
            suspects.push((cause, model.but(|model| model.rates_endings = true)));
        }
    }
    suspects
}

/// The same search, with some lines left out of one term, or else out of all.
pub(super) fn blind_to(
    model: &Model,
    board: &LineBoard,
    unseen: &[Squares],
    only: Option<&'static str>,
) -> Model {
    let mut seen = board.lines.clone();
    seen.retain(|line| !unseen.contains(line));
    let points = (!model.plays_to_win()).then_some(board.line_length());
    model.counting(move |marks, term, side, _| {
        let open = seen.iter().filter(|&line| line & marks[side.other()] == 0);
        let count = match term.as_str() {
            name if only.is_some_and(|only| only != name) => return None,
            "score" => points? * filled_lines(&seen, marks, side),
            "threats" => cells_of(threats(&seen, marks, side)),
            "open" => open.count() as u32,
            name => {
                let own: u32 = name
                    .strip_prefix("open(")?
                    .strip_suffix(')')?
                    .parse()
                    .ok()?;
                open.filter(|&line| (line & marks[side]).count_ones() == own)
                    .count() as u32
            }
        };
        Some(count as i32)
    })
}

fn filled_lines(lines: &[Squares], marks: HeldSquares, side: Side) -> u32 {
    lines
        .iter()
        .filter(|&&line| line & marks[side] == line)
        .count() as u32
}

/// Each line that lacks only one mark of `side`, with the empty cell where that goes.
fn threats(
    lines: &[Squares],
    marks: HeldSquares,
    side: Side,
) -> impl Iterator<Item = (Squares, Squares)> {
    let with_gaps = lines.iter().map(move |&line| (line, line & !marks[side]));
    with_gaps.filter(move |(_, gap)| gap.count_ones() == 1 && gap & marks[side.other()] == 0)
}

/// The threats at either end of their lines.
fn open_ends(lines: &[Squares], marks: HeldSquares, side: Side) -> u32 {
    let is_at_an_end = |(line, gap): &(Squares, Squares)| {
        [line.trailing_zeros(), line.ilog2()].contains(&gap.ilog2())
    };
    cells_of(threats(lines, marks, side).filter(is_at_an_end))
}

fn cells_of(threats: impl Iterator<Item = (Squares, Squares)>) -> u32 {
    threats.fold(0, |cells, (_, gap)| cells | gap).count_ones()
}
