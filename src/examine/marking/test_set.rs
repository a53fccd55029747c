//! The examination paper: the positions to ask, each with its right answers.

use std::fmt;

use super::positions::{self, TestCoverage, search_size};
use crate::base::{Stop, Value, Watch};
use crate::games::tic_tac_toe::solve::Solver;
use crate::games::tic_tac_toe::{Board, Cell, CellSet, Position, Rules, WIN};
use crate::games::{Move, State};
use crate::player::{Algorithm, Depth, Engine, Player};
use crate::search::{FULL_DEPTH, Side};

/// A sample holds no position whose search could be larger. To the end of a game, that is 12 empty cells.
const LARGEST_SEARCH: u64 = 150_000;

/// An emptier board will still do if, after every move, one side wins within this many plies.
const SHORT_FIGHT: u32 = 3;

/// What a program is examined in.
#[derive(Clone, Debug)]
pub(crate) struct TestPlan {
    /// The empty board.
    pub start: Board,
    /// Any move that this player ties for best is right.
    pub standard: Player,
    /// The only side that the program plays.
    pub side: Option<Side>,
    pub positions: Option<usize>,
    pub seed: u64,
    /// How many answers in a hundred must be right.
    pub pass_mark: Value,
}

impl TestPlan {
    pub(super) fn asks_of(&self, side: Side) -> bool {
        self.side.is_none_or(|only| only == side)
    }

    /// Whether the right moves are those of perfect play.
    pub(crate) fn is_perfect(&self) -> bool {
        match self.standard.algorithm {
            Algorithm::Perfect => true,
            Algorithm::Minimax | Algorithm::AlphaBeta => self.depth() >= self.start.legal().len(),
            Algorithm::Random | Algorithm::Average | Algorithm::Mcts => false,
        }
    }

    /// How many plies the standard searches in full.
    pub(super) fn depth(&self) -> u32 {
        match (self.standard.algorithm, self.standard.depth) {
            (Algorithm::Random | Algorithm::Mcts, _) => 1,
            (Algorithm::Perfect, _) | (_, Depth::Full) => FULL_DEPTH,
            (_, Depth::Plies(plies)) => plies,
        }
    }
}

/// One unfinished position, and what is known of its moves.
#[derive(Clone, Debug)]
pub(crate) struct TestCase {
    pub board: Board,
    pub right: CellSet,
    /// Whether the standard proves its wins, so that a move tied with a win in one is a slower win.
    pub is_proved: bool,
    /// Whether the standard sees that every move loses.
    pub lost: bool,
    /// Each move's solved value for the side to move. Empty unless the standard is perfect play.
    pub values: Vec<(Cell, i32)>,
}

impl TestCase {
    pub(crate) fn side(&self) -> Side {
        self.board.position.turn()
    }

    pub(crate) fn value(&self, cell: Cell) -> Option<i32> {
        self.values
            .iter()
            .find(|(other, _)| *other == cell)
            .map(|(_, value)| *value)
    }

    /// The moves that win at once.
    pub(crate) fn wins(&self) -> CellSet {
        self.winning_cells(self.side())
    }

    /// The moves that take a cell where the opponent would win at once.
    pub(super) fn blocks(&self) -> CellSet {
        self.winning_cells(self.side().other())
    }

    fn winning_cells(&self, side: Side) -> CellSet {
        let Board { rules, position } = &self.board;
        if rules.is_scoring() {
            CellSet::EMPTY
        } else {
            rules.threats(position, side)
        }
    }

    /// Whether the standard's whole search from here is quick. Otherwise only a short fight settled it.
    pub(crate) fn is_small(&self, plan: &TestPlan) -> bool {
        search_size(self.board.legal().len(), plan.depth()) <= LARGEST_SEARCH
    }
}

/// As a program reads it: `XO./.X./... O`.
impl fmt::Display for TestCase {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&format!("{} {}", self.board, self.side()))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct TestSet {
    pub plan: TestPlan,
    pub coverage: TestCoverage,
    /// The fullest boards come first.
    pub questions: Vec<TestCase>,
}

