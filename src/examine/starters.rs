//! The programs that `plywise starter` prints. A player is put together for one game from the
//! files in `scripts/players`.

use std::collections::BTreeSet;

use clap::ValueEnum;
use serde_json::json;

use super::program::question_line;
use super::rules::ADAPTER;
use super::text::numbers::shell_word;
use crate::games::{RulesSource, State};

macro_rules! script {
    ($path:literal) => {
        include_str!(concat!("../../scripts/", $path))
    };
}

/// With these, a player reads the positions of a rules file just as the adapter writes them.
const FROM_THE_ADAPTER: [&str; 8] = [
    "class Fault(",
    "def find_game(",
    "def fields_of(",
    "def sample_states(",
    "def shaped_",
    "def key_named(",
    "def name_of(",
    "def has_own_text(",
];
const THEIR_IMPORTS: &str = "\
from __future__ import annotations
import contextlib
import enum
import re
import types
from collections import defaultdict, deque
from functools import cached_property, lru_cache";

/// The Python files that others import from. They are joined into one, so those imports go.
const OWN_MODULES: [&str; 4] = ["adapter", "grid", "lines", "tic_tac_toe"];

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum Starter {
    /// A player of --game to fill in: player.py
    Python,
    /// A player of --game to fill in: Player.java
    Java,
    /// A player of --game to fill in: player.js
    Javascript,
    /// Runs a file with CS50's minimax(board): adapter.py
    Cs50,
    /// Runs a file with Weiss's class TicTacToe: Adapter.java
    Weiss,
    /// A short game to make your own: game.py
    Rules,
    /// The same in Java: Rules.java
    RulesJava,
}

impl Starter {
    pub(crate) fn source(self, start: &State) -> String {
        match self {
            Self::Python => heading("#", start, "python3 player.py") + &python(start),
            Self::Java => {
                let heading = heading("//", start, "java Player.java");
                heading
                    + "// Under Java 8, run javac Player.java, and end that line with java Player.\n\n"
                    + &from_template(script!("players/Player.java.in"), start)
            }
            Self::Javascript => {
                heading("//", start, "node player.js")
                    + &from_template(script!("players/player.js.in"), start)
            }
            Self::Cs50 => script!("players/cs50_adapter.py").into(),
            Self::Weiss => script!("players/WeissAdapter.java").into(),
            Self::Rules => script!("games/pawns.py").into(),
            Self::RulesJava => script!("games/Rules.java").into(),
        }
    }
}

fn heading(comment: &str, start: &State, command: &str) -> String {
    // Java reads `\u` even in a comment.
    let name = start.game_name().replace('\\', "/");
    let game = shell_word(&name.replace(char::is_control, " "));
    format!(
        "{comment} A starter player. Write chooseMove, and then run:\n{comment}\n\
         {comment}     plywise examine --game {game} -- {command}\n\n"
    )
}

/// What the starters call a game, whatever its size.
fn family(start: &State) -> &'static str {
    if start.rule_book().is_some() {
        return "rules";
    }
    let name = start.game_name();
    let families = ["connect4", "othello", "checkers", "nim", "kalah", "chess"];
    let found = families.into_iter().find(|family| name.starts_with(family));
    found.unwrap_or("tic_tac_toe")
}

/// A line such as `//: nim kalah` begins a part that is only for those games, and `//:` one for all.
fn from_template(template: &str, start: &State) -> String {
    let family = family(start);
    let first_move = start.names(&start.moves()).into_iter().next();
    let mut source = String::new();
    let mut is_wanted = true;
    for line in template.split_inclusive('\n') {
        if let Some(games) = line.strip_prefix("//:") {
            is_wanted = games.trim().is_empty() || games.contains(family);
        } else if is_wanted {
            source += &match line.split_once("$START") {
                Some((before, after)) => format!("{before}{}{after}", json!(question_line(start))),
                None => line.replace("$FIRST_MOVE", &json!(first_move).to_string()),
            };
        }
    }
    source
}

