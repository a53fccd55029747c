//! The real binary on a real pseudo-terminal of 80 by 24.

use rustix::process::Signal;
use vt100::MouseProtocolMode;

use crate::harness::{CTRL_C, Sandbox, Terminal, cursor_row};

#[test]
fn a_mistake_costs_nothing_and_ctrl_d_leaves() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::at_prompt(&sandbox);
    terminal
        .enter("b2")
        .see("`why`")
        .enter("shwo")
        .see("Did you mean `show`?")
        .enter("load nothing")
        .see("no file");
    terminal
        .prompt()
        .press(CTRL_C)
        .see("To leave")
        .enter("show moves")
        .see("2  O  c2")
        .prompt()
        .press("\x04");
    assert!(terminal.wait().success());
}

#[test]
fn colour_honours_no_color() {
    for (variables, coloured) in [(&[][..], true), (&[("NO_COLOR", "1")], false)] {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::open(&sandbox, &[], variables);
        let place = terminal.find("X to move");
        let colour = terminal.colour_at(place);
        assert_eq!(colour != vt100::Color::Default, coloured);
    }
}

#[test]
fn tab_completes_and_history_is_kept() {
    let sandbox = Sandbox::new();
    sandbox.write("week nine.json", r#"["d4"]"#);
    let mut terminal = Terminal::at_prompt(&sandbox);
    terminal
        .press("set sea\tmini\t\r")
        .see("search is now minimax")
        .prompt()
        .press("loa\twe\t\r")
        .see("Loaded week nine.json")
        .prompt();
    Terminal::at_prompt(&sandbox)
        .press("\x1b[A\x1b[A")
        .see("> set search minimax");
}

#[test]
fn pasted_lines_and_boards_all_run() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::at_prompt(&sandbox);
    terminal
        .press("\x1b[200~new classic\rsetup\rX|O| \r-----\r |X| \r-----\r | | \rsolve\x1b[201~\r")
        .see("X wins");
    // The same without the brackets that mark a paste.
    terminal
        .prompt()
        .press("setup O . .\r. X .\r. . .\rset depth 7\r")
        .see("depth is now 7")
        .see("1  O  ·  ·");
}

#[test]
fn ctrl_c_stops_a_search_and_keeps_the_move() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::at_prompt(&sandbox);
    terminal
        .enter("new 8x8 k5; set depth full; d4")
        .see("Working")
        .press(CTRL_C)
        .see("Stopped by Ctrl-C");
    terminal
        .enter("set depth 1; go")
        .see("(computer) plays")
        .enter("show moves")
        .see("1  X  d4");
}

#[test]
fn each_killed_repl_leaves_its_own_game() {
    let sandbox = Sandbox::new();
    let mut repls = Vec::new();
    for cell in ["a4", "d1"] {
        let mut terminal = Terminal::at_prompt(&sandbox);
        assert!(!terminal.text().contains("resume"));
        terminal.enter(cell).see("(computer) plays").prompt();
        repls.push(terminal);
    }
    for mut terminal in repls {
        terminal.signal(Signal::KILL).wait();
    }

    // The first stays open, so that the second is offered the other game.
    let mut resumed = Vec::new();
    for _ in 0..2 {
        let mut terminal = Terminal::at_prompt(&sandbox);
        terminal
            .see("`resume`")
            .enter("resume; show moves")
            .see("2  O  ");
        resumed.push(terminal);
    }
    let screens: String = resumed.iter().map(Terminal::text).collect();
    assert!(
        screens.contains("X  a4") && screens.contains("X  d1"),
        "{screens}"
    );
}

#[test]
fn replaced_games_outlive_the_repl() {
    let sandbox = Sandbox::new();
    Terminal::at_prompt(&sandbox)
        .enter("a4; replay 2")
        .see("[Enter")
        .enter("a")
        .see("end of the replay")
        .enter("q")
        .enter("new; d1; new; quit")
        .wait();
    Terminal::at_prompt(&sandbox)
        .enter("resume; resume; show moves")
        .see("1  X  a4");
}

#[test]
fn an_unwritable_state_folder_costs_one_warning() {
    let sandbox = Sandbox::new();
    sandbox.write("state", "a file in the way");
    let mut terminal = Terminal::at_prompt(&sandbox);
    terminal
        .enter("set depth 1")
        .see("depth is now")
        .enter("a1")
        .see("(computer) plays")
        .prompt();
    assert_eq!(terminal.text().matches("Warning").count(), 1);
}

