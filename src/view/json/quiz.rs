//! A quiz's question and its marking.

use serde::Serialize;

use super::cases::end;
use super::state::{PositionAnswer, position};
use super::trace::limit;
use crate::base::Json;
use crate::study::quiz::{Ask, Question};
use crate::view::text;

#[derive(Serialize)]
pub(super) struct QuestionAnswer {
    #[serde(flatten)]
    position: PositionAnswer,
    question: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    children: Vec<GivenEntry>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum GivenEntry {
    Leaves {
        r#move: String,
        leaves: Vec<Json>,
    },
    Playouts {
        r#move: String,
        visits: u32,
        mean: Json,
    },
}

pub(super) fn question(question: &Question) -> QuestionAnswer {
    let state = &question.state;
    let mut children = Vec::new();
    for (choice, values) in &question.given {
        children.push(GivenEntry::Leaves {
            r#move: state.name(*choice),
            leaves: values.iter().map(Json::from).collect(),
        });
    }
    if let Ask::Uct(table) = &question.ask {
        children.extend(table.rows.iter().map(|row| GivenEntry::Playouts {
            r#move: state.name(row.choice),
            visits: row.visits,
            mean: Json::from(&row.mean),
        }));
    }
    QuestionAnswer {
        position: position(state),
        question: text::quiz::wording(question),
        children,
    }
}

#[derive(Serialize)]
pub(super) struct MarkedAnswer {
    correct: bool,
    /// The right numbers.
    answer: Vec<Json>,
    /// The nodes that they belong to.
    names: Vec<String>,
}

pub(super) fn marked(question: &Question, correct: Option<bool>) -> MarkedAnswer {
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
        Ask::Range(pruned) => {
            numbers.extend([end(&pruned.range.low), end(&pruned.range.high)]);
            names.push(pruned.leaf.clone());
        }
        Ask::Utilities(each) => numbers.extend(each.iter().map(Json::from)),
        Ask::Uct(table) => {
            for row in table.best() {
                numbers.push(row.ucb.into());
                names.push(state.name_of_node_at(&[row.choice]));
            }
        }
    }
    MarkedAnswer {
        correct: correct.unwrap_or(false),
        answer: numbers,
        names,
    }
}
