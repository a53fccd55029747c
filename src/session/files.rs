//! Opening scripts.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::storage::{FileKind, Storage};
use crate::base::Watch;
use crate::base::syntax::{is_blank, unquoted};
use crate::base::words::{counted, nearest};
use crate::script::{
    LESSONS, MAX_FILE_BYTES, Script, ScriptError, ScriptFile, StepKind, is_named_like_a_record,
    lesson,
};
use crate::workbench::{Failure, FileOrigin, ListedGame, Notice, Report};

/// A script, with where it came from.
pub(crate) struct OpenedScript {
    pub script: Script,
    /// For messages.
    pub name: String,
    /// A built-in lesson has none.
    pub origin: Option<FileOrigin>,
}

/// A file or a built-in lesson, read.
pub(crate) struct OpenedFile {
    content: ScriptFile,
    name: String,
    origin: Option<FileOrigin>,
    /// The number after `game`, if the file was named with one.
    picked: Option<usize>,
}

impl OpenedFile {
    pub(crate) fn is_list(&self) -> bool {
        self.content.is_list
    }

    /// The numbers of the games that were asked for.
    pub(crate) fn numbers(&self) -> RangeInclusive<usize> {
        match self.picked {
            Some(number) => number..=number,
            None => 1..=self.content.games.len(),
        }
    }

    pub(crate) fn pick(self, number: usize) -> Self {
        Self {
            picked: Some(number),
            ..self
        }
    }

    /// The game of this number, counted from 1.
    pub(crate) fn game(&self, number: usize) -> Result<OpenedScript, Failure> {
        let games = &self.content.games;
        let Some(game) = number.checked_sub(1).and_then(|index| games.get(index)) else {
            return Err(Failure::new(format_args!(
                "{} holds {}, counted from 1, so it has no game {number}.",
                self.name,
                counted(games.len(), "game")
            )));
        };
        let name = if self.is_list() {
            format!("{} game {number}", self.name)
        } else {
            self.name.clone()
        };
        let script = game
            .clone()
            .map_err(|error| Failure::new(error.in_file(&name)))?;
        let mut origin = self.origin.clone();
        if let Some(origin) = &mut origin {
            origin.unkept = self.content.unkept;
        }
        Ok(OpenedScript {
            script,
            name,
            origin,
        })
    }

    /// The game that was picked, or else the only one.
    pub(crate) fn one_game(&self) -> Result<OpenedScript, Failure> {
        let games = self.content.games.len();
        if self.picked.is_none() && games > 1 {
            let failure = Failure::new(format_args!(
                "{0} holds {1}. Say which, as in `load {0} game 2`.",
                self.name,
                counted(games, "game")
            ));
            let listed = self.content.games.iter().map(listed_game).collect();
            return Err(failure.keeping(Report::Notice(Notice::GamesInFile(listed))));
        }
        self.game(self.picked.unwrap_or(1))
    }
}

/// `None` for a game that cannot be read.
fn listed_game(game: &Result<Script, ScriptError>) -> Option<ListedGame> {
    let script = game.as_ref().ok()?;
    Some(ListedGame {
        players: script.players(),
        title: script.heading.title.clone(),
        moves: moves_in(script),
    })
}

pub(super) fn moves_in(script: &Script) -> usize {
    let steps = script.moves.iter();
    steps
        .filter(|step| matches!(step.kind, StepKind::Move { .. }))
        .count()
}

/// The files in the current folder whose names say that they may be games.
pub(super) fn saved_games(storage: &dyn Storage) -> Vec<String> {
    let mut names = storage.list(Path::new("."));
    names.retain(|name| {
        let is_json = name.to_lowercase().ends_with(".json");
        !name.starts_with('.') && (is_json || is_named_like_a_record(name))
    });
    names.sort();
    names
}

/// Opens a file by a typed name, or else the built-in lesson of that name.
/// The name may end in `game N`, unless a file has that whole name.
pub(super) fn open(
    storage: &dyn Storage,
    name: &str,
    watch: &Watch,
) -> Result<OpenedFile, Failure> {
    if to_read(storage, name).is_none()
        && let Some((file, number)) = split_game_number(name)
    {
        return Ok(open_named(storage, file, watch)?.pick(number));
    }
    open_named(storage, name, watch)
}

/// `week` and 2, from `week game 2`.
fn split_game_number(name: &str) -> Option<(&str, usize)> {
    let (rest, number) = name.rsplit_once(is_blank)?;
    let (file, word) = rest.trim_end_matches(is_blank).rsplit_once(is_blank)?;
    let number = number.parse().ok()?;
    let file = unquoted(file.trim_end_matches(is_blank));
    word.eq_ignore_ascii_case("game").then_some((file, number))
}

