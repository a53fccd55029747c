//! The `strength` setting: one of a game's two named formulas, or a formula of one's own.

use std::fmt;
use std::sync::Arc;

use super::{Formula, TermName, grammar};
use crate::base::Value;
use crate::base::syntax::{Parsed, keyword};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Strength {
    Basic,
    Improved,
    Custom(Arc<Formula>),
}

impl Strength {
    pub(crate) const NAMED: [(&str, Self); 2] =
        [("basic", Self::Basic), ("improved", Self::Improved)];

    /// The strength that rates every unfinished position alike.
    pub(crate) fn flat() -> Self {
        Self::Custom(Arc::new(Formula::Number(Value::default())))
    }

    /// See [`Formula::is_symmetric`].
    pub(crate) fn is_symmetric(&self) -> bool {
        match self {
            Self::Basic | Self::Improved => true,
            Self::Custom(formula) => formula.is_symmetric(),
        }
    }

    /// Reads a name, or a formula over `terms`. It stops at the first word that cannot continue one.
    pub(crate) fn parse<'a>(input: &'a str, terms: &[TermName]) -> Parsed<'a, Self> {
        for (name, strength) in Self::NAMED {
            if let Ok((rest, ())) = keyword(name)(input) {
                return Ok((rest, strength));
            }
        }
        let (rest, formula) = grammar::formula(input, terms)?;
        Ok((rest, Self::Custom(Arc::new(formula))))
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Basic => out.write_str("basic"),
            Self::Improved => out.write_str("improved"),
            Self::Custom(formula) => formula.fmt(out),
        }
    }
}
