//! The grammar of the commands about lines of play.

use nom::Parser;
use nom::multi::many1;

use super::{Change, Command};
use crate::base::syntax::{Parsed, expect};
use crate::games::MoveText;

pub(super) fn line(input: &str) -> Parsed<'_, Command> {
    let moves = expect(
        "the moves to play, such as `line b2 a1`",
        many1(MoveText::any_in_list),
    );
    moves.map(|moves| Change::Line(moves).into()).parse(input)
}
