//! `show tree` and `why`: a heading, the rows, a board of values, and what would puzzle a beginner.

use super::{hint, notes, rows, ties};
use crate::base::words::{counted, listed};
use crate::explain::{Node, NodeValue, Tree};
use crate::game::Goal;
use crate::games::State;
use crate::search::{Algorithm, Bound};
use crate::study::hint::Hint;
use crate::view::text::game::grid;
use crate::view::{Text, Tone, WIDTH, number, say};

/// More pruned leaves than this are not listed.
const MAX_LEAVES_LISTED: usize = 24;
/// What a terminal of 24 rows shows between the command and the next prompt.
const SCREEN_ROWS: usize = 22;
const MIN_SUMMARY_WIDTH: usize = 30;

/// `defeat` says how the game was lost, if it was.
pub(crate) fn why(tree: &Tree, defeat: Text) -> Text {
    let state = &tree.root.state;
    if state.has_many_players() {
        return show(tree);
    }
    let played = format!("{} played {}.", state.mover_name(), best_name(tree));
    let (Some(best), Some(value)) = (tree.root.best, tree.root.value.number()) else {
        return with_heading(
            tree,
            defeat.then(say(format!("{played} It drew that move at random."))),
            &[],
        );
    };
    let hint = Hint {
        state: state.clone(),
        player: tree.player.clone(),
        best: Some(best),
        depth: tree.depth,
        value: Some(value.clone()),
    };
    let reasons = format!("{played} {}", hint::reasons(&hint, best));
    // The measure names the strength, where that plays a part.
    let strength = format!(", strength {}", tree.player.strength);
    let settings = notes::settings(&tree.player, state).replace(&strength, "");
    let heading = format!("{} ({settings}).", measure(tree));
    let mut notes = ties::about_ties(tree);
    notes.extend(ties::about_rule(tree).filter(|_| tree.is_chosen_for_repetition));
    notes.extend(about_signs(tree));
    with_heading(tree, defeat.then(say(reasons)).then(say(heading)), &notes)
}

/// What the values measure.
fn measure(tree: &Tree) -> String {
    let state = &tree.root.state;
    let side = state.viewpoint_name();
    let algorithm = tree.player.algorithm;
    let sees_the_end = tree.depth >= state.plies_left();
    match state.goal() {
        _ if algorithm == Algorithm::Mcts => {
            format!("Means say how well {side} did in random games")
        }
        Goal::Payoff if state.is_written_tree() => {
            "MAX wants the values high, and MIN wants them low".into()
        }
        _ if !sees_the_end => match state.formula(&tree.player.strength) {
            formula if formula.terms().is_empty() => {
                format!("A board is worth {formula} to {side} until the game ends")
            }
            formula => format!("Values say how good a board is for {side}, by {formula}"),
        },
        Goal::Payoff => format!("Values are what {side} gets at the end of the game"),
        Goal::Win(win) => format!("For {side}, {win} is a win and 0 a draw"),
        Goal::Margin { .. } => format!("Values are {side}'s lead at the end of the game"),
    }
}

pub(crate) fn show(tree: &Tree) -> Text {
    let mut notes = Vec::from_iter(about_levels(tree));
    if tree.player.algorithm != Algorithm::Random && tree.from.is_empty() {
        notes.extend(ties::about_ties(tree));
        notes.extend(ties::about_rule(tree));
    }
    notes.extend(about_signs(tree));
    notes.extend(notes::all(&tree.player, &tree.root.state, tree.depth));
    with_heading(tree, say(heading(tree)), &notes)
}

/// The summary and the passes come last after a tall tree, so that they are still on the screen.
/// The summary goes beside the rows instead if all then fits.
fn with_heading(tree: &Tree, heading: Text, notes: &[String]) -> Text {
    let passes = notes::passes(&tree.root.state, &tree.player, &tree.passes);
    let top = heading.clone().then(passes.clone());
    let fits = |text: &Text| top.lines().len() + text.lines().len() <= SCREEN_ROWS;
    let with_values = values_on_the_board(tree).unwrap_or_default();
    let tall = above_summary(tree, with_values.clone()).then(dim(notes, WIDTH));
    if fits(&tall) {
        return top.then(tall);
    }
    // A board without the values is narrower.
    let plain = tree
        .shown()
        .state
        .diagram()
        .map(|diagram| grid::pieces(&diagram));
    let boards = [with_values].into_iter().chain(plain);
    match boards
        .map(|board| beside_summary(tree, board, notes))
        .find(fits)
    {
        Some(wide) => top.then(wide),
        None => heading.then(tall).apart(passes),
    }
}

fn above_summary(tree: &Tree, board: Text) -> Text {
    let footer = footer(tree, WIDTH);
    let summary = if board.is_empty() || board.width() + Text::GAP + footer.width() > WIDTH {
        board.apart(footer)
    } else {
        // It starts level with the first row, not with the columns' labels.
        board.beside(Text::default().line("").then(footer))
    };
    rows_shown(tree, WIDTH).apart(summary)
}

fn beside_summary(tree: &Tree, board: Text, notes: &[String]) -> Text {
    let width = board.width().max(MIN_SUMMARY_WIDTH);
    let summary = board.apart(footer(tree, width)).apart(dim(notes, width));
    rows_shown(tree, WIDTH.saturating_sub(width + Text::GAP)).beside(summary)
}

fn rows_shown(tree: &Tree, width: usize) -> Text {
    if tree.shown().children.is_empty() {
        return say("Nothing lies below it: the search stops there.");
    }
    rows::rows(tree, notes::decimals(tree), width)
}

