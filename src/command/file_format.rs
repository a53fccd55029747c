//! The oldest format of saved files that can hold a command or a setting.

use super::{Change, Query, Request, Setting};
use crate::search::Algorithm;

impl Setting {
    pub(crate) fn file_format(&self) -> u64 {
        match self {
            Self::Search(
                Algorithm::Random
                | Algorithm::Average
                | Algorithm::Minimax
                | Algorithm::AlphaBeta
                | Algorithm::Perfect
                | Algorithm::Mcts,
            ) => 1,
            Self::Search(_) => 2,
            other => other.name().info().file_format,
        }
    }
}

impl Request {
    /// Whatever is not listed here came with format 2.
    pub(crate) fn file_format(&self) -> u64 {
        match self {
            Self::Change(Change::New(Some(game))) => game.state().file_format(),
            Self::Change(Change::Set(setting)) => setting.file_format(),
            Self::Change(Change::Unset(name)) => name.info().file_format,
            Self::Query(Query::Match { players, .. }) => {
                let settings = players.iter().flatten();
                settings.map(Setting::file_format).max().unwrap_or(1)
            }
            Self::Change(
                Change::New(None)
                | Change::Setup(_)
                | Change::Move(_)
                | Change::Go
                | Change::Undo(_)
                | Change::Redo(_)
                | Change::Reset,
            )
            | Self::Query(
                Query::Board
                | Query::Moves
                | Query::Settings
                | Query::Strength(_)
                | Query::Tree { .. }
                | Query::Nodes
                | Query::Hint
                | Query::Why
                | Query::Trace
                | Query::Solve
                | Query::SolveAll
                | Query::Count(None)
                | Query::Compare
                | Query::Review(_)
                | Query::Accuracy
                | Query::Lessons
                | Query::Help(_),
            ) => 1,
            _ => 2,
        }
    }
}
