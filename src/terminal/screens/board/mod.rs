//! The clickable board. It holds no rules: every button sends a command to the same session as the prompt does.

mod action;
mod buttons;
mod framed;
mod grid;
mod layout;
mod screen;
mod square_view;
mod study;
mod tile;
mod typing;

use std::io;
use std::thread;
use std::time::Duration;

use self::action::Action;
use self::screen::{Overlay, Screen, Values};
use super::background::Background;
use super::window::TerminalWindow;
use crate::base::Watch;
use crate::command::{Change, Query, Request, Setting};
use crate::game::Surface;
use crate::search::Algorithm;
use crate::session::Session;
use crate::terminal::console::Console;
use crate::view::text;
use crate::workbench::{Context, Failure, Report, Workbench};

/// How long a falling disc is seen in each row.
const FALL_PER_ROW: Duration = Duration::from_millis(30);

struct ClickableBoard {
    window: TerminalWindow,
    screen: Screen,
    timeout: Option<Duration>,
    /// What was asked for during some work, and called it off.
    next: Option<Action>,
}

/// Runs until the person leaves. The position on show must be on a board.
pub(crate) fn run(session: &mut Session, console: &Console) -> io::Result<()> {
    let mut board = ClickableBoard {
        window: TerminalWindow::open(console.look)?,
        screen: Screen::new(session),
        timeout: console.timeout,
        next: None,
    };
    loop {
        board.draw()?;
        let action = match board.next.take() {
            None if board.screen.lacks_values() => {
                board.find_values()?;
                continue;
            }
            None => board.screen.interpret(&board.window.keys.wait()?),
            action => action,
        };
        match action {
            Some(Action::Quit) => return Ok(()),
            Some(action) => board.act(action, session)?,
            None => {}
        }
        // An earlier game or a lesson's next may be a homework tree, which has no board to show.
        if session.shown().state().is_written_tree() {
            return Ok(());
        }
    }
}

impl ClickableBoard {
    fn draw(&mut self) -> io::Result<()> {
        self.screen.targets = self
            .window
            .draw(|canvas| layout::draw(&mut self.screen, canvas))?;
        Ok(())
    }

    fn act(&mut self, action: Action, session: &mut Session) -> io::Result<()> {
        let commands = self.screen.commands(action);
        self.screen.begin(action);
        if self.screen.pending.is_some() {
            self.let_last_disc_fall()?;
        }
        for command in commands {
            let outcome = self.work(Action::stops_thinking, |watch| {
                session.run_button(&command, watch)
            })?;
            let plies_shown = self.screen.bench.stack().plies() + self.screen.pending.iter().len();
            self.screen.follow(session);
            if session.shown().stack().plies() > plies_shown {
                self.let_last_disc_fall()?;
            }
            match outcome {
                Ok(Some(report)) => self.show(&report),
                Ok(None) => {}
                Err(failure) => self.show_failure(&failure),
            }
        }
        Ok(())
    }

    fn let_last_disc_fall(&mut self) -> io::Result<()> {
        let landed = self.screen.diagram.clone();
        let Some(landing) = landed.last.filter(|_| landed.surface == Surface::Rack) else {
            return Ok(());
        };
        let (_, column) = landed.place(landing);
        for square in (column..landing).step_by(landed.columns()) {
            self.screen.diagram.squares.swap(square, landing);
            self.screen.diagram.last = None;
            self.screen.diagram.lines.clear();
            self.draw()?;
            thread::sleep(FALL_PER_ROW);
            self.screen.diagram = landed.clone();
        }
        Ok(())
    }

    fn show(&mut self, report: &Report) {
        match report {
            Report::Game(current) => self.screen.message = text::events::tell_all(current),
            Report::Settings { .. } => self.screen.message = text::report(report),
            // These stand below the board already.
            Report::Question(_) | Report::Marked(_, Some(_)) => {}
            _ => {
                self.screen.overlay = Some(Overlay::Page {
                    text: text::report(report),
                    top: 0,
                })
            }
        }
    }

    fn show_failure(&mut self, failure: &Failure) {
        if let Some(kept) = &failure.kept {
            self.show(kept);
        }
        let is_computers_turn = matches!(failure.kept.as_deref(), Some(Report::Game(_)));
        self.screen.message = text::say(match &self.next {
            Some(_) if is_computers_turn => "Stopped. Press g to let the computer move.",
            Some(_) => "Stopped.",
            None => &failure.message,
        });
    }

    /// Asks a copy of the workbench, so that nothing is recorded or changed.
    fn find_values(&mut self) -> io::Result<()> {
        let bench = self.screen.bench.clone();
        let found = self.work(Action::stops_valuing, |watch| {
            each_moves_value(bench, watch)
        })?;
        match found {
            Ok(Report::Tree(tree)) => self.screen.values = Values::Known(Box::new(tree.root)),
            Err(_) if self.next.is_some_and(|action| action != Action::Escape) => {}
            Ok(_) => self.screen.values = Values::Hidden,
            Err(failure) => {
                self.screen.values = Values::Hidden;
                self.show_failure(&failure);
            }
        }
        Ok(())
    }

    /// Does some work on another thread. Meanwhile the screen stays alive, and some actions call the work off.
    fn work<T: Send>(
        &mut self,
        stops: fn(Action) -> bool,
        job: impl FnOnce(&Watch) -> T + Send,
    ) -> io::Result<T> {
        let result = Background::new(self.timeout).run(job, |progress| {
            self.screen.busy = progress.map(text::progress::describe);
            self.poll_and_draw(stops)?;
            Ok(self.next.is_some())
        });
        self.screen.busy = None;
        result
    }

    /// One frame during work: takes in what has happened, and draws.
    fn poll_and_draw(&mut self, stops: fn(Action) -> bool) -> io::Result<()> {
        while self.next.is_none()
            && let Some(event) = self.window.keys.poll(Duration::ZERO)?
        {
            match self.screen.interpret(&event) {
                Some(action) if stops(action) => self.next = Some(action),
                Some(Action::Play(_) | Action::Submit) | None => {}
                Some(action) => self.screen.begin(action),
            }
        }
        self.draw()
    }
}

/// Bounds cannot be shaded and `random` has no values, so those two searches get a stand-in.
fn each_moves_value(mut bench: Workbench, watch: &Watch) -> Result<Report, Failure> {
    let algorithm = bench.player().adviser(bench.state()).algorithm;
    let exact = if algorithm == Algorithm::AlphaBeta {
        Algorithm::Minimax
    } else {
        algorithm
    };
    let context = Context::of_person(watch);
    let set_search = Change::Set(Setting::Search(exact));
    bench.run(&Request::Change(set_search), &context)?;
    let show_tree = Query::Tree {
        levels: Some(1),
        from: Vec::new(),
    };
    bench.run(&Request::Query(show_tree), &context)
}
