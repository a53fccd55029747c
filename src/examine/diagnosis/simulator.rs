//! Plays as the search of a [`Model`] would, in any game.
//!
//! A program may try moves in any order and break ties in any way, so most models admit a set of moves.
//! A slip in the bookkeeping shows only in one order, so its model has that order and admits one move.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::lines::{HeldSquares, LineBoard, Squares, marks_of};
use super::model::{
    Bookkeeping, DrawValue, HeldPosition, LineTest, Model, MoveOrder, Pick, Precedence, RootChoice,
    Slip, When, WinValue,
};
use crate::base::{Memo, Pacer, Stop};
use crate::game::Move;
use crate::games::State;
use crate::search::Side;

/// A position whose search could be larger is passed over. To the end of a game, that is 9 plies.
const MAX_POSITIONS: u64 = 12_000;
/// The same for a search that can remember nothing. That is 7 plies.
const MAX_SEQUENCES: u64 = 6_000;

/// The programs modelled use floats, so values this close may be ties to them. No mark depends on it.
const NOISE: f64 = 1e-9;

/// Alpha and beta.
type AlphaAndBeta = (f64, f64);
const WIDE_OPEN: AlphaAndBeta = (f64::NEG_INFINITY, f64::INFINITY);

pub(super) enum Admitted {
    AnyOf(Vec<Move>),
    /// What it answers whenever it has found no move, such as `None` or `a1`.
    ItsDefault,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct ModelNode {
    position: HeldPosition,
    /// The side at the root.
    me: Side,
    depth_left: u32,
}

/// A node's value for the side at the root, and how many leaves went into it.
#[derive(Clone, Copy)]
struct Rated {
    value: f64,
    leaves: f64,
}

type Children = Vec<(Move, Rated)>;

pub(super) struct Simulator<'a> {
    model: &'a Model,
    pacer: &'a mut Pacer,
    table: Memo<ModelNode, Rated>,
    /// The depth left at the root.
    depth: u32,
    /// The program's own variable for its answer.
    best_move: Option<Move>,
}

impl<'a> Simulator<'a> {
    pub(super) fn new(model: &'a Model, pacer: &'a mut Pacer) -> Self {
        Self {
            model,
            pacer,
            table: Memo::new(64),
            depth: 0,
            best_move: None,
        }
    }

    /// What the faulty program might answer, or `None` if finding out would take long.
    pub(super) fn admits(&mut self, state: &State) -> Result<Option<Admitted>, Stop> {
        self.pacer.step()?;
        let Model { task, depth, .. } = self.model;
        let is_too_large = match self.slip() {
            None => task.sizes.estimate(state, *depth) > MAX_POSITIONS,
            Some(_) => task.sizes.sequences(state, *depth) > MAX_SEQUENCES,
        };
        if is_too_large {
            return Ok(None);
        }
        // Depth past the end is cut off so that all roots share their nodes, unless a value depends on it.
        self.depth = match self.model.win_value {
            WinValue::Countdown { .. } => *depth,
            _ => state.plies_left().min(*depth),
        };
        if let Some(Slip::BoundsInTable { .. }) = self.slip() {
            self.table = Memo::new(64);
        }
        let marks = task.board.as_ref().map(|_| marks_of(state));
        let mut root = ModelNode {
            position: HeldPosition {
                state: state.clone(),
                marks: marks.unwrap_or_default(),
            },
            me: state.turn(),
            depth_left: self.depth,
        };
        self.best_move = None;
        let (children, _) = self.try_moves(&mut root, WIDE_OPEN)?;
        match self.slip() {
            None => self.any_best(&root, &children).map(Some),
            Some(_) => Ok(Some(Admitted::AnyOf(Vec::from_iter(self.best_move)))),
        }
    }

