//! A quiz: the question, and the marking of an answer.

use super::cases;
use crate::base::Value;
use crate::base::words::{counted, listed};
use crate::game::{Goal, Move};
use crate::games::State;
use crate::search::{Algorithm, Cutoff, Exploration, Order, Quiescence};
use crate::study::quiz::{Ask, Fate, Quantity, Question, UctTable};
use crate::view::narration::Narrator;
use crate::view::text::game::{events, state};
use crate::view::text::search::{strength, trace};
use crate::view::{Align, Text, Tone, WIDTH, advice, aside, number, say, titles};
use crate::workbench::StrengthOf;

/// An explanation longer than this would scroll the verdict off the screen.
const MAX_STEPS: usize = 18;

pub(crate) fn ask(question: &Question) -> Text {
    let figures = figures(question);
    let needs_rating = !question.state.is_written_tree() && figures.is_empty();
    let text = state::drawing(&question.state)
        .then(figures)
        .prose(Tone::Note, wording(question))
        .then(aside(format!("{}.", form(question))));
    if needs_rating {
        return text.then(advice("`help strength` explains the terms."));
    }
    text
}

/// The numbers that a question gives.
pub(crate) fn figures(question: &Question) -> Text {
    match &question.ask {
        Ask::Uct(table) => uct_table(&question.state, table),
        _ => given_leaves(question),
    }
}

/// What an answer looks like.
pub(crate) fn form(question: &Question) -> &'static str {
    let has_means =
        question.player.algorithm == Algorithm::Expectimax || question.state.has_chance();
    match question.ask {
        Ask::Leaves(_) => "Type names, paths such as 2.1, or values, or `none`",
        Ask::Window(..) => "Type alpha and then beta, as in `3 inf`",
        Ask::Uct(_) => "Type a move",
        Ask::Range(_) => "Type a range, as in `x >= 3` or `2 < x <= 5`",
        Ask::Utilities(_) => "Type a number for each player",
        Ask::Number(quantity, _) if has_means || matches!(quantity, Quantity::Average(_)) => {
            "Type a fraction, or a number to two places"
        }
        Ask::Number(..) => "Type a number",
    }
}

fn given_leaves(question: &Question) -> Text {
    if question.given.is_empty() {
        return Text::default();
    }
    let state = &question.state;
    let name = |choice: &Move| state.name(*choice);
    let names = question.given.iter().map(|(choice, _)| name(choice).len());
    let width = names.max().unwrap_or(0) + 2;
    let mut text = aside(format!(
        "The leaves after each move, in reading order, rated for {}:",
        state.mover_name()
    ));
    for (choice, values) in &question.given {
        let values: Vec<String> = values.iter().map(number::plain).collect();
        let label = Tone::Strong.on(format!("  {:width$}", name(choice)));
        text = text.then(Text::hanging(label, Tone::Plain, &values.join(", "), WIDTH));
    }
    text
}

fn uct_table(state: &State, table: &UctTable) -> Text {
    let mean = format!("mean for {}", state.mover_name());
    let mut rows = vec![titles(["move", "visits", &mean])];
    for row in &table.rows {
        rows.push(vec![
            Tone::Strong.on(state.name(row.choice)),
            row.visits.to_string().into(),
            row.mean.rounded(2).into(),
        ]);
    }
    Text::table(&[Align::Left, Align::Right, Align::Right], rows).indented(2)
}

pub(crate) fn wording(question: &Question) -> String {
    let Question { state, player, .. } = question;
    let side = state.viewpoint_name();
    let setting = setting(question);
    let search = || {
        let order = match (player.order, !state.is_written_tree()) {
            (Order::Reading, true) => "in reading order",
            (Order::Reading, false) => "left to right",
            (Order::Reverse, true) => "in reverse reading order",
            (Order::Reverse, false) => "right to left",
            (Order::Centre, _) => "from the centre outwards, as `order centre` has it,",
            (Order::Best, _) => "with each side's best move first",
            (Order::Worst, _) => "with each side's worst move first",
        };
        let sign = match player.cutoff {
            Cutoff::Equal => ">=",
            Cutoff::Strict => ">",
        };
        let mut words =
            format!("{setting} Alpha-beta runs {order} and cuts when alpha {sign} beta.");
        if player.has_window() {
            words += &format!(" It starts with {}.", number::window(&player.window));
        }
        if let Some(bounds) = player.bounds_in(state) {
            let [low, high] = [&bounds.low, &bounds.high].map(number::plain);
            words += &format!(
                " It knows that all leaves are from {low} to {high}, and so prunes at chance nodes."
            );
        }
        words
    };
    match &question.ask {
        Ask::Number(Quantity::Strength, _) => format!(
            "In {}, what is the strength for {side}, by {}?",
            events::game_name(state),
            state.formula(&player.strength)
        ),
        Ask::Number(Quantity::Average(choice), _) => {
            let name = state.name(*choice);
            format!("{setting} What is the average for {side} of move {name}?")
        }
        Ask::Number(Quantity::RootValue, _) if player.algorithm == Algorithm::Expectimax => {
            let opponent = state.side_name(state.viewpoint().other());
            format!(
                "{setting} What is the expectimax value for {side}, if {opponent} moves at random?"
            )
        }
        Ask::Number(Quantity::RootValue, _) if player.quiescence == Quiescence::On => {
            format!("{setting} With quiescence through the captures, what is the value for {side}?")
        }
        Ask::Range(pruned) => format!(
            "{} For which {} does it never look at leaf {}?",
            search(),
            pruned.cases.symbol,
            pruned.leaf
        ),
        Ask::Utilities(_) => format!(
            "{setting} Each player takes the first branch with the greatest utility of its own. What is the root worth to each?"
        ),
        Ask::Number(Quantity::RootValue, _) if state.has_chance() => {
            format!("{setting} What is the expectiminimax value for {side}?")
        }
        Ask::Number(Quantity::RootValue, _) => {
            format!("{setting} What is the minimax value for {side}?")
        }
        Ask::Number(Quantity::Leaves(Fate::Pruned), _) => {
            search() + " How many leaves does it skip?"
        }
        Ask::Number(Quantity::Leaves(Fate::Evaluated), _) => {
            search() + " How many leaves does it evaluate?"
        }
        Ask::Leaves(choice) if choice.fate == Fate::Pruned => {
            search() + " Which leaves does it never look at?"
        }
        Ask::Leaves(_) => search() + " Which leaves does it evaluate?",
        Ask::Window(path, _) => {
            let node = match state.after_all(path).node_name() {
                Some(name) => format!("node {name}"),
                None => format!("the node after {}", state.line_names(path).join(" ")),
            };
            format!("{} What are alpha and beta as it enters {node}?", search())
        }
        Ask::Uct(table) => format!(
            "{} to move, after {}. A move's UCB is its mean + {} * sqrt(ln({}) / its visits). \
             Which move does UCT select next?",
            state.mover_name(),
            counted(table.playouts, "playout"),
            constant(&player.exploration),
            table.playouts
        ),
    }
}

