//! What people type and paste without having read the manual.

use serde_json::json;

use crate::harness::{Run, Sandbox, last, read_project, refusal, text};

fn typed(name: &str) -> String {
    read_project(&format!("tests/data/typed/{name}.txt"))
}

fn piped(input: &str) -> Run {
    Sandbox::new().pipe(&["--json", "--game", "classic"], input)
}

#[test]
fn boards_are_read_as_they_were_meant() {
    for (input, board) in [
        (typed("board-double-bars"), "O.X/.X./..."),
        (typed("board-e-for-empty"), "X.O/.X./..."),
        ("setup\nx e o\ne x e\ne e e\n".into(), "X.O/.X./..."),
        ("setup\nX||O\n|X|\n||\n".into(), "X.O/.X./..."),
        (
            "setup\nX || . || O\n. || X || .\n. || . || .\n".into(),
            "X.O/.X./...",
        ),
    ] {
        assert_eq!(
            piped(&input).json().pop().unwrap()["board"],
            board,
            "{input}"
        );
    }
}

/// Each case of the file is a game, what should come of it, and the text after `setup`.
#[test]
fn boards_are_read_as_programs_print_them_or_refused_by_name() {
    for case in typed("boards").split("\n== ").skip(1) {
        let (heading, board) = case.split_once('\n').unwrap();
        let (game, wanted) = heading.split_once(": ").unwrap();
        let run = Sandbox::new().pipe(&["--json", "--game", game], format!("setup\n{board}\n"));
        let answer = run.json().pop().unwrap();
        let found = match answer["error"].as_str() {
            Some(error) => error.to_owned(),
            None => format!("{} {}", answer["board"], answer["to_move"]).replace('"', ""),
        };
        assert!(found.contains(wanted), "{case}\n{found}");
    }
}

#[test]
fn every_board_that_plywise_prints_can_be_pasted_back() {
    for (game, moves) in [
        ("classic", "line b2 a1"),
        ("classic", "line a1 b1 a2 b2 a3"),
        ("5x5 k4", "set first o; line c3 a1"),
        ("scoring", "line a1 b1 a2 b2 a3"),
        ("connect4", "line 4453"),
        ("othello", "line f5 d6"),
        ("checkers", "line 11-15 22-18"),
        ("checkers", "setup W:W18,K22:B1,K10"),
    ] {
        let commands = format!("set computer none; new {game}; {moves}");
        let before = text(&commands);
        let with_board = text(&format!("{commands}; show board"));
        let board = with_board[before.len()..].split("\nType").next().unwrap();
        let pasted = last(&format!("new {game}; setup\n{board}"));
        for field in ["board", "to_move"] {
            assert_eq!(pasted[field], last(&commands)[field], "{board}");
        }
    }
}

#[test]
fn commas_part_moves_unless_they_make_pairs() {
    for (commands, moves) in [
        ("new connect4; line 3, 4, 4, 2, 6", "3 4 4 2 6"),
        ("new connect4; line [3,4,4,2]", "3 4 4 2"),
        ("new connect4; line 3, 4", "3 4"),
        ("new classic; line 1, 2, 3, 5", "a1 b1 c1 b2"),
        ("new classic; line 1,2, 3,3", "b1 c3"),
        ("new classic; line 1, 2", "b1"),
        ("new classic; line [(1, 2), (3, 3)]", "b1 c3"),
        ("new othello; line ['f5', 'd6']", "f5 d6"),
    ] {
        let moves: Vec<&str> = moves.split(' ').collect();
        assert_eq!(last(commands)["moves"], json!(moves), "{commands}");
    }
    assert!(refusal("new connect4; line 6,4 5,4").contains("only its column"));
}

