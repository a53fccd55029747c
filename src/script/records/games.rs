//! From a file's tokens to its games, each with its lines of play. No move is checked yet.

use std::iter::{self, Peekable};
use std::{mem, slice};

use super::tags::Tags;
use super::tokens::{BRACE_IN_COMMENT, Placed, Token};
use crate::script::limits::check_steps;
use crate::script::{Remarks, ScriptError};

/// No game has more tags.
const MAX_TAGS: usize = 64;

#[derive(Default)]
pub(super) struct RecordedGame<'a> {
    /// The line of the file on which it starts.
    pub file_line: usize,
    pub tags: Tags,
    pub result: Option<&'a str>,
    /// The main line, and then the variations in the order that they begin.
    pub lines: Vec<RecordedLine<'a>>,
    /// The line that the next move belongs to.
    current: usize,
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
    pub glyphs: Vec<&'a str>,
    pub remarks: Remarks,
}

/// The tokens of each game. Comments alone are no game.
pub(super) fn split_games<'a>(
    mut rest: &'a [Placed<'a>],
) -> impl Iterator<Item = &'a [Placed<'a>]> {
    iter::from_fn(move || {
        let (game, later) = rest.split_at(game_length(rest));
        rest = later;
        (!game.iter().all(is_comment)).then_some(game)
    })
}

fn is_comment(placed: &Placed<'_>) -> bool {
    matches!(placed.token, Token::Comment(_))
}