fn heading(tree: &Tree) -> String {
    let state = &tree.root.state;
    let mut heading = notes::search_and_viewpoint(&tree.player, state);
    if !tree.from.is_empty() {
        heading += &format!(
            " After {}, worth {}:",
            state.line_names(&tree.from).join(" "),
            number::node_value(&tree.shown().shown_value(), notes::decimals(tree))
        );
    }
    heading
}

fn best_name(tree: &Tree) -> String {
    let name = tree.root.best.map(|best| tree.root.state.name(best));
    name.unwrap_or_default()
}

fn values_on_the_board(tree: &Tree) -> Option<Text> {
    let node = tree.shown();
    let has_a_value = |child: &Node| child.value.number().is_some();
    if !node.children.iter().any(|(_, child)| has_a_value(child)) {
        return None;
    }
    let places = notes::decimals(tree);
    grid::with_values(&node.state.diagram()?, node.best, |choice| {
        let child = node.child(choice).filter(|child| has_a_value(child))?;
        Some(number::node_value(&child.shown_value(), places))
    })
}

fn footer(tree: &Tree, width: usize) -> Text {
    let mut facts = work_done(tree);
    let pruned = tree.root.pruned_leaves(tree.depth);
    let size = tree.size.as_ref();
    let is_all_shown = size.is_some_and(|size| size.nodes <= tree.root.count().into());
    if is_all_shown && (1..=MAX_LEAVES_LISTED).contains(&pruned.len()) {
        let leaves = listed(pruned.iter().map(name_and_value), "and");
        facts += &format!("\nLeaves never looked at: {leaves}");
    }
    Text::wrapped(Tone::Good, &verdict(tree), width).then(Text::wrapped(Tone::Plain, &facts, width))
}

/// `H=4`, or `2.1=4`.
fn name_and_value(leaf: &State) -> String {
    let name = leaf.node_name().unwrap_or_default();
    match leaf.outcome().or_else(|| leaf.estimate()) {
        Some(value) => format!("{name}={}", number::plain(&value)),
        None => name,
    }
}

fn verdict(tree: &Tree) -> String {
    let state = &tree.root.state;
    if let Some(no_value) = state.open_unknown().and(state.check_numbers().err()) {
        return no_value.to_string();
    }
    let mover = state.mover_name();
    let best = best_name(tree);
    let choice = if tree.from.is_empty() {
        format!("Best for {mover}: {best}")
    } else {
        format!("At the root, best for {mover}: {best}")
    };
    let written = number::node_value(&tree.root.value, notes::decimals(tree));
    let root_value = tree.root.value.number();
    if let Some(words) = hint::outside_window(state, &tree.player, tree.root.best, root_value) {
        return words;
    }
    match (&tree.root.value, tree.root.best) {
        (node_value, None) => hint::left_to_chance(state, node_value.number()),
        (NodeValue::Pruned | NodeValue::Unrated, _) => {
            format!("Drawn: {best}. Each move is as likely.")
        }
        (NodeValue::Value(..) | NodeValue::Utilities(_), _) => format!("{choice}, value {written}"),
        (NodeValue::Mean { .. } | NodeValue::Sampled { .. }, _) => {
            format!("{choice}, mean {written}")
        }
    }
}

fn work_done(tree: &Tree) -> String {
    match (&tree.root.value, tree.nodes(), tree.all_hits()) {
        (NodeValue::Mean { sequences, .. }, ..) => counted(sequences, "sequence"),
        (NodeValue::Sampled { visits, .. }, ..) if !tree.root.state.is_written_tree() => {
            format!("{} (a win is 1, a loss 0)", counted(visits, "playout"))
        }
        (NodeValue::Sampled { visits, .. }, ..) => {
            format!(
                "{} (the greatest leaf is 1, the least 0)",
                counted(visits, "playout")
            )
        }
        (_, Some(nodes), Some(hits)) => {
            format!("{}, with {}", counted(nodes, "node"), counted(hits, "hit"))
        }
        (_, Some(nodes), None) => counted(nodes, "node"),
        (_, None, _) => String::new(),
    }
}

fn dim(notes: &[String], width: usize) -> Text {
    Text::wrapped(Tone::Dim, &notes.join("\n"), width)
}

fn about_signs(tree: &Tree) -> impl Iterator<Item = String> {
    about_bounds(tree.shown())
        .into_iter()
        .chain(notes::ucb_of_min(tree))
}

fn about_levels(tree: &Tree) -> Option<String> {
    let below = tree.depth.saturating_sub(tree.from.len() as u32);
    let has_quiescence = tree.player.quiescence_in(&tree.root.state).is_some();
    if tree.levels <= below.max(1) || tree.levels == u32::MAX || has_quiescence {
        return None;
    }
    let limit = if tree.depth < tree.root.state.plies_left() {
        "the depth reaches"
    } else {
        "the game has left"
    };
    Some(format!(
        "You asked for {} levels, but {limit} only {below}.",
        tree.levels
    ))
}

/// Explains only the signs that are on the screen.
fn about_bounds(shown: &Node) -> Option<String> {
    let signs = match (shows(shown, Bound::Upper), shows(shown, Bound::Lower)) {
        (true, true) => "<= and >= mark bounds",
        (true, false) => "<= marks a bound",
        (false, true) => ">= marks a bound",
        (false, false) => return None,
    };
    Some(format!(
        "{signs}: the search stopped once the move could not matter."
    ))
}

fn shows(node: &Node, bound: Bound) -> bool {
    node.children.iter().any(|(_, child)| {
        matches!(child.shown_value(), NodeValue::Value(_, own) if own == bound)
            || shows(child, bound)
    })
}
