//! What just happened to the current game, in words.

use crate::base::words::{counted, listed};
use crate::command::Setting;
use crate::game::Move;
use crate::games::{MoveStack, State};
use crate::script::{Heading, Mover};
use crate::view::{Text, Tone, advice, say};
use crate::workbench::{GameEvent, GameReport};

/// The moves come last, in one paragraph.
pub(crate) fn tell_all(game: &GameReport) -> Text {
    let mut text = Text::default();
    let mut moves = Vec::new();
    for event in &game.events {
        text = text.then(tell(event, game));
        if let GameEvent::Played(ply, by) = event {
            moves.extend(played(&game.stack, *ply, *by));
        }
    }
    text.prose(Tone::Plain, moves.join(" "))
}

/// What to type next.
pub(super) fn tips(events: &[GameEvent]) -> Text {
    let mut text = Text::default();
    for event in events {
        let tip = match event {
            GameEvent::MentionWhy => {
                "Type `why` to see why it chose that, or `undo` to try another move."
            }
            GameEvent::Resumed { others: 1.. } => "For another earlier game, type `resume` again.",
            _ => continue,
        };
        text = text.then(advice(tip));
    }
    text
}

/// The game's name, to use in a sentence.
pub(crate) fn game_name(state: &State) -> String {
    if state.is_written_tree() {
        "a homework tree".into()
    } else {
        state.game_name()
    }
}

fn tell(event: &GameEvent, game: &GameReport) -> Text {
    let stack = &game.stack;
    let state = stack.now();
    let moves = counted(stack.plies(), "move");
    match event {
        GameEvent::Started(kept) => started(state, kept),
        GameEvent::TooSlow(dropped) => too_slow(dropped),
        GameEvent::Remark(remark) => Text::default().prose(Tone::Note, remark),
        GameEvent::PlayedLine(plies) => {
            say(format!("Played {}.", last_moves(stack, *plies).join(" ")))
        }
        GameEvent::TookBack(last_first) => took_back(state, last_first),
        GameEvent::Redid(moves) => redid(stack, moves.len()),
        GameEvent::Opened(Heading { title, remarks }) => Text::default()
            .prose(Tone::Strong, title.as_deref().unwrap_or_default())
            .prose(Tone::Note, remarks.note.as_deref().unwrap_or_default()),
        GameEvent::GameAssumed => say(format!(
            "The file names no game, so it is read as {}.",
            game_name(state)
        )),
        GameEvent::WentTo => went_to(game),
        GameEvent::DroppedLine(names) if game.variations.count() == 0 => {
            say(format!("Dropped {}. No moves are left.", names.join(" ")))
        }
        GameEvent::DroppedLine(names) => say(format!(
            "Dropped {}. The game has {} left.",
            names.join(" "),
            counted(game.variations.count(), "line")
        )),
        GameEvent::Note(note) => Text::default().prose(Tone::Note, note),
        GameEvent::Loaded(file) => {
            say(format!("Loaded {file}: {moves}.")).then(match game.variations.count() {
                0 | 1 => Text::default(),
                lines => advice(format!("`variations` shows its {lines} lines.")),
            })
        }
        GameEvent::Resumed { .. } if stack.plies() == 0 && game.variations.count() > 0 => {
            say(format!("Resumed {} at its start.", game_name(state)))
                .then(advice("`redo` plays its moves."))
        }
        GameEvent::Resumed { .. } => say(format!("Resumed {} after {moves}.", game_name(state))),
        GameEvent::Played(..) | GameEvent::Saved(_) | GameEvent::MentionWhy => Text::default(),
    }
}

fn started(state: &State, kept: &[Setting]) -> Text {
    let mut text = Text::default();
    if !state.is_written_tree() {
        text = say(format!("New game. {}", state.info().summary.clone()));
    }
    if kept.is_empty() {
        return text;
    }
    let kept: Vec<String> = kept.iter().map(with_its_name).collect();
    text.then(advice(format!(
        "Still set: {}. `reset` clears them.",
        kept.join(", ")
    )))
}

fn too_slow(dropped: &[Setting]) -> Text {
    let dropped = listed(dropped.iter().map(with_its_name), "and");
    let words = format!("Here {dropped} would take too long, so this game's default is back.");
    Text::default().prose(Tone::Note, words)
}

fn with_its_name(setting: &Setting) -> String {
    format!("{} {setting}", setting.name())
}

fn went_to(game: &GameReport) -> Text {
    let length = game.variations.line(game.line).plies();
    let place = match game.stack.plies() {
        0 => "at the start".to_owned(),
        plies => format!("after move {plies} of {length}"),
    };
    match game.variations.count() {
        0 | 1 => say(format!("Now {place}.")),
        _ => say(format!("Now in line {}, {place}.", game.line + 1)),
    }
}

fn took_back(state: &State, last_first: &[Move]) -> Text {
    let line: Vec<Move> = last_first.iter().rev().copied().collect();
    let names = state.line_names(&line);
    say(format!("Took back {}.", listed(names.iter().rev(), "and")))
}

fn redid(stack: &MoveStack, plies: usize) -> Text {
    say(format!(
        "Played {} again.",
        listed(last_moves(stack, plies), "and")
    ))
}

fn last_moves(stack: &MoveStack, plies: usize) -> Vec<String> {
    let last = stack.history().skip(stack.plies().saturating_sub(plies));
    last.map(|(before, choice)| before.name(choice)).collect()
}

/// `O (computer) plays c4 and scores 3.`
fn played(stack: &MoveStack, ply: usize, by: Mover) -> Option<String> {
    let (before, choice) = stack.history().nth(ply)?;
    if before.is_chance() {
        return Some(format!("CHANCE gives {}.", before.name(choice)));
    }
    let mut sentence = before.mover_name().to_owned();
    match by {
        Mover::Person => {}
        Mover::Computer => sentence += " (computer)",
        Mover::Program => sentence += " (program)",
    }
    if before.forced_pass() == Some(choice) {
        return Some(sentence + " has no move, and passes.");
    }
    sentence += &format!(" plays {}", before.name(choice));
    if let Some(effect) = before.effect(choice) {
        sentence += &format!(" and {effect}");
    }
    Some(sentence + ".")
}
