//! Writing a game as PDN 3.0 or as PGN.

use std::collections::HashMap;

use super::kind::{KINDS, RecordKind};
use super::read::GLYPHS_KEY;
use super::tags::{TAGS_KEY, Tags, as_text};
use super::tokens::{BRACE_IN_COMMENT, glyph, is_result, scores};
use crate::base::Json;
use crate::base::syntax::parse_all;
use crate::base::words::listed;
use crate::game::{Move, MoveText};
use crate::games::{MoveStack, State};
use crate::script::{Remarks, Script, ScriptError, Step, StepKind, WrittenVariation};
use crate::search::Side;

/// PGN allows no longer line.
const LINE_WIDTH: usize = 79;
/// The tags that come first in every game, each with its value for unknown.
const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

/// `script` is a game as it is saved, with no commands.
pub(in crate::script) fn write_record(
    script: &Script,
    format: &RecordKind,
) -> Result<String, ScriptError> {
    let game = script.game.clone().unwrap_or_default();
    let kind = kind_of(&game, format.extension)?;
    let start = match &script.start {
        Some(board) => game.setup(board, Side::X).map_err(ScriptError::new)?,
        None => game,
    };
    let mut tags = Tags::of(&script.heading);
    let mut text = MoveWriter {
        words: Vec::new(),
        is_pdn: kind.is_pdn(),
        // Files of checkers problems count from whichever side begins.
        leader: if kind.is_pdn() { start.turn() } else { Side::X },
        needs_number: true,
    };
    // The reader makes the summary anew from the tags.
    let summary = tags.summary(kind).unwrap_or_default();
    let note = script.heading.remarks.note.as_deref().unwrap_or_default();
    for paragraph in note.lines().filter(|&paragraph| paragraph != summary) {
        text.comment(paragraph);
    }
    let main_line = text.all_lines(script, &start, kind.first_move_number(&start))?;
    let played = MoveStack::after(&start, &main_line);

    add_heading(&mut tags, script);
    add_start(&mut tags, &start, kind);
    add_result(&mut tags, script, &played, kind);
    // PDN 3.0 ends every game with `*`, since a result there looks like a move.
    let result = tags.get("Result");
    let ending = result.filter(|result| !kind.is_pdn() && is_result(result, kind));
    text.add(ending.unwrap_or("*"));
    Ok(format!("{}\n{}\n", tag_lines(tags), text.wrapped()))
}

fn kind_of(game: &State, extension: &str) -> Result<&'static RecordKind, ScriptError> {
    let fitting = match RecordKind::of_game(game) {
        Some(own) if own.extension == extension => return Ok(own),
        Some(own) => format!(".{} or .json", own.extension),
        None => ".json".to_owned(),
    };
    let held = KINDS.iter().filter(|kind| kind.extension == extension);
    Err(ScriptError::new(format_args!(
        "{} holds {}, not {}. Give the file a name that ends in {fitting}.",
        extension.to_uppercase(),
        listed(held.map(|kind| kind.game), "or"),
        game.game_name()
    )))
}

/// The title is the event, and each key of a person's own is a tag.
fn add_heading(tags: &mut Tags, script: &Script) {
    if let Some(title) = &script.heading.title {
        tags.set("Event", title);
    }
    for (key, value) in &script.heading.remarks.extra {
        if key == TAGS_KEY && matches!(value, Json::Object(_)) {
            continue;
        }
        let mut name = tag_name(key);
        while tags.written(&name).is_some() || ["fen", "gametype"].contains(&&*name.to_lowercase())
        {
            name = format!("My{name}");
        }
        tags.set(&name, &as_text(value));
    }
}

fn add_start(tags: &mut Tags, start: &State, kind: &RecordKind) {
    // PGN is chess unless it says otherwise.
    if tags.get("GameType").is_none() && !kind.is_chess() {
        tags.set("GameType", kind.game_type);
    }
    let opening = kind.opening();
    let stated = match tags.get("FEN") {
        Some(board) => opening.setup(board, Side::X).ok(),
        None => Some(opening),
    };
    if stated.as_ref() != Some(start) {
        tags.set("SetUp", "1");
        tags.set("FEN", &(kind.fen)(start));
    }
}

