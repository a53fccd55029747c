//! Two games for the tests alone, on a track of seven cells. X starts at the left and O at the right.
//!
//! In `dice` a side walks two cells or rolls, and the first at the far end wins.
//! In `circles` a side goes one cell back, or two or three forward, and wins by landing on the other.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{opt, value};

use crate::base::Value;
use crate::base::syntax::{Parsed, keyword, parse_all};
use crate::fast::Shortcuts;
use crate::game::{
    BoardError, Described, Diagram, GameInfo, GameRules, Goal, Move, NewGame, Notation, Offer,
    Piece, TermInfo, Terms, index, side,
};
use crate::search::{BySide, FULL_DEPTH, Side};

const WIN: i32 = 100;
const LAST_CELL: i32 = 6;

/// Each move's name, and how many cells forward it goes.
const CHOICES: [(&str, i32); 2] = [("walk", 2), ("roll", 0)];
const ROLLS: [(&str, i32); 2] = [("low", 1), ("high", 4)];
const STEPS: [(&str, i32); 3] = [("back", -1), ("step", 2), ("leap", 3)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Track {
    /// How far each side has come.
    cells: BySide<i32>,
    turn: Side,
    has_dice: bool,
    is_rolling: bool,
}

impl Track {
    fn options(&self) -> &'static [(&'static str, i32)] {
        match (self.has_dice, self.is_rolling) {
            (true, false) => &CHOICES,
            (true, true) => &ROLLS,
            (false, _) => &STEPS,
        }
    }
}

impl Described for Track {
    const EXAMPLES: &[(&str, &str)] = &[("dice", "A race."), ("circles", "A chase.")];

    const OFFERS: &[Offer] = &[];

    fn read_game(input: &str) -> Parsed<'_, NewGame<Self>> {
        let mut names = alt((
            value(true, keyword("dice")),
            value(false, keyword("circles")),
        ));
        let (rest, has_dice) = names.parse(input)?;
        let track = Self {
            cells: BySide::default(),
            turn: Side::X,
            has_dice,
            is_rolling: false,
        };
        Ok((rest, NewGame::Exact(track)))
    }

    fn info(&self) -> GameInfo {
        GameInfo {
            name: if self.has_dice { "dice" } else { "circles" }.into(),
            summary: "Move along the track.".into(),
            rules: vec!["Move along the track.".into()],
            goal: Goal::Win(WIN),
            terms: TermInfo::list(&[("advance", (), "the cells that it has come")], |()| 6),
            basic: "advance".into(),
            improved: "my.advance/2".into(),
            has_chance: self.has_dice,
            ..GameInfo::default()
        }
    }
}

impl GameRules for Track {
    fn start(&self, first: Side) -> Self {
        Self {
            cells: BySide::default(),
            turn: first,
            is_rolling: false,
            ..*self
        }
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        let is_legal = |&Move(number): &Move| {
            let cell = self.cells[self.turn] + self.options()[number as usize].1;
            !self.is_over() && (self.has_dice || (0..=LAST_CELL).contains(&cell))
        };
        (0..self.options().len() as u32).map(Move).filter(is_legal)
    }

    fn after(&self, Move(number): Move) -> Self {
        let (name, cells) = self.options()[number as usize];
        let mut next = *self;
        next.cells[self.turn] = LAST_CELL.min(self.cells[self.turn] + cells);
        next.is_rolling = name == "roll";
        if !next.is_rolling {
            next.turn = self.turn.other();
        }
        next
    }

    fn outcome(&self) -> Option<Value> {
        let has_lost = if self.has_dice {
            self.cells[self.turn.other()] == LAST_CELL
        } else {
            self.cells[Side::X] + self.cells[Side::O] == LAST_CELL
        };
        has_lost.then(|| self.turn.view(-WIN).into())
    }

    fn probabilities(&self) -> Option<Vec<Value>> {
        let probabilities = || vec![Value::ratio(2, 3), Value::ratio(1, 3)];
        self.is_rolling.then(probabilities)
    }

    fn plies_left(&self) -> u32 {
        let cells_left = 2 * LAST_CELL - self.cells[Side::X] - self.cells[Side::O];
        match (self.is_over(), self.has_dice) {
            (true, _) => 0,
            (false, true) => 2 * (cells_left as u32 - 1) - u32::from(self.is_rolling),
            (false, false) => FULL_DEPTH,
        }
    }

    fn repetition_key(&self) -> Option<Self> {
        (!self.has_dice).then_some(*self)
    }
}

impl Notation for Track {
    fn name(&self, Move(number): Move) -> String {
        self.options()[number as usize].0.into()
    }

    fn notation(&self) -> String {
        let rolling = if self.is_rolling { " rolling" } else { "" };
        format!("{} {}{rolling}", self.cells[Side::X], self.cells[Side::O])
    }

    fn setup(&self, text: &str, first: Side) -> Result<Self, BoardError> {
        let read = parse_all(text, |input| {
            (index, index, opt(keyword("rolling")), opt(side)).parse(input)
        });
        let Ok((of_x @ ..=6, of_o @ ..=6, rolling, turn)) = read else {
            return Err(BoardError::Unreadable("Write two cells.".into()));
        };
        Ok(Self {
            cells: BySide::from_fn(|side| [of_x, of_o][side as usize] as i32),
            turn: turn.unwrap_or(first),
            is_rolling: rolling.is_some(),
            ..*self
        })
    }

    /// Each side has a row of its own. Every move is a button.
    fn diagram(&self) -> Option<Diagram> {
        let row = |side: Side| {
            let place = match side {
                Side::X => self.cells[side],
                Side::O => LAST_CELL - self.cells[side],
            };
            (0..=LAST_CELL).map(move |cell| (cell == place).then(|| Piece::mark(side)))
        };
        let pieces = Side::BOTH.into_iter().flat_map(row);
        let mut diagram = Diagram::lettered(LAST_CELL as usize + 1, pieces);
        for choice in self.moves() {
            diagram.add_move(choice, []);
        }
        Some(diagram)
    }
}

impl Terms for Track {
    fn count(&self, _term: usize, side: Side) -> i32 {
        self.cells[side]
    }
}

impl Shortcuts for Track {}
