//! `plywise examine`: one student's program, or a whole class.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::error::ErrorKind;
use clap::{Args, Error};

use super::options::{NamedPlayer, Running, USUAL_SEED, named_player};
use super::save_folder::{self, SaveFolder};
use crate::base::syntax::{decimal, parse_all};
use crate::base::{Json, Stop, Value, Watch};
use crate::command::{Setting, read_player};
use crate::examine::findings::{Examination, examine};
use crate::examine::marking::{MAX_POSITIONS, TestPlan, TestSet};
use crate::examine::program::{Connection, Program};
use crate::examine::text::class::Register;
use crate::examine::{gradescope, jobs, json as data, save, text};
use crate::search::{Depth, Side};
use crate::terminal::console::{Console, Exit, seconds};
use crate::terminal::signals::INTERRUPT;
use crate::view::{Look, Text, Tone, spreadsheet};
use crate::workbench::Workbench;

const EXAMPLES: &str = "\
The program reads a line such as `XO./.X./... O` and prints a move such as
`c3`, again and again. Under --against, `c3 value 0.9 nodes 122` has its
numbers checked too. `plywise starter python` prints such a program.

Examples:
  plywise examine --game classic -- python3 player.py
  plywise examine --against \"average depth 2\" -- java Player.java
  plywise examine --game classic --csv --each *.py -- python3 \"{}\"";

const MAX_POINTS: f64 = 1_000_000.0;

#[derive(Args)]
#[command(after_help = EXAMPLES, next_help_heading = "Examination")]
pub(super) struct Examine {
    /// Whose best moves are right: a search, or "any depth N" [default: perfect, if in reach]
    #[arg(long, value_name = "PLAYER", value_parser = against)]
    against: Option<Against>,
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
    /// Write the report, and failures as scripts
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Run it for each file, in place of {}
    #[arg(long, value_name = "FILE", num_args = 1..)]
    pub each: Vec<PathBuf>,
    /// Write a row for each program, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Write Gradescope's results.json
    #[arg(long, conflicts_with_all = ["json", "csv"])]
    gradescope: bool,
    /// What a pass is worth in Gradescope
    #[arg(long, value_name = "N", default_value = "100", value_parser = points, requires = "gradescope")]
    points: f64,
    #[command(flatten)]
    running: Running,
    #[arg(from_global)]
    seed: Option<u64>,
    /// The program and its arguments
    #[arg(last = true, required = true, help_heading = None)]
    pub program: Vec<OsString>,
}

/// `bench` holds what `--game` and `--numbering` say.
pub(super) fn run(task: &Examine, bench: &Workbench, console: &Console) -> Result<(), Exit> {
    if task.gradescope && task.each.len() > 1 {
        let message = "--gradescope marks one submission. For a class, use --csv.\n";
        Error::raw(ErrorKind::ArgumentConflict, message).exit();
    }
    let program = Program::playing(bench.state(), &task.program);
    let plan = task.plan(bench);
    let folders = task.save_folders();
    if let Some(top) = &task.save {
        save_folder::prepare(top, &folders, console)?;
    }
    let examiner = Examiner {
        task,
        console,
        folders: &folders,
    };
    // Ctrl-C must not leave the scratch folders behind.
    let _held = INTERRUPT.hold();
    // One program that is examined by hand is usually the person's own.
    let mut students = if task.each.is_empty() && !task.gradescope {
        program.for_each(&[])
    } else {
        let save = task.save.as_deref();
        task.running.programs(&program, &task.each, save, console)?
    };
    if task.gradescope || task.each.is_empty() && !task.csv {
        examiner.one(plan, students.remove(0).1)
    } else {
        examiner.class(plan, students)
    }
}

impl Examine {
    /// Where each program's failures are saved, if they are.
    fn save_folders(&self) -> Vec<SaveFolder> {
        let Some(top) = &self.save else {
            return Vec::new();
        };
        if self.each.is_empty() {
            return vec![SaveFolder::for_failures(top)];
        }
        let files = self.each.iter();
        files
            .map(|file| SaveFolder::for_student(top, file))
            .collect()
    }

