//! Searches that are right, but rate their leaves in another way.

use std::rc::Rc;

use super::causes::STRENGTH;
use super::lines::{HeldSquares, LineBoard, Squares};
use super::model::{Model, Suspect};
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
    ("the last mover's view", |leaf, _| leaf.turn().other()),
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
    ("score", "scores 1 for a line, and not {k}", filled_lines),
];

/// Strengths that lack a part of the task's.
pub(super) fn lesser_strengths(sound: &Model) -> Vec<Suspect> {
    let terms = sound.task.formula.terms();
    // `None` stands for both sides, or for every term.
    let leaving_out = |owner: Option<Whose>, left_out: Option<TermName>| {
        sound.counting(move |_, term, _, whose| {
            let is_left_out = owner.unwrap_or(whose) == whose && left_out.unwrap_or(term) == term;
            is_left_out.then_some(0)
        })
    };
    let mut faults = Vec::new();
    for &(_, term) in terms.iter().filter(|(whose, _)| *whose == Whose::Mine) {
        let model = leaving_out(None, Some(term));
        faults.push((format!("leaves out the term `{term}`"), model));
    }
    for (owner, words) in [(Whose::Theirs, "the opponent's"), (Whose::Mine, "its own")] {
        let model = leaving_out(Some(owner), None);
        faults.push((format!("leaves out all {words} terms"), model));
        for &(_, term) in terms.iter().filter(|(whose, _)| *whose == owner) {
            let model = leaving_out(Some(owner), Some(term));
            faults.push((format!("leaves out {words} `{term}`"), model));
        }
    }
    let blind = "is always 0, or only prefers some moves to others in a fixed order";
    faults.push((blind.into(), leaving_out(None, None)));
    suspects(faults)
}

pub(super) fn wrong_views(sound: &Model) -> Vec<Suspect> {
    let mut faults = Vec::new();
    for (words, view) in WRONG_VIEWS {
        let right = Rc::clone(&sound.rating);
        let model = sound.rating_by(move |leaf, me| right(leaf, view(&leaf.state, me)));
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
        let length = board.line_length().to_string();
        faults.push((fault.replace("{k}", &length), model));
    }
    for (words, lines) in board.easily_missed() {
        let model = blind_to(sound, board, &lines, None);
        faults.push((format!("misses {words}"), model));
        for name in ["threats", "score"] {
            let model = blind_to(sound, board, &lines, Some(name));
            faults.extend(is_used(name).then(|| (format!("misses {words} in `{name}`"), model)));
        }
    }
    suspects(faults)
}

/// Each fault follows "a strength that". It plays no part in a search to the end, or where the task has none.
fn suspects(faults: Vec<(String, Model)>) -> Vec<Suspect> {
    let is_rated = |model: &Model| model.has_horizon() && !model.task.formula.terms().is_empty();
    let mut suspects = Vec::new();
    for (fault, model) in faults.into_iter().filter(|(_, model)| is_rated(model)) {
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
                let number = name.strip_prefix("open(")?.strip_suffix(')')?;
                let own: u32 = number.parse().ok()?;
                let has_so_many = |&line: &&Squares| (line & marks[side]).count_ones() == own;
                open.filter(has_so_many).count() as u32
            }
        };
        Some(count as i32)
    })
}

fn filled_lines(lines: &[Squares], marks: HeldSquares, side: Side) -> u32 {
    let filled = lines.iter().filter(|&&line| line & marks[side] == line);
    filled.count() as u32
}

/// A line that lacks only one mark of a side, and the empty cell where that goes.
type Threat = (Squares, Squares);

fn threats(lines: &[Squares], marks: HeldSquares, side: Side) -> impl Iterator<Item = Threat> {
    let with_gaps = lines.iter().map(move |&line| (line, line & !marks[side]));
    with_gaps.filter(move |(_, gap)| gap.count_ones() == 1 && gap & marks[side.other()] == 0)
}

/// The threats at either end of their lines.
fn open_ends(lines: &[Squares], marks: HeldSquares, side: Side) -> u32 {
    let is_at_an_end =
        |(line, gap): &Threat| [line.trailing_zeros(), line.ilog2()].contains(&gap.ilog2());
    cells_of(threats(lines, marks, side).filter(is_at_an_end))
}

fn cells_of(threats: impl Iterator<Item = Threat>) -> u32 {
    threats.fold(0, |cells, (_, gap)| cells | gap).count_ones()
}
