//! Verdicts that a guess would get wrong, and draws by repetition.

use serde_json::{Value, json};

use crate::harness::{Sandbox, last, refusal, text};

/// Two kings step out and back, which brings the same position again.
const ROUND: &str = "1-5 32-28 5-1 28-32";

fn checkers(fen: &str, commands: &str) -> String {
    format!("set computer none; new checkers; setup {fen}; {commands}")
}

/// The verdict on the last move, which must be the same in a whole review and alone.
fn verdict(game: &str) -> Value {
    let whole = last(&format!("set computer none; {game}; review"));
    let moves = whole["moves"].as_array().unwrap();
    let alone = last(&format!(
        "set computer none; {game}; review {}",
        moves.len()
    ));
    assert_eq!(moves.last(), alone["moves"].get(0));
    alone["moves"][0].clone()
}

#[test]
#[ignore = "solves positions with four discs"]
fn connect_four_is_proved_from_four_discs() {
    // The last move is the only draw in one game, and one of several wins in the other.
    for line in ["6465264", "1553417"] {
        let review = last(&format!("new connect4; line {line}; review"));
        let moves = review["moves"].as_array().unwrap();
        assert!(moves[4..].iter().all(|each| each["proved"] == true));
        assert!(moves[..4].iter().all(|each| each["better"].is_null()));
        assert_eq!(
            (&moves[6]["lost"], &moves[6]["better"]),
            (&json!(0), &Value::Null)
        );
    }
}

#[test]
fn an_unproved_move_of_connect_four_is_never_blamed() {
    let shown = text("new connect4; line 171; review");
    assert!(shown.contains("`review 3` proves"), "{shown}");
    let review = last("new connect4; line 171; review");
    let moves = review["moves"].as_array().unwrap();
    assert!(moves.iter().all(|each| each["better"].is_null()));
    assert!(review["turning_point"].is_null());
}

#[test]
#[ignore = "solves a board of 35 cells"]
fn one_move_of_connect_four_is_proved_on_request() {
    let review = last("new connect4 5x7; line 1; review 1");
    assert_eq!(review["moves"][0]["proved"], true);
}

#[test]
#[ignore = "solves an ending of five pieces"]
fn a_move_is_not_blamed_where_every_move_loses() {
    let verdict = verdict("new checkers; setup B:W13,K25,K19:B14,23; line 14-17");
    assert_eq!(
        (&verdict["lost"], &verdict["better"]),
        (&json!(0), &Value::Null)
    );
}

#[test]
fn a_lost_man_is_seen_whichever_side_loses_it() {
    let for_x = verdict(
        "new checkers; setup B:W19,20,21,23,25,27,30,31,32:B1,2,3,6,7,8,10,12,13; line 10-15",
    );
    let for_o = verdict(
        "new checkers; setup W:W20,21,23,24,25,27,30,31,32:B2,3,6,7,8,12,13,14,15; line 24-19",
    );
    assert_eq!(for_x["depth"], for_o["depth"]);
    assert!(for_o["better"].is_string(), "{for_o}");
    assert!(for_o["lost"].as_i64().unwrap() >= 10, "{for_o}");
}

#[test]
fn an_estimate_looks_as_far_as_it_is_told_and_ends_no_exchange_halfway() {
    let review = last("new checkers; line 11-15 22-18; review depth 1");
    assert_eq!(review["moves"][1]["depth"], 1);
    // 22-18 offers a man, and takes one back.
    assert!(review["moves"][1]["better"].is_null(), "{review}");
    assert!(refusal("new checkers; review depth 0").contains("depth"));
}

#[test]
fn compare_calls_no_move_worse_on_a_small_difference() {
    let commands = "set computer none; new othello; line f5d6; compare";
    assert!(last(commands)["refutation"].is_null());
    assert!(!text(commands).contains("looks worse"));
}

#[test]
fn the_third_time_that_a_position_stands_is_a_draw() {
    let after =
        |commands: &str| checkers("B:WK32:BK1", &format!("line {ROUND} {ROUND}; {commands}"));
    let drawn = last(&after("show board"));
    assert_eq!(
        (&drawn["result"], &drawn["to_move"]),
        (&json!("draw"), &Value::Null)
    );
    assert!(text(&after("show board")).contains("A draw by repetition."));
    assert!(last(&after("undo 1"))["result"].is_null());
    for command in ["1-5", "line 1-5", "go", "hint"] {
        assert!(refusal(&after(command)).contains("third time"), "{command}");
    }
    let too_long = checkers("B:WK32:BK1", &format!("line {ROUND} {ROUND} 1-6"));
    assert!(refusal(&too_long).contains("None of the line was played"));
}

#[test]
fn a_file_may_play_on_past_a_repetition() {
    let sandbox = Sandbox::new();
    let record = |more: &str| format!("[FEN \"B:WK32:BK1\"] {ROUND} {ROUND} {more} *");
    sandbox.write("drawn.pdn", record(""));
    sandbox.write("on.pdn", record("1-6"));
    assert!(sandbox.last("load on.pdn")["result"].is_null());
    assert!(
        sandbox
            .run(&["replay", "--csv", "drawn.pdn"])
            .out
            .contains(",draw,")
    );
}

#[test]
fn a_repetition_gives_up_a_win() {
    let verdict = verdict(&format!(
        "new checkers; setup B:WK32,K31:BK1; line {ROUND} {ROUND}"
    ));
    assert_eq!(verdict["lost"], 1000);
    assert!(verdict["better"].is_string());
}

#[test]
fn the_computer_takes_a_repetition_only_when_it_is_not_ahead() {
    let reply = |fen: &str, line: &str| {
        let commands = format!("set depth 1; line {line}; hint; go; why");
        let answers = Sandbox::new().answers(&checkers(fen, &commands));
        let [.., hint, game, _] = &answers[..] else {
            panic!("{answers:?}");
        };
        assert_eq!(
            Some(&hint["best"]),
            game["moves"].as_array().unwrap().last()
        );
        game["result"].clone()
    };
    // 27-32 is the last of O's moves in reading order, and 27-23 the first.
    let to_and_fro = |there: &str, back: &str| format!("1-5 {there} 5-1 {back} 1-5 {there} 5-1");
    assert_eq!(reply("B:WK32:BK1,4", &to_and_fro("32-27", "27-32")), "draw");
    assert!(reply("B:WK23,29:BK1", &to_and_fro("23-27", "27-23")).is_null());
}
