//! A weighted sum of terms, with the two terms of `basic` read from a table.

use crate::base::Value;
use crate::fast::Rater;
use crate::games::tic_tac_toe::terms::Counter;
use crate::games::tic_tac_toe::{Board, CellSet, Pattern, Position, Rules, Term, WIN};
use crate::search::Side;
use crate::strength::{Formula, WeightedSum};

#[derive(Clone)]
pub(super) struct Linear {
    rules: Rules,
    side: Side,
    cells: CellSet,
    patterns: Option<&'static [Pattern]>,
    unit: i32,
    constant: i32,
    /// The weights of a filled line and of a threat, mine then theirs. These two terms come from one look-up.
    line: [i32; 2],
    threat: [i32; 2],
    others: Vec<(Side, Term, i32)>,
}

impl Linear {
    /// `None` if the formula multiplies or divides by a term, or its weights are too large or too fine.
    pub(super) fn new(formula: &Formula, rules: Rules, side: Side) -> Option<Self> {
        let sum = WeightedSum::of(formula)?;
        let mut linear = Self {
            rules,
            side,
            cells: rules.cells(),
            patterns: rules.geometry().patterns(),
            unit: sum.unit,
            constant: sum.constant,
            line: [0; 2],
            threat: [0; 2],
            others: Vec::new(),
        };
        for (whose, term, weight) in sum.weights {
            match Term::named(term)? {
                Term::Score => linear.line[whose as usize] = weight * rules.k() as i32,
                Term::Threats => linear.threat[whose as usize] = weight,
                other => linear.others.push((whose.side(side), other, weight)),
            }
        }
        Some(linear)
    }

    /// The filled lines and the threats of some marks.
    #[inline(always)]
    fn look_up(&self, marks: CellSet, empty: CellSet) -> (i32, i32) {
        match self.patterns {
            Some(patterns) => {
                let Pattern { filled_lines, gaps } = patterns[marks.0 as usize];
                (
                    filled_lines.into(),
                    (gaps & empty.0 as u16).count_ones() as i32,
                )
            }
            None => self.work_out(marks, empty),
        }
    }

    #[inline(never)]
    fn work_out(&self, marks: CellSet, empty: CellSet) -> (i32, i32) {
        let geometry = self.rules.geometry();
        (
            geometry.count_lines(marks) as i32,
            (geometry.gaps(marks) & empty).len() as i32,
        )
    }

    #[inline(never)]
    fn other_terms(&self, position: Position) -> i32 {
        let board = Board {
            rules: self.rules,
            position,
        };
        let counter = Counter::new(&board);
        self.others
            .iter()
            .map(|&(side, term, weight)| weight * counter.count(term, side))
            .sum()
    }
}

impl Rater<Position> for Linear {
    type Score = i32;
    type Total = i128;

    #[inline(always)]
    fn rate(&self, position: &Position) -> i32 {
        let empty = self.cells - position.taken();
        let (my_lines, my_threats) = self.look_up(position.marks(self.side), empty);
        let (their_lines, their_threats) = self.look_up(position.marks(self.side.other()), empty);
        let scoring = self.rules.is_scoring();
        if !scoring && my_lines != their_lines {
            return (my_lines - their_lines).signum() * WIN * self.unit;
        }
        if empty.is_empty() {
            return (my_lines - their_lines) * self.rules.k() as i32 * self.unit;
        }
        let sum = self.constant
            + (self.line[0] * my_lines + self.line[1] * their_lines)
            + (self.threat[0] * my_threats + self.threat[1] * their_threats)
            + if self.others.is_empty() {
                0
            } else {
                self.other_terms(*position)
            };
        if scoring {
            sum
        } else {
            sum.clamp((1 - WIN) * self.unit, (WIN - 1) * self.unit)
        }
    }

    fn unit(&self) -> Value {
        self.unit.into()
    }
}
