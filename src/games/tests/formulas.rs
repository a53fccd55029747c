//! Formulas as they are read, written and worked out.

use crate::base::syntax::{SyntaxError, parse_all};
use crate::games::{State, parse_strength, read_game};
use crate::search::Side;
use crate::strength::{Strength, Whose};

fn read(text: &str) -> Result<Strength, SyntaxError> {
    parse_all(text, parse_strength)
}

fn handout() -> State {
    State::default()
        .setup("..../XXO./.XO./....", Side::X)
        .unwrap()
}

#[test]
fn a_formula_is_written_out_with_brackets_only_where_they_matter() {
    let board = handout();
    let counts = |whose: Whose, term| board.count_term(term, whose.side(Side::O));
    for (formula, expected) in [
        ("basic", "0 - 0 + 2 - 3"),
        ("score-threats", "0 - 0 - (2 - 3)"),
        ("2 * THREATS + my.turn", "2*(2 - 3) + 1"),
        ("-(center + their.corners)/4", "-(2 - 2 + 0)/4"),
    ] {
        assert_eq!(
            board.formula(&read(formula).unwrap()).written_out(&counts),
            expected
        );
    }
}

#[test]
fn a_bad_formula_is_refused_at_the_spot() {
    let nested = format!("{}1{}", "(".repeat(5000), ")".repeat(5000));
    let long = vec!["1"; 5000].join("+");
    for (formula, spot, message) in [
        ("score + treats", "treats", "Did you mean `threats`?"),
        ("mine.open", "mine", "my or their"),
        ("score / (1 - 1)", "(1 - 1)", "divides by zero"),
        ("score +", "", "Add a number or a term"),
        ("(score", "", "closing `)`"),
        ("open(9)", "(9)", "from 0 to 8"),
        ("2 open", "open", "does not belong"),
        ("1234567890123456789", "1234567890123456789", "too long"),
        (
            "999999999999999999*999999999999999999*open",
            "9",
            "too large",
        ),
        (&nested, "(", "nested too deeply"),
        (&long, "1", "too long"),
    ] {
        let error = read(formula).unwrap_err();
        assert!(
            error.line[error.span.clone()].starts_with(spot),
            "{error:?}"
        );
        assert!(error.message.contains(message), "{error:?}");
    }
}

#[test]
fn dividing_by_a_term_worth_zero_gives_zero() {
    let strength = read("7 + my.open/my.score").unwrap();
    assert_eq!(
        handout().rate(&handout().formula(&strength), Side::O),
        7.into()
    );
}

#[test]
fn signs_do_not_count_towards_the_limit() {
    assert!(read(&vec!["-1"; 200].join("+")).is_ok());
    assert!(read(&vec!["-1"; 201].join("+")).is_err());
}

#[test]
fn a_formula_with_another_games_term_gives_way_to_basic() {
    let nim = read_game("nim").unwrap().exact().unwrap();
    let strength = read("xor + threats").unwrap();
    assert_eq!(nim.missing_term(&strength).unwrap().as_str(), "threats");
    assert_eq!(nim.formula(&strength).to_string(), "0");
    assert_eq!(handout().formula(&strength).to_string(), "score + threats");
}
