//! A search's tree as a picture.
//!
//! [`sketch`] decides once what is drawn, as a [`Figure`](figure::Figure), and [`caption`] what is
//! said about it. Each format only writes those two out, so no format can put an answer on a worksheet.

mod board_art;
mod caption;
mod cards;
mod dot;
mod dot_board;
mod dot_text;
mod draw;
mod figure;
mod glyph;
mod html;
mod json;
mod layout;
mod limits;
mod palette;
mod playback;
mod prose;
mod request;
mod sketch;
mod svg;
mod svg_board;
#[cfg(test)]
mod tests;
mod tex;
mod tex_board;
mod tex_text;
mod thin;

pub(crate) use request::{MAX_NODES, Picture};
