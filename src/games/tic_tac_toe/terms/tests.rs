use proptest::prelude::*;

use crate::games::tic_tac_toe::Board;
use crate::games::tic_tac_toe::Term;
use crate::search::Side;

use crate::base::property_tests::seeded;
use crate::games::tic_tac_toe::samples::boards;
use crate::games::tic_tac_toe::{Cell, CellSet, Rules};

/// The plain twin of `CellWeights`: potential, tempo and splits as the manual words them.
fn by_the_book(board: &Board, side: Side) -> [i32; 3] {
    let lines = &board.rules.geometry().lines;
    let empty = board.rules.empty(&board.position);
    let is_open = |line: CellSet, side: Side| !line.meets(board.position.marks(side.other()));
    let weight = |line: &CellSet| 1 << (*line - empty).len();
    let worth = |cell: Cell| -> i32 {
        let live = lines
            .iter()
            .filter(|&&line| is_open(line, Side::X) || is_open(line, Side::O));
        live.filter(|line| line.contains(cell)).map(weight).sum()
    };
    let mut worths: Vec<i32> = empty.iter().map(worth).collect();
    worths.sort_by(|one, other| other.cmp(one));
    let lead =
        worths.iter().step_by(2).sum::<i32>() - worths.iter().skip(1).step_by(2).sum::<i32>();
    let is_split =
        |line: &&CellSet| match (**line & empty).iter().map(worth).collect::<Vec<i32>>()[..] {
            [one, other] => worths
                .windows(2)
                .any(|pair| pair == [one.max(other), one.min(other)]),
            _ => false,
        };
    let open = || lines.iter().filter(|&&line| is_open(line, side));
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
        // X takes the top half and O the bottom, which fills as many lines as play can.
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
    fn a_term_of_lines_counts_those_that_it_lists(board in boards(25)) {
        for term in (0..=8).map(Term::OpenWith).chain([Term::Open, Term::Splits]) {
            assert_eq!(term.count(&board, Side::O), term.lines(&board, Side::O).count() as i32);
        }
    }

    #[test]
    fn no_turn_or_flip_changes_a_term(board in boards(25)) {
        let image = Board { position: board.rules.geometry().symmetries().canonical(&board.position), ..board };
        for (_, term, _) in Term::ALL {
            assert_eq!(Side::BOTH.map(|side| term.count(&image, side)), Side::BOTH.map(|side| term.count(&board, side)));
        }
    }
}
