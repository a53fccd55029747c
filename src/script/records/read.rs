//! From recorded games to scripts, with every move checked and named in full.

use std::mem;

use super::games::{RecordedGame, RecordedLine, RecordedMove, split_games};
use super::ggf::ggf_tokens;
use super::kind::{KINDS, RecordKind};
use super::tags::Tags;
use super::tokens::{Placed, Token, tokens};
use crate::base::Watch;
use crate::base::words::{excerpt, grouped};
use crate::game::{Move, MoveText};
use crate::games::State;
use crate::script::limits::check_steps;
use crate::script::{Script, ScriptError, Step, StepKind, WrittenVariation};
use crate::search::Side;

/// The key of a step's own that keeps verdicts such as `!?` and `$1`.
pub(super) const GLYPHS_KEY: &str = "glyphs";
/// So many tokens show which game a file is of.
const SAMPLE_TOKENS: usize = 500;
const MAX_GAMES: usize = 50_000;
/// What a `Variant` tag may call it.
const STANDARD_CHESS: [&str; 5] = ["standard", "chess", "normal", "classical", "from position"];

/// A position of a game, and the plies that lead to it.
#[derive(Clone)]
struct Reached {
    state: State,
    plies: usize,
}

/// How well some tokens fit a kind of record. An earlier field counts for more.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct RecordFit {
    /// `GameType` tags that name the game, and `FEN` tags that hold one of its positions.
    telling_tags: usize,
    /// The moves that can be played before the first that cannot.
    legal_moves: usize,
    /// Those that are written like the game's, legal or not.
    likely_moves: usize,
    /// Those in the case that its records use. `1. c4 c5` is chess, and `1. C4 C5` is Othello.
    in_usual_case: usize,
}

/// The games, unless the text is no record. A faulty game does not spoil the others.
pub(crate) fn read_records(
    text: &str,
    extension: &str,
    watch: &Watch,
) -> Result<Option<Vec<Result<Script, ScriptError>>>, ScriptError> {
    let all_tokens =
        |kind, limit| ggf_tokens(text).unwrap_or_else(|| tokens(text, kind).take(limit).collect());
    let samples = KINDS
        .iter()
        .map(|kind| (kind, all_tokens(kind, SAMPLE_TOKENS)));
    let (kind, sample) = samples
        .max_by_key(|(kind, sample)| (fit(sample, kind), kind.extension == extension))
        .expect("there is a kind of record");
    if RecordKind::with_extension(extension).is_none() && !is_surely_record(&sample, kind) {
        return Ok(None);
    }

    let tokens = all_tokens(kind, usize::MAX);
    let mut scripts = Vec::new();
    for game in split_games(&tokens).flat_map(|game| split_transcripts(game, kind)) {
        if scripts.len() == MAX_GAMES {
            return Err(ScriptError::new(format_args!(
                "There are too many games: the limit is {}. Split the file.",
                grouped(MAX_GAMES)
            )));
        }
        scripts.push(script(game, kind));
        watch.tick(0)?;
    }
    if scripts.is_empty() {
        return Err(ScriptError::new(format_args!(
            "There is no game in it. Write the moves as in `{}`.",
            kind.example
        )));
    }
    Ok(Some(scripts))
}