/// Many files write no result after a game, and some have no tags.
fn game_length(tokens: &[Placed<'_>]) -> usize {
    let mut has_result = false;
    let mut moves = 0;
    let mut open_variations = 0_usize;
    let mut is_after_star = false;
    for (index, placed) in tokens.iter().enumerate() {
        let starts_next_game = match &placed.token {
            Token::Tag(..) => has_result || moves > 0 || follows_a_problem(tokens, index),
            Token::Number(number) => {
                let is_past_move_one = moves > 1 || is_after_star && *number == "1.";
                let is_one = number.trim_end_matches(|last: char| !last.is_numeric()) == "1";
                has_result || open_variations == 0 && is_one && is_past_move_one
            }
            Token::Move(_) => has_result,
            _ => false,
        };
        if starts_next_game {
            return parting(tokens, index, has_result || is_after_star);
        }
        match placed.token {
            Token::VariationStart => open_variations += 1,
            Token::VariationEnd => open_variations = open_variations.saturating_sub(1),
            Token::Move(_) if open_variations == 0 => moves += 1,
            Token::Result(_) if open_variations == 0 => has_result = true,
            _ => {}
        }
        if !is_comment(placed) {
            is_after_star = placed.token == Token::Glyph("*");
        }
    }
    tokens.len()
}

/// Whether the tag at `index` follows a game that has tags and nothing else. If not, a tag that
/// comes again is there twice in one game.
fn follows_a_problem(tokens: &[Placed<'_>], index: usize) -> bool {
    let name = |placed: &Placed<'_>| match placed.token {
        Token::Tag(name, _) => Some(name.to_lowercase()),
        _ => None,
    };
    let (before, after) = tokens.split_at(index);
    let earlier: Vec<String> = before.iter().take(MAX_TAGS).filter_map(name).collect();
    if earlier.first() != name(&after[0]).as_ref() {
        return false;
    }
    let had = |wanted: &str| earlier.iter().any(|name| name == wanted);
    let is_set_apart = after[0].gap > 1;
    let mut later = after.iter().take(MAX_TAGS).map_while(name);
    is_set_apart && (had("fen") || had("result")) || had("fen") && later.any(|name| name == "fen")
}

/// Where a game ends, if the next one begins at `next`. A comment between the two goes with the
/// nearer one. Halfway, it goes with the next if the first has been ended.
fn parting(tokens: &[Placed<'_>], next: usize, is_ended: bool) -> usize {
    let comments = tokens[..next]
        .iter()
        .rev()
        .take_while(|placed| is_comment(placed));
    let places = next - comments.count()..=next;
    let gap = |place: &usize| tokens[*place].gap;
    // Of equal gaps, `max_by_key` takes the last.
    let widest = if is_ended {
        places.rev().max_by_key(gap)
    } else {
        places.max_by_key(gap)
    };
    widest.unwrap_or(next)
}

/// Takes the rest of a line, which cannot be played, and gives it as a comment.
fn after_null_move(rest: &mut Peekable<slice::Iter<'_, Placed<'_>>>) -> String {
    let mut words = vec!["Not played, since chess has no pass: --"];
    let mut open_variations = 0;
    while let Some(&placed) = rest.peek() {
        words.push(match &placed.token {
            Token::VariationStart => {
                open_variations += 1;
                "("
            }
            Token::VariationEnd if open_variations > 0 => {
                open_variations -= 1;
                ")"
            }
            Token::Result(word) if open_variations > 0 => word,
            Token::Move(word) => word,
            Token::Comment(text) | Token::Number(text) | Token::Glyph(text) => text,
            Token::NullMove => "--",
            Token::VariationEnd | Token::Result(_) | Token::Tag(..) | Token::Fault(_) => break,
        });
        rest.next();
    }
    words.join(" ")
}

impl<'a> RecordedGame<'a> {
    /// There is at least one token.
    pub(super) fn of(tokens: &'a [Placed<'a>]) -> Result<Self, ScriptError> {
        let is_counted = |placed: &&Placed<'_>| !matches!(placed.token, Token::Number(_));
        let counted = tokens.iter().filter(is_counted).count();
        check_steps(counted)?;
        let mut game = Self {
            file_line: tokens[0].line,
            lines: vec![RecordedLine::default()],
            ..Self::default()
        };
        let mut rest = tokens.iter().peekable();
        while let Some(placed) = rest.next() {
            if placed.token == Token::NullMove {
                game.lines[game.current].add_comment(&after_null_move(&mut rest));
            }
            game.add(placed)
                .map_err(|message| ScriptError::new(message).on_line(placed.line))?;
        }
        if game.current != 0 {
            let error = ScriptError::new("A variation never ends. Close it with ).");
            return Err(error.on_line(tokens[tokens.len() - 1].line));
        }
        let is_numbered = counted < tokens.len();
        game.settle_stars(is_numbered)?;
        Ok(game)
    }

    fn add(&mut self, placed: &'a Placed<'a>) -> Result<(), String> {
        let line = &mut self.lines[self.current];
        match &placed.token {
            Token::Result(result) if self.current == 0 && result != "*" => {
                self.result = Some(result);
            }
            Token::Result(_) | Token::Number(_) | Token::NullMove => {}
            Token::Fault(message) => return Err(message.clone()),
            Token::Tag(name, value) => self.tags.add(name, value)?,
            Token::Move(word) => line.moves.push(RecordedMove {
                word,
                file_line: placed.line,
                glyphs: Vec::new(),
                remarks: Remarks::default(),
            }),
            Token::Glyph(glyph) => {
                if let Some(last) = line.moves.last_mut() {
                    last.glyphs.push(glyph);
                }
            }
            Token::Comment(text) => line.add_comment(text),
            Token::VariationStart => {
                let Some(last) = line.moves.len().checked_sub(1) else {
                    return Err("A variation in ( ) follows the move that it replaces. Put a comment in { }.".into());
                };
                self.lines.push(RecordedLine {
                    replaces: Some((self.current, last)),
                    ..RecordedLine::default()
                });
                self.current = self.lines.len() - 1;
            }
            Token::VariationEnd => {
                let Some((parent, replaced)) = line.replaces else {
                    return Err("This ) closes no variation. Remove it.".into());
                };
                // With no move it is no variation, but its comments are kept.
                if line.moves.is_empty() {
                    let comments = mem::take(&mut line.preface);
                    self.lines[parent].moves[replaced].remarks.append(comments);
                }
                self.current = parent;
            }
        }
        Ok(())
    }

    /// A `*` that touches the last move ends the game. One that touches another marks that move
    /// as forced, if the moves' numbers show that the game goes on.
    fn settle_stars(&mut self, is_numbered: bool) -> Result<(), ScriptError> {
        let Some((last, others)) = self.lines[0].moves.split_last_mut() else {
            return Ok(());
        };
        last.glyphs.retain(|&glyph| glyph != "*");
        match others.iter().find(|other| other.glyphs.contains(&"*")) {
            Some(starred) if !is_numbered => {
                let error = ScriptError::new(
                    "A * that touches a move may end the game, or mark the move as forced. \
                     Put a space before it to end the game, or else number the moves.",
                );
                Err(error.on_line(starred.file_line))
            }
            _ => Ok(()),
        }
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
        let note = words.join(" ").replace(BRACE_IN_COMMENT, "}");
        remarks.append(Remarks::of_note(&note));
    }
}
