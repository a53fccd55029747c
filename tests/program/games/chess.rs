//! Chess. The counts, names and distances are python-chess's and Stockfish's.

use serde_json::{Value, json};

use super::share_of_points;
use crate::harness::{Sandbox, check_cases, last, project, read_project, refusal, text};

/// Both sides may castle either way, and White may promote, or capture en passant.
const BUSY: &str = "r3k2r/1P4pp/2n5/3pP3/1b6/2N2N2/1P1B2PP/R3K2R w KQkq d6 0 14";
/// A pawn and a bishop can both capture on c3.
const TWO_BS: &str = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - -";
const MATE_IN_TWO: &str = "kbK5/pp6/1P6/8/8/8/8/R7 w - -";

fn from(fen: &str, commands: &str) -> String {
    format!("set computer none; new chess; setup {fen}; {commands}")
}

#[test]
fn every_reference_case() {
    check_cases(&project("tests/data/games/chess.jsonl"));
}

#[test]
fn sequences_and_positions_are_counted_as_published() {
    let plies = &last("new chess; count 3")["plies"];
    assert_eq!(plies[2]["positions"], 5362);
    let plies = &last(&from(BUSY, "count 3"))["plies"];
    assert_eq!(plies[2]["sequences"], 70294);
}

#[test]
fn a_move_is_read_in_any_case_that_leaves_one_reading() {
    for (fen, typed, name) in [
        (BUSY, "0-0 o-o O-O+ e1g1 E1G1", "O-O"),
        (BUSY, "O-O-O e1c1", "O-O-O"),
        (BUSY, "exd6 e5d6 EXD6 ed6 exd6e.p.", "exd6"),
        (BUSY, "bxa8=N bxa8n b7a8n b7xa8=N!?", "bxa8=N"),
        (BUSY, "nd4 ND4 Nf3-d4 f3d4 ♘d4", "Nd4"),
        (BUSY, "be3 Be3 BE3", "Be3"),
        (BUSY, "b3 B3 b2b3 B2B3", "b3"),
        (TWO_BS, "bxc3 b2c3", "bxc3"),
        (TWO_BS, "Bxc3 bc3", "Bxc3"),
    ] {
        for word in typed.split(' ') {
            assert_eq!(last(&from(fen, word))["moves"], json!([name]), "{word}");
        }
    }
}

#[test]
fn a_move_that_is_unclear_or_illegal_says_what_to_play() {
    for (fen, word, advice) in [
        (TWO_BS, "BXC3", "could be Bxc3 or bxc3"),
        (BUSY, "b8", "b8=B, b8=N, b8=Q+ or b8=R+"),
        (BUSY, "Kg1", "Try O-O-O, Kd1, Ke2, Kf1, Kf2 or O-O"),
        (TWO_BS, "O-O", "must not have moved"),
        ("4k3/8/8/8/8/8/2r5/K6r w - -", "Kb1", "O had already won"),
        ("4k3/8/8/8/8/8/8/K6r w - -", "Kb1", "check: play Ka2 or Kb2"),
    ] {
        let message = refusal(&from(fen, word));
        assert!(message.contains(advice), "{word}: {message}");
    }
}

#[test]
fn a_fen_keeps_an_en_passant_square_only_where_the_capture_is_legal() {
    for (fen, square) in [
        (BUSY, "d6"),
        // The pawn is pinned along its rank.
        ("4k3/8/8/K2pP2r/8/8/8/8 w - d6", "-"),
        // A bishop may go to the square, but that is no capture.
        ("4k3/8/8/3pB3/8/8/8/4K3 w - d6 0 1 X", "-"),
    ] {
        let state = last(&from(fen, "show board"));
        let board = state["board"].as_str().unwrap();
        assert_eq!(board.split(' ').nth(3), Some(square), "{board}");
    }
}