    /// The moves that the root may choose, whatever its rule for ties.
    fn any_best(&mut self, root: &ModelNode, children: &[(Move, Rated)]) -> Result<Admitted, Stop> {
        let choosing = self.model.root;
        let sign = sign_of(choosing != RootChoice::Minimum);
        let worth = |(choice, rated): &(Move, Rated)| (*choice, sign * self.rounded(rated.value));
        let values: Vec<(Move, f64)> = children.iter().map(worth).collect();
        let best = values
            .iter()
            .fold(f64::MIN, |best, (_, value)| best.max(*value));

        if let RootChoice::AboveZero {
            takes_zero,
            has_default,
        } = choosing
            && best < if takes_zero { -NOISE } else { NOISE }
        {
            let any_move = Admitted::AnyOf(root.position.state.moves());
            return Ok(if has_default {
                Admitted::ItsDefault
            } else {
                any_move
            });
        }
        let mut admitted = Vec::new();
        for (choice, value) in values {
            if value >= best - NOISE
                || choosing == RootChoice::MaximumOrBound
                    && self.can_return(
                        self.child(root, root.me, choice),
                        best,
                        &mut FxHashSet::default(),
                    )?
            {
                admitted.push(choice);
            }
        }
        Ok(Admitted::AnyOf(admitted))
    }

    /// A slip may leave marks on the node's board.
    fn search(&mut self, node: &mut ModelNode, window: AlphaAndBeta) -> Result<Rated, Stop> {
        if let Some(value) = self.leaf_value(node) {
            return Ok(Rated { value, leaves: 1.0 });
        }
        if let Some(&known) = self.table.get(node) {
            return Ok(known);
        }
        self.pacer.step()?;
        let on_entry = node.clone();
        let turn = node.position.state.turn();
        let (children, best_move) = self.try_moves(node, window)?;
        let pick = if turn == node.me {
            self.model.own
        } else {
            self.model.other
        };
        let mut rated = combine(pick, &children);
        if self
            .model
            .rounding
            .is_some_and(|rounding| rounding.is_at_every_level)
        {
            rated.value = self.rounded(rated.value);
        }
        match self.slip() {
            None | Some(Slip::BoundsInTable { .. }) => self.table.insert(on_entry, rated),
            Some(Slip::MoveAsValue { base, maximiser }) => {
                let number = best_move.map_or(0, |choice| self.number(node, choice));
                let is_mine = maximiser.side(node.me, turn) == node.me;
                rated.value = sign_of(is_mine) * (number as f64 + base);
            }
            Some(Slip::NoUndo {
                shares_board: false,
                ..
            }) => *node = on_entry,
            Some(Slip::NoUndo { .. } | Slip::BestOverwritten { .. }) => {}
        }
        Ok(rated)
    }

    /// The loop over a node's moves. It gives the value of each that is not cut, and the best of them.
    fn try_moves(
        &mut self,
        node: &mut ModelNode,
        (mut alpha, mut beta): AlphaAndBeta,
    ) -> Result<(Children, Option<Move>), Stop> {
        let turn = node.position.state.turn();
        let is_max = turn == node.me;
        let is_root = node.depth_left == self.depth;
        let mut children = Vec::new();
        let mut best = -sign_of(is_max) * f64::INFINITY;
        let mut best_move = None;
        for choice in self.moves(&node.position) {
            let mut child = self.child(node, turn, choice);
            let rated = self.search(&mut child, (alpha, beta))?;
            children.push((choice, rated));
            let Some(Bookkeeping {
                slip,
                takes_ties,
                prunes,
                ..
            }) = self.model.bookkeeping
            else {
                continue;
            };
            if !slip.undoes(is_root) {
                node.position = child.position;
            }
            let is_better = if is_max {
                rated.value > best
            } else {
                rated.value < best
            };
            if is_better || takes_ties && rated.value == best {
                best = rated.value;
                best_move = Some(choice);
                if slip.writes_best_move(is_root, is_max) {
                    self.best_move = best_move;
                }
            }
            if !prunes || !slip.narrows(is_root) {
                continue;
            }
            if is_max {
                alpha = alpha.max(best);
            } else {
                beta = beta.min(best);
            }
            if alpha >= beta {
                break;
            }
        }
        Ok((children, best_move))
    }

