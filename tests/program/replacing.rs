//! The rule for every write: nothing in a file is lost without a yes or `--force`.

use crate::harness::{Sandbox, files_in};

const CLUB: &str = "[Black \"Ann\"]\n[White \"Bo\"]\n1. 11-15 23-19 *\n\n\
                    [Black \"Cy\"]\n[White \"Di\"]\n1. 9-13 *\n";

#[test]
fn with_no_terminal_only_force_replaces_what_would_be_lost() {
    for (file, content, commands) in [
        ("club.pdn", CLUB, "load club.pdn game 1; save club.pdn"),
        ("g.json", r#"["b2"]"#, "export g.json"),
        ("g.json", r#"["b2"]"#, "load g; export g.json"),
        ("g.json", r#"["b2"]"#, "record g"),
        ("g.json", r#"["b2"] // Mine"#, "load g; save g"),
        ("player.py", "print()", "save player.py"),
        ("t.svg", "<svg/>", "save t.svg"),
        ("exam.tex", r"\documentclass{exam}", "export exam.tex"),
        (
            "index.html",
            "<!DOCTYPE html><title>Mine",
            "export index.html",
        ),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(file, content);
        for run in [sandbox.run(&["-c", commands]), sandbox.pipe(&[], commands)] {
            assert_eq!(run.status, 1, "{commands}");
            assert!(
                run.err.contains(file) && run.err.contains("--force"),
                "{run:?}"
            );
            assert_eq!(sandbox.read(file), content);
        }
        assert_eq!(sandbox.run(&["--force", "-c", commands]).status, 0);
        assert_ne!(sandbox.read(file), content);
    }
}

#[test]
fn what_loses_nothing_needs_no_force() {
    let sandbox = Sandbox::new();
    sandbox.write("empty.json", "");
    for commands in ["set seed 1; b2; save g", "set seed 1; export tree.json"] {
        sandbox.answers(commands);
        sandbox.answers(commands);
    }
    sandbox.answers("load g; go; save g; go; save g; save empty");
    for picture in ["t.html", "t.svg", "t.dot", "t.tex"] {
        sandbox.answers(&format!("export {picture} board"));
        let board = sandbox.read(picture);
        sandbox.answers(&format!("export {picture} 1"));
        assert_ne!(sandbox.read(picture), board);
        sandbox.answers(&format!("new classic; export {picture} board"));
    }
}

#[test]
fn a_class_is_refused_before_any_program_runs() {
    let sandbox = Sandbox::new();
    std::fs::create_dir_all(sandbox.path("fb/b.py.failures")).unwrap();
    sandbox.write("fb/b.py.failures/failure-01.json", "Mine");
    let examine = "examine --game classic --save fb --each a.py b.py -- absent {}";
    let run = sandbox.run(&Vec::from_iter(examine.split(' ')));
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert!(run.err.contains("failure-01.json") && run.err.contains("--force"));

    sandbox.run(&Vec::from_iter(
        ["--force"].into_iter().chain(examine.split(' ')),
    ));
    assert_eq!(sandbox.read("fb/b.py.failures/failure-01.json"), "Mine");
}

#[test]
fn load_lists_what_there_is_to_choose_from() {
    let sandbox = Sandbox::new();
    assert!(sandbox.text("load").contains("no saved game"));
    sandbox.write("club.pdn", CLUB);
    sandbox.write("player.py", "");
    assert!(sandbox.text("load").contains("This folder has club.pdn."));
    let run = sandbox.run(&["-c", "load club.pdn"]);
    assert_eq!(
        run.out,
        "1  Ann against Bo; 2 moves\n2  Cy against Di; 1 move\n"
    );
    assert!(run.err.contains("`load club.pdn game 2`"));
    assert_eq!(files_in(&sandbox.path("")).len(), 2);
}