fn python(start: &State) -> String {
    let (grid, lines) = (
        script!("players/python/grid.py"),
        script!("players/python/lines.py"),
    );
    let mut files = match (family(start), start.rule_book().map(|book| book.source())) {
        (_, Some(RulesSource::Python(_))) => return python_for_a_rules_file(start),
        (_, Some(RulesSource::Command(_))) => vec![script!("players/python/rules_program.py")],
        ("connect4", _) => vec![grid, lines, script!("players/python/connect4.py")],
        ("othello", _) => vec![grid, script!("players/python/othello.py")],
        ("checkers", _) => vec![script!("players/python/checkers.py")],
        ("nim", _) => vec![script!("players/python/nim.py")],
        ("kalah", _) => vec![script!("players/python/kalah.py")],
        ("chess", _) => vec![script!("players/python/chess.py")],
        _ => vec![grid, lines, script!("players/python/tic_tac_toe.py")],
    };
    files.push(script!("players/python/player.py"));
    joined(&files, start)
}

fn python_for_a_rules_file(start: &State) -> String {
    let is_needed = |definition: &&str| {
        FROM_THE_ADAPTER
            .iter()
            .any(|name| definition.contains(name))
    };
    let player = script!("players/python/rules_file.py");
    let (definitions, main) = player.split_at(player.find("def main").unwrap_or_default());
    let mut files = vec![THEIR_IMPORTS, definitions];
    files.extend(ADAPTER.split("\n\n\n").filter(is_needed));
    files.push(main);
    joined(&files, start)
}

/// Python files as one, with their imports at the top and their constants set for the game.
fn joined(files: &[&str], start: &State) -> String {
    let mut imports = BTreeSet::new();
    let mut types = BTreeSet::new();
    let mut bodies = Vec::new();
    for file in files {
        let mut body = String::new();
        for line in file.lines() {
            if let Some(names) = line.strip_prefix("from typing import ") {
                types.extend(names.split(", "));
            } else if line.starts_with("import ") || line.starts_with("from ") {
                let module = line.split(' ').nth(1).unwrap_or_default();
                let place = (module != "__future__", line.starts_with("from "));
                imports.extend((!OWN_MODULES.contains(&module)).then_some((place, line)));
            } else if let Some((name, _)) = line.split_once(" = ")
                && let Some(value) = constant(name, start)
            {
                body += &format!("{name} = {value}\n");
            } else {
                body += &format!("{line}\n");
            }
        }
        bodies.extend((!body.trim().is_empty()).then(|| body.trim().to_owned()));
    }
    let imports = Vec::from_iter(imports.into_iter().map(|(_, line)| line)).join("\n");
    let types = Vec::from_iter(types).join(", ");
    format!(
        "{imports}\nfrom typing import {types}\n\n{}\n",
        bodies.join("\n\n\n")
    )
}

/// The value in Python of a constant that depends on the game, whose name says all about its size.
fn constant(name: &str, start: &State) -> Option<String> {
    let game = start.game_name();
    let number_after = |label: &str| Some(game.split_once(label)?.1.split(' ').next()?.to_owned());
    let says = |word: &str| if game.contains(word) { "True" } else { "False" };
    match name {
        "START" => Some(json!(question_line(start)).to_string()),
        "IN_A_ROW" if family(start) == "connect4" => Some("4".into()),
        "IN_A_ROW" => number_after(" k"),
        "IS_SCORING" => Some(says("scoring").into()),
        "MAX_TAKE" => number_after(" max "),
        "IS_MISERE" => Some(says("misere").into()),
        "RULES_FILE" => Some(json!(game).to_string()),
        "COMMAND" => match start.rule_book()?.source() {
            RulesSource::Command(words) => Some(json!(words).to_string()),
            RulesSource::Python(_) => None,
        },
        _ => None,
    }
}
