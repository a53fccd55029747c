//! Slips in finding a line and in a search's bookkeeping, each in the commonest styles.

use std::rc::Rc;

use super::causes::{
    BEST_OVERWRITTEN, BOUNDS_IN_TABLE, Cause, FULL_BOARD_DRAW, MISSING_LINE, MOVE_AS_VALUE,
    NO_UNDO, PLAYS_PAST_WIN,
};
use super::lines::LineBoard;
use super::model::{
    Bookkeeping, Favoured, IsOverlooked, LineTest, Model, MoveOrder, Precedence, Slip, Suspect,
    When, WinValue,
};
use super::strengths::blind_to;
use crate::search::Side;

const OVERLOOKED_SIDES: [(&str, IsOverlooked); 5] = [
    ("", |_, _| true),
    (" for X", |side, _| side == Side::X),
    (" for O", |side, _| side == Side::O),
    (" for the opponent", |side, me| side != me),
    (" for itself", |side, me| side == me),
];

const PRECEDENCES: [Precedence; 6] = [
    Precedence::Favouring(Favoured::Itself),
    Precedence::Favouring(Favoured::Opponent),
    Precedence::Favouring(Favoured::Always(Side::X)),
    Precedence::Favouring(Favoured::Always(Side::O)),
    Precedence::FirstLine,
    Precedence::LastLine,
];

const MAXIMISERS: [Favoured; 4] = [
    Favoured::Itself,
    Favoured::Always(Side::X),
    Favoured::Always(Side::O),
    Favoured::SideToMove,
];

pub(super) fn wrong_line_tests(sound: &Model) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    let Some(board) = &sound.task.board else {
        return suspects;
    };
    if sound.plays_to_win() {
        let wrong_side = "tests the side to move for a line, and not the side that has just moved";
        let model = testing(
            sound,
            LineTest::new(Precedence::FirstLine, When::UnlessFull),
        );
        suspects.extend(model.suspected_of(FULL_BOARD_DRAW.or_one_that(wrong_side)));
        for precedence in PRECEDENCES {
            let model = testing(sound, LineTest::new(precedence, When::OnlyAtTheEnd));
            suspects.extend(model.suspected_of(PLAYS_PAST_WIN));
        }
    }
    // Short of the end of a game for points, lines are counted by the strength.
    if sound.plays_to_win() || !sound.has_horizon() {
        suspects.extend(missing_lines(sound, board));
    }
    suspects
}

fn testing(model: &Model, test: LineTest) -> Model {
    model.but(|model| model.line_test = Some(test))
}

fn missing_lines(sound: &Model, board: &LineBoard) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    for (whose, is_overlooked) in OVERLOOKED_SIDES {
        let is_one_side = !whose.is_empty();
        let mut missed = board.easily_missed();
        missed.extend(is_one_side.then(|| ("any line".into(), board.lines.clone())));
        for (words, lines) in missed {
            let cause = MISSING_LINE.with("lines", words + whose);
            let test = LineTest {
                unseen: Rc::from(&lines[..]),
                is_overlooked,
                ..LineTest::new(Precedence::FirstLine, When::AtEveryNode)
            };
            let model = testing(sound, test);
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
            if prunes && !sound.is_minimax() {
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
    let mut orders = vec![MoveOrder::Reading, MoveOrder::Reverse];
    let board = sound.task.board.as_ref();
    if board.is_some_and(LineBoard::has_a_move_for_each_square) {
        orders.extend([MoveOrder::ByColumns, MoveOrder::Keypad]);
    }
    orders.extend(sound.task.start.has_centre().then_some(MoveOrder::Centre));
    orders
}

/// Each slip, with each way to test for a win and to value one that changes what it does.
fn slips(sound: &Model, prunes: bool) -> Vec<(Cause, Slip, Model)> {
    let win = sound.task.win.unwrap_or_default();
    // A win's usual worth, and what each ply takes off that. Then small worths, which the number of a move can pass.
    let ways_to_value = [(0.0, &[1.0][..]), (1.0, &[10.0, 11.0])];
    let mut slips = Vec::new();
    for (step, small_worths) in
        ways_to_value
            .into_iter()
            .take(if sound.plays_to_win() { 2 } else { 1 })
    {
        let worth =
            |start: f64| sound.but(|model| model.win_value = WinValue::Countdown { start, step });
        let usual = worth(win);
        slips.extend(no_undo(&usual));
        let small_worths = small_worths.iter().filter(|_| sound.plays_to_win());
        for &start in [win].iter().chain(small_worths) {
            for maximiser in MAXIMISERS {
                let slip = |base: f64| Slip::MoveAsValue { base, maximiser };
                slips.extend([0.0, 1.0].map(|base| (MOVE_AS_VALUE, slip(base), worth(start))));
            }
        }
        for at_every_level in [false, true] {
            slips.push((
                BEST_OVERWRITTEN,
                Slip::BestOverwritten { at_every_level },
                usual.clone(),
            ));
        }
        for narrows_at_root in [true, false].into_iter().filter(|_| prunes) {
            slips.push((
                BOUNDS_IN_TABLE,
                Slip::BoundsInTable { narrows_at_root },
                usual.clone(),
            ));
        }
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
    for (at_root, below_root) in [(true, true), (true, false), (false, true)] {
        for shares_board in [false, true] {
            for &precedence in precedences {
                let slip = Slip::NoUndo {
                    at_root,
                    below_root,
                    shares_board,
                };
                let model = testing(sound, LineTest::new(precedence, When::AtEveryNode));
                slips.push((NO_UNDO, slip, model));
            }
        }
    }
    slips
}
