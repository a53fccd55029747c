//! Programs that find a move and then write it down in another way than was agreed.

use super::Fault;
use super::attempt::CellAttempt;
use crate::examine::marking::{Answer, Grade, TestSet};
use crate::games::tic_tac_toe::{Cell, Rules};
use crate::games::{MoveText, Numbering, State};

/// One or two illegal answers could turn legal under another reading by luck.
const FEWEST_MISREAD: usize = 3;

/// A way to take the answers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reading {
    agreed: Numbering,
    used: Numbering,
    axes: Axes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Axes {
    RowFirst,
    ColumnFirst,
}

impl Reading {
    /// The answers as they stand. Marks are always given for this reading.
    pub(super) fn plain(agreed: Numbering) -> Self {
        Self {
            agreed,
            used: agreed,
            axes: Axes::RowFirst,
        }
    }

    /// What the program meant: the plain reading, unless another makes its illegal moves legal.
    pub(super) fn meant(test_set: &TestSet, answers: &[Answer], agreed: Numbering) -> Self {
        // Lost positions are left out, since a program may have no move to write there.
        let illegal = |reading: &Self| {
            let is_illegal = |attempt: &&CellAttempt| {
                attempt.verdict == Grade::Illegal && !attempt.question.lost
            };
            reading
                .attempts(test_set, answers)
                .iter()
                .filter(is_illegal)
                .count()
        };
        let plain = Self::plain(agreed);
        if illegal(&plain) < FEWEST_MISREAD {
            return plain;
        }
        [
            agreed,
            Numbering::FromZero,
            Numbering::FromOne,
            Numbering::Numpad,
        ]
        .into_iter()
        .flat_map(|used| {
            [Axes::RowFirst, Axes::ColumnFirst].map(|axes| Self { agreed, used, axes })
        })
        .find(|reading| illegal(reading) == 0)
        .unwrap_or(plain)
    }

    /// How this reading departs from the plain one.
    pub(super) fn faults(self) -> Vec<Fault> {
        let Self { agreed, used, axes } = self;
        let numbering = (used != agreed).then_some(Fault::Numbering { agreed, used });
        numbering
            .into_iter()
            .chain((axes == Axes::ColumnFirst).then_some(Fault::RowColumn))
            .collect()
    }

    pub(super) fn attempts<'a>(
        self,
        test_set: &'a TestSet,
        answers: &'a [Answer],
    ) -> Vec<CellAttempt<'a>> {
        let State::TicTacToe(start) = test_set.plan.start else {
            return Vec::new();
        };
        let cell = |answer: &Answer| self.cell(answer.move_text.clone()?, &start.rules);
        let pairs = test_set.questions.iter().zip(answers);
        pairs
            .filter_map(|(question, answer)| CellAttempt::new(question, answer, cell(answer)))
            .collect()
    }

    fn cell(self, mut move_text: MoveText, rules: &Rules) -> Option<Cell> {
        // No numbering changes what a name means, but a program that counts from 0 may write `a0`.
        if let MoveText::Name(_, row) = &mut move_text
            && self.used == Numbering::FromZero
            && self.used != self.agreed
        {
            *row = row.checked_add(1)?;
        }
        match self.axes {
            Axes::RowFirst => rules.cell_named(&move_text, self.used),
            Axes::ColumnFirst => {
                let on_its_side = Rules::new(rules.cols(), rules.rows(), rules.k()).ok()?;
                let (col, row) = on_its_side.place(on_its_side.cell_named(&move_text, self.used)?);
                rules.cell(row, col)
            }
        }
    }
}
