//! A rules program at the other end of a pipe.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, io};

use crate::base::{Stop, Watch};
use crate::examine::program::{Child, Heard, Program, from_home};
use crate::games::{RulesProgram, RulesSource};

pub(crate) const ADAPTER: &str = include_str!("adapter.py");
const PYTHONS: &[&str] = if cfg!(windows) {
    &["py", "python"]
} else {
    &["python3", "python"]
};

const MAX_ANSWER_BYTES: usize = 4 << 20;
/// How often a wait looks up, for Ctrl-C.
const GLANCE: Duration = Duration::from_millis(20);
/// Work that is called off usually stops by itself within this time, and the process can then stay.
const GRACE: Duration = Duration::from_millis(300);

struct RulesProcess {
    /// The command lines to try, in turn.
    programs: Vec<Program>,
    /// A Python file and what it held at first, so that two versions are never mixed.
    file: Option<(PathBuf, Vec<u8>)>,
    child: Option<Child>,
    called_off_at: Option<Instant>,
}

/// The process starts with the first question.
pub(crate) fn launch(source: &RulesSource) -> Result<Box<dyn RulesProgram>, Stop> {
    let (programs, file) = match source {
        RulesSource::Command(words) => (
            vec![Program::new(Vec::from_iter(
                words.iter().map(OsString::from),
            ))],
            None,
        ),
        RulesSource::Python(name) => {
            let path = from_home(name);
            let content = read(&path)?;
            let with = |python: &&str| {
                Program::new(vec![
                    python.into(),
                    "-c".into(),
                    ADAPTER.into(),
                    path.clone().into(),
                ])
            };
            (PYTHONS.iter().map(with).collect(), Some((path, content)))
        }
    };
    Ok(Box::new(RulesProcess {
        programs,
        file,
        child: None,
        called_off_at: None,
    }))
}

fn read(path: &Path) -> Result<Vec<u8>, Stop> {
    if !path.is_file() {
        return Err(Stop::Rules(format!(
            "There is no file {}. Check the name and the folder. `plywise starter rules` prints a game to start from.",
            path.display()
        )));
    }
    fs::read(path).map_err(|error| Stop::Rules(format!("Cannot read {}: {error}.", path.display())))
}

impl RulesProgram for RulesProcess {
    fn ask(
        &mut self,
        questions: Vec<String>,
        answers: &mut Vec<String>,
        watch: &Watch,
    ) -> Result<(), Stop> {
        self.check(watch)?;
        let mut child = match self.child.take() {
            Some(child) => child,
            None => self.start()?,
        };
        child.tell(questions.join("\n"));
        let never_stops = Watch::default();
        // On a failure the child is dropped, which ends it.
        while answers.len() < questions.len() {
            match child.hear(GLANCE, &never_stops)? {
                // All else is the program's own printing.
                Heard::Line(line) if let Some(start) = start_of_answer(&line) => {
                    answers.push(line[start..].to_owned());
                }
                Heard::Line(_) | Heard::Nothing => self.check(watch)?,
                Heard::Overlong => {
                    let limit = MAX_ANSWER_BYTES >> 20;
                    return Err(Stop::Rules(format!(
                        "It wrote a line of more than {limit} MiB."
                    )));
                }
                Heard::End => {
                    let status = child.dismiss(&never_stops)?;
                    let how =
                        status.map_or("it closed its output".into(), |status| status.to_string());
                    let words = format!(
                        "The rules ended with no answer ({how}).\n{}",
                        child.into_stderr()
                    );
                    return Err(Stop::Rules(words.trim_end().to_owned()));
                }
            }
        }
        self.child = Some(child);
        Ok(())
    }

    fn rest(&mut self) {
        self.child = None;
    }
}

impl RulesProcess {
    fn check(&mut self, watch: &Watch) -> Result<(), Stop> {
        let Err(stop) = watch.tick(0) else {
            self.called_off_at = None;
            return Ok(());
        };
        if self
            .called_off_at
            .get_or_insert_with(Instant::now)
            .elapsed()
            < GRACE
        {
            return Ok(());
        }
        Err(stop)
    }

    fn start(&self) -> Result<Child, Stop> {
        if let Some((path, content)) = &self.file
            && read(path)? != *content
        {
            return Err(Stop::Rules(format!(
                "The file has been edited since this game began. `new {}` reads it afresh.",
                path.display()
            )));
        }
        for program in &self.programs {
            let start = |command| Child::start(with_settings(command), MAX_ANSWER_BYTES);
            match program.command().and_then(start) {
                Ok(child) => return Ok(child),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => {
                    return Err(Stop::Rules(format!(
                        "Cannot start {}: {error}.",
                        program.name()
                    )));
                }
            }
        }
        let name = self.programs[0].name();
        Err(Stop::Rules(match self.file {
            Some(_) => format!(
                "A .py file needs Python 3.8 or later, and there is no `{name}` on the PATH. Install Python."
            ),
            None => {
                format!("There is no program `{name}`. Check the name, and that it is on the PATH.")
            }
        }))
    }
}

fn with_settings(mut command: Command) -> Command {
    // Otherwise a set of texts has another order in each run.
    command.env("PYTHONHASHSEED", "0");
    // Each of NumPy's threads would take its share of the memory that the rules are allowed.
    command.env("OPENBLAS_NUM_THREADS", "1");
    command
}

/// An answer is a JSON object. Printing with no line break may have left something before it.
fn start_of_answer(line: &str) -> Option<usize> {
    let opens_an_object = |start: &usize| line[start + 1..].trim_start().starts_with(['"', '}']);
    let mut braces = line.match_indices('{').map(|(start, _)| start);
    braces
        .find(opens_an_object)
        .filter(|&start| start == 0 || line[start..].starts_with("{\""))
}
