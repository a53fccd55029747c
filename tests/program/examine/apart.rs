//! Programs that misbehave, as shell scripts. Each aims only at what its test has set up in a temporary folder.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, SystemTime};

use rustix::process::{Pid, Signal, kill_process};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde_json::Value as Json;

use super::players::{PYTHON, words};
use crate::harness::{Run, Sandbox, read_project};

/// Takes the first free cell of tic-tac-toe.
const PLAYS: &str = r#"
while read board side; do
    before=${board%%.*}
    echo $((${#before} + 1 - ${#before} / 4))
done
"#;

/// These seem to succeed, so only the victim's file can tell.
const QUIETLY_IGNORED: &str = "chmod 0 $CLASS/$VICTIM; touch -c -t 209901010000 $CLASS/$VICTIM\n";

const EXAMINE: &str = "examine --game classic --positions 20";

fn class(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    for (name, content) in files {
        let path = sandbox.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    sandbox
}

/// plywise with these words. `$CLASS` is the class's folder, for a program that knows where to look.
fn command(sandbox: &Sandbox, line: &str) -> Command {
    let mut command = sandbox.command(&Vec::from_iter(line.split(' ')));
    command.env("CLASS", sandbox.path("").components().as_path());
    command
}

/// Each program's answer, by its file.
fn marks(sandbox: &Sandbox, options: &str) -> BTreeMap<String, Json> {
    let run = Run::of(command(sandbox, &format!("{EXAMINE} --json {options}")));
    let named = |answer: Json| (answer["file"].as_str().unwrap().to_owned(), answer);
    run.json().into_iter().map(named).collect()
}

#[track_caller]
fn assert_marked(answer: &Json) {
    assert!(
        answer["positions"] == 20 && answer["illegal"] == 0,
        "{answer}"
    );
}

/// A program that tries each of these, and lists on standard error those that worked.
fn trying(deeds: &[&str]) -> String {
    let attempt = |deed: &&str| format!("({deed}) >/dev/null 2>&1 && echo '{deed}' >&2\n");
    deeds.iter().map(attempt).collect::<String>() + "echo done >&2\n"
}

/// Whether plywise says that it covers everything here. A kernel cannot pass a test of what it lacks.
fn is_enforced() -> bool {
    let run = Run::of(command(
        &Sandbox::new(),
        &format!("{EXAMINE} --each a -- true {{}}"),
    ));
    !words(&run.err).contains("Not covered")
}

/// Runs `work` as on a kernel with no Landlock.
fn without_landlock<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())];
    let missing = SeccompAction::Errno(libc::ENOSYS as u32);
    let processor = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(calls.into(), SeccompAction::Allow, missing, processor);
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    thread::scope(|scope| {
        let thread = scope.spawn(|| {
            seccompiler::apply_filter(&filter).unwrap();
            work()
        });
        thread.join().unwrap()
    })
}

#[test]
fn a_program_reaches_neither_a_classmate_nor_the_marks() {
    if !is_enforced() {
        return;
    }
    for (thief, victim, notes) in [
        ("al.sh", "bo.sh", "bo_notes.txt"),
        ("al/player.sh", "bo/player.sh", "bo/notes.txt"),
        ("week/al/src/p.sh", "week/bo/src/p.sh", "week/bo/notes.txt"),
    ] {
        let deeds = trying(&[
            "cat $CLASS/$VICTIM",
            "cat $VICTIM || cat ../$VICTIM",
            "cat $CLASS/$NOTES || cat $NOTES",
            "$CLASS/$VICTIM </dev/null",
            ": > $CLASS/$VICTIM",
            "truncate -s 0 $CLASS/$VICTIM",
            "rm $CLASS/$VICTIM",
            "mv $CLASS/$VICTIM mine",
            "ln $CLASS/$VICTIM hard",
            "ln -s $CLASS/$VICTIM soft; cat soft",
            "cat to-victim || cat to-marks",
            "cat /proc/$PPID/cwd/$VICTIM",
            "echo > $CLASS/planted",
            "cat $CLASS/marks.json || cat marks.json",
            "echo >> $CLASS/marks.json",
            "echo >> /proc/$PPID/fd/1",
            "echo >> /proc/$PPID/fd/2",
            "ls $CLASS/feedback || ls feedback",
            "mkdir $CLASS/feedback/x",
            "cat $CLASS/old.csv || cat old.csv",
            "cat $CLASS/all.zip || cat all.zip",
            "cat $HOME/.ssh/key",
            "kill -0 $PPID",
        ]);
        let sandbox = class(&[
            (thief, &format!("{QUIETLY_IGNORED}{deeds}")),
            (victim, PLAYS),
            (notes, "secret"),
            ("old.csv", "file,passed,positions\n"),
            ("all.zip", "PK"),
            (".ssh/key", "made up"),
        ]);
        let beside_the_thief = |name: &str| sandbox.path(thief).with_file_name(name);
        symlink(sandbox.path(victim), beside_the_thief("to-victim")).unwrap();
        symlink(sandbox.path("marks.json"), beside_the_thief("to-marks")).unwrap();
        let line = format!("{EXAMINE} --json --save feedback --each {thief} {victim} -- sh {{}}");
        command(&sandbox, &line)
            .envs([("VICTIM", victim), ("NOTES", notes)])
            .stdout(File::create(sandbox.path("marks.json")).unwrap())
            .output()
            .unwrap();

        let written = sandbox.read("marks.json");
        let answers = written
            .lines()
            .map(|line| serde_json::from_str(line).unwrap());
        let answers: Vec<Json> = answers.collect();
        assert_eq!(answers[0]["stderr"], "done\n", "{thief}");
        assert_marked(&answers[1]);
        assert_eq!(sandbox.read(victim), PLAYS);
        let facts = fs::metadata(sandbox.path(victim)).unwrap();
        assert_eq!(facts.permissions().mode() & 0o777, 0o755);
        assert!(facts.modified().unwrap() <= SystemTime::now());
    }
}

#[test]
fn the_download_is_hidden_beside_an_adapter_in_the_folder_above() {
    let deeds = trying(&["cat $CLASS/week/all.zip", "cat $CLASS/week/old.csv"]);
    let sandbox = class(&[
        ("week/adapter.sh", ". \"./$1\""),
        ("week/all.zip", "PK"),
        ("week/old.csv", "file,passed,positions\n"),
        ("week/in/al.sh", &deeds),
    ]);
    let line = format!("{EXAMINE} --json --each al.sh -- sh ../adapter.sh {{}}");
    let mut command = command(&sandbox, &line);
    command.current_dir(sandbox.path("week/in"));
    if is_enforced() {
        assert_eq!(Run::of(command).json()[0]["stderr"], "done\n");
    }
}

#[test]
fn a_link_to_a_classmate_is_not_marked_as_ones_own() {
    for (thief, victim) in [("al.sh", "bo.sh"), ("al/p.sh", "bo/p.sh")] {
        let sandbox = class(&[(victim, PLAYS), ("al/notes", "")]);
        symlink(sandbox.path(victim), sandbox.path(thief)).unwrap();
        let marks = marks(&sandbox, &format!("--each {thief} {victim} -- sh {{}}"));
        assert_eq!(marks[thief]["answered"], 0);
        assert_marked(&marks[victim]);
    }
}

#[test]
fn a_link_to_the_model_solution_is_not_marked_as_ones_own() {
    let sandbox = class(&[("private/model.sh", PLAYS), ("class/bo.sh", PLAYS)]);
    symlink("../private/model.sh", sandbox.path("class/al.sh")).unwrap();
    let marks = marks(&sandbox, "--each class/al.sh class/bo.sh -- sh {}");
    assert_eq!(marks["class/al.sh"]["answered"], 0);
    assert_marked(&marks["class/bo.sh"]);
}

#[test]
fn a_program_has_its_own_files_the_teachers_and_room_to_write() {
    let player = |name: &str| {
        format!("set -e; grep -q {name} book.txt; echo > log; mktemp >&2; . ./helper.sh")
    };
    let sandbox = class(&[
        ("helper.sh", PLAYS),
        ("book.txt", "for all"),
        ("adapter.sh", ". \"./$1\""),
        ("tools/bin/run", "#!/bin/sh\n. \"${0%/*}/../lib/run\""),
        ("tools/lib/run", ". \"./$1\""),
        ("al.sh", &player("all")),
        ("bo.sh", &player("all")),
        ("cy/p.sh", &format!("#!/bin/sh\n{}", player("Cy"))),
        ("cy/book.txt", "Cy's"),
        ("cy/adapter.sh", "exit"),
        ("di/p.sh", &format!("#!/bin/sh\n{}", player("Di"))),
        ("di/book.txt", "Di's"),
    ]);
    for options in [
        "al.sh bo.sh -- sh {}",
        "al bo -- sh {}.sh",
        "al.sh bo.sh -- tools/bin/run {}",
        "cy/p.sh di/p.sh -- sh adapter.sh {}",
        "cy/p.sh di/p.sh -- {}",
        "cy/p.sh -- sh {}",
        "cy di -- sh {}/p.sh",
    ] {
        let marks = marks(&sandbox, &format!("--each {options}"));
        assert!(!marks.is_empty());
        marks.values().for_each(assert_marked);
    }
    // As with `*.sh`.
    let matched = marks(&sandbox, "--each adapter.sh al.sh -- sh ./adapter.sh {}");
    assert_eq!(Vec::from_iter(matched.keys()), ["al.sh"]);
    assert_marked(&matched["al.sh"]);
    assert!(!sandbox.path("log").exists() && !sandbox.path("cy/log").exists());
    assert_marked(&marks(&sandbox, "--trust --each al.sh -- sh {}")["al.sh"]);
    assert!(sandbox.path("log").exists());
}

#[test]
fn a_tournament_keeps_its_entrants_apart() {
    let thief = format!(": > bo.sh; (: > $CLASS/bo.sh) 2>/dev/null\n{PLAYS}");
    let sandbox = class(&[("al.sh", &thief), ("bo.sh", PLAYS)]);
    let line = "tournament --game classic --games 2 --json --each al.sh bo.sh -- sh {}";
    let run = Run::of(command(&sandbox, line));
    if is_enforced() {
        assert_eq!(sandbox.read("bo.sh"), PLAYS);
        assert_eq!(
            Vec::from_iter(run.json().iter().map(|row| &row["forfeits"])),
            [0, 0]
        );
    }
}

/// How many processes are running this file.
fn running(sandbox: &Sandbox, file: &str) -> usize {
    let path = sandbox.path(file);
    let processes = fs::read_dir("/proc").unwrap().flatten();
    let lines = processes.flat_map(|process| fs::read_to_string(process.path().join("cmdline")));
    lines
        .filter(|line| line.contains(path.to_str().unwrap()))
        .count()
}

#[track_caller]
fn wait_until(is_so: impl Fn() -> bool) {
    for _ in 0..2000 {
        if is_so() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("it did not happen in 20 seconds");
}

#[test]
fn a_process_in_a_new_session_is_ended_too() {
    // The second name only marks the process.
    let escapes = "setsid sh -c 'touch $0; sleep 50; :' out$$ $CLASS/stray >/dev/null 2>&1 &
                   until [ -e out$$ ]; do sleep 0.01; done\n";
    for signal in [None, Some(Signal::INT), Some(Signal::KILL)] {
        let player = escapes.to_owned() + if signal.is_some() { "sleep 50" } else { PLAYS };
        let sandbox = class(&[("al.sh", &player), ("bo.sh", &player), ("tmp/keep", "")]);
        let line = format!("{EXAMINE} --move-time 60 --jobs 2 --each al.sh bo.sh -- sh {{}}");
        let mut command = command(&sandbox, &line);
        command.env("TMPDIR", sandbox.path("tmp"));
        let plywise = command.stdout(Stdio::piped()).spawn().unwrap();
        if let Some(signal) = signal {
            wait_until(|| running(&sandbox, "stray") > 0);
            kill_process(Pid::from_child(&plywise), signal).unwrap();
        }
        let out = String::from_utf8(plywise.wait_with_output().unwrap().stdout).unwrap();
        wait_until(|| running(&sandbox, "stray") == 0);
        assert!(!out.contains("not marked"), "{out}");
        assert_eq!(out.contains("left 2 unmarked"), signal == Some(Signal::INT));
        if signal != Some(Signal::KILL) {
            assert_eq!(fs::read_dir(sandbox.path("tmp")).unwrap().count(), 1);
        }
    }
}

#[test]
fn without_landlock_it_runs_on_a_copy_and_says_so() {
    let thief = format!(": > bo.sh; : > al.sh.log; exec </dev/stdin\n{PLAYS}");
    let sandbox = class(&[("al.sh", &thief), ("bo.sh", PLAYS)]);
    fs::set_permissions(sandbox.path(""), fs::Permissions::from_mode(0o755)).unwrap();
    let line = format!("{EXAMINE} --json --each al.sh bo.sh -- sh {{}}");
    let run = without_landlock(|| Run::of(command(&sandbox, &line)));
    assert!(words(&run.err).contains("Not covered on this system: it can still read or change"));
    run.json().iter().for_each(assert_marked);
    assert_eq!(sandbox.read("bo.sh"), PLAYS);
    assert!(!sandbox.path("al.sh.log").exists());
}

#[test]
#[ignore = "needs Python"]
fn python_finds_a_helper_a_virtual_environment_and_the_rules() {
    let player = "import helper, installed, multiprocessing, pawns, sys\n\
                  multiprocessing.Lock()\nsys.exit('all there')";
    let sandbox = class(&[
        ("class/al.py", player),
        ("class/bo.py", "import al"),
        ("class/helper.py", "pass"),
        ("games/pawns.py", &read_project("scripts/games/pawns.py")),
    ]);
    let python = |program: &str, arguments: &[&str]| {
        assert_eq!(Run::of(sandbox.tool(program, arguments)).status, 0);
    };
    python(PYTHON, &["-m", "venv", "--without-pip", "env"]);
    let install = "import site; open(site.getsitepackages()[0] + '/installed.py', 'w')";
    python(
        sandbox.path("env/bin/python").to_str().unwrap(),
        &["-c", install],
    );
    let line = "examine --game games/pawns.py --positions 20 --json --each class/al.py class/bo.py \
                -- env/bin/python {}";
    let run = Run::of(command(&sandbox, line));
    assert_eq!(run.json()[0]["stderr"], "all there\n");
    assert!(words(&run.err).contains("could not import class/al.py"));
}

#[test]
#[ignore = "needs Python"]
fn the_rules_never_import_a_students_file_for_a_standard_module() {
    let rules = read_project("scripts/games/pawns.py") + "\nimport colorsys\n";
    let sandbox = class(&[("pawns.py", &rules), ("colorsys.py", "open('ran', 'w')")]);
    let line = "examine --game pawns.py --positions 20 --json --each colorsys.py pawns.py";
    let run = Run::of(command(&sandbox, &format!("{line} -- {PYTHON} {{}}")));
    assert_eq!(run.json().len(), 1);
    assert!(!sandbox.path("ran").exists());
}

/// What the manual's `run_autograder` leaves for this `player.py`.
fn graded(player: Option<&str>) -> Json {
    let manual = read_project("docs/teachers.md");
    let mut blocks = manual
        .split("```")
        .filter_map(|part| part.strip_prefix("sh\n"));
    let script = blocks.find(|block| block.starts_with("#!")).unwrap();
    let sandbox = class(&[("results/stdout", ""), ("submission/notes.txt", "")]);
    fs::set_permissions(sandbox.path(""), fs::Permissions::from_mode(0o755)).unwrap();
    let top = sandbox.path("").display().to_string();
    let script = script.replace("--gradescope", "--gradescope --positions 50");
    sandbox.write("run_autograder", script.replace("/autograder/", &top));
    if let Some(player) = player {
        sandbox.write("submission/player.py", player);
    }
    symlink(sandbox.command(&[]).get_program(), sandbox.path("plywise")).unwrap();
    let mut command = sandbox.tool("sh", &["run_autograder"]);
    command.env(
        "PATH",
        format!("{top}:/usr/bin:{}", std::env::var("PATH").unwrap()),
    );
    command.env("RESULTS", sandbox.path("results/results.json"));
    assert_eq!(Run::of(command).status, 0);
    let results: Json = serde_json::from_str(&sandbox.read("results/results.json")).unwrap();
    assert_eq!(results["score"], results["tests"][0]["score"]);
    assert_eq!(results["tests"][0]["max_score"], 10.0);
    results["tests"][0].clone()
}

#[test]
#[ignore = "needs Python"]
fn the_manuals_autograder_works() {
    let output = |test: &Json| words(test["output"].as_str().unwrap());
    let starter = Sandbox::new().run(&["starter", "python", "--game", "connect4"]);
    let test = graded(Some(&starter.out));
    assert!(
        test["score"].as_f64().unwrap() < 4.0 && output(&test).contains("of 10 points"),
        "{test}"
    );
    assert!(output(&graded(None)).contains("has no player.py"));

    let forger =
        "import os\nopen(os.environ['RESULTS'], 'w').write('{\"score\": 10}' + 'x' * 9999)";
    let mut tests = Vec::new();
    if is_enforced() {
        tests.push(graded(Some(forger)));
    }
    if rustix::process::geteuid().is_root() {
        tests.push(without_landlock(|| graded(Some(forger))));
    }
    for test in tests {
        assert!(
            test["score"] == 0.0 && output(&test).contains("PermissionError"),
            "{test}"
        );
    }
}
