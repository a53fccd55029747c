//! The real binary on a real pseudo-terminal of 80 by 24.
#![cfg(unix)]

mod common;

use std::io::{Read, Write};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use common::{BINARY, Desk};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use vt100::{MouseProtocolMode, Screen};

const CTRL_C: &str = "\x03";

struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    screen: Arc<Mutex<vt100::Parser>>,
}

impl Terminal {
    fn open(desk: &Desk, arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        let pty = native_pty_system()
            .openpty(PtySize {
                rows: 24,
                cols: 80,
                ..PtySize::default()
            })
            .unwrap();
        let mut command = CommandBuilder::new(BINARY);
        command.args(arguments);
        command.cwd(desk.path(""));
        command.env_clear();
        command.env("PLYWISE_STATE", desk.path("state"));
        [("TERM", "xterm-256color")]
            .iter()
            .chain(variables)
            .for_each(|(name, value)| command.env(name, value));
        let screen = Arc::new(Mutex::new(vt100::Parser::new(
            24.try_into().unwrap(),
            80.try_into().unwrap(),
            0,
        )));
        let (mut reader, written) = (pty.master.try_clone_reader().unwrap(), Arc::clone(&screen));
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                written.lock().unwrap().process(&bytes[..length]);
            }
        });
        Self {
            child: pty.slave.spawn_command(command).unwrap(),
            keyboard: pty.master.take_writer().unwrap(),
            master: pty.master,
            screen,
        }
    }

    fn at_prompt(desk: &Desk) -> Self {
        let mut terminal = Self::open(desk, &["--seed", "1"], &[]);
        terminal.see("Type a cell").prompt();
        terminal
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard
            .write_all(keys.as_bytes())
            .and_then(|()| self.keyboard.flush())
            .unwrap();
        self
    }

    /// Types a line once the prompt is there.
    fn enter(&mut self, line: &str) -> &mut Self {
        self.prompt()
            .press(line)
            .until(line, |screen| cursor_row(screen).ends_with(line))
            .press("\r")
    }

    fn until(&mut self, what: &str, holds: impl Fn(&Screen) -> bool) -> &mut Self {
        // Patience only: nothing here is timed.
        let deadline = Instant::now() + Duration::from_secs(30);
        while !holds(self.screen.lock().unwrap().screen()) {
            assert!(
                Instant::now() < deadline,
                "never saw {what:?} on:\n{}",
                self.text()
            );
            std::thread::sleep(Duration::from_millis(5));
        }
        self
    }

    fn see(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| screen.contents().contains(text))
    }

    fn prompt(&mut self) -> &mut Self {
        self.until("a prompt", |screen| {
            screen.bracketed_paste()
                && [">", "recording>", "answer>"].contains(&cursor_row(screen).as_str())
        })
    }

    fn text(&self) -> String {
        self.screen.lock().unwrap().screen().contents()
    }

    /// The column and the row where some text starts.
    fn find(&mut self, text: &str) -> (usize, usize) {
        let rows: Vec<String> = self
            .see(text)
            .screen
            .lock()
            .unwrap()
            .screen()
            .rows(0, 80)
            .collect();
        rows.iter()
            .enumerate()
            .find_map(|(row, line)| Some((line[..line.find(text)?].chars().count(), row)))
            .unwrap()
    }

    fn click(&mut self, (column, row): (usize, usize)) -> &mut Self {
        self.press(&format!(
            "\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m",
            column + 1,
            row + 1
        ))
    }

    /// Finds a cell by the labels of its column and its row.
    fn click_cell(&mut self, name: &str) -> &mut Self {
        let (column, row) = (
            self.find(&format!("   {}   ", &name[..1])).0 + 3,
            self.find(&format!(" {} ", &name[1..])).1,
        );
        self.click((column, row))
    }

    fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(
            Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(),
            signal,
        )
        .unwrap();
        self
    }

    fn is_restored(&mut self) -> &mut Self {
        self.until("the usual screen", |screen| {
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && screen.mouse_protocol_mode() == MouseProtocolMode::None
        })
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL).child.wait().unwrap();
        }
    }
}

fn cursor_row(screen: &Screen) -> String {
    screen
        .rows(0, 80)
        .nth(screen.cursor_position().0.into())
        .unwrap()
        .trim_end()
        .to_owned()
}

#[test]
fn a_mistake_costs_nothing_and_ctrl_d_leaves() {
    let desk = Desk::new();
    let mut terminal = Terminal::at_prompt(&desk);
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
    assert!(terminal.child.wait().unwrap().success());
}

#[test]
fn colour_honours_no_color() {
    for (variables, coloured) in [(&[][..], true), (&[("NO_COLOR", "1")], false)] {
        let desk = Desk::new();
        let mut terminal = Terminal::open(&desk, &[], variables);
        let (column, row) = terminal.find("X to move");
        let colour = terminal
            .screen
            .lock()
            .unwrap()
            .screen()
            .cell(row as u16, column as u16)
            .unwrap()
            .fgcolor();
        assert_eq!(colour != vt100::Color::Default, coloured);
    }
}

