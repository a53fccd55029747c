//! Running the program on a pseudo-terminal of 80 by 24, with a terminal emulator reading what it draws.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use vt100::{Color, MouseProtocolMode, Parser, Screen};

use super::paths::binary;
use super::sandbox::Sandbox;

pub const CTRL_C: &str = "\x03";

const ROWS: u16 = 24;
const COLUMNS: u16 = 80;
const PROMPTS: [&str; 6] = [">", "...", "recording>", "lesson>", "answer>", "quiz>"];

/// How long to wait for something to appear. It only ends a test that has failed.
const PATIENCE: Duration = Duration::from_secs(30);

/// A column and a row of the screen, both counted from 0.
pub type Place = (u16, u16);

/// The program at work on a pseudo-terminal. Most methods return `self`, so that a dialogue reads as a chain.
pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    emulator: Arc<Mutex<Parser>>,
}

impl Terminal {
    /// Starts the program with these arguments and environment variables.
    pub fn open(sandbox: &Sandbox, arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        let mut command = CommandBuilder::new(binary());
        command.args(arguments);
        command.cwd(sandbox.path(""));
        command.env_clear();
        command.env("PLYWISE_STATE", sandbox.path("state"));
        command.env("TERM", "xterm-256color");
        for (name, value) in variables {
            command.env(name, value);
        }

        let pty = native_pty_system().openpty(size(ROWS, COLUMNS)).unwrap();
        let parser = Parser::new(ROWS.try_into().unwrap(), COLUMNS.try_into().unwrap(), 0);
        let emulator = Arc::new(Mutex::new(parser));
        feed_in_background(pty.master.try_clone_reader().unwrap(), emulator.clone());
        Self {
            child: pty.slave.spawn_command(command).unwrap(),
            keyboard: pty.master.take_writer().unwrap(),
            master: pty.master,
            emulator,
        }
    }

    /// Starts the REPL with `--seed 1`, and waits for its first prompt.
    pub fn at_prompt(sandbox: &Sandbox) -> Self {
        let mut terminal = Self::open(sandbox, &["--seed", "1"], &[]);
        terminal.see("Type a cell").prompt();
        terminal
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.keyboard.flush().unwrap();
        self
    }

    /// Types a line once the prompt is there.
    #[track_caller]
    pub fn enter(&mut self, line: &str) -> &mut Self {
        self.prompt()
            .press(line)
            .until(line, |screen| cursor_row(screen).ends_with(line))
            .press("\r")
    }

    pub fn click(&mut self, (column, row): Place) -> &mut Self {
        // The terminal's protocol counts from 1. `M` presses the button and `m` releases it.
        let button = format!("\x1b[<0;{};{}", column + 1, row + 1);
        self.press(&format!("{button}M{button}m"))
    }

    /// Clicks a cell such as `b2`, found by the labels of its column and its row.
    #[track_caller]
    pub fn click_cell(&mut self, name: &str) -> &mut Self {
        let (letter, number) = name.split_at(1);
        let (before_letter, _) = self.find(&format!("   {letter}"));
        let (_, row) = self.find(&format!(" {number} "));
        self.click((before_letter + 3, row))
    }

    pub fn resize(&mut self, rows: u16, columns: u16) -> &mut Self {
        self.emulator
            .lock()
            .unwrap()
            .screen_mut()
            .set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.master.resize(size(rows, columns)).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        let id = self.child.process_id().unwrap();
        let process = Pid::from_raw(id.try_into().unwrap()).unwrap();
        kill_process(process, signal).unwrap();
        self
    }

    /// Waits until something holds of the screen. `what` names it in the failure.
    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !self.look(&holds) {
            assert!(
                Instant::now() < deadline,
                "never saw {what:?} on:\n{}",
                self.text()
            );
            thread::sleep(Duration::from_millis(5));
        }
        self
    }

    /// Waits until the screen shows some text.
    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| screen.contents().contains(text))
    }

    /// Waits until the line editor is reading. It turns bracketed paste on when it starts.
    #[track_caller]
    pub fn prompt(&mut self) -> &mut Self {
        self.until("a prompt", |screen| {
            screen.bracketed_paste() && PROMPTS.contains(&cursor_row(screen).as_str())
        })
    }

    /// Waits until a full-screen view has given the terminal back.
    #[track_caller]
    pub fn is_restored(&mut self) -> &mut Self {
        self.until("the usual screen", |screen| {
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && screen.mouse_protocol_mode() == MouseProtocolMode::None
        })
    }

    /// Waits until the program ends.
    pub fn wait(&mut self) -> ExitStatus {
        self.child.wait().unwrap()
    }

    /// Waits for some text, and returns where it starts.
    #[track_caller]
    pub fn find(&mut self, text: &str) -> Place {
        self.see(text);
        let lines: Vec<String> = self.look(|screen| screen.rows(0, COLUMNS).collect());
        for (row, line) in (0..).zip(lines) {
            if let Some((before, _)) = line.split_once(text) {
                return (before.chars().count().try_into().unwrap(), row);
            }
        }
        panic!("{text:?} is not on one row of:\n{}", self.text());
    }

    pub fn text(&self) -> String {
        self.look(Screen::contents)
    }

    pub fn colour_at(&self, (column, row): Place) -> Color {
        self.look(|screen| screen.cell(row, column).unwrap().fgcolor())
    }

    fn look<T>(&self, read: impl FnOnce(&Screen) -> T) -> T {
        read(self.emulator.lock().unwrap().screen())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL).wait();
        }
    }
}

/// The text of the row that the cursor is on.
pub fn cursor_row(screen: &Screen) -> String {
    let (row, _) = screen.cursor_position();
    let line = screen.rows(0, COLUMNS).nth(row.into()).unwrap();
    line.trim_end().to_owned()
}

fn size(rows: u16, columns: u16) -> PtySize {
    PtySize {
        rows,
        cols: columns,
        ..PtySize::default()
    }
}

/// Passes the program's output to the emulator, until the program ends.
fn feed_in_background(mut output: Box<dyn Read + Send>, emulator: Arc<Mutex<Parser>>) {
    thread::spawn(move || {
        let mut bytes = [0; 4096];
        while let Ok(length @ 1..) = output.read(&mut bytes) {
            emulator.lock().unwrap().process(&bytes[..length]);
        }
    });
}
