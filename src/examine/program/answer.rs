//! The line that a program reads, and the line that it writes back.

use crate::game::{Move, MoveError, MoveText, Numbering};
use crate::games::State;

/// `XO./.X./... O`
pub(crate) fn question_line(state: &State) -> String {
    state.notation_with_turn()
}

/// A line such as `c4`, or `c4 value 0.9 nodes 122`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    /// The part that should be the move.
    pub text: String,
    /// `None` if that is no move in any accepted form.
    pub move_text: Option<MoveText>,
    /// What follows `value`, as it was written.
    pub value: Option<String>,
    /// What follows `nodes`, as it was written.
    pub nodes: Option<String>,
}

impl Answer {
    pub(crate) fn read(line: &str, state: &State) -> Self {
        let lower_case = line.to_ascii_lowercase();
        let value_at = lower_case.find("value");
        let nodes_at = lower_case.find("nodes");
        // Each part runs up to the next label.
        let part_from = |start: usize| {
            let labels = [value_at, nodes_at].into_iter().flatten();
            let end = labels.filter(|&at| at >= start).min();
            let is_padding = |sign: char| sign.is_whitespace() || ",;:=".contains(sign);
            let part = &line[start..end.unwrap_or(line.len())];
            part.trim_matches(is_padding).to_owned()
        };
        let has_numbers = value_at.or(nodes_at).is_some();
        let move_part = part_from(0);
        let text = if has_numbers && !move_part.is_empty() {
            move_part
        } else {
            line.to_owned()
        };
        Self {
            move_text: state.recognise_move(&text),
            text,
            value: value_at.map(|at| part_from(at + "value".len())),
            nodes: nodes_at.map(|at| part_from(at + "nodes".len())),
        }
    }

    /// The legal move that it names.
    pub(crate) fn choice(&self, state: &State, numbering: Numbering) -> Result<Move, MoveError> {
        match &self.move_text {
            Some(text) => state.read_move(text, numbering),
            None => Err(MoveError::Illegal("That is not a move.".into())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_may_follow_the_move_in_either_order() {
        for line in [
            "4 3 value -0.9 nodes 1,220",
            "4 3 nodes 1,220 value -0.9",
            "4 3, Value: -0.9, nodes=1,220",
        ] {
            let answer = Answer::read(line, &State::default());
            assert_eq!(answer.move_text, Some(MoveText::RowColumn(4, 3)));
            assert_eq!(answer.value.as_deref(), Some("-0.9"));
            assert_eq!(answer.nodes.as_deref(), Some("1,220"));
        }
        assert_eq!(Answer::read("value 3", &State::default()).move_text, None);
    }
}