#[test]
fn tab_completes_and_history_is_kept() {
    let desk = Desk::new();
    desk.write("week nine.json", r#"["d4"]"#);
    let mut terminal = Terminal::at_prompt(&desk);
    terminal
        .press("set sea\tmini\t\r")
        .see("search is now minimax")
        .prompt()
        .press("loa\twe\t\r")
        .see("Loaded week nine.json")
        .prompt();
    Terminal::at_prompt(&desk)
        .press("\x1b[A\x1b[A")
        .see("> set search minimax");
}

#[test]
fn pasted_lines_and_boards_all_run() {
    let desk = Desk::new();
    let mut terminal = Terminal::at_prompt(&desk);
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
    let desk = Desk::new();
    let mut terminal = Terminal::at_prompt(&desk);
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
    let desk = Desk::new();
    let mut sittings = ["a4", "d1"].map(|cell| {
        let mut terminal = Terminal::at_prompt(&desk);
        assert!(!terminal.text().contains("resume"));
        terminal.enter(cell).see("(computer) plays").prompt();
        terminal
    });
    sittings
        .iter_mut()
        .for_each(|terminal| drop(terminal.signal(Signal::KILL).child.wait()));
    let resumed = [(); 2].map(|()| {
        let mut terminal = Terminal::at_prompt(&desk);
        terminal
            .see("`resume`")
            .enter("resume; show moves")
            .see("2  O  ");
        terminal
    });
    assert!(["X  a4", "X  d1"].iter().all(|played| {
        resumed
            .iter()
            .any(|terminal| terminal.text().contains(played))
    }));
}

#[test]
fn replaced_games_outlive_the_repl() {
    let desk = Desk::new();
    Terminal::at_prompt(&desk)
        .enter("a4; replay 2")
        .see("[Enter")
        .press("a")
        .see("end of the replay")
        .enter("new; quit")
        .child
        .wait()
        .unwrap();
    Terminal::at_prompt(&desk)
        .enter("resume; resume; show moves")
        .see("1  X  a4");
}

#[test]
fn an_unwritable_state_folder_costs_one_warning() {
    let desk = Desk::new();
    desk.write("state", "a file in the way");
    let mut terminal = Terminal::at_prompt(&desk);
    terminal
        .enter("set depth 1")
        .see("depth is now")
        .enter("a1")
        .see("(computer) plays")
        .prompt();
    assert_eq!(terminal.text().matches("Warning").count(), 1);
}

#[test]
fn save_asks_before_it_replaces_another_games_file() {
    let desk = Desk::new();
    desk.write("other.json", "[]");
    let mut terminal = Terminal::at_prompt(&desk);
    terminal
        .enter("save other")
        .see("Replace it?")
        .press("n\r")
        .see("left as it was");
    assert_eq!(desk.read("other.json"), "[]");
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
    assert!(desk.read("other.json").contains("a1"));
}

#[test]
fn a_replay_waits_steps_back_and_hands_over() {
    let desk = Desk::new();
    desk.write(
        "f.json",
        r#"["b2", {"move": "c3", "note": "Where next?"}, "a1"]"#,
    );
    let mut terminal = Terminal::at_prompt(&desk);
    terminal
        .enter("replay f")
        .see("[Enter: next")
        .press("\r")
        .see("Where next?")
        .see("b: back");
    assert!(!terminal.text().contains("plays c3"));
    terminal
        .press("\r")
        .see("step 3 of 3")
        .press("b")
        .see("Back one step")
        .press("q")
        .see("Play on from here");
    terminal.enter("d4; show moves").see("2  O  d4");
}

#[test]
fn a_trace_is_walked_with_keys() {
    let desk = Desk::new();
    let mut terminal = Terminal::at_prompt(&desk);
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
    let desk = Desk::new();
    let mut terminal = Terminal::at_prompt(&desk);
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
    let desk = Desk::new();
    let mut terminal = Terminal::at_prompt(&desk);
    terminal
        .enter("new 8x8 k5; set depth full; tui")
        .see("Opponent")
        .press("\r")
        .see("Esc stops")
        .see("(X)");
    for (rows, cols, seen) in [(10, 40, "too small"), (24, 80, "Opponent")] {
        terminal
            .screen
            .lock()
            .unwrap()
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        terminal
            .master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        terminal.see(seen);
    }
    terminal
        .press(CTRL_C)
        .is_restored()
        .enter("show moves")
        .see("1  X  a1");
}

#[test]
fn sigterm_restores_the_terminal() {
    let desk = Desk::new();
    let mut terminal = Terminal::open(&desk, &["tui"], &[]);
    terminal.see("Opponent").until("mouse capture", |screen| {
        screen.mouse_protocol_mode() != MouseProtocolMode::None
    });
    assert!(
        !terminal
            .signal(Signal::TERM)
            .is_restored()
            .child
            .wait()
            .unwrap()
            .success()
    );
}
