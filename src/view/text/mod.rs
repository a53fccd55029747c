//! Reports as text for people, 80 columns wide.

mod failure;
mod game;
pub(crate) mod progress;
mod search;
mod study;

pub(crate) use self::failure::failure;
pub(crate) use self::game::{events, grid, help, replay, state};
use self::game::{notice, variations};
pub(crate) use self::search::{explorer, explorer_table, hint, nodes, notes, trace};
use self::search::{settings, strength, tree, why_not};
pub(crate) use self::study::quiz;
use self::study::{accuracy, cases, compare, count, matches, review, solution};
use super::Text;
pub(crate) use super::{aside, say};
use crate::workbench::Report;

pub(crate) fn report(report: &Report) -> Text {
    match report {
        Report::Game(current) => state::show(current),
        Report::Variations(current) => variations::show(current),
        Report::Moves(current) => state::moves(current),
        Report::Score(current) => state::show_score(&current.stack),
        Report::Rules(game) => help::rules(game),
        Report::Settings(report) => settings::show(report),
        Report::Strength(of) => strength::show(of),
        Report::Tree(found) => tree::show(found),
        Report::Why(found, None) => tree::why(found, Text::default()),
        Report::Why(found, Some(defeat)) => tree::why(found, review::defeat(defeat)),
        Report::WhyNot(found) => why_not::show(found),
        Report::Nodes(counts) => nodes::show(counts),
        Report::Hint(found) => hint::show(found),
        Report::Trace(found) => trace::show(found),
        Report::Solution(found) => solution::show(found),
        Report::Cases(found) => cases::show(found),
        Report::Count(state, found) => count::show(state, found),
        Report::PlyCounts(state, counts) => count::by_ply(state, counts),
        Report::Comparison(comparison) => compare::show(comparison),
        Report::Review(found) => review::show(found),
        Report::MoveReview(move_review) => review::move_review(move_review),
        Report::Accuracy(found) => accuracy::show(found),
        Report::Match(found) => matches::show(found),
        Report::Question(question) => quiz::ask(question),
        Report::Marked(question, correct) => quiz::mark(question, *correct),
        Report::Lessons(all) => notice::lessons(all),
        Report::Help(topic, game) => help::show(*topic, game),
        Report::Notice(given) => notice::show(given),
    }
}
