use proptest::prelude::*;

use super::*;
use crate::game::Rules;
use crate::game::samples::{boards, seeded};

fn scoring(board: &str) -> Board {
    Board { rules: Rules::scoring(), position: Rules::scoring().setup(board, Side::X).unwrap() }
}

#[test]
fn a_formula_is_written_out_with_brackets_only_where_they_matter() {
    let board = scoring("..../XXO./.XO./....");
    let counts = |whose: Whose, term| whose.count(term, &board, Side::O).to_string();
    for (formula, expected) in [
        ("basic", "0 - 0 + 2 - 3"),
        ("score-threats", "0 - 0 - (2 - 3)"),
        ("2 * THREATS + my.turn", "2*(2 - 3) + 1"),
        ("-(center + their.corners)/4", "-(2 - 2 + 0)/4"),
    ] {
        assert_eq!(Strength::read(formula).unwrap().formula().written_out(&counts), expected);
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
        ("open(9)", "(9)", "0 to 8"),
        ("2 open", "open", "does not belong"),
        ("1234567890123456789", "1234567890123456789", "too long"),
        ("999999999999999999*999999999999999999*open", "9", "too large"),
        (&nested, "(", "nested too deeply"),
        (&long, "1", "too long"),
    ] {
        let error = Strength::read(formula).unwrap_err();
        assert!(error.line[error.span.clone()].starts_with(spot), "{error:?}");
        assert!(error.message.contains(message), "{error:?}");
    }
}

#[test]
fn dividing_by_a_term_worth_zero_gives_zero() {
    let strength = Strength::read("7 + my.open/my.score").unwrap();
    assert_eq!(strength.rate(&scoring("..../XXO./.XO./...."), Side::O), 7.into());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_machine_forms_agree_with_the_formula(board in boards(20), x in any::<bool>()) {
        let side = if x { Side::X } else { Side::O };
        let all_terms: Vec<_> = Term::ALL.iter().map(|(name, ..)| format!("my.{name} - 0.5*their.{name}")).collect();
        for text in ["basic", "improved", "60*open(1) - 1/3", "my.open/their.threats*turn", &all_terms.join("+")] {
            let strength = Strength::read(text).unwrap();
            assert_eq!(Strength::read(&strength.to_string()).as_ref(), Ok(&strength));
            let linear = Linear::new(&strength, board.rules, side);
            assert_eq!(linear.is_none(), text.contains("/their"));
            let general = General { strength: strength.clone(), rules: board.rules, side };
            for next in board.legal().iter().map(|cell| board.after(cell)) {
                let expected = strength.rate(&next, side);
                assert_eq!(general.to_value(general.rate(&next.position)), expected);
                assert!(linear.iter().all(|linear| linear.to_value(linear.rate(&next.position)) == expected));
            }
        }
    }
}
