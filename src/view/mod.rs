//! From reports to characters: text for people, JSON for programs, and pictures.

mod control;
mod escape;
pub(crate) mod json;
mod markup;
mod narration;
pub(crate) mod number;
pub(crate) mod picture;
mod render;
pub(crate) mod spreadsheet;
pub(crate) mod text;
mod wrap;

pub(crate) use control::{Control, ControlState};
pub(crate) use escape::visible;
pub(crate) use markup::{Align, Flow, Line, Text, Tone, WIDTH};
pub(crate) use render::{Charset, Look};
