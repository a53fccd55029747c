//! From reports to characters: text for people, JSON for programs, and pictures.

pub(crate) mod json;
mod markup;
mod narration;
mod number;
pub(crate) mod picture;
mod render;
pub(crate) mod text;

pub(crate) use markup::{Align, Line, Text, Tone, WIDTH};
pub(crate) use render::{Charset, Look, visible};
