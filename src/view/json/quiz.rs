//! A quiz's question and its marking as JSON.

use super::state::position;
use super::trace::limit;
use crate::base::{Json, json};
use crate::study::quiz::{Ask, Question};
use crate::view::text;

pub(super) fn question(question: &Question) -> Json {
    let state = &question.state;
    let mut answer = position(state);
    answer.set("question", text::quiz::wording(question));
    let mut children = Vec::new();
    for (choice, values) in &question.given {
        let leaves: Json = values.iter().collect();
        children.push(json!({"move": state.name(*choice), "leaves": leaves}));
    }
    if let Ask::Uct(table) = &question.ask {
        for row in &table.rows {
            let name = state.name(row.choice);
            children.push(json!({"move": name, "visits": row.visits, "mean": &row.mean}));
        }
    }
    answer.set_some("children", (!children.is_empty()).then_some(children));
    answer
}

/// `answer` holds the right numbers, and `names` the nodes that they belong to.
pub(super) fn marked(question: &Question, correct: Option<bool>) -> Json {
    let state = &question.state;
    let mut numbers: Vec<Json> = Vec::new();
    let mut names: Vec<String> = Vec::new();
    match &question.ask {
        Ask::Number(_, value) => numbers.push(value.into()),
        Ask::Leaves(choice) => {
            for leaf in choice.leaves() {
                numbers.push((&leaf.value).into());
                names.push(leaf.name.clone());
            }
        }
        Ask::Window(path, window) => {
            numbers.extend([limit(&window.alpha), limit(&window.beta)]);
            names.push(state.name_of_node_at(path));
        }
        Ask::Uct(table) => {
            for row in table.best() {
                numbers.push(row.ucb.into());
                names.push(state.name_of_node_at(&[row.choice]));
            }
        }
    }
    json!({"correct": correct.unwrap_or(false), "answer": numbers, "names": names})
}
