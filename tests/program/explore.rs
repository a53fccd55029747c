//! `explore`, on a pseudo-terminal of 80 by 24.

use crate::harness::{CTRL_C, Sandbox, Terminal, read_project, refusal};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

fn exploring(sandbox: &Sandbox, commands: &str) -> Terminal {
    let mut terminal = Terminal::at_prompt(sandbox);
    terminal
        .enter(&format!("{commands}; explore"))
        .see("[q] quit");
    terminal
}

#[test]
fn keys_open_and_close_nodes_and_play_to_one() {
    let sandbox = Sandbox::new();
    let mut terminal = exploring(&sandbox, "setup ..../XXO./.XO./....");
    terminal.see("Strength for O: -1").see("110 sequences");
    terminal
        .press("v")
        .press(DOWN)
        .see("After c4")
        .see("9 / 10");
    terminal.press(RIGHT).see("(1 + 0 + 0 + 2 + 2 - 1 + 2");
    terminal
        .press(RIGHT)
        .see("After c4 a3")
        .see("Strength for O: -1");
    // Past the depth there are still moves, but no values.
    terminal
        .press(RIGHT)
        .press(DOWN)
        .see("After c4 a3 a1")
        .see("Not searched");
    terminal
        .press(LEFT)
        .press(LEFT)
        .press(DOWN)
        .see("After c4 b1");
    terminal.press("p").is_restored().see("last move (b1)");
    terminal.enter("show moves").see("1  O  c4").see("2  X  b1");
}

#[test]
fn the_mouse_opens_a_node_and_presses_the_keys() {
    let sandbox = Sandbox::new();
    let mut terminal = exploring(&sandbox, "new classic; setup X../.O./..X");
    let row = terminal.find("O plays b1");
    terminal.click(row).see("After b1").see("X plays c1");
    terminal.click(row).until("the node closed", |screen| {
        !screen.contents().contains("X plays")
    });
    let search = terminal.find("[s] search");
    terminal.click(search);
    let average = terminal.find("average");
    terminal.click(average).see("Search: average");
    let quit = terminal.find("[q] quit");
    terminal.click(quit).is_restored();
    terminal.enter("show tree 1").see("Search: alphabeta");
}

#[test]
fn the_search_and_the_depth_change_in_place() {
    let sandbox = Sandbox::new();
    let mut terminal = exploring(&sandbox, "set search minimax");
    terminal
        .see("257 nodes")
        .press("+")
        .see("depth 3")
        .see("3,617 nodes");
    terminal.press("b").see("the depth ends");
    terminal
        .press("s")
        .press(DOWN)
        .press("\r")
        .see("Search: alphabeta, depth 3")
        .see("In:  alpha");
    terminal
        .press("s")
        .press(UP)
        .press(UP)
        .press("\r")
        .see("Search: expectimax");
}

#[test]
fn a_homework_tree_shows_its_cuts_as_the_tutorial_does() {
    let sandbox = Sandbox::new();
    let mut terminal = exploring(&sandbox, "new tree [[3,12,8],[2,4,6],[14,5,2]]");
    terminal
        .press(&DOWN.repeat(5))
        .see("After 2")
        .see("11 nodes");
    let tutorial = read_project("docs/tutorial.md");
    let screen = terminal.text();
    for line in screen.lines().filter(|line| line.trim() != "│") {
        assert!(
            tutorial.contains(line.trim_end()),
            "The tutorial lacks a line of:\n{screen}"
        );
    }
    terminal
        .press(&DOWN.repeat(2))
        .see("Pruned")
        .see("2 <= alpha 3");
    terminal.press(&DOWN.repeat(2)).see("All was read");
}

#[test]
fn every_game_is_explored_under_every_search_in_ascii() {
    let games = [
        "classic",
        "nim 2 3",
        "connect4 4x4",
        "othello 4x4",
        "checkers; setup B:W18:B9,14",
        "tree [A chance[1,2],[3,4]]",
    ];
    for game in games {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::open(&sandbox, &["--ascii"], &[]);
        terminal
            .enter(&format!(
                "set depth 3; set playouts 40; new {game}; explore"
            ))
            .see("[q] quit");
        let searches = [
            "random",
            "average",
            "expectimax",
            "minimax",
            "alphabeta",
            "perfect",
            "mcts",
        ];
        for (place, search) in searches.into_iter().enumerate() {
            terminal
                .press("s\x1b[H")
                .press(&DOWN.repeat(place))
                .press("\rb");
            terminal.see(&format!("Search: {search}")).see("[q] quit");
            assert!(terminal.text().is_ascii(), "{}", terminal.text());
        }
        terminal.see("After ").press("q").is_restored().prompt();
    }
}

#[test]
fn long_work_is_stopped_and_the_tree_stays() {
    let sandbox = Sandbox::new();
    let mut terminal = exploring(&sandbox, "new connect4");
    terminal.press("s").press(DOWN).press("\r").see("Esc stops");
    terminal
        .press("\x1b")
        .see("Stopped.")
        .see("Search: alphabeta");
    terminal.press(DOWN).see("After 1");
    terminal.resize(10, 40).see("too small");
    terminal.resize(24, 80).see("After 1");
    terminal.press(CTRL_C).is_restored().prompt();
}

#[test]
fn progress_gives_way_to_the_keys_once_the_tree_is_there() {
    let sandbox = Sandbox::new();
    let mut terminal = exploring(
        &sandbox,
        "set search mcts; set playouts 100000; new classic",
    );
    assert!(!terminal.see("100,000").text().contains("Working"));
}

#[test]
fn it_says_why_it_cannot_open() {
    assert!(refusal("explore").contains("needs a terminal"));
    assert!(refusal("new nim 1; a1; explore").contains("The game is over"));
    let sandbox = Sandbox::new();
    Terminal::at_prompt(&sandbox)
        .enter("new tree [A=1[2],B[3]]; set depth 1; explore")
        .see("has no estimate")
        .is_restored();
}

#[test]
fn a_large_board_stays_in_view_beside_the_passes() {
    let sandbox = Sandbox::new();
    exploring(&sandbox, "set deepening on; new checkers")
        .see("29-32")
        .see("X to move")
        .see("depth  value");
}
