//! A file, which may hold several games. Its content says how it is read, and its name how it is written.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_16BE, UTF_16LE};

use super::limits::{Allowance, MAX_FILE_BYTES, MAX_SCRIPT_BYTES, RULEBOOKS};
use super::read::item::Item;
use super::read::tidy::tidy;
use super::records::{RecordKind, read_records, write_record};
use super::{Script, ScriptError, read};
use crate::base::Watch;
use crate::base::syntax::is_blank;

const A_LIST: &str = "a list of games";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ScriptFile {
    /// A faulty game of a list does not spoil the others.
    pub games: Vec<Result<Script, ScriptError>>,
    /// Whether its games are known by their numbers. There may be just one.
    pub is_list: bool,
    /// What a save of one game under the same name would drop.
    pub unkept: Option<&'static str>,
}

impl ScriptFile {
    /// `extension` is in lower case. It counts only where the content leaves a doubt.
    pub(crate) fn read(bytes: &[u8], extension: &str, watch: &Watch) -> Result<Self, ScriptError> {
        let text = decode(bytes);
        let has_answers = text.contains(RULEBOOKS);
        let limit = if has_answers {
            MAX_FILE_BYTES
        } else {
            MAX_SCRIPT_BYTES
        };
        if bytes.len() > limit {
            return Err(ScriptError::new(format_args!(
                "The file is too large: the limit is {} MiB. Split it.",
                limit >> 20
            )));
        }
        let tidied = match tidy(&text) {
            Ok(tidied) => tidied,
            Err(not_json) => return Self::read_other(&text, extension, not_json, watch),
        };
        match Item::whole(&tidied.json) {
            // A transcript such as 4453 happens to be JSON too.
            Ok(_) if is_only_moves(&text) => Self::read_moves(&text, watch),
            Ok(whole) => Self::read_json(whole, tidied.had_comments, watch),
            Err(not_json) => Self::read_other(&text, extension, not_json, watch),
        }
    }

    fn read_json(whole: Item<'_>, has_comments: bool, watch: &Watch) -> Result<Self, ScriptError> {
        let allowance = Allowance::new(watch);
        let Some(items) = read::list_of_games(whole) else {
            let script = read::script(whole, &allowance)?;
            return Ok(Self::of_one(script, has_comments));
        };
        let mut games = Vec::new();
        for item in items {
            games.push(read::script(item, &allowance));
            allowance.check()?;
        }
        Ok(Self {
            games,
            is_list: true,
            unkept: Some(A_LIST),
        })
    }

    /// A record, or else bare moves of whatever game is being played.
    fn read_other(
        text: &str,
        extension: &str,
        not_json: ScriptError,
        watch: &Watch,
    ) -> Result<Self, ScriptError> {
        if let Some(games) = read_records(text, extension, watch)? {
            let unkept = if games.len() > 1 {
                Some(A_LIST)
            } else if RecordKind::with_extension(extension).is_none() {
                Some("a record that other programs can open")
            } else {
                text.contains('%').then_some("remarks after %")
            };
            return Ok(Self {
                games,
                is_list: true,
                unkept,
            });
        }
        if !is_only_moves(text) {
            return Err(not_json);
        }
        Self::read_moves(text, watch)
    }

    fn read_moves(text: &str, watch: &Watch) -> Result<Self, ScriptError> {
        let script = Script {
            moves: read::steps_in_text(text, &Allowance::new(watch))?,
            ..Script::default()
        };
        Ok(Self::of_one(script, false))
    }

    fn of_one(script: Script, has_comments: bool) -> Self {
        let unkept = if script.is_lesson() {
            Some("a lesson's commands or checks")
        } else {
            has_comments.then_some("comments")
        };
        Self {
            games: vec![Ok(script)],
            is_list: false,
            unkept,
        }
    }
}

impl Script {
    /// Reads a game that plywise itself wrote or has built in.
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, ScriptError> {
        let file = ScriptFile::read(bytes, "json", &Watch::default())?;
        match <[_; 1]>::try_from(file.games) {
            Ok([game]) => game,
            Err(_) => Err(ScriptError::new("There are several games. Keep one.")),
        }
    }

    /// The text of a file with this extension: PDN, PGN or else JSON. It fails unless that text
    /// can be read again.
    pub(crate) fn write_as(&self, extension: &str) -> Result<String, ScriptError> {
        let text = match RecordKind::with_extension(extension) {
            Some(kind) => write_record(self, kind)?,
            None => self.write(),
        };
        Self::read(text.as_bytes())?;
        Ok(text)
    }
}

/// From the bytes that any editor saves to text, in which every line ends in a line feed alone.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let encoding = match bytes {
        // The detector does not look for UTF-16, which has a zero beside each ASCII character.
        [0, _, ..] => UTF_16BE,
        [_, 0, ..] => UTF_16LE,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            // Without a country, a short Western name can pass for another alphabet.
            detector.guess(Some(b"uk"), Utf8Detection::Allow)
        }
    };
    let (text, ..) = encoding.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Whether it is like `b2 a1 c1`, with no prose and nothing of JSON's.
fn is_only_moves(text: &str) -> bool {
    let mut words = text
        .split(is_blank)
        .filter(|word| !word.is_empty())
        .peekable();
    let is_move = |word: &str| {
        word.contains(|character: char| character.is_ascii_digit())
            && !word.contains(['[', '{', '"', '/', '#'])
    };
    words.peek().is_some() && words.all(is_move)
}
