//! Slips in finding a line and in a search's bookkeeping, each in the commonest styles.

use std::cmp::Reverse;
use std::rc::Rc;

use super::causes::{self, Cause};
use super::lines::Squares;
use super::model::{
    Bookkeeping, Favoured, HeldPosition, Model, MoveOrder, Slip, Suspect, WinValue, sign_of,
};
use super::strengths::blind_to;
use crate::search::Side;

/// Whether a side's lines are the ones unseen, given that side and the side at the root.
type IsOverlooked = fn(Side, Side) -> bool;

const OVERLOOKED_SIDES: [(&str, IsOverlooked); 5] = [
    ("", |_, _| true),
    (" for X", |side, _| side == Side::X),
    (" for O", |side, _| side == Side::O),
    (" for the opponent", |side, me| side != me),
    (" for itself", |side, me| side == me),
];

/// Who a program takes for the winner, given the owner of each filled line and the side at the root.
/// Both sides may have a line, as cannot happen in a real game.
type Precedence = fn(&[Side], Side) -> Side;

const PRECEDENCES: [Precedence; 6] = [
    |owners, _| owners[0],
    |owners, _| owners[owners.len() - 1],
    |owners, me| favouring(me, owners),
    |owners, me| favouring(me.other(), owners),
    |owners, _| favouring(Side::X, owners),
    |owners, _| favouring(Side::O, owners),
];

const MAXIMISERS: [Favoured; 4] = [|me, _| me, |_, _| Side::X, |_, _| Side::O, |_, turn| turn];

/// When a program looks for a line.
#[derive(Clone, Copy)]
enum When {
    Always,
    UnlessFull,
    /// On a full board, or where the depth runs out.
    OnlyAtTheEnd,
}

fn favouring(side: Side, owners: &[Side]) -> Side {
    let has_a_line = owners.contains(&side);
    if has_a_line { side } else { side.other() }
}

/// The same search with a test for lines of its own. `sees` is given a line, its owner and the side at the root.
fn testing(
    model: &Model,
    when: When,
    precedence: Precedence,
    sees: impl Fn(Squares, Side, Side) -> bool + 'static,
) -> Model {
    let task = Rc::clone(&model.task);
    let test = move |node: &HeldPosition, me: Side| {
        let board = task.board.as_ref()?;
        let is_full = board.moves(node.marks).next().is_none();
        match when {
            When::UnlessFull if is_full => return Some(0.0),
            When::OnlyAtTheEnd if !is_full && node.depth_left > 0 => return None,
            _ => {}
        }
        let owners = Vec::from_iter(board.lines.iter().filter_map(|&line| {
            let has_it = |&side: &Side| node.marks[side] & line == line && sees(line, side, me);
            Side::BOTH.into_iter().find(has_it)
        }));
        if task.win.is_some() && !owners.is_empty() {
            return Some(sign_of(precedence(&owners, me) == me));
        }
        let points = |&side: &Side| sign_of(side == me) * f64::from(board.line_length());
        is_full.then(|| owners.iter().map(points).sum())
    };
    model.but(|model| model.line_test = Some(Rc::new(test)))
}

pub(super) fn mistimed_line_tests(sound: &Model) -> Vec<Suspect> {
    if sound.task.board.is_none() || !sound.plays_to_win() {
        return Vec::new();
    }
    let mut cause = causes::FULL_BOARD_DRAW;
    let wrong_side = "tests the side to move for a line, and not the side that has just moved";
    cause.look_alikes.push(wrong_side.into());
    let model = testing(sound, When::UnlessFull, PRECEDENCES[0], |_, _, _| true);
    let mut suspects = model.suspected_of(cause);
    for precedence in PRECEDENCES {
        let model = testing(sound, When::OnlyAtTheEnd, precedence, |_, _, _| true);
        suspects.extend(model.suspected_of(causes::PLAYS_PAST_WIN));
    }
    suspects
}

