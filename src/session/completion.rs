//! Tab completion: commands, settings and their values, legal moves, files and lessons.

use std::sync::Arc;

use super::storage::{FileKind, Storage};
use crate::base::syntax::{is_blank, next_word, skip_blanks};
use crate::command::{COMMANDS, Entry, Follows, SettingName};
use crate::games::State;
use crate::script::LESSONS;
use crate::view::visible;

/// Completes commands for one state of the game.
pub(crate) struct Completions {
    state: State,
    storage: Arc<dyn Storage>,
}

impl Completions {
    pub(super) fn new(state: State, storage: Arc<dyn Storage>) -> Self {
        Self { state, storage }
    }

    /// The end of `line` that is to be replaced, and what could replace it.
    pub(crate) fn candidates<'a>(&self, line: &'a str) -> (&'a str, Vec<String>) {
        let command = skip_blanks(line.rsplit([';', '\n']).next().unwrap_or(line));
        let last_word = command.rsplit(is_blank).next().unwrap_or(command);
        let earlier_words: Vec<&str> = command[..command.len() - last_word.len()]
            .split(is_blank)
            .filter(|word| !word.is_empty())
            .collect();
        let entry = earlier_words.first().and_then(|name| Entry::named(name));
        let follows = entry.map(|entry| entry.follows);

        if let Some(mut words) = self.words_after(&earlier_words, follows) {
            words.retain(|word| word.to_lowercase().starts_with(&last_word.to_lowercase()));
            let spaced = words.into_iter().map(|word| word + " ");
            return (last_word, spaced.collect());
        }
        let other_words = match follows {
            Some(Follows::File(words)) => words.to_vec(),
            Some(Follows::FileOrLesson) => LESSONS.iter().map(|(name, _)| *name).collect(),
            _ => return (last_word, Vec::new()),
        };
        // A file's name is all the rest of the command, spaces included.
        let argument = skip_blanks(&command[next_word(command).len()..]);
        let path = argument.trim_start_matches(['"', '\'']);
        let mut names = self.files_starting_with(path);
        let other_words = other_words
            .into_iter()
            .filter(|word| word.starts_with(path));
        names.extend(other_words.map(String::from));
        (path, names)
    }

    /// The words that can come after these. `None` if a file comes next, or nothing does.
    fn words_after(&self, earlier: &[&str], follows: Option<Follows>) -> Option<Vec<String>> {
        if earlier.iter().any(|word| word.eq_ignore_ascii_case("from")) {
            return Some(self.legal_moves());
        }
        let words = match (follows, earlier) {
            (_, []) => {
                let commands = owned(COMMANDS.iter().map(|entry| entry.name));
                [commands, owned(["rules", "score"]), self.legal_moves()].concat()
            }
            (Some(Follows::Cell), [_]) => self.legal_moves(),
            (Some(Follows::Words(words)), [_]) => owned(words()),
            (_, ["new", .., "tree"]) => owned(["random", "min"]),
            (_, ["new", "tree", "random", ..]) => owned(["named", "chance", "estimates", "min"]),
            (_, [.., "tree"] | [.., "tree", _]) => owned(["from"]),
            (Some(Follows::Setting), [_]) => owned(SettingName::names()),
            (Some(Follows::Setting), [_, name]) | (None, [name]) => {
                [values_of(name), owned(["default"])].concat()
            }
            (Some(Follows::Players), [_, _] | [.., "vs"]) => {
                [values_of("search"), values_of("strength")].concat()
            }
            (Some(Follows::Players), [.., name @ ("strength" | "depth")]) => values_of(name),
            (Some(Follows::Players), [_, _, ..]) => owned(["depth", "playouts", "strength", "vs"]),
            _ => return None,
        };
        Some(words)
    }

    fn legal_moves(&self) -> Vec<String> {
        self.state.names(&self.state.moves())
    }

    /// A name is read as it stands, spaces and all, so nothing is escaped.
    fn files_starting_with(&self, path: &str) -> Vec<String> {
        let name_start = path.rfind(std::path::is_separator).map_or(0, |end| end + 1);
        let (typed_folder, typed_name) = path.split_at(name_start);
        let folder = match typed_folder {
            "" => ".".into(),
            name => self.storage.expand(name),
        };
        let mut paths = Vec::new();
        for name in self.storage.list(&folder) {
            let is_hidden = name.starts_with('.') && !typed_name.starts_with('.');
            let has_control_characters = visible(&name) != name;
            if !name.starts_with(typed_name) || is_hidden || has_control_characters {
                continue;
            }
            let is_folder = self.storage.kind(&folder.join(&name)) == Some(FileKind::Folder);
            let slash = if is_folder { "/" } else { "" };
            paths.push(format!("{typed_folder}{name}{slash}"));
        }
        paths.sort();
        paths
    }
}

fn values_of(setting: &str) -> Vec<String> {
    let choices = SettingName::named(setting).map(SettingName::choices);
    owned(choices.unwrap_or_default())
}

fn owned<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    words.into_iter().map(String::from).collect()
}
