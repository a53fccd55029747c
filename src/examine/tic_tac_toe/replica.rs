//! A student's search, step by step, for the bugs that show only in its own order of moves.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::lines::{Precedence, board_of};
use crate::base::{Pacer, Stop};
use crate::examine::diagnosis::{Admitted, Imitation, Model, Pick};
use crate::games::State;
use crate::games::tic_tac_toe::{Board, Cell, CellSet, Position, Rules};
use crate::search::{BySide, Side};

/// A position with more sequences is passed over. To the end of a game, that is 7 empty cells.
const MAX_SEQUENCES: u64 = 6_000;

#[derive(Clone, Copy)]
pub(super) enum Slip {
    /// Inner nodes hand back the number of their best cell, counted from `base`.
    MoveAsValue { base: f64, maximiser: Maximiser },
    /// Marks stay at some levels. With `shares_board` they stay even when the call returns.
    NoUndo {
        at_root: bool,
        below_root: bool,
        shares_board: bool,
    },
    /// The best move is one variable, which deeper levels write too: all, or only the root side's.
    BestOverwritten { at_every_level: bool },
    /// A table, new for each move, keeps every value as exact. Some programs give each root move a fresh window.
    BoundsInTable { narrows_at_root: bool },
}

/// The side that likes large numbers.
#[derive(Clone, Copy)]
pub(super) enum Maximiser {
    Itself,
    Always(Side),
    /// As in negamax.
    SideToMove,
}

/// The choices in writing a search that are no bugs, but that decide what a bug does.
#[derive(Clone)]
pub(super) struct SearchStyle {
    pub order: Rc<[Cell]>,
    /// Whether a later move replaces an equal one.
    pub takes_ties: bool,
    pub prunes: bool,
    pub win: f64,
    /// Whether a win is worth one less for each ply.
    pub prefers_sooner_wins: bool,
    pub precedence: Precedence,
}

pub(super) struct Replica {
    pub sound: Model,
    pub style: SearchStyle,
    pub slip: Slip,
}

impl Imitation for Replica {
    fn admits(&mut self, state: &State, pacer: &mut Pacer) -> Result<Option<Admitted>, Stop> {
        let Board { rules, position } = *board_of(state);
        let choices = (1..=u64::from(rules.empty(&position).len())).rev();
        let sequences = choices
            .take(self.sound.depth as usize)
            .fold(1, u64::saturating_mul);
        if sequences > MAX_SEQUENCES {
            return Ok(None);
        }
        pacer.steps(sequences as u32)?;
        let mut run = ReplicaRun {
            replica: self,
            rules,
            me: position.turn(),
            marks: BySide::from_fn(|side| position.marks(side)),
            best_move: None,
            table: FxHashMap::default(),
        };
        run.search(position.turn(), 0, f64::NEG_INFINITY, f64::INFINITY);
        Ok(Some(Admitted::AnyOf(Vec::from_iter(
            run.best_move.map(Into::into),
        ))))
    }
}

/// The program's global variables during one search.
struct ReplicaRun<'a> {
    replica: &'a Replica,
    rules: Rules,
    me: Side,
    marks: BySide<CellSet>,
    best_move: Option<Cell>,
    /// By X's marks and O's.
    table: FxHashMap<(CellSet, CellSet), f64>,
}

impl ReplicaRun<'_> {
    /// Values are from the view of the side at the root.
    fn search(&mut self, turn: Side, ply: u32, mut alpha: f64, mut beta: f64) -> f64 {
        let free = self.rules.cells() - self.marks[Side::X] - self.marks[Side::O];
        if let Some(value) = self.leaf_value(turn, ply, free) {
            return value;
        }
        let Replica { sound, style, slip } = self.replica;
        let key = (self.marks[Side::X], self.marks[Side::O]);
        if let Some(&stored) = self.table.get(&key) {
            return stored;
        }
        let marks_on_entry = self.marks;
        let sign = if turn == self.me { 1.0 } else { -1.0 };
        let mut best = -sign * f64::INFINITY;
        let mut best_cell = 0;
        let mut sum = 0.0;
        for &cell in style.order.iter().filter(|&&cell| free.contains(cell)) {
            let marks_before = self.marks;
            self.marks[turn] = self.marks[turn].with(cell);
            self.marks[turn.other()] = self.marks[turn.other()].without(cell);
            let value = self.search(turn.other(), ply + 1, alpha, beta);
            if self.undoes_at(ply) {
                self.marks = marks_before;
            }
            sum += value;
            if sign * value > sign * best || (value == best && style.takes_ties) {
                best = value;
                best_cell = cell.index();
                if self.writes_best_move(turn, ply) {
                    self.best_move = Some(cell);
                }
            }
            if !self.narrows_at(ply) {
                continue;
            }
            if turn == self.me {
                alpha = alpha.max(best);
            } else {
                beta = beta.min(best);
            }
            if style.prunes && alpha >= beta {
                break;
            }
        }
        if !matches!(
            slip,
            Slip::NoUndo {
                shares_board: true,
                ..
            }
        ) {
            self.marks = marks_on_entry;
        }
        let pick = if turn == self.me {
            sound.own
        } else {
            sound.other
        };
        match *slip {
            Slip::MoveAsValue { base, maximiser } => {
                self.view_of(maximiser, turn) * (best_cell as f64 + base)
            }
            Slip::BoundsInTable { .. } => {
                self.table.insert(key, best);
                best
            }
            _ if pick == Pick::Mean => sum / f64::from(free.len()),
            _ => best,
        }
    }

    fn leaf_value(&self, turn: Side, ply: u32, free: CellSet) -> Option<f64> {
        let Replica { sound, style, .. } = self.replica;
        if !self.rules.is_scoring()
            && let Some(winner) = style.precedence.winner(self.rules, self.marks, self.me)
        {
            let win = if style.prefers_sooner_wins {
                style.win - f64::from(ply)
            } else {
                style.win
            };
            return Some(if winner == self.me { win } else { -win });
        }
        let position = Position::of(turn, self.marks[turn], self.marks[turn.other()]);
        if free.is_empty() {
            let lead =
                self.rules.score(&position, self.me) - self.rules.score(&position, self.me.other());
            return Some(lead.into());
        }
        let board = Board {
            rules: self.rules,
            position,
        };
        (ply == sound.depth).then(|| (sound.rating)(&board.into(), self.me))
    }

    fn undoes_at(&self, ply: u32) -> bool {
        match self.replica.slip {
            Slip::NoUndo { at_root, .. } if ply == 0 => !at_root,
            Slip::NoUndo { below_root, .. } => !below_root,
            _ => true,
        }
    }

    fn narrows_at(&self, ply: u32) -> bool {
        match self.replica.slip {
            Slip::BoundsInTable { narrows_at_root } => narrows_at_root || ply > 0,
            _ => true,
        }
    }

    fn writes_best_move(&self, turn: Side, ply: u32) -> bool {
        match self.replica.slip {
            Slip::BestOverwritten { at_every_level } => at_every_level || turn == self.me,
            _ => ply == 0,
        }
    }

    /// 1 if a large number is good for the side at the root, and else -1.
    fn view_of(&self, maximiser: Maximiser, turn: Side) -> f64 {
        let side = match maximiser {
            Maximiser::Itself => self.me,
            Maximiser::Always(side) => side,
            Maximiser::SideToMove => turn,
        };
        if side == self.me { 1.0 } else { -1.0 }
    }
}
