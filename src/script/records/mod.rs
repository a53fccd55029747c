//! Games as their players record them: tags in square brackets, then numbered moves with comments.
//! PDN and PGN share this form. A file is cut into tokens, the tokens into games, and each game's
//! moves are then played.

mod games;
mod ggf;
mod kind;
mod read;
mod tags;
mod tokens;
mod write;

pub(super) use kind::RecordKind;
pub(crate) use kind::is_named_like_a_record;
pub(crate) use read::read_records;
pub(super) use write::write_record;
