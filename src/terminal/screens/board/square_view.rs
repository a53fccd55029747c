//! All that the clickable board shows on one square.

use super::screen::{Screen, Values};
use crate::base::Value;
use crate::game::{NotePlace, Square, Surface};

pub(super) struct SquareView {
    pub content: Square,
    pub surface: Surface,
    /// The number that the game's players know it by.
    pub number: Option<usize>,
    pub is_dark: bool,
    pub has_cursor: bool,
    /// A click here begins a move, goes on with one, or plays one.
    pub is_clickable: bool,
    /// It has been clicked, as part of a move that is not yet whole.
    pub is_selected: bool,
    pub is_last: bool,
    pub is_in_a_line: bool,
    /// Only if it is written on the square itself.
    pub rating: Option<Rating>,
}

/// The value of the best move that goes through a square.
pub(super) struct Rating {
    value: Value,
    /// From 0 for the worst of all the moves to 1 for the best.
    pub rank: f64,
    is_best: bool,
    most_decimals: usize,
}

impl SquareView {
    pub(super) fn of(screen: &Screen, square: usize) -> Self {
        let diagram = &screen.diagram;
        let is_clickable = screen.clickable().contains(&square);
        let has_room = diagram.room_for_note(square) == Some(NotePlace::OnSquare);
        Self {
            content: diagram.squares[square].clone(),
            surface: diagram.surface,
            number: diagram.square_number(square),
            is_dark: diagram.is_dark(square),
            has_cursor: screen.cursor == square && screen.overlay.is_none(),
            is_clickable,
            is_selected: screen.selected.contains(&square),
            is_last: diagram.last == Some(square),
            is_in_a_line: diagram.is_in_a_line(square),
            rating: Rating::of(screen, square).filter(|_| has_room),
        }
    }
}

impl Rating {
    /// `None` unless the values are shown and the square can be clicked.
    pub(super) fn of(screen: &Screen, square: usize) -> Option<Self> {
        let Values::Known(root) = &screen.values else {
            return None;
        };
        if !screen.clickable().contains(&square) {
            return None;
        }
        let squares = [&screen.selected[..], &[square]].concat();
        let moves = screen.diagram.moves_beginning(&squares).into_iter();
        let own_values = moves.filter_map(|choice| root.child(choice)?.value.number());
        let value = own_values.max()?.clone();

        let children = root.children.iter();
        let all: Vec<&Value> = children
            .filter_map(|(_, node)| node.value.number())
            .collect();
        let least = (*all.iter().min()?).clone();
        let most = (*all.iter().max()?).clone();
        let is_best = value == most;
        let rank = if is_best {
            1.0
        } else {
            ((value.clone() - least.clone()) / (most - least)).to_f64()
        };
        let are_whole = all.iter().all(|value| value.is_whole());
        Some(Self {
            value,
            rank,
            is_best,
            most_decimals: if are_whole { 0 } else { 2 },
        })
    }

    /// In as many decimals as fit, and starred if it is best.
    pub(super) fn written(&self, width: usize) -> String {
        let star = if self.is_best { "*" } else { "" };
        let mut ways = (0..=self.most_decimals)
            .rev()
            .map(|decimals| self.value.rounded(decimals))
            .flat_map(|number| [format!("{number}{star}"), number]);
        // A number cut short would be another number. A sign alone still tells a win from a loss.
        ways.find(|text| text.len() <= width).unwrap_or_else(|| {
            let sign = if self.value.is_negative() { "-" } else { "+" };
            format!("{sign}{star}")
        })
    }
}
