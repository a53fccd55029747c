//! `explore`: the search tree full screen. The tree itself is [`Explorer`]'s work.

mod cursor;
mod menu;
mod page;

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use self::cursor::{Cursor, TreeAction};
use self::page::Page;
use super::background::Background;
use super::window::{Targets, TerminalWindow};
use crate::base::{Progress, Stop, Watch};
use crate::explain::{Explorer, TreeError};
use crate::game::Move;
use crate::terminal::console::Console;
use crate::view::{Text, Tone, text};
use crate::workbench::Workbench;

/// A count of the nodes that takes longer than this is given up.
const LONGEST_COUNT: Duration = Duration::from_secs(20);
/// After a key has called a count off, it begins again once the keys have rested this long.
const REST_BEFORE_COUNT: Duration = Duration::from_millis(300);
/// Shorter work shows no progress, so that the keys do not flicker.
const DELAY_BEFORE_PROGRESS: Duration = Duration::from_millis(200);

struct ExplorerScreen {
    window: TerminalWindow,
    background: Background,
    page: Page,
    /// It stands in place of the keys until the next action.
    notice: Option<Text>,
    targets: Targets<TreeAction>,
    /// What was asked for during some work.
    waiting: VecDeque<TreeAction>,
}

/// Runs until the person leaves. Gives the moves that they chose to play, if any.
pub(crate) fn run(
    bench: &Workbench,
    console: &Console,
) -> io::Result<Result<Vec<Move>, TreeError>> {
    let mut page = Page::default();
    page.controls = page::controls(None, &Cursor::at_root());
    let mut screen = ExplorerScreen {
        window: TerminalWindow::open(console.look)?,
        background: Background::new(console.timeout),
        page,
        notice: None,
        targets: Vec::new(),
        waiting: VecDeque::new(),
    };
    match screen.work(|watch| bench.state().asking(watch, || bench.explorer(watch)))? {
        Ok(explorer) => screen.explore(explorer),
        Err(TreeError::Stopped(Stop::Interrupted)) => Ok(Ok(Vec::new())),
        Err(error) => Ok(Err(error)),
    }
}

impl ExplorerScreen {
    fn explore(&mut self, mut explorer: Explorer) -> io::Result<Result<Vec<Move>, TreeError>> {
        let mut cursor = Cursor::at_root();
        // How long the keys must rest before the nodes are counted, while that is still to do.
        let mut count_after = Some(Duration::ZERO);
        loop {
            // The tree and its tables may now hold positions that the rules gave no answer about.
            if let Err(stop) = self.background.check() {
                return Ok(Err(TreeError::Stopped(stop)));
            }
            self.page = Page::of(&explorer, &mut cursor, self.window.terminal.size()?);
            self.draw()?;
            if self.waiting.is_empty() {
                match count_after {
                    Some(rest) if self.read_event(rest)? => {}
                    Some(_) => count_after = self.count_nodes(&mut explorer)?,
                    None => while !self.read_event(REST_BEFORE_COUNT)? {},
                }
            }
            let action = match self.waiting.pop_front() {
                None => continue,
                Some(TreeAction::Quit) => return Ok(Ok(Vec::new())),
                Some(TreeAction::Escape) if cursor.menu.is_none() => return Ok(Ok(Vec::new())),
                Some(TreeAction::PlayToHere) => return Ok(Ok(cursor.path)),
                Some(action) => action,
            };
            let player_before = explorer.tree().player.clone();
            self.notice = match self.work(|_| cursor.act(action, &mut explorer))? {
                Ok(()) => None,
                Err(TreeError::Stopped(Stop::Interrupted)) => Some(text::say("Stopped.")),
                Err(error) => Some(Text::default().line(Tone::Bad.on(error.to_string()))),
            };
            if explorer.tree().player != player_before {
                count_after = Some(Duration::ZERO);
            }
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        self.targets = self
            .window
            .draw(|canvas| page::draw(&self.page, self.notice.as_ref(), canvas))?;
        Ok(())
    }

    /// Waits a while for an event, and says whether one came.
    fn read_event(&mut self, timeout: Duration) -> io::Result<bool> {
        let Some(event) = self.window.keys.poll(timeout)? else {
            return Ok(false);
        };
        self.waiting
            .extend(TreeAction::of(&event, &self.targets, &self.page.controls));
        Ok(true)
    }

    fn read_waiting_events(&mut self) -> io::Result<()> {
        // A signal to stop arrives as Ctrl-C again and again.
        while !self.waiting.contains(&TreeAction::Quit) && self.read_event(Duration::ZERO)? {}
        Ok(())
    }

    /// Runs a job that Esc or `q` can stop. Other keys wait for it.
    fn work<T: Send>(&mut self, job: impl FnOnce(&Watch) -> T + Send) -> io::Result<T> {
        let background = self.background.clone();
        let result = background.run(job, |progress| {
            self.read_waiting_events()?;
            if let Some(progress) =
                progress.filter(|progress| progress.elapsed > DELAY_BEFORE_PROGRESS)
            {
                let line = Tone::Note.on(text::progress::describe(progress));
                self.notice = Some(Text::default().line(line.then("  Esc stops.")));
            }
            self.draw()?;
            let is_leaving = self.waiting.contains(&TreeAction::Quit);
            let should_stop = is_leaving || self.waiting.contains(&TreeAction::Escape);
            if should_stop {
                self.waiting.retain(|&action| action == TreeAction::Quit);
            }
            Ok(should_stop)
        });
        self.notice = None;
        result
    }

    /// Counts until any key is pressed. If one is, gives the rest to wait for before the next try.
    fn count_nodes(&mut self, explorer: &mut Explorer) -> io::Result<Option<Duration>> {
        let background = self.background.clone();
        let each_frame = |progress: Option<Progress>| {
            self.read_waiting_events()?;
            self.draw()?;
            let is_too_long = progress.is_some_and(|progress| progress.elapsed > LONGEST_COUNT);
            Ok(is_too_long || !self.waiting.is_empty())
        };
        let counted = background.run(|_| explorer.count_nodes(), each_frame)?;
        let was_called_off = counted.is_err() && !self.waiting.is_empty();
        Ok(was_called_off.then_some(REST_BEFORE_COUNT))
    }
}
