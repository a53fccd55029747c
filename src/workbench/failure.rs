//! Why a command failed.

use std::fmt;

use super::Report;
use crate::base::Stop;
use crate::base::syntax::SyntaxError;
use crate::explain::TreeError;
use crate::game::{BoardError, MoveError};

#[derive(Clone, Debug)]
pub(crate) struct Failure {
    /// The cause and the remedy.
    pub message: String,
    /// The input to point at.
    pub syntax_error: Option<Box<SyntaxError>>,
    /// What was done or found before it failed.
    pub kept: Option<Box<Report>>,
    /// Whether it would have replaced a file. The message then gives only the cause.
    pub lacks_consent: bool,
}

impl Failure {
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        Self {
            message: message.to_string(),
            syntax_error: None,
            kept: None,
            lacks_consent: false,
        }
    }

    pub(crate) fn keeping(self, report: Report) -> Self {
        Self {
            kept: Some(Box::new(report)),
            ..self
        }
    }
}

impl From<SyntaxError> for Failure {
    fn from(error: SyntaxError) -> Self {
        Self {
            syntax_error: Some(Box::new(error.clone())),
            ..Self::new(error.message)
        }
    }
}

impl From<MoveError> for Failure {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::Over(_) => {
                Self::new(format_args!("{error} Type `new` to play again, or `undo`."))
            }
            _ => Self::new(error),
        }
    }
}

impl From<TreeError> for Failure {
    fn from(error: TreeError) -> Self {
        if let TreeError::Over(over) = error {
            over.into()
        } else {
            Self::new(error)
        }
    }
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Self {
        Self::new(stop)
    }
}

impl From<BoardError> for Failure {
    fn from(error: BoardError) -> Self {
        Self::new(error)
    }
}
