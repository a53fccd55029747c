//! The manual's examples are real output. `UPDATE_DOCS=1 cargo test --test program docs::` writes them afresh.

use std::fs;
use std::path::PathBuf;

use crate::harness::{Sandbox, project};

fn pages() -> Vec<PathBuf> {
    let manual = fs::read_dir(project("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    manual
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .chain([project("README.md")])
        .collect()
}

fn keep_equal(path: &PathBuf, real: &str) {
    if std::env::var_os("UPDATE_DOCS").is_some() {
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

/// A block that starts at the prompt is a sitting of its own, with `--seed 1`.
fn replayed(block: &str) -> String {
    let commands: Vec<&str> = block
        .lines()
        .filter_map(|line| line.strip_prefix("> "))
        .collect();
    let (mut transcript, mut shown) = (String::new(), 0);
    // Each command's answer is what a run up to it prints beyond a run up to the one before.
    for (index, command) in commands.iter().enumerate() {
        let run = Sandbox::new().pipe(&["--seed", "1"], commands[..=index].join("\n"));
        assert!(run.status == 0, "{command}: {}", run.err);
        transcript += &format!("> {command}\n{}", &run.out[shown..]);
        shown = run.out.len();
    }
    transcript
}

#[test]
fn transcripts_are_real() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let parts = text.split("```").map(|part| {
            match part
                .strip_prefix("text\n")
                .filter(|block| block.starts_with("> "))
            {
                Some(block) => format!("text\n{}", replayed(block)),
                None => part.to_owned(),
            }
        });
        keep_equal(&page, &parts.collect::<Vec<_>>().join("```"));
    }
}

#[test]
fn example_scripts_replay() {
    let (sandbox, page) = (
        Sandbox::new(),
        fs::read_to_string(project("docs/scripts.md")).unwrap(),
    );
    let examples: Vec<&str> = page
        .split("```")
        .filter_map(|part| part.strip_prefix("json\n"))
        .collect();
    assert!(!examples.is_empty());
    for example in examples {
        sandbox.write("example.json", example);
        sandbox.answers("replay example");
    }
}

#[test]
fn the_schema_is_the_programs_own() {
    keep_equal(
        &project("docs/script.schema.json"),
        &Sandbox::new().run(&["schema"]).out,
    );
}

#[test]
fn the_reference_names_every_command_and_setting() {
    let (sandbox, reference) = (
        Sandbox::new(),
        fs::read_to_string(project("docs/commands.md")).unwrap(),
    );
    let help = sandbox.run(&["-c", "help"]).out;
    let usages = help
        .lines()
        .take_while(|line| !line.is_empty())
        .flat_map(|line| line[19..].split(",  "));
    let commands = usages.map(|usage| usage.split([' ', ',']).next().unwrap().to_owned());
    for name in commands.chain(
        sandbox
            .last("show settings")
            .as_object()
            .unwrap()
            .keys()
            .cloned(),
    ) {
        assert!(reference.contains(&format!("`{name}")), "{name}");
    }
}

#[test]
fn links_lead_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        for target in text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next())
        {
            assert!(
                target.starts_with("http") || page.with_file_name(target).exists(),
                "{}: {target}",
                page.display()
            );
        }
    }
}
