//! The program without a terminal: arguments, pipes and exit statuses.

use std::io::Read;
use std::process::{Output, Stdio};

use crate::harness::Sandbox;

#[test]
fn the_first_failure_ends_the_run() {
    let run = Sandbox::new().run(&["--json", "-c", "a1; a1; help"]);
    let answers = run.json();
    assert_eq!(run.status, 1);
    assert_eq!(answers.len(), 2);
    assert_eq!(answers[1]["error"], run.err.trim_end());
    assert_eq!(Sandbox::new().run(&["-c", "quit; nonsense"]).status, 0);
}

#[test]
fn bad_arguments_exit_with_2() {
    for arguments in [
        &["--wat"][..],
        &["replay"],
        &["--timeout", "-1"],
        &["--game", "9x9 k5"],
        &["--game", "4x4"],
        &["-c", "go", "lessons"],
    ] {
        assert_eq!(Sandbox::new().run(arguments).status, 2, "{arguments:?}");
    }
}

#[test]
fn piped_input_may_be_untidy() {
    let input = "\u{feff}NEW\u{a0}Classic # small\r\n\r\n  setup\r\n X | O |   \r\n---+---+---\r\n   | X |   \r\n---+---+---\r\n   |   |   \r\nboard";
    let answers = Sandbox::new().answers(input);
    assert_eq!(answers.len(), 3);
    assert_eq!(answers[2]["board"].as_str(), Some("XO./.X./..."));
    let utf16: Vec<u8> = format!("{input}\r\n")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(
        Sandbox::new()
            .pipe(&["--json", "--seed", "1"], utf16)
            .json(),
        answers
    );
    assert_eq!(
        Sandbox::new().pipe(&[], b"\xff\x00\xfe\n".to_vec()).status,
        1
    );
    assert!(
        Sandbox::new()
            .refusal(&"x".repeat(300_000))
            .contains("256 KiB")
    );
}

/// Runs plywise and closes its standard output after a few bytes, as `head` does.
fn run_into_closed_pipe(arguments: &[&str]) -> Output {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(arguments);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut pipe = child.stdout.take().unwrap();
    pipe.read_exact(&mut [0; 10]).unwrap();
    drop(pipe);
    child.wait_with_output().unwrap()
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let output = run_into_closed_pipe(&["-c", "new classic; trace; trace"]);
    let errors = String::from_utf8_lossy(&output.stderr).to_lowercase();
    assert!(output.status.success());
    assert!(!errors.contains("pipe"), "{errors}");
}

#[test]
fn a_closed_pipe_does_not_hide_a_failure() {
    // The lesson is repeated until its output is more than a pipe holds.
    let mut arguments = vec!["replay", "no-such-file"];
    arguments.extend(["strength"; 2000]);
    assert_eq!(run_into_closed_pipe(&arguments).status.code(), Some(1));
}

#[test]
fn ascii_mode_is_ascii() {
    let commands = "new classic; b1; why; compare; review; trace; show nodes; show strength; hint; count; accuracy; match 4 random vs random; help; replay 1";
    let run = Sandbox::new().run(&["--ascii", "-c", commands]);
    assert_eq!(run.status, 0, "{}", run.err);
    assert!(run.out.is_ascii());
    assert!(!run.out.contains("\\u{"), "a symbol has no ASCII form");
}

#[test]
fn help_fits_one_screen() {
    let help = Sandbox::new().run(&["-c", "help"]).out;
    assert!(help.lines().count() <= 12, "{help}");
    assert!(help.lines().all(|line| line.len() <= 80), "{help}");
}

#[test]
fn the_program_describes_itself() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run(&["--help"]).out.contains("Examples:"));
    assert_eq!(
        sandbox.run(&["--version"]).out,
        concat!("plywise ", env!("CARGO_PKG_VERSION"), "\n")
    );
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(sandbox.run(&["completions", shell]).out.contains("examine"));
    }
}

#[test]
fn transcripts() {
    for (name, commands) in [
        (
            "scoring",
            "b2; why; undo; new 4x4; new scoring; setup ..../XXO./.XO./....; hint; set search alphabeta; set depth 3; show tree 4 from c4 b4; go; show moves; b1",
        ),
        (
            "classic",
            "new classic; show tree; setup XXO/OX./O..; show tree; solve all; set search average; show tree; go; show strength o",
        ),
        (
            "quiz",
            "setup XOXO/OXXO/O.X./..OX; quiz minimax; 99; quiz average; skip; quiz strength; 0",
        ),
        (
            "help",
            "help undo; help settings; help ties; help games; show settings; lessons",
        ),
    ] {
        let run = Sandbox::new().run(&["--seed", "1", "-c", commands]);
        insta::assert_snapshot!(name, run.out + &run.err);
    }
}
