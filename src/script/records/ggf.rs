//! GGF, in which Othello's servers keep games: `(;GM[Othello]PB[Ann]B[F5]W[D6];)`.
//! It is read as the tokens that PGN would have.

use super::tokens::{Placed, Token};
use crate::base::words::excerpt;

/// `None` if the text is not GGF.
pub(super) fn ggf_tokens(text: &str) -> Option<Vec<Placed<'_>>> {
    // A server may put a count of games before each line.
    let start = text.trim_start_matches(|first: char| first.is_whitespace() || first.is_numeric());
    if !start.starts_with("(;") {
        return None;
    }
    let mut tokens = Vec::new();
    let mut line = 1;
    // Each piece is a property, such as `PB[Ann]`, with whatever stands before it.
    for piece in text.split_inclusive(']') {
        line += piece.matches('\n').count();
        let mut add = |token| {
            tokens.push(Placed {
                token,
                line,
                gap: 0,
            })
        };
        let (before, value) = piece.split_once('[').unwrap_or((piece, ""));
        if before.contains(";)") {
            add(Token::Result("*".into()));
        }
        let name = before.rsplit(|sign: char| !sign.is_alphabetic()).next();
        if let Some((name, value)) = name.zip(value.strip_suffix(']')) {
            add(property(name, value));
        }
    }
    if !text.trim_end().ends_with(";)") {
        let token = Token::Fault(
            "The last game of this GGF file never ends with ;). Fetch a whole copy.".into(),
        );
        tokens.push(Placed {
            token,
            line,
            gap: 0,
        });
    }
    Some(tokens)
}

fn property<'a>(name: &'a str, value: &'a str) -> Token<'a> {
    let tag = |name| Token::Tag(name, value.into());
    // After the size, `r` is a random start, `s` two games at once, and `k` a handicap. With `a`
    // the fewest discs win.
    let is_usual_type =
        || value.trim_matches(|flag: char| flag.is_alphabetic() && flag != 'a') == "8";
    match name {
        // An evaluation and a time may follow, as in `F5/1.50/0.02`.
        "B" | "W" => Token::Move(value.split('/').next().unwrap_or_default().trim().into()),
        "GM" if value.eq_ignore_ascii_case("othello") => Token::Tag("GameType", "50".into()),
        "TY" if is_usual_type() => tag(name),
        "GM" | "TY" => Token::Fault(format!(
            "Of GGF, only Othello on 8x8 is read, and this game has {name}[{}].",
            excerpt(value)
        )),
        "BO" => Token::Tag("FEN", board(value)),
        "PB" => tag("Black"),
        "PW" => tag("White"),
        "PC" => tag("Site"),
        "DT" => tag("Date"),
        "C" => Token::Comment(value),
        _ => tag(name),
    }
}

/// GGF has the size, the cells and the side to move, with `*` for Black.
fn board(value: &str) -> String {
    let signs = value.trim_start().trim_start_matches(char::is_numeric);
    let mut cells = signs.replace(char::is_whitespace, "").replace('*', "X");
    let turn = cells.pop().unwrap_or('X');
    format!("{cells} {turn}")
}
