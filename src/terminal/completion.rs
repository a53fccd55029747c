//! Tab completion: commands, settings and their values, legal cells, files and lessons.

use std::fs;

use rustyline::completion::{Completer, Pair};
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper};

use crate::base::syntax::{is_blank, next_word, skip_blanks};
use crate::command::{COMMANDS, Entry, Follows, SettingName};
use crate::games::State;
use crate::script::LESSONS;
use crate::session::expand;
use crate::view::visible;

pub(super) struct Completion {
    pub state: State,
}

impl Completion {
    /// The end of `line` that is to be replaced, and what could replace it.
    fn candidates<'a>(&self, line: &'a str) -> (&'a str, Vec<String>) {
        let command = skip_blanks(line.rsplit([';', '\n']).next().unwrap_or(line));
        let begun = command.rsplit(is_blank).next().unwrap_or(command);
        let earlier: Vec<&str> = command[..command.len() - begun.len()]
            .split(is_blank)
            .filter(|word| !word.is_empty())
            .collect();
        let cells = || self.state.names(&self.state.moves());
        let owned = |words: Vec<&str>| words.into_iter().map(String::from).collect::<Vec<_>>();
        let values = |name: &str| {
            owned(
                SettingName::named(name)
                    .map(SettingName::choices)
                    .unwrap_or_default(),
            )
        };
        let follows = earlier
            .first()
            .and_then(|name| Entry::named(name))
            .map(|entry| entry.follows);
        let words = match (follows, &earlier[..]) {
            (_, []) => [
                owned(COMMANDS.iter().map(|entry| entry.name).collect()),
                cells(),
            ]
            .concat(),
            (_, words) if words.iter().any(|word| word.eq_ignore_ascii_case("from")) => cells(),
            (Some(Follows::Cell), [_]) => cells(),
            (Some(Follows::Words(words)), [_]) => owned(words()),
            (_, [.., "tree"]) if earlier[0] == "new" => owned(vec!["random", "min"]),
            (_, [.., "tree"] | [.., "tree", _]) => owned(vec!["from"]),
            (Some(Follows::Setting), [_]) => {
                owned(SettingName::WORDS.iter().map(|(name, _)| *name).collect())
            }
            (Some(Follows::Setting), [_, name]) | (None, [name]) => {
                [values(name), vec!["default".into()]].concat()
            }
            (Some(Follows::Players), [_, _] | [.., "vs"]) => values("search"),
            (Some(Follows::Players), [.., name @ ("strength" | "depth")]) => values(name),
            (Some(Follows::Players), [_, _, ..]) => {
                owned(vec!["depth", "playouts", "strength", "vs"])
            }
            (Some(follows @ (Follows::File(_) | Follows::FileOrLesson)), _) => {
                let path = skip_blanks(&command[next_word(command).len()..])
                    .trim_start_matches(['"', '\'']);
                let others = if let Follows::File(words) = follows {
                    words.to_vec()
                } else {
                    LESSONS.iter().map(|(name, _)| *name).collect()
                };
                return (
                    path,
                    [
                        files(path),
                        owned(
                            others
                                .into_iter()
                                .filter(|name| name.starts_with(path))
                                .collect(),
                        ),
                    ]
                    .concat(),
                );
            }
            _ => Vec::new(),
        };
        (
            begun,
            words
                .into_iter()
                .filter(|word| word.starts_with(&begun.to_lowercase()))
                .map(|word| word + " ")
                .collect(),
        )
    }
}

/// A name is taken as it stands, spaces and all, so nothing is escaped.
fn files(begun: &str) -> Vec<String> {
    let (folder, start) = begun.split_at(
        begun
            .rfind(std::path::is_separator)
            .map_or(0, |end| end + 1),
    );
    let entries = fs::read_dir(expand(if folder.is_empty() { "." } else { folder }))
        .into_iter()
        .flatten()
        .flatten();
    let mut names: Vec<String> = entries
        .filter_map(|entry| {
            let name = entry.file_name().into_string().ok()?;
            let fits = name.starts_with(start)
                && (start.starts_with('.') || !name.starts_with('.'))
                && visible(&name) == name;
            fits.then(|| {
                format!(
                    "{folder}{name}{}",
                    if entry.path().is_dir() { "/" } else { "" }
                )
            })
        })
        .collect();
    names.sort();
    names
}

impl Completer for Completion {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let (begun, words) = self.candidates(&line[..cursor]);
        let pairs = words.into_iter().map(|word| Pair {
            display: word.trim_end().to_owned(),
            replacement: word,
        });
        Ok((cursor - begun.len(), pairs.collect()))
    }
}

impl Hinter for Completion {
    type Hint = String;
}

impl Highlighter for Completion {}

impl Validator for Completion {}

impl Helper for Completion {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::read_board;
    use crate::games::tic_tac_toe::Rules;
    use crate::search::Side;

    #[test]
    fn each_place_in_a_command_has_its_own_words() {
        let completion = Completion {
            state: State::Board(read_board("X../.O./...", Rules::classic(), Side::X).unwrap()),
        };
        for (line, expected) in [
            ("sol", "solve "),
            ("b", "b1 b3 "),
            ("go; move a", "a2 a3 "),
            ("set Se", "search seed "),
            ("set search m", "minimax mcts "),
            ("ties f", "first "),
            ("show tree from c", "c1 c2 c3 "),
            ("match 10 average vs pe", "perfect "),
            ("load Cargo.t", "Cargo.toml"),
            ("replay skill", "skill-levels"),
            ("record st", "stop"),
        ] {
            assert_eq!(completion.candidates(line).1.concat(), expected, "{line}");
        }
    }
}