    /// Whether, in some order of moves, fail-soft alpha-beta hands back exactly `alpha` from a node.
    ///
    /// A node that is worth less does so if one of its children can: on the opponent's turn that child,
    /// tried first, causes a cut, and on one's own turn it is the maximum.
    fn can_return(
        &mut self,
        mut node: ModelNode,
        alpha: f64,
        tried: &mut FxHashSet<ModelNode>,
    ) -> Result<bool, Stop> {
        let value = self.search(&mut node, WIDE_OPEN)?.value;
        if value >= alpha - NOISE {
            return Ok(value <= alpha + NOISE);
        }
        if self.leaf_value(&node).is_some() || !tried.insert(node.clone()) {
            return Ok(false);
        }
        for choice in self.moves(&node.position) {
            let child = self.child(&node, node.position.state.turn(), choice);
            if self.can_return(child, alpha, tried)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn slip(&self) -> Option<Slip> {
        Some(self.model.bookkeeping?.slip)
    }

    fn rounded(&self, value: f64) -> f64 {
        match self.model.rounding {
            Some(_) if (value - value.round()).abs() < NOISE => value.round(),
            Some(rounding) => (rounding.round)(value),
            None => value,
        }
    }
}

/// The rules of the game as the program understands them.
impl Simulator<'_> {
    fn board(&self) -> Option<&LineBoard> {
        self.model.task.board.as_ref()
    }

    /// The moves of a position that it takes to be unfinished, in the order that it tries them.
    fn moves(&self, HeldPosition { state, marks }: &HeldPosition) -> Vec<Move> {
        let mut moves = match self.board() {
            Some(board) => board.moves(*marks).collect(),
            None => state.moves(),
        };
        let place = |choice: &Move| self.board().map(|board| board.place(*choice));
        match self.model.bookkeeping.map(|bookkeeping| bookkeeping.order) {
            None | Some(MoveOrder::Reading) => {}
            Some(MoveOrder::Reverse) => moves.reverse(),
            Some(MoveOrder::ByColumns) => {
                moves.sort_by_cached_key(|choice| place(choice).unzip().1)
            }
            Some(MoveOrder::Keypad) => {
                moves.sort_by_cached_key(|choice| Reverse(place(choice).unzip().0))
            }
            Some(MoveOrder::Centre) => {
                moves.sort_by_cached_key(|&choice| Reverse(state.centrality(choice)))
            }
        }
        moves
    }

    /// What a program would call a move: its cell or its column, or else its place in the list of moves.
    fn number(&self, node: &ModelNode, choice: Move) -> usize {
        match self.board() {
            Some(board) => board.number(choice),
            None => {
                let moves = node.position.state.moves().into_iter();
                moves.take_while(|&other| other != choice).count()
            }
        }
    }

    fn child(&self, node: &ModelNode, turn: Side, choice: Move) -> ModelNode {
        let HeldPosition { state, marks } = &node.position;
        let position = match self.board() {
            None => HeldPosition {
                state: state.after(choice),
                marks: *marks,
            },
            Some(board) => {
                let marks = board.after(*marks, turn, choice);
                let with_turn = |turn: Side| {
                    state
                        .with_marks(marks, turn)
                        .expect("it is a game of lines")
                };
                let mut state = with_turn(turn.other());
                if self.model.moves_twice && node.depth_left == self.depth && !state.is_over() {
                    state = with_turn(turn);
                }
                HeldPosition { state, marks }
            }
        };
        ModelNode {
            position,
            me: node.me,
            depth_left: node.depth_left - 1,
        }
    }

    /// The value of a node at which the search stops.
    fn leaf_value(&self, node: &ModelNode) -> Option<f64> {
        let ModelNode {
            position,
            me,
            depth_left,
        } = node;
        let model = self.model;
        let result = match model.line_test.as_ref().zip(self.board()) {
            Some((test, board)) => self.result_by_lines(test, board, node),
            None => position
                .state
                .outcome()
                .map(|for_x| me.view(for_x).to_f64()),
        };
        let rating = || (model.rating)(position, *me);
        let Some(result) = result else {
            return (*depth_left == 0).then(rating);
        };
        let Some(win) = model.task.win else {
            return Some(if model.rates_endings {
                rating()
            } else {
                result
            });
        };
        let sign = match model.draw_value {
            _ if result != 0.0 => result.signum(),
            DrawValue::Zero => 0.0,
            DrawValue::Win => 1.0,
            DrawValue::Loss => -1.0,
            DrawValue::WinFor(side) => sign_of(side == *me),
        };
        Some(match model.win_value {
            WinValue::Alike => sign * win,
            WinValue::Unsigned => sign.abs() * win,
            WinValue::SoonerIsBetter => sign * win * f64::from(1 + depth_left),
            WinValue::Countdown { start, step } => {
                sign * (start - step * f64::from(self.depth - depth_left))
            }
        })
    }

    /// If it takes the game to be over: its lead in points, or else 1, 0 or -1.
    fn result_by_lines(&self, test: &LineTest, board: &LineBoard, node: &ModelNode) -> Option<f64> {
        let HeldPosition { state, marks } = &node.position;
        let is_full = board.moves(*marks).next().is_none();
        match test.when {
            When::UnlessFull if is_full => return Some(0.0),
            When::OnlyAtTheEnd if !is_full && node.depth_left > 0 => return None,
            _ => {}
        }
        let lines = board.lines.iter();
        let mut owners = lines.filter_map(|&line| test.owner(line, *marks, node.me));
        if !self.model.plays_to_win() {
            let points = |side: Side| sign_of(side == node.me) * f64::from(board.line_length());
            return is_full.then(|| owners.map(points).sum());
        }
        let winner = match test.precedence {
            Precedence::FirstLine => owners.next(),
            Precedence::LastLine => owners.next_back(),
            Precedence::Favouring(favoured) => {
                owners.max_by_key(|&side| side == favoured.side(node.me, state.turn()))
            }
        };
        let result = winner.map(|side| sign_of(side == node.me));
        result.or(is_full.then_some(0.0))
    }
}

impl LineTest {
    /// The side that it sees to have filled a line.
    fn owner(&self, line: Squares, marks: HeldSquares, me: Side) -> Option<Side> {
        let owner = Side::BOTH
            .into_iter()
            .find(|&side| marks[side] & line == line)?;
        let is_unseen = (self.is_overlooked)(owner, me) && self.unseen.contains(&line);
        (!is_unseen).then_some(owner)
    }
}

impl Slip {
    fn undoes(self, is_root: bool) -> bool {
        match self {
            Self::NoUndo { at_root, .. } if is_root => !at_root,
            Self::NoUndo { below_root, .. } => !below_root,
            _ => true,
        }
    }

