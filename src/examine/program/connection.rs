//! Asking a program for moves: a line out, a line back.

use std::io;
use std::time::Duration;

use super::child::{Child, Heard};
use super::{Answer, Program, RunFailure, Trouble, question_line};
use crate::base::{Stop, Watch};
use crate::game::MoveText;
use crate::games::State;

/// How long to listen for a second line after the first answer and the last.
const SHORT_PAUSE: Duration = Duration::from_millis(25);

/// How long to listen when there is reason to think that the real answer is yet to come.
const LONG_PAUSE: Duration = Duration::from_millis(500);

/// A longer line is a flood.
const MAX_LINE_BYTES: usize = 4096;

/// The lines of a chatty program that are quoted back.
const MAX_QUOTED: usize = 4;

/// After so many different unreadable answers, none is taken for a debugging line.
const MAX_DOUBTED: usize = 4;

/// Why a question got no answer: our reasons or the program's.
pub(crate) enum NoAnswer {
    Stop(Stop),
    Trouble(Trouble),
}

impl From<Stop> for NoAnswer {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}

impl From<Trouble> for NoAnswer {
    fn from(trouble: Trouble) -> Self {
        Self::Trouble(trouble)
    }
}

/// A program that is started whenever it is asked and is not running. Dropping this ends it.
pub(crate) struct Connection {
    /// It comes first, so that it is ended before the program's scratch folder is removed.
    child: Option<Child>,
    program: Program,
    move_time: Duration,
    /// How many answers the running process has given.
    streak: u64,
    answered: u64,
    /// Whether any one process has given two answers.
    has_stayed: bool,
    /// The unreadable answers that no other line followed. They are not worth a second pause.
    doubted: Vec<String>,
}

impl Connection {
    pub(crate) fn new(program: Program, move_time: Duration) -> Self {
        Self {
            program,
            move_time,
            child: None,
            streak: 0,
            answered: 0,
            has_stayed: false,
            doubted: Vec::new(),
        }
    }

    /// Whether it has exited after every answer so far, and so remembers nothing.
    pub(crate) fn exits_after_each_answer(&self) -> bool {
        !self.has_stayed
    }

    /// Starts the program, unless it is running.
    pub(crate) fn start(&mut self) -> Result<(), Trouble> {
        self.running().map(drop)
    }

    /// After a failure, call [`give_up`](Self::give_up) or [`end`](Self::end): an answer may be on its way.
    pub(crate) fn ask(&mut self, state: &State, watch: &Watch) -> Result<Answer, NoAnswer> {
        let pause = if self.answered == 0 {
            SHORT_PAUSE
        } else {
            Duration::ZERO
        };
        self.ask_and_listen(state, pause, watch)
    }

    /// Asks a question that no other will follow, so that an extra line would otherwise go unseen.
    pub(crate) fn ask_last(&mut self, state: &State, watch: &Watch) -> Result<Answer, NoAnswer> {
        self.ask_and_listen(state, SHORT_PAUSE, watch)
    }

    /// Gives the program a moment to exit by itself, and then ends it.
    pub(crate) fn dismiss(&mut self, watch: &Watch) -> Result<(), Stop> {
        if let Some(mut child) = self.take_child() {
            child.dismiss(watch)?;
        }
        Ok(())
    }

    /// Ends the program at once.
    pub(crate) fn end(&mut self) {
        self.take_child();
    }

    /// Ends the program, and says how it failed on a position.
    pub(crate) fn give_up(&mut self, trouble: Trouble, state: &State) -> RunFailure {
        let child = self.take_child();
        RunFailure {
            trouble,
            state: state.clone(),
            is_lost: false,
            answered: self.answered,
            times: 1,
            stderr: self
                .program
                .tidied(child.map(Child::into_stderr).unwrap_or_default()),
        }
    }

    fn take_child(&mut self) -> Option<Child> {
        self.streak = 0;
        self.child.take()
    }

    fn running(&mut self) -> Result<&mut Child, Trouble> {
        let start = |command| Child::start(command, MAX_LINE_BYTES);
        let child = match self.child.take() {
            Some(child) => Ok(child),
            None => self.program.command().and_then(start),
        };
        let child = child.map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => Trouble::Missing(self.program.name()),
            _ => Trouble::Unstartable(error.to_string()),
        })?;
        Ok(self.child.insert(child))
    }

    /// Gets one answer, and listens for `pause` to be sure that it is the only one.
    fn ask_and_listen(
        &mut self,
        state: &State,
        mut pause: Duration,
        watch: &Watch,
    ) -> Result<Answer, NoAnswer> {
        watch.tick(1)?;
        let line = self.exchange(state, watch)?;
        let answer = Answer::read(&line, state);
        let is_doubted = answer.move_text.is_none()
            && self.doubted.len() < MAX_DOUBTED
            && !self.doubted.contains(&answer.text);
        if is_doubted {
            pause = LONG_PAUSE;
        }

        // One line too many would pair every later answer with the wrong board.
        let mut lines = vec![line];
        while lines.len() < MAX_QUOTED
            && let Some(child) = &mut self.child
            && let Heard::Line(line) = child.hear(pause, watch)?
        {
            lines.push(line);
            pause = SHORT_PAUSE;
        }
        if lines.len() > 1 {
            return Err(Trouble::Chatter(lines).into());
        }
        // A prompt is there from the start. Later on, such a line is just an illegal answer.
        if is_doubted && self.streak == 1 && ends_in_a_move(&answer.text) {
            return Err(Trouble::Prompt(answer.text).into());
        }
        if is_doubted {
            self.doubted.push(answer.text.clone());
        }
        self.answered += 1;
        Ok(answer)
    }

    /// Writes the position and reads a line.
    fn exchange(&mut self, state: &State, watch: &Watch) -> Result<String, NoAnswer> {
        let move_time = self.move_time;
        let streak = self.streak;
        let is_first = self.answered == 0;
        let child = self.running()?;
        child.tell(question_line(state));
        let trouble = match child.hear(move_time, watch)? {
            Heard::Line(line) => {
                self.streak += 1;
                self.has_stayed |= self.streak > 1;
                return Ok(line);
            }
            Heard::Overlong => Trouble::Flood,
            Heard::Nothing => {
                // A program that holds its first answer back lets it go when its input ends.
                child.close_input();
                if is_first && matches!(child.hear(LONG_PAUSE, watch)?, Heard::Line(_)) {
                    Trouble::Unflushed
                } else {
                    Trouble::Silent(move_time)
                }
            }
            // A program may exit after each answer, with any status.
            Heard::End if streak == 1 => return self.exchange_afresh(state, watch),
            Heard::End => match child.dismiss(watch)? {
                Some(status) if streak > 1 && status.success() => {
                    return self.exchange_afresh(state, watch);
                }
                Some(status) => Trouble::Ended(status.to_string()),
                None => Trouble::Ended("it closed its output".into()),
            },
        };
        Err(trouble.into())
    }

    fn exchange_afresh(&mut self, state: &State, watch: &Watch) -> Result<String, NoAnswer> {
        self.end();
        self.exchange(state, watch)
    }
}

/// Whether the line is some words and then a move, as in `Your move: b2`.
fn ends_in_a_move(line: &str) -> bool {
    let mut ends = line
        .match_indices([':', '>', '?', '=', ' '])
        .map(|(place, _)| &line[place + 1..]);
    !line.starts_with(['-', '(', '[']) && ends.any(|end| MoveText::read(end).is_ok())
}
