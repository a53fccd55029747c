//! A position in the FEN of PDN: the side to move, then each side's squares, as in `B:W18,K22:B1,K10`.
//! A pasted board is turned into one.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag_no_case;
use nom::combinator::{opt, value};
use nom::multi::{many0, separated_list0};
use nom::sequence::{delimited, preceded, terminated};

use super::position::Checkers;
use super::squares::{back_row, each, number, numbered, place};
use crate::base::syntax::{Parsed, parse_all, skip_blanks, symbol, unquoted};
use crate::game::pasted_board::{GridSize, Legend};
use crate::game::{BoardError, index, side};
use crate::search::{BySide, Side};

const MAX_PIECES: u32 = 12;

/// `K22`, `18`, or the range `1-12`.
struct FenPieces {
    are_kings: bool,
    first: usize,
    last: usize,
}

/// One side's pieces.
type FenList = (Side, Vec<FenPieces>);

struct Fen {
    turn: Side,
    lists: Vec<FenList>,
    /// The X or O that may follow any game's board.
    named_turn: Option<Side>,
}

pub(super) fn write_fen(position: &Checkers) -> String {
    let list = |side: Side| {
        let piece = |square: u64| {
            let crown = if position.kings & square == 0 {
                ""
            } else {
                "K"
            };
            format!("{crown}{}", number(square))
        };
        let pieces: Vec<String> = each(position.pieces(side)).map(piece).collect();
        pieces.join(",")
    };
    let turn = match position.turn {
        Side::X => 'B',
        Side::O => 'W',
    };
    format!("{turn}:W{}:B{}", list(Side::O), list(Side::X))
}

pub(super) fn read_position(text: &str, first: Side) -> Result<Checkers, BoardError> {
    let fen = read_fen(text);
    let is_one_line = !text.contains('\n');
    let has_few_rows = is_one_line && (1..7).contains(&text.matches('/').count());
    if fen.is_ok() || is_one_line && text.contains(':') || has_few_rows {
        return fen;
    }
    // plywise's own board leaves the light squares out, and numbers the dark ones.
    let is_own = text.contains("1-4");
    read_grid(text, if is_own { 4 } else { 8 }, first)
}

pub(super) fn read_fen(text: &str) -> Result<Checkers, BoardError> {
    let Ok(fen) = parse_all(unquoted(text.trim()), fen) else {
        return Err(BoardError::Unreadable(
            "Write a checkers position in FEN, as in B:W18,K22:B1,K10. That is the side to move \
             (B or W), White's squares and Black's, with K for a king."
                .into(),
        ));
    };
    if let [(side, _), (other, _)] = fen.lists[..]
        && side == other
    {
        let colour = if side == Side::X { "Black" } else { "White" };
        return Err(BoardError::Unreachable(format!(
            "{colour} is listed twice. Give each side one list, as in B:W18:B22."
        )));
    }
    checked(&fen).map_err(BoardError::Unreachable)
}

fn read_grid(text: &str, cols: usize, first: Side) -> Result<Checkers, BoardError> {
    let legend = Legend {
        game: "checkers",
        size: GridSize { rows: 8, cols },
        // Each is a side, and whether it is a king.
        pieces: &[
            (Side::X, false),
            (Side::O, false),
            (Side::X, true),
            (Side::O, true),
        ],
        // Red is Black's opponent, or else takes Black's place.
        alphabets: &["X O XX OO", "b w B W", "b r B R", "r w R W", "⛂ ⛀ ⛃ ⛁"],
        noun: "piece",
        advice: "Write b for Black, w for White, capitals for kings, and . for an empty square.",
    };
    legend.read(text, |cells, turn| {
        let mut lists = Vec::new();
        for (index, cell) in cells.iter().enumerate() {
            let Some((side, are_kings)) = *cell else {
                continue;
            };
            let number = index / (cols / 4) + 1;
            if cols == 8 && numbered(number).map(place) != Some((index / 8, index % 8)) {
                return Err(format!(
                    "The piece in row {}, column {} is on a light square. \
                     Write the board with Black's side at the top and a light square at the top left.",
                    index / 8 + 1,
                    index % 8 + 1
                ));
            }
            let piece = FenPieces {
                are_kings,
                first: number,
                last: number,
            };
            lists.push((side, vec![piece]));
        }
        let fen = Fen {
            turn: turn.unwrap_or(first),
            lists,
            named_turn: None,
        };
        checked(&fen)
    })
}