#[test]
fn a_quoted_name_in_brackets_names_its_node() {
    for (written, tree) in [
        ("[[('a', 4), ('b', 7)], [('c', 3)]]", "[[a=4,b=7],[c=3]]"),
        ("['A', ['B', ('D', 3), ('E', 5)], 2]", "A[B[D=3,E=5],2]"),
        ("('A', [('B', [3, 5]), ('C', -2)])", "A[B[3,5],C=-2]"),
        (r#"[["chance", [1, 2]], ["x", 3]]"#, "[chance[1,2],x=3]"),
    ] {
        assert_eq!(last(&format!("new tree {written}"))["tree"], tree);
    }
}

#[test]
fn a_number_that_is_no_leaf_is_refused() {
    for (tree, cause) in [
        ("[[1,000, 5],[2,500]]", "No leaf is written `000`"),
        ("2x2 1,050 2 3", "No leaf is written `050`"),
        ("[[1,500, 5], [2, 3]]", "may be inside numbers"),
        ("[[0,5 2,5], 3]", "may be inside numbers"),
        ("[[1,-inf],[inf,4]]", "a large number"),
        ("[1, float('inf')]", "a large number"),
        ("[a=-math.inf, 2]", "a large number"),
        ("2 +∞ 1", "a large number"),
    ] {
        let message = refusal(&format!("new tree {tree}"));
        assert!(message.contains(cause), "{tree}: {message}");
    }
    assert_eq!(last("new tree [100,200]")["tree"], json!([100, 200]));
    assert_eq!(last("new tree [inf=1, 2]")["tree"], "[inf=1,2]");
}

#[test]
fn a_refused_board_names_the_cause() {
    for (input, cause) in [
        (typed("board-spaces-only"), "Empty cells need a sign"),
        (typed("board-zero-for-o"), "Does 0 mean O?"),
        (typed("board-of-numbers"), "Numbers in a board"),
        (
            "setup\nx | b | o\nb | x | b\nb | b | b\n".into(),
            "`b` is not a mark",
        ),
        ("setup\nX O .\n. X .\n. X\n".into(), "has 8 cells"),
    ] {
        let run = piped(&input);
        assert_eq!(run.status, 1, "{input}");
        assert!(run.err.contains(cause), "{input}: {}", run.err);
    }
}

#[test]
fn a_board_of_another_size_suggests_the_game() {
    let empty_rows = "......./".repeat(5);
    for (commands, game) in [
        ("setup XO./.X./...".into(), "classic"),
        ("setup XO..X.... o".into(), "classic"),
        (
            "new classic; setup X . . .\n. O . .\n. . . .\n. . . .\n".into(),
            "scoring",
        ),
        (
            "new 6x6 k3; setup X..../...../...../...../..... o".into(),
            "5x5 k3",
        ),
        (
            "new classic; setup X..../...../...../...../.....".into(),
            "5x5 k5",
        ),
        (
            format!("new classic; setup {empty_rows}...X..."),
            "connect4",
        ),
        (
            "new connect4; setup ...../...../...../..X..".to_owned(),
            "connect4 4x5",
        ),
    ] {
        let message = refusal(&commands);
        assert!(
            message.contains(&format!("`new {game}`")),
            "{commands}: {message}"
        );
    }
    assert!(!refusal("new classic; setup XX./.../...").contains("`new"));
}

#[test]
fn a_tree_may_take_several_lines() {
    for input in [
        &typed("tree-several-lines"),
        "new tree\n[[4, 9],\n\n [2, 7]]\n",
        "new tree [ # the root\r\n [\r\n 4, 9\r\n ], [2,\r\n7]]; show\r\n",
    ] {
        let tree = &piped(input).json()[0]["tree"];
        assert_eq!(*tree, json!([[4, 9], [2, 7]]), "{input}");
    }
    let named = "new tree A[\n M [H=1, Q=2],\n U chance[\n 1/2: 4,\n 1/2: 6]\n]\nsolve\n";
    assert_eq!(piped(named).json()[1]["best"], "U");
    let unclosed = piped("new tree [[4, 9], [2, 7]\nshow tree\n");
    assert!(unclosed.err.contains("Add a leaf or a closing bracket"));
}

#[test]
fn round_brackets_among_square_ones_are_levels_only_in_a_file() {
    let pairs = typed("tree-of-pairs");
    let tree = json!([[[1, 2], [4, 3]], [[6, 1], [7, 4]]]);
    assert!(refusal(&pairs).contains("(1,2) could be a further level"));
    assert_eq!(last("new tree ((1 2) (4 3))")["tree"], tree[0]);
    let sandbox = Sandbox::new();
    sandbox.write(
        "old.json",
        r#"{"tree": "[[(1,2), (4,3)], [(6,1), (7,4)]]", "moves": []}"#,
    );
    assert_eq!(sandbox.last("load old")["tree"], tree);
}

#[test]
fn a_tree_in_the_wrong_place_points_to_new_tree() {
    let sandbox = Sandbox::new();
    sandbox.write("edges.txt", typed("tree-edge-list"));
    sandbox.write("named.txt", "A[B[3, 12], C[2, 4]]\n");
    for commands in [
        "load edges.txt",
        "load named.txt",
        &typed("tree-edge-list"),
        "[[3,12],[2,4]]",
        "new [[3,12],[2,4]]",
    ] {
        assert!(
            sandbox.refusal(commands).contains("`new tree"),
            "{commands}"
        );
    }
    assert!(refusal("tree [[3,12],[2,4]]").contains("type `new` before it"));
}

#[test]
fn plain_words_do_what_they_say() {
    assert!(text("setup XXX./OO../..../....; score").ends_with("Score: X 3, O 0\nO to move\n"));
    assert_eq!(last("setup XXX./OO../..../....; score")["score"]["X"], 3);
    assert!(text("new 5x5 k4; rules").contains("The first with 4 marks in a row"));
    assert!(text("new nim misere; rules").contains("last stone loses"));
    assert!(text("help examine").contains("plywise examine -- "));
    assert!(refusal("examine").contains("from the shell"));
    assert!(refusal("improved").contains("`set strength improved`"));
    assert_eq!(text("clear"), "");
    assert_eq!(last("b2; clear; show")["moves"][0], "b2");
}

#[test]
fn advice_names_a_move_of_the_current_game() {
    for (game, advice) in [
        ("tic-tac-toe", "a cell such as b2"),
        ("othello", "a cell such as d3"),
        ("connect4", "a move such as 1"),
        ("checkers", "a move such as 9-13"),
        ("tree A[B=1, C=2]", "a move such as B"),
    ] {
        for typed in ["foo", "move foo"] {
            let message = refusal(&format!("new {game}; {typed}"));
            assert!(message.contains(advice), "{message}");
        }
    }
}

#[test]
fn a_player_may_be_only_a_strength_or_a_depth() {
    let played = |players: &str| last(&format!("set seed 5; match 10 {players}"));
    assert_eq!(
        played("basic vs improved"),
        played("average strength basic vs average strength improved")
    );
    assert_eq!(
        played("depth 1 vs minimax improved"),
        played("average depth 1 vs minimax strength improved")
    );
}

#[test]
fn small_commands_answer_briefly() {
    let after_reset = text("set depth 3; set first o; reset");
    assert!(
        after_reset.ends_with("\nBack to depth 2 and first x.\n"),
        "{after_reset}"
    );
    assert_eq!(last("set depth 3; reset")["depth"], 2);
    assert!(!text("a1; save game; load game; undo").contains("resume"));
}

#[test]
fn a_note_keeps_words_that_look_like_a_move() {
    let sandbox = Sandbox::new();
    sandbox.answers("record lesson; b2; note It is a draw; play on; record stop");
    assert!(
        sandbox
            .read("lesson.json")
            .contains("It is a draw; play on")
    );
}

#[cfg(unix)]
#[test]
fn the_prompt_waits_only_for_what_can_go_on() {
    use crate::harness::Terminal;

    let sandbox = Sandbox::new();
    let mut terminal = Terminal::at_prompt(&sandbox);
    terminal.enter("new classic").prompt();
    let numbers = typed("board-of-numbers");
    terminal.enter(numbers.lines().next().unwrap());
    terminal.see("Numbers in a board");
    terminal.enter("new tree [[4, 9],").see("\n...");
    terminal.enter("[2, 7]]").see("[[4, 9], [2, 7]]").prompt();
    terminal.enter("clear");
    terminal.until("an empty screen", |screen| screen.contents().trim() == ">");
}
