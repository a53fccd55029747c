//! The steps of a Monte Carlo search: select, expand, simulate and backpropagate.

use crate::base::words::{counted, grouped};
use crate::game::Move;
use crate::games::State;
use crate::search::{Exploration, Side};
use crate::study::playouts::{Candidate, NodeTally, Phase, PlayoutStep};
use crate::view::{Align, Line, Text, Tone, WIDTH, account, number};

/// A longer simulation is cut short with dots.
const MAX_MOVES_LISTED: usize = 10;
/// More children than this are put side by side.
const MAX_IN_ONE_COLUMN: usize = 5;

/// `number` is the step's own, with the space after it.
pub(super) fn step(number: &str, root: &State, step: &PlayoutStep, constant: &Exploration) -> Text {
    let room = WIDTH - number.len();
    let mut text = Text::default();
    if step.is_first() {
        let title = format!("Playout {}", grouped(step.playout));
        text.push(Line::from(" ".repeat(number.len())).and(Tone::Strong, title));
    }
    let sentence = sentence(root, step, constant);
    text = text.then(Text::hanging(
        Tone::Dim.on(number),
        Tone::Plain,
        &sentence,
        WIDTH,
    ));
    if let Phase::Select {
        candidates, chosen, ..
    } = &step.phase
    {
        let state = root.after_all(&step.path);
        let table = candidate_table(&state, candidates, *chosen, room - 2);
        text = text.then(table.indented(number.len() + 2));
    }
    text
}

fn sentence(root: &State, step: &PlayoutStep, constant: &Exploration) -> String {
    let state = root.after_all(&step.path);
    let place = place(root, &step.path);
    let child = |choice: Move| account::child_name(&state, choice);
    match &step.phase {
        Phase::StayAtRoot if state.is_chance() => {
            "select: chance draws a move that is not in the tree yet".into()
        }
        Phase::StayAtRoot => "select: stays at the root, which has an untried move".into(),
        Phase::Select { visits, .. } => format!(
            "select at {place}: UCB = mean for {} + {:.2} * sqrt(ln {visits} / visits)",
            state.mover_name(),
            constant.to_f64()
        ),
        Phase::Draw(choice) => format!("select at {place}: chance draws {}", child(*choice)),
        Phase::Expand { added, .. } if state.is_chance() => {
            format!("expand {place}: adds {}, drawn by chance", child(*added))
        }
        Phase::Expand { added, untried: 1 } => {
            format!(
                "expand {place}: adds {}, its last untried move",
                child(*added)
            )
        }
        Phase::Expand { added, untried } => format!(
            "expand {place}: adds {}, one of {untried} untried moves",
            child(*added)
        ),
        Phase::Simulate { moves, reward } => format!(
            "simulate: {}; reward {} for {}",
            simulation(&state, moves),
            short(*reward),
            root.viewpoint_name()
        ),
        Phase::Backpropagate(tallies) => {
            format!(
                "backpropagate (total/visits): {}",
                new_counts(root, &step.path, tallies)
            )
        }
    }
}

/// A node by the moves to it, or in a homework tree by its own name.
fn place(root: &State, path: &[Move]) -> String {
    if path.is_empty() {
        return "the root".into();
    }
    let name = root.after_all(path).node_name();
    name.unwrap_or_else(|| root.line_names(path).join(" "))
}

fn simulation(start: &State, moves: &[Move]) -> String {
    let end = start.after_all(moves);
    let for_x = end.outcome().unwrap_or_default();
    if let Some(name) = end.node_name() {
        let leaf = format!("leaf {name}, worth {}", number::plain(&for_x));
        let how = if moves.is_empty() {
            "already at"
        } else {
            "at random down to"
        };
        return format!("{how} {leaf}");
    }
    let result = match Side::ahead(&for_x) {
        Some(winner) => format!("{winner} wins"),
        None => "a draw".to_owned(),
    };
    let listed = start
        .line_names(&moves[..moves.len().min(MAX_MOVES_LISTED)])
        .join(" ");
    match moves.len() {
        0 => format!("the game is over, {result}"),
        1..=MAX_MOVES_LISTED => format!("{listed}, {result}"),
        many => format!("{listed} ... ({}), {result}", counted(many, "move")),
    }
}

/// From the new node up to the root.
fn new_counts(root: &State, path: &[Move], tallies: &[NodeTally]) -> String {
    let mut names = vec!["root".to_owned()];
    for (state, choice) in root.walk(path) {
        names.push(account::child_name(&state, choice));
    }
    let mut counts = Vec::new();
    for (name, tally) in names.iter().zip(tallies).rev() {
        counts.push(format!("{name} = {}/{}", short(tally.total), tally.visits));
    }
    counts.join(", ")
}

/// Each child's UCB as a sum, in as many columns as fit in `room`.
fn candidate_table(state: &State, candidates: &[Candidate], chosen: Move, room: usize) -> Text {
    let mut rows = Vec::new();
    for candidate in candidates {
        let Candidate { mean, ucb, .. } = candidate;
        let is_chosen = candidate.choice == chosen;
        let tone = if is_chosen { Tone::Good } else { Tone::Plain };
        // An arrow would be `<` in ASCII, and read as a comparison with the next column.
        let mark = if is_chosen { '*' } else { ' ' };
        rows.push(vec![
            tone.on(state.name(candidate.choice)),
            Tone::Dim.on(counted(candidate.visits, "visit")),
            tone.on(format!(
                "{}{mark} ",
                account::ucb(&format!("{mean:.2}"), *mean, *ucb)
            )),
        ]);
    }
    let table = Text::table(&[Align::Left; 3], rows);
    let width = table.width() + 1;
    if candidates.len() <= MAX_IN_ONE_COLUMN || 2 * width > room {
        return table;
    }
    let side_by_side = |pair: &[Line]| match pair {
        [left, right] => left.clone().padded(width, Align::Left).then(right.clone()),
        _ => pair[0].clone(),
    };
    table.lines().chunks(2).map(side_by_side).collect()
}

/// Two decimals at most: `1`, `0.5`, `0.08`.
fn short(reward: f64) -> String {
    ((reward * 100.0).round() / 100.0).to_string()
}
