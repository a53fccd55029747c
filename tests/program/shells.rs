//! The command lines in the manual and in `--help` mean the same in sh, PowerShell and cmd.

use std::fs;

use crate::harness::{Sandbox, manual_pages};

/// The characters that one of the shells reads in its own way outside double quotes. cmd knows neither single quotes
/// nor `#` comments, and PowerShell takes braces for a block of code.
const NEEDS_QUOTES: &str = "'#{}();&@<";

/// Double quotes do not protect these.
const NEVER_SAFE: &str = "$`%!\\";

/// Whether a line starts `plywise` or `cargo`, perhaps after setting a variable as only sh does.
fn is_command_line(line: &str) -> bool {
    let program = line.split(' ').find(|word| !word.contains('='));
    matches!(program, Some("plywise" | "cargo"))
}

/// Why a command line would not work in every shell.
fn fault(line: &str) -> Option<String> {
    if line.split(' ').next()?.contains('=') {
        return Some("only sh sets a variable before a command".to_owned());
    }
    let mut is_quoted = false;
    for character in line.chars() {
        if character == '"' {
            is_quoted = !is_quoted;
        } else if NEVER_SAFE.contains(character) {
            return Some(format!("a shell would act on {character}"));
        } else if NEEDS_QUOTES.contains(character) && !is_quoted {
            return Some(format!("{character} stands outside double quotes"));
        }
    }
    is_quoted.then(|| "a quote is not closed".to_owned())
}

#[track_caller]
fn assert_portable(lines: Vec<String>) {
    let mut commands = lines;
    commands.retain(|line| is_command_line(line));
    assert!(!commands.is_empty());
    let faults: Vec<String> = commands
        .iter()
        .filter_map(|line| Some(format!("{line}\n  {}", fault(line)?)))
        .collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// The lines of a page's indented blocks and `sh` blocks, and the code within its sentences.
fn code_in(markdown: &str) -> Vec<String> {
    let mut code = Vec::new();
    for (index, part) in markdown.split("```").enumerate() {
        let is_fenced = index % 2 == 1;
        if !is_fenced {
            let indented = part.lines().filter_map(|line| line.strip_prefix("    "));
            code.extend(indented);
            code.extend(part.split('`').skip(1).step_by(2));
        } else if let Some(block) = part.strip_prefix("sh\n") {
            code.extend(block.lines());
        }
    }
    code.iter().map(|text| text.replace('\n', " ")).collect()
}

#[test]
fn the_manuals_command_lines_work_in_every_shell() {
    let mut code = Vec::new();
    for page in manual_pages() {
        code.extend(code_in(&fs::read_to_string(page).unwrap()));
    }
    assert_portable(code);
}

#[test]
fn the_examples_in_help_work_in_every_shell() {
    let mut examples = Vec::new();
    for subcommand in [
        &[][..],
        &["examine"],
        &["replay"],
        &["play"],
        &["tournament"],
    ] {
        let help = Sandbox::new().run(&[subcommand, &["--help"]].concat()).out;
        for line in help.lines().filter_map(|line| line.strip_prefix("  ")) {
            // Two spaces set an example off from its explanation.
            examples.push(line.split("  ").next().unwrap().to_owned());
        }
    }
    assert_portable(examples);
}

#[test]
fn the_known_traps_are_caught() {
    for line in [
        "plywise -c 'b2; why'",
        "plywise examine --each *.py -- python3 {}",
        "cargo test # all of them",
        "NO_COLOR=1 plywise",
        r#"plywise -c "load $HOME/game""#,
    ] {
        assert!(is_command_line(line) && fault(line).is_some(), "{line}");
    }
    assert_eq!(fault(r#"plywise -c "b2; why" > out.txt"#), None);
}
