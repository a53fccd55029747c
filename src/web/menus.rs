//! The page's menus, and its lists of values for a setting.

use serde::Serialize;

use super::buttons::Button;
use crate::command::SettingName;
use crate::games::game_examples;
use crate::search::Depth;
use crate::study::quiz::Subject;
use crate::workbench::{Workbench, lesson_titles};

/// No list of skill levels is longer. Any other depth can be typed.
const MAX_LEVELS: u32 = 16;

/// Commands under one heading.
#[derive(Debug, Serialize)]
pub(super) struct Menu {
    pub label: &'static str,
    pub items: Vec<Button>,
}

/// A setting, and the command for each of its usual values.
#[derive(Debug, Serialize)]
pub(super) struct Chooser {
    pub label: &'static str,
    pub items: Vec<Button>,
    /// Whether the setting plays a part in the current search.
    pub applies: bool,
}

pub(super) fn menus() -> Vec<Menu> {
    vec![
        Menu {
            label: "Games",
            items: games(),
        },
        Menu {
            label: "Lessons",
            items: lessons(),
        },
        Menu {
            label: "Quiz",
            items: quizzes(),
        },
        Menu {
            label: "File",
            items: files(),
        },
    ]
}

fn games() -> Vec<Button> {
    let button = |(game, summary): (&str, &str)| {
        Button::new(game, format!("new {game}")).with_detail(summary)
    };
    game_examples().map(button).collect()
}

fn lessons() -> Vec<Button> {
    let button = |(name, title): (&str, String)| Button::new(title, format!("replay {name}"));
    lesson_titles().into_iter().map(button).collect()
}

fn quizzes() -> Vec<Button> {
    let mut buttons = vec![
        Button::new("Ask about this position", "quiz"),
        Button::new("Ask about a random one", "quiz random"),
    ];
    for subject in Subject::usual() {
        buttons.push(Button::new(subject.to_string(), format!("quiz {subject}")));
    }
    buttons
}

fn files() -> Vec<Button> {
    vec![
        Button::new("Open a game or a lesson", "load").with_detail("Or drop the file on the page."),
        Button::new("Save the game", "save game"),
        Button::new("Resume an earlier game", "resume"),
        Button::new("Export the tree as a page", "export tree.html"),
        Button::new("Export the tree as a picture", "export tree.svg"),
        Button::new("Export a worksheet", "export worksheet.html blank"),
    ]
}

pub(super) fn choosers(bench: &Workbench) -> Vec<Chooser> {
    let state = bench.state();
    let levels = (1..bench.stack().start().plies_left()).take(MAX_LEVELS as usize);
    let depths = levels.map(Depth::Plies).chain([Depth::Full]);
    let depths = depths.map(|depth| depth.to_string()).collect();
    let mut skill = chooser(bench, "Skill level", SettingName::Depth, depths);
    skill.applies = bench.player().algorithm.looks_ahead() && state.uses_depth();

    let words = |name: SettingName| name.choices().into_iter().map(String::from).collect();
    let search = chooser(
        bench,
        "Search",
        SettingName::Search,
        words(SettingName::Search),
    );
    let sides = words(SettingName::Computer);
    let mut computer = chooser(bench, "Computer plays", SettingName::Computer, sides);
    computer.applies = !state.is_written_tree();
    vec![search, skill, computer]
}

fn chooser(
    bench: &Workbench,
    label: &'static str,
    name: SettingName,
    mut values: Vec<String>,
) -> Chooser {
    let settings = bench.settings().all(bench.state());
    let setting = settings.iter().find(|setting| setting.name() == name);
    let current = setting.map(ToString::to_string).unwrap_or_default();
    if !values.contains(&current) {
        values.push(current.clone());
    }
    let button = |value: String| {
        Button::new(&value, format!("set {name} {value}")).main_if(value == current)
    };
    Chooser {
        label,
        items: values.into_iter().map(button).collect(),
        applies: true,
    }
}