#[test]
fn a_faulty_fen_or_a_variant_is_refused_by_its_cause() {
    for (fen, cause) in [
        ("4k3/8/8/8/8/8/8/R3K3", "four fields or six"),
        ("4k3/8/8/8/8/8/R3K3 w - -", "8 ranks"),
        ("4k3/8/8/8/8/8/8/R3K4 w - -", "Rank 1 of the FEN has 9"),
        ("4k3/8/8/8/8/8/8/R7 w - -", "White needs exactly one king"),
        ("4k3/8/8/8/8/8/8/P3K3 w - -", "cannot stand on a1"),
        ("4k3/8/8/8/8/8/8/K3R3 w - -", "Black is in check"),
        ("8/8/8/8/8/8/7R/Kk6 w - -", "side by side"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 0 1 O", "different sides"),
        ("4k3/8/8/8/8/8/8/R3K3 w K -", "a rook on h1"),
        ("4k3/8/8/8/8/8/8/RK6 w Q -", "Chess960"),
        ("4k3/8/8/8/8/8/8/RK6 w A -", "Chess960"),
    ] {
        let message = refusal(&from(fen, "show board"));
        assert!(message.contains(cause), "{fen}: {message}");
    }
    assert!(refusal("new Chess960").contains("`Chess960` is a variant"));
}

#[test]
fn each_ending_is_named() {
    let there_and_back = "Rb1 Kd8 Ra1 Ke8 ".repeat(2);
    for (fen, line, ending) in [
        (MATE_IN_TWO, "Ra6 bxa6 b7", "checkmate"),
        ("k7/8/8/1Q6/8/8/8/K7 w - -", "Qb6", "stalemate"),
        ("k7/8/8/8/8/8/1r6/KN6 w - -", "Kxb2", "too little material"),
        ("kb6/8/8/8/8/8/1r6/K1B5 w - -", "Kxb2", "too little"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 99 80", "Rb1", "100 of 100"),
        ("4k3/8/8/8/8/8/8/R3K3 w - -", &there_and_back, "repetition"),
    ] {
        let shown = text(&from(fen, &format!("line {line}")));
        assert!(
            shown.contains(ending) && shown.contains("`review`"),
            "{shown}"
        );
    }
}

#[test]
fn solve_gives_the_shortest_mate_for_either_side() {
    for (commands, value, plies) in [("solve", 1000, 3), ("Ra6; solve", -1000, 2)] {
        let solved = last(&from(MATE_IN_TWO, commands));
        assert_eq!(solved["value"], value);
        assert_eq!(solved["plies"], plies);
        assert_eq!(solved["line"][0], solved["best"]);
    }
    let all = last(&from(MATE_IN_TWO, "solve all"));
    assert_eq!(all["best"], "Ra6");
}

#[test]
fn solve_proves_a_draw_that_is_near() {
    for (fen, best) in [
        ("k7/8/8/8/8/8/1q6/K7 w - -", "Kxb2"),
        // The mate in two would come a ply too late.
        ("7k/8/5K2/8/8/8/8/R7 w - - 99 80", "Ra2"),
    ] {
        let solved = last(&from(fen, "solve"));
        assert_eq!(
            [&solved["value"], &solved["best"]],
            [&json!(0), &json!(best)]
        );
    }
}

/// Solves some of the benchmark's problems, and plays each best line to its mate.
fn check_mates(wanted: &str) {
    let problems = read_project("benches/speed/mates.epd");
    for problem in problems.lines().filter(|line| line.contains(wanted)) {
        let (fen, moves) = problem.split_once(" bm #").unwrap();
        let (moves, _) = moves.split_once(';').unwrap();
        let solved = last(&from(fen, "solve"));
        let line: Vec<&str> = solved["line"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(Value::as_str)
            .collect();
        assert_eq!(line.len(), 2 * moves.parse::<usize>().unwrap() - 1, "{fen}");
        assert_eq!(solved["plies"], line.len());
        let shown = text(&from(fen, &format!("line {}", line.join(" "))));
        assert!(shown.contains("X wins."), "{shown}");
    }
}

#[test]
fn mates_in_four_are_solved() {
    check_mates("#4;");
}

#[test]
#[ignore = "searches 40 million positions"]
fn mates_in_five_are_solved_and_the_opening_is_not() {
    check_mates("#5;");
    assert!(refusal("new chess; solve").contains("Neither side can force mate within"));
}

#[test]
fn review_blames_a_blunder_and_no_exchange() {
    let game = "e4 d5 exd5 Qxd5 Nc3 Nf6 Nxd5 Nxd5";
    let review = last(&format!(
        "set computer none; new chess; line {game}; review"
    ));
    let moves = review["moves"].as_array().unwrap().iter();
    let blamed = moves.filter(|entry| entry["better"].is_string());
    assert_eq!(Vec::from_iter(blamed.map(|entry| &entry["move"])), ["Nf6"]);
}

#[test]
#[ignore = "needs Python"]
fn a_program_reads_a_fen_and_is_marked_without_perfect_play() {
    let program = "import sys\nfor line in sys.stdin: print('a1a1' if len(line.split()) == 6 else '?', flush=True)";
    let options = ["examine", "--game", "chess", "--positions", "3", "--"];
    let run = Sandbox::new().run(&[&options[..], &["python3", "-c", program]].concat());
    assert!(
        run.out.contains("any depth") && run.out.contains("a1a1"),
        "{}",
        run.out
    );
}

#[test]
#[ignore = "plays 200 games"]
fn improved_clearly_beats_basic() {
    assert!(share_of_points("chess") > 0.7);
}

#[test]
fn pieces_are_figurines_or_letters() {
    assert!(text("new chess").contains("1  ♖  ♘  ♗  ♕  ♔"));
    let ascii = Sandbox::new().run(&["--ascii", "-c", "new chess"]).out;
    assert!(ascii.contains("8  r  n  b  q  k") && ascii.contains("1  R  N  B  Q  K"));
}

const ANNOTATED: &str = r#"[Event "Club night"]
[White "Ada"]
[Black "Ben"]
[FEN "r3k2r/1P4pp/2n5/3pP3/1b6/2N2N2/1P1B2PP/R3K2R w KQkq d6 0 14"]

14. exd6 e.p. 0-0 {Out of the way.} (14... Bxd6 $2 15 bxa8=Q+ +-) (14... -- 15. d7+) 15. b7a8n! 1-0
"#;

#[test]
fn a_pgn_file_is_read_and_written_with_its_start_notes_and_variations() {
    let sandbox = Sandbox::new();
    sandbox.write("club.txt", ANNOTATED);
    let state = sandbox.last("load club.txt; save a.pgn; load a.pgn; save b.pgn; show board");
    assert_eq!(state["moves"], json!(["exd6", "O-O", "bxa8=N"]));
    let saved = sandbox.read("a.pgn");
    assert_eq!(saved, sandbox.read("b.pgn"));
    let saved = saved.replace('\n', " ");
    for part in [
        "[White \"Ada\"] [Black \"Ben\"] [Result \"1-0\"]",
        "14. exd6 {e.p.} 14... O-O {Out of the way.",
        "no pass: -- 15. d7+}",
        "(14... Bxd6 $2 15. bxa8=Q+ {+-}) 15. bxa8=N! 1-0",
    ] {
        assert!(saved.contains(part), "{part}: {saved}");
    }
}

#[test]
fn the_content_tells_chess_from_othello_and_from_a_variant() {
    let sandbox = Sandbox::new();
    for (record, game) in [
        ("1. e4 e5 *", "chess"),
        ("1. f5 d6 *", "othello"),
        ("1. c4 c5 *", "chess"),
        ("1. C4 C5 *", "othello"),
        ("[Event \"A\"] *", "chess"),
    ] {
        sandbox.write("game.pgn", record);
        assert_eq!(sandbox.last("load game.pgn")["game"], game, "{record}");
    }
    sandbox.write("game.pgn", "[Variant \"Atomic\"] 1. e4 *");
    assert!(
        sandbox
            .refusal("load game.pgn")
            .contains("`Atomic` is a variant")
    );
}

#[test]
fn a_record_may_play_on_past_a_draw() {
    let sandbox = Sandbox::new();
    let record = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 99 80\"] 80. Ra7 Kd8 81. Rd7+ Kxd7 82. Ke2 *";
    sandbox.write("long.pgn", record);
    let state = sandbox.last("load long.pgn; save a.pgn; load a.pgn");
    assert_eq!(state["board"], "8/3k4/8/8/8/8/4K3/8 b - - 1 82");
}

#[test]
#[ignore = "needs pgn-extract"]
fn pgn_extract_reads_the_same_game() {
    let sandbox = Sandbox::new();
    sandbox.write("club.pgn", ANNOTATED);
    let state = sandbox.last("load club.pgn; save a.pgn; show board");
    let mut tool = sandbox.tool("pgn-extract", &["-s", "-Wepd", "a.pgn"]);
    // Debian puts it where only a person's own shell looks.
    tool.env("PATH", format!("{}:/usr/games", env!("PATH")));
    let positions = String::from_utf8(tool.output().unwrap().stdout).unwrap();
    let (pieces, _) = state["board"].as_str().unwrap().split_once(' ').unwrap();
    assert!(positions.contains(pieces), "{positions}");
}

#[test]
fn a_capture_of_nothing_is_refused() {
    assert!(refusal("new chess; line Nxf3").contains("captures nothing"));
}
