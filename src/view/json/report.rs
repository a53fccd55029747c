//! From a report to its answer.

use serde::Serialize;

use super::study::{self, PlyEntry};
use super::tree::{tree, why, why_not};
use super::{cases, judgement, quiz, state, trace};
use crate::base::{Json, JsonObject, json_text};
use crate::view::{Look, text};
use crate::workbench::{Failure, ListedGame, Notice, Report, StrengthOf};

/// The answers that have only a few fields.
#[derive(Serialize)]
#[serde(untagged)]
enum ShortAnswer<'a> {
    Rules { game: String, rules: String },
    Hint { best: Option<String>, value: Json },
    Plies { plies: Vec<PlyEntry> },
    Lessons { lessons: Vec<LessonEntry<'a>> },
    Help { help: String },
    Recording { recording: &'a str },
    Checked { expect: &'a Json },
    Recorded { file: &'a str, steps: usize },
    Exported { file: &'a str, nodes: usize },
    Dropped { dropped: &'a str },
    Files { files: &'a [String] },
    Games { games: Vec<GameEntry<'a>> },
    Nothing {},
}

#[derive(Serialize)]
struct LessonEntry<'a> {
    name: &'a str,
    title: &'a str,
}

/// A game that cannot be read has only its number.
#[derive(Serialize)]
struct GameEntry<'a> {
    number: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<&'a [String]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<Option<&'a str>>,
}

#[derive(Serialize)]
struct StrengthAnswer {
    strength: Json,
    side: String,
    formula: String,
    terms: Json,
    #[serde(skip_serializing_if = "Option::is_none")]
    r#move: Option<String>,
}

/// The answer, for looking into.
pub(crate) fn answer(report: &Report) -> Json {
    Json::read(&answer_text(report)).expect("an answer is JSON")
}

pub(crate) fn answer_text(report: &Report) -> String {
    match report {
        Report::Game(current) | Report::Moves(current) | Report::Score(current) => {
            json_text(&state::answer(current))
        }
        Report::Rules(game) => json_text(&ShortAnswer::Rules {
            game: game.game_name(),
            rules: game.info().rules.join("\n"),
        }),
        Report::Variations(current) => json_text(&state::variations(current)),
        Report::Settings(settings) => {
            let fields = settings
                .listed()
                .map(|setting| (setting.name().to_string(), setting.json()));
            json_text(&Json::Object(fields.collect()))
        }
        Report::Strength(of) => json_text(&strength(of)),
        Report::Tree(found) => json_text(&tree(found)),
        Report::Why(found, _) => json_text(&why(found)),
        Report::WhyNot(found) => json_text(&why_not(found)),
        Report::Nodes(counts) => json_text(&trace::node_counts(counts)),
        Report::Hint(hint) => json_text(&ShortAnswer::Hint {
            best: hint.best.map(|best| hint.state.name(best)),
            value: hint.value.as_ref().into(),
        }),
        Report::Trace(found) => json_text(&trace::answer(found)),
        Report::Cases(found) => json_text(&cases::answer(found)),
        Report::Solution(solution) => json_text(&judgement::solution(solution)),
        Report::Count(_, found) => json_text(&study::count(found)),
        Report::PlyCounts(_, counts) => {
            let plies = study::plies(counts);
            json_text(&ShortAnswer::Plies { plies })
        }
        Report::Comparison(comparison) => json_text(&judgement::comparison(comparison)),
        Report::Review(review) => json_text(&judgement::review(review)),
        Report::MoveReview(review) => json_text(&judgement::move_review(review)),
        Report::Accuracy(found) => json_text(&study::accuracy(found)),
        Report::Match(found) => json_text(&study::played_match(found)),
        Report::Question(question) => json_text(&quiz::question(question)),
        Report::Marked(question, correct) => json_text(&quiz::marked(question, *correct)),
        Report::Lessons(lessons) => {
            let entries = lessons
                .iter()
                .map(|(name, title)| LessonEntry { name, title });
            let lessons = entries.collect();
            json_text(&ShortAnswer::Lessons { lessons })
        }
        Report::Help(..) => {
            let help = Look::default().render(&text::report(report));
            json_text(&ShortAnswer::Help { help })
        }
        Report::Notice(news) => notice(news),
    }
}

/// `error`, beside whatever was done or found before a stop.
pub(crate) fn failure(failure: &Failure) -> Json {
    let error = Json::field("error", &failure.message);
    match &failure.kept {
        Some(kept) => error.extended(answer(kept)),
        None => error,
    }
}

/// The fields of an answer that `check` stores. Some answers have none.
pub(crate) fn key_fields(report: &Report) -> Option<Json> {
    let keys: &[&str] = match report {
        Report::Game(_) | Report::Score(_) => &["board", "to_move", "score", "result"],
        Report::Moves(_) | Report::Review(_) | Report::MoveReview(_) => &["moves"],
        Report::Settings(_) => return Some(answer(report)),
        Report::Variations(_) => &["lines"],
        Report::Cases(_) => &["cases"],
        Report::Strength(_) => &["strength"],
        Report::WhyNot(_) => &["move", "value", "best", "best_value"],
        Report::Count(..) => &["games", "nodes", "positions", "up_to_symmetry", "outcomes"],
        Report::PlyCounts(..) => &["plies"],
        Report::Accuracy(_) => &["positions", "best_kept", "worst"],
        Report::Match(_) => &["wins", "draws", "losses"],
        _ => &["value", "best", "nodes", "peak"],
    };
    let answer = answer(report);
    let mut kept = JsonObject::new();
    for &key in keys {
        if let Some(value) = answer.get(key) {
            kept.insert(key.to_owned(), value.clone());
        }
    }
    (!kept.is_empty()).then_some(Json::Object(kept))
}

fn notice(notice: &Notice) -> String {
    json_text(&match notice {
        Notice::Dropped(_, current) => return json_text(&state::answer(current)),
        Notice::Recording { file } => ShortAnswer::Recording { recording: file },
        Notice::Checked(expect) => ShortAnswer::Checked { expect },
        &Notice::Recorded { ref file, steps } => ShortAnswer::Recorded { file, steps },
        &Notice::Exported {
            ref file, nodes, ..
        } => ShortAnswer::Exported { file, nodes },
        Notice::NoteDropped(dropped) => ShortAnswer::Dropped { dropped },
        Notice::SavedGames(files) => ShortAnswer::Files { files },
        Notice::GamesInFile(games) => ShortAnswer::Games {
            games: games.iter().zip(1..).map(listed_game).collect(),
        },
        Notice::Noted | Notice::NotedOn(_) | Notice::ClearScreen | Notice::Quit => {
            ShortAnswer::Nothing {}
        }
    })
}

fn listed_game((game, number): (&Option<ListedGame>, usize)) -> GameEntry<'_> {
    GameEntry {
        number,
        players: game.as_ref().map(|game| &game.players[..]),
        title: game.as_ref().map(|game| game.title.as_deref()),
    }
}

fn strength(of: &StrengthOf) -> StrengthAnswer {
    let formula = of.state.formula(&of.strength);
    let mut terms = JsonObject::new();
    for part in formula.parts() {
        terms.insert(part.label(), of.state.raw_value(&part, of.side).into());
    }
    let after = of.after.as_ref();
    StrengthAnswer {
        strength: of.state.rate(&formula, of.side).into(),
        side: of.side.to_string(),
        formula: formula.to_string(),
        terms: terms.into(),
        r#move: after.map(|(before, choice)| before.name(*choice)),
    }
}
