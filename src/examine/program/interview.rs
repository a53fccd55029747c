//! Putting the questions to a program: a line out, a line back.

use std::io;
use std::time::Duration;

use super::Program;
use super::child::{Child, Heard};
use crate::base::{Stop, Watch};
use crate::examine::marking::{Answer, RunFailure, TestCase, TestSet, Trouble};
use crate::games::MoveText;

/// How long to listen for a second line after the first answer and the last.
const SHORT_PAUSE: Duration = Duration::from_millis(25);

/// How long to listen when there is reason to think that the real answer is yet to come.
const LONG_PAUSE: Duration = Duration::from_millis(500);

/// The lines of a chatty program that are quoted back.
const MAX_QUOTED: usize = 4;

/// Every answer, or else why the program could not give them. It is never left running.
pub(crate) fn interview(
    program: &Program,
    test_set: &TestSet,
    move_time: Duration,
    watch: &Watch,
) -> Result<Result<Vec<Answer>, RunFailure>, Stop> {
    let mut interview = Interview {
        program,
        move_time,
        watch,
        child: None,
        streak: 0,
        has_doubted: false,
    };
    let mut answers: Vec<Answer> = Vec::with_capacity(test_set.questions.len());
    watch.expect_parts(test_set.questions.len() as u64);
    for (place, question) in test_set.questions.iter().enumerate() {
        let is_at_an_end = place == 0 || place + 1 == test_set.questions.len();
        match interview.ask(
            question,
            if is_at_an_end {
                SHORT_PAUSE
            } else {
                Duration::ZERO
            },
        ) {
            Ok(answer) => answers.push(answer),
            Err(NoAnswer::Stop(stop)) => return Err(stop),
            Err(NoAnswer::Trouble(trouble)) => {
                let stderr: String = interview.child.map(Child::into_stderr).unwrap_or_default();
                return Ok(Err(RunFailure {
                    trouble,
                    question: question.clone(),
                    answered: place as u64,
                    stderr,
                }));
            }
        }
        watch.finish_parts(1);
    }
    if let Some(child) = &mut interview.child {
        child.dismiss(watch)?;
    }
    Ok(Ok(answers))
}

/// Why a question got no answer: our reasons or the program's.
enum NoAnswer {
    Stop(Stop),
    Trouble(Trouble),
}

impl From<Stop> for NoAnswer {
    fn from(stop: Stop) -> Self {
        // When time runs out, where the program had got to and what it had said are worth knowing.
        if stop == Stop::TimedOut {
            Self::Trouble(Trouble::TimedOut)
        } else {
            Self::Stop(stop)
        }
    }
}

impl From<Trouble> for NoAnswer {
    fn from(trouble: Trouble) -> Self {
        Self::Trouble(trouble)
    }
}

struct Interview<'a> {
    program: &'a Program,
    move_time: Duration,
    watch: &'a Watch,
    child: Option<Child>,
    /// How many answers this run of the program has given.
    streak: u64,
    /// Whether an unreadable answer has been met. Only the first is worth a pause.
    has_doubted: bool,
}

impl Interview<'_> {
    /// Gets one answer, and listens for `pause` to be sure that it is the only one.
    fn ask(&mut self, question: &TestCase, mut pause: Duration) -> Result<Answer, NoAnswer> {
        self.watch.tick(1)?;
        let text: String = self.exchange(question)?;
        let answer = Answer {
            move_text: question.state.recognise_move(&text),
            text,
        };
        let is_doubted = answer.move_text.is_none() && !self.has_doubted;
        if is_doubted {
            (self.has_doubted, pause) = (true, LONG_PAUSE);
        }

        // One line too many would pair every later answer with the wrong board.
        let mut lines: Vec<String> = vec![answer.text.clone()];
        while lines.len() < MAX_QUOTED
            && let Some(child) = &mut self.child
            && let Heard::Line(line) = child.hear(pause, self.watch)?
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
        Ok(answer)
    }

    /// Writes the position and reads a line, starting the program if it is not running.
    fn exchange(&mut self, question: &TestCase) -> Result<String, NoAnswer> {
        let child: &mut Child = match &mut self.child {
            Some(child) => child,
            absent => absent.insert(start(self.program)?),
        };
        child.tell(question.to_string());
        let trouble = match child.hear(self.move_time, self.watch)? {
            Heard::Line(line) => {
                self.streak += 1;
                return Ok(line);
            }
            Heard::Overlong => Trouble::Flood,
            Heard::Nothing => {
                // A program that holds its first answer back lets it go when its input ends.
                child.close_input();
                let was_held = self.streak == 0
                    && matches!(child.hear(LONG_PAUSE, self.watch)?, Heard::Line(_));
                if was_held {
                    Trouble::Unflushed
                } else {
                    Trouble::Silent(self.move_time)
                }
            }
            Heard::End => {
                // A program may exit after each answer, with any status. After more, only success is no crash.
                let status = if self.streak == 1 {
                    None
                } else {
                    child.dismiss(self.watch)?
                };
                if self.streak == 1
                    || self.streak > 1 && status.is_some_and(|status| status.success())
                {
                    (self.child, self.streak) = (None, 0);
                    return self.exchange(question);
                }
                Trouble::Ended(status.map_or_else(
                    || "it closed its output".into(),
                    |status| status.to_string(),
                ))
            }
        };
        Err(trouble.into())
    }
}

fn start(program: &Program) -> Result<Child, Trouble> {
    Child::start(program).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Trouble::Missing(program.name()),
        _ => Trouble::Unstartable(error.to_string()),
    })
}

/// Whether the line is some words and then a move, as in `Your move: b2`.
fn ends_in_a_move(line: &str) -> bool {
    let mut ends = line
        .match_indices([':', '>', '?', '=', ' '])
        .map(|(place, _)| &line[place + 1..]);
    !line.starts_with(['-', '(', '[']) && ends.any(|end| MoveText::read(end).is_ok())
}
