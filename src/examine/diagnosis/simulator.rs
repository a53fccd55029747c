//! Plays as the search of a [`Model`] would, in any game.
//!
//! A program may try moves in any order and break ties in any way, so most models admit a set of moves.
//! A slip in the bookkeeping shows only in one order, so its model has that order and admits one move.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::model::{Bookkeeping, HeldPosition, Model, Pick, RootChoice, Slip, sign_of};
use crate::base::{Pacer, Stop};
use crate::game::Move;
use crate::games::State;
use crate::search::Side;

/// A position is passed over if its search makes more moves than this, or follows a longer line.
const MAX_NODES: u32 = 20_000;
const MAX_PLY: u32 = 40;

/// The programs modelled use floats, so values this close may be ties to them. No mark depends on it.
const NOISE: f64 = 1e-9;

/// Alpha and beta.
type AlphaAndBeta = (f64, f64);
const WIDE_OPEN: AlphaAndBeta = (f64::NEG_INFINITY, f64::INFINITY);

/// Moves by their names, each with the position in which it was found.
pub(super) type FoundMoves = BTreeMap<String, (State, Move)>;

pub(super) enum Admitted {
    AnyOf(Vec<Move>),
    /// Any of these moves, which may come from further down, and so be illegal at the root.
    Found(FoundMoves),
    /// What it answers whenever it has found no move, such as `None` or `a1`.
    ItsDefault,
}

/// What the modelled program might answer, or `None` if finding out would take long.
///
/// It adds its cost to `work`. A node costs more where there are more moves, since that board is larger.
pub(super) fn simulate(
    model: &Model,
    state: &State,
    pacer: &mut Pacer,
    work: &mut u64,
) -> Result<Option<Admitted>, Stop> {
    let mut simulator = Simulator {
        model,
        pacer,
        me: state.turn(),
        table: FxHashMap::default(),
        nodes: 0,
        found: FoundMoves::new(),
    };
    let answers = simulator.answers(model.hold(state));
    *work += u64::from(simulator.nodes) * state.moves().len() as u64;
    match answers {
        Err(_) if simulator.nodes > MAX_NODES => Ok(None),
        answers => answers.map(Some),
    }
}

/// A node's value for the side at the root, and how many leaves went into it.
#[derive(Clone, Copy)]
struct Rated {
    value: f64,
    leaves: f64,
}

/// One search, from one position.
struct Simulator<'a> {
    model: &'a Model,
    pacer: &'a mut Pacer,
    /// The side at the root.
    me: Side,
    table: FxHashMap<HeldPosition, Rated>,
    nodes: u32,
    /// What the program's own variable for its answer may hold.
    found: FoundMoves,
}

