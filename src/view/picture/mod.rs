//! A search's tree as a picture.
//!
//! [`sketch`] decides once what is drawn, as a [`Figure`](figure::Figure), and [`caption`] what is said about
//! it. Each format only spells those two out, so a worksheet has no answers that a format could let slip.

mod caption;
mod dot;
mod figure;
mod glyph;
mod html;
mod json;
mod layout;
mod limits;
mod palette;
mod playback;
mod prose;
mod sketch;
mod svg;
#[cfg(test)]
mod tests;
mod tex;
mod thin;

use caption::Caption;
use layout::Layout;

use crate::command::{Format, Inner, Thinning};
use crate::player::Tree;

/// The most nodes that a tree may have when it is handed to [`Picture::draw`].
pub(crate) const MAX_NODES: usize = 20_000;

pub(crate) struct Picture<'a> {
    pub tree: &'a Tree,
    /// Anyone's text: it may hold any characters.
    pub title: Option<&'a str>,
    pub note: Option<&'a str>,
    pub inner: Inner,
    pub thinning: Thinning,
}

pub(crate) struct Drawing {
    pub content: String,
    /// The nodes drawn.
    pub nodes: usize,
    /// What would make it more readable, if it is too wide for a slide.
    pub advice: Option<String>,
}

impl Picture<'_> {
    /// An error says which limit of the format the tree passes, and the way out.
    pub(crate) fn draw(&self, format: Format) -> Result<Drawing, String> {
        limits::check_options(self)?;
        let figure = sketch::figure(self, limits::max_nodes(self, format))
            .map_err(|sketch::TooMany| limits::too_many(self, format))?;
        let (caption, layout) = (Caption::new(self, &figure), Layout::new(&figure));
        limits::check_width(self, format, &layout)?;
        let content = match format {
            Format::Html => {
                html::page(&figure, &caption, &layout, &playback::frames(self, &figure))
            }
            Format::Svg => svg::document(&figure, &caption, &layout),
            Format::Dot => dot::graph(&figure, &caption, &layout),
            Format::Tex => tex::document(&figure, &caption, &layout),
            Format::Json => json::document(self, &figure),
        };
        let advice = limits::advice(self, format, &figure, &layout);
        Ok(Drawing {
            content,
            nodes: figure.cards.len(),
            advice,
        })
    }
}
