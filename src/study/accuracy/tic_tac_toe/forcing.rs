//! The worst that an opponent can force on a known player.
//!
//! The opponent tries every move and chance is on its side, so this is minimax with a minimum at every level.

use crate::base::{Memo, Pacer, Stop, Watch};
use crate::games::tic_tac_toe::{Board, Cell, CellSet, Position, Rules};
use crate::search::Side;
use crate::study::accuracy::Forced;
use crate::study::solved_table::key;

/// Whether the player's possible moves turn with the board, so that images of a position can share an answer.
#[derive(Clone, Copy)]
pub(super) enum Choices {
    Symmetric,
    Asymmetric,
}

/// The moves that the player may make in a position: at least one.
type Possible<'a> = dyn FnMut(&Position) -> Result<CellSet, Stop> + 'a;

/// How a game ends. The lesser is the worse for the player, or else the sooner.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct GameEnd {
    result: i32,
    marks: u32,
}

/// The player has `side`. The board is one that a solved table covers.
pub(super) fn worst(
    start: &Board,
    side: Side,
    choices: Choices,
    possible: &mut Possible<'_>,
    watch: &Watch,
) -> Result<Forced, Stop> {
    let mut opponent = BoardOpponent {
        rules: start.rules,
        side,
        choices,
        possible,
        endings: Memo::new(64),
        pacer: watch.pacer(),
    };
    let result = opponent.ending(&start.position)?.result;
    let mut position = start.position;
    let mut line = Vec::new();
    while !start.rules.is_over(&position) {
        let (_, cell) = opponent.worst_move(&position)?;
        line.push(cell.into());
        position = position.after(cell);
    }
    Ok(Forced {
        result: result.into(),
        line,
    })
}

struct BoardOpponent<'a, 'b> {
    rules: Rules,
    side: Side,
    choices: Choices,
    possible: &'a mut Possible<'b>,
    endings: Memo<u32, GameEnd>,
    pacer: Pacer,
}

impl BoardOpponent<'_, '_> {
    fn ending(&mut self, position: &Position) -> Result<GameEnd, Stop> {
        self.pacer.step()?;
        let key = key(&match self.choices {
            Choices::Symmetric => self.rules.geometry().symmetries().canonical(position),
            Choices::Asymmetric => *position,
        });
        if let Some(&ending) = self.endings.get(&key) {
            return Ok(ending);
        }
        let ending = match self.rules.result(position, self.side) {
            Some(result) => GameEnd {
                result,
                marks: position.taken().len(),
            },
            None => self.worst_move(position)?.0,
        };
        self.endings.insert(key, ending);
        Ok(ending)
    }

    /// Of the moves that can be made in an unfinished position, the one that ends worst for the player.
    fn worst_move(&mut self, position: &Position) -> Result<(GameEnd, Cell), Stop> {
        let is_players_turn = position.turn() == self.side;
        let moves = if is_players_turn {
            (self.possible)(position)?
        } else {
            self.rules.empty(position)
        };
        let mut worst = (
            GameEnd {
                result: i32::MAX,
                marks: 0,
            },
            Cell::at(0),
        );
        for cell in moves.iter() {
            worst = worst.min((self.ending(&position.after(cell))?, cell));
        }
        Ok(worst)
    }
}
