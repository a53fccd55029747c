//! The trees and titles that are drawn, and the way to draw them.

use std::fs;

use serde_json::{Value as Json, json};

use crate::harness::Sandbox;

pub(super) const TEXTBOOK: &str = "new tree [[3,12,8],[2,4,6],[14,5,2]]";
/// It has names, estimates, kinds and probabilities.
pub(super) const EXAM: &str =
    "new tree A[B=5[E=3, F=12], C chance=1[1/2: 8, 1/3: G=24, 1/6: -12], D max=4[2, 4]]";
/// `a1 b1` and `b1 a1` lead to the same position.
pub(super) const TRANSPOSITION: &str = "set computer none; new nim 1 2; set table on";
pub(super) const CLASSIC: &str = "set computer none; new classic";
pub(super) const FORMATS: [&str; 5] = ["html", "svg", "dot", "tex", "json"];
pub(super) const SEARCHES: [&str; 7] = [
    "random",
    "average",
    "expectimax",
    "minimax",
    "alphabeta",
    "perfect",
    "mcts",
];

/// A position of each game, with O to move.
pub(super) const BOARDS: [&str; 8] = [
    "new classic; b2",
    "new scoring; b2",
    "new nim; line b3",
    "new connect4; line 4",
    "new othello; f5",
    "new checkers; line 11-15",
    "new kalah; line 1",
    "new chess; line e4",
];

/// Words that mean something to one format or another.
pub(super) const AWKWARD: [&str; 12] = [
    "</script>",
    "<b>&amp;",
    "]]>",
    "\"quoted\"",
    r"\N\G\",
    r"\input{none}",
    "$5",
    "100%",
    "#1",
    "a_b^c~",
    "[--]",
    "café",
];

/// A folder with a script whose title and note hold every kind of character.
pub(super) fn sandbox_with_awkward_script() -> Sandbox {
    let words = format!(
        "{} Ж 中文 😀 e\u{301} \0\u{1b}[31m\u{202e}\u{ffff}\n\tend",
        AWKWARD.join(" ")
    );
    let script = json!({
        "game": "classic", "title": words, "note": words.repeat(100), "moves": ["b2", "a1"],
    });
    let sandbox = Sandbox::new();
    sandbox.write("awkward.json", script.to_string());
    sandbox
}

/// Writes `tree.FORMAT` afresh, and returns what is in it.
pub(super) fn export(sandbox: &Sandbox, setup: &str, format: &str, options: &str) -> String {
    let file = format!("tree.{format}");
    if sandbox.path(&file).exists() {
        fs::remove_file(sandbox.path(&file)).unwrap();
    }
    sandbox.text(&format!("set seed 1; {setup}; export {file} {options}"));
    sandbox.read(&file)
}

pub(super) fn export_json(sandbox: &Sandbox, setup: &str, options: &str) -> Json {
    serde_json::from_str(&export(sandbox, setup, "json", options)).unwrap()
}

/// A picture to draw: the commands before `export`, its options, and how many nodes it should have.
pub(super) struct Example {
    pub setup: String,
    pub options: &'static str,
    pub nodes: usize,
}

/// The odd shapes, and then a board and a homework tree under every search.
pub(super) fn gallery() -> Vec<Example> {
    let mut gallery = Vec::new();
    let mut add = |setup: &str, options: &'static str, nodes: usize| {
        let setup = setup.to_owned();
        gallery.push(Example {
            setup,
            options,
            nodes,
        });
    };
    let endgame = format!("{CLASSIC}; setup XOX/.O./.XO");
    add(TEXTBOOK, "blank", 1 + 3 + 9);
    add(CLASSIC, "2 merged", 1 + 3 + 12);
    add(&endgame, "3 blank", 1 + 3 + 6 + 6);
    add("new scoring", "2 top 2", 1 + 2 + 4);
    add("set computer none; new 1x4 k2", "1", 1 + 4);
    add(
        "set computer none; new 8x8 k5; set depth 1",
        "1 top 2",
        1 + 2,
    );
    add(
        "new tree [123456789012345678.123456789012345678]",
        "",
        1 + 1,
    );
    add(TEXTBOOK, "windows", 1 + 3 + 9);
    add(TEXTBOOK, "blank windows", 1 + 3 + 9);
    add(EXAM, "", 1 + 3 + 7);
    add(EXAM, "blank", 1 + 3 + 7);
    add(&format!("{EXAM}; set depth 1"), "", 1 + 3);
    add("set computer none; new nim 1 2", "3", 1 + 3 + 5 + 3);
    add("set computer none; new connect4; set depth 2", "1", 1 + 7);
    add("set computer none; new othello; set depth 2", "1", 1 + 4);
    add("set computer none; new checkers; set depth 2", "1", 1 + 7);
    add(TRANSPOSITION, "3", 1 + 3 + 5 + 3);
    add(&format!("{EXAM}; set deepening on"), "", 1 + 3 + 7);
    for search in SEARCHES {
        let uneven = "new tree [[[3,5],[6,9]],-2.5,[[1,2],[0,-1]]]";
        add(&format!("{uneven}; set search {search}"), "", 1 + 3 + 4 + 8);
        // `random` looks at no replies.
        let replies = if search == "random" { 0 } else { 6 };
        add(
            &format!("{endgame}; set search {search}"),
            "2",
            1 + 3 + replies,
        );
    }
    gallery
}

/// What each text element of an SVG image says, in order.
pub(super) fn words_of(svg: &str) -> Vec<&str> {
    let elements = svg.split("</text>");
    let mut words: Vec<&str> = elements
        .filter_map(|element| element.rsplit('>').next())
        .collect();
    words.pop();
    words
}
