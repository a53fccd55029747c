//! `plywise examine`: one student's program, or a whole class.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::base::{Json, json};
use clap::error::ErrorKind;
use clap::{Args, Error};

use super::console::{Console, Exit};
use super::disk_storage::DiskStorage;
use super::options::seconds;
use super::signals::INTERRUPT;
use crate::base::syntax::{decimal, parse_all};
use crate::base::{Stop, Value, Watch};
use crate::command::{Setting, read_player};
use crate::examine::findings::Findings;
use crate::examine::json as data;
use crate::examine::marking::{MAX_POSITIONS, RunFailure, TestPlan, TestSet};
use crate::examine::program::{Program, interview};
use crate::examine::save::{folder_for, save};
use crate::examine::text::class::Register;
use crate::examine::text::{self as words};
use crate::games::{Numbering, State};
use crate::player::Player;
use crate::search::Side;
use crate::session::Storage;
use crate::view::spreadsheet;
use crate::workbench::{Failure, Workbench};

const EXAMPLES: &str = "\
The program reads a line such as `XO./.X./... O` and prints a move such as
`c3`, again and again. It may also exit after each answer.

Examples:
  plywise examine --game classic -- python3 player.py
  plywise examine --against \"average depth 2\" -- java Player.java
  plywise examine --game classic --csv --each *.py -- python3 \"{}\"";

/// Unless `--seed` is given the sample is always the same, so that a mark can be repeated.
const USUAL_SEED: u64 = 1;

#[derive(Args)]
#[command(after_help = EXAMPLES, next_help_heading = "Examination")]
pub(super) struct Examine {
    /// Whose best moves are right
    #[arg(long, value_name = "PLAYER", default_value = "perfect", value_parser = player)]
    against: PlayerSettings,
    /// The share that must be right
    #[arg(long, value_name = "PERCENT", default_value = "100", value_parser = percent)]
    min: Value,
    /// Ask only for the moves of one side
    #[arg(long, value_name = "x|o", value_parser = side)]
    side: Option<Side>,
    /// The side that begins a game
    #[arg(long, value_name = "x|o", default_value = "x", value_parser = side)]
    first: Side,
    /// Ask a sample of this size
    #[arg(long, value_name = "N", value_parser = positions)]
    positions: Option<usize>,
    /// The time allowed for each answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    move_time: Duration,
    /// Write the simplest failures as scripts
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Run it for each file, in place of {}
    #[arg(long, value_name = "FILE", num_args = 1..)]
    pub each: Vec<PathBuf>,
    /// Write a row for each program, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[arg(from_global)]
    seed: Option<u64>,
    /// The program and its arguments
    #[arg(last = true, required = true, help_heading = None)]
    program: Vec<OsString>,
}

/// Under its own name, clap takes this for one value.
type PlayerSettings = Vec<Setting>;

/// How one program fared.
type Sitting = Result<Findings, RunFailure>;

/// `bench` holds what `--game` and `--numbering` say.
pub(super) fn run(task: &Examine, bench: &Workbench, console: &Console) -> Result<(), Exit> {
    let program = Program(task.program.clone());
    if !task.each.is_empty() && !program.has_placeholder() {
        let message = "--each needs {} where each file belongs, as in `-- python3 {}`.\n";
        Error::raw(ErrorKind::MissingRequiredArgument, message).exit();
    }
    let examiner = Examiner {
        task,
        console,
        numbering: bench.settings().numbering().unwrap_or(Numbering::FromOne),
    };
    let plan: TestPlan = task.plan(bench.state());
    task.save
        .as_deref()
        .map_or(Ok(()), |folder| DiskStorage::new().make_folder(folder))
        .map_err(|failure| console.complain(&failure))?;
    if task.each.is_empty() && !task.csv {
        examiner.one(plan, &program)
    } else {
        examiner.class(plan, &program)
    }
}

impl Examine {
    fn plan(&self, game: &State) -> TestPlan {
        let apply = |player: Player, setting: &Setting| setting.apply(player);
        TestPlan {
            start: game.start(self.first),
            standard: self.against.iter().fold(Player::default_for(game), apply),
            side: self.side,
            positions: self.positions,
            seed: self.seed.unwrap_or(USUAL_SEED),
            pass_mark: self.min.clone(),
        }
    }
}

struct Examiner<'a> {
    task: &'a Examine,
    console: &'a Console,
    numbering: Numbering,
}

