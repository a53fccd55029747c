//! Checking the values that a program gives with its moves.

use super::TestSet;
use crate::base::{Stop, Value, Watch};
use crate::examine::program::Answer;
use crate::games::State;
use crate::player::Engine;
use crate::search::Side;

/// No float is printed with more characters.
const MAX_LENGTH: usize = 60;

#[derive(Clone, Debug, Default)]
pub(crate) struct ValueCheck {
    /// The positions for which a value was given.
    pub given: u64,
    /// Those for which it was wrong in some round, the simplest first.
    pub wrong: Vec<WrongValue>,
}

#[derive(Clone, Debug)]
pub(crate) struct WrongValue {
    pub state: State,
    pub said: String,
    pub right: Value,
}

impl ValueCheck {
    /// `rounds` holds each round's answers, in the order of the questions.
    pub(crate) fn of(
        test_set: &TestSet,
        rounds: &[&[Option<Answer>]],
        watch: &Watch,
    ) -> Result<Self, Stop> {
        let mut check = Self::default();
        let mut engine = Engine::new(test_set.plan.standard.clone(), watch);
        for (number, question) in test_set.questions.iter().enumerate() {
            let said: Vec<&String> = rounds
                .iter()
                .filter_map(|answers| answers[number].as_ref()?.value.as_ref())
                .collect();
            if said.is_empty() {
                continue;
            }
            watch.tick(0)?;
            let right = test_set
                .value_of(question, question.right[0], &mut engine)?
                .unwrap_or_default();
            check.given += 1;
            if let Some(wrong) = said.into_iter().find(|said| !agrees(said, &right)) {
                check.wrong.push(WrongValue {
                    state: question.state.clone(),
                    said: wrong.clone(),
                    right,
                });
            }
        }
        Ok(check)
    }

    /// Whether every wrong value is the right one from the other side's view.
    pub(crate) fn has_signs_reversed(&self) -> bool {
        self.wrong
            .iter()
            .all(|wrong| agrees(&wrong.said, &-wrong.right.clone()))
    }

    /// Whether a win or a loss was given as another number of the same sign.
    pub(crate) fn has_another_scale(&self) -> bool {
        self.wrong.iter().any(|wrong| {
            let is_decided = wrong.state.is_win_or_loss(&wrong.right);
            let said = read(&wrong.said).map(|(said, _)| said);
            is_decided && said.as_ref().and_then(Side::ahead) == Side::ahead(&wrong.right)
        })
    }
}

/// Whether a written number is `exact`, to the digits written.
fn agrees(written: &str, exact: &Value) -> bool {
    let Some((said, last_digit)) = read(written) else {
        return false;
    };
    let error = (said - exact.clone()).abs();
    // A `double` that is printed in full has noise in its last digits, and a `float` from its seventh on.
    let noise = (exact.abs() + 1.into()) * Value::ratio(1, 1_000_000_000);
    let float_noise = exact.abs() * Value::ratio(1, 4_000_000);
    error <= last_digit / 2.into() + noise || error <= float_noise
}

/// A decimal such as `-0.90` or `9e-1`, with what its last digit is worth. A fraction such as `9/10` is exact.
fn read(written: &str) -> Option<(Value, Value)> {
    if written.len() > MAX_LENGTH {
        return None;
    }
    // In many countries Java prints a decimal comma.
    let written = &written.replace(',', ".");
    if let Some((above, below)) = written.split_once('/') {
        let below = Value::parse(below.trim()).filter(|below| !below.is_zero())?;
        return Some((Value::parse(above.trim())? / below, Value::default()));
    }
    let said = Value::parse(written)?;
    let (digits, exponent) = written.split_once(['e', 'E']).unwrap_or((written, "0"));
    // Otherwise `0e9` would agree with every value.
    let exponent = if said.is_zero() { "0" } else { exponent };
    let (_, decimals) = digits.split_once('.').unwrap_or_default();
    let last_digit =
        Value::parse(&format!("1e-{}", decimals.len()))? * Value::parse(&format!("1e{exponent}"))?;
    Some((said, last_digit))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_held_to_the_digits_written() {
        let exact = Value::ratio(-2, 3);
        for right in [
            "-0.7",
            "-0.67",
            "-.667",
            "-0.6666666666666666",
            "-6.67E-1",
            "-0.6666667",
            "-0.66666669",
            "-0,67",
            "-2/3",
            "-1",
        ] {
            assert!(agrees(right, &exact), "{right}");
        }
        for wrong in [
            "-0.66",
            "-0.666666",
            "-0,66",
            "-0.70",
            "0.67",
            "0",
            "0e9",
            "-67/100",
            "1/0",
            "NaN",
            "None",
            "",
        ] {
            assert!(!agrees(wrong, &exact), "{wrong}");
        }
        assert!(agrees("6.3333335", &Value::ratio(19, 3)));
        assert!(agrees("0.30000000000000004", &Value::ratio(3, 10)));
        assert!(
            ["0.12", "0.13"]
                .iter()
                .all(|half| agrees(half, &Value::ratio(1, 8)))
        );
    }
}