fn constant(exploration: &Exploration) -> String {
    match exploration {
        Exploration::RootOfTwo => "sqrt(2)".into(),
        Exploration::Number(number) => number::plain(number),
    }
}

/// What a question on a search takes as given.
fn setting(question: &Question) -> String {
    let state = &question.state;
    let mover = state.mover_name();
    let formula = state.formula(&question.player.strength);
    let set_depth = question.player.depth;
    let depth = question.player.plies(state);
    match state.goal() {
        Goal::Margin { .. } => format!("{mover} to move, depth {set_depth}, strength {formula}."),
        Goal::Win(win) => {
            format!("{mover} to move, depth {set_depth}, strength {formula}, and a win is {win}.")
        }
        Goal::Payoff if !state.is_written_tree() => {
            format!("{mover} to move, depth 2, strength {formula}.")
        }
        Goal::Payoff if depth < state.plies_left() => {
            format!("{mover} to move, and at depth {depth} the estimates are the leaves.")
        }
        Goal::Payoff => format!("{mover} to move."),
    }
}

pub(crate) fn mark(question: &Question, correct: Option<bool>) -> Text {
    let answer = answer(question);
    let verdict = match correct {
        Some(true) => return Text::default().prose(Tone::Good, format!("Right: {answer}.")),
        Some(false) => {
            Text::default().prose(Tone::Bad, format!("Not quite. The answer is {answer}."))
        }
        None => say(format!("The answer is {answer}.")),
    };
    let state = &question.state;
    let explanation = match &question.ask {
        Ask::Number(Quantity::Strength, _) => strength::show(&StrengthOf {
            after: None,
            state: state.clone(),
            side: state.turn(),
            strength: question.player.strength.clone(),
        }),
        Ask::Range(pruned) => cases::rows(&pruned.cases),
        Ask::Uct(table) => ucbs_worked_out(question, table),
        _ => from_the_trace(question),
    };
    verdict.then(explanation)
}

fn answer(question: &Question) -> String {
    let written = |value: &Value| value.decimal(2);
    match &question.ask {
        Ask::Number(_, value) => written(value),
        Ask::Leaves(choice) if choice.leaves().next().is_none() => "none".into(),
        Ask::Leaves(choice) => {
            let leaves = choice.leaves();
            let named = leaves.map(|leaf| format!("{}={}", leaf.name, written(&leaf.value)));
            listed(named, "and")
        }
        Ask::Range(pruned) => cases::range(&pruned.range, &pruned.cases.symbol),
        Ask::Utilities(each) => number::utilities(each),
        Ask::Window(_, window) => number::window(window),
        Ask::Uct(table) => {
            let names = table.best().map(|row| question.state.name(row.choice));
            format!("move {}", listed(names, "or"))
        }
    }
}

fn ucbs_worked_out(question: &Question, table: &UctTable) -> Text {
    let constant = constant(&question.player.exploration);
    let mut rows = Vec::new();
    for row in &table.rows {
        let mean = row.mean.rounded(2);
        let sum = format!(
            "{mean} + {constant} * sqrt(ln({}) / {})",
            table.playouts, row.visits
        );
        rows.push(vec![
            Tone::Strong.on(question.state.name(row.choice)),
            sum.into(),
            format!("= {:.2}", row.ucb).into(),
        ]);
    }
    Text::table(&[Align::Left; 3], rows).indented(2)
}

fn from_the_trace(question: &Question) -> Text {
    let steps = &question.steps;
    if steps.is_empty() {
        return say("No window ever closes, so the trace has no cut.");
    }
    let narrator = Narrator::new(question.player.algorithm, &question.state);
    let (hidden, shown) = steps.split_at(steps.len().saturating_sub(MAX_STEPS));
    let mut text = match hidden.len() {
        0 => aside("From the trace:"),
        count => aside(format!(
            "From the trace, after {} like these:",
            counted(count, "step")
        )),
    };
    for (number, step) in shown {
        text = text.then(trace::step(&format!("{number:>4}  "), step, narrator));
    }
    if matches!(question.ask, Ask::Leaves(_)) {
        text = text.then(aside(
            "Nothing else is cut, so every other leaf is evaluated.",
        ));
    }
    text
}
