//! From a request to the content of a file.

use super::caption::Caption;
use super::layout::Layout;
use super::request::{Drawing, Picture};
use super::{dot, html, json, limits, playback, sketch, svg, tex};
use crate::command::Format;

impl Picture<'_> {
    /// An error says which limit of the format the tree passes, and the remedy.
    pub(crate) fn draw(&self, format: Format) -> Result<Drawing, String> {
        limits::check_options(self)?;
        let figure = sketch::figure(self, limits::max_nodes(self, format))
            .map_err(|sketch::TooMany| limits::too_many(self, format))?;
        let caption = Caption::new(self, &figure);
        let layout = Layout::new(&figure);
        limits::check_width(self, format, &layout)?;
        let content = match format {
            Format::Html => {
                let frames = playback::frames(self, &figure);
                html::page(&figure, &caption, &frames)
            }
            Format::Svg => svg::document(&figure, &caption, &layout),
            Format::Dot => dot::graph(&figure, &caption, &layout),
            Format::Tex => tex::document(&figure, &caption, &layout),
            Format::Json => json::document(self, &figure),
        };
        Ok(Drawing {
            content,
            nodes: figure.cards.len(),
            advice: limits::advice(self, format, &figure, &layout),
        })
    }
}
