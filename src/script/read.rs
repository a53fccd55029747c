//! Reading a script. It gives the game that its author meant, or an error: never another game.

use std::collections::BTreeMap;

use super::json::{Item, tidy};
use super::{
    FORMAT, Heading, MAX_FILE_BYTES, Remarks, Script, ScriptError, ScriptGame, decode, steps,
};
use crate::base::syntax::unknown;
use crate::base::words::{excerpt, nearest};
use crate::command::{Setting, SettingName};
use crate::games::{NewGame, read_game};

const KEYS: &[&str] = &[
    "format",
    "title",
    "note",
    "game",
    "tree",
    "start",
    "numbering",
    "settings",
    "before",
    "moves",
    "redo",
];

/// Keys that are no slip of the pen but surely mean one of ours. Ignoring one would change the game.
const MISNOMERS: Misnomers = &[
    ("moves", &["steps"]),
    (
        "start",
        &[
            "board",
            "position",
            "setup",
            "initial",
            "initialboard",
            "initialposition",
            "startboard",
            "startposition",
        ],
    ),
    (
        "start",
        &[
            "firstplayer",
            "startingplayer",
            "startplayer",
            "starter",
            "starts",
            "tomove",
        ],
    ),
    (
        "game",
        &[
            "size",
            "boardsize",
            "rows",
            "cols",
            "columns",
            "k",
            "variant",
        ],
    ),
    ("numbering", &["zerobased", "onebased", "indexbase"]),
];

/// Each of our keys, with other names for it in lower case and without `_`.
pub(super) type Misnomers = &'static [(&'static str, &'static [&'static str])];

impl Script {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, ScriptError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(ScriptError::new(format_args!(
                "The file is too large: the limit is {} MiB. Split it.",
                MAX_FILE_BYTES >> 20
            )));
        }
        let text = tidy(&decode(bytes))?;
        let whole = Item::whole(&text)?;
        if !whole.is_object() {
            whole
                .list()
                .ok_or_else(|| whole.expected(r#"a list of moves, or {"moves": [...]}"#))?;
            return Ok(Self {
                moves: steps::read(whole)?,
                ..Self::default()
            });
        }
        check_format(whole)?;
        let keyed = Keyed::sort(whole, KEYS, MISNOMERS)?;
        if keyed.get("moves").is_none() && keyed.remarks.extra.contains_key("children") {
            return Err(ScriptError::new(
                "This is a tree that `export` wrote. A game is written by `save`.",
            ));
        }
        if let Some(key) = keyed.remarks.extra.keys().find(|key| {
            SettingName::named(key.trim())
                .is_some_and(|name| name.to_string().eq_ignore_ascii_case(key.trim()))
        }) {
            return Err(whole.error(format_args!(
                r#"`{key}` is a setting. Move it into "settings": {{...}}."#
            )));
        }
        let moves = keyed.get("moves").ok_or_else(|| {
            whole.error(r#"There is no `moves`. Add "moves": [...], even if it is empty."#)
        })?;
        let steps = |key: &str| keyed.get(key).map_or(Ok(Vec::new()), steps::read);
        let (game, start) = game_and_start(&keyed)?;
        Ok(Self {
            game,
            start,
            numbering: match keyed
                .get("numbering")
                .map(|item| setting(SettingName::Numbering, item))
                .transpose()?
            {
                Some(Setting::Numbering(numbering)) => Some(numbering),
                _ => None,
            },
            settings: keyed.get("settings").map_or(Ok(Vec::new()), settings)?,
            before: steps("before")?,
            moves: steps::read(moves)?,
            redo: steps("redo")?,
            heading: Heading {
                title: keyed
                    .get("title")
                    .map(|title| title.text("text"))
                    .transpose()?,
                remarks: keyed.remarks,
            },
        })
    }
}

/// An object's fields, sorted into those that plywise knows and people's own.
pub(super) struct Keyed<'a> {
    known: BTreeMap<&'static str, Item<'a>>,
    pub remarks: Remarks,
}

