//! The answer for each kind of report.

use super::tree::{tree, why, why_not};
use super::{accuracy, count, judgement, matches, quiz, state, trace};
use crate::base::{Json, JsonObject, json};
use crate::view::{Look, text};
use crate::workbench::{Failure, ListedGame, Notice, Report, StrengthOf};

pub(crate) fn answer(report: &Report) -> Json {
    match report {
        Report::Game(current) | Report::Moves(current) | Report::Score(current) => {
            state::answer(current)
        }
        Report::Rules(game) => {
            json!({"game": game.game_name(), "rules": game.info().rules.join("\n")})
        }
        Report::Variations(current) => state::variations(current),
        Report::Settings(settings) => {
            let fields = settings
                .all
                .iter()
                .map(|setting| (setting.name().to_string(), setting.json()));
            Json::Object(fields.collect())
        }
        Report::Strength(of) => strength(of),
        Report::Tree(found) => tree(found),
        Report::Why(found) => why(found),
        Report::WhyNot(found) => why_not(found),
        Report::Nodes(counts) => trace::node_counts(counts),
        Report::Hint(hint) => {
            let best = hint.best.map(|best| hint.state.name(best));
            json!({"best": best, "value": hint.value.as_ref()})
        }
        Report::Trace(found) => trace::answer(found),
        Report::Solution(solution) => judgement::solution(solution),
        Report::Count(_, found) => count::answer(found),
        Report::PlyCounts(_, counts) => count::by_ply(counts),
        Report::Comparison(comparison) => judgement::comparison(comparison),
        Report::Review(review) => judgement::review(review),
        Report::MoveReview(move_review) => judgement::move_review(move_review),
        Report::Accuracy(found) => accuracy::answer(found),
        Report::Match(found) => matches::answer(found),
        Report::Question(question) => quiz::question(question),
        Report::Marked(question, correct) => quiz::marked(question, *correct),
        Report::Lessons(lessons) => {
            let entries = lessons
                .iter()
                .map(|(name, title)| json!({"name": *name, "title": title}));
            json!({"lessons": entries.collect::<Json>()})
        }
        Report::Help(..) => json!({"help": Look::default().render(&text::report(report))}),
        Report::Notice(news) => notice(news),
    }
}

/// `error`, beside whatever was done or found before a stop.
pub(crate) fn failure(failure: &Failure) -> Json {
    let error = json!({"error": &failure.message});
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

fn notice(notice: &Notice) -> Json {
    match notice {
        Notice::Dropped(_, current) => state::answer(current),
        Notice::Recording { file } => json!({"recording": file}),
        Notice::Checked(expect) => json!({"expect": expect.clone()}),
        Notice::Recorded { file, steps } => json!({"file": file, "steps": *steps}),
        Notice::Exported { file, nodes, .. } => json!({"file": file, "nodes": *nodes}),
        Notice::NoteDropped(note) => json!({"dropped": note}),
        Notice::SavedGames(files) => json!({"files": files.clone()}),
        Notice::GamesInFile(games) => {
            json!({"games": games.iter().zip(1..).map(listed_game).collect::<Json>()})
        }
        Notice::Noted | Notice::NotedOn(_) | Notice::ClearScreen | Notice::Quit => json!({}),
    }
}

fn listed_game((game, number): (&Option<ListedGame>, usize)) -> Json {
    let mut entry = json!({"number": number});
    if let Some(game) = game {
        entry.set("players", game.players.clone());
        entry.set("title", game.title.clone());
    }
    entry
}

fn strength(of: &StrengthOf) -> Json {
    let formula = of.state.formula(&of.strength);
    let mut terms = JsonObject::new();
    for (whose, term) in formula.terms() {
        let count = of.state.count_term(term, whose.side(of.side));
        terms.insert(format!("{whose}.{term}"), count.into());
    }
    let mut answer = json!({
        "strength": of.state.rate(&formula, of.side),
        "side": of.side.to_string(),
        "formula": formula.to_string(),
        "terms": terms,
    });
    let after = of.after.as_ref();
    answer.set_some("move", after.map(|(before, choice)| before.name(*choice)));
    answer
}