/// A record's result stands, as it may tell of a resignation, unless the moves now say otherwise.
fn add_result(tags: &mut Tags, script: &Script, played: &MoveStack, kind: &RecordKind) {
    let is_first_line = |variation: &WrittenVariation| variation.number == Some(1);
    if script.variations.iter().any(is_first_line) {
        tags.take("Result");
    }
    let Some(for_x) = played.outcome() else {
        return;
    };
    let result = match (kind.points, Side::ahead(&for_x)) {
        (Some(points), _) => {
            let margin = for_x.to_f64() as i32;
            format!("{}-{}", (points + margin) / 2, (points - margin) / 2)
        }
        (None, Some(Side::X)) => "1-0".to_owned(),
        (None, Some(Side::O)) => "0-1".to_owned(),
        (None, None) => "1/2-1/2".to_owned(),
    };
    let winner = |result: &str| scores(result).map(|(x, o)| x.cmp(&o));
    // A record may go on, or be judged, where plywise calls a draw.
    let stands = |stated: &str| winner(&result).is_none() || winner(stated) == winner(&result);
    if !tags.get("Result").is_some_and(stands) {
        tags.set("Result", &result);
    }
}

fn tag_lines(mut tags: Tags) -> String {
    let mut pairs = Vec::new();
    for (name, unknown) in ROSTER {
        pairs.push((name.to_owned(), tags.take(name).unwrap_or(unknown.into())));
    }
    pairs.extend(tags.pairs().cloned());
    let mut lines = String::new();
    for (name, value) in pairs {
        let value = value.replace('\\', r"\\").replace('"', r#"\""#);
        let value = value.replace(char::is_control, " ");
        lines += &format!("[{} \"{value}\"]\n", tag_name(&name));
    }
    lines
}

/// A tag's name starts with a capital, and has only ASCII letters, digits and `_`.
fn tag_name(key: &str) -> String {
    let name = key.replace(|character: char| !character.is_ascii_alphanumeric(), "_");
    match name.chars().next() {
        Some(first) if first.is_alphabetic() => {
            format!("{}{}", first.to_ascii_uppercase(), &name[1..])
        }
        _ => format!("My{name}"),
    }
}

/// What is left to write of a line.
struct LineLeft<'a> {
    steps: &'a [Step],
    /// Its number, if it is a variation.
    number: Option<usize>,
    state: State,
    plies: usize,
    move_number: usize,
    needs_opening: bool,
}

struct MoveWriter {
    /// A line may break between any two.
    words: Vec<String>,
    is_pdn: bool,
    /// The side whose move comes first under each number.
    leader: Side,
    /// An answer needs none if it comes straight after the leader's move.
    needs_number: bool,
}

impl MoveWriter {
    /// Writes the main line with each variation after the move that it replaces, and gives its
    /// moves. It keeps a stack, since a file may nest deeper than calls can.
    fn all_lines(
        &mut self,
        script: &Script,
        start: &State,
        move_number: usize,
    ) -> Result<Vec<Move>, ScriptError> {
        let mut branches: HashMap<_, Vec<&WrittenVariation>> = HashMap::new();
        for variation in &script.variations {
            let place = (variation.from, variation.after);
            branches.entry(place).or_default().push(variation);
        }
        let main_line = [&script.moves[..], &script.redo].concat();
        let mut stack = vec![LineLeft {
            steps: &main_line,
            number: None,
            state: start.clone(),
            plies: 0,
            move_number,
            needs_opening: false,
        }];
        let mut main_moves = Vec::new();
        while let Some(mut line) = stack.pop() {
            let Some((step, later)) = line.steps.split_first() else {
                if !stack.is_empty() {
                    self.close(')');
                }
                continue;
            };
            line.steps = later;
            let StepKind::Move { move_text, .. } = &step.kind else {
                self.remarks(&step.remarks);
                stack.push(line);
                continue;
            };
            line.state = line.state.played_on().unwrap_or(line.state);
            let read = line.state.read_record(std::slice::from_ref(move_text));
            let choice = read.map_err(|error| ScriptError::new(error.cause))?[0];
            self.one_move(&line, choice, &step.remarks);
            if stack.is_empty() {
                main_moves.push(choice);
            }

            stack.push(LineLeft {
                state: line.state.after(choice),
                plies: line.plies + 1,
                move_number: line.move_number + usize::from(line.state.turn() != self.leader),
                needs_opening: false,
                ..line
            });
            let others = branches.remove(&(line.number, line.plies));
            for variation in others.unwrap_or_default().into_iter().rev() {
                stack.push(LineLeft {
                    steps: &variation.moves,
                    number: variation.number,
                    state: line.state.clone(),
                    needs_opening: true,
                    ..line
                });
            }
        }
        Ok(main_moves)
    }