impl Simulator<'_> {
    fn answers(&mut self, mut root: HeldPosition) -> Result<Admitted, Stop> {
        if self.model.depth == 0 {
            return Ok(Admitted::AnyOf(root.state.moves()));
        }
        if let Some(bookkeeping) = self.model.bookkeeping {
            self.search_with_slip(&mut root, WIDE_OPEN, bookkeeping)?;
            return Ok(Admitted::Found(self.found.clone()));
        }
        let (best, mut moves) = self.best_moves(&root, self.model.root != RootChoice::Minimum)?;
        let is_below_zero = |takes_zero: bool| best < -sign_of(takes_zero) * NOISE;
        match self.model.root {
            RootChoice::AboveZero {
                takes_zero,
                has_default,
            } if is_below_zero(takes_zero) => {
                if has_default {
                    return Ok(Admitted::ItsDefault);
                }
                moves = root.state.moves();
            }
            RootChoice::MaximumOrBound => {
                moves.clear();
                for choice in root.state.moves() {
                    let child = self.child(&root, self.me, choice)?;
                    let is_tie = self.can_return(child, best, &mut FxHashSet::default())?;
                    moves.extend(is_tie.then_some(choice));
                }
            }
            RootChoice::FromBelow(last_ply) => {
                self.find_ends(&root, last_ply)?;
                return Ok(Admitted::Found(self.found.clone()));
            }
            _ => {}
        }
        Ok(Admitted::AnyOf(moves))
    }

    fn child(
        &mut self,
        node: &HeldPosition,
        turn: Side,
        choice: Move,
    ) -> Result<HeldPosition, Stop> {
        self.pacer.step()?;
        self.nodes += if node.ply < MAX_PLY { 1 } else { MAX_NODES };
        if self.nodes > MAX_NODES {
            return Err(Stop::TooLarge(String::new()));
        }
        Ok(self.model.after(node, turn, choice))
    }

    /// The best value, as the side that chooses counts it, and all the moves that have it.
    fn best_moves(&mut self, node: &HeldPosition, is_max: bool) -> Result<(f64, Vec<Move>), Stop> {
        let mut best = f64::NEG_INFINITY;
        let mut moves = Vec::new();
        for choice in self.model.moves(node) {
            let child = self.child(node, node.state.turn(), choice)?;
            // The window is a little wider than usual, so that a tie is told from a bound.
            let window = narrowed(WIDE_OPEN, is_max, sign_of(is_max) * (best - 2.0 * NOISE));
            let value = self.search(child, window)?.value;
            let worth = sign_of(is_max) * self.rounded(value);
            if worth > best + NOISE {
                best = worth;
                moves.clear();
            }
            moves.extend((worth >= best - NOISE).then_some(choice));
        }
        Ok((best, moves))
    }

    /// A search with no slip. Its own pruning and table change no value, and only make it quick.
    fn search(&mut self, node: HeldPosition, window: AlphaAndBeta) -> Result<Rated, Stop> {
        if let Some(known) = self.known(&node) {
            return Ok(known);
        }
        let pick = self.pick(&node);
        let can_prune = matches!(pick, Pick::Maximum | Pick::Minimum);
        let (alpha, beta) = if can_prune { window } else { WIDE_OPEN };
        let mut window = (alpha, beta);
        let mut children = Vec::new();
        for choice in self.model.moves(&node) {
            let child = self.child(&node, node.state.turn(), choice)?;
            let rated = self.search(child, window)?;
            children.push(rated);
            if can_prune {
                window = narrowed(window, pick == Pick::Maximum, rated.value);
            }
            if window.0 >= window.1 {
                break;
            }
        }
        let mut rated = combine(pick, &children, &node.state);
        if self.model.rounding.is_some_and(|how| how.is_at_every_level) {
            rated.value = self.rounded(rated.value);
        }
        if alpha < rated.value && rated.value < beta {
            self.table.insert(node, rated);
        }
        Ok(rated)
    }

    /// The search just as the program runs it. It may leave marks on the node's board.
    fn search_with_slip(
        &mut self,
        node: &mut HeldPosition,
        mut window: AlphaAndBeta,
        style: Bookkeeping,
    ) -> Result<Rated, Stop> {
        if let Some(known) = self.known(node) {
            return Ok(known);
        }
        let on_entry = node.clone();
        let turn = node.state.turn();
        let is_max = turn == self.me;
        let (mut writes_best, mut prunes) = (node.ply == 0, style.prunes);
        match style.slip {
            Slip::BestOverwritten { at_every_level } => writes_best = at_every_level || is_max,
            Slip::BoundsInTable { narrows_at_root } => prunes = narrows_at_root || node.ply > 0,
            _ => {}
        }
        let mut moves = self.model.moves(node);
        (style.order)(&node.state, &mut moves);
        let (mut best, mut best_move) = (f64::NEG_INFINITY, Move(0));
        let mut children = Vec::new();
        for choice in moves {
            let mut child = self.child(node, turn, choice)?;
            let rated = self.search_with_slip(&mut child, window, style)?;
            children.push(rated);
            if matches!(style.slip, Slip::NoUndo { at, .. } if at(node.ply)) {
                (node.state, node.marks) = (child.state, child.marks);
            }
            let worth = sign_of(is_max) * rated.value;
            if worth > best || style.takes_ties && worth == best {
                (best, best_move) = (worth, choice);
                if writes_best {
                    self.found.clear();
                    self.find(&on_entry.state, choice);
                }
            } else if writes_best && worth == best && matches!(style.slip, Slip::BoundAsTie) {
                self.find(&on_entry.state, choice);
            }
            if prunes {
                window = narrowed(window, is_max, rated.value);
            }
            if window.0 >= window.1 {
                break;
            }
        }
        let mut rated = combine(self.pick(&on_entry), &children, &on_entry.state);
        match style.slip {
            Slip::BoundsInTable { .. } => self.table.extend([(on_entry, rated)]),
            Slip::MoveAsValue { base, maximiser } => {
                let number = self.model.number(node, best_move) as f64 + base;
                rated.value = sign_of(maximiser(self.me, turn) == self.me) * number;
            }
            Slip::NoUndo { is_shared, .. } if !is_shared => *node = on_entry,
            _ => {}
        }
        Ok(rated)
    }

    /// Whether, in some order of moves, fail-soft alpha-beta hands back exactly `alpha` from a node.
    ///
    /// A node that is worth less does so if one of its children can: on the opponent's turn that child,
    /// tried first, causes a cut, and on one's own turn it is the maximum.
    fn can_return(
        &mut self,
        node: HeldPosition,
        alpha: f64,
        tried: &mut FxHashSet<HeldPosition>,
    ) -> Result<bool, Stop> {
        let window = (alpha - 2.0 * NOISE, alpha + 2.0 * NOISE);
        let value = self.search(node.clone(), window)?.value;
        if value >= alpha - NOISE {
            return Ok(value <= alpha + NOISE);
        }
        if self.model.leaf_value(&node, self.me).is_some() || !tried.insert(node.clone()) {
            return Ok(false);
        }
        for choice in self.model.moves(&node) {
            let child = self.child(&node, node.state.turn(), choice)?;
            if self.can_return(child, alpha, tried)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Finds the last move of every best line from a node. A line ends at `last_ply`, if not before.
    fn find_ends(&mut self, node: &HeldPosition, last_ply: u32) -> Result<(), Stop> {
        let turn = node.state.turn();
        for choice in self.best_moves(node, turn == self.me)?.1 {
            let child = self.model.after(node, turn, choice);
            if child.ply == last_ply || self.model.leaf_value(&child, self.me).is_some() {
                self.find(&node.state, choice);
            } else {
                self.find_ends(&child, last_ply)?;
            }
        }
        Ok(())
    }

    fn find(&mut self, state: &State, choice: Move) {
        let name = state.name(choice);
        self.found.insert(name, (state.clone(), choice));
    }

    /// The value of a leaf, or of a node that is in the table.
    fn known(&self, node: &HeldPosition) -> Option<Rated> {
        match self.model.leaf_value(node, self.me) {
            Some(value) => Some(Rated { value, leaves: 1.0 }),
            None => self.table.get(node).copied(),
        }
    }

    fn pick(&self, node: &HeldPosition) -> Pick {
        match node.state.turn() {
            _ if node.state.is_chance() => Pick::Expectation,
            turn if turn == self.me => self.model.own,
            _ => self.model.other,
        }
    }

    fn rounded(&self, value: f64) -> f64 {
        match self.model.rounding {
            Some(_) if (value - value.round()).abs() < NOISE => value.round(),
            Some(rounding) => (rounding.round)(value),
            None => value,
        }
    }
}

/// The window once a side is sure of `value`.
fn narrowed((alpha, beta): AlphaAndBeta, is_max: bool, value: f64) -> AlphaAndBeta {
    if is_max {
        return (alpha.max(value), beta);
    }
    (alpha, beta.min(value))
}

fn combine(pick: Pick, children: &[Rated], parent: &State) -> Rated {
    let values = children.iter().map(|child| child.value);
    let totals = children.iter().map(|child| child.value * child.leaves);
    let leaves: f64 = children.iter().map(|child| child.leaves).sum();
    let value = match pick {
        Pick::Maximum => values.fold(f64::MIN, f64::max),
        Pick::Minimum => values.fold(f64::MAX, f64::min),
        Pick::MaximumFromZero => values.fold(0.0, f64::max),
        Pick::MinimumFromZero => values.fold(0.0, f64::min),
        Pick::Mean => values.sum::<f64>() / children.len() as f64,
        Pick::LeafMean => totals.sum::<f64>() / leaves,
        Pick::LeafSum => values.sum(),
        Pick::Expectation => {
            let weighted = values.zip(parent.probabilities().unwrap_or_default());
            weighted.map(|(value, share)| value * share.to_f64()).sum()
        }
    };
    Rated { value, leaves }
}
