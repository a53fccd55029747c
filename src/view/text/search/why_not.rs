//! `why MOVE`: that move and the one preferred, side by side.

use std::cmp::Ordering;

use super::{notes, ties};
use crate::base::words::{counted, listed};
use crate::explain::{Node, NodeReason, NodeValue, Tree};
use crate::game::Move;
use crate::player::Role;
use crate::search::Algorithm;
use crate::study::why_not::WhyNot;
use crate::view::text::game::{grid, state};
use crate::view::{Align, Line, Text, Tone, account, number, say};

const COLUMN_WIDTH: usize = 37;
/// The replies of only so many different values are named.
const MAX_VALUES: usize = 5;
/// A line of play is cut short after so many moves.
const MAX_LINE: usize = 12;

pub(crate) fn show(why_not: &WhyNot) -> Text {
    let WhyNot {
        tree,
        asked_line,
        best_line,
        ..
    } = why_not;
    let state = &tree.root.state;
    let asked = asked_line[0];
    let best = best_line[0];
    let verb = if why_not.is_played {
        "played"
    } else {
        "would play"
    };
    let mut question = format!("Why {} {verb} {}", state.mover_name(), state.name(best));
    if asked != best {
        question += &format!(" and not {}", state.name(asked));
    }
    let heading =
        say(format!("{question}:")).then(say(notes::search_and_viewpoint(&why_not.player, state)));
    if why_not.player.algorithm == Algorithm::Random {
        return heading.then(say("It draws a move, and each is as likely."));
    }
    let values =
        [asked, best].map(|choice| tree.root.child(choice).and_then(|node| node.value.number()));
    let places = number::places_for(values.into_iter().flatten());
    let mut columns = column(tree, best_line, places);
    if asked != best {
        let padded = |line: &Line| line.clone().padded(COLUMN_WIDTH, Align::Left);
        let left: Text = columns.lines().iter().map(padded).collect();
        columns = left.beside(column(tree, asked_line, places));
    }
    heading
        .apart(columns)
        .apart(Text::default().prose(Tone::Strong, verdict(why_not, places)))
}

fn column(tree: &Tree, line: &[Move], places: usize) -> Text {
    let state = &tree.root.state;
    let Some(node) = tree.root.child(line[0]) else {
        return Text::default();
    };
    let played = account::who_plays(state, line[0], Tone::Strong);
    let mut text =
        Text::default().line(played.then(format!(": {}", value_in_words(tree, node, places))));
    if let Some(diagram) = state.diagram_after(line[0]) {
        text = text.then(grid::pieces(&diagram));
    }
    let wrapped = |words: &str| Text::wrapped(Tone::Plain, words, COLUMN_WIDTH);
    if line.len() == 1 {
        return text.then(wrapped(match &node.value {
            _ if node.state.is_over() && !state.is_written_tree() => "That ends the game.",
            _ if node.state.is_over() => "That is a leaf.",
            _ if node.stands_pat() => "The depth ends here, and no capture gains.",
            NodeValue::Sampled { .. } | NodeValue::Unrated => "No playout has rated a reply.",
            _ => "The depth ends here, before a reply.",
        }));
    }
    text = text.then(replies(tree, node, places));
    // A mean comes from all the replies, not from one line.
    if line.len() > 2 && tree.role(node).picks() {
        let shown = state::line_of_play(state, &line[..line.len().min(MAX_LINE)]);
        let more = if line.len() > MAX_LINE { " ..." } else { "" };
        text = text.then(wrapped(&format!("Best line: {shown}{more}")));
    }
    text
}

fn value_in_words(tree: &Tree, node: &Node, places: usize) -> String {
    let written = number::node_value(&node.value, places);
    match node.reason(tree.role(node)) {
        NodeReason::Mean(working)
            if tree.player.algorithm == Algorithm::Average && !working.is_weighted =>
        {
            let total = account::total(&working.mean, working.moves, places);
            format!("mean {} = {written}", total.join(" / "))
        }
        NodeReason::Mean(_) => format!("mean {written}"),
        NodeReason::Playouts(visits) => format!("{written} in {}", counted(visits, "playout")),
        NodeReason::Unsearched => "no playouts".into(),
        _ => format!("value {written}"),
    }
}

