use proptest::prelude::*;

use super::*;
use crate::games::tic_tac_toe::Term;
use crate::games::tic_tac_toe::fast::{General, Linear, Rate};
use crate::games::tic_tac_toe::samples::{boards, seeded};
use crate::games::tic_tac_toe::{Cell, CellSet, Rules};

fn scoring(board: &str) -> Board {
    Board {
        rules: Rules::scoring(),
        position: Rules::scoring().setup(board, Side::X).unwrap(),
    }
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
        assert_eq!(
            Strength::read(formula)
                .unwrap()
                .formula()
                .written_out(&counts),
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
        ("open(9)", "(9)", "0 to 8"),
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
        let error = Strength::read(formula).unwrap_err();
        assert!(
            error.line[error.span.clone()].starts_with(spot),
            "{error:?}"
        );
        assert!(error.message.contains(message), "{error:?}");
    }
}

#[test]
fn dividing_by_a_term_worth_zero_gives_zero() {
    let strength = Strength::read("7 + my.open/my.score").unwrap();
    assert_eq!(
        strength.rate(&scoring("..../XXO./.XO./...."), Side::O),
        7.into()
    );
}

/// The plain twin of `CellWeights`: potential, tempo and splits as the manual words them.
fn by_the_book(board: &Board, side: Side) -> [i32; 3] {
    let (windows, empty) = (
        &board.rules.geometry().windows,
        board.rules.empty(&board.position),
    );
    let is_open = |window: CellSet, side: Side| !window.meets(board.position.marks(side.other()));
    let weight = |window: &CellSet| 1 << (*window - empty).len();
    let worth = |cell: Cell| -> i32 {
        let live = windows
            .iter()
            .filter(|&&window| is_open(window, Side::X) || is_open(window, Side::O));
        live.filter(|window| window.contains(cell))
            .map(weight)
            .sum()
    };
    let mut worths: Vec<i32> = empty.iter().map(worth).collect();
    worths.sort_by(|one, other| other.cmp(one));
    let lead =
        worths.iter().step_by(2).sum::<i32>() - worths.iter().skip(1).step_by(2).sum::<i32>();
    let is_split =
        |window: &&CellSet| match (**window & empty).iter().map(worth).collect::<Vec<i32>>()[..] {
            [one, other] => worths
                .windows(2)
                .any(|pair| pair == [one.max(other), one.min(other)]),
            _ => false,
        };
    let open = || windows.iter().filter(|&&window| is_open(window, side));
    let tempo = if board.position.turn() == side {
        lead
    } else {
        0
    };
    [
        open().map(weight).sum(),
        tempo,
        open().filter(is_split).count() as i32,
    ]
}

#[test]
fn terms_keep_to_their_definitions_and_limits_on_the_largest_board() {
    for k in 2..=8 {
        // X takes the top half and O the bottom, which fills as many windows as play can.
        let mut board = Board::empty(Rules::new(8, 8, k).unwrap().with_scoring(), Side::X);
        for cell in (0..32).flat_map(|index| [index, 63 - index]).map(Cell::at) {
            let counts = [Term::Potential, Term::Tempo, Term::Splits]
                .map(|term| term.count(&board, Side::X));
            assert_eq!(counts, by_the_book(&board, Side::X));
            assert!(
                Term::ALL
                    .iter()
                    .all(|(_, term, _)| term.count(&board, Side::X) <= term.limit() as i32)
            );
            board = board.after(cell);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_terms_of_improved_keep_to_their_definitions(board in boards(25)) {
        for side in Side::BOTH {
            let counts = [Term::Potential, Term::Tempo, Term::Splits].map(|term| term.count(&board, side));
            assert_eq!(counts, by_the_book(&board, side));
        }
    }

    #[test]
    fn a_term_of_windows_counts_those_that_it_lists(board in boards(25)) {
        for term in (0..=8).map(Term::OpenWith).chain([Term::Open, Term::Splits]) {
            assert_eq!(term.count(&board, Side::O), term.windows(&board, Side::O).count() as i32);
        }
    }

    #[test]
    fn no_turn_or_flip_changes_a_term(board in boards(25)) {
        let image = Board { position: board.rules.geometry().symmetries().canonical(&board.position), ..board };
        for (_, term, _) in Term::ALL {
            assert_eq!(Side::BOTH.map(|side| term.count(&image, side)), Side::BOTH.map(|side| term.count(&board, side)));
        }
    }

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
