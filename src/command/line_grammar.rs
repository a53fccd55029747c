//! The grammar of the commands about lines of play.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::value;
use nom::sequence::preceded;

use super::{Change, Command};
use crate::base::syntax::{Parsed, expect, keyword, natural};
use crate::game::MoveText;

pub(super) fn line(input: &str) -> Parsed<'_, Command> {
    let moves = expect("the moves to play, such as `line b2 a1`", MoveText::list);
    moves.map(|moves| Change::Line(moves).into()).parse(input)
}

pub(super) fn goto(input: &str) -> Parsed<'_, Command> {
    let place = alt((
        natural.map(Some),
        value(Some(0), keyword("start")),
        value(None, keyword("end")),
    ));
    expect("a number of moves from the start, as in `goto 4`", place)
        .map(|plies| Change::Goto(plies).into())
        .parse(input)
}

pub(super) fn variation(input: &str) -> Parsed<'_, Command> {
    let number = || expect("a line's number, as `variations` shows it", natural);
    alt((
        preceded(keyword("drop"), number()).map(Change::DropVariation),
        number().map(Change::Variation),
    ))
    .map(Command::from)
    .parse(input)
}
