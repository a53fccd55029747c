//! Games as their players record them: tags in square brackets, then numbered moves with comments.
//! PDN for checkers, and the PGN of Othello transcripts, share this form.

mod convert;
mod games;
mod kind;
mod tokens;

pub(super) use convert::read_records;
pub(super) use kind::RecordKind;
pub(crate) use kind::is_named_like_a_record;