fn checked(fen: &Fen) -> Result<Checkers, String> {
    if let Some(named) = fen.named_turn.filter(|&named| named != fen.turn) {
        return Err(format!(
            "The FEN's first letter says that {} is to move, not {named}. Change one of them.",
            fen.turn
        ));
    }
    let mut pieces = BySide::<u64>::default();
    let mut kings = 0;
    for (side, list) in &fen.lists {
        for range in list {
            for number in range.first..=range.last {
                let square = numbered(number).ok_or_else(|| {
                    format!("There is no square {number}: the dark squares go from 1 to 32.")
                })?;
                if (pieces[Side::X] | pieces[Side::O]) & square != 0 {
                    return Err(format!("Square {number} is named twice."));
                }
                if range.are_kings {
                    kings |= square;
                } else if square & back_row(side.other()) != 0 {
                    return Err(format!(
                        "{side}'s man on {number} would have been crowned. Write K{number}."
                    ));
                }
                pieces[*side] |= square;
            }
        }
    }
    for side in Side::BOTH {
        let count = pieces[side].count_ones();
        if count > MAX_PIECES {
            return Err(format!(
                "{side} has {count} pieces, and a side starts with {MAX_PIECES}."
            ));
        }
    }
    if pieces[fen.turn.other()] == 0 {
        return Err(format!(
            "{} has no pieces, so it cannot have made the last move. Give it one.",
            fen.turn.other()
        ));
    }
    Ok(Checkers::with_pieces(
        pieces[Side::X],
        pieces[Side::O],
        kings,
        fen.turn,
    ))
}

fn fen(input: &str) -> Parsed<'_, Fen> {
    let tagged = delimited(
        (symbol('['), letters("FEN"), symbol('"')),
        fields,
        (symbol('"'), symbol(']')),
    );
    let (rest, (turn, lists)) = alt((tagged, fields)).parse(input)?;
    let (rest, named_turn) = opt(side).parse(rest)?;
    let fen = Fen {
        turn,
        lists,
        named_turn,
    };
    Ok((rest, fen))
}

fn fields(input: &str) -> Parsed<'_, (Side, Vec<FenList>)> {
    let list = || {
        let pieces = terminated(separated_list0(symbol(','), pieces), opt(symbol(',')));
        preceded(symbol(':'), (colour, pieces))
    };
    let (rest, (turn, one, other)) = (colour, list(), list()).parse(input)?;
    // Some programs add counts of the moves so far, and old files end with a full stop.
    let count = (symbol(':'), alt((letters("H"), letters("F"))), index);
    let (rest, _) = (many0(count), opt(symbol('.'))).parse(rest)?;
    Ok((rest, (turn, vec![one, other])))
}

fn colour(input: &str) -> Parsed<'_, Side> {
    alt((value(Side::X, letters("B")), value(Side::O, letters("W")))).parse(input)
}

fn pieces(input: &str) -> Parsed<'_, FenPieces> {
    let (rest, (crown, first, last)) =
        (opt(letters("K")), index, opt(preceded(symbol('-'), index))).parse(input)?;
    let last = last.unwrap_or(first);
    let pieces = FenPieces {
        are_kings: crown.is_some(),
        first: first.min(last),
        last: first.max(last),
    };
    Ok((rest, pieces))
}

fn letters<'a>(wanted: &'static str) -> impl FnMut(&'a str) -> Parsed<'a, &'a str> {
    move |input| tag_no_case(wanted)(skip_blanks(input))
}
