//! The JSON answers. Their fields are a contract with other programs.

mod accuracy;
mod count;
mod judgement;
mod matches;
mod state;
mod trace;
mod tree;

use num_bigint::BigUint;
use serde_json::{Value as Json, json};

pub(crate) use tree::tree;

use super::{Look, text};
use crate::base::Value;
use crate::workbench::{Failure, Notice, Report, StrengthOf};

pub(crate) fn answer(report: &Report) -> Json {
    let as_text = || Look::default().render(&text::report(report));
    match report {
        Report::Game(current)
        | Report::Moves(current)
        | Report::Notice(Notice::Dropped(_, current)) => state::answer(current),
        Report::Settings(report) => report
            .all
            .iter()
            .map(|setting| (setting.name().to_string(), setting.json()))
            .collect(),
        Report::Strength(of) => strength(of),
        Report::Tree(found) | Report::Why(found) => tree(found),
        Report::Nodes(counts) => trace::node_counts(counts),
        Report::Hint(hint) => {
            json!({"best": hint.state.name(hint.best), "value": hint.value.as_ref().map(number)})
        }
        Report::Trace(found) => trace::answer(found),
        Report::Solution(solution) => judgement::solution(solution),
        Report::Count(_, found) => count::answer(found),
        Report::Comparison(comparison) => judgement::comparison(comparison),
        Report::Review(review) => judgement::review(review),
        Report::MoveReview(move_review) => judgement::move_review(move_review),
        Report::Accuracy(found) => accuracy::answer(found),
        Report::Match(found) => matches::answer(found),
        Report::Question(question) => extended(
            state::position(&question.state),
            json!({"question": text::quiz::wording(question)}),
        ),
        Report::Marked(question, correct) => {
            json!({"correct": correct.unwrap_or(false), "answer": question.answer.iter().map(number).collect::<Json>()})
        }
        Report::Lessons(lessons) => {
            json!({"lessons": lessons.iter().map(|(name, title)| json!({"name": name, "title": title})).collect::<Json>()})
        }
        Report::Help(..) => json!({"help": as_text()}),
        Report::Notice(Notice::Recording { file }) => json!({"recording": file}),
        Report::Notice(Notice::Checked(expect)) => json!({"expect": expect}),
        Report::Notice(Notice::Recorded { file, steps }) => json!({"file": file, "steps": steps}),
        Report::Notice(Notice::Exported { file, nodes, .. }) => {
            json!({"file": file, "nodes": nodes})
        }
        Report::Notice(Notice::Noted | Notice::Quit) => json!({}),
    }
}

/// `error`, beside whatever was done or found before a stop.
pub(crate) fn failure(failure: &Failure) -> Json {
    extended(
        json!({"error": failure.message}),
        failure.kept.as_deref().map_or(Json::Null, answer),
    )
}

/// The fields of an answer that are worth checking. Some answers have none.
pub(crate) fn key_fields(report: &Report) -> Option<Json> {
    let fields: &[&str] = match report {
        Report::Game(_) => &["board", "to_move", "score", "result"],
        Report::Moves(_) | Report::Review(_) | Report::MoveReview(_) => &["moves"],
        Report::Settings(_) => return Some(answer(report)),
        Report::Strength(_) => &["strength"],
        Report::Count(..) => &["games", "nodes", "positions", "up_to_symmetry", "outcomes"],
        Report::Accuracy(_) => &["positions", "best_kept", "worst"],
        Report::Match(_) => &["wins", "draws", "losses"],
        _ => &["value", "best", "nodes", "peak"],
    };
    let answer = answer(report);
    let kept: Vec<_> = fields
        .iter()
        .filter_map(|&field| Some((field, answer.get(field)?.clone())))
        .collect();
    (!kept.is_empty()).then(|| kept.into_iter().collect())
}

/// One line. Control characters that JSON would let through are escaped too, since the line may reach a terminal.
pub(crate) fn line(answer: &Json, look: Look) -> String {
    let mut line = String::new();
    for character in answer.to_string().chars() {
        if super::render::is_control(character)
            || look.charset == super::Charset::Ascii && !character.is_ascii()
        {
            line.extend(
                character
                    .encode_utf16(&mut [0; 2])
                    .iter()
                    .map(|unit| format!("\\u{unit:04x}")),
            );
        } else {
            line.push(character);
        }
    }
    line + "\n"
}

/// The fields of both objects.
pub(crate) fn extended(mut object: Json, more: Json) -> Json {
    if let (Json::Object(fields), Json::Object(more)) = (&mut object, more) {
        fields.extend(more);
    }
    object
}

fn strength(
    StrengthOf {
        state,
        side,
        strength,
    }: &StrengthOf,
) -> Json {
    let formula = state.formula(strength);
    let terms = formula.terms().into_iter().map(|(whose, term)| {
        (
            format!("{whose}.{term}"),
            state.count_term(term, whose.side(*side)),
        )
    });
    json!({
        "strength": number(&state.rate(&formula, *side)),
        "side": side.to_string(),
        "formula": formula.to_string(),
        "terms": terms.collect::<Json>(),
    })
}

/// Exact if it is a whole number or a short decimal, and otherwise the nearest float.
pub(crate) fn number(value: &Value) -> Json {
    value
        .exact_decimal()
        .and_then(|decimal| decimal.parse().ok())
        .map_or_else(|| value.to_f64().into(), Json::Number)
}

/// An exact integer, however large.
pub(crate) fn count(count: &BigUint) -> Json {
    number(&Value::whole(count.clone()))
}