impl Examiner<'_> {
    fn sit(&self, test_set: &TestSet, program: &Program, watch: &Watch) -> Result<Sitting, Stop> {
        Ok(
            match interview(program, test_set, self.task.move_time, watch)? {
                Ok(answers) => Ok(Findings::of(test_set, &answers, self.numbering, watch)?),
                Err(run_failure) => Err(run_failure),
            },
        )
    }

    /// The whole report on one program.
    fn one(&self, plan: TestPlan, program: &Program) -> Result<(), Exit> {
        let console: &Console = self.console;
        let work = |watch: &Watch| -> Result<(Sitting, TestSet), Failure> {
            let test_set = TestSet::set(plan, watch)?;
            Ok((self.sit(&test_set, program, watch)?, test_set))
        };
        let (sitting, test_set) = console
            .watched(work)
            .map_err(|failure| console.complain(&failure))?;
        let shown: Result<(), Exit> = match &sitting {
            _ if console.is_json => console.print_json(&data::answer(&test_set, &sitting)),
            Ok(findings) => console.print(&words::show(&test_set, findings)),
            Err(_) => Ok(()),
        };
        let findings: Findings = sitting.map_err(|run_failure| {
            console.warn(&words::run_failure::show(&run_failure));
            Exit::Failed
        })?;
        if let Some(folder) = &self.task.save {
            self.save(folder, &test_set, &findings)?;
            console.warn(&words::saved(folder, findings.examples.len()));
        }
        // A failure counts, whether or not anyone is still reading.
        if findings.passed {
            shown
        } else {
            Err(Exit::Failed)
        }
    }

    /// A line for each program, going on past failures. `--timeout` applies to each.
    fn class(&self, plan: TestPlan, program: &Program) -> Result<(), Exit> {
        let (task, console) = (self.task, self.console);
        let mut students: Vec<(PathBuf, Program)> = task
            .each
            .iter()
            .map(|file| (file.clone(), program.for_file(file)))
            .collect();
        if students.is_empty() {
            students.push((program.to_string().into(), program.clone()));
        }
        let register = Register::new(students.iter().map(|(file, _)| file.display().to_string()));

        let _held = INTERRUPT.hold();
        let test_set: TestSet = console
            .watched(|watch| TestSet::set(plan, watch))
            .map_err(|stop| console.complain(&stop.into()))?;
        if task.csv {
            console.write(&spreadsheet::row(data::COLUMNS))
        } else {
            console.print(&register.heading(&test_set))
        }?;

        let (mut tried, mut passed, mut saving): (usize, usize, Result<(), Exit>) = (0, 0, Ok(()));
        for (file, program) in students.iter().take_while(|_| !INTERRUPT.has_arrived()) {
            let name: String = file.display().to_string();
            let (answer, line): (Json, _) =
                match console.watched(|watch| self.sit(&test_set, program, watch)) {
                    Err(Stop::Interrupted) => break,
                    Err(stop) => (data::stopped(&stop), register.unmarked(&name, "timed out")),
                    Ok(sitting) => {
                        if let (Ok(findings), Some(folder)) = (&sitting, &task.save) {
                            let own: PathBuf = if task.each.is_empty() {
                                folder.clone()
                            } else {
                                folder_for(folder, file)
                            };
                            saving = saving.and(self.save(&own, &test_set, findings));
                        }
                        (
                            data::answer(&test_set, &sitting),
                            register.entry(&name, &sitting),
                        )
                    }
                };
            (tried, passed) = (
                tried + 1,
                passed + usize::from(answer["passed"] == Json::Bool(true)),
            );
            if passed < tried {
                console.note_failure();
            }
            let answer = json!({"file": name}).extended(answer);
            match (task.csv, console.is_json) {
                (true, _) => console.write(&spreadsheet::row(data::row(&answer)))?,
                (_, true) => console.print_json(&answer)?,
                _ => console.print(&line)?,
            }
        }

        let summary = words::class::summary(passed, tried, students.len() - tried);
        if task.csv || console.is_json {
            console.warn(&summary);
        } else {
            console.print(&summary)?;
        }
        if passed == students.len() {
            saving
        } else {
            Err(Exit::Failed)
        }
    }

    /// The marks stand even if the scripts cannot be written, so that is only said on standard error.
    fn save(&self, folder: &Path, test_set: &TestSet, findings: &Findings) -> Result<(), Exit> {
        save(
            &DiskStorage::new(),
            folder,
            &test_set.plan,
            &findings.examples,
        )
        .map_err(|failure| {
            self.console.warn(&self.console.worded(&failure));
            Exit::Failed
        })
    }
}

fn player(text: &str) -> Result<PlayerSettings, String> {
    read_player(text).map_err(|error| error.message)
}

fn percent(text: &str) -> Result<Value, String> {
    let share: Option<Value> = parse_all(text.trim_end_matches('%'), decimal).ok();
    share
        .filter(|share| *share <= 100.into())
        .ok_or("Give a number from 0 to 100, such as 95.".into())
}

fn positions(text: &str) -> Result<usize, String> {
    let count: Option<usize> = text
        .parse()
        .ok()
        .filter(|count| (1..=MAX_POSITIONS).contains(count));
    count.ok_or(format!("Give a number from 1 to {MAX_POSITIONS}."))
}

fn side(text: &str) -> Result<Side, String> {
    Side::named(text).ok_or("Choose x or o.".into())
}