pub(super) fn missing_lines(sound: &Model) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    // Short of the end of a game for points, lines are counted by the strength.
    let tests_for_lines = sound.plays_to_win() || !sound.has_horizon();
    let Some(board) = sound.task.board.as_ref().filter(|_| tests_for_lines) else {
        return suspects;
    };
    for (whose, is_overlooked) in OVERLOOKED_SIDES {
        let is_one_side = !whose.is_empty();
        let mut missed = board.easily_missed();
        missed.extend(is_one_side.then(|| ("any line".into(), board.lines.clone())));
        for (words, lines) in missed {
            let cause = causes::MISSING_LINE.with("lines", words + whose);
            let unseen = lines.clone();
            let sees = move |line, side, me| !(is_overlooked(side, me) && unseen.contains(&line));
            let model = testing(sound, When::Always, PRECEDENCES[0], sees);
            // Its strength may use the same list of lines.
            if sound.has_horizon() && !is_one_side {
                suspects.extend(blind_to(&model, board, &lines, None).suspected_of(cause.clone()));
            }
            suspects.extend(model.suspected_of(cause));
        }
    }
    suspects
}

pub(super) fn bookkeeping_slips(sound: &Model) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    for order in common_orders(sound) {
        // Pruning together with >= is a bug of its own.
        for (takes_ties, prunes) in [(false, false), (true, false), (false, true)] {
            if prunes && (!sound.is_minimax() || sound.start().has_chance()) {
                continue;
            }
            for (cause, slip, mut model) in slips(sound, prunes) {
                model.bookkeeping = Some(Bookkeeping {
                    slip,
                    order,
                    takes_ties,
                    prunes,
                });
                suspects.push((cause, model));
            }
        }
    }
    suspects
}

fn common_orders(sound: &Model) -> Vec<MoveOrder> {
    let mut orders: Vec<MoveOrder> = vec![|_, _| {}, |_, moves| moves.reverse()];
    if sound.start().is_played_on_cells() {
        // A cell's name is its column and then its row. So these go by columns, and from the bottom row up.
        orders.push(|state, moves| moves.sort_by_cached_key(|&one| state.name(one)));
        orders.push(|state, moves| moves.sort_by_cached_key(|&one| Reverse(state.name(one).pop())));
    }
    if sound.start().has_centre() {
        orders.push(|state, moves| moves.sort_by_key(|&one| Reverse(state.centrality(one))));
    }
    orders
}

/// Each slip, with each way to test for a win and to value one that changes what it does.
fn slips(sound: &Model, prunes: bool) -> Vec<(Cause, Slip, Model)> {
    let valuing = |win_value: WinValue| sound.but(|model| model.win_value = win_value);
    let mut usual = vec![sound.clone()];
    // The number of a move can outweigh a win only if that is worth little.
    let mut small_wins = Vec::new();
    if sound.plays_to_win() {
        usual.push(valuing(WinValue::SoonerIsBetter));
        for (start, step) in [(1.0, 0.0), (10.0, 1.0), (11.0, 1.0)] {
            small_wins.push(valuing(WinValue::Countdown(start, step)));
        }
    }
    let mut slips = Vec::from_iter(usual.iter().flat_map(no_undo));
    for model in usual.iter().chain(&small_wins) {
        for maximiser in MAXIMISERS {
            let slip = |base: f64| Slip::MoveAsValue { base, maximiser };
            slips.extend([0.0, 1.0].map(|base| (causes::MOVE_AS_VALUE, slip(base), model.clone())));
        }
    }
    for model in usual {
        for at_every_level in [false, true] {
            let slip = Slip::BestOverwritten { at_every_level };
            slips.push((causes::BEST_OVERWRITTEN, slip, model.clone()));
        }
        for narrows_at_root in [true, false].into_iter().filter(|_| prunes) {
            let slip = Slip::BoundsInTable { narrows_at_root };
            slips.push((causes::BOUNDS_IN_TABLE, slip, model.clone()));
        }
        slips.extend(prunes.then_some((causes::BOUND_AS_TIE, Slip::BoundAsTie, model)));
    }
    slips
}

/// Only in a game of lines is it known what a board with marks left on it is.
fn no_undo(sound: &Model) -> Vec<(Cause, Slip, Model)> {
    let precedences = match sound.task.board {
        None => &[],
        Some(_) if sound.plays_to_win() => &PRECEDENCES[..],
        Some(_) => &PRECEDENCES[..1],
    };
    let mut slips = Vec::new();
    for at in [|_| true, |ply| ply == 0, |ply| ply > 0] {
        for is_shared in [false, true] {
            for &precedence in precedences {
                let model = testing(sound, When::Always, precedence, |_, _, _| true);
                slips.push((causes::NO_UNDO, Slip::NoUndo { at, is_shared }, model));
            }
        }
    }
    slips
}
