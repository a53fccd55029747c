//! Programs that have the rules wrong: which lines count, when the game ends, or whose turn it is.

use super::lines::{Precedence, Unseen, board_of, unseen_lines};
use super::strengths::blind_to;
use crate::examine::diagnosis::{Cause, Model, Rulebook, Suspect, each_form, sign_cause};
use crate::game::Move;
use crate::games::State;
use crate::games::tic_tac_toe::{Board, CellSet, Position, Rules, WIN};
use crate::search::{BySide, Side};

/// Whether the lines of a side are the ones overlooked, given that side and the side at the root.
type IsOverlooked = fn(Side, Side) -> bool;

const OVERLOOKED_SIDES: [(&str, IsOverlooked); 5] = [
    ("", |_, _| true),
    (" for X", |side, _| side == Side::X),
    (" for O", |side, _| side == Side::O),
    (" for the opponent", |side, me| side != me),
    (" for itself", |side, me| side == me),
];

pub(super) fn wrong_endings(sound: &Model, rules: Rules) -> Vec<Suspect> {
    let mut forms: Vec<(Cause, Model)> = Vec::new();
    if !rules.is_scoring() {
        let cause = Cause::new(
            "full-board-draw",
            "misses a win by the move that fills the board",
            "Look for a line first, and then for a full board.",
        );
        let cause = cause
            .or_one_that("tests the side to move for a line, and not the side that has just moved");
        forms.push((cause, sound.with_rulebook(FullBoardFirst)));
        for precedence in Precedence::ALL {
            let cause = Cause::new(
                "plays-past-win",
                "searches on after a line is made, so both sides may get one",
                "Test for a line at every node, before it tries any move, and not only on a full board.",
            );
            forms.push((cause, sound.with_rulebook(PastTheWin(precedence))));
        }
    }
    // Short of the end of a game for points, lines are counted by the strength.
    if !rules.is_scoring() || !sound.has_horizon() {
        forms.extend(missing_lines(sound, rules));
    }
    let mut suspects = Vec::new();
    for (cause, model) in forms {
        suspects.extend(each_form(&cause, model));
    }
    suspects
}

fn missing_lines(sound: &Model, rules: Rules) -> Vec<(Cause, Model)> {
    let mut forms = Vec::new();
    for (whose, is_overlooked) in OVERLOOKED_SIDES {
        let mut all_unseen = unseen_lines(rules);
        if !whose.is_empty() {
            all_unseen.push(Unseen {
                words: "any line".into(),
                lines: rules.geometry().lines.clone(),
            });
        }
        for Unseen { words, lines } in all_unseen {
            let cause = Cause::new(
                "missing-line",
                format!("does not see {words}{whose}"),
                "Check the list of lines, or the loop bounds, where it looks for one.",
            );
            let model = sound.with_rulebook(MissingLines {
                unseen: lines.clone(),
                is_overlooked,
            });
            // Its strength may use the same list of lines.
            if sound.has_horizon() && whose.is_empty() {
                forms.push((cause.clone(), blind_to(&model, rules, &lines, None)));
            }
            forms.push((cause, model));
        }
    }
    forms
}

pub(super) fn moving_twice(sound: &Model) -> Vec<Suspect> {
    let cause = sign_cause("searches as if it moved again after its own move", sound);
    each_form(&cause, sound.with_rulebook(MovesTwice))
}

fn empty_cells(state: &State) -> CellSet {
    let Board { rules, position } = board_of(state);
    rules.empty(position)
}

struct MissingLines {
    unseen: Vec<CellSet>,
    is_overlooked: IsOverlooked,
}

impl Rulebook for MissingLines {
    fn moves(&self, state: &State) -> Vec<Move> {
        empty_cells(state).iter().map(Move::from).collect()
    }

    fn result(&self, state: &State, me: Side, _: bool) -> Option<f64> {
        let Board { rules, position } = board_of(state);
        let lines_seen = |side: Side| {
            let marks = position.marks(side);
            let mut count = rules.geometry().count_lines(marks) as i32;
            if (self.is_overlooked)(side, me) {
                count -= self
                    .unseen
                    .iter()
                    .filter(|line| line.is_within(marks))
                    .count() as i32;
            }
            count
        };
        let lead = lines_seen(me) - lines_seen(me.other());
        if lead != 0 && !rules.is_scoring() {
            return Some(f64::from(lead.signum() * WIN));
        }
        empty_cells(state)
            .is_empty()
            .then_some(f64::from(lead * rules.k() as i32))
    }
}

struct FullBoardFirst;

impl Rulebook for FullBoardFirst {
    fn result(&self, state: &State, me: Side, _: bool) -> Option<f64> {
        if empty_cells(state).is_empty() {
            return Some(0.0);
        }
        Some(me.view(state.outcome()?).to_f64())
    }
}

struct PastTheWin(Precedence);

impl Rulebook for PastTheWin {
    fn moves(&self, state: &State) -> Vec<Move> {
        empty_cells(state).iter().map(Move::from).collect()
    }

    fn result(&self, state: &State, me: Side, is_last_ply: bool) -> Option<f64> {
        let is_full = empty_cells(state).is_empty();
        if !is_full && !is_last_ply {
            return None;
        }
        let Board { rules, position } = board_of(state);
        match self
            .0
            .winner(*rules, BySide::from_fn(|side| position.marks(side)), me)
        {
            Some(winner) => Some(f64::from(if winner == me { WIN } else { -WIN })),
            None => is_full.then_some(0.0),
        }
    }
}

struct MovesTwice;

impl Rulebook for MovesTwice {
    fn after_root_move(&self, state: &State, choice: Move) -> State {
        let after = state.after(choice);
        if after.is_over() {
            return after;
        }
        let Board { rules, position } = *board_of(&after);
        let position = Position::of(state.turn(), position.opponent(), position.mover());
        Board { rules, position }.into()
    }
}
