//! From recorded games to scripts, with every move checked and named in full.

use std::collections::HashMap;
use std::mem;

use super::games::{RecordReader, RecordedGame, RecordedLine, RecordedMove};
use super::kind::RecordKind;
use crate::base::words::{excerpt, grouped};
use crate::base::{JsonObject, Watch};
use crate::games::{Move, MoveText, State, read_game};
use crate::script::item::plain_key;
use crate::script::steps::{MAX_STEPS, too_many_steps};
use crate::script::{Heading, Remarks, Script, ScriptError, Step, StepKind, WrittenVariation};
use crate::search::Side;

const MAX_GAMES: usize = 50_000;

/// A position of a game, and the plies that lead to it.
#[derive(Clone)]
struct Reached {
    state: State,
    plies: usize,
}

/// A faulty game does not spoil the others.
pub(in crate::script) fn read_records(
    text: &str,
    kind: &'static RecordKind,
    watch: &Watch,
) -> Result<Vec<Result<Script, ScriptError>>, ScriptError> {
    let game = read_game(kind.game)
        .map_err(ScriptError::new)?
        .state()
        .clone();
    let mut reader = RecordReader::new(text, kind);
    let mut pacer = watch.pacer();
    let mut scripts = Vec::new();
    while let Some(record) = reader.next_game(&mut pacer)? {
        if scripts.len() == MAX_GAMES {
            return Err(ScriptError::new(format_args!(
                "There are too many games: the limit is {}. Split the file.",
                grouped(MAX_GAMES)
            )));
        }
        scripts.push(script(record, &game, kind));
        watch.tick(0)?;
    }
    if scripts.is_empty() {
        return Err(ScriptError::new(format_args!(
            "There is no game in it. Write the moves as in `{}`.",
            kind.example
        )));
    }
    Ok(scripts)
}

fn script(
    mut record: RecordedGame<'_>,
    game: &State,
    kind: &RecordKind,
) -> Result<Script, ScriptError> {
    if let Some(fault) = record.fault {
        return Err(fault);
    }
    let in_tags = |message: String| {
        ScriptError::new(message).at(format_args!("the tags from line {}", record.file_line))
    };
    drop_repeated_tags(&mut record.tags).map_err(in_tags)?;
    check_game_type(&record, kind).map_err(in_tags)?;
    let start = match record.tag("FEN") {
        Some(board) => game
            .setup(board, Side::X)
            .map_err(|error| in_tags(error.to_string()))?,
        None => game.clone(),
    };
    let mut script = Script {
        heading: heading(&record),
        start: (start != *game).then(|| start.notation_with_turn()),
        game: Some(game.clone()),
        ..Script::default()
    };
    script
        .heading
        .remarks
        .append(mem::take(&mut record.lines[0].preface));
    add_lines(&mut script, start, record.lines, kind)?;
    Ok(script)
}

/// A tag that is there twice, in whatever case, must have the same value both times.
fn drop_repeated_tags(tags: &mut Vec<(&str, String)>) -> Result<(), String> {
    let mut values = HashMap::new();
    for (name, value) in mem::take(tags) {
        match values.insert(plain_key(name), value.clone()) {
            None => tags.push((name, value)),
            Some(earlier) if earlier == value => {}
            Some(_) => {
                let name = excerpt(name);
                return Err(format!("The tag `{name}` has two values. Keep one."));
            }
        }
    }
    Ok(())
}

fn check_game_type(record: &RecordedGame<'_>, kind: &RecordKind) -> Result<(), String> {
    let game_type = record.tag("GameType").and_then(|tag| tag.split(',').next());
    match game_type {
        Some(other) if other.trim() != kind.game_type => Err(format!(
            "GameType {} is another game. A .{} file is read as {}, which is GameType {}.",
            excerpt(other),
            kind.extension,
            kind.game,
            kind.game_type
        )),
        _ => Ok(()),
    }
}

/// All the tags are kept, so that `save` writes them.
fn heading(record: &RecordedGame<'_>) -> Heading {
    let mut facts = Vec::new();
    for (tag, label) in [
        ("Black", "Black (X)"),
        ("White", "White (O)"),
        ("Date", "Date"),
    ] {
        facts.extend(record.tag(tag).map(|value| format!("{label}: {value}")));
    }
    let result = record
        .tag("Result")
        .or(record.result)
        .filter(|&result| result != "*");
    facts.extend(result.map(|result| format!("Result: {result}")));

    let mut remarks = Remarks::default();
    if !facts.is_empty() {
        remarks.note = Some(facts.join("; "));
    }
    let mut tags = JsonObject::default();
    for (name, value) in &record.tags {
        tags.insert((*name).to_owned(), value.as_str().into());
    }
    if !tags.is_empty() {
        remarks.extra.insert("tags".into(), tags.into());
    }
    Heading {
        title: record.tag("Event").map(String::from),
        remarks,
    }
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
        if all_steps > MAX_STEPS {
            return Err(ScriptError::new(too_many_steps()));
        }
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
        let texts = texts_of(word, &branch.state, kind)?;
        count += texts.len();
        if count > MAX_STEPS {
            return Err(ScriptError::new(too_many_steps()));
        }
        texts_by_word.push(texts);
    }
    let read = branch.state.read_record(&texts_by_word.concat());
    let line = read.map_err(|error| {
        let places = words.iter().zip(&texts_by_word);
        let mut file_lines = places.flat_map(|(word, texts)| texts.iter().map(|_| word.file_line));
        let file_line = file_lines.nth(error.number - 1).unwrap_or_default();
        ScriptError::new(error.cause)
            .at(format_args!("move {}", branch.plies + error.number))
            .at(format_args!("line {file_line}"))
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
        }
    }
    Ok((steps, reached))
}

fn texts_of(
    word: &RecordedMove<'_>,
    game: &State,
    kind: &RecordKind,
) -> Result<Vec<MoveText>, ScriptError> {
    let texts = match MoveText::read_any(word.word) {
        // No record numbers its cells.
        Ok(MoveText::Number(_)) | Err(_) => Vec::new(),
        Ok(text) => game.single_moves(&[text]),
    };
    let is_move = |text: &MoveText| game.recognise_move(&text.to_string()).is_some();
    if !texts.is_empty() && texts.iter().all(is_move) {
        return Ok(texts);
    }
    let error = ScriptError::new(format_args!(
        "`{}` is no move. A .{} file is read as {}, as in `{}`, with any comment in {{ }}.",
        excerpt(word.word),
        kind.extension,
        kind.game,
        kind.example
    ));
    Err(error.at(format_args!("line {}", word.file_line)))
}

impl Reached {
    fn play(&mut self, choice: Move) -> Step {
        let step = StepKind::plain_move(self.state.move_text(choice)).into();
        self.state = self.state.after(choice);
        self.plies += 1;
        step
    }
}
