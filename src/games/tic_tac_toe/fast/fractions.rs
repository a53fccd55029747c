//! Any formula at all, in fractions of machine numbers.

use crate::fast::Rater;
use crate::games::tic_tac_toe::terms::Counter;
use crate::games::tic_tac_toe::{Board, Position, Rules, Term, WIN};
use crate::search::Side;
use crate::strength::{ByDenominator, Formula, Fraction, Score, Whose};

#[derive(Clone)]
pub(super) struct InFractions {
    formula: Formula<Term>,
    rules: Rules,
    side: Side,
}

impl InFractions {
    pub(super) fn new(formula: &Formula, rules: Rules, side: Side) -> Option<Self> {
        Some(Self {
            formula: formula.translated(&Term::named)?,
            rules,
            side,
        })
    }
}

impl Rater<Position> for InFractions {
    type Score = Fraction;
    type Total = ByDenominator;

    fn rate(&self, position: &Position) -> Fraction {
        if let Some(result) = self.rules.result(position, self.side) {
            return result.into();
        }
        let board = Board {
            rules: self.rules,
            position: *position,
        };
        let counter = Counter::new(&board);
        let count =
            |whose: Whose, term: Term| Fraction::from(counter.count(term, whose.side(self.side)));
        let raw = self.formula.evaluate(&Fraction::from_exact, &count);
        if self.rules.is_scoring() {
            raw
        } else {
            raw.clamp((1 - WIN).into(), (WIN - 1).into())
        }
    }
}