    fn one_move(&mut self, line: &LineLeft<'_>, choice: Move, remarks: &Remarks) {
        let state = &line.state;
        let name = if state.forced_pass() != Some(choice) {
            shortest_name(state, choice)
        } else if remarks.is_empty() && !line.steps.is_empty() {
            // Records leave out a pass that the next move shows.
            self.needs_number = true;
            return;
        } else {
            "--".to_owned()
        };
        let is_leader = state.turn() == self.leader;
        let number = if is_leader {
            format!("{}. ", line.move_number)
        } else if self.needs_number || line.needs_opening {
            format!("{}... ", line.move_number)
        } else {
            String::new()
        };
        let bracket = if line.needs_opening { "(" } else { "" };
        self.add(&format!("{bracket}{number}{name}"));
        self.needs_number = !is_leader;
        self.remarks(remarks);
        // PGN repeats the number after a comment. PDN need not, and some of its readers stumble on it.
        if self.is_pdn {
            self.needs_number = !is_leader;
        }
    }

    /// A key of a person's own becomes a comment such as `[%seconds 12]`, as a clock's time does.
    fn remarks(&mut self, remarks: &Remarks) {
        let mut own_keys = Vec::new();
        for (key, value) in &remarks.extra {
            let text = as_text(value);
            let is_glyph = |word: &str| parse_all(word, glyph).is_ok();
            if key == GLYPHS_KEY && text.split(' ').all(is_glyph) {
                self.glyphs(&text);
            } else {
                own_keys.push(format!("[%{key} {text}]"));
            }
        }
        for paragraph in remarks.note.iter().flat_map(|note| note.lines()) {
            self.comment(paragraph);
        }
        self.comment(&own_keys.join(" "));
    }

    /// A `!` or a `?` touches its move, so those come before any `$1`.
    fn glyphs(&mut self, glyphs: &str) {
        let (numbered, touching): (Vec<&str>, _) =
            glyphs.split(' ').partition(|glyph| glyph.starts_with('$'));
        self.extend_last(&touching.concat());
        self.words.extend(numbered.into_iter().map(String::from));
    }

    fn comment(&mut self, paragraph: &str) {
        let text = paragraph.replace('}', BRACE_IN_COMMENT);
        let mut words = text.split_whitespace();
        let Some(first) = words.next() else {
            return;
        };
        self.add(&format!("{{{first}"));
        for word in words {
            // At the start of a line, other programs would take it for a remark or a tag.
            if word.starts_with(['%', '[']) {
                self.extend_last(&format!(" {word}"));
            } else {
                self.add(word);
            }
        }
        self.close('}');
    }

    fn add(&mut self, word: &str) {
        self.words.push(word.to_owned());
        self.needs_number = true;
    }

    fn close(&mut self, bracket: char) {
        // Very many brackets in a row would not fit a line.
        if self.words.last().is_some_and(|last| last.ends_with("))")) && bracket == ')' {
            self.add(")");
        } else {
            self.extend_last(&bracket.to_string());
        }
        self.needs_number = true;
    }

    fn extend_last(&mut self, more: &str) {
        if let Some(last) = self.words.last_mut() {
            last.push_str(more);
        }
    }

    fn wrapped(&self) -> String {
        let mut lines: Vec<String> = Vec::new();
        for word in &self.words {
            match lines.last_mut() {
                Some(line) if line.len() + 1 + word.len() <= LINE_WIDTH => {
                    *line += &format!(" {word}");
                }
                _ => lines.push(word.clone()),
            }
        }
        lines.join("\n")
    }
}

/// PDN names only the ends of a capture, unless two routes have the same.
fn shortest_name(state: &State, choice: Move) -> String {
    let name = state.name(choice);
    let squares: Vec<&str> = name.split('x').collect();
    if let [from, _, .., to] = squares[..] {
        let ends = format!("{from}x{to}");
        if state.readings(&MoveText::Word(ends.clone())) == [choice] {
            return ends;
        }
    }
    name
}
