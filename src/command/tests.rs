use proptest::prelude::*;

use super::*;
use crate::base::property_tests::seeded;
use crate::game::BoardError;
use crate::games::State;
use crate::games::tic_tac_toe::{Board, Rules};
use crate::search::Side;

#[test]
fn every_example_parses() {
    for entry in COMMANDS.iter() {
        assert!(entry.example.starts_with(entry.name));
        assert!(Command::read(entry.example).is_ok(), "{}", entry.example);
    }
}

#[test]
fn other_spellings_mean_the_same() {
    for (plain, others) in [
        (
            "move b2",
            &["B2", "play b2", "\u{a0}MOVE\u{a0} b2 ", "b 2"][..],
        ),
        (
            "move 2,3",
            &["2 3", "2,3", "(2, 3)", "[2,3]", "play (2 3)", "2 , 3"],
        ),
        ("undo", &["u", "back"]),
        ("show board", &["board", "show"]),
        ("show tree 2", &["tree 2"]),
        ("show strength o", &["strength O"]),
        ("set strength open", &["strength open"]),
        (
            "set depth 4",
            &[
                "depth 4",
                "level 4",
                "set level 4",
                "set depth=4",
                "depth = 4",
            ],
        ),
        ("quit", &["exit", "q"]),
        ("help", &["?"]),
        ("new 5x5 k4", &["new 5x5 k=4", "NEW 5 X 5 K 4", "new 5×5 4"]),
        ("new classic", &["new 3x3", "new 3x3 k3"]),
        (
            "new tree [[3,-1.5],[2,4]]",
            &[
                "new tree [[3 −1.5] [2 4]]",
                "new tree 2x2 3 -1.5 2 4",
                "new tree max ((3,-1.5),(2,4))",
            ],
        ),
        ("save week 9", &["save as week 9"]),
        (
            "match 2 average depth 2 vs random",
            &["match 2 average depth=2 vs random"],
        ),
        ("new tree min [1,2]", &["new tree [1,2] min"]),
        ("save my game", &["save \"my game\"", "save 'my game'"]),
        (
            "export my tree.svg 2 blank",
            &["export \"my tree.svg\" blank 2"],
        ),
    ] {
        for other in others {
            assert_eq!(
                Command::read(other),
                Ok(Command::read(plain).unwrap()),
                "{other}"
            );
        }
    }
}

#[test]
fn a_mistake_is_pointed_at() {
    for (line, spot, message) in [
        ("shwo tree", "shwo", "Did you mean `show`?"),
        ("show tre", "tre", "Did you mean `tree`?"),
        ("set dpeth 3", "dpeth", "Did you mean `depth`?"),
        ("set search minmax", "minmax", "Did you mean `minimax`?"),
        ("set depth 0", "0", "at least 1"),
        ("set depth -1", "-1", "Expected a depth"),
        ("undo twice", "twice", "does not belong"),
        ("new 9x9 k5", "9x9 k5", "1 to 8 rows"),
        ("new 3x3 \u{212a}3", "\u{212a}3", "does not belong"),
        ("new tree 2x2 1 2 3", "2x2 1 2 3", "4 leaves"),
        ("new tree [[1],[]]", "[]", "at least one leaf"),
        ("new tree [1-2]", "-", "before the next leaf"),
        ("01", "01", "Write a cell as"),
        ("record on", "on", "name the file"),
        ("classic", "classic", "`new classic`"),
        ("match 10 average random", "random", "`vs`"),
        ("export tree.png", "tree.png", ".svg"),
        ("player b2", "player", "not a command"),
    ] {
        let error = Command::read(line).unwrap_err();
        assert_eq!(&error.line[error.span.clone()], spot, "{error:?}");
        assert!(error.message.contains(message), "{error:?}");
    }
}

#[test]
fn lines_split_at_semicolons_and_comments() {
    assert_eq!(split("save game #2 #two"), ["save game #2"]);
    assert_eq!(split(" b2 ;; go # then; undo"), ["b2", "go"]);
    assert_eq!(
        split("save \"a; #b\"; save it's; q"),
        ["save \"a; #b\"", "save it's", "q"]
    );
    assert_eq!(
        split("note Move #3; it's O's best; check"),
        ["note Move #3; it's O's best", "check"]
    );
}

