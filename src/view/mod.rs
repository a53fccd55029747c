//! From reports to characters: text for people, JSON for programs, and pictures.

mod account;
mod control;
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
pub(crate) use markup::{
    Align, Flow, Line, Text, Tone, WIDTH, advice, aside, say, titles, visible,
};
pub(crate) use render::{Charset, Look};