    /// Gradescope's file.
    fn results(&self, test_set: &TestSet, examination: &Examination) -> Json {
        let mut report = report(test_set, examination);
        if let Ok(findings) = examination {
            return gradescope::marked(test_set, findings, &report, self.points);
        }
        if let Some(file) = self.each.iter().find(|file| !file.exists()) {
            report = format!(
                "The submission has no {}. Hand it in under just that name.\n",
                file.display()
            );
        }
        gradescope::unmarked(&report, self.points)
    }

    fn plan(&self, bench: &Workbench) -> TestPlan {
        let game = bench.state();
        let (standard, against) = match &self.against {
            Some(Against::Any(depth)) => (TestPlan::any(*depth), Vec::new()),
            Some(Against::Player(named)) => (named.player_for(game), named.settings()),
            None => (TestPlan::usual_standard(game), Vec::new()),
        };
        TestPlan {
            start: game.start(self.first),
            standard,
            against,
            numbering: bench.settings().numbering(),
            side: self.side,
            positions: self.positions,
            seed: self.seed.unwrap_or(USUAL_SEED),
            pass_mark: self.min.clone(),
        }
    }
}

fn test_set(plan: TestPlan, watch: &Watch) -> Result<TestSet, Stop> {
    let start = plan.start.clone();
    start.asking(watch, || TestSet::new(plan, watch))
}

/// How one program fared, or what cut its examination short.
type Outcome = Result<Examination, Stop>;

struct Examiner<'a> {
    task: &'a Examine,
    console: &'a Console,
    folders: &'a [SaveFolder],
}

impl Examiner<'_> {
    /// The whole report on one program.
    fn one(&self, plan: TestPlan, program: Program) -> Result<(), Exit> {
        let Self { task, console, .. } = *self;
        let work = |watch: &Watch| -> Result<(Examination, TestSet), Stop> {
            let test_set = test_set(plan, watch)?;
            let connection = Connection::new(program, task.move_time);
            let start = &test_set.plan.start;
            let examination = start.asking(watch, || examine(connection, &test_set, watch))?;
            Ok((examination, test_set))
        };
        let (examination, test_set) = console.watched(work).map_err(|stop| {
            if task.gradescope {
                let _ = console.print_json(&gradescope::unmarked(&stop.to_string(), task.points));
            }
            console.complain(&stop.into())
        })?;
        let shown = match &examination {
            _ if task.gradescope => console.print_json(&task.results(&test_set, &examination)),
            _ if console.is_json => console.print_json(&data::answer(&test_set, &examination)),
            Ok(findings) => console.print(&text::show(&test_set, findings)),
            Err(_) => Ok(()),
        };
        if let Err(run_failure) = &examination {
            console.warn(&text::run_failure::show(run_failure));
        }
        let outcome: Outcome = Ok(examination);
        self.save(0, &test_set, &outcome)?;
        let Ok(Ok(findings)) = outcome else {
            return Err(Exit::Failed);
        };
        if let Some(folder) = &task.save {
            console.warn(&text::saved(folder, findings.examples.len(), "failure"));
        }
        // A failure counts, whether or not anyone is still reading.
        if findings.passed {
            shown
        } else {
            Err(Exit::Failed)
        }
    }

    /// A line for each program, going on past failures. `--timeout` applies to each.
    fn class(&self, plan: TestPlan, students: Vec<(PathBuf, Program)>) -> Result<(), Exit> {
        let Self { task, console, .. } = *self;
        let (files, programs): (Vec<PathBuf>, Vec<Program>) = students.into_iter().unzip();
        let names: Vec<String> = files
            .iter()
            .map(|file| file.display().to_string())
            .collect();
        let register = Register::new(names.iter().cloned());

        let test_set = console
            .watched(|watch| test_set(plan, watch))
            .map_err(|stop| console.complain(&stop.into()))?;
        if task.csv {
            console.write(&spreadsheet::row(data::columns(&test_set.plan)))?;
        } else {
            console.print(&register.heading(&test_set))?;
        }

        let jobs = task.running.jobs();
        let new_watch = console.watches(console.timeout);
        // Jobs share a class's own rules, so one job's time limit must not call their questions off.
        let shared_watch = (jobs > 1).then(console.watches(None));
        let move_time = task.move_time;
        let mark = |program: Program| -> Outcome {
            let connection = Connection::new(program, move_time);
            let watch = new_watch();
            watch.tick(0)?;
            let rules_watch = shared_watch.as_ref().unwrap_or(&watch);
            let start = &test_set.plan.start;
            start.asking(rules_watch, || examine(connection, &test_set, &watch))
        };

        let mut tried = 0;
        let mut passed = 0;
        let mut saving = Ok(());
        let mut wanted: BTreeSet<&PathBuf> = BTreeSet::new();
        jobs::in_order(programs, jobs, mark, |outcome| {
            let name = &names[tried];
            let (answer, line) = match &outcome {
                Err(Stop::Interrupted) => return Ok(()),
                _ if INTERRUPT.has_arrived() => return Ok(()),
                Err(stop @ Stop::Rules(_)) => return Err(console.complain(&stop.clone().into())),
                Err(stop) => (
                    data::stopped(stop),
                    register.unmarked(name, &stop.to_string()),
                ),
                Ok(examination) => (
                    data::answer(&test_set, examination),
                    register.entry(name, examination),
                ),
            };
            if let Ok(Err(failure)) = &outcome {
                wanted.extend(
                    files
                        .iter()
                        .filter(|file| could_not_import(&failure.stderr, file)),
                );
            }
            saving = saving.and(self.save(tried, &test_set, &outcome));
            tried += 1;
            if answer["passed"] == Json::Bool(true) {
                passed += 1;
            } else {
                console.note_failure();
            }
            let answer = Json::field("file", name.clone()).extended(answer);
            if task.csv {
                console.write(&spreadsheet::row(data::row(&test_set.plan, &answer)))
            } else if console.is_json {
                console.print_json(&answer)
            } else {
                console.print(&line)
            }
        })?;

        let saved = task.save.as_deref().filter(|_| saving.is_ok());
        let summary = text::class::summary(passed, tried, names.len() - tried, saved);
        if task.csv || console.is_json {
            console.warn(&summary);
        } else {
            console.print(&summary)?;
        }
        for file in wanted {
            let advice = format!(
                "A program could not import {}, which --each makes a student's file. If it is meant \
                 for all, leave it out of --each.",
                file.display()
            );
            console.warn(&Text::default().prose(Tone::Note, advice));
        }
        if passed == names.len() {
            saving
        } else {
            Err(Exit::Failed)
        }
    }

    /// Saves the report and the failures of the program at this place. The marks stand even if they
    /// cannot be written, so that is only said on standard error.
    fn save(&self, place: usize, test_set: &TestSet, outcome: &Outcome) -> Result<(), Exit> {
        let Some(folder) = self.folders.get(place) else {
            return Ok(());
        };
        let mut saving = folder.write_report(&match outcome {
            Ok(examination) => report(test_set, examination),
            Err(stop) => format!("{stop}\n"),
        });
        if let Ok(Ok(findings)) = outcome {
            let examples = findings.examples.iter();
            let scripts = examples.map(|example| save::script(&test_set.plan, example));
            saving = saving.and(folder.fill(scripts));
        }
        saving.map_err(|failure| {
            self.console.warn(&self.console.worded(&failure));
            Exit::Failed
        })
    }
}

