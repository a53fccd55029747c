//! The names of moves, and why a written move may be illegal.

use nom::Parser;
use nom::character::complete::one_of;
use nom::multi::separated_list1;

use super::position::Checkers;
use super::route::Route;
use super::squares::{Diagonal, numbered};
use crate::base::syntax::parse_all;
use crate::base::words::{excerpt, listed};
use crate::game::{MoveError, MoveText, index};

/// What may stand between the squares of a written move.
const SEPARATORS: &str = "-–xX×:";

/// `11-15`, or `22x15x6`.
pub(super) fn name(route: Route) -> String {
    let numbers: Vec<String> = route.numbers().iter().map(usize::to_string).collect();
    numbers.join(if route.jumps() == 0 { "-" } else { "x" })
}

/// The squares of a written move. Records do not keep to `-` for a step and `x` for a jump.
pub(super) fn written_squares(word: &str) -> Option<Vec<usize>> {
    let numbers = |input| separated_list1(one_of(SEPARATORS), index).parse(input);
    parse_all(word, numbers).ok()
}

/// Whether the word names its squares as chess does, as `c3-d4` does.
pub(super) fn is_algebraic(word: &str) -> bool {
    let square = || (one_of("abcdefghABCDEFGH"), index);
    let squares = |input| separated_list1(one_of(SEPARATORS), square()).parse(input);
    parse_all(word, squares).is_ok()
}

fn squares_of(text: &MoveText) -> Vec<usize> {
    match text {
        MoveText::Word(word) => written_squares(word).unwrap_or_default(),
        MoveText::RowColumn(from, to) => vec![*from, *to],
        MoveText::Number(from) => vec![*from],
        MoveText::Name(..) => Vec::new(),
    }
}

/// Whether `written` is the route's squares, with some of those between its ends left out.
fn is_short_for(written: &[usize], route: Route) -> bool {
    let numbers = route.numbers();
    let ([from, named @ .., to], [start, landings @ .., end]) = (written, &numbers[..]) else {
        return false;
    };
    let mut landings = landings.iter();
    from == start && to == end && named.iter().all(|one| landings.any(|other| one == other))
}

fn either(routes: impl IntoIterator<Item = Route>) -> String {
    listed(routes.into_iter().map(name), "or")
}

impl Checkers {
    /// The legal moves that a text could stand for. A move's full name stands for no other.
    pub(super) fn routes_named(&self, text: &MoveText) -> Vec<Route> {
        let written = squares_of(text);
        match self.routes().find(|route| route.numbers() == written) {
            Some(route) => vec![route],
            None => self
                .routes()
                .filter(|&route| is_short_for(&written, route))
                .collect(),
        }
    }

    /// The game must not be over.
    pub(super) fn route_named(&self, text: &MoveText) -> Result<Route, MoveError> {
        let shown = excerpt(&text.to_string());
        let cause = match self.routes_named(text)[..] {
            [route] => return Ok(route),
            [] => self.why_illegal(&shown, &squares_of(text)),
            ref routes => format!(
                "{shown} could be {}. Name every square that it lands on.",
                either(routes.iter().copied())
            ),
        };
        Err(MoveError::Illegal(cause))
    }

    /// `must capture: 22x15 or 23x14`, if the side to move must.
    pub(super) fn duty_to_capture(&self) -> Option<String> {
        (self.can_jump() != 0).then(|| format!("must capture: {}", either(self.routes())))
    }

    fn why_illegal(&self, shown: &str, written: &[usize]) -> String {
        if let Some(number) = written.iter().find(|&&number| numbered(number).is_none()) {
            return format!("There is no square {number}: the dark squares go from 1 to 32.");
        }
        let squares: Vec<u64> = written.iter().copied().filter_map(numbered).collect();
        let Some(&start) = squares.first() else {
            return format!(
                "{shown} is no move in checkers. Number the squares from and to, as in {}.",
                either(self.routes().take(1))
            );
        };
        let from = written[0];
        match self.owner(start) {
            None => return format!("There is no piece on {from}."),
            Some(owner) if owner != self.turn => {
                return format!(
                    "The piece on {from} is {owner}'s, and it is {}'s turn.",
                    self.turn
                );
            }
            Some(_) => {}
        }
        let own_routes: Vec<Route> = self
            .routes()
            .filter(|route| route.start() == start)
            .collect();
        let mut longer = own_routes.clone();
        longer.retain(|route| route.numbers().starts_with(written));
        if written.len() > 1 && !longer.is_empty() {
            return format!("A capture goes on while it can: {}.", either(longer));
        }
        let crowning = own_routes.iter().find(|&&route| {
            self.crowns(route) && route.jumps() > 0 && written.starts_with(&route.numbers())
        });
        if let Some(&route) = crowning {
            return format!("Crowning ends the move: {}.", name(route));
        }
        if let Some(duty) = self.duty_to_capture() {
            return format!("You {duty}.");
        }
        if own_routes.is_empty() {
            return format!("The piece on {from} is blocked.");
        }
        let cause = match squares[..] {
            [_, end] => self.why_no_step(start, end, written[1]),
            [_] => "Say where it goes.".to_owned(),
            _ => "There is nothing to capture.".to_owned(),
        };
        format!("{cause} From {from}, play {}.", either(own_routes))
    }

    fn why_no_step(&self, start: u64, end: u64, to: usize) -> String {
        let is_next = |direction: Diagonal| direction.step(start) == end;
        if self.owner(end).is_some() {
            format!("Square {to} is taken.")
        } else if Diagonal::ALL.into_iter().any(is_next) {
            "Only a king moves backward.".into()
        } else {
            "A piece moves one square diagonally, or jumps over an enemy piece.".into()
        }
    }

    /// Whether the move makes a man a king.
    pub(super) fn crowns(&self, route: Route) -> bool {
        let (end, _) = route.end_and_captures();
        self.kings & route.start() == 0 && self.play(route).kings & end != 0
    }
}
