//! The clickable board in games whose moves are not one click on an empty cell.

use crate::harness::{Sandbox, Terminal};

/// Without colour the pieces are letters, which a test can find.
fn playing(sandbox: &Sandbox, commands: &str) -> Terminal {
    let mut terminal = Terminal::open(sandbox, &["--seed", "1"], &[("NO_COLOR", "1")]);
    terminal.enter(&format!("{commands}; tui")).see("Opponent");
    terminal
}

#[test]
fn a_click_on_a_stone_takes_that_many() {
    let sandbox = Sandbox::new();
    let mut terminal = playing(&sandbox, "new nim 1 3");
    let best = terminal.press("v").find("1000*");
    terminal
        .click(best)
        .see("X plays b2. O (computer) plays a1.");
    terminal.press("\t\r").see("X wins.");
}

#[test]
fn a_disc_drops_in_the_column_clicked_under_any_numbering() {
    let sandbox = Sandbox::new();
    let mut terminal = playing(&sandbox, "set numbering 0; set computer none; new connect4");
    let (before_label, row) = terminal.find("   3   ");
    let top = (before_label + 3, row + 1);
    terminal
        .click(top)
        .see("X plays 3.")
        .click(top)
        .see("O plays 3.");
    terminal.press("\x1b[C\r").see("X plays 4.");
}

#[test]
fn a_typed_move_presses_none_of_its_keys() {
    let sandbox = Sandbox::new();
    let mut terminal = playing(&sandbox, "set computer none; new 7x7 k4");
    terminal.press("e4\r").see("X plays e4.");
    terminal.press("g9\x7f2\r").see("O plays g2.");
    terminal.press("e4\r").see("taken");
    terminal.press("u").see("Took back");
    terminal.press("g").see("Enter: Computer moves");
    terminal.press("\r").see("O (computer) plays");
}

#[test]
fn a_lesson_and_a_quiz_go_on_beside_the_board() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::at_prompt(&sandbox);
    terminal.enter("replay averaging").see("[Enter: next");
    terminal.enter("tui").see("Step 1 of 3").see("Which move");
    terminal.click_cell("b1").see("Your answer is b1");
    terminal.press("hint\r").see("waits until");
    terminal.press("\r").see("Best for O: c4");
    terminal.press("\r").see("Step 2 of 3");
    assert!(!terminal.text().contains("Your answer"));
    terminal.press("b\r").see("Step 1 of 3");
    terminal.press("\x1b").is_restored().see("lesson>");

    terminal.enter("new classic; quiz minimax here; tui");
    terminal.see("Show the answer");
    terminal.click_cell("b2").see("not an answer");
    terminal.press("7\r").see("Try again");
    terminal.press("0\r").see("Right: 0");
    terminal.press("q\r").see("Opponent").see("X to move");
}

#[test]
fn a_multiple_jump_is_clicked_square_by_square() {
    let sandbox = Sandbox::new();
    let start = "set computer none; new checkers; setup B:W14,15,22,23,32:B1,K10";
    let mut terminal = playing(&sandbox, start);
    let king = terminal.find("XX");
    let squares = ["19", "26", "17"].map(|number| terminal.find(number));
    terminal.click(king).see("10x17x26x19x10 or 10x19x26x17x10");
    terminal.click(squares[0]).see("for 10x19x26x17x10.");
    terminal.click(squares[1]).click(squares[2]).click(king);
    terminal.see("X plays 10x19x26x17x10");
}

#[test]
fn a_click_on_a_pit_sows_it_and_its_value_hides_no_count() {
    let sandbox = Sandbox::new();
    let start = "set computer none; new kalah 2 8; setup 17 1 0/2 2 10; set depth 1";
    let mut terminal = playing(&sandbox, start);
    let pit = terminal.press("v").see("*").find("17");
    terminal.click(pit).see("X plays 1");
}

#[test]
fn a_promotion_is_chosen_by_a_button() {
    let sandbox = Sandbox::new();
    let start = "set computer none; new chess; setup 2r4k/1P6/8/8/8/8/8/K7 w - -";
    let mut terminal = playing(&sandbox, start);
    let [pawn, rook] = ["♙", "♜"].map(|piece| terminal.find(piece));
    let knight = terminal.click(pawn).click(rook).find("[2] bxc8=N");
    terminal.click(knight).see("X plays bxc8=N");
}

#[test]
fn a_pass_has_a_button() {
    let sandbox = Sandbox::new();
    let start = "set computer none; new othello 4x4; setup OX../..../..../.... x";
    let mut terminal = playing(&sandbox, start);
    let pass = terminal.find("[p] Pass");
    terminal.click(pass).see("passes").see("O to move");
    terminal.press("\t\r").see("O plays c1");
}

#[test]
fn a_coloured_board_says_whose_discs_are_which() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::at_prompt(&sandbox);
    terminal
        .enter("set computer none; new othello; tui")
        .see("X to move (black)");
    terminal
        .press("\r")
        .see("X plays d3")
        .see("O to move (white)");
}
