//! From the squares that a person clicks to a move.

use super::{Diagram, Move, Square, Surface};

/// What comes of one click.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Click {
    /// It completes this move.
    Plays(Move),
    /// These are now the squares clicked so far. There are none if the click let go of a piece.
    Selects(Vec<usize>),
    /// No move goes that way.
    Misses,
}

impl Diagram {
    /// What a click on `square` does, after clicks on `selected` have begun a move.
    pub(crate) fn click(&self, selected: &[usize], square: usize) -> Click {
        let square = self.square_meant(square);
        let longer = [selected, &[square]].concat();
        if let [choice] = self.moves_on(&longer)[..] {
            return Click::Plays(choice);
        }
        if !self.moves_beginning(&longer).is_empty() {
            return Click::Selects(longer);
        }
        match selected.split_last() {
            None => Click::Misses,
            Some((&last, before)) if last == square => Click::Selects(before.to_vec()),
            // It may begin another move.
            Some(_) => self.click(&[], square),
        }
    }

    /// The squares that may be clicked after `selected`, in reading order.
    pub(crate) fn next_squares(&self, selected: &[usize]) -> Vec<usize> {
        let mut next = Vec::new();
        for (_, all) in &self.clicks {
            next.extend(all.strip_prefix(selected).and_then(<[usize]>::first));
        }
        next.sort_unstable();
        next.dedup();
        next
    }

    /// The moves whose first squares are these.
    pub(crate) fn moves_beginning(&self, squares: &[usize]) -> Vec<Move> {
        self.clicks
            .iter()
            .filter(|(_, all)| all.starts_with(squares))
            .map(|(choice, _)| *choice)
            .collect()
    }

    /// The moves whose squares are exactly these. Where there are several, as when a pawn is
    /// promoted, each gets a button.
    pub(crate) fn moves_on(&self, squares: &[usize]) -> Vec<Move> {
        let mut moves = self.moves_beginning(squares);
        moves.retain(|&choice| self.squares_of(choice) == squares);
        moves
    }

    /// The legal move that has no square to click.
    pub(crate) fn pass(&self) -> Option<Move> {
        let (choice, _) = self.clicks.iter().find(|(_, all)| all.is_empty())?;
        Some(*choice)
    }

    /// Where pieces fall, any square of a column stands for the one that a piece would land on.
    /// The unused square that a store reaches over stands for the store.
    pub(crate) fn square_meant(&self, square: usize) -> usize {
        let is_in_column = |other: &usize| self.place(*other).1 == self.place(square).1;
        let meant = match self.surface {
            Surface::Rack => self.next_squares(&[]).into_iter().find(is_in_column),
            Surface::Pits if self.squares[square] == Square::Unused => (0..self.squares.len())
                .filter(is_in_column)
                .find(|&other| other != square),
            _ => None,
        };
        meant.unwrap_or(square)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Side;

    fn board_with(clicks: &[&[usize]]) -> Diagram {
        let mut diagram = Diagram::lettered(3, std::iter::repeat_n(None, 9));
        for (number, squares) in (0..).zip(clicks) {
            diagram.add_move(Move(number), squares.to_vec());
        }
        diagram
    }

    #[test]
    fn a_jump_is_clicked_square_by_square() {
        let board = board_with(&[&[0, 4, 6], &[0, 4, 8], &[2, 5]]);
        assert_eq!(board.next_squares(&[]), [0, 2]);
        assert_eq!(board.click(&[], 4), Click::Misses);
        assert_eq!(board.click(&[], 0), Click::Selects(vec![0]));
        assert_eq!(board.click(&[0], 4), Click::Selects(vec![0, 4]));
        assert_eq!(board.next_squares(&[0, 4]), [6, 8]);
        assert_eq!(board.click(&[0, 4], 8), Click::Plays(Move(1)));
    }

    #[test]
    fn moves_on_the_same_squares_wait_for_a_choice() {
        let board = board_with(&[&[3, 0], &[3, 0], &[4, 1]]);
        assert_eq!(board.click(&[3], 0), Click::Selects(vec![3, 0]));
        assert_eq!(board.moves_on(&[3, 0]), [Move(0), Move(1)]);
        assert_eq!(board.click(&[3, 0], 4), Click::Selects(vec![4]));
    }

    #[test]
    fn a_begun_move_can_be_changed() {
        let board = board_with(&[&[0, 4, 6], &[2, 5]]);
        assert_eq!(board.click(&[0, 4], 4), Click::Selects(vec![0]));
        assert_eq!(board.click(&[0], 0), Click::Selects(vec![]));
        assert_eq!(board.click(&[0, 4], 2), Click::Selects(vec![2]));
        assert_eq!(board.click(&[0, 4], 7), Click::Misses);
    }

    #[test]
    fn a_falling_piece_is_played_from_anywhere_in_its_column() {
        let mut board = board_with(&[&[6], &[4]]);
        assert_eq!(board.click(&[], 1), Click::Misses);
        board.surface = Surface::Rack;
        assert_eq!(board.click(&[], 1), Click::Plays(Move(1)));
        assert_eq!(board.click(&[], 7), Click::Plays(Move(1)));
        assert_eq!(board.click(&[], 2), Click::Misses);
    }

    #[test]
    fn a_pit_is_played_by_one_click_and_a_store_by_none() {
        let mut board = Diagram::of_pits(&[4, 4, 0], &[4, 4, 0]);
        board.add_move(Move(0), [board.square_of_pit(Side::O, 0)]);
        assert_eq!(board.click(&[], 2), Click::Plays(Move(0)));
        assert_eq!(board.click(&[], 6), Click::Misses);
        assert_eq!(board.square_meant(3), board.square_of_pit(Side::X, 2));
        assert_eq!(board.click(&[], 3), Click::Misses);
    }

    #[test]
    fn a_pass_has_no_square() {
        assert_eq!(board_with(&[&[4]]).pass(), None);
        let board = board_with(&[&[]]);
        assert_eq!(board.pass(), Some(Move(0)));
        assert!(board.next_squares(&[]).is_empty());
    }
}
