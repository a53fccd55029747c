//! The one table of commands, behind parsing, help and completion.

use std::sync::LazyLock;

use super::{Entry, Follows, Group, IoCommand, table_game, table_study, topics};

impl Entry {
    pub(crate) fn named(word: &str) -> Option<&'static Self> {
        COMMANDS.iter().find(|entry| entry.is_called(word))
    }
}

pub(crate) static COMMANDS: LazyLock<Vec<Entry>> =
    LazyLock::new(|| [table_game::ENTRIES, table_study::ENTRIES, OTHERS].concat());

const OTHERS: &[Entry] = &[
    Entry {
        name: "help",
        aliases: &["?", "h", "--help"],
        group: Group::Other,
        usage: "[TOPIC]",
        example: "help undo",
        summary: "Lists the commands, or explains a command, a setting or a topic.",
        follows: Follows::Words(|| topics::names(&COMMANDS).collect()),
        parse: |input| topics::help(input, &COMMANDS),
    },
    Entry {
        name: "clear",
        aliases: &["cls"],
        group: Group::Other,
        usage: "",
        example: "clear",
        summary: "Clears the screen. The game stays as it is.",
        follows: Follows::Nothing,
        parse: |input| Ok((input, IoCommand::Clear.into())),
    },
    Entry {
        name: "quit",
        aliases: &["exit", "q", "bye"],
        group: Group::Other,
        usage: "",
        example: "quit",
        summary: "Leaves. The current game is kept for `resume`.",
        follows: Follows::Nothing,
        parse: |input| Ok((input, IoCommand::Quit.into())),
    },
];