impl TestSet {
    pub(crate) fn set(plan: TestPlan, watch: &Watch) -> Result<Self, Stop> {
        let rules: Rules = plan.start.rules;
        let is_quick = |empty: &u32| search_size(*empty, plan.depth()) <= LARGEST_SEARCH;
        let max_empty: u32 = (1..=rules.cells().len())
            .take_while(is_quick)
            .last()
            .unwrap_or(1);
        let mut engine = Engine::new(plan.standard.clone(), watch);

        let mut solver = Solver::new(rules, watch);
        let takes_fights = plan.is_perfect() && !rules.is_scoring();
        let is_easy = |position: &Position| {
            Ok(takes_fights
                && short_fights(
                    &mut solver,
                    &Board {
                        rules,
                        position: *position,
                    },
                )?
                .is_some())
        };
        let (positions, coverage) = positions::choose(&plan, max_empty, is_easy, watch)?;
        if positions.is_empty() {
            return Err(Stop::TooLarge(format!(
                "No position of {rules} was found that is quick to settle. \
                 Hold the program to a shallow search, as in --against \"minimax depth 2\"."
            )));
        }

        watch.expect_parts(positions.len() as u64);
        let mut questions: Vec<TestCase> = Vec::with_capacity(positions.len());
        for position in positions {
            let board = Board { rules, position };
            questions.push(if plan.is_perfect() {
                solved(&mut solver, board, max_empty)?
            } else {
                searched(&mut engine, board, plan.seed)?
            });
            watch.finish_parts(1);
            watch.tick(0)?;
        }
        Ok(Self {
            plan,
            coverage,
            questions,
        })
    }
}

fn solved(solver: &mut Solver, board: Board, max_empty: u32) -> Result<TestCase, Stop> {
    let fights = if board.legal().len() > max_empty {
        short_fights(solver, &board)?
    } else {
        None
    };
    let values: Vec<(Cell, i32)> = match fights {
        Some(values) => values,
        None => {
            let value_of = |cell: Cell| Ok((cell, -solver.value(&board.position.after(cell))?));
            board
                .legal()
                .iter()
                .map(value_of)
                .collect::<Result<_, Stop>>()?
        }
    };
    let best: i32 = values.iter().map(|(_, value)| *value).max().unwrap_or(0);
    let right: CellSet = values
        .iter()
        .filter(|(_, value)| *value == best)
        .map(|(cell, _)| *cell)
        .collect();
    Ok(TestCase {
        board,
        right,
        is_proved: true,
        lost: best < 0,
        values,
    })
}

fn searched(engine: &mut Engine, board: Board, seed: u64) -> Result<TestCase, Stop> {
    let (state, Board { rules, position }) = (State::Board(board), board);
    let right: CellSet = engine
        .tied(&state, seed)?
        .into_iter()
        .map(Move::cell)
        .collect();
    let plies: u32 = engine.player().plies(&state);
    let is_proved: bool = engine.player().algorithm.looks_ahead();
    let lost: bool = is_proved
        && !rules.is_scoring()
        && engine
            .solver(&state)
            .wins_within(&state, position.turn().other(), plies)?;
    Ok(TestCase {
        board,
        right,
        is_proved,
        lost,
        values: Vec::new(),
    })
}

/// The value of every move, if a short forced win follows each of them.
fn short_fights(solver: &mut Solver, board: &Board) -> Result<Option<Vec<(Cell, i32)>>, Stop> {
    let mover: Side = board.position.turn();
    let mut values: Vec<(Cell, i32)> = Vec::new();
    for cell in board.legal().iter() {
        let after = board.position.after(cell);
        if solver.wins_within(&after, mover.other(), SHORT_FIGHT)? {
            values.push((cell, -WIN));
        } else if solver.wins_within(&after, mover, SHORT_FIGHT)? {
            values.push((cell, WIN));
        } else {
            return Ok(None);
        }
    }
    Ok(Some(values))
}