    fn narrows(self, is_root: bool) -> bool {
        match self {
            Self::BoundsInTable { narrows_at_root } => narrows_at_root || !is_root,
            _ => true,
        }
    }

    fn writes_best_move(self, is_root: bool, is_own_turn: bool) -> bool {
        match self {
            Self::BestOverwritten { at_every_level } => at_every_level || is_own_turn,
            _ => is_root,
        }
    }
}

fn sign_of(is_positive: bool) -> f64 {
    if is_positive { 1.0 } else { -1.0 }
}

fn combine(pick: Pick, children: &[(Move, Rated)]) -> Rated {
    let rated = children.iter().map(|(_, rated)| rated);
    let values = rated.clone().map(|rated| rated.value);
    let leaves: f64 = rated.clone().map(|rated| rated.leaves).sum();
    let value = match pick {
        Pick::Maximum => values.fold(f64::MIN, f64::max),
        Pick::Minimum => values.fold(f64::MAX, f64::min),
        Pick::MaximumFromZero => values.fold(0.0, f64::max),
        Pick::MinimumFromZero => values.fold(0.0, f64::min),
        Pick::Mean => values.sum::<f64>() / children.len() as f64,
        Pick::LeafMean => rated.map(|rated| rated.value * rated.leaves).sum::<f64>() / leaves,
        Pick::LeafSum => values.sum(),
    };
    Rated { value, leaves }
}
