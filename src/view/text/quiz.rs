//! A quiz: the question, and the marking of an answer.

use super::{aside, say, state, strength, trace};
use crate::base::words::{counted, listed};
use crate::games::Goal;
use crate::search::Cutoff;
use crate::study::quiz::{Ask, Question};
use crate::view::narration::Narrator;
use crate::view::{Text, Tone};
use crate::workbench::StrengthOf;

/// An explanation longer than this would scroll the verdict off the screen.
const MAX_STEPS: usize = 18;

pub(super) fn ask(question: &Question) -> Text {
    let form = match question.ask {
        Ask::PrunedLeaves => "Type their values, or `none`",
        Ask::Average(_) => "Type a fraction, or a number to two places",
        _ => "Type a number",
    };
    state::drawing(&question.state)
        .prose(Tone::Note, wording(question))
        .then(aside(format!("{form}. `skip` shows the answer.")))
}

pub(crate) fn wording(
    Question {
        state, player, ask, ..
    }: &Question,
) -> String {
    let mover = state.mover_name();
    let side = state.side_name(state.viewpoint());
    let formula = state.formula(&player.strength);
    let given = match state.goal() {
        Goal::Margin { .. } => format!("{mover} to move, depth 2, strength {formula}."),
        Goal::Win(win) => {
            format!("{mover} to move, depth 2, strength {formula}, and a win is {win}.")
        }
        Goal::Payoff => format!("{mover} to move."),
    };
    let cut = if player.cutoff == Cutoff::Equal {
        "alpha >= beta"
    } else {
        "alpha > beta"
    };
    match ask {
        Ask::Strength => {
            format!(
                "In {}, what is the strength for {side}, by {formula}?",
                state::game_name(state)
            )
        }
        Ask::Average(choice) => {
            format!(
                "{given} What is the average for {side} of move {}?",
                state.name(*choice)
            )
        }
        Ask::Minimax => format!("{given} What is the minimax value for {side}?"),
        Ask::PrunedLeaves => format!(
            "{given} Alpha-beta runs left to right and cuts when {cut}. Which leaves does it never look at?"
        ),
        Ask::PrunedCount => format!(
            "{given} Alpha-beta runs in reading order and cuts when {cut}. How many leaves does it skip?"
        ),
    }
}

pub(super) fn mark(question: &Question, correct: Option<bool>) -> Text {
    let Question {
        state,
        player,
        answer,
        steps,
        ..
    } = question;
    let answer = if answer.is_empty() {
        "none".into()
    } else {
        listed(answer.iter().map(|value| value.decimal(2)), "and")
    };
    let verdict = match correct {
        Some(true) => {
            return Text::default()
                .prose(Tone::Good, format!("Right: {answer}."))
                .then(aside("`quiz` asks another."));
        }
        Some(false) => {
            Text::default().prose(Tone::Bad, format!("Not quite. The answer is {answer}."))
        }
        None => say(format!("The answer is {answer}.")),
    };
    let narrator = Narrator {
        algorithm: player.algorithm,
        max: state.viewpoint(),
    };
    let explanation = match question.ask {
        Ask::Strength => strength::show(&StrengthOf {
            after: None,
            state: state.clone(),
            side: state.turn(),
            strength: player.strength.clone(),
        }),
        _ if steps.is_empty() => say("No window ever closes, so the trace has no cut."),
        _ => {
            let (hidden, shown) = steps.split_at(steps.len().saturating_sub(MAX_STEPS));
            let heading = if hidden.is_empty() {
                "From the trace:".into()
            } else {
                format!(
                    "From the trace, after {} like these:",
                    counted(hidden.len(), "step")
                )
            };
            shown.iter().fold(aside(heading), |text, (number, step)| {
                text.then(trace::step(&format!("{number:>4}  "), step, narrator))
            })
        }
    };
    verdict.then(explanation)
}