impl<'a> Keyed<'a> {
    pub(super) fn sort(
        object: Item<'a>,
        keys: &[&'static str],
        misnomers: Misnomers,
    ) -> Result<Self, ScriptError> {
        let mut keyed = Self {
            known: BTreeMap::new(),
            remarks: Remarks::default(),
        };
        for (written, item) in object.fields()? {
            let key = written.trim().to_lowercase();
            if let Some(known) = keys.iter().find(|known| **known == key) {
                keyed
                    .known
                    .extend((!item.is_null()).then_some((*known, item)));
                continue;
            }
            let bare = key.replace(['_', '-', ' '], "");
            let misnamed = misnomers
                .iter()
                .find(|(_, others)| others.contains(&bare.as_str()))
                .map(|(meant, _)| *meant);
            if let Some(meant) = misnamed.or_else(|| slip_for(&key, keys)) {
                let written = excerpt(&written);
                return Err(item.error(format_args!(
                    "`{written}` is unknown. Did you mean `{meant}`? If it is a key of your own, call it `my_{written}`."
                )));
            }
            keyed.remarks.extra.insert(written, item.json()?);
        }
        keyed.remarks.note = keyed
            .get("note")
            .map(|note| note.text("text"))
            .transpose()?;
        Ok(keyed)
    }

    pub(super) fn get(&self, key: &str) -> Option<Item<'a>> {
        self.known.get(key).copied()
    }
}

/// The known key that `key` is a near miss for. Common words that happen to be near one, such as `name`, are not.
fn slip_for(key: &str, keys: &[&'static str]) -> Option<&'static str> {
    const INNOCENT: [&str; 8] = [
        "name", "time", "date", "team", "free", "same", "node", "vote",
    ];
    let guess = nearest(key, keys.iter().copied()).filter(|_| !INNOCENT.contains(&key))?;
    (guess.len() > 6 || strsim::damerau_levenshtein(key, guess) == 1).then_some(guess)
}

/// Comes first, since a newer format may have keys that this release would take for mistakes.
fn check_format(whole: Item<'_>) -> Result<(), ScriptError> {
    let format = whole
        .fields()?
        .into_iter()
        .find(|(key, item)| key.trim().eq_ignore_ascii_case("format") && !item.is_null());
    let Some((_, item)) = format else {
        return Ok(());
    };
    match item.word("a format number")?.parse::<u64>() {
        Ok(1..=FORMAT) => Ok(()),
        Ok(newer @ 1..) => Err(item.error(format_args!(
            "Format {newer} needs a newer plywise: this one reads format {FORMAT}. Update plywise."
        ))),
        _ => Err(item.expected(&format!("format {FORMAT}"))),
    }
}

fn game_and_start(keyed: &Keyed<'_>) -> Result<(Option<ScriptGame>, Option<String>), ScriptError> {
    // A list is handed on as it was written: the reader of boards knows lists, and so does the reader of trees.
    let written = |item: Item<'_>| {
        if item.list().is_some() {
            Ok(item.raw().to_owned())
        } else {
            item.text("text or a list")
        }
    };
    let start = keyed.get("start").map(written).transpose()?;
    let name = keyed
        .get("game")
        .map(|game| game.text("a game's name"))
        .transpose()?;
    let (item, text) = match (keyed.get("game").zip(name), keyed.get("tree")) {
        (None, None) => return Ok((None, start)),
        (Some((item, name)), Some(_)) if !name.trim().eq_ignore_ascii_case("tree") => {
            return Err(
                item.error(r#"A file with a `tree` has "game": "tree". Remove one of the two."#)
            );
        }
        (_, Some(tree)) => (
            tree,
            format!(
                "tree {} {}",
                written(tree)?,
                start.as_deref().unwrap_or_default()
            ),
        ),
        (Some(game), None) => game,
    };
    match read_game(&text).map_err(|error| item.error(error))? {
        NewGame::Exact(crate::games::State::Tree(tree_state)) => Ok((
            Some(ScriptGame::Tree(tree_state)),
            start.filter(|_| keyed.get("tree").is_none()),
        )),
        game => Ok((
            Some(ScriptGame::Board(
                game.exact()
                    .map_err(|error| item.error(error))?
                    .tic_tac_toe()
                    .ok_or_else(|| item.error("Name a board game."))?
                    .rules,
            )),
            start,
        )),
    }
}

fn settings(object: Item<'_>) -> Result<Vec<Setting>, ScriptError> {
    let mut settings: Vec<Setting> = Vec::new();
    for (key, item) in object.fields()? {
        let names = SettingName::WORDS.iter().map(|(name, _)| *name);
        let name = SettingName::named(key.trim())
            .ok_or_else(|| item.error(unknown("a setting", &key, names)))?;
        if settings.iter().any(|earlier| earlier.name() == name) {
            return Err(item.error(format_args!(
                "The setting `{name}` is there twice. Keep one."
            )));
        }
        if !item.is_null() && !item.raw().eq_ignore_ascii_case(r#""default""#) {
            settings.push(setting(name, item)?);
        }
    }
    Ok(settings)
}

fn setting(name: SettingName, item: Item<'_>) -> Result<Setting, ScriptError> {
    name.read(&item.word("a word or a number")?)
        .map_err(|error| item.error(format_args!("In `{name}`: {error}")))
}
