//! A search's tree, or a board, as a picture.
//!
//! [`figure`] decides once what is drawn and what is said about it. Each format only writes those
//! two out, so no format can put an answer on a worksheet.

#[cfg(test)]
mod board_tests;
mod dot;
mod draw;
mod figure;
mod html;
mod json;
mod slide;
mod svg;
#[cfg(test)]
mod tests;
mod tex;

pub(crate) use figure::request::{MAX_NODES, Picture};
pub(crate) use html::viewer_json::viewer_data;
pub(crate) use html::viewer_style;
pub(crate) use slide::Slide;
pub(crate) use svg::board::board_svg;