fn open_named(storage: &dyn Storage, name: &str, watch: &Watch) -> Result<OpenedFile, Failure> {
    if let Some(path) = to_read(storage, name) {
        return open_path(storage, &path, watch);
    }
    if let Some(text) = lesson(name) {
        return parse(text.as_bytes(), Path::new(name), watch);
    }
    if storage.kind(&storage.expand(name)) == Some(FileKind::Folder) {
        return Err(Failure::new(format_args!(
            "{name} is a folder. Name a file in it."
        )));
    }
    Err(Failure::new(format_args!(
        "There is no file {name}. {}",
        suggestion(storage, name)
    )))
}

/// Opens a name from the command line. A shell has expanded it, so a file of that very name wins.
pub(crate) fn open_argument(
    storage: &dyn Storage,
    path: &Path,
    watch: &Watch,
) -> Result<OpenedFile, Failure> {
    if storage.kind(path) == Some(FileKind::File) {
        open_path(storage, path, watch)
    } else {
        open(storage, &path.to_string_lossy(), watch)
    }
}

/// A game that this program kept for itself. It has no origin, since the person named no file.
pub(super) fn open_kept(text: &str, watch: &Watch) -> Result<OpenedScript, Failure> {
    parse(text.as_bytes(), Path::new("the kept game"), watch)?.one_game()
}

/// The folder that holds a file.
pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

fn open_path(storage: &dyn Storage, path: &Path, watch: &Watch) -> Result<OpenedFile, Failure> {
    // One byte more than the limit is enough to know that it is passed.
    let bytes = storage.read(path, MAX_FILE_BYTES + 1)?;
    Ok(OpenedFile {
        origin: Some(FileOrigin::new(storage.canonical(path), &bytes)),
        ..parse(&bytes, path, watch)?
    })
}

fn parse(bytes: &[u8], path: &Path, watch: &Watch) -> Result<OpenedFile, Failure> {
    let name = path.display().to_string();
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let content = match ScriptFile::read(bytes, &extension.to_lowercase(), watch) {
        Ok(content) => content,
        Err(_) if extension == "py" => {
            return Err(Failure::new(format_args!(
                "{name} is a program, and opening a file never starts one. In a terminal, \
                 `new {name}` plays by its rules, and `save` then writes a file that opens anywhere."
            )));
        }
        Err(error) => return Err(Failure::new(error.in_file(&name))),
    };
    Ok(OpenedFile {
        content,
        name,
        origin: None,
        picked: None,
    })
}

/// The remedy when there is no such file: a file or a lesson with a name like it.
fn suggestion(storage: &dyn Storage, name: &str) -> String {
    let path = to_write(storage, name);
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    let siblings = storage.list(folder_of(&path));
    if let Some(file) = nearest(&file_name, siblings.iter().map(String::as_str)) {
        return format!("Did you mean {}?", path.with_file_name(file).display());
    }
    match nearest(name, LESSONS.iter().map(|(name, _)| *name)) {
        Some(lesson) => format!("Did you mean {lesson}?"),
        None => "Check the name and the folder, or see `lessons` for the built-in ones.".into(),
    }
}

/// Where a script of this name is written: with `.json` added, unless it has an extension.
pub(super) fn to_write(storage: &dyn Storage, name: &str) -> PathBuf {
    let path = storage.expand(name);
    let names_a_folder = name.ends_with(['/', '\\']);
    if names_a_folder || has_extension(&path) || storage.kind(&path) == Some(FileKind::Device) {
        path
    } else {
        path.with_added_extension("json")
    }
}

/// The script that a name stands for, if there is one. What `save` would write comes first.
fn to_read(storage: &dyn Storage, name: &str) -> Option<PathBuf> {
    let candidates = [
        to_write(storage, name),
        name.into(),
        storage.expand(name),
        storage.expand(name).with_added_extension("json"),
        to_write(storage, &name.replace('\\', "/")),
    ];
    candidates
        .into_iter()
        .find(|path| matches!(storage.kind(path), Some(FileKind::File | FileKind::Device)))
}

/// Only a short word counts, so `week 1.2` and `Mr. Li` have no extension.
fn has_extension(path: &Path) -> bool {
    let Some(extension) = path.extension().and_then(|extension| extension.to_str()) else {
        return false;
    };
    extension.len() <= 5 && extension.starts_with(char::is_alphabetic) && !extension.contains(' ')
}
