//! A search's tree, or a board, as a picture.
//!
//! [`sketch`] decides once what is drawn, as a [`Figure`](figure::Figure), and [`caption`] what is
//! said about it. Each format only writes those two out, so no format can put an answer on a worksheet.

mod asides;
mod board_art;
#[cfg(test)]
mod board_tests;
mod caption;
mod cards;
mod description;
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
mod live;
#[cfg(test)]
mod live_tests;
mod numbers;
mod palette;
mod playback;
mod print_sheet;
mod prose;
mod request;
mod sketch;
mod slide;
mod style;
mod svg;
mod svg_board;
mod svg_page;
#[cfg(test)]
mod tests;
mod tex;
mod tex_board;
mod tex_text;
mod thin;
mod viewer_json;
mod working;

pub(crate) use live::{ViewerRequest, viewer_data};
pub(crate) use request::{MAX_NODES, Picture};
pub(crate) use slide::Slide;
pub(crate) use style::viewer_style;
pub(crate) use svg_board::board_svg;