fn read_board(text: &str, rules: Rules, first: Side) -> Result<Board, BoardError> {
    let state = State::from(Board::from(rules)).setup(text, first)?;
    Ok(*state.tic_tac_toe().unwrap())
}

#[test]
fn boards_are_read_as_programs_print_them() {
    let read = |text: &str| {
        read_board(text, Rules::classic(), Side::X)
            .map(|board| format!("{board} {}", board.position.turn()))
    };
    for text in [
        "x-o/___/.ox",
        "[[1,0,-1],[0,0,0],[0,-1,1]]",
        "X.O....OX x",
        "X . O . . . . O X",
        "X.O\n---\n.OX",
        "X - O\n- - -\n- O X\nx",
        " X |   | O \n---+---+---\n   |   |   \n---+---+---\n   | O | X ",
        "X| |O\n-----\n | | \n-----\n |O|X",
        "X| |O\n-|-|-\n | | \n-|-|-\n |O|X",
        "X | - | O\n- | - | -\n- | O | X x",
        "+---+---+---+\n| X |   | O |\n+---+---+---+\n|   |   |   |\n+---+---+---+\n|   | O | X |\n+---+---+---+",
        "┌───┬───┬───┐\n│ X │   │ O │\n│   │   │   │\n│   │ O │ X │\n└───┴───┴───┘",
        "X | 2 | O\n4 | 5 | 6\n7 | O | X",
        "  0 1 2\n0 X . O\n1 . . .\n2 . O X",
        "     a  b  c\n  1  X  ·  O\n  2  ·  ·  ·\n  3  · (O) X",
        "[['X', ' ', 'O'], ['', None, '-'], [' ', 'O', 'X']]",
        "[[\"X\",null,\"O\"],\n [null,null,null],\n [null,\"O\",\"X\"],\n] X",
        "['X', '', 'O']\n['', '', '']\n['', 'O', 'X']",
        "[\"X O\", \"...\", \".OX\"]",
        "['X', '', 'O', '', '', '', '', 'O', 'X']",
        "[[X,  , O], [ ,  ,  ], [ , O, X]]",
        "_X_|___|_O_\n___|___|___\n   | O | X ",
        "---------\n| X _ O |\n| _ _ _ |\n| _ O X |\n---------",
        "Board:\n[X][ ][O]\n[ ][ ][ ]\n[ ][O][X]",
        "     a  b  c     classic\n  1  X  ·  O     X to move\n  2  ·  ·  ·     last move (b3)\n  3  · (O) X",
    ] {
        assert_eq!(read(text).as_deref(), Ok("X.O/.../.OX X"), "{text}");
    }
    assert_eq!(read("X.O/.../.OX o").as_deref(), Ok("X.O/.../.OX O"));
    for text in [
        "X.0/.../...",
        "0../.X./...",
        "XO./.X./.. o",
        "X.O./../.OX",
        "X O\n\n OX",
        "XO|.|\n||\n||",
    ] {
        assert!(read(text).is_err(), "{text}");
    }
}

#[test]
fn a_board_that_no_game_reaches_is_refused_with_the_reason() {
    for (text, reason) in [
        ("XX./.../...", "take turns"),
        ("X../.../... x", "it is O's turn"),
        ("XXX/OOO/...", "both sides have a line"),
        ("XXX/OO./O.O", "after X's line"),
    ] {
        assert!(
            read_board(text, Rules::classic(), Side::X)
                .unwrap_err()
                .to_string()
                .contains(reason),
            "{text}"
        );
    }
    let two_lines = read_board("XXX.O/OO.O./XXX.O", Rules::new(3, 5, 3).unwrap(), Side::X);
    assert!(two_lines.unwrap_err().to_string().contains("no one move"));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_string_panics_the_parsers(
        name in proptest::sample::select(COMMANDS.iter().map(|entry| entry.name).collect::<Vec<_>>()),
        rest in r#"( |tree|from|strength|depth|[xXoO0-9.,;#'"|/()\[\]*+=k\n-]|\PC){0,16}"#,
    ) {
        for line in [format!("{name} {rest}"), rest.clone()] {
            for error in split(&line).into_iter().filter_map(|command| Command::read(command).err()) {
                assert!(error.line.get(error.span.clone()).is_some() && !error.message.is_empty());
            }
        }
        if let Ok(board) = read_board(&rest, Rules::new(2, 2, 2).unwrap(), Side::X) {
            assert!(board.position.taken().is_within(board.rules.cells()));
        }
    }
}