/// Replies of one value share a row.
fn replies(tree: &Tree, node: &Node, places: usize) -> Text {
    let mut rated: Vec<&(Move, Node)> = node.children.iter().collect();
    rated.retain(|(_, child)| child.value.number().is_some());
    rated.sort_by_key(|(choice, _)| tree.value_to_mover(node, *choice).map(|value| -value));
    let groups: Vec<_> = rated
        .chunk_by(|(_, one), (_, other)| one.value.number() == other.value.number())
        .collect();

    let mut rows = Text::default();
    let written = |child: &Node| account::value(&child.value, places);
    let value_width = rated
        .iter()
        .map(|(_, child)| written(child).len())
        .max()
        .unwrap_or(0);
    // A row that says "and 1 more" could as well show it.
    let shown = if groups.len() == MAX_VALUES + 1 {
        groups.len()
    } else {
        MAX_VALUES
    };
    for group in groups.iter().take(shown) {
        let moves: Vec<Move> = group.iter().map(|(choice, _)| *choice).collect();
        let names: Vec<String> = moves
            .iter()
            .map(|&choice| reply_name(node, choice))
            .collect();
        let noun = account::noun_for(&node.state.names(&moves));
        let names = format!("{noun}{}", names.join(", "));
        let value = Line::from(format!("  {:>value_width$}", written(&group[0].1)));
        let label = value.and(Tone::Dim, " after ");
        rows = rows.then(Text::hanging(label, Tone::Plain, &names, COLUMN_WIDTH));
    }
    let others: usize = groups.iter().skip(shown).map(|group| group.len()).sum();
    if others > 0 {
        rows.push(Tone::Dim.on(format!("  and {others} more")));
    }
    let title = match tree.role(node) {
        Role::Chance => "What chance may give:".to_owned(),
        _ => format!(
            "{}'s replies, the strongest first:",
            node.state.mover_name()
        ),
    };
    Text::default().line(title).then(rows)
}

fn reply_name(node: &Node, choice: Move) -> String {
    let name = node.state.name(choice);
    match node.state.written_probability(choice) {
        Some(probability) => format!("{name} ({probability})"),
        None => name,
    }
}

fn verdict(why_not: &WhyNot, places: usize) -> String {
    let tree = &why_not.tree;
    let state = &tree.root.state;
    let asked = why_not.asked_line[0];
    let best = why_not.best_line[0];
    let asked_name = account::move_names(state, &[asked]);
    let best_name = account::move_names(state, &[best]);
    if tree.player.algorithm == Algorithm::Mcts {
        return format!("No move got more playouts than {best_name}, and that is what decides.");
    }
    let Some((got, possible)) = tree
        .value_to_mover(&tree.root, asked)
        .zip(tree.value_to_mover(&tree.root, best))
    else {
        return String::new();
    };
    let others: Vec<Move> = tree
        .tied
        .iter()
        .copied()
        .filter(|&other| other != best)
        .collect();
    let rule = ties::tie_rule(tree);
    match got.cmp(&possible) {
        Ordering::Equal if asked != best => {
            format!("They tie: {asked_name} is as good as {best_name}, and {rule}.")
        }
        Ordering::Equal if others.is_empty() => {
            format!("Every other move is worse than {best_name}.")
        }
        Ordering::Equal => format!(
            "No move is better. As good: {}, but {rule}.",
            listed(state.names(&others), "and")
        ),
        Ordering::Less if ties::is_proved(tree, &got) => {
            let [worse, better] =
                [&got, &possible].map(|value| state::result(state, state.turn(), value));
            if ties::is_proved(tree, &possible) {
                format!("After {asked_name} {worse}, while after {best_name} {better}.")
            } else {
                format!("After {asked_name} {worse}, so {best_name} is better.")
            }
        }
        Ordering::Less => {
            let written = |choice: Move| {
                let node = tree.root.child(choice);
                node.map(|node| number::node_value(&node.value, places))
            };
            format!(
                "For {}, {asked_name} is worse than {best_name}: {} against {}.",
                state.mover_name(),
                written(asked).unwrap_or_default(),
                written(best).unwrap_or_default()
            )
        }
        Ordering::Greater if why_not.player.has_window() => {
            format!("In truth {asked_name} is better than {best_name}, but the window hides that.")
        }
        Ordering::Greater => format!(
            "The file says that the computer chose {best_name}, but its settings prefer {asked_name}."
        ),
    }
}
