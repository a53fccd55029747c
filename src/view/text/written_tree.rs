//! A homework tree as nested lists. It can be pasted back after `new tree`.

use super::say;
use crate::base::words::counted;
use crate::games::State;
use crate::view::{Text, Tone, WIDTH};

/// A tree with more leaves than this is not written out.
const MAX_LEAVES_WRITTEN: usize = 200;
/// A tree that would take more lines than this runs on like prose.
const MAX_LINES: usize = 16;
const INDENT: usize = 2;
const ROOM: usize = WIDTH - 2 * INDENT;

pub(super) fn show(state: &State) -> Text {
    let leaves = state.written_leaves().len();
    if leaves > MAX_LEAVES_WRITTEN {
        return say(format!("A tree of {}.", counted(leaves, "leaf")));
    }
    let spaced = spaced_notation(state);
    let lines = broken_at_children(&spaced, 0);
    let fits = lines.len() <= MAX_LINES && lines.iter().all(|line| line.len() <= ROOM);
    let text = if fits {
        lines.iter().map(|line| Tone::Strong.on(line)).collect()
    } else {
        Text::wrapped(Tone::Strong, &spaced, ROOM)
    };
    text.indented(INDENT)
}

/// The tree on one line, with spaces to break it at.
pub(super) fn spaced_notation(state: &State) -> String {
    state.notation().replace(',', ", ").replace(':', ": ")
}

/// A node on one line if it fits, and otherwise with each child on lines of its own.
fn broken_at_children(node: &str, indent: usize) -> Vec<String> {
    let margin = " ".repeat(indent);
    let brackets = node.find('[').zip(node.rfind(']'));
    let Some((open, close)) = brackets.filter(|_| indent + node.len() > ROOM) else {
        return vec![margin + node];
    };
    let mut lines = vec![format!("{margin}{}", &node[..=open])];
    for child in children(&node[open + 1..close]) {
        lines.extend(broken_at_children(child.trim(), indent + INDENT));
    }
    lines.push(margin + &node[close..]);
    lines
}

/// Parts a list after each comma that is outside all brackets.
fn children(list: &str) -> Vec<&str> {
    let mut depth = 0;
    let ends_a_child = |character: char| {
        match character {
            '[' => depth += 1,
            ']' => depth -= 1,
            _ => {}
        }
        character == ',' && depth == 0
    };
    list.split_inclusive(ends_a_child).collect()
}
