//! From a file's tokens to its games, each with its lines of play. No move is checked yet.

use super::kind::RecordKind;
use super::tokens::{RecordToken, token};
use crate::base::Pacer;
use crate::base::syntax::skip_blanks;
use crate::base::words::excerpt;
use crate::script::steps::{MAX_STEPS, too_many_steps};
use crate::script::{Remarks, ScriptError};

#[derive(Default)]
pub(super) struct RecordedGame<'a> {
    /// The line of the file on which it starts.
    pub file_line: usize,
    pub tags: Vec<(&'a str, String)>,
    pub result: Option<&'a str>,
    /// The main line, and then the variations in the order that they begin.
    pub lines: Vec<RecordedLine<'a>>,
    /// The first thing that is wrong with it.
    pub fault: Option<ScriptError>,
    /// The line that the next move belongs to.
    current: usize,
    /// Its tags, moves, comments and variations so far.
    size: usize,
}

#[derive(Default)]
pub(super) struct RecordedLine<'a> {
    /// The line that it branches off, and the move of that line which it replaces.
    pub replaces: Option<(usize, usize)>,
    /// The comments before its first move.
    pub preface: Remarks,
    pub moves: Vec<RecordedMove<'a>>,
}

pub(super) struct RecordedMove<'a> {
    pub word: &'a str,
    pub file_line: usize,
    pub remarks: Remarks,
}

/// What is left of a file.
pub(super) struct RecordReader<'a> {
    rest: &'a str,
    /// The line of the file on which `rest` starts.
    file_line: usize,
    kind: &'static RecordKind,
}

impl<'a> RecordReader<'a> {
    pub(super) fn new(text: &'a str, kind: &'static RecordKind) -> Self {
        Self {
            rest: text,
            file_line: 1,
            kind,
        }
    }

    /// `None` when only comments are left. It fails only if it is stopped.
    pub(super) fn next_game(
        &mut self,
        pacer: &mut Pacer,
    ) -> Result<Option<RecordedGame<'a>>, ScriptError> {
        self.advance_to(skip_blanks(self.rest));
        let mut game = RecordedGame {
            file_line: self.file_line,
            lines: vec![RecordedLine::default()],
            ..RecordedGame::default()
        };
        while let Ok((rest, token)) = token(self.rest, self.kind) {
            pacer.step()?;
            if game.ends_before(&token) {
                break;
            }
            if let Err(message) = game.add(token, self.file_line) {
                game.fail(message, self.file_line);
            }
            self.advance_to(skip_blanks(rest));
        }
        if game.current != 0 {
            game.fail(
                "A variation never ends. Close it with ).".into(),
                self.file_line,
            );
        }
        let is_game = game.is_under_way() || !game.tags.is_empty() || game.fault.is_some();
        Ok(is_game.then_some(game))
    }

    fn advance_to(&mut self, rest: &'a str) {
        let passed = &self.rest[..self.rest.len() - rest.len()];
        self.file_line += passed.matches('\n').count();
        self.rest = rest;
    }
}

impl<'a> RecordedGame<'a> {
    /// The value of a tag, unless it is empty or the `?` that stands for unknown.
    pub(super) fn tag(&self, name: &str) -> Option<&str> {
        let mut tags = self.tags.iter();
        let (_, value) = tags.find(|(other, _)| other.eq_ignore_ascii_case(name))?;
        Some(value.trim()).filter(|value| !value.trim_matches(['?', '.', '-']).is_empty())
    }

    fn is_under_way(&self) -> bool {
        self.result.is_some() || !self.lines[0].moves.is_empty()
    }

    /// Many files write no result after a game, and some have no tags.
    fn ends_before(&self, token: &RecordToken<'_>) -> bool {
        match token {
            // A problem may have tags and nothing else.
            RecordToken::Tag(name, _) => {
                self.is_under_way() || self.tags.first().is_some_and(|(first, _)| first == name)
            }
            RecordToken::Move(_) => self.result.is_some(),
            _ => false,
        }
    }

    fn fail(&mut self, message: String, file_line: usize) {
        let error = ScriptError::new(message).at(format_args!("line {file_line}"));
        self.fault.get_or_insert(error);
    }

    fn add(&mut self, token: RecordToken<'a>, file_line: usize) -> Result<(), String> {
        self.size += usize::from(token != RecordToken::Ignored);
        let line = &mut self.lines[self.current];
        match token {
            // Moves such as `11-15` look like scores in the other kind of record.
            RecordToken::Result(result)
                if line.moves.is_empty() && self.result.is_some_and(|first| first != result) =>
            {
                return Err(format!(
                    "`{}` is read as a second result, in a game with no moves. \
                     If these are moves, give the file a name that ends in .pdn.",
                    excerpt(result)
                ));
            }
            RecordToken::Result(result) if self.current == 0 => self.result = Some(result),
            RecordToken::Result(_) | RecordToken::Ignored => {}
            _ if self.size > MAX_STEPS => return Err(too_many_steps()),
            RecordToken::Fault(message) => return Err(message.into()),
            RecordToken::Tag(name, value) => self.tags.push((name, value)),
            RecordToken::Move(word) => line.moves.push(RecordedMove {
                word,
                file_line,
                remarks: Remarks::default(),
            }),
            RecordToken::Comment(text) => line.add_comment(text),
            RecordToken::VariationStart => {
                let Some(last) = line.moves.len().checked_sub(1) else {
                    return Err("A variation in ( ) follows the move that it replaces. Put a comment in { }.".into());
                };
                self.lines.push(RecordedLine {
                    replaces: Some((self.current, last)),
                    ..RecordedLine::default()
                });
                self.current = self.lines.len() - 1;
            }
            RecordToken::VariationEnd => match line.replaces {
                Some((parent, _)) => self.current = parent,
                None => return Err("This ) closes no variation. Remove it.".into()),
            },
        }
        Ok(())
    }
}

impl RecordedLine<'_> {
    /// A comment is about the move before it. Its line breaks are only where the file was wrapped.
    fn add_comment(&mut self, text: &str) {
        let words: Vec<&str> = text.split_whitespace().collect();
        if words.is_empty() {
            return;
        }
        let remarks = match self.moves.last_mut() {
            Some(last) => &mut last.remarks,
            None => &mut self.preface,
        };
        remarks.append(Remarks::of_note(&words.join(" ")));
    }
}
