//! The manual's examples are real output. With `UPDATE_DOCS` set, these tests write them afresh.

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

use crate::harness::{Sandbox, last, manual_pages, project, read_project, text};

const FENCE: &str = "```";

#[track_caller]
fn keep_equal(path: &Path, real: &str) {
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(path, real).unwrap();
    }
    let written = fs::read_to_string(path).unwrap();
    let difference = written
        .lines()
        .zip(real.lines())
        .find(|(written, real)| written != real);
    assert!(
        written == real,
        "{} is out of date: {difference:#?}",
        path.display()
    );
}

/// Runs the commands of a transcript in a fresh program with `--seed 1`, and returns the real transcript.
fn replayed(block: &str) -> String {
    let mut transcript = String::new();
    let mut input = String::new();
    let mut bytes_shown = 0;
    // Each command's answer is what a run up to it prints beyond a run up to the one before.
    for command in block.lines().filter_map(|line| line.strip_prefix("> ")) {
        input += &format!("{command}\n");
        let run = Sandbox::new().pipe(&["--seed", "1"], input.as_str());
        assert_eq!(run.status, 0, "{command}: {}", run.err);
        transcript += &format!("> {command}\n{}", &run.out[bytes_shown..]);
        bytes_shown = run.out.len();
    }
    transcript
}

#[test]
fn transcripts_are_real() {
    for page in manual_pages() {
        let mut parts = Vec::new();
        for part in fs::read_to_string(&page).unwrap().split(FENCE) {
            if part.starts_with("text\n> ") {
                parts.push(format!("text\n{}", replayed(part)));
            } else {
                parts.push(part.to_owned());
            }
        }
        keep_equal(&page, &parts.join(FENCE));
    }
}

/// Four students' programs, each the starter with a search in place of its first legal move.
#[cfg(unix)]
fn class() -> Sandbox {
    const SEARCH: &str = "\
    def value(state, depth):
        if terminal(state):
            return utility(state)
        if depth == 0:
            centre = [row[3] for row in state.board]
            return centre.count('X') - centre.count('O')
        values = [value(result(state, action), depth - 1) for action in actions(state)]
        return max(values) if state.side == 'X' else min(values)

    best = max if side == 'X' else min
    return best(actions(state), key=lambda action: value(result(state, action), 1))";
    let sandbox = Sandbox::new();
    let starter = sandbox.run(&["starter", "python", "--game", "connect4"]);
    let sound = starter.out.replace("return actions(state)[0]", SEARCH);
    sandbox.write("ann.py", &sound);
    sandbox.write("bob.py", sound.replace(", (1, -1)", ""));
    sandbox.write("cy.py", sound.replace("row[3]", "row[7]"));
    sandbox.write("dee.py", sound.replace("action), 1))", "action), 0))"));
    sandbox
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn the_teachers_examples_are_real() {
    let class = class();
    let plywise = class.command(&[]).get_program().to_owned();
    let page = project("docs/teachers.md");
    let mut parts = Vec::new();
    for part in fs::read_to_string(&page).unwrap().split(FENCE) {
        let Some(block) = part.strip_prefix("console\n$ plywise ") else {
            parts.push(part.to_owned());
            continue;
        };
        let arguments = block.lines().next().unwrap();
        let mut shell = class.tool("sh", &["-c", &format!("\"$0\" {arguments}")]);
        let printed = shell.arg(&plywise).output().unwrap().stdout;
        let printed = String::from_utf8(printed).unwrap();
        parts.push(format!("console\n$ plywise {arguments}\n{printed}"));
    }
    keep_equal(&page, &parts.join(FENCE));
}

#[test]
fn example_scripts_replay() {
    let page = read_project("docs/scripts.md");
    let examples: Vec<&str> = page
        .split(FENCE)
        .filter_map(|part| part.strip_prefix("json\n"))
        .collect();
    assert!(!examples.is_empty());
    let sandbox = Sandbox::new();
    for example in examples {
        sandbox.write("example.json", example);
        sandbox.answers("replay example");
    }
}

#[test]
fn the_schema_is_the_programs_own() {
    let schema = Sandbox::new().run(&["schema"]).out;
    keep_equal(&project("docs/script.schema.json"), &schema);
}

fn first_word(text: &str) -> &str {
    text.split([' ', ',']).next().unwrap()
}

/// The first word of each piece of code in some Markdown.
fn first_words_of_code(markdown: &str) -> BTreeSet<&str> {
    let code = markdown.split('`').skip(1).step_by(2);
    code.map(first_word).collect()
}

/// The names in the list that opens `help commands`. Each line has a column for its group, and then usages.
fn commands_in_help() -> Vec<String> {
    const GROUP_COLUMN: usize = 19;
    let mut commands = Vec::new();
    for line in text("help commands")
        .lines()
        .take_while(|line| !line.is_empty())
    {
        for usage in line[GROUP_COLUMN..].split(",  ") {
            commands.push(first_word(usage).to_owned());
        }
    }
    commands
}

#[test]
fn the_reference_names_every_command() {
    let reference = read_project("docs/commands.md").replace(FENCE, "");
    let named = first_words_of_code(&reference);
    let mut commands = commands_in_help();
    assert!(commands.contains(&"set".to_owned()), "{commands:?}");
    commands.retain(|command| !named.contains(command.as_str()));
    assert!(commands.is_empty(), "Not in docs/commands.md: {commands:?}");
}

#[test]
fn the_reference_has_a_row_for_every_setting() {
    let reference = read_project("docs/commands.md");
    for setting in last("show settings").as_object().unwrap().keys() {
        let row = format!("\n| `{setting}` |");
        assert!(
            reference.contains(&row),
            "Not in docs/commands.md: {setting}"
        );
    }
}

#[test]
fn links_lead_somewhere() {
    for page in manual_pages() {
        let markdown = fs::read_to_string(&page).unwrap();
        for link in markdown.split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            assert!(
                target.starts_with("http") || page.with_file_name(target).exists(),
                "{}: {target}",
                page.display()
            );
        }
    }
}