fn fit(tokens: &[Placed<'_>], kind: &RecordKind) -> RecordFit {
    let mut fit = RecordFit::default();
    for game in split_games(tokens) {
        let mut start = kind.opening();
        let mut texts = Vec::new();
        for placed in game.iter().take(SAMPLE_TOKENS) {
            match &placed.token {
                Token::Tag(name, value) if name.eq_ignore_ascii_case("GameType") => {
                    fit.telling_tags += usize::from(type_number(value) == kind.game_type);
                }
                Token::Tag(name, board) if name.eq_ignore_ascii_case("FEN") => {
                    if let Ok(position) = start.setup(board, Side::X) {
                        start = position;
                        fit.telling_tags += 1;
                    }
                }
                Token::Move(word) if let Some(moves) = moves_in(word, &start) => {
                    texts.extend(moves);
                    let is_usual = word.contains(char::is_lowercase) == kind.is_chess();
                    fit.in_usual_case += usize::from(is_usual);
                }
                _ => {}
            }
        }
        fit.likely_moves += texts.len();
        fit.legal_moves += match start.read_record(&texts) {
            Ok(_) => texts.len(),
            Err(error) => error.number - 1,
        };
    }
    fit
}

/// Whether it has a tag, or opens like a game of this kind. One legal move may be chance.
fn is_surely_record(sample: &[Placed<'_>], kind: &RecordKind) -> bool {
    let is_tag = |placed: &Placed<'_>| matches!(placed.token, Token::Tag(..));
    let first = sample
        .iter()
        .find(|placed| !matches!(placed.token, Token::Comment(_)));
    // Broken JSON may have moves in it, but they are in quotes or follow a bracket.
    let may_be_json = first.is_some_and(|first| match &first.token {
        Token::Move(word) => word.starts_with('"'),
        token => matches!(token, Token::Fault(_)),
    });
    let fit = fit(sample, kind);
    sample.iter().any(is_tag) || !may_be_json && fit.legal_moves >= fit.likely_moves.clamp(1, 2)
}

/// A list of transcripts has a game on each line, with nothing else to part them.
fn split_transcripts<'a>(game: &'a [Placed<'a>], kind: &RecordKind) -> Vec<&'a [Placed<'a>]> {
    let lines: Vec<_> = game.chunk_by(|_, next| next.gap == 0).collect();
    let opens_a_game = |line: &&[Placed<'_>]| fit(line, kind).legal_moves > 1;
    if lines.len() > 1 && lines.iter().all(opens_a_game) && script(game, kind).is_err() {
        lines
    } else {
        vec![game]
    }
}

fn script(tokens: &[Placed<'_>], kind: &RecordKind) -> Result<Script, ScriptError> {
    let mut record = RecordedGame::of(tokens)?;
    let opening = kind.opening();
    let start = start(&record.tags, &opening, kind).map_err(|message| {
        ScriptError::new(message).at(format_args!("the tags from line {}", record.file_line))
    })?;
    if let Some(result) = record.result
        && record.tags.get("Result").is_none()
    {
        record.tags.set("Result", result);
    }
    let mut heading = record.tags.heading(kind);
    heading
        .remarks
        .append(mem::take(&mut record.lines[0].preface));
    let mut script = Script {
        heading,
        start: (start != opening).then(|| start.notation_with_turn()),
        game: Some(opening),
        ..Script::default()
    };
    add_lines(&mut script, start, record.lines, kind)?;
    Ok(script)
}

fn start(tags: &Tags, opening: &State, kind: &RecordKind) -> Result<State, String> {
    if let Some(other) = tags.get("GameType").map(type_number)
        && other != kind.game_type
    {
        return Err(format!(
            "GameType {} is another game. This file is read as {}, which is GameType {}.",
            excerpt(other),
            kind.game,
            kind.game_type
        ));
    }
    let is_standard = |name: &&str| STANDARD_CHESS.contains(&name.to_lowercase().as_str());
    if let Some(variant) = tags.get("Variant").filter(|name| !is_standard(name))
        && kind.is_chess()
    {
        let variant = excerpt(variant);
        return Err(format!(
            "`{variant}` is a variant. plywise plays only standard chess."
        ));
    }
    match tags.get("FEN") {
        Some(board) => opening
            .setup(board, Side::X)
            .map_err(|error| error.to_string()),
        None => Ok(opening.clone()),
    }
}

/// `21`, from `21,B,8,8,N1,0`.
fn type_number(game_type: &str) -> &str {
    game_type.split(',').next().unwrap_or_default().trim()
}

fn add_lines(
    script: &mut Script,
    start: State,
    lines: Vec<RecordedLine<'_>>,
    kind: &RecordKind,
) -> Result<(), ScriptError> {
    let start = Reached {
        state: start,
        plies: 0,
    };
    // For each line so far: its number if it is a variation, and where each of its words is played.
    let mut earlier: Vec<(Option<usize>, Vec<Reached>)> = Vec::new();
    let mut all_steps = 0;
    for line in lines {
        let branch = match line.replaces {
            Some((parent, word)) => earlier[parent].1[word].clone(),
            None => start.clone(),
        };
        let (mut steps, reached) = read_moves(&branch, line.moves, kind)?;
        all_steps += steps.len();
        check_steps(all_steps)?;
        let mut number = None;
        match (line.replaces, steps.first_mut()) {
            (None, _) => script.moves = steps,
            (Some(_), None) => {}
            (Some((parent, _)), Some(first)) => {
                let comment = mem::replace(&mut first.remarks, line.preface);
                first.remarks.append(comment);
                // The main line is number 1.
                number = Some(script.variations.len() + 2);
                script.variations.push(WrittenVariation {
                    number,
                    from: earlier[parent].0,
                    after: branch.plies,
                    moves: steps,
                });
            }
        }
        earlier.push((number, reached));
    }
    Ok(())
}

/// The steps of a line, passes included, and where each of its words is played.
fn read_moves(
    branch: &Reached,
    words: Vec<RecordedMove<'_>>,
    kind: &RecordKind,
) -> Result<(Vec<Step>, Vec<Reached>), ScriptError> {
    // One word may be a whole transcript.
    let mut texts_by_word = Vec::new();
    let mut count = 0;
    for word in &words {
        let texts = moves_in(word.word, &branch.state).ok_or_else(|| no_move(word, kind))?;
        count += texts.len();
        check_steps(count)?;
        texts_by_word.push(texts);
    }
    let read = branch.state.read_record(&texts_by_word.concat());
    let line = read.map_err(|error| {
        let places = words.iter().zip(&texts_by_word);
        let mut file_lines = places.flat_map(|(word, texts)| texts.iter().map(|_| word.file_line));
        let file_line = file_lines.nth(error.number - 1).unwrap_or_default();
        ScriptError::new(error.cause)
            .at(format_args!("move {}", branch.plies + error.number))
            .on_line(file_line)
    })?;

    let mut line = line.into_iter();
    let mut now = branch.clone();
    let mut steps = Vec::new();
    let mut reached = Vec::new();
    for (word, texts) in words.into_iter().zip(texts_by_word) {
        reached.push(now.clone());
        for text in texts {
            let plies = 1 + usize::from(now.state.pass_left_out_before(&text).is_some());
            steps.extend(line.by_ref().take(plies).map(|choice| now.play(choice)));
        }
        if let Some(last) = steps.last_mut() {
            last.remarks = word.remarks;
            if !word.glyphs.is_empty() {
                // PDN 3.0 has `$7` for the `*` of a forced move.
                let glyphs = word.glyphs.join(" ").replace('*', "$7");
                last.remarks.extra.insert(GLYPHS_KEY.into(), glyphs.into());
            }
        }
    }
    Ok((steps, reached))
}

/// The moves that a word stands for, if it is written like the game's.
fn moves_in(word: &str, game: &State) -> Option<Vec<MoveText>> {
    let texts = match MoveText::read_any(word) {
        // No record numbers its cells.
        Ok(MoveText::Number(_)) | Err(_) => return None,
        Ok(text) => game.single_moves(&[text]),
    };
    let is_move = |text: &MoveText| game.recognise_move(&text.to_string()).is_some();
    texts.iter().all(is_move).then_some(texts)
}

fn no_move(word: &RecordedMove<'_>, kind: &RecordKind) -> ScriptError {
    let error = ScriptError::new(format_args!(
        "`{}` is no move. This file is read as {}, as in `{}`, with any comment in {{ }}.",
        excerpt(word.word),
        kind.game,
        kind.example
    ));
    error.on_line(word.file_line)
}

impl Reached {
    fn play(&mut self, choice: Move) -> Step {
        let step = StepKind::plain_move(self.state.move_text(choice)).into();
        self.state = self.state.after(choice);
        self.plies += 1;
        step
    }
}