#[test]
fn a_tournament_asks_before_it_replaces_earlier_games() {
    let sandbox = Sandbox::new();
    sandbox.write("tournament-0009.json", "[]");
    let command = "tournament --game classic --games 2 --save . --with random --with perfect";
    for (answer, outcome) in [("n\r", "add --force"), ("y\r", "Saved 2 scripts")] {
        assert!(sandbox.path("tournament-0009.json").exists());
        Terminal::open(&sandbox, &Vec::from_iter(command.split(' ')), &[])
            .see("Replace them?")
            .press(answer)
            .see(outcome);
    }
    assert!(!sandbox.path("tournament-0009.json").exists());
}

#[test]
fn save_asks_before_it_replaces_another_games_file() {
    let sandbox = Sandbox::new();
    sandbox.write("other.json", "[]");
    let mut terminal = Terminal::at_prompt(&sandbox);
    terminal
        .enter("save other")
        .see("Replace it?")
        .press("n\r")
        .see("left as it was");
    assert_eq!(sandbox.read("other.json"), "[]");
    terminal
        .enter("save other")
        .until("the question", |screen| {
            cursor_row(screen).ends_with("[y/N]")
        })
        .press("y\r")
        .see("Saved other.json");
    terminal
        .enter("a1; save other; set depth 9")
        .see("depth is now 9")
        .enter("record talk")
        .see("recording>");
    assert!(sandbox.read("other.json").contains("a1"));
}

#[test]
fn a_replay_waits_steps_back_and_hands_over() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "f.json",
        r#"["b2", {"move": "c3", "note": "Where next?"}, "a1"]"#,
    );
    let mut terminal = Terminal::at_prompt(&sandbox);
    terminal
        .enter("replay f")
        .see("[Enter: next")
        .enter("")
        .see("Where next?")
        .see("b: back")
        .enter("b1")
        .see("Your answer is b1");
    assert!(!terminal.text().contains("plays c3"));
    terminal
        .enter("")
        .see("step 3 of 3")
        .enter("b")
        .see("Back one step")
        .enter("q")
        .see("Play on from here");
    terminal.enter("d4; show moves").see("2  O  d4");
}

#[test]
fn a_trace_is_walked_with_keys() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::at_prompt(&sandbox);
    terminal
        .enter("new tree [[3,12,8],[2,4,6],[14,5,2]]; trace")
        .see("Step 1 of 22")
        .press(" ")
        .see("Step 2 of");
    terminal
        .press("o")
        .see("1 returns 3")
        .see("Step 7 of")
        .press("c")
        .see("cut: 2 <= alpha 3")
        .press("b")
        .see("Step 11 of");
    terminal
        .press("q")
        .is_restored()
        .see("Best: 1, value 3")
        .prompt();
}

#[test]
fn a_whole_game_by_mouse_then_play_again() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::at_prompt(&sandbox);
    terminal
        .enter("new classic; tui")
        .see("Opponent: alphabeta");
    terminal
        .click_cell("a1")
        .see("plays b2")
        .click_cell("b2")
        .click_cell("b1")
        .see("plays c1")
        .click_cell("c2")
        .see("O wins.");
    let review = terminal.find("Review");
    terminal.click(review).see("turning point").click((0, 0));
    let again = terminal.find("Play again");
    terminal.click(again).see("New game.").press("v").see("0*");
    terminal
        .press("\x1b[A\r")
        .see("X plays c1")
        .press("u")
        .see("Took back")
        .press("r")
        .see("again")
        .press("o")
        .see("Opponent: perfect");
    terminal
        .press("q")
        .is_restored()
        .enter("show moves")
        .see("1  X  c1");
}

#[test]
fn the_board_stays_alive_while_the_computer_thinks() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::at_prompt(&sandbox);
    terminal
        .enter("new 8x8 k5; set depth full; tui")
        .see("Opponent")
        .press("\r")
        .see("Esc stops")
        .see("(X)");
    terminal.resize(10, 40).see("too small");
    terminal.resize(24, 80).see("Opponent");
    terminal
        .press(CTRL_C)
        .is_restored()
        .enter("show moves")
        .see("1  X  a1");
}

#[test]
fn sigterm_restores_the_terminal() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, &["tui"], &[]);
    terminal.see("Opponent").until("mouse capture", |screen| {
        screen.mouse_protocol_mode() != MouseProtocolMode::None
    });
    terminal.signal(Signal::TERM).is_restored();
    assert!(!terminal.wait().success());
}