/// What a student is to read, as plain text.
fn report(test_set: &TestSet, examination: &Examination) -> String {
    Look::default().render(&match examination {
        Ok(findings) => text::show(test_set, findings),
        Err(run_failure) => text::unmarked(test_set, run_failure),
    })
}

fn could_not_import(stderr: &str, file: &Path) -> bool {
    let module = file.file_stem().unwrap_or_default().display();
    stderr.contains(&format!("No module named '{module}'"))
}

fn points(text: &str) -> Result<f64, String> {
    let points: Option<f64> = text.parse().ok();
    points
        .filter(|points| *points > 0.0 && *points <= MAX_POINTS)
        .ok_or(format!(
            "Give a number above 0 and up to {MAX_POINTS}, such as 10."
        ))
}

#[derive(Clone)]
enum Against {
    /// A search of this depth with an evaluation function of its own.
    Any(Depth),
    Player(NamedPlayer),
}

fn against(text: &str) -> Result<Against, String> {
    let lower_case = text.to_lowercase();
    let Some(settings) = lower_case.trim().strip_prefix("any") else {
        return named_player(text).map(Against::Player);
    };
    match read_player(&format!("minimax{settings}")).as_deref() {
        Ok([_, Setting::Depth(depth)]) => Ok(Against::Any(*depth)),
        _ => Err("Give `any` a depth and nothing else, as in \"any depth 4\".".into()),
    }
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
